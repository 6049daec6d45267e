import picomatch from 'picomatch'

/** A test for names, where `*` is any text, `?` one character and `{a,b}` a choice. Letter case does not count. */
export function globMatcher(patterns: readonly string[]): (name: string) => boolean {
  const matches = picomatch(patterns.filter(Boolean), { nocase: true, dot: true, nonegate: true, noextglob: true })
  return name => matches(name)
}
