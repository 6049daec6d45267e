import { Refusal } from '../../core/faults.ts'
import type { Session } from '../../core/session.ts'
import type { ToolContext } from '../../core/tool.ts'
import { runShell, shellOf, type ShellOutput } from '../../host/shell.ts'
import type { Dialect } from '../../text/shell.ts'
import { WorkerClient, workerUrl } from '../../worker/client.ts'
import { keepOriginal } from '../tools/originals.ts'
import type { Toolkit } from '../toolkit.ts'
import type { CapFunctions } from './cap.worker.ts'
import { commandFor, type Program } from './command.ts'

export function shellFor(session: Session): Dialect | undefined {
  return shellOf(name => session.reaches(name))
}

export function requireShell(session: Session): Dialect {
  const shell = shellFor(session)
  if (!shell) throw new Refusal('Nothing ran: this agent may not use the shell, and code runs through it.')
  return shell
}

/** Runs programs as the calling agent, and keeps what they print within a cap. */
export class Runner {
  readonly #toolkit: Toolkit
  readonly #worker = new WorkerClient<CapFunctions>(workerUrl('cap', import.meta.url))

  constructor(toolkit: Toolkit) {
    this.#toolkit = toolkit
    toolkit.plugin.onUnload(() => this.#worker.close())
  }

  async run({ session, exec }: ToolContext, program: Program, timeoutMs: number | undefined, maxChars: number): Promise<ShellOutput> {
    const { ctx, frugal } = this.#toolkit.plugin
    const shell = requireShell(session)
    const command = await commandFor(program, shell)
    const output = await runShell(ctx, exec, shell, { command, description: `Run ${program.language} code`, timeoutMs })
    const { body: text, status, refused } = output
    // What cannot be fetched back is passed on whole, for the host to treat as it treats the shell's output.
    const id = refused || text.length <= maxChars ? undefined : await keepOriginal(this.#toolkit, session, text)
    if (id === undefined) return output

    const hints = program.language === 'shell' ? { tool: shell, command } : { tool: exec.name }
    const body = await this.#worker.call('capOutput', { text, id, maxChars, failed: status !== '', ...hints }).catch((error: unknown) => {
      frugal.faults.record('capping output', error)
      return text
    })
    frugal.record(session, { kind: 'processed', by: 'sandbox', bytes: Math.max(0, Buffer.byteLength(text) - Buffer.byteLength(body)) })
    return { ...output, body }
  }
}
