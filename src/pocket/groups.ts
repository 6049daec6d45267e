// Sorts an agent's tools into pockets.
import { RESULT_TOOLS } from '../host/everyday.ts'
import { HOST_GROUPS } from '../host/groups.ts'
import { splitName, type ToolSchema } from '../search/tool.ts'
import type { Behaviour, Config, GroupConfig } from './config.ts'
import { HOST_KINDS, type Kind, recognise } from './kinds.ts'

/** This many tools of another plugin with the same first word are a family. */
const FAMILY = 4

export interface Group {
  readonly id: string
  readonly origin: 'config' | 'server' | 'host' | 'family'
  readonly tools: readonly ToolSchema[]
  readonly kinds: readonly Kind[]
  readonly behaviour: Behaviour
  readonly config?: GroupConfig
}

export function isClaimedBy({ prefixes }: GroupConfig, name: string): boolean {
  const lower = name.toLowerCase()
  return !RESULT_TOOLS.includes(name) && prefixes.some(prefix => lower.startsWith(prefix.toLowerCase().replace(/\*$/, '')))
}

function homeOf(name: string, config: Config): `${Group['origin']} ${string}` {
  const configured = config.groups.find(group => isClaimedBy(group, name))
  if (configured) return `config ${configured.id}`
  const { server } = splitName(name)
  if (server !== undefined) return `server ${server}`
  const own = HOST_GROUPS.find(group => group.tools.some(tool => tool === name))
  return own ? `host ${own.id}` : `family ${name.split('_')[0]}`
}

/** Each tool is in at most one group. Configured groups come first, and keep their ids if another has the same. */
export function groupTools(all: readonly ToolSchema[], config: Config): Group[] {
  const homes = [...Map.groupBy(all, tool => homeOf(tool.name, config))]
  const ids = new Set<string>()
  return ['config', 'server', 'host', 'family'].flatMap(rank => homes.filter(([home]) => home.startsWith(rank))).flatMap(([home, tools]) => {
    const origin = home.split(' ')[0] as Group['origin']
    const name = home.slice(origin.length + 1)
    if (origin === 'family' && tools.length < FAMILY) return []
    const id = ids.has(name.toLowerCase()) ? `${origin === 'server' ? 'mcp' : 'dsh'}:${name}` : name
    ids.add(id.toLowerCase())
    const own = origin === 'config' ? config.groups.find(group => group.id === name) : undefined
    const kinds = origin === 'host' ? [HOST_KINDS.get(name)!] : recognise(tools)
    return { id, origin, tools, kinds, behaviour: own?.behaviour ?? config.behaviour, config: own }
  })
}

export function hintOf({ config, kinds, origin, tools }: Group): string {
  const fromKinds = origin === 'host' ? '' : kinds.map(kind => kind.name).join(', ')
  return config?.hint ?? (fromKinds || tools.slice(0, 3).map(tool => splitName(tool.name).short).join(', '))
}

export const namesIn = (group: Group): string[] => group.tools.map(tool => tool.name)
