// One scratch folder for each vitest run or eval process. It is in the cache, because the shell sandbox hides the temp folder.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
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

/** A run that was killed leaves its folder behind. */
function removeOldRuns(parent: string): void {
  const dayAgo = Date.now() - 24 * 60 * 60 * 1000
  for (const path of readdirSync(parent).map(name => join(parent, name))) {
    if (statSync(path, { throwIfNoEntry: false })?.mtimeMs < dayAgo) remove(path)
  }
}

/** The folder of this run. Workers inherit it through the environment, and the process that made it removes it. */
export function runDirectory(): string {
  if (!process.env.DSH_FRUGAL_SCRATCH) {
    const parent = join(cache, 'scratch')
    mkdirSync(parent, { recursive: true })
    removeOldRuns(parent)
    const directory = mkdtempSync(join(parent, 'run-'))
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
