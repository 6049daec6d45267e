import { parentPort } from 'node:worker_threads'
import { messageOf } from '../core/faults.ts'
import { pack, unpack, type Parcel } from './parcel.ts'

/** What a worker offers. Arguments and results must survive `structuredClone`, and hold no cycle. */
export type Functions = Record<string, (...args: never[]) => unknown>

export interface Call { id: number; name: string; args: Parcel }
export type Reply = { id: number; result: Parcel } | { id: number; error: string }

/** Answers a `WorkerClient` from inside a `NAME.worker.ts`. Calls to async functions overlap. */
export function serve(functions: Functions): void {
  const port = parentPort!
  port.on('message', async ({ id, name, args }: Call) => {
    try {
      const result = await pack(await functions[name]!(...(await unpack(args)) as never[]))
      port.postMessage({ id, result } satisfies Reply, result.port ? [result.port] : [])
    } catch (error) {
      port.postMessage({ id, error: messageOf(error) } satisfies Reply)
    }
  })
}
