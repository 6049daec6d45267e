// Finds a plain request for a remote page whose whole answer would be printed. Only options known to change nothing that
// matters count as plain, so any header, body, credential, output file or unknown option lets the command pass.
import { type Dialect, type Segment, splitCommand } from '../../text/shell.ts'
import { reachOfUrl, urlProblem } from '../fetch/address.ts'

export interface Flood {
  readonly program: string
  readonly url: string
}

interface Syntax {
  /** Options without a value. */
  readonly flags: RegExp
  /** Options with one, each with the values that keep the request plain. */
  readonly valued: readonly (readonly [option: RegExp, value: RegExp])[]
  /** An option and its value that the program needs in order to print the page. */
  readonly printsWith?: RegExp
}

const ANY = /^/
const STDOUT = /^(?:-|\/dev\/stdout)$/
const BROWSER_HEADER = /^user-agent:/i

const CURL: Syntax = {
  flags: /^-[sSLfg46#]+$|^--(?:silent|show-error|location|fail|compressed|no-progress-meter|globoff|url)$/,
  valued: [
    [/^(?:-[mA]|--(?:max-time|connect-timeout|retry|retry-delay|max-redirs|user-agent))$/, ANY],
    [/^(?:-X|--request)$/, /^GET$/], [/^(?:-o|--output)$/, STDOUT], [/^(?:-H|--header)$/, BROWSER_HEADER],
  ],
}
const WGET: Syntax = {
  flags: /^-(?:[q46]+|nv)$|^--(?:quiet|no-verbose)$/,
  valued: [[/^(?:-[TtU]|--(?:timeout|tries|user-agent))$/, ANY], [/^(?:-O|--output-document)$/, STDOUT], [/^--header$/, BROWSER_HEADER]],
  printsWith: /^(?:-O|--output-document)$/,
}
const CMDLET: Syntax = {
  flags: /^-(?:UseBasicParsing|useb|Uri)$/i,
  valued: [[/^-(?:TimeoutSec|UserAgent|MaximumRedirection|ErrorAction)$/i, ANY], [/^-Method$/i, /^GET$/i]],
}

const PROGRAMS: Record<Dialect, ReadonlyMap<string, readonly Syntax[]>> = {
  bash: new Map([['curl', [CURL]], ['wget', [WGET]]]),
  // In Windows PowerShell `curl` and `wget` are also names of Invoke-WebRequest.
  pwsh: new Map<string, readonly Syntax[]>([
    ['curl', [CURL, CMDLET]], ['wget', [WGET, { ...CMDLET, printsWith: /^-(?:Uri|UseBasicParsing)$/i }]],
    ...['invoke-webrequest', 'iwr', 'invoke-restmethod', 'irm'].map(name => [name, [CMDLET]] as const),
  ]),
}

const CREDENTIAL = /token|key|secret|auth|passw|sig|session|jwt/i

/** `--name=value`, `-m5` and `-qO-` as separate words. */
function separate(arg: string, syntax: Syntax): string[] {
  if (syntax.flags.test(arg) || syntax.valued.some(([option]) => option.test(arg))) return [arg]
  const long = /^(--[\w-]+)=([^]*)$/.exec(arg)
  if (long) return long.slice(1)
  const [, flags, letter, value] = /^-([sSLfgq46]{0,9})([a-zA-Z])([^]*)$/.exec(arg) ?? []
  return letter ? [...(flags ? [`-${flags}`] : []), `-${letter}`, ...(value ? [value] : [])] : [arg]
}

/** The arguments that are no options, or undefined if the request is not plain. */
function operands(args: string[], syntax: Syntax): string[] | undefined {
  const words = args.flatMap(arg => separate(arg, syntax))
  if (syntax.printsWith && !words.some(word => syntax.printsWith!.test(word))) return undefined
  const found: string[] = []
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!
    if (!word.startsWith('-')) found.push(word)
    else if (!syntax.flags.test(word) && !syntax.valued.find(([option]) => option.test(word))?.[1].test(words[++at] ?? '')) return undefined
  }
  return found
}

/** The URL, if it is public, spelled out and free of credentials, so that our fetcher would get the same page. */
function remotePage(operand: string): string | undefined {
  const url = /[$`{}]/.test(operand) ? null : URL.parse(operand.includes('://') ? operand : `http://${operand}`)
  if (!url || urlProblem(url) || reachOfUrl(url) !== 'public') return undefined
  return [...url.searchParams.keys()].some(key => CREDENTIAL.test(key)) ? undefined : url.href
}

function isPrinted({ output }: Segment, next: Segment | undefined): boolean {
  // PowerShell's `(iwr URL).Content` parses as a group followed by a word.
  return output === 'terminal' || (output === 'captured' && next?.word === '.content' && next.output === 'terminal' && next.args.length === 0)
}

/** Each remote page that `command` would print whole. None for a command that cannot be parsed. */
export function findFloods(command: string, dialect: Dialect): Flood[] {
  if (!/curl|wget|invoke-|iwr|irm/i.test(command)) return []
  const segments = splitCommand(command, dialect) ?? []
  return segments.flatMap((segment, at) => {
    // A fed `curl` gets more arguments from `xargs`.
    if (segment.fed || !isPrinted(segment, segments[at + 1])) return []
    const syntaxes = PROGRAMS[dialect].get(segment.word) ?? PROGRAMS.pwsh.get(segment.word) ?? []
    const given = syntaxes.map(syntax => operands(segment.args, syntax)).find(Boolean) ?? []
    return given.flatMap(operand => remotePage(operand) ?? []).map(url => ({ program: segment.word, url }))
  })
}
