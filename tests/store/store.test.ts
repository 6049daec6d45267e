import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import * as fc from 'fast-check'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { scratchDirectory } from '../../harness/scratch.ts'
import { LIMITS, originalId, Store } from '../../src/toolkit/store/index.ts'
import { diskBytes, noise, openStore, parsePage, runNode, storeUrl, workspace } from './support.ts'

const DAY = 86_400_000
const found = text => ({ status: 'found', text })

afterEach(() => vi.useRealTimers())

function advanceClock(ms) {
  vi.setSystemTime(Date.now() + ms)
}

/** A closed store that holds one original. */
async function usedStore(text = 'kept') {
  const opened = openStore()
  const key = await opened.keep(text)
  await opened.store.close()
  return { ...opened, key, file: join(opened.directory, 'originals.db') }
}

describe('originals', () => {
  it('come back exactly, lone surrogates included', async () => {
    const { store, keep } = openStore()
    const unit = fc.constantFrom('a', '\r\n', '\0', '\uFEFF', '汉', '🧪', '\ud83e', '\udc00', '🧪'.repeat(20_000))
    await fc.assert(fc.asyncProperty(fc.array(unit).map(units => units.join('')), async text => {
      expect((await store.get(await keep(text))).text === text).toBe(true)
    }), { seed: 1, numRuns: 50 })
  })

  it('come back as pages that join to the original', async () => {
    const { store, keep } = openStore()
    const text = `\uFEFF${'2024-01-01 INFO 请求 handled\r\n'.repeat(3000)}end`
    let joined = ''
    for (let request = { id: (await keep(text)).id }; request;) {
      const { content, next } = parsePage((await store.page({ workspace, ...request })).text)
      joined += content
      request = next
    }
    expect(joined).toBe(text)
  })

  it('have short ids that depend on the text and the workspace', async () => {
    const ids = await Promise.all([['a', '\ud800'], ['a', '\ud801'], ['b', '\ud800'], ['a', '\ud800']].map(pair => originalId(...pair)))
    expect(new Set(ids).size).toBe(3)
    expect(ids[0]).toMatch(/^r\d{12}$/)
  })

  it('refuse another text under a used id, also once the first is gone', async () => {
    const { store, keep } = openStore()
    const key = await keep('first')
    await expect(store.put({ ...key, text: 'second' })).rejects.toThrow('another text')
    expect(await store.get(key)).toEqual(found('first'))
    await store.purge({ workspace, originals: true })
    await expect(store.put({ ...key, text: 'second' })).rejects.toThrow('another text')
    expect(await store.get(key)).toEqual({ status: 'purged' })
  })

  it('are not seen from another workspace', async () => {
    const { store, keep } = openStore()
    const { id } = await keep('private')
    expect(await store.page({ workspace: '/other', id })).toEqual({ status: 'unknown', text: expect.stringContaining('not stored') })
    await store.purge({ workspace: '/other', originals: true })
    expect(await store.stats({ workspace })).toMatchObject({ originals: 1, originalBytes: 7 })
  })

  it('outlive a restart and two days', async () => {
    const { directory, key } = await usedStore()
    advanceClock(2 * DAY)
    const { store, keep } = openStore({ directory })
    await keep('later')
    expect(await store.get(key)).toEqual(found('kept'))
  })

  it('expire only when asked to, counted from the last time they were stored', async () => {
    const { store, keep } = openStore({ ttlMinutes: 1440 })
    const [old, renewed] = [await keep('old'), await keep('renewed')]
    advanceClock(0.6 * DAY)
    await keep('renewed')
    advanceClock(0.6 * DAY)
    expect(await store.get(old)).toEqual({ status: 'expired' })
    await keep('sweeps')
    expect([await store.get(old), await store.get(renewed)]).toEqual([{ status: 'expired' }, found('renewed')])
    expect(await store.get(await keep('old'))).toEqual(found('old'))
  })

  it('refuse bad arguments by name', async () => {
    const { store } = openStore()
    await expect(store.page({ workspace, id: 'r1', offset: 0 })).rejects.toThrow('offset must be a whole number')
    await expect(store.page({ workspace, id: 'r1', limit: 1.5 })).rejects.toThrow('limit must be a whole number')
    await expect(store.put({ workspace, id: 'r1', text: 'x'.repeat(LIMITS.textChars + 1) })).rejects.toThrow('the limit is')
    expect(() => new Store({ directory: '.', maxBytes: Number.NaN })).toThrow('at least')
  })
})

describe('the size cap', () => {
  const maxBytes = 1 << 20

  it('evicts the oldest, says so, and bounds the files', async () => {
    const { store, directory, keep } = openStore({ maxBytes })
    const keys = []
    for (let index = 0; index < 40; index++) {
      keys.push(await keep(noise(index, 50_000)))
      expect(diskBytes(directory)).toBeLessThanOrEqual(maxBytes / 2)
    }
    const states = await Promise.all(keys.map(async key => (await store.get(key)).status))
    expect(states.join()).toMatch(/^(evicted,)+(found,){7,}found$/)
    expect((await store.page(keys[0])).text).toContain('was evicted')
  })

  it('refuses a text that cannot fit, and evicts nothing for it', async () => {
    const { store, keep } = openStore({ maxBytes })
    const key = await keep('small')
    for (const length of [540_000, 2_000_000]) await expect(keep(noise(1, length))).rejects.toThrow('does not fit')
    expect(await store.get(key)).toEqual(found('small'))
  })
})

