import { readdirSync, readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { scratchDirectory } from '../../harness/index.ts'
import { capOutput } from '../../src/toolkit/run/cap.ts'
import { withStaged } from '../../src/toolkit/run/staging.ts'

const cap = (text, more = {}) => capOutput({ text, id: 'r1', maxChars: 4000, failed: false, tool: 'ctk_execute', ...more })

describe('capped output', () => {
  it('keeps both ends and states the gap', async () => {
    const view = await cap(Array.from({ length: 9000 }, (_, at) => `row ${at + 1}\n`).join(''))
    expect(view).toMatch(/^\[ctk_retrieve id=r1\].*\nrow 1\n[^]*\nrow 9000$/)
    const [, before, from, to, after] = /row (\d+)\n\[lines (\d+)-(\d+) omitted\]\nrow (\d+)/.exec(view).map(Number)
    expect([from, to]).toEqual([before + 1, after - 1])
  })

  it('keeps an error from the middle of a failed run', async () => {
    const lines = Array.from({ length: 2000 }, (_, at) => (at === 1000 ? 'Error: no such table' : `${at * 7919}`))
    expect(await cap(lines.join('\n'), { failed: true })).toContain('Error: no such table')
  })

  it('shows both ends of one long line', async () => {
    const view = await cap(`a${'🧪'.repeat(30_000)}z`)
    expect(view).toMatch(/\na(?:🧪){100,}\[\d+ characters omitted from line 1\](?:🧪){100,}z$/u)
  })

  it('fits any text, and shows some of it', async () => {
    const line = fc.tuple(fc.constantFrom('a', '中', '🧪', 'error: x ', ''), fc.constantFrom(1, 7, 90, 3000)).map(([unit, count]) => unit.repeat(count))
    await fc.assert(fc.asyncProperty(fc.array(line, { maxLength: 60, size: 'max' }), fc.constantFrom(600, 4000), fc.boolean(), async (lines, maxChars, failed) => {
      const text = ['FIRST', ...lines].join('\n')
      fc.pre(text.length > maxChars)
      const view = await cap(text, { maxChars, failed })
      expect(view.length).toBeLessThanOrEqual(maxChars)
      expect(view).toContain('[ctk_retrieve id=r1]')
      expect(view).toMatch(/\n(?!\[lines? \d)./)
      expect(view).not.toContain('\ufffd')
    }), { seed: 1, numRuns: 200 })
  })
})

it('stages a text exactly, and removes it also after a failure', async () => {
  const [folder, text] = [scratchDirectory(), `a${'🧪'.repeat(600_000)}`]
  expect(await withStaged(folder, text, async path => readFileSync(path, 'utf8') === text)).toBe(true)
  await expect(withStaged(folder, 'x', () => Promise.reject(new Error('no')))).rejects.toThrow('no')
  expect(readdirSync(folder)).toEqual([])
})
