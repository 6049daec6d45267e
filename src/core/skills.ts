import { isDeepStrictEqual } from 'node:util'
import type { Skill } from '../host/skills.ts'
import { SearchIndex } from '../search/index.ts'
import { perKey } from '../text/lazy.ts'

/** Ours, beside the host's `skill`. Both return a skill's instructions. */
export const SKILL_LOAD = 'skill_load'

export const skillMark = (name: string): string => `skill:${name}`

const indexOf = perKey((skills: readonly Skill[]) => new SearchIndex(skills))

const recent: (readonly Skill[])[] = []
const CATALOGS_KEPT = 4

/** Each session has its own copy of the catalog. This gives one for all equal copies, so that what is derived from it is shared. */
export function sharedSkills(skills: readonly Skill[]): readonly Skill[] {
  const known = recent.find(each => isDeepStrictEqual(each, skills))
  if (!known) recent.splice(0, recent.length, skills, ...recent.slice(0, CATALOGS_KEPT - 1))
  return known ?? skills
}

/** The search index of one skill catalog, ready for `query`. */
export async function skillIndex(skills: readonly Skill[], query: string): Promise<SearchIndex<Skill>> {
  const index = indexOf(skills)
  await index.prepare(query)
  return index
}
