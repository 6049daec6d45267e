// The host side of the web UI. Nothing here runs in a profile without a web server.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { ServerResponse } from 'node:http'
import * as z from 'zod'
import { PRESET_ID } from './presets.ts'
import { type Outcome, OWN_CHANNEL, SHARED_CHANNEL } from './route.ts'
import type { Agent, Context, Dispose, SessionEvent } from './types.ts'

export type Handler = (payload: unknown, signal: AbortSignal) => Promise<Outcome<unknown>>

interface Connection {
  readonly fetch?: { register(route: object): () => unknown }
  readonly rpc: { handle(channel: string, handler: (endpoint: string, ...rest: Parameters<Handler>) => unknown, options: object): () => unknown }
}

interface WebServer {
  register(route: { kind: 'exact'; path: string; handler(request: unknown, response: ServerResponse): void }): Dispose
  tapIndex(transform: (html: string) => string): Dispose
}

interface Lookups {
  get(kind: 'agent'): { resolve(id: string): Promise<Agent | undefined> | Agent | undefined } | undefined
}

const Envelope = z.object({ rpcId: z.string(), payload: z.unknown() })

/** Either way the host checks Host, Origin and, where it has one, the login before `handle` is called. */
function addEndpoint(connection: Connection, handle: Handler): () => unknown {
  const result = async (...args: Parameters<Handler>): Promise<object> => ({ ok: true, value: await handle(...args) })
  if (!connection.fetch) {
    return connection.rpc.handle(OWN_CHANNEL.channel, (_, payload, signal) => result(payload, signal), { authority: 'trusted-host' })
  }
  return connection.fetch.register({
    path: `${SHARED_CHANNEL.channel}/${SHARED_CHANNEL.endpoint}`,
    methods: ['POST'],
    requestBody: 'buffered',
    async fetch(request: Request) {
      const { data } = Envelope.safeParse(await request.json().catch(() => undefined))
      if (!data) return new Response('The body must be JSON with "rpcId" and "payload".', { status: 400 })
      return Response.json({ type: 'server-response', rpcId: data.rpcId, result: await result(data.payload, request.signal) })
    },
  })
}

/**
 * The host finds a bundle's script by its manifest. A clone has to add itself to the page's list of modules.
 * One entry that fails to load stops the whole page, so the script is served from memory, and only into a list of rc.8's shape.
 */
function addScript(ctx: Context): Dispose[] {
  const graph = ctx.get<{ graph?(): { entries: { id: string }[] } }>('clientModules')?.graph?.()
  if (!graph || Object.keys(graph).toSorted().join() !== 'entries,rev' || graph.entries.some(({ id }) => id === PRESET_ID)) return []
  const script = readFileSync(new URL(import.meta.resolve('#dist/client.js')))
  const path = '/dsh-frugal-client.js'
  const rev = createHash('sha256').update(script).digest('hex').slice(0, 12)
  const entry = JSON.stringify({ id: PRESET_ID, url: `${path}?rev=${rev}`, rev })
  const tag = `<script>((e,l=window.__DSH_BOOT__?.entries)=>l?.some(({id})=>id===e.id)||l?.push(e))(${entry})</script>`
  const server = ctx.get<WebServer>('webServer')!
  const headers = { 'content-type': 'text/javascript; charset=utf-8', 'cache-control': 'no-cache' }
  return [
    server.register({ kind: 'exact', path, handler: (_, response) => response.writeHead(200, headers).end(script) }),
    server.tapIndex(html => html.replace('</head>', `${tag}</head>`)),
  ]
}

interface Seat<Copy> {
  readonly copy: Copy
  lead(): void
}

/** A clone, a bundle and each generation of a preset are separate copies of this module, so they meet on the global object. */
const SEATS = Symbol.for('dsh-frugal.panel.1')

export interface Site<Copy> {
  /** What this copy of Frugal offers to whichever copy answers the page. */
  readonly copy: Copy
  handler(copies: () => Copy[]): Handler
  onFault(error: unknown): void
}

/** Serves the panel once, however many copies call this. The oldest copy holds the routes, and hands them on when it is unloaded. */
export function serveOnce<Copy>(ctx: Context, { copy, handler, onFault }: Site<Copy>): void {
  ctx.inject(['connection', 'webServer'], inner => {
    const seats = ((globalThis as { [SEATS]?: Seat<Copy>[] })[SEATS] ??= [])
    const routes: (() => unknown)[] = []
    const lead = (): void => {
      if (seats[0] !== seat || routes.length > 0) return
      try {
        routes.push(addEndpoint(inner.get<Connection>('connection')!, handler(() => seats.map(each => each.copy))))
        routes.push(...addScript(inner))
      } catch (error) {
        onFault(error)
      }
    }
    const seat = { copy, lead }
    inner.effect(() => {
      seats.push(seat)
      lead()
      return async () => {
        await Promise.all(routes.splice(0).map(remove => remove()))
        seats.splice(seats.indexOf(seat), 1)
        seats[0]?.lead()
      }
    })
  })
}

/** The agent of a session, found as the host's own routes find it: it is resumed if need be, and a subagent is refused. */
export async function findAgent(ctx: Context, sessionId: string): Promise<Agent> {
  const lookup = ctx.get<{ lookups: Lookups }>('typert')?.lookups.get('agent')
  // rc.8's own message names only its lookup policy.
  const agent = await (async () => lookup?.resolve(sessionId))().catch(() => undefined)
  if (!agent) throw new Error('The session was not found, or dsh cannot resume it.')
  return agent
}

/** A piece of a reply that is still streaming. */
export function isChunk(event: SessionEvent): boolean {
  return event.type.endsWith('/chunk')
}
