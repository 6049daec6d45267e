// Plays jobs in a setup, booting as few hosts as it can.
import { realCatalogs, skills, type HostOptions } from '../../../harness/index.ts'
import { serverNames } from '../../../harness/catalogs.ts'
import type { Bill } from '../bill.ts'
import { serversOf, startReplayer, type ExtraStep, type Job, type LostLine, type Rules } from '../replay.ts'
import { breakdown, type Item } from './breakdown.ts'

/** The MCP servers of each setup. All but `none` have the 20 skills too. */
export const setups = {
  none: [],
  seed: ['chrome-devtools', 'tavily'],
  reference: ['playwright', 'memory', 'tavily'],
  heavy: serverNames,
}

export type SetupName = keyof typeof setups

export interface Outcome { job: Job; bill: Bill; extraSteps: ExtraStep[]; lost: LostLine[]; items: Item[] }

export interface Run { setup: SetupName; jobs: Job[]; options: HostOptions; rules?: Rules; data?: string }

/** A job whose server the setup lacks gets that server added, on a host of its own. */
export async function play({ setup, jobs, options, rules, data }: Run): Promise<Outcome[]> {
  const outcomes: Outcome[] = []
  const serversFor = (job: Job): string[] => [...new Set([...setups[setup], ...serversOf(job)])]
  for (const group of Map.groupBy(jobs, job => serversFor(job).join()).values()) {
    const { catalogs, skipped } = await realCatalogs(data, serversFor(group[0]))
    if (skipped.length > 0) throw new Error(`The ${setup} setup needs the tool lists of ${skipped.join(', ')}.`)
    const replayer = await startReplayer({ host: 'rc8', mcp: catalogs, skills: setup === 'none' ? [] : skills, ...options })
    try {
      for (const job of group) {
        const { requests, bill, extraSteps, lost, session } = await replayer.play(job, rules).catch(cause => {
          throw new Error(`${job.name} failed in the ${setup} setup with ${JSON.stringify(options)}.`, { cause })
        })
        outcomes.push({ job, bill, extraSteps, lost, items: breakdown(requests) })
        // The requests of a long job take hundreds of megabytes.
        replayer.host.model.conversations.delete(session.id)
      }
    } finally {
      await replayer.host.stop()
    }
  }
  return outcomes
}
