// The text of `ctk_retrieve`. A page is its content, a newline, and one last line in brackets that says where it stands.
import { boundary } from '../../text/cut.ts'
import { estimateTokens } from '../../text/tokens.ts'
import { findMatches, type Match } from './matches.ts'
import type { Original } from './original.ts'
import type { Gone, PageRequest } from './types.ts'

/** dsh 0.1 cuts a result at 50,000 bytes and 0.2 at 12,500 estimated tokens. The rest is room for the last line. */
const PAGE_BYTES = 46_000
const PAGE_TOKENS = 11_500
/** For a call that names no lines: about the price of the step that asking again would take. */
const GLANCE_BYTES = 8000
const CONTEXT_LINES = 2
const RECORD_LINES = 25
/** How much of a long line is shown around a match, and as context. */
const MATCH_CHARS = 600
const CONTEXT_CHARS = 200

const GONE: Record<Gone, string> = {
  evicted: 'was evicted to keep the store under its size cap. Run the call that produced it again.',
  expired: 'has expired. Run the call that produced it again.',
  purged: 'was purged. Run the call that produced it again.',
  unknown: 'is not stored for this workspace. Check the id against its [ctk_retrieve id=…] marker.',
}

const FOUND_BY = {
  text: [],
  parts: ['A query is text, not a pattern; these hold its plain parts.'],
  words: ['No line holds the exact text; these hold its words.'],
}

export function goneText(id: string, reason: Gone): string {
  return `The original ${JSON.stringify(id)} ${GONE[reason]}`
}

