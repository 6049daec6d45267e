// The bill of one long session with pockets appended (`tail`), with pockets in the tools array (`array`), and with stock dsh.
import { call, hosts, loadSetup, prefixBreaks, type Request, startHost } from '../harness/index.ts'
import { bill } from './lib/bill.ts'
import { dataDirectory, gate, printTable } from './lib/report.ts'

const TURNS = 40
const BROWSE_EVERY = 5
const LINES = 120

const setup = await loadSetup('seed', { data: dataDirectory() })
gate(setup.skipped.length === 0, 'every server of the setup is there')
const source = (turn: number): string =>
  Array.from({ length: LINES }, (_, line) => `export const limit${turn}x${line} = clamp(settings.value${line}, ${turn + line})`).join('\n')
const files = Object.fromEntries(Array.from({ length: TURNS }, (_, turn) => [`part${turn}.ts`, source(turn)]))

/** The model calls a declared tool directly and any other through the bridge. It must have been shown the tool. */
const browse = (short: string, args: object) => (request: Request) => {
  const name = `mcp__chrome-devtools__${short}`
  if (request.toolNames.includes(name)) return call(name, args)
  if (!request.text.includes(`${name}(`)) throw new Error(`${name} did not reach the model`)
  return call('tool_call', { name, arguments: args })
}

async function play(delivery?: string): Promise<Request[]> {
  const frugal = delivery ? { settings: { pocket: { delivery }, toolkit: { enabled: false } } } : { install: 'none' as const }
  const host = await startHost({ host: hosts[0], mcp: setup.mcp, skills: setup.skills, files, ...frugal })
  try {
    const session = await host.session()
    for (let turn = 0; turn < TURNS; turn++) {
      const file = `part${turn}.ts`
      if ((turn + 1) % BROWSE_EVERY === 0) {
        await session.turn('Open the app in the browser and take a screenshot', [browse('list_pages', {}), browse('take_screenshot', { pageId: 1 })])
      } else {
        const edit = call('edit', { file_path: file, old_string: 'value0,', new_string: 'first,' })
        await session.turn(`Fix the first limit in ${file}`, [call('read', { file_path: file }), edit])
      }
    }
    return session.requests
  } finally {
    await host.stop()
  }
}

const runs = { stock: await play(), tail: await play('tail'), array: await play('array') }
const bills = Object.fromEntries(Object.entries(runs).map(([name, requests]) => [name, bill(requests)]))
printTable(
  `${TURNS} turns on ${hosts[0]}, one in ${BROWSE_EVERY} in the browser`,
  ['delivery', 'bill', 'against tail', 'tokens sent', 'missed the cache', 'peak context', 'prefix breaks', 'steps'],
  Object.entries(bills).map(([name, { usd, sent, miss, peak, steps }]) =>
    [name, `$${usd.toFixed(4)}`, `${(usd / bills.tail.usd).toFixed(2)}x`, sent, miss, peak, prefixBreaks(runs[name]).length, steps]),
)
gate(prefixBreaks(runs.tail).length === 0, 'tail never moves the prefix')
gate(bills.tail.usd < Math.min(bills.array.usd, bills.stock.usd), 'tail is the cheapest')
