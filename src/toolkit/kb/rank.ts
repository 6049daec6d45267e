// Orders the chunks that SQLite found, by the excerpt that each would give, and leaves out repeats.
import { analyse, analyseQuery } from '../../search/analyse.ts'
import { oneLine } from '../../text/cut.ts'
import { countNewlines } from '../store/original.ts'
import { around, densest, saturate, type Mark, type Range, type Weights } from './excerpt.ts'
import type { Terms } from './terms.ts'
import type { Hit } from './types.ts'

const MAX_TERMS = 64
/** An English gloss of a Chinese word counts for less than the words that were typed. */
const GLOSS = 0.5
const HEADING = 0.6
/** For two terms that follow each other in both the query and the text. */
const PAIR = 0.3
const PAIR_CHARS = 24
/** Times the weight of all terms, for an excerpt that holds the query as typed. */
const EXACT = 0.3

export interface Candidate {
  key: number
  source: string
  title: string | null
  version: string | null
  heading: string
  line: number
  text: string
  /** Whether the chunk starts, and ends, in the middle of a line. */
  open: { start: boolean; end: boolean }
}

/** `from` and `to` bound the excerpt in the chunk, and `match` the terms that it is centred on. */
export interface Ranked extends Range { candidate: Candidate; match: Range; score: number }

/** The terms of a query, each with its share of a typed word's weight. */
export function queryTerms(query: string): Map<string, number> {
  const typed = new Set(analyse(query))
  return new Map(analyseQuery(query).slice(0, MAX_TERMS).map(term => [term, typed.has(term) ? 1 : GLOSS]))
}

/** What a chunk is found by, besides its text. */
export function context(source: string, title: string | null | undefined, heading: string): string {
  return `${title ?? ''} ${source.split(/[\\/]/).slice(-2).join(' ').slice(-200)} ${heading}`
}

function weigh(marks: Mark[], weights: Weights, worth: (count: number) => number): number {
  return [...Map.groupBy(marks, mark => mark.term)].reduce((sum, [term, all]) => sum + weights.get(term)! * worth(all.length), 0)
}

function pairs(marks: Mark[], weights: Weights): number {
  const order = [...weights.keys()]
  const paired = marks.filter((mark, index) => {
    const before = marks[index - 1]
    return before && mark.at - before.at <= PAIR_CHARS && order[order.indexOf(before.term) + 1] === mark.term
  })
  return weigh(paired, weights, () => 1)
}

export function rank(candidates: Candidate[], query: string, weights: Weights, width: number, terms: Terms): Ranked[] {
  const exact = oneLine(query).toLowerCase()
  const allWeight = [...weights.values()].reduce((sum, weight) => sum + weight, 0)
  return candidates.map(candidate => {
    const { text, source, title, heading } = candidate
    const marks = terms.locate(text, weights)
    const typedAt = text.toLowerCase().indexOf(exact)
    const match = typedAt < 0 ? densest(marks, weights, width) : { from: typedAt, to: typedAt + Math.min(width, exact.length) }
    const { from, to } = around(text, match, width)
    const shown = marks.filter(({ at }) => at >= from && at < to)
    const above = terms.locate(context(source, title, heading), weights)
    const score = weigh([...shown, ...above], weights, saturate) + HEADING * weigh(above, weights, () => 1)
      + PAIR * pairs(shown, weights) + (typedAt < 0 ? 0 : EXACT * allWeight)
    return { candidate, from, to, match, score }
  }).toSorted((a, b) => b.score - a.score)
}

export function toHit({ candidate, from, to }: Ranked): Hit {
  const { source, title, version, heading, line, text, open } = candidate
  const slice = text.slice(from, to)
  const start = from + (/^\s*\n/.exec(slice)?.[0].length ?? 0)
  const body = text.slice(start, to).trimEnd()
  const end = start + body.length
  const cutBefore = start > 0 ? text[start - 1] !== '\n' : open.start
  const cutAfter = !/^[^\S\n]*\n/.test(text.slice(end)) && (open.end || text.slice(end).trim() !== '')
  const startLine = line + countNewlines(text.slice(0, start))
  return {
    source,
    ...(title === null ? {} : { title }),
    ...(version === null ? {} : { version }),
    heading,
    startLine,
    endLine: startLine + countNewlines(body),
    excerpt: `${cutBefore ? '…' : ''}${body}${cutAfter ? '…' : ''}`,
  }
}

/** Whether `earlier` already shows the match of `later`. */
export function shows(earlier: Ranked, later: Ranked): boolean {
  const { from, to } = later.match
  return earlier.candidate.key === later.candidate.key && from >= earlier.from && Math.min(to, later.to) <= earlier.to
}

/** The first `limit`, with text that many places share shown once. */
export function best(ranked: Ranked[], limit: number): Ranked[] {
  return [...Map.groupBy(ranked, ({ candidate }) => candidate.text.trim()).values()].slice(0, limit).map(copies => copies[0]!)
}
