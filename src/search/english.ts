import { lazy } from '../text/lazy.ts'
import { Table } from './table.ts'
import { analyse } from './terms.ts'
import { SYNONYMS, WEAK_WORDS } from './vocabulary.ts'

export const relatedWords = new Table('related.txt.br')

const WEAK_WEIGHT = 0.3
/** Words from this frequency rank on count in full. */
const RARE_RANK = 5000

const lists = lazy(() => ({
  weak: new Set(analyse(WEAK_WORDS)),
  synonyms: new Map(SYNONYMS.flatMap(group => {
    const terms = [...new Set(analyse(group))]
    return terms.map(term => [term, terms.filter(other => other !== term)] as const)
  })),
}))

export interface EnglishWord {
  /** From 0 to 1. A catalog is too small to tell that an everyday word says little, so general English does. */
  weight: number
  /** Whether this is an ordinary word, as opposed to a product's name, a compound or a typing error. */
  known: boolean
  synonyms: string[]
  related: { term: string; similarity: number }[]
}

export function englishWord(term: string): EnglishWord {
  const { weak, synonyms } = lists()
  if (weak.has(term)) return { weight: WEAK_WEIGHT, known: true, synonyms: [], related: [] }
  const [rank, ...neighbours] = relatedWords.get(term)?.split(' ') ?? []
  return {
    weight: rank ? Math.min(1, Math.log(Number(rank) + 20) / Math.log(RARE_RANK)) : 1,
    known: rank !== undefined,
    synonyms: synonyms.get(term) ?? [],
    related: neighbours.map(entry => ({ term: entry.slice(1), similarity: Number(entry[0]) / 10 })),
  }
}
