// The message that names what exists, and the differences that keep it current.
import type { Hiding, Note } from '../core/outbox.ts'
import { digest } from '../core/toolset.ts'
import { shortForm } from '../search/signature.ts'
import { splitName, type ToolSchema } from '../search/tool.ts'
import { listWithin, takeWithin } from '../text/budget.ts'
import { clip, oneLine } from '../text/cut.ts'
import { estimateTokens } from '../text/tokens.ts'

const CATALOG = 'catalog'
const TOOL = 'catalog:tool:'
const SERVER = 'catalog:server:'
const GONE = ''

const INTRO = 'To save tokens, Frugal keeps these tools out of your list. Run any with tool_call. Signatures: tool_load by name, tool_search by need.'
/** A server's line needs this many tokens before it can say anything beyond its name and size. */
const BARE_LINE = 9
const LONGEST_LINE = 70
const SMALL_SERVER = 8
/** Words of tool names that say nothing about the server. */
const GENERIC = new Set('a an the of to for by in on or and with from get set list create update delete add remove api post patch'.split(' '))

type Purposes = ReadonlyMap<string, { readonly purpose?: string }>

interface Server {
  readonly name: string
  readonly tools: readonly ToolSchema[]
}

/** The words of the tools' names, commonest first. */
function topics({ name, tools }: Server): string[] {
  const split = (text: string): string[] => text.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase().match(/[a-z][a-z\d]+/g) ?? []
  const own = split(name)
  const words = tools.flatMap(tool => split(splitName(tool.name).short)).filter(word => !GENERIC.has(word) && !own.includes(word))
  return [...Map.groupBy(words, word => word.replace(/s$/, '')).values()].sort((a, b) => b.length - a.length).map(same => same[0]!)
}

/** A line says as much as fits: each tool with its required arguments, or the tools' names, or the words in those. */
function serverLine(server: Server, budget: number): string {
  const head = `- ${server.name} (${server.tools.length})`
  const left = budget - estimateTokens(head) - 2
  const tools = server.tools.map(tool => ({ ...tool, name: splitName(tool.name).short }))
  // A lone name such as `query` does not say what its server is for.
  const purpose = (description: string): string => clip(oneLine(description.slice(0, 400)).split(/(?<=[.!?]) |(?<=。)/)[0]!, 100)
  const lists = [
    ...(tools.length <= 2 ? [tools.map(tool => `${shortForm(tool)} ${purpose(tool.description)}`.trimEnd())] : []),
    ...(tools.length <= SMALL_SERVER ? [tools.map(shortForm)] : []),
    tools.map(tool => tool.name),
  ]
  const whole = lists.find(list => takeWithin(list, left).length === list.length)
  if (whole) return `${head}: ${whole.join(', ')}`
  const words = takeWithin(topics(server), left - 2).join(' ')
  return words === '' ? head : `${head}, keywords: ${words}`
}

function serverLines(servers: readonly Server[], budget: number): string[] {
  if (servers.length === 0) return []
  const share = Math.min(LONGEST_LINE, budget / servers.length)
  return [
    'MCP servers (tool count); their tools are named mcp__SERVER__TOOL:',
    ...(share >= BARE_LINE
      ? servers.map(server => serverLine(server, share))
      : [listWithin(servers.map(({ name, tools }) => `${name} (${tools.length})`), budget)]),
  ]
}

/** Built-in tools come with their required arguments where that fits, so that a simple call needs no load. */
function listing(tools: readonly ToolSchema[], servers: readonly Server[], budget: number, own: Purposes): string[] {
  const share = servers.length > 0 ? budget / 2 : budget
  const short = tools.map(shortForm)
  const explained = tools.map(({ name }, at) => `${short[at]} ${own.get(name)?.purpose ?? ''}`.trimEnd())
  const forms = [explained, short].find(list => takeWithin(list, share).length === list.length)
  const builtIn = listWithin(forms ?? tools.map(tool => tool.name), share)
  return [...(builtIn === '' ? [] : [builtIn]), ...serverLines(servers, budget - estimateTokens(builtIn))]
}

/** The whole catalog if the conversation shows none, else what differs from the one it shows, else undefined. */
export function catalogNote({ tools, hidden }: Hiding, given: ReadonlyMap<string, string>, budget: number, own: Purposes = new Map()): Note | undefined {
  const schemas = (names: readonly string[]): ToolSchema[] => names.filter(name => hidden.has(name)).map(name => tools.get(name)!)
  const builtIn = schemas(tools.builtIn)
  const servers = [...tools.servers].map(([name, names]) => ({ name, tools: schemas(names) })).filter(server => server.tools.length > 0)
  const marks: Record<string, string> = Object.fromEntries([
    ...builtIn.map(({ name }) => [TOOL + name, '1']),
    ...servers.map(({ name }) => [SERVER + name, digest(tools.servers.get(name)!.join())]),
  ])
  if (!given.has(CATALOG)) {
    const text = [INTRO, ...listing(builtIn, servers, budget - estimateTokens(INTRO) - 20, own)].join('\n')
    return { text, summary: `Catalog of ${hidden.size} deferred tools`, marks: { ...marks, [CATALOG]: '1' } }
  }

  const differs = (key: string): boolean => given.get(key) !== marks[key]
  const exists = (key: string): boolean => (key.startsWith(TOOL) ? !!tools.get(key.slice(TOOL.length)) : tools.servers.has(key.slice(SERVER.length)))
  const gone = [...given].filter(([key, value]) => key.startsWith(`${CATALOG}:`) && value !== GONE && !exists(key)).map(([key]) => key)
  const added = listing(builtIn.filter(({ name }) => differs(TOOL + name)), servers.filter(({ name }) => differs(SERVER + name)), budget, own)
  if (added.length + gone.length === 0) return undefined
  const goneNames = gone.map(key => key.replace(TOOL, '').replace(SERVER, 'the MCP server '))
  return {
    text: [
      ...(added.length > 0 ? ['New or changed, for tool_call:', ...added] : []),
      ...(gone.length > 0 ? [`No longer available: ${listWithin(goneNames, budget / 4)}.`] : []),
    ].join('\n'),
    summary: 'The tool catalog changed',
    marks: Object.fromEntries([...Object.entries(marks).filter(([key]) => differs(key)), ...gone.map(key => [key, GONE])]),
  }
}
