import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { call, hosts, mcpTool, prefixBreaks, startHost } from '../../harness/index.ts'
import { countTokens } from '../../evals/lib/tokens.ts'
import { appended, browser, shop, signatures } from '../pocket/servers.ts'

const SCREENSHOT = 'mcp__surf__take_screenshot'
const skills = [
  { name: 'refunds', description: 'Handle a customer complaint about a damaged parcel and issue the refund.', body: 'First call mcp__shop__refund_order.' },
  { name: 'release-notes', description: 'Write release notes and changelog entries from merged commits.' },
]
const bridged = (name, args = {}) => call('tool_call', { name, arguments: args })
const padding = `Noted. ${'Some long answer that is worth summarising. '.repeat(300)}`

describe.each(hosts)('pockets on %s', name => {
  let host
  beforeAll(async () => {
    host = await startHost({ host: name, mcp: [browser, shop, { server: 'late', tools: [] }], skills })
  })
  afterAll(() => host?.stop())

  it('keeps the prefix and shows the schema once when a pocket opens, closes and opens again', async () => {
    const session = await host.session()
    const [first] = await session.turn('截图这个网页', [bridged(SCREENSHOT)])
    const [second] = await session.turn('fix the typo')
    const [third] = await session.turn('再截图一次', [bridged(SCREENSHOT)])
    expect(signatures(first, SCREENSHOT)).toBe(1)
    expect(first.text).toContain('mcp__surf__press_key(')
    expect([appended(second), appended(third)]).toEqual(['', ''])
    expect(signatures(session.requests.at(-1), SCREENSHOT)).toBe(1)
    expect(prefixBreaks(session.requests)).toEqual([])
    expect(host.mcp.surf.calls).toHaveLength(2)
  })

  it('adds nothing to an ordinary first message, whatever another session has opened', async () => {
    await (await host.session()).command('/pocket hold surf')
    const [request] = await (await host.session()).turn('Change the page size and find the memory leak')
    expect(request.text).not.toMatch(/Ready for tool_call|may fit|Tool groups/)
    expect(request.toolNames).not.toContain('pocket')
  })

  it('opens a server by its name, and says why', async () => {
    const session = await host.session()
    const [request] = await session.turn('Ask shop where order K-2 is')
    expect(signatures(request, 'mcp__shop__get_order')).toBe(1)
    expect(await session.command('/pocket')).toContain('shop (3): closed, last opened by "shop"')
    await expect(session.command('/pocket lock shpo')).rejects.toThrow('Did you mean shop?')
  })

  it('brings a tool that the user names, and the rest of a server at its first call', async () => {
    const session = await host.session()
    const [first, second, third] = await session.turn('Try refund_order on K-2', [bridged('mcp__shop__refund_order', { sku: 'K-2' }), call('mcp__shop__list_orders')])
    expect(signatures(first, 'mcp__shop__refund_order')).toBe(1)
    expect(appended(second)).toContain('mcp__shop__get_order(sku)')
    expect(appended(third)).toBe('')
  })

  it('brings the job tools with a background job', async () => {
    const session = await host.session()
    const [, next] = await session.turn('Wait a little', [call('bash', { command: 'sleep 0.2', description: 'Wait', run_in_background: true })])
    expect(signatures(next, 'job_output')).toBe(1)
    expect(signatures(next, 'job_kill')).toBe(1)
  })

  it.runIf(name === 'next')('brings the job tools when a slow command becomes a job', async () => {
    const session = await host.session()
    const [, next] = await session.turn('Wait a little', [call('bash', { command: 'sleep 2', description: 'Wait', timeoutMs: 200 })])
    expect(signatures(next, 'job_output')).toBe(1)
  })

  it('brings the control tools with a subagent', async () => {
    const session = await host.session()
    const child = host.script('count the sheep', ['Three.'])
    const [first, next] = await session.turn('Hello', [bridged('subagent', { description: 'Count', prompt: 'count the sheep' })])
    await child.answered()
    expect(signatures(first, 'send_message')).toBe(0)
    expect(signatures(next, 'send_message')).toBe(1)
  })

  it('brings the goal tools with a goal round', async () => {
    const session = await host.session()
    const [round] = await session.play(() => session.command('/goal tidy up'), [async () => void (await session.command('/goal clear'))])
    expect(round.text).toContain('<goal_round>')
    expect(signatures(round, 'update_goal')).toBe(1)
  })

  it.each([
    ['skill', 'Hello', [call('skill', { name: 'refunds' })]],
    ['skill_load', 'Hello', [bridged('skill_load', { name: 'refunds' })]],
    ['a slash', '/refunds', []],
  ])('brings the tools that a skill names when it is loaded by %s', async (_, text, steps) => {
    const requests = await (await host.session()).turn(text, steps)
    expect(signatures(requests.at(-1), 'mcp__shop__refund_order')).toBe(1)
  })

  it('describes a matching skill once', async () => {
    const session = await host.session()
    const [first] = await session.turn('Draft the release notes')
    const [second] = await session.turn('Shorten the release notes')
    expect(appended(first)).toContain(skills[1].description)
    expect(first.text).not.toContain(skills[0].description)
    expect(appended(second)).toBe('')
  })

  it('opens only the named tools', async () => {
    const [, next] = await (await host.session()).turn('Hello', [bridged('pocket', { group: 'surf', names: ['click'] })])
    expect(signatures(next, 'mcp__surf__click')).toBe(1)
    expect(next.text).not.toContain(`${SCREENSHOT}(`)
  })

  it('describes a held pocket again after compaction, and not a locked one that was in use', async () => {
    const session = await host.session()
    await session.turn('Take a screenshot', [bridged(SCREENSHOT), bridged('pocket', { group: 'shop', hold: true }), padding])
    await session.turn('Thanks', [padding])
    await session.command('/pocket lock surf')
    await session.compact()
    const [request] = await session.turn('Take a screenshot')
    expect(appended(request)).toContain('mcp__shop__get_order(')
    expect(request.text).not.toContain(`${SCREENSHOT}(`)
  })

  it('stays within the budget for a large server that connects late', async () => {
    const session = await host.session()
    await session.turn('Hello')
    await host.mcp.late.setTools(Array.from({ length: 300 }, (_, at) => mcpTool(`get_thing_${at}`, 'Gets a thing by its id.', { id: 'string' })))
    await expect.poll(async () => appended((await session.turn('Go on'))[0])).toContain('late (300)')
    const [request] = await session.turn('Use the late server to get a thing')
    expect(countTokens(appended(request))).toBeGreaterThan(1000)
    expect(countTokens(appended(request))).toBeLessThanOrEqual(1500)
    expect(prefixBreaks(session.requests)).toEqual([])
  })

  it('keeps holds and locks from the model and from commands over a fork and a restart', async () => {
    const session = await host.session()
    await session.turn('Hello', [bridged('pocket', { group: 'shop', hold: true })])
    await session.command('/pocket lock surf')
    await session.turn('Go on')
    const fork = await session.fork()
    expect(await fork.command('/pocket')).toMatch(/^Pockets \(\d+\): shop held, surf locked\n/)
    await session.command('/pocket lock jobs')
    await host.restart()
    expect(await session.command('/pocket')).toMatch(/^Pockets \(\d+\): shop held, surf locked, jobs locked\n/)
    const [request] = await session.turn('Take a screenshot')
    expect(request.text).not.toMatch(/Ready for tool_call[^]*take_screenshot\(/)
    expect(signatures(request, 'mcp__shop__get_order')).toBeLessThanOrEqual(1)
    expect(prefixBreaks(session.requests)).toEqual([])
  })
})
