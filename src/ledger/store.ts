// Saves the books in the background. If the file cannot be used, the figures stay in memory and the next save tries again.
import { homePath } from '../host/home.ts'
import { WorkerClient, workerUrl } from '../worker/client.ts'
import type { SessionRecord } from './book.ts'
import type { StoreFunctions, StoreOptions } from './ledger.worker.ts'
import { addTo, type Tally } from './tally.ts'

const SAVE_DELAY_MS = 500
const MOST_UNSAVED = 50

/** The format's version is in the name, so that two versions of Frugal can share a home. */
export function storeOptions(currency: string): StoreOptions {
  return { path: homePath('dsh-frugal', 'ledger-v1.db'), currency, maxBytes: 32 * 2 ** 20 }
}

export class LedgerStore {
  readonly #worker: WorkerClient<StoreFunctions>
  readonly #onFault: (error: unknown) => void
  readonly #unsaved = new Map<string, SessionRecord>()
  #added: Tally = {}
  #stored: Tally = {}
  #timer?: NodeJS.Timeout
  /** One save waits at most, so that a locked file builds no backlog. */
  #waitingSave?: Promise<unknown>
  /** Calls run one after another, so that a total never counts a save twice or not at all. */
  #queue: Promise<unknown> = Promise.resolve()

  constructor(options: StoreOptions, onFault: (error: unknown) => void) {
    this.#worker = new WorkerClient(workerUrl('ledger', import.meta.url), options)
    this.#onFault = error => onFault(new Error(`${options.path}: ${(error as Error).message}`))
  }

  /** Undefined for an unknown session, and null if the file cannot be read. */
  record(id: string): Promise<SessionRecord | undefined | null> {
    return this.#inTurn(async () => {
      const unsaved = this.#unsaved.get(id)
      if (unsaved) return structuredClone(unsaved)
      const text = await this.#worker.call('record', id)
      return text === undefined ? undefined : (JSON.parse(text) as SessionRecord)
    })
  }

  /** The sums of all sessions of all hosts. */
  async totals(): Promise<Tally> {
    await this.#inTurn(async () => (this.#stored = await this.#worker.call('totals')))
    return addTo({ ...this.#stored }, this.#added)
  }

  /** Adds to the total, and replaces a session's record if one is given. Both are saved soon. */
  put(added: Tally, id: string, record: SessionRecord | undefined): void {
    addTo(this.#added, added)
    if (record) this.#unsaved.set(id, record)
    this.#timer ??= setTimeout(() => void this.save(), SAVE_DELAY_MS).unref()
  }

  async save(): Promise<void> {
    clearTimeout(this.#timer)
    this.#timer = undefined
    await (this.#waitingSave ??= this.#inTurn(() => {
      this.#waitingSave = undefined
      return this.#write()
    }))
  }

  async close(): Promise<void> {
    await this.save()
    await this.#worker.close()
  }

  async #write(): Promise<void> {
    const [added, records] = [this.#added, [...this.#unsaved]]
    if (records.length + Object.keys(added).length === 0) return
    this.#added = {}
    this.#unsaved.clear()
    try {
      await this.#worker.call('save', added, records.map(([id, record]) => [id, JSON.stringify(record)]))
      addTo(this.#stored, added)
    } catch (error) {
      addTo(this.#added, added)
      for (const [id, record] of records.slice(-MOST_UNSAVED)) if (!this.#unsaved.has(id)) this.#unsaved.set(id, record)
      throw error
    }
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result | null> {
    return (this.#queue = this.#queue.then(work).catch((error: unknown) => {
      this.#onFault(error)
      return null
    }))
  }
}
