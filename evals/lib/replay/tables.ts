// The tables of the whole-job eval.
import { flashPrices, sum, total, type Bill } from '../bill.ts'
import { printTable } from '../report.ts'
import { costOf, KINDS, type Item } from './breakdown.ts'
import type { Outcome } from './runs.ts'

/** The same jobs on both sides. */
export interface Comparison { label: string; stock: Outcome[]; frugal: Outcome[] }

const usd = (value: number): string => `$${value.toFixed(4)}`
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`
const thousands = (tokens: number): string => `${Math.round(tokens / 1000).toLocaleString('en-US')}k`
const cell = (text: string, length: number): string => text.replace(/[\s|]+/g, ' ').slice(0, length).toWellFormed()

export const billOf = (outcomes: Outcome[]): Bill => total(outcomes.map(outcome => outcome.bill))

/** Stock's figure over Frugal's. */
export const ratio = ({ stock, frugal }: Comparison, field: keyof Bill): number => billOf(stock)[field] / billOf(frugal)[field]

export function only({ label, stock, frugal }: Comparison, keep: (outcome: Outcome) => boolean): Comparison {
  return { label, stock: stock.filter(keep), frugal: frugal.filter(keep) }
}

export function printComparisons(title: string, comparisons: Comparison[]): void {
  const header = ['stock → Frugal', 'bill', 'lower by', 'tokens sent', 'fewer by', 'peak context', 'steps', 'lines lost']
  printTable(title, header, comparisons.map(comparison => {
    const sides = [comparison.stock, comparison.frugal]
    const both = (field: keyof Bill, format: (value: number) => string): string => sides.map(side => format(billOf(side)[field])).join(' → ')
    const times = (field: keyof Bill): string => `${ratio(comparison, field).toFixed(2)}x`
    const lost = sides.map(side => sum(side.map(outcome => outcome.lost.length))).join(' → ')
    return [comparison.label, both('usd', usd), times('usd'), both('sent', thousands), times('sent'), both('peak', thousands), both('steps', String), lost]
  }))
}

export function printBreakdown(title: string, { stock, frugal }: Comparison): void {
  const cost = (outcomes: Outcome[], kind: Item['kind'], part: (item: Item) => number): number =>
    sum(outcomes.flatMap(({ items }) => items.filter(item => item.kind === kind).map(part)))
  printTable(title, ['part', 'stock', 'Frugal', 'share', 'new input', 'cached input', 'output'], KINDS.map(kind => [
    kind,
    usd(cost(stock, kind, costOf)),
    usd(cost(frugal, kind, costOf)),
    percent(cost(frugal, kind, costOf) / billOf(frugal).usd),
    ...(['new', 'cached', 'written'] as const).map(field => usd(cost(frugal, kind, item => item[field]))),
  ]))
  const [before, after] = [stock, frugal]
    .map(side => billOf(side).usd - cost(side, KINDS[0], item => item.new) * (1 - flashPrices.hit / flashPrices.miss))
  console.log(`\nIf the prefix were always cached: ${usd(before)} → ${usd(after)}, ${(before / after).toFixed(2)}x lower.`)
}

/** The dearest single messages and results. */
export function printLargest(title: string, outcomes: Outcome[], count: number): void {
  const items = outcomes.flatMap(({ job, items: all }) => all.map(item => ({ ...item, job: job.name })))
    .filter(item => item.written === 0 && item.kind !== KINDS[0])
  printTable(title, ['job', 'item', 'tokens', 'cost', 'share'], items.toSorted((a, b) => costOf(b) - costOf(a)).slice(0, count)
    .map(item => [item.job, cell(item.label, 60), item.tokens, usd(costOf(item)), percent(costOf(item) / billOf(outcomes).usd)]))
}

export function printExtraSteps(title: string, outcomes: Outcome[]): void {
  const rows = outcomes.flatMap(({ job, extraSteps }) => extraSteps.map(step => [job.name, step.call, step.cause, cell(step.detail, 130)]))
  if (rows.length > 0) printTable(title, ['job', 'call', 'cause', 'what the model did'], rows)
}
