// What a test tells the model to say.
import type { Request } from './request.ts'

export interface Call { name: string; arguments: string }

/** Final text, one call, parallel calls, or all parts of a reply. */
export type Reply = string | Call | Call[] | { reasoning?: string; text?: string; calls?: Call[] }

/** Returning nothing says "done", which ends the turn. */
export type Player = (request: Request) => Reply | undefined | Promise<Reply | undefined>

export type Step = Reply | Player

/** One step for each request, or one function that answers them all. */
export type Script = Step[] | Player

/** A tool call. Text is sent as the arguments unchanged, so it can be malformed. */
export function call(name: string, args: object | string = {}): Call {
  return { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) }
}

export function toPlayer(script: Script): Player {
  if (typeof script === 'function') return script
  const steps = [...script]
  return request => {
    const step = steps.shift()
    return typeof step === 'function' ? step(request) : step
  }
}

export function replyParts(reply: Reply = 'done'): { reasoning?: string; text?: string; calls?: Call[] } {
  if (typeof reply === 'string') return { text: reply }
  if (Array.isArray(reply)) return { calls: reply }
  return 'name' in reply ? { calls: [reply] } : reply
}
