import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { resolveConfig } from '../../src/core/settings.ts'
import { Indexes, Toolset } from '../../src/core/toolset.ts'
import { Config } from '../../src/pocket/config.ts'
import { groupTools } from '../../src/pocket/groups.ts'
import { recognise } from '../../src/pocket/kinds.ts'
import { planDelivery, routeMessage } from '../../src/pocket/opening.ts'
import { matchSkills } from '../../src/pocket/skills.ts'
import { replay } from '../../src/pocket/state.ts'
import { ownWords } from '../../src/pocket/words.ts'
import { shortForm, signature } from '../../src/search/signature.ts'
import { estimateTokens } from '../../src/text/tokens.ts'

const tool = (name, description = name.replace(/^.*__/, '').replaceAll('_', ' ')) => ({ name, description, parameters: { type: 'object' } })
const server = (name, names) => names.split(' ').map(short => tool(`mcp__${name}__${short}`))
const ALL = [
  ...server('alpha', 'navigate click take_screenshot'),
  ...server('beta', 'navigate_page click take_screenshot lighthouse_audit hover'),
  ...server('memory', 'create_entities add_observations search_nodes'),
  ...server('my_shop', 'get_order'),
  tool('mcp__warehouse__query', 'Run a read-only SQL query'),
  ...['subagent', 'send_message', 'read_image'].map(name => tool(name)),
]

async function routed(text, { settings = {}, all = ALL, given = [] } = {}) {
  const shown = { hidden: new Set(all.map(each => each.name)), guidance: [], form: name => (given.includes(name) ? 'short' : undefined) }
  const result = await routeMessage(text, groupTools(all, Config.parse(settings)), new Toolset(all, new Indexes()), shown)
  return { ...result, ids: result.open.map(match => match.group.id), ...planDelivery([...result.named, ...result.offers], shown, 1500) }
}

describe('kinds', () => {
  it.each([
    ['browser', 'puppeteer_navigate puppeteer_screenshot puppeteer_fill'],
    ['code hosting', 'create_merge_request create_issue push_files'],
    ['web search', 'brave_web_search brave_local_search'],
    ['database', 'read_query write_query list_tables describe_table'],
    ['database', 'find aggregate list-collections insert-many'],
    ['containers', 'list_containers fetch_container_logs pull_image'],
    ['chat', 'list_channels sendMessage'],
    ['documents', 'confluence_search confluence_get_page confluence_create_page'],
    ['maps', 'maps_geocode maps_directions maps_search_places'],
    ['charts', 'generate_chart download_chart'],
    ['memory', 'add_memories search_memory'],
  ])('recognises %s from %s', (kind, names) => {
    expect(recognise(server('x', names)).map(each => each.name)).toEqual([kind])
  })

  it("goes by the tools, and not by the server's name", () => {
    expect(recognise(server('browser', 'read_file write_file search_files'))).toEqual([])
  })
})

