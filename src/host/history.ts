import { answeredCall } from './messages.ts'
import type { HostSession, Message, SessionEvent } from './types.ts'

/** Something that happened in a session, also if compaction has since taken it out of the conversation. */
export type Past =
  | { readonly kind: 'turn' }
  | { readonly kind: 'message'; readonly message: Message }
  | { readonly kind: 'call'; readonly id: string; readonly name: string; readonly arguments: string }
  | { readonly kind: 'result'; readonly id: string; readonly message: Message }
  | { readonly kind: 'command'; readonly name: string; readonly input: string }

export function sessionEvents(session: HostSession): readonly SessionEvent[] {
  return session.snapshotEvents?.() ?? session.events ?? []
}

function read({ type, data }: SessionEvent): Past | undefined {
  switch (type) {
    case 'turn/start':
      return { kind: 'turn' }
    case 'user/message':
      return { kind: 'message', message: data as Message }
    case 'tool/call': {
      const call = data as { callId: string; name: string; arguments: string }
      return { kind: 'call', id: call.callId, name: call.name, arguments: call.arguments }
    }
    case 'tool/result': {
      const { message } = data as { message: Message }
      return { kind: 'result', id: answeredCall(message) ?? '', message }
    }
    case 'command/run': {
      const { name, args = '' } = data as { name: string; args?: string }
      return { kind: 'command', name, input: args }
    }
    default:
      return undefined
  }
}

/** The whole log, oldest first. It walks every event, so it is for a resume or a compaction, not for each step. */
export function history(session: HostSession): Past[] {
  return sessionEvents(session).flatMap(event => read(event) ?? [])
}
