import type { Agent, Context } from './types.ts'

export interface CommandBody {
  readonly name: string
  readonly description: string
  /** Shown after the name, for a command that takes input. */
  readonly hint?: string
  run(agent: Agent, input: string): Promise<{ kind: 'success' | 'error'; text: string }>
}

/** Registers a slash command, in the profiles that have commands. */
export function registerCommand(ctx: Context, { name, description, hint, run }: CommandBody): void {
  ctx.inject(['commands'], inner => {
    inner.get<{ register(command: object): unknown }>('commands')?.register({
      name,
      description,
      ...(hint === undefined ? {} : { input: { hint } }),
      handler: ({ agent, rawInput }: { agent: Agent; rawInput: string }) => run(agent, rawInput.trim()),
    })
  })
}
