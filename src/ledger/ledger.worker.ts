// The ledger's file. SQLite keeps it whole through a crash and lets several hosts add to one total.
import { appendFileSync, existsSync, mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { workerData } from 'node:worker_threads'
import { serve } from '../worker/serve.ts'
import type { Tally } from './tally.ts'

export interface StoreOptions {
  readonly path: string
  /** Sums in different currencies are kept apart. */
  readonly currency: string
  /** The oldest sessions go once the file is larger. The total keeps their share. */
  readonly maxBytes: number
}

const PATIENCE_MS = 2000
const { path, currency, maxBytes } = workerData as StoreOptions

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS totals (currency TEXT, key TEXT, sum REAL NOT NULL, PRIMARY KEY (currency, key));
  CREATE TABLE IF NOT EXISTS sessions (currency TEXT, id TEXT, record TEXT NOT NULL, UNIQUE (currency, id));`

/** The file is open only for one call, so it can be deleted at any time, on Windows too. */
function withDatabase<Result>(work: (database: DatabaseSync) => Result): Result | undefined {
  if (!existsSync(path)) return undefined
  const database = new DatabaseSync(path, { timeout: PATIENCE_MS })
  try {
    database.exec(SCHEMA)
    return work(database)
  } finally {
    database.close()
  }
}

function trim(database: DatabaseSync): void {
  const used = database.prepare(
    'SELECT (page_count - freelist_count) * page_size AS bytes FROM pragma_page_count, pragma_freelist_count, pragma_page_size')
  const dropOldest = database.prepare('DELETE FROM sessions WHERE rowid = (SELECT min(rowid) FROM sessions)')
  while (Number(used.get()!.bytes) > maxBytes) if (dropOldest.run().changes === 0) return
}

const functions = {
  record(id: string): string | undefined {
    const select = 'SELECT record FROM sessions WHERE currency = ? AND id = ?'
    return withDatabase(database => database.prepare(select).get(currency, id)?.record as string | undefined)
  },

  totals(): Tally {
    const rows = withDatabase(database => database.prepare('SELECT key, sum FROM totals WHERE currency = ?').all(currency)) ?? []
    return Object.fromEntries(rows.map(({ key, sum }) => [key, sum]))
  },

  save(added: Tally, records: [id: string, record: string][]): void {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
    // SQLite would create it readable by all. Its journal takes the mode of this file.
    if (!existsSync(path)) appendFileSync(path, '', { mode: 0o600 })
    withDatabase(database => {
      database.exec('BEGIN IMMEDIATE')
      const add = database.prepare('INSERT INTO totals VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET sum = sum + excluded.sum')
      for (const key in added) add.run(currency, key, added[key]!)
      // A replaced row gets a new rowid, so rowids run from the least recently used.
      for (const [id, record] of records) database.prepare('REPLACE INTO sessions VALUES (?, ?, ?)').run(currency, id, record)
      trim(database)
      database.exec('COMMIT')
    })
  },
}
export type StoreFunctions = typeof functions

serve(functions)
