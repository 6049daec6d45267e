import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import { pack, unpack, type Parcel } from './parcel.ts'
import type { Call, Functions, Reply } from './serve.ts'

/**
 * The worker `NAME.worker.ts` that sits beside the module at `moduleUrl` (pass `import.meta.url`).
 * In dist/ every chunk and worker is in one folder, so only the extension differs.
 */
export function workerUrl(name: string, moduleUrl: string): URL {
  return new URL(`./${name}.worker${extname(new URL(moduleUrl).pathname)}`, moduleUrl)
}

interface Thread {
  worker: Worker
  waiting: Map<number, PromiseWithResolvers<Parcel>>
}

/**
 * Calls the functions that a worker passed to `serve`. The thread starts with the first call and keeps the process alive
 * only while a call is under way. If it dies, its calls reject and the next call starts another.
 */
export class WorkerClient<Offered extends Functions> {
  readonly #url: URL
  readonly #workerData: unknown
  readonly #calls = new Set<Promise<unknown>>()
  #thread: Thread | undefined
  #lastId = 0

  constructor(url: URL, workerData?: unknown) {
    this.#url = url
    this.#workerData = workerData
  }

  async call<Name extends keyof Offered & string>(
    name: Name,
    ...args: Parameters<Offered[Name]>
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    const call = this.#send(name, args)
    this.#calls.add(call)
    try {
      return (await call) as Awaited<ReturnType<Offered[Name]>>
    } finally {
      this.#calls.delete(call)
    }
  }

  /** Lets the calls under way finish, then ends the thread. A later call starts a new one. */
  async close(): Promise<void> {
    while (this.#calls.size > 0) await Promise.allSettled(this.#calls)
    const thread = this.#thread
    this.#thread = undefined
    await thread?.worker.terminate()
  }

  async #send(name: string, values: unknown[]): Promise<unknown> {
    const args = await pack(values)
    const { worker, waiting } = (this.#thread ??= this.#start())
    const id = ++this.#lastId
    worker.postMessage({ id, name, args } satisfies Call, args.port ? [args.port] : [])
    const reply = Promise.withResolvers<Parcel>()
    waiting.set(id, reply)
    worker.ref()
    return unpack(await reply.promise)
  }

  #start(): Thread {
    // Node 22 warns that node:sqlite is experimental. Our own list also keeps the host's loaders out of the thread.
    const worker = new Worker(this.#url, { workerData: this.#workerData, execArgv: ['--disable-warning=ExperimentalWarning'] })
    const thread: Thread = { worker, waiting: new Map() }
    const fail = (error: Error): void => {
      if (this.#thread === thread) this.#thread = undefined
      for (const call of thread.waiting.values()) call.reject(error)
    }
    worker.on('message', (reply: Reply) => {
      const call = thread.waiting.get(reply.id)
      thread.waiting.delete(reply.id)
      if (thread.waiting.size === 0) worker.unref()
      if ('error' in reply) call?.reject(new Error(reply.error))
      else call?.resolve(reply.result)
    })
    worker.on('error', fail)
    worker.on('exit', code => fail(new Error(`The worker thread stopped with code ${code}.`)))
    worker.unref()
    return thread
  }
}
