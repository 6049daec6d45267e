// tool_search and tool_load. Their results only name the tools: the host may prune a result, so signatures follow as a message.
import * as z from 'zod'
import { Refusal } from '../core/faults.ts'
import type { Plugin } from '../core/plugin.ts'
import { toolsNamed, unknownTool } from '../core/request.ts'
import { silenceNotice, silentServers } from '../core/servers.ts'
import type { Session } from '../core/session.ts'
import { words } from '../core/settings.ts'
import { shortForm } from '../search/signature.ts'
import { nameKey, splitName, type ToolSchema } from '../search/tool.ts'
import { listWithin, takeWithin } from '../text/budget.ts'
import { clip } from '../text/cut.ts'
import { globMatcher } from '../text/glob.ts'
import type { Config } from './config.ts'

/** Token budgets for the tools listed in short form beside a hit, and for those that a wildcard or scope takes past the cap. */
export const SIBLINGS_BUDGET = 450
const OVERFLOW_BUDGET = 1500
const NAMES_BUDGET = 300
const MOST_NAMES = 100

const namesOf = (tools: readonly ToolSchema[]): string[] => tools.map(tool => tool.name)

function shortWithin(session: Session, names: readonly string[], budget: number): string[] {
  return takeWithin(names.filter(name => !session.knows(name)), budget, name => shortForm(session.tools.get(name)!))
}

/** How many more signatures the conversation may hold. */
const room = (session: Session, { maxLoaded }: Config): number => Math.max(0, maxLoaded - session.loaded)

/** Delivers `full` whole and the rest of `found` in short form, and says where the model finds each. */
function load(session: Session, found: readonly string[], full: readonly string[]): string[] {
  const declared = found.filter(name => !session.hidden.has(name))
  const earlier = found.filter(name => session.hidden.has(name) && session.knows(name))
  session.deliver({ full })
  const rest = found.filter(name => !session.knows(name))
  const short = shortWithin(session, rest, OVERFLOW_BUDGET)
  session.deliver({ short })
  const lists: [string, readonly string[]][] = [
    ['Loaded, signatures below', full],
    ['Loaded earlier, signatures above', earlier],
    ['In your tool list, call directly', declared],
    ['In short form only; tool_load by name gives more', short],
  ]
  return [
    ...lists.filter(([, names]) => names.length > 0).map(([label, names]) => `${label}: ${listWithin(names, NAMES_BUDGET)}`),
    ...(rest.length > short.length ? [`${rest.length - short.length} more match. Narrow it with tool_search.`] : []),
  ]
}

export function addToolSearch(plugin: Plugin, config: Config): void {
  plugin.tool({
    name: 'tool_search',
    description: 'Find and load tools that are not in this list, by keywords or names. A prefix such as mcp:github or dsh: narrows it.',
    parameters: z.strictObject({ query: z.string().min(1), limit: z.coerce.number().positive().optional() }),
    resident: true,
    loader: true,
    concurrent: true,
    async run({ query, limit = config.maxPerSearch }, { session }) {
      const index = await session.tools.index(query)
      const filter = ({ name }: ToolSchema): boolean => !plugin.frugal.ownTools.get(name)?.resident
      const hits = index.search(query, { limit: Math.min(Math.ceil(limit), config.maxPerSearch), filter })
      if (hits.length === 0) {
        const groups = index.nearestGroups(query, 5).map(server => `mcp:${server}`)
        const advice = `Try other words, or list a group with tool_load({"scope": …}): ${[...groups, 'dsh:'].join(', ')}`
        return [`No tool matches. ${advice}`, ...silenceNotice(plugin.ctx, session.tools)].join('\n')
      }

      // A query that names tools wants those, so whatever else it matched comes in short form.
      const named = hits.filter(hit => hit.exact)
      const wanted = (named.length > 0 ? named : hits).map(hit => hit.item.name).filter(name => !session.knows(name))
      const full = wanted.slice(0, Math.max(1, named.length, room(session, config)))
      const lines = load(session, hits.map(hit => hit.item.name), full)
      const siblings = session.tools.servers.get(splitName(hits[0]!.item.name).server ?? '') ?? []
      session.deliver({ short: shortWithin(session, siblings, SIBLINGS_BUDGET) })
      return [...lines, ...silenceNotice(plugin.ctx, session.tools)].join('\n')
    },
  })
}

/** A scope that names no server is searched for, unless it names one that is down. */
async function inScope({ ctx }: Plugin, session: Session, scope: string): Promise<string[]> {
  const prefixed = /^(mcp|dsh|subagents?)(:|$)/i.test(scope) ? scope.replace(/^\w+$/, '$&:') : `mcp:${scope.replace(/^mcp__|__\*?$/g, '')}`
  const key = /^mcp:/i.test(prefixed) ? nameKey(prefixed.slice('mcp:'.length)) : ''
  const isNamed = (server: string): boolean => key !== '' && nameKey(server).includes(key)
  if (![...session.tools.servers.keys()].some(isNamed) && silentServers(ctx, session.tools).some(isNamed)) return []
  const index = await session.tools.index(prefixed)
  return index.search(prefixed, { limit: session.tools.all.length, filter: tool => session.hidden.has(tool.name) }).map(hit => hit.item.name)
}

export function addToolLoad(plugin: Plugin, config: Config): void {
  plugin.tool({
    name: 'tool_load',
    description: 'Load the signatures of tools by name (* is a wildcard), or of a whole scope such as mcp:github.',
    parameters: z.strictObject({ names: words.optional(), scope: z.string().optional() }),
    resident: true,
    loader: true,
    concurrent: true,
    async run({ names = [], scope = '' }, { session }) {
      if (names.length === 0 && scope === '') throw new Refusal('Give names or a scope, such as tool_load({"names": ["web_search"]}).')
      if (names.length > MOST_NAMES) throw new Refusal(`Give at most ${MOST_NAMES} names, or use a wildcard.`)
      const { tools } = session
      const [exact, broad, misses] = [new Set<string>(), new Set<string>(), [] as string[]]
      for (const name of new Set([...names, scope].filter(Boolean))) {
        const isScope = name === scope || name.includes(':') || tools.servers.has(name)
        const isGlob = !isScope && /[*?]/.test(name)
        const matches = isGlob ? globMatcher([name]) : undefined
        const found = isScope
          ? await inScope(plugin, session, name)
          : namesOf(matches ? tools.all.filter(tool => matches(tool.name) || matches(splitName(tool.name).short)) : toolsNamed(tools, name))
        for (const each of found) (isScope || isGlob ? broad : exact).add(each)
        if (found.length === 0) misses.push(isScope || isGlob ? `Nothing matches ${JSON.stringify(clip(name, 100))}.` : unknownTool(tools, name))
      }

      // Exact names load past the cap, so that it is never a dead end.
      const isNew = (name: string): boolean => !session.knows(name)
      const named = [...exact].filter(isNew)
      const others = [...broad.difference(exact)].filter(isNew).slice(0, Math.max(0, room(session, config) - named.length))
      const lines = load(session, [...exact.union(broad)], [...named, ...others])
      return [...lines, ...misses, ...(misses.length > 0 ? silenceNotice(plugin.ctx, session.tools) : [])].join('\n')
    },
  })
}
