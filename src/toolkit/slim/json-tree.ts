import { LOOK_ALIKE } from './render.ts'
import type { LineRange } from './types.ts'

/** A JSON value with its literals as written, its keys in order (repeats too), and the lines that it spans. */
export interface JsonNode extends LineRange {
  /** A string, number, boolean or null. */
  literal?: string
  /** An object's keys, in their quotes. */
  keys?: string[]
  /** An object's values or an array's items. */
  items: JsonNode[]
}

const MAX_DEPTH = 200
const NO_ITEMS: JsonNode[] = []
const BARE = /[^\s,\]}]+/y

function stringEnd(text: string, start: number): number {
  let at = start + 1
  while (text[at] !== '"') at += text[at] === '\\' ? 2 : 1
  return at + 1
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

/**
 * Parses `text`, which starts at line `firstLine`. `JSON.parse` only checks it, since it would round numbers,
 * reorder integer keys and drop repeated ones. Undefined means invalid, or deeper than 200 levels.
 */
export function parseJson(text: string, firstLine: number): JsonNode | undefined {
  if (/^(?:\s*\[){200}/.test(text) || !isJson(text)) return undefined
  const root: JsonNode = { from: firstLine, to: firstLine, items: [] }
  const open = [root]
  let line = firstLine
  for (let at = 0; at < text.length; ) {
    const char = text[at] as string
    const parent = open.at(-1) as JsonNode
    let end = at + 1
    if (char === '\n') line++
    else if (char === '{' || char === '[') {
      const node: JsonNode = { from: line, to: line, items: [], keys: char === '{' ? [] : undefined }
      parent.items.push(node)
      if (open.push(node) > MAX_DEPTH) return undefined
    } else if (char === '}' || char === ']') (open.pop() as JsonNode).to = line
    else if (!' \t\r,:'.includes(char)) {
      BARE.lastIndex = at
      end = char === '"' ? stringEnd(text, at) : at + (BARE.exec(text)?.[0].length ?? 1)
      // The escape keeps the value, which the renderer would change to disarm a look-alike of its markers.
      const literal = text.slice(at, end).replace(LOOK_ALIKE, '\\u005b')
      if (parent.keys?.length === parent.items.length) parent.keys.push(literal)
      else parent.items.push({ from: line, to: line, literal, items: NO_ITEMS })
    }
    at = end
  }
  return root.items[0]
}
