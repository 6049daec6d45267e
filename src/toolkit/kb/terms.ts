import { analyse } from '../../search/analyse.ts'

/** A run of letters and digits, or of what is not ASCII, less Chinese punctuation. */
const WORD = /[\w\u0080-\u1fff\u2070-\u2fff\u3040-\uff00\uff10-\uff19\uff21-\uffff]+/g
const MAX_REMEMBERED = 200_000
/** A longer word seldom comes again. */
const MAX_WORD = 40

/** Runs `analyse` once for each distinct word, which makes indexing several times faster. */
export class Terms {
  readonly #known = new Map<string, string>()

  /** The terms of `text`, with blanks between them. */
  joined(text: string): string {
    return text.match(WORD)?.map(word => this.#ofWord(word)).join(' ') ?? ''
  }

  /** Where `text` holds any of the `wanted` terms, in order. */
  locate(text: string, wanted: ReadonlyMap<string, unknown>): { term: string; at: number }[] {
    const found = []
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const joined = this.#ofWord(word)
      if (wanted.has(joined)) found.push({ term: joined, at: index })
      else if (joined.includes(' ')) {
        let inside = 0
        for (const term of joined.split(' ')) {
          if (!wanted.has(term)) continue
          inside = Math.max(inside, word.indexOf(term, inside))
          found.push({ term, at: index + inside })
        }
      }
    }
    return found
  }

  #ofWord(word: string): string {
    let terms = this.#known.get(word)
    if (terms !== undefined) return terms
    if (word.length > MAX_WORD) return analyse(word).join(' ')
    if (this.#known.size >= MAX_REMEMBERED) this.#known.clear()
    // A copy, since a slice would keep its whole document in memory.
    const copy = word.length < 13 ? word : [...word].join('')
    terms = analyse(copy).join(' ')
    this.#known.set(copy, terms)
    return terms
  }
}
