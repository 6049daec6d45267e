// The knowledge base's tables. Import it only in a worker.
import { Database } from '../store/database.ts'
import { fingerprint } from '../store/id.ts'
import { countNewlines } from '../store/original.ts'
import type { FileOptions } from '../store/types.ts'
import { context } from './rank.ts'
import { Search } from './search.ts'
import { split } from './split.ts'
import { Terms } from './terms.ts'
import type { Document, Indexed, QueryResult, SearchRequest } from './types.ts'

/** A source's chunks have the keys from `first` on. Their text is a blob, because Node 22 ends a TEXT value at a NUL. */
const SCHEMA = `
  CREATE TABLE workspaces (key INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE);
  CREATE TABLE sources (
    key INTEGER PRIMARY KEY, workspace INTEGER NOT NULL, name TEXT NOT NULL, title TEXT, version TEXT, fingerprint TEXT NOT NULL,
    filed INTEGER NOT NULL, first INTEGER NOT NULL, chunks INTEGER NOT NULL, bytes INTEGER NOT NULL, UNIQUE (workspace, name));
  CREATE INDEX sources_by_age ON sources (filed);
  CREATE TABLE chunks (
    key INTEGER PRIMARY KEY, source INTEGER NOT NULL, section INTEGER NOT NULL, start INTEGER NOT NULL, line INTEGER NOT NULL,
    heading BLOB NOT NULL, text BLOB NOT NULL)`

/** Eviction ends with a rewrite of the index, so it frees this share of the cap beyond what is needed. */
const HEADROOM = 0.1

interface Source { key: number; workspace: number; name: string; fingerprint: string; first: number; chunks: number; bytes: number }

export class Knowledge {
  readonly #db: Database
  readonly #terms = new Terms()

  constructor({ path, maxBytes }: FileOptions) {
    // Nothing falls back on a failed index call, so it waits while another process files a large text.
    this.#db = new Database({ path, maxBytes, schema: SCHEMA, version: 1, patienceMs: 15_000 })
  }

  async index(workspaceName: string, given: Document[]): Promise<Indexed> {
    const db = this.#db
    const documents = [...new Map(given.map(document => [document.source, document])).values()]
    if (documents.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) > db.room) throw this.#tooLarge()
    const prints: string[] = []
    for (const { title, text } of documents) prints.push(`${await fingerprint(text)}${await fingerprint(title ?? '')}`)
    return db.write(() => {
      const workspace = this.#workspace(workspaceName) ?? this.#addWorkspace(workspaceName)
      const { turn } = db.get<{ turn: number }>('SELECT coalesce(max(filed), 0) + 1 AS turn FROM sources')!
      const filed = documents.map((document, index) => this.#file(workspace, document, prints[index]!, turn))
      const evicted = this.#makeRoom(turn).filter(source => source.workspace === workspace)
      return { documents: filed, evicted: evicted.map(({ name }) => name) }
    })
  }

