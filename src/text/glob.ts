/** Goes back only to the latest `*`, so no pattern takes more than the product of the two lengths. A regular expression could take years. */
function fits(pattern: string, name: string): boolean {
  let [at, star, resumeAt] = [0, -1, 0]
  for (let index = 0; index < name.length;) {
    if (pattern[at] === '*') [star, resumeAt] = [at++, index]
    else if (pattern[at] === '?' || pattern[at] === name[index]) [at, index] = [at + 1, index + 1]
    else if (star < 0) return false
    else [at, index] = [star + 1, ++resumeAt]
  }
  while (pattern[at] === '*') at++
  return at === pattern.length
}

/** A test for names, where `*` is any text and `?` one character. Letter case does not count. */
export function globMatcher(patterns: readonly string[]): (name: string) => boolean {
  const lower = patterns.map(pattern => pattern.toLowerCase().replace(/\*+/g, '*'))
  return name => lower.some(pattern => fits(pattern, name.toLowerCase()))
}
