import MiniSearch from 'minisearch'
import { analyse } from './analyse.ts'
import { splitName } from './tool.ts'

export interface Searchable { name: string; description: string; parameters?: unknown; group?: string }
export interface Hit<T> { item: T; score: number; exact: boolean }
export interface SearchOptions<T> { limit: number; filter?: (item: T) => boolean }

export class SearchIndex<T extends Searchable> {
  readonly #items: readonly T[]
  #index?: MiniSearch

  constructor(items: readonly T[]) {
    this.#items = items
  }

  async prepare(_query?: string): Promise<void> {}

  search(query: string, { limit, filter = () => true }: SearchOptions<T>): Hit<T>[] {
    if (!this.#index) {
      this.#index = new MiniSearch({ fields: ['text'], tokenize: analyse })
      this.#index.addAll(this.#items.map((item, id) => ({ id, text: `${item.name} ${item.description}` })))
    }
    return this.#index.search(query).map(({ id, score }) => {
      const item = this.#items[id] as T
      return { item, score, exact: item.name === query || splitName(item.name).short === query }
    }).filter(hit => filter(hit.item)).toSorted((a, b) => Number(b.exact) - Number(a.exact)).slice(0, limit)
  }
}
