// Does a search find the right tool or skill, and how short are signatures? `--data DIR` adds the public sets.
import { createHash } from 'node:crypto'
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import MiniSearch from 'minisearch'
import { parse } from 'yaml'
import { readTools } from '../src/cli/search.ts'
import { SearchIndex } from '../src/search/index.ts'
import { shortForm, signature } from '../src/search/signature.ts'
import { splitName, type ToolSchema } from '../src/search/tool.ts'
import { ToolSearch } from '../src/search/tools.ts'
import { dataDirectory, gate, printTable } from './lib/report.ts'
import { countTokens } from './lib/tokens.ts'

interface Query { query: string; relevant: string[]; group?: string; lang?: string; origin?: string; traditional?: string }
type Rank = (query: string) => string[]

const LIMIT = 5
const FIXTURE_FLOORS = { tuning: 90, blind: 75 }
const MAX_SIGNATURE_SHARE = 55
/** A set that misses its target has a `floor` below it, which still catches any step back. */
const PUBLIC_SETS = [
  { title: 'livemcp, typed by a model', folder: 'livemcp', target: 72, keep: (one: Query) => one.origin === 'model' },
  { title: 'metatool', folder: 'metatool', target: 66, keep: () => true },
  { title: 'bfcl, English', folder: 'bfcl-zh', target: 94, keep: (one: Query) => one.lang === 'en' },
  { title: 'bfcl, Chinese', folder: 'bfcl-zh', target: 85, keep: (one: Query) => one.lang === 'zh' },
  { title: 'acebench-zh', folder: 'acebench-zh', target: 99, floor: 98.8, keep: () => true },
]

const hitRate = (rank: Rank, queries: Query[]): number =>
  100 * queries.filter(({ query, relevant }) => rank(query).some(name => relevant.includes(name))).length / queries.length

const ours = (index: Pick<SearchIndex<ToolSchema>, 'search'>): Rank =>
  query => index.search(query, { limit: LIMIT }).map(hit => hit.item.name)

function defaults(items: ToolSchema[]): Rank {
  const index = new MiniSearch({ idField: 'name', fields: ['name', 'description'] })
  index.addAll(items)
  return query => index.search(query).slice(0, LIMIT).map(result => result.id)
}

function fixtures(): void {
  const read = (name: string) => parse(readFileSync(join(import.meta.dirname, `../fixtures/recall/${name}.yml`), 'utf8'))
  const catalog = read('catalog')
  const tools = Object.entries<Record<string, string>>(catalog.tools).flatMap(([server, entries]) =>
    Object.entries(entries).map(([head, description]) => {
      const [name, ...parameters] = head.match(/[\w-]+/g)
      const properties = Object.fromEntries(parameters.map(parameter => [parameter, { type: 'string' }]))
      return { name: server === 'dsh' ? name : `mcp__${server}__${name}`, description, parameters: { type: 'object', properties } }
    }))
  const skills = Object.entries<string>(catalog.skills).map(([name, description]) => ({ name, description, parameters: undefined }))
  const kinds = [['tools', tools, new ToolSearch(tools)], ['skills', skills, new SearchIndex(skills)]] as const

  const rows = kinds.flatMap(([kind, items, index]) => Object.entries(FIXTURE_FLOORS).flatMap(([part, floor]) =>
    Object.entries<Record<string, string>>(read(part)[kind]).map(([language, labels]) => {
      const queries = Object.entries(labels).map(([query, short]) =>
        ({ query, relevant: [items.find(item => splitName(item.name).short === short).name] }))
      const rate = hitRate(ours(index), queries)
      gate(rate >= floor, `${kind}, ${part}, ${language}: hit@${LIMIT} is at least ${floor}`)
      return [kind, part, language, queries.length, hitRate(defaults(items), queries).toFixed(0), rate.toFixed(0), floor]
    })))
  const header = ['searching', 'part', 'language', 'queries', 'MiniSearch defaults', 'ours', 'gate']
  printTable(`Recall: hit@${LIMIT} on model-labelled fixtures (${tools.length} tools, ${skills.length} skills)`, header, rows)
  printSignatures('fixture tools', [['fixtures', tools]])
}

/** A third of the tasks, by hash. The ranking's settings were chosen without them. */
const isBlind = ({ group }: Query): boolean => createHash('sha256').update(group).digest()[0] % 3 === 0

function publicSets(directory: string): void {
  const rows = PUBLIC_SETS.flatMap(({ title, folder, target, floor = target, keep }) => {
    const tools = readTools(join(directory, folder, 'tools.json'))
    const lines = readFileSync(join(directory, folder, 'queries.jsonl'), 'utf8').trim().split('\n')
    const queries: Query[] = lines.map(line => JSON.parse(line)).filter(keep)
    const rank = ours(new ToolSearch(tools))
    const row = (name: string, set: Query[]): (string | number)[] => [
      name, set.length, hitRate(defaults(tools), set).toFixed(1),
      ...[set.filter(one => !isBlind(one)), set.filter(isBlind), set].map(part => hitRate(rank, part).toFixed(1)),
      hitRate(rank, set) >= target ? target : `${target} (missed)`,
    ]
    gate(hitRate(rank, queries) >= floor, `${title}: hit@${LIMIT} is at least ${floor}`)
    const traditional = queries.filter(one => one.lang === 'zh' && one.traditional).map(one => ({ ...one, query: one.traditional }))
    return [row(title, queries), ...(traditional.length > 0 ? [row(`${title}, traditional`, traditional)] : [])]
  })
  const header = ['set', 'queries', 'MiniSearch defaults', 'tuning', 'blind', 'all', 'target']
  printTable(`Recall: hit@${LIMIT} on public sets`, header, rows)
}

/** Returns the signatures' share of the tokens of the minified JSON, in percent. */
function printSignatures(title: string, servers: [string, ToolSchema[]][]): number {
  const tokens = (tools: ToolSchema[], render: (tool: ToolSchema) => string): number =>
    tools.reduce((sum, tool) => sum + countTokens(render(tool)), 0)
  const share = (tools: ToolSchema[]): number => 100 * tokens(tools, signature) / tokens(tools, JSON.stringify)
  const all = servers.flatMap(([, tools]) => tools)
  const rows = [...servers, ...(servers.length > 1 ? [['all', all] as const] : [])].map(([name, tools]) => [
    name, tools.length, tokens(tools, JSON.stringify), tokens(tools, signature), `${share(tools).toFixed(1)}%`, tokens(tools, shortForm),
  ])
  printTable(`Signatures: DeepSeek tokens of ${title}`, ['server', 'tools', 'JSON', 'signatures', 'share', 'short forms'], rows)
  return share(all)
}

fixtures()
const data = dataDirectory()
if (data) {
  publicSets(join(data, 'retrieval'))
  const servers = globSync('*.json', { cwd: join(data, 'mcp-catalogs') }).toSorted()
    .map((file): [string, ToolSchema[]] => [file.replace(/\.json$/, ''), readTools(join(data, 'mcp-catalogs', file))])
  gate(printSignatures('real MCP tools', servers) <= MAX_SIGNATURE_SHARE, `signatures take at most ${MAX_SIGNATURE_SHARE}% of their JSON`)
}
