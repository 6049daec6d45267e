// Estimates what Frugal would have done to a stock session, by running the product's own functions over its requests.
import { Faults } from '../../core/faults.ts'
import { fullMark, shortMark } from '../../core/outbox.ts'
import { BRIDGE } from '../../core/prefix.ts'
import { meantCall } from '../../core/request.ts'
import { Frugal } from '../../core/service.ts'
import { Session } from '../../core/session.ts'
import { Indexes, Toolset } from '../../core/toolset.ts'
import { catalogNote } from '../../deferred/catalog.ts'
import type { Config as DeferredConfig } from '../../deferred/config.ts'
import { SIBLINGS_BUDGET } from '../../deferred/loading.ts'
import { placement } from '../../deferred/placement.ts'
import { shrinkSkillCatalog } from '../../deferred/skills.ts'
import { guidanceFor } from '../../host/guidance.ts'
import { answeredCall, isFailedResult } from '../../host/messages.ts'
import { commandOf, outputOf } from '../../host/output.ts'
import { callsOf, type ModelCall, type Request } from '../../host/requests.ts'
import { SKILL_TOOL } from '../../host/skills.ts'
import type { Agent, Message } from '../../host/types.ts'
import { Account, costOf, type Exchange, inputOf, totalOf } from '../../ledger/account.ts'
import type { Config as LedgerConfig } from '../../ledger/config.ts'
import { WRAPPING_TOKENS } from '../../ledger/conversation.ts'
import { headDifference } from '../../ledger/hiding.ts'
import { headTokens, messageTokens, sumOf } from '../../ledger/sizes.ts'
import { addTo, type Difference, entry, type Tally } from '../../ledger/tally.ts'
import { shortForm } from '../../search/signature.ts'
import { splitName } from '../../search/tool.ts'
import { takeWithin } from '../../text/budget.ts'
import { estimateTokens } from '../../text/tokens.ts'
import { BASES_KEPT } from '../../toolkit/results/memory.ts'
import { type Base, slim } from '../../toolkit/slim/index.ts'

export interface Setup {
  readonly deferred: DeferredConfig
  readonly ledger: LedgerConfig
  readonly slim: boolean
}

/** The size of the tools that Frugal declares. A test on the real host keeps it true. */
export const OWN_TOOLS_TOKENS = 330
/** What a log cannot tell: how often the model fetches back what was cut, and what it writes and reads in an extra step. */
export const ASSUMED = { fetchedBack: 0.1, output: 170, searchResult: 60, siblings: SIBLINGS_BUDGET }
const TOLERANCE = 1.05

const scaled = (difference: Difference, scale: number): Difference =>
  Object.fromEntries(Object.entries(difference).map(([line, tokens]) => [line, tokens * scale]))

export class Forecast {
  readonly tally: Tally = {}
  /** Why Frugal would have stood down. */
  declined?: string
  readonly #setup: Setup
  readonly #account: Account
  readonly #indexes = new Indexes()
  readonly #session = new Session({ session: { requestHeader: () => undefined } } as Agent, new Toolset([], this.#indexes))
  readonly #calls = new Map<string, ModelCall>()
  readonly #differences = new WeakMap<Message, Difference>()
  #head?: Difference
  /** What Frugal would have added to the conversation. */
  #added: Difference = {}
  #sum: Difference = {}
  #read = 0
  #bases: Base[] = []
  /** Extra steps to charge with the next request. */
  #extra: Difference = {}

  constructor(setup: Setup) {
    this.#setup = setup
    this.#account = new Account(setup.ledger)
  }

