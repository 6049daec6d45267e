// Figures and tables as plain text, for the reports in the host and on the command line.
import type { Amount, Billed, CacheBreak, Line, Savings } from './view.ts'

export const LABELS: Readonly<Record<Line, string>> = {
  deferral: 'Deferred tools and their guidance',
  skills: 'Shorter skill catalog',
  slimming: 'Slimmed results',
  tools: "Frugal's own tools",
  messages: 'Catalog, signatures and notes',
  bridge: 'Wrapping in tool_call',
  lookups: 'Searches and loads, with their steps',
  retrievals: 'Retrievals, with their steps',
  refusals: 'Refused calls, with their steps',
  cache: 'Cache breaks by Frugal',
}

export const whole = (value: number): string => (Math.round(value) || 0).toLocaleString('en-US')
export const compact = (value: number): string => value.toLocaleString('en-US', { notation: 'compact', maximumSignificantDigits: 3 })
export const percent = (share: number): string => `${Math.round(100 * share)}%`
export const plural = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? '' : 's'}`

export function money(value: number, currency: string): string {
  const digits = Math.abs(value).toFixed(Math.abs(value) < 1 ? 4 : 2)
  return `${value < 0 && Number(digits) > 0 ? '-' : ''}${currency}${digits}`
}

/** Columns of figures are set right, and those in `left` hold text. */
export function table(rows: readonly (readonly string[])[], left: readonly number[] = [0]): string[] {
  const widths = rows[0]?.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0)) ?? []
  const pad = (cell: string, at: number): string => (left.includes(at) ? cell.padEnd(widths[at]!) : cell.padStart(widths[at]!))
  return rows.map(row => row.map(pad).join('  ').trimEnd())
}

/** The net in a few words. Money decides, since fewer tokens can still cost more. `stockBill` is what stock dsh costs. */
export function verdict({ tokens, money: net }: Amount, stockBill: number, currency: string): string {
  const [size, side] = [money(Math.abs(net), currency), net < 0 ? 'more' : 'less']
  const share = stockBill > 0 ? ` (${percent(Math.abs(net) / stockBill)})` : ''
  return `about ${size}${share} ${side} than stock dsh, ${compact(Math.abs(tokens))} ${tokens < 0 ? 'more' : 'fewer'} tokens sent`
}

export function breakdownLines({ breakdown, net }: Savings, currency: string): string[] {
  const row = (label: string, amount: Amount): string[] => [label, whole(amount.tokens), money(amount.money, currency)]
  const used = Object.entries(breakdown).filter(([, amount]) => amount.tokens !== 0 || amount.money !== 0)
  const rows = used.map(([line, amount]) => row(LABELS[line as Line], amount))
  return table([['Saved, estimated', 'tokens', 'money'], ...rows, row('Net', net)])
}

export function usageLine({ steps, usage, cacheHitRate, spent }: Billed, currency: string, extraSteps = 0): string {
  return `${plural(steps, 'step')}${extraSteps > 0 ? ` (${whole(extraSteps)} only for loading, retrieval or a refusal)` : ''}: ` +
    `${whole(usage.cached + usage.fresh)} tokens in (${percent(cacheHitRate ?? 0)} cached), ` +
    `${whole(usage.output)} out, ${money(spent.money, currency)}.`
}

export function breakLines(breaks: readonly CacheBreak[], count: number, currency: string): string[] {
  if (count === 0) return ['Cache breaks: none.']
  return [
    `Cache breaks: ${count}${count > breaks.length ? `, the last ${breaks.length}:` : ''}`,
    ...breaks.map(({ step, detail, cost }) =>
      `  step ${step}: ${detail} (${whole(cost.tokens)} tokens read anew, ${money(cost.money, currency)})`),
  ]
}

export function unpricedLines(models: readonly string[], fallbackModel: string): string[] {
  return models.length === 0 ? [] : [`No price is set for ${models.join(', ')}, so that of ${fallbackModel} is used. Set ledger.prices.`]
}
