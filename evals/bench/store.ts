// Times the store of originals, and the longest that each step blocks the main thread.
import { randomBytes } from 'node:crypto'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { measure, type Runs, type Timing } from '../../fixtures/kb/measure.ts'
import { scratchDirectory } from '../../harness/scratch.ts'
import { originalId, Store } from '../../src/toolkit/store/index.ts'
import { gate, printTable } from '../lib/report.ts'

const MB = 1_000_000
const workspace = 'bench'
const rows = []

/** A flat string, as a file read gives. One line in 50 is Chinese, which doubles the string's size in memory. */
function log(bytes: number): string {
  const lines = []
  for (let size = 0, line = 0; size < bytes; size += Buffer.byteLength(lines.at(-1)), line++) {
    const message = line % 50 ? `request ${(line * 2_654_435_761) % 1e9} handled in ${line % 997} ms` : '连接超时，正在重试'
    lines.push(`${new Date(1.7e12 + line * 37).toISOString()} INFO worker-${line % 8} ${message}\n`)
  }
  return lines.join('')
}

async function row(name: string, runs: Runs, work: (run: number) => Promise<unknown>): Promise<Timing> {
  const timing = await measure(runs, work)
  rows.push([name, timing.runs, timing.median.toFixed(1), timing.worst.toFixed(1), timing.block.toFixed(0), timing.gap.toFixed(0)])
  gate(timing.block <= 50, `${name} blocks the main thread for at most 50 ms`)
  return timing
}

async function keep(store: Store, text: string): Promise<string> {
  const id = await originalId(workspace, text)
  await store.put({ workspace, id, text })
  return id
}

const directory = scratchDirectory()
const store = new Store({ directory, maxBytes: 1000 * MB })
const usual = log(64_000)
await row('first put: starts a thread, makes the file', 1, () => keep(store, usual))
await row('first page: starts a thread', 1, () => store.page({ workspace, id: 'none' }))
await row('id and put, 64 KB', 100, run => keep(store, run + usual))

for (const [size, text] of [['1 MB', log(MB)], ['50 MB', log(50 * MB)]]) {
  let id: string
  await row(`id and put, ${size}`, 1, async () => (id = await keep(store, text)))
  await row(`page of ${size}, by line`, 20, run => store.page({ workspace, id, offset: 1 + Math.floor((run * text.length) / 1500) }))
  await row(`page of ${size}, by exact text`, 3, () => store.page({ workspace, id, query: 'handled in 996 ms' }))
  await row(`page of ${size}, by words`, 3, () => store.page({ workspace, id, query: 'retry 超时' }))
  await row(`get, ${size}`, 1, () => store.get({ workspace, id }))
}

const large = log(50 * MB)
const background = {
  filed: () => store.index({ workspace, source: 'log', text: large }),
  stored: () => store.put({ workspace, id: 'again', text: large }),
}
for (const [verb, start] of Object.entries(background)) {
  const progress = { done: false }
  const running = start().finally(() => (progress.done = true))
  await row(`put of 64 KB while 50 MB is ${verb}`, () => !progress.done, run => keep(store, verb + run + usual))
  await running
}

// A second connection locks the file as another process would.
const holder = new DatabaseSync(join(directory, 'originals.db'))
holder.exec('BEGIN IMMEDIATE')
const refusal = await row('20 puts at once refused by a lock', 1, async () => {
  const results = await Promise.allSettled(Array.from({ length: 20 }, (_, run) => keep(store, `locked ${run}`)))
  gate(results.every(({ status }) => status === 'rejected'), 'a locked store refuses every put')
})
gate(refusal.worst < 500, 'a locked store refuses within 500 ms')
holder.close()
await store.close()

const capped = scratchDirectory()
const full = new Store({ directory: capped, maxBytes: 100 * MB })
const random = (bytes: number): string => randomBytes(bytes * 0.75).toString('base64')
for (let run = 0; run < 1100; run++) await keep(full, random(64_000))
await row('put of 64 KB of random text at the cap', 100, () => keep(full, random(64_000)))
const ten = random(10 * MB)
await row('put of 10 MB of random text at the cap', 1, () => keep(full, ten))
const onDisk = readdirSync(capped).reduce((sum, name) => sum + statSync(join(capped, name)).size, 0)
gate(onDisk <= 50 * MB, 'originals stay within their half of the cap')
await full.close()

printTable('The store of originals', ['step', 'runs', 'median ms', 'worst ms', 'longest block ms', 'longest gap ms'], rows)
console.log(`\nAt a cap of 100 MB, of which originals get 50, they take ${(onDisk / MB).toFixed(1)} MB on disk.`)
