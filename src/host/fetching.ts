import { blocksText } from './messages.ts'
import type { Agent, Block, Context, ToolResult } from './types.ts'

export const FETCH_TOOL = 'web_fetch'

/** Tools that put a whole page into the conversation. */
export const PAGE_TOOLS: readonly string[] = [FETCH_TOOL, 'read_page']

/** What the host's fetch provider returns, which is also the value of its `web_fetch`. */
export interface HostPage {
  readonly url: string
  readonly statusCode: number
  readonly body: { readonly kind: string; readonly content: string }
  readonly truncated: boolean
}

/** Whether the agent's preset has `web_fetch`, even if a restriction keeps it from this agent. */
export function mountsFetchTool(ctx: Context, agent: Agent): boolean {
  const tools = ctx.tools as { view?(of: Agent): { restrictableNames?: ReadonlySet<string> } }
  // A host that will not tell is taken to have it, as all have since 0.2.
  return tools.view?.(agent).restrictableNames?.has(FETCH_TOOL) ?? true
}

/** The page behind a result of `web_fetch`. Undefined if a hook has changed its text, or the tool is another plugin's. */
export function pageOf(ctx: Context, agent: Agent, args: object, { value, content }: ToolResult): HostPage | undefined {
  const page = value as HostPage | undefined
  const tool = ctx.tools.get(FETCH_TOOL, agent) as { output?: { render?(args: object, value: unknown): Block[] } } | undefined
  return typeof page?.body?.content === 'string' && blocksText(tool?.output?.render?.(args, page) ?? []) === blocksText(content) ? page : undefined
}

/** Undefined if the host has no provider, as stock rc.8 has none. */
export async function fetchByProvider(ctx: Context, url: string, signal: AbortSignal): Promise<HostPage | undefined> {
  try {
    return await ctx.get<{ fetch(request: object, signal: AbortSignal): Promise<HostPage> }>('web')?.fetch({ url }, signal)
  } catch (error) {
    if ((error as { code?: string }).code === 'WEB_PROVIDER_UNAVAILABLE') return undefined
    throw error
  }
}
