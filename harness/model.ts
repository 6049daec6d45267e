// A scripted model on a loopback port. It tells sessions apart by the id that dsh sends in a header.
import { hash } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { protocols } from './protocols.ts'
import { deliveredCalls, refusal, type Quirks } from './provider.ts'
import { billedTexts, messageText, recordRequest, type Json, type Message, type Prompt, type Request, type Usage } from './request.ts'
import { replyParts, toPlayer, type Player, type Reply, type Script } from './script.ts'

export interface ModelOptions extends Quirks {
  /** Counts tokens for the reported usage. The default is bytes / 4. */
  countTokens?: (text: string) => number
  /** The answer to a compaction request. */
  summary?: string
}

/** The model's side of one session. */
export class Conversation {
  id?: string
  requests: Request[] = []
  compactions: Request[] = []
  quirks: Quirks = {}
  player: Player = () => undefined
  compacted = false
  readonly failures: unknown[] = []
  readonly finalAnswer = Promise.withResolvers<void>()

  /** Throws what a step has thrown, once. */
  rethrow(): void {
    if (this.failures.length > 0) throw this.failures.splice(0)[0]
  }

  /** Resolves with `requests` once the model has answered without a call. Rejects if a step threw. */
  async answered(): Promise<Request[]> {
    await this.finalAnswer.promise
    this.rethrow()
    return this.requests
  }
}

const isTitleRequest = ({ system, tools }: Prompt): boolean => tools.length === 0 && system.startsWith('Create a concise title')

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' })
  response.end(JSON.stringify({ error: { type: 'invalid_request_error', message } }))
}

export class Model {
  readonly conversations = new Map<string, Conversation>()
  readonly titles: Request[] = []
  readonly #options: ModelOptions
  readonly #expected: { prompt: string; conversation: Conversation }[] = []
  readonly #prefixes = new Set<string>()
  readonly #server = createServer((request, response) => {
    this.#serve(request, response).catch(error => refuse(response, 400, `The scripted model failed: ${error.stack}`))
  })
  #calls = 0

  constructor(options: ModelOptions = {}) {
    this.#options = options
  }

  /** Resolves with the base URL. */
  async listen(): Promise<string> {
    this.#server.keepAliveTimeout = 0
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  close(): void {
    this.#server.close()
    this.#server.closeAllConnections()
  }

  conversation(id: string, fresh = new Conversation()): Conversation {
    if (!this.conversations.has(id)) this.conversations.set(id, Object.assign(fresh, { id }))
    return this.conversations.get(id)
  }

  /** Scripts the next unknown session whose newest user messages contain `prompt`. */
  expect(prompt: string, script: Script): Conversation {
    const conversation = Object.assign(new Conversation(), { player: toPlayer(script) })
    this.#expected.push({ prompt, conversation })
    return conversation
  }

  #recognise(id: string, { latest }: Request): Conversation {
    if (this.conversations.has(id)) return this.conversation(id)
    const index = this.#expected.findIndex(({ prompt }) => latest.some(({ role, text }) => role === 'user' && text.includes(prompt)))
    return this.conversation(id, index < 0 ? undefined : this.#expected.splice(index, 1)[0].conversation)
  }

  #count(text: string): number {
    return this.#options.countTokens?.(text) ?? Math.ceil(Buffer.byteLength(text) / 4)
  }

  /** The hit is the longest earlier request, of any session, that this one starts with. */
  #bill(prompt: Prompt): Usage {
    const parts = [prompt.wire.system, prompt.wire.tools, ...prompt.wire.messages]
    let [key, total, hit] = ['', 0, 0]
    for (const [index, text] of billedTexts(prompt).entries()) {
      key = hash('sha1', key + parts[index])
      total += this.#count(text)
      if (this.#prefixes.has(key)) hit = total
    }
    this.#prefixes.add(key)
    return { hit, miss: total - hit, output: 0 }
  }

  async #play(conversation: Conversation, request: Request): Promise<Reply | undefined> {
    request.afterCompaction = conversation.compacted
    conversation.compacted = false
    conversation.requests.push(request)
    try {
      return await conversation.player(request)
    } catch (error) {
      conversation.failures.push(error)
      return undefined
    }
  }

  async #answer({ headers }: IncomingMessage, request: Request): Promise<Message> {
    if (isTitleRequest(request)) {
      this.titles.push(request)
      return { role: 'assistant', text: 'Scripted session' }
    }
    const conversation = this.#recognise(String(headers['x-deepseek-harness-session-id']), request)
    if (headers['x-deepseek-harness-compact']) {
      conversation.compactions.push(request)
      conversation.compacted = true
      return { role: 'assistant', text: this.#options.summary ?? 'The earlier work is finished.' }
    }
    const { reasoning, text, calls = [] } = replyParts(await this.#play(conversation, request))
    const delivered = deliveredCalls(calls, request.tools, { ...this.#options, ...conversation.quirks })
      .map(call => ({ id: `call_${++this.#calls}`, ...call }))
    if (delivered.length === 0) conversation.finalAnswer.resolve()
    return { role: 'assistant', reasoning, text: text ?? (delivered.length > 0 ? '' : 'done'), calls: delivered }
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const protocol = protocols[incoming.url]
    // The newer host tries the Files API first, and sends images inline when that fails.
    if (!protocol) return refuse(response, 404, `The scripted model does not serve ${incoming.url}.`)
    const raw: Json = await json(incoming)
    const prompt = protocol.read(raw)
    const reason = refusal(raw, prompt)
    if (reason) return refuse(response, 400, reason)
    const request = recordRequest(prompt, { raw, afterCompaction: false, usage: this.#bill(prompt) })
    const reply = request.reply = await this.#answer(incoming, request)
    request.usage.output = this.#count(messageText(reply))
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(protocol.stream(reply, request.usage))
  }
}
