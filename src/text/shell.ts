export type Dialect = 'bash' | 'pwsh'

export interface Redirection {
  /** As written, with its descriptor: `>`, `2>>`, `2>&`, `&>`, `<`, `<<`. */
  operator: string
  target: string
}

/** One simple command. */
export interface Segment {
  /** The program in lower case, without prefixes such as `sudo`, its folder or its extension. */
  word: string
  /** Without their quotes. Variables and substitutions stay as written. */
  args: string[]
  /** Its own, then those of the groups around it. */
  redirections: Redirection[]
  /** Where its standard output goes. `captured` is a substitution or a PowerShell assignment. */
  output: 'terminal' | 'pipe' | 'file' | 'captured'
  /** Whether a pipe feeds it. */
  fed: boolean
}

type Token = { word: string; quoted: boolean } | { operator: string }

const MAX_LENGTH = 1_000_000
const MAX_DEPTH = 20

/** Programs that run their arguments, each with its options that take a value. */
const PREFIXES = new Map<string, RegExp | undefined>([
  ['sudo', /^-[ugChpRT]$/], ['doas', /^-[uC]$/], ['env', /^-[uC]$/], ['exec', /^-a$/], ['nice', /^-n$/], ['ionice', /^-[cn]$/],
  ['time', /^-[fo]$/], ['timeout', /^-[ks]$/], ['stdbuf', /^-[ioe]$/], ['xargs', /^-[InPLdsEa]$/],
  ['command', undefined], ['builtin', undefined], ['nohup', undefined], ['setsid', undefined], ['busybox', undefined],
])
const OPENERS = new Map([['{', '}'], ['if', 'fi'], ['for', 'done'], ['while', 'done'], ['until', 'done']])
const FILLERS = new Set(['then', 'else', 'elif', 'do', '!'])

