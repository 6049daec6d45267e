import { sizeOf } from './fit.ts'
import { FAILURE, PASS, SUMMARY } from './signs.ts'
import type { Draft, Kept, LineRange, Source } from './types.ts'

/** A stretch must save this many characters to be worth a marker and a look back. */
const MIN_STRETCH = 200
/** A piece longer than this is folded with its stretch, not kept as one of its ends. */
const MAX_ANCHOR = 400
/** The share of the kept text that must repeat, so that unrelated results are never tied together. */
const MIN_SHARE = 0.4
const CANDIDATES = 4

const DURATION = /(?<![\w.])\d+(?:\.\d+)? ?(?:ms|s)(?=\)|\]|$)|(?<=duration_ms:? )[\d.]+/g

/** A test run's line without the time that the runner measured. A time in any other line may be the very thing that changed. */
export function timeless(line: string): string {
  const bare = line.length > 400 ? line : line.replace(DURATION, '')
  return bare === line || /^\s*duration_ms:/.test(line) || [PASS, FAILURE, SUMMARY].some(sign => sign.test(line)) ? bare : line
}

/** For each line, the index of the equal line of `base`, or -1. A match continues the one before it where it can. */
function align(lines: string[], base: string[]): Int32Array {
  const places = new Map<string, number[]>()
  const pair = (list: string[], index: number): string => `${list[index]}\n${list[index + 1] ?? ''}`
  base.forEach((_, index) => {
    const key = pair(base, index)
    const known = places.get(key)
    if (!known) places.set(key, [index])
    else if (known.length < CANDIDATES) known.push(index)
  })
  const matches = new Int32Array(lines.length).fill(-1)
  let expected = 0
  lines.forEach((line, index) => {
    const found = base[expected] === line ? [expected] : places.get(pair(lines, index))
    const match = found?.find(place => place >= expected) ?? found?.[0]
    if (match === undefined) return
    matches[index] = match
    expected = match + 1
  })
  return matches
}

/** Runs of pieces that the base showed, in the same order and with nothing added or removed between them. */
function stretches(kept: Kept[], matches: Int32Array, visible: Uint8Array): Kept[][] {
  const unbroken = (from: number, to: number, seen: boolean): boolean => {
    const start = matches[from - 1] ?? -1
    for (let line = from; line <= to; line++) {
      if (start < 0 || matches[line - 1] !== start + line - from || (seen && !visible[start + line - from])) return false
    }
    return true
  }
  const runs: Kept[][] = []
  let run: Kept[] = []
  for (const piece of kept) {
    const last = run.at(-1)
    const repeats = unbroken(piece.from, piece.to, true)
    if (last && !(repeats && unbroken(last.to, piece.from, false))) {
      runs.push(run)
      run = []
    }
    if (!repeats) continue
    run.push(piece)
    // A pinned piece ends one stretch and starts the next.
    if (piece.pinned) {
      runs.push(run)
      run = [piece]
    }
  }
  return [...runs, run]
}

function foldAgainst(draft: Draft, lines: string[], base: Source['bases'][number]): Draft | undefined {
  const visible = new Uint8Array(base.lines.length)
  for (const { from, to } of base.shown) visible.fill(1, Math.max(0, from - 1), to)
  const matches = align(lines, draft.kind === 'test run' ? base.lines.map(timeless) : base.lines)
  const folded = new Set<Kept>()
  const starts = new Set<Kept>()
  for (const run of stretches(draft.kept, matches, visible)) {
    const isEnd = (piece: Kept, index: number): boolean => (index === 0 || index === run.length - 1) && piece.text.length <= MAX_ANCHOR
    const inner = run.filter((piece, index) => !piece.pinned && !isEnd(piece, index))
    if (sizeOf(inner) < MIN_STRETCH) continue
    for (const piece of inner) folded.add(piece)
    starts.add(inner[0] as Kept)
  }
  if (folded.size === 0 || sizeOf([...folded]) < MIN_SHARE * sizeOf(draft.kept)) return undefined
  const kept: Kept[] = []
  const repeated: LineRange[] = []
  for (const piece of draft.kept) {
    if (starts.has(piece)) repeated.push({ from: (kept.at(-1)?.to ?? 0) + 1, to: piece.to })
    if (!folded.has(piece)) kept.push(piece)
  }
  return { ...draft, kept, repeated, baseId: base.id }
}

/** `draft` less what one earlier result showed. Only lines that the model saw there count, so folds never form a chain. */
export function foldRerun(draft: Draft, source: Source): Draft | undefined {
  if (source.bases.length === 0) return undefined
  const lines = draft.kind === 'test run' ? source.lines.map(timeless) : source.lines
  const folds = source.bases.flatMap(base => foldAgainst(draft, lines, base) ?? [])
  return folds.sort((a, b) => sizeOf(a.kept) - sizeOf(b.kept))[0]
}
