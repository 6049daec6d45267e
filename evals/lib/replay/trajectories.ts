// Public transcripts of other agents as jobs: their tools become dsh's, and their needed lines follow from a rule.
import type { Json } from '../../../harness/request.ts'
import { readRecordings, toJob, type Job, type JobEvent } from './job.ts'

interface Mapped { tool: string; args: Json; result: string }

/** A shorter line is too common to show that it was copied. */
const SHORTEST_QUOTE = 20
const PATH_END = /[\w.-]+\/[\w-][\w.-]*\.\w+(?![\w/.-])/g

function shell(command: string, { text, exitCode }: Json, description = 'Run a command'): Mapped {
  const [, stated] = /^Exit code (\d+)\n/.exec(text) ?? /Command exited with code (\d+)\s*$/.exec(text) ?? []
  const code = exitCode ?? Number(stated ?? 0)
  const body = text || '(no output)'
  return { tool: 'bash', args: { command, description }, result: code === 0 ? body : `${body.replace(/\n?$/, '\n')}[exit code: ${code}]` }
}

function file(path: string, lines: string[], offset: number): string {
  const body = lines.map((line, index) => `${offset + index}: ${line}`).join('\n')
  return `<path>${path}</path>\n<type>file</type>\n<content>\n${body}\n\n(End of file - total ${offset + lines.length - 1} lines)\n</content>`
}

function read({ file_path, path = file_path, offset, limit }: Json, { text }: Json): Mapped {
  const numbered = [...text.matchAll(/^ *\d+→(.*)$/gm)].map(([, line]) => line)
  const range = { offset: offset > 0 ? offset : undefined, limit: limit > 0 ? Math.min(limit, 2000) : undefined }
  return { tool: 'read', args: { file_path: path, ...range }, result: file(path, numbered.length > 0 ? numbered : text.split('\n'), range.offset ?? 1) }
}

/** dsh's grep only lists matching lines, so a search with other modes becomes the shell command that it stands for. */
function search({ pattern, path = '.', glob, output_mode: mode }: Json, event: Json): Mapped {
  const flag = { content: '-n', count: '-c' }[mode as string] ?? '-l'
  return shell(`rg ${flag}${glob ? ` -g ${JSON.stringify(glob)}` : ''} ${JSON.stringify(pattern)} ${path}`, event, 'Search')
}

/** By the lower-cased name. Calls of other tools, which only switch the agent's mode, are left out. */
const mappings: Record<string, (args: Json, result: Json) => Mapped> = {
  bash: ({ command, description }, event) => shell(command, event, description),
  read,
  grep: search,
  glob: ({ pattern, path }, { text }) => ({ tool: 'glob', args: { pattern, path }, result: text }),
  edit: ({ file_path, path = file_path, oldText, old_string = oldText, newText, new_string = newText }) =>
    ({ tool: 'edit', args: { file_path: path, old_string, new_string }, result: `The file ${path} has been updated successfully.` }),
  write: ({ file_path, path = file_path, content }) => ({ tool: 'write', args: { file_path: path, content }, result: 'Created file' }),
  taskoutput: ({ task_id, block }, { text }) => ({ tool: 'job_output', args: { job_id: task_id, wait: Boolean(block) }, result: text }),
  task: ({ description, prompt }, { text }) => ({ tool: 'subagent', args: { description, prompt }, result: text }),
  websearch: ({ query }, { text }) => ({ tool: 'web_search', args: { queries: [query] }, result: text }),
  webfetch: ({ url, prompt }, { text }) => ({ tool: 'web_search', args: { queries: [`${url} ${prompt}`] }, result: text }),
}

function mapEvents(events: Json[]): JobEvent[] {
  return events.flatMap((event, index): JobEvent[] => {
    const text = event.text.toWellFormed()
    if (event.role === 'tool') return []
    if (!event.tool) return [{ role: event.role, text, compaction: event.compaction }]
    const answer = events[index + 1]
    const mapped = answer?.role === 'tool' ? mappings[event.tool.toLowerCase()]?.(event.args, answer) : undefined
    if (!mapped) return []
    const args = Object.fromEntries(Object.entries(mapped.args).filter(([, value]) => value !== undefined))
    return [{ role: 'assistant', text, tool: mapped.tool, args }, { role: 'tool', text: mapped.result.toWellFormed(), needed: [] }]
  })
}

const unnumbered = (line: string): string => line.replace(/^\s*\d+(?:: |[:\t])/, '').trim()

/**
 * A line is needed if the agent later copies it whole, or if it names a file that the agent then uses for the first time.
 * Either way it is taken from the latest result that holds it.
 */
export function labelNeeded(events: JobEvent[]): void {
  const holders = new Map<string, { event: JobEvent; line: string }>()
  const written = new Set<string>()
  for (const event of events) {
    if (event.role === 'tool') {
      for (const line of event.text.split('\n').toReversed()) {
        for (const key of [unnumbered(line), ...line.match(PATH_END) ?? []]) holders.set(key, { event, line })
      }
      continue
    }
    const text = [event.text, ...Object.values(event.args ?? {})].join('\n')
    const paths = (text.match(PATH_END) ?? []).filter(path => !written.has(path))
    const quotes = text.split('\n').map(line => line.trim()).filter(line => line.length >= SHORTEST_QUOTE)
    for (const key of event.role === 'assistant' ? [...quotes, ...paths] : []) {
      const holder = holders.get(key)
      if (holder && !holder.event.needed.includes(holder.line)) holder.event.needed.push(holder.line)
    }
    for (const path of paths) written.add(path)
  }
}

export function fromTrajectory(name: string, transcript: Json[]): Job {
  const events = mapEvents(transcript)
  labelNeeded(events)
  return toJob(name, events)
}

export function loadTrajectories(directory: string): Job[] {
  return readRecordings(directory).map(([name, transcript]) => fromTrajectory(name, transcript))
}
