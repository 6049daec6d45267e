// What the ledger adds to a step on the host's thread, and the speed of the token estimate.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { syntheticCatalogs } from '../../harness/synthetic.ts'
import { Faults } from '../../src/core/faults.ts'
import { Session } from '../../src/core/session.ts'
import { Indexes, Toolset } from '../../src/core/toolset.ts'
import { Config } from '../../src/ledger/config.ts'
import { Ledger } from '../../src/ledger/ledger.ts'
import { LedgerStore } from '../../src/ledger/store.ts'
import { estimateTokens } from '../../src/text/tokens.ts'
import { reply, result, user } from '../../tests/ledger/parts.ts'
import { gate, printTable } from '../lib/report.ts'

const STEPS = 300
const text = readFileSync(join(import.meta.dirname, '../../docs/testing.md'), 'utf8')
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]

/** Runs `work`, and gives the longest time for which the event loop could not turn. */
async function longestStall(work: () => Promise<unknown>): Promise<number> {
  let [last, longest, done] = [performance.now(), 0, false]
  void work().finally(() => (done = true))
  while (!done) {
    await setImmediate()
    longest = Math.max(longest, performance.now() - last)
    last = performance.now()
  }
  return longest
}

async function measure(toolCount: number, messageCount: number): Promise<number[]> {
  const folder = mkdtempSync(join(tmpdir(), 'ledger-'))
  const faults = new Faults(message => gate(false, message))
  const store = new LedgerStore({ path: join(folder, 'ledger.db'), currency: '$', maxBytes: 2 ** 25 }, error => faults.record('saving', error))
  const ledger = new Ledger({ faults, ownTools: new Map() }, Config.parse({}), store)
  const tools = syntheticCatalogs(toolCount).flatMap(({ server, tools: all }) =>
    all.map(({ name, description, inputSchema }) => ({ name: `mcp__${server}__${name}`, description, parameters: inputSchema })))
  const says = (): object => reply(['c', 'tool_call', { name: tools.at(-1).name, arguments: { query: 'pears' } }])
  const messages = [user('go'), ...Array.from({ length: messageCount }, (_, at) => (at % 2 ? result('c', text.slice(at % 99, 1500)) : says()))]
  const header = { config: { model: 'deepseek-flash' }, system: text.slice(0, 4000), tools: tools.slice(0, 15) }
  const host = { header: { id: 'bench' }, deriveMessages: () => [...messages], requestHeader: () => header }
  const session = Object.assign(new Session({ session: host } as never, new Toolset(tools, new Indexes())), {
    declared: header.tools,
    hidden: new Set(tools.slice(15).map(tool => tool.name)),
  })

  let sent = 800_000
  function step(): void {
    const message = says()
    messages.push(message)
    ledger.event(session, { type: 'assistant/message', data: { message, usage: { cacheReadTokens: sent, inputTokens: 400, outputTokens: 30 } } })
    ledger.fact(session, { kind: 'slimmed', callId: 'c', format: 'log', stockTokens: 900, tokens: 370 })
    messages.push(result('c', text.slice(0, 1500)))
    ledger.event(session, { type: 'step/end', data: {} })
    sent += 400
  }
  await store.totals()
  const first = await longestStall(async () => (step(), ledger.close()))
  const times: number[] = []
  for (let count = 0; count < STEPS; count++) {
    const start = performance.now()
    step()
    await setImmediate()
    times.push(performance.now() - start)
  }
  const firstView = await longestStall(() => ledger.view(session))
  gate((await ledger.view(session)).session.steps === STEPS + 1, 'every step was booked')
  await ledger.close()
  rmSync(folder, { recursive: true })
  return [median(times), first, firstView]
}

const rows = []
for (const [tools, messages] of [[250, 5000], [10_000, 5000], [10_000, 10]]) {
  const times = await measure(tools, messages)
  gate(times[0] < 1, `a step takes under 1 ms with ${tools} tools`)
  rows.push([tools, messages, ...times.map(time => time.toFixed(2))])
}
printTable('The ledger, in ms', ['Tools', 'Messages', 'A step, median', 'Longest stall: first step', 'First view'], rows)

printTable('The token estimate', ['Text', 'Million characters a second'], Object.entries({ English: text, Chinese: '请检查仓库里最近的提交，并说明原因。', 'One letter': 'a' }).map(([kind, piece]) => {
  const long = piece.repeat(4e6 / piece.length)
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now()
    estimateTokens(long)
    return performance.now() - start
  })
  return [kind, Math.round(long.length / median(times) / 1000)]
}))
