// Splits a text into chunks at its strongest seams: Markdown headings and paragraphs, or else blank lines and indentation.
import { boundary, clip, oneLine } from '../../text/cut.ts'

const MAX_CHARS = 800
/** A seam is taken only this far into a chunk, so that chunks do not come out tiny. */
export const MIN_CHARS = 300
const HEADING_CHARS = 80
const HEADING_DEPTH = 3
/** Tried in order for cutting a line that is longer than a chunk. */
const LINE_SEAMS = ['},', '。', '. ', ',', '，', ' ']

/** Chunks are slices of the text that follow each other with no gap. */
export interface Chunk {
  text: string
  start: number
  /** The line that it starts on, from 1. */
  line: number
  heading: string
  /** It is the first of the text, or the first under a Markdown heading. */
  opensSection: boolean
}

interface Seam {
  /** How good a place the start of a line is for a cut: higher is better, and Infinity always cuts. */
  strength: number
  headings: Heading[]
  /** The line follows a heading, and stays with it. Its headings name the chunk. */
  bound?: boolean
}
interface Heading { level: number; text: string }
type Reader = (line: string) => Seam

function under(headings: Heading[], level: number): Heading[] {
  return (headings.at(-1)?.level ?? -1) < level ? headings : headings.filter(heading => heading.level < level)
}

function markdownReader(): Reader {
  let headings: Heading[] = []
  let fence = ''
  let afterBlank = false
  let afterHeading = true
  return line => {
    const marks = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[1]
    const level = fence ? 0 : (/^\uFEFF?(#{1,6})[ \t]/.exec(line)?.[1]?.length ?? 0)
    const blank = line.trim() === ''
    let strength = fence ? Number(afterBlank) : afterBlank ? 4 : /^(?:[-*+|]|\d+\.) /.test(line) ? 3 : 2
    if (level > 0) {
      headings = [...under(headings, level), { level, text: line.trim().slice(level) }]
      strength = Infinity
    }
    const bound = afterHeading
    if (marks && !fence) fence = marks
    else if (marks?.startsWith(fence) && line.trim() === marks) fence = ''
    afterBlank = blank
    afterHeading = level > 0 || (afterHeading && blank)
    return { strength: bound ? -1 : strength, headings, bound }
  }
}

/** For code, JSON, YAML and logs. A line's headings are the less indented lines that enclose it. */
function indentReader(): Reader {
  let open: Heading[] = []
  let afterBlank = false
  return line => {
    const level = line.search(/\S/)
    if (level < 0) {
      afterBlank = true
      return { strength: -Infinity, headings: open }
    }
    const headings = under(open, level)
    const closing = ')]}'.includes(line[level]!)
    open = closing || line.length - level < 3 || headings.length >= HEADING_DEPTH ? headings : [...headings, { level, text: line }]
    const strength = (afterBlank ? 3 : 0) - level - (closing ? 8 : 0)
    afterBlank = false
    return { strength, headings }
  }
}

/** A `#` starts a comment in many languages, so a file with another extension is not read as Markdown. */
function readerFor(source: string, text: string): Reader {
  const extension = /^https?:/i.test(source) ? undefined : /\.([a-z][a-z\d]{0,9})$/i.exec(source)?.[1]
  const markdown = extension ? /^(?:md|mdx|markdown|txt|html?)$/i.test(extension) : true
  return markdown && /^\uFEFF?(?:#{1,6} |```)/m.test(text) ? markdownReader() : indentReader()
}

function cutInLine(text: string, from: number): number {
  const window = text.slice(from + MIN_CHARS, from + MAX_CHARS)
  const seam = LINE_SEAMS.find(mark => window.includes(mark))
  return seam ? from + MIN_CHARS + window.lastIndexOf(seam) + seam.length : boundary(text, from + MAX_CHARS)
}

function label(headings: Heading[]): string {
  return headings.slice(-HEADING_DEPTH).map(({ text }) => clip(oneLine(text.slice(0, 4 * HEADING_CHARS)), HEADING_CHARS)).join(' > ')
}

export function* split(source: string, text: string): Generator<Chunk> {
  type Place = Seam & { at: number; line: number }
  const read = readerFor(source, text)
  /** The start of the open chunk, then the line starts inside it. */
  let places: Place[] = []
  const close = (end: number): Chunk => {
    const { at, line, strength } = places[0]!
    const { headings } = places.findLast(place => place.bound && place.at < end) ?? places[0]!
    const opensSection = at === 0 || strength === Infinity
    return { text: text.slice(at, end), start: at, line, heading: label(headings), opensSection }
  }
  for (let at = 0, line = 1; at < text.length; line++) {
    const end = text.indexOf('\n', at) + 1 || text.length
    const { strength, headings, bound } = read(text.slice(at, end))
    const place = { strength, headings, bound, at, line }
    if (place.strength === Infinity && places.length > 0) {
      yield close(at)
      places = []
    }
    places.push(place)
    while (end - places[0]!.at > MAX_CHARS) {
      const start = places[0]!.at
      const seams = places.filter(seam => seam.at - start >= MIN_CHARS)
      const cut = seams.length > 0
        ? seams.reduce((best, seam) => (seam.strength >= best.strength ? seam : best))
        : { ...place, strength: 0, at: cutInLine(text, start) }
      yield close(cut.at)
      places = [cut, ...places.filter(seam => seam.at > cut.at)]
    }
    at = end
  }
  if (places.length > 0) yield close(text.length)
}
