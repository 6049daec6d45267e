// Turns one session log into figures, with the ledger's own prices and cache watch.
import { digest } from '../../core/toolset.ts'
import type { Log } from '../../host/logs.ts'
import { isOurs } from '../../host/messages.ts'
import { replyOf, type Request, summaryUsage, Transcript, type Usage } from '../../host/requests.ts'
import { Account } from '../../ledger/account.ts'
import { occupancy } from '../../ledger/sizes.ts'
import { addTo, savingsOf, type Tally } from '../../ledger/tally.ts'
import type { Billed, CacheBreak, Savings } from '../../ledger/view.ts'
import { firstChange } from '../../ledger/watch.ts'
import type { ToolSchema } from '../../search/tool.ts'
import { perKey } from '../../text/lazy.ts'
import { RETRIEVE } from '../../toolkit/toolkit.ts'
import { Forecast, type Setup } from './forecast.ts'

export interface StepRow extends Usage {
  readonly step: number
  readonly model: string
  readonly tools: number
  /** Changes when any byte of the tools array does. */
  readonly fingerprint: string
  /** False if the provider gave no usage, so that the figures are estimates. */
  readonly reported: boolean
}

export interface Analysis {
  /** Whether Frugal served the session. */
  readonly frugal: boolean
  readonly steps: readonly StepRow[]
  readonly billed: Billed
  readonly breaks: readonly CacheBreak[]
  /** Estimated input tokens, over all requests. */
  readonly tokensByKind: Tally
  readonly unpriced: readonly string[]
  /** For a stock session: what Frugal would have saved, or why it would have stood down. */
  readonly forecast?: Savings
  readonly declined?: string
  readonly damage?: string
}

const fingerprint = perKey((tools: readonly ToolSchema[]) => digest(JSON.stringify(tools)))

/** A fork's inherited steps were billed to its parent, so they only build up the context. */
export async function analyse(log: Log, setup: Setup, onStep: (step: number) => void): Promise<Analysis> {
  const [transcript, account] = [new Transcript(), new Account(setup.ledger)]
  const [steps, breaks, tally, tokensByKind]: [StepRow[], CacheBreak[], Tally, Tally] = [[], [], {}, {}]
  let forecast: Forecast | undefined = new Forecast(setup)
  let { damage } = log
  let before: Request | undefined

  for (const [at, event] of log.events.entries()) {
    try {
      const [reply, summary] = [replyOf(event), summaryUsage(event)]
      const [request, own] = [reply && transcript.request(), at >= log.inherited]
      if (summary && own) addTo(tally, account.summary(summary))
      if (reply && request && own) {
        const exchange = { request, reply, change: before && firstChange(before, request) }
        const { usage, broke, tally: added } = account.book(exchange)
        const [step, { model, tools }] = [steps.length + 1, request]
        steps.push({ step, model, tools: tools.length, fingerprint: fingerprint(tools), ...usage, reported: reply.usage !== undefined })
        if (broke) breaks.push({ step, ...broke })
        addTo(tally, added)
        const { window: _, ...sizes } = occupancy(request)
        addTo(tokensByKind, sizes)
        if (forecast && (request.messages.some(isOurs) || tools.some(tool => tool.name === RETRIEVE))) forecast = undefined
        await forecast?.step(exchange)
        onStep(step)
      }
      before = request ?? before
      transcript.add(event)
    } catch (error) {
      damage = `a "${event.type}" event has a form that this version of Frugal does not know (${(error as Error).message})`
      break
    }
  }
  const declined = forecast?.declined
  const estimate = forecast && steps.length > 0 && declined === undefined ? savingsOf(forecast.tally) : undefined
  const { spent, usage, cacheHitRate } = savingsOf(tally)
  const billed = { spent, usage, cacheHitRate, steps: steps.length }
  return { frugal: !forecast, steps, billed, breaks, tokensByKind, unpriced: [...account.unpriced], forecast: estimate, declined, damage }
}
