import { readFile, stat } from 'node:fs/promises'
import { boundary } from '../text/cut.ts'
import { blocksText } from './messages.ts'
import type { Block, Context, Execution, ToolResult } from './types.ts'

/** The host's shell tools. One of them is mounted, by platform. */
export const SHELLS: readonly string[] = ['bash', 'pwsh']

/** The command line of a call, if it is a call of the shell. */
export function commandOf(tool: string, args: Readonly<Record<string, unknown>>): string | undefined {
  return SHELLS.includes(tool) && typeof args.command === 'string' ? args.command : undefined
}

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

/** Each restored stream of a shell result, and the text that the host would have shown for it. */
export type Cut = readonly { readonly whole: string; readonly shown: string }[]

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
    if (!stdout || !stderr || !(stdout.truncated || stderr.truncated) || !(await wanted(exec))) return result
    // If a file has gone, its stream stays as the host cut it.
    const [out, err] = await Promise.all([stdout, stderr].map(stream => wholeStream(stream).catch(() => stream)))
    restored(exec, [{ cut: stdout, whole: out! }, { cut: stderr, whole: err! }].filter(({ cut, whole }) => cut !== whole)
      .map(({ cut, whole }) => ({ whole: whole.text!, shown: `${cut.text}\n[output truncated; full output: ${cut.spillPath}]` })))
    return { ...result, value: { ...(result.value as object), stdout: out, stderr: err } }
  }, { prepend: true })
}

/** A restored output as the host would have cut it, or only its end if a plugin has changed a stream. */
export function cutAgain(output: Output, cut: Cut): Output {
  let { body } = output
  for (const { whole, shown } of cut) {
    const at = body.indexOf(whole)
    if (at < 0) {
      const start = boundary(body, Math.max(0, body.length - shown.length))
      return start === 0 ? { ...output, body } : { ...output, body: `[earlier output truncated]\n${body.slice(start)}` }
    }
    const rest = body.slice(at + whole.length)
    body = body.slice(0, at) + shown + (rest !== '' && whole.endsWith('\n') ? '\n' : '') + rest
  }
  return { ...output, body }
}
