// Renders a tool's JSON Schema as TypeScript-like text. Server text appears only inside JSON strings and `//` comments,
// every line of which is marked. There are no block comments, so a glob such as **/*.ts needs no escaping.
import { isNode, isStringList, type Node, referenceResolver } from './schema.ts'
import { nameKey, type ToolSchema } from './tool.ts'

/** A deeper schema continues as a named type, which bounds the recursion. */
const MAX_DEPTH = 24
const LINE_BREAK = /[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]/
const BOUNDS = new Map([['minimum', '>='], ['exclusiveMinimum', '>'], ['maximum', '<='], ['exclusiveMaximum', '<']])
const BOOKKEEPING = ['$schema', '$id', '$anchor', '$defs', 'definitions']
const TYPES = new Set(['string', 'number', 'integer', 'boolean', 'null', 'object', 'array'])
const HOLDS_SCHEMA = new Set([
  'not', 'if', 'then', 'else', 'contains', 'propertyNames', 'items', 'additionalItems', 'unevaluatedItems',
  'additionalProperties', 'unevaluatedProperties', 'contentSchema',
])
const HOLDS_SCHEMAS = new Set(['patternProperties', 'dependentSchemas', 'dependencies'])

interface Rendered {
  type: string
  /** Whether `type` needs no parentheses before `[]`. */
  atomic?: boolean
  description?: string
}

/** The keywords of one schema. Each is taken once, and whatever is left over is shown as it is. */
class Keywords extends Map<string, unknown> {
  take<T>(keyword: string, fits: (value: unknown) => value is T): T | undefined {
    const value = this.get(keyword)
    if (!fits(value)) return undefined
    this.delete(keyword)
    return value
  }
}

const isString = (value: unknown): value is string => typeof value === 'string'
const isBoolean = (value: unknown): value is boolean => typeof value === 'boolean'
const isSchema = (value: unknown): value is Node | boolean => isNode(value) || isBoolean(value)
const isFilledList = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > 0
const isTypes = (value: unknown): value is string | string[] => [value].flat().every(type => TYPES.has(type as string))

function literal(value: unknown): string {
  try {
    return JSON.stringify(value).replace(/[\x85\u2028\u2029]/g, char => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
  } catch {
    return '…' // cyclic, too deep for the stack, or not JSON
  }
}

function label(name: string): string {
  return /^[\p{L}\p{N}_$][\p{L}\p{N}_$.-]*$/u.test(name) ? name : literal(name)
}

/** `text` as line comments, without blank lines and without the indentation that its later lines share. */
function comment(text: unknown): string {
  const [first, ...rest] = (isString(text) ? text : '').split(LINE_BREAK).map(line => line.trimEnd()).filter(Boolean)
  if (first === undefined) return ''
  const indent = rest.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity)
  return [first.trimStart(), ...rest.map(line => line.slice(indent))].map(line => `// ${line}`).join('\n')
}

/** A type in the middle of a line. Its description has to end that line. */
function inline({ type, description }: Rendered): string {
  return description ? `${type} ${description}\n` : type
}

function operand(rendered: Rendered): string {
  return rendered.atomic && !rendered.description ? rendered.type : `(${inline(rendered)})`
}

/** A property or a named type. The description of a block goes above it, where it cannot be taken for a member's. */
function declaration(head: string, { type, description }: Rendered): string {
  if (!description) return head + type
  return type.includes('\n') ? `${description}\n${head}${type}` : `${head}${type} ${description}`
}

function union(members: Rendered[]): Rendered {
  return members.length === 1 && !members[0]?.description ? members[0] as Rendered : { type: members.map(inline).join('|') }
}

function jsonType(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value
}

class Renderer {
  readonly #root: unknown
  readonly #resolve: (reference: string) => unknown
  /** Schemas that are written once, as `type Name = …`: targets of references, and those that are shared or too deep. */
  readonly #names = new Map<Node, string>()
  readonly #taken = new Set([...TYPES, 'any', 'never', 'true', 'false', 'oneOf'])
  readonly #seen = new Set<Node>()
  #suffix = 1

  constructor(root: unknown) {
    this.#root = root
    this.#resolve = referenceResolver(root)
  }

