// How the messages of a conversation differ from those that stock dsh would hold.
import { BRIDGE } from '../core/prefix.ts'
import { answeredCall, isOurs } from '../host/messages.ts'
import { callsOf, type ModelCall, sentText } from '../host/requests.ts'
import { stockCatalog } from '../host/stock-catalog.ts'
import type { Message } from '../host/types.ts'
import { estimateTokens } from '../text/tokens.ts'
import { messageTokens } from './sizes.ts'
import { addTo, type Difference } from './tally.ts'
import type { Line } from './view.ts'

/** What only the plugins know about a call. All else is read from the conversation. */
export interface CallNote {
  /** Tokens that its result has fewer than stock's, and tokens that we added to it. */
  saved?: number
  added?: number
  refused?: true
}

/** By `noteKey`. */
export type CallNotes = Record<string, CallNote>

/** Some providers use the same call ids in each reply. */
export const noteKey = (reply: Message, callId: string): string => `${reply.id} ${callId}`

/** The line that pays for a call which stock dsh would not have made. */
export type Payer = (call: ModelCall) => Line | undefined

export const WRAPPING_TOKENS = estimateTokens(`${BRIDGE}{"name":"","arguments":}`)

export interface ReplyDifference {
  /** Set if stock dsh would have made none of the reply's calls. */
  readonly extra?: Line
  readonly tokens: Difference
  /** The line that pays for each call and its result. */
  readonly payers: ReadonlyMap<string, Line | undefined>
}

function skillsSaved(message: Message): number {
  const stock = stockCatalog(message)
  // A catalog that still has its descriptions is the host's own.
  if (!stock || sentText(message.content).includes('<available_skills>')) return 0
  return estimateTokens(stock.list) + stock.frameTokens - messageTokens(message)
}

/** A running sum, so that a step reads only its new messages. */
export class Conversation {
  #notes: CallNotes
  #sum: Difference = {}
  #read = 0
  #reply?: { message: Message; payers: ReplyDifference['payers'] }

  constructor(notes: CallNotes) {
    this.#notes = notes
  }

  get notes(): CallNotes {
    return this.#notes
  }

  /** The difference of `messages`. Unless they extend those of the last call, all are read again. */
  follow(messages: readonly Message[], extended: boolean, payer: Payer): Difference {
    if (!extended || this.#read === 0) this.#restart(messages)
    for (const message of messages.slice(this.#read)) addTo(this.#sum, this.#differenceOf(message, payer))
    this.#read = messages.length
    return { ...this.#sum }
  }

  ofReply(message: Message, payer: Payer): ReplyDifference {
    const calls = callsOf(message)
    const payers = new Map(calls.map(call => [call.id, this.#notes[noteKey(message, call.id)]?.refused ? 'refusals' : payer(call)]))
    const lines = [...payers.values()]
    const extra = lines.includes(undefined) ? undefined : lines[0]
    if (extra) return { extra, payers, tokens: { [extra]: -messageTokens(message) } }
    const tokens: Difference = {}
    for (const call of calls) {
      const line = payers.get(call.id)
      if (line) addTo(tokens, { [line]: -estimateTokens(call.name + call.arguments) })
      else if (call.name === BRIDGE) addTo(tokens, { bridge: -WRAPPING_TOKENS })
    }
    return { payers, tokens }
  }

  /** The host's pruner would have cut stock's long results too, so the slimming done so far earns nothing more. */
  pruned(): void {
    for (const note of Object.values(this.#notes)) delete note.saved
    this.#read = 0
  }

  #restart(messages: readonly Message[]): void {
    const present = new Set(messages.map(message => message.id))
    this.#notes = Object.fromEntries(Object.entries(this.#notes).filter(([key]) => present.has(key.split(' ')[0]!)))
    this.#sum = {}
    this.#read = 0
    this.#reply = undefined
  }

  #differenceOf(message: Message, payer: Payer): Difference {
    if (message.role === 'assistant') {
      const { payers, tokens } = this.ofReply(message, payer)
      this.#reply = { message, payers }
      return tokens
    }
    const callId = answeredCall(message)
    if (callId === undefined) return isOurs(message) ? { messages: -messageTokens(message) } : { skills: skillsSaved(message) }
    const line = this.#reply?.payers.get(callId)
    if (line) return { [line]: -messageTokens(message) }
    const { saved = 0, added = 0 } = (this.#reply && this.#notes[noteKey(this.#reply.message, callId)]) ?? {}
    return { slimming: saved, messages: -added }
  }
}
