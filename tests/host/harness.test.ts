import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import {
  call, hosts, mcpTool, pixel, prefixBreaks, scratchDirectory, skills, stagedProject, startHost, syntheticCatalogs,
} from '../../harness/index.ts'
import { protocols } from '../../harness/protocols.ts'
import { deliveredCalls, refusal } from '../../harness/provider.ts'

const shell = process.platform === 'win32' ? 'pwsh' : 'bash'
const order = mcpTool('get_order', 'Gets an order.', { 'sku': 'string', 'qty?': 'number' })
const refund = mcpTool('refund', 'Refunds an order.')
const getOrder = call('mcp__shop__get_order', { sku: 'K-2' })

const askFirst = `
export function apply(ctx, { tool }) {
  ctx.on('tools/pre-execute', (exec, next) => (exec.name === tool ? { kind: 'ask', reason: 'It costs money.' } : next()))
}`

const greeter = text => `
export const inject = ['systemPrompt']
export function apply(ctx) { ctx.systemPrompt.section({ name: 'greeter', order: 900, text: '${text}' }) }`

async function startOwn(options) {
  const host = await startHost({ install: 'none', ...options })
  onTestFinished(() => host.stop())
  return host
}

describe.each(hosts)('the harness on %s', name => {
  let host
  beforeAll(async () => {
    host = await startHost({
      host: name,
      install: 'none',
      images: true,
      files: { 'notes/a.txt': 'alpha 阿尔法\n' },
      skills: [{ name: 'tidy', description: 'Tidies a folder.' }],
      plugins: [{ source: askFirst, config: { tool: 'mcp__shop__refund' } }],
      mcp: [{
        server: 'shop',
        tools: [order, refund, ...['photo', 'broken', 'slow'].map(tool => mcpTool(tool, tool))],
        replies: { photo: { text: 'A photo.', image: pixel }, broken: { error: 'Out of stock.' }, slow: { delayMs: 100_000 } },
      }],
    })
  })
  afterAll(() => host?.stop())

  it('plays calls, parallel calls and functions, and records each request', async () => {
    const session = await host.session()
    const requests = await session.turn('hello', [
      call('read', { file_path: 'notes/a.txt' }),
      [getOrder, call('mcp__shop__broken')],
      request => `I saw ${request.results.length} results`,
    ])
    expect(requests).toHaveLength(3)
    expect(requests[0].system).toContain('coding agent')
    expect(requests[0].text).toContain('Tidies a folder.')
    expect(requests[0].tools.find(tool => tool.name === getOrder.name).parameters.required).toEqual(['sku'])
    expect(requests[1].resultText).toContain('alpha 阿尔法')
    expect(requests[2].results).toMatchObject([{ text: '{"sku":"K-2"}', isError: false }, { isError: true }])
    expect(host.mcp.shop.calls).toContainEqual({ name: 'get_order', arguments: { sku: 'K-2' } })
    const [last] = await session.turn('again')
    expect(last.messages).toContainEqual({ role: 'assistant', text: 'I saw 2 results' })
    expect(prefixBreaks(session.requests)).toEqual([])
    expect(last.usage.hit).toBe(requests[2].usage.hit + requests[2].usage.miss)
    expect(await session.events('tool/call')).toHaveLength(3)
    expect(host.model.titles.length).toBeGreaterThan(0)
    expect(Object.keys(last.raw).filter(key => key.startsWith('dsh'))).toEqual([])
  })

  it('keeps concurrent sessions apart', async () => {
    await Promise.all(['a', 'b', 'c'].map(async sku => {
      const session = await host.session()
      const requests = await session.turn(sku, () => (session.requests.length < 3 ? call(getOrder.name, { sku }) : undefined))
      expect(requests.map(request => request.resultText)).toEqual(['', `{"sku":"${sku}"}`, `{"sku":"${sku}"}`])
    }))
  })

  it('runs the shell under the chosen permission', async () => {
    const write = file => [call(shell, { command: `echo hi > ${file}`, description: 'Write a file' })]
    await (await host.session()).turn('write', write('allowed.txt'))
    await (await host.session({ permission: 'read-only' })).turn('write', write('denied.txt'))
    expect(['allowed.txt', 'denied.txt'].map(file => existsSync(join(host.workspace, file)))).toEqual([true, false])
  })

  it('answers approvals and questions', async () => {
    const session = await host.session({ answer: 'Blue' })
    const questions = [{ id: 'colour', question: 'Which colour?', options: [{ label: 'Red' }, { label: 'Blue' }] }]
    const [, rejected, answered] = await session.turn('go', [call('mcp__shop__refund'), call('ask_user_question', { questions })])
    session.options.approve = true
    const [, approved] = await session.turn('go on', [call('mcp__shop__refund')])
    expect([rejected, approved].map(request => request.results[0].isError)).toEqual([true, false])
    expect(session.approvals[0]).toMatchObject({ toolName: 'mcp__shop__refund', reason: 'It costs money.' })
    expect(answered.resultText).toContain('Blue')
  })

  it('carries images from the user and from tools', async () => {
    const requests = await (await host.session()).turn('look', [call('mcp__shop__photo')], { images: [pixel] })
    expect(requests.map(request => request.images.length)).toEqual([1, 2])
  })

  it('scripts a subagent by its prompt', async () => {
    const child = host.script('Find order K-2', [getOrder, 'It has shipped.'])
    await (await host.session()).turn('delegate', [call('subagent', { description: 'Find it', prompt: 'Find order K-2' })])
    expect((await child.answered())[1].resultText).toBe('{"sku":"K-2"}')
  })

  it('plays a turn that a command starts', async () => {
    const session = await host.session()
    const [, reviewed] = await session.play(() => session.command('/plan tidy up'), [call('exit_plan_mode', { plan: '# Tidy up' })])
    expect(session.questions).toHaveLength(1)
    expect(reviewed.resultText).toMatch(/approved/i)
  })

  it('cancels a running call', async () => {
    const session = await host.session()
    const turn = session.turn('wait', [call('mcp__shop__slow')])
    await vi.waitUntil(() => host.mcp.shop.calls.at(-1)?.name === 'slow', 60_000)
    await session.cancel()
    expect(await turn).toHaveLength(1)
    await session.turn('and now?')
    expect(prefixBreaks(session.requests)).toEqual([])
  })

  it('forks and compacts, and marks the break that compaction makes', async () => {
    const session = await host.session()
    await session.turn('long '.repeat(2000), [getOrder])
    const fork = await session.fork()
    expect(prefixBreaks([...session.requests, ...await fork.turn('in the fork')])).toEqual([])
    await session.compact()
    await session.turn('after')
    expect(prefixBreaks(session.requests)).toMatchObject([{ index: 2, part: 'messages', afterCompaction: true }])
  })

  it('acts as a provider that discards names or strips arguments', async () => {
    const session = await host.session({ provider: { discardUndeclared: true, stripArguments: true } })
    const requests = await session.turn('go', [[call('nowhere'), call(getOrder.name, { sku: 'K-2', extra: 1 })], call('nowhere')])
    expect(requests.map(request => request.resultText)).toEqual(['', '{"sku":"K-2"}'])
  })

  it('rejects a turn that the provider refuses or whose step throws, and an unknown command', async () => {
    await expect((await host.session()).turn('half \ud83d')).rejects.toThrow('lone surrogate')
    const session = await host.session()
    await expect(session.turn('go', [() => { throw new Error('from a step') }])).rejects.toThrow('from a step')
    await expect(session.command('/nothing')).rejects.toThrow('unknown command')
  })

  it('resumes after a restart and after a kill, with the same prefix', async () => {
    const session = await host.session()
    await session.turn('before', [getOrder])
    await host.restart()
    await expect(session.turn('during', [getOrder, () => host.kill()])).rejects.toThrow('SIGKILL')
    await host.restart()
    await session.turn('after')
    expect(prefixBreaks(session.requests)).toEqual([])
  })

  it('shows a skill that is added later', async () => {
    const session = await host.session()
    await session.turn('before')
    host.addSkill({ name: 'fresh', description: 'Added later.' })
    await vi.waitUntil(async () => (await session.turn('after'))[0].text.includes('Added later.'), { timeout: 30_000, interval: 250 })
    expect(prefixBreaks(session.requests)).toEqual([])
  })

  it('lets a server connect late, change its list over several pages, and die', async () => {
    const own = await startOwn({ host: name, mcp: [{ server: 'shop', tools: [order], offline: true }] })
    const session = await own.session()
    const served = async () => (await session.turn('list'))[0].toolNames.filter(tool => tool.startsWith('mcp__')).length
    expect(await served()).toBe(0)
    await own.mcp.shop.revive()
    expect(await served()).toBe(1)
    await own.mcp.shop.setTools([order, ...Array.from({ length: 600 }, (_, index) => mcpTool(`tool_${index}`, 'Filler.'))])
    expect(await served()).toBe(601)
    expect(prefixBreaks(session.requests).map(({ part }) => part)).toEqual(['tools', 'tools'])
    own.mcp.shop.die()
    expect((await session.turn('call', [getOrder]))[1].results[0].isError).toBe(true)
  })

  it('compacts by itself in a small window', async () => {
    const session = await (await startOwn({ host: name, contextWindow: 100_000 })).session()
    for (let turn = 0; turn < 5; turn++) await session.turn('long '.repeat(20_000))
    expect(session.compactions.length).toBeGreaterThan(0)
  })

  it('installs a bundle in the web and headless profiles, and removes its home at the end', async () => {
    const manifest = { name: 'tiny', version: '1.0.0', type: 'module', main: 'index.js', dsh: { bundle: { patch: './cordis.patch.yml' } } }
    const project = scratchDirectory({
      'package.json': JSON.stringify(manifest),
      'cordis.patch.yml': '- insert: [{id: tiny, name: tiny}]',
      'index.js': greeter('Hello from a bundle.'),
    })
    const own = await startOwn({ host: name, install: 'bundle', project, settings: { resident: [] } })
    expect((await (await own.session()).turn('hi'))[0].system).toContain('Hello from a bundle.')
    const { code, stdout, requests } = await own.headless('one job', ['The answer.'])
    expect([code, stdout.trim()]).toEqual([0, 'The answer.'])
    expect(requests[0].system).toContain('Hello from a bundle.')
    expect(readFileSync(join(own.home, 'dsh-frugal.yml'), 'utf8')).toBe('resident: []\n')
    await own.stop()
    expect(existsSync(own.userHome)).toBe(false)
  })

  it.runIf(name === 'rc8')('picks the cloned preset by default', async () => {
    const project = scratchDirectory({ 'agent.cordis.yml': '- {id: tiny, name: ./tiny.mjs}', 'tiny.mjs': greeter('Hello from a clone.') })
    const own = await startOwn({ host: name, install: 'clone', project })
    expect((await (await own.session()).turn('hi'))[0].system).toContain('Hello from a clone.')
    expect((await (await own.session({ preset: 'standard' })).turn('hi'))[0].system).not.toContain('Hello from a clone.')
  })
})

