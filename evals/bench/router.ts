// Times the router on usual and very large messages, with 250 to 10,000 tools.
import { loadSetup } from '../../harness/index.ts'
import { Indexes, Toolset } from '../../src/core/toolset.ts'
import { Config } from '../../src/pocket/config.ts'
import { groupTools } from '../../src/pocket/groups.ts'
import { planDelivery, routeMessage } from '../../src/pocket/opening.ts'
import { matchSkills } from '../../src/pocket/skills.ts'
import { ownWords } from '../../src/pocket/words.ts'
import { dataDirectory, gate, printTable } from '../lib/report.ts'

const RUNS = 15
const config = Config.parse({})
const megabyte = (piece: string): string => piece.repeat(Math.ceil(2 ** 20 / piece.length))
const messages = {
  'opens nothing': 'Rename the page_size option and fix the memory leak in src/cache.ts',
  'opens a browser': 'Open the site in a browser and take a screenshot',
  '1 MB of log': `Why does this fail?\n${megabyte('2026-01-05 10:00:01 ERROR cannot open the page\n')}`,
  '1 MB on one line': megabyte('open check the list 打开看看 '),
  '1 MB of one word': megabyte('a.'),
}

async function once(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

async function median(work: () => unknown): Promise<number> {
  return (await Array.fromAsync({ length: RUNS }, () => once(work))).sort((a, b) => a - b)[RUNS >> 1]
}

const { skills } = await loadSetup('heavy', { data: dataDirectory() })
const skillRows = []
for (const text of ['Draft the release notes', '生成发布说明']) {
  const match = () => matchSkills(skills, ownWords(text))
  skillRows.push([text, (await once(match)).toFixed(0), (await median(match)).toFixed(1)])
}
printTable('Matching 20 skills, in ms', ['message', 'first, with its word list', 'median'], skillRows)

const rows = []
for (const size of [250, 2000, 10_000]) {
  const { mcp } = await loadSetup('heavy', { data: dataDirectory(), tools: size })
  const tools = new Toolset(mcp.flatMap(({ server, tools: listed }) =>
    listed.map(({ name, description = '', inputSchema }) => ({ name: `mcp__${server}__${name}`, description, parameters: inputSchema }))), new Indexes())
  const groups = groupTools(tools.all, config)
  const shown = { hidden: new Set(tools.all.map(tool => tool.name)), guidance: [], form: () => undefined }
  const route = async (text: string) => planDelivery((await routeMessage(text, groups, tools, shown)).offers, shown, config.openTokens)
  const first = await once(() => route(messages['opens nothing']))
  const times = await Array.fromAsync(Object.values(messages), text => median(() => route(text)))
  rows.push([size, ...[await median(() => groupTools(tools.all, config)), first, ...times].map(ms => ms.toFixed(1))])
  if (size === 2000) gate(times[0] < 5 && times.every(ms => ms < 50), 'at 2,000 tools an ordinary message takes under 5 ms, and any under 50')
}
printTable('Routing, median ms', ['tools', 'grouping, once', 'first message', ...Object.keys(messages)], rows)
