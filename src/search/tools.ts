import { distance } from 'fastest-levenshtein'
import { analyseQuery } from './analyse.ts'
import { type Hit, type Searchable, SearchIndex, type SearchOptions } from './index.ts'
import { gist } from './query.ts'
import { analyse } from './terms.ts'
import { byName, nameKey, splitName, type ToolSchema } from './tool.ts'

interface Entry<T> extends Searchable { tool: T }

interface Scope {
  includes: (entry: Searchable) => boolean
  /** What follows the colon, if it names no server and so has to be searched for. */
  words: string
}

const SCOPE = /(?<![\w./-])(mcp|dsh|subagents?)[:：](?!\/\/)([\w.-]*)/gi
/** A tool's name says less about its server than the server's own name. */
const TOOL_NAME_WEIGHT = 0.8
const MAX_SCOPES = 32
const MAX_FUZZY_TERMS = 12

function isAboutSubagents({ name, description, group }: Searchable): boolean {
  return group === undefined && (/agent/i.test(name) || /\b(sub-?|child )agent/i.test(description))
}

/** From 0 to 1: how nearly any of `terms` spells any of `words`. */
function likeness(terms: string[], words: Iterable<string>): number {
  let best = 0
  for (const word of words) {
    for (const term of terms) best = Math.max(best, 1 - distance(term, word) / Math.max(term.length, word.length))
  }
  return best
}

/** The ranking of `tool_search`: a `SearchIndex` over tools, with scope prefixes such as `mcp:chrome`, `dsh:` and `subagent:`. */
export class ToolSearch<T extends ToolSchema = ToolSchema> {
  readonly #entries: Entry<T>[]
  readonly #index: SearchIndex<Entry<T>>

  constructor(tools: readonly T[]) {
    this.#entries = tools.map(tool => {
      const { name, description, parameters } = tool
      return { name, description, parameters, group: splitName(name).server, tool }
    })
    this.#index = new SearchIndex(this.#entries)
  }

  prepare(query?: string): Promise<void> {
    return this.#index.prepare(query)
  }

  /** Several scopes add up. A scope with nothing to search for lists its tools by name, with a score of zero. */
  search(query: string, { limit, filter = () => true }: SearchOptions<T>): Hit<T>[] {
    const scopes = new Map<string, Scope>()
    const text = query.replace(SCOPE, (prefix, kind: string, target: string) => {
      if (!scopes.has(prefix) && scopes.size < MAX_SCOPES) scopes.set(prefix, this.#scope(kind.toLowerCase(), target))
      return scopes.get(prefix)?.words ?? target
    })
    const tests = [...scopes.values()].map(scope => scope.includes)
    const inScope = (entry: Entry<T>): boolean => (tests.length === 0 || tests.some(test => test(entry))) && filter(entry.tool)
    const hits = tests.length > 0 && nameKey(text) === ''
      ? this.#entries.filter(inScope).sort(byName).slice(0, limit).map(item => ({ item, score: 0, exact: false }))
      : this.#index.search(text, { limit, filter: inScope })
    return hits.map(hit => ({ ...hit, item: hit.item.tool }))
  }

  #scope(kind: string, target: string): Scope {
    if (kind === 'dsh') return { includes: entry => entry.group === undefined, words: target }
    if (kind !== 'mcp') return { includes: isAboutSubagents, words: target }
    const key = nameKey(target)
    const servers = [...new Set(this.#entries.flatMap(entry => entry.group ?? []))]
    // A whole name wins, so that `mcp:git` leaves out github when there is a server called git.
    const equal = servers.filter(server => nameKey(server) === key)
    const chosen = new Set(equal.length > 0 ? equal : servers.filter(server => nameKey(server).includes(key)))
    if (chosen.size === 0) return { includes: entry => entry.group !== undefined, words: target }
    return { includes: entry => chosen.has(entry.group as string), words: '' }
  }

  /** The names of the `count` MCP servers whose own name or tools' names are spelt most like the query's words. */
  nearestGroups(query: string, count: number): string[] {
    const terms = analyseQuery(gist(query).replace(SCOPE, '$2')).filter(term => term.length > 1).slice(0, MAX_FUZZY_TERMS)
    const servers = Map.groupBy(this.#entries.filter(entry => entry.group !== undefined), entry => entry.group as string)
    return [...servers]
      .map(([name, entries]) => {
        const toolWords = new Set(entries.flatMap(entry => analyse(splitName(entry.name).short)))
        const score = Math.max(likeness(terms, [nameKey(name), ...analyse(name)]), TOOL_NAME_WEIGHT * likeness(terms, toolWords))
        return { name, description: '', score }
      })
      .sort((a, b) => b.score - a.score || byName(a, b))
      .slice(0, count)
      .map(server => server.name)
  }
}
