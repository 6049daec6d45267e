// Finds out whether an install mounts by starting dsh on it. The home is a scratch one, with no keys, MCP servers or other plugins.
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { type Copy, PACKAGE, presetsFolder, WEB_BUNDLES } from './installs.ts'
import { type Dsh, runProgram } from './launcher.ts'
import { type ProbeConfig, VERDICT } from './probe.ts'

function place(path: string): string {
  mkdirSync(dirname(path), { recursive: true })
  return path
}

/** The lines of a crash that say why, without the stack. */
function cause(errors: string): string {
  const lines = errors.split(/\r?\n/).map(line => line.trim())
  return lines.find(line => /^\w*Error\b/.test(line)) ?? (lines.filter(Boolean).slice(0, 3).join(' ') || 'dsh ended without a word')
}

/** What is wrong with a folder preset or a bundle under these settings. Empty if it mounts. */
export function tryMount(dsh: Dsh, install: { preset: string } | { bundle: Copy }, settings: object): string[] {
  const home = mkdtempSync(join(tmpdir(), 'dsh-frugal-trial-'))
  // JSON is YAML too.
  const write = (path: string, value: object): void => writeFileSync(place(join(home, path)), JSON.stringify(value))
  const [target, link] = 'bundle' in install
    ? [install.bundle.directory, join(home, 'profiles/web/node_modules', PACKAGE)]
    : [presetsFolder(), join(home, '.agent-presets')]
  try {
    // A junction needs no privilege on Windows, and is a plain link elsewhere.
    symlinkSync(realpathSync(target), place(link), 'junction')
    if ('bundle' in install) {
      const profile = { bundles: [...WEB_BUNDLES, PACKAGE] }
      write('profiles/web/package.json', { name: 'trial', private: true, dependencies: { [PACKAGE]: '*' }, dsh: { profile } })
    }
    const config: ProbeConfig = 'preset' in install ? install : {}
    write('cordis.patch.yml', [{ insert: [{ id: 'frugal-trial', name: import.meta.resolve('#dist/trial.js'), config }] }])
    write('dsh-frugal.yml', settings)
    const env = { DSH_HOME: home, DEEPSEEK_API_KEY: undefined }
    const { stdout, errors } = runProgram([...dsh.command, 'web', '--no-open', '--host', '127.0.0.1', '--port', '0'], { cwd: home, env })
    const verdict = stdout.split('\n').find(line => line.startsWith(VERDICT))
    return verdict === undefined ? [cause(errors)] : JSON.parse(verdict.slice(VERDICT.length))
  } finally {
    // The link goes first, so that nothing can reach the user's files through it.
    if (existsSync(link)) unlinkSync(link)
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  }
}
