import * as z from 'zod'
import { wordsLike } from '../core/settings.ts'

/** In `resident`, stands for the host's everyday tools. */
export const DEFAULTS = '$defaults'

const GLOB = /^[\p{L}\p{N}_*?.:/-]+$/u
const ADVICE = 'Write a tool\'s name or a glob, with a comma between two'

export const Config = z.strictObject({
  enabled: z.boolean().default(true),
  resident: wordsLike(new RegExp(`${GLOB.source}|^\\${DEFAULTS}$`, 'u'), `${ADVICE}, or ${DEFAULTS}`).default([DEFAULTS]),
  defer: wordsLike(GLOB, ADVICE).default([]),
  maxPerSearch: z.int().min(1).default(6),
  maxLoaded: z.int().min(1).default(30),
  catalogTokens: z.int().min(100).default(750),
  skillCatalog: z.enum(['names', 'full']).default('names'),
})
export type Config = z.infer<typeof Config>
