import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { split } from '../../src/toolkit/kb/split.ts'

const chunks = (source, text) => [...split(source, text)]

describe('split', () => {
  it('covers the text with bounded, well-formed chunks that know their line', async () => {
    const unit = fc.constantFrom('# Title\n', '## Part\r\n', '```\n', '\n', '  indented\n', '}\n', 'word ', '句子。', '🧪', '\uFEFF')
    const runs = fc.array(fc.tuple(unit, fc.constantFrom(1, 1, 3, 200, 900)), { maxLength: 10 })
    await fc.assert(fc.property(fc.constantFrom('a.md', 'a.py'), runs, (source, parts) => {
      const text = parts.map(([part, count]) => part.repeat(count)).join('')
      let [joined, line] = ['', 1]
      for (const chunk of chunks(source, text)) {
        expect([chunk.line, chunk.text.isWellFormed(), chunk.text.length > 0 && chunk.text.length <= 800]).toEqual([line, true, true])
        joined += chunk.text
        line += chunk.text.split('\n').length - 1
      }
      expect(joined).toBe(text)
    }), { seed: 1, numRuns: 150 })
  })

  it.each([['LF', '', '\n'], ['CRLF and a BOM', '\uFEFF', '\r\n']])('cuts Markdown at headings outside fences, with %s', (_, bom, end) => {
    const lines = ['# Guide', 'Intro', '## Setup', '', '### Linux', '```sh', '# a comment', '```', '## Use', 'Run it']
    expect(chunks('README.MD', bom + lines.join(end)).map(({ line, heading }) => [line, heading]))
      .toEqual([[1, 'Guide'], [3, 'Guide > Setup > Linux'], [9, 'Guide > Use']])
  })

  it('cuts code between functions, and takes no comment for a heading', () => {
    const method = name => `    def ${name}(self):\n${'        value = compute(value)\n'.repeat(15)}\n`
    const parts = chunks('shop.py', `# A shop\nclass Shop:\n${['buy', 'sell', 'close'].map(method).join('')}`)
    expect(parts.slice(1).map(({ text, heading }) => [heading, text.split('\n')[0]]))
      .toEqual([['class Shop:', '    def sell(self):'], ['class Shop:', '    def close(self):']])
  })

  it('cuts JSON between records, indented or not', () => {
    const value = { users: Array.from({ length: 200 }, (_, id) => ({ id, name: `user ${id}` })) }
    for (const { text, heading } of chunks('a.json', JSON.stringify(value, null, 2)).slice(1)) {
      expect([heading, text.slice(0, 6)]).toEqual(['"users": [', '    {\n'])
    }
    for (const { text } of chunks('a.json', JSON.stringify(value)).slice(1)) expect(text).toMatch(/^\{"id"/)
  })

  it('keeps a stack trace with its log line', () => {
    const entry = `ERROR failed\n${'    at frame (file.js:1:1)\n'.repeat(9)}`
    for (const { text } of chunks('run.log', entry.repeat(40))) expect(text).toMatch(/^ERROR/)
  })
})
