import { readFile, stat } from 'node:fs/promises'
import { blocksText } from './messages.ts'
import type { Block, ToolResult } from './types.ts'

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

/** `body` with each stream that the shell cut to its last 64,000 bytes made whole, unless that passes `maxBytes`. */
export async function withSpilled(body: string, result: ToolResult, maxBytes: number): Promise<string> {
  const { stdout, stderr } = (result.value ?? {}) as { stdout?: Stream; stderr?: Stream }
  let whole = body
  for (const stream of [stderr, stdout]) {
    if (!stream?.truncated || !stream.spillPath || (await stat(stream.spillPath)).size > maxBytes) continue
    const cut = `${stream.text}\n[output truncated; full output: ${stream.spillPath}]`
    const at = whole.indexOf(cut)
    if (at < 0) continue
    const [spilled, rest] = [await readFile(stream.spillPath, 'utf8'), whole.slice(at + cut.length)]
    whole = whole.slice(0, at) + spilled + (spilled.endsWith('\n') ? rest.replace(/^\n/, '') : rest)
  }
  return whole
}
