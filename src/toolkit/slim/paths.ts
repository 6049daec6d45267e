import { spread } from './clean.ts'
import { fit, keepLine, sizeOf } from './fit.ts'
import { clipPiece } from './render.ts'
import type { Draft, Kept, LineRange, Source } from './types.ts'

/** Below this, every line keeps its own path. */
const MIN_LENGTH = 8000
const WHOLE_BYTES = 32_000
const SAMPLE_BYTES = 20_000

/** `path:` at the start of a hit. The path has a folder or an extension, and perhaps a drive. */
const HIT = /^(?:[A-Za-z]:(?=[\\/]))?(?:[^\s:]*[\\/][^:\t]*|[^\s:\\/]+\.[A-Za-z]\w*):(?!\/\/)/
/** The folder of a line that is only a path. */
const FOLDER = /^(?:[A-Za-z]:)?[^\s:][^:\t]*[\\/](?=[^\\/:\t]+[\\/]?$)/

interface Shape {
  kind: string
  prefix: RegExp
  note: string
}

const SHAPES: Shape[] = [
  { kind: 'search', prefix: HIT, note: 'A line that starts with ~ is in the same file as the line above.' },
  { kind: 'listing', prefix: FOLDER, note: 'A line that starts with ~ is in the same folder as the line above.' },
]

const prefixOf = (line: string, { prefix }: Shape): string => prefix.exec(line.slice(0, 300))?.[0] ?? ''

/** The first lines of every group, the earliest ranking highest, so that a cut still names as many groups as it can. */
function firstOfEach(lines: string[], prefixes: string[]): Kept[] {
  const counts = new Map<string, number>()
  const kept = prefixes.flatMap((prefix, index) => {
    const place = counts.get(prefix) ?? 0
    counts.set(prefix, place + 1)
    const rank = place < 5 ? -place : -Math.ceil(place / 5) * 5
    return place < 200 ? [factor(clipPiece(keepLine(lines, index, rank), 300), prefixes)] : []
  })
  return fit(kept, SAMPLE_BYTES, 0.8)
}

/** Writes a path once for the lines that share it. */
function factor(piece: Kept, prefixes: string[]): Kept {
  const prefix = prefixes[piece.from - 1]
  const shared = prefix && prefixes[piece.from - 2] === prefix && piece.text.startsWith(prefix)
  return shared ? { ...piece, continued: `~${piece.text.slice(prefix.length)}` } : piece
}

/** Search hits and lists of files. All lines stay unless the host would cut them. */
export function slimPaths({ lines, size, intent, overflows }: Source): Draft | undefined {
  if (size < MIN_LENGTH || intent.runs) return undefined
  const sample = spread(lines)
  const isPath = (line: string, shape: Shape): boolean => prefixOf(line, shape).split(' ').length <= 3 && shape.prefix.test(line)
  // Writing a path once loses nothing, so it needs less certainty than leaving lines out.
  const needed = sample.length * (overflows ? 0.8 : 0.5)
  const shape = SHAPES.find(candidate => sample.filter(line => isPath(line, candidate)).length > needed)
  if (!shape || lines.some(line => line.startsWith('~'))) return undefined
  const prefixes = lines.map(line => prefixOf(line, shape))
  const whole = size < 1_000_000 ? lines.map((_, index) => factor(keepLine(lines, index, 1), prefixes)) : undefined
  const describe = ({ from, to }: LineRange): string | undefined => {
    const groups = new Set(prefixes.slice(from - 1, to))
    const unit = shape.kind === 'search' ? 'file' : 'folder'
    if (groups.size > 1) return `${groups.size} ${unit}s`
    return groups.has(prefixes[from - 2] ?? '') ? `same ${unit}` : undefined
  }
  const kept = whole && (!overflows || sizeOf(whole) <= WHOLE_BYTES) ? whole : firstOfEach(lines, prefixes)
  return { kind: shape.kind, note: shape.note, kept, describe }
}
