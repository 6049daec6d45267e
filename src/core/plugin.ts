import type * as z from 'zod'
import { registerCommand } from '../host/commands.ts'
import { HOST_SERVICES, type HostPlugin, onUnload, useService } from '../host/plugin.ts'
import type { Agent, Context } from '../host/types.ts'
import { messageOf, Refusal } from './faults.ts'
import type { Hooks } from './hooks.ts'
import { type Frugal, SERVICE, type Subscriber } from './service.ts'
import type { Session } from './session.ts'
import { resolveConfig } from './settings.ts'
import { addTool, type ToolSpec } from './tool.ts'

export interface CommandSpec {
  readonly name: string
  readonly description: string
  readonly hint?: string
  /** Returns plain text, whose first line is all that the web UI shows until it is opened. Throws a Refusal for bad input. */
  run(input: string, session: Session | undefined, agent: Agent): Promise<string> | string
}

/** What a plugin row works with. Everything added through it goes when the row is unloaded. */
export class Plugin {
  /** For the functions of `host/`. */
  readonly ctx: Context
  readonly frugal: Frugal
  readonly #owner: Subscriber

  constructor(ctx: Context, frugal: Frugal, owner: Subscriber) {
    this.ctx = ctx
    this.frugal = frugal
    this.#owner = owner
  }

  /** Adds a set of hooks. Sets run in the order in which they were added. */
  on(hooks: Partial<Hooks>): void {
    const subscriber = { ...this.#owner, hooks }
    this.frugal.subscribers.add(subscriber)
    this.onUnload(() => this.frugal.subscribers.delete(subscriber))
  }

  tool<Args>(spec: ToolSpec<Args>): void {
    addTool(this.ctx, this.frugal, this.#owner, spec)
  }

  command(spec: CommandSpec): void {
    registerCommand(this.ctx, {
      ...spec,
      run: async (agent, input) => {
        try {
          return { kind: 'success', text: (await spec.run(input, await this.frugal.open(agent), agent)).toWellFormed() }
        } catch (error) {
          if (!(error instanceof Refusal)) this.frugal.faults.record(`/${spec.name}`, error)
          return { kind: 'error', text: messageOf(error).toWellFormed() }
        }
      },
    })
  }

  onUnload(dispose: () => unknown): void {
    onUnload(this.ctx, dispose)
  }
}

export interface PluginSpec<Config> {
  /** Also its section in the settings file. */
  readonly name: 'deferred' | 'pocket' | 'toolkit' | 'ledger'
  readonly config: z.ZodType<Config>
  /** Hidden tools are found through it, so its fault declares them all. */
  readonly essential?: boolean
  setup(plugin: Plugin, config: Config): void
}

/** A row for dsh's loader. It always loads: a row that fails can stop the whole host. */
export function definePlugin<Config extends { enabled: boolean }>(spec: PluginSpec<Config>): HostPlugin {
  const { name, essential = false } = spec
  return {
    name: `dsh-frugal/${name}`,
    inject: [...HOST_SERVICES, SERVICE],
    apply(ctx, row) {
      const frugal = useService<Frugal>(ctx, SERVICE)
      const config = frugal.configured(() => resolveConfig(spec.config, row, frugal.settings[name], [name]), () => spec.config.parse({}))
      if (!config.enabled) return
      try {
        spec.setup(new Plugin(ctx, frugal, { name, essential, hooks: {} }), config)
      } catch (error) {
        frugal.faults.record(`starting ${name}`, error)
        if (essential) frugal.broken = `starting ${name}: ${messageOf(error)}`
      }
    },
  }
}
