// Prices each request beside the one that stock dsh would have sent. The live ledger and the report both book through here.
import type { Reply, Request, Usage } from '../host/requests.ts'
import { type Config, type Price, priceOf } from './config.ts'
import { headTokens, messageTokens, sumOf } from './sizes.ts'
import { addTo, type Difference, entry, type Tally } from './tally.ts'
import { type CacheBreak, type Line, LINES } from './view.ts'
import type { Change } from './watch.ts'

export interface Exchange {
  readonly request: Request
  readonly reply: Reply
  /** What changed since the request before, if this one does not extend it. */
  readonly change?: Change
  /** Whether stock dsh would have kept its cache here. */
  readonly ourBreak?: boolean
  /** How the system prompt and the tools, the messages, and the reply differ from stock's. */
  readonly head?: Difference
  readonly body?: Difference
  readonly output?: Difference
  /** The line that pays for this step, if stock dsh would not have needed it. */
  readonly extra?: Line
}

export interface Booking {
  readonly tally: Tally
  readonly usage: Usage
  /** The input tokens of stock's request. */
  readonly stock: number
  readonly broke?: Omit<CacheBreak, 'step'>
}

/** How much of the head, and of the messages that had been sent before, the provider found in its cache. */
interface Warmth {
  readonly head: number
  readonly body: number
}

/** A provider caches whole blocks, and our size of the head is an estimate, so this much of a part counts as all of it. */
const NEARLY_ALL = 0.85
const WARM: Warmth = { head: 1, body: 1 }

export const inputOf = ({ cached, fresh }: Usage): number => cached + fresh
export const totalOf = (difference: Difference): number => sumOf(LINES, line => difference[line] ?? 0)

export function costOf({ cached, fresh, output }: Usage, price: Price): number {
  return (cached * price.cached + fresh * price.fresh + output * price.output) / 1e6
}

/** `repeated` is how many tokens of the request the provider can have seen before. */
function warmthOf(request: Request, cached: number, repeated: number): Warmth {
  if (cached >= repeated - 128 && cached > 0) return WARM
  const head = headTokens(request)
  return { head: cached >= NEARLY_ALL * head ? 1 : 0, body: Math.min(1, Math.max(0, cached - head) / Math.max(1, repeated - head)) }
}

/** Stock dsh cannot send more than the model's window, so what passes it is no saving. */
function withinWindow(body: Difference, room: number): Difference {
  const over = totalOf(body) - room
  return over > 0 && body.slimming ? { ...body, slimming: Math.max(0, body.slimming - over) } : body
}

/** One session's run of requests. It remembers what the cache should hold, and the caller keeps the sums. */
export class Account {
  readonly unpriced = new Set<string>()
  readonly #config: Config
  /** The input tokens of the latest request. */
  #sent: number | undefined
  /** How stock's latest request differed, and whether its next one extends it. */
  #stock?: { head: Difference; body: Difference }
  #stockCached = false
  /** The extra steps since then. */
  #extras: { line: Line; fresh: number; warmth: Warmth }[] = []
  #model = ''

  constructor(config: Config, lastSent?: number) {
    this.#config = config
    this.#sent = lastSent
  }

  price(model: string): Price {
    const own = priceOf(this.#config, model)
    if (!own) this.unpriced.add(model)
    return own ?? priceOf(this.#config, this.#config.fallbackModel)!
  }

  book(exchange: Exchange): Booking {
    const { request, change, extra } = exchange
    const price = this.price((this.#model = request.model))
    const usage = exchange.reply.usage ?? this.#estimate(exchange)
    const [before, sent] = [this.#sent, inputOf(usage)]
    this.#sent = sent
    const tally = addTo(this.#spent(usage, price), { steps: 1, ...(exchange.reply.usage ? {} : { 'count.unreported': 1 }) })

    const lost = change ? Math.max(0, Math.min(before ?? sent, sent) - usage.cached) : 0
    const cost = { tokens: lost, money: (lost * Math.max(0, price.fresh - price.cached)) / 1e6 }
    const broke = change && { ...change, cost }
    const ourBreak = change !== undefined && exchange.ourBreak === true
    if (ourBreak) addTo(tally, entry('cache', { tokens: 0, money: -cost.money }))
    else if (change) this.#stockCached = false
    const warmth = ourBreak ? WARM : warmthOf(request, usage.cached, change ? sent : (before ?? sent))

    if (extra) {
      const fresh = usage.fresh - (ourBreak ? lost : 0)
      this.#extras.push({ line: extra, fresh, warmth })
      const money = -costOf({ ...usage, cached: sent - fresh, fresh }, price)
      return { tally: addTo(tally, { ...entry(extra, { tokens: -sent - usage.output, money }), extraSteps: 1 }), usage, stock: 0, broke }
    }
    return { tally, usage, stock: sent + this.#compare(exchange, sent, warmth, price, tally), broke }
  }

  /** Books the request for a compaction's summary, which repeats the latest request. */
  summary(usage: Usage): Tally {
    const price = this.price(this.#model)
    const tally = this.#spent(usage, price)
    const each = costOf({ ...usage, output: 0 }, price) / inputOf(usage)
    const carried = addTo({ ...this.#stock?.head }, this.#stock?.body ?? {})
    for (const line of LINES) addTo(tally, entry(line, { tokens: carried[line] ?? 0, money: (carried[line] ?? 0) * each }))
    return tally
  }

  #spent(usage: Usage, price: Price): Tally {
    return { ...usage, ...entry('spent', { tokens: inputOf(usage) + usage.output, money: costOf(usage, price) }) }
  }

  /** Where the provider reports no usage, the cache is taken to work, which gives the smaller saving. */
  #estimate({ request, reply, change }: Exchange): Usage {
    const sent = headTokens(request) + sumOf(request.messages, messageTokens)
    const cached = change ? 0 : Math.min(sent, this.#sent ?? 0)
    return { cached, fresh: sent - cached, output: messageTokens(reply.message) }
  }

  /** Adds each line's saving to `tally`, and returns how many more input tokens stock would have sent. */
  #compare({ request, head = {}, body: whole = {}, output = {} }: Exchange, sent: number, own: Warmth, price: Price, tally: Tally): number {
    const body = withinWindow(whole, (request.window ?? Infinity) - sent - totalOf(head))
    const parts = { head, body }
    const extras = this.#extras.splice(0)
    // What an extra step read for the first time, stock reads for the first time now, while we find it in the cache.
    for (const { line, fresh } of extras) {
      addTo(tally, entry(line, { tokens: 0, money: (own.body * fresh * (price.fresh - price.cached)) / 1e6 }))
    }

    for (const part of ['head', 'body'] as const) {
      const share = Math.min(own[part], ...extras.map(extra => extra.warmth[part]))
      for (const [line, tokens] of Object.entries(parts[part]) as [Line, number][]) {
        // A change of stock's head would break its cache. We claim nothing for that, so only messages are ever new.
        const earlier = part === 'body' && this.#stockCached ? (this.#stock?.body[line] ?? 0) : tokens
        const cached = share * (Math.abs(earlier) < Math.abs(tokens) ? earlier : tokens)
        addTo(tally, entry(line, { tokens, money: costOf({ cached, fresh: tokens - cached, output: 0 }, price) }))
      }
    }
    for (const [line, tokens] of Object.entries(output) as [Line, number][]) {
      addTo(tally, entry(line, { tokens, money: (tokens * price.output) / 1e6 }))
    }
    this.#stock = parts
    this.#stockCached = true
    return Math.round(totalOf(head) + totalOf(body))
  }
}
