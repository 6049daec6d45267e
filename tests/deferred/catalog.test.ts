import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { syntheticCatalogs } from '../../harness/index.ts'
import { Indexes, Toolset } from '../../src/core/toolset.ts'
import { catalogNote } from '../../src/deferred/catalog.ts'
import { estimateTokens } from '../../src/text/tokens.ts'

function hiding(names, description = 'Does a thing.') {
  const tools = new Toolset(names.map(name => ({ name, description, parameters: { type: 'object' } })), new Indexes())
  return { tools, hidden: new Set<string>(names), guidance: [] }
}

describe('the catalog', () => {
  it.each([20, 250, 2000, 10_000])('stays within its budget at %i tools', count => {
    const names = syntheticCatalogs(count).flatMap(({ server, tools }) => tools.map(tool => `mcp__${server}__${tool.name}`))
    const builtIn = names.slice(0, count / 10).map(name => name.replaceAll('__', '_'))
    expect(estimateTokens(catalogNote(hiding([...builtIn, ...names], '很长的说明'.repeat(9999)), new Map(), 750).text)).toBeLessThanOrEqual(750)
  })

  it('is brought up to date by one difference after any change', async () => {
    const names = fc.subarray(['alpha_one', 'beta_two', 'mcp__a__x', 'mcp__a__y', 'mcp__b__x'])
    await fc.assert(fc.property(fc.array(names, { minLength: 1 }), states => {
      const given = new Map()
      let before
      for (const state of states) {
        const note = catalogNote(hiding(state), given, 750)
        expect(note === undefined).toBe(before?.join() === state.join())
        if (before?.includes('beta_two') && !state.includes('beta_two')) expect(note.text).toMatch(/No longer available:.*beta_two/)
        if (!before?.includes('mcp__b__x') && state.includes('mcp__b__x')) expect(note.text).toContain('- b (1): x')
        for (const [key, value] of Object.entries(note?.marks ?? {})) given.set(key, value)
        expect(catalogNote(hiding(state), given, 750)).toBeUndefined()
        before = state
      }
    }), { seed: 7 })
  })
})