  search(request: SearchRequest): Promise<QueryResult[]> {
    return this.#db.read(() => {
      const workspace = this.#workspace(request.workspace)
      if (workspace === undefined) return request.queries.map(query => ({ query, hits: [], repeats: 0 }))
      return new Search(this.#db, workspace, request, this.#terms).run()
    })
  }

  /** Removes the source `name`, or else those in the folder of that name. With no name, all. */
  purge(workspaceName: string, name?: string): Promise<{ sources: string[]; chunks: number }> {
    return this.#db.erase(() => {
      const sources = this.#sourcesNamed(this.#workspace(workspaceName) ?? null, name)
      this.#erase(sources)
      return { sources: sources.map(source => source.name), chunks: sources.reduce((sum, source) => sum + source.chunks, 0) }
    })
  }

  stats(workspaceName: string): Promise<{ sources: number; chunks: number; indexedBytes: number; diskBytes: number }> {
    return this.#db.read(() => ({
      ...this.#db.get<{ sources: number; chunks: number; indexedBytes: number }>(
        'SELECT count(*) AS sources, total(chunks) AS chunks, total(bytes) AS indexedBytes FROM sources WHERE workspace = ?',
        this.#workspace(workspaceName) ?? null)!,
      diskBytes: this.#db.diskBytes(),
    }))
  }

  #workspace(name: string): number | undefined {
    return this.#db.get<{ key: number }>('SELECT key FROM workspaces WHERE name = ?', name)?.key
  }

  #sourcesNamed(workspace: number | null, name: string | undefined): Source[] {
    const find = (test: string, value: string | null): Source[] =>
      this.#db.all<Source>(`SELECT * FROM sources WHERE workspace = ? AND ${test}`, workspace, value)
    const named = find('name = coalesce(?, name)', name ?? null)
    if (named.length > 0 || !name) return named
    const bare = name.replace(/\/\*{0,2}$/, '')
    // The pages below a URL go only if it ends in a wildcard.
    return /^https?:[^*]*$/.test(name) ? find(`rtrim(name, '/') = ?`, bare) : find('instr(name, ?) = 1', `${bare}/`)
  }

  /** Each workspace has an index of its own, so that not even the ranking depends on another's material. */
  #addWorkspace(name: string): number {
    const { id } = this.#db.run('INSERT INTO workspaces (name) VALUES (?)', name)
    this.#db.run(`CREATE VIRTUAL TABLE terms${id} USING fts5(terms, content='', contentless_delete=1, tokenize='ascii')`)
    this.#db.run(`INSERT INTO terms${id} (terms${id}, rank) VALUES ('hashsize', ?)`, 16n << 20n)
    return id
  }

  #file(workspace: number, document: Document, print: string, turn: number): Indexed['documents'][number] {
    const db = this.#db
    const { source, title = null, text, version = null } = document
    const bytes = Buffer.byteLength(text)
    const earlier = db.get<Source>('SELECT * FROM sources WHERE workspace = ? AND name = ?', workspace, source)
    const lines = countNewlines(text) + Number(text !== '' && !text.endsWith('\n'))
    if (earlier?.fingerprint === print) {
      db.run('UPDATE sources SET version = ?, filed = ? WHERE key = ?', version, turn, earlier.key)
      return { source, chunks: earlier.chunks, lines, bytes, replaced: true }
    }
    if (earlier) this.#remove(earlier)
    const { first } = db.get<{ first: number }>('SELECT coalesce(max(key), 0) + 1 AS first FROM chunks')!
    const { id } = db.run(
      'INSERT INTO sources VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, 0, ?)', workspace, source, title, version, print, turn, first, bytes)
    const addTerms = `INSERT INTO terms${workspace} (rowid, terms) VALUES (?, ?)`
    let [chunks, section] = [0, 0n]
    for (const { text: body, start, line, heading, opensSection } of split(source, text)) {
      const key = BigInt(first + chunks++)
      if (opensSection) section = key
      db.run('INSERT INTO chunks VALUES (?, ?, ?, ?, ?, ?, ?)', key, id, section, start, line, Buffer.from(heading), Buffer.from(body))
      db.run(addTerms, key, this.#terms.joined(`${context({ source, title, heading })} ${body}`))
    }
    db.run('UPDATE sources SET chunks = ? WHERE key = ?', chunks, id)
    return { source, chunks, lines, bytes, replaced: earlier !== undefined }
  }

  #remove({ key, workspace, first, chunks }: Source): void {
    for (const table of ['chunks', `terms${workspace}`]) {
      this.#db.run(`DELETE FROM ${table} WHERE rowid >= ? AND rowid < ?`, BigInt(first), BigInt(first + chunks))
    }
    this.#db.run('DELETE FROM sources WHERE key = ?', key)
  }

  /** FTS5 only marks what is deleted. Rewriting or dropping the index frees the space, and leaves no trace of the words. */
  #erase(sources: Source[]): void {
    for (const source of sources) this.#remove(source)
    for (const workspace of new Set(sources.map(source => source.workspace))) this.#compact(workspace)
  }

  #compact(workspace: number): void {
    if (this.#db.get('SELECT 1 FROM sources WHERE workspace = ?', workspace)) {
      this.#db.run(`INSERT INTO terms${workspace} (terms${workspace}) VALUES ('optimize')`)
    } else {
      this.#db.run(`DROP TABLE terms${workspace}`)
      this.#db.run('DELETE FROM workspaces WHERE key = ?', workspace)
    }
  }

  /** Evicts the sources filed longest ago, in any workspace, but none of this `turn`. */
  #makeRoom(turn: number): Source[] {
    const db = this.#db
    // A savepoint makes FTS5 write the terms that it holds in memory, so that they are counted.
    db.run('SAVEPOINT counted')
    if (db.usedBytes() <= db.room) return []
    for (const { key } of db.all<{ key: number }>('SELECT key FROM workspaces')) this.#compact(key)
    const evicted: Source[] = []
    while (db.usedBytes() > db.room * (1 - HEADROOM)) {
      // The oldest sources that make up the share of the text by which the file is too large. Each counts 100 bytes for its rows.
      const batch = db.all<Source>(
        `SELECT * FROM (SELECT *, sum(bytes + 100) OVER (ORDER BY filed, key) - bytes - 100 AS before FROM sources WHERE filed < ?)
         WHERE before <= (SELECT total(bytes + 100) FROM sources) * ?`, turn, 1 - (db.room * (1 - HEADROOM)) / db.usedBytes())
      if (batch.length === 0) break
      this.#erase(batch)
      for (const source of batch) evicted.push(source)
    }
    if (db.usedBytes() > db.room) throw this.#tooLarge()
    return evicted
  }

  #tooLarge(): Error {
    return new Error(`The text and its index do not fit in the ${this.#db.room} bytes that the store's cap leaves for filed material.`)
  }
}
