// Plays seeded random sessions on the real host, and fails if a request does not start with the whole one before it.
// Only the host's own compaction may do that, and only to the messages. With --unsteady the tools array is made to change.
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import * as fc from 'fast-check'
import { call, type Host, type HostName, hosts, prefixBreaks, type Request, type Session, skills, startHost, syntheticCatalogs } from '../harness/index.ts'
import { gate, printTable } from './lib/report.ts'

const { values } = parseArgs({
  options: { seeds: { type: 'string', default: '3' }, actions: { type: 'string', default: '30' }, unsteady: { type: 'boolean' } },
  strict: false,
})

const catalogs = syntheticCatalogs(120)
const tools = catalogs.flatMap(({ server, tools }) => tools.map(tool => ({ ...tool, server, full: `mcp__${server}__${tool.name}` })))
const reconnect = { initialDelayMs: 50, maxDelayMs: 100, maxAttempts: 2 }

interface Run {
  host: Host
  session: Session
  /** A fork goes on from its parent's requests. */
  inherited: Request[]
}

const at = <T>(items: T[], n: number): T => items[n % items.length]

/** Each takes a random number. Every action is followed by at least one request. */
const actions: Record<string, (run: Run, n: number) => Promise<unknown>> = {
  search: ({ session }, n) => session.turn('Find it.', [call('tool_search', { query: at(tools, n).description.slice(0, 40) })]),
  load: ({ session }, n) => session.turn('Load it.', [call('tool_load', n % 3 ? { names: [at(tools, n).full] } : { scope: at(tools, n).server })]),
  call: ({ session }, n) => session.turn('Call it.', [call('tool_call', { name: at(tools, n).full, arguments: {} }), call(at(tools, n + 1).full)]),
  route: ({ session }, n) => session.turn(at([`Use ${at(catalogs, n).server} for this.`, '让子代理去查一下', 'Make a PDF of it.'], n)),
  slim: ({ session }, n) => session.turn('Run it.', [call('bash', { command: `seq -f 'fetched item %g' ${500 + n}`, description: 'Run' })]),
  skill: ({ session }, n) => session.turn('Use a skill.', [call('skill', { name: at(skills, n).name })]),
  async 'new skill'({ host, session }, n) {
    host.addSkill({ name: `skill-${n}`, description: `Handles case ${n}.` })
    await session.turn('Go on.')
  },
  async 'MCP churn'({ host, session }, n) {
    const { server, tools: all } = at(catalogs, n)
    if (n % 4 === 0) await host.mcp[server].die()
    else await host.mcp[server].setTools(all.slice(n % 3).map(tool => ({ ...tool, description: `${tool.description} Version ${n}.` })))
    await session.turn('Go on.')
    host.mcp[server].revive()
  },
  async 'compaction'({ session }) {
    await session.turn('Here are my notes. '.repeat(600))
    await session.compact()
    await session.turn('Go on.')
  },
  async 'fork'(run) {
    run.inherited.push(...run.session.requests)
    run.session = await run.session.fork()
    await run.session.turn('Go on in the fork.')
  },
  async 'restart'({ host, session }) {
    await host.restart()
    await session.turn('Go on.')
  },
}

async function play(name: HostName, seed: number, length: number, unsteady: boolean): Promise<Request[]> {
  const names = Object.keys(actions)
  // Every action occurs at least once.
  const [order] = await fc.sample(fc.shuffledSubarray(names, { minLength: names.length }), { seed, numRuns: 1 })
  const plan = [...order, ...await fc.sample(fc.constantFrom(...names), { seed, numRuns: length })].slice(0, length)
  const numbers = await fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: length })
  const plugins = unsteady ? [join(import.meta.dirname, '../fixtures/plugins/unsteady.mjs')] : []
  const host = await startHost({ host: name, skills, plugins, mcp: catalogs.map(catalog => ({ ...catalog, config: { reconnect } })) })
  try {
    const run: Run = { host, session: await host.session(), inherited: [] }
    await run.session.turn('Hello.')
    for (const [index, action] of plan.entries()) await actions[action](run, numbers[index])
    return [...run.inherited, ...run.session.requests]
  } finally {
    await host.stop()
  }
}

const isOurs = ({ afterCompaction, part }: ReturnType<typeof prefixBreaks>[number]): boolean => !afterCompaction || part !== 'messages'

const rows = []
for (const name of hosts) {
  for (let seed = 1; seed <= Number(values.seeds); seed++) {
    const requests = await play(name, seed, Number(values.actions), Boolean(values.unsteady))
    const breaks = prefixBreaks(requests)
    const ours = breaks.filter(isOurs)
    rows.push([name, `seed ${seed}`, requests.length, breaks.length - ours.length, ours.length])
    gate(ours.length === 0, `no prefix break on ${name} with seed ${seed}; the first is in the ${ours[0]?.part}, ${ours[0]?.detail}`)
    gate(requests.every(request => request.toolNames.includes('tool_search')), `Frugal served every request on ${name} with seed ${seed}`)
  }
  const control = await play(name, 1, 2, true)
  const noticed = prefixBreaks(control).filter(isOurs).length
  rows.push([name, 'control: array made to change', control.length, '', noticed])
  gate(noticed > 0, `the eval notices a changing tools array on ${name}`)
}
printTable('Cache stability', ['host', 'session', 'requests', 'breaks by compaction', 'other breaks'], rows)
