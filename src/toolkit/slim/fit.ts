import type { Kept } from './types.ts'

/** About what one gap's marker takes. */
const MARKER_BYTES = 40

/** Line `index`, counted from 0, as it stands. */
export function keepLine(lines: string[], index: number, rank: number): Kept {
  return { from: index + 1, to: index + 1, text: lines[index] ?? '', rank }
}

export function sizeOf(kept: Kept[]): number {
  return kept.reduce((sum, { text, continued }) => sum + Buffer.byteLength(continued ?? text) + 1, 0)
}

/**
 * As much of `kept` as fits in `budget` bytes with its markers. Higher ranks go first. Within the rank that
 * does not fit, both ends stay, the start getting `headShare` of the room.
 */
export function fit(kept: Kept[], budget: number, headShare = 0.5): Kept[] {
  const chosen = new Set<Kept>()
  const edges = new Set<number>()
  let room = budget
  const take = (piece: Kept | undefined, floor: number): boolean => {
    if (!piece || chosen.has(piece)) return false
    const neighbours = Number(edges.has(piece.from - 1)) + Number(edges.has(piece.to + 1))
    const cost = Buffer.byteLength((edges.has(piece.from - 1) && piece.continued) || piece.text) + 1 + (1 - neighbours) * MARKER_BYTES
    if (room - cost < floor) return false
    room -= cost
    chosen.add(piece)
    edges.add(piece.from).add(piece.to)
    return true
  }
  for (const [, pieces] of [...Map.groupBy(kept, piece => piece.rank)].sort(([a], [b]) => b - a)) {
    const reserve = room * (1 - headShare)
    let head = 0
    while (take(pieces[head], reserve)) head++
    for (let tail = pieces.length - 1; take(pieces[tail], 0); ) tail--
    while (take(pieces[head], 0)) head++
  }
  return [...chosen].sort((a, b) => a.from - b.from)
}
