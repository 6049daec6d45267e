import type { Output } from '../host/output.ts'
import type { Message, SessionEvent } from '../host/types.ts'
import type { Session } from './session.ts'

/** A tool call as the model meant it: through `tool_call`, this is the inner one. */
export interface Call {
  readonly session: Session
  /** The id under which the conversation holds the call and its result. */
  readonly id: string
  readonly name: string
  readonly args: Readonly<Record<string, unknown>>
}

export interface Outcome {
  readonly failed: boolean
  /** The tool's structured result. */
  readonly value: unknown
  /** The text so far. Undefined for a result that must stay as it is, such as one with images. */
  readonly output: Output | undefined
  /** The body before any hook of ours, with what the shell cut off if a plugin `wantsWhole`. */
  readonly whole: string
}

export interface Step {
  readonly session: Session
  /** The conversation before this step, after any compaction. */
  readonly visible: readonly Message[]
  /** Whether messages may have gone since the last step: after compaction, and at the first step since the host started. */
  readonly mayHaveLost: boolean
  /** The messages that enter with this step. A hook may replace entries. */
  readonly entering: Message[]
}

/** What one plugin did that another may count. Token figures are estimates. */
export type Fact =
  | { readonly kind: 'slimmed'; readonly callId: string; readonly format: string; readonly stockTokens: number; readonly tokens: number }
  | { readonly kind: 'skipped'; readonly reason: string }
  /** A call that we stopped and that stock dsh would have run, so its step is ours to pay. */
  | { readonly kind: 'refused'; readonly callId: string; readonly by: 'gate' | 'arguments' }
  /** Text that we added to a result. */
  | { readonly kind: 'noted'; readonly callId: string; readonly tokens: number }
  /** Bytes that went into a program or the knowledge base and not into the conversation. Never counted as a saving. */
  | { readonly kind: 'processed'; readonly by: 'sandbox' | 'filed'; readonly bytes: number }

type Maybe<T> = T | undefined | void | Promise<T | undefined | void>

/** What a plugin can do in a session. Unless a hook says otherwise, it is not called in sessions where we stand down. */
export interface Hooks {
  /** A user's words, before the tools of the step that carries them are chosen. Active sessions only. */
  userText(session: Session, text: string): Maybe<void>
  /** Where a tool goes at this step. `declare` wins over `hide`, and a tool that nobody hides is declared. Active sessions only. */
  place(session: Session, name: string): 'hide' | 'declare' | undefined
  /** A reason to leave a new session as stock, given what would be hidden. */
  decline(session: Session): string | undefined
  /** Before each request, to say or deliver things. Active sessions only. */
  step(step: Step): Maybe<void>
  /** Like `step`, once every plugin's `step` has run. Rows load in no fixed order. */
  lateStep(step: Step): Maybe<void>
  /** Before each request in any mode, once `entering` is final. */
  stepReady(step: Step): Maybe<void>
  /** Before a call that the host would allow. A returned reason refuses it. */
  beforeCall(call: Call): Maybe<string>
  /** Whether the plugin could use all of a shell output that the host has cut. */
  wantsWhole(session: Session): true | undefined
  /** After a call by the model. A returned text replaces the body of the output. */
  afterCall(call: Call, outcome: Outcome): Maybe<string>
  /** When a turn has finished, failed or been cancelled. */
  turnEnd(session: Session): Maybe<void>
  /** Each event of the session's log, in any mode. `host/` has the readers. */
  event(session: Session, event: SessionEvent): Maybe<void>
  fact(session: Session, fact: Fact): Maybe<void>
}

export interface PocketView {
  readonly id: string
  readonly hint: string
  readonly tools: number
  readonly state: 'closed' | 'open' | 'held' | 'locked'
  /** What opened it, such as the word in the user's message. */
  readonly why?: string
}

/** What the pocket plugin offers to the panel. */
export interface Pockets {
  readonly delivery: 'tail' | 'array'
  list(session: Session): PocketView[]
  set(session: Session, id: string, action: 'open' | 'hold' | 'lock' | 'close'): Promise<void>
}

/** What the ledger offers to the toolkit's reporting tools, as text for the model. */
export interface Reports {
  savings(session: Session): Promise<string> | string
  context(session: Session): Promise<string> | string
}
