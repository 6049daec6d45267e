import { estimateTokens } from './tokens.ts'

/** The longest start of `items` whose texts fit in `budget` tokens, with one token between each two. */
export function takeWithin<T>(items: readonly T[], budget: number, text: (item: T) => string = String): T[] {
  let left = budget
  const end = items.findIndex(item => (left -= estimateTokens(text(item)) + 1) < 0)
  return end < 0 ? [...items] : items.slice(0, end)
}

/** A comma-separated list within `budget` tokens, which counts what it leaves out. */
export function listWithin(items: readonly string[], budget: number): string {
  const shown = takeWithin(items, budget)
  return [...shown, ...(shown.length < items.length ? [`and ${items.length - shown.length} more`] : [])].join(', ')
}
