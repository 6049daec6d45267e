import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { shortForm, signature } from '../../src/search/signature.ts'

const render = (parameters, description = '') => signature({ name: 't', description, parameters })
const object = (properties, rest = {}) => ({ type: 'object', properties, ...rest })
const string = { type: 'string' }

describe('signature', () => {
  it('reads like TypeScript', () => {
    const room = object({ beds: { type: 'integer', minimum: 1, description: 'How many.' } })
    const parameters = object(
      { city: { ...string, title: 'City', description: 'Where.' }, rooms: { type: 'array', items: room, description: 'What.' } },
      { required: ['city'], additionalProperties: false, $schema: 'draft', $defs: { unused: string } },
    )
    expect(render(parameters, 'Books rooms.\r\n\r\n    Example:\n      book()').split('\n')).toEqual([
      '// Books rooms.', '// Example:', '//   book()',
      't({', 'city: string // Where.', '// What.', 'rooms?: {', 'beds?: integer >=1 // How many.', '}[]', '} strict)',
    ])
  })

  it.each([
    [{ ...string, enum: ['a', 'b'], default: 'a' }, '"a"|"b"="a"'],
    [{ type: 'integer', enum: ['1'] }, '"1" type="integer"'],
    [{ const: null }, 'null'],
    [{ type: ['string', 'null'], maxLength: 3 }, '(string|null) maxLength=3'],
    [{ ...string, nullable: true }, 'string|null'],
    [{ type: 'number', exclusiveMinimum: 0, maximum: 9, default: 1 }, 'number >0 <=9 default=1'],
    [{ type: 'number', minimum: 0, exclusiveMinimum: true }, 'number >=0 exclusiveMinimum=true'],
    [{ ...string, format: 'date-time', pattern: '^\\d+$' }, 'string format=date-time pattern="^\\\\d+$"'],
    [{ type: 'array', items: { enum: [1, 2] }, minItems: 1 }, '(1|2)[] minItems=1'],
    [{ type: 'array', prefixItems: [string, true], items: false }, '[string, any]'],
    [{ type: 'array', items: [string], additionalItems: { type: 'number' } }, '[string, ...number[]]'],
    [{ type: 'object', additionalProperties: string }, '{[key: string]: string}'],
    [object({ 'a b': false }, { additionalProperties: true, required: ['constructor'] }), '{"a b"?: never, constructor: any, ...}'],
    [{ anyOf: [string, { type: 'null' }] }, 'string|null'],
    [{ oneOf: [{ required: ['a'] }, { required: ['b'] }] }, 'oneOf({a: any}|{b: any})'],
    [{ allOf: [object({ a: string }), { anyOf: [string, true] }] }, '{a?: string}&(string|any)'],
    [{ not: string, 'x-unit': { of: 'ms' } }, 'any not=string x-unit={"of":"ms"}'],
    [{ $ref: '#/$defs/gone' }, 'any $ref="#/$defs/gone"'],
    [{ type: 'float', properties: 7, required: true }, 'object type="float" properties=7 required=true'],
  ])('%j', (schema, type) => expect(render(object({ p: schema }))).toBe(`t({p?: ${type}})`))

  it.each([undefined, null, true, {}, object({}), object({}, { additionalProperties: false })])('takes nothing for %j', schema => {
    expect(render(schema)).toBe('t()')
  })

  it('writes each referenced schema once', () => {
    const tree = object({ children: { type: 'array', items: { $ref: '#/$defs/Tree' } }, tag: { $ref: '#tag' } })
    expect(render(object({ root: { $ref: '#/$defs/Tree' } }, { $defs: { Tree: tree, Tag: { ...string, $anchor: 'tag' } } })))
      .toBe('t({root?: Tree})\ntype Tree = {children?: Tree[], tag?: T}\ntype T = string')
    expect(render(object({ next: { $ref: '#' } }))).toBe('t(T)\ntype T = {next?: T}')
    expect(render(object({ 'a/b': string, c: { $ref: '#/properties/a~1b' } }))).toBe('t({"a/b"?: T, c?: T})\ntype T = string')
  })

  it('survives cyclic objects and values', () => {
    const cyclic = object({})
    cyclic.properties.self = cyclic
    expect(render(Object.assign(cyclic, { default: cyclic }))).toBe('t(T)\ntype T = {self?: T}=…')
  })

  it('keeps the bottom of a very deep schema', () => {
    let schema: object = { ...string, description: 'The bottom.' }
    for (let depth = 0; depth < 20_000; depth++) schema = object({ a: schema })
    expect(render(schema)).toContain('// The bottom.')
  })

  it('stays linear when each level uses the next twice', () => {
    let shared: object = string
    const $defs = {}
    for (let level = 0; level < 200; level++) {
      shared = object({ a: shared, b: shared })
      $defs[`d${level}`] = object({ a: { $ref: `#/$defs/d${level + 1}` }, b: { $ref: `#/$defs/d${level + 1}` } })
    }
    expect(render(shared).length).toBeLessThan(200 * 50)
    expect(render({ $ref: '#/$defs/d0', $defs }).length).toBeLessThan(200 * 50)
  })

  it.each(['\n', '\r', '\u2028', '\u2029', '\x85', '\f'])('keeps server text in its place after %j', lineBreak => {
    const text = `**/*.ts */${lineBreak}ESCAPED\ud83e`
    const inner = { description: text, enum: [text], default: text, format: text, $ref: text, [text]: text }
    const parameters = object({ [text]: { anyOf: [inner, string] } }, { required: [text], description: text })
    const tool = { name: text, description: text, parameters }
    for (const output of [signature(tool), shortForm(tool)]) {
      expect(output.isWellFormed()).toBe(true)
      expect(output).toContain('**/*.ts */')
      expect(output).not.toMatch(/[\r\f\x85\u2028\u2029]/)
      expect(output.replace(/"(\\.|[^"\\\n])*"|\/\/.*/g, '')).not.toContain('ESCAPED')
    }
  })

  it('keeps every description and constraint', async () => {
    // The generator leaves a hole wherever a fact goes. Each hole gets its own number, which has to come out again.
    const hole = fc.constant('§')
    const leaf = {
      type: fc.constantFrom('string', 'integer', 'object', 'array', ['object', 'array', 'null'], 'odd'),
      nullable: fc.boolean(), enum: fc.array(hole, { maxLength: 2 }), $ref: fc.constantFrom('#', '#/nowhere/§'),
      required: fc.array(hole, { maxLength: 1 }), minimum: fc.constant('¶'), exclusiveMaximum: fc.constant('¶'), minItems: fc.constant('¶'),
      ...Object.fromEntries(['description', 'title', 'const', 'default', 'pattern', 'format', 'x-other'].map(keyword => [keyword, hole])),
    }
    const schema = (depth): fc.Arbitrary<unknown> => {
      if (depth === 0) return fc.oneof(fc.boolean(), fc.record(leaf, { requiredKeys: [] }))
      const child = schema(depth - 1)
      const list = fc.array(child, { maxLength: 2 })
      const named = fc.record({ '§': child })
      const nested = {
        properties: named, patternProperties: named, items: fc.oneof(child, list), prefixItems: list,
        additionalProperties: child, not: child, anyOf: list, oneOf: list, allOf: list,
      }
      return fc.tuple(fc.record({ ...leaf, ...nested }, { requiredKeys: [] }), fc.subarray(Object.keys({ ...leaf, ...nested })))
        .map(([all, kept]) => Object.fromEntries(Object.entries(all).filter(([keyword]) => kept.includes(keyword))))
    }
    await fc.assert(fc.property(schema(3), schema(1), (root, definition) => {
      const facts = []
      const fill = () => facts[facts.push(String(7_000_000 + facts.length)) - 1]
      const json = JSON.stringify(object({ root, other: { $ref: '#/$defs/D' } }, { $defs: { D: definition } })).replace(/"¶"|§/g, fill)
      const output = render(JSON.parse(json))
      expect(facts.filter(fact => !output.includes(fact))).toEqual([])
    }), { seed: 4, numRuns: 400 })
  })

  it('renders any value', async () => {
    const key = fc.constantFrom('type', 'properties', 'items', 'required', 'enum', 'anyOf', '$ref', '$defs', 'description', 'prefixItems')
    await fc.assert(fc.property(fc.anything({ key, withBigInt: true }), schema => {
      expect(render(schema)).toMatch(/^t\(/m)
      expect(shortForm({ name: 't', description: '', parameters: schema })).toMatch(/^t\(.*\)$/)
    }), { seed: 5, numRuns: 500 })
  })
})

it.each([
  [object({ a: string, b: string }, { required: ['a'] }), 't(a, …)'],
  [object({ a: string }, { required: ['a'] }), 't(a)'],
  [{ anyOf: [] }, 't(…)'],
  [undefined, 't()'],
])('shortens %j', (parameters, form) => expect(shortForm({ name: 't', description: '', parameters })).toBe(form))
