import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { estimateTokens } from '../../src/text/tokens.ts'
import { Original, outline, PIECE, splitPieces } from '../../src/toolkit/store/original.ts'
import { renderPage } from '../../src/toolkit/store/page.ts'
import { parsePage } from './support.ts'

function open(text, onLoad = _index => {}) {
  const pieces = splitPieces(text)
  return new Original(outline(pieces), index => (onLoad(index), pieces[index]))
}

const page = (text, request = {}) => renderPage(open(text), { id: 'r1', ...request })

/** Follows each page's next call, and checks that no host would cut or refuse a page. */
function follow(text, first = {}) {
  const original = open(text)
  const contents = []
  for (let request = { id: 'r1', ...first }; request;) {
    const shown = renderPage(original, request)
    expect(shown.isWellFormed()).toBe(true)
    expect(Buffer.byteLength(shown)).toBeLessThan(50_000)
    expect(Math.max(estimateTokens(shown), shown.length / 4)).toBeLessThan(12_490)
    const { content, next } = parsePage(shown)
    contents.push(content)
    request = next
  }
  return contents
}

const log = Array.from({ length: 4000 }, (_, index) => `step ${index + 1} finished in ${index % 7} ms\n`).join('')
const run = fc.tuple(fc.constantFrom('a', '\n', '\r\n', '\r', '\0', '\uFEFF', '汉', '🧪', ']', 'x y\n'), fc.constantFrom(1, 2, 7, 9000, 33_000))
const texts = fc.array(run, { maxLength: 6 }).map(runs => runs.map(([unit, count]) => unit.repeat(count)).join(''))

describe('pages by line', () => {
  it('join to the exact original', async () => {
    await fc.assert(fc.property(texts, fc.constantFrom({}, { offset: 1 }, { limit: 5000 }), (text, first) => {
      expect(follow(text, first).join('') === text).toBe(true)
    }), { seed: 1, numRuns: 60 })
  })

  it('count lines as read does', async () => {
    await fc.assert(fc.property(texts, fc.integer({ min: 1, max: 70_000 }), (text, line) => {
      const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? []
      const offset = 1 + (line % (lines.length + 1))
      const { content } = parsePage(page(text, { offset, limit: 3 }))
      const wanted = lines.slice(offset - 1, offset + 2).join('')
      expect(wanted.length < 9000 ? content === wanted : wanted.startsWith(content)).toBe(true)
    }), { seed: 2, numRuns: 60 })
  })

  it.each([['emoji', `a${'🧪'.repeat(30_000)}`], ['Chinese', '客户申请退款'.repeat(20_000)], ['a log', log]])('never cut %s wrongly', (_, text) => {
    const contents = follow(text, { offset: 1 })
    expect(contents.length).toBeGreaterThan(1)
    expect(contents.join('') === text).toBe(true)
  })

  it('end with the next call', () => {
    expect(page('a\r\nb\r\nc', { offset: 2, limit: 1 })).toBe('b\r\n\n[Lines 2-2 of 3. Next: ctk_retrieve({id: "r1", offset: 3, limit: 1})]')
    expect(page('a\r\nb\r\nc', { offset: 3 })).toBe('c\n[Lines 3-3 of 3. End.]')
    expect(page('a\n', { offset: 2 })).toBe('[Nothing there: the original has 1 line.]')
  })

  it('ask only for the rest of a range that did not fit', () => {
    const { next } = parsePage(page(log, { offset: 11, limit: 3000 }))
    expect(next.offset + next.limit).toBe(3011)
  })

  it('give only a glance for a bare id', () => {
    expect(parsePage(page(log)).content.length).toBeLessThanOrEqual(8000)
    expect(parsePage(page(log)).footer).toContain('query')
  })

  it('show half a surrogate pair as U+FFFD, and say so', () => {
    expect(page('a\ud83e')).toBe('a\uFFFD\n[Half a surrogate pair is shown as U+FFFD. Lines 1-1 of 1. End.]')
  })

  it('start on a whole character when a column falls inside one', () => {
    expect(parsePage(page('a🧪b', { column: 3 })).content).toBe('🧪b')
  })

  it('read only the pieces that they show', () => {
    const loaded = new Set()
    renderPage(open(log.repeat(50), index => loaded.add(index)), { id: 'r1', offset: 150_000 })
    expect(loaded.size).toBeLessThanOrEqual(2)
  })
})

