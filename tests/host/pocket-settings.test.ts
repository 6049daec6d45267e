import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { call, hosts, prefixBreaks, startHost } from '../../harness/index.ts'
import { appended, browser, shop, signatures } from '../pocket/servers.ts'

const EXAMPLE = `pocket:
    prefixes: [ego_]          # which tool groups to hide
    metaTool: browser_tools    # the one small tool that opens the group
    hint: 浏览器:打开网页、点击、填表、截图、读页面、抓接口、登录后页面、下载。
    turnEnd: true              # relock when the turn ends
    hold: false                # default hold mode
    autoOpen: true             # keyword router
    openWords: [网页, 浏览器, 截图, 表单, 登录后, 抓接口, 抓包, 下载文件, 页面]
    closeWords: [收起工具, 收起来, 关掉工具, 锁上工具, 收起口袋, 关掉口袋]
`
const EGO = ['ego_click', 'ego_navigate', 'ego_screenshot']
const ego = {
  source: `export const inject = ['tools']
    export function apply(ctx) {
      for (const name of ${JSON.stringify(EGO)}) ctx.tools.register({
        name,
        description: 'Browser action ' + name,
        parameters: { type: 'object', properties: { target: { type: 'string' } } },
        output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
        execute: async () => 'ran ' + name,
      })
    }`,
}
/** `/probe lock ID` does what the panel's button does. `/probe break` makes the next opening throw. */
const probe = {
  source: `export const inject = ['commands']
    export function apply(ctx) {
      ctx.commands.register({ name: 'probe', description: 'For tests', input: { hint: 'ACTION ID' }, async handler({ agent, rawInput }) {
        const [frugal, [action, id]] = [ctx.get('frugal'), rawInput.trim().split(' ')]
        const session = await frugal.open(agent)
        if (action === 'break') session.deliver = () => { throw new Error('broken on purpose') }
        else await frugal.pockets.set(session, id, action)
        return { kind: 'success', text: 'done' }
      } })
    }`,
}
const egoIn = request => request.toolNames.filter(name => name.startsWith('ego_')).toSorted()

describe.each(hosts)('configured pockets on %s', name => {
  let host
  beforeAll(async () => {
    host = await startHost({ host: name, install: 'bundle', mcp: [browser, shop], plugins: [ego, probe], settings: EXAMPLE })
  })
  afterAll(() => host?.stop())

  async function restartWith(settings) {
    await host.writeSettings(settings)
    await host.restart()
    return host.session()
  }

  it("runs dsh-tool-pocket's example as written, without moving the prefix", async () => {
    const session = await host.session()
    const [quiet] = await session.turn('fix the typo')
    expect(quiet.tools.find(tool => tool.name === 'browser_tools').description).toContain('浏览器:打开网页')
    expect(signatures(quiet, 'ego_screenshot')).toBe(0)
    const [opened, ran] = await session.turn('截图这个网页', [call('ego_screenshot'), call('browser_tools', { hold: true })])
    expect(signatures(opened, 'ego_screenshot')).toBe(1)
    expect(opened.text).not.toContain('mcp__surf__take_screenshot(')
    expect(ran.resultText).toBe('ran ego_screenshot')
    expect(await session.command('/pocket')).toContain('ego held')
    await session.turn('网页看完了，收起来')
    expect(await session.command('/pocket')).toContain('all closed')
    expect(session.requests.flatMap(egoIn)).toEqual([])
    expect(prefixBreaks(session.requests)).toEqual([])
  })

  it('declares every tool after a fault', async () => {
    const session = await host.session()
    await session.turn('Hello')
    await session.command('/probe break')
    const [request] = await session.turn('截图这个网页')
    expect(egoIn(request)).toEqual(EGO)
    expect(await session.command('/pocket')).toContain('broken on purpose')
  })

  it("keeps the panel's lock over a restart", async () => {
    const session = await host.session()
    await session.turn('Hello')
    await session.command('/probe lock ego')
    await host.restart()
    const [request] = await session.turn('截图这个网页')
    expect(signatures(request, 'ego_screenshot')).toBe(0)
    expect(await session.command('/pocket')).toContain('ego locked')
  })

  it('declares a group while it is open under array delivery', async () => {
    const session = await restartWith(`${EXAMPLE}    delivery: array\n`)
    const turn = async (text, steps?) => (await session.turn(text, steps)).map(egoIn)
    expect(await turn('截图这个网页', [call('ego_screenshot')])).toEqual([EGO, EGO])
    expect(await turn('fix the typo')).toEqual([[]])
    expect(await turn('Hello', [call('browser_tools', { names: ['ego_click'], hold: true })])).toEqual([[], ['ego_click']])
    await host.restart()
    expect(await turn('Go on', [call('browser_tools', { lock: true })])).toEqual([['ego_click'], []])
    expect(await turn('再截图一次')).toEqual([[]])
    expect(session.requests.at(-1).text).not.toContain('Ready for tool_call')
  })

  it('names a server that left the array, which the catalog never listed', async () => {
    const session = await host.session()
    const [open] = await session.turn('Ask shop about K-2')
    const [closed] = await session.turn('fix the typo')
    expect(open.toolNames).toContain('mcp__shop__get_order')
    expect(closed.toolNames).not.toContain('mcp__shop__get_order')
    expect(appended(closed)).toContain('- shop (3)')
  })

  it('hides only the configured groups when deferred loading is off', async () => {
    const session = await restartWith({ deferred: { enabled: false }, pocket: { groups: [{ prefixes: ['ego_'], hint: 'Our browser', hold: true }] } })
    const [first] = await session.turn('Ask shop about K-2')
    expect(first.toolNames).toEqual(expect.arrayContaining(['mcp__shop__get_order', 'workflow', 'pocket', 'tool_call']))
    expect(egoIn(first)).toEqual([])
    expect(appended(first)).toContain('- ego (3): Our browser')
    const [, ran] = await session.turn('Take a screenshot', [call('tool_call', { name: 'ego_screenshot', arguments: {} })])
    expect(signatures(ran, 'ego_screenshot')).toBe(1)
    expect(ran.resultText).toBe('ran ego_screenshot')
    await host.restart()
    expect(await session.command('/pocket')).toMatch(/^Pockets \(1\): ego held/)
  })

  it('adds no tool of its own when nothing is hidden', async () => {
    const [request] = await (await restartWith({ deferred: { enabled: false } })).turn('Take a screenshot')
    expect(egoIn(request)).toEqual(EGO)
    expect(request.toolNames.filter(tool => ['pocket', 'tool_call'].includes(tool))).toEqual([])
    expect(appended(request)).toBe('')
  })
})
