// Finds a query in an original: as it was typed if it occurs so, else by the plain parts of a pattern, else by its words. Letter case is ignored.
import { analyseQuery } from '../../search/analyse.ts'
import { PIECE, type Original } from './original.ts'

/** A long line is searched in stretches of this many units, each of which can be a match. */
const STRETCH = 400
const MAX_TERMS = 24
/** By words, a line matches if it has this share of the best line's weight. */
const CLOSE_ENOUGH = 0.7

export interface Match {
  line: number
  position: number
  /** The start of its line or stretch: a search from here finds it first. */
  resumeAt: number
  /** A bit for each needle that it holds. */
  found: number
}

export interface Matches {
  matches: Iterator<Match, undefined>
  /** In the whole original. */
  total: number
  by: 'text' | 'parts' | 'words'
}

function escape(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}

function* scan(original: Original, needles: string[]): Generator<Match, undefined> {
  const pattern = new RegExp(needles.map(needle => `(${escape(needle)})`).join('|'), 'gi')
  const overlap = Math.max(...needles.map(needle => needle.length))
  let [line, lineStart] = [1, 0]
  let open: Match | undefined
  for (let start = 0; start < original.length; start += PIECE) {
    const text = original.slice(start, start + PIECE + overlap)
    let newline = text.indexOf('\n')
    const advanceTo = (index: number): void => {
      for (; newline >= 0 && newline < index; newline = text.indexOf('\n', newline + 1)) {
        line++
        lineStart = start + newline + 1
      }
    }
    pattern.lastIndex = 0
    for (let hit = pattern.exec(text); hit && hit.index < PIECE; hit = pattern.exec(text)) {
      advanceTo(hit.index)
      const position = start + hit.index
      const resumeAt = position - ((position - lineStart) % STRETCH)
      if (open?.resumeAt !== resumeAt) {
        if (open) yield open
        open = { line, position, resumeAt, found: 0 }
      }
      open.found |= 1 << (hit.indexOf(hit[0], 1) - 1)
      // Chinese terms overlap. With one needle, the rest of the line or stretch has nothing to add.
      const end = Math.min(resumeAt + STRETCH - start, newline < 0 ? Infinity : newline + 1)
      pattern.lastIndex = needles.length > 1 ? hit.index + 1 : end
    }
    advanceTo(PIECE)
  }
  if (open) yield open
}

/** The sets of needles that count as a match, and how many lines hold one. Rare needles weigh more. */
function bestSets(original: Original, needles: string[], closeEnough: number): { sets: Set<number>; total: number } {
  const counts = new Map<number, number>()
  for (const { found } of scan(original, needles)) counts.set(found, (counts.get(found) ?? 0) + 1)
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)
  const weights = needles.map((_, bit) =>
    Math.log(1 + original.lines / (1 + sum([...counts].map(([found, count]) => ((found >> bit) & 1) * count)))))
  const scores = [...counts.keys()].map(found => ({ found, score: sum(weights.filter((_, bit) => (found >> bit) & 1)) }))
  const best = scores.reduce((most, { score }) => Math.max(most, score), 0)
  const sets = scores.filter(({ score }) => score >= best * closeEnough).map(({ found }) => found)
  return { sets: new Set(sets), total: sum(sets.map(found => counts.get(found)!)) }
}

/** Stems are sought as substrings, so `retri` loses the letter that `retry` lacks. Longer terms go first, to win at one position. */
function words(query: string): string[] {
  const terms = [...new Set(analyseQuery(query).map(term => term.replace(/(?<=[a-z]{3})i$/, '')))]
  const long = terms.filter(term => term.length > 1 || /\d/.test(term))
  return (long.length > 0 ? long : terms).slice(0, MAX_TERMS).toSorted((a, b) => b.length - a.length)
}

/** Models write `^not ok|# fail \d+` as for grep. Of each alternative, this gives the longest part that is plain text. */
function plainParts(query: string): string[] {
  const parts = query.split(/\\?\|/).map(choice => choice.split(/\\[a-zA-Z][+*]?|\.[*+]|\[[^\]]*\][+*]?|(?<!\\)[()^$]/)
    .map(part => part.replace(/\\(?=\W)/g, '')).reduce((longest, part) => (part.length > longest.length ? part : longest)))
  return /[|^$\\]|\.[*+]/.test(query) ? [...new Set(parts.filter(part => part.trim() !== ''))].slice(0, MAX_TERMS) : []
}

/** The matches at or after `from`, in order. Takes two passes and no memory for each match. */
export function findMatches(original: Original, query: string, from: number): Matches {
  for (const [by, needlesOf] of [['text', (text: string) => [text]], ['parts', plainParts], ['words', words]] as const) {
    const needles = needlesOf(query)
    if (needles.length === 0) continue
    const { sets, total } = bestSets(original, needles, by === 'words' ? CLOSE_ENOUGH : 0)
    if (total > 0) return { matches: scan(original, needles).filter(match => match.position >= from && sets.has(match.found)), total, by }
  }
  return { matches: [].values(), total: 0, by: 'text' }
}
