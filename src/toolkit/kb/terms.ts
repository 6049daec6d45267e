import { analyse } from '../../search/analyse.ts'
import { isPhrase, type Meaning } from './query.ts'

/** A run of letters, digits and what is not ASCII, less Chinese characters and punctuation. */
const WORD = /[a-zA-Z\d\u0080-\u1fff\u2070-\u2fff\u3040-\u4dff\ua000-\uff00\uff10-\uff19\uff21-\uffff]+/g
const CHINESE = /[\u4e00-\u9fff]+/g
const MAX_REMEMBERED = 200_000
/** A longer word seldom comes again. */
const MAX_WORD = 40

/** A place where a text holds a term of the query. */
export interface Mark extends Meaning { at: number }

/** Runs `analyse` once for each distinct word, which makes indexing several times faster. */
export class Terms {
  readonly #known = new Map<string, string>()

  /** The terms of `text` with blanks between them, the Chinese ones last. */
  joined(text: string): string {
    const terms = text.match(WORD)?.map(word => this.#ofWord(word)) ?? []
    return terms.concat(analyse(text.match(CHINESE)?.join(' ') ?? '')).join(' ')
  }

  /** A function that finds the `wanted` terms in a text, in order. Chinese terms and phrases are sought as they are spelled. */
  locator(wanted: ReadonlyMap<string, Meaning>): (text: string) => Mark[] {
    const spelled = [...wanted].filter(([term]) => isPhrase(term) || term.search(CHINESE) >= 0)
    return text => {
      const marks: Mark[] = []
      for (const { 0: word, index } of text.matchAll(WORD)) {
        const joined = this.#ofWord(word)
        for (const term of joined.includes(' ') ? joined.split(' ') : [joined]) {
          const meaning = wanted.get(term)
          if (meaning) marks.push({ ...meaning, at: index + Math.max(0, word.indexOf(term)) })
        }
      }
      for (const [spelling, meaning] of spelled) {
        const within = isPhrase(spelling) ? text.toLowerCase() : text
        for (let at = within.indexOf(spelling); at >= 0; at = within.indexOf(spelling, at + 1)) marks.push({ ...meaning, at })
      }
      return marks.toSorted((a, b) => a.at - b.at)
    }
  }

  #ofWord(word: string): string {
    let terms = this.#known.get(word)
    if (terms !== undefined) return terms
    if (word.length > MAX_WORD) return analyse(word).join(' ')
    if (this.#known.size >= MAX_REMEMBERED) this.#known.clear()
    // A copy, since a slice would keep its whole document in memory.
    const copy = ` ${word}`.slice(1)
    terms = analyse(copy).join(' ')
    this.#known.set(copy, terms)
    return terms
  }
}
