// The staged project in the forms that users install from, and its command line as they run it.
import { execFile, execFileSync } from 'node:child_process'
import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { programs } from '../scripts/cache.mjs'
import { isolatedEnvironment } from './home.ts'
import type { CliResult, Host } from './host.ts'
import { scratchDirectory } from './scratch.ts'
import { stagedProject } from './stage.ts'

export function git(cwd: string, ...args: string[]): string {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid']
  return execFileSync('git', [...identity, ...args], { cwd, env: isolatedEnvironment(cwd), encoding: 'utf8', stdio: 'pipe' })
}

/** What `dsh plugin add` takes, by kind. `folder` is also a git repository to clone. */
export async function packageSources(): Promise<Record<'folder' | 'git URL' | 'tarball', string>> {
  const parent = scratchDirectory()
  const folder = join(parent, 'source')
  cpSync(await stagedProject(), folder, { recursive: true })
  git(folder, 'init')
  git(folder, 'add', '.')
  git(folder, 'commit', '-m', 'Release')
  execFileSync(process.execPath, [programs.pnpm, 'pack', '--pack-destination', parent], { cwd: folder, env: isolatedEnvironment(parent) })
  const tarball = join(parent, readdirSync(parent).find(name => name.endsWith('.tgz')))
  return { folder, 'git URL': `git+${pathToFileURL(folder).href}`, tarball }
}

/** Runs the `dsh-frugal` command of the copy in `directory`, from inside it, against the host's home and program. */
export function frugalCli(host: Host, directory: string, args: string[], { named = true } = {}): Promise<CliResult> {
  const command = [join(directory, 'dist/cli.js'), ...args, ...(named ? ['--dsh', programs[host.name]] : [])]
  return new Promise(resolve => {
    const child = execFile(process.execPath, command, { cwd: directory, env: host.env }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }))
  })
}
