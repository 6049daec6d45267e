// One session's ledger: it takes finished steps, and keeps the record that outlives the host.
import type { Reply, Request, Usage } from '../host/requests.ts'
import { Account, inputOf } from './account.ts'
import type { Config } from './config.ts'
import { type CallNote, type CallNotes, Conversation, noteKey, type Payer } from './conversation.ts'
import { addTo, type Difference, type Tally } from './tally.ts'
import { type CacheBreak, MOST_BREAKS, MOST_POINTS, type Point } from './view.ts'
import { firstChange, toolChanges } from './watch.ts'

/** What is stored for a session. It holds counts and ids, and of the conversation only the details of cache breaks. */
export interface SessionRecord {
  readonly tally: Tally
  readonly points: Point[]
  readonly breaks: CacheBreak[]
  readonly unpriced: string[]
  readonly notes: CallNotes
}

export const emptyRecord = (notes: CallNotes = {}): SessionRecord => ({ tally: {}, points: [], breaks: [], unpriced: [], notes })

export interface FinishedStep {
  readonly request: Request
  readonly reply: Reply
  /** By call id. */
  readonly notes: ReadonlyMap<string, CallNote>
  readonly head: Difference
  /** Whether we decide if this tool is declared: it is hidden, or our own. */
  steered(name: string): boolean
  readonly payer: Payer
}

/** Keeps every 2nd step once there are too many, then every 4th, and so on, and always the first and the latest. */
function addPoint(points: readonly Point[], point: Point): Point[] {
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(point.step / (MOST_POINTS - 1))))
  return [...points.filter(({ step }) => (step - 1) % stride === 0), point]
}

export class Book {
  readonly #account: Account
  readonly #conversation: Conversation
  readonly #tally: Tally
  #points: Point[]
  #breaks: CacheBreak[]
  #last?: Pick<FinishedStep, 'request' | 'steered'>

  constructor(config: Config, record: SessionRecord) {
    this.#account = new Account(config, record.points.at(-1)?.sent)
    for (const model of record.unpriced) this.#account.unpriced.add(model)
    this.#conversation = new Conversation(record.notes)
    this.#tally = record.tally
    this.#points = record.points
    this.#breaks = record.breaks
  }

  get record(): SessionRecord {
    const unpriced = [...this.#account.unpriced]
    return { tally: this.#tally, points: this.#points, breaks: this.#breaks, unpriced, notes: this.#conversation.notes }
  }

  /** Books a step and returns what it added. `earlier` is the request before it, if that was sent before this book was opened. */
  step({ request, reply, notes, head, steered, payer }: FinishedStep, earlier?: Request): Tally {
    const before = this.#last?.request ?? earlier
    const change = before && firstChange(before, request)
    const ourBreak = change && (change.cause === 'system' || change.cause === 'tools') && this.#movedTool(before, request, steered)
    this.#last = { request, steered }

    const body = this.#conversation.follow(request.messages, !change, payer)
    for (const [callId, note] of notes) this.#conversation.notes[noteKey(reply.message, callId)] = note
    const { extra, tokens: output, payers } = this.#conversation.ofReply(reply.message, payer)
    const { tally, usage, stock, broke } = this.#account.book({ request, reply, change, ourBreak, head, body, output, extra })
    for (const line of payers.values()) if (line) addTo(tally, { [`count.${line}`]: 1 })

    const step = (this.#tally.steps ?? 0) + 1
    this.#points = addPoint(this.#points, { step, sent: inputOf(usage), stock })
    if (broke) this.#breaks = [...this.#breaks, { step, ...broke }].slice(-MOST_BREAKS)
    return this.add({ ...tally, breaks: broke ? 1 : 0, sessions: step === 1 ? 1 : 0 })
  }

  summary(usage: Usage): Tally {
    return this.add(this.#account.summary(usage))
  }

  pruned(): Tally {
    this.#conversation.pruned()
    return {}
  }

  add(tally: Tally): Tally {
    addTo(this.#tally, tally)
    return tally
  }

  #movedTool(before: Request, after: Request, steered: FinishedStep['steered']): boolean {
    const { added, removed } = toolChanges(before.tools, after.tools)
    return removed.some(steered) || added.some(this.#last?.steered ?? steered)
  }
}
