import * as z from 'zod'
import { words } from '../core/settings.ts'

/** In `resident`, stands for the host's everyday tools. */
export const DEFAULTS = '$defaults'

export const Config = z.strictObject({
  enabled: z.boolean().default(true),
  resident: words.default([DEFAULTS]),
  defer: words.default([]),
  maxPerSearch: z.int().min(1).default(6),
  maxLoaded: z.int().min(1).default(30),
  catalogTokens: z.int().min(100).default(750),
  skillCatalog: z.enum(['names', 'full']).default('names'),
})
export type Config = z.infer<typeof Config>
