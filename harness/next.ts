// dsh 0.2.1rc2: a login cookie, RPC names with a slash, and one WebSocket that carries every stream.
import { randomUUID } from 'node:crypto'
import { programs } from '../scripts/cache.mjs'
import { httpClient, ignoreLateAnswer, openSocket, type Driver } from './driver.ts'
import type { Json } from './request.ts'

/** Rows that report to DeepSeek, or add the session log and the plugin list to each model request. */
const reportingRows = ['session-telemetry-otel', 'session-log-deepseek', 'plugin-package-inventory-deepseek']

/** The printed URL holds a token, which the host exchanges for a cookie. */
async function signIn(url: string): Promise<Record<string, string>> {
  const response = await fetch(url, { redirect: 'manual' })
  return { cookie: response.headers.getSetCookie().map(cookie => cookie.split(';')[0]).join('; ') }
}

export const next: Driver = {
  command: [programs.next],
  defaultInstall: 'bundle',
  defaultModel: {
    id: 'deepseek-flash',
    name: 'DeepSeek-V4.1-Flash',
    inputModalities: ['text', 'image'],
    systemPromptUpdate: 'in-history',
    toolUpdate: 'addition-only',
  },
  patch: modelUrl => [
    ...reportingRows.map(id => ({ id, disabled: true })),
    { id: 'web-deepseek-api', config: { apiKeyEnv: 'DEEPSEEK_API_KEY', baseURL: `${modelUrl}/web` } },
  ],

  async connect(url, listener) {
    const headers = await signIn(url)
    const { fetch, rpc } = httpClient(url, headers)
    const session = (method: string, request: Json): Promise<Json> => rpc(`session/${method}`, { args: { request } })

    const streams = new Map<string, (frame: Json) => void>()
    const socket = await openSocket(new URL('/api/remote.mux', url), frame => streams.get(frame.streamId)?.(frame), headers)

    /** Resolves with the stream's first item. Later items go to `onItem`; without it the stream is cancelled. */
    function open(endpoint: string, args: Json, onItem?: (item: Json) => void): Promise<Json> {
      const streamId = randomUUID()
      socket.send(JSON.stringify({ type: 'open', streamId, endpoint, payload: { args } }))
      return new Promise((resolve, reject) => streams.set(streamId, first => {
        streams.set(streamId, ({ type, value }) => type === 'item' && onItem?.(value))
        if (first.type !== 'item') return reject(new Error(`${endpoint}: ${first.error?.message}`))
        if (!onItem) socket.send(JSON.stringify({ type: 'cancel', streamId }))
        resolve(first.value)
      }))
    }

    const { clientId } = await open('$events', {}, async ({ event, args, eventId, agentId, request }) => {
      const respond = (value: Json): Promise<unknown> =>
        rpc('$events/result', { args: { clientId, eventId, outcome: { kind: 'result', value } } }).catch(ignoreLateAnswer)
      if (event === 'api-session/status') listener(args[0]).status(args[1])
      if (event === 'api-session/error') listener(args[0]).error(args[1])
      if (event === 'approval/request') await respond(await listener(agentId).approval(request))
      if (event === 'user-questions/request') await respond(await listener(agentId).questions(request.questions))
    })

    return {
      fetch,
      rpc,
      create: async request => (await session('create', request)).sessionId,
      prompt: (sessionId, content) => session('prompt', { requestId: randomUUID(), sessionId, mode: 'queue', content }),
      command: async (agentId, line) => (await rpc('commands/execute', { args: { agentId, line, submittedAttachments: [] } }))?.result,
      fork: async sessionId => (await session('fork', { sessionId })).sessionId,
      cancel: sessionId => session('cancel', { sessionId }),
      async events(sessionId) {
        const snapshot = await open('session/follow', { request: { address: { kind: 'session', sessionId }, maxMessages: 1e6 } })
        return snapshot.records.map((record: Json) => record.event)
      },
    }
  },
}
