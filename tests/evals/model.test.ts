import { describe, expect, it } from 'vitest'
import { recordRequest } from '../../harness/request.ts'
import { bill, sum } from '../../evals/lib/bill.ts'
import { breakdown, costOf } from '../../evals/lib/replay/breakdown.ts'
import { billChart } from '../../evals/lib/replay/chart.ts'
import { actionsOf, loadJobs, toJob } from '../../evals/lib/replay/job.ts'
import { ScriptedModel, strictRules, usualRules } from '../../evals/lib/replay/player.ts'
import { missingLines } from '../../evals/lib/replay/retrieval.ts'
import { showsSignature } from '../../evals/lib/replay/signatures.ts'
import { fromTrajectory } from '../../evals/lib/replay/trajectories.ts'
import { countTokens } from '../../evals/lib/tokens.ts'
import { replyParts } from '../../harness/script.ts'

const user = text => ({ role: 'user', text })
const result = text => ({ role: 'tool', text })
const said = (text = '') => ({ role: 'assistant', text })

function request(messages, names = [], system = 'You are an agent.') {
  const tools = names.map(name => ({ name, description: '', parameters: {} }))
  const wire = { system, tools: JSON.stringify(tools), messages: messages.map(message => JSON.stringify(message)) }
  return recordRequest({ system, tools, messages, wire }, { raw: {}, afterCompaction: false, usage: undefined })
}

describe('the bill', () => {
  const first = { ...request([user('Say hello')]), reply: said('Hello there') }
  const more = [user('Say hello'), said('Hello there'), user('Again, louder')]
  const opening = countTokens('You are an agent.') + countTokens('Say hello')
  const added = countTokens('Hello there') + countTokens('Again, louder')

  it('takes an earlier request from the cache, and charges reasoning for each step', () => {
    const output = 300 + countTokens('Hello there')
    expect(bill([first, request(more)])).toEqual({
      usd: expect.closeTo((opening * 0.006 + (opening + added) * 0.3 + output * 1.2) / 1e6, 12),
      sent: 2 * opening + added, hit: opening, miss: opening + added, output, peak: opening + added, steps: 2,
    })
  })

  it('has no hit once the tools or an earlier message change', () => {
    expect(bill([first, request(more, ['bash'])]).hit).toBe(0)
    expect(bill([first, request([user('A summary'), user('Go on')])]).hit).toBe(0)
  })

  it('is the sum of its breakdown', () => {
    const requests = [first, request(more)]
    expect(sum(breakdown(requests).map(costOf))).toBeCloseTo(bill(requests).usd, 12)
  })
})

describe('a signature', () => {
  const tool = 'mcp__shop__find'
  it.each([
    ['mcp__shop__find(sku, …)', { sku: 'a' }, true],
    ['other(a), mcp__shop__find(sku), last()', { sku: 'a' }, true],
    ['mcp__shop__find(sku, …)', { sku: 'a', limit: 2 }, false],
    ['mcp__shop__find(filter)', { filter: { sku: 'a' } }, false],
    ['mcp__shop__find({\n  sku: string\n  limit?: number\n})', { sku: 'a', limit: 2 }, true],
    ['mcp__shop__find({sku: string})\n\nother({limit: number})', { limit: 2 }, false],
    ['mcp__shop__find_all(sku)', { sku: 'a' }, false],
    ['Loaded: mcp__shop__find', {}, false],
  ])('%j for %j is enough: %s', (text, args, enough) => {
    expect(showsSignature(request([user(text)]), tool, args, true)).toBe(enough)
  })

  it('in short form is never enough under the stricter rules', () => {
    expect(showsSignature(request([user('mcp__shop__find(sku, …)')]), tool, { sku: 'a' }, false)).toBe(false)
  })
})

describe('a needed line', () => {
  const action = { text: '', tool: 'bash', args: {}, result: 'one\ntwo\nthree', needed: ['two'] }
  const after = (text, earlier) => request([result(earlier), said(), result(`[ctk_retrieve id=a1] Slimmed log.\none\n${text}`)])

  it('counts under "as before" only if an earlier result shows it', () => {
    expect(missingLines(action, after('[lines 2-3 as before]', 'two'), false)).toEqual([])
    expect(missingLines(action, after('[lines 2-3 as before]', 'pruned'), false)).toEqual(['two'])
    expect(missingLines(action, after('[lines 2-3 as before]', 'two'), true)).toEqual(['two'])
  })

  it('does not count because an earlier run printed it', () => {
    expect(missingLines(action, after('[lines 2-3 omitted]', 'two'), false)).toEqual(['two'])
  })
})

