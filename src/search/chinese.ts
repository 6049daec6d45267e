import { Table } from './table.ts'
import { CHINESE_STOP_WORDS, DEVELOPER_SENSES } from './vocabulary.ts'

const HAN_RUNS = /\p{sc=Han}+/gu
const MAX_WORD = 6

export const dictionary = new Table('cedict.txt.br')

export function hasChinese(text: string): boolean {
  return /\p{sc=Han}/u.test(text)
}

/** `text` in the other script, character by character. */
export function convert(text: string, script: 'simplified' | 'traditional'): string {
  return text.replace(/\p{sc=Han}/gu, char => dictionary.get(`${script[0]}:${char}`) ?? char)
}

/** The English senses of a word in simplified characters, the commonest first. A stop word is known, and has none. */
export function senses(word: string): string[] | undefined {
  return CHINESE_STOP_WORDS.has(word) ? [] : DEVELOPER_SENSES.get(word) ?? dictionary.get(word)?.split(',')
}

/** Cuts the Chinese in `text` into the longest known words. Matching from the end errs less often than from the start. */
export function segment(text: string, isWord: (word: string) => boolean): string[] {
  return (text.match(HAN_RUNS) ?? []).flatMap(run => {
    const chars = [...run]
    const words: string[] = []
    for (let end = chars.length, start = end; end > 0; end = start) {
      start = Math.max(0, end - MAX_WORD)
      while (start < end - 1 && !isWord(chars.slice(start, end).join(''))) start++
      words.push(chars.slice(start, end).join(''))
    }
    return words.reverse()
  })
}

/** English for the software vocabulary in a Chinese description. It does not load the dictionary. */
export function developerGlosses(text: string): string {
  const words = segment(text, word => DEVELOPER_SENSES.has(word))
  return words.flatMap(word => (word.length > 1 && DEVELOPER_SENSES.get(word)) || []).join(' ')
}
