// Orders the chunks that SQLite found: BM25, with more for terms that share a sentence, and for the query as it was typed.
import { oneLine } from '../../text/cut.ts'
import type { Range } from './excerpt.ts'
import type { Mark } from './terms.ts'

/** A chunk gains nothing from being shorter than `minLength` of the mean: the shortest are mostly a heading. */
const BM25 = { k1: 1.2, b: 0.5, minLength: 0.6 }
/** What is added to a chunk's BM25, as shares of the weight of the terms concerned. Tuned on fixtures/kb/tuning.jsonl. */
const BONUS = { context: 0.45, sentence: 0.5, pair: 0.25, typed: 0.5, source: 0.3 }

const SENTENCE_END = /[\n。；！？]|[.;!?] /g
/** Terms farther apart than this do not share a sentence, whatever the punctuation. */
const SENTENCE_CHARS = 300
const PAIR_CHARS = 24
/** Room for the word at a mark. */
const WORD_CHARS = 12

/** The weight of each term, in the order of the query. */
type Weights = ReadonlyMap<string, number>

export interface Query {
  text: string
  weights: Weights
  locate: (text: string) => Mark[]
  /** Of an excerpt. */
  width: number
}

export interface Candidate { source: string; title: string | null; heading: string; text: string }

/** `match` is the part of the chunk's text that answers best. */
export interface Ranked<Chunk> { chunk: Chunk; match: Range; score: number }

/** What a chunk is found by, besides its text. */
export function context({ source, title, heading }: Omit<Candidate, 'text'>): string {
  return `${title?.slice(0, 200) ?? ''} ${source.slice(-200).split(/[\\/]/).slice(-2).join(' ')} ${heading}`
}

/** Sums the terms' weights, each times the `worth` of its count. Near words count as a fraction, and only for an absent term. */
function weigh(marks: Mark[], weights: Weights, worth = (count: number): number => Math.min(1, count)): number {
  const counts = new Map<string, number>()
  for (const { term, share } of marks) {
    const count = counts.get(term) ?? 0
    counts.set(term, share < 1 ? Math.max(share, count) : Math.floor(count) + 1)
  }
  let sum = 0
  for (const [term, count] of counts) sum += weights.get(term)! * worth(count)
  return sum
}

function bm25(marks: Mark[], weights: Weights, relativeLength: number): number {
  const { k1, b, minLength } = BM25
  return weigh(marks, weights, count => (count * (k1 + 1)) / (count + k1 * (1 - b + b * Math.max(minLength, relativeLength))))
}

function sentences(text: string, marks: Mark[], width: number): Mark[][] {
  const groups: Mark[][] = []
  let end = -1
  for (const mark of marks) {
    if (mark.at > end) {
      groups.push([])
      SENTENCE_END.lastIndex = mark.at
      end = Math.min(SENTENCE_END.exec(text)?.index ?? Infinity, mark.at + Math.min(SENTENCE_CHARS, width - WORD_CHARS))
    }
    groups.at(-1)!.push(mark)
  }
  return groups
}

/** The marks that closely follow the term before theirs in the query. */
function paired(marks: Mark[], weights: Weights): Mark[] {
  const order = [...weights.keys()]
  return marks.filter((mark, index) => {
    const before = marks[index - 1]
    return before && mark.at - before.at <= PAIR_CHARS && order[order.indexOf(before.term) + 1] === mark.term
  })
}

function judge(chunk: Candidate, query: Query, meanLength: number): { match: Range; score: number; marks: Mark[] } {
  const { text } = chunk
  const { weights, locate, width } = query
  const marks = locate(text)
  const above = locate(context(chunk))
  const [best] = sentences(text, marks, width)
    .map(group => ({ group, weight: weigh([...group, ...above], weights), own: weigh(group, weights) }))
    .toSorted((a, b) => b.weight - a.weight || b.own - a.own)
  const typed = oneLine(query.text).toLowerCase()
  const typedAt = text.toLowerCase().indexOf(typed)
  const [from, to] = typedAt >= 0
    ? [typedAt, typedAt + typed.length]
    : [best?.group[0]!.at ?? 0, (best?.group.at(-1)!.at ?? 0) + WORD_CHARS]
  const all = [...marks, ...above]
  const score = bm25(all, weights, text.length / meanLength)
    + BONUS.context * weigh(above, weights)
    + BONUS.sentence * (best?.weight ?? weigh(above, weights))
    + BONUS.pair * weigh(paired(marks, weights), weights)
    + (typedAt >= 0 ? BONUS.typed * weigh(marks, weights) : 0)
  return { match: { from: Math.min(from, text.length - 1), to: Math.min(to, text.length) }, score, marks: all }
}

/** The best first. A chunk also gains from what the other candidates of its source hold. */
export function rank<Chunk extends Candidate>(chunks: Chunk[], query: Query): Ranked<Chunk>[] {
  const meanLength = chunks.reduce((sum, { text }) => sum + text.length, 0) / chunks.length
  const judged = chunks.map(chunk => ({ chunk, ...judge(chunk, query, meanLength) }))
  return [...Map.groupBy(judged, ({ chunk }) => chunk.source).values()].flatMap(group => {
    const bonus = BONUS.source * bm25(group.flatMap(({ marks }) => marks), query.weights, 1)
    return group.map(({ chunk, match, score }) => ({ chunk, match, score: score + bonus }))
  }).toSorted((a, b) => b.score - a.score)
}