describe('the files', () => {
  it('are not made before the first call', () => {
    expect(existsSync(openStore().directory)).toBe(false)
  })

  it.skipIf(process.platform === 'win32')('are private to the user', async () => {
    const { store, directory } = openStore()
    await store.check()
    expect(statSync(directory).mode & 0o777).toBe(0o700)
    expect(readdirSync(directory).map(name => statSync(join(directory, name)).mode & 0o777)).toEqual(Array(6).fill(0o600))
  })

  it('are left untouched when a newer version wrote them', async () => {
    const { keep, file, directory } = await usedStore()
    const database = new DatabaseSync(file)
    database.exec('PRAGMA user_version = 99')
    database.close()
    const before = readFileSync(file)
    await expect(keep('new')).rejects.toThrow('newer dsh-frugal')
    expect(readFileSync(file).equals(before)).toBe(true)
    expect(readdirSync(directory)).toEqual(['originals.db'])
  })

  it('are set aside when corrupt, and the next call works', async () => {
    const { store, keep, file, directory } = await usedStore()
    const garbage = noise(1, 9000)
    writeFileSync(file, garbage)
    await expect(keep('new')).rejects.toThrow('set aside')
    expect(await store.get(await keep('new'))).toEqual(found('new'))
    expect(readFileSync(join(directory, readdirSync(directory).find(name => /damaged-\d+$/.test(name))), 'utf8')).toBe(garbage)
  })

  it('never give altered text, and one altered original costs no other', async () => {
    const { store, keep, file, key } = await usedStore()
    const altered = await keep(noise(1, 60_000))
    await store.close()
    const bytes = readFileSync(file)
    bytes[bytes.length - 10_000] ^= 1
    writeFileSync(file, bytes)
    await expect(store.get(altered)).rejects.toThrow('damaged')
    expect(await store.get(key)).toEqual(found('kept'))
    expect(await store.get(await keep(noise(1, 60_000)))).toEqual(found(noise(1, 60_000)))
  })

  it('refuse a put when read-only, and can still be read', async () => {
    const { store, keep, file, key } = await usedStore()
    // Modes do not bind root, so this uses SQLite's own mark: a write version above 2.
    writeFileSync(file, readFileSync(file).fill(3, 18, 19))
    await expect(keep('new')).rejects.toThrow('readonly')
    expect(await store.get(key)).toEqual(found('kept'))
  })

  it('name the cause when the directory cannot be made', async () => {
    const { store } = openStore({ directory: join(scratchDirectory({ file: '' }), 'file', 'store') })
    await expect(store.check()).rejects.toThrow(/ENOTDIR|ENOENT/)
  })

  it.skipIf(process.platform === 'win32')('are made again when deleted while in use', async () => {
    const { keep, directory } = openStore()
    await keep('before')
    rmSync(directory, { recursive: true })
    const key = await keep('after')
    expect(await openStore({ directory }).store.get(key)).toEqual(found('after'))
  })
})

describe('other processes', () => {
  const opening = directory => `
    const { Store } = await import(${JSON.stringify(storeUrl)})
    const store = new Store({ directory: ${JSON.stringify(directory)}, maxBytes: 1 << 28 })
    const put = id => store.put({ workspace: ${JSON.stringify(workspace)}, id, text: 'text of ' + id })`

  it('that hold the write lock make puts fail, while reads go on', async () => {
    const { store, keep, file, key } = await usedStore()
    const { child, closed, printed } = runNode(`
      import { DatabaseSync } from 'node:sqlite'
      globalThis.database = new DatabaseSync(${JSON.stringify(file)})
      database.exec('BEGIN IMMEDIATE')
      console.log('locked')
      process.stdin.resume()`)
    await printed
    const results = await Promise.allSettled(Array.from({ length: 20 }, (_, index) => keep(`text ${index}`)))
    for (const { reason } of results) expect(reason.message).toContain('locked by another process')
    expect(await store.get(key)).toEqual(found('kept'))
    child.stdin.end()
    await closed
    expect(await store.get(await keep('free'))).toEqual(found('free'))
  })

  it('lose nothing that was acknowledged when they are killed', async () => {
    const { store, directory } = openStore()
    const { child, closed, printed } = runNode(`${opening(directory)}
      for (let index = 0; ; index++) await put('k' + index).then(() => console.log('k' + index))`)
    await printed
    child.kill('SIGKILL')
    for (const id of (await closed).stdout.trim().split('\n')) expect(await store.get({ workspace, id })).toEqual(found(`text of ${id}`))
  })

  it('share a new store, print no warning, and exit without closing it', async () => {
    const { store, directory } = openStore()
    const writers = ['a', 'b'].map(name => runNode(`${opening(directory)}
      for (let index = 0; index < 30; index++) await put('${name}' + index).catch(() => put('${name}' + index))`).closed)
    for (const result of await Promise.all(writers)) expect(result).toEqual({ code: 0, stdout: '', stderr: '' })
    expect(await store.stats({ workspace })).toMatchObject({ originals: 60 })
  })
})
