import * as fc from 'fast-check'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { dictionary } from '../../src/search/chinese.ts'
import { SearchIndex } from '../../src/search/index.ts'
import { splitName } from '../../src/search/tool.ts'
import { ToolSearch } from '../../src/search/tools.ts'

const tool = (name, description = '', parameters = {}) => ({ name, description, parameters })
const names = (tools, query, limit = 5, filter?) => new ToolSearch(tools).search(query, { limit, filter }).map(hit => hit.item.name)

const catalog = [
  tool('subagent', 'Delegate a task to a subagent.'),
  tool('send_message', 'Send a message to a running subagent.'),
  tool('create_goal', 'Set an objective.'),
  tool('mcp__chrome-devtools__take_screenshot', 'Capture the page as an image.'),
  tool('mcp__chrome-devtools__click', 'Click an element.'),
  tool('mcp__git__commit', 'Record changes in the repository.'),
  tool('mcp__github__create_issue', 'Open an issue in a repository.'),
  tool('mcp__web__fetch', 'Download a URL.'),
  tool('mcp__web__email', 'Open the inbox.'),
  tool('mcp__pg__runQuery', 'Run SQL on Postgres and return rows from the database.'),
  tool('mcp__shop__tuikuan', '为订单申请退款'),
  tool('mcp__shop__daochu', '导出报表'),
]

afterEach(() => vi.restoreAllMocks())

it.each([
  ['mcp__a__b__c', { server: 'a', short: 'b__c' }],
  ['mcp__a', { short: 'mcp__a' }],
  ['mcp__a__', { short: 'mcp__a__' }],
  ['read', { short: 'read' }],
])('splits %s', (name, parts) => expect(splitName(name)).toEqual(parts))

describe('names', () => {
  const rivals = Array.from({ length: 15 }, (_, at) => tool(`branch_list_${at}`, 'List branches. Branches list, list of branches.'))

  it.each(['list branches', 'List-Branches', 'list_branches', 'mcp__git__list_branches', 'git list branches', '用list_branches看看'])(
    'ranks a tool first by its own name: %s',
    query => {
      const [first] = new ToolSearch([...rivals, tool('mcp__git__list_branches', 'Shows refs.')]).search(query, { limit: 5 })
      expect(first).toMatchObject({ item: { name: 'mcp__git__list_branches' }, exact: true })
    },
  )

  it.each([' ', ', ', '、', ' and ', '\n'])('returns all eight names with a limit of five, separated by %j', separator => {
    const eight = catalog.slice(0, 8).map(one => one.name)
    expect(names(catalog, eight.map(name => splitName(name).short).join(separator))).toEqual(eight)
  })

  it('gives each name a place when several servers share one', () => {
    const shared = [...'abcdef'].map(server => tool(`mcp__${server}__open_file`))
    expect(names([...shared, tool('zip_file')], 'open_file zip_file', 2)).toEqual(['mcp__a__open_file', 'zip_file'])
  })

  it.each(['fetch rows from the database', 'fetch, with sql, database rows', 'database rows by e-mail'])(
    'does not take a common word for a name: %s',
    query => {
      const hits = new ToolSearch(catalog).search(query, { limit: 5 })
      expect(hits[0].item.name).toBe('mcp__pg__runQuery')
      expect(hits.filter(hit => hit.exact)).toEqual([])
    },
  )

  it('tells apart names that differ only in spelling', () => {
    expect(names([tool('getUser'), tool('get_user')], 'get_user')).toEqual(['get_user', 'getUser'])
  })

  it('hides a filtered tool even from its exact name', () => {
    expect(names(catalog, 'create_goal', 5, one => one.name !== 'create_goal')).not.toContain('create_goal')
  })
})

