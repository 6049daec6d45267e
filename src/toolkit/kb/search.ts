// Finds candidates for each query in one workspace's FTS5 index, and hands them to the ranker.
import type { Database } from '../store/database.ts'
import { best, queryTerms, rank, shows, toHit, type Candidate, type Ranked } from './rank.ts'
import type { Terms } from './terms.ts'
import type { QueryResult, SearchRequest } from './types.ts'

const MAX_LIMIT = 50
/** How many more chunks than were asked for are read and ranked. */
const SPARE_CANDIDATES = 20
/** SQLite scores every chunk that holds any term it is given. It is given the rarest terms, up to this many chunks. */
const SCORED_CHUNKS = 5000

interface Scope { table: string; chunks: number; filter: string; values: string[] }
interface Row extends Omit<Candidate, 'heading' | 'text' | 'open'> { heading: Uint8Array; text: Uint8Array; midline: number; goesOn: number }

/** In FTS5's query language, a quoted string is only ever text. */
function quote(term: string): string {
  return `"${term.replaceAll('"', '""')}"`
}

function scopeOf(db: Database, workspace: number, source: string | undefined): Scope {
  const table = `terms${workspace}`
  const { chunks } = db.get<{ chunks: number }>('SELECT total(chunks) AS chunks FROM sources WHERE workspace = ?', workspace)!
  if (!source) return { table, chunks, filter: '', values: [] }
  const named = db.get('SELECT 1 FROM sources WHERE workspace = ? AND name = ?', workspace, source)
  const condition = named ? 'name = ?' : `instr(lower(name || char(10) || coalesce(title, '')), lower(?))`
  const filter = `AND (SELECT source FROM chunks WHERE key = ${table}.rowid) IN (SELECT key FROM sources WHERE ${condition})`
  return { table, chunks, filter, values: [source] }
}

function topKeys(db: Database, { table, filter, values }: Scope, terms: string[], count: number): number[] {
  const sql = `SELECT rowid AS key FROM ${table} WHERE ${table} MATCH ? ${filter} ORDER BY bm25(${table}, 2, 1) LIMIT ?`
  return db.all<{ key: number }>(sql, terms.map(quote).join(' OR '), ...values, count).map(row => row.key)
}

function load(db: Database, key: number): Candidate {
  const { heading, text, midline, goesOn, ...rest } = db.get<Row>(
    `SELECT chunks.key, name AS source, title, version, heading, line, text, midline,
       (SELECT midline FROM chunks AS next WHERE next.key = chunks.key + 1) AS goesOn
     FROM chunks JOIN sources ON sources.key = chunks.source WHERE chunks.key = ?`, key)!
  const decode = (bytes: Uint8Array): string => Buffer.from(bytes).toString()
  return { ...rest, heading: decode(heading), text: decode(text), open: { start: Boolean(midline), end: Boolean(goesOn) } }
}

function searchOne(db: Database, scope: Scope, query: string, limit: number, width: number, analyser: Terms): Ranked[] {
  const counted = `SELECT count(*) AS chunks FROM ${scope.table} WHERE ${scope.table} MATCH ?`
  const terms = [...queryTerms(query)]
    .map(([term, share]) => ({ term, share, chunks: db.get<{ chunks: number }>(counted, quote(term))!.chunks }))
    .filter(({ chunks }) => chunks > 0)
  if (terms.length === 0) return []
  const weights = new Map(terms.map(({ term, share, chunks }) =>
    [term, share * Math.log(1 + (scope.chunks - chunks + 0.5) / (chunks + 0.5))]))
  let scored = 0
  const rare = terms.toSorted((a, b) => a.chunks - b.chunks)
    .filter(({ chunks }, index) => (scored += chunks) <= SCORED_CHUNKS || index < 2)
  const wanted = limit + SPARE_CANDIDATES
  let keys = topKeys(db, scope, rare.map(({ term }) => term), wanted)
  if (keys.length < limit && rare.length < terms.length) keys = topKeys(db, scope, [...weights.keys()], wanted)
  return best(rank(keys.map(key => load(db, key)), query, weights, width, analyser), limit)
}

export function searchIndex(db: Database, workspace: number, request: SearchRequest, analyser: Terms): QueryResult[] {
  const scope = scopeOf(db, workspace, request.source)
  const shown: Ranked[] = []
  // Two units are kept for the ellipses.
  const width = Math.max(1, request.snippetChars - 2)
  return request.queries.map(query => {
    const found = searchOne(db, scope, query, Math.min(request.limit, MAX_LIMIT), width, analyser)
    const fresh = found.filter(ranked => !shown.some(earlier => shows(earlier, ranked)))
    shown.push(...fresh)
    return { query, hits: fresh.map(toHit), repeats: found.length - fresh.length }
  })
}
