import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { countTokens } from '../../evals/lib/tokens.ts'
import { call, hosts, mcpTool, prefixBreaks, skills, startHost } from '../../harness/index.ts'
import { OWN_TOOLS_TOKENS } from '../../src/cli/report/forecast.ts'

const shop = () => ({ server: 'shop', tools: [mcpTool('get_order', 'Gets an order.', { sku: 'string' })] })
const logLines = count => Array.from({ length: count }, (_, at) => `2026-03-01 12:00:00 INFO worker ${at % 7} handled request ${at} in ${at % 90} ms`).join('\n')
const printLog = count => call('bash', { command: `sh ./log-${count}.sh`, description: 'Print the log' })
const files = Object.fromEntries([250, 80_000].flatMap(count => [[`log-${count}.txt`, logLines(count)], [`log-${count}.sh`, `cat log-${count}.txt`]]))
const retrieve = (request, range = {}) => call('ctk_retrieve', { id: /ctk_retrieve id=(\w+)/.exec(request.resultText)[1], ...range })
const sent = ({ usage }) => usage.hit + usage.miss

/** The tokens in one row of the table that /savings prints. */
const row = (text, label) => Number(new RegExp(`^${label}.*? {2}(-?[\\d,]+) `, 'm').exec(text)?.[1].replaceAll(',', '') ?? 0)
const sessionCount = text => Number(/All (\d+) session/.exec(text)[1])

async function report(host, ...args) {
  const cli = join(import.meta.dirname, '../../src/cli/entry.ts')
  return JSON.parse((await promisify(execFile)(process.execPath, [cli, 'report', ...args, '--json'], { env: host.env })).stdout)
}

