import type { Context, HostSession } from './types.ts'

/** From 0.2.2 `tools.execute` takes a batch and the assemble waterfall carries no tools. `presentAs` went in the same change. */
export function hasExecutors({ tools }: Context): boolean {
  return 'setExecutor' in tools || !('presentAs' in tools)
}

/**
 * The event type with which Code Mode logs its nested calls, which the web UI draws as the real tool.
 * An unknown type would make the session refuse to reopen, so both the service and the log format must match one we have run.
 */
export function dispatchEventType({ tools }: Context, { header }: HostSession): string | undefined {
  if (header.version === 0 && 'requireCodeTransport' in tools) return 'tool/code-dispatch'
  if (header.version === 4 && 'requirePtcTransport' in tools) return 'tool/ptc-dispatch'
  return undefined
}

/** Names the first seam that this host lacks. */
export function missingSeam(ctx: Context, session: HostSession): string | undefined {
  const seams = {
    'tools.execute': ctx.tools.execute,
    'session.deriveMessages': session.deriveMessages,
    'session.requestHeader': session.requestHeader,
  }
  return Object.entries(seams).find(([, seam]) => typeof seam !== 'function')?.[0]
}
