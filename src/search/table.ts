import { readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { brotliDecompress, brotliDecompressSync } from 'node:zlib'

const TAB = 9
const NEWLINE = 10

/** A compressed file of sorted `key TAB value` lines under data/. It is read on first use and searched in place, unparsed. */
export class Table {
  readonly #file: string
  #bytes?: Buffer

  constructor(file: string) {
    this.#file = file
  }

  /** `imports` in package.json gives the same file from src/ and from dist/. */
  get #location(): URL {
    return new URL(import.meta.resolve(`#data/${this.#file}`))
  }

  /** Reads the file off the main thread, so that the first `get` does not have to. */
  async preload(): Promise<void> {
    this.#bytes ??= await promisify(brotliDecompress)(await readFile(this.#location))
  }

  get(key: string): string | undefined {
    const bytes = (this.#bytes ??= brotliDecompressSync(readFileSync(this.#location)))
    const wanted = Buffer.from(`${key}\t`)
    let low = 0
    let high = bytes.length
    while (low < high) {
      let start = (low + high) >> 1
      while (start > low && bytes[start - 1] !== NEWLINE) start--
      let at = 0
      while (wanted[at] === bytes[start + at] && wanted[at] !== TAB) at++
      const order = (wanted[at] as number) - (bytes[start + at] as number)
      if (order === 0) return bytes.toString('utf8', start + at + 1, bytes.indexOf(NEWLINE, start))
      if (order < 0) high = start
      else for (low = start + at + 1; bytes[low - 1] !== NEWLINE;) low++
    }
    return undefined
  }
}
