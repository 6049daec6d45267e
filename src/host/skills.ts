import { textBlocks } from './messages.ts'
import type { Message } from './types.ts'

export interface Skill {
  readonly name: string
  readonly description: string
}

/** The host's tool that returns a skill's instructions. */
export const SKILL_TOOL = 'skill'

/** The skills that a catalog message of the host offers to the model. Each catalog replaces the one before. */
export function offeredSkills(message: Message): readonly Skill[] | undefined {
  const { kind, entries } = message.source
  return kind === 'skill-catalog' && Array.isArray(entries) ? entries : undefined
}

/** The skills of the latest catalog among `messages`. */
export function currentSkills(messages: readonly Message[]): readonly Skill[] {
  const catalog = messages.findLast(offeredSkills)
  return (catalog && offeredSkills(catalog)) ?? []
}

/** A catalog message with other text. The source stays: the host knows a catalog by it, and would publish it again. */
export function withText(message: Message, text: string): Message {
  return { ...message, content: textBlocks(text) }
}

/** The skill whose instructions this message holds, because the user typed `/NAME`. */
export function invokedSkill(message: Message): string | undefined {
  return message.source.kind === 'skill-invocation' ? (message.source.name as string) : undefined
}
