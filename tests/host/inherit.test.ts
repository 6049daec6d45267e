import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { call, hosts } from '../../harness/index.ts'
import { bridged, sharedHost, shop } from './support.ts'

const greeter = `export const inject = ['systemPrompt']
export function apply(ctx, { text }) { ctx.systemPrompt.section({ name: 'greeter', order: 900, text }) }`

const presets = {
  // Its ids are those of our own rows, and its plugin is named relative to its folder.
  'mine': {
    'greeter.mjs': greeter,
    'agent.cordis.yml': [
      '- {id: frugal-core, name: ./greeter.mjs, config: {text: !!js "`Hello ${6 * 7}.`"}}',
      '- {id: frugal, name: "@deepseek-ai/dsh-tool-fs"}',
      '- {id: frugal-inherit, name: "@deepseek-ai/dsh-tool-goal"}',
      '- {id: jobs, name: "@deepseek-ai/dsh-tool-jobs"}',
      '- {id: ask, name: "@deepseek-ai/dsh-tool-ask-user"}',
    ].join('\r\n'),
  },
  'windows': {
    'agent.cordis.yml': ['pwsh', 'fs', 'goal', 'jobs'].map(tool => `- {name: "@deepseek-ai/dsh-tool-${tool}"}`).join('\n'),
  },
  'loop': { 'agent.cordis.yml': '- {id: frugal-inherit, name: ../dsh-frugal/dist/inherit.js}' },
}

describe.runIf(hosts.includes('rc8'))('the inherit row', () => {
  const shared = sharedHost({ host: 'rc8', presets, mcp: [shop()] })

  /** The host mounts a preset anew when its file changes. */
  function sessionWith(settings) {
    shared.host.writeSettings(settings)
    const file = join(shared.host.home, '.agent-presets/dsh-frugal/agent.cordis.yml')
    writeFileSync(file, `${readFileSync(file, 'utf8')}\n`)
    return shared.host.session()
  }

  it("gives the host's standard tools and prompt when every plugin is off", async () => {
    const off = { enabled: false }
    const [ours] = await (await sessionWith({ deferred: off, pocket: off, toolkit: off, ledger: off })).turn('go')
    const [standard] = await (await shared.host.session({ preset: 'standard' })).turn('go')
    expect([ours.system, ours.tools]).toEqual([standard.system, standard.tools])
  })

  it('mounts another preset whole, whatever its row ids', async () => {
    const [first, goal] = await (await sessionWith({ from: 'mine' })).turn('go', [bridged('get_goal')])
    expect(first.system).toContain('Hello 42.')
    expect(first.toolNames).toEqual(expect.arrayContaining(['read', 'tool_search']))
    expect(goal.results[0].isError).toBe(false)
  })

  it('keeps pwsh declared where it is the shell', async () => {
    const [first] = await (await sessionWith({ from: 'windows' })).turn('go')
    expect(first.toolNames).toEqual(expect.arrayContaining(['pwsh', 'tool_search']))
  })

  it('leaves Code Mode its one tool, and none of ours in its prompt', async () => {
    const code = 'return (await tools.mcp__shop__get_order({ sku: "P" })).content[0].text'
    const [first, ran] = await (await sessionWith({ from: 'code' })).turn('go', [call('run_code', { code, description: 'Get it' })])
    expect(first.toolNames).toEqual(['run_code'])
    expect(first.system).not.toContain('tool_search')
    expect(ran.resultText).toContain('"sku":"P"')
  })

  it.each([
    [{ from: 'dsh-frugal' }, /cycle/],
    [{ from: 'loop' }, /cycle/],
    [{ from: 'standrad' }, /standrad[^]*standard/],
    ['from: [mine', /dsh-frugal\.yml.*line 1/],
  ])('refuses %j with the cause, and the host goes on', async (settings, message) => {
    await expect(sessionWith(settings)).rejects.toThrow(message)
    expect(await (await shared.host.session({ preset: 'standard' })).turn('go')).toHaveLength(1)
  })
})
