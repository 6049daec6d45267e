import { isDeepStrictEqual } from 'node:util'
import { nestCall } from '../host/nest.ts'
import { registerTool, runsConcurrently } from '../host/tools.ts'
import type { Context } from '../host/types.ts'
import { nameKey, splitName } from '../search/tool.ts'
import { perKey } from '../text/lazy.ts'
import type { Calls } from './calls.ts'
import { Refusal } from './faults.ts'
import type { Call, Hooks } from './hooks.ts'
import { fullMark, marked, shortMark } from './outbox.ts'
import { BRIDGE } from './prefix.ts'
import { meantCall, readRequest, UnknownTool } from './request.ts'
import { silenceNotice } from './servers.ts'
import type { Frugal } from './service.ts'
import type { Session } from './session.ts'
import { failure, NOT_SERVED } from './tool.ts'

/** The counts at which the host reminds a model that repeats a direct call. */
const REMIND_AT = [3, 5, 8]

/** The host's reminder sees the outer and the inner name take turns, so it never counts two in a row. */
function repeatReminder(): Partial<Hooks> & { saw(session: Session, id: string): void } {
  const chains = new WeakMap<Session, { call: Omit<Call, 'session' | 'id'>; count: number }>()
  const bridged = perKey(() => new Set<string>())
  return {
    saw: (session, id) => bridged(session).add(id),
    userText: session => void chains.delete(session),
    afterCall({ session, id, name, args }) {
      const last = chains.get(session)
      const count = last && isDeepStrictEqual(last.call, { name, args }) ? last.count + 1 : 1
      chains.set(session, { call: { name, args }, count })
      if (!bridged(session).delete(id) || !REMIND_AT.includes(count)) return
      session.say({
        text: `That was call ${count} in a row of ${name} with the same arguments. Read the last result, then change the approach or finish.`,
        summary: `${name} × ${count}`,
      })
    },
  }
}

/** A name without its server must not slide over to another server while the one that the model knows is down. */
function checkSpelling(session: Session, written: string, name: string): void {
  const described = [fullMark, shortMark].flatMap(mark => marked(session.given.keys(), mark))
  const gone = described.find(known => !session.tools.get(known) && nameKey(splitName(known).short) === nameKey(written))
  if (gone) throw new UnknownTool(`${gone} is not available now. Nothing ran. If you mean ${name}, give that whole name.`)
  session.deliver({ short: [name] })
}

/** Registers `tool_call`, which runs any tool by name. It is declared, so it works on providers that drop undeclared names. */
export function registerBridge(ctx: Context, frugal: Frugal, calls: Calls): void {
  const reminder = repeatReminder()
  frugal.subscribers.add({ name: 'bridge', essential: false, hooks: reminder })

  const servesAgent = registerTool(ctx, {
    name: BRIDGE,
    description: 'Run a tool that is not in this list. Works for any such tool, loaded or not; wrong arguments return its signature.',
    parameters: {
      type: 'object',
      // The web UI shows the first string argument. Constrained decoding strips keys unless they are allowed in so many words.
      properties: { name: { type: 'string' }, arguments: { type: 'object', additionalProperties: true } },
      required: ['name', 'arguments'],
    },
    concurrent(input, agent) {
      const session = frugal.sessionOf(agent)
      const call = session && meantCall(session.tools, BRIDGE, input)
      return call !== undefined && runsConcurrently(ctx, session!.agent, call.name, call.args)
    },
    async run(exec) {
      const session = await frugal.open(exec.agent)
      if (!session) return failure(NOT_SERVED)
      try {
        const { name, written, args } = readRequest(session.tools, exec.arguments)
        if (name !== written) checkSpelling(session, written, name)
        const result = await nestCall(ctx, exec, name, args)
        calls.bridged.set(exec, { name, args, result })
        reminder.saw(session, exec.callId)
        return result
      } catch (error) {
        if (!(error instanceof Refusal)) frugal.degrade(session, BRIDGE, error)
        return failure(error instanceof UnknownTool ? [error.message, ...silenceNotice(ctx, session.tools)].join('\n') : error)
      }
    },
  })
  frugal.ownTools.set(BRIDGE, { resident: true, loader: true, servesAgent })
}
