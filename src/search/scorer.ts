import MiniSearch, { type SearchOptions } from 'minisearch'
import { developerGlosses } from './chinese.ts'
import type { Concept, Wording } from './query.ts'
import { parameterText } from './schema.ts'
import { analyse } from './terms.ts'
import { splitName } from './tool.ts'

export interface Searchable {
  name: string
  description: string
  parameters?: unknown
  /** The MCP server or other family. */
  group?: string
}

/** Scores by item number. */
type Scores = Map<number, number>

/** Characters of a description, and of its parameters' text, that are indexed. */
const MAX_FIELD = 6000
const MAX_CACHED_TERMS = 4000
const BOOST = { text: 1, parameters: 0.3, glosses: 0.5 }
const BM25 = { k: 1.5, b: 0.8, d: 0.25 }
/** How much an item gains by matching more of the concepts, and by having all of its name in the query. */
const BREADTH_EXPONENT = 0.2
const NAME_BONUS = 0.25

const LOOSE: Record<string, SearchOptions> = {
  prefix: { fields: ['text'], prefix: true, weights: { prefix: 0.4, fuzzy: 0 } },
  typo: { fields: ['text'], fuzzy: 1, weights: { prefix: 0, fuzzy: 0.5 } },
}

function keepBest(best: Scores, scores: Scores, weight: number): void {
  for (const [id, score] of scores) if (score * weight > (best.get(id) ?? 0)) best.set(id, score * weight)
}

/**
 * BM25 over a MiniSearch index. Terms are looked up one at a time, because MiniSearch can only add up the terms of a query,
 * and a concept needs the best of its wordings. It also lets each term's scores be kept for the next search.
 */
export class Scorer {
  readonly #index = new MiniSearch({
    fields: Object.keys(BOOST),
    tokenize: text => (text ? text.split(' ') : []),
    processTerm: term => term,
    searchOptions: { boost: BOOST, bm25: BM25 },
  })
  readonly #vocabulary = new Set<string>()
  readonly #nameTerms: string[][] = []
  readonly #cache = new Map<string, Scores>()

  /** Items are numbered in the order of adding. All must be added before the first `score`. */
  add({ name, description, parameters, group = '' }: Searchable): void {
    const nameTerms = analyse(splitName(name).short.slice(0, MAX_FIELD))
    const about = typeof description === 'string' ? description.slice(0, MAX_FIELD) : ''
    const field = (terms: string[]): string => {
      for (const term of terms) this.#vocabulary.add(term)
      return terms.join(' ')
    }
    this.#index.add({
      id: this.#nameTerms.length,
      // One field, with the name counted twice, so that a word's rarity is judged once and its repeats level off.
      text: field([...nameTerms, ...nameTerms, ...analyse(group), ...analyse(about)]),
      parameters: field(analyse(parameterText(parameters).slice(0, MAX_FIELD))),
      glosses: field(analyse(developerGlosses(about))),
    })
    this.#nameTerms.push([...new Set(nameTerms)])
  }

  #term(term: string, loose?: string): Scores {
    const known = this.#vocabulary.has(term)
    if (loose ? loose === 'typo' && known : !known) return new Map()
    const key = `${loose} ${term}`
    const cached = this.#cache.get(key)
    if (cached) return cached
    const scores: Scores = new Map(this.#index.search(term, loose ? LOOSE[loose] : {}).map(result => [result.id, result.score]))
    if (loose) keepBest(scores, this.#term(term), 1)
    if (this.#cache.size >= MAX_CACHED_TERMS) this.#cache.clear()
    this.#cache.set(key, scores)
    return scores
  }

  #wording({ terms, match }: Wording): Scores {
    if (terms.length === 1) return this.#term(terms[0] as string, match === 'related' ? undefined : match)
    const sum: Scores = new Map()
    for (const term of terms) for (const [id, score] of this.#term(term)) sum.set(id, (sum.get(id) ?? 0) + score)
    return sum
  }

  /** The score of each item, by number. All are zero if the allowed items have nothing but related words in common with the query. */
  score(concepts: Concept[], allowed: (id: number) => boolean): Float64Array {
    const totals = new Float64Array(this.#nameTerms.length)
    const best = new Float64Array(totals.length)
    const matched = new Uint16Array(totals.length)
    const asked = new Set<string>()
    let hit = false
    for (const concept of concepts) {
      const touched: number[] = []
      for (const wording of concept) {
        const scores = this.#wording(wording)
        if (wording.match !== 'related') {
          for (const term of wording.terms) asked.add(term)
          hit ||= scores.keys().some(allowed)
        }
        scores.forEach((score, id) => {
          if (best[id] === 0) touched.push(id)
          best[id] = Math.max(best[id]!, score * wording.weight)
        })
      }
      for (const id of touched) {
        totals[id]! += best[id]!
        matched[id]!++
        best[id] = 0
      }
    }
    return totals.map((total, id) => {
      if (!hit || total === 0) return 0
      const name = this.#nameTerms[id]!
      const covered = name.reduce((count, term) => count + Number(asked.has(term)), 0) / Math.max(1, name.length)
      return total * matched[id]! ** BREADTH_EXPONENT * (1 + NAME_BONUS * covered ** 2)
    })
  }
}
