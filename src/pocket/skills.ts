// Finds the skill that a message clearly asks for.
import { sharedSkills, skillIndex } from '../core/skills.ts'
import type { Skill } from '../host/skills.ts'
import { analyse, analyseQuery } from '../search/analyse.ts'
import { hasChinese } from '../search/chinese.ts'
import { englishWord } from '../search/english.ts'
import { gist } from '../search/query.ts'
import { perKey } from '../text/lazy.ts'
import type { OwnWords } from './words.ts'

const CANDIDATES = 3
const MOST_NAMED = 3
/** What counts beyond the rarity of the shared terms: the skill's whole name, and each two words in a row. */
const BONUS = { name: 2, phrase: 1 }
/** The evidence that a message of usual length needs. A longer one shares more words by chance. */
const CLEAR = 2.6
const USUAL_TERMS = 8

/** For each term, the number of skills that have it. */
const spread = perKey((skills: readonly Skill[]): Map<string, number> => {
  const terms = skills.flatMap(skill => [...new Set(analyse(`${skill.name} ${skill.description}`))])
  return new Map([...Map.groupBy(terms, term => term)].map(([term, all]) => [term, all.length]))
})

const pairs = (terms: readonly string[]): Set<string> => new Set(terms.slice(1).map((term, at) => `${terms[at]} ${term}`))

/** The search's scores only rank, and small talk matches something too. This measures how much is shared. */
function evidence(skill: Skill, terms: readonly string[], skills: readonly Skill[]): number {
  const name = analyse(skill.name)
  const text = [...name, ...analyse(skill.description)]
  const usual = Math.max(1, skills.length / 20)
  const weight = (term: string): number =>
    (hasChinese(term) ? Number(term.length > 1) : englishWord(term).weight ** 2) / Math.sqrt(Math.max(1, spread(skills).get(term)! / usual))
  const shared = [...new Set(terms).intersection(new Set(text))]
  const ofName = name.filter(term => shared.includes(term)).length / name.length
  // A name such as `commit` is also a word that people use in passing.
  const telling = name.length === 1 ? weight(name[0]!) : 1
  const phrases = [...pairs(terms).intersection(pairs(text))].filter(pair => !hasChinese(pair)).length
  return shared.reduce((sum, term) => sum + weight(term), 0) + BONUS.name * telling * ofName ** 2 + BONUS.phrase * Math.min(2, phrases)
}

/** The skills that the message names, or else the one that it clearly matches. */
export async function matchSkills(offered: readonly Skill[], { clauses, query }: OwnWords): Promise<Skill[]> {
  const skills = sharedSkills(offered)
  const names = new Set(clauses.flatMap(clause => clause.names))
  const named = skills.filter(skill => names.has(skill.name))
  if (named.length > 0 || skills.length === 0) return named.slice(0, MOST_NAMED)
  const text = gist(query)
  const hits = (await skillIndex(skills, text)).search(text, { limit: CANDIDATES })
  const terms = analyseQuery(text)
  const length = analyse(text).length / (hasChinese(text) ? 4 : 1)
  const needed = CLEAR * Math.max(1, length / USUAL_TERMS) ** 0.5
  return hits.map(hit => hit.item).filter(skill => evidence(skill, terms, skills) >= needed).slice(0, 1)
}
