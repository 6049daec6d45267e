// The self-checks that `ctk_doctor` and `dsh-frugal doctor` share.
import { messageOf } from '../core/faults.ts'
import { clip, oneLine } from '../text/cut.ts'
import type { Dialect } from '../text/shell.ts'
import { commandFor, type Language } from './run/command.ts'
import type { Store } from './store/index.ts'

export interface Check {
  readonly name: string
  readonly ok: boolean
  readonly detail: string
  /** The toolkit is sound without it. */
  readonly optional?: boolean
}

/** Runs one command line in the shell, and resolves to all that it printed, whatever its exit code. */
export type Run = (command: string) => Promise<string>

const DETAIL_LENGTH = 200
/** Each probe computes the number, so an error that quotes the code does not pass. */
const ANSWER = /^42 (.*)/m

const SHELL_PROBES: Record<Dialect, string> = {
  bash: 'echo "$((6 * 7)) bash $BASH_VERSION"',
  pwsh: '"$(6 * 7) PowerShell $($PSVersionTable.PSVersion)"',
}
const PROBES: Record<Exclude<Language, 'shell'>, string> = {
  javascript: "console.log(6 * 7, 'node', require('node:process').version)",
  esm: "import { version } from 'node:process'; console.log(6 * 7, 'node', version)",
  typescript: "const answer: number = 6 * 7; console.log(answer, 'node', process.version)",
  python: "import sys; print(6 * 7, 'Python', sys.version.split()[0])",
}

async function attempt(name: string, probe: () => Promise<string>): Promise<Check> {
  const row = (ok: boolean, detail: string): Check => ({ name, ok, detail: clip(oneLine(detail), DETAIL_LENGTH) })
  return probe().then(detail => row(true, detail), (error: unknown) => row(false, messageOf(error)))
}

/** Really starts each interpreter, with the command that `ctk_execute` would send. */
export async function checkInterpreters(run: Run, dialect: Dialect): Promise<Check[]> {
  const checks: Check[] = []
  for (const [language, code] of Object.entries({ shell: SHELL_PROBES[dialect], ...PROBES }) as [Language, string][]) {
    const check = await attempt(language, async () => {
      const output = await run(await commandFor({ language, code }, dialect))
      const version = ANSWER.exec(output)?.[1]
      if (version === undefined) throw new Error(output.trim() || 'It printed nothing.')
      return version
    })
    checks.push(language === 'python' ? { ...check, optional: true } : check)
  }
  return checks
}

export function checkStore(store: Pick<Store, 'check'>): Promise<Check> {
  return attempt('store', () => store.check().then(() => 'stored, read back, filed and found a sample'))
}

/** Never rejects. `dialect` is the shell behind `run`: by default the one that dsh uses on this platform. */
export async function runChecks(
  run: Run,
  store: Pick<Store, 'check'>,
  dialect: Dialect = process.platform === 'win32' ? 'pwsh' : 'bash',
): Promise<Check[]> {
  return [...await checkInterpreters(run, dialect), await checkStore(store)]
}
