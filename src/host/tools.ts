import type { ToolSchema } from '../search/tool.ts'
import type { Agent, Block, Context, Execution, ToolResult } from './types.ts'

export interface ToolBody extends ToolSchema {
  /** Whether this call may run beside others. The host gives no agent here, so it comes from the running turn. */
  concurrent(args: unknown, agent: Agent | undefined): boolean
  /** Resolves to the content, or to a failed result that reaches the log with its own text and error code. */
  run(exec: Execution): Promise<Pick<ToolResult, 'isError' | 'content' | 'error'>>
}

const failures = new WeakMap<Execution, Pick<ToolResult, 'content' | 'error'>>()

/** A thrown error keeps only its message, so this puts the failures of our tools back on their way out. */
export function restoreFailures(ctx: Context): void {
  ctx.on('tools/execute', async (exec: Execution, next: () => Promise<ToolResult>) => {
    const result = await next()
    const failure = failures.get(exec)
    return failure && result.error?.message === failure.error?.message ? { ...result, ...failure } : result
  })
}

/** Registers a tool, and returns a test of whether an agent gets this copy of it. */
export function registerTool(ctx: Context, tool: ToolBody): (agent: Agent) => boolean {
  const { name, description, parameters } = tool
  const definition = {
    name,
    description,
    parameters,
    // Content is the value, not a `finalizeContent`, which would undo the host's spill and any block of the result.
    output: { schema: { type: 'array', items: {} }, render: (_: unknown, content: Block[]) => content },
    isConcurrencySafe: (args: unknown) =>
      tool.concurrent(args, ctx.get<{ currentInitiator?(): Agent }>('agents')?.currentInitiator?.()),
    async execute(_: unknown, exec: Execution): Promise<readonly Block[]> {
      const { isError, content, error } = await tool.run(exec)
      if (!isError) return content
      failures.set(exec, { content, error })
      throw new Error(error?.message)
    },
  }
  ctx.tools.register(definition)
  return agent => ctx.tools.get(name, agent) === definition
}

export function runsConcurrently(ctx: Context, agent: Agent, name: string, args: unknown): boolean {
  return ctx.tools.executionMode?.({ name, arguments: args, agent }).kind === 'parallel'
}

interface PreDecision {
  readonly kind: string
}

/** Lets `refuse` stop a call that the host would run or ask about, by giving a reason. The host's own denials come first. */
export function checkCalls(ctx: Context, refuse: (exec: Execution) => Promise<string | undefined>): void {
  ctx.on('tools/pre-execute', async (exec: Execution, next: () => Promise<PreDecision>) => {
    const decision = await next()
    const reason = decision.kind === 'allow' || decision.kind === 'ask' ? await refuse(exec) : undefined
    return reason === undefined ? decision : { kind: 'deny', reason: reason.toWellFormed() }
  })
}

interface PostDecision {
  readonly kind: string
  readonly content?: readonly Block[]
}

/**
 * Lets `edit` replace a result's content. The host's spill policy is prepended, so this sees the result before it is cut.
 * `rewritten` is the content as another plugin changed it, which `edit` must not go behind.
 */
export function editResults(
  ctx: Context,
  edit: (exec: Execution, result: ToolResult, rewritten: readonly Block[] | undefined) => Promise<Block[] | undefined>,
): void {
  ctx.on('tools/post-execute', async (exec: Execution, result: ToolResult, next: () => Promise<PostDecision>) => {
    const decision = await next()
    if (decision.kind !== 'accept' || 'value' in decision) return decision
    const content = await edit(exec, result, decision.content)
    return content ? { ...decision, content } : decision
  })
}
