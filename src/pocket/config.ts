import * as z from 'zod'
import { words, wordsLike } from '../core/settings.ts'
import { EVERYDAY_TOOLS, RESULT_TOOLS } from '../host/everyday.ts'
import { HOST_GROUPS } from '../host/groups.ts'

/** The name of the tool and of the command. */
export const POCKET = 'pocket'

const CLOSE_WORDS = ['收起工具', '关掉工具', '锁上工具', '收起口袋', '关掉口袋', 'close the pocket', 'close the pockets', 'put the tools away']
/** What dsh-tool-pocket hides when its settings name no prefix. */
const DEFAULT_PREFIXES = ['ego_']

/** The names of our own tools and of servers' tools. */
const RESERVED = /^(?:(?:tool|skill)_(?:search|load|call)$|ctk_|mcp__)/

/** The items of a list stay whole: half of "好了，收起来" would close far too often. */
const phrases = z.union([z.array(z.string().min(1)), words])

const identity = {
  id: z.string().regex(/^\S+$/, 'Write it as one word').optional(),
  prefixes: wordsLike(/^(?:[\p{L}\p{N}_.:/-]+\*?|\*)$/u, "Write the start of a tool's name, with no wildcard inside").refine(list => list.length > 0, 'Give at least one'),
  metaTool: z.string().regex(/^[\w-]{1,64}$/, 'Use up to 64 letters, digits, _ and -').refine(name => !RESERVED.test(name), 'That is taken').optional(),
  hint: z.string().optional(),
  openWords: words.optional(),
}

const Listed = z.strictObject({
  ...identity,
  turnEnd: z.boolean().optional(),
  hold: z.boolean().optional(),
  autoOpen: z.boolean().optional(),
  closeWords: phrases.optional(),
})

const Written = z.strictObject({
  enabled: z.boolean().default(true),
  delivery: z.enum(['tail', 'array']).default('tail'),
  openTokens: z.int().min(200).default(1500),
  skills: z.boolean().default(true),
  ...identity,
  prefixes: identity.prefixes.optional(),
  turnEnd: z.boolean().default(true),
  hold: z.boolean().default(false),
  autoOpen: z.boolean().default(true),
  closeWords: phrases.default(CLOSE_WORDS),
  groups: z.array(Listed).default([]),
})

/** How a pocket opens and closes. The top level sets it for all, and a listed group for itself. */
export interface Behaviour {
  readonly turnEnd: boolean
  readonly hold: boolean
  readonly autoOpen: boolean
  readonly closeWords: readonly string[]
}

export interface GroupConfig {
  readonly id: string
  readonly prefixes: readonly string[]
  readonly metaTool?: string
  readonly hint?: string
  readonly openWords?: readonly string[]
  readonly behaviour: Behaviour
}

function resolveGroup(group: z.infer<typeof Listed>, all: Behaviour): GroupConfig {
  const { id, prefixes, metaTool, hint, openWords } = group
  const { turnEnd = all.turnEnd, hold = all.hold, autoOpen = all.autoOpen, closeWords = all.closeWords } = group
  const fromPrefix = prefixes[0]!.replace(/^mcp__|[_*.-]{1,9}$/gi, '') || prefixes[0]!
  return { id: id ?? fromPrefix, prefixes, metaTool, hint, openWords, behaviour: { turnEnd, hold, autoOpen, closeWords } }
}

export const Config = Written.transform((written, context) => {
  const { enabled, delivery, openTokens, skills, turnEnd, hold, autoOpen, closeWords, groups: listed, ...flat } = written
  const behaviour: Behaviour = { turnEnd, hold, autoOpen, closeWords }
  const first = Object.values(flat).some(value => value !== undefined) ? [{ ...flat, prefixes: flat.prefixes ?? DEFAULT_PREFIXES }] : []
  const groups = [...first, ...listed].map(group => resolveGroup(group, behaviour))
  const taken = {
    id: groups.map(group => group.id.toLowerCase()),
    metaTool: [POCKET, ...EVERYDAY_TOOLS, ...RESULT_TOOLS, ...HOST_GROUPS.flatMap(group => group.tools), ...groups.flatMap(group => group.metaTool ?? [])],
  }
  for (const [key, values] of Object.entries(taken)) {
    const twice = values.find((value, at) => values.indexOf(value) < at)
    if (twice) context.issues.push({ code: 'custom', path: [key], input: twice, message: `That is taken. Give each group its own ${key}` })
  }
  return { enabled, delivery, openTokens, skills, behaviour, groups }
})
export type Config = z.infer<typeof Config>
