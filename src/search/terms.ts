import { stemmer } from 'stemmer'

const STOP_WORDS = new Set(`a about also am an and any are as at be been being but by can could d did do does for from had has have he
  her here him his how i if in into is it its just ll m may me might must my of on or our please re s shall she should so some such
  t than that the their them then there these they this those to us ve very was we were what when where which who whom whose why
  will with would you your`.split(/\s+/))

/** Scripts that are written without blanks between words. */
const UNSPACED = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー]'
const WORD = '[\\p{L}\\p{N}\\p{M}]'
/** Longer runs, such as encoded data, count as several, which also bounds the regular expression's stack. */
const RUNS = new RegExp(`([${WORD}&&${UNSPACED}]{1,4096})|(?!\\p{M})[${WORD}--${UNSPACED}]{1,128}`, 'gv')
/** Before the capital in `getUser` and the last one in `HTTPServer`, but not inside `URLs`. */
const HUMP = /(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})(?!\p{Lu}s(?!\p{Ll}))/u
const MAX_CACHED_WORDS = 50_000

const cache = new Map<string, string[]>()

/** NFKC. Sorting combining marks takes quadratic time, so a run of them is first broken at Unicode's stream-safe limit of 30. */
export function normalise(text: string): string {
  return text.replace(/[\p{M}\uff9e\uff9f]{31,4096}/gu, marks => `${[...marks].slice(0, 30).join('')} `).normalize('NFKC')
}

function stem(word: string): string[] {
  const plain = word.toLowerCase().normalize('NFD').replace(/[\u0300-\u036f]/g, '').normalize('NFC')
  return plain === '' || STOP_WORDS.has(plain) ? [] : [stemmer(plain)]
}

function wordTerms(word: string): string[] {
  const cached = cache.get(word)
  if (cached) return cached
  // Engines keep a substring as a view of the whole text, so the cache holds a copy.
  const copy = Buffer.from(word).toString()
  const parts = copy.split(HUMP)
  // The whole word stays too, so that "github" finds "GitHub".
  const terms = (parts.length > 1 ? [...parts, copy] : parts).flatMap(stem)
  if (cache.size >= MAX_CACHED_WORDS) cache.clear()
  cache.set(copy, terms)
  return terms
}

/** The index terms of `text`, in order and with repeats. They hold only letters, digits and marks. */
export function analyse(text: string): string[] {
  const terms: string[] = []
  for (const [run, unspaced] of normalise(text).matchAll(RUNS)) {
    if (unspaced === undefined) {
      for (const term of wordTerms(run)) terms.push(term)
      continue
    }
    let previous = ''
    for (const char of run) {
      if (previous) terms.push(previous + char)
      terms.push(char)
      previous = char
    }
  }
  return terms
}
