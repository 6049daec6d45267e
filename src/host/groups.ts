// Which of the host's tools belong together, and which follow from what a session does.
import { blocksText, isOurs } from './messages.ts'
import { invokedSkill } from './skills.ts'
import type { Message } from './types.ts'

const JOB_TOOLS = ['job_output', 'job_kill', 'job_list'] as const
const AGENT_CONTROLS = ['send_message', 'interrupt_agent', 'list_agents'] as const
const GOAL_CONTROLS = ['get_goal', 'update_goal'] as const

/** Work in a group starts with its first tool. A host may lack any of them. */
export const HOST_GROUPS = [
  { id: 'subagents', tools: ['subagent', 'subagent_fork', ...AGENT_CONTROLS] },
  { id: 'goals', tools: ['create_goal', ...GOAL_CONTROLS] },
  { id: 'jobs', tools: JOB_TOOLS },
  { id: 'workflow', tools: ['workflow'] },
  { id: 'ralph', tools: ['ralph'] },
  { id: 'web', tools: ['web_search', 'web_fetch'] },
  { id: 'reminders', tools: ['schedule_create', 'schedule_list', 'schedule_update', 'schedule_delete'] },
  { id: 'images', tools: ['read_image'] },
] as const

/** Sources whose text informs and orders nothing: standing instructions, summaries, and what other agents wrote. */
const INFORMING = new Set([
  'user', 'tool', 'skill-catalog', 'agent-instructions', 'host-context', 'session-reference', 'compact',
  'subagent-report', 'subagent-settled', 'agent-message',
])

/** The tools that control what a successful call has started, given the call's structured result. */
export function toolsAfter(tool: string, value: unknown): readonly string[] {
  // From 0.2.1 a command that outlasts its timeout is `promoted` to a job, and a running subagent is an `activation`.
  const kind = (value as { kind?: unknown } | null | undefined)?.kind
  if (kind === 'background' || kind === 'promoted') return JOB_TOOLS
  if (kind === 'continuable' || kind === 'activation') return AGENT_CONTROLS
  return tool === 'create_goal' ? GOAL_CONTROLS : []
}

/** The text of a host message that may order tools. A goal round orders its tools without naming them, so their names stand for it. */
export function ordersIn(message: Message): string | undefined {
  const { kind, plugin, form } = message.source
  if (kind === 'goal') return GOAL_CONTROLS.join(' ')
  const informs = isOurs(message) || INFORMING.has(kind) || INFORMING.has(String(plugin)) || form === 'snapshot' || form === 'instructions'
  return informs && invokedSkill(message) === undefined ? undefined : blocksText(message.content)
}
