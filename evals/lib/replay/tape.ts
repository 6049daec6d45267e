// Makes the next call of a tool answer with its recorded result. Nothing that was recorded is executed.
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, scratchDirectory, type Host, type Plugin } from '../../../harness/index.ts'
import { mcpName, type Action } from './job.ts'
import { recordedResult } from './values.ts'

export class Tape {
  readonly #directory = scratchDirectory()
  readonly #cue = join(this.#directory, 'cue.json')
  readonly plugin: Plugin = { id: 'replay-tape', path: join(import.meta.dirname, 'tape-plugin.mjs'), config: { cue: this.#cue } }

  /** Returns a test of whether the call has reached its tool. */
  cue(host: Host, action: Action): () => boolean {
    const mcp = mcpName(action.tool)
    if (mcp) {
      const server = host.mcp[mcp.server]
      if (!server) throw new Error(`The job calls ${action.tool}, and no ${mcp.server} server is attached.`)
      const before = server.calls.length
      server.replies[mcp.short] = action.result.startsWith('Error: ') ? { error: action.result.slice('Error: '.length) } : action.result
      return () => server.calls.length > before
    }
    // It only changes the session, and the host's reminders depend on it.
    if (action.tool === 'todo_write') return () => true
    const result = recordedResult(action, { host: host.name, spills: this.#directory })
    writeFileSync(this.#cue, JSON.stringify({ tool: action.tool, result }))
    return () => !existsSync(this.#cue)
  }

  /** A host that did not load the plugin would run the recorded commands, so a harmless one goes first. */
  async check(host: Host): Promise<void> {
    const args = { command: 'echo executed', description: 'Check the tape' }
    const session = await host.session({ cwd: scratchDirectory() })
    this.cue(host, { text: '', tool: 'bash', args, result: 'recorded', needed: [] })
    const [, { resultText }] = await session.turn('Check.', [call('bash', args)])
    if (resultText !== 'recorded') throw new Error(`The host does not answer from the recording. It gave: ${resultText}`)
  }
}
