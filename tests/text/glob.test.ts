import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { globMatcher } from '../../src/text/glob.ts'

it('matches as the regular expression of the glob does', async () => {
  const text = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 8 })
  await fc.assert(fc.property(text('a', 'B', '*', '?'), text('A', 'b', '_'), (glob, name) => {
    expect(globMatcher([glob])(name)).toBe(new RegExp(`^${glob.replaceAll('?', '.').replaceAll('*', '.*')}$`, 'i').test(name))
  }), { seed: 7, numRuns: 2000 })
})

it('finishes on a glob that would stall a backtracking matcher', () => {
  expect(globMatcher([`${'*?'.repeat(30)}#`])('a'.repeat(64))).toBe(false)
})
