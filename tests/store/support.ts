import { spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { scratchDirectory } from '../../harness/scratch.ts'
import { originalId, Store } from '../../src/toolkit/store/index.ts'

export const workspace = '/home/me/project'
export const storeUrl = new URL('../../src/toolkit/store/index.ts', import.meta.url).href

/** A store that is closed when the test ends. */
export function openStore({ directory = join(scratchDirectory(), 'store'), maxBytes = 1 << 28, ttlMinutes = 0 } = {}) {
  const store = new Store({ directory, maxBytes, ttlMinutes })
  onTestFinished(() => store.close())
  const keep = async text => {
    const key = { workspace, id: await originalId(workspace, text) }
    await store.put({ ...key, text })
    return key
  }
  return { store, directory, keep }
}

/** Text that hardly compresses. */
export function noise(seed, length) {
  return createHash('shake256', { outputLength: length }).update(String(seed)).digest('base64').slice(0, length)
}

export function diskBytes(directory) {
  return readdirSync(directory).reduce((sum, name) => sum + statSync(join(directory, name)).size, 0)
}

/** Runs a module in another Node process, which is killed when the test ends. */
export function runNode(source) {
  const child = spawn(process.execPath, ['--input-type=module', '--eval', source])
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].on('data', chunk => { output[name] += chunk })
  const closed = once(child, 'close').then(([code]) => ({ code, ...output }))
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await closed
  })
  return { child, closed, printed: once(child.stdout, 'data') }
}

/** The content of a page, and the arguments of the call that it ends with. */
export function parsePage(text) {
  const cut = text.lastIndexOf('\n')
  const footer = text.slice(cut + 1)
  const next = /Next: ctk_retrieve\((\{.*\})\)\]$/.exec(footer)?.[1]
  return { content: text.slice(0, Math.max(0, cut)), footer, next: next && new Function(`return ${next}`)() }
}
