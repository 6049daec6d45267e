// Replaces a large result by its slimmed view, once the original is safely stored.
import type { Call, Outcome } from '../../core/hooks.ts'
import { commandOf } from '../../host/output.ts'
import { SKILL_TOOL } from '../../host/skills.ts'
import { perKey } from '../../text/lazy.ts'
import { splitCommand } from '../../text/shell.ts'
import { estimateTokens } from '../../text/tokens.ts'
import { WorkerClient, workerUrl } from '../../worker/client.ts'
import { MIN_LENGTH } from '../slim/small.ts'
import { stockView } from '../slim/stock.ts'
import { originalId } from '../store/index.ts'
import { RETRIEVE, type Toolkit } from '../toolkit.ts'
import { ResultMemory } from './memory.ts'
import type { SlimFunctions } from './slim.worker.ts'

/** Longer texts are slimmed in a worker thread, so that other sessions go on. */
const LONGEST_INLINE = 70_000

/** What made a result: the tool, and for the shell the programs that it ran. */
function sourceOf(tool: string, command: string | undefined): string {
  const segments = command === undefined ? [] : (splitCommand(command, tool === 'pwsh' ? 'pwsh' : 'bash') ?? [])
  return [tool, ...new Set(segments.map(segment => segment.word))].join(' ')
}

export function addSlimming({ plugin, store }: Toolkit): void {
  const { frugal } = plugin
  const memoryOf = perKey(() => new ResultMemory())
  const worker = new WorkerClient<SlimFunctions>(workerUrl('slim', import.meta.url))
  plugin.onUnload(() => worker.close())

  /** Resolves to the slimmed text, or to why there is none. */
  async function slimResult(call: Call, outcome: Outcome, body: string, memory: ResultMemory): Promise<string | { skipped: string }> {
    const { session, name: tool, args } = call
    const command = commandOf(tool, args)
    const source = sourceOf(tool, command)
    // The store's folder and cap may not be the user's.
    if (frugal.broken) return { skipped: 'wrong settings' }
    if (!session.reaches(RETRIEVE)) return { skipped: 'cannot retrieve' }
    if (memory.keepsFetchingBack(source)) return { skipped: 'fetched back' }
    const { slim, worthTrying } = await import('../slim/index.ts')
    if (!worthTrying({ text: body, tool, command })) return { skipped: 'exact bytes' }

    const text = outcome.whole
    const id = await originalId(session.workspace, text)
    const stock = stockView(body, tool)
    const input = { text, tool, command, args, failed: outcome.failed, id, stock, bases: memory.bases(() => session.messages()) }
    const view = await (text.length > LONGEST_INLINE ? worker.call('slim', input) : slim(input))
    if ('skipped' in view) {
      if (text === stock) memory.shown(call.id, text, { id, text, shown: [{ from: 1, to: text.split('\n').length }] })
      return view
    }

    try {
      await store.put({ workspace: session.workspace, id, text })
    } catch (error) {
      frugal.faults.record('storing an original', error)
      return { skipped: 'not stored' }
    }
    memory.shown(call.id, view.text, { id, text, shown: view.shown })
    memory.slimmed(source, id)
    const tokens = { stockTokens: estimateTokens(stock), tokens: estimateTokens(view.text) }
    frugal.record(session, { kind: 'slimmed', callId: call.id, format: view.kind, ...tokens })
    return view.text
  }

  plugin.on({
    wantsWhole: session => session.reaches(RETRIEVE) || undefined,
    async afterCall(call, outcome) {
      const { session, name } = call
      const memory = memoryOf(session)
      if (name === RETRIEVE) memory.fetched(String(call.args.id))
      // Our own tools already fit their answers to a budget, and a skill's text is instructions.
      if (!outcome.output || outcome.output.body.length < MIN_LENGTH || frugal.ownTools.has(name) || name === SKILL_TOOL) return undefined
      const result = await slimResult(call, outcome, outcome.output.body, memory)
      if (typeof result === 'string') return result
      frugal.record(session, { kind: 'skipped', reason: result.skipped })
      return undefined
    },
  })
}
