// dsh's API in the browser. Only src/client/ imports this.
import { type ComponentType, useSyncExternalStore } from 'react'
import { type Outcome, OWN_CHANNEL, type Route, SHARED_CHANNEL } from './route.ts'

export interface SeatProps {
  readonly sessionId: string
}

export interface PageContext {
  readonly slots: {
    inject(name: string, register: () => unknown): unknown
    register(entry: { name: string; id: string; order: number }, component: ComponentType<SeatProps>): unknown
  }
  readonly locale: { getLocale(): { active: string }; subscribe(listener: () => void): () => void }
  readonly connection: {
    readonly rpc: { call(channel: string, endpoint: string, payload: unknown, signal?: AbortSignal): Promise<{ value?: unknown }> }
  }
  inject(services: string[], apply: (ctx: PageContext) => void): unknown
}

export interface Page {
  /** Calls the panel's endpoint. It rejects with the server's message, or with the transport's. */
  call<Reply>(payload: unknown, signal?: AbortSignal): Promise<Reply>
  /** The language chosen in dsh's settings, such as `en` or `zh`. */
  useLanguage(): string
}

/** Both seats are in the page's flow, so they cover nothing. The host gives each an error boundary. */
export interface Seats {
  readonly belowComposer: ComponentType<SeatProps>
  readonly aboveComposer: ComponentType<SeatProps>
}

function pageOf({ connection, locale }: PageContext): Page {
  const routes = [OWN_CHANNEL, SHARED_CHANNEL]
  const subscribe = (listener: () => void): (() => void) => locale.subscribe(listener)
  return {
    async call<Reply>(payload: unknown, signal?: AbortSignal) {
      const send = async (route: Route): Promise<Outcome<Reply>> => {
        const { value } = await connection.rpc.call(route.channel, route.endpoint, payload, signal)
        // A host has only one of the routes, so the other is not tried again.
        routes.splice(0, Infinity, route)
        return value as Outcome<Reply>
      }
      const [first, second] = routes
      const outcome = await send(first!).catch((error: unknown) => (second ? send(second) : Promise.reject(error)))
      if ('error' in outcome) throw new Error(outcome.error)
      return outcome.value
    },
    useLanguage: () => useSyncExternalStore(subscribe, () => locale.getLocale().active),
  }
}

/**
 * The host refuses to show its page while any module waits for a service or has failed.
 * So the module itself asks for nothing, and a child that may wait or fail does the work.
 */
export function takeSeats(root: PageContext, build: (page: Page) => Seats): void {
  root.inject(['slots', 'connection', 'locale'], ctx => {
    const { belowComposer, aboveComposer } = build(pageOf(ctx))
    const seat = (name: string, order: number, component: ComponentType<SeatProps>): unknown =>
      ctx.slots.inject(name, () => ctx.slots.register({ name, id: 'dsh-frugal', order }, component))
    seat('conversation.composer.dock', 50, belowComposer)
    // First, since the host's queue joins on to the composer.
    seat('conversation.input.dock', -50, aboveComposer)
  })
}
