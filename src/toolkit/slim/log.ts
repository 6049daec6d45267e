import { share, spread } from './clean.ts'
import { fit, keepLine, sizeOf } from './fit.ts'
import type { Role } from './log-lines.ts'
import { type LogKind, RANK, Ranking } from './log-rank.ts'
import { clipPiece } from './render.ts'
import { CI, DIAGNOSTIC, FAILURE, LINTED, LOGGED, PASS, PROGRESS, REQUEST, statusOf, SUMMARY, templateOf } from './signs.ts'
import type { Draft, Kept, LineRange, Source } from './types.ts'

/** Below this, what could be saved is worth less than the risk of one step to fetch it back. */
const MIN_LENGTH = 3000
/** Shorter output that merely looks like a log may be the rows that a script was written to print. */
const MIN_UNNAMED_LENGTH = 8000
/** Output of no known kind counts as a log from this size, if it keeps repeating itself. */
const MIN_REPETITIVE_LENGTH = 24_000

/** Bytes for failures and what explains them, for warnings, and for everything else that is not known to be noise. */
const BUDGETS: Record<LogKind, { failures: number; warnings: number; rest: number }> = {
  'test run': { failures: 24_000, warnings: 3000, rest: 6000 },
  log: { failures: 20_000, warnings: 6000, rest: 6000 },
  'CI log': { failures: 26_000, warnings: 1000, rest: 4000 },
}

/** The bytes for the rest of an answer that the host would cut, where every line was asked for. */
const ANSWER_BYTES = 16_000

function isTestRun({ lines, intent }: Source): boolean {
  const results = share(lines, PASS) + share(lines, FAILURE)
  const totals = lines.slice(-60).some(line => SUMMARY.test(line.slice(0, 300)))
  if (intent.runs === 'tests') return totals || results > 0.05
  return share(lines, PASS) > 0.3 || (totals && (results > 0.1 || lines.some(line => line.includes('= test session starts ='))))
}

function kindOf(source: Source): LogKind | undefined {
  const { lines, size, intent, overflows } = source
  if (size < MIN_LENGTH || (intent.output === 'answer' && !overflows)) return undefined
  if (intent.runs === 'ci' || lines.filter(line => CI.test(line)).length >= 2) return 'CI log'
  if (lines.some(line => line.startsWith('diff --git '))) return undefined
  if (isTestRun(source)) return 'test run'
  if (intent.runs === 'build') return 'log'
  if (!overflows && !intent.runs && (intent.output === 'window' || size < MIN_UNNAMED_LENGTH)) return undefined
  return share(lines, LOGGED) + share(lines, PROGRESS) > 0.3 || share(lines, DIAGNOSTIC) > 0.1 ? 'log' : undefined
}

function select({ lines, intent }: Source, { ranks, roles }: Ranking, kind: LogKind): Kept[] {
  const isAnswer = intent.output === 'answer'
  const budget = isAnswer ? { ...BUDGETS[kind], rest: ANSWER_BYTES } : BUDGETS[kind]
  // A rerun still names these.
  const named: (Role | undefined)[] = kind === 'test run' ? ['failure', 'summary', 'news'] : ['failure', 'summary', 'error']
  const tier = (lowest: number, highest: number, width: number, wanted = (_index: number): boolean => true): Kept[] => {
    const pieces: Kept[] = []
    ranks.forEach((rank, index) => {
      if (rank < lowest || rank > highest || !wanted(index)) return
      const piece = clipPiece(keepLine(lines, index, rank), width)
      piece.pinned = named.includes(roles[index])
      pieces.push(piece)
    })
    return pieces
  }
  // Repeats stay while everything fits, since they may be what the model printed to see.
  const isRest = (rank = 0): boolean => rank > RANK.noise && rank <= RANK.step
  const restSize = lines.reduce((sum, line, index) => (isRest(ranks[index]) ? sum + line.length + 1 : sum), 0)
  // Past that, they still fill the budget if they were asked for, or are what a test printed.
  const fills = (index: number): boolean => restSize <= budget.rest || isAnswer || (kind === 'test run' && roles[index] === 'plain')
  const rest = tier(RANK.repeat, RANK.step, 1000, index => ranks[index] !== RANK.repeat || fills(index))
  return [
    ...fit(tier(RANK.echo, RANK.ending, 4000), budget.failures, 0.4),
    ...fit(tier(RANK.warning, RANK.warning, 600), budget.warnings),
    ...(sizeOf(rest) <= budget.rest ? rest : fit(rest, budget.rest, 0.3)),
  ].sort((a, b) => a.from - b.from)
}

