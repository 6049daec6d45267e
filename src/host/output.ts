import { readFile, stat } from 'node:fs/promises'
import { boundary } from '../text/cut.ts'
import { blocksText } from './messages.ts'
import type { Block, Context, Execution, ToolResult } from './types.ts'

/** The host's shell tools. One of them is mounted, by platform. */
export const SHELLS: readonly string[] = ['bash', 'pwsh']

/** A result's text, apart from the status lines that the host puts last and that its UI reads from there. */
export interface Output {
  readonly body: string
  readonly status: string
}

interface Stream {
  readonly text?: string
  readonly truncated?: boolean
  readonly spillPath?: string
}

const STATUS_LINE = /^\[(?:exit code|killed by signal|timed out after|stopped|sandbox|status)\b.*\]$/
const MOST_STATUS_LINES = 6
const MOST_SPILLED_BYTES = 60_000_000

function splitStatus(text: string): Output {
  let end = text.length
  for (let count = 0; count < MOST_STATUS_LINES && end > 0; count++) {
    const start = text.lastIndexOf('\n', end - 1) + 1
    if (!STATUS_LINE.test(text.slice(start, end))) break
    end = start - 1
  }
  return { body: text.slice(0, end + 1), status: text.slice(end + 1) }
}

export function joinOutput({ body, status }: Output): string {
  return status === '' || body === '' || body.endsWith('\n') ? body + status : `${body}\n${status}`
}

/** The text of a result, or undefined if changing it would lose something. */
export function outputOf(tool: string, result: ToolResult, rewritten?: readonly Block[]): Output | undefined {
  const content = rewritten ?? result.content
  // rc.8's MCP client attaches images after post-execute, and only if the text that stands in for them is unchanged.
  const blocks = (result.value as { content?: unknown } | null | undefined)?.content
  const hasImage = Array.isArray(blocks) && blocks.some((block: Block | null) => block?.type === 'image')
  if (hasImage || content.some(block => block.type !== 'text')) return undefined
  const text = blocksText(content)
  // A search over its cap saves the whole result in a later listener, and only if nobody has changed the text.
  if ((tool === 'grep' || tool === 'glob') && text.slice(-200).includes('could not be saved')) return undefined
  return SHELLS.includes(tool) || tool === 'job_output' ? splitStatus(text) : { body: text, status: '' }
}

/** A shell result as the host had cut it, and the text of each stream in that. */
export interface Cut {
  readonly output: Output
  readonly streams: readonly string[]
}

async function wholeStream(stream: Stream): Promise<Stream> {
  const { truncated, spillPath } = stream
  if (!truncated || !spillPath || (await stat(spillPath)).size > MOST_SPILLED_BYTES) return stream
  return { text: await readFile(spillPath, 'utf8'), truncated: false }
}

/**
 * The shell keeps only a stream's last 64,000 bytes, and the rest in a file. Where `wanted`, this puts the rest back ahead of
 * post-execute, so that a plugin that redacts results sees all that we may later show or store.
 */
export function restoreShellOutput(
  ctx: Context,
  wanted: (exec: Execution) => Promise<boolean | undefined>,
  restored: (exec: Execution, cut: Cut) => void,
): void {
  ctx.on('tools/execute', async (exec: Execution, next: () => Promise<ToolResult>) => {
    const result = await next()
    const { stdout, stderr } = (SHELLS.includes(exec.name) && result.value || {}) as { stdout?: Stream; stderr?: Stream }
    const output = stdout && stderr && (stdout.truncated || stderr.truncated) && outputOf(exec.name, result)
    if (!output || !(await wanted(exec))) return result
    // If a file has gone, the result stays as the host cut it.
    const [out, err] = await Promise.all([stdout, stderr].map(stream => wholeStream(stream).catch(() => stream)))
    restored(exec, { output, streams: [stdout.text ?? '', stderr.text ?? ''] })
    return { ...result, value: { ...(result.value as object), stdout: out, stderr: err } }
  })
}

/** A restored output at the size that the host gave it. The host's own text serves unless a plugin has changed what it shows. */
export function cutAgain(whole: Output, { output, streams }: Cut): Output {
  // A stream's first characters may be the remains of one that the cut split.
  if (streams.every(text => whole.body.includes(text.replace(/^\uFFFD+/, '')))) return { ...whole, body: output.body }
  const start = boundary(whole.body, Math.max(0, whole.body.length - output.body.length))
  return start === 0 ? whole : { ...whole, body: `[earlier output truncated]\n${whole.body.slice(start)}` }
}
