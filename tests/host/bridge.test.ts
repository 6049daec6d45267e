import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { call, hosts, mcpTool, pixel, prefixBreaks } from '../../harness/index.ts'
import { bridged, plugin, sharedHost, shell, shop } from './support.ts'

const extra = {
  server: 'extra',
  tools: [mcpTool('add', 'Adds.', { a: 'number' }), ...['photo', 'broken', 'slow', 'huge', 'refund'].map(name => mcpTool(name, name))],
  replies: {
    photo: { text: 'A photo. '.repeat(500), image: pixel },
    broken: { error: 'Out of stock.' },
    slow: { delayMs: 100_000 },
    huge: 'x'.repeat(210_000),
  },
}

describe.each(hosts)('tool_call on %s', name => {
  const shared = sharedHost({
    host: name,
    images: true,
    mcp: [shop(), extra],
    plugins: [plugin('probe')],
    settings: { deferred: { defer: [shell] }, toolkit: { slim: false } },
  })
  const play = async (steps, options?) => (await shared.host.session(options)).turn('go', steps)

  /** Plays one call directly and through the bridge, and returns the request after each. */
  async function bothWays(tool, args = {}, options?) {
    const [direct, nested] = [await play([call(tool, args)], options), await play([bridged(tool, args)], options)]
    return [direct.at(-1), nested.at(-1)]
  }

  it.each([
    ['a result', 'mcp__shop__get_order', { sku: 'K-2' }, '{"sku":"K-2"}'],
    ['a rejected approval', 'mcp__shop__refund', {}, 'rejected'],
    ['a denial', 'mcp__shop__forbidden', {}, 'policy says no'],
    ['a guard', 'guarded_tool', {}, 'the guard says no'],
    ['a timeout', 'time_out', {}, 'timed out'],
    ["a server's error", 'mcp__extra__broken', {}, 'Out of stock.'],
    ['a blocked result', 'print_secret', {}, 'withheld'],
  ])('gives %s as a direct call does', async (_, tool, args, expected) => {
    const [direct, nested] = await bothWays(tool, args)
    expect(nested.resultText).toContain(expected)
    expect(nested.resultText).toBe(direct.resultText)
    expect(nested.results[0].isError).toBe(direct.results[0].isError)
  })

  it('asks once for approval, under the real name', async () => {
    const session = await shared.host.session({ approve: true })
    const [, after] = await session.turn('go', [bridged('mcp__shop__refund')])
    expect(session.approvals).toMatchObject([{ toolName: 'mcp__shop__refund', reason: 'It costs money.' }])
    expect(after.resultText).toBe('{}')
  })

  it('keeps a read-only session read-only until an escalation is approved', async () => {
    const session = await shared.host.session({ permission: 'read-only', approve: true })
    const write = { command: 'echo hi > made.txt', description: 'Write' }
    const [, denied] = await session.turn('go', [bridged(shell, write)])
    expect(denied.resultText).toContain('[sandbox:')
    expect(existsSync(join(shared.host.workspace, 'made.txt'))).toBe(false)
    await session.turn('go', [bridged(shell, { ...write, sandbox_permissions: 'workspace-write', justification: 'To write.' })])
    expect(session.approvals).toHaveLength(1)
    expect(existsSync(join(shared.host.workspace, 'made.txt'))).toBe(true)
  })

  it("logs the inner call's error code", async () => {
    const codes = []
    for (const step of [call('time_out'), bridged('time_out')]) {
      const session = await shared.host.session()
      await session.turn('go', [step])
      codes.push((await session.events('tool/result'))[0].data.error?.code)
    }
    expect(codes[0]).toBeDefined()
    expect(codes[1]).toBe(codes[0])
  })

  it('delivers images and additional context', async () => {
    expect((await bothWays('mcp__extra__photo')).map(request => request.images.length)).toEqual([1, 1])
    for (const request of await bothWays('add_context')) expect(request.text.split('Extra context.')).toHaveLength(2)
  })

  it('lets the host cut a huge result', async () => {
    const [direct, nested] = await bothWays('mcp__extra__huge')
    expect(nested.resultText.length).toBeLessThanOrEqual(50_000)
    expect(Math.abs(nested.resultText.length - direct.resultText.length)).toBeLessThan(100)
  })

  it('runs safe calls side by side and others one at a time', async () => {
    const [, safe, alone] = await play(['overlap_safely', 'run_alone'].map(tool => [1, 2, 3, 4].map(n => bridged(tool, { n }))))
    expect(safe.resultText).toContain('running: 4')
    expect(alone.results.map(result => result.text)).toEqual(Array(4).fill('running: 1'))
  })

  it('ends the turn when the tool does', async () => {
    expect(await play([bridged('end_turn')])).toHaveLength(1)
  })

  it('passes a cancel on to the server', async () => {
    const session = await shared.host.session()
    const turn = session.turn('go', [bridged('mcp__extra__slow')])
    await vi.waitUntil(() => shared.host.mcp.extra.calls.at(-1)?.name === 'slow', 60_000)
    await session.cancel()
    await turn
    await vi.waitUntil(() => shared.host.mcp.extra.calls.at(-1).cancelled, 10_000)
    await session.turn('and now?')
    expect(prefixBreaks(session.requests)).toEqual([])
  })

  it('reminds a model that repeats itself, as often as the host does', async () => {
    const last = (await play(Array(8).fill(bridged('mcp__shop__get_order', { sku: 'A' })))).at(-1)
    expect(last.text.match(/in a row of mcp__shop__get_order/g)).toHaveLength(3)
  })

  it('logs the real tool for the web UI', async () => {
    const session = await shared.host.session()
    await session.turn('go', [bridged('mcp__shop__get_order', { sku: 'UI' })])
    const rows = (await session.events()).filter(event => event.type.endsWith('-dispatch'))
    expect(rows).toMatchObject([{ data: { name: 'mcp__shop__get_order', arguments: { sku: 'UI' }, isError: false } }])
  })

  it('works on a provider that drops undeclared names and undeclared keys', async () => {
    const provider = { discardUndeclared: true, stripArguments: true }
    await play([call('tool_load', { names: ['mcp__shop__get_order'] }), bridged('mcp__shop__get_order', { sku: 'K-2', qty: 3 })], { provider })
    expect(shared.host.mcp.shop.calls.at(-1)).toEqual({ name: 'get_order', arguments: { sku: 'K-2', qty: 3 } })
  })

  it.each([
    ['arguments as JSON text', { name: 'mcp__extra__add', arguments: '{"a":1}' }],
    ['a call wrapped twice', { arguments: '{"name":"add","arguments":{"a":1}}' }],
    ['a name without its server', { name: 'add', arguments: { a: 1 } }],
    ['arguments beside the name', { name: 'extra.add', a: 1 }],
  ])('repairs %s', async (_, args) => {
    expect((await play([call('tool_call', args)]))[1].resultText).toBe('{"a":1}')
  })

  it.each([
    ['no name', {}, 'Name the tool to run'],
    ['itself', { name: 'tool_call', arguments: { name: 'tool_call' } }, 'Name the tool to run'],
    ['a misspelt name', { name: 'mcp__shop__get_ordr', arguments: {} }, 'Did you mean mcp__shop__get_order?'],
    ['a name that two servers share', { name: 'refund', arguments: {} }, 'mcp__extra__refund or mcp__shop__refund'],
    ['arguments that are no object', { name: 'mcp__extra__add', arguments: 'a=1' }, 'must be a JSON object'],
  ])('explains a call of %s', async (_, args, expected) => {
    const [, { results: [result] }] = await play([call('tool_call', args)])
    expect(result).toMatchObject({ isError: true, text: expect.stringContaining(expected) })
  })

  it('answers missing fields with the signature, and the server sees no call', async () => {
    const before = shared.host.mcp.shop.calls.length
    for (const request of await bothWays('mcp__shop__create_ticket')) {
      expect(request.results[0].isError).toBe(true)
      expect(request.resultText).toContain('"title" is required')
      expect(request.text.split('Opens a support ticket.')).toHaveLength(2)
    }
    expect(shared.host.mcp.shop.calls).toHaveLength(before)
  })

  it('resumes after a crash in the middle of a call', async () => {
    const { host } = shared
    const session = await host.session()
    const before = host.mcp.extra.calls.length
    const turn = session.turn('go', [bridged('mcp__extra__slow')]).catch(() => {})
    await vi.waitUntil(() => host.mcp.extra.calls.length > before, 60_000)
    await host.kill()
    await turn
    await host.start()
    const [resumed, called] = await session.turn('again', [bridged('mcp__extra__add', { a: 2 })])
    expect(resumed.text).toMatch(/unknown/i)
    expect(called.resultText).toBe('{"a":2}')
    expect(prefixBreaks(session.requests)).toEqual([])
  })
})
