// Decides, for each step, which tools and prompt sections the request starts with.
import { type AssemblyHook, isCodeMode } from '../host/assembly.ts'
import { missingSeam } from '../host/features.ts'
import { guidanceFor } from '../host/guidance.ts'
import { PRESET_ID, presetOf } from '../host/presets.ts'
import { lastDeclared } from '../host/steps.ts'
import type { Agent, Assembly, Context } from '../host/types.ts'
import type { Frugal } from './service.ts'
import { type Mode, Session } from './session.ts'
import { Indexes, Toolset } from './toolset.ts'

export const BRIDGE = 'tool_call'
const CODE_MODE = 'Code Mode keeps the schemas in its prompt'

/** The assembly that the host holds for the coming request, and what was taken out of it. */
interface Shaped {
  readonly sent: Assembly
  readonly sections: Assembly['sections']
}

export class Prefix {
  readonly #ctx: Context
  readonly #frugal: Frugal
  readonly #indexes = new Indexes()
  readonly #userTexts = new WeakMap<Agent, string[]>()
  readonly #shaped = new WeakMap<Session, Shaped>()
  /** The registry's version as each toolset saw it. The host signals a change once for each tool, so this only counts. */
  readonly #versions = new WeakMap<Toolset, number>()
  #version = 0

  constructor(ctx: Context, frugal: Frugal) {
    this.#ctx = ctx
    this.#frugal = frugal
  }

  registryChanged(): void {
    this.#version++
  }

  heard(agent: Agent, text: string): void {
    this.#userTexts.set(agent, [...(this.#userTexts.get(agent) ?? []), text])
  }

  async shape(agent: Agent, assembly: Assembly, hook: AssemblyHook): Promise<Assembly> {
    const texts = this.#userTexts.get(agent) ?? []
    this.#userTexts.delete(agent)
    try {
      const known = this.#frugal.sessionOf(agent)
      // Until its first request, a session may still be switched to another preset.
      const isSettled = known && known.reason !== CODE_MODE && (known.mode === 'degraded' || lastDeclared(agent.session))
      if (isSettled) return await this.#continue(known, assembly, texts)
      return await this.#start(agent, assembly, hook, texts)
    } catch (error) {
      const session = this.#frugal.sessionOf(agent)
      if (!session) {
        this.#frugal.faults.record('hiding tools', error)
        return assembly
      }
      this.#frugal.degrade(session, 'hiding tools', error)
      const exposed = this.#expose(session, assembly)
      // If the array cannot be changed, only a restriction takes our own tools out of it.
      return this.#declaredOurs(session) ? exposed : hook.withdraw([...this.#frugal.ownTools.keys()]).catch(() => exposed)
    }
  }

  /** After a fault between assembly and request, puts every tool back into the very request that is about to leave. */
  restore(session: Session): void {
    const shaped = this.#shaped.get(session)
    if (!shaped) return
    const { tools, sections } = this.#expose(session, { ...shaped.sent, tools: [...session.tools.all], sections: shaped.sections })
    shaped.sent.tools.splice(0, Infinity, ...tools)
    shaped.sent.sections.splice(0, Infinity, ...sections)
  }

