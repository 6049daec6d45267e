import { spread } from './clean.ts'
import { fit, keepLine } from './fit.ts'
import { clipPiece } from './render.ts'
import { ERROR } from './signs.ts'
import type { Draft, Source } from './types.ts'

/** A smaller table is the answer. */
const MIN_LENGTH = 24_000
const SAMPLE_BYTES = 8000
const HEAD = 12
const TAIL = 6
const STRIDES = 16
const ODD_ROWS = 8
const SEPARATORS = [/\t/, /,/, /;/, /\|/, / {2,}/]

function columnCount(line: string, separator: RegExp): number {
  return (line.includes('"') ? line.replace(/"[^"]*"/g, '') : line).split(separator).length
}

/** The separator that gives nearly all rows the same number of columns. */
function layoutOf(lines: string[]): { separator: RegExp; columns: number } | undefined {
  const sample = spread(lines, 4000)
  for (const separator of SEPARATORS) {
    const groups = Map.groupBy(sample, line => columnCount(line.trimStart(), separator))
    for (const [columns, rows] of groups) if (columns > 1 && rows.length >= sample.length * 0.85) return { separator, columns }
  }
  return undefined
}

/** A long table's header and ends, rows at even steps between them, and the first rows that break its layout or report an error. */
export function slimTable({ lines, size, intent, overflows }: Source): Draft | undefined {
  if (lines.length < 60 || (!overflows && (size < MIN_LENGTH || intent.output !== 'whole'))) return undefined
  const layout = layoutOf(lines)
  if (!layout) return undefined
  const ranks = new Map<number, number>()
  for (let step = 1; step < STRIDES; step++) ranks.set(Math.floor((lines.length * step) / STRIDES), 1)
  for (let index = 0, odd = 0; index < lines.length && odd < ODD_ROWS; index++) {
    const line = lines[index]?.trimStart()
    if (!line || line.length > 4000 || (columnCount(line, layout.separator) === layout.columns && !ERROR.test(line))) continue
    ranks.set(index, 2)
    odd++
  }
  for (let index = 0; index < HEAD; index++) ranks.set(index, index < 4 ? 4 : 2)
  for (let index = 1; index <= TAIL; index++) ranks.set(lines.length - index, index < 3 ? 3 : 2)
  const order = [...ranks].sort(([a], [b]) => a - b)
  const rows = order.map(([index, rank]) => clipPiece(keepLine(lines, index, rank), index === 0 ? 4000 : 1000))
  return { kind: 'table', note: 'These rows are a sample: compute counts and totals with a command.', kept: fit(rows, SAMPLE_BYTES) }
}
