// Tolerant readers for JSON Schemas, which come from servers and may be anything.

export type Node = Record<string, unknown>

export function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function isStringList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every(entry => typeof entry === 'string')
}

function followPointer(root: unknown, pointer: string): unknown {
  const steps = pointer.split('/').slice(1).map(step => step.replaceAll('~1', '/').replaceAll('~0', '~'))
  return steps.reduce(
    (node, step) => (typeof node === 'object' && node !== null && Object.hasOwn(node, step) ? (node as Node)[step] : undefined),
    root,
  )
}

function decode(reference: string): string {
  try {
    return decodeURIComponent(reference)
  } catch {
    return reference // a bare percent sign
  }
}

/** A function from a `$ref` to its target inside `root`, or to undefined if it dangles. */
export function referenceResolver(root: unknown): (reference: string) => unknown {
  const definitions = isNode(root) ? [root.$defs, root.definitions].filter(isNode).flatMap(Object.values).filter(isNode) : []
  const anchors = new Map<unknown, Node>()
  for (const node of definitions) {
    anchors.set(node.$id, node)
    if (typeof node.$anchor === 'string') anchors.set(`#${node.$anchor}`, node)
  }
  return reference => anchors.get(reference) ?? (/^#(\/|$)/.test(reference) ? followPointer(root, decode(reference)) : undefined)
}

const MAX_NODES = 400

/** The parameter names, descriptions and choices of a schema, outermost first, as text to index. */
export function parameterText(root: unknown): string {
  const texts: unknown[] = []
  const nodes = new Set([root].filter(isNode))
  const resolve = referenceResolver(root)
  for (const node of nodes) {
    const target = typeof node.$ref === 'string' ? resolve(node.$ref) : undefined
    const properties = isNode(node.properties) ? node.properties : {}
    texts.push(node.description, Object.keys(properties), node.enum)
    for (const child of [Object.values(properties), node.items, node.anyOf, node.oneOf, node.allOf, target].flat()) {
      if (isNode(child) && nodes.size < MAX_NODES) nodes.add(child)
    }
  }
  return texts.flat().filter(text => typeof text === 'string').join('\n')
}
