// dsh 0.1.0-rc.8: no login, dotted RPC names, and two WebSockets that push events.
import { programs } from '../scripts/cache.mjs'
import { httpClient, ignoreLateAnswer, openSocket, type Driver } from './driver.ts'
import type { Json } from './request.ts'

export const rc8: Driver = {
  command: [process.execPath, programs.rc8],
  defaultInstall: 'clone',
  defaultModel: { id: 'deepseek-v4-flash', name: 'DeepSeek-V4-Flash' },
  patch: () => [],

  async connect(url, listener) {
    const { fetch, rpc } = httpClient(url)

    async function onFrame({ rpcId, payload: { type, sessionId, ...frame } }: Json): Promise<void> {
      const respond = (value: Json): Promise<unknown> => {
        const body = JSON.stringify({ type: 'client-response', rpcId, result: { ok: true, value: { sessionId, ...value } } })
        return fetch('/api/respond', { method: 'POST', body }).catch(ignoreLateAnswer)
      }
      if (type === 'host/session-status') listener(sessionId).status(frame.running)
      if (type === 'host/agent-error') listener(sessionId).error(frame.message)
      if (type === 'approval/requested') await respond({ approvalId: frame.approvalId, outcome: await listener(sessionId).approval(frame) })
      if (type === 'question/requested') await respond({ answer: await listener(sessionId).questions(frame.questions) })
    }
    await Promise.all(['host', 'mux'].map(stream => openSocket(new URL(`/api/events.${stream}`, url), onFrame)))

    return {
      fetch,
      rpc,
      create: async request => (await rpc('session.create', request)).sessionId,
      prompt: (sessionId, content) => rpc('session.prompt', { sessionId, mode: 'queue', content }),
      command: async (agentId, line) => (await rpc('commands/execute', { args: { agentId, line, images: [] } }))?.result,
      fork: async sessionId => (await rpc('session.fork', { sessionId })).sessionId,
      cancel: sessionId => rpc('session.cancel', { sessionId }),
      events: async sessionId => (await rpc('session.history', { sessionId, maxMessages: 1e6 })).events.map((entry: Json) => entry.event),
    }
  },
}
