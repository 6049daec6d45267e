// The store of originals and the knowledge base. All the work is done in worker threads, which start on first use.
import { randomUUID } from 'node:crypto'
import { join, resolve } from 'node:path'
import { WorkerClient, workerUrl } from '../../worker/client.ts'
import { knowledgeWorker } from '../kb/client.ts'
import type { Document, Indexed, QueryResult, SearchRequest } from '../kb/types.ts'
import type { OriginalsFunctions } from './originals.worker.ts'
import type { Lookup, OriginalKey, Page, PageRequest, Purged, Stats, StoreOptions } from './types.ts'

export { originalId } from './id.ts'
export type * from '../kb/types.ts'
export type { Gone, Lookup, OriginalKey, Page, PageRequest, Purged, Stats, StoreOptions } from './types.ts'

/** Lengths are in UTF-16 units. */
export const LIMITS = {
  /** One original, or all the documents of one `index` call. */
  textChars: 64 << 20,
  documents: 10_000,
  queries: 32,
  queryChars: 500,
  idChars: 64,
  /** A larger `limit` or `snippetChars` is lowered to these. */
  hits: 50,
  excerptChars: 20_000,
  /** The least `maxBytes`. */
  storeBytes: 1 << 20,
} as const

const MIN_EXCERPT = 20

/** No directory has this name, so the round trip of `check` touches nobody's material. */
const CHECK_WORKSPACE = '<check>'

function atMost(what: string, size: number, limit: number): void {
  if (size > limit) throw new Error(`Too many ${what}: ${size}, and the limit is ${limit}.`)
}

function wholeNumbers(values: Record<string, number | undefined>): void {
  for (const [name, value] of Object.entries(values)) {
    if (value !== undefined && !(Number.isInteger(value) && value >= 1)) throw new Error(`${name} must be a whole number from 1.`)
  }
}

export class Store {
  // Three threads and two files, so that neither indexing nor a search through 50 MB delays a put.
  readonly #writer: WorkerClient<OriginalsFunctions>
  readonly #reader: WorkerClient<OriginalsFunctions>
  readonly #knowledge: ReturnType<typeof knowledgeWorker>

  constructor({ directory, maxBytes, ttlMinutes = 0 }: StoreOptions) {
    if (!(maxBytes >= LIMITS.storeBytes)) throw new Error(`The store's size cap must be at least ${LIMITS.storeBytes} bytes.`)
    const shared = { maxBytes: Math.floor(maxBytes / 2), ttlMinutes }
    const originals = { ...shared, path: join(resolve(directory), 'originals.db') }
    this.#writer = new WorkerClient(workerUrl('originals', import.meta.url), originals)
    this.#reader = new WorkerClient(workerUrl('originals', import.meta.url), originals)
    this.#knowledge = knowledgeWorker({ ...shared, path: join(resolve(directory), 'knowledge.db') })
  }

  /** Resolves once the text is on disk. If it rejects, no marker may name the id. */
  async put({ workspace, id, text }: OriginalKey & { text: string }): Promise<void> {
    atMost('characters in an id', id.length, LIMITS.idChars)
    atMost('characters in an original', text.length, LIMITS.textChars)
    await this.#writer.call('put', { workspace, id }, text, Date.now())
  }

  get({ workspace, id }: OriginalKey): Promise<Lookup> {
    return this.#reader.call('get', { workspace, id }, Date.now())
  }

  /** The result of `ctk_retrieve`. Rejects on a bad argument, with a message for the model. */
  async page({ workspace, id, offset, column, limit, query }: OriginalKey & PageRequest): Promise<Page> {
    wholeNumbers({ offset, column, limit })
    atMost('characters in an id', id.length, LIMITS.idChars)
    atMost('characters in a query', query?.length ?? 0, LIMITS.queryChars)
    return this.#reader.call('page', { workspace, id, offset, column, limit, query }, Date.now())
  }

  /** Files one document or several: all of them, or none. */
  async index(request: { workspace: string } & (Document | { documents: Document[] })): Promise<Indexed> {
    const documents = 'documents' in request ? request.documents : [request]
    atMost('documents in one call', documents.length, LIMITS.documents)
    atMost('characters to file in one call', documents.reduce((sum, { text }) => sum + text.length, 0), LIMITS.textChars)
    return this.#knowledge.call('index', request.workspace, documents.map(({ source, title, text, version }) =>
      ({ source, title, text, version })))
  }

  /** One result for each query, in order. */
  async search({ workspace, queries, limit, snippetChars, source }: SearchRequest): Promise<QueryResult[]> {
    wholeNumbers({ limit, snippetChars })
    atMost('queries in one call', queries.length, LIMITS.queries)
    for (const query of queries) atMost('characters in a query', query.length, LIMITS.queryChars)
    const width = Math.max(MIN_EXCERPT, Math.min(snippetChars, LIMITS.excerptChars))
    return this.#knowledge.call('search', { workspace, queries, source, limit: Math.min(limit, LIMITS.hits), snippetChars: width })
  }

  /** Removes the source or folder named, or else all that the workspace has filed. Its originals go only with `originals`. */
  async purge({ workspace, source, originals }: { workspace: string; source?: string; originals?: boolean }): Promise<Purged> {
    const filed = await this.#knowledge.call('purge', workspace, source)
    return { ...filed, originals: originals ? await this.#writer.call('purge', workspace) : 0 }
  }

  async stats({ workspace }: { workspace: string }): Promise<Stats> {
    const [kept, filed] = await Promise.all([
      this.#writer.call('stats', workspace, Date.now()),
      this.#knowledge.call('stats', workspace),
    ])
    return { ...filed, originals: kept.count, originalBytes: kept.bytes, diskBytes: kept.diskBytes + filed.diskBytes }
  }

  /** Stores, reads, files and finds a sample, and rejects with the cause if a step fails. */
  async check(): Promise<void> {
    const [workspace, id, source] = [CHECK_WORKSPACE, 'check', randomUUID()]
    const text = 'Round trip\r\n往返检查 🧪'
    await this.put({ workspace, id, text })
    const stored = await this.get({ workspace, id })
    if (stored.status !== 'found' || stored.text !== text) throw new Error('A stored sample did not come back as it was.')
    await this.index({ workspace, source, text })
    const [result] = await this.search({ workspace, source, queries: ['检查'], limit: 1, snippetChars: 100 })
    await this.purge({ workspace, source })
    if (result?.hits[0]?.excerpt !== text) throw new Error('A filed sample was not found.')
  }

  /** Waits for the calls under way, then ends the threads. */
  async close(): Promise<void> {
    await Promise.all([this.#writer.close(), this.#reader.close(), this.#knowledge.close()])
  }
}
