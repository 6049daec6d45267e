// Gathers each step from the host's events and the plugins' facts. Booking happens later, so that no step waits for the ledger.
import type { Fact } from '../core/hooks.ts'
import type { Frugal } from '../core/service.ts'
import type { Session } from '../core/session.ts'
import {
  currentRequest, endsStep, parentOf, prunes, type Reply, replyOf, type Request, requestBefore, summaryUsage,
} from '../host/requests.ts'
import { endsTurn } from '../host/steps.ts'
import type { SessionEvent } from '../host/types.ts'
import { Book, emptyRecord } from './book.ts'
import type { Config } from './config.ts'
import type { CallNote } from './conversation.ts'
import { headDifference, payerFor } from './hiding.ts'
import { measured, measureTools, occupancy } from './sizes.ts'
import type { LedgerStore } from './store.ts'
import { group, savingsOf, type Tally } from './tally.ts'
import type { LedgerView } from './view.ts'

interface Opened {
  readonly book: Book
  /** False if the stored record could not be read, so that ours must not replace it. */
  readonly saves: boolean
}

interface State {
  /** Resolves once all that has happened so far is booked. */
  queue: Promise<Opened>
  stepped: boolean
  step?: { readonly request: Request; readonly earlier?: Request; readonly reply: Reply; readonly notes: Map<string, CallNote> }
}

export class Ledger {
  readonly #frugal: Pick<Frugal, 'faults' | 'ownTools'>
  readonly #config: Config
  readonly #store: LedgerStore
  readonly #states = new WeakMap<Session, State>()
  readonly #booking = new Set<Promise<unknown>>()

  constructor(frugal: Pick<Frugal, 'faults' | 'ownTools'>, config: Config, store: LedgerStore) {
    this.#frugal = frugal
    this.#config = config
    this.#store = store
  }

  event(session: Session, event: SessionEvent): void {
    const [reply, summary] = [replyOf(event), summaryUsage(event)]
    if (reply) this.#beginStep(session, reply)
    else if (summary) this.#later(session, book => book.summary(summary))
    else if (prunes(event)) this.#later(session, book => book.pruned())
    else if (endsStep(event)) this.#endStep(session)
    else if (endsTurn(event)) void this.#states.get(session)?.queue.then(() => this.#store.save())
  }

  fact(session: Session, fact: Fact): void {
    const count = (key: string, amount = 1): void => this.#later(session, book => book.add({ [key]: amount }))
    if (fact.kind === 'skipped') return count(`skipped.${fact.reason}`)
    if (fact.kind === 'processed') return count(`count.${fact.by}`, fact.bytes)
    const notes = this.#states.get(session)?.step?.notes
    const note = notes?.get(fact.callId) ?? {}
    notes?.set(fact.callId, note)
    if (fact.kind === 'refused') note.refused = true
    if (fact.kind === 'noted') note.added = (note.added ?? 0) + fact.tokens
    if (fact.kind === 'slimmed') {
      note.saved = fact.stockTokens - fact.tokens
      count('count.slimmed')
    }
  }

  async view(session: Session): Promise<LedgerView> {
    const context = await measured(currentRequest(session.agent.session))
    const { book } = await this.#state(session).queue
    const totals = await this.#store.totals()
    const { tally, points, breaks, unpriced } = book.record
    return {
      mode: session.mode,
      reason: session.reason,
      currency: this.#config.currency,
      session: savingsOf(tally),
      total: { ...savingsOf(totals), sessions: totals.sessions ?? 0 },
      points,
      breaks,
      breakCount: tally.breaks ?? 0,
      occupancy: occupancy(context),
      unpriced,
      skipped: group(tally, 'skipped'),
      counts: group(tally, 'count'),
      faults: this.#frugal.faults.list(),
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#booking)
    await this.#store.close()
  }

  #beginStep(session: Session, reply: Reply): void {
    this.#endStep(session)
    const state = this.#state(session)
    const { session: host } = session.agent
    const earlier = state.stepped ? undefined : requestBefore(host, reply.message)
    state.stepped = true
    state.step = { request: currentRequest(host, reply.message), earlier, reply, notes: new Map() }
  }

  #endStep(session: Session): void {
    const state = this.#states.get(session)
    const step = state?.step
    if (!step) return
    state.step = undefined
    const { ownTools } = this.#frugal
    const { tools, hidden, guidance, declared } = session
    const steered = (name: string): boolean => hidden.has(name) || ownTools.has(name)
    this.#later(session, async book => {
      await (step.reply.usage ? measureTools(step.request.tools) : measured(step.request))
      const head = await headDifference({ tools, hidden, guidance }, declared, ownTools)
      return book.step({ ...step, head, steered, payer: payerFor(tools, ownTools) }, step.earlier)
    })
  }

  #later(session: Session, work: (book: Book) => Tally | Promise<Tally>): void {
    const state = this.#state(session)
    // A session that we leave as stock has its own figures and cache watch, but no part in the total.
    const counts = session.mode !== 'stock'
    const booked = (state.queue = state.queue.then(async opened => {
      try {
        const added = await work(opened.book)
        this.#store.put(counts ? added : {}, session.id, opened.saves ? opened.book.record : undefined)
      } catch (error) {
        this.#frugal.faults.record('ledger booking', error)
      }
      this.#booking.delete(booked)
      return opened
    }))
    this.#booking.add(booked)
  }

  #state(session: Session): State {
    const state = this.#states.get(session) ?? { queue: this.#open(session), stepped: false }
    this.#states.set(session, state)
    return state
  }

  /** A fork starts its sums at zero, and goes on saving on the slimmed results that it took over. */
  async #open(session: Session): Promise<Opened> {
    const parent = parentOf(session.agent.session)
    const stored = await this.#store.record(session.id)
    const inherited = stored || parent === undefined ? undefined : await this.#store.record(parent)
    try {
      return { book: new Book(this.#config, stored ?? emptyRecord(inherited?.notes)), saves: stored !== null }
    } catch (error) {
      this.#frugal.faults.record('reading the ledger', error)
      return { book: new Book(this.#config, emptyRecord()), saves: true }
    }
  }
}
