import { boundary } from '../../text/cut.ts'
import type { JsonNode } from './json-tree.ts'
import { partMarker } from './render.ts'

interface Limits {
  /** Items of an array, or members of an object. */
  items: number
  characters: number
  depth: number
}

/** From the mildest cut to the hardest. */
export const LADDER: Limits[] = [
  { items: 400, characters: 2000, depth: 12 },
  { items: 200, characters: 300, depth: 8 },
  { items: 100, characters: 120, depth: 6 },
  { items: 50, characters: 120, depth: 6 },
  { items: 25, characters: 120, depth: 5 },
  { items: 10, characters: 120, depth: 4 },
  { items: 4, characters: 80, depth: 3 },
  { items: 2, characters: 80, depth: 1 },
]
/** An object with at most this many members is a record, whose keys all matter. */
const RECORD_KEYS = 100
const BRIEF_KEYS = 12

function marker(first: JsonNode, last: JsonNode, what: string): JsonNode {
  const range = { from: first.from, to: last.to }
  return { ...range, items: [], literal: partMarker(range, what) }
}

function clipString(node: JsonNode, literal: string, length: number): JsonNode {
  if (literal.length <= length + 60 || !literal.startsWith('"')) return node
  const value: string = JSON.parse(literal)
  const head = value.slice(0, boundary(value, length))
  return head === value ? node : { ...node, literal: JSON.stringify(head) + partMarker(node, `${value.length - head.length} characters`) }
}

/** A record's scalar fields by dotted path, two levels deep, without addresses. */
function fieldsOf(node: JsonNode, prefix = '', fields = new Map<string, JsonNode>(), depth = 0): Map<string, JsonNode> {
  node.keys?.slice(0, RECORD_KEYS).forEach((key, index) => {
    const item = node.items[index] as JsonNode
    const path = prefix + key.slice(1, -1)
    if (item.keys && depth < 2) fieldsOf(item, `${path}.`, fields, depth + 1)
    else if (item.literal !== undefined && !item.literal.startsWith('"http')) fields.set(path, item)
  })
  return fields
}

/** Records cut down to the fields that tell them apart, nearest the top first. */
function briefs(records: JsonNode[], limits: Limits): JsonNode[] | undefined {
  const rows = records.map(record => fieldsOf(record))
  const paths = [...new Set(rows.flatMap(row => [...row.keys()]))].slice(0, 500)
  const varying = paths.filter(path => rows.some(row => row.get(path)?.literal !== rows[0]?.get(path)?.literal))
  const columns = varying.sort((a, b) => a.split('.').length - b.split('.').length).slice(0, BRIEF_KEYS)
  if (columns.length === 0) return undefined
  return records.slice(1).map((record, index) => {
    const row = rows[index + 1] as Map<string, JsonNode>
    const present = columns.filter(path => row.has(path))
    return { ...record, keys: present.map(path => `"${path}"`), items: present.map(path => sampleJson(row.get(path) as JsonNode, limits)) }
  })
}

const isWide = (node: JsonNode): boolean => !!node.keys && (node.keys.length > BRIEF_KEYS || node.items.some(item => item.items.length > BRIEF_KEYS))

/** The value's structure with a part of its content. Each omission is marked where it happens. */
export function sampleJson(node: JsonNode, limits: Limits, depth = 0): JsonNode {
  const { literal, keys, items } = node
  if (literal !== undefined) return clipString(node, literal, limits.characters)
  if (items.length === 0) return node
  const unit = keys ? 'keys' : 'items'
  if (depth >= limits.depth) return marker(node, node, `${keys ? 'object' : 'array'} of ${items.length} ${unit}`)
  const count = keys && keys.length <= RECORD_KEYS && limits.items > 4 ? items.length : limits.items
  const head = items.slice(0, count)
  const last = items.at(-1) as JsonNode
  const brief = !keys && head.length > 2 && head.every(isWide) ? briefs(head, limits) : undefined
  const sampled = (brief ? head.slice(0, 1) : head).map(item => sampleJson(item, limits, depth + 1))
  if (brief) sampled.push(marker(head[1] as JsonNode, head.at(-1) as JsonNode, `other keys of the next ${brief.length} items`), ...brief)
  if (items.length <= count) return { ...node, items: sampled }
  sampled.push(marker(items[count] as JsonNode, last, `${items.length - count} more of ${items.length} ${unit}`))
  return { ...node, items: sampled, keys: keys && [...keys.slice(0, count), '…'] }
}
