// Lines that look like noise or like their neighbours, and are not.
import { describe, expect, it } from 'vitest'
import { attempt, fixture, lines, slimmed, times, untouched } from './support.ts'

const passes = (from, count = 60) => lines(count, n => `    ✔ stores and loads the record number ${from + n} (${n}ms)`)
const mocha = middle => `\n  api\n${passes(0)}${middle}${passes(100)}\n  120 passing (30ms)\n`

describe('test runs', () => {
  it('keeps what mocha prints at the depth of a title', async () => {
    const prints = ['  Error: connect ECONNREFUSED', '  retrying once more']
    const { text } = await slimmed(mocha(prints.map(line => `${line}\n${passes(200, 2)}`).join('')), { command: 'mocha' })
    for (const line of prints) expect(text).toContain(line)
    expect(text).not.toContain('  api')
  })

  it('keeps a print that shares its line with a pass', async () => {
    const run = `${lines(150, n => `tests/test_a.py::test_case[a ${n}] ${n === 70 ? 'total is 7 ' : ''}PASSED`)}=== 150 passed in 1s ===`
    expect((await slimmed(run, { command: 'pytest -v -s' })).text).toMatch(/passing tests\]\n.*total is 7 PASSED\n\[lines/)
  })

  it('fills its budget with what tests printed over and over', async () => {
    const { text } = await slimmed(mocha(lines(900, n => `parsed ${n} into ${n * 7}`)), { command: 'mocha' })
    expect(text.match(/^parsed /gm).length).toBeGreaterThan(200)
  })

  it('shows a printed time that has changed since the last run', async () => {
    const notes = lines(40, n => `the worker said something else at step ${n}`)
    const run = delay => mocha(`${notes}chose a delay of ${delay}\n${notes}`)
    const { text, baseId } = await slimmed(run('4000ms'), { command: 'mocha', bases: [untouched('a', run('250ms'))] })
    expect(baseId).toBe('a')
    expect(text).toContain('chose a delay of 4000ms')
  })

  it.each(['npm test 2>&1 | grep -v node_modules', 'npm test | tail -400; grep -n a b.js'])('still folds passes for %s', async command => {
    expect((await slimmed(fixture('tape.txt'), { command })).text).toContain('passing tests')
  })

  it('keeps a file beside a test run that the host would cut', async () => {
    const source = lines(400, n => `const total${n} = price(${n})`)
    expect((await slimmed(source + mocha(passes(200, 2000)), { command: 'cat a.js; npm test' })).text).toContain(source)
  })

  it('keeps every line of a diff beside a test run, also those that look like passes', async () => {
    const diff = `diff --git a/a.md b/a.md\n@@ -1,11 +1,11 @@\n${passes(900, 5)}-old\n+new\n${passes(950, 5)}`
    const { text } = await slimmed(diff + passes(0) + mocha(''), { command: 'git diff && npm test' })
    expect(text).toContain(`${diff}[lines 15-`)
  })

  it('still finds the error in a long log beside a test run', async () => {
    const log = lines(3000, n => `2026-05-01 00:00:00 ${n === 1500 ? 'ERROR the pool is empty' : `INFO served ${n}`}`)
    expect((await slimmed(`  3 passing\n${log}`, { command: 'npm test | tail -6; cat server.log' })).text).toContain('the pool is empty')
  })

  it("knows tape's titles without its first line, and pytest's inherited tests", async () => {
    const tail = `${lines(200, n => `# the suite number ${n}\nok ${n} should be equal`)}# tests 200\n# pass  200\n`
    const inherited = `${lines(150, n => `test_b.py::T::test_${n} <- base.py PASSED`)}=== 150 passed in 1s ===`
    for (const run of [tail, inherited]) expect((await slimmed(run, { command: 'make test' })).text.length).toBeLessThan(500)
  })
})

