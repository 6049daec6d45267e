import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { call, hosts } from '../../harness/index.ts'
import { bridged, plugin, run, sharedHost, shop } from './support.ts'

const ORDER = 'mcp__shop__get_order'
const noisy = run(`node -e "for (let n = 1; n <= 500; n++) console.log('fetched item ' + n)"`)
/** Reaches the tool in whichever way the request offers. */
const order = sku => request => (request.toolNames.includes(ORDER) ? call(ORDER, { sku }) : bridged(ORDER, { sku }))

describe.each(hosts)('a fault of ours on %s', name => {
  const shared = sharedHost({ host: name, install: 'bundle', mcp: [shop()], plugins: [{ id: 'saboteur', path: plugin('saboteur') }] })
  const sessions = []

  // The last column says whether hidden tools depend on that part.
  it.each([
    ['hook userText', false, true],
    ['hook place', false, true],
    ['hook decline', false, true],
    ['hook step', false, true],
    ['hook step', true, true],
    ['hook stepReady', true, undefined],
    ['hook beforeCall', true, undefined],
    ['hook afterCall', true, undefined],
    ['hook turnEnd', true, undefined],
    ['hook event', true, undefined],
    ['hook fact', true, false],
    ['session flush', true, true],
    ['session messages', true, true],
    ['session deliver', true, true],
    ['tools index', true, true],
    ['tools hasSameNames', true, true],
  ])('in %s (after a sound turn: %s) leaves the turn whole and every tool reachable', async (part, later, exposes) => {
    const session = await shared.host.session()
    sessions.push(session)
    if (later) await session.turn('first')
    const search = request => (request.toolNames.includes('tool_search') ? call('tool_search', { query: 'order' }) : run('echo none'))
    const requests = await session.turn(`[break ${part}]`, [search, noisy, order('one')])
    expect(requests[2].resultText).toContain('fetched item 500')
    expect(requests[3].resultText).toBe('{"sku":"one"}')
    if (exposes !== undefined) expect(requests[3].toolNames.includes(ORDER)).toBe(exposes)
    // A first request either has the catalog or has every tool.
    expect(requests[0].toolNames.includes(ORDER) || requests[0].text.includes('- shop (6)')).toBe(true)
    expect((await session.turn('mended', [order('two')]))[1].resultText).toBe('{"sku":"two"}')
  })

  it('is reported once, however often it happens', async () => {
    const report = await sessions[3].command('/savings')
    expect(report).toMatch(/degraded/i)
    expect(report.split('\n').filter(line => line.includes('sabotaged step (2×)'))).toHaveLength(1)
  })

  it('leaves sessions that reopen, also once Frugal is removed', async () => {
    await shared.host.restart()
    for (const session of sessions) expect((await session.turn('again', [order('three')]))[1].resultText).toBe('{"sku":"three"}')
    await shared.host.kill()
    const patch = join(shared.host.home, 'cordis.patch.yml')
    appendFileSync(patch, '- {id: saboteur, disabled: true}\n')
    expect((await shared.host.cli(['plugin', '--profile', 'web', 'remove', 'dsh-frugal'])).code).toBe(0)
    await shared.host.start()
    for (const session of sessions) {
      const [first, called] = await session.turn('without', [call(ORDER, { sku: 'four' })])
      expect(first.toolNames).not.toContain('tool_call')
      expect(called.resultText).toBe('{"sku":"four"}')
    }
  })
})
