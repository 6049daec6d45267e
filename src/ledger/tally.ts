// Running sums under flat keys, so that a session and the total add up alike, in memory and in SQL.
import { sumOf } from './sizes.ts'
import { type Amount, type Line, LINES, type Savings } from './view.ts'

export type Tally = Partial<Record<string, number>>

/** Tokens by line. Positive is what stock dsh would send and we do not. */
export type Difference = Partial<Record<Line, number>>

export function addTo(tally: Tally, more: Tally): Tally {
  for (const key in more) tally[key] = (tally[key] ?? 0) + more[key]!
  return tally
}

export function entry(line: Line | 'spent', { tokens, money }: Amount): Tally {
  return { [`${line}.tokens`]: tokens, [`${line}.money`]: money }
}

/** The sums whose key starts with `group` and a dot. */
export function group(tally: Tally, name: 'skipped' | 'count'): Record<string, number> {
  const members = Object.entries(tally).filter(([key]) => key.startsWith(`${name}.`))
  return Object.fromEntries(members.map(([key, sum]) => [key.slice(name.length + 1), sum!]))
}

export function savingsOf(tally: Tally): Savings {
  const amount = (line: string): Amount => ({ tokens: Math.round(tally[`${line}.tokens`] ?? 0), money: tally[`${line}.money`] ?? 0 })
  const { cached = 0, fresh = 0, output = 0, steps = 0, extraSteps = 0 } = tally
  return {
    net: { tokens: sumOf(LINES, line => amount(line).tokens), money: sumOf(LINES, line => amount(line).money) },
    breakdown: Object.fromEntries(LINES.map(line => [line, amount(line)])) as Savings['breakdown'],
    spent: amount('spent'),
    usage: { cached, fresh, output },
    cacheHitRate: cached + fresh > 0 ? cached / (cached + fresh) : null,
    steps,
    extraSteps,
  }
}
