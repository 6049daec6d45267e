// What the core's choice of tools means for the ledger.
import type { Hiding } from '../core/outbox.ts'
import { BRIDGE } from '../core/prefix.ts'
import { meantCall } from '../core/request.ts'
import type { OwnTool } from '../core/service.ts'
import { SKILL_LOAD } from '../core/skills.ts'
import type { Toolset } from '../core/toolset.ts'
import type { ToolSchema } from '../search/tool.ts'
import { estimateTokens } from '../text/tokens.ts'
import { RETRIEVE } from '../toolkit/toolkit.ts'
import type { Payer } from './conversation.ts'
import { measureTools, sumOf, toolTokens } from './sizes.ts'
import type { Difference } from './tally.ts'

export type OwnTools = ReadonlyMap<string, Pick<OwnTool, 'loader'>>

/** How the system prompt and the tools array differ from stock's. Our own tools save nothing by being hidden. */
export async function headDifference(hiding: Hiding, declared: readonly ToolSchema[], own: OwnTools): Promise<Difference> {
  const { tools, hidden, guidance } = hiding
  const ours = -sumOf(declared, tool => (own.has(tool.name) ? toolTokens(tool) : 0))
  if (hidden.size === 0) return { tools: ours }
  const size = (name: string): number => (tools.get(name) ? toolTokens(tools.get(name)!) : 0)
  const stock = (await measureTools(tools.all)) - sumOf(own.keys(), size)
  const kept = sumOf(declared, ({ name }) => (own.has(name) ? 0 : size(name)))
  return { tools: ours, deferral: stock - kept + sumOf(guidance, ({ text }) => estimateTokens(text)) }
}

/** Our loading tools and retrievals are ours to pay for, and so is a `tool_call` that names no tool. */
export function payerFor(tools: Toolset, own: OwnTools): Payer {
  return call => {
    const name = call.name === BRIDGE ? meantCall(tools, BRIDGE, call.arguments)?.name : call.name
    if (name === undefined) return 'refusals'
    if (name === RETRIEVE) return 'retrievals'
    return own.get(name)?.loader && name !== SKILL_LOAD ? 'lookups' : undefined
  }
}
