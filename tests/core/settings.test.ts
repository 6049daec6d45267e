import { writeFileSync } from 'node:fs'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { scratchDirectory } from '../../harness/index.ts'
import { loadBase, loadSettings, resolveConfig, settingsPath } from '../../src/core/settings.ts'
import { Config as Deferred } from '../../src/deferred/config.ts'
import { Config as Pocket } from '../../src/pocket/config.ts'
import { Config as Toolkit } from '../../src/toolkit/config.ts'

function load(content, row?) {
  writeFileSync(settingsPath(), content)
  return loadSettings(row)
}

describe('the settings file', () => {
  beforeEach(() => void vi.stubEnv('DSH_HOME', scratchDirectory()))
  afterEach(() => void vi.unstubAllEnvs())
  const clean = 'from: mine\ndeferred:\n  defer: [网页_*]\n'

  it('has defaults when it is missing, empty or all comments', () => {
    const defaults = { from: 'standard', applyTo: 'all' }
    expect([loadSettings(), load(''), load('# nothing\ndeferred:\n#  resident: []\n')]).toEqual([defaults, defaults, defaults])
  })

  it.each([
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\uFEFF${clean}`],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['a document marker and empty lines', `---\n\n${clean}\n\n`],
    ['JSON', '{"from": "mine", "deferred": {"defer": ["网页_*"]}}'],
  ])('reads the same with %s', (_, content) => {
    expect(load(content)).toEqual(load(clean))
  })

  it('may end in .yaml', () => {
    writeFileSync(settingsPath().replace('.yml', '.yaml'), clean)
    expect(loadSettings().from).toBe('mine')
  })

  it('gives no base if its key is misspelt', () => {
    writeFileSync(settingsPath(), 'form: minimal')
    expect(() => loadBase()).toThrow('Did you mean "from"?')
  })

  it("wins over the row's config", () => {
    expect(load(clean, { from: 'standard', applyTo: 'preset' })).toMatchObject({ from: 'mine', applyTo: 'preset' })
  })

  it.each([
    ['UTF-16 without its mark', Buffer.from('from: mine', 'utf16le'), /not UTF-8/],
    ['GBK', Buffer.from([0x23, 0xcd, 0xcb, 0xbf, 0xee]), /not UTF-8/],
    ['tabs', 'deferred:\n\tresident: []\n', /Tabs are not allowed.*line 2/],
    ['a repeated key', 'from: a\nfrom: b\n', /unique.*line 2/],
    ['another letter case', 'ApplyTo: all', /unknown key "ApplyTo". Did you mean "applyTo"\?/],
    ['a misspelt value', 'applyTo: presets', /"applyTo" is "presets". Did you mean "preset"\?/],
    ['a full-width colon', 'from：mine', /the top level" is "from：mine"/],
    ['a key outside its section', 'resident: []', /unknown key "resident"/],
  ])('names the cause for %s', (_, content, message) => {
    expect(() => load(content)).toThrow(message)
  })
})

describe("a plugin's section", () => {
  it('names a nested key with the nearest right one', () => {
    expect(() => resolveConfig(Toolkit, {}, { tools: { exeucte: false } }, ['toolkit']))
      .toThrow('unknown key "toolkit.tools.exeucte". Did you mean "execute"?')
  })

  it('names a wrong value', () => {
    expect(() => resolveConfig(Deferred, {}, { maxLoaded: 'ten' }, ['deferred'])).toThrow(/"deferred.maxLoaded" is "ten".*number/)
  })

  it("parts a list's items at Chinese commas", () => {
    expect(resolveConfig(Deferred, undefined, { resident: ['$defaults，a、b'] }).resident).toEqual(['$defaults', 'a', 'b'])
  })

  it.each([
    [Deferred, { resident: ['$default'] }], [Deferred, { resident: 'bash read' }], [Deferred, { defer: ['“bash”'] }],
    [Pocket, { prefixes: ['mcp__*__browser_'] }], [Pocket, { metaTool: 'web_search' }], [Pocket, { metaTool: 'tool_search' }],
  ])('refuses a name that can never work: case %#', (schema, section) => {
    expect(() => resolveConfig(schema, undefined, section)).toThrow(`"${Object.keys(section)[0]}`)
  })

  it('takes a text with commas for a list, and tells an empty list from none', () => {
    expect(resolveConfig(Deferred, undefined, { defer: 'mcp__*, a，b', resident: [] })).toMatchObject({ defer: ['mcp__*', 'a', 'b'], resident: [] })
  })
})
