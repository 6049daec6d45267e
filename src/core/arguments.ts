import { isNode, isStringList, type Node, referenceResolver } from '../search/schema.ts'

const MOST_PROBLEMS = 5
const MOST_DEPTH = 32

const TYPES = new Map<unknown, (value: unknown) => boolean>([
  ['string', value => typeof value === 'string'],
  ['number', value => typeof value === 'number'],
  ['integer', Number.isInteger],
  ['boolean', value => typeof value === 'boolean'],
  ['array', Array.isArray],
  ['object', isNode],
  ['null', value => value === null],
])

function wrongValue({ type, enum: choices }: Node, value: unknown): string | undefined {
  const types = [type ?? []].flat()
  if (types.length > 0 && !types.some(name => TYPES.get(name)?.(value) ?? true)) return `must be ${types.join(' or ')}`
  if (!Array.isArray(choices) || choices.length === 0 || typeof value === 'object' || choices.includes(value)) return undefined
  return 'is not one of the allowed values'
}

/**
 * What is plainly wrong with a call's arguments: a missing or forbidden field, a wrong type, a value outside an enum.
 * Unions, patterns and bounds are left to the tool, since real schemas often say more there than their servers enforce.
 */
export function argumentProblems(parameters: unknown, args: unknown): string[] {
  const resolve = referenceResolver(parameters)
  const problems: string[] = []

  function visit(schema: unknown, value: unknown, path: string, depth: number): void {
    if (!isNode(schema) || depth > MOST_DEPTH || problems.length >= MOST_PROBLEMS) return
    // Many servers take null for an optional field without saying so.
    if (value === null && path !== '') return
    if (typeof schema.$ref === 'string') return visit(resolve(schema.$ref), value, path, depth + 1)
    const wrong = wrongValue(schema, value)
    if (wrong) problems.push(`${path === '' ? 'the arguments' : `"${path}"`} ${wrong}`)
    else if (isNode(value)) visitFields(schema, value, path, depth)
    else if (Array.isArray(value) && !schema.prefixItems) value.forEach((item, at) => visit(schema.items, item, `${path}[${at}]`, depth + 1))
  }

  function visitFields(schema: Node, value: Node, path: string, depth: number): void {
    const properties = isNode(schema.properties) ? schema.properties : {}
    const field = (key: string): string => (path === '' ? key : `${path}.${key}`)
    for (const key of isStringList(schema.required) ? schema.required : []) {
      const property = properties[key]
      const isNull = value[key] === null && isNode(property) && !property.nullable && wrongValue({ type: property.type }, null) !== undefined
      if ((isNull || !Object.hasOwn(value, key)) && !(isNode(property) && 'default' in property)) problems.push(`"${field(key)}" is required`)
    }
    const closed = schema.additionalProperties === false && !schema.patternProperties
    for (const [key, item] of Object.entries(value)) {
      if (Object.hasOwn(properties, key)) visit(properties[key], item, field(key), depth + 1)
      else if (closed) problems.push(`"${field(key)}" is not a parameter`)
    }
  }

  visit(parameters, args, '', 0)
  return problems.slice(0, MOST_PROBLEMS)
}
