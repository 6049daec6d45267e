import { indentOf, share, spread } from './clean.ts'
import { exactKind } from './exact.ts'
import { fit, keepLine, sizeOf } from './fit.ts'
import { logRoles, type Role } from './log-lines.ts'
import { clipPiece } from './render.ts'
import { CI, CLEANUP, FAILURE, LOGGED, PASS, PROGRESS, SUMMARY, templateOf } from './signs.ts'
import type { Draft, Kept, LineRange, Source } from './types.ts'

/** Below this, what could be saved is worth less than the risk of one step to fetch it back. */
const MIN_LENGTH = 4000
/** Output of no known kind counts as a log from this size, if it keeps repeating itself. */
const MIN_REPETITIVE_LENGTH = 24_000

type Kind = 'test run' | 'log' | 'CI log'

/** Bytes for failures and what explains them, for warnings, and for everything else that is not known to be noise. */
const BUDGETS: Record<Kind, { failures: number; warnings: number; rest: number }> = {
  'test run': { failures: 24_000, warnings: 3000, rest: 6000 },
  log: { failures: 20_000, warnings: 6000, rest: 4000 },
  'CI log': { failures: 18_000, warnings: 800, rest: 1200 },
}

const RANK = { noise: 0, repeat: 1, rest: 2, warning: 3, echo: 4, frame: 5, block: 6, headline: 7, ending: 8 }
/** Lines from one template that are shown before the others count as repeats. */
const EXAMPLES = 3
const ENDING_LINES = 15
const NOISE = new Set<Role>(['pass', 'title', 'progress', 'blank'])
const TROUBLE = new Set<Role>(['failure', 'error'])

function kindOf({ lines, size, intent, overflows }: Source): Kind | undefined {
  if (size < MIN_LENGTH || (intent.output === 'answer' && !overflows)) return undefined
  if (intent.runs === 'ci' || lines.filter(line => CI.test(line)).length >= 2) return 'CI log'
  if (lines.some(line => line.startsWith('diff --git '))) return undefined
  const results = Math.max(share(lines, PASS), share(lines, FAILURE))
  const totals = lines.slice(-60).some(line => SUMMARY.test(line.slice(0, 300)))
  if (intent.runs === 'tests' ? totals || results > 0.05 : share(lines, PASS) > 0.3 || (totals && results > 0)) return 'test run'
  if (intent.output === 'window' && !intent.runs && !overflows) return undefined
  if (intent.runs === 'build' || share(lines, LOGGED) + share(lines, PROGRESS) > 0.3) return 'log'
  return undefined
}

/** The end of the block that a diagnostic at `start` heads: its indented lines, and a few more up to the next routine line. */
function blockEnd(lines: string[], roles: Role[], start: number, loose: number): number {
  let end = start
  for (let index = start + 1; index < lines.length; index++) {
    const role = roles[index] as Role
    if (role === 'blank') continue
    if (TROUBLE.has(role) || NOISE.has(role) || role === 'routine') break
    const attached = role === 'detail' || role === 'frame' || role === 'library' || indentOf(lines[index] ?? '') > 0
    if (!attached && (role === 'warning' || loose-- <= 0)) break
    end = index
  }
  return end
}

/** Ranks the lines of one log. */
class Ranking {
  readonly ranks: Uint8Array
  readonly roles: Role[]
  private readonly lines: string[]
  private readonly kind: Kind
  private readonly counts = new Map<string, number>()

