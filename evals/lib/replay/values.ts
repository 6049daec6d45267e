// Turns a recorded result back into the value that its tool returned. The host renders that value again.
import { hash } from 'node:crypto'
import { join } from 'node:path'
import type { HostName } from '../../../harness/home.ts'
import type { Json } from '../../../harness/request.ts'
import { writeFiles } from '../../../harness/scratch.ts'
import type { Action } from './job.ts'

/** dsh's shell keeps this much of the end of a stream, and writes the whole to a file. */
const STREAM_BYTES = 64_000

/** `spills` is a folder for streams that the shell cuts. */
export interface Stage { host: HostName; spills: string }

function stream(text: string, { spills }: Stage): Json {
  const bytes = Buffer.from(text)
  if (bytes.length <= STREAM_BYTES) return { text, truncated: false }
  const file = `${hash('sha1', text).slice(0, 12)}.log`
  writeFiles(spills, { [file]: text })
  return { text: bytes.subarray(-STREAM_BYTES).toString(), truncated: true, spillPath: join(spills, file) }
}

function bash({ result }: Action, stage: Stage): Json {
  const [, jobId] = /^started background job (\S+)$/.exec(result) ?? []
  const cwd = stage.host === 'next' ? '/project' : undefined
  if (jobId) return { kind: 'background', cwd, jobId }
  const status = /\[exit code: (-?\d+)\]$/.exec(result)
  const body = result.slice(0, status?.index).replace(/^\(no output\)\n?$/, '')
  const [stdout, ...stderr] = body.split(/^\[stderr\]\n/m)
  return {
    kind: 'foreground',
    cwd,
    exitCode: Number(status?.[1] ?? 0),
    signal: null,
    timedOut: false,
    aborted: false,
    timeoutMs: 60_000,
    stdout: stream(stdout, stage),
    stderr: stream(stderr.join('[stderr]\n'), stage),
  }
}

const pathOf = ({ result, args }: Action): string => /^(?:<path>|The file )(.+?)(?:<\/path>| has been updated)/.exec(result)?.[1] ?? args.file_path

function read(action: Action): Json {
  const lines = [...action.result.matchAll(/\n(\d+): ([^\n]*)/g)].map(([, number, text]) => ({ number: Number(number), text }))
  const [, total] = /(?:total|of) (\d+)(?: lines|\. Use offset=\d+ to continue\.)\)\n<\/content>$/.exec(action.result) ?? []
  return { path: pathOf(action), offset: lines[0]?.number ?? 1, lines, totalLines: Number(total ?? lines.at(-1).number + 1) }
}

function grep({ result }: Action): Json {
  const matches = result.split('\n\n').slice(1).flatMap(section => {
    const [path, ...hits] = section.split('\n')
    return hits.map(hit => /^Line (\d+): (.*)$/s.exec(hit)).map(([, number, line]) => ({ path, lineNumber: Number(number), line }))
  })
  return { matches }
}

function jobOutput({ result, args }: Action): Json {
  const status = /\n?\[status: (\w+)(?:, (.*))?\]$/.exec(result)
  const job = { id: args.job_id, kind: 'bash', label: 'job', status: status?.[1] ?? 'completed', detail: status?.[2], startedAt: 0 }
  return { text: result.slice(0, status?.index), job }
}

const values: Record<string, (action: Action, stage: Stage) => Json> = {
  bash,
  read,
  grep,
  glob: ({ result }) => ({ root: '.', paths: result === 'No files found' ? [] : result.split('\n') }),
  edit: action => ({ path: pathOf(action), before: action.args.old_string, after: action.args.new_string }),
  write: action => ({ path: pathOf(action), operation: action.result.includes('Updated') ? 'update' : 'create', before: null, after: '' }),
  job_output: jobOutput,
  web_search: ({ result }) => ({ content: result, sources: [], truncated: false }),
  subagent: ({ result }) => ({ kind: 'foreground', runId: 'run', output: [{ type: 'text', text: result }] }),
}

/** What a `tools/execute` listener returns for this action. */
export function recordedResult(action: Action, stage: Stage): Json {
  const { tool, result } = action
  if (!Object.hasOwn(values, tool)) throw new Error(`The replay does not know the value that ${tool} returns.`)
  if (tool !== 'bash' && result.startsWith('Error: ')) {
    return { isError: true, error: { message: result.slice('Error: '.length) }, content: [{ type: 'text', text: result }] }
  }
  return { isError: false, value: values[tool](action, stage), content: [] }
}
