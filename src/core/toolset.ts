import { hash } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import type { ToolNames } from '../host/guidance.ts'
import { splitName, type ToolSchema } from '../search/tool.ts'
import { ToolSearch } from '../search/tools.ts'

const TOOLS_IN_A_SLICE = 200
const INDEXES_KEPT = { whole: 4, part: 12 }

export const digest = (text: string): string => hash('sha1', text, 'base64url').slice(0, 8)

/** Search indexes by content, so that sessions and subagents with the same tools share one. */
export class Indexes {
  /** Apart, so that the small indexes of a few groups do not push out a whole one. */
  readonly #recent = { whole: new Map<string, ToolSearch>(), part: new Map<string, ToolSearch>() }

  get(kind: keyof typeof INDEXES_KEPT, key: string, tools: readonly ToolSchema[]): ToolSearch {
    const recent = this.#recent[kind]
    const index = recent.get(key) ?? new ToolSearch(tools)
    recent.delete(key)
    recent.set(key, index)
    if (recent.size > INDEXES_KEPT[kind]) recent.delete(recent.keys().next().value!)
    return index
  }
}

/** Every tool that one agent may call, declared or hidden. It never changes: a change of the registry makes a new one. */
export class Toolset implements ToolNames {
  readonly all: readonly ToolSchema[]
  readonly builtIn: readonly string[]
  readonly servers: ReadonlyMap<string, readonly string[]>
  readonly #byName: ReadonlyMap<string, ToolSchema>
  readonly #hashes = new Map<string, string>()
  readonly #indexes: Indexes
  #index?: Promise<ToolSearch>

  constructor(all: readonly ToolSchema[], indexes: Indexes) {
    this.all = all
    this.#indexes = indexes
    this.#byName = new Map(all.map(tool => [tool.name, tool]))
    const groups = Map.groupBy(this.#byName.keys(), name => splitName(name).server)
    this.builtIn = groups.get(undefined) ?? []
    groups.delete(undefined)
    this.servers = groups as Map<string, string[]>
  }

  get(name: string): ToolSchema | undefined {
    return this.#byName.get(name)
  }

  /** Changes when the tool's description or parameters do. */
  hash(name: string): string {
    if (!this.#hashes.has(name)) this.#hashes.set(name, digest(JSON.stringify(this.get(name) ?? name)))
    return this.#hashes.get(name)!
  }

  hasSameNames(tools: readonly ToolSchema[]): boolean {
    return tools.length === this.all.length && tools.every((tool, at) => tool.name === this.all[at]?.name)
  }

  /** The search index of all tools or of `some`, ready for `query`. It is built on first use, in slices that let other sessions run. */
  async index(query: string, some?: readonly ToolSchema[]): Promise<ToolSearch> {
    const index = await (some ? this.#findIndex('part', some) : (this.#index ??= this.#findIndex('whole', this.all)))
    await index.prepare(query)
    return index
  }

  async #findIndex(kind: keyof typeof INDEXES_KEPT, tools: readonly ToolSchema[]): Promise<ToolSearch> {
    let key = ''
    for (const [at, { name }] of tools.entries()) {
      key += this.hash(name)
      if ((at + 1) % TOOLS_IN_A_SLICE === 0) await setImmediate()
    }
    return this.#indexes.get(kind, hash('sha1', key), tools)
  }
}