describe('pages by query', () => {
  it('number the matching lines and their context', () => {
    expect(page('a\nb\nc\nBoom\nboom\nd\ne\nf\ng\nh\nboom', { query: 'boom' }))
      .toBe('2-b\n3-c\n4:Boom\n5:boom\n6-d\n7-e\n--\n9-g\n10-h\n11:boom\n[3 of 3 matches in 11 lines. End.]')
  })

  it('show a field of indented JSON with its whole record', () => {
    const orders = ['sent', 'late', 'sent'].map((status, n) => ({ id: `K-${n}`, buyer: { name: 'Li', tier: 'pro' }, status, total: n }))
    const { content } = parsePage(page(JSON.stringify(orders, null, 2), { query: 'late' }))
    expect(JSON.parse(content.replace(/^\d+[-:]/gm, '').replace(/,$/, ''))).toEqual(orders[1])
  })

  it('reach every match once', () => {
    const found = follow(log, { query: 'in 3 ms' }).join('\n').match(/^\d+(?=:)/gm).map(Number)
    expect(found).toEqual(log.split('\n').flatMap((line, index) => (line.includes('in 3 ms') ? index + 1 : [])))
  })

  it('take limit as a number of matches, and offset as the first line', () => {
    const { content, next } = parsePage(page(log, { query: 'in 3 ms', offset: 100, limit: 2 }))
    expect(content.match(/^\d+:/gm)).toEqual(['102:', '109:'])
    expect(next).toEqual({ id: 'r1', query: 'in 3 ms', offset: 116, limit: 2 })
  })

  it('show each match in one very long line', () => {
    const text = ['first', 'second'].map(name => `${'🧪'.repeat(40_000)}"needle":"${name}"`).join('')
    const [content] = follow(text, { query: 'needle' })
    expect(content).toMatch(/^1:\(column \d+\)….*"first".*…\n1:\(column \d+\)….*"second"$/)
  })

  it('find text that lies across two pieces', () => {
    expect(page(`${'x\n'.repeat(PIECE / 2 - 1)}needle\n`, { query: 'needle' })).toContain(`${PIECE / 2}:needle`)
  })

  it('fall back on words, in English and Chinese', () => {
    const text = `${log}will retry the connection\n${log}客户申请退款之后三天内处理\n`
    expect(page(text, { query: 'connections retried' })).toMatch(/4001:will retry[^]*these hold its words/)
    expect(page(text, { query: '怎么申请退款' })).toContain('8002:客户申请退款')
  })

  it('fall back on the plain parts of a pattern', () => {
    const text = `ok 1\n${log}not ok 2\n${log}# fail 1\n`
    expect(page(text, { query: '^not ok \\d+|# fail' })).toMatch(/\d:not ok 2[^]*\d:# fail 1[^]*its plain parts. 2 of 2 matches/)
  })

  it('take any query as text', async () => {
    await fc.assert(fc.property(fc.string({ unit: fc.constantFrom(...'a.*(["\\$^|?-汉🧪'), minLength: 1 }), query => {
      expect(page(`one\n<${query}>\n`, { query })).toContain(`2:<${query}>`)
    }), { seed: 3 })
    expect(page(log, { query: '.*' })).toMatch(/^\[No match in 4000 lines/)
  })

  it('stay under the cut with the longest query', () => {
    const query = '\x01'.repeat(500)
    expect(follow(`${query}\n`.repeat(300), { query, limit: 1000 }).length).toBeGreaterThan(1)
  })
})
