import type { CSSProperties, ReactNode } from 'react'
import type { Occupancy, Point } from '../ledger/view.ts'
import { percent, tokens } from './figures.ts'
import type { Words } from './words.ts'

const PARTS = ['system', 'tools', 'messages', 'results'] as const

const Swatch = ({ tint }: { tint: string }): ReactNode => <i className="frugal-swatch" data-tint={tint} />

/** The parts fill the bar: against a window of a million tokens they would be too thin to see. */
export function OccupancyBar({ occupancy, words }: { occupancy: Occupancy; words: Words }): ReactNode {
  const used = PARTS.reduce((sum, part) => sum + occupancy[part], 0)
  const { window } = occupancy
  return (
    <section aria-label={words.context}>
      <h3>
        {words.context}
        <span className="frugal-aside">{tokens(used)}{window ? ` / ${tokens(window)} · ${used < window / 100 ? '<1%' : percent(used / window)}` : ''}</span>
      </h3>
      <div className="frugal-bar">
        {PARTS.map(part => occupancy[part] > 0 && <i key={part} data-tint={part} style={{ flexGrow: occupancy[part] }} />)}
      </div>
      <dl className="frugal-parts">
        {PARTS.map(part => (
          <div key={part}>
            <dt><Swatch tint={part} />{words.parts[part]}</dt>
            <dd>{tokens(occupancy[part])}</dd>
          </div>
        ))}
      </dl>
    </section>
  )
}

function describe({ step, sent, stock }: Point, words: Words): string {
  return `${words.step(step)}: ${words.name} ${tokens(sent)}, ${stock === 0 ? words.extraStep : `${words.stock} ${tokens(stock)}`}`
}

export function StepChart({ points, words }: { points: readonly Point[]; words: Words }): ReactNode {
  const most = Math.max(1, ...points.flatMap(({ sent, stock }) => [sent, stock]))
  const height = (count: number): CSSProperties => ({ height: `${(100 * count) / most}%` })
  const last = points.at(-1)
  return (
    <section aria-label={words.chart}>
      <h3>
        {words.chart}
        <span className="frugal-aside"><Swatch tint="stock" />{words.stock}<Swatch tint="sent" />{words.name}</span>
      </h3>
      <div className="frugal-chart" role="img" aria-label={last ? describe(last, words) : words.noSteps}>
        {points.map(point => (
          <div key={point.step} title={describe(point, words)}>
            <i data-tint="stock" style={height(point.stock)} />
            <i data-tint="sent" style={height(point.sent)} />
          </div>
        ))}
      </div>
      <p className="frugal-note frugal-cut">{last ? describe(last, words) : words.noSteps}</p>
    </section>
  )
}
