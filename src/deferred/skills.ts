import * as z from 'zod'
import type { Step } from '../core/hooks.ts'
import { asText } from '../core/outbox.ts'
import type { Plugin } from '../core/plugin.ts'
import { sharedSkills, SKILL_LOAD, skillIndex } from '../core/skills.ts'
import { currentSkills, offeredSkills, type Skill, SKILL_TOOL, withText } from '../host/skills.ts'
import { listWithin } from '../text/budget.ts'
import type { Config } from './config.ts'

const NAMES_BUDGET = 600

function catalogText(skills: readonly Skill[], replaces: boolean): string {
  return [
    '<system-reminder>',
    `Skills${replaces ? ' (this list replaces the earlier one)' : ''}: ${asText(listWithin(skills.map(skill => skill.name), NAMES_BUDGET))}`,
    `If one fits the task, load it with the ${SKILL_TOOL} tool before acting, unless its <skill_content> is already here.`,
    'To search all skills and see descriptions, run skill_search with tool_call.',
    '</system-reminder>',
  ].join('\n')
}

/** Cuts a skill catalog that the host is about to send down to the names. */
export function shrinkSkillCatalog({ visible, entering }: Step): void {
  for (const [at, message] of entering.entries()) {
    const skills = offeredSkills(message)
    if (skills?.length) entering[at] = withText(message, catalogText(skills, visible.some(offeredSkills)))
  }
}

export function addSkillTools(plugin: Plugin, config: Config): void {
  plugin.tool({
    name: 'skill_search',
    description: 'Find skills by keywords or names, and return their descriptions.',
    parameters: z.strictObject({ query: z.string().min(1) }),
    loader: true,
    concurrent: true,
    async run({ query }, { session }) {
      const skills = sharedSkills(currentSkills(session.messages()))
      if (skills.length === 0) return 'This session has no skills.'
      const hits = (await skillIndex(skills, query)).search(query, { limit: config.maxPerSearch })
      if (hits.length === 0) return `No skill matches. There are: ${listWithin(skills.map(skill => skill.name), NAMES_BUDGET)}`
      return [...hits.map(({ item }) => `- ${item.name}: ${item.description}`), `Load one with ${SKILL_TOOL}({"name": …}).`].join('\n')
    },
  })
  plugin.tool({
    name: SKILL_LOAD,
    description: "Load a skill's full instructions by its exact name.",
    parameters: z.strictObject({ name: z.string().min(1) }),
    loader: true,
    run: ({ name }, { nest }) => nest(SKILL_TOOL, { name }),
  })
}
