// The parts of dsh's API that we use, as shapes. A clone has no node_modules, so nothing is imported from the host.
import type { ToolSchema } from '../search/tool.ts'

export type Dispose = () => void

/** A Cordis context. Code outside `host/` only passes it on. */
export interface Context {
  readonly tools: ToolService
  readonly systemPrompt: PromptService
  get<T>(service: string): T | undefined
  provide(service: string, value: unknown): Dispose
  inject(services: string[], apply: (ctx: Context) => void): unknown
  on<A extends unknown[]>(event: string, listener: (...args: A) => unknown, options?: { prepend: boolean }): Dispose
  effect(start: () => () => unknown): Dispose
  extend(fields: object): Context
  plugin(plugin: unknown, config: unknown): PromiseLike<unknown>
}

export interface Block {
  readonly type: string
  readonly text?: string
  /** Up to session format 3, a tool's result is nested in a `tool-result` block. */
  readonly content?: readonly Block[]
  readonly isError?: boolean
}

export interface Message {
  readonly id: string
  readonly role: string
  readonly content: readonly Block[]
  readonly source: { readonly kind: string; readonly [field: string]: unknown }
  readonly isError?: boolean
}

export interface SessionEvent {
  readonly type: string
  readonly data: unknown
}

export interface HostSession {
  readonly header: { readonly id: string; readonly version: number; readonly cwd?: string }
  /** Gone from 0.1.2, where `snapshotEvents` follows it. */
  readonly events?: readonly SessionEvent[]
  snapshotEvents?(): readonly SessionEvent[]
  deriveMessages(): Message[]
  requestHeader(): { readonly tools?: readonly ToolSchema[] } | undefined
  append(type: string, data: unknown): unknown
}

export interface Agent {
  readonly id: string
  readonly ctx: Context
  readonly session: HostSession
}

export interface Section {
  readonly name: string
  readonly text: string
  readonly interpolate?: boolean
}

/** What the host is about to send ahead of the messages. */
export interface Assembly {
  tools: ToolSchema[]
  sections: Section[]
  readonly variables: Readonly<Record<string, string | undefined>>
}

export interface AssembleContext {
  readonly agent?: Agent
}

export interface PromptService {
  assemble(context: AssembleContext): Promise<Assembly>
}

export interface Execution {
  readonly name: string
  readonly arguments: unknown
  readonly agent?: Agent
  readonly callId: string
  readonly rootCallId?: string
  readonly token: symbol
  readonly parent?: symbol
  readonly signal: AbortSignal
  /** The tools admitted for this step, from 0.2.2. */
  readonly toolSet?: unknown
  deferContext(message: Message): void
  concludeTurn(): void
}

export interface ToolResult {
  readonly isError: boolean
  readonly content: readonly Block[]
  readonly value?: unknown
  readonly meta?: unknown
  readonly error?: { readonly message: string; readonly info?: unknown }
  readonly additionalContexts?: readonly Message[]
  readonly concludesTurn?: boolean
}

export interface ToolService {
  register(definition: object): Dispose
  get(name: string, agent: Agent): object | undefined
  restrict(filter: { deny: string[] }): Dispose
  execute(input: object): Promise<unknown>
  executionMode?(input: object): { kind: string }
}
