// Colours and widths are the host's variables, so its theme applies. The card lines up with the host's to-do list.
export const STYLE = `
.frugal-seat, .frugal-panel { font-size: 12px; line-height: 20px; font-variant-numeric: tabular-nums; box-sizing: border-box }
:where(.frugal-seat, .frugal-panel) :where(h2, h3, p, dl, dd, ul, button) { margin: 0; padding: 0; font: inherit }
:where(.frugal-seat, .frugal-panel) button { border: 0; background: none; color: inherit; cursor: pointer }
:is(.frugal-seat, .frugal-panel) button:hover { background: var(--dsw-alias-interactive-bg-hover) }
:is(.frugal-seat, .frugal-panel) svg {
  flex: none; width: 14px; height: 14px; fill: none; stroke: currentColor; stroke-width: 1.4; stroke-linecap: round; stroke-linejoin: round;
}
:is(.frugal-seat, .frugal-panel) .frugal-mark { stroke-width: 2; color: var(--dsw-alias-state-business-primary) }
.frugal-cut { min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.frugal-note { color: var(--dsw-alias-label-tertiary) }

.frugal-seat { display: flex; justify-content: center; min-width: 0; max-width: min(100%, var(--dsh-composer-card-max-width, 100%)) }
.frugal-seat .frugal-pill {
  display: flex; align-items: center; gap: 6px; min-width: 0; padding: 1px 10px; border-radius: 999px; color: var(--dsw-alias-label-secondary);
}
.frugal-pill[aria-expanded=true] { background: var(--dsw-alias-interactive-bg-hover) }
.frugal-pill[data-stale=true] { opacity: .5 }
.frugal-pill[data-degraded=true], .frugal-seat [data-degraded=true] .frugal-mark { color: var(--dsw-alias-state-error-primary) }
.frugal-pill[data-degraded=true] { background: var(--dsw-alias-interactive-bg-hover-danger) }
.frugal-pill-pockets { flex: none; margin-left: 4px; padding-left: 10px; line-height: 12px; border-left: 1px solid var(--dsw-alias-border-l3) }

.frugal-panel {
  --inset: calc(4 * var(--dsh-composer-dock-inset, 8px));
  --dsh-scrollbar-thumb: var(--dsw-alias-scrollbar-bg-l2); --dsh-scrollbar-thumb-hover: var(--dsw-alias-scrollbar-hover-l2);
  flex: none; margin: 0 auto; overflow: hidden; container-type: inline-size;
  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 16px) - var(--inset));
  max-width: calc(var(--dsh-composer-card-max-width, 780px) - var(--inset));
  border: 1px solid var(--dsw-alias-border-l1); border-radius: 12px;
  background: var(--dsw-specific-tip); color: var(--dsw-alias-label-secondary);
}
.frugal-panel header { display: flex; align-items: center; gap: 10px; padding: 6px 7px 6px 12px }
.frugal-panel :is(h2, h3, b) { font-weight: 500; color: var(--dsw-alias-label-primary) }
.frugal-panel h2 { flex: none; font-size: 13px }
.frugal-panel h3 { display: flex; justify-content: space-between; gap: 8px; white-space: nowrap }
.frugal-aside { font-weight: 400; color: var(--dsw-alias-label-tertiary) }
.frugal-aside .frugal-swatch { margin-left: 10px }
.frugal-close { display: grid; place-items: center; flex: none; width: 24px; height: 24px; margin-left: auto; border-radius: 999px }
.frugal-body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; max-height: 52vh; padding: 2px 12px 10px; overflow-y: auto }
.frugal-alert {
  padding: 4px 10px; border-radius: 8px; overflow-wrap: anywhere;
  color: var(--dsw-alias-state-error-primary); background: var(--dsw-alias-interactive-bg-hover-danger);
}

.frugal-figures { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 8px }
.frugal-figures > div { padding: 6px 10px; border-radius: 8px; background: var(--dsw-alias-interactive-bg-hover) }
.frugal-figures b { display: block; font-size: 16px; line-height: 22px; white-space: nowrap }
.frugal-columns { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 12px 24px }

.frugal-panel [data-tint] { background: var(--dsw-alias-state-business-primary) }
.frugal-panel [data-tint=system] { background: var(--dsw-alias-label-caption) }
.frugal-panel [data-tint=tools] { background: #a78bfa }
.frugal-panel [data-tint=results] { background: var(--dsw-alias-state-success-secondary) }
.frugal-panel [data-tint=stock] { background: var(--dsw-alias-border-l4) }
.frugal-swatch { display: inline-block; width: 8px; height: 8px; margin-right: 6px; border-radius: 2px }
.frugal-bar { display: flex; gap: 1px; height: 6px; margin: 12px 0; border-radius: 999px; overflow: hidden }
.frugal-bar i { min-width: 2px }
.frugal-parts { display: grid; grid-template-columns: 1fr 1fr; gap: 4px 24px }
.frugal-parts div { display: flex; justify-content: space-between; gap: 6px; white-space: nowrap }
.frugal-parts dd { color: var(--dsw-alias-label-primary) }
.frugal-chart { display: flex; height: 48px; margin: 4px 0 1px; border-bottom: 1px solid var(--dsw-alias-border-l2) }
.frugal-chart div { display: flex; align-items: end; justify-content: center; flex: 1; max-width: 44px }
.frugal-chart i { width: 36%; border-radius: 2px 2px 0 0 }

.frugal-pockets {
  max-height: 112px; margin-top: 2px; padding-bottom: 14px; overflow-y: auto; list-style: none;
  mask: linear-gradient(to top, transparent, #000 22px);
}
.frugal-pockets li { display: flex; align-items: center; gap: 8px; padding: 2px 0 }
.frugal-pockets li::before { content: ''; flex: none; width: 6px; height: 6px; border-radius: 50%; background: var(--dsw-alias-border-l4) }
.frugal-pockets :is([data-state=open], [data-state=held])::before { background: var(--dsw-alias-state-success-primary) }
.frugal-pockets [data-state=locked]::before { background: var(--dsw-alias-state-warn-primary) }
.frugal-pockets .frugal-note { flex: 1 }
.frugal-state { max-width: 30% }
.frugal-panel .frugal-button {
  flex: none; min-width: 68px; padding: 0 10px; border: 1px solid var(--dsw-alias-border-l2); border-radius: 999px;
  color: var(--dsw-alias-label-primary);
}

@container (width < 520px) {
  .frugal-figures { grid-template-columns: repeat(2, minmax(0, 1fr)) }
  .frugal-columns { grid-template-columns: minmax(0, 1fr) }
}
`
