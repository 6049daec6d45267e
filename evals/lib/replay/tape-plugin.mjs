// A host plugin that answers a call with its recorded result, so that the rest of the host's pipeline treats it as real.
import { existsSync, readFileSync, rmSync } from 'node:fs'

export const name = 'replay-tape'

/** What may really run: loaders, retrievals, the scripted MCP servers, and tools that touch only the session. */
const HARMLESS = /^(?:tool_(?:call|search|load)|pocket|ctk_retrieve|read|grep|todo_write|mcp__.+)$/

export function apply(ctx, { cue }) {
  ctx.on('tools/execute', async (exec, next) => {
    const { tool, result } = existsSync(cue) ? JSON.parse(readFileSync(cue, 'utf8')) : {}
    if (tool === exec.name) {
      rmSync(cue)
      return result
    }
    if (HARMLESS.test(exec.name)) return next()
    throw new Error(`The recording holds no result for this call of ${exec.name}.`)
  })
}
