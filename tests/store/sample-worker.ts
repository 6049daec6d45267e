import { threadId } from 'node:worker_threads'
import { serve } from '../../src/worker/serve.ts'

serve({
  echo: value => value,
  thread: () => threadId,
  fail() {
    throw new Error('as asked')
  },
  exit: () => process.exit(3),
  crash: () => new Promise(() => setImmediate(() => { throw new Error('uncaught') })),
})
