import { userText } from './messages.ts'
import type { Agent, Context, HostSession, Message, SessionEvent } from './types.ts'

interface StepPayload {
  readonly agent: Agent
  readonly messages: readonly Message[]
  readonly step: number
}

interface StepDecision {
  readonly kind: 'enter' | 'reject'
  readonly messages?: readonly Message[]
}

/** Lets `edit` change the messages that enter with a step. It runs last, since compaction happens further down the chain. */
export function editSteps(ctx: Context, edit: (agent: Agent, entering: readonly Message[]) => Promise<readonly Message[]>): void {
  ctx.on('agent/pre-step', async (payload: StepPayload, next: () => Promise<StepDecision>) => {
    const decision = await next()
    if (decision.kind !== 'enter' || !decision.messages) return decision
    // The loop ends a turn whose input was all withdrawn. A message of ours would turn that into a request.
    if (decision.messages.length === 0 && (payload.step === 1 || payload.messages.length > 0)) return decision
    return { ...decision, messages: await edit(payload.agent, decision.messages) }
  }, { prepend: true })
}

/** Reports a user's words when a step takes them up, which is before that step's tools are chosen. */
export function onUserText(ctx: Context, listener: (agent: Agent, text: string) => void): void {
  ctx.on('agent/inbox/claimed', ({ agent, message }: { agent: Agent; message: Message }) => {
    const text = userText(message)
    if (text !== undefined) listener(agent, text)
  })
}

export function onSessionEvent(ctx: Context, listener: (session: HostSession, event: SessionEvent) => void): void {
  ctx.on('session/event', listener)
}

/** True for a finished, cancelled or failed turn alike. */
export function endsTurn(event: SessionEvent): boolean {
  return event.type === 'turn/end'
}

export function loggedMessageId(event: SessionEvent): string | undefined {
  return event.type === 'user/message' ? (event.data as Message).id : undefined
}

type Header = ReturnType<HostSession['requestHeader']>

const toolNames = (header: Header): string[] | undefined => header && (header.tools ?? []).map(tool => tool.name)

/** The tools that the session's last request declared. It is known after a restart too. */
export function lastDeclared(session: HostSession): string[] | undefined {
  return toolNames(session.requestHeader())
}

/** The tools of a request, if this event logs a new list of them. */
export function declaredBy(event: SessionEvent): string[] | undefined {
  return event.type === 'request/header' ? toolNames((event.data as { header: Header }).header) : undefined
}

export function onToolsChange(ctx: Context, listener: () => void): void {
  ctx.on('tools/change', listener)
}
