import { SHELLS } from './output.ts'
import { SKILL_TOOL } from './skills.ts'

/** The host's tools that nearly every job uses, and those that its prompts order the model to call. */
export const EVERYDAY_TOOLS: readonly string[] = [
  ...SHELLS,
  'read', 'write', 'edit', 'grep', 'glob', 'str_replace_editor', 'apply_patch',
  'todo_write', 'ask_user_question', 'exit_plan_mode', SKILL_TOOL,
]

/** A child agent can hand in its result in no other way, so these are never deferred. */
export const RESULT_TOOLS: readonly string[] = ['report', 'structured_output']