describe('the router', () => {
  it.each([
    ['Take a screenshot', ['alpha']],
    ['ＴＡＫＥ Ａ ＳＣＲＥＥＮＳＨＯＴ', ['alpha']],
    ['幫我打開這個網頁', ['alpha']],
    ['check http://localhost:3000/a_b?x=1.', ['alpha']],
    ['Fix the header, then take a screenshot', ['alpha']],
    ['```\r\nboom\r\n```\r\nTake a screenshot', ['alpha']],
    ['the dropdown on the settings page looks cut off, hover over it and see', ['alpha']],
    ['Ask my_shop about localhost:3000', ['my_shop']],
    ['Take a screenshot with beta', ['beta']],
    ['Run a Lighthouse audit', ['beta']],
    ['你能查数据库吗？', ['warehouse']],
    ['Use the memory server', ['memory']],
    ['Ask my_shop about K-2', ['my_shop']],
    ['Hand this to a subagent', ['subagents']],
    ['What is in shots/a.png?', ['images']],
  ])('opens for %j', async (text, ids) => {
    expect((await routed(text)).ids).toEqual(ids)
  })

  it('answers a bare address with one tool and no pocket', async () => {
    const { open, named } = await routed('localhost:3000')
    expect(open).toEqual([])
    expect(named.flatMap(offer => offer.wanted)).toMatchObject([{ name: expect.stringMatching(/^mcp__alpha__.*navigate/) }])
  })

  it.each([
    'Find the memory leak',
    'Sort the alphabet, and the alpha-blend modes',
    'See src/alpha/index.ts and alpha_value',
    'Change the label to "Take a screenshot"',
    "Don't take a screenshot",
  '不用打开浏览器',
  'Write a function to take a screenshot',
    'Why?\n```\ntake a screenshot\n```',
    'Why?\n~~~\ntake a screenshot',
    'Why?\n12:00:01 could not take a screenshot\n> open the browser',
    'Set the base to https://example.com',
    '',
  ])('opens nothing for %j', async text => {
    expect(await routed(text)).toMatchObject({ ids: [], full: [], short: [] })
  })

  it('finds the request at either end of a huge paste', async () => {
    const paste = 'some words of a report\n'.repeat(50_000)
    for (const text of [`Take a screenshot\n${paste}`, `${paste}Take a screenshot`]) expect((await routed(text)).ids).toEqual(['alpha'])
  })

  it('stays with the browser that is in use', async () => {
    expect((await routed('Take a screenshot', { given: ['mcp__beta__hover'] })).ids).toEqual(['beta'])
  })

  it('gives the best match first and the whole group in some form', async () => {
    const { full, short } = await routed('Take a screenshot with beta')
    expect(full[0]).toBe('mcp__beta__take_screenshot')
    expect([...full, ...short]).toHaveLength(5)
  })

  it('takes configured words literally, in place of those of the kind', async () => {
    const settings = { prefixes: ['MCP__alpha__*'], openWords: ['c++ (live)', 'Page', 'app.local'], closeWords: ['enough'] }
    const ids = async text => (await routed(text, { settings })).ids
    for (const text of ['the C++ (live) view', '这个page', 'see app.local']) expect(await ids(text)).toEqual(['alpha'])
    for (const text of ['pages', 'enough of that page']) expect(await ids(text)).toEqual([])
    expect(await ids('Take a screenshot')).toEqual(['beta'])
  })

  it('opens nothing with autoOpen off', async () => {
    expect((await routed('Take a screenshot with beta', { settings: { autoOpen: false } })).ids).toEqual([])
  })

  it('takes any text as a message, a word or a name', async () => {
    const pieces = fc.array(fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('```', '\n', '§url§0§', '"', '`', '\ud83e', ' ~ ', '…', '(')))
    const text = pieces.map(list => list.join(''))
    await fc.assert(fc.asyncProperty(text, text, async (message, word) => {
      const all = [...ALL, ...server(`x${word}`, 'run')]
      const { full, short } = await routed(message + word, { all, settings: { prefixes: ['subagent'], openWords: [`x${word}`] } })
      expect(new Set([...full, ...short]).size).toBe(full.length + short.length)
    }), { seed: 4, numRuns: 200 })
  })

  it('never plans past its budget, guidance included', async () => {
    await fc.assert(fc.property(fc.array(fc.nat(900), { minLength: 1, maxLength: 200 }), fc.nat(2000), (sizes, guideWords) => {
      const tools = sizes.map((size, at) => tool(`mcp__big__tool_${at}`, 'word '.repeat(size)))
      const guide = { section: 'mcp:big', text: 'word '.repeat(guideWords), tools: tools.map(each => each.name) }
      const shown = { hidden: new Set(guide.tools), guidance: [guide], form: () => undefined }
      const { full, short } = planDelivery([{ tools, wanted: tools.slice(0, 5) }], shown, 1500)
      const texts = tools.flatMap(each => (full.includes(each.name) ? signature(each) : short.includes(each.name) ? shortForm(each) : []))
      expect(texts.length).toBeGreaterThan(0)
      expect(estimateTokens([...texts, full.length > 0 ? guide.text : ''].join('\n'))).toBeLessThanOrEqual(1500)
    }), { seed: 4, numRuns: 60 })
  })
})

describe('skills', () => {
  const skills = [
    { name: 'pdf', description: 'Read, merge and split PDF files.' },
    { name: 'minutes', description: '把会议录音整理成会议纪要。' },
  ]
  it.each([['Summarise docs/a.pdf', ['pdf']], ['整理会议纪要', ['minutes']], ['Merge the two files', []], ['thanks', []]])('matches %j', async (text, names) => {
    expect((await matchSkills(skills, ownWords(text))).map(skill => skill.name)).toEqual(names)
  })
})

