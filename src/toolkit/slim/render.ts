import { boundary } from '../../text/cut.ts'
import type { Draft, Kept, LineRange, Source } from './types.ts'

/** A gap this short costs less than its marker. */
const SHORT_GAP = 60

/** The opening bracket of text that looks like one of our markers. */
export const LOOK_ALIKE = /\[(?=ctk_retrieve id=|lines? \d+(?:-\d+)? (?:omitted|as before))/g

function lineSpan({ from, to }: LineRange): string {
  return from === to ? `line ${from}` : `lines ${from}-${to}`
}

/** Marks lines that are left out. */
export function gapMarker(range: LineRange, what?: string): string {
  return `[${lineSpan(range)} omitted${what ? `: ${what}` : ''}]`
}

/** Marks something left out from within lines that are otherwise shown. */
export function partMarker(range: LineRange, what: string): string {
  return `[${what} omitted from ${lineSpan(range)}]`
}

/** `piece` with at most `length` characters of its own, taken from both ends. */
export function clipPiece(piece: Kept, length: number): Kept {
  const { text } = piece
  if (text.length <= length + SHORT_GAP) return piece
  const head = boundary(text, Math.floor(length * 0.75))
  const tail = boundary(text, text.length - Math.floor(length * 0.25))
  const clipped = text.slice(0, head) + partMarker(piece, `${tail - head} characters`) + text.slice(tail)
  return { ...piece, text: clipped, continued: undefined, partial: true }
}

/** Makes it plain that a look-alike of our markers came from the tool. */
function disarm(text: string): string {
  return text.replace(LOOK_ALIKE, '[quoted: ')
}

/** The lines of `gap`, if showing them costs no more than marking them. */
function shortGap(lines: string[], { from, to }: LineRange): string[] | undefined {
  if (to - from > SHORT_GAP) return undefined
  const held = lines.slice(from - 1, to)
  return held.reduce((sum, line) => sum + line.length + 1, 0) <= SHORT_GAP ? held : undefined
}

function header(draft: Draft, id: string, gap: LineRange | undefined): string {
  const call = gap
    ? `To read a gap, such as the first: ctk_retrieve({id: "${id}", offset: ${gap.from}, limit: ${gap.to - gap.from + 1}})`
    : `For the original, call ctk_retrieve({id: "${id}"})`
  const repeats = draft.repeated ? '"As before" stands for what an earlier result shows between the same two lines.' : ''
  return [`[ctk_retrieve id=${id}] Slimmed ${draft.kind}.`, draft.note, repeats, `${call}, or search it with query.`].filter(Boolean).join(' ')
}

/** Writes a draft out with all its markers, and the host's notices last, and lists the lines that it shows in full. */
export function render(draft: Draft, { lines, notices }: Source, id: string): { text: string; shown: LineRange[] } {
  const body: string[] = []
  const shown: LineRange[] = []
  const repeatedStarts = new Set(draft.repeated?.map(range => range.from))
  let example: LineRange | undefined
  const show = ({ from, to }: LineRange, text: string, partial = false): void => {
    body.push(disarm(text))
    const last = shown.at(-1)
    if (partial) return
    if (last?.to === from - 1) last.to = to
    else shown.push({ from, to })
  }
  const skip = (gap: LineRange): void => {
    if (gap.from > gap.to) return
    const held = shortGap(lines, gap)
    if (held) return show(gap, held.join('\n'))
    example ??= gap
    body.push(repeatedStarts.has(gap.from) ? `[${lineSpan(gap)} as before]` : gapMarker(gap, draft.describe?.(gap)))
  }
  let next = 1
  for (const piece of draft.kept) {
    skip({ from: next, to: piece.from - 1 })
    show(piece, (piece.from === next && piece.continued) || piece.text, piece.partial)
    next = piece.to + 1
  }
  skip({ from: next, to: lines.length })
  return { text: [header(draft, id, example), ...body, ...notices.map(disarm)].join('\n').toWellFormed(), shown }
}
