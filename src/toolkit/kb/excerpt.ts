// Cuts an excerpt around a match.
import { boundary } from '../../text/cut.ts'
import { countNewlines } from '../store/original.ts'

export interface Range { from: number; to: number }

/** An edge moves inward by up to this share of the width, to fall between lines, or else between sentences or words. */
const SLACK = 0.15
const EDGES = ['\n', '。', '. ', ' ']

/** The place after the first kind of edge that `text` has inside `range`. */
function edgeIn(text: string, { from, to }: Range, side: 'indexOf' | 'lastIndexOf'): number | undefined {
  const part = text.slice(from, to)
  const edge = EDGES.find(mark => part.includes(mark))
  return edge === undefined ? undefined : from + part[side](edge) + edge.length
}

/**
 * At most `width` units of `text` inside `free`, centred on `match`. It leans to one side as far as it must to hold all of
 * `chunk`, if that fits.
 */
export function around(text: string, match: Range, chunk: Range, free: Range, width: number): Range {
  const kept = chunk.to - chunk.from <= width ? chunk : { from: match.from, to: Math.min(match.to, match.from + width) }
  const slack = Math.floor(width * SLACK)
  const centred = Math.floor((match.from + match.to - width) / 2)
  let from = Math.max(free.from, Math.min(Math.max(centred, kept.to - width), kept.from, free.to - width))
  if (from > free.from) from = edgeIn(text, { from: from - 1, to: Math.min(kept.from, from + slack) }, 'indexOf') ?? from
  from = boundary(text, from) < from ? from + 1 : from
  let to = Math.min(free.to, from + width)
  if (to < free.to) to = edgeIn(text, { from: Math.max(kept.to - 1, to - slack), to }, 'lastIndexOf') ?? to
  return { from, to: Math.max(from, boundary(text, to)) }
}

/** The text of `range` without blank lines at its ends, and with an ellipsis where it cuts a line. Lines count from 0. */
export function quote(text: string, { from, to }: Range): { excerpt: string; startLine: number; endLine: number } {
  const start = from + (/^\s*\n/.exec(text.slice(from, to))?.[0].length ?? 0)
  const body = text.slice(start, to).trimEnd()
  const cutBefore = start > 0 && text[start - 1] !== '\n'
  const cutAfter = /^[^\S\n]*\S/.test(text.slice(start + body.length))
  const startLine = countNewlines(text.slice(0, start))
  return { excerpt: `${cutBefore ? '…' : ''}${body}${cutAfter ? '…' : ''}`, startLine, endLine: startLine + countNewlines(body) }
}
