import { type ReactNode, useState } from 'react'
import type { PocketView } from '../core/hooks.ts'
import type { Change } from './feed.ts'
import type { ViewProps } from './pill.tsx'

export function PocketList({ state: { pockets, delivery }, feed, words }: ViewProps): ReactNode {
  const [failure, setFailure] = useState('')

  function button(pocket: PocketView, action: Change['action'], label: string): ReactNode {
    const send = (): void => {
      setFailure('')
      feed.change({ pocket: pocket.id, action }).catch((error: Error) => setFailure(error.message))
    }
    return <button type="button" className="frugal-button" aria-label={`${label} ${pocket.id}`} onClick={send}>{label}</button>
  }

  return (
    <section aria-label={words.pockets}>
      <h3>{words.pockets}</h3>
      <ul className="frugal-pockets">
        {pockets.map(pocket => (
          <li key={pocket.id} data-state={pocket.state}>
            <b className="frugal-cut">{pocket.id}</b>
            <span className="frugal-note frugal-cut" title={pocket.hint}>{words.toolCount(pocket.tools)} · {pocket.hint}</span>
            <span className="frugal-state frugal-cut" title={pocket.why}>
              {words.states[pocket.state]}{pocket.state === 'open' && pocket.why ? ` · ${pocket.why}` : ''}
            </span>
            {pocket.state === 'held' ? button(pocket, 'close', words.release) : button(pocket, 'hold', words.hold)}
            {pocket.state === 'locked' ? button(pocket, 'close', words.unlock) : button(pocket, 'lock', words.lock)}
          </li>
        ))}
      </ul>
      {failure && <p className="frugal-alert" role="alert">{failure}</p>}
      <p className="frugal-note">{words.delivery[delivery]}</p>
    </section>
  )
}
