import { randomUUID } from 'node:crypto'
import { blocksText, textBlocks } from './messages.ts'
import { execute, NESTED_ID } from './nest.ts'
import type { Context, Execution, ToolResult } from './types.ts'

/** Resolves to the host's reason for refusing a call, or to undefined if it would run it. The call never runs. */
export type Objection = (outer: Execution, name: string, args: object) => Promise<string | undefined>

const NOT_RUN = 'Frugal only asked whether this call is allowed.'

/**
 * For work that we do in a tool's stead. A real `read` would unlock overwriting a file that the model never saw, so the
 * call passes the host's restrictions, hooks, guards and approvals, and is stopped where the tool's body would start.
 */
export function askingHost(ctx: Context): Objection {
  const trials = new Map<string, { allowed: boolean }>()
  ctx.on('tools/execute', (exec: Execution, next: () => Promise<ToolResult>): ToolResult | Promise<ToolResult> => {
    const trial = trials.get(exec.callId)
    if (!trial || !exec.agent || !ctx.tools.get(exec.name, exec.agent)) return next()
    trial.allowed = true
    return { isError: true, content: textBlocks(NOT_RUN), error: { message: NOT_RUN } }
  })
  return async (outer, name, args) => {
    const [callId, trial] = [`${outer.callId}${NESTED_ID}${randomUUID()}`, { allowed: false }]
    trials.set(callId, trial)
    const result = await execute(ctx, outer, callId, name, args).finally(() => trials.delete(callId))
    return trial.allowed ? undefined : blocksText(result.content).replace(/^Error: /, '')
  }
}