  /** The first call also finds which schemas need a name, so only a second call is free of repeats. */
  render(): { parameters: Rendered; definitions: string[] } {
    this.#seen.clear()
    const parameters = this.#schema(this.#root, 0)
    const definitions: string[] = []
    for (const [node, name] of this.#names) definitions.push(declaration(`type ${name} = `, this.#body(node, 0, name)))
    return { parameters, definitions }
  }

  get hasNames(): boolean {
    return this.#names.size > 0
  }

  #name(node: Node, wish = 'T'): Rendered {
    if (!this.#names.has(node)) {
      const plain = /^[A-Za-z]\w{0,63}$/.test(wish) ? wish : 'T'
      let name = plain
      while (this.#taken.has(name)) name = `${plain}${++this.#suffix}`
      this.#taken.add(name)
      this.#names.set(node, name)
    }
    return { type: this.#names.get(node) as string, atomic: true }
  }

  #schema(schema: unknown, depth: number, property?: string): Rendered {
    if (schema === false) return { type: 'never', atomic: true }
    if (schema === true || schema === undefined || schema === null) return { type: 'any', atomic: true }
    if (!isNode(schema)) return { type: `any schema=${literal(schema)}` }
    const repeated = this.#seen.has(schema) && Object.values(schema).flat().some(isNode)
    if (repeated || depth > MAX_DEPTH || this.#names.has(schema)) return this.#name(schema)
    this.#seen.add(schema)
    return this.#body(schema, depth + 1, property)
  }

  #body(node: Node, depth: number, property?: string): Rendered {
    const keywords = new Keywords(Object.entries(node).filter(([key, value]) => value !== undefined && !BOOKKEEPING.includes(key)))
    const description = comment(keywords.take('description', isString))
    // Generators such as Pydantic repeat each property's name as its title.
    if (isString(node.title) && property && nameKey(node.title) === nameKey(property)) keywords.delete('title')
    const nullable = keywords.take('nullable', isBoolean)
    const parts = [...this.#reference(keywords), ...this.#own(keywords, depth), ...this.#combinations(keywords, depth)]
    let core: Rendered = parts.length > 1 ? { type: parts.map(operand).join('&') } : parts[0] ?? { type: 'any', atomic: true }
    if (nullable) core = { type: `${core.type}|null` }
    const fallback = keywords.delete('default') ? `=${literal(node.default)}` : ''
    const notes = [...keywords].map(([keyword, value]) => ` ${this.#note(keyword, value, depth)}`).join('')
    const type = notes ? `${operand(core)}${notes}${fallback && ` default${fallback}`}` : core.type + fallback
    return { type, atomic: core.atomic && !notes && !fallback, description }
  }

  #reference(keywords: Keywords): Rendered[] {
    const reference = keywords.get('$ref')
    const target = isString(reference) ? this.#resolve(reference) : undefined
    if (!isString(reference) || !isSchema(target)) return []
    keywords.delete('$ref')
    return [isNode(target) ? this.#name(target, reference.slice(reference.lastIndexOf('/') + 1)) : this.#schema(target, 0)]
  }

  /** What `const`, `enum` and `type` say. */
  #own(keywords: Keywords, depth: number): Rendered[] {
    const types = [...new Set([keywords.take('type', isTypes) ?? []].flat())]
    const values = keywords.has('const') ? [keywords.get('const')] : keywords.take('enum', isFilledList)
    keywords.delete('const')
    if (values) {
      const allowed = (value: unknown): boolean =>
        types.includes(jsonType(value)) || (Number.isInteger(value) && types.includes('integer'))
      if (types.length > 0 && !values.every(allowed)) keywords.set('type', types.length === 1 ? types[0] : types)
      return [union(values.map(value => ({ type: literal(value), atomic: true })))]
    }
    if (types.length === 0 && (keywords.has('properties') || isStringList(keywords.get('required')))) types.push('object')
    if (types.length === 0 && (keywords.has('items') || keywords.has('prefixItems'))) types.push('array')
    if (types.length === 0) return []
    return [union(types.map(type => ({
      type: type === 'object' ? this.#object(keywords, depth) : type === 'array' ? this.#array(keywords, depth) : type,
      atomic: true,
    })))]
  }

  #object(keywords: Keywords, depth: number): string {
    const properties = keywords.take('properties', isNode) ?? {}
    const required = new Set(keywords.take('required', isStringList))
    const members = [...new Set([...Object.keys(properties), ...required])].map(name => declaration(
      `${label(name)}${required.has(name) ? '' : '?'}: `,
      this.#schema(Object.hasOwn(properties, name) ? properties[name] : true, depth, name),
    ))
    const closed = keywords.get('additionalProperties') === false
    const others = closed ? undefined : keywords.take('additionalProperties', isSchema)
    if (isNode(others) && Object.keys(others).length > 0) members.push(declaration('[key: string]: ', this.#schema(others, depth)))
    else if (others && members.length > 0) members.push('...')
    if (members.length === 0) return closed ? '{}' : 'object'
    return members.some(member => member.includes('//')) ? `{\n${members.join('\n')}\n}` : `{${members.join(', ')}}`
  }

  #array(keywords: Keywords, depth: number): string {
    const modern = keywords.take('prefixItems', Array.isArray)
    const tuple = modern ?? keywords.take('items', Array.isArray)
    const rest = keywords.take(tuple && !modern ? 'additionalItems' : 'items', isSchema)
    const list = `${operand(this.#schema(rest, depth))}[]`
    if (!tuple) return list
    return `[${[...tuple.map(item => inline(this.#schema(item, depth))), ...(rest === false ? [] : [`...${list}`])].join(', ')}]`
  }

  #combinations(keywords: Keywords, depth: number): Rendered[] {
    const members = (keyword: string): Rendered[] => (keywords.take(keyword, isFilledList) ?? []).map(one => this.#schema(one, depth))
    const all = members('allOf').map(member => (member.description ? { type: operand(member), atomic: true } : member))
    const any = members('anyOf')
    const one = members('oneOf')
    return [
      ...all,
      ...(any.length > 0 ? [union(any)] : []),
      ...(one.length > 0 ? [{ type: `oneOf(${one.map(inline).join('|')})`, atomic: true }] : []),
    ]
  }

  #note(keyword: string, value: unknown, depth: number): string {
    if (BOUNDS.has(keyword) && typeof value === 'number') return `${BOUNDS.get(keyword)}${value}`
    if (keyword === 'additionalProperties' && value === false) return 'strict'
    if (keyword === 'format' && isString(value)) return `format=${label(value)}`
    const nested = (schema: unknown): string => (isNode(schema) ? operand(this.#schema(schema, depth)) : literal(schema))
    if (HOLDS_SCHEMA.has(keyword)) return `${keyword}=${nested(value)}`
    if (HOLDS_SCHEMAS.has(keyword) && isNode(value)) {
      return `${keyword}={${Object.entries(value).map(([key, schema]) => `${literal(key)}: ${nested(schema)}`).join(', ')}}`
    }
    return `${label(keyword)}=${literal(value)}`
  }
}

/** Everything that a model needs to call `tool`: its description, its parameters, and the types that they refer to. */
export function signature(tool: ToolSchema): string {
  const renderer = new Renderer(tool.parameters)
  const first = renderer.render()
  const { parameters, definitions } = renderer.hasNames ? renderer.render() : first
  const type = ['any', 'object', '{} strict'].includes(parameters.type) && !takesAnyKeys(tool.parameters) ? '' : parameters.type
  const lines = [comment(tool.description), parameters.description, `${label(tool.name)}(${type})`, ...definitions]
  return lines.filter(Boolean).join('\n').toWellFormed()
}

/** Whether a schema says that it takes keys which it does not list. One that is silent and lists none takes no arguments. */
function takesAnyKeys(schema: unknown): boolean {
  return isNode(schema) && Boolean(schema.additionalProperties)
}

/** `name(required, …)`, where the ellipsis stands for parameters that are not shown. */
export function shortForm({ name, parameters }: ToolSchema): string {
  const schema = isNode(parameters) ? parameters : {}
  const required = new Set(isStringList(schema.required) ? schema.required : [])
  const more = Object.keys(isNode(schema.properties) ? schema.properties : {}).some(key => !required.has(key))
    || takesAnyKeys(schema)
    || ['$ref', 'allOf', 'anyOf', 'oneOf', 'patternProperties'].some(keyword => keyword in schema)
  return `${label(name)}(${[...[...required].map(label), ...(more ? ['…'] : [])].join(', ')})`
}
