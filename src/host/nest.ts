import { clip } from '../text/cut.ts'
import { dispatchEventType, hasExecutors } from './features.ts'
import { blocksText, textBlocks } from './messages.ts'
import type { Context, Execution, Message, ToolResult } from './types.ts'

/** The outer result is logged too, so the copy for the web UI's nested row is kept short. */
const SHOWN_LENGTH = 8000
export const NESTED_ID = ':frugal:'

interface Batch {
  readonly results: readonly { readonly result: ToolResult }[]
  readonly additionalContexts: readonly Message[]
  readonly concluded: boolean
}

/** Whether a tool made this call, and not the model. From 0.2.2 ours have no parent, and only their id tells. */
export function isNested(exec: Execution): boolean {
  return exec.parent !== undefined || exec.callId.includes(NESTED_ID)
}

export async function execute(ctx: Context, outer: Execution, callId: string, name: string, args: object): Promise<ToolResult> {
  const { agent, signal, toolSet } = outer
  if (!hasExecutors(ctx)) {
    const call = { callId, rootCallId: outer.rootCallId, parent: outer.token, name, arguments: args, agent, signal }
    return ctx.tools.execute(call) as Promise<ToolResult>
  }
  const calls = [{ type: 'tool-call', id: callId, name, arguments: JSON.stringify(args) }]
  const { results: [first], additionalContexts, concluded } = await ctx.tools.execute({ calls, agent, signal, toolSet }) as Batch
  if (!first) throw new Error(`the host returned no result for ${name}`)
  return { ...first.result, additionalContexts, concludesTurn: concluded }
}

const counts = new WeakMap<Execution, number>()

/** Runs a tool from inside another, through the host's whole pipeline: hooks, approvals, sandbox, timeout and cancel. */
export async function nestCall(ctx: Context, outer: Execution, name: string, args: object): Promise<ToolResult> {
  const count = (counts.get(outer) ?? 0) + 1
  counts.set(outer, count)
  const subCallId = `${outer.callId}${NESTED_ID}${count}`
  const session = outer.agent?.session
  const type = session && dispatchEventType(ctx, session)
  const row = { rootCallId: outer.rootCallId ?? outer.callId, parentCallId: outer.callId, subCallId, name, arguments: args }

  if (type) session.append(`${type}-start`, row)
  const result = await execute(ctx, outer, subCallId, name, args)
  if (type) {
    const text = blocksText(result.content)
    const meta = result.meta === undefined || text.length > SHOWN_LENGTH ? {} : { meta: result.meta }
    session.append(type, { ...row, ...meta, isError: result.isError, content: textBlocks(clip(text, SHOWN_LENGTH)) })
  }

  for (const message of result.additionalContexts ?? []) outer.deferContext(message)
  if (result.concludesTurn) outer.concludeTurn()
  return result
}

/** The id of the model's call that this one runs in, if one of our tools nested it, and else its own. */
export function outerCallId(exec: Execution): string {
  return exec.callId.split(NESTED_ID)[0]!
}
