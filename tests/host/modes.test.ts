// Which sessions Frugal serves, and how it steps aside for the others.
import { describe, expect, it } from 'vitest'
import { call, hosts, prefixBreaks } from '../../harness/index.ts'
import { bridged, deliveries, ownHost, plugin, sharedHost, shell, shop } from './support.ts'

const ORDER = 'mcp__shop__get_order'
const firstRequest = async (host, preset?) => (await (await host.session({ preset })).turn('go'))[0]
/** A request without the paths and ports that differ between two hosts. */
const portable = (host, { system, tools }) => ({ tools, system: system.replaceAll(host.workspace, '').replaceAll(host.url, '') })

describe.each(hosts)('the bundle on %s', name => {
  const frugal = sharedHost({ host: name, install: 'bundle' })
  const stock = sharedHost({ host: name, install: 'none' })

  it.each(['minimal', name === 'rc8' ? 'code' : 'ptc'])('leaves a %s session exactly as stock', async preset => {
    const [ours, theirs] = [await firstRequest(frugal.host, preset), await firstRequest(stock.host, preset)]
    expect(portable(frugal.host, ours)).toEqual(portable(stock.host, theirs))
    expect(ours.text).not.toContain('<tool-context>')
  })

  it('keeps the prompt of a resumed Code Mode session after a command has looked at it', async () => {
    const session = await frugal.host.session({ preset: name === 'rc8' ? 'code' : 'ptc' })
    await session.turn('one')
    await frugal.host.restart()
    expect(await session.command('/savings')).toContain('Code Mode')
    await session.turn('two')
    expect(prefixBreaks(session.requests)).toEqual([])
  })

  it('serves the standard preset', async () => {
    expect((await firstRequest(frugal.host, 'standard')).toolNames).toContain('tool_search')
  })

  it.runIf(name === 'next')("offers a Frugal preset made of the host's standard", async () => {
    const [ours, standard] = [await firstRequest(frugal.host, 'dsh-frugal'), await firstRequest(frugal.host, 'standard')]
    expect([ours.system, ours.tools]).toEqual([standard.system, standard.tools])
  })
})