const SYNTAX = {
  bash: {
    operator: /&>>?|\d?(?:<<<|<<-?|[<>]&|>>|>\||[<>](?!\())|&&|\|[|&]?|[;&()\n]/y,
    blank: /(?:[ \t\r]|\\\r?\n)+|#[^\n]*/y,
    plain: /[^ \t\r\n;&|()<>'"\\`$]+/y,
    escape: '\\',
  },
  pwsh: {
    operator: /[\d*]?(?:>&|>>?)|&&|\|\|?|[;&(){}\n]/y,
    blank: /(?:[ \t\r]|`\r?\n)+|<#[^]*?(?:#>|$)|#[^\n]*/y,
    plain: /[^ \t\r\n;&|(){}>'"`$@]+/y,
    escape: '`',
  },
}

class Unparsable extends Error {}

/** Reads one command line, once, from left to right. */
class Parser {
  private readonly text: string
  private readonly dialect: Dialect
  private readonly segments: Segment[] = []
  private readonly heredocs: string[] = []
  private at = 0
  private depth: number

  constructor(text: string, dialect: Dialect, depth: number) {
    this.text = text
    this.dialect = dialect
    this.depth = depth
  }

  /** Reads commands up to `closer`, or to the end. */
  list(closer?: string): Segment[] {
    if (++this.depth > MAX_DEPTH) throw new Unparsable()
    const start = this.segments.length
    let words: string[] = []
    let redirections: Redirection[] = []
    let members: Segment[] = []
    let fed = false
    const finish = (piped: boolean): void => {
      if (words.length + members.length + redirections.length === 0) return
      const own = this.command(words, fed)
      // A group that is an argument hands its value to the command.
      if (own.length > 0 || this.assigns(words)) route(members, 'captured')
      for (const segment of own) this.segments.push(segment)
      members = members.concat(own)
      if (redirections.length * members.length > MAX_LENGTH) throw new Unparsable()
      for (const segment of members) segment.redirections = segment.redirections.concat(redirections)
      if (redirections.some(writesFile)) route(members, 'file')
      if (piped) route(members, 'pipe')
      ;[words, redirections, members, fed] = [[], [], [], piped]
    }
    const add = (group: Segment[]): void => group.forEach(segment => members.push(segment))
    for (;;) {
      const token = this.token()
      if (!token && closer) throw new Unparsable()
      if (!token) break
      if ('word' in token) {
        const keyword = this.dialect === 'bash' && !token.quoted && words.length === 0 ? token.word : ''
        if (keyword === closer) break
        if (keyword === 'for') this.skipLoopHead()
        if (OPENERS.has(keyword)) add(this.list(OPENERS.get(keyword)))
        else if (!FILLERS.has(keyword)) words.push(token.word)
      } else if (token.operator === closer) break
      else if (token.operator === '(') add(this.list(')'))
      else if (token.operator === '{') add(this.list('}'))
      else if (token.operator === ')' || token.operator === '}') throw new Unparsable()
      else if (/[<>]/.test(token.operator)) redirections.push(this.redirection(token.operator))
      else finish(token.operator === '|' || token.operator === '|&')
    }
    finish(false)
    this.depth--
    return this.segments.slice(start)
  }

  private assigns([variable, sign]: string[]): boolean {
    return this.dialect === 'pwsh' && sign === '=' && !!variable?.startsWith('$')
  }

  private skipLoopHead(): void {
    for (let token = this.token(); token; token = this.token()) if ('word' in token && token.word === 'do') return
  }

  private redirection(operator: string): Redirection {
    const token = this.token()
    if (!token || !('word' in token)) throw new Unparsable()
    if (/^\d?<<-?$/.test(operator)) this.heredocs.push(token.word)
    return { operator, target: token.word }
  }

  /** The segment that `words` make, or the segments of the script that they hand to another shell. */
  private command(words: string[], fed: boolean): Segment[] {
    const assigned = this.assigns(words)
    const [program, ...args] = withoutPrefixes(assigned ? words.slice(2) : words)
    if (program === undefined) return []
    const word = programName(program)
    if (this.dialect === 'pwsh' && /^(?:if|elseif|else|foreach|for|while|try|catch|finally)$/.test(word) && !fed) return []
    const inner = innerScript(word, args)
    const segments: Segment[] = inner
      ? new Parser(inner.script, inner.dialect, this.depth + 4).list()
      : [{ word, args, redirections: [], output: 'terminal', fed }]
    if (assigned) route(segments, 'captured')
    return segments
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at
    const found = pattern.exec(this.text)?.[0]
    this.at += found?.length ?? 0
    return found
  }

  private token(): Token | undefined {
    const syntax = SYNTAX[this.dialect]
    while (this.match(syntax.blank));
    if (this.at >= this.text.length) return undefined
    const operator = this.match(syntax.operator)
    if (operator === '\n') this.skipHeredocs()
    if (operator) return { operator }
    const start = this.at
    let word = ''
    for (let part = this.part(); part !== undefined; part = this.part()) {
      word += part
      // PowerShell needs no blank around the sign of an assignment.
      const variable = this.dialect === 'pwsh' && this.at - start < 200 && /^\$[\w:]+(?==)|^=(?=.)/.exec(this.text.slice(start, this.at))
      if (variable) this.at = start + variable[0].length
      if (variable) return { word: variable[0], quoted: false }
    }
    if (this.at === start) throw new Unparsable()
    return { word, quoted: word.length !== this.at - start }
  }

  private skipHeredocs(): void {
    for (const end of this.heredocs.splice(0)) while (this.at < this.text.length && this.match(/[^\n]*\n?/y)?.trim() !== end);
  }

  /** The next piece of a word. */
  private part(): string | undefined {
    const { plain, escape } = SYNTAX[this.dialect]
    const simple = this.match(plain) ?? this.substitution()
    if (simple !== undefined) return simple
    const next = this.text[this.at]
    if (next === escape) return this.match(/[^](?:\r?\n|[^])?/y)?.slice(1).replace(/\r?\n/, '')
    if (next === '"') return this.doubleQuoted()
    if (next === "'" && this.dialect === 'pwsh') return this.enclosed(/(?:'[^']*')+/y, 1).replaceAll("''", "'")
    if (next === "'") return this.enclosed(/'[^']*'/y, 1)
    if (this.dialect === 'bash' && this.text.startsWith("$'", this.at)) return this.enclosed(/\$'(?:[^'\\]|\\[^])*'/y, 2)
    if (next === '@' && /['"]/.test(this.text[this.at + 1] ?? '')) return this.enclosed(/@(['"])\r?\n[^]*?\n\1@/y, 2).slice(0, -1)
    return this.match(/[$@]\{[^{}]*\}|[$@]/y)
  }

  private enclosed(pattern: RegExp, opening: number): string {
    const found = this.match(pattern)
    if (found === undefined) throw new Unparsable()
    return found.slice(opening, -1)
  }

  private doubleQuoted(): string {
    const escaped = this.dialect === 'bash' ? /\\["\\$`]/y : /`[^]|""/y
    const closing = this.dialect === 'bash' ? /"/y : /"(?!")/y
    let value = ''
    for (this.at++; !this.match(closing); ) {
      const part = this.match(escaped)?.slice(1) ?? this.substitution(true) ?? this.match(/[^"\\$`]+|[^]/y)
      if (part === undefined) throw new Unparsable()
      value += part
    }
    return value
  }

  /** Reads `$(…)` and its kin, whose commands become segments of their own. */
  private substitution(quoted = false): string | undefined {
    const start = this.at
    const bash = this.dialect === 'bash'
    if (bash && this.match(/\$\(\((?:[^()]|\([^()]*\))*\)\)/y)) return this.text.slice(start, this.at)
    if (this.match(quoted ? /\$\(/y : bash ? /[$<>]\(/y : /[$@]\(/y)) route(this.list(')'), 'captured')
    else if (bash && this.text[this.at] === '`') {
      const inner = new Parser(this.enclosed(/`[^`]*`/y, 1), 'bash', this.depth).list()
      route(inner, 'captured')
      for (const segment of inner) this.segments.push(segment)
    } else return undefined
    return this.text.slice(start, this.at)
  }
}

/** Sends elsewhere the output that would have reached the terminal. */
function route(segments: Segment[], output: Segment['output']): void {
  for (const segment of segments) if (segment.output === 'terminal') segment.output = output
}

function writesFile({ operator, target }: Redirection): boolean {
  if (/^\/dev\/(?:stdout|stderr|tty)$/.test(target)) return false
  return /^[1&*]?>[>|]?$/.test(operator) || (operator === '>&' && !/^\d$/.test(target))
}

function programName(path: string): string {
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
  return name.toLowerCase().replace(/\.(?:exe|cmd|bat|com|ps1)$/, '')
}

function withoutPrefixes(words: string[]): string[] {
  let at = 0
  for (;;) {
    while (/^[A-Za-z_]\w*\+?=/.test(words[at] ?? '')) at++
    const name = programName(words[at] ?? '')
    // `command -v` looks a program up and does not run it.
    if (!PREFIXES.has(name) || (name === 'command' && /^-p?[vV]/.test(words[at + 1] ?? ''))) return words.slice(at)
    let next = at + 1
    while (words[next]?.startsWith('-')) next += PREFIXES.get(name)?.test(words[next] ?? '') ? 2 : 1
    if (name === 'timeout') next++
    if (next >= words.length) return words.slice(at)
    at = next
  }
}

function innerScript(word: string, args: string[]): { script: string; dialect: Dialect } | undefined {
  if (/^(?:ba|z|da)?sh$/.test(word) && /^-[a-z]{0,4}c$/.test(args[0] ?? '') && args[1]) return { script: args[1], dialect: 'bash' }
  const flag = /^(?:pwsh|powershell)$/.test(word) ? args.findIndex(arg => /^-(?:c|command)$/i.test(arg)) : -1
  return flag < 0 ? undefined : { script: args.slice(flag + 1).join(' '), dialect: 'pwsh' }
}

/**
 * The simple commands of a command line, those inside groups, substitutions and `sh -c` included. Nothing is expanded or run.
 * Undefined means that it cannot be parsed: an open quote, a `case`, over 20 levels, or over a million characters.
 */
export function splitCommand(command: string, dialect: Dialect = 'bash'): Segment[] | undefined {
  if (command.length > MAX_LENGTH) return undefined
  try {
    return new Parser(command, dialect, 0).list()
  } catch (error) {
    if (error instanceof Unparsable) return undefined
    throw error
  }
}
