import { afterAll, describe, expect, it } from 'vitest'
import { WorkerClient, workerUrl } from '../../src/worker/client.ts'

const client = new WorkerClient(new URL('sample-worker.ts', import.meta.url))
afterAll(() => client.close())

describe('a worker', () => {
  it('is found beside its module, in src and in dist', () => {
    expect(workerUrl('kb', 'file:///a/src/kb/client.ts').href).toBe('file:///a/src/kb/kb.worker.ts')
    expect(workerUrl('kb', 'file:///a/dist/chunk-X.js?v=1.2').href).toBe('file:///a/dist/kb.worker.js')
  })

  it('carries large values both ways', async () => {
    const long = `a${'🧪'.repeat(1_500_000)}\ud800`
    const many = Array.from({ length: 3000 }, (_, index) => ({ index, text: `${index} `.repeat(200) }))
    for (const value of [long, { nested: [{ long }, null], many }]) {
      expect(JSON.stringify(await client.call('echo', value)) === JSON.stringify(value)).toBe(true)
    }
  })

  it('passes on an error and keeps running', async () => {
    const thread = await client.call('thread')
    await expect(client.call('fail')).rejects.toThrow('as asked')
    await expect(client.call('echo', () => {})).rejects.toThrow('cloned')
    expect(await client.call('thread')).toBe(thread)
  })

  it.each([['exit', 'code 3'], ['crash', 'uncaught']])('is started again after an %s', async (name, message) => {
    await expect(client.call(name)).rejects.toThrow(message)
    expect(await client.call('echo', 1)).toBe(1)
  })

  it('finishes its calls before it closes', async () => {
    const call = client.call('echo', 'x'.repeat(3_000_000))
    await client.close()
    expect(await call).toHaveLength(3_000_000)
  })

  it('rejects when its file is missing', async () => {
    await expect(new WorkerClient(workerUrl('missing', import.meta.url)).call('echo')).rejects.toThrow('Cannot find module')
  })
})
