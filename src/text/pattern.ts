/** One regular expression for any of `patterns`, under `flags` and not their own. */
export function anyOf(flags: string, ...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(pattern => pattern.source).join('|'), flags)
}
