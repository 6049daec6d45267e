import type { Agent, HostSession } from '../host/types.ts'
import { type Faults, messageOf } from './faults.ts'
import type { Fact, Hooks, Pockets, Reports } from './hooks.ts'
import type { Session } from './session.ts'
import { Settings } from './settings.ts'

export const SERVICE = 'frugal'

export interface Subscriber {
  readonly name: string
  /** Hidden tools are found through this plugin, so its fault declares them all. */
  readonly essential: boolean
  readonly hooks: Partial<Hooks>
}

export interface OwnTool {
  /** Declared whatever the plugins ask. */
  readonly resident: boolean
  /** Of use only while tools are hidden. */
  readonly loader: boolean
  /** A few words for the catalog, where its name does not say when it helps. */
  readonly purpose?: string
  /** False where the agent may not use it, or where another copy of Frugal shadows it. */
  servesAgent(agent: Agent): boolean
}

type Answer<K extends keyof Hooks> = Exclude<Awaited<ReturnType<Hooks[K]>>, void>

/** The `frugal` service: what the plugins share. Sessions are made in `prefix.ts`. */
export class Frugal {
  settings: Settings = Settings.parse({})
  readonly faults: Faults
  readonly subscribers = new Set<Subscriber>()
  readonly ownTools = new Map<string, OwnTool>()
  readonly sessions = new WeakMap<HostSession, Session>()
  pockets?: Pockets
  reports?: Reports
  /** Why no session can have tools hidden, if the settings are wrong or an essential plugin failed to start. */
  broken?: string
  readonly #assemble: (agent: Agent) => Promise<unknown>

  constructor(faults: Faults, assemble: (agent: Agent) => Promise<unknown>) {
    this.faults = faults
    this.#assemble = assemble
  }

  /** Wrong settings must not stop dsh or strand its sessions. They leave every session as stock, and the rows load with `instead` to say why. */
  configured<T>(read: () => T, instead: () => T): T {
    try {
      return read()
    } catch (error) {
      this.faults.record('settings', error)
      this.broken ??= messageOf(error)
      return instead()
    }
  }

  /** The agent's session, also before its first step since the host started. For commands and the panel. */
  async open(agent: Agent | undefined): Promise<Session | undefined> {
    if (agent && !this.sessionOf(agent)) await this.#assemble(agent)
    return this.sessionOf(agent)
  }

  /** Undefined before the agent's first step since the host started, and for agents that another copy serves. */
  sessionOf(agent: Agent | undefined): Session | undefined {
    const session = agent && this.sessions.get(agent.session)
    return session?.agent === agent ? session : undefined
  }

  /** Records a fault, and declares every tool from the session's next request on. */
  degrade(session: Session, where: string, error: unknown): void {
    const isKnown = messageOf(error) === this.broken
    if (!isKnown) this.faults.record(where, error)
    if (session.mode !== 'active') return
    session.mode = 'degraded'
    session.reason = isKnown ? messageOf(error) : `${where}: ${messageOf(error)}`
  }

  /** Records a plugin's fault, which degrades the session only if the plugin is essential. */
  blame({ name, essential }: Omit<Subscriber, 'hooks'>, session: Session | undefined, where: string, error: unknown): void {
    if (essential && session) this.degrade(session, `${name} ${where}`, error)
    else this.faults.record(`${name} ${where}`, error)
  }

  /** Runs one hook of each plugin in turn, and yields their answers. This is where plugins fail open. */
  async *answers<K extends keyof Hooks>(session: Session, hook: K, ...args: Parameters<Hooks[K]>): AsyncGenerator<Answer<K>> {
    for (const subscriber of this.subscribers) {
      const listener = subscriber.hooks[hook] as ((...given: unknown[]) => unknown) | undefined
      if (!listener) continue
      try {
        const answer = await listener(...args)
        if (answer !== undefined) yield answer as Answer<K>
      } catch (error) {
        this.blame(subscriber, session, hook, error)
      }
    }
  }

  /** Runs one hook of each plugin in turn. */
  async run<K extends 'userText' | 'step' | 'lateStep' | 'stepReady'>(session: Session, hook: K, ...args: Parameters<Hooks[K]>): Promise<void> {
    await Array.fromAsync(this.answers(session, hook, ...args))
  }

  /** The first answer to a hook. Later plugins are then not asked. */
  async ask<K extends keyof Hooks>(session: Session, hook: K, ...args: Parameters<Hooks[K]>): Promise<Answer<K> | undefined> {
    for await (const answer of this.answers(session, hook, ...args)) return answer
    return undefined
  }

  /** Calls one hook of each plugin at once, and waits for none. */
  tell<K extends 'event' | 'fact' | 'turnEnd'>(session: Session, hook: K, ...args: Parameters<Hooks[K]>): void {
    for (const subscriber of this.subscribers) {
      const listener = subscriber.hooks[hook] as ((...given: unknown[]) => unknown) | undefined
      if (listener) (async () => listener(...args))().catch((error: unknown) => this.blame(subscriber, session, hook, error))
    }
  }

  record(session: Session, fact: Fact): void {
    this.tell(session, 'fact', session, fact)
  }
}
