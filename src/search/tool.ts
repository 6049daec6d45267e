import { normalise } from './terms.ts'

export interface ToolSchema {
  name: string
  description: string
  parameters: unknown
}

const MCP = 'mcp__'

/** The parts of `mcp__SERVER__TOOL`. Any other name has no server and is its own short name. */
export function splitName(name: string): { server?: string; short: string } {
  const end = name.startsWith(MCP) ? name.indexOf('__', MCP.length + 1) : -1
  if (end < 0 || end + 2 === name.length) return { short: name }
  return { server: name.slice(MCP.length, end), short: name.slice(end + 2) }
}

/** What is left of a name without case, blanks and punctuation, so that `list_branches` equals "List branches". */
export function nameKey(name: string): string {
  return normalise(name).toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '')
}

/** An order that depends on neither the locale nor the order of input. */
export function byName(a: Pick<ToolSchema, 'name' | 'description'>, b: Pick<ToolSchema, 'name' | 'description'>): number {
  const compare = (x: string, y: string): number => Number(x > y) - Number(x < y)
  return compare(a.name, b.name) || compare(a.description, b.description)
}
