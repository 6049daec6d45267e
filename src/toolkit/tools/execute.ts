import * as z from 'zod'
import { Refusal } from '../../core/faults.ts'
import type { ToolContext } from '../../core/tool.ts'
import { Files } from '../../host/files.ts'
import { joinOutput } from '../../host/output.ts'
import type { ShellOutput } from '../../host/shell.ts'
import { isNode } from '../../search/schema.ts'
import { clip, oneLine } from '../../text/cut.ts'
import { LEAST_OUTPUT_CHARS, storeOptions } from '../config.ts'
import { LANGUAGES, type Program } from '../run/command.ts'
import { requireShell, Runner } from '../run/runner.ts'
import { stagingFolder, withStaged } from '../run/staging.ts'
import type { Toolkit } from '../toolkit.ts'
import { requireOne, texts } from './arguments.ts'
import { BATCH, EXECUTE, EXECUTE_FILE } from './names.ts'
import { originalText } from './originals.ts'

const MOST_COMMANDS = 20
/** The commands of a batch share this many caps. */
const BATCH_CAPS = 3
const LABEL_LENGTH = 60

/** The catalog shows no values, and a wrong guess would cost a step. */
const ALIASES = new Map(Object.entries({
  js: 'javascript', node: 'javascript', mjs: 'esm', ts: 'typescript', py: 'python', python3: 'python',
  sh: 'shell', bash: 'shell', pwsh: 'shell', powershell: 'shell',
}))

const language = z.preprocess(name => (typeof name === 'string' ? ALIASES.get(name.toLowerCase()) ?? name.toLowerCase() : name), z.enum(LANGUAGES))
const code = z.string().min(1)
const timeoutMs = z.coerce.number().int().min(1).optional()
/** Other tools of this name take `{label, command}` items. */
const command = z.preprocess(item => (isNode(item) ? item.command : item), code)

function statusOf({ status, refused }: ShellOutput): string {
  return refused ? '[not run]' : oneLine(status) || '[exit code: 0]'
}

export function addExecution(toolkit: Toolkit): void {
  const { plugin, config } = toolkit
  const runner = new Runner(toolkit)

  async function execute(context: ToolContext, program: Program, timeout: number | undefined, inputBytes = 0): Promise<string> {
    const output = await runner.run(context, program, timeout, config.executeMaxChars)
    if (output.refused) throw new Refusal(output.body)
    // The code may have guessed the names of the file's variables.
    if (program.file !== undefined && output.status !== '') context.session.deliver({ full: [EXECUTE_FILE] })
    if (inputBytes > 0) plugin.frugal.record(context.session, { kind: 'processed', by: 'sandbox', bytes: inputBytes })
    return joinOutput(output)
  }

  if (config.tools.execute) {
    plugin.tool({
      name: EXECUTE,
      description: 'Run code or a script under the shell sandbox to count, filter or compute. Only what it prints returns, so print the answer.',
      parameters: z.strictObject({ language, code, timeoutMs }),
      run: (args, context) => execute(context, args, args.timeoutMs),
    })
  }

  if (config.tools.executeFile) {
    plugin.tool({
      name: EXECUTE_FILE,
      purpose: 'runs code over a large file',
      description: 'Analyse a large file (path) or stored original (id) with code, without reading it. '
        + 'The code gets the variables FILE_PATH and, except in shell, FILE_CONTENT. Only what it prints returns.',
      parameters: z.strictObject({ path: z.string().min(1).optional(), id: z.string().min(1).optional(), language, code, timeoutMs }),
      async run({ path, id, ...args }, context) {
        const { session, signal } = context
        requireShell(session)
        requireOne(context, { path, id })
        if (id !== undefined) {
          const text = await originalText(toolkit, session, id)
          const folder = stagingFolder(storeOptions(config).directory)
          return withStaged(folder, text, file => execute(context, { ...args, file }, args.timeoutMs, Buffer.byteLength(text)))
        }
        const files = new Files(plugin.ctx, session.agent, signal)
        const file = await files.find(path!)
        if (file?.type !== 'file') throw new Refusal(`Nothing ran: ${path} ${file ? 'is not a file' : `does not exist in ${files.directory}`}.`)
        return execute(context, { ...args, file: file.path }, args.timeoutMs, file.size)
      },
    })
  }

  if (config.tools.batchExecute) {
    plugin.tool({
      name: BATCH,
      description: 'Run several shell commands in order, each in its own shell, and get the status and output of each. A failure stops none.',
      parameters: z.strictObject({ commands: texts(command, MOST_COMMANDS), timeoutMs }),
      async run({ commands, timeoutMs: timeout }, context) {
        requireShell(context.session)
        const sections: string[] = []
        let room = config.executeMaxChars * BATCH_CAPS
        for (const [index, line] of commands.entries()) {
          const cap = Math.max(LEAST_OUTPUT_CHARS, Math.min(config.executeMaxChars, Math.floor(room / (commands.length - index))))
          const output = await runner.run(context, { language: 'shell', code: line }, timeout, cap).catch((error: unknown) => {
            if (error instanceof Refusal) return { body: error.message, status: '', refused: true }
            throw error
          })
          room -= output.body.length
          sections.push(`## ${index + 1}. ${clip(oneLine(line), LABEL_LENGTH)} ${statusOf(output)}\n${output.body.trimEnd()}`)
        }
        return sections.join('\n')
      },
    })
  }
}