/** Plays one action against scripted results, and returns the calls that the model made. */
function play(action, { results, context = '', reached = () => true, rules = usualRules }) {
  const model = new ScriptedModel(() => reached, rules)
  const prompt = 'Why does checkout fail?'
  const player = model.player({ prompt, actions: [{ text: '', args: {}, result: 'ok', needed: [], ...action }], answer: 'done' })
  const messages = [user(prompt), user(context)]
  const calls = []
  for (;;) {
    const [call] = replyParts(player(request([...messages], ['bash', 'tool_call', 'tool_load', 'tool_search', 'ctk_retrieve'])) as string).calls ?? []
    if (!call) return { calls, model }
    calls.push([call.name, JSON.parse(call.arguments)])
    messages.push(said(), result(results[calls.length - 1] ?? 'nothing'))
  }
}

describe('the scripted model', () => {
  const find = { tool: 'mcp__shop__find_order', args: { sku: 'a' } }
  const bridged = ['tool_call', { name: find.tool, arguments: find.args }]
  const signature = 'mcp__shop__find_order({sku: string})'

  it('searches for a tool that it has not seen, and loads one that it has', () => {
    expect(play(find, { context: '- shop (9): about orders', results: [signature, 'ok'] }).calls)
      .toEqual([['tool_search', { query: 'shop find order' }], bridged])
    expect(play(find, { context: 'Named mcp__SERVER__TOOL:\n- shop (1): find_order', results: [signature, 'ok'] }).calls)
      .toEqual([['tool_load', { names: [find.tool] }], bridged])
  })

  it('calls from a short form, except under the stricter rules', () => {
    const context = 'mcp__shop__find_order(sku)'
    expect(play(find, { context, results: ['ok'] }).calls).toEqual([bridged])
    expect(play(find, { context, results: [signature, 'ok'], rules: strictRules }).calls).toHaveLength(2)
  })

  it('fails when no call brings the signature', () => {
    expect(() => play(find, { results: [] })).toThrow('No signature of mcp__shop__find_order')
  })

  const log = { tool: 'bash', result: 'start\nnoise\ncheckout broke\nend', needed: ['checkout broke'] }
  const slimmed = '[ctk_retrieve id=a1] Slimmed log.\nstart\n[lines 2-3 omitted]\nend'

  it('asks for a word that it knows, and then for the gap', () => {
    const { calls, model } = play(log, { results: [slimmed, '[No match]', 'noise\ncheckout broke\n[Lines 2-3 of 4.]'] })
    expect(calls.slice(1)).toEqual([['ctk_retrieve', { id: 'a1', query: 'checkout' }], ['ctk_retrieve', { id: 'a1', offset: 2, limit: 2 }]])
    expect(model.extraSteps.map(step => step.cause)).toEqual(['retrieval', 'retrieval'])
    expect(model.lost).toEqual([])
  })

  it('reports a line that nothing brings back', () => {
    expect(play(log, { results: [slimmed] }).model.lost).toEqual([{ call: 1, tool: 'bash', line: 'checkout broke' }])
    expect(play(log, { results: ['start\nend'] }).model.lost).toHaveLength(1)
  })

  it('pays a step for a refusal', () => {
    let tries = 0
    const { calls, model } = play({ tool: 'bash' }, { results: ['Error: refused', 'ok'], reached: () => tries++ > 0 })
    expect(calls).toHaveLength(2)
    expect(model.extraSteps).toMatchObject([{ cause: 'refusal' }])
  })
})

describe('recordings', () => {
  it('label only lines that their results hold', () => {
    const actions = loadJobs().flatMap(actionsOf)
    expect(actions.flatMap(action => action.needed).length).toBeGreaterThan(200)
    expect(actions.flatMap(action => action.needed.filter(line => !action.result.split('\n').includes(line)))).toEqual([])
  })

  it('refuse a call with no result', () => {
    expect(() => toJob('cut', [{ role: 'user', text: 'go' }, { role: 'assistant', text: '', tool: 'bash' }])).toThrow('event 2 has no result')
  })

  it('of other agents need the lines that are copied and the files that are opened', () => {
    const job = fromTrajectory('other', [
      user('Fix it'),
      { ...said(), tool: 'Bash', args: { command: 'ls src/*' } },
      { ...result('src/a.py\nsrc/b.py'), exitCode: 0 },
      { ...said(), tool: 'Read', args: { file_path: '/repo/src/b.py' } },
      result('     1→import os\n     2→limit = compute_the_limit(5)'),
      { ...said(), tool: 'edit', args: { path: '/repo/src/b.py', oldText: 'limit = compute_the_limit(5)', newText: 'limit = 6' } },
      result('Replaced.'),
    ])
    expect(actionsOf(job).map(({ tool, needed }) => [tool, needed]))
      .toEqual([['bash', ['src/b.py']], ['read', ['2: limit = compute_the_limit(5)']], ['edit', []]])
  })
})

it('draws bars to scale, says when Frugal is dearer, and escapes labels', () => {
  const svg = billChart([{ title: 'a < b', pairs: [{ label: 'x', stock: 0.1, frugal: 0.2 }] }])
  expect([...svg.matchAll(/<rect x="245" y="\d+" width="(\d+)"/g)].map(([, width]) => width)).toEqual(['180', '360'])
  expect(svg).toContain('100% more')
  expect(svg).toContain('a &lt; b')
})
