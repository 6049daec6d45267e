// What the harness needs from a dsh version, and the HTTP plumbing that the versions share.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import type { Json } from './request.ts'

export interface Approval { toolName: string; callId?: string; reason?: string }
export interface Question { id: string; question: string; options?: { label: string }[]; [field: string]: Json }
export interface Answer { id: string; selected: string[]; custom?: string }
export interface SessionEvent { type: string; seq: number; data: Json; [field: string]: Json }

/** What the host tells or asks its user about one session. */
export interface Listener {
  status(running: boolean): void
  error(message: string): void
  approval(request: Approval): Promise<'allowed-once' | 'rejected'>
  questions(questions: Question[]): Promise<{ answers: Answer[] }>
}

/** A signed-in link to a running `dsh web`. */
export interface Client {
  fetch(path: string, init?: RequestInit): Promise<Response>
  rpc(method: string, payload?: Json): Promise<Json>
  create(request: { cwd: string; agentPreset?: string }): Promise<string>
  prompt(sessionId: string, content: Json[]): Promise<void>
  /** Undefined for an unknown command. */
  command(sessionId: string, line: string): Promise<{ kind: string; text?: string } | undefined>
  fork(sessionId: string): Promise<string>
  cancel(sessionId: string): Promise<void>
  events(sessionId: string): Promise<SessionEvent[]>
}

export interface Driver {
  command: string[]
  defaultInstall: 'clone' | 'bundle'
  /** The catalog entry of the host's default model, which `images` and `contextWindow` amend. */
  defaultModel: Json
  /** Rows for the home patch that keep the host off the network. */
  patch(modelUrl: string): Json[]
  connect(url: string, listener: (sessionId: string) => Listener): Promise<Client>
}

export function httpClient(url: string, headers: Record<string, string> = {}): Pick<Client, 'fetch' | 'rpc'> {
  const send: Client['fetch'] = (path, init) =>
    fetch(new URL(path, url), { ...init, headers: { 'content-type': 'application/json', ...headers, ...init?.headers } })
  return {
    fetch: send,
    async rpc(method, payload = {}) {
      const body = JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload })
      const response = await send(`/api/${method}`, { method: 'POST', body })
      if (!response.ok) throw new Error(`${method}: HTTP ${response.status} ${await response.text()}`)
      const { result }: Json = await response.json()
      if (!result.ok) throw new Error(`${method}: ${result.error.message}`, { cause: result.error })
      return result.value
    },
  }
}

/** Opens a WebSocket of JSON frames. It closes when the host exits. */
export async function openSocket(url: URL, onFrame: (frame: Json) => unknown, headers?: Record<string, string>): Promise<WebSocket> {
  const socket = new WebSocket(url, { headers } as Json)
  socket.addEventListener('message', ({ data }) => onFrame(JSON.parse(data)))
  await once(socket, 'open', { signal: AbortSignal.timeout(60_000) })
  return socket
}

/** For an answer that may arrive after the host has withdrawn its question or exited. */
export function ignoreLateAnswer(): void {}
