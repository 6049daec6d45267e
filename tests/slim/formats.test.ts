import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { decodeJson, isVisible, withPaths } from '../../evals/lib/visible.ts'
import { JsonEncoder } from '../../src/toolkit/slim/json-encode.ts'
import { parseJson } from '../../src/toolkit/slim/json-tree.ts'
import { attempt, lines, refill, slimmed, times, untouched } from './support.ts'

const body = text => text.slice(text.indexOf('\n') + 1)

describe('JSON', () => {
  it('round-trips any value, with tables and shared values', async () => {
    const records = fc.array(fc.oneof({ weight: 5, arbitrary: fc.record({ id: fc.integer(), 'a,b': fc.jsonValue() }) }, fc.jsonValue()), { minLength: 5 })
    await fc.assert(fc.property(records, fc.jsonValue({ stringUnit: 'binary' }), (rows, other) => {
      const value = { rows, other, again: [rows, rows[0], other] }
      const encoded = new JsonEncoder().encode(parseJson(JSON.stringify(value, null, 2), 1))
      expect(decodeJson(encoded).json).toBe(JSON.stringify(value))
    }), { seed: 5, numRuns: 300 })
  })

  it('keeps an extra key, a huge id, number spellings, key order and repeated keys', async () => {
    const records = times(60, n => `{"identifier":${n === 31 ? '9007199254740993' : n},"unit_price":1.10,"2":"^[[:alpha:]]","1":-0${n === 7 ? ',"extra":1e400,"extra":2' : ''}}`)
    const json = `[${records.join(',')}]`
    const { text, kind } = await slimmed(json)
    expect(kind).toBe('JSON')
    expect(decodeJson(body(text)).json).toBe(json)
  })

  const records = times(80, n => ({ identifier: n, description: `item ${n}`, in_stock: true }))

  it("re-encodes JSON inside a tool's text, and JSON Lines", async () => {
    const { text } = await slimmed(`### Result\n\`\`\`json\n${JSON.stringify(records, null, 2)}\n\`\`\`\nDone.`, { tool: 'mcp__shop__list' })
    expect(text).toMatch(/### Result\n```json\ntable\("identifier","description","in_stock"\)\[\n\(1,"item 1",true\),[^]*\]\n```\nDone\.$/)
    const stream = await slimmed(records.map(record => JSON.stringify(record)).join('\r\n'))
    expect(JSON.parse(decodeJson(body(stream.text)).json)).toEqual(records)
  })

  it('samples past the budget, keeping the structure, failures and the last item', async () => {
    const jobs = times(5000, n => ({ id: n, state: n === 3000 ? 'failed' : 'done' }))
    const { text, shown } = await slimmed(JSON.stringify({ jobs, total: 5000 }, null, 2))
    expect(text).toContain('[2599 of 5000 items omitted from lines 1603-11998]')
    expect(text).toContain('(3000,"failed")')
    expect(text).toContain('(5000,"done")],"total":5000}')
    expect(shown).toEqual([])
  })

  it('folds a reply that barely changed', async () => {
    const reply = state => JSON.stringify({ records: times(200, n => ({ [`key${n}`]: `value ${n}` })), state }, null, 2)
    const { text } = await slimmed(reply('ready'), { bases: [untouched('a', reply('busy'))] })
    expect(text).toContain('as before]\n  ],\n  "state": "ready"')
  })
})

describe('page snapshots', () => {
  const item = n => `    - listitem [ref=a${n}]:
      - generic [ref=b${n}]:
        - link "Lamp ${n}" [ref=c${n}] [cursor=pointer]:
          - /url: /lamps/${n}
          - strong [ref=d${n}]: Lamp ${n}
      - 'checkbox "Gift: wrap ${n}" [checked] [ref=e${n}] [cursor=pointer]'
      - generic [ref=f${n}] [cursor=pointer]:
        - text: ${n} 元`
  const page = (count, extra = '') => `- Page URL: http://shop.test/\n- generic [ref=r1]:\n  - list [ref=r2]:\n${lines(count, item)}${extra}`
  const tool = 'mcp__playwright__browser_snapshot'

  it('keeps every control with its ref, name, state and address', async () => {
    const { text } = await slimmed(page(40), { tool })
    for (const n of [1, 20, 40]) {
      expect(text).toContain(
        `- link "Lamp ${n}" [ref=c${n}] /lamps/${n}\n 'checkbox "Gift: wrap ${n}" [checked] [ref=e${n}]'\n generic [ref=f${n}] [cursor=pointer]\n text: ${n} 元`,
      )
    }
  })

  it('shows only what changed in a repeated snapshot', async () => {
    const base = { id: 'a', text: page(40), shown: (await slimmed(page(40), { tool })).shown }
    const { text } = await slimmed(page(40, '  - alert [ref=z1]: Saved\n'), { tool, bases: [base] })
    expect(text).toContain('alert [ref=z1]: Saved')
    expect(text).toContain('- Page URL: http://shop.test/')
    expect(text.length).toBeLessThan(600)
  })

  it("keeps the headings of a page too long to show, and the host's notice of its own cut", async () => {
    const long = page(2000).replace('    - listitem [ref=a1000]', '    - heading "Sale" [level=2] [ref=h1]\n$&')
    expect((await slimmed(long, { tool })).text).toMatch(/omitted\]\nheading "Sale" \[level=2\] \[ref=h1\]\n\[lines/)
    const notice = '(Omitted 99 bytes. Full formatted result stored at: /tmp/a.txt. Use read.)'
    expect((await slimmed(`${page(40)}\n${notice}`, { tool })).text.endsWith(notice)).toBe(true)
  })

  it('counts a line as visible only with its own ref and text', async () => {
    const { text } = await slimmed(page(40), { tool })
    expect(item(3).split('\n').map(line => isVisible(line, text))).toEqual([false, false, true, true, false, true, true, true])
    expect(isVisible('- link "Lamp 3" [ref=c4]:', text)).toBe(false)
  })
})

describe('searches and listings', () => {
  const hits = count => times(count, n => {
    if (n % 50 === 0) return n % 100 ? 'C:\\app\\a.ts:14:x' : 'b.ts:9:at 10:30:00'
    return `${n % 100 < 50 ? 'C:\\Users\\me\\shop' : 'packages/storefront'}/checkout/cart${Math.floor(n / 25)}.ts:${n}:total: ${n}`
  })

  it('keeps every hit, each with its own path, line and text', async () => {
    const { text } = await slimmed(hits(200).join('\n'), { command: 'grep -rn total .' })
    expect(withPaths(text).slice(1)).toEqual(hits(200))
  })

  it('shows only real hits, from every file, when the host would cut the list', async () => {
    const { text } = await slimmed(hits(3000).join('\n'), { command: 'rg -n total' })
    const shown = withPaths(text).slice(1).filter(line => !line.startsWith('[line'))
    expect(hits(3000)).toEqual(expect.arrayContaining(shown))
    expect(new Set(shown.map(line => line.split('.ts')[0]))).toEqual(new Set(hits(3000).map(line => line.split('.ts')[0])))
  })

  it('round-trips any listing', async () => {
    const folder = fc.constantFrom('./packages/storefront/src/components/', 'C:\\Users\\me\\shop\\source\\parts\\', '文档/很长的目录名称/子目录/另一个子目录/')
    const group = fc.tuple(folder, fc.array(fc.stringMatching(/^[a-z]{1,6}\.ts$/), { minLength: 10, maxLength: 12 }))
    await fc.assert(fc.property(fc.array(group, { minLength: 40, maxLength: 45 }), async groups => {
      const paths = groups.flatMap(([prefix, names]) => names.map(name => prefix + name))
      expect(withPaths((await slimmed(paths.join('\n'), { command: 'find .' })).text).slice(1)).toEqual(paths)
    }), { seed: 5, numRuns: 20 })
  })
})

describe('tables, prose and HTML', () => {
  const table = count => `id,city,total\n${lines(count, n => (n === 777 ? '777,broken' : `${n},"Lyon, France",${n * 3}`))}`

  it('samples a long table, with its header, ends and odd rows', async () => {
    const { text } = await slimmed(table(5000), { command: 'cat orders.csv' })
    for (const row of ['id,city,total\n1,', '777,broken', '5000,"Lyon, France",15000']) expect(text).toContain(row)
    expect(`${refill(text, table(5000))}\n`).toBe(table(5000))
  })

  it('does not sample what a narrow command asked for', async () => {
    expect((await attempt(table(1500), { command: 'python export.py' })).kind).toBe('table')
    for (const command of ['grep Lyon orders.csv', 'python export.py | sort', 'python export.py | head -1500', 'sqlite3 a.db "select 1"']) {
      expect(await attempt(table(1500), { command })).toEqual({ skipped: 'no saving' })
    }
  })

  it('keeps both ends and the headings of prose, but only where the host would cut it', async () => {
    const prose = count => lines(count, n => (n % 100 ? `The ${n.toString(26).replace(/\d/g, 'z')} part tells how carts are priced and why.` : `## Part ${n}`))
    const { text } = await slimmed(prose(3000), { tool: 'web_fetch' })
    expect(text).toContain('## Part 1500')
    expect(await attempt(prose(900), { tool: 'web_fetch' })).toEqual({ skipped: 'no saving' })
  })

  it('turns a page into its text', async () => {
    const page = `<!DOCTYPE html>\n<html><script>${'x();'.repeat(5000)}</script><h1>Lamps</h1>${lines(20, n => `<p>Lamp ${n} costs &euro;5</p>`)}</html>\n200`
    const { text } = await slimmed(page, { command: 'curl -s localhost:3000' })
    expect(text).toMatch(/# Lamps\n+Lamp 1 costs €5[^]*\n200$/)
    expect(await attempt(page, { command: 'cat index.html' })).toEqual({ skipped: 'file read' })
  })
})