describe('the log', () => {
  const said = text => ({ kind: 'message', message: { source: { kind: 'user' }, content: [{ type: 'text', text }] } })
  const called = (args, isError = false) => [
    { kind: 'call', id: 'c', name: 'pocket', arguments: JSON.stringify(args) },
    { kind: 'result', id: 'c', message: { isError, content: [] } },
  ]
  const stateAfter = (past, settings = {}) =>
    replay(past, groupTools(ALL, Config.parse(settings)), new Toolset(ALL, new Indexes()), group => group.id === 'alpha').get('alpha')?.state

  it('ends an opening with its turn, unless turnEnd is off', () => {
    expect(stateAfter(called({ group: 'alpha' }))).toBe('closed')
    expect(stateAfter([said('Take a screenshot')], { turnEnd: false })).toBe('open')
  })

  it('ends a hold at a close word or at hold: false', () => {
    const hold = called({ group: 'alpha', hold: true })
    expect(stateAfter([...hold, ...called({ group: 'alpha' })])).toBe('held')
    expect(stateAfter([...hold, said('收起工具')])).toBe('closed')
    expect(stateAfter([...hold, ...called({ group: 'alpha', hold: false })])).toBe('closed')
  })

  it('ignores a denied call and a mistyped command', () => {
    expect(stateAfter([...called({ group: 'alpha', lock: true }, true), { kind: 'command', name: 'pocket', input: ' lock alhpa' }])).toBeUndefined()
  })
})

describe('settings', () => {
  const read = (row, file?) => resolveConfig(Config, row, file, ['pocket'])

  it("takes flat keys as the row's config, beside listed groups that inherit its switches", () => {
    const { groups } = read({ prefixes: ['ego_'], metaTool: 'browser_tools', hold: true }, { groups: [{ prefixes: 'mcp__db__', turnEnd: false }] })
    expect(groups).toMatchObject([
      { id: 'ego', metaTool: 'browser_tools', behaviour: { hold: true, turnEnd: true } },
      { id: 'db', behaviour: { hold: true, turnEnd: false } },
    ])
  })

  it.each([
    [{ groups: [{ prefixes: ['a_'], openWord: ['x'] }] }, 'Did you mean "openWords"?'],
    [{ delivery: 'tial' }, 'Did you mean "tail"?'],
    [{ groups: [{ hint: 'x' }] }, 'pocket.groups.0.prefixes'],
    [{ groups: [{ prefixes: ['a_'] }, { prefixes: ['a-'] }] }, 'its own id'],
    [{ metaTool: 'bash' }, 'its own metaTool'],
  ])('names the mistake in %j', (row, message) => {
    expect(() => read(row)).toThrow(message)
  })
})

describe('the grammar of a request', () => {
  it.each([
    'Fix the header component and take a screenshot of the page', '修复登录按钮并截图确认', '要不要截图看一下？', "Why don't we take a screenshot of the page",
    'Take a screenshot of the ERROR page\nThanks', 'use `alpha` to check it', 'Use the alpha MCP to implement the design', '用alpha mcp实现这个设计',
  ])('opens for %j', async text => {
    expect((await routed(text)).ids).toEqual(['alpha'])
  })

  it.each([
    'Write a script to open the page and take a screenshot', '写一个脚本打开网页并截图', 'Implement an alpha mcp server', '不要截图',
    "I don't need a screenshot", 'Run it with `memory` set to 512', 'Add a button and take a screenshot when it is clicked',
  ])('opens nothing for %j', async text => {
    expect((await routed(text)).ids).toEqual([])
  })

  it('closes nothing for a close word that is negated', async () => {
    expect((await routed('不要收起工具，继续截图')).close).toEqual([])
    const settings = { closeWords: ['不用了', '好了，收起来'] }
    const closed = await Promise.all(['不用了', '好了，收起来', '好了，点登录'].map(text => routed(text, { settings })))
    expect(closed.map(({ close }) => close.length > 0)).toEqual([true, true, false])
  })
})
