import * as z from 'zod'
import { joinOutput } from '../../host/output.ts'
import { runShell } from '../../host/shell.ts'
import { clip, oneLine } from '../../text/cut.ts'
import { type Check, checkInterpreters, checkStore } from '../checks.ts'
import { shellFor } from '../run/runner.ts'
import type { Toolkit } from '../toolkit.ts'
import { DOCTOR } from './names.ts'

const TIMEOUT_MS = 20_000
const FAULTS_SHOWN = 10
const NO_SHELL: Check = { name: 'shell', ok: false, optional: true, detail: 'This agent may not use the shell, so no interpreter was started.' }

function row({ name, ok, optional, detail }: Check): string {
  return `${name}: ${ok ? 'ok' : optional ? 'unavailable' : 'failed'}. ${detail}`
}

export function addDoctor({ plugin, store }: Toolkit): void {
  plugin.tool({
    name: DOCTOR,
    description: "Self-check of the ctk tools: starts each interpreter, tests the store, and lists Frugal's faults.",
    parameters: z.strictObject({}),
    async run(_, { session, exec }) {
      const shell = shellFor(session)
      const run = async (command: string): Promise<string> =>
        joinOutput(await runShell(plugin.ctx, exec, shell!, { command, description: 'Check an interpreter', timeoutMs: TIMEOUT_MS }))
      const checks = [...(shell ? await checkInterpreters(run, shell) : [NO_SHELL]), await checkStore(store)]
      const faults = plugin.frugal.faults.list().slice(-FAULTS_SHOWN)
      return [
        ...checks.map(row),
        ...(session.reason === '' ? [] : [`session: ${session.mode}. ${session.reason}`]),
        ...faults.map(({ where, message, count }) => `fault in ${where} (${count}×): ${clip(oneLine(message), 200)}`),
      ].join('\n')
    },
  })
}
