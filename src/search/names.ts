import { normalise } from './terms.ts'
import { nameKey, splitName } from './tool.ts'

const MAX_TEXT = 20_000
/** A text is a list of names if this share of its parts are names. The rest may be misspelt or not installed. */
const LIST_SHARE = 0.75
const CONJUNCTION = /^(and|or)$/i
const WORDS = /`?[\w.-]+|[^\P{L}a-zA-Z]+/gu

export interface Named {
  /** For each name in the query, in order, the items that bear it. */
  bearers: number[][]
  /** Whether the names stand among other words, which ask for something too. */
  inSentence: boolean
}

/** Finds the items that a query names. Items are known by their number. */
export class Names {
  readonly #byKey = new Map<string, number[]>()
  readonly #spellings = new Set<string>()

  add(id: number, name: string, group = ''): void {
    const { short } = splitName(name)
    this.#spellings.add(name).add(short)
    for (const key of new Set([name, short, group + short].map(nameKey).filter(Boolean))) {
      if (!this.#byKey.has(key)) this.#byKey.set(key, [])
      this.#byKey.get(key)?.push(id)
    }
  }

  /** Prose has humps and hyphens too ("JavaScript", "e-mail"), so those count only when spelt exactly as a name is. */
  #isIdentifier(word: string): boolean {
    if (/^`|[a-z\d]_+[a-z\d]/i.test(word)) return true
    return /[a-z][A-Z]|\w[.-]\w/.test(word) && this.#spellings.has(word.replace(/\.$/, ''))
  }

  /** A plain word is a name only on its own or in a list of names. */
  named(query: string, allowed: (id: number) => boolean): Named {
    const text = normalise(query.slice(0, MAX_TEXT))
    const keysOf = (parts: string[]): string[] => [...new Set(parts.map(nameKey))].filter(key => key && !CONJUNCTION.test(key))
    const find = (keys: string[]): number[][] =>
      keys.map(key => this.#byKey.get(key)?.filter(allowed) ?? []).filter(ids => ids.length > 0)
    const words = text.match(WORDS) ?? []
    for (const keys of [[nameKey(text)], keysOf(text.split(/[,;、\n|]| and | or /)), keysOf(words)]) {
      const bearers = find(keys)
      if (bearers.length > 0 && bearers.length >= keys.length * LIST_SHARE) return { bearers, inSentence: false }
    }
    return { bearers: find(keysOf(words.filter(word => this.#isIdentifier(word)))), inSentence: true }
  }
}
