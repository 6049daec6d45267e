// The requests of a session and what the provider said they used, from a live session or from its log.
import type { ToolSchema } from '../search/tool.ts'
import { sessionEvents } from './history.ts'
import type { Block, HostSession, Message, SessionEvent } from './types.ts'

/** In tokens. `cached` and `fresh` together are the whole input. */
export interface Usage {
  readonly cached: number
  readonly fresh: number
  readonly output: number
}

/** What the provider was sent, in the order in which the model reads it. */
export interface Request {
  readonly model: string
  readonly system: string
  readonly tools: readonly ToolSchema[]
  readonly messages: readonly Message[]
  readonly window: number | undefined
}

export interface Reply {
  readonly message: Message
  /** Undefined if the provider reported none, as after a cancel. */
  readonly usage: Usage | undefined
}

export interface ModelCall {
  readonly id: string
  readonly name: string
  /** JSON text, as the model wrote it. */
  readonly arguments: string
}

interface Header {
  readonly config?: { readonly model?: string }
  /** From session format 4 the prompt is the first message instead. */
  readonly system?: string
  readonly tools?: readonly ToolSchema[]
}

/** The host's counts do not overlap: `inputTokens` leaves out what was read from or written to the cache. */
type HostUsage = Partial<Record<'inputTokens' | 'outputTokens' | 'cacheReadTokens' | 'cacheWriteTokens', number>>

interface Logged extends SessionEvent {
  readonly seq?: number
  readonly surfaceOp?: 'append' | Partial<Record<'start' | 'end' | 'startSeq' | 'endSeq', number>>
}

const NO_TOOLS: readonly ToolSchema[] = []

function usageOf(data: unknown): Usage | undefined {
  const { usage = {} } = data as { usage?: HostUsage }
  const count = (field: keyof HostUsage): number => (Number.isFinite(usage[field]) ? Math.max(0, usage[field]!) : 0)
  const [cached, fresh] = [count('cacheReadTokens'), count('inputTokens') + count('cacheWriteTokens')]
  return cached + fresh > 0 ? { cached, fresh, output: count('outputTokens') } : undefined
}

export function replyOf({ type, data, surfaceOp }: Logged): Reply | undefined {
  if (type !== 'assistant/message' || typeof surfaceOp === 'object') return undefined
  return { message: (data as { message: Message }).message, usage: usageOf(data) }
}

/** What the request for a compaction's summary used. It belongs to no step. */
export function summaryUsage({ type, data }: SessionEvent): Usage | undefined {
  return type === 'compaction/summary' ? usageOf(data) : undefined
}

/** Comes after the step's results, also when it fails or is cancelled. */
export function endsStep({ type }: SessionEvent): boolean {
  return type === 'step/end'
}

/** Whether the host is cutting long results that the conversation already holds. */
export function prunes({ type, surfaceOp }: Logged): boolean {
  return type === 'tool/result' && typeof surfaceOp === 'object'
}

export function callsOf(message: Message): ModelCall[] {
  return message.content.filter(block => block.type === 'tool-call') as unknown[] as ModelCall[]
}

/** The text that blocks put before the model, with reasoning and calls. Images count for nothing. */
export function sentText(blocks: readonly Block[]): string {
  return blocks.map(block => {
    const call = block as unknown as ModelCall
    return block.type === 'tool-call' ? call.name + call.arguments : (block.text ?? sentText(block.content ?? []))
  }).join('')
}

export function isSummary({ source }: Message): boolean {
  return 'compactionId' in source
}

/** Who added a message: a plugin's name, or the kind of its source. */
export function authorOf({ source }: Message): string {
  return typeof source.plugin === 'string' ? source.plugin : source.kind
}

/** The session that this one was forked or spawned from. */
export function parentOf({ header }: HostSession): string | undefined {
  return (header as { parentSession?: string }).parentSession
}

function compose(header: Header | undefined, messages: Message[], window: number | undefined): Request {
  const system = messages[0]?.role === 'system' ? sentText(messages.shift()!.content) : (header?.system ?? '')
  return { model: header?.config?.model ?? '', system, tools: header?.tools ?? NO_TOOLS, messages, window }
}

/** The session's context as it stands, or as it stood before `reply`, which has just been logged. */
export function currentRequest(session: HostSession, reply?: Message): Request {
  const messages = session.deriveMessages()
  if (reply && messages.at(-1)?.id === reply.id) messages.pop()
  return compose(session.requestHeader(), messages, contextWindow(session))
}

export function contextWindow(session: HostSession): number | undefined {
  return (session as { requestContext?(): { contextWindow?: number } | undefined }).requestContext?.()?.contextWindow
}

/** Rebuilds the context from the events of a log, as the host does. */
export class Transcript {
  readonly #messages: Message[] = []
  readonly #seqs: (number | undefined)[] = []
  #header?: Header
  #window?: number

  add({ type, data, seq, surfaceOp }: Logged): void {
    if (type === 'request/header') this.#header = (data as { header: Header }).header
    if (type === 'request/context') this.#window = (data as { contextWindow?: number }).contextWindow
    if (!surfaceOp) return
    const message = type === 'user/message' ? (data as Message) : (data as { message: Message }).message
    const [first, last] = surfaceOp === 'append'
      ? [this.#seqs.length, this.#seqs.length]
      : [this.#seqs.indexOf(surfaceOp.start ?? surfaceOp.startSeq), this.#seqs.indexOf(surfaceOp.end ?? surfaceOp.endSeq)]
    if (first < 0 || last < first) throw new Error(`event ${seq} replaces messages that the log does not hold`)
    this.#seqs.splice(first, last - first + 1, seq)
    this.#messages.splice(first, last - first + 1, message)
  }

  request(): Request {
    return compose(this.#header, this.#messages.filter(message => message.content.length > 0), this.#window)
  }
}

/** The request before the one that `reply` answers. It walks the whole log, so it is for the first step after a resume or fork. */
export function requestBefore(session: HostSession, reply: Message): Request | undefined {
  const events = sessionEvents(session)
  const end = events.findLastIndex(event => (replyOf(event)?.message.id ?? reply.id) !== reply.id)
  if (end < 0) return undefined
  const transcript = new Transcript()
  for (let at = 0; at < end; at++) transcript.add(events[at]!)
  return transcript.request()
}
