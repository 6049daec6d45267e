// Turns a program into one command for the host's shell. That shell gives no stdin, its sandbox hides the temp folder, and
// PowerShell 5.1 mangles quotes in a program's arguments. So code and paths travel in environment variables, as quoted
// literals that a hook or an approval can read, and a fixed launcher picks them up.
import { Script } from 'node:vm'
import { Refusal } from '../../core/faults.ts'
import type { Dialect } from '../../text/shell.ts'
import { WorkerClient, workerUrl } from '../../worker/client.ts'
import type { TypeScriptFunctions } from './typescript.worker.ts'

export const LANGUAGES = ['javascript', 'esm', 'typescript', 'shell', 'python'] as const
export type Language = (typeof LANGUAGES)[number]

export interface Program {
  readonly language: Language
  readonly code: string
  /** The program gets it as FILE_PATH and, unless it is shell code, its text as FILE_CONTENT. */
  readonly file?: string
}

/** Linux takes 128 KiB in one argument. Windows takes 32,767 characters in all, of which the host needs some. */
export const LONGEST_COMMAND: Record<Dialect, number> = { bash: 120_000, pwsh: 30_000 }

const NOT_UTF8 = 'The file is not valid UTF-8, so FILE_CONTENT has replacement characters. Read FILE_PATH with its encoding.'

// A launcher stands in double quotes in both shells, so it holds no double quote, dollar sign, backtick or backslash.

/** Node drops what it has not yet written to a pipe when code throws or exits. */
const JS_FLUSH = 'for(const s of[process.stdout,process.stderr])s._handle?.setBlocking?.(true)'
const JS_PATH = 'globalThis.FILE_PATH=process.env.FILE_PATH'
const JS_CONTENT = "const b=fs.readFileSync(FILE_PATH),e={fffe:'utf-16le',feff:'utf-16be'}[b.toString('hex',0,2)];"
  + `try{globalThis.FILE_CONTENT=new TextDecoder(e,{fatal:true}).decode(b)}catch{globalThis.FILE_CONTENT=b.toString();console.error('${NOT_UTF8}')}`
const PYTHON_PATH = "FILE_PATH=os.environ['FILE_PATH']"
const PYTHON_CONTENT = "_b=open(FILE_PATH,'rb').read();"
  + "FILE_CONTENT=_b.decode('utf-16' if _b[:2].hex() in('fffe','feff') else 'utf-8-sig','replace');"
  + `FILE_CONTENT.count(chr(65533))>_b.count(chr(65533).encode()) and print('${NOT_UTF8}',file=sys.stderr)`

/** On Windows `python3` is often a stub that opens the Store. */
const PYTHON: Record<Dialect, string> = {
  bash: '"$(command -v python3 || echo python)"',
  pwsh: "& (@(Get-Command py, python, python3 -CommandType Application -ErrorAction Ignore) + 'python')[0]",
}

/** A literal whose value is `text`. PowerShell also ends a string at a typographic quote. */
export function quote(text: string, dialect: Dialect): string {
  return `'${dialect === 'bash' ? text.replaceAll("'", "'\\''") : text.replace(/['\u2018-\u201b]/g, '$&$&')}'`
}

/** The text is read only for code that names it, so other code can stream a file of any size. */
function fileSetup({ file, code }: Program, path: string, content: string): string[] {
  if (file === undefined) return []
  return code.includes('FILE_CONTENT') ? [path, content] : [path]
}

/** Models write `import` whichever language they name. The code is only compiled here, never run. */
function isModule(code: string): boolean {
  try {
    new Script(`(async()=>{${code}\n})`)
    return false
  } catch {
    return /\b(?:import|export)\b/.test(code)
  }
}

function nodeLauncher(program: Program): string {
  const setup = `fs=>{${[JS_FLUSH, ...fileSetup(program, JS_PATH, JS_CONTENT)].join(';')}}`
  if (program.language !== 'esm' && !isModule(program.code)) {
    return `require.main=module;(${setup})(fs);(0,eval)(['(async()=>{'+process.env.CTK_CODE,'})()//# sourceURL=code.js'].join(os.EOL))`
  }
  // Only `-e` resolves a module's imports from the current directory, and Node itself can pass that argument intact.
  const preload = `'data:text/javascript,'+encodeURIComponent('import fs from '+JSON.stringify('node:fs')+';('+(${setup})+')(fs)')`
  const args = `['--import',${preload},'--input-type=module','--eval= '+process.env.CTK_CODE]`
  return `process.exitCode=child_process.spawnSync(process.execPath,${args},{stdio:'inherit'}).status??1`
}

function launcher(program: Program, dialect: Dialect): string {
  if (program.language !== 'python') return `node -e "${nodeLauncher(program)}"`
  const steps = ['import os,sys', ...fileSetup(program, PYTHON_PATH, PYTHON_CONTENT), "exec(compile(os.environ.pop('CTK_CODE'),'<code>','exec'))"]
  return `${PYTHON[dialect]} -X utf8 -u -B -c "${steps.join(';')}"`
}

function shellCommand({ code, file }: Program, dialect: Dialect): string {
  if (file === undefined) return code
  return `${dialect === 'bash' ? 'export FILE_PATH=' : '$FILE_PATH = $env:FILE_PATH = '}${quote(file, dialect)}; ${code}`
}

function launchedCommand(program: Program, dialect: Dialect): string {
  // A `#!` line is valid only at the very start of a file. The blank keeps the variable from being empty, which would unset it.
  const code = program.code.replace(/^\ufeff?(?:#!.*)?/, '') || ' '
  const variables = Object.entries({ ...(program.file === undefined ? {} : { FILE_PATH: program.file }), CTK_CODE: code })
    .map(([name, value]) => (dialect === 'bash' ? `${name}=${quote(value, dialect)}` : `$env:${name} = ${quote(value, dialect)};`))
  return [...variables, launcher({ ...program, code }, dialect)].join(' ')
}

/** The `node` on the PATH may be too old to read TypeScript. The compiler takes a while to load, so it has a thread. */
async function stripTypes(code: string): Promise<string> {
  const worker = new WorkerClient<TypeScriptFunctions>(workerUrl('typescript', import.meta.url))
  const result = await worker.call('stripTypes', code).finally(() => worker.close())
  if ('problem' in result) throw new Refusal(`Nothing ran: the TypeScript does not parse. ${result.problem}`)
  return result.code
}

function checked(command: string, dialect: Dialect): string {
  if (command.includes('\0')) throw new Refusal('Nothing ran: a command cannot hold a NUL character. Write it as an escape.')
  // Windows escapes each quote and backslash.
  const size = dialect === 'bash' ? Buffer.byteLength(command) : command.length + command.replace(/[^"\\]+/g, '').length
  if (size <= LONGEST_COMMAND[dialect]) return command
  throw new Refusal(`Nothing ran: the code is too long for one command (${size}, limit ${LONGEST_COMMAND[dialect]}). Write it to a file and run that.`)
}

/** Throws a Refusal for a program that no command can carry. */
export async function commandFor(program: Program, dialect: Dialect): Promise<string> {
  if (program.language === 'shell') return checked(shellCommand(program, dialect), dialect)
  checked(program.code, dialect)
  const code = program.language === 'typescript' ? await stripTypes(program.code) : program.code
  return checked(launchedCommand({ ...program, code }, dialect), dialect)
}
