// The ways to open, hold and lock a pocket on purpose: the tools, the command and the panel.
import * as z from 'zod'
import { Refusal } from '../core/faults.ts'
import type { PocketView } from '../core/hooks.ts'
import type { Plugin } from '../core/plugin.ts'
import type { Session } from '../core/session.ts'
import { words } from '../core/settings.ts'
import { runCommand } from '../host/run-command.ts'
import { takeWithin } from '../text/budget.ts'
import { oneLine } from '../text/cut.ts'
import { type Config, POCKET } from './config.ts'
import type { SessionPockets } from './session.ts'
import { type Change, type PocketArgs, readCall, readCommand } from './state.ts'

export type PocketsOf = (session: Session) => SessionPockets

const LIST_BUDGET = 1000
const ABOUT = 'A pocket is a group of tools that your words can bring to the model for a turn. The tools of a closed one still run.'

const switches = {
  names: words.optional().describe('Only these tools'),
  hold: z.boolean().optional().describe('Keep open until locked'),
  lock: z.boolean().optional().describe('Close now'),
}

const line = ({ id, tools, hint, state, why }: PocketView): string =>
  oneLine(`${id} (${tools}): ${state}${why === undefined ? '' : `, ${state === 'closed' ? 'last opened by' : 'by'} ${why}`} · ${hint}`)

function report({ group, action }: Change, { delivery }: Config): string {
  if (action === 'close') return `Closed ${group.id}.`
  const note = delivery === 'tail' ? ' What is already described stays until the next compaction.' : ''
  if (action === 'lock') return `Locked ${group.id}.${note}`
  return `${action === 'hold' ? 'Holding' : 'Opened'} ${group.id}.`
}

export function addTools(plugin: Plugin, config: Config, pocketsOf: PocketsOf): void {
  function run(args: PocketArgs, session: Session): string {
    if (session.mode !== 'active') return 'Every tool is in your tool list. Call it directly.'
    const pockets = pocketsOf(session)
    const changes = readCall(pockets.groups, session.tools, args)
    if (changes.length === 0) return takeWithin(pockets.view().map(line), LIST_BUDGET).join('\n') || 'There are no pockets.'
    for (const change of changes) pockets.change(change)
    const where = config.delivery === 'array'
      ? 'The tools are in your tool list now.'
      : 'Run the tools with tool_call; any new signatures follow.'
    return [...changes.map(change => report(change, config)), ...(args.lock ? [] : [where])].join(' ')
  }

  plugin.tool({
    name: POCKET,
    description: 'Open, hold or lock a group of tools, such as an MCP server. With no arguments, list the groups.',
    parameters: z.strictObject({ group: z.string().optional(), ...switches }),
    loader: true,
    run: (args, { session }) => run(args, session),
  })
  for (const { id, metaTool, hint } of config.groups) {
    if (metaTool === undefined) continue
    plugin.tool({
      name: metaTool,
      description: `Open the ${id} tools. ${hint ?? ''}`.trim(),
      parameters: z.strictObject(switches),
      loader: true,
      run(args, { session }) {
        if (pocketsOf(session).groups.some(group => group.id === id)) return run({ ...args, group: id }, session)
        throw new Refusal(`No ${id} tools are installed, or they are still connecting.`)
      },
    })
  }
}

export function addCommand(plugin: Plugin, config: Config, pocketsOf: PocketsOf): void {
  function run(input: string, session: Session | undefined): string {
    if (session?.mode !== 'active') return `No pockets: every tool is declared${session ? `, since ${session.reason}` : ''}.`
    const pockets = pocketsOf(session)
    const changes = readCommand(pockets.groups, input)
    for (const change of changes) pockets.change(change)
    if (changes.length > 0) return changes.map(change => report(change, config)).join(' ')
    const views = pockets.view()
    const states = ['open', 'held', 'locked'].flatMap(state => views.filter(view => view.state === state).map(view => `${view.id} ${state}`))
    return [`Pockets (${views.length}): ${states.join(', ') || 'all closed'}`, ...views.map(line), ABOUT].join('\n')
  }

  plugin.command({ name: POCKET, description: 'List, open, hold or lock groups of tools', hint: '[open|hold|lock|close NAME]', run })
  plugin.frugal.pockets = {
    delivery: config.delivery,
    list: session => (session.mode === 'active' ? pocketsOf(session).view() : []),
    async set(session, id, action) {
      // As a command it enters the log, from which a restart reads it back.
      if (!(await runCommand(plugin.ctx, session.agent, `/${POCKET} ${action} ${id}`))) run(`${action} ${id}`, session)
    },
  }
  plugin.onUnload(() => delete plugin.frugal.pockets)
}
