import { hasExecutors } from './features.ts'
import type { Agent, AssembleContext, Assembly, Context } from './types.ts'

export interface AssemblyHook {
  /** No request follows: a command or the panel wants to see the session. */
  readonly isPreview: boolean
  /** Whether a change to the tools array reaches the request. Found by a trial assembly, once. */
  canHide(): Promise<boolean>
  /** Takes `names` from this agent for good and assembles again, for prompts that embed the schemas. */
  withdraw(names: string[]): Promise<Assembly>
}

type Shape = (agent: Agent, assembly: Assembly, hook: AssemblyHook) => Promise<Assembly>

/** Carried by the context of an assembly that we started. It is shared, since a clone and a bundle may both listen. */
const OURS = Symbol.for('dsh-frugal.assembly')
type Marked = AssembleContext & { [OURS]?: 'trial' | 'plain' | 'preview' }

/** Lets `shape` change the tools and prompt sections of each step of the agents in this context's scope. */
export function shapeAssemblies(ctx: Context, shape: Shape): void {
  let trial: Promise<boolean> | undefined

  function finish(assembly: Assembly, context: Marked): Assembly | Promise<Assembly> {
    const { agent, [OURS]: purpose } = context
    if (purpose === 'trial') return { ...assembly, tools: [] }
    if (!agent || purpose === 'plain') return assembly
    const again = (as: Marked[typeof OURS]): Promise<Assembly> => ctx.systemPrompt.assemble({ ...context, [OURS]: as } as Marked)
    return shape(agent, assembly, {
      isPreview: purpose === 'preview',
      canHide() {
        const names = new Set(assembly.tools.map(tool => tool.name))
        trial ??= again('trial').then(({ tools }) => !tools.some(tool => names.has(tool.name)), (error: unknown) => {
          trial = undefined
          throw error
        })
        return trial
      },
      async withdraw(names) {
        agent.ctx.get<Context['tools']>('tools')?.restrict({ deny: names })
        return again('plain')
      },
    })
  }

  const unfinished = hasExecutors(ctx) ? wrapAssemble(ctx, finish) : undefined
  ctx.on('system-prompt/assemble', async (_: Assembly, context: Marked, next: () => Promise<Assembly>) => {
    const assembly = await next()
    if (!unfinished || Array.isArray(assembly.tools)) return finish(assembly, context)
    unfinished.add(context)
    return assembly
  }, { prepend: true })
}

/**
 * From 0.2.2 the service attaches the tools after the waterfall, so its method is wrapped. The waterfall still tells which
 * agents are in our scope: only the contexts added to the returned set are finished here.
 */
function wrapAssemble(
  ctx: Context,
  finish: (assembly: Assembly, context: Marked) => Assembly | Promise<Assembly>,
): WeakSet<Marked> {
  const unfinished = new WeakSet<Marked>()
  // Cordis hands out a proxy for each caller, and the method belongs on the service behind them.
  const service: Context['systemPrompt'] = Reflect.get(ctx.systemPrompt, Symbol.for('cordis.original')) ?? ctx.systemPrompt
  const original = service.assemble
  async function assemble(this: unknown, context: Marked = {}): Promise<Assembly> {
    const assembly = await original.call(this, context)
    return unfinished.delete(context) ? finish(assembly, context) : assembly
  }
  ctx.effect(() => {
    service.assemble = assemble
    return () => {
      if (service.assemble === assemble) service.assemble = original
    }
  })
  return unfinished
}

/** In Code Mode the schemas are in the system prompt, and the model calls them from a program. */
export function isCodeMode(assembly: Assembly): boolean {
  return assembly.tools.some(tool => tool.name === 'run_code')
}

/** Assembles an agent's prompt as its next step would, without sending anything. */
export function assembleFor(ctx: Context, agent: Agent): Promise<Assembly> {
  return ctx.systemPrompt.assemble({ agent, scope: agent, [OURS]: 'preview' } as Marked)
}
