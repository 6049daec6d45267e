import { type Hit, SearchIndex, type SearchOptions } from './index.ts'
import { splitName, type ToolSchema } from './tool.ts'

export class ToolSearch<T extends ToolSchema = ToolSchema> {
  readonly #tools: readonly T[]
  readonly #index: SearchIndex<T>

  constructor(tools: readonly T[]) {
    this.#tools = tools
    this.#index = new SearchIndex(tools)
  }

  prepare(query?: string): Promise<void> {
    return this.#index.prepare(query)
  }

  search(query: string, options: SearchOptions<T>): Hit<T>[] {
    return this.#index.search(query, options)
  }

  nearestGroups(_query: string, count: number): string[] {
    return [...new Set(this.#tools.flatMap(tool => splitName(tool.name).server ?? []))].slice(0, count)
  }
}
