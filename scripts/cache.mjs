// Where the set-up keeps what it installs. Plain JavaScript, because the bootstrap reads it on Node 20.
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'

export const windows = process.platform === 'win32'

/** Never under the temp folder, which dsh's shell sandbox hides. */
export const cache = resolve(process.env.DSH_FRUGAL_CACHE ?? join(homedir(), '.cache', 'dsh-frugal'))

const platform = { darwin: 'macos', win32: 'win' }[process.platform] ?? process.platform
const runtime = `deepseek-harness-sdk-runtime-${platform}-${process.arch}${windows ? '.exe' : ''}`

export const programs = {
  node: join(cache, 'node', windows ? 'node.exe' : 'bin/node'),
  python: join(cache, 'python', windows ? 'python.exe' : 'bin/python'),
  pnpm: join(cache, 'pnpm/node_modules/pnpm/bin/pnpm.cjs'),
  rc8: join(cache, 'rc8/node_modules/@deepseek-ai/dsh/lib/bin.js'),
  next: join(cache, 'next/deepseek_harness_runtime/runtime', runtime),
}

/** Written last, so an interrupted install does not count. */
export const stampFile = name => join(cache, name, '.installed')
export const isInstalled = name => existsSync(stampFile(name))

export const allHosts = ['rc8', 'next']

/** The hosts named in DSH_FRUGAL_HOSTS. Each of them is required; without the variable only rc8 is. */
export function namedHosts() {
  const names = process.env.DSH_FRUGAL_HOSTS?.split(',').map(name => name.trim()).filter(Boolean)
  const unknown = names?.find(name => !allHosts.includes(name))
  if (unknown) throw new Error(`DSH_FRUGAL_HOSTS names "${unknown}". The hosts are ${allHosts.join(' and ')}.`)
  return names?.length ? names : undefined
}

/** PATH with this Node and the cached pnpm first, and the cached bubblewrap last. */
export function searchPath() {
  const first = [dirname(process.execPath), join(cache, 'pnpm/node_modules/.bin')]
  return [...first, process.env.PATH, join(cache, 'bubblewrap/bin')].join(delimiter)
}
