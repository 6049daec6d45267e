// Turns a query into concepts: the things that it asks for, each with the ways in which a description may say it.
import { boundary } from '../text/cut.ts'
import { convert, hasChinese, segment, senses } from './chinese.ts'
import { englishWord } from './english.ts'
import { analyse } from './terms.ts'
import { CHINESE_STOP_WORDS } from './vocabulary.ts'

export interface Wording {
  terms: string[]
  weight: number
  /** `prefix` also matches longer terms, `typo` terms one edit away. `related` only ranks: it cannot make a query hit. */
  match?: 'prefix' | 'typo' | 'related'
}

/** An item scores by the best of a concept's wordings, so a word with many senses counts no more than one with few. */
export type Concept = Wording[]

const WEIGHTS = { synonym: 0.5, related: 0.65, shortened: 0.5, character: 0.3, characterGloss: 0.5, pairGloss: 0.3, nextSense: 0.9 }
const MIN_PREFIX = 4
const MAX_QUERY = 600

/** Both ends of a long text, since a request comes before or after what was pasted into it. */
export function gist(text: string): string {
  if (text.length <= MAX_QUERY) return text
  return `${text.slice(0, boundary(text, MAX_QUERY / 2))}\n${text.slice(boundary(text, text.length - MAX_QUERY / 2))}`
}

function englishConcept(term: string): Concept {
  const { weight, known, synonyms, related } = englishWord(term)
  const isLongWord = term.length >= MIN_PREFIX && !/\d/.test(term)
  const concept: Concept = [
    { terms: [term], weight, match: isLongWord ? 'prefix' : undefined },
    ...synonyms.map(synonym => ({ terms: [synonym], weight: weight * WEIGHTS.synonym })),
    ...related.map((word): Wording => ({ terms: [word.term], weight: weight * WEIGHTS.related * word.similarity, match: 'related' })),
  ]
  if (known || !isLongWord || term.length === MIN_PREFIX) return concept
  // "postgresql" should find "postgres".
  const shortened = [1, 2, 3, 4].map(cut => term.slice(0, -cut)).filter(start => start.length >= MIN_PREFIX)
    .map(start => ({ terms: [start], weight: WEIGHTS.shortened }))
  return [...concept, { terms: [term], weight, match: 'typo' }, ...shortened]
}

/** A character or a pair as it may be written in either script. */
function chineseConcept(term: string): Concept {
  const simplified = convert(term, 'simplified')
  if (CHINESE_STOP_WORDS.has(simplified)) return []
  const weight = [...term].length === 1 ? WEIGHTS.character : 1
  return [...new Set([term, simplified, convert(simplified, 'traditional')])].map(form => ({ terms: [form], weight }))
}

function glossConcept(word: string, weight: number): Concept {
  return (senses(word) ?? []).map(analyse).filter(terms => terms.length > 0)
    .map((terms, rank) => ({ terms, weight: weight * WEIGHTS.nextSense ** rank / Math.sqrt(terms.length) }))
}

/** The Chinese words of `text`, in simplified characters. */
export function chineseWords(text: string): string[] {
  return segment(convert(text.normalize('NFKC'), 'simplified'), word => senses(word) !== undefined)
}

export function concepts(query: string): Concept[] {
  const text = gist(query)
  const terms = [...new Set(analyse(text))]
  const glossed = new Map<string, number>()
  // Every pair gets a small say, which makes up for wrong cuts and for compounds that are glossed only as a whole.
  for (const term of terms) if (term.length === 2 && hasChinese(term)) glossed.set(convert(term, 'simplified'), WEIGHTS.pairGloss)
  for (const word of chineseWords(text)) glossed.set(word, word.length === 1 ? WEIGHTS.characterGloss : 1)
  return [
    ...terms.map(term => (hasChinese(term) ? chineseConcept(term) : englishConcept(term))),
    ...[...glossed].map(([word, weight]) => glossConcept(word, weight)),
  ]
}
