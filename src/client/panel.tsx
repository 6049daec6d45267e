import type { ReactNode } from 'react'
import type { LedgerView } from '../ledger/view.ts'
import { OccupancyBar, StepChart } from './charts.tsx'
import { money, percent, tokens } from './figures.ts'
import { Mark, type ViewProps } from './pill.tsx'
import { PocketList } from './pockets.tsx'
import type { Words } from './words.ts'

interface LedgerProps {
  readonly ledger: LedgerView
  readonly words: Words
}

function Figures({ ledger: { session, total, currency, breakCount }, words }: LedgerProps): ReactNode {
  const share = (unit: 'tokens' | 'money'): string => {
    const stock = session.spent[unit] + session.net[unit]
    return words.ofStock(percent(stock > 0 ? session.net[unit] / stock : 0))
  }
  const figures = [
    [words.tokensSaved, tokens(session.net.tokens), share('tokens')],
    [words.moneySaved, money(session.net.money, currency), share('money')],
    [words.cacheHit, session.cacheHitRate === null ? '–' : percent(session.cacheHitRate), words.breaks(breakCount)],
    [words.allSessions, money(total.net.money, currency), words.total(tokens(total.net.tokens), total.sessions)],
  ]
  return (
    <dl className="frugal-figures">
      {figures.map(([label, value, note]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd><b>{value}</b><span className="frugal-note">{note}</span></dd>
        </div>
      ))}
    </dl>
  )
}

/** What a reader needs in order to trust the figures. `/savings` has the full lists. */
function Notes({ ledger: { breaks, unpriced, faults, currency }, words }: LedgerProps): ReactNode {
  const notes = [
    ...breaks.slice(-1).map(({ step, cause, cost, detail }) =>
      `${words.lastBreak(step, words.causes[cause], money(cost.money, currency))}: ${detail}`),
    ...(unpriced.length > 0 ? [`${words.unpriced}: ${unpriced.join(', ')}`] : []),
    ...faults.slice(-3).map(({ where, message, count }) => `${words.fault} ×${count}: ${where}: ${message}`),
  ]
  return notes.length > 0 && <div>{notes.map(note => <p key={note} className="frugal-note frugal-cut" title={note}>{note}</p>)}</div>
}

export function Panel(props: ViewProps): ReactNode {
  const { state: { ledger, pockets }, open, stale, feed, words } = props
  if (!open) return null
  return (
    <section className="frugal-panel" aria-label={words.title} onKeyDown={event => event.key === 'Escape' && feed.toggle()}>
      <header>
        <Mark />
        <h2>{words.title}</h2>
        <span className="frugal-note frugal-cut" title={stale}>{stale === undefined ? words.estimate : words.stale}</span>
        <button type="button" className="frugal-close" aria-label={words.close} onClick={() => feed.toggle()}>
          <svg viewBox="0 0 14 14" aria-hidden="true"><path d="m3 5 4 4 4-4" /></svg>
        </button>
      </header>
      <div className="frugal-body">
        {ledger.mode === 'degraded' && <p className="frugal-alert" role="alert">{ledger.reason}<br />{words.degradedNote}</p>}
        <Figures ledger={ledger} words={words} />
        <div className="frugal-columns">
          <OccupancyBar occupancy={ledger.occupancy} words={words} />
          <StepChart points={ledger.points} words={words} />
        </div>
        <Notes ledger={ledger} words={words} />
        {pockets.length > 0 && <PocketList {...props} />}
      </div>
    </section>
  )
}
