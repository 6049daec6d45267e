import { WorkerClient, workerUrl } from '../../worker/client.ts'
import type { FileOptions } from '../store/types.ts'
import type { KnowledgeFunctions } from './kb.worker.ts'

/** Lives here because a worker is found beside the module that names it. */
export function knowledgeWorker(options: FileOptions): WorkerClient<KnowledgeFunctions> {
  return new WorkerClient(workerUrl('kb', import.meta.url), options)
}
