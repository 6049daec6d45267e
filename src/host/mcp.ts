import type { Context } from './types.ts'

interface Entry {
  readonly disabled: boolean
  readonly options: { readonly name?: string; readonly config?: { readonly serverName?: unknown } }
}

/** The MCP servers that the host is set to run, whether or not they have listed their tools. */
export function configuredServers(ctx: Context): string[] {
  const entries = [...(ctx.get<{ entries?(): Iterable<Entry> }>('loader')?.entries?.() ?? [])]
  return entries
    .filter(entry => entry.options.name === '@deepseek-ai/dsh-mcp-client' && !entry.disabled)
    .map(entry => entry.options.config?.serverName)
    .filter(name => typeof name === 'string')
}
