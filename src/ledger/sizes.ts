// Estimated sizes of the parts of a request. The host never changes a message or a list of tools, so each is measured once.
import { setImmediate } from 'node:timers/promises'
import { answeredCall, isOurs } from '../host/messages.ts'
import { authorOf, callsOf, type Request, sentText } from '../host/requests.ts'
import type { Message } from '../host/types.ts'
import type { ToolSchema } from '../search/tool.ts'
import { perKey } from '../text/lazy.ts'
import { estimateTokens } from '../text/tokens.ts'
import type { Occupancy } from './view.ts'

export function sumOf<T>(items: Iterable<T>, size: (item: T) => number): number {
  let sum = 0
  for (const item of items) sum += size(item)
  return sum
}

/** What `{"type":"function","function":…},` adds to each schema. */
const ENVELOPE_TOKENS = 6

export const toolTokens = perKey(({ name, description, parameters }: ToolSchema) =>
  estimateTokens(JSON.stringify({ name, description, parameters })) + ENVELOPE_TOKENS)

export const toolsTokens = perKey((tools: readonly ToolSchema[]) => sumOf(tools, toolTokens))

export const messageTokens = perKey((message: Message) => estimateTokens(sentText(message.content)))

const SLICE_MS = 4

async function sumInSlices<T>(items: readonly T[], size: (item: T) => number): Promise<number> {
  let sum = 0
  let pauseAt = performance.now() + SLICE_MS
  for (const [at, item] of items.entries()) {
    sum += size(item)
    if (at % 16 > 0 || performance.now() < pauseAt) continue
    await setImmediate()
    pauseAt = performance.now() + SLICE_MS
  }
  return sum
}

/** As `toolsTokens`, in slices that let other sessions run. */
export const measureTools = perKey((tools: readonly ToolSchema[]) => sumInSlices(tools, toolTokens))

/** Measures a request in slices, so that the functions below find every size ready. */
export async function measured(request: Request): Promise<Request> {
  await measureTools(request.tools)
  await sumInSlices(request.messages, messageTokens)
  return request
}

/** The system prompt and the tools. */
export function headTokens({ system, tools }: Request): number {
  return estimateTokens(system) + toolsTokens(tools)
}

export function occupancy({ system, tools, messages, window }: Request): Occupancy {
  const sizes = { system: estimateTokens(system), tools: toolsTokens(tools), messages: 0, results: 0, window: window ?? null }
  for (const message of messages) {
    sizes[message.role === 'system' ? 'system' : answeredCall(message) === undefined ? 'messages' : 'results'] += messageTokens(message)
  }
  return sizes
}

export interface Item {
  readonly label: string
  readonly tokens: number
}

/** The largest single parts of a request. */
export function largestItems({ system, tools, messages }: Request, count: number): Item[] {
  const items = [
    { label: 'system prompt', tokens: estimateTokens(system) },
    ...tools.map(tool => ({ label: `schema of ${tool.name}`, tokens: toolTokens(tool) })),
  ]
  const called = new Map<string | undefined, string>()
  for (const [at, message] of messages.entries()) {
    for (const call of callsOf(message)) called.set(call.id, `${call.name} ${call.arguments.slice(0, 200)}`)
    const call = called.get(answeredCall(message))
    const what = call === undefined ? `from ${isOurs(message) ? 'Frugal' : authorOf(message)}` : `result of ${call}`
    items.push({ label: `message ${at + 1}, ${what}`, tokens: messageTokens(message) })
  }
  return items.sort((a, b) => b.tokens - a.tokens).slice(0, count)
}
