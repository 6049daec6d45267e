// What the provider received, in one shape for both wire protocols.

/** Wire data, which the harness passes through without checking. */
// oxlint-disable-next-line typescript/no-explicit-any
export type Json = any

export interface Tool { name: string; description: string; parameters: Json }

/** `arguments` is JSON text, as the model wrote it. */
export interface ToolCall { id: string; name: string; arguments: string }

export interface Message {
  role: 'user' | 'assistant' | 'tool' | 'system'
  text: string
  reasoning?: string
  calls?: ToolCall[]
  callId?: string
  /** Chat completions has no such field. There it means that the text starts with "Error:". */
  isError?: boolean
  /** Data URLs. Chat completions carries a tool's images in a user message after the results. */
  images?: string[]
}

export interface Prompt {
  system: string
  tools: Tool[]
  messages: Message[]
  /** The same parts as they were on the wire, as JSON text, with one entry for each of `messages`. */
  wire: { system: string; tools: string; messages: string[] }
}

export interface Usage { hit: number; miss: number; output: number }

export interface Request extends Prompt {
  /** The whole request body. */
  raw: Json
  toolNames: string[]
  /** The messages after the last assistant message. */
  latest: Message[]
  /** The tool results among `latest`. */
  results: Message[]
  /** The text of `results`. */
  resultText: string
  /** The text of all messages, without the system prompt. */
  text: string
  /** The data URLs of all images. */
  images: string[]
  /** Whether the host asked for a summary of this session since its previous request. */
  afterCompaction: boolean
  /** What the model reported. `output` is filled in when it has answered. */
  usage: Usage
  /** What the model answered, once it has. */
  reply?: Message
}

const textOf = (messages: Message[]): string => messages.map(message => message.text).join('\n')

export function recordRequest(prompt: Prompt, facts: Pick<Request, 'raw' | 'afterCompaction' | 'usage'>): Request {
  const latest = prompt.messages.slice(prompt.messages.findLastIndex(message => message.role === 'assistant') + 1)
  const results = latest.filter(message => message.role === 'tool')
  return {
    ...prompt,
    ...facts,
    toolNames: prompt.tools.map(tool => tool.name),
    latest,
    results,
    resultText: textOf(results),
    text: textOf(prompt.messages),
    images: prompt.messages.flatMap(message => message.images ?? []),
  }
}

/** A message as text to count: its words, and the name and arguments of each call. */
export function messageText({ reasoning = '', text, calls = [] }: Message): string {
  return reasoning + text + calls.map(call => call.name + call.arguments).join('')
}

/** The texts that are billed, in the order the model reads them. Chat-template tokens and images are left out. */
export function billedTexts({ system, tools, messages }: Prompt): string[] {
  const array = tools.length > 0 ? JSON.stringify(tools.map(tool => ({ type: 'function', function: tool }))) : ''
  return [system, array, ...messages.map(messageText)]
}

export interface PrefixBreak {
  /** The position of the request that does not extend the one before it. */
  index: number
  part: 'system' | 'tools' | 'messages'
  afterCompaction: boolean
  detail: string
}

function difference(before: string, after = ''): string {
  let at = 0
  while (at < before.length && before[at] === after[at]) at++
  const around = (text: string): string => text.slice(Math.max(0, at - 40), at + 80)
  return `at character ${at}, «${around(before)}» became «${around(after)}»`
}

function firstChange(before: Prompt['wire'], after: Prompt['wire']): Pick<PrefixBreak, 'part' | 'detail'> | undefined {
  for (const part of ['system', 'tools'] as const) {
    if (before[part] !== after[part]) return { part, detail: difference(before[part], after[part]) }
  }
  const at = before.messages.findIndex((message, index) => message !== after.messages[index])
  return at < 0 ? undefined : { part: 'messages', detail: `message ${at}, ${difference(before.messages[at], after.messages[at])}` }
}

/** Each place where a request does not start with the whole one before it, and the first part that changed there. */
export function prefixBreaks(requests: Request[]): PrefixBreak[] {
  return requests.flatMap((request, index) => {
    const change = index > 0 ? firstChange(requests[index - 1].wire, request.wire) : undefined
    return change ? [{ index, afterCompaction: request.afterCompaction, ...change }] : []
  })
}
