// The size of a session's first request on the real host, stock beside Frugal.
import { type HostOptions, hosts, loadSetup, type Setup, startHost } from '../harness/index.ts'
import { billedTexts } from '../harness/request.ts'
import { dataDirectory, gate, printTable } from './lib/report.ts'
import { countTokens } from './lib/tokens.ts'

const data = dataDirectory()
const seed = await loadSetup('seed', { data })

/** Budgets hold on rc.8. The newer host's own tools and prompt differ, so its figures are only reported. */
const cases: { label: string; setup: Setup; settings?: object; budget?: number; arrayBudget?: number }[] = [
  { label: 'no MCP, no skills', setup: await loadSetup('none') },
  { label: 'seed setup', setup: seed, budget: 4300, arrayBudget: 3000 },
  { label: 'heavy setup', setup: await loadSetup('heavy', { data }), budget: 4800 },
  { label: 'heavy setup, 2,000 tools', setup: await loadSetup('heavy', { data, tools: 2000 }), budget: 5500 },
  { label: 'seed setup, resident: []', setup: seed, settings: { deferred: { resident: [] } }, budget: 1750 },
]

async function measure(options: HostOptions): Promise<{ array: number; whole: number }> {
  const host = await startHost(options)
  try {
    const [request] = await (await host.session()).turn('Hello.')
    const sizes = billedTexts(request).map(countTokens)
    return { array: sizes[1], whole: sizes.reduce((sum, size) => sum + size) }
  } finally {
    await host.stop()
  }
}

for (const host of hosts) {
  const installs = host === 'rc8' ? (['clone', 'bundle'] as const) : (['bundle'] as const)
  const rows = []
  for (const { label, setup, settings, budget, arrayBudget } of cases) {
    const stock = await measure({ host, ...setup, install: 'none' })
    const sizes = []
    for (const install of installs) {
      const { array, whole } = await measure({ host, ...setup, install, settings })
      sizes.push(array, whole)
      if (host !== 'rc8') continue
      gate(whole <= (budget ?? stock.whole), `${label}, ${install}: a first request of ${whole} tokens is within ${budget ?? stock.whole}`)
      gate(array <= (arrayBudget ?? Infinity), `${label}, ${install}: a tools array of ${array} tokens is within ${arrayBudget}`)
    }
    rows.push([label, stock.array, stock.whole, ...sizes, `${Math.round((100 * sizes.at(-1)) / stock.whole)}%`, (host === 'rc8' && budget) || ''])
  }
  const columns = ['stock', ...installs].flatMap(install => [`${install}: tools`, `${install}: whole`])
  printTable(`First request on ${host}, in DeepSeek tokens`, ['', ...columns, 'of stock', 'budget'], rows)
}
