import { fit, keepLine } from './fit.ts'
import { clipPiece } from './render.ts'
import { ERROR, FAILURE, SUMMARY } from './signs.ts'
import type { Draft, Kept, Source } from './types.ts'

const WINDOW_BYTES = 20_000
const OUTLINE_BYTES = 3000
const LOGGED_ERROR = /^(?:\S+ ){0,3}\[?(?:ERROR|FATAL|[Ee]rror:|fatal:)/
const HEADING = /^(?:#{1,4} \S|\d{1,2}(?:\.\d{1,2}){0,3}\.? {1,3}\p{Lu}.{0,80}$|[A-Z][A-Z ]{3,40}$|第.{1,8}[章节節])/u

/** Every line as it stands. */
export function wholeText({ lines, bases }: Source): Draft {
  const kept = lines.map((line, index) => {
    const piece = keepLine(lines, index, 1)
    // Only a rerun asks which lines must be named again.
    const start = bases.length > 0 ? line.slice(0, 300) : ''
    return start && [ERROR, FAILURE, SUMMARY].some(sign => sign.test(start)) ? { ...piece, pinned: true } : piece
  })
  return { kind: 'text', kept }
}

/** Both ends of a text that the host would cut, with the headings and errors in between as a map. */
export function slimProse({ lines, size, overflows }: Source): Draft | undefined {
  if (!overflows) return undefined
  // A text of few lines gets its window from within them. Three bytes are the most that one character takes.
  const width = size / lines.length > 2000 ? Math.max(2000, WINDOW_BYTES / 3 / lines.length) : 4000
  const ends: Kept[] = []
  const headings: Kept[] = []
  lines.forEach((line, index) => {
    if (Math.min(index, lines.length - index) < WINDOW_BYTES) ends.push(clipPiece(keepLine(lines, index, 1), width))
    if (line.length < 200 && HEADING.test(line)) headings.push(keepLine(lines, index, 2))
    else if (LOGGED_ERROR.test(line.slice(0, 200))) headings.push(clipPiece(keepLine(lines, index, 3), 300))
  })
  const window = fit(ends, WINDOW_BYTES, 0.7)
  const inWindow = new Set(window.map(piece => piece.from))
  const outline = fit(headings.filter(piece => !inWindow.has(piece.from)), OUTLINE_BYTES, 1)
  return { kind: 'text', kept: [...window, ...outline].sort((a, b) => a.from - b.from) }
}