function call({ id, query, offset, column, limit }: PageRequest): string {
  const given = Object.entries({ id, query, offset, column: column === 1 ? undefined : column, limit })
  const fields = given.flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${JSON.stringify(value)}`))
  return `ctk_retrieve({${fields.join(', ')}})`
}

function lineCount({ lines }: Original): string {
  return lines === 1 ? '1 line' : `${lines} lines`
}

function finish(content: string, notes: string[]): string {
  const replaced = content.isWellFormed() ? [] : ['Half a surrogate pair is shown as U+FFFD.']
  return `${content.toWellFormed()}\n[${[...replaced, ...notes].join(' ')}]`
}

/** How many units at the start of `text` fit on a page of `bytes`. */
function fitting(text: string, bytes: number): number {
  let length = new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read
  while (estimateTokens(text.slice(0, length)) > PAGE_TOKENS) length = boundary(text, Math.floor(length * 0.9))
  return length
}

/** The position that a request starts from. A column past the end of its line stands for the next line. */
function startOf(original: Original, { offset = 1, column = 1 }: PageRequest): number {
  return snap(original, Math.min(original.lineStart(offset) + column - 1, original.lineStart(offset + 1)))
}

function snap(original: Original, position: number): number {
  return position > 0 ? position - 1 + boundary(original.slice(position - 1, position + 1), 1) : 0
}

function placeOf(original: Original, position: number): { offset: number; column: number } {
  const offset = original.lineAt(position)
  return { offset, column: position - original.lineStart(offset) + 1 }
}

function linesPage(original: Original, request: PageRequest): string {
  const { id, offset, column, limit } = request
  const from = startOf(original, request)
  if (from >= original.length) return `[Nothing there: the original has ${lineCount(original)}.]`
  const first = placeOf(original, from)
  const glance = offset === undefined && column === undefined && limit === undefined
  const bytes = glance ? GLANCE_BYTES : PAGE_BYTES
  const wantedEnd = original.lineStart(first.offset + (limit ?? Infinity))
  const text = original.slice(from, Math.min(wantedEnd, from + bytes + 1))
  const fits = fitting(text, bytes)
  const to = from + (from + fits === wantedEnd ? fits : text.lastIndexOf('\n', fits - 1) + 1 || fits)
  const content = text.slice(0, to - from)
  const start = first.column > 1 ? `, from column ${first.column}` : ''
  const shown = `Lines ${first.offset}-${original.lineAt(to - 1)} of ${original.lines}${start}.`
  if (to === original.length) return finish(content, [shown, 'End.'])
  const next = placeOf(original, to)
  return finish(content, [
    shown,
    ...(next.column > 1 ? ['The line goes on.'] : []),
    ...(glance ? ['Pass query to search it instead.'] : []),
    `Next: ${call({ id, ...next, limit: limit && (to === wantedEnd ? limit : first.offset + limit - next.offset) })}`,
  ])
}

/** A line as grep prints it: `12:` before a match and `12-` before context. A long line is cut around `around`. */
function numbered(original: Original, line: number, around?: number): string {
  const start = original.lineStart(line)
  const next = original.lineStart(line + 1)
  const end = original.slice(next - 1, next) === '\n' ? next - 1 : next
  const width = around === undefined ? CONTEXT_CHARS : MATCH_CHARS
  const left = Math.max(start, Math.min((around ?? start) - CONTEXT_CHARS, end - width))
  const [from, to] = [snap(original, left), snap(original, Math.min(end, left + width))]
  const before = from > start ? `(column ${from - start + 1})…` : ''
  return `${line}${around === undefined ? '-' : ':'}${before}${original.slice(from, to)}${to < end ? '…' : ''}`
}

/** The lines to show for a match in `line`. A field of indented JSON means little without its record, so that comes whole if it is short. */
function contextOf(original: Original, line: number): { from: number; to: number } {
  const head = (at: number): string => original.slice(original.lineStart(at), Math.min(original.lineStart(at + 1), original.lineStart(at) + CONTEXT_CHARS))
  const indent = /^([ \t]+)"[^"]*": /.exec(head(line))?.[1]?.length
  const edge = (step: number): number | undefined => Array.from({ length: RECORD_LINES }, (_, index) => line + step * (index + 1))
    .find(at => at >= 1 && at <= original.lines && head(at).search(/\S/) < indent!)
  const [from, to] = indent === undefined ? [] : [edge(-1), edge(1)]
  return from && to && to - from < RECORD_LINES ? { from, to } : { from: line - CONTEXT_LINES, to: line + CONTEXT_LINES }
}

/** The lines that `match` adds, after those of `previous` and up to the line of `next`. */
function matchLines(original: Original, match: Match, previous?: Match, next?: Match): string[] {
  const shownTo = previous ? contextOf(original, previous.line).to : 0
  const { from, to } = contextOf(original, match.line)
  const first = Math.min(match.line, Math.max(shownTo + 1, from))
  const last = Math.max(match.line, Math.min(original.lines, to, (next?.line ?? Infinity) - 1))
  const lines = Array.from({ length: last - first + 1 }, (_, index) =>
    numbered(original, first + index, first + index === match.line ? match.position : undefined))
  return previous && first > shownTo + 1 ? ['--', ...lines] : lines
}

function queryPage(original: Original, request: PageRequest & { query: string }): string {
  const { id, query, limit } = request
  const { matches, total, by } = findMatches(original, query, startOf(original, request))
  const bytes = limit === undefined ? GLANCE_BYTES : PAGE_BYTES
  // The last line repeats the query.
  let [content, count, size, tokens] = ['', 0, 0, estimateTokens(JSON.stringify(query))]
  let previous: Match | undefined
  let match = matches.next().value
  while (match && count !== limit) {
    const next = matches.next().value
    const added = `${previous ? '\n' : ''}${matchLines(original, match, previous, next).join('\n')}`
    size += Buffer.byteLength(added)
    tokens += estimateTokens(added)
    if (previous && (size > bytes || tokens > PAGE_TOKENS)) break
    content += added
    count++
    previous = match
    match = next
  }
  if (count === 0) {
    const where = total > 0 ? `from there on; ${total} before it` : `in ${lineCount(original)}`
    return `[No match ${where}. ${call({ id, offset: 1 })} reads from the start.]`
  }
  return finish(content, [
    ...FOUND_BY[by],
    `${count} of ${total} matches in ${lineCount(original)}.`,
    match ? `Next: ${call({ id, query, limit, ...placeOf(original, match.resumeAt) })}` : 'End.',
  ])
}

export function renderPage(original: Original, request: PageRequest): string {
  const query = request.query?.trim() ? request.query : undefined
  return query === undefined ? linesPage(original, request) : queryPage(original, { ...request, query })
}
