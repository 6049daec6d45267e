// What is open, held or locked in one session, and how that is read back from its log.
import { Refusal } from '../core/faults.ts'
import type { PocketView } from '../core/hooks.ts'
import { meantCall, toolsNamed, unknownTool } from '../core/request.ts'
import type { Toolset } from '../core/toolset.ts'
import type { Past } from '../host/history.ts'
import { isFailedResult, userText } from '../host/messages.ts'
import { listWithin } from '../text/budget.ts'
import { clip } from '../text/cut.ts'
import { nearest } from '../text/nearest.ts'
import { POCKET } from './config.ts'
import { type Group, namesIn } from './groups.ts'
import { closes, route } from './router.ts'
import { ownWords } from './words.ts'

const ACTIONS = ['open', 'hold', 'lock', 'close'] as const
const IDS_BUDGET = 300

/** `release` opens a pocket and ends its hold. */
export type Action = (typeof ACTIONS)[number] | 'release'

export interface Change {
  readonly group: Group
  readonly action: Action
  readonly why: string
  /** The tools to open, if not all. */
  readonly names?: readonly string[]
}

export interface Pocket {
  readonly state: PocketView['state']
  readonly why?: string
  readonly names?: readonly string[]
}

export interface PocketArgs {
  readonly group?: string
  readonly names?: readonly string[]
  readonly hold?: boolean
  readonly lock?: boolean
}

export const CLOSED: Pocket = { state: 'closed' }

export const isOpen = ({ state }: Pocket): boolean => state === 'open' || state === 'held'

export function changed(before: Pocket, { group, action, why, names }: Change): Pocket {
  if (action === 'lock') return { state: 'locked', why }
  if (action === 'close') return CLOSED
  const held = action === 'hold' || (action === 'open' && (isOpen(before) ? before.state === 'held' : group.behaviour.hold))
  const subset = names && isOpen(before) ? before.names && [...new Set([...before.names, ...names])] : names
  return { state: held ? 'held' : 'open', why: action === 'open' && before.state === 'held' ? before.why : why, names: subset }
}

export function afterTurn(pocket: Pocket, group: Group): Pocket {
  return pocket.state === 'open' && group.behaviour.turnEnd ? { state: 'closed', why: pocket.why } : pocket
}

export function findGroup(groups: readonly Group[], id: string): Group {
  const spellings = [id, id.replace(/^mcp(:|__)/, '')].map(each => each.toLowerCase())
  const [group] = spellings.flatMap(spelling => groups.filter(each => [each.id.toLowerCase(), each.config?.metaTool?.toLowerCase()].includes(spelling)))
  if (group) return group
  const ids = groups.map(each => each.id)
  const [near] = nearest(id, ids, 1)
  const advice = near === undefined ? `There are: ${listWithin(ids, IDS_BUDGET) || 'none'}.` : `Did you mean ${near}?`
  throw new Refusal(`No pocket is named ${JSON.stringify(clip(id, 100))}. ${advice}`)
}

/** What `/pocket INPUT` asks for. */
export function readCommand(groups: readonly Group[], input: string): Change[] {
  const [verb = '', ...ids] = input.trim().split(/[\s,，]+/)
  if (['', 'list'].includes(verb.toLowerCase())) return []
  const action = ACTIONS.find(each => each === verb.toLowerCase())
  if (!action || ids.length === 0) throw new Refusal(`Write /${POCKET} to list the pockets, or /${POCKET} ${ACTIONS.join('|')} NAME.`)
  return ids.map(id => ({ group: findGroup(groups, id), action, why: `/${POCKET} ${action}` }))
}

