import { indentOf } from './clean.ts'
import { logRoles, type Role } from './log-lines.ts'
import { CLEANUP, HOST_MARK, LINTED, statusOf, templateOf } from './signs.ts'
import type { Source } from './types.ts'

export type LogKind = 'test run' | 'log' | 'CI log'

/** An `echo` is one of many diagnostics from one template. A `step` line belongs to the CI step that failed. */
export const RANK = { noise: 0, repeat: 1, rest: 2, step: 3, warning: 4, echo: 5, frame: 6, block: 7, headline: 8, ending: 9 }
/** Lines from one template that are shown before the others count as repeats. */
const EXAMPLES = 3
const ENDING_LINES = 15
const NOISE = new Set<Role>(['pass', 'title', 'progress', 'blank'])
const TROUBLE = new Set<Role>(['failure', 'error'])

/** The end of the block that a diagnostic at `start` heads: its indented lines, and a few more up to the next routine line. */
function blockEnd(lines: string[], roles: Role[], start: number, loose: number): number {
  let end = start
  for (let index = start + 1; index < lines.length; index++) {
    const role = roles[index] as Role
    if (role === 'blank') continue
    if (TROUBLE.has(role) || NOISE.has(role) || role === 'routine' || LINTED.test(lines[index] ?? '')) break
    const attached = role === 'detail' || role === 'frame' || role === 'library' || indentOf(lines[index] ?? '') > 0
    if (!attached && (role === 'warning' || loose-- <= 0)) break
    end = index
  }
  return end
}

/** Ranks the lines of one log. */
export class Ranking {
  readonly ranks: Uint8Array
  readonly roles: Role[]
  private readonly lines: string[]
  private readonly kind: LogKind
  private readonly counts = new Map<string, number>()

  constructor(source: Source, kind: LogKind) {
    this.lines = source.lines
    this.kind = kind
    this.roles = logRoles(source)
    this.ranks = new Uint8Array(source.lines.length)
    const cleanup = kind === 'CI log' ? this.lines.findIndex(line => CLEANUP.test(line)) : -1
    const end = cleanup < 0 ? this.lines.length : cleanup
    this.roles.forEach((_, index) => this.rankLine(index, index >= end))
    this.leadUp(end, ENDING_LINES, RANK.ending)
    this.lines.forEach((line, index) => {
      if (HOST_MARK.test(line)) this.raise(index, RANK.ending)
      if (line === '[stderr]') this.leadUp(index, ENDING_LINES / 2, RANK.ending)
      if (kind !== 'CI log') return
      if (line.startsWith('##[error]')) this.leadUp(index, ENDING_LINES, RANK.block)
      if (line.startsWith('Complete job name: ')) this.raise(index, RANK.block)
    })
    if (kind === 'CI log') this.failedStep()
  }

  private rankLine(index: number, inCleanup: boolean): void {
    const role = this.roles[index] as Role
    if (TROUBLE.has(role)) this.diagnostic(index)
    else if (role === 'news') this.raise(index, RANK.headline)
    else if (role === 'summary') this.raise(index, this.alike(index) > 30 ? RANK.echo : RANK.headline)
    else if (role === 'detail') this.raise(index, RANK.block)
    else if (role === 'warning') this.warning(index)
    else if (!inCleanup && !this.isNoise(index)) this.raise(index, this.alike(index) > EXAMPLES ? RANK.repeat : RANK.rest)
  }

  /** The step that ends in a runner's first error says more than the set-up before it. */
  private failedStep(): void {
    for (let index = this.lines.findIndex(line => line.startsWith('##[error]')); index >= 0; index--) {
      if (this.line(index).startsWith('##[group]Run ')) return this.raise(index, RANK.block)
      if (this.ranks[index] === RANK.rest) this.raise(index, RANK.step)
    }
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

  /** How many lines so far share this one's template. */
  private alike(index: number): number {
    return this.seen(`\0${templateOf(this.line(index))}`)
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
    const rank = this.alike(start) > EXAMPLES ? RANK.repeat : RANK.warning
    for (let index = start; index <= start + 12; index++) {
      const continues = this.roles[index] !== 'warning' && !this.isNoise(index) && /^\s|^\d+ +\||: note: /.test(this.line(index))
      if (index > start && !continues) break
      this.raise(index, rank)
    }
  }

  private diagnostic(start: number): void {
    const end = blockEnd(this.lines, this.roles, start, this.kind === 'test run' ? 40 : 6)
    const isTest = this.roles[start] === 'failure' || this.kind === 'test run'
    if (!isTest && this.seen(this.lines.slice(start, end + 1).join('\n')) > 1) return
    const echoes = this.alike(start) > (isTest ? 40 : 8)
    // A request that fails over and over, with no trace under it, says no more each time.
    if (echoes && end === start && statusOf(this.line(start))) return this.raise(start, RANK.repeat)
    this.raise(start, echoes ? RANK.echo : RANK.headline)
    const before = echoes || LINTED.test(this.line(start)) ? 0 : Math.min(2, start)
    for (let index = start - 1; index >= start - before && !this.isNoise(index); index--) this.raise(index, RANK.frame)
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
