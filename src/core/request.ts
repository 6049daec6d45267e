// Reads what the model asked `tool_call` for, in any of the shapes that models produce.
import { isNode, type Node } from '../search/schema.ts'
import { nameKey, splitName, type ToolSchema } from '../search/tool.ts'
import { clip } from '../text/cut.ts'
import { nearest } from '../text/nearest.ts'
import { Refusal } from './faults.ts'
import { BRIDGE } from './prefix.ts'
import type { Toolset } from './toolset.ts'

export const CALL_SHAPE = 'tool_call({"name": "TOOL_NAME", "arguments": {"field": "value"}})'
const ARGUMENT_KEYS = ['arguments', 'args', 'parameters', 'params', 'input']

export class UnknownTool extends Refusal {}

/** The host can log neither -0 nor a number that overflowed. */
function loggable(_: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new RangeError('out of range')
  return value === 0 ? 0 : value
}

function asObject(value: unknown): Node | undefined {
  if (typeof value !== 'string') return isNode(value) ? value : undefined
  try {
    return value.trim() === '' ? {} : asObject(JSON.parse(value, loggable))
  } catch {
    return undefined
  }
}

/** The tools that `name` is another spelling of: other case or separators, or with no `mcp__` or no server. */
export function toolsNamed(tools: Toolset, name: string): readonly ToolSchema[] {
  const exact = tools.get(name)
  if (exact) return [exact]
  const key = nameKey(name.replace(/^functions[.:]/, ''))
  const whole = tools.all.filter(tool => [key, `mcp${key}`].includes(nameKey(tool.name)))
  return whole.length > 0 ? whole : tools.all.filter(tool => nameKey(splitName(tool.name).short) === key)
}

/** Says that `name` is no tool, with the names that the model may have meant. */
export function unknownTool(tools: Toolset, name: string): string {
  const alike = toolsNamed(tools, name).map(tool => tool.name)
  const byShort = Map.groupBy(tools.all, tool => splitName(tool.name).short)
  const near = nearest(splitName(name).short, byShort.keys(), 3).flatMap(short => byShort.get(short)!.map(tool => tool.name))
  const meant = (alike.length > 0 ? alike : near).slice(0, 5)
  return `No tool is named ${JSON.stringify(clip(name, 100))}.${meant.length > 0 ? ` Did you mean ${meant.join(' or ')}?` : ''}`
}

function lists({ parameters }: ToolSchema, key: string): boolean {
  return isNode(parameters) && isNode(parameters.properties) && Object.hasOwn(parameters.properties, key)
}

/** Whether `key` may be a real parameter. Only a plain list of properties can rule that out. */
function takes(tool: ToolSchema, key: string): boolean {
  const { parameters } = tool
  if (!isNode(parameters) || !isNode(parameters.properties) || lists(tool, key)) return true
  return ['additionalProperties', 'patternProperties', '$ref', 'allOf', 'anyOf', 'oneOf'].some(keyword => parameters[keyword])
}

/** The one key of `fields`, if it plainly wraps the arguments: the tool has no such parameter, or it holds some that the tool has. */
function soleWrapper(tool: ToolSchema, fields: Node, isNamed: boolean): string | undefined {
  const [key = '', other] = Object.keys(fields)
  if (other !== undefined || !ARGUMENT_KEYS.includes(key) || lists(tool, key)) return undefined
  return isNamed || !takes(tool, key) || Object.keys(asObject(fields[key]) ?? {}).some(field => lists(tool, field)) ? key : undefined
}

/** A tool whose parameters are all optional would take wrapped arguments for none, and run its default action. */
function unwrapped(tool: ToolSchema, args: Node): Node {
  const { name, ...rest } = args
  const isNamed = name === tool.name || name === splitName(tool.name).short
  const fields = isNamed ? rest : args
  // Plain text under a key such as `input` is a wrong guess at a parameter, which the signature answers better.
  const wrapper = soleWrapper(tool, fields, isNamed)
  const holdsFields = wrapper !== undefined && (isNode(fields[wrapper]) || String(fields[wrapper]).trimStart().startsWith('{'))
  const isWrapped = holdsFields || (Object.hasOwn(args, 'arguments') && !takes(tool, 'arguments'))
  return isWrapped ? argumentsOf(tool, fields, isNamed) : args
}

function argumentsOf(tool: ToolSchema, fields: Node, isNamed = false): Node {
  const wrapper = Object.hasOwn(fields, 'arguments') ? 'arguments' : soleWrapper(tool, fields, isNamed)
  // With no wrapper, the arguments stand beside the name.
  if (wrapper === undefined) return fields
  const { [wrapper]: wrapped, ...beside } = fields
  const args = asObject(wrapped ?? {})
  if (!args) throw new Refusal(`"arguments" must be a JSON object, so nothing ran. Call ${CALL_SHAPE}.`)
  if (Object.keys(beside).length > 0) {
    throw new Refusal(`Put ${Object.keys(beside).join(', ')} inside "arguments". Nothing ran. Call ${CALL_SHAPE}.`)
  }
  return unwrapped(tool, args)
}

/** The tool and arguments that a call of `tool_call` stands for. Throws a Refusal if that is not clear. */
export function readRequest(tools: Toolset, input: unknown): { name: string; written: string; args: Node } {
  const { name, ...fields } = asObject(input) ?? {}
  if ((name === undefined || name === BRIDGE) && Object.keys(fields).join() === 'arguments') return readRequest(tools, fields.arguments)
  if (typeof name !== 'string' || name === BRIDGE) throw new Refusal(`Name the tool to run. Nothing ran. Call ${CALL_SHAPE}.`)
  const [tool, other] = toolsNamed(tools, name).filter(candidate => candidate.name !== BRIDGE)
  if (!tool || other) throw new UnknownTool(`${unknownTool(tools, name)} Nothing ran.`)
  return { name: tool.name, written: name, args: argumentsOf(tool, fields) }
}

/** The call that the model meant, given a call as it wrote it. Undefined for a `tool_call` that cannot be read. */
export function meantCall(tools: Toolset, name: string, input: unknown): { name: string; args: Node } | undefined {
  if (name !== BRIDGE) return { name, args: asObject(input) ?? {} }
  try {
    return readRequest(tools, input)
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}