  constructor(source: Source, kind: Kind) {
    this.lines = source.lines
    this.kind = kind
    this.roles = logRoles(source)
    this.ranks = new Uint8Array(source.lines.length)
    const cleanup = kind === 'CI log' ? this.lines.findIndex(line => CLEANUP.test(line)) : -1
    const end = cleanup < 0 ? this.lines.length : cleanup
    this.roles.forEach((role, index) => {
      if (TROUBLE.has(role)) this.diagnostic(index)
      else if (role === 'summary' || role === 'news') this.raise(index, this.seen(templateOf(this.line(index))) > 30 ? RANK.echo : RANK.headline)
      else if (role === 'detail') this.raise(index, RANK.block)
      else if (role === 'warning') this.warning(index)
      else if (index < end && !this.isNoise(index)) this.raise(index, this.seen(templateOf(this.line(index))) > EXAMPLES ? RANK.repeat : RANK.rest)
    })
    this.leadUp(end, ENDING_LINES, RANK.ending)
    this.lines.forEach((line, index) => {
      if (line === '[stderr]' || /^\[(?:exit code|timed out|killed by|output truncated|sandbox)/.test(line)) this.raise(index, RANK.ending)
      if (line === '[stderr]') this.leadUp(index, ENDING_LINES / 2, RANK.ending)
      if (kind === 'CI log' && line.startsWith('##[error]')) this.leadUp(index, ENDING_LINES, RANK.block)
    })
  }

  private line(index: number): string {
    return this.lines[index] ?? ''
  }

  private isNoise(index: number): boolean {
    const role = this.roles[index] as Role
    return NOISE.has(role) || role === 'library'
  }

  private raise(index: number, rank: number): void {
    this.ranks[index] = Math.max(this.ranks[index] ?? 0, rank)
  }

  /** How often `key` has come up, this time included. */
  private seen(key: string): number {
    const count = (this.counts.get(key) ?? 0) + 1
    this.counts.set(key, count)
    return count
  }

  /** Raises the last `count` lines before `end`, noise aside. */
  private leadUp(end: number, count: number, rank: number): void {
    for (let index = end - 1, left = count; index >= Math.max(0, end - 3 * count) && left > 0; index--) {
      if (this.isNoise(index) && index < end - 1) continue
      this.raise(index, rank)
      left--
    }
  }

  private warning(start: number): void {
    if (this.seen(this.line(start)) > 1) return
    const rank = this.seen(templateOf(this.line(start))) > EXAMPLES ? RANK.repeat : RANK.warning
    for (let index = start; index <= start + 12; index++) {
      if (index > start && (this.isNoise(index) || this.roles[index] === 'warning' || !/^\s|^\d+ +\||: note: /.test(this.line(index)))) break
      this.raise(index, rank)
    }
  }

  private diagnostic(start: number): void {
    const end = blockEnd(this.lines, this.roles, start, this.kind === 'test run' ? 40 : 6)
    const isTest = this.roles[start] === 'failure' || this.kind === 'test run'
    if (!isTest && this.seen(this.lines.slice(start, end + 1).join('\n')) > 1) return
    const echoes = this.seen(templateOf(this.line(start))) > (isTest ? 40 : 8)
    this.raise(start, echoes ? RANK.echo : RANK.headline)
    for (let index = start - 1; !echoes && index >= start - 2 && index >= 0 && !this.isNoise(index); index--) this.raise(index, RANK.frame)
    for (let index = start + 1; index <= end; index++) {
      const role = this.roles[index]
      if (role === 'library' && this.kind !== 'CI log' && !this.isOrigin(index)) continue
      const isFrame = role === 'library' || role === 'frame'
      if (isFrame && this.kind !== 'test run' && this.seen(`${this.line(index - 1)}\n${this.line(index)}`) > 1) continue
      this.raise(index, echoes ? RANK.echo : index - start > 60 || (isFrame && index - start > 8) ? RANK.frame : RANK.block)
    }
  }

  /** Whether a library's frame is where the error arose, which an assertion's own frames are not. */
  private isOrigin(index: number): boolean {
    const python = /^\s+File "/.test(this.line(index)) || /^\s+File "/.test(this.line(index - 1))
    if (python) return TROUBLE.has(this.roles[index + 1] as Role) || TROUBLE.has(this.roles[index + 2] as Role)
    return this.roles[index - 1] === 'error' && !/assert|expect|\bnode:/i.test(this.line(index) + this.line(index - 1))
  }
}

function select({ lines }: Source, { ranks, roles }: Ranking, kind: Kind): Kept[] {
  const budget = BUDGETS[kind]
  const tier = (lowest: number, highest: number, width: number): Kept[] => {
    const pieces: Kept[] = []
    ranks.forEach((rank, index) => {
      if (rank < lowest || rank > highest) return
      const piece = clipPiece(keepLine(lines, index, rank), width)
      piece.pinned = rank >= RANK.headline && (roles[index] === 'failure' || roles[index] === 'summary' || roles[index] === 'news' || (kind !== 'test run' && roles[index] === 'error'))
      pieces.push(piece)
    })
    return pieces
  }
  const rest = tier(RANK.repeat, RANK.rest, 1000)
  return [
    ...fit(tier(RANK.echo, RANK.ending, 4000), budget.failures, 0.4),
    ...fit(tier(RANK.warning, RANK.warning, 600), budget.warnings),
    // Repeats stay while everything fits, since they may be what the model printed to see.
    ...(sizeOf(rest) <= budget.rest ? rest : fit(rest.filter(piece => piece.rank === RANK.rest), budget.rest, 0.3)),
  ].sort((a, b) => a.from - b.from)
}

const COUNTED: [Role, string][] = [['failure', 'failure'], ['error', 'error line'], ['warning', 'warning']]

function describeGap(lines: string[], roles: Role[], { from, to }: LineRange): string | undefined {
  const counts = new Map<Role, number>()
  for (let index = from - 1; index < to; index++) counts.set(roles[index] as Role, (counts.get(roles[index] as Role) ?? 0) + 1)
  counts.delete('blank')
  const only = (...allowed: Role[]): boolean => [...counts.keys()].every(role => allowed.includes(role))
  if (only('pass', 'title')) return 'passing tests'
  if (only('library')) return 'library frames'
  if (only('library', 'frame')) return 'stack frames'
  if (only('progress')) return 'progress'
  const above = templateOf(lines[from - 2] ?? '')
  if (lines.slice(from - 1, to).every(line => templateOf(line) === above)) return `${to - from + 1} more like the line above`
  return COUNTED.flatMap(([role, name]) => (counts.has(role) ? [`${counts.get(role)} ${name}${counts.get(role) === 1 ? '' : 's'}`] : [])).join(', ')
}

function draftOf(source: Source, kind: Kind): Draft {
  const ranking = new Ranking(source, kind)
  return { kind, kept: select(source, ranking, kind), describe: gap => describeGap(source.lines, ranking.roles, gap) }
}

/** Test runs, builds and logs: failures with their blocks, totals and the ending, then as much of the rest as a small budget holds. */
export function slimLog(source: Source): Draft | undefined {
  const kind = kindOf(source)
  return kind && draftOf(source, kind)
}

/** Long output of no known kind that is mostly a few lines over and over, with other numbers in them. */
export function slimRepetitive(source: Source): Draft | undefined {
  const { lines, size, intent, overflows } = source
  if ((!overflows && (size < MIN_REPETITIVE_LENGTH || intent.output !== 'whole')) || lines.length < 200 || exactKind(lines)) return undefined
  const sample = spread(lines)
  return new Set(sample.map(templateOf)).size < sample.length / 5 ? draftOf(source, 'log') : undefined
}