describe('the scripted provider', () => {
  const refusalOf = body => refusal(body, protocols['/v1/messages'].read(body))

  it('refuses an empty tools array and parameters that are not an object', () => {
    expect(refusalOf({ messages: [], tools: [] })).toContain('empty')
    expect(refusalOf({ messages: [], tools: [{ name: 'bare', input_schema: {} }] })).toContain('bare')
    expect(refusalOf({ messages: [{ role: 'user', content: '😀' }] })).toBeUndefined()
  })

  it('empties a nested object unless its schema allows more keys', () => {
    const delivered = inner => {
      const tools = [{ name: 'bridge', parameters: { type: 'object', properties: { inner } } }]
      return JSON.parse(deliveredCalls([call('bridge', { inner: { qty: 3 } })], tools, { stripArguments: true })[0].arguments).inner
    }
    expect(delivered({ type: 'object' })).toEqual({})
    expect(delivered({ type: 'object', additionalProperties: true })).toEqual({ qty: 3 })
  })

  it('reports a changed system prompt and a dropped message, but not a message that grew by a block', () => {
    const request = (system, ...texts) =>
      protocols['/v1/messages'].read({ system, messages: [{ role: 'user', content: texts.map(text => ({ type: 'text', text })) }] })
    expect(prefixBreaks([request('a', 'x'), request('a', 'x', 'y'), request('b', 'x', 'y'), request('b', 'x')]))
      .toMatchObject([{ index: 2, part: 'system' }, { index: 3, part: 'messages' }])
  })
})

describe('what the harness supplies', () => {
  it('stages the project with a build and without sources or dependencies', async () => {
    const entries = readdirSync(await stagedProject())
    expect(entries).toEqual(expect.arrayContaining(['package.json', 'dist']))
    expect(entries.filter(entry => ['src', 'node_modules'].includes(entry))).toEqual([])
  })

  it('makes as many distinct tools as asked for', () => {
    const names = syntheticCatalogs(2003).flatMap(({ server, tools }) => tools.map(tool => `${server}/${tool.name}`))
    expect([names.length, new Set(names).size]).toEqual([2003, 2003])
  })

  it('has 20 skills with descriptions of about 400 bytes', () => {
    expect(skills.map(skill => Math.round(Buffer.byteLength(skill.description) / 100))).toEqual(Array(20).fill(4))
  })
})
