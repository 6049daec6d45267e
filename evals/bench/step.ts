// Frugal's share of a step on the real host, by the number of tools, messages and sessions. Also mounting and memory.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { call, type Host, type HostOptions, loadSetup, type Session, startHost } from '../../harness/index.ts'
import { dataDirectory, printTable } from '../lib/report.ts'

const data = dataDirectory()
const stopwatch = join(import.meta.dirname, '../../fixtures/plugins/stopwatch.mjs')
const files = { 'a.txt': 'alpha\n'.repeat(200) }
const quantile = (values: number[], at: number): number => values.toSorted((a, b) => a - b)[Math.floor(at * (values.length - 1))]
const ms = (value: number): string => value.toFixed(value < 10 ? 2 : 0)
const reads = (count: number): ReturnType<typeof call>[] => Array.from({ length: count }, (_, n) => call('read', { file_path: 'a.txt', offset: n + 1, limit: 1 }))

async function using<T>(options: HostOptions, act: (host: Host) => Promise<T>): Promise<T> {
  const host = await startHost({ host: 'rc8', files, ...options })
  try {
    return await act(host)
  } finally {
    await host.stop()
  }
}

const timedHost = async (tools: number): Promise<HostOptions> =>
  ({ install: 'bundle', plugins: [stopwatch], contextWindow: 100_000_000, ...await loadSetup('heavy', { data, tools }) })

async function timings(session: Session): Promise<{ totals: number[]; stallMs: number; alive: number; seen: number }> {
  const { steps, ...rest } = JSON.parse(await session.command('/stopwatch'))
  return { totals: steps.map(step => Object.values<number>(step).reduce((sum, value) => sum + value, 0)), ...rest }
}

async function wall(act: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await act()
  return performance.now() - start
}

/** From the model's reply to its next request, so with the host's own work. */
async function roundTrip(session: Session, step: ReturnType<typeof call>): Promise<number> {
  const times: number[] = []
  await session.turn('Go on.', () => (times.push(performance.now()) === 1 ? step : 'done'))
  return times[1] - times[0]
}

const stepRows = []
const toolRows = []
for (const tools of [250, 2500, 10_000]) {
  await using(await timedHost(tools), async host => {
    await (await host.session()).turn('Warm up.', reads(tools > 250 ? 3 : 60))
    const session = await host.session()
    await timings(session)
    await session.turn('Fix the typo in a.txt.', reads(tools > 250 ? 15 : 100))
    const { totals: [first, ...later] } = await timings(session)
    stepRows.push([`${tools.toLocaleString('en-US')} tools`, ms(first), ms(quantile(later, 0.5)), ms(quantile(later, 0.95))])

    const calls = [
      reads(1)[0],
      call('tool_search', { query: 'create a pull request' }),
      call('tool_search', { query: 'draw a bar chart' }),
      call('tool_search', { query: '查询两地的驾车路线' }),
      call('tool_load', { scope: 'mcp:kubernetes' }),
      call('tool_call', { name: 'mcp__memory__read_graph', arguments: {} }),
      call('tool_call', { name: 'mcp__memory__read_grph', arguments: {} }),
    ]
    const times = []
    for (const step of calls) times.push(await roundTrip(session, step))
    for (const command of ['/pocket', '/savings']) times.push(await wall(() => session.command(command)))
    toolRows.push([tools, ...times.map(ms)])
  })
}

await using(await timedHost(250), async host => {
  const session = await host.session()
  for (const messages of [500, 5000]) {
    while ((session.requests.at(-1)?.messages.length ?? 0) < messages) await session.turn('Go on.', [reads(120), reads(120)])
    await timings(session)
    await session.turn('Fix the typo in a.txt.', reads(30))
    const { totals: [first, ...later] } = await timings(session)
    stepRows.push([`250 tools, ${messages.toLocaleString('en-US')} messages`, ms(first), ms(quantile(later, 0.5)), ms(quantile(later, 0.95))])
  }
})
printTable("Frugal's share of a step, in ms", ['', 'first of a turn', 'median', '95th percentile'], stepRows)
printTable(
  "A whole step with one call, in ms with the host's own work",
  ['tools', 'read', 'first search', 'next search', 'Chinese search', 'load a server', 'tool_call', 'misspelt tool_call', '/pocket', '/savings'],
  toolRows,
)

const hostRows = []
for (const install of ['none', 'clone'] as const) {
  const mounts = []
  for (let round = 0; round < 11; round++) mounts.push(await using({ install }, host => sleep(500).then(() => wall(() => host.session()))))
  const together = await using({ install, ...await loadSetup('heavy', { data, tools: 250 }) }, async host => {
    const sessions = await Promise.all(Array.from({ length: 30 }, () => host.session()))
    return wall(() => Promise.all(sessions.map(session => session.turn('Fix the typo in a.txt.', reads(4)))))
  })
  hostRows.push([install === 'none' ? 'stock' : 'Frugal', ms(quantile(mounts, 0.5)), ms(together)])
}
printTable('The whole host, in ms', ['', 'first session, with mounting', '30 sessions of 5 steps at once, 250 tools'], hostRows)

await using(await timedHost(250), async host => {
  const parent = await host.session()
  for (let n = 0; n < 40; n++) {
    const prompt = `Task number ${n}.`
    host.script(prompt, [call('tool_search', { query: 'chart' }), 'finished'])
    await parent.turn('Delegate.', [call('subagent', { description: 'Child', prompt, run_in_background: false })])
  }
  const { seen, alive } = await timings(parent)
  printTable('Memory', ['sessions served', 'still open', 'still held by Frugal'], [[seen, 1, alive]])
})
