import { convert, senses } from './chinese.ts'
import { chineseWords, gist } from './query.ts'
import { analyse } from './terms.ts'

export { analyse }

/** Later senses are mostly noise to an index that cannot weigh them. */
const MAX_SENSES = 3

/** The terms of a query without repeats, then those of its Chinese in the other script, then English glosses of its Chinese words. */
export function analyseQuery(text: string): string[] {
  const request = gist(text)
  const glosses = chineseWords(request).flatMap(word => senses(word)?.slice(0, MAX_SENSES) ?? [])
  const otherScripts = request === text ? [convert(text, 'simplified'), convert(text, 'traditional')] : []
  return [...new Set(analyse([text, ...otherScripts, ...glosses].join('\n')))]
}