describe('logs', () => {
  it("keeps each of a linter's errors under its own file", async () => {
    const warnings = lines(90, n => `  ${n}:1  warning  No magic number: ${n}${' '.repeat(n % 5)}  no-magic-numbers`)
    const report = times(4, n => `/shop/lib/part${n}.js\n${warnings}  99:5  error    'name${n}' is not defined  no-undef\n${warnings}`)
    const { text } = await slimmed(`${report.join('\n')}\n✖ 724 problems\n`, { command: 'npx eslint lib' })
    expect(text.match(/part\d|name\d/g)).toEqual(times(4, n => [`part${n}`, `name${n}`]).flat())
    expect(text.length).toBeLessThan(8000)
  })

  it('keeps the failed requests of a server, and never says that they are like the others', async () => {
    const status = n => ({ 200: 500, 400: 404 })[n] ?? 200
    const { text } = await slimmed(lines(600, n => `10.0.0.1 - - [01/May/2026:00:00:00 +0000] "GET /items/${n} HTTP/1.1" ${status(n)} 500`))
    expect(text.match(/" [45]\d\d /g)).toEqual(['" 500 ', '" 404 '])
  })

  it('counts the requests of an outage, and shows only a few', async () => {
    const { text } = await slimmed(lines(900, n => `10.0.0.1 - - [01/May/2026:00:00:00 +0000] "GET /items/${n} HTTP/1.1" ${n % 3 ? 200 : 502} 500`))
    expect(text).toContain('Requests by status: 200 ×600, 502 ×300.')
    expect(text.length).toBeLessThan(5000)
  })

  it('does not say that different names are alike', async () => {
    const { text } = await slimmed(lines(2000, n => `tests/test_cart.py::test_case_${n}`), { command: 'pytest --collect-only -q' })
    expect(text).not.toContain('more like')
  })

  const rows = lines(300, n => `2026-05-01 00:00:00 INFO worker-2 served request ${n}`)
  it.each(['python3 -c "print(1)"', 'node -e "f()"', "python3 - <<'E'\nprint(1)\nE", "python <<'E'\nprint(1)\nE"])('does not sample %s', async command => {
    expect(await attempt(rows, { command })).toEqual({ skipped: 'no saving' })
  })

  it.each(['python3 server.py -c a.ini', 'node app.js -p 80'])('but folds the log of %s', async command => {
    expect((await slimmed(rows, { command })).kind).toBe('log')
  })
})

describe('hits under the names of their files', () => {
  const found = (files, each) => `Found many\n\n${times(files, file => `docs/part${file}.md\n${lines(each, n => `Line ${n}: of part${file}.md ${'持久化'.repeat(100)}`)}`).join('\n')}`

  it.each([[80, 4], [3000, 2]])('shows each under its own name, with %i files', async (files, each) => {
    const shown = (await slimmed(found(files, each), { tool: 'grep' })).text.split('\n').slice(1)
    let name
    for (const line of shown) {
      if (line.startsWith('docs/')) name = line.slice(5)
      else if (line.startsWith('Line ')) expect(line).toContain(` of ${name} `)
    }
    expect(shown.filter(line => line.startsWith('docs/')).length).toBeGreaterThanOrEqual(Math.min(files, 300))
  })
})

describe('page snapshots', () => {
  const card = n => `  - generic [ref=a${n}]:\n    - generic [ref=b${n}]:\n      - button "Remove" [ref=c${n}] [cursor=pointer]\n    - text: user ${n}`
  const link = (name, address) => `  - link ${name}[ref=e1] [cursor=pointer]:\n    - /url: "${address}"\n`

  it('shows which parts belong to one card, and the routes of a one-page application', async () => {
    const page = `- generic [ref=r]:\n${lines(50, card)}${link('"Top" ', '#top')}${link('"Orders" ', '#/orders')}${link('', '#cart')}`
    const { text } = await slimmed(page, { tool: 'mcp__playwright__browser_snapshot' })
    expect(text).toContain('- button "Remove" [ref=c7]\n text: user 7\n- button')
    expect(text.match(/"#.*"/g)).toEqual(['"#/orders"', '"#cart"'])
  })
})
