// Recorded jobs: one JSON event on each line, read into turns of calls.
import { globSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Json } from '../../../harness/request.ts'

/** A user's words, a summary (`compaction`), a reply with at most one call, or that call's result as dsh renders it. */
export interface JobEvent {
  role: 'user' | 'assistant' | 'tool'
  text: string
  tool?: string
  args?: Json
  /** Whole lines of a result that the agent relied on. */
  needed?: string[]
  compaction?: boolean
}

export interface Action {
  /** What the agent said with the call. */
  text: string
  tool: string
  args: Json
  result: string
  needed: string[]
}

export interface Turn {
  /** The conversation is compacted to this before the turn. */
  summary?: string
  prompt: string
  actions: Action[]
  answer: string
}

export interface Job { name: string; turns: Turn[] }

/** The prompt of a turn that the recording began without one, as after a compaction. */
const GO_ON = 'Continue.'

export function toJob(name: string, events: JobEvent[]): Job {
  const turns: Turn[] = []
  let open: Turn | undefined
  let summary: string | undefined
  const begin = (prompt: string): Turn => {
    turns.push({ summary, prompt, actions: [], answer: 'done' })
    summary = undefined
    return turns.at(-1)
  }
  for (const [index, { role, text, tool, args = {}, compaction }] of events.entries()) {
    if (compaction) {
      [summary, open] = [turns.length > 0 ? text : undefined, turns.length > 0 ? undefined : begin(text)]
    } else if (role === 'user') {
      open = begin(text.trim() ? text : GO_ON)
    } else if (role === 'assistant' && tool) {
      const result = events[index + 1]
      if (result?.role !== 'tool') throw new Error(`${name}: the call in event ${index + 1} has no result.`)
      open ??= begin(GO_ON)
      open.actions.push({ text, tool, args, result: result.text, needed: result.needed ?? [] })
    } else if (role === 'assistant') {
      open ??= begin(GO_ON)
      open.answer = text || 'done'
      open = undefined
    }
  }
  return { name, turns }
}

/** The events of each `*.jsonl` file in a folder, by the file's name. */
export function readRecordings(directory: string): [name: string, events: Json[]][] {
  const files = globSync('*.jsonl', { cwd: directory }).toSorted()
  if (files.length === 0) throw new Error(`There are no .jsonl files in ${directory}.`)
  return files.map(file => [
    basename(file, '.jsonl'),
    readFileSync(join(directory, file), 'utf8').split('\n').filter(line => line.trim()).map(line => JSON.parse(line)),
  ])
}

/** The jobs in a folder. The default is the project's own. */
export function loadJobs(directory = join(import.meta.dirname, '../../../fixtures/jobs')): Job[] {
  return readRecordings(directory).map(([name, events]) => toJob(name, events))
}

export const actionsOf = (job: Job): Action[] => job.turns.flatMap(turn => turn.actions)

/** The server and the server's own name of an MCP tool. */
export function mcpName(tool: string): { server: string; short: string } | undefined {
  const [, server, short] = /^mcp__(.+?)__(.+)$/.exec(tool) ?? []
  return server ? { server, short } : undefined
}

/** The MCP servers that a job calls. */
export function serversOf(job: Job): string[] {
  return [...new Set(actionsOf(job).flatMap(({ tool }) => mcpName(tool)?.server ?? []))].toSorted()
}
