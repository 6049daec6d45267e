import type { Dialect } from '../text/shell.ts'
import { blocksText } from './messages.ts'
import { nestCall } from './nest.ts'
import { type Output, outputOf, SHELLS } from './output.ts'
import type { Context, Execution } from './types.ts'

export interface ShellRequest {
  readonly command: string
  /** For the web UI's row. */
  readonly description: string
  readonly timeoutMs?: number
}

/** `status` is empty for exit code 0. If the host would not run the command, `refused` is set and `body` says why. */
export interface ShellOutput extends Output {
  readonly refused: boolean
}

interface ShellValue {
  readonly kind?: string
  readonly jobId?: string
  readonly timeoutMs?: number
  readonly exitCode?: number | null
  readonly timedOut?: boolean
  readonly stopped?: unknown
  readonly sandbox?: { readonly denied?: boolean }
}

interface Jobs {
  kill(id: string, owner: string | undefined, reason: string): unknown
  wait(id: string, timeoutMs: number, owner: string | undefined): Promise<{ status: string }>
  remove(id: string, owner: string | undefined): void
}

const KILL_WAIT_MS = 10_000
/** A job reads a stream's last 64,000 bytes now and then, and does not say if more came in between. */
const WHOLE_JOB_BYTES = 60_000
const MAY_HAVE_GAPS = '[the host may have dropped parts of this output: for all of it, raise timeoutMs or write it to a file]'
const PROMOTED_NOTICE = '[still running after '
/** The host offers a retry with arguments that only its own shell tool takes. */
const ESCALATION_HINT = /^\[sandbox: escalation available.*\]$/m

/** The host's shell tools are named for their language. */
export function shellOf(reaches: (name: string) => boolean): Dialect | undefined {
  return SHELLS.find(reaches) as Dialect | undefined
}

/** The arguments for the agent's shell tool. A persistent shell takes only `command`. */
export function shellArguments(ctx: Context, { agent }: Execution, shell: Dialect, request: ShellRequest): object {
  const { parameters } = (agent && ctx.tools.get(shell, agent) as { parameters?: { properties?: object } } | undefined) ?? {}
  return Object.fromEntries(Object.entries(request).filter(([key, value]) => value !== undefined && key in (parameters?.properties ?? request)))
}

/** From 0.2.1 a command that times out goes on as a background job. A job that is waited for sends the model no notice. */
async function endJob(ctx: Context, { agent }: Execution, id: string): Promise<void> {
  const jobs = ctx.get<Jobs>('jobs')!
  jobs.kill(id, agent?.id, 'timed out')
  const { status } = await jobs.wait(id, KILL_WAIT_MS, agent?.id)
  if (status !== 'running' && status !== 'stopping') jobs.remove(id, agent?.id)
}

/** Runs a command through the agent's own shell tool, never with wider access, and returns all that it printed. */
export async function runShell(ctx: Context, exec: Execution, shell: Dialect, request: ShellRequest): Promise<ShellOutput> {
  const result = await nestCall(ctx, exec, shell, shellArguments(ctx, exec, shell, request))
  const text = blocksText(result.content)
  const { kind, jobId, timeoutMs, exitCode, timedOut, stopped, sandbox } = (result.value ?? {}) as ShellValue
  if (kind === 'promoted' && jobId) {
    await endJob(ctx, exec, jobId)
    const notice = text.lastIndexOf(PROMOTED_NOTICE)
    const doubt = Buffer.byteLength(text) >= WHOLE_JOB_BYTES ? `${MAY_HAVE_GAPS}\n` : ''
    return { body: notice < 0 ? text : text.slice(0, notice), status: `${doubt}[timed out after ${timeoutMs}ms]`, refused: false }
  }
  exec.signal.throwIfAborted()
  if (result.isError) return { body: text.replace(/^Error: /, ''), status: '', refused: true }
  // The host adds no status then, so a last line that looks like one is the program's own.
  if (exitCode === 0 && !timedOut && !stopped && !sandbox?.denied) return { body: text, status: '', refused: false }
  const { body, status } = outputOf(shell, result) ?? { body: text, status: '' }
  return {
    body,
    status: status.replace(ESCALATION_HINT, `[sandbox: only the ${shell} tool can ask for wider access]`),
    refused: false,
  }
}
