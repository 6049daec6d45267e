import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, it } from 'vitest'
import { emptyRecord } from '../../src/ledger/book.ts'
import { LedgerStore } from '../../src/ledger/store.ts'

let folder, path, faults, stores
const open = (options = {}) => stores[stores.push(new LedgerStore({ path, currency: '$', maxBytes: 2 ** 20, ...options }, error => faults.push(error.message))) - 1]
const record = fields => ({ ...emptyRecord(), ...fields })

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'ledger-'))
  ;[path, faults, stores] = [join(folder, 'private', 'ledger.db'), [], []]
})
afterEach(async () => {
  await Promise.all(stores.map(store => store.close()))
  rmSync(folder, { recursive: true })
})

it('keeps records and the total for the next host, in private files', async () => {
  const first = open()
  first.put({ steps: 2 }, 'a', record({ tally: { steps: 2 } }))
  expect(await first.totals()).toEqual({ steps: 2 })
  await first.close()
  expect([await open().totals(), (await open().record('a')).tally, await open().record('b')]).toEqual([{ steps: 2 }, { steps: 2 }, undefined])
  if (process.platform !== 'win32') expect([path, join(path, '..')].map(each => statSync(each).mode & 0o777)).toEqual([0o600, 0o700])
  expect(faults).toEqual([])
})

it('loses nothing when two hosts add at once', async () => {
  await Promise.all([open(), open()].map(async (store, at) => {
    for (let step = 0; step < 25; step++) {
      store.put({ steps: 1 }, `s${at}`, record())
      await store.save()
    }
  }))
  expect(await open().totals()).toEqual({ steps: 50 })
})

it('drops the oldest sessions at its size limit, and keeps their share of the total', async () => {
  const store = open({ maxBytes: 100_000 })
  for (let at = 0; at < 30; at++) {
    store.put({ sessions: 1 }, `s${at}`, record({ unpriced: ['x'.repeat(20_000)] }))
    await store.save()
  }
  expect(statSync(path).size).toBeLessThan(150_000)
  expect([await store.record('s0'), Boolean(await store.record('s29')), await store.totals()]).toEqual([undefined, true, { sessions: 30 }])
})

it('does not add up two currencies', async () => {
  const dollars = open()
  dollars.put({ 'spent.money': 1 }, 'a', record())
  await dollars.save()
  expect(await open({ currency: '¥' }).totals()).toEqual({})
})

it.each([
  ['a folder that cannot be made', () => join(folder, 'private')],
  ['a damaged file', () => (path = join(folder, 'damaged.db'))],
])('counts in memory with %s, names the file, and saves once that is mended', async (_, obstacle) => {
  const blocked = obstacle()
  writeFileSync(blocked, 'This is not a database. '.repeat(100))
  const store = open()
  store.put({ steps: 1 }, 'a', record())
  await store.save()
  expect(await store.totals()).toEqual({ steps: 1 })
  expect(faults[0]).toContain(path)
  rmSync(blocked)
  await store.save()
  expect([await open().totals(), await open().record('a')]).toEqual([{ steps: 1 }, record()])
})
