// Follows one session: a request is held by the server until something changes, and none is open while the tab is hidden.
import type { Page } from '../host/page.ts'
import type { PanelReply, PanelRequest, PanelState } from '../ledger/panel.ts'

export type Change = NonNullable<PanelRequest['set']>

export interface Shown {
  readonly state?: PanelState
  /** Why the figures may be out of date. */
  readonly stale?: string
  readonly open: boolean
}

/** For a session that never answered, such as a subagent's. One that has answered is retried while it is on screen. */
const MOST_TRIES = 3
const LONGEST_PAUSE_MS = 15_000

const pause = (ms: number): Promise<void> => new Promise(resolve => setTimeout(resolve, ms))

export class Feed {
  shown: Shown = { open: false }
  readonly #page: Page
  readonly #sessionId: string
  readonly #listeners = new Set<() => void>()

  constructor(page: Page, sessionId: string) {
    this.#page = page
    this.#sessionId = sessionId
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Follows the session until the returned function is called. */
  start(): () => void {
    let following: AbortController | undefined
    const restart = (): void => {
      following?.abort()
      following = new AbortController()
      if (!document.hidden) void this.#follow(following.signal)
    }
    restart()
    document.addEventListener('visibilitychange', restart)
    return () => {
      document.removeEventListener('visibilitychange', restart)
      following?.abort()
    }
  }

  toggle(): void {
    this.#show({ open: !this.shown.open })
  }

  /** The new state comes through the held request, in order with every other change. */
  async change(set: Change): Promise<void> {
    await this.#ask({ set })
  }

  async #follow(signal: AbortSignal): Promise<void> {
    let seen: string | undefined
    let failures = 0
    while (!signal.aborted) {
      try {
        const reply = await this.#ask({ seen }, signal)
        this.#show({ state: reply?.state, stale: undefined })
        if (!reply) return
        seen = reply.tag
        failures = 0
      } catch (error) {
        if (signal.aborted || (++failures >= MOST_TRIES && !this.shown.state)) return
        seen = undefined
        this.#show({ stale: (error as Error).message })
        await pause(Math.min(500 * 2 ** failures, LONGEST_PAUSE_MS))
      }
    }
  }

  #ask(request: Omit<PanelRequest, 'sessionId'>, signal?: AbortSignal): Promise<PanelReply> {
    return this.#page.call({ ...request, sessionId: this.#sessionId }, signal)
  }

  #show(changes: Partial<Shown>): void {
    this.shown = { ...this.shown, ...changes }
    for (const listener of this.#listeners) listener()
  }
}
