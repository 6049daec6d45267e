import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { cache } from '../../scripts/cache.mjs'

export const noTelemetry = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off', DOTNET_CLI_TELEMETRY_OPTOUT: '1' }
const env = { ...process.env, ...noTelemetry }
const starts = (program, ...args) => spawnSync(program, args, { env }).status === 0
export const pwsh = ['pwsh', join(cache, 'pwsh/bin/pwsh')].find(program => starts(program, '-Version'))
const inPwsh = preamble => command => [pwsh, '-NoLogo', '-NoProfile', '-NonInteractive', '-Command', preamble + command]

export const hasPython = starts('python3', '-V')

/** The shells on this machine, each started as dsh starts it. The last has the limits of a read-only Windows session on 5.1. */
export const shells = [
  { name: 'bash', dialect: 'bash', present: process.platform !== 'win32', argv: command => ['bash', '-c', command] },
  { name: 'pwsh', dialect: 'pwsh', present: !!pwsh, argv: inPwsh('') },
  {
    name: 'constrained pwsh with the old quoting',
    dialect: 'pwsh',
    present: !!pwsh,
    argv: inPwsh("$PSNativeCommandArgumentPassing = 'Legacy'; $ExecutionContext.SessionState.LanguageMode = 'ConstrainedLanguage'; "),
  },
]

export function runIn(shell, command, cwd?) {
  const [program, ...args] = shell.argv(command)
  return spawnSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] })
}
