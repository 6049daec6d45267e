import type { ReactNode } from 'react'
import type { PanelState } from '../ledger/panel.ts'
import type { Feed, Shown } from './feed.ts'
import { money, tokens } from './figures.ts'
import { STYLE } from './style.ts'
import type { Words } from './words.ts'

export interface ViewProps extends Shown {
  readonly state: PanelState
  readonly feed: Feed
  readonly words: Words
}

export function Mark(): ReactNode {
  return (
    <svg className="frugal-mark" viewBox="0 0 14 14" aria-hidden="true">
      <path d="M2.5 2.5v9M7 6v5.5M11.5 9.5v2" />
    </svg>
  )
}

/** Money decides between saved and lost, since tokens saved from the cache can be worth less than one extra step. */
function headline({ ledger: { session, currency } }: PanelState, words: Words): string {
  if (session.steps === 0) return words.noSteps
  const { net } = session
  if (net.money < 0) return words.lost(money(-net.money, currency))
  return words.saved(net.tokens > 0 ? `${tokens(net.tokens)} tok · ${money(net.money, currency)}` : money(net.money, currency))
}

export function Pill({ state, stale, open, feed, words }: ViewProps): ReactNode {
  const { ledger, pockets } = state
  const degraded = ledger.mode === 'degraded'
  const opened = pockets.filter(pocket => pocket.state === 'open' || pocket.state === 'held')
  const text = degraded ? `${words.degraded}: ${ledger.reason}` : headline(state, words)
  return (
    <div className="frugal-seat">
      <style>{STYLE}</style>
      <button
        type="button"
        className="frugal-pill"
        data-degraded={degraded}
        data-stale={stale !== undefined}
        title={degraded ? ledger.reason : words.estimate}
        aria-expanded={open}
        onClick={() => feed.toggle()}
      >
        <Mark />
        <span className="frugal-cut">{words.name} {text}</span>
        {pockets.length > 0 && <span className="frugal-pill-pockets">{words.pocketsOpen(opened.length, pockets.length)}</span>}
      </button>
    </div>
  )
}
