import type { Agent, Context } from './types.ts'

interface Ran {
  readonly result: { readonly kind: string; readonly text?: string }
}

interface Commands {
  execute(agent: Agent, line: string, attachments: readonly never[], signal: AbortSignal): Promise<Ran | undefined>
}

/** Runs a slash command as if the user had typed it, which puts it in the session's log. False in a profile without commands. */
export async function runCommand(ctx: Context, agent: Agent, line: string): Promise<boolean> {
  const ran = await ctx.get<Commands>('commands')?.execute(agent, line, [], new AbortController().signal)
  if (ran?.result.kind === 'error') throw new Error(ran.result.text)
  return ran !== undefined
}
