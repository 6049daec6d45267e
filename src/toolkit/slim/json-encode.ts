import type { JsonNode } from './json-tree.ts'

/** Rows of more columns are too hard to read by position. */
const MAX_COLUMNS = 24
const MIN_ROWS = 5
/** A repeated object shorter than this is written out again. */
const MIN_SHARED_LENGTH = 200

/** The keys that most of an array's items share, if there are enough such items for a table. */
function columnsOf({ keys, items }: JsonNode): string[] | undefined {
  if (keys || items.length < MIN_ROWS) return undefined
  const shapes = Map.groupBy(items, item => item.keys?.join() ?? '')
  shapes.delete('')
  const commonest = [...shapes.values()].reduce((best, group) => (group.length > best.length ? group : best), [])
  const columns = commonest[0]?.keys ?? []
  return commonest.length >= MIN_ROWS && commonest.length * 2 >= items.length && columns.length <= MAX_COLUMNS ? columns : undefined
}

/** Numbers the values so that equal ones get the same number, for those long enough to share. */
function identify(root: JsonNode): Map<JsonNode, number> {
  const numbers = new Map<string, number>()
  const identities = new Map<JsonNode, number>()
  const visit = (node: JsonNode): { key: string; length: number } => {
    if (node.literal !== undefined) return { key: node.literal, length: node.literal.length }
    const parts = node.items.map(visit)
    const keys = node.keys?.join() ?? '[]'
    const content = `${keys}:${parts.map(part => part.key).join()}`
    const number = numbers.get(content) ?? numbers.size
    const length = parts.reduce((sum, part) => sum + part.length + 1, keys.length)
    numbers.set(content, number)
    if (length >= MIN_SHARED_LENGTH) identities.set(node, number)
    return { key: `#${number}`, length }
  }
  visit(root)
  return identities
}

/** Writes JSON without loss: no white space, records as rows, and a repeated value once. */
export class JsonEncoder {
  private labels = 0
  private tables = 0

  /** How to read what was written so far. */
  get legend(): string[] {
    return [
      this.tables > 0 ? 'table(keys)[rows] is an array of objects, each (row) giving the values of those keys.' : '',
      this.labels > 0 ? '*N repeats the value marked &N.' : '',
    ].filter(Boolean)
  }

  encode(root: JsonNode): string {
    const identities = identify(root)
    const out: string[] = []
    const written = new Map<number | undefined, { slot: number; label?: number }>()
    const list = (node: JsonNode, open: string, close: string, each: (item: JsonNode, index: number) => void): void => {
      out.push(open)
      node.items.forEach((item, index) => {
        if (index > 0) out.push(',')
        each(item, index)
      })
      out.push(close)
    }
    const write = (node: JsonNode, asRow = false): void => {
      if (node.literal !== undefined) return void out.push(node.literal)
      const first = written.get(identities.get(node))
      if (first) {
        first.label ??= ++this.labels
        out[first.slot] = `&${first.label}`
        return void out.push(`*${first.label}`)
      }
      if (identities.has(node)) written.set(identities.get(node), { slot: out.push('') - 1 })
      if (asRow) return list(node, '(', ')', item => write(item))
      const columns = columnsOf(node)?.join()
      if (columns) this.tables++
      list(node, node.keys ? '{' : columns ? `table(${columns})[` : '[', node.keys ? '}' : ']', (item, index) => {
        out.push(node.keys ? `${node.keys[index]}:` : columns ? '\n' : '')
        write(item, !!columns && item.keys?.join() === columns)
      })
    }
    write(root)
    return out.join('')
  }
}
