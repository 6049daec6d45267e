// Picks the part of a chunk that best answers a query.
import { boundary } from '../../text/cut.ts'

export interface Mark { term: string; at: number }
export interface Range { from: number; to: number }
export type Weights = ReadonlyMap<string, number>

/** BM25's k1: how soon repeats of a term stop counting. */
const SATURATION = 1.2
/** Room for the word at the last mark. */
const WORD_CHARS = 12

/** What `count` occurrences of a term are worth, as a share of its weight: 1 for one. */
export function saturate(count: number): number {
  return (count * (SATURATION + 1)) / (count + SATURATION)
}

/** The run of marks, no wider than `width`, that holds the most weight. Distinct terms count for far more than repeats. */
export function densest(marks: Mark[], weights: Weights, width: number): Range {
  const counts = new Map<string, number>()
  const worth = (count: number): number => (count === 0 ? 0 : 1 + saturate(count) / 4)
  let score = 0
  const add = ({ term }: Mark, step: number): void => {
    const count = counts.get(term) ?? 0
    counts.set(term, count + step)
    score += weights.get(term)! * (worth(count + step) - worth(count))
  }
  let best = { from: 0, to: 0, score: 0 }
  let first = 0
  for (const mark of marks) {
    add(mark, 1)
    while (mark.at - marks[first]!.at > Math.max(0, width - WORD_CHARS)) add(marks[first++]!, -1)
    if (score > best.score + 1e-9) best = { from: marks[first]!.at, to: mark.at + Math.min(width, WORD_CHARS), score }
  }
  return best
}

/** A range of at most `width` around `match`, ending at line ends where that costs little. */
export function around(text: string, match: Range, width: number): Range {
  const spare = width - (match.to - match.from)
  let from = Math.max(0, Math.min(match.from - Math.floor(spare / 2), text.length - width))
  if (from > 0 && text[from - 1] !== '\n') {
    const lineStart = text.lastIndexOf('\n', from) + 1
    const nextLine = text.indexOf('\n', from) + 1
    if (nextLine > 0 && nextLine <= match.from) from = nextLine
    else if (match.to - lineStart <= width) from = lineStart
  }
  from = boundary(text, from)
  let to = Math.min(text.length, from + width)
  const lineEnd = text.lastIndexOf('\n', to)
  if (to < text.length && lineEnd >= match.to && to - lineEnd < width / 5) to = lineEnd
  return { from, to: boundary(text, to) }
}
