// Replays a recorded job through the real host, and prices it. docs/benchmark.md states the rules.
import { startHost, type Host, type HostOptions, type Request, type Session } from '../../harness/index.ts'
import { bill, type Bill } from './bill.ts'
import type { Job } from './replay/job.ts'
import { ScriptedModel, type ExtraStep, type LostLine, type Rules } from './replay/player.ts'
import { Tape } from './replay/tape.ts'
import { countTokens } from './tokens.ts'

export { loadJobs, serversOf, toJob, type Job, type JobEvent } from './replay/job.ts'
export { strictRules, usualRules, type ExtraStep, type LostLine, type Rules } from './replay/player.ts'

export interface Replayed {
  /** In the order sent, with the requests for a summary. */
  requests: Request[]
  /** In USD, with tokens sent, peak context and steps. */
  bill: Bill
  extraSteps: ExtraStep[]
  /** Needed lines that no call brought back. */
  lost: LostLine[]
  /** Live until its host stops. */
  session: Session
}

/** One booted host, for any number of jobs, one at a time. */
export interface Replayer extends AsyncDisposable {
  host: Host
  play(job: Job, rules?: Rules): Promise<Replayed>
}

/** `install: 'none'` gives stock dsh. A job's MCP servers must be among `mcp`. */
export async function startReplayer(options: HostOptions = {}): Promise<Replayer> {
  const tape = new Tape()
  const model = { countTokens, ...options.model }
  const host = await startHost({ ...options, model, plugins: [...options.plugins ?? [], tape.plugin] })
  try {
    await tape.check(host)
  } catch (error) {
    await host.stop()
    throw error
  }

  async function play(job: Job, rules?: Rules): Promise<Replayed> {
    const session = await host.session()
    const scripted = new ScriptedModel(action => tape.cue(host, action), rules)
    const requests = new Set<Request>()
    for (const turn of job.turns) {
      if (turn.summary !== undefined) {
        model.summary = turn.summary
        await session.compact()
      }
      const player = scripted.player(turn)
      await session.turn(turn.prompt, request => {
        for (const sent of [...session.compactions, request]) requests.add(sent)
        return player(request)
      })
    }
    return { requests: [...requests], bill: bill([...requests]), extraSteps: scripted.extraSteps, lost: scripted.lost, session }
  }

  return { host, play, [Symbol.asyncDispose]: () => host.stop() }
}

/** One job on a host of its own. `await using run = await replay(job, options)` stops the host at the end of the block. */
export async function replay(job: Job, options?: HostOptions, rules?: Rules): Promise<Replayed & AsyncDisposable & { host: Host }> {
  const { host, play } = await startReplayer(options)
  try {
    return { ...await play(job, rules), host, [Symbol.asyncDispose]: () => host.stop() }
  } catch (error) {
    await host.stop()
    throw error
  }
}
