// One scratch folder for each vitest run or eval process. It is in the cache, because the shell sandbox hides the temp folder.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { cache } from '../scripts/cache.mjs'

/** File contents by relative path. */
export type Files = Record<string, string | Uint8Array>

export function writeFiles(directory: string, files: Files): void {
  mkdirSync(directory, { recursive: true })
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true })
    writeFileSync(join(directory, path), content)
  }
}

export function remove(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 5 })
}

/** The folder of this run. Workers inherit it through the environment, and the process that made it removes it. */
export function runDirectory(): string {
  if (!process.env.DSH_FRUGAL_SCRATCH) {
    mkdirSync(join(cache, 'scratch'), { recursive: true })
    const directory = mkdtempSync(join(cache, 'scratch', 'run-'))
    process.env.DSH_FRUGAL_SCRATCH = directory
    process.once('exit', () => remove(directory))
  }
  return process.env.DSH_FRUGAL_SCRATCH
}

/** A new folder that lasts until the run ends. */
export function scratchDirectory(files: Files = {}): string {
  const directory = mkdtempSync(join(runDirectory(), 'd'))
  writeFiles(directory, files)
  return directory
}

/** vitest's global set-up. */
export function setup(): void {
  runDirectory()
}