describe.each(hosts)('settings on %s', name => {
  it('serves only the Frugal preset with applyTo: preset', async () => {
    const host = await ownHost({ host: name, install: 'both', settings: { applyTo: 'preset' }, mcp: [shop()] })
    const [ours, standard] = [await firstRequest(host, 'dsh-frugal'), await firstRequest(host, 'standard')]
    expect(ours.toolNames).not.toContain(ORDER)
    expect(standard.toolNames).toContain(ORDER)
    expect(standard.toolNames.filter(tool => /^(tool|ctk)_/.test(tool))).toEqual([])
  })

  it('keeps the prefix of a session that began as stock', async () => {
    const host = await ownHost({ host: name, install: 'bundle', settings: { applyTo: 'preset' } })
    const session = await host.session({ preset: 'standard' })
    await session.turn('one')
    host.writeSettings({})
    await host.restart()
    await session.turn('two')
    expect(prefixBreaks(session.requests)).toEqual([])
    expect((await firstRequest(host, 'standard')).toolNames).toContain('tool_search')
  })

  it('serves each session once when the clone and the bundle are both installed', async () => {
    const host = await ownHost({ host: name, install: 'both', mcp: [shop()] })
    for (const preset of ['dsh-frugal', 'standard']) {
      const requests = await (await host.session({ preset })).turn('go', [call('tool_load', { names: [ORDER] }), bridged(ORDER, { sku: preset })])
      expect(requests[2].text.split('- shop (6)')).toHaveLength(2)
      expect(deliveries(requests[2], ORDER)).toBe(1)
      expect(requests[2].resultText).toBe(`{"sku":"${preset}"}`)
    }
  })

  it.each(['clone', 'bundle'].slice(name === 'rc8' ? 0 : 1))('names a wrong key, and a %s session resumes with every tool', async install => {
    const host = await ownHost({ host: name, install, mcp: [shop()] })
    const resumed = await host.session()
    await resumed.turn('one')
    host.writeSettings({ deferred: { residant: [] } })
    await host.restart()
    const [[again], fresh] = [await resumed.turn('two'), await firstRequest(host)]
    expect([again.toolNames, fresh.toolNames]).toEqual([expect.arrayContaining([ORDER]), expect.arrayContaining([ORDER])])
    expect(fresh.toolNames).not.toContain('tool_call')
    const message = 'unknown key "deferred.residant". Did you mean "resident"?'
    expect((await resumed.command('/savings')).split('\n')[0]).toContain(`degraded: ${message}`)
    expect(host.stderr.split(message)).toHaveLength(2)
  })

  it('offers and runs no tool that wrong settings may have switched off', async () => {
    const host = await ownHost({ host: name, mcp: [shop()] })
    const session = await host.session()
    await session.turn('one')
    host.writeSettings({ toolkit: { tools: { execute: false, purge: 'no' } } })
    await host.restart()
    const [request, after] = await session.turn('two', [bridged('ctk_execute', { language: 'shell', code: 'echo ran' })])
    expect(request.toolNames.filter(tool => tool.startsWith('ctk_'))).toEqual(['ctk_retrieve'])
    expect(after.resultText).toContain('ctk_execute is off')
  })

  it('moves tools by glob', async () => {
    const deferred = { resident: ['$defaults', 'mcp__shop__*'], defer: ['todo_*', '*wipe*'] }
    const { toolNames } = await firstRequest(await ownHost({ host: name, settings: { deferred }, mcp: [shop()] }))
    expect([ORDER, 'read', 'todo_write', 'mcp__shop__wipe_table'].map(tool => toolNames.includes(tool))).toEqual([true, true, false, false])
  })

  it('works with no resident tools', async () => {
    const host = await ownHost({ host: name, settings: { deferred: { resident: [] } }, files: { 'a.txt': 'alpha' } })
    const [first, read] = await (await host.session()).turn('go', [bridged('read', { file_path: 'a.txt' })])
    expect(first.toolNames).toEqual(['ctk_retrieve', 'tool_call', 'tool_load', 'tool_search'])
    expect(first.text).toContain(`${shell}(`)
    expect(read.resultText).toContain('alpha')
  })

  it('declares everything when deferral is switched off', async () => {
    const { toolNames, text } = await firstRequest(await ownHost({ host: name, settings: { deferred: { enabled: false } }, mcp: [shop()] }))
    expect(toolNames).toEqual(expect.arrayContaining([ORDER, 'ctk_retrieve']))
    expect(toolNames).not.toContain('tool_search')
    expect(text).not.toContain('<tool-context>')
  })
})

describe.each(hosts)('changed seams on %s', name => {
  it('hides and calls tools when the waterfall has none and execute takes a batch', async () => {
    const patch = [{ id: 'frugal-core', inject: ['executors'] }]
    const host = await ownHost({ host: name, install: 'bundle', mcp: [shop()], plugins: [plugin('executors'), plugin('probe')], patch })
    const steps = [call('tool_search', { query: 'order' }), bridged(ORDER, { sku: 'B' }), bridged('add_context'), bridged('end_turn')]
    const requests = await (await host.session()).turn('go', steps)
    expect(requests[0].toolNames).not.toContain(ORDER)
    expect(requests[2].resultText).toBe('{"sku":"B"}')
    expect(requests[3].text.split('Extra context.')).toHaveLength(2)
    expect(requests).toHaveLength(4)
    expect(prefixBreaks(requests)).toEqual([])
  })

  it('stays stock and says why when hiding has no effect', async () => {
    const source = `export const inject = ['systemPrompt', 'tools']
      export function apply(ctx) {
        const prompt = ctx.systemPrompt[Symbol.for('cordis.original')], assemble = prompt.assemble
        prompt.assemble = async function (context) { return { ...await assemble.call(this, context), tools: ctx.tools.schemas(context.scope) } }
      }`
    const host = await ownHost({ host: name, mcp: [shop()], plugins: [{ source }] })
    const session = await host.session()
    const [first, called] = await session.turn('go', [call(ORDER, { sku: 'S' })])
    expect(first.toolNames).toContain(ORDER)
    expect(first.toolNames.filter(tool => /^(tool|ctk)_/.test(tool))).toEqual([])
    expect(first.system).toContain('Use the workflow tool ONLY')
    expect(first.text).not.toContain('<tool-context>')
    expect(called.resultText).toBe('{"sku":"S"}')
    expect(await session.command('/savings')).toMatch(/degraded[^]*the host ignores changes to the tools array/i)
  })
})
