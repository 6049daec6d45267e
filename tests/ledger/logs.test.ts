import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import * as fc from 'fast-check'
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest'
import { run } from '../../src/cli/report.ts'
import { findLogs, readLog } from '../../src/host/logs.ts'
import { reply, tool, user } from './parts.ts'

const root = mkdtempSync(join(tmpdir(), 'logs-'))
afterAll(() => rmSync(root, { recursive: true }))
afterEach(() => {
  vi.restoreAllMocks()
  vi.unstubAllEnvs()
})

const step = (name, cacheReadTokens) => [
  { type: 'request/header', data: { header: { config: { model: 'deepseek-flash' }, system: 'Be brief.', tools: [tool(name)] } } },
  { type: 'user/message', surfaceOp: 'append', data: user('你好\u2028again') },
  { type: 'assistant/chunk', data: {} },
  { type: 'assistant/message', surfaceOp: 'append', data: { message: reply(['c', name]), usage: { inputTokens: 70, cacheWriteTokens: 30, cacheReadTokens, outputTokens: 5 } } },
]
const lines = (header = {}, events = [...step('bash', 0), ...step('evil\u001B[2J', 20)]) =>
  [{ type: 'session', version: 0, id: 'one', ...header }, ...events.map((event, seq) => ({ ...event, seq }))].map(row => `${JSON.stringify(row)}\n`)
const compressed = (rows = lines()) => Buffer.concat(rows.map(row => zstdCompressSync(row)))

function write(name, content) {
  mkdirSync(dirname(join(root, name)), { recursive: true })
  writeFileSync(join(root, name), content)
  return join(root, name)
}

async function report(home, ...args) {
  vi.stubEnv('DSH_HOME', join(root, home))
  const out = vi.spyOn(process.stdout, 'write').mockReturnValue(true)
  await run(args)
  return out.mock.calls.at(-1)[0]
}

describe('readLog', () => {
  it('reads the same events from frames, plain text, and text with a BOM, CRLF and empty lines', async () => {
    const rows = lines()
    const log = await readLog(write('a.jsonl.zstd', compressed(rows)))
    expect([log.events.length, log.damage]).toEqual([6, undefined])
    expect(await readLog(write('a.jsonl', rows.join('')))).toEqual(log)
    expect(await readLog(write('b.jsonl', `\uFEFF${rows.join('\n').replaceAll('\n', '\r\n')}`))).toEqual(log)
  })

  it('gives the whole events of a log cut anywhere, and says that it was cut', async () => {
    const rows = lines()
    const whole = await readLog(write('c.zstd', compressed(rows)))
    const ends = rows.map((_, at) => compressed(rows.slice(0, at + 1)).length)
    await fc.assert(fc.asyncProperty(fc.integer({ min: ends[0], max: ends.at(-1) }), async length => {
      const { events, damage } = await readLog(write('c.zstd', compressed(rows).subarray(0, length)))
      expect(events).toEqual(whole.events.slice(0, events.length))
      expect(damage === undefined).toBe(ends.includes(length))
    }), { seed: 7, numRuns: 60 })
  })

  it.each([
    ['', 'it is empty'],
    ['{"name":"x"}\n', 'no session header'],
    ['hello', 'line 1 is not whole JSON'],
    [lines({ version: 9 }).join(''), 'session format 9'],
  ])('names what is wrong with a file that it cannot read: case %#', async (content, message) => {
    await expect(readLog(write('bad.jsonl', content))).rejects.toThrow(message)
  })

  it('takes the newest format of a migrated session', () => {
    write('migrated/ws/s/session.jsonl.zstd', '')
    write('migrated/ws/s/session.lock', '')
    const newest = write('migrated/ws/s/session.v4.jsonl.zstd', '')
    expect(findLogs(join(root, 'migrated')).map(log => log.path)).toEqual([newest])
  })
})

describe('dsh-frugal report', () => {
  write('home/sessions/ws/session-good/session.jsonl.zstd', compressed(lines({ id: 'session-good' })))
  write('home/sessions/ws/session-fork/session.jsonl', lines({ id: 'session-fork', seedLength: 4 }).join(''))
  write('home/sessions/ws/session-cut/session.jsonl', lines({ id: 'session-cut' }).join('').slice(0, -30))
  write('home/sessions/ws/session-odd/session.jsonl', lines({ id: 'session-odd' }, [...step('bash', 0), { type: 'assistant/message' }]).join(''))
  write('home/sessions/ws/session-junk/session.jsonl.zstd', 'junk that is not compressed')

  it('goes on past cut and unknown logs, and bills no step twice for a fork', async () => {
    const { sessions, unread } = JSON.parse(await report('home', '--all', '--json'))
    expect(Object.fromEntries(sessions.map(({ id, steps, damage }) => [id, [steps.length, Boolean(damage)]]))).toEqual({
      'session-good': [2, false], 'session-fork': [1, false], 'session-cut': [1, true], 'session-odd': [1, true],
    })
    expect(unread).toMatchObject([{ path: expect.stringContaining('session-junk') }])
    expect(await report('home', '--all')).toMatch(/Only the start of session-cut is counted: line 9[^]*Skipped .*session-junk/)
  })

  it('finds a session by a part of its id, and prints no control characters from the log', async () => {
    const text = await report('home', 'GOOD')
    expect(text).toMatch(/ 2 {2}deepseek-flash +1 {2}\S{8} +20 +100 +5\n/)
    expect(text).toContain('step 2: tools: added evil; removed bash (80 tokens read anew')
    expect(text).toContain('Frugal would have stood down: there is too little to defer.')
  })

  it.each([
    ['home', ['nothing'], /no session .* has it in its id/],
    ['home', ['session-'], /5 sessions have/],
    ['home', ['good', '--all'], /takes one session/],
    ['home', ['junk'], /not a session log/],
    ['missing', [], /no session log in/],
  ])('refuses bad input with its cause: case %#', async (home, args, message) => {
    await expect(report(home, ...args)).rejects.toThrow(message)
  })
})
