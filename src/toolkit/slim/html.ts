import { boundary } from '../../text/cut.ts'
import { htmlToText } from '../../text/html.ts'
import { keepLine } from './fit.ts'
import { partMarker } from './render.ts'
import type { Draft, Source } from './types.ts'

/** A shorter page is more likely fetched for its markup. */
const MIN_LENGTH = 12_000
const TEXT_BYTES = 30_000
const OUTLINE_LENGTH = 2000

/** The text of a whole web page. */
export async function slimHtml({ lines, size, intent }: Source): Promise<Draft | undefined> {
  if (size < MIN_LENGTH || intent.output === 'answer') return undefined
  const start = lines.slice(0, 20).map(line => line.slice(0, 300)).join('\n').trimStart()
  if (!/^(?:<\?xml[^>]*>\s*|<!--[^>]*>\s*){0,3}<(?:!doctype html|html)\b/i.test(start)) return undefined
  const end = lines.findLastIndex(line => /<\/html>/i.test(line)) + 1 || lines.length
  const range = { from: 1, to: end }
  // A page past the converter's limits is left to the other slimmers.
  let text = await htmlToText(lines.slice(0, end).join('\n')).catch(() => '')
  // A page that scripts fill in has no text to speak for it.
  if (text.length < 200) return undefined
  const bytes = Buffer.byteLength(text)
  if (bytes > TEXT_BYTES) {
    const cut = boundary(text, Math.floor((text.length * TEXT_BYTES) / bytes / 2))
    const headings = (text.slice(cut).match(/^#{1,3} .{1,100}/gm) ?? []).join('\n')
    const outline = headings.slice(0, boundary(headings, OUTLINE_LENGTH))
    const marker = partMarker(range, `${text.length - cut} more characters of text`)
    text = `${text.slice(0, cut)}\n${marker}${outline && `\nTheir headings:\n${outline}`}`
  }
  const after = lines.slice(end).map((_, index) => keepLine(lines, end + index, 1))
  const note = 'Only its text is shown, without markup, scripts or link addresses.'
  return { kind: 'HTML', note, kept: [{ ...range, text, rank: 2, partial: true }, ...after] }
}
