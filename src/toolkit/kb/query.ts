// Decides what a query looks for, and how much each term counts before its rarity is known.
import { analyse, analyseQuery } from '../../search/analyse.ts'
import { hasChinese, senses } from '../../search/chinese.ts'
import { englishWord } from '../../search/english.ts'
import { chineseWords } from '../../search/query.ts'
import { CHINESE_STOP_WORDS } from '../../search/vocabulary.ts'

const MAX_TERMS = 128

/** As shares of a typed word. Chinese is indexed by characters and pairs, and a `straddling` pair lies across two words. */
const SHARES = {
  firstGloss: 0.45, gloss: 0.25, synonym: 0.5, related: 0.6,
  stopWord: 0.05, characterWord: 0.5, character: 0.15, inLongWord: 0.7, straddling: 0.3,
}

/** Words in quotes, or a name such as `DSH_HOME` or `src/a.ts`. */
const PHRASE = /(?<=")[\w ,.'-]+(?=")|[a-z\d]+(?:[_./-][a-z\d]+)+/gi

/** A term of the text stands for the query's `term`, and is worth `share` of it. */
export interface Meaning { term: string; share: number }

/** A phrase is a term too: it is its own text in lower case, and unlike other terms has a blank or punctuation in it. */
export function isPhrase(term: string): boolean {
  return /[ _.,'/-]/.test(term)
}

/** The terms of a query in order, each with its share. */
export function queryTerms(query: string): Map<string, number> {
  const typed = new Set(analyse(query))
  const words = chineseWords(query)
  const firstGlosses = new Set(words.flatMap(word => (word.length > 1 ? analyse(senses(word)?.[0] ?? '') : [])))
  const share = (term: string): number => {
    if (!hasChinese(term)) return typed.has(term) || isPhrase(term) ? 1 : firstGlosses.has(term) ? SHARES.firstGloss : SHARES.gloss
    if (CHINESE_STOP_WORDS.has(term)) return SHARES.stopWord
    if ([...term].length === 1) return words.includes(term) ? SHARES.characterWord : SHARES.character
    return words.includes(term) ? 1 : words.some(word => word.includes(term)) ? SHARES.inLongWord : SHARES.straddling
  }
  const phrases = query.toLowerCase().match(PHRASE)?.filter(phrase => isPhrase(phrase) && analyse(phrase).length > 1) ?? []
  return new Map([...phrases, ...analyseQuery(query)].slice(0, MAX_TERMS).map(term => [term, share(term)]))
}

/** What counts for `terms` in a text: they themselves, and English words near to the typed ones. Those rank, but find nothing. */
export function meanings(query: string, terms: string[]): Map<string, Meaning> {
  const near = analyse(query).filter(term => terms.includes(term) && !hasChinese(term)).flatMap((term): [string, Meaning][] => {
    const { related, synonyms } = englishWord(term)
    return [
      ...related.map((word): [string, Meaning] => [word.term, { term, share: SHARES.related * word.similarity }]),
      ...synonyms.map((word): [string, Meaning] => [word, { term, share: SHARES.synonym }]),
    ]
  })
  return new Map([...near, ...terms.map((term): [string, Meaning] => [term, { term, share: 1 }])])
}
