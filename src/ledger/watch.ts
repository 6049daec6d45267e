// The cache watch: whether a request starts with the whole request before it, and if not, what changed first.
import { answeredCall } from '../host/messages.ts'
import { authorOf, isSummary, type Request } from '../host/requests.ts'
import type { Message } from '../host/types.ts'
import type { ToolSchema } from '../search/tool.ts'
import { clip, oneLine } from '../text/cut.ts'
import type { CacheBreak } from './view.ts'

export type Change = Pick<CacheBreak, 'cause' | 'detail'>

const NAMES_SHOWN = 3
const LONGEST_DETAIL = 240

const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b)

/** The host joins the prompt's sections with an empty line, and logs no names, so a section is known by its opening words. */
function systemChange(before: string, after: string): string {
  const [old, now] = [before.split(/\n{2,}/), after.split(/\n{2,}/)]
  const differs = old.findIndex((section, index) => section !== now[index])
  const at = differs < 0 ? old.length : differs
  const [was, is] = [old[at], now[at]]
  const gone = was !== undefined && !now.includes(was)
  const added = is !== undefined && !old.includes(is)
  const verb = gone ? (added ? 'changed' : 'was removed') : added ? 'was added' : 'moved'
  return `the system section "${clip(oneLine((gone ? was : (is ?? was)) ?? ''), 60)}" ${verb}`
}

/** The names of the tools that differ between two arrays. */
export function toolChanges(before: readonly ToolSchema[], after: readonly ToolSchema[]): Record<'added' | 'removed' | 'changed', string[]> {
  const old = new Map(before.map(tool => [tool.name, tool]))
  const now = new Set(after.map(tool => tool.name))
  return {
    added: [...now].filter(name => !old.has(name)),
    removed: [...old.keys()].filter(name => !now.has(name)),
    changed: after.filter(tool => old.has(tool.name) && !same(old.get(tool.name), tool)).map(tool => tool.name),
  }
}

function toolsChange(before: readonly ToolSchema[], after: readonly ToolSchema[]): string {
  const listed = Object.entries(toolChanges(before, after)).filter(([, names]) => names.length > 0).map(([verb, names]) => {
    const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : ''
    return `${verb} ${names.slice(0, NAMES_SHOWN).join(', ')}${more}`
  })
  return listed.length > 0 ? `tools: ${listed.join('; ')}` : 'the tools changed their order'
}

function messagesChange(before: readonly Message[], after: readonly Message[]): Change | undefined {
  const at = before.findIndex((message, index) => {
    const other = after[index]
    return message !== other && (message.role !== other?.role || !same(message.content, other.content))
  })
  if (at < 0) return undefined
  const [was, is] = [before[at]!, after[at]]
  if (is && isSummary(is)) return { cause: 'compaction', detail: `compaction put a summary in place of the history from message ${at + 1}` }
  if (is && answeredCall(was) !== undefined && answeredCall(was) === answeredCall(is)) {
    return { cause: 'compaction', detail: `the tool result in message ${at + 1} was pruned` }
  }
  return { cause: 'messages', detail: `message ${at + 1}, from ${authorOf(was)}, was ${is ? 'replaced' : 'removed'}` }
}

function findChange(before: Request, after: Request): Change | undefined {
  if (before.model !== after.model) return { cause: 'model', detail: `the model changed from ${before.model} to ${after.model}` }
  if (before.system !== after.system) return { cause: 'system', detail: systemChange(before.system, after.system) }
  if (!same(before.tools, after.tools)) return { cause: 'tools', detail: toolsChange(before.tools, after.tools) }
  return messagesChange(before.messages, after.messages)
}

/** The first part of `before` that `after` does not repeat, in the order in which the model reads them. */
export function firstChange(before: Request, after: Request): Change | undefined {
  const change = findChange(before, after)
  return change && { ...change, detail: clip(oneLine(change.detail), LONGEST_DETAIL) }
}
