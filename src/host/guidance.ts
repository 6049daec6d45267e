import type { Assembly, Section } from './types.ts'

/** A part of the system prompt that is about some tools and nothing else. */
export interface Guidance {
  readonly section: string
  readonly text: string
  readonly tools: readonly string[]
}

export interface ToolNames {
  readonly builtIn: readonly string[]
  readonly servers: ReadonlyMap<string, readonly string[]>
}

const stem = (word: string): string => word.replace(/s$/, '')

function named(text: string, names: readonly string[]): string[] {
  const words = new Set(text.match(/\w+/g))
  return names.filter(name => name.includes('_') && words.has(name))
}

/** dsh names a section after one tool (`tool:workflow`), a family (`tool:jobs`) or, from 0.2, a server (`mcp:github`). */
function toolsOf({ name, text }: Section, { builtIn, servers }: ToolNames): readonly string[] | undefined {
  if (name === 'mcp-resource-servers') return named(text, builtIn)
  const [kind, topic = ''] = name.split(':')
  if (kind === 'mcp') {
    // A server's name may itself hold the separator.
    const own = servers.get(topic.split('__')[0]!)?.filter(tool => tool.startsWith(`mcp__${topic}__`))
    return own?.length ? own : builtIn.filter(tool => tool.includes('mcp_resource'))
  }
  if (kind !== 'tool') return undefined
  if (builtIn.includes(topic)) return [topic]
  const family = builtIn.filter(tool => tool.split('_').some(word => stem(word) === stem(topic)))
  const tools = family.length > 0 ? family : named(text, builtIn)
  return tools.length > 0 ? tools : undefined
}

/** The sections that only guide hidden tools, with their variables filled in as the host would. */
export function guidanceFor(assembly: Assembly, names: ToolNames, hidden: ReadonlySet<string>): Guidance[] {
  return assembly.sections.flatMap(section => {
    const tools = section.text === '' ? undefined : toolsOf(section, names)
    if (!tools?.every(tool => hidden.has(tool))) return []
    const text = section.interpolate === false
      ? section.text
      : section.text.replace(/\{\{(\w+)\}\}/g, (whole, variable: string) => assembly.variables[variable] ?? whole)
    return [{ section: section.name, text, tools }]
  })
}
