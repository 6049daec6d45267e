import * as z from 'zod'
import { textBlocks } from '../host/messages.ts'
import { nestCall, outerCallId } from '../host/nest.ts'
import { onUnload } from '../host/plugin.ts'
import { registerTool } from '../host/tools.ts'
import type { Context, Execution, ToolResult } from '../host/types.ts'
import { isNode } from '../search/schema.ts'
import { signature } from '../search/signature.ts'
import { wrongArguments } from './calls.ts'
import { messageOf, Refusal } from './faults.ts'
import type { Frugal, Subscriber } from './service.ts'
import type { Session } from './session.ts'
import { check } from './settings.ts'

export interface ToolContext {
  readonly session: Session
  readonly signal: AbortSignal
  /** For the functions of `host/` that act on behalf of this call. */
  readonly exec: Execution
  /** Runs another tool as this agent, under the host's hooks, approvals and sandbox. */
  nest(name: string, args: object): Promise<ToolResult>
}

export interface ToolSpec<Args> {
  readonly name: string
  readonly description: string
  /** Use `z.strictObject`, so that a misspelt argument is named and not ignored. */
  readonly parameters: z.ZodType<Args>
  /** Always declared. Every request pays for it, so the default is to let it be deferred. */
  readonly resident?: boolean
  /** Of use only while tools are hidden. */
  readonly loader?: boolean
  /** A few words for the catalog. */
  readonly purpose?: string
  /** May run beside other calls. */
  readonly concurrent?: boolean
  /** Returns the text for the model, or a nested call's result as it is. Throws a Refusal for the model's mistakes. */
  run(args: Args, context: ToolContext): Promise<string | ToolResult> | string
}

export const NOT_SERVED = 'Frugal does not serve this session. Call the declared tools directly.'

export function failure(error: unknown): ToolResult {
  const message = messageOf(error).toWellFormed()
  return { isError: true, content: textBlocks(`Error: ${message}`), error: { message } }
}

/** JSON Schema without the parts that cost tokens and tell a model nothing. */
function jsonSchema(parameters: z.ZodType): unknown {
  const { $schema: _, ...schema } = z.toJSONSchema(parameters, {
    io: 'input',
    override({ jsonSchema: node }) {
      if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum
      if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum
      if (node.additionalProperties === false) delete node.additionalProperties
      if (node.minLength === 1) delete node.minLength
    },
  })
  return schema
}

/** Models write null for an argument that they mean to leave out. */
function withoutNulls(args: unknown): unknown {
  return isNode(args) ? Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null)) : args
}

export function addTool<Args>(ctx: Context, frugal: Frugal, owner: Subscriber, spec: ToolSpec<Args>): void {
  const { name, description, resident = false, loader = false, concurrent = false } = spec
  const schema = { name, description, parameters: jsonSchema(spec.parameters) }

  async function run(session: Session, exec: Execution): Promise<ToolResult> {
    if (frugal.broken && !resident) throw new Refusal(`${name} is off, because Frugal did not start as configured. Use the declared tools.`)
    const args = check(spec.parameters, withoutNulls(exec.arguments))
    if ('problems' in args) {
      frugal.record(session, { kind: 'refused', callId: outerCallId(exec), by: 'arguments' })
      throw new Refusal(wrongArguments(name, args.problems, signature(schema)))
    }
    const nest = (inner: string, innerArgs: object): Promise<ToolResult> => nestCall(ctx, exec, inner, innerArgs)
    const answer = await spec.run(args.value, { session, signal: exec.signal, exec, nest })
    return typeof answer === 'string' ? { isError: false, content: textBlocks(answer) } : answer
  }

  const servesAgent = registerTool(ctx, {
    ...schema,
    concurrent: () => concurrent,
    async run(exec) {
      const session = await frugal.open(exec.agent)
      if (!session) return failure(NOT_SERVED)
      try {
        return await run(session, exec)
      } catch (error) {
        if (!(error instanceof Refusal) && !exec.signal.aborted) frugal.blame(owner, session, name, error)
        return failure(error)
      }
    },
  })
  frugal.ownTools.set(name, { resident, loader, purpose: spec.purpose, servesAgent })
  onUnload(ctx, () => frugal.ownTools.delete(name))
}
