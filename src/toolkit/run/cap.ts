import { fit, keepLine } from '../slim/fit.ts'
import { MAX_LINES, slim } from '../slim/index.ts'
import { clipPiece, render } from '../slim/render.ts'
import { ERROR, HOST_MARK } from '../slim/signs.ts'
import type { Source } from '../slim/types.ts'

export interface CapInput {
  readonly text: string
  /** The id of the stored original. */
  readonly id: string
  readonly maxChars: number
  readonly failed: boolean
  /** For shell code, as hints to the slimmers. */
  readonly tool: string
  readonly command?: string
}

/** Room for the header that `render` writes. */
const HEADER = 200
const ERRORS_KEPT = 6
const ERROR_LENGTH = 200

/** Both ends, and the first and last errors between them. */
function window({ text, id, maxChars, failed }: CapInput): string {
  const lines = text.replace(/\n$/, '').split('\n')
  const errors = failed && lines.length <= MAX_LINES
    ? lines.flatMap((line, index) => (HOST_MARK.test(line) || ERROR.test(line.slice(0, ERROR_LENGTH)) ? [index] : []))
    : []
  const marked = new Set([...errors.slice(0, ERRORS_KEPT / 2), ...errors.slice(-ERRORS_KEPT / 2)])
  const ends = Array.from({ length: Math.min(maxChars, lines.length) }, (_, index) => [index, lines.length - 1 - index])
  const indexes = [...new Set([...marked, ...ends.flat()])].sort((a, b) => a - b)
  // `fit` counts bytes, and the cap is in characters.
  const sample = text.slice(0, maxChars) + text.slice(-maxChars)
  const bytesPerChar = Buffer.byteLength(sample) / sample.length
  const source: Source = { lines, notices: [], size: text.length, intent: { output: 'answer' }, failed, overflows: true, bases: [] }

  for (let room = maxChars - HEADER; ; room *= 0.8) {
    const width = (room / Math.min(lines.length, 4)) * 0.8
    const pieces = indexes.map(index =>
      (marked.has(index) ? clipPiece(keepLine(lines, index, 2), Math.min(width, ERROR_LENGTH)) : clipPiece(keepLine(lines, index, 1), width)))
    const view = render({ kind: 'output', kept: fit(pieces, room * bytesPerChar, 0.6) }, source, id).text
    if (view.length <= maxChars || room < 1) return view
  }
}

/** A view of a program's output within `maxChars`, whose markers lead to the rest. */
export async function capOutput(input: CapInput): Promise<string> {
  const view = await slim(input)
  // What a program chose to print is its answer, so similar lines are not folded. A command's logs and test runs are.
  const suits = 'text' in view && view.text.length <= input.maxChars && (input.command !== undefined || view.kind === 'JSON')
  return suits ? view.text : window(input)
}
