/** UTF-16 units in each piece of an original, but for the last. */
export const PIECE = 65_536

/** What it takes to find a line without reading the text. */
export interface Outline {
  length: number
  lines: number
  /** For each piece, the number of newlines up to its end. */
  newlines: number[]
}

export function countNewlines(text: string): number {
  let count = 0
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++
  return count
}

export function splitPieces(text: string): string[] {
  return Array.from({ length: Math.ceil(text.length / PIECE) }, (_, index) => text.slice(index * PIECE, (index + 1) * PIECE))
}

export function outline(pieces: string[]): Outline {
  let count = 0
  const newlines = pieces.map(piece => (count += countNewlines(piece)))
  const unterminated = pieces.at(-1)?.endsWith('\n') === false
  return { length: pieces.reduce((sum, piece) => sum + piece.length, 0), lines: count + Number(unterminated), newlines }
}

/** A stored text, read a piece at a time. Lines count from 1 and end at "\n"; positions count UTF-16 units from 0. */
export class Original {
  readonly length: number
  readonly lines: number
  readonly #newlines: number[]
  readonly #load: (index: number) => string
  readonly #recent = new Map<number, string>()

  constructor({ length, lines, newlines }: Outline, load: (index: number) => string) {
    this.length = length
    this.lines = lines
    this.#newlines = newlines
    this.#load = load
  }

  slice(from: number, to: number): string {
    let text = ''
    for (let index = Math.floor(from / PIECE); index * PIECE < Math.min(to, this.length); index++) {
      text += this.#piece(index).slice(Math.max(0, from - index * PIECE), to - index * PIECE)
    }
    return text
  }

  /** Where `line` starts, or the length of the text if there is no such line. */
  lineStart(line: number): number {
    if (line <= 1) return 0
    if (line > this.lines) return this.length
    const index = this.#newlines.findIndex(count => count >= line - 1)
    const piece = this.#piece(index)
    let at = 0
    for (let count = this.#newlines[index - 1] ?? 0; count < line - 1; count++) at = piece.indexOf('\n', at) + 1
    return index * PIECE + at
  }

  /** The line that holds `position`. */
  lineAt(position: number): number {
    const index = Math.floor(position / PIECE)
    return 1 + (this.#newlines[index - 1] ?? 0) + countNewlines(this.slice(index * PIECE, position))
  }

  #piece(index: number): string {
    if (!this.#recent.has(index)) {
      if (this.#recent.size >= 4) this.#recent.delete(this.#recent.keys().next().value!)
      this.#recent.set(index, this.#load(index))
    }
    return this.#recent.get(index)!
  }
}
