// Answers the web panel. A request that names what the page already shows is held until that changes.
import { createHash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import * as z from 'zod'
import { messageOf } from '../core/faults.ts'
import type { Pockets, PocketView } from '../core/hooks.ts'
import type { Plugin } from '../core/plugin.ts'
import type { Frugal } from '../core/service.ts'
import type { Session } from '../core/session.ts'
import { check } from '../core/settings.ts'
import type { Agent } from '../host/types.ts'
import { findAgent, isChunk, serveOnce } from '../host/web.ts'
import type { LedgerView } from './view.ts'

const PanelRequest = z.object({
  sessionId: z.string().min(1).max(200),
  /** The tag of the last reply. */
  seen: z.string().optional(),
  set: z.object({ pocket: z.string().max(200), action: z.enum(['hold', 'lock', 'close']) }).optional(),
})
export type PanelRequest = z.infer<typeof PanelRequest>

export interface PanelState {
  readonly ledger: LedgerView
  readonly pockets: readonly PocketView[]
  readonly delivery: Pockets['delivery']
}

/** Null for a session that we leave as stock. */
export type PanelReply = { readonly state: PanelState; readonly tag: string } | null

/** Under the idle limit of common reverse proxies. */
const HOLD_MS = 50_000
/** A step logs several events at once, and one reply covers them. */
const SETTLE_MS = 200

/** One copy of Frugal, as the panel sees it. */
class Source {
  readonly frugal: Frugal
  readonly #view: (session: Session) => Promise<LedgerView> | LedgerView
  readonly #changes = new WeakMap<Session, AbortController>()
  readonly #unloaded = new AbortController()

  constructor(plugin: Plugin, view: (session: Session) => Promise<LedgerView> | LedgerView) {
    this.frugal = plugin.frugal
    this.#view = view
    plugin.on({ event: (session, event) => (isChunk(event) ? undefined : this.#changed(session)) })
    plugin.onUnload(() => this.#unloaded.abort())
  }

  async answer(session: Session, { seen, set }: PanelRequest, gone: AbortSignal): Promise<PanelReply> {
    if (set) {
      if (!this.frugal.pockets) throw new Error('Pockets are turned off.')
      await this.frugal.pockets.set(session, set.pocket, set.action)
      this.#changed(session)
    }
    const deadline = Date.now() + HOLD_MS
    const ended = AbortSignal.any([gone, this.#unloaded.signal])
    for (;;) {
      // Taken first, so that a change while the state is read is not missed.
      const change = this.#nextChange(session)
      const reply = await this.#read(session)
      if (!reply || reply.tag !== seen || ended.aborted || Date.now() >= deadline) return reply
      await sleep(deadline - Date.now(), undefined, { signal: AbortSignal.any([ended, change]), ref: false }).catch(() => sleep(SETTLE_MS))
    }
  }

  async #read(session: Session): Promise<PanelReply> {
    if (session.mode === 'stock') return null
    const pockets = session.mode === 'active' ? this.frugal.pockets : undefined
    const state = { ledger: await this.#view(session), pockets: pockets?.list(session) ?? [], delivery: pockets?.delivery ?? 'tail' }
    return { state, tag: createHash('sha256').update(JSON.stringify(state)).digest('base64url') }
  }

  #nextChange(session: Session): AbortSignal {
    if (!this.#changes.has(session)) this.#changes.set(session, new AbortController())
    return this.#changes.get(session)!.signal
  }

  #changed(session: Session): void {
    this.#changes.get(session)?.abort()
    this.#changes.delete(session)
  }
}

async function answer(sources: Source[], agent: Agent, request: PanelRequest, gone: AbortSignal): Promise<PanelReply> {
  // One assembly opens the session in whichever copy serves it.
  if (!sources.some(({ frugal }) => frugal.sessionOf(agent))) await sources[0]?.frugal.open(agent)
  for (const source of sources) {
    const session = source.frugal.sessionOf(agent)
    if (session && session.mode !== 'stock') return source.answer(session, request, gone)
  }
  return null
}

export function servePanel(plugin: Plugin, view: (session: Session) => Promise<LedgerView> | LedgerView): void {
  serveOnce<Source>(plugin.ctx, {
    copy: new Source(plugin, view),
    handler: sources => async (payload, gone) => {
      const request = check(PanelRequest, payload)
      if ('problems' in request) return { error: request.problems.join(' ') }
      try {
        // Resuming the session may mount the copy that serves it, so the copies are listed afterwards.
        const agent = await findAgent(plugin.ctx, request.value.sessionId)
        return { value: await answer(sources(), agent, request.value, gone) }
      } catch (error) {
        return { error: messageOf(error) }
      }
    },
    onFault: error => plugin.frugal.faults.record('serving the panel', error),
  })
}
