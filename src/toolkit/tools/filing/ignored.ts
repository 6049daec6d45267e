// What git would ignore in a folder that is being filed.
import { basename, dirname } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import type { Entry, Files } from '../../../host/files.ts'
import { decodeText } from '../../../text/decode.ts'
import { pathWithin } from './sources.ts'

const NEVER_ENTERED = /^(?:\.git|\.hg|\.svn|node_modules|\.venv|__pycache__)$/i
const LARGEST_FILE = 5_000_000

/** The rules of one file, and the folder that they count from. */
export interface Rules {
  readonly folder: string
  readonly patterns: Ignore
}

const compile = (lines: string | string[]): Ignore => ignore({ allowRelativePaths: true }).add(lines)

export function isIgnored(rules: readonly Rules[], { path, type }: Entry): boolean {
  if (NEVER_ENTERED.test(basename(path))) return true
  // The nearest file that has a say decides.
  for (const { folder, patterns } of rules.toReversed()) {
    const { ignored, unignored } = patterns.test(pathWithin(folder, path) + (type === 'directory' ? '/' : ''))
    if (ignored || unignored) return ignored
  }
  return false
}

/** A rule that ignores the folder `asked` for yields to the request. */
export async function rulesIn(fs: Files, folder: string, name = '.gitignore', asked?: Entry): Promise<Rules[]> {
  const file = await fs.find(name, folder)
  if (file?.type !== 'file') return []
  const lines = (await decodeText(await fs.bytes(file, LARGEST_FILE))).split(/\r?\n/)
  const [patterns, inner] = [compile(lines), asked && pathWithin(folder, asked.path)]
  if (!inner || !patterns.ignores(`${inner}/`)) return [{ folder, patterns }]
  // An installed package is not the project's, and its `dist` is what was asked for.
  if (inner.split('/').some(part => NEVER_ENTERED.test(part))) return []
  return [{ folder, patterns: compile(lines.filter(line => !compile(line).ignores(`${inner}/`))) }]
}

/** The rules from the top of the repository down to `root`, or without a repository, from the session's directory. */
export async function rulesAbove(fs: Files, root: Entry): Promise<Rules[]> {
  const chain = [root.path]
  let git = await fs.find('.git', root.path)
  while (!git && dirname(chain[0]!) !== chain[0]) {
    chain.unshift(dirname(chain[0]!))
    git = await fs.find('.git', chain[0]).catch(() => undefined)
  }
  const folders = chain.slice(0, -1).filter(folder => git !== undefined || pathWithin(fs.directory, folder) !== undefined)
  const excluded = git?.type === 'directory' ? [rulesIn(fs, chain[0]!, '.git/info/exclude', root)] : []
  return (await Promise.all([...excluded, ...folders.map(folder => rulesIn(fs, folder, '.gitignore', root))])).flat()
}
