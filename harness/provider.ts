// How real providers treat a request and the model's calls.
import type { Json, Prompt, Tool } from './request.ts'
import type { Call } from './script.ts'

export interface Quirks {
  /** Drops each call to a name that is not in the tools array. */
  discardUndeclared?: boolean
  /** Constrained decoding: an object keeps only its declared properties, unless its schema sets `additionalProperties`. */
  stripArguments?: boolean
}

function hasLoneSurrogate(value: Json): boolean {
  if (typeof value === 'string') return !value.isWellFormed()
  return typeof value === 'object' && value !== null && Object.entries(value).flat().some(hasLoneSurrogate)
}

/** Why DeepSeek would answer 400, if it would. */
export function refusal(body: Json, { tools }: Prompt): string | undefined {
  if (hasLoneSurrogate(body)) return 'The request body has a lone surrogate.'
  if (body.tools?.length === 0) return 'The tools array is empty.'
  const untyped = tools.find(tool => tool.parameters?.type !== 'object')
  return untyped && `The parameters of ${untyped.name} must have type "object".`
}

function allowedPart(value: Json, schema: Json): Json {
  if (Array.isArray(value)) return value.map(item => allowedPart(item, schema?.items))
  if (typeof value !== 'object' || value === null || !schema) return value
  const branch = (schema.anyOf ?? schema.oneOf)?.find((option: Json) => option.type === 'object')
  if (branch) return allowedPart(value, branch)
  const { properties = {}, additionalProperties } = schema
  return Object.fromEntries(Object.entries(value)
    .filter(([key]) => Object.hasOwn(properties, key) || additionalProperties)
    .map(([key, item]) => [key, allowedPart(item, properties[key])]))
}

/** The calls that reach the host. */
export function deliveredCalls(calls: Call[], tools: Tool[], quirks: Quirks): Call[] {
  return calls.flatMap(call => {
    const tool = tools.find(({ name }) => name === call.name)
    if (!tool) return quirks.discardUndeclared ? [] : [call]
    if (!quirks.stripArguments) return [call]
    return [{ ...call, arguments: JSON.stringify(allowedPart(JSON.parse(call.arguments), tool.parameters)) }]
  })
}