  async step(exchange: Pick<Exchange, 'request' | 'reply' | 'change'>): Promise<void> {
    const { request, reply, change } = exchange
    if (!this.#head || (change && change.cause !== 'compaction')) await this.#place(request)
    if (this.declined !== undefined) return
    const session = this.#session
    if (change) [this.#sum, this.#read] = [{}, 0]
    if (change?.cause === 'compaction') [this.#added, this.#bases, session.given] = [{}, [], new Map()]
    for (const message of request.messages.slice(this.#read)) addTo(this.#sum, await this.#differenceOf(message))
    this.#read = request.messages.length

    const catalog = change || session.given.size === 0 ? catalogNote(session, session.given, this.#setup.deferred.catalogTokens) : undefined
    if (catalog && session.hidden.size > 0) session.say(catalog)
    this.#flush()
    for (const { name } of callsOf(reply.message)) this.#lookUp(name)

    // A model whose tokenizer gives clearly fewer tokens than our estimate has as much less to save.
    const estimated = headTokens(request) + sumOf(request.messages, messageTokens)
    const scale = Math.min(1, (TOLERANCE * (reply.usage ? inputOf(reply.usage) : estimated)) / estimated)
    const [head, body] = [scaled(this.#head!, scale), scaled(addTo({ ...this.#sum }, this.#added), scale)]
    // The log is stock's side of the comparison, so the window does not bound the saving.
    const unbounded = { ...request, window: undefined }
    const booking = this.#account.book({ ...exchange, request: unbounded, head, body, output: this.#wrapping(reply.message) })
    addTo(this.tally, booking.tally)
    this.#chargeExtraSteps(request.model, Math.max(0, inputOf(booking.usage) - totalOf(head) - totalOf(body)))
  }

  async #place({ system, tools: all }: Request): Promise<void> {
    const { deferred } = this.#setup
    const rules = placement(new Frugal(new Faults(() => {}), async () => {}), deferred)
    const session = this.#session
    session.tools = new Toolset(all, this.#indexes)
    session.hidden = new Set(all.map(tool => tool.name).filter(name => deferred.enabled && rules.place(session, name) === 'hide'))
    // A log has no names for the prompt's sections, so a paragraph counts as guidance by the tools that it names.
    const sections = system.split('\n\n').map(text => ({ name: 'tool:', text, interpolate: false }))
    session.guidance = guidanceFor({ tools: [], sections, variables: {} }, session.tools, session.hidden)
    if (!this.#head && deferred.enabled) this.declined = rules.decline(session)
    const declared = all.filter(tool => !session.hidden.has(tool.name))
    this.#head = { ...(await headDifference(session, declared, new Map())), tools: -OWN_TOOLS_TOKENS }
  }

  /** The first call of a tool that the model has not been shown costs a search. No pocket is taken to have opened before. */
  #lookUp(name: string): void {
    const session = this.#session
    const { tools, given } = session
    if (!session.hidden.has(name) || given.has(fullMark(name)) || given.has(shortMark(name))) return
    const siblings = tools.servers.get(splitName(name).server ?? '') ?? []
    session.deliver({ full: [name], short: takeWithin(siblings, ASSUMED.siblings, sibling => shortForm(tools.get(sibling)!)) })
    this.#flush()
    addTo(this.#added, { lookups: -ASSUMED.output - ASSUMED.searchResult })
    addTo(this.#extra, { lookups: 1 })
  }

  #flush(): void {
    const message = this.#session.flush()
    this.#session.logged(message?.id)
    if (message) addTo(this.#added, { messages: -messageTokens(message) })
  }

  /** An extra step sends the context once more. What is new in it is paid for by the step after it. */
  #chargeExtraSteps(model: string, sent: number): void {
    const price = this.#account.price(model)
    const warm = (this.tally.cached ?? 0) > 0 || this.tally.steps === 1
    const money = costOf({ cached: warm ? sent : 0, fresh: warm ? 0 : sent, output: ASSUMED.output }, price)
    for (const line of ['lookups', 'retrievals'] as const) {
      const steps = this.#extra[line] ?? 0
      addTo(this.tally, { ...entry(line, { tokens: -steps * (sent + ASSUMED.output), money: -steps * money }), extraSteps: steps })
    }
    this.#extra = {}
  }

  #wrapping(message: Message): Difference {
    return { bridge: -WRAPPING_TOKENS * callsOf(message).filter(call => call.name !== BRIDGE && this.#session.hidden.has(call.name)).length }
  }

  async #differenceOf(message: Message): Promise<Difference> {
    for (const call of callsOf(message)) this.#calls.set(call.id, call)
    const call = this.#calls.get(answeredCall(message) ?? '')
    const difference = this.#differences.get(message) ?? (call ? await this.#slimmed(call, message) : this.#shortened(message))
    this.#differences.set(message, difference)
    return difference
  }

  #shortened(message: Message): Difference {
    const { enabled, skillCatalog } = this.#setup.deferred
    const entering = [message]
    if (enabled && skillCatalog === 'names') shrinkSkillCatalog({ session: this.#session, visible: [], mayHaveLost: false, entering })
    return entering[0] === message ? this.#wrapping(message) : { skills: messageTokens(message) - messageTokens(entering[0]!) }
  }

  async #slimmed(call: ModelCall, message: Message): Promise<Difference> {
    const failed = isFailedResult(message)
    const text = outputOf(call.name, { isError: failed, content: message.content.flatMap(block => block.content ?? block) })?.body
    if (!this.#setup.slim || text === undefined || call.name === SKILL_TOOL) return {}
    const args = meantCall(this.#session.tools, call.name, call.arguments)?.args ?? {}
    const command = commandOf(call.name, args)
    const id = 'r402917736015'
    const view = await slim({ text, tool: call.name, command, args, failed, id, bases: this.#bases })
    const remember = (shown: Base['shown']): unknown => (this.#bases = [{ id, text, shown }, ...this.#bases].slice(0, BASES_KEPT))
    if ('skipped' in view) {
      if (view.skipped === 'no saving') remember([{ from: 1, to: text.split('\n').length }])
      return {}
    }
    remember(view.shown)
    addTo(this.#extra, { retrievals: ASSUMED.fetchedBack })
    const saved = estimateTokens(text) - estimateTokens(view.text)
    return { slimming: saved, retrievals: -ASSUMED.fetchedBack * (saved + ASSUMED.output) }
  }
}