/** What a call of `pocket` or of a group's own tool asks for. */
export function readCall(groups: readonly Group[], tools: Toolset, { group: id, names = [], hold, lock }: PocketArgs): Change[] {
  const action = lock ? 'lock' : hold ? 'hold' : hold === false ? 'release' : 'open'
  const why = 'the model asked'
  const group = id ? findGroup(groups, id) : undefined
  if (names.length === 0) {
    if (!group && (lock || hold)) throw new Refusal(`Name the group, one of: ${listWithin(groups.map(each => each.id), IDS_BUDGET)}.`)
    return group ? [{ group, action, why }] : []
  }
  const homes = names.map(name => {
    const meant = toolsNamed(tools, name).map(tool => tool.name)
    const found = (group ? [group] : groups)
      .flatMap(home => namesIn(home).filter(each => meant.includes(each)).map(each => ({ home, name: each })))
    if (found.length > 0) return found
    if (meant.length === 0) throw new Refusal(unknownTool(tools, name))
    throw new Refusal(`${meant[0]} is not in ${group?.id ?? 'a pocket'}. Call it with tool_call.`)
  })
  return [...Map.groupBy(homes.flat(), each => each.home)]
    .map(([home, found]) => ({ group: home, action, why, names: found.map(each => each.name) }))
}

/** A request that was refused when it was made changes nothing now. */
function unlessRefused(read: () => Change[]): Change[] {
  try {
    return read()
  } catch (error) {
    if (error instanceof Refusal) return []
    throw error
  }
}

/**
 * The holds and locks that the log stands for, by group. `wasOpened` tells which groups the router did open: choosing between
 * rivals again would take a search for each message.
 */
export function replay(
  past: readonly Past[],
  groups: readonly Group[],
  tools: Toolset,
  wasOpened: (group: Group) => boolean,
): Map<string, Pocket> {
  const pockets = new Map<string, Pocket>()
  const of = (group: Group): Pocket => pockets.get(group.id) ?? CLOSED
  const lasting = groups.filter(group => (group.behaviour.hold || !group.behaviour.turnEnd) && wasOpened(group))
  const metaTools = new Map<string, string | undefined>(groups.flatMap(({ id, config }) => (config?.metaTool ? [[config.metaTool, id]] : [])))
  const toolNames = [POCKET, ...metaTools.keys()]
  const calls = new Map<string, PocketArgs>()

  function fromText(text: string): Change[] {
    const open = groups.filter(group => isOpen(of(group)))
    if (open.length + lasting.length === 0) return []
    const words = ownWords(text)
    const matches = route(lasting.filter(group => of(group).state !== 'locked' && !closes(group.behaviour, words)), words)
    return [
      ...open.filter(group => closes(group.behaviour, words)).map((group): Change => ({ group, action: 'close', why: '' })),
      ...matches.map(({ group, why }): Change => ({ group, action: 'open', why: `"${why}"` })),
    ]
  }

  function changesOf(event: Past): Change[] {
    if (event.kind === 'command') return event.name === POCKET ? readCommand(groups, event.input) : []
    if (event.kind === 'message') return fromText(userText(event.message) ?? '')
    if (event.kind === 'call' && toolNames.some(name => event.name === name || event.arguments.includes(name))) {
      const call = meantCall(tools, event.name, event.arguments)
      const names = [call?.args.names ?? []].flat().map(String)
      if (!call || !toolNames.includes(call.name)) return []
      calls.set(event.id, { ...call.args, names, group: metaTools.get(call.name) ?? String(call.args.group ?? '') })
    }
    if (event.kind !== 'result') return []
    const args = calls.get(event.id)
    // The pruner logs a cut copy of a result later, under the same call.
    calls.delete(event.id)
    return args && !isFailedResult(event.message) ? readCall(groups, tools, { ...args, hold: args.hold ?? undefined }) : []
  }

  const endTurn = (): void => {
    for (const [id, pocket] of pockets) pockets.set(id, afterTurn(pocket, findGroup(groups, id)))
  }
  for (const event of past) {
    if (event.kind === 'turn') endTurn()
    for (const change of unlessRefused(() => changesOf(event))) pockets.set(change.group.id, changed(of(change.group), change))
  }
  endTurn()
  return pockets
}
