import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { loadSettings, resolveConfig } from '../core/settings.ts'
import { Config as DeferredConfig } from '../deferred/config.ts'
import { homePath } from '../host/home.ts'
import { findLogs, readLog } from '../host/logs.ts'
import { Config as LedgerConfig } from '../ledger/config.ts'
import { LedgerStore, storeOptions } from '../ledger/store.ts'
import { savingsOf } from '../ledger/tally.ts'
import { Config as ToolkitConfig } from '../toolkit/config.ts'
import { analyse } from './report/analyse.ts'
import type { Setup } from './report/forecast.ts'
import { printable, sessionLines, type SessionReport, summaryLines, type Unread } from './report/text.ts'

const PROGRESS_EVERY_MS = 1000

function readSetup(): Setup {
  const settings = loadSettings()
  const toolkit = resolveConfig(ToolkitConfig, undefined, settings.toolkit, ['toolkit'])
  return {
    deferred: resolveConfig(DeferredConfig, undefined, settings.deferred, ['deferred']),
    ledger: resolveConfig(LedgerConfig, undefined, settings.ledger, ['ledger']),
    slim: toolkit.enabled && toolkit.slim,
  }
}

/** The paths of the logs that `target` names: a file, a folder of logs, or a part of a session's id. With none, all, the latest first. */
function choose(target: string | undefined, all: boolean): string[] {
  const given = target === undefined ? undefined : statSync(target, { throwIfNoEntry: false })
  if (target !== undefined && given?.isFile()) return [target]
  const home = target !== undefined && given ? target : homePath()
  const folder = !given || existsSync(join(home, 'sessions')) ? join(home, 'sessions') : home
  const logs = findLogs(folder)
  if (logs.length === 0) throw new Error(`there is no session log in ${folder}. Name a log or a folder, or set DSH_HOME.`)
  if (all || given) return logs.map(log => log.path)
  if (target === undefined) return logs.map(log => log.path).reverse()
  const exact = logs.filter(log => log.id === target)
  const matches = exact.length > 0 ? exact : logs.filter(log => log.id.toLowerCase().includes(target.toLowerCase()))
  if (matches.length === 0) throw new Error(`"${target}" is no file, and no session in ${folder} has it in its id. --all lists them.`)
  if (matches.length > 1) {
    throw new Error(`${matches.length} sessions have "${target}" in their id, such as ${matches[0]!.id} and ${matches[1]!.id}.`)
  }
  return [matches[0]!.path]
}

/** Says on standard error how far the work is, once it has run for a while. */
function progress(): (status: string) => void {
  let last = Date.now()
  return status => {
    if (Date.now() - last < PROGRESS_EVERY_MS) return
    last = Date.now()
    process.stderr.write(`${status}\n`)
  }
}

async function reportOn(path: string, setup: Setup, store: LedgerStore, onStep: (step: number) => void): Promise<SessionReport> {
  const log = await readLog(path)
  const analysis = await analyse(log, setup, onStep)
  const record = analysis.frugal ? await store.record(log.header.id) : undefined
  const { id, cwd: workspace, parentSession: parent } = log.header
  return { id, path, workspace, parent, ...analysis, ledger: record ? savingsOf(record.tally) : undefined }
}

/** Reports usage, cache breaks and savings from dsh's session logs. It changes none of them. */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { all: { type: 'boolean' }, json: { type: 'boolean' } } })
  if (positionals.length > (values.all ? 0 : 1)) throw new Error('report takes one session, file or folder, or --all')
  const setup = readSetup()
  const paths = choose(positionals[0], values.all ?? false)
  const wantsLatest = positionals.length === 0 && !values.all
  const single = wantsLatest || (paths.length === 1 && !values.all)
  const store = new LedgerStore(storeOptions(setup.ledger.currency), error => process.stderr.write(`${(error as Error).message}\n`))
  const [sessions, unread, say]: [SessionReport[], Unread[], (status: string) => void] = [[], [], progress()]
  for (const [at, path] of paths.entries()) {
    await reportOn(path, setup, store, step => say(`Reading log ${at + 1} of ${paths.length}, step ${step}`))
      .then(report => sessions.push(report), (error: Error) => unread.push({ path, problem: error.message }))
    // The web UI makes a session before its first message.
    if (wantsLatest && (unread.length > 0 || sessions.at(-1)!.steps.length > 0)) break
    if (wantsLatest && at < paths.length - 1) sessions.pop()
  }
  await store.close()
  if (sessions.length === 0) throw new Error(printable(unread.map(({ path, problem }) => `${path}: ${problem}`)).trimEnd())
  if (wantsLatest && paths.length > 1) process.stderr.write(`The latest of ${paths.length} sessions. --all lists them.\n`)
  process.stdout.write(values.json
    ? `${JSON.stringify({ currency: setup.ledger.currency, sessions, unread })}\n`
    : printable(single ? sessionLines(sessions[0]!, setup.ledger) : summaryLines(sessions, unread, setup.ledger)))
}