  /** False if a child was allowed none of our tools, or if the preset's copy of Frugal shadows this one. */
  #serves(agent: Agent, assembly: Assembly): boolean {
    const { ownTools } = this.#frugal
    if (assembly.tools?.some(tool => tool.name === BRIDGE)) return ownTools.get(BRIDGE)!.servesAgent(agent)
    return [...ownTools.values()].some(tool => tool.servesAgent(agent))
  }

  async #start(agent: Agent, assembly: Assembly, hook: AssemblyHook, texts: string[]): Promise<Assembly> {
    const frugal = this.#frugal
    if (!this.#serves(agent, assembly)) {
      if (frugal.sessionOf(agent)?.reason !== CODE_MODE) frugal.sessions.delete(agent.session)
      return assembly
    }
    // A command may have opened the session already, and plugins key their state by it.
    const tools = this.#toolset(assembly.tools ?? [])
    const session: Session = Object.assign(frugal.sessionOf(agent) ?? new Session(agent, tools), { tools, mode: 'active', reason: '' })
    frugal.sessions.set(agent.session, session)
    const seam = Array.isArray(assembly.tools) ? missingSeam(this.#ctx, agent.session) : 'the tools of a prompt assembly'
    if (seam) throw new Error(`this dsh version lacks ${seam}`)

    const standDown = (mode: Mode, reason: string): Assembly => this.#expose(Object.assign(session, { mode, reason }), assembly)
    if (isCodeMode(assembly)) {
      standDown('stock', CODE_MODE)
      return hook.isPreview ? assembly : hook.withdraw([...frugal.ownTools.keys()])
    }
    const before = lastDeclared(agent.session)
    if (frugal.settings.applyTo === 'preset' && presetOf(this.#ctx, agent) !== PRESET_ID && !this.#declaredOurs(session)) {
      return standDown('stock', 'applyTo is "preset", and this session uses another one')
    }
    if (before && !this.#declaredOurs(session)) return standDown('stock', 'the session began without Frugal')
    if ([...frugal.ownTools].some(([name, tool]) => tool.loader && tool.resident && !tools.get(name))) {
      return standDown('limited', 'this agent may not use the loading tools')
    }
    if (frugal.broken) throw new Error(frugal.broken)
    if (!(await hook.canHide())) throw new Error('the host ignores changes to the tools array')

    const shaped = await this.#continue(session, assembly, texts)
    const declined = before || session.mode !== 'active' ? undefined : await frugal.ask(session, 'decline', session)
    return declined === undefined ? shaped : standDown('stock', declined)
  }

  async #continue(session: Session, assembly: Assembly, texts: string[]): Promise<Assembly> {
    if (!Array.isArray(assembly.tools)) return assembly
    if (this.#versions.get(session.tools) !== this.#version || !session.tools.hasSameNames(assembly.tools)) {
      session.tools = this.#toolset(assembly.tools)
    }
    if (session.mode === 'active' && texts.length > 0) {
      // The router needs to know what is hidden, and may itself move tools.
      this.#place(session, assembly)
      session.readMarks(session.messages())
      for (const text of texts) await this.#frugal.run(session, 'userText', session, text)
    }
    if (session.mode !== 'active') return this.#expose(session, assembly)

    this.#place(session, assembly)
    const dropped = new Set(session.guidance.map(guidance => guidance.section))
    const sent = { ...assembly, tools: [...session.declared], sections: assembly.sections.filter(({ name }) => !dropped.has(name)) }
    this.#shaped.set(session, { sent, sections: assembly.sections })
    return sent
  }

  #place(session: Session, assembly: Assembly): void {
    const { ownTools, subscribers } = this.#frugal
    const rules = [...subscribers].flatMap(({ hooks }) => hooks.place ?? [])
    const hidden = new Set<string>()
    for (const { name } of assembly.tools) {
      const places = rules.map(place => place(session, name))
      if (places.includes('hide') && !places.includes('declare') && !ownTools.get(name)?.resident) hidden.add(name)
    }
    session.hidden = hidden
    session.declared = assembly.tools.filter(({ name }) => !hidden.has(name) && (!ownTools.get(name)?.loader || rules.length > 0))
    session.guidance = guidanceFor(assembly, session.tools, hidden)
  }

  /** Declares all of the host's tools. Ours go, unless the conversation already counts on them. */
  #expose(session: Session, assembly: Assembly): Assembly {
    const inUse = session.mode === 'degraded' && this.#declaredOurs(session)
    const stays = (name: string): boolean => {
      const own = this.#frugal.ownTools.get(name)
      // Wrong settings may have switched off any of the others.
      return !own || (inUse && (own.resident || !this.#frugal.broken)) || (session.mode === 'limited' && !own.loader)
    }
    this.#shaped.delete(session)
    const tools = assembly.tools?.filter(tool => stays(tool.name))
    Object.assign(session, { hidden: new Set(), guidance: [], declared: tools ?? [] })
    return { ...assembly, tools }
  }

  #declaredOurs({ agent }: Session): boolean {
    return 'requestHeader' in agent.session && (lastDeclared(agent.session) ?? []).some(name => this.#frugal.ownTools.has(name))
  }

  #toolset(tools: Assembly['tools']): Toolset {
    const toolset = new Toolset(tools, this.#indexes)
    this.#versions.set(toolset, this.#version)
    return toolset
  }
}
