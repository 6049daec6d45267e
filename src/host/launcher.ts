// Runs the user's `dsh` command, for the questions that only it can answer.
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { spawnSync } from 'cross-spawn'
import { expandPath, homePath } from './home.ts'
import { parseRows, type Row } from './presets.ts'

export interface Ran {
  readonly ok: boolean
  readonly stdout: string
  /** What went wrong, if anything did. */
  readonly errors: string
}

export interface Dsh {
  readonly command: readonly [string, ...string[]]
  readonly version: string
  /** How it was found. */
  readonly source: string
}

export interface Composition {
  /** `folders`: it reads `.agent-presets`. `declared`: it ignores that folder. */
  readonly presets: 'folders' | 'declared' | 'none'
  readonly declaredIds: readonly string[]
  readonly rows: readonly (Row & { readonly disabled?: unknown })[]
}

const TIMEOUT_MS = 90_000
const NO_REPORTING = {
  DSH_TELEMETRY_MODE: 'DISABLED',
  DSH_TELEMETRY_DISABLED: '1',
  DO_NOT_TRACK: '1',
  POWERSHELL_TELEMETRY_OPTOUT: '1',
  npm_config_update_notifier: 'false',
}

/** Runs a program to its end, with telemetry off. It never throws. */
export function runProgram([program, ...args]: readonly [string, ...string[]], { cwd, env }: { cwd?: string; env?: object } = {}): Ran {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...NO_REPORTING, ...env },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: TIMEOUT_MS,
    killSignal: 'SIGKILL',
    maxBuffer: 2 ** 26,
  })
  return { ok: status === 0, stdout: stdout ?? '', errors: (error?.message ?? (stderr || stdout)).trim() }
}

function tryDsh(path: string, source: string): Dsh | undefined {
  const command = /\.[cm]?js$/i.test(path) ? ([process.execPath, path] as const) : ([path] as const)
  const { ok, stdout } = runProgram([...command, '--version'])
  // Debian's "dancer's shell" has the same name.
  const version = ok ? /^\d+\.\d+\.\d+\S*$/m.exec(stdout.replaceAll('\r', ''))?.[0] : undefined
  return version === undefined ? undefined : { command, version, source }
}

/** The one that was named, or the one on PATH, or the npm install that last used this home, as `npx` leaves it. */
export function findDsh(named?: string): Dsh | undefined {
  if (named !== undefined) {
    const dsh = tryDsh(/[\\/]/.test(named) || existsSync(named) ? expandPath(named) : named, named)
    if (!dsh) throw new Error(`"${named} --version" did not print a dsh version. Give --dsh the path of the dsh program.`)
    return dsh
  }
  const lastUsed = resolve(homePath('profiles/node_modules/@deepseek-ai/dsh/lib/bin.js'))
  return tryDsh('dsh', 'on PATH') ?? (existsSync(lastUsed) ? tryDsh(lastUsed, 'the last one to use this home') : undefined)
}

/** A profile's rows after all patches. dsh prints them without starting any. */
export function compose(dsh: Dsh, profile: string): Composition | { readonly error: string } {
  const { ok, stdout, errors } = runProgram([...dsh.command, '--profile', profile, '--dump-config'], { env: { DSH_HOME: homePath() } })
  if (!ok) return { error: errors }
  const rows = parseRows(stdout)
  const named = (name: string): Row[] => rows.filter(row => row.name === `@deepseek-ai/${name}`)
  const declaredIds = named('dsh-agent-preset').map(row => String((row.config as { id?: unknown } | undefined)?.id))
  return { presets: named('dsh-agent-presets').length > 0 ? 'folders' : declaredIds.length > 0 ? 'declared' : 'none', declaredIds, rows }
}

/** The config that a profile's patches give one of our rows. An expression in it can only be checked by dsh. */
export function rowConfig(composition: Composition | undefined, name: string): unknown {
  const config = composition?.rows.find(row => row.id === `frugal-${name}`)?.config
  return JSON.stringify(config ?? null).includes('"__jsExpr"') ? undefined : config
}
