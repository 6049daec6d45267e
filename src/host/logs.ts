// Session logs on disk: <home>/sessions/<workspace>/<session id>/session[.vN].jsonl[.zstd], a header line and then events.
import { createReadStream, globSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { zstdDecompressSync } from 'node:zlib'
import { isNode } from '../search/schema.ts'
import type { SessionEvent } from './types.ts'

const LOG_NAME = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/i
const NEWEST_FORMAT = 4
const MAX_COMPRESSED_BYTES = 2 ** 30
const MAX_FRAME_BYTES = 2 ** 29

export interface LogFile {
  readonly id: string
  readonly path: string
  readonly modified: number
}

export interface LogHeader {
  readonly id: string
  readonly version: number
  readonly cwd?: string
  readonly parentSession?: string
  /** How a fork's copy of its parent's events is marked: by their count up to format 3, and then by an event. */
  readonly seedLength?: number
  readonly isSeeded?: boolean
}

export interface Log {
  readonly header: LogHeader
  /** Without the chunks of streamed replies. */
  readonly events: readonly SessionEvent[]
  /** How many of the events a fork took over from its parent. */
  readonly inherited: number
  /** Why the events stop before the end of the file. */
  readonly damage?: string
}

/** The logs in or below `folder`, oldest first. A session that was migrated has several files, and the newest format counts. */
export function findLogs(folder: string): LogFile[] {
  const format = (path: string): number => Number(LOG_NAME.exec(basename(path))![1] ?? 0)
  const paths = globSync('{.,*,*/*}/session*', { cwd: folder }).filter(path => LOG_NAME.test(basename(path))).map(path => join(folder, path))
  return [...Map.groupBy(paths, dirname).values()]
    .map(files => files.toSorted((a, b) => format(b) - format(a))[0]!)
    .map(path => ({ id: basename(dirname(path)), path, modified: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => a.modified - b.modified)
}

/** The host appends one frame for each batch of events, and Node's decoder stops after the first. */
function* frames(path: string): Generator<Buffer> {
  if (statSync(path).size > MAX_COMPRESSED_BYTES) throw new Error('it is larger than 1 GiB')
  for (let rest = readFileSync(path); rest.length > 0;) {
    const { buffer, engine } = zstdDecompressSync(rest, { info: true, maxOutputLength: MAX_FRAME_BYTES } as object) as unknown as
      { buffer: Buffer; engine: { bytesWritten: number } }
    // Every frame ends a line, and some versions of Node return the start of a cut frame without an error.
    if (buffer.at(-1) !== 0x0a) throw new Error('it ends in the middle of a write')
    yield buffer
    rest = rest.subarray(engine.bytesWritten)
  }
}

/** Splits at line feeds only. Node's readline also splits at U+2028, which JSON leaves unescaped. */
async function* lines(chunks: Iterable<Buffer> | AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new TextDecoder()
  let rest = ''
  for await (const chunk of chunks) {
    const parts = decoder.decode(chunk, { stream: true }).split('\n')
    parts[0] = rest + parts[0]
    rest = parts.pop()!
    yield* parts
  }
  yield rest
}

function readHeader(row: unknown): LogHeader {
  if (!isNode(row) || row.type !== 'session' || typeof row.id !== 'string' || typeof row.version !== 'number') {
    throw new Error('its first line is no session header')
  }
  if (row.version > NEWEST_FORMAT) {
    throw new Error(`it has session format ${row.version}, and this version of Frugal reads up to ${NEWEST_FORMAT}`)
  }
  return row as unknown as LogHeader
}

function inheritedCount({ seedLength = 0, isSeeded }: LogHeader, events: readonly SessionEvent[]): number {
  return 1 + events.findLastIndex(event => (isSeeded
    ? event.type === 'session/end-seed' && isNode(event.data) && event.data.inherited === true
    : ((event as { seq?: number }).seq ?? Infinity) < seedLength))
}

/** Reads as much of a log as is whole. Rejects if that is not even a header of a known format. */
export async function readLog(path: string): Promise<Log> {
  const events: SessionEvent[] = []
  let header: LogHeader | undefined
  let damage: string | undefined
  let number = 0
  try {
    for await (const line of lines(/\.zstd?$/i.test(path) ? frames(path) : createReadStream(path))) {
      number++
      if (line.trim() === '') continue
      const row: unknown = JSON.parse(line)
      if (!header) header = readHeader(row)
      else if (!isNode(row) || typeof row.type !== 'string') throw new Error(`line ${number} is no event`)
      else if (!row.type.includes('chunk')) events.push(row as unknown as SessionEvent)
    }
  } catch (error) {
    damage = error instanceof SyntaxError ? `line ${number} is not whole JSON in UTF-8` : (error as Error).message
  }
  if (!header) throw new Error(`not a session log that can be read: ${damage ?? 'it is empty'}`)
  return { header, events, inherited: inheritedCount(header, events), ...(damage === undefined ? {} : { damage }) }
}
