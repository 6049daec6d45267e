import * as z from 'zod'
import { words } from '../core/settings.ts'
import { expandPath, homePath } from '../host/home.ts'
import type { StoreOptions } from './store/index.ts'

const on = z.boolean().default(true)
/** Zero turns the feature off. */
const threshold = (value: number): z.ZodDefault<z.ZodInt> => z.int().min(0).default(value)

/** Under this, the markers would leave no room for output. */
export const LEAST_OUTPUT_CHARS = 600

export const Config = z.strictObject({
  enabled: on,

  routing: on,
  denyCurlWget: on,
  bashNudgeMinCommandBytes: threshold(4096),
  maxReadBytesBeforeAsk: threshold(51_200),
  nudgeFetchTools: on,
  trustedReadBasenames: words.default(['package.json', 'tsconfig.json', 'README.md', 'AGENTS.md', 'CLAUDE.md', 'pyproject.toml', 'Cargo.toml', 'go.mod']),
  compressNudgeTokens: threshold(120_000),

  slim: on,
  slimOriginalTtlMinutes: threshold(0),
  storageDir: z.string().default(''),
  storeMaxMegabytes: z.int().min(1).default(1024),

  executeMaxChars: z.int().min(LEAST_OUTPUT_CHARS).max(1_000_000).default(4000),
  searchLimit: z.int().min(1).max(50).default(5),
  snippetChars: z.int().min(20).max(20_000).default(900),
  fetchMaxBytes: z.int().min(1).max(50_000_000).default(2_000_000),

  tools: z.strictObject({
    execute: on,
    executeFile: on,
    batchExecute: on,
    index: on,
    search: on,
    fetchAndIndex: on,
    purge: on,
    stats: on,
    contextReport: on,
    doctor: on,
  }).prefault({}),
})
export type Config = z.infer<typeof Config>

/** A relative `storageDir` lies in dsh's home folder. */
export function storeOptions(config: Config): StoreOptions {
  return {
    directory: expandPath(config.storageDir || 'dsh-frugal', homePath()),
    maxBytes: config.storeMaxMegabytes * 2 ** 20,
    ttlMinutes: config.slimOriginalTtlMinutes,
  }
}
