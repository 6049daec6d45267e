// MCP servers that are configured and have no tools at present.
import { configuredServers } from '../host/mcp.ts'
import type { Context } from '../host/types.ts'
import { listWithin } from '../text/budget.ts'
import type { Toolset } from './toolset.ts'

const NAMES_BUDGET = 300

/** A server's own name may hold `__`, so its tools are known by their start. */
export function silentServers(ctx: Context, tools: Toolset): string[] {
  return configuredServers(ctx).filter(server => !tools.servers.has(server) && !tools.all.some(({ name }) => name.startsWith(`mcp__${server}__`)))
}

/** A line for the model, or none. */
export function silenceNotice(ctx: Context, tools: Toolset): string[] {
  const silent = silentServers(ctx, tools)
  if (silent.length === 0) return []
  return [`No tools listed yet by: ${listWithin(silent, NAMES_BUDGET)} (still connecting, or down). You will be told when they appear.`]
}
