// Runs the plugins' hooks around each tool call, and answers a wrong call of a hidden tool with its signature.
import { textBlocks } from '../host/messages.ts'
import { isNested, outerCallId } from '../host/nest.ts'
import { type Cut, cutAgain, joinOutput, outputOf, SHELLS } from '../host/output.ts'
import type { Block, Execution, ToolResult } from '../host/types.ts'
import { isNode } from '../search/schema.ts'
import { signature } from '../search/signature.ts'
import { perKey } from '../text/lazy.ts'
import { argumentProblems } from './arguments.ts'
import type { Call } from './hooks.ts'
import { BRIDGE } from './prefix.ts'
import type { Frugal } from './service.ts'
import type { Session } from './session.ts'

/** The call that a `tool_call` ran. */
export interface Bridged {
  readonly name: string
  readonly args: Call['args']
  readonly result: ToolResult
}

export class Calls {
  readonly bridged = new WeakMap<Execution, Bridged>()
  readonly #frugal: Frugal
  /** For each session, the calls whose error already holds a signature. */
  readonly #answered = perKey(() => new Set<string>())
  readonly #cuts = perKey(() => new Map<string, Cut>())

  constructor(frugal: Frugal) {
    this.#frugal = frugal
  }

  async before(session: Session, exec: Execution): Promise<string | undefined> {
    const { name } = exec
    const id = outerCallId(exec)
    const tool = session.hidden.has(name) ? session.tools.get(name) : undefined
    // Our own tools check their arguments themselves, and more leniently.
    const problems = tool && !this.#frugal.ownTools.has(name) ? argumentProblems(tool.parameters, exec.arguments) : []
    if (!tool || problems.length === 0) {
      return this.#frugal.ask(session, 'beforeCall', { session, id, name, args: isNode(exec.arguments) ? exec.arguments : {} })
    }
    this.#answered(session).add(id)
    this.#frugal.record(session, { kind: 'refused', callId: id, by: 'arguments' })
    return wrongArguments(name, problems, signature(tool))
  }

  /** Our own tools cap what they run. A program's calls keep the values that the host gave them. */
  async wantsWhole(session: Session, exec: Execution): Promise<boolean | undefined> {
    return isNested(exec) ? outerCallId(exec) !== exec.callId : this.#frugal.ask(session, 'wantsWhole', session)
  }

  restored(exec: Execution, cut: Cut): void {
    this.#cuts(this.#frugal.sessionOf(exec.agent)!).set(outerCallId(exec), cut)
  }

  async after(session: Session, exec: Execution, result: ToolResult, rewritten?: readonly Block[]): Promise<Block[] | undefined> {
    if (isNested(exec)) return undefined
    const inner = this.bridged.get(exec)
    const name = inner?.name ?? exec.name
    const args = inner?.args ?? (isNode(exec.arguments) ? exec.arguments : {})
    const needsSignature = result.isError && !this.#answered(session).delete(exec.callId) && !this.#frugal.ownTools.has(name)
    session.deliver(needsSignature ? { full: [name] } : { guided: [name] })

    const source = inner ? { ...result, value: inner.result.value } : result
    const original = name === BRIDGE ? undefined : outputOf(name, source, rewritten)
    const cut = this.#cuts(session).get(exec.callId)
    this.#cuts(session).delete(exec.callId)
    const output = original && cut && SHELLS.includes(name) ? cutAgain(original, cut) : original
    const outcome = { failed: result.isError, value: source.value, output, whole: original?.body ?? '' }
    for await (const body of this.#frugal.answers(session, 'afterCall', { session, id: exec.callId, name, args }, outcome)) {
      if (outcome.output && body !== undefined) outcome.output = { ...outcome.output, body }
    }
    return outcome.output && outcome.output !== original ? textBlocks(joinOutput(outcome.output)) : undefined
  }
}

export function wrongArguments(name: string, problems: readonly string[], toolSignature: string): string {
  return `${name} did not run: ${problems.join('; ').replace(/\.$/, '')}. Its signature:\n${toolSignature}`
}