describe('ranking', () => {
  it.each([
    ['capturing pictures', 'take_screenshot'], ['screnshot', 'take_screenshot'], ['postgresql', 'runQuery'], ['截图', 'take_screenshot'],
    ['查詢資料庫', 'runQuery'], ['怎么申请退款', 'tuikuan'], ['訂單', 'tuikuan'], ['export a report', 'daochu'],
  ])('%s finds %s', (query, short) => expect(splitName(names(catalog, query)[0]).short).toBe(short))

  it.each(['', '   ', 'the of', '?!', 'zzzqqq', 'photographer'])('finds nothing for %j', query => expect(names(catalog, query)).toEqual([]))

  it('reads the request at the end of a long text', () => {
    expect(names(catalog, `${'lorem ipsum '.repeat(100_000)} capture the page`)[0]).toBe('mcp__chrome-devtools__take_screenshot')
  })

  it('keeps near-duplicates across servers from crowding out the rest', () => {
    const copies = [...'abcdefgh'].map(server => tool(`mcp__host${server}__create_issue`, `Create a bug report on host${server}.`))
    const tools = [...copies, tool('mcp__jira__new_ticket', 'File a bug with the team that owns it.')]
    expect(names(tools, 'create a bug report', 3)).toContain('mcp__jira__new_ticket')
    expect(names(tools, 'create a bug report on hostg')[0]).toBe('mcp__hostg__create_issue')
    expect(names(tools, 'create a bug report', 100)).toHaveLength(9)
  })

  it('gives the same hits and scores for any order of tools', async () => {
    const tools = [...catalog, tool('mcp__twin__click', 'Click an element.')]
    const query = fc.subarray(['click', 'repository', '提交', 'open', 'subagent', 'mcp:', 'page']).map(words => words.join(' '))
    await fc.assert(fc.property(fc.shuffledSubarray(tools, { minLength: tools.length }), query, (shuffled, text) => {
      expect(new ToolSearch(shuffled).search(text, { limit: 5 })).toEqual(new ToolSearch(tools).search(text, { limit: 5 }))
    }), { seed: 2, numRuns: 50 })
  })

  it('takes any text and any schema', async () => {
    const cyclic: any = { properties: {} }
    cyclic.properties.self = cyclic
    await fc.assert(fc.property(fc.string({ unit: 'binary' }), fc.jsonValue(), (text, schema) => {
      const search = new ToolSearch([tool('one_tool', text, schema), tool('loop', text, cyclic)])
      expect(search.search(`one_tool ${text}`, { limit: 1 })[0].item.name).toBe('one_tool')
    }), { seed: 3, numRuns: 100 })
  })
})

describe('building', () => {
  const many = Array.from({ length: 3000 }, (_, at) => tool(`tool_${at}`, `Handles record ${at} of the archive.`))

  it('does not read the items until first use', () => {
    const description = vi.fn(() => 'Archive.')
    const index = new SearchIndex([{ name: 'a', get description() { return description() } }])
    expect(description).not.toHaveBeenCalled()
    expect(index.search('archive', { limit: 1 })).toHaveLength(1)
  })

  it('yields to the event loop, and lets a search finish what it began', async () => {
    let clock = 0
    vi.spyOn(performance, 'now').mockImplementation(() => clock++)
    const index = new SearchIndex(many)
    const preparing = Promise.all([index.prepare(), index.prepare()])
    await vi.waitUntil(() => clock > 100, { interval: 1 })
    expect(clock).toBeLessThan(many.length)
    const early = index.search('record 2999', { limit: 3 })
    await preparing
    expect(early).toEqual(new SearchIndex(many).search('record 2999', { limit: 3 }))
  })

  it('leaves the dictionary alone until a query has Chinese', async () => {
    const [get, preload] = [vi.spyOn(dictionary, 'get'), vi.spyOn(dictionary, 'preload')]
    const search = new ToolSearch(catalog)
    await search.prepare('export')
    search.search('export', { limit: 5 })
    search.nearestGroups('export', 5)
    expect([get.mock.calls, preload.mock.calls]).toEqual([[], []])
    await search.prepare('导出')
    expect(preload).toHaveBeenCalledOnce()
  })
})

describe('scopes', () => {
  it.each([
    ['mcp:chrome', ['click', 'take_screenshot']],
    ['MCP：Chrome*', ['click', 'take_screenshot']],
    ['mcp:chrome screenshot', ['take_screenshot']],
    ['mcp:chrome截图', ['take_screenshot']],
    ['mcp:git', ['commit']],
    ['mcp:git mcp:pg', ['commit', 'runQuery']],
    ['mcp:database', ['runQuery']],
    ['mcp:chrome repository', []],
    ['dsh:', ['create_goal', 'send_message', 'subagent']],
    ['dsh:goal', ['create_goal']],
    ['subagent:', ['send_message', 'subagent']],
    ['subagent:delegate', ['subagent']],
  ])('%s', (query, shorts) => expect(names(catalog, query).map(name => splitName(name).short)).toEqual(shorts))

  it('applies the limit and the filter to a listing', () => {
    expect(names(catalog, 'dsh:', 1, one => one.name !== 'create_goal')).toEqual(['send_message'])
  })

  it.each([['mcp:crhome', 'chrome-devtools'], ['githbu', 'github'], ['comit', 'git']])('suggests a server for %s', (query, server) => {
    const groups = new ToolSearch(catalog).nearestGroups(query, 2)
    expect([groups[0], groups.length]).toEqual([server, 2])
  })
})
