import { estimateTokens } from '../../text/tokens.ts'
import { keepLine, sizeOf } from './fit.ts'
import { JsonEncoder } from './json-encode.ts'
import { LADDER, sampleJson } from './json-sample.ts'
import { type JsonNode, parseJson } from './json-tree.ts'
import { clipPiece } from './render.ts'
import type { Draft, Kept, Source } from './types.ts'

/** A lossless form up to this size is sent whole. */
const LOSSLESS_BYTES = 32_000
const LOSSLESS_TOKENS = 11_000
const SAMPLE_BYTES = 18_000
/** Longer JSON has no lossless form worth computing. */
const MAX_LOSSLESS_INPUT = 2_000_000
/** A run of this many values, as in JSON Lines or from `jq`, is shown as one array. */
const MIN_STREAM = 5
/** So many lines that only look like the start of JSON mean that the text is something else. */
const MAX_MISSES = 50

/** The index of the line that would close a value that opens at `start`, if the text is indented as usual. */
function closingLine(lines: string[], start: number): number {
  if (/[\]}]$/.test((lines[start] ?? '').trimEnd())) return start
  for (let index = start + 1; index < lines.length; index++) if (/^\S/.test(lines[index] ?? '')) return index
  return lines.length - 1
}

/** The JSON values that fill whole lines, alone or amid other text. */
function findValues(lines: string[]): JsonNode[] {
  const whole = /^\s*[[{]/.test(lines.find(line => line.trim()) ?? '') && parseJson(lines.join('\n'), 1)
  if (whole) return [whole]
  const values: JsonNode[] = []
  for (let index = 0, misses = 0; index < lines.length && misses < MAX_MISSES; index++) {
    if (!/^(?:\{\s*(?:"|$)|\[\s*(?:["{[]|$))/.test(lines[index] ?? '')) continue
    const end = closingLine(lines, index)
    const value = parseJson(lines.slice(index, end + 1).join('\n'), index + 1)
    if (value) values.push(value)
    if (value) index = end
    else misses++
  }
  return values
}

function joinStreams(values: JsonNode[]): JsonNode[] {
  const runs: JsonNode[][] = []
  for (const value of values) {
    const run = runs.at(-1)
    if (run?.at(-1)?.to === value.from - 1) run.push(value)
    else runs.push([value])
  }
  return runs.flatMap(run => (run.length < MIN_STREAM ? run : [{ from: run[0]?.from ?? 1, to: run.at(-1)?.to ?? 1, items: run }]))
}

function otherLines(lines: string[], values: JsonNode[]): Kept[] {
  const inside = new Uint8Array(lines.length)
  for (const { from, to } of values) inside.fill(1, from - 1, to)
  return lines.flatMap((_, index) => (inside[index] ? [] : [clipPiece(keepLine(lines, index, 1), 4000)]))
}

function encodeAll(values: JsonNode[], partial: boolean): { kept: Kept[]; legend: string[] } {
  const encoder = new JsonEncoder()
  const kept = values.map(value => ({ from: value.from, to: value.to, rank: 2, partial, text: encoder.encode(value) }))
  return { kept, legend: encoder.legend }
}

function isSmall(kept: Kept[]): boolean {
  return sizeOf(kept) <= LOSSLESS_BYTES && estimateTokens(kept.map(piece => piece.text).join('\n')) <= LOSSLESS_TOKENS
}

/** JSON, alone or inside other text: without loss where that fits, otherwise as a marked sample. */
export function slimJson({ lines, size, intent, overflows }: Source): Draft | undefined {
  const found = findValues(lines)
  if (found.length === 0) return undefined
  const values = joinStreams(found)
  const others = otherLines(lines, values)
  if (others.reduce((sum, { from }) => sum + (lines[from - 1]?.length ?? 0), 0) > size / 2) return undefined
  const draft = (kind: string, { kept, legend }: ReturnType<typeof encodeAll>, caution: string[] = []): Draft => ({
    kind,
    kept: [...kept, ...others].sort((a, b) => a.from - b.from),
    note: [...caution, ...legend, values.length < found.length ? 'Values that follow each other are shown as one array.' : ''].join(' ').trim(),
  })
  const lossless = size <= MAX_LOSSLESS_INPUT ? encodeAll(values, false) : undefined
  const unsampled = intent.output !== 'whole' && !overflows
  if (lossless && (unsampled || isSmall(lossless.kept))) return draft('JSON', lossless)
  for (const limits of LADDER) {
    const sample = encodeAll(values.map(value => sampleJson(value, limits)), true)
    if (sizeOf(sample.kept) <= SAMPLE_BYTES) return draft('JSON sample', sample, ['Parts are omitted, so do not count or rule out from it.'])
  }
  return undefined
}
