// The project as a user gets it: the shipped files and a fresh dist/, with no sources and no node_modules.
import { cpSync, existsSync, globSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { runDirectory, scratchDirectory } from './scratch.ts'

const root = join(import.meta.dirname, '..')

/** Stands in for the `files` list of package.json when there is none. */
const defaultFiles = ['preset.yml', 'agent.cordis.yml', 'cordis.patch.yml', 'locale', 'data', 'bin', 'icon*']

/** The folder of the staged project, built once for each run. Copy it before changing it. */
export async function stagedProject(): Promise<string> {
  const staged = join(runDirectory(), 'dsh-frugal')
  if (existsSync(staged)) return staged
  const draft = scratchDirectory()
  const patterns: string[] = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).files ?? defaultFiles
  for (const path of globSync(['package.json', 'LICENSE', ...patterns.map(pattern => pattern.replace(/\/$/, ''))], { cwd: root })) {
    cpSync(join(root, path), join(draft, path), { recursive: true })
  }
  const { writeDist } = await import('../scripts/build.ts')
  await writeDist(join(draft, 'dist'))
  try {
    renameSync(draft, staged)
  } catch (error) {
    // Another worker may have finished first.
    if (!existsSync(staged)) throw error
  }
  return staged
}
