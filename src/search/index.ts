import { setImmediate } from 'node:timers/promises'
import { dictionary, hasChinese } from './chinese.ts'
import { relatedWords } from './english.ts'
import { Names } from './names.ts'
import { concepts, gist } from './query.ts'
import { Scorer, type Searchable } from './scorer.ts'
import { analyse } from './terms.ts'
import { byName, splitName } from './tool.ts'

export type { Searchable }

export interface Hit<T> {
  item: T
  /** Comparable only within one search. */
  score: number
  /** Whether the query names the item. */
  exact: boolean
}

export interface SearchOptions<T> {
  limit: number
  filter?: (item: T) => boolean
}

const SLICE_MS = 8
/** Near-duplicates past the second go behind the other hits. */
const MAX_COPIES = 2
const DUPLICATE_OVERLAP = 0.7
/** Bounds on the search for duplicates: the places that are kept varied, and the candidates that are looked at for them. */
const VARIED_PLACES = 12
const VARIED_CANDIDATES = 400

/** Ranks tools or skills for a query in English or Chinese. The order of `items` does not matter. */
export class SearchIndex<T extends Searchable> {
  readonly #unsorted: readonly T[]
  readonly #items: T[] = []
  readonly #scorer = new Scorer()
  readonly #names = new Names()
  readonly #fingerprints = new Map<number, Set<string>>()
  readonly #building = this.#build()

  constructor(items: readonly T[]) {
    this.#unsorted = [...items]
  }

  /** One step for each item, shared by `prepare` and `search`, so that either can finish what the other began. */
  *#build(): Generator<void> {
    for (const item of this.#unsorted.toSorted(byName)) {
      this.#scorer.add(item)
      this.#names.add(this.#items.length, item.name, item.group)
      this.#items.push(item)
      yield
    }
  }

  /** Builds the index and loads the word lists that `query` needs without stalling the event loop. `search` works without it. */
  async prepare(query = ''): Promise<void> {
    await Promise.all([relatedWords.preload(), hasChinese(gist(query)) && dictionary.preload()])
    let deadline = performance.now() + SLICE_MS
    while (!this.#building.next().done) {
      if (performance.now() < deadline) continue
      await setImmediate()
      deadline = performance.now() + SLICE_MS
    }
  }

  /** The best `limit` items, named ones first. Each name in the query gets one hit, even past the limit. */
  search(query: string, { limit, filter }: SearchOptions<T>): Hit<T>[] {
    while (!this.#building.next().done);
    const item = (id: number): T => this.#items[id] as T
    const allowed = (id: number): boolean => filter?.(item(id)) ?? true
    const request = gist(query)
    const scores = this.#scorer.score(concepts(query), allowed)
    const byScore = (a: number, b: number): number => scores[b]! - scores[a]! || a - b

    // Of the items that share a name, the one that is spelt as in the query leads.
    const spelt = (id: number): number => Number(request.includes(item(id).name))
    const { bearers, inSentence } = this.#names.named(query, allowed)
    const named = bearers.map(ids => ids.toSorted((a, b) => spelt(b) - spelt(a) || byScore(a, b)))
      .map(ids => (inSentence ? ids.slice(0, MAX_COPIES) : ids))
    const leaders = new Set(named.map(ids => ids[0] as number))
    const exact = new Set([...leaders, ...named.flat()])

    const others: number[] = []
    for (let id = 0; id < scores.length; id++) if (scores[id]! > 0 && !exact.has(id) && allowed(id)) others.push(id)
    return [...exact, ...this.#varied(others.sort(byScore), limit - exact.size)]
      .slice(0, Math.max(limit, leaders.size))
      .map(id => ({ item: item(id), score: scores[id]!, exact: exact.has(id) }))
  }

  /** `ranked`, with surplus near-duplicates moved out of the first places. */
  #varied(ranked: number[], places: number): number[] {
    const front: number[] = []
    for (const id of ranked.slice(0, VARIED_CANDIDATES)) {
      if (front.length >= Math.min(places, VARIED_PLACES)) break
      if (front.filter(other => this.#areCopies(id, other)).length < MAX_COPIES) front.push(id)
    }
    return [...front, ...ranked.filter(id => !front.includes(id))]
  }

  #areCopies(first: number, second: number): boolean {
    if (this.#items[first]?.group === this.#items[second]?.group) return false
    const [a, b] = [this.#fingerprint(first), this.#fingerprint(second)]
    const shared = a.intersection(b).size
    return shared >= DUPLICATE_OVERLAP * (a.size + b.size - shared)
  }

  /** The terms that say what an item does, less those of its group's name. */
  #fingerprint(id: number): Set<string> {
    const { name, description, group = '' } = this.#items[id] as T
    const terms = this.#fingerprints.get(id)
      ?? new Set(analyse(gist(`${splitName(name).short} ${description}`))).difference(new Set(analyse(group)))
    this.#fingerprints.set(id, terms)
    return terms
  }
}
