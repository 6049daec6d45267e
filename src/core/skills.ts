import type { Skill } from '../host/skills.ts'
import { SearchIndex } from '../search/index.ts'

/** Ours, beside the host's `skill`. Both return a skill's instructions. */
export const SKILL_LOAD = 'skill_load'

export const skillMark = (name: string): string => `skill:${name}`

const indexes = new WeakMap<readonly Skill[], SearchIndex<Skill>>()

/** The search index of one skill catalog, ready for `query`. */
export async function skillIndex(skills: readonly Skill[], query: string): Promise<SearchIndex<Skill>> {
  const index = indexes.get(skills) ?? new SearchIndex(skills)
  indexes.set(skills, index)
  await index.prepare(query)
  return index
}
