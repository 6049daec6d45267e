import { share } from './clean.ts'
import { fit, keepLine } from './fit.ts'
import { clipPiece } from './render.ts'
import type { Draft, Kept, Source } from './types.ts'

const SAMPLE_BYTES = 24_000
const HIT_LENGTH = 200
const HITS_READ = 100

/** As the host's `grep` and `rg --heading` print one. */
const HIT = /^(?:Line )?\d+[:-]/

/** Search hits under the names of their files, where the host would cut them: every name first, then the first hits of each. */
export function slimHeadedHits({ lines, intent, overflows }: Source): Draft | undefined {
  const isName = (index: number): boolean => HIT.test(lines[index + 1] ?? '') && !lines[index - 1] && !HIT.test(lines[index] ?? '')
  if (!overflows || intent.output !== 'answer' || share(lines, HIT) < 0.45 || !lines.some((_, index) => isName(index))) return undefined
  const names = new Map<Kept, Kept>()
  let name: Kept | undefined
  const pieces = lines.flatMap((line, index): Kept[] => {
    if (!HIT.test(line)) {
      if (line === '' || line === '--') return []
      // The blank line before a name goes with it.
      name = { ...clipPiece(keepLine(lines, index, 1), 1000), ...(lines[index - 1] === '' && { from: index }) }
      return [name]
    }
    if (!name || index + 1 - name.to > HITS_READ) return []
    const hit = clipPiece(keepLine(lines, index, name.to - index), HIT_LENGTH)
    names.set(hit, name)
    return [hit]
  })
  const chosen = new Set(fit(pieces, SAMPLE_BYTES, 0.8))
  return {
    kind: 'search',
    kept: [...chosen].filter(piece => chosen.has(names.get(piece) ?? piece)),
    describe: ({ from, to }) => (lines.slice(from - 1, to).some(line => line === '') ? 'more files' : 'same file'),
  }
}
