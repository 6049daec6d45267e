import { nameKey, splitName } from './tool.ts'

const MAX_TEXT = 20_000
/** A text is a list of names if this share of its parts are names. The rest may be misspelt or not installed. */
const LIST_SHARE = 0.75
const CONJUNCTION = /^(and|or)$/i
/** What tells an identifier from a word: an underscore, a hump, backticks, or a hyphen or dot inside. */
const IDENTIFIER = /_|[a-z][A-Z]|\w[.-]\w|^`/

/** Finds the items that a query names. Items are known by their number. */
export class Names {
  readonly #byKey = new Map<string, number[]>()

  add(id: number, name: string, group = ''): void {
    const { short } = splitName(name)
    for (const key of new Set([name, short, group + short].map(nameKey).filter(Boolean))) {
      if (!this.#byKey.has(key)) this.#byKey.set(key, [])
      this.#byKey.get(key)?.push(id)
    }
  }

  /** For each name in `query`, in order, the items that bear it. A plain word is a name only on its own or in a list of names. */
  named(query: string, allowed: (id: number) => boolean): number[][] {
    const text = query.slice(0, MAX_TEXT).normalize('NFKC')
    const findAll = (parts: string[]): number[][] =>
      [...new Set(parts.map(nameKey))].map(key => this.#byKey.get(key)?.filter(allowed) ?? []).filter(ids => ids.length > 0)
    const meaningful = (parts: string[]): string[] => parts.filter(part => nameKey(part) !== '' && !CONJUNCTION.test(part.trim()))
    const words = meaningful(text.match(/`?[\w.\-]+|[\p{L}--[a-zA-Z]]+/gv) ?? [])
    for (const parts of [[text], meaningful(text.split(/[,;、\n|]| and | or /)), words]) {
      const found = findAll(parts)
      if (found.length > 0 && found.length >= new Set(parts.map(nameKey)).size * LIST_SHARE) return found
    }
    return findAll(words.filter(word => IDENTIFIER.test(word)))
  }
}
