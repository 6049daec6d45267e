// The originals' tables. Import it only in a worker.
import { setImmediate } from 'node:timers/promises'
import { deflateSync, inflateSync } from 'node:zlib'
import { Database } from './database.ts'
import { fingerprint } from './id.ts'
import { Original, outline, splitPieces } from './original.ts'
import type { FileOptions, Gone, OriginalKey } from './types.ts'

/** `removed` lets an id say what became of its text, and keeps it from being given to another. */
const SCHEMA = `
  CREATE TABLE originals (
    key INTEGER PRIMARY KEY, workspace TEXT NOT NULL, id TEXT NOT NULL, fingerprint TEXT NOT NULL,
    stored_at INTEGER NOT NULL, bytes INTEGER NOT NULL, outline TEXT NOT NULL, UNIQUE (workspace, id));
  CREATE INDEX originals_by_age ON originals (stored_at);
  CREATE TABLE pieces (
    original INTEGER NOT NULL, number INTEGER NOT NULL, encoding TEXT NOT NULL, data BLOB NOT NULL, UNIQUE (original, number));
  CREATE TABLE removed (
    key INTEGER PRIMARY KEY, workspace TEXT NOT NULL, id TEXT NOT NULL, fingerprint TEXT NOT NULL, reason TEXT NOT NULL,
    UNIQUE (workspace, id))`

/** One row of `removed` is kept for this many bytes of the cap, which comes to about a tenth of the file. */
const BYTES_PER_REMOVED = 2000

interface Kept { key: number; fingerprint: string; stored_at: number; outline: string }
interface Removed { fingerprint: string; reason: Gone }
interface Piece { encoding: 'utf8' | 'utf16le'; data: Uint8Array }

/** UTF-8 cannot hold a lone surrogate. The zlib format's checksum notices damage that SQLite does not. */
function encode(text: string): Piece {
  const encoding = text.isWellFormed() ? 'utf8' : 'utf16le'
  return { encoding, data: deflateSync(Buffer.from(text, encoding), { level: 1 }) }
}

function decode(piece: Piece | undefined): string {
  try {
    return inflateSync(piece!.data, { chunkSize: 1 << 17 }).toString(piece!.encoding)
  } catch (cause) {
    throw new Error('The stored original is damaged. Run the call that produced it again.', { cause })
  }
}

export class Originals {
  readonly #db: Database
  readonly #ttlMs: number

  constructor({ path, maxBytes, ttlMinutes }: FileOptions) {
    this.#db = new Database({ path, maxBytes, schema: SCHEMA, version: 1, patienceMs: 300 })
    this.#ttlMs = ttlMinutes > 0 ? ttlMinutes * 60_000 : Number.MAX_SAFE_INTEGER
  }

  /** Compresses before it takes the lock, and lets other calls pass meanwhile. */
  async put({ workspace, id }: OriginalKey, text: string, now: number): Promise<void> {
    const db = this.#db
    const print = await fingerprint(text)
    const texts = splitPieces(text)
    const pieces: Piece[] = []
    let size = 0
    for (const piece of texts) {
      if (pieces.length > 0) await setImmediate()
      pieces.push(encode(piece))
      size += pieces.at(-1)!.data.length
      if (size > db.room) throw this.#tooLarge()
    }
    const [bytes, lines] = [Buffer.byteLength(text), JSON.stringify(outline(texts))]
    await db.write(() => {
      this.#remove('expired', 'stored_at < ?', now - this.#ttlMs)
      const earlier = this.#kept({ workspace, id }) ?? this.#removed({ workspace, id })
      if (earlier && earlier.fingerprint !== print) throw new Error(`The id ${id} already belongs to another text.`)
      const { key } = db.get<Kept>(
        `INSERT INTO originals VALUES (NULL, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET stored_at = excluded.stored_at RETURNING key`, workspace, id, print, now, bytes, lines)!
      // Written again for a text that is kept already, which mends a damaged copy.
      pieces.forEach(({ encoding, data }, at) => db.run('REPLACE INTO pieces VALUES (?, ?, ?, ?)', key, at, encoding, data))
      this.#makeRoom(key)
    })
  }

  /** Hands the original to `use`, which must be done with it when it returns. */
  read<Result>(key: OriginalKey, now: number, use: (original: Original) => Result): Promise<Result | { status: Gone }> {
    return this.#db.read(() => {
      const row = this.#kept(key)
      if (!row) return { status: this.#removed(key)?.reason ?? 'unknown' }
      if (row.stored_at < now - this.#ttlMs) return { status: 'expired' }
      return use(new Original(JSON.parse(row.outline), number =>
        decode(this.#db.get<Piece>('SELECT encoding, data FROM pieces WHERE original = ? AND number = ?', row.key, number))))
    })
  }

  /** Removes the texts of a workspace, and counts them. */
  purge(workspace: string): Promise<number> {
    return this.#db.erase(() => this.#remove('purged', 'workspace = ?', workspace))
  }

  stats(workspace: string, now: number): Promise<{ count: number; bytes: number; diskBytes: number }> {
    return this.#db.read(() => ({
      ...this.#db.get<{ count: number; bytes: number }>(
        'SELECT count(*) AS count, total(bytes) AS bytes FROM originals WHERE workspace = ? AND stored_at >= ?',
        workspace, now - this.#ttlMs)!,
      diskBytes: this.#db.diskBytes(),
    }))
  }

  #kept({ workspace, id }: OriginalKey): Kept | undefined {
    return this.#db.get('SELECT * FROM originals WHERE workspace = ? AND id = ?', workspace, id)
  }

  #removed({ workspace, id }: OriginalKey): Removed | undefined {
    return this.#db.get('SELECT * FROM removed WHERE workspace = ? AND id = ?', workspace, id)
  }

  #remove(reason: Gone, condition: string, value: string | number): number {
    const db = this.#db
    db.run(`REPLACE INTO removed SELECT NULL, workspace, id, fingerprint, ? FROM originals WHERE ${condition}`, reason, value)
    db.run('DELETE FROM removed WHERE key <= (SELECT max(key) FROM removed) - ?', Math.floor(db.room / BYTES_PER_REMOVED))
    db.run(`DELETE FROM pieces WHERE original IN (SELECT key FROM originals WHERE ${condition})`, value)
    return db.run(`DELETE FROM originals WHERE ${condition}`, value).changes
  }

  #makeRoom(keep: number): void {
    const db = this.#db
    while (db.usedBytes() > db.room) {
      const oldest = db.get<Kept>('SELECT key FROM originals WHERE key != ? ORDER BY stored_at, key LIMIT 1', keep)
      if (!oldest) throw this.#tooLarge()
      this.#remove('evicted', 'key = ?', oldest.key)
    }
  }

  #tooLarge(): Error {
    return new Error(`The text does not fit in the ${this.#db.room} bytes that the store's cap leaves for originals.`)
  }
}