/** `kept` with the file name over each linter's message, which would otherwise seem to be about the last file named. */
function withFileNames(lines: string[], kept: Kept[]): Kept[] {
  let name: Kept | undefined
  return kept.flatMap((piece, at) => {
    if (/^\S/.test(piece.text)) name = piece
    if (!LINTED.test(piece.text)) return piece
    const shownUpTo = kept[at - 1]?.to ?? 0
    const hidden = lines.slice(shownUpTo, piece.from - 1).findLastIndex(line => /^\S/.test(line))
    if (hidden >= 0) name = clipPiece(keepLine(lines, shownUpTo + hidden, piece.rank), 1000)
    if (name) name.pinned = true
    return hidden < 0 ? piece : [name!, piece]
  })
}

/** The lines that stay are mostly the failed requests, which would give a wrong idea of their share. */
function requestTotals(lines: string[]): string | undefined {
  if (share(lines, REQUEST) < 0.5) return undefined
  const counts = new Map<string, number>()
  for (const line of lines) {
    const status = statusOf(line)
    if (status) counts.set(status, (counts.get(status) ?? 0) + 1)
  }
  return `Requests by status: ${[...counts].sort((a, b) => b[1] - a[1]).slice(0, 12).map(([status, count]) => `${status} ×${count}`).join(', ')}.`
}

const COUNTED: [Role, string][] = [['failure', 'failure'], ['error', 'error line'], ['warning', 'warning']]

/** Undefined for a line that is only a name or a path, whose template any other name shares. */
function tellingTemplate(line: string): string | undefined {
  const template = templateOf(line)
  return /\p{L}/u.test(template) || !/\p{L}/u.test(line.slice(0, 160)) ? template : undefined
}

export function describeGap(lines: string[], roles: Role[], { from, to }: LineRange): string | undefined {
  const counts = new Map<Role, number>()
  for (let index = from - 1; index < to; index++) counts.set(roles[index] as Role, (counts.get(roles[index] as Role) ?? 0) + 1)
  counts.delete('blank')
  const only = (...allowed: Role[]): boolean => [...counts.keys()].every(role => allowed.includes(role))
  if (only('pass', 'title')) return 'passing tests'
  if (only('library')) return 'library frames'
  if (only('library', 'frame')) return 'stack frames'
  if (only('progress')) return 'progress'
  for (const [side, neighbour] of [['above', lines[from - 2]], ['below', lines[to]]]) {
    const template = tellingTemplate(neighbour ?? '')
    if (template !== undefined && lines.slice(from - 1, to).every(line => templateOf(line) === template)) return `${to - from + 1} more like the line ${side}`
  }
  const troubles = COUNTED.filter(([role]) => counts.has(role))
  return troubles.map(([role, name]) => `${counts.get(role)} ${name}${counts.get(role) === 1 ? '' : 's'}`).join(', ')
}

function draftOf(source: Source, kind: LogKind): Draft {
  const ranking = new Ranking(source, kind)
  const { lines } = source
  const kept = withFileNames(lines, select(source, ranking, kind))
  return { kind, kept, note: requestTotals(lines), describe: gap => describeGap(lines, ranking.roles, gap) }
}

/** Test runs, builds and logs: failures with their blocks, totals and the ending, then what a small budget holds of the rest. */
export function slimLog(source: Source): Draft | undefined {
  const kind = kindOf(source)
  return kind && draftOf(source, kind)
}

/** Long output of no known kind that is a few lines over and over, or that a failed command left and the host would cut. */
export function slimUnnamedLog(source: Source): Draft | undefined {
  const { lines, size, intent, failed, overflows } = source
  if ((!overflows && (size < MIN_REPETITIVE_LENGTH || intent.output !== 'whole')) || lines.length < 200) return undefined
  const sample = spread(lines)
  const repetitive = new Set(sample.map(line => tellingTemplate(line) ?? line)).size < sample.length / 5
  return repetitive || (failed && overflows) ? draftOf(source, 'log') : undefined
}
