import { describe, expect, it } from 'vitest'
import { isVerbatim } from '../../evals/lib/visible.ts'
import { attempt, fixture, lines, refill, slimmed, times, untouched } from './support.ts'

const samples = fixture('index.jsonl').trim().split('\n').map(line => JSON.parse(line)).filter(({ file }) => file !== 'tsc.txt')
const onWindows = text => text.replace(/\/(?:shop|home\/user)\/[^\s:)]*/g, path => `C:${path.replaceAll('/', '\\')}`)

describe.each(samples)('$file', ({ file, command, mustKeep }) => {
  it.each([
    ['as recorded', text => text, { command }],
    ['without its command', text => text, {}],
    ['with CRLF and Windows paths', text => onWindows(text).replaceAll('\n', '\r\n'), { command, tool: 'pwsh' }],
  ])('keeps failures and totals in half the size, %s', async (name, change, more) => {
    const text = change(fixture(file))
    const outcome = await attempt(text, more)
    if (file === 'pip.txt' && name === 'without its command') return expect(outcome.skipped).toBeDefined()
    expect(outcome.text.length).toBeLessThan(text.length / 2)
    expect(mustKeep.map(change).filter(line => !isVerbatim(line, outcome.text))).toEqual([])
  })
})

describe('logs', () => {
  const stamp = n => new Date(n * 1000).toISOString()

  it('keeps one error amid routine lines with its time, and gives the range of each gap', async () => {
    const log = lines(400, n => `${stamp(n)} ${n === 212 ? 'ERROR the ledger is locked' : `INFO served request ${n}`}`)
    const { text } = await slimmed(log)
    expect(text).toContain(`${stamp(212)} ERROR the ledger is locked`)
    expect(text).toContain('[lines 4-209 omitted: 206 more like the line above]')
    expect(text).toContain('ctk_retrieve({id: "k1", offset: 4, limit: 206})')
    expect(`${refill(text, log)}\n`).toBe(log)
  })

  it('shows an early error that stock dsh drops', async () => {
    const log = `fatal: no licence for the compiler\n${lines(9000, n => `step ${n} of the long build is done`)}`
    expect((await slimmed(log, { failed: true })).text).toContain('fatal: no licence for the compiler')
    expect((await slimmed(log)).text).toContain('fatal: no licence for the compiler')
  })

  it('keeps an error written in Chinese', async () => {
    const log = lines(600, n => `${stamp(n)} ${n === 300 ? '连接数据库失败' : `已处理 ${n} 条记录`}`)
    expect((await slimmed(log)).text).toContain('连接数据库失败')
  })

  it("strips a CI runner's timestamps and colour, and ends before its clean-up", async () => {
    const steps = ['##[group]Run make', ...times(300, n => `^[[32mbuilt^[[0m part ${n}`), 'src/cart.c is not formatted', '##[error]Exit 1']
    const log = [...steps, 'Post job cleanup.', ...times(40, n => `removed key ${n}`)].map(line => `2026-01-02T03:04:05.1234567Z ${line}\r\n`)
    const { text } = await slimmed(log.join(''))
    expect(text).toContain('built part 300\nsrc/cart.c is not formatted\n##[error]Exit 1\n[lines 304-344 omitted]')
  })

  it('keeps the last redraw of a progress meter, and says so', async () => {
    const { text } = await slimmed(`${times(999, n => `fetching ${n / 10}%`).join('\r')}\rfetching 100%\nsaved\n`)
    expect(text).toContain('fetching 100% [999 redraws omitted from line 1]\nsaved')
  })

  it('counts the failures that do not fit', async () => {
    const run = lines(3000, n => `not ok ${n} - case ${n}\n  ---\n  actual: ${n}\n  ...`) + '# fail 3000\n'
    const { text } = await slimmed(run, { command: 'npm test' })
    expect(text).toMatch(/omitted: \d{4} failures\]/)
    expect(text).toContain('not ok 1 - case 1\n  ---\n  actual: 1')
    expect(text).toMatch(/# fail 3000$/)
  })

  it("keeps what a test printed, and Gradle's failures", async () => {
    const passes = times(150, n => `CartTest > case${n}() PASSED\n`)
    const failure = 'CartTest > rounds() FAILED\n    org.opentest4j.AssertionFailedError: expected: <1> but was: <2>'
    const { text } = await slimmed([...passes, 'cart is [3, 4]', ...passes, failure, '', '301 tests completed, 1 failed'].join('\n'))
    for (const part of ['cart is [3, 4]', failure, '301 tests completed, 1 failed']) expect(text).toContain(part)
    expect(text.length).toBeLessThan(600)
  })

  it('folds only the passes when a search shares the result', async () => {
    const hits = lines(300, n => `hit ${n}`)
    const { text } = await slimmed(fixture('tape.txt') + hits, { command: 'npm test; grep hit notes.txt' })
    expect(text).toContain(hits.trim())
  })

  it("leaves the host's notices last", async () => {
    const notices = '[timed out after 5000ms]\n[exit code: 1]'
    expect((await slimmed(`${fixture('go.txt')}${notices}`)).text.endsWith(`FAIL\n${notices}`)).toBe(true)
  })
})

describe('reruns', () => {
  const failure = n => `not ok ${n} - case ${n}\n  ---\n${lines(8, row => `  detail ${row} of failure ${n} in some more words`)}  ...`
  const run = failing => `${lines(200, n => (failing.includes(n) ? failure(n) : `ok ${n} - case ${n}`))}# fail ${failing.length}\n`
  const failing = times(10, n => n * 15)
  const baseOf = async (id, text, bases = []) => ({ id, text, shown: (await slimmed(text, { bases })).shown })

  it('names each failure that remains, shows a new one whole, and shows what now passes', async () => {
    const second = run([7, ...failing.slice(1)])
    const { text, baseId } = await slimmed(second, { bases: [await baseOf('a', run(failing))] })
    expect(baseId).toBe('a')
    for (const n of failing.slice(1)) expect(text).toContain(`not ok ${n} - case ${n}\n`)
    expect(text).toContain(failure(7))
    expect(text).toContain('\nok 15 - case 15\n')
    expect(text).not.toContain('detail 4 of failure 30')
    expect(`${refill(text, second)}\n`).toBe(second)
    expect(text).toMatch(/# fail 10$/)
  })

  it('does not rely on lines that the base itself left to an earlier result', async () => {
    const second = await baseOf('b', run(failing), [await baseOf('a', run(failing))])
    expect((await slimmed(run(failing), { bases: [second] })).text).toContain(failure(30))
  })

  it('folds against a result that passed untouched, and keeps the changed line', async () => {
    const report = total => lines(100, n => (n === 50 ? `the total is ${total}` : `row ${n} holds the usual words and nothing else`))
    const { text } = await slimmed(report(2), { bases: [untouched('a', report(1))] })
    expect(text).toContain('[lines 2-48 as before]\nrow 49 holds the usual words and nothing else\nthe total is 2\n')
  })

  it('shows that lines are gone by breaking the fold there', async () => {
    const rows = times(100, n => `row ${n} holds the usual words and nothing else`)
    const { text } = await slimmed(rows.toSpliced(49, 2).join('\n'), { bases: [untouched('a', rows.join('\n'))] })
    expect(text).toContain(`${rows[48]}\n${rows[51]}`)
  })

  it('never folds a file read', async () => {
    const text = lines(100, n => `row ${n} holds the usual words and nothing else`)
    expect(await attempt(text, { command: 'cat notes.txt', bases: [untouched('a', text)] })).toEqual({ skipped: 'file read' })
  })
})
