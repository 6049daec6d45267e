import { offeredSkills } from './skills.ts'
import type { Message } from './types.ts'

/** The tokens of the instructions that the host puts around a first catalog, and around one that replaces another. */
const FRAME_TOKENS = { first: 141, update: 114 }

/** What the host wrote in a skill catalog, whatever text the message has now: its list, and the tokens of the rest. */
export function stockCatalog(message: Message): { list: string; frameTokens: number } | undefined {
  const skills = offeredSkills(message)
  if (!skills?.length) return undefined
  const list = skills.map(({ name, description }) => `- \`${name}\`: ${description}`).join('\n')
  return { list, frameTokens: FRAME_TOKENS[message.source.update ? 'update' : 'first'] }
}
