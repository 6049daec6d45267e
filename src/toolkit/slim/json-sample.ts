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
/** Beyond an array's head, so many records are shown that report a failure or differ from the rest. */
const MAX_NOTABLE = 10
/** A field with more values than this tells records apart, so none of its values is rare. */
const MAX_CATEGORIES = 12
const RARE_SHARE = 0.02
const FAILED = /^"(?:error|fatal|critical|fail|failed|failure)"$/i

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

function isWide({ keys, items }: JsonNode): boolean {
  return !!keys && (keys.length > BRIEF_KEYS || items.some(item => item.items.length > BRIEF_KEYS))
}

/** The records from `start` on that report a failure, then those with the rarest key or value of a field such as a status. */
function notable(items: JsonNode[], start: number, most: number): Set<JsonNode> {
  const fields = new Map<string, { total: number; values: Map<string | undefined, number> }>()
  for (const { keys, items: values } of items) {
    keys?.slice(0, RECORD_KEYS).forEach((key, index) => {
      const field = fields.get(key) ?? { total: 0, values: new Map() }
      const literal = values[index]?.literal
      field.total++
      if (field.values.size <= MAX_CATEGORIES) field.values.set(literal, (field.values.get(literal) ?? 0) + 1)
      fields.set(key, field)
    })
  }
  const rarity = ({ keys = [], items: values }: JsonNode): number => Math.min(...keys.slice(0, RECORD_KEYS).map((key, index) => {
    const [field, literal] = [fields.get(key)!, values[index]?.literal]
    if (FAILED.test(literal ?? '')) return 0
    return field.values.size > MAX_CATEGORIES ? field.total : field.values.get(literal)!
  }))
  const rare = items.slice(start).map(item => ({ item, count: rarity(item) })).filter(({ count }) => count <= items.length * RARE_SHARE)
  return new Set(rare.sort((a, b) => a.count - b.count).slice(0, most).map(({ item }) => item))
}

/** What follows an array's head: its notable records and its last item, with markers between them. */
function remainder(items: JsonNode[], start: number, limits: Limits, depth: number): JsonNode[] {
  const shown: JsonNode[] = []
  if (start >= items.length) return shown
  const wanted = notable(items, start, Math.min(MAX_NOTABLE, limits.items))
  let next = start
  for (let index = start; index < items.length; index++) {
    const item = items[index] as JsonNode
    if (!wanted.has(item) && index < items.length - 1) continue
    if (index > next) shown.push(marker(items[next] as JsonNode, items[index - 1] as JsonNode, `${index - next} of ${items.length} items`))
    shown.push(sampleJson(item, limits, depth))
    next = index + 1
  }
  return shown
}

/** The value's structure with a part of its content. Each omission is marked where it happens. */
export function sampleJson(node: JsonNode, limits: Limits, depth = 0): JsonNode {
  const { literal, keys, items } = node
  if (literal !== undefined) return clipString(node, literal, limits.characters)
  if (items.length === 0) return node
  const unit = keys ? 'keys' : 'items'
  if (depth >= limits.depth) return marker(node, node, `${keys ? 'object' : 'array'} of ${items.length} ${unit}`)
  const count = keys && keys.length <= RECORD_KEYS && limits.items > 4 ? items.length : limits.items
  const head = items.slice(0, count)
  const brief = !keys && head.length > 2 && head.every(isWide) ? briefs(head, limits) : undefined
  const sampled = (brief ? head.slice(0, 1) : head).map(item => sampleJson(item, limits, depth + 1))
  if (brief) sampled.push(marker(head[1] as JsonNode, head.at(-1) as JsonNode, `other keys of the next ${brief.length} items`), ...brief)
  if (!keys || items.length <= count) return { ...node, items: [...sampled, ...remainder(items, count, limits, depth + 1)] }
  sampled.push(marker(items[count] as JsonNode, items.at(-1) as JsonNode, `${items.length - count} of ${items.length} keys`))
  return { ...node, items: sampled, keys: [...keys.slice(0, count), '…'] }
}
