// Words that together point to a kind of tool. Phrases catch the usual ways of asking; these weights catch the many others.
import { stemmer } from 'stemmer'
import { analyse } from '../search/analyse.ts'
import { Table } from '../search/table.ts'
import type { OwnWords } from './words.ts'

/** Made by scripts/derive-cues.ts. A row holds a cue's weight for each kind, as `kind=weight` in hundredths. */
export const cueWeights = new Table('cues.txt.br')

/** The label of messages that need no deferred tool. */
export const NONE = 'none'
/** A longer message is a report or a document, whose many words would add up by chance. */
const MOST_WORDS = 70
/** How likely a kind must be. Set on the tuning messages, to keep false alarms under 3%. */
const SURE_ENOUGH = 0.78
/** At least one word must weigh this much by itself: many faint signs open nothing. */
const TELLING = 0.2
const WORDS_SHOWN = 3

/**
 * Each word and Chinese character, each two in a row, and what the message as a whole is like. The values are the words as typed,
 * where they would tell a user something. Empty for a long message.
 */
export function cuesOf({ clauses, aboutCode }: OwnWords): Map<string, string> {
  const rows = clauses.map(({ text }) => text.match(/§[a-z]+|[a-z][a-z\d]*|\d+|[#@]|\p{sc=Han}/gu) ?? [])
  if (rows.flat().length > MOST_WORDS) return new Map()
  const traits = { '^': true, '§about': aboutCode, '§builds': clauses.some(one => one.builds), '§local': clauses.some(one => one.local) }
  const cues = new Map(Object.entries(traits).filter(([, holds]) => holds).map(([trait]) => [trait, '']))
  const stem = (word: string): string => (/^\d/.test(word) ? '0' : stemmer(word))
  for (const row of rows) {
    for (const [at, word] of row.entries()) {
      const before = row[at - 1] ?? '^'
      // A word such as "the" counts only beside another, or it would stand for a style of writing.
      if (!/^[a-z]/.test(word) || analyse(word).length > 0) cues.set(stem(word), /^[a-z]/.test(word) ? word : '')
      cues.set(`${stem(before)} ${stem(word)}`, /^\p{sc=Han}{2}$/u.test(before + word) ? before + word : '')
    }
  }
  return cues
}

/** Scores as shares of one. */
export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores)
  const powers = scores.map(score => Math.exp(score - top))
  const sum = powers.reduce((total, power) => total + power)
  return powers.map(power => power / sum)
}

/** The kind that the words clearly point to, with the words that weigh most. */
export function guessKind(words: OwnWords): { kind: string; why: string } | undefined {
  const rows = [...cuesOf(words)].map(([cue, typed]) => {
    const entries = (cueWeights.get(cue)?.split(',') ?? []).map(entry => entry.split('='))
    return { typed, weights: new Map(entries.map(([kind, weight]) => [kind!, Number(weight) / 100])) }
  })
  const kinds = [...new Set(rows.flatMap(row => [...row.weights.keys()]))]
  if (kinds.length === 0) return undefined
  const shares = softmax(kinds.map(kind => rows.reduce((sum, row) => sum + (row.weights.get(kind) ?? 0), 0)))
  const kind = kinds.find((_, at) => shares[at]! >= SURE_ENOUGH)
  if (kind === undefined || kind === NONE) return undefined
  const weightOf = ({ weights }: (typeof rows)[number]): number => weights.get(kind) ?? 0
  const telling = rows.filter(row => row.typed !== '' && weightOf(row) >= TELLING).sort((a, b) => weightOf(b) - weightOf(a))
  return telling.length > 0 ? { kind, why: telling.slice(0, WORDS_SHOWN).map(row => row.typed).join(', ') } : undefined
}
