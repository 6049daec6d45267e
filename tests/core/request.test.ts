import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { argumentProblems } from '../../src/core/arguments.ts'
import { Refusal } from '../../src/core/faults.ts'
import { asText } from '../../src/core/outbox.ts'
import { readRequest } from '../../src/core/request.ts'
import { Indexes, Toolset } from '../../src/core/toolset.ts'

const seed = { seed: 7, numRuns: 300 }
const object = (properties, more = {}) => ({ type: 'object', properties, ...more })
const tools = new Toolset([
  { name: 'mcp__calc__add', description: '', parameters: object({ a: { type: 'number' } }) },
  { name: 'mcp__calc__spawn', description: '', parameters: object({ name: {}, arguments: {}, args: {} }) },
  { name: 'mcp__calc__open', description: '', parameters: object({ a: {} }, { additionalProperties: true }) },
  { name: 'mcp__calc__free', description: '', parameters: { type: 'object' } },
], new Indexes())

describe('reading a tool_call', () => {
  it('passes any arguments through unchanged, as an object or as JSON text', async () => {
    await fc.assert(fc.property(fc.dictionary(fc.constantFrom('name', 'arguments', 'args', 'x'), fc.jsonValue()), fc.boolean(), (given, asJson) => {
      const args = JSON.parse(JSON.stringify(given))
      expect(readRequest(tools, { name: 'mcp__calc__spawn', arguments: asJson ? JSON.stringify(args) : args }).args).toEqual(args)
    }), seed)
  })

  it.each([
    { name: 'add', args: { a: 1 } },
    { name: 'functions.mcp__calc__add', arguments: { arguments: { a: 1 } } },
    { name: 'Calc/Add', arguments: { name: 'mcp__calc__add', arguments: '{"a":1}' } },
    { name: 'tool_call', arguments: { name: 'add', arguments: { a: 1 } } },
    { name: 'add', arguments: { params: { a: 1 } } },
    { name: 'add', arguments: { name: 'add', parameters: { a: 1 } } },
  ])('repairs %j', input => {
    expect(readRequest(tools, input)).toEqual({ name: 'mcp__calc__add', written: expect.any(String), args: { a: 1 } })
  })

  it('unwraps for an open schema only what is plainly wrapped', () => {
    expect(readRequest(tools, { name: 'open', args: { a: 1 } }).args).toEqual({ a: 1 })
    expect(readRequest(tools, { name: 'open', arguments: { name: 'open', arguments: { b: 1 } } }).args).toEqual({ b: 1 })
    expect(readRequest(tools, { name: 'open', arguments: { input: { b: 1 } } }).args).toEqual({ input: { b: 1 } })
  })

  it('leaves a free-form tool its own field named arguments', () => {
    expect(readRequest(tools, { name: 'free', arguments: { name: 'f', arguments: { x: 1 } } }).args).toEqual({ name: 'f', arguments: { x: 1 } })
  })

  it('runs nothing for a wrapper that cannot be read', () => {
    for (const input of [{ name: 'add', parameters: '{"a": 1' }, { name: 'add', arguments: { params: '{"a": 1' } }]) expect(() => readRequest(tools, input)).toThrow(Refusal)
    expect(readRequest(tools, { name: 'add', args: null }).args).toEqual({})
  })

  it('lets no number through that the host cannot log', () => {
    expect(readRequest(tools, { name: 'add', arguments: '{"a":-0.0}' }).args).toEqual({ a: 0 })
    expect(() => readRequest(tools, { name: 'add', arguments: '{"a":1e999}' })).toThrow(Refusal)
  })

  it('refuses to drop a field that stands beside the arguments', () => {
    expect(() => readRequest(tools, { name: 'add', arguments: {}, a: 1 })).toThrow('Put a inside "arguments"')
  })

  it('throws nothing but a refusal, whatever it is given', async () => {
    const key = fc.constantFrom('name', 'arguments', 'args', 'a')
    const { input } = fc.letrec(tie => ({ input: fc.oneof(fc.constantFrom('add', 'tool_call'), fc.jsonValue({ maxDepth: 1 }), fc.dictionary(key, tie('input'))) }))
    await fc.assert(fc.property(input, given => {
      try {
        expect(readRequest(tools, given).name).toBe('mcp__calc__add')
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal)
      }
    }), seed)
  })
})

describe('checking arguments', () => {
  const tree = object({ root: { $ref: '#/$defs/node' } }, {
    $defs: { node: object({ kind: { enum: ['leaf', 'fork'] }, children: { type: 'array', items: { $ref: '#/$defs/node' } } }, { required: ['kind'] }) },
  })

  it('follows recursive references', () => {
    expect(argumentProblems(tree, { root: { kind: 'fork', children: [{ kind: 'twig' }, {}] } }))
      .toEqual(['"root.children[0].kind" is not one of the allowed values', '"root.children[1].kind" is required'])
  })

  it.each([
    ['null for an optional field', object({ a: { type: 'string' } }), { a: null }],
    ['a required field with a default', object({ a: { default: 1 } }, { required: ['a'] }), {}],
    ['a dangling reference', object({ a: { $ref: '#/nowhere' } }), { a: 1 }],
    ['a reference to itself', { $ref: '#' }, {}],
    ['an unknown type and a broken pattern', object({ a: { type: 'text', pattern: '(' } }), { a: 1 }],
    ['an unlisted field', object({}), { a: 1 }],
  ])('lets %s pass', (_, schema, args) => {
    expect(argumentProblems(schema, args)).toEqual([])
  })

  it('takes null for a missing field where one is required', () => {
    const schema = object({ a: { type: 'string' }, b: { type: ['string', 'null'] } }, { required: ['a', 'b'] })
    expect(argumentProblems(schema, { a: null, b: null })).toEqual(['"a" is required'])
  })

  it('names a field that a closed schema lacks', () => {
    expect(argumentProblems(object({}, { additionalProperties: false }), { a: 1 })).toEqual(['"a" is not a parameter'])
  })

  it('gives a few problems at most for any schema and arguments', async () => {
    const keyword = fc.constantFrom('type', 'enum', 'properties', 'items', 'required', '$ref', 'additionalProperties', 'a')
    const { json } = fc.letrec(tie => ({
      json: fc.oneof(fc.constantFrom('#', 'object', 'a', false, null, 1), fc.array(tie('json'), { maxLength: 3 }), fc.dictionary(keyword, tie('json'))),
    }))
    await fc.assert(fc.property(json, json, (schema, args) => argumentProblems(schema, args).length <= 5), seed)
  })
})

it('lets no text open or close a context block', async () => {
  const piece = fc.constantFrom('<', '/', ' ', '>', 'tool-context', 'System-Reminder', '</tool-context>', 'x')
  await fc.assert(fc.property(fc.array(piece), pieces => !/<\/?(tool-context|system-reminder)/i.test(asText(pieces.join('')))), seed)
})
