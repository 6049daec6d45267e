import type { Guidance } from '../host/guidance.ts'
import { marksOf } from '../host/messages.ts'
import type { Agent, Message } from '../host/types.ts'
import type { ToolSchema } from '../search/tool.ts'
import { type Delivery, fullMark, type Hiding, marked, type Note, Outbox } from './outbox.ts'
import type { Toolset } from './toolset.ts'

/**
 * - `active`: tools are hidden as the plugins ask.
 * - `limited`: a child agent without our loading tools. Nothing is hidden, and it keeps our other tools that it was allowed.
 * - `stock`: we stand down, and requests are as dsh would send them.
 * - `degraded`: after a fault or on a host that lacks a seam, every tool is declared.
 */
export type Mode = 'active' | 'limited' | 'stock' | 'degraded'

/** Our view of one agent. Plugins keep their own state in a WeakMap keyed by it, so all of it goes when the agent does. */
export class Session implements Hiding {
  readonly agent: Agent
  mode: Mode = 'active'
  /** Why the mode is not `active`. */
  reason = ''
  tools: Toolset
  /** The tools in the latest request's array. */
  declared: readonly ToolSchema[] = []
  /** The tools left out of it that the model can still call. */
  hidden: ReadonlySet<string> = new Set()
  /** The prompt sections left out with them. */
  guidance: readonly Guidance[] = []
  /** The marks of our messages that are still in the conversation, as of the latest step. The newest value wins. */
  given: ReadonlyMap<string, string> = new Map()
  readonly #outbox = new Outbox()
  #seen?: { length: number; id: string | undefined }

  constructor(agent: Agent, tools: Toolset) {
    this.agent = agent
    this.tools = tools
  }

  get id(): string {
    return this.agent.session.header.id
  }

  /** The folder that the session was opened in. It scopes what we store. */
  get workspace(): string {
    return this.agent.session.header.cwd ?? process.cwd()
  }

  /** The conversation as the model sees it now. */
  messages(): Message[] {
    return this.agent.session.deriveMessages()
  }

  /** Whether the model can call this tool, directly or through `tool_call`. */
  reaches(name: string): boolean {
    return this.hidden.has(name) || this.declared.some(tool => tool.name === name)
  }

  /** Whether the model has this tool's current schema, or gets it with the next step. */
  knows(name: string): boolean {
    return !this.hidden.has(name) || this.#outbox.waiting.has(name) || this.given.get(fullMark(name)) === this.tools.hash(name)
  }

  /** How many hidden tools' signatures the conversation holds or is about to. */
  get loaded(): number {
    return [...new Set([...marked(this.given.keys(), fullMark), ...this.#outbox.waiting])].filter(name => this.hidden.has(name)).length
  }

  /** Appends a note at the next step. It costs no step of its own. */
  say(note: Note, { first = false }: { first?: boolean } = {}): void {
    this.#outbox.say(note, first)
  }

  /** Appends signatures at the next step, each once, with the prompt guidance that was deferred with them. */
  deliver(delivery: Delivery): void {
    this.#outbox.deliver(delivery)
  }

  /** Takes back signatures that wait for the next step. */
  retract(names: readonly string[]): void {
    this.#outbox.retract(names)
  }

  /** Whether `messages` is anything other than the conversation of the last call, made longer. */
  notice(messages: readonly Message[], entering: readonly Message[]): boolean {
    const last = this.#seen
    this.#seen = { length: messages.length, id: (messages.at(-1) ?? entering[0])?.id }
    if (last === undefined) return true
    // Where a first step's input lands depends on what the host puts ahead of it.
    return last.length === 0 ? !messages.some(({ id }) => id === last.id) : messages[last.length - 1]?.id !== last.id
  }

  /** Confirms that a message is in the conversation. One from `flush` that is not confirmed is sent again. */
  logged(id: string | undefined): void {
    this.#outbox.logged(id)
  }

  /** `flush` keeps `given` current, unless messages have gone or its last one never arrived. */
  refreshMarks(messages: readonly Message[], mayHaveLost: boolean): void {
    if (mayHaveLost || this.#outbox.isUnlogged) this.readMarks(messages)
  }

  readMarks(messages: readonly Message[]): void {
    const given = new Map<string, string>()
    for (const message of messages) {
      const marks = marksOf(message)
      for (const key in marks) given.set(key, marks[key]!)
    }
    this.given = given
  }

  flush(): Message | undefined {
    const message = this.#outbox.flush(this, this.given)
    if (message) this.given = new Map([...this.given, ...Object.entries(marksOf(message) ?? {})])
    return message
  }
}
