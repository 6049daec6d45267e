// One SQLite file: private, versioned, bounded, and shared with other processes. Import it only in a worker.
import { existsSync, mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite'
import { setTimeout } from 'node:timers/promises'

const PAGE_BYTES = 4096
const MAX_LOG_BYTES = 4 << 20
/** SQLite's `-shm` file. */
const SHARED_MEMORY_BYTES = 32_768
const RETRY_MS = 5
const RESULT = { busy: 5, corrupt: 11, protocol: 15, notADatabase: 26 }

export interface DatabaseOptions {
  path: string
  /** Bounds the file and its write-ahead log together, between writes. */
  maxBytes: number
  schema: string
  version: number
  /** How long to wait for another process's lock. */
  patienceMs: number
}

function resultCode(error: unknown): number {
  return ((error as { errcode?: number }).errcode ?? 0) & 0xff
}

function inode(path: string): bigint | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino
}

function fileBytes(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0
}

/** SQLite gives the log the mode of the main file. An existing file is never opened: closing it would drop SQLite's locks. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  try {
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 })
  } catch (error) {
    if (!existsSync(path)) throw error
  }
}

export class Database {
  /** What the main file may grow to. */
  readonly room: number
  readonly #options: DatabaseOptions
  readonly #logBytes: number
  readonly #statements = new Map<string, StatementSync>()
  #connection: DatabaseSync | undefined
  #inode: bigint | undefined

  constructor(options: DatabaseOptions) {
    this.#options = options
    this.#logBytes = Math.min(MAX_LOG_BYTES, Math.floor(options.maxBytes / 8))
    this.room = options.maxBytes - this.#logBytes - SHARED_MEMORY_BYTES
  }

  /** Runs `work` on one snapshot. The statement methods below are for use inside `read` and `write`. */
  read<Result>(work: () => Result): Promise<Result> {
    return this.#patiently(() => this.#transaction('BEGIN', work))
  }

  /** Runs `work` as one transaction, and resolves once it is on disk. */
  write<Result>(work: () => Result): Promise<Result> {
    return this.#patiently(() => this.#transaction('BEGIN IMMEDIATE', work)).finally(() => this.#trimLog(this.#logBytes))
  }

  /** Like `write`, and leaves no copy of what `work` deleted in the log, unless another process is reading it. */
  erase<Result>(work: () => Result): Promise<Result> {
    return this.write(work).finally(() => this.#trimLog(0))
  }

  run(sql: string, ...values: SQLInputValue[]): { changes: number; id: number } {
    const { changes, lastInsertRowid } = this.#prepare(sql).run(...values)
    return { changes: Number(changes), id: Number(lastInsertRowid) }
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#prepare(sql).all(...values) as Row[]
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.#prepare(sql).get(...values) as Row | undefined
  }

  /** The size of the main file if the running transaction were to end now. */
  usedBytes(): number {
    return (this.#pragma('page_count') - this.#pragma('freelist_count')) * PAGE_BYTES
  }

  diskBytes(): number {
    return ['', '-wal', '-shm'].reduce((sum, suffix) => sum + fileBytes(this.#options.path + suffix), 0)
  }

  #prepare(sql: string): StatementSync {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.#connection!.prepare(sql))
    return this.#statements.get(sql)!
  }

  #pragma(name: string): number {
    return this.get<Record<string, number>>(`PRAGMA ${name}`)![name]!
  }

  /** Waits on a timer and not inside SQLite, so that the waits of several calls do not add up. */
  async #patiently<Result>(attempt: () => Result): Promise<Result> {
    const { path, patienceMs } = this.#options
    const deadline = performance.now() + patienceMs
    for (;;) {
      try {
        this.#connect()
        return attempt()
      } catch (error) {
        const code = resultCode(error)
        if (code === 0) throw error
        if (code === RESULT.corrupt || code === RESULT.notADatabase) {
          throw new Error(`${path} was damaged and has been set aside as ${this.#setAside()}. A new file takes its place.`)
        }
        if (code !== RESULT.busy && code !== RESULT.protocol) throw new Error(`${path}: ${(error as Error).message}`)
        if (performance.now() > deadline) throw new Error(`${path} is locked by another process.`)
      }
      await setTimeout(RETRY_MS)
    }
  }

  #transaction<Result>(begin: string, work: () => Result): Result {
    const connection = this.#connection!
    connection.exec(begin)
    try {
      this.#version()
      const result = work()
      connection.exec('COMMIT')
      return result
    } finally {
      if (connection.isTransaction) connection.exec('ROLLBACK')
    }
  }

  /** Also follows the path to a new file, when another process set the old one aside or the user deleted it. */
  #connect(): void {
    const { path, schema, version } = this.#options
    if (this.#connection && this.#inode === inode(path)) return
    this.#disconnect()
    createPrivately(path)
    this.#inode = inode(path)
    const connection = (this.#connection = new DatabaseSync(path))
    try {
      const empty = this.#version() === 0
      connection.exec('PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16000')
      if (!empty) return
      connection.exec(`PRAGMA page_size = ${PAGE_BYTES}; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL`)
      this.#transaction('BEGIN IMMEDIATE', () => {
        if (this.#version() === 0) connection.exec(`${schema}; PRAGMA user_version = ${version}`)
      })
    } catch (error) {
      this.#disconnect()
      throw error
    }
  }

  #version(): number {
    const { path, version } = this.#options
    const found = this.#pragma('user_version')
    if (found <= version) return found
    throw new Error(`${path} was written by a newer dsh-frugal (schema ${found}, not ${version}). Update dsh-frugal to use it.`)
  }

  #disconnect(): void {
    this.#statements.clear()
    this.#connection?.close()
    this.#connection = undefined
  }

  #setAside(): string {
    const { path } = this.#options
    const target = `${path}.damaged-${Date.now()}`
    this.#disconnect()
    if (inode(path) !== this.#inode) return `${path}.damaged-*`
    for (const suffix of ['-wal', '-shm', '']) {
      if (existsSync(path + suffix)) renameSync(path + suffix, target + suffix)
    }
    return target
  }

  /** A reader in another process can hold this up; SQLite then reports it in a row, and the next write tries again. */
  #trimLog(maxBytes: number): void {
    if (this.#connection && fileBytes(`${this.#options.path}-wal`) > maxBytes) this.get('PRAGMA wal_checkpoint(TRUNCATE)')
  }
}
