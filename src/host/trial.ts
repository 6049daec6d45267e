// Finds out whether an install mounts by starting dsh on it. The home is a scratch one, with no keys, MCP servers or other plugins.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { type Copy, PACKAGE, presetsFolder, WEB_BUNDLES } from './installs.ts'
import { type Dsh, runProgram } from './launcher.ts'
import { type ProbeConfig, VERDICT } from './probe.ts'

function place(path: string): string {
  mkdirSync(dirname(path), { recursive: true })
  return path
}

/** A junction needs no privilege on Windows, and is a plain link elsewhere. */
const link = (target: string, path: string): void => symlinkSync(realpathSync(target), place(path), 'junction')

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
  try {
    if ('bundle' in install) {
      const dsh = { profile: { bundles: [...WEB_BUNDLES, PACKAGE] } }
      write('profiles/web/package.json', { name: 'trial', private: true, dependencies: { [PACKAGE]: '*' }, dsh })
      link(install.bundle.directory, join(home, 'profiles/web/node_modules', PACKAGE))
    } else {
      link(presetsFolder(), join(home, '.agent-presets'))
    }
    const config: ProbeConfig = 'preset' in install ? install : {}
    write('cordis.patch.yml', [{ insert: [{ id: 'frugal-trial', name: import.meta.resolve('#dist/trial.js'), config }] }])
    write('dsh-frugal.yml', settings)
    const env = { DSH_HOME: home, DEEPSEEK_API_KEY: undefined }
    const { stdout, errors } = runProgram([...dsh.command, 'web', '--no-open', '--host', '127.0.0.1', '--port', '0'], { cwd: home, env })
    const verdict = stdout.split('\n').find(line => line.startsWith(VERDICT))
    return verdict === undefined ? [cause(errors)] : JSON.parse(verdict.slice(VERDICT.length))
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  }
}
