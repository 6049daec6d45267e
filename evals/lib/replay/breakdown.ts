// Where the money of a job went.
import type { Message, Request, ToolCall } from '../../../harness/request.ts'
import { charges, flashPrices, reasoningTokens } from '../bill.ts'

export const KINDS = [
  'prefix (system prompt, tools)',
  'our messages and loaders',
  'user and host messages',
  'file reads',
  'other tool output',
  'retrievals',
  'model output',
  'reasoning',
] as const

/** One part of the conversation, with what it cost in USD over all requests. */
export interface Item { kind: (typeof KINDS)[number]; label: string; tokens: number; new: number; cached: number; written: number }

const [PREFIX, OURS, USER, READS, OUTPUT, RETRIEVALS, MODEL, REASONING] = KINDS

const kindOfTool: Record<string, Item['kind']> = { read: READS, ctk_retrieve: RETRIEVALS, tool_search: OURS, tool_load: OURS, pocket: OURS }

type Named = Pick<Item, 'kind' | 'label'>

function resultOf(call: ToolCall): Named {
  const given = JSON.parse(call.arguments)
  const { name, arguments: args } = call.name === 'tool_call' ? given : { name: call.name, arguments: given }
  const [first = ''] = Object.values(args)
  return { kind: kindOfTool[name] ?? OUTPUT, label: `${name.replace(/^mcp__.+?__/, '')} ${first}`.trim() }
}

function describe({ role, text, callId }: Message, calls: Map<string, ToolCall>): Named {
  if (role === 'assistant') return { kind: MODEL, label: MODEL }
  if (role === 'tool') return resultOf(calls.get(callId))
  return { kind: text.includes('<tool-context>') ? OURS : USER, label: text.replace(/^<[\w-]+>\s*/, '') }
}

/** The items add up to the bill of these requests. */
export function breakdown(requests: Request[], prices = flashPrices): Item[] {
  const calls = new Map(requests.flatMap(({ reply }) => reply?.calls ?? []).map(call => [call.id, call]))
  const items = new Map<string, Item>()
  const item = (key: string, name: () => Named, tokens = 0): Item =>
    items.get(key) ?? items.set(key, { ...name(), tokens, new: 0, cached: 0, written: 0 }).get(key)

  for (const [step, { parts, cachedParts, output }] of charges(requests).entries()) {
    for (const [index, tokens] of parts.entries()) {
      const message = requests[step].messages[index - 2]
      const label = ['system prompt', 'tools array'][index]
      const part = message
        ? item(message.role === 'assistant' ? MODEL : message.callId ?? message.text, () => describe(message, calls), tokens)
        : item(label, () => ({ kind: PREFIX, label }), tokens)
      if (index < cachedParts) part.cached += tokens * prices.hit / 1e6
      else part.new += tokens * prices.miss / 1e6
    }
    for (const [kind, tokens] of [[MODEL, output - reasoningTokens], [REASONING, reasoningTokens]] as const) {
      const part = item(kind, () => ({ kind, label: kind }))
      part.tokens += tokens
      part.written += tokens * prices.output / 1e6
    }
  }
  return [...items.values()]
}

export const costOf = (item: Item): number => item.new + item.cached + item.written