describe.each(hosts)('the ledger on %s', name => {
  let host, stock
  beforeAll(async () => {
    const options = { host: name, skills, files, model: { countTokens } }
    host = await startHost({ ...options, mcp: [shop()] })
    stock = await startHost({ ...options, mcp: [shop()], install: 'none' })
  })
  afterAll(() => Promise.all([host?.stop(), stock?.stop()]))

  it('credits the first request with what stock dsh sends more, and the report foresees that from the stock log', async () => {
    const [session, other] = [await host.session(), await stock.session()]
    const [[ours], [theirs]] = [await session.turn('hello'), await other.turn('hello')]
    const [measured, text] = [sent(theirs) - sent(ours), await session.command('/savings')]
    expect(text.split('\n')[0]).toMatch(/^Net saving: about \$[\d.]+ \(\d+%\) less than stock dsh, [\d.]+K fewer tokens sent$/)
    expect(row(text, 'Net ') / measured).toBeCloseTo(1, 1)
    expect(text).not.toContain('Faults')
    expect(-row(text, "Frugal's own tools") / OWN_TOOLS_TOKENS).toSatisfy(ratio => Math.abs(ratio - 1) < 0.15)
    await vi.waitFor(async () => {
      const [{ forecast, steps }] = (await report(stock, other.id)).sessions
      expect(steps).toMatchObject([{ cached: theirs.usage.hit, fresh: theirs.usage.miss, tools: theirs.tools.length }])
      expect(Math.abs(forecast.net.tokens / measured - 1)).toBeLessThan(0.15)
    }, { timeout: 20_000 })
  })

  it('credits a 5 MB output with no more than stock dsh sends of it, less the retrieval', async () => {
    const [, theirs] = await (await stock.session()).turn('Read the log', [printLog(80_000)])
    const session = await host.session()
    const [, slimmed, fetched] = await session.turn('Read the log', [printLog(80_000), request => retrieve(request)])
    const text = await session.command('/savings')
    const [cut, credit] = [countTokens(theirs.resultText), row(text, 'Slimmed results')]
    expect(files['log-80000.txt'].length).toBeGreaterThan(5e6)
    expect(credit / (cut - countTokens(slimmed.resultText))).toBeCloseTo(1, 1)
    expect(credit + row(text, 'Retrievals')).toBeLessThanOrEqual(cut - countTokens(fetched.resultText))
    expect(-row(text, 'Retrievals')).toBeGreaterThan(sent(slimmed) + 0.9 * countTokens(fetched.resultText))
  })

  it('charges a search its whole step, and names a compaction as the cause of a break', async () => {
    const session = await host.session()
    const [first] = await session.turn('hello', [call('tool_search', { query: 'order' }), printLog(250)])
    await session.compact()
    await session.turn('go on')
    const text = await session.command('/savings')
    expect(-row(text, 'Searches and loads')).toBeGreaterThan(sent(first))
    expect(text).toMatch(/4 steps \(1 only for loading[^]*Cache breaks: 1\n {2}step 4: compaction put a summary/)
  })

  it('answers ctk_stats and ctk_context_report', async () => {
    const session = await host.session()
    const ask = tool => call('tool_call', { name: tool, arguments: {} })
    const [, , stats, context] = await session.turn('hello', [call('read', { file_path: 'log-250.txt' }), ask('ctk_stats'), ask('ctk_context_report')])
    expect(stats.resultText).toMatch(/^Net saving[^]*Billed here, 1 step:/)
    expect(context.resultText).toMatch(/of the window of 1,000,000[^]*Largest:\n *[\d,]+ {2}message \d+, result of read .*log-250/)
    expect(Math.abs(Number(/about ([\d,]+)/.exec(context.resultText)[1].replaceAll(',', '')) / sent(stats) - 1)).toBeLessThan(0.1)
  })

  it('counts a subagent in the total', async () => {
    const session = await host.session()
    const before = sessionCount(await session.command('/savings'))
    const child = host.script('Count the pears')
    await session.turn('hello', [call('subagent', { description: 'Count', prompt: 'Count the pears' })])
    await child.answered()
    await vi.waitFor(async () => expect(sessionCount(await session.command('/savings'))).toBe(before + 2))
  })

  it('saves a headless job before it exits', async () => {
    await using bundled = await startHost({ host: name, install: 'bundle', boot: false })
    const { code, stdout } = await bundled.headless('hello', ['Hello.'])
    expect([code, stdout.trim()]).toEqual([0, 'Hello.'])
    expect((await report(bundled)).sessions).toMatchObject([{ frugal: true, ledger: { steps: 1 } }])
  })

  it('goes on after kill -9 and in a fork, and agrees with the report on each cache break', async () => {
    const session = await host.session()
    await session.turn('Read the log', [printLog(250)])
    const before = await session.command('/savings')
    const credit = row(before, 'Slimmed results')
    expect(credit).toBeGreaterThan(3000)
    await vi.waitFor(async () => expect((await report(host, session.id)).sessions[0].steps).toHaveLength(2), { timeout: 20_000 })
    await host.kill()
    await host.start()
    expect(await session.command('/savings')).toBe(before)

    const fork = await session.fork()
    await fork.turn('And here?')
    expect(row(await fork.command('/savings'), 'Slimmed results')).toBe(credit)
    await session.command('/plan')
    await session.turn('Plan it')
    const after = await session.command('/savings')
    expect(row(after, 'Slimmed results')).toBe(2 * credit)

    await host.kill('SIGTERM')
    const { sessions } = await report(host, '--all')
    const { breaks, ledger } = sessions.find(({ id }) => id === session.id)
    expect(breaks.map(({ step, cause }) => [step - 1, cause])).toEqual(prefixBreaks(session.requests).map(({ index, part }) => [index, part]))
    expect(after).toContain(breaks.length > 0 ? `step 3: ${breaks[0].detail}` : 'Cache breaks: none')
    expect(ledger.net.tokens).toBe(row(after, 'Net '))
    expect(sessions.find(({ id }) => id === fork.id).steps).toHaveLength(1)
  })
})

describe('the ledger at its limits', () => {
  it.each(hosts)('stops crediting a slimmed result once %s prunes, and names the break', async name => {
    await using host = await startHost({ host: name, files, contextWindow: 420_000 })
    const session = await host.session()
    await session.turn('Read the log', [printLog(250)])
    const credit = row(await session.command('/savings'), 'Slimmed results')
    const read = at => call('read', { file_path: 'log-80000.txt', offset: 1 + 1000 * at })
    for (let at = 0; at < 60 && (await session.events('compaction/prune')).length === 0; at += 4) {
      await session.turn('Read on', [[0, 1, 2, 3].map(more => read(at + more))])
    }
    const pruned = await session.command('/savings')
    await session.turn('Go on')
    expect(pruned).toMatch(/step \d+: the tool result in message \d+ was pruned/)
    expect(row(pruned, 'Slimmed results')).toBeGreaterThanOrEqual(credit)
    expect(row(await session.command('/savings'), 'Slimmed results')).toBe(row(pruned, 'Slimmed results'))
  })

  it('shows a loss for a job that fetches everything back', async () => {
    await using host = await startHost({ files, model: { countTokens } })
    await using stock = await startHost({ files, model: { countTokens }, install: 'none' })
    // Frugal stops slimming a program whose output keeps being fetched, so each command is another.
    const prints = ['true', 'sleep 0', 'cd .', 'test 1', 'printf ""', 'umask 22']
      .map(first => call('bash', { command: `${first}; sh ./log-250.sh`, description: 'Print the log' }))
    const fetchAll = request => ({ reasoning: 'I need every line of it. '.repeat(20), calls: [retrieve(request, { offset: 1 })] })
    const session = await host.session()
    const ours = await session.turn('Read the logs', prints.flatMap(print => [print, fetchAll]))
    const theirs = await (await stock.session()).turn('Read the logs', prints)
    const tokens = requests => requests.reduce((sum, request) => sum + sent(request) + request.usage.output, 0)
    const text = await session.command('/savings')
    expect(text).toMatch(/^Net loss: about \$[\d.]+ \(\d+%\) more than stock/)
    expect(row(text, 'Net ')).toBeLessThan(0)
    expect(row(text, 'Net ') / (tokens(theirs) - tokens(ours))).toBeCloseTo(1, 1)
  })

  it('says why Frugal stands down, and still watches the cache', async () => {
    await using host = await startHost({ install: 'bundle', settings: { applyTo: 'preset' }, mcp: [shop()] })
    const session = await host.session({ preset: 'standard' })
    await session.turn('hello')
    await host.mcp.shop.setTools([mcpTool('get_order', 'Gets one order.', { sku: 'string' })])
    await vi.waitFor(async () => expect(JSON.stringify((await session.turn('again'))[0].tools)).toContain('Gets one order.'), { timeout: 10_000 })
    const text = await session.command('/savings')
    expect(text).toMatch(/^Frugal stands down here: applyTo is "preset"/)
    expect(text).toMatch(/All 0 sessions[^]*tools: changed mcp__shop__get_order \([\d,]+ tokens read anew/)
  })

  it('works with the toolkit off and nowhere to write, and says so', async () => {
    const settings = { toolkit: { enabled: false }, ledger: { currency: '¥', fallbackModel: 'mine', prices: { mine: { cached: 1, fresh: 2, output: 3 } } } }
    await using host = await startHost({ settings, homeFiles: { 'dsh-frugal': 'A file where the folder should be.' } })
    const session = await host.session()
    await session.turn('hello')
    await session.turn('again')
    expect(await session.command('/savings')).toMatch(/^Net saving: about ¥[^]*2 steps[^]*All 1 session,[^]*No price is set for deepseek[^]*keeping the ledger/)
  })
})
