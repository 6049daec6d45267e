import { type Segment, splitCommand } from '../../text/shell.ts'
import type { Intent, SlimInput } from './types.ts'

/** Tools whose text is a file, an instruction, or something that was asked back. */
const EXACT_TOOL = /^(?:read|read_image|edit|write|str_replace_editor|skill|skill_\w+|tool_(?:search|load)|ctk_(?:retrieve|search))$/i
const FILE_TOOL = /(?:read|view|get)_(?:\w{1,20}_)?files?(?:_contents?)?$/i
const ANSWER_TOOL = /^(?:grep|glob|run_code|ctk_\w+)$/i

const words = (list: string): Set<string> => new Set(list.split(' '))
const READERS = words('cat tac nl bat batcat less more head tail sed type gc get-content xxd od hexdump')
const WINDOWS = words('head tail select-object select')
const RELAYS = words('cat tee less more out-string out-host tee-object')
const FILTERS = words('grep egrep fgrep zgrep rg ag ack findstr select-string sls awk gawk jq yq cut sort uniq comm join find fd')
const QUERIES = words('sqlite3 psql mysql duckdb')
/** An interpreter's options that take code. */
const INLINE = /^(?:-[cep]|-[pnl]+e|--eval|--print|-)$/
const DIFFS = words('diff colordiff difft delta')
const TESTS = /(?:^|[\s/\\:_-])(?:tests?|pytest|unittest|vitest|jest|mocha|tap|tape|ava|rspec|phpunit|ctest|tox|nextest|runtests)(?:$|[\s:.])/
const BUILDERS = words(
  'make gmake cmake ninja meson bazel mvn mvnw gradle gradlew ant sbt msbuild gcc g++ cc c++ clang clang++ javac rustc tsc webpack configure',
)
const MANAGERS = words('npm pnpm yarn bun pip pip3 uv poetry conda cargo go dotnet apt apt-get dnf yum apk brew gem bundle composer docker')
const BUILD_VERB = /^(?:install|i|ci|add|build|compile|update|upgrade|sync|restore|pull)$/

function printsDiff({ word, args }: Segment): boolean {
  if (DIFFS.has(word)) return true
  if (args.some(arg => /^--(?:stat|name-only|name-status)$/.test(arg)) && !args.includes('-p')) return false
  return /^(?:git|gh|hg|svn|jj)$/.test(word) && args.some(arg => /^(?:diff|show|blame|cat-file|format-patch|-p|--patch)$/.test(arg))
}

function readsFile({ word, args, fed, redirections }: Segment): boolean {
  if (fed || redirections.some(({ operator }) => operator.startsWith('<<'))) return false
  if (word === 'sed') return !args.some(arg => /^(?:-[a-zA-Z]?i|--in-place)/.test(arg))
  return READERS.has(word) || (word === 'awk' && args.some(arg => /\bF?NR ?[<>=]/.test(arg)))
}

/** Code that was written for this one call prints just what its author wants to read. */
function runsInlineCode({ word, args, redirections }: Segment): boolean {
  if (!/^(?:python[\d.]*|py|node|bun|ruby|perl)$/.test(word) || args.includes('-m') || args.includes('--test')) return false
  const operand = args.findIndex(arg => !arg.startsWith('-'))
  const options = operand < 0 ? args : args.slice(0, operand)
  return options.some(arg => INLINE.test(arg)) || (operand < 0 && redirections.some(({ operator }) => operator.startsWith('<<')))
}

function narrows(segment: Segment): boolean {
  const { word, args, fed } = segment
  if (fed) return !WINDOWS.has(word) && !RELAYS.has(word)
  return runsInlineCode(segment) || FILTERS.has(word) || QUERIES.has(word) || (word === 'git' && args[0] === 'grep') || args.includes('--jq')
}

function runs({ word, args }: Segment): Intent['runs'] {
  if ((word === 'gh' && args.some(arg => arg.startsWith('--log'))) || (word === 'glab' && args.includes('trace'))) return 'ci'
  if (READERS.has(word) || FILTERS.has(word) || /^(?:cd|ls|echo|git|mkdir|rm|cp|mv|wc|test|tree|du)$/.test(word)) return undefined
  const managed = MANAGERS.has(word) || (word.startsWith('python') && args[1] === 'pip')
  if (managed && args.slice(0, 3).some(arg => BUILD_VERB.test(arg))) return 'build'
  if (TESTS.test([word, ...args.filter(arg => !/\s/.test(arg))].join(' '))) return 'tests'
  return BUILDERS.has(word) ? 'build' : undefined
}

/** The segments of each pipeline whose output reaches the result. */
function printedPipelines(segments: Segment[]): Segment[][] {
  const pipelines: Segment[][] = []
  let current: Segment[] = []
  for (const segment of segments) {
    if (segment.output === 'captured' && !segment.fed) continue
    current.push(segment)
    if (segment.output === 'terminal') pipelines.push(current)
    if (segment.output !== 'pipe') current = []
  }
  return pipelines
}

function outputOf(pipeline: Segment[]): Intent['output'] {
  if (pipeline.some(printsDiff)) return 'exact'
  const onlyReads = pipeline.every(({ word }) => READERS.has(word) || WINDOWS.has(word))
  if (onlyReads && pipeline.some(readsFile)) return 'file'
  // `find … | xargs cat` prints files too.
  if (pipeline[0]?.word === 'find' && pipeline.some(({ word, args }) => word === 'cat' || args.includes('cat'))) return 'file'
  // Taking some noise out of a test run or a build asks for nothing in particular.
  const isTidying = ({ word, args }: Segment): boolean => runs(pipeline[0]!) !== undefined && /^(?:e?grep|rg)$/.test(word) && /^-[a-zA-Z]?v[a-zA-Z]?$/.test(args[0] ?? '')
  if (pipeline.some(segment => narrows(segment) && !isTidying(segment))) return 'answer'
  return pipeline.some(({ word, fed }) => fed && WINDOWS.has(word)) ? 'window' : 'whole'
}

/** Reads the tool's name and its command for what the output is. The most careful reading of any part holds for the whole. */
export function intentOf({ tool, command, args }: Pick<SlimInput, 'tool' | 'command' | 'args'>): Intent {
  if (EXACT_TOOL.test(tool) || FILE_TOOL.test(tool)) return { output: 'exact' }
  if (ANSWER_TOOL.test(tool)) return { output: 'answer' }
  const line = command ?? (args as { command?: unknown } | null | undefined)?.command
  if (typeof line !== 'string') return { output: 'whole' }
  const segments = splitCommand(line, /pwsh|powershell/i.test(tool) ? 'pwsh' : 'bash')
  // What cannot be parsed may well read a file.
  if (!segments) return { output: 'file' }
  const pipelines = printedPipelines(segments)
  const outputs = pipelines.map(outputOf)
  const kinds = segments.map(runs)
  const output = (['exact', 'file', 'answer', 'window'] as const).find(kind => outputs.includes(kind)) ?? 'whole'
  // A diff's hunks show where they end. A file's text does not.
  const printsFile = outputs.includes('file') || segments.some(segment => printsDiff(segment) && segment.args.some(arg => /^(?:blame|cat-file)$|:/.test(arg)))
  const hasTests = pipelines.some((pipeline, at) => (outputs[at] === 'whole' || outputs[at] === 'window') && pipeline.some(segment => runs(segment) === 'tests'))
  return {
    output,
    runs: (['ci', 'tests', 'build'] as const).find(kind => kinds.includes(kind)),
    mixed: hasTests && !(output === 'exact' && printsFile),
  }
}
