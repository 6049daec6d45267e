// One dsh session, as its user drives it.
import type { Answer, Approval, Client, Listener, Question, SessionEvent } from './driver.ts'
import type { Conversation, Model } from './model.ts'
import type { Quirks } from './provider.ts'
import type { Request } from './request.ts'
import { toPlayer, type Script } from './script.ts'

export interface UserOptions {
  /** The answer to each approval request. The default is to reject. */
  approve?: boolean | ((request: Approval) => boolean | Promise<boolean>)
  /** The label of an option, or free text. The default is the first option, which also approves a plan. */
  answer?: string | ((question: Question) => string | Promise<string>)
  provider?: Quirks
}

/** What a session needs from its host. `client` changes with each restart. */
export interface SessionHost {
  readonly client: Client
  readonly model: Model
  attach(id: string, options?: UserOptions): Session
}

export class Session {
  readonly id: string
  readonly approvals: Approval[] = []
  readonly questions: Question[] = []
  /** May be changed between turns. */
  readonly options: UserOptions = {}
  readonly #host: SessionHost
  /** Set while the agent runs. */
  #busy?: PromiseWithResolvers<void>
  #error?: string
  #turn?: PromiseWithResolvers<void>

  constructor(host: SessionHost, id: string) {
    this.id = id
    this.#host = host
  }

  /** Looked up on use: the host announces a subagent before its first request, which is what matches it to a script. */
  get #conversation(): Conversation {
    return this.#host.model.conversation(this.id)
  }

  /** Every request of this session, without those for titles and compaction. A fork starts with none. */
  get requests(): Request[] {
    return this.#conversation.requests
  }

  get compactions(): Request[] {
    return this.#conversation.compactions
  }

  /**
   * Sends a user message, plays the script, and resolves with the turn's requests once the agent is idle.
   * Rejects if a step throws, the turn fails or the host exits. `images` are base64 PNGs.
   */
  turn(text: string, script: Script = [], { images = [] }: { images?: string[] } = {}): Promise<Request[]> {
    const content = [{ type: 'text', text }, ...images.map(data => ({ type: 'image', mediaType: 'image/png', data }))]
    return this.play(() => this.#host.client.prompt(this.id, content), script)
  }

  /** Like `turn`, for a turn that `begin` starts some other way, such as by a command or in a browser. */
  async play(begin: () => unknown, script: Script = []): Promise<Request[]> {
    // A finished subagent or job wakes the agent, and that turn must not use up the script.
    await this.#busy?.promise
    if (this.#turn) throw new Error('This session is still in a turn.')
    const start = this.requests.length
    Object.assign(this.#conversation, { player: toPlayer(script), quirks: this.options.provider ?? {} })
    this.#error = undefined
    this.#turn = Promise.withResolvers()
    try {
      await Promise.all([this.#turn.promise, begin()])
    } finally {
      this.#turn = undefined
      this.#conversation.player = () => undefined
    }
    this.#conversation.rethrow()
    if (this.#error) throw new Error(`The turn failed: ${this.#error}`)
    return this.requests.slice(start)
  }

  /** Runs a slash command and returns its text. Rejects if it is unknown or reports an error. */
  async command(line: string): Promise<string> {
    const result = await this.#host.client.command(this.id, line)
    if (result?.kind !== 'success') throw new Error(`${line}: ${result ? result.text : 'unknown command'}`)
    return result.text ?? ''
  }

  /** Rejects if the host found nothing to summarise. */
  async compact(): Promise<string> {
    const before = this.compactions.length
    const text = await this.command('/compact')
    if (this.compactions.length === before) throw new Error(`/compact made no summary: ${text}`)
    return text
  }

  async fork(): Promise<Session> {
    return this.#host.attach(await this.#host.client.fork(this.id), this.options)
  }

  async cancel(): Promise<void> {
    await this.#host.client.cancel(this.id)
  }

  /** The session's log, or its events of one type. */
  async events(type?: string): Promise<SessionEvent[]> {
    return (await this.#host.client.events(this.id)).filter(event => !type || event.type === type)
  }

  async #answer(question: Question): Promise<Answer> {
    const labels = question.options?.map(option => option.label) ?? []
    const { answer = labels[0] ?? 'yes' } = this.options
    const text = typeof answer === 'function' ? await answer(question) : answer
    return labels.includes(text) ? { id: question.id, selected: [text] } : { id: question.id, selected: [], custom: text }
  }

  /** Called by the driver. */
  readonly listener: Listener = {
    status: running => {
      if (running) {
        this.#busy ??= Promise.withResolvers()
      } else if (this.#busy) {
        this.#busy.resolve()
        this.#busy = undefined
        this.#turn?.resolve()
      }
    },
    error: message => {
      this.#error ??= message
      if (!this.#busy) this.#turn?.resolve()
    },
    approval: async request => {
      this.approvals.push(request)
      const { approve } = this.options
      return (typeof approve === 'function' ? await approve(request) : approve) ? 'allowed-once' : 'rejected'
    },
    questions: async questions => {
      this.questions.push(...questions)
      return { answers: await Promise.all(questions.map(question => this.#answer(question))) }
    },
  }
}
