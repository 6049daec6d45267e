// Follows how DeepSeek's tokenizer splits text before merging: words, groups of three digits, runs of signs, white space.

const KIND = { lower: 0, upper: 1, digit: 2, sign: 3, blank: 4, newline: 5, han: 6, wideSign: 7, syllable: 8, foreign: 9, rare: 10 } as const

/** The tokens that each feature adds, for the most part fitted by least squares. `evals/tokens.ts` checks them on other text. */
const COST = {
  word: 0.93,
  longWordLetter: 0.12,
  capital: 0.3,
  /** A third consonant in a row marks a rare word or a random string. */
  consonant: 0.12,
  digits: 1,
  signs: 1.11,
  /** A lone sign sometimes shares a token with the word after it. */
  signBeforeWord: 0.85,
  laterSign: 0.12,
  repeat: 0.06,
  space: 1,
  han: 0.54,
  wideSign: 1,
  syllable: 0.7,
  foreign: 0.32,
  rare: 1,
}
const SHORT_WORD = 7

const RANGES: [from: number, to: number, kind: number][] = [
  [0x21, 0x7e, KIND.sign],
  [0x30, 0x39, KIND.digit],
  [0x41, 0x5a, KIND.upper],
  [0x61, 0x7a, KIND.lower],
  [0x09, 0x09, KIND.blank],
  [0x20, 0x20, KIND.blank],
  [0x0a, 0x0d, KIND.newline],
  [0xc0, 0x6ff, KIND.foreign],
  [0x900, 0xe7f, KIND.syllable],
  [0x2000, 0x303f, KIND.wideSign],
  [0x3040, 0x30ff, KIND.syllable],
  [0x4e00, 0x9fff, KIND.han],
  [0xac00, 0xd7af, KIND.syllable],
  [0xff00, 0xffef, KIND.wideSign],
]
const KINDS = RANGES.reduce((kinds, [from, to, kind]) => kinds.fill(kind, from, to + 1), new Uint8Array(0x10000).fill(KIND.rare))
const VOWELS = Uint8Array.from({ length: 128 }, (_, code) => Number('aeiouyAEIOUY'.includes(String.fromCharCode(code))))

/** What a run of ASCII letters of one case costs, apart from starting a word. */
function letters(text: string, start: number, end: number): number {
  let hard = 0
  let consonants = 0
  for (let at = start; at < end; at++) {
    consonants = VOWELS[text.charCodeAt(at)] ? 0 : consonants + 1
    if (consonants > 2) hard++
  }
  return hard * COST.consonant + Math.max(0, end - start - SHORT_WORD) * COST.longWordLetter
}

/** What the signs from `start` on cost. One that repeats the sign before it, as in a rule, is nearly free. */
function signs(text: string, start: number, end: number, each: number): number {
  let cost = 0
  for (let at = start; at < end; at++) cost += text.charCodeAt(at) === text.charCodeAt(at - 1) ? COST.repeat : each
  return cost
}

function runCost(text: string, start: number, end: number, before: number, kind: number, after: number): number {
  const length = end - start
  switch (kind) {
    case KIND.lower:
    case KIND.upper: {
      const continues = kind === KIND.lower && before === KIND.upper
      const word = continues ? 0 : COST.word
      return word + letters(text, start, end) + (kind === KIND.upper ? (length - 1) * COST.capital : 0)
    }
    case KIND.digit:
      return Math.ceil(length / 3) * COST.digits
    case KIND.sign:
      if (length === 1 && after <= KIND.upper && before !== KIND.blank) return COST.signBeforeWord
      return COST.signs + signs(text, start + 2, end, COST.laterSign)
    case KIND.blank:
      // The last blank joins what follows, unless that is a number or Chinese.
      return ((length > 1 ? Math.ceil(length / 64) : 0) + (after === KIND.digit || after === KIND.han ? 1 : 0)) * COST.space
    case KIND.newline:
      return (Math.ceil(length / 16) - (before === KIND.sign || before === KIND.wideSign ? 1 : 0)) * COST.space
    case KIND.han:
      return length * COST.han
    case KIND.wideSign:
      return COST.wideSign + signs(text, start + 1, end, COST.wideSign)
    default:
      return length * (kind === KIND.syllable ? COST.syllable : kind === KIND.foreign ? COST.foreign : COST.rare)
  }
}

/** Estimates how many DeepSeek tokens `text` takes, in one pass. */
export function estimateTokens(text: string): number {
  let total = 0
  let before: number = KIND.newline
  for (let start = 0, end = 1; start < text.length; start = end++) {
    const kind = KINDS[text.charCodeAt(start)]!
    while (end < text.length && KINDS[text.charCodeAt(end)] === kind) end++
    total += runCost(text, start, end, before, kind, end < text.length ? KINDS[text.charCodeAt(end)]! : KIND.newline)
    before = kind
  }
  return Math.ceil(total)
}
