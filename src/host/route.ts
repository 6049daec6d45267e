// Where the panel's one endpoint lies. Both the host side and the page import this.

export interface Route {
  readonly channel: string
  readonly endpoint: string
}

/** rc.8 gives a plugin a channel of its own. That throws from 0.1.5, where a plugin may add a path below /api. */
export const OWN_CHANNEL: Route = { channel: '/dsh-frugal', endpoint: 'panel' }
export const SHARED_CHANNEL: Route = { channel: '/api', endpoint: 'dsh-frugal/panel' }

/** Our value inside the host's RPC result, whose own error codes are a closed list. */
export type Outcome<T> = { readonly value: T } | { readonly error: string }
