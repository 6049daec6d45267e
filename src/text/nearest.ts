import { distance } from 'fastest-levenshtein'

const LONGEST = 200

/** Up to `count` candidates that `word` could be a slip for, nearest first. Letter case and separators do not count. */
export function nearest(word: string, candidates: Iterable<string>, count: number): string[] {
  const plain = (text: string): string => text.slice(0, LONGEST).toLowerCase().replace(/[\s_.-]/g, '')
  const wanted = plain(word)
  return [...candidates]
    .map(candidate => ({ candidate, edits: distance(wanted, plain(candidate)) }))
    .filter(({ edits }) => edits <= Math.max(2, wanted.length / 2))
    .sort((a, b) => a.edits - b.edits)
    .slice(0, count)
    .map(({ candidate }) => candidate)
}
