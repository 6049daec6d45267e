// One search call over one workspace: FTS5 finds candidates, the ranker orders them, and the best become excerpts.
import { analyse } from '../../search/analyse.ts'
import type { Database } from '../store/database.ts'
import { around, quote, type Range } from './excerpt.ts'
import { isPhrase, meanings, queryTerms } from './query.ts'
import { rank, type Candidate, type Ranked } from './rank.ts'
import { MIN_CHARS } from './split.ts'
import type { Terms } from './terms.ts'
import type { Hit, QueryResult, SearchRequest } from './types.ts'

/** How many more chunks than were asked for are read and ranked. */
const SPARE_CANDIDATES = 14
/** SQLite scores every chunk that holds any term it is given. It is given the rarest terms, up to this many chunks. */
const SCORED_CHUNKS = 5000
/** A term with less than this share of a typed word's weight ranks candidates, but brings none while others do. */
const FINDING_SHARE = 0.3

/** `start` is its position in the source. An excerpt may reach into neighbours of the same `section`. */
interface Chunk extends Candidate { key: number; version: string | null; section: number; start: number; line: number }
type Stored<Row> = Omit<Row, 'text' | 'heading'> & { text: Uint8Array; heading: Uint8Array }

/** What an excerpt covers, by position in its source. */
interface Shown extends Range { section: number; query: number; text: string }

/** In FTS5's query language, a quoted string is only ever text. */
function literal(term: string): string {
  return `"${(isPhrase(term) ? analyse(term).join(' ') : term).replaceAll('"', '""')}"`
}

function decode(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString()
}

export class Search {
  readonly #db: Database
  readonly #request: SearchRequest
  readonly #terms: Terms
  readonly #table: string
  readonly #chunkCount: number
  readonly #filter: string
  /** Two units are kept for the ellipses. */
  readonly #width: number
  readonly #shown: Shown[] = []

  constructor(db: Database, workspace: number, request: SearchRequest, terms: Terms) {
    this.#db = db
    this.#request = request
    this.#terms = terms
    this.#table = `terms${workspace}`
    this.#width = request.snippetChars - 2
    this.#chunkCount = db.get<{ count: number }>('SELECT total(chunks) AS count FROM sources WHERE workspace = ?', workspace)!.count
    const named = request.source && db.get('SELECT 1 FROM sources WHERE workspace = ? AND name = ?', workspace, request.source)
    const wanted = named ? 'name = ?' : `instr(lower(name || char(10) || coalesce(title, '')), lower(?))`
    this.#filter = `AND (SELECT source FROM chunks WHERE key = ${this.#table}.rowid) IN (SELECT key FROM sources WHERE ${wanted})`
  }

  run(): QueryResult[] {
    return this.#request.queries.map((query, index) => ({ query, ...this.#present(this.#find(query), index) }))
  }

  #find(query: string): Ranked<Chunk>[] {
    const counted = `SELECT count(*) AS chunks FROM ${this.#table} WHERE ${this.#table} MATCH ?`
    const terms = [...queryTerms(query)]
      .map(([term, share]) => ({ term, share, chunks: this.#db.get<{ chunks: number }>(counted, literal(term))!.chunks }))
      .filter(({ chunks }) => chunks > 0)
    let scored = 0
    const telling = terms.filter(({ share }) => share >= FINDING_SHARE).toSorted((a, b) => a.chunks - b.chunks)
      .filter(({ chunks }, index) => (scored += chunks) <= SCORED_CHUNKS || index < 2)
    let keys = this.#topKeys(telling)
    if (keys.length < this.#request.limit && telling.length < terms.length) keys = this.#topKeys(terms)
    const weights = new Map(terms.map(({ term, share, chunks }) =>
      [term, share * Math.log(1 + (this.#chunkCount - chunks + 0.5) / (chunks + 0.5))]))
    const locate = this.#terms.locator(meanings(query, [...weights.keys()]))
    return rank(keys.map(key => this.#load(key)), { text: query, weights, locate, width: this.#width })
  }

  #topKeys(terms: { term: string }[]): number[] {
    if (terms.length === 0) return []
    const { source, limit } = this.#request
    const table = this.#table
    return this.#db.all<{ key: number }>(
      `SELECT rowid AS key FROM ${table} WHERE ${table} MATCH ? ${source ? this.#filter : ''} ORDER BY bm25(${table}) LIMIT ?`,
      terms.map(({ term }) => literal(term)).join(' OR '), ...(source ? [source] : []), limit + SPARE_CANDIDATES,
    ).map(row => row.key)
  }

  #load(key: number): Chunk {
    const row = this.#db.get<Stored<Chunk>>(
      `SELECT chunks.key, name AS source, title, version, section, start, line, heading, text
       FROM chunks JOIN sources ON sources.key = chunks.source WHERE chunks.key = ?`, key)!
    return { ...row, heading: decode(row.heading), text: decode(row.text) }
  }

  /** A match that this call has shown already, here or in a copy, is left out. If an earlier query showed it, it keeps its place. */
  #present(ranked: Ranked<Chunk>[], query: number): { hits: Hit[]; repeats: number } {
    const hits: Hit[] = []
    const repeated = new Set<Shown>()
    for (const { chunk, match } of ranked) {
      if (hits.length + repeated.size >= this.#request.limit) break
      const at = chunk.start + Math.floor((match.from + match.to) / 2)
      const earlier = this.#shown.find(shown =>
        (shown.section === chunk.section ? shown.from <= at && at < shown.to : shown.text === chunk.text.trim()))
      if (!earlier) hits.push(this.#show(chunk, match, at, query))
      else if (earlier.query !== query) repeated.add(earlier)
    }
    return { hits, repeats: repeated.size }
  }

  #show(chunk: Chunk, match: Range, middle: number, query: number): Hit {
    const { key, source, title, version, section, heading } = chunk
    const reach = Math.ceil(this.#width / MIN_CHARS) + 1
    const near = this.#db.all<Stored<Chunk>>(
      'SELECT start, line, text FROM chunks WHERE key BETWEEN ? AND ? AND section = ? ORDER BY key', key - reach, key + reach, section)
    const { start, line } = near[0]!
    const text = near.map(row => decode(row.text)).join('')
    const taken = this.#shown.filter(shown => shown.section === section)
    const free = {
      from: Math.max(0, ...taken.filter(({ to }) => to <= middle).map(({ to }) => to - start)),
      to: Math.min(text.length, ...taken.filter(({ from }) => from > middle).map(({ from }) => from - start)),
    }
    const placed = ({ from, to }: Range): Range =>
      ({ from: Math.max(free.from, from + chunk.start - start), to: Math.min(free.to, to + chunk.start - start) })
    const range = around(text, placed(match), placed({ from: 0, to: chunk.text.length }), free, this.#width)
    this.#shown.push({ section, query, text: chunk.text.trim(), from: start + range.from, to: start + range.to })
    const { excerpt, startLine, endLine } = quote(text, range)
    const lines = { startLine: line + startLine, endLine: line + endLine }
    return { source, title: title ?? undefined, version: version ?? undefined, heading, ...lines, excerpt }
  }
}
