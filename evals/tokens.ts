// The token estimate against DeepSeek's tokenizer, on text that its weights were not fitted on.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { loadSetup } from '../harness/index.ts'
import { estimateTokens } from '../src/text/tokens.ts'
import { dataDirectory, gate, printTable } from './lib/report.ts'
import { countTokens } from './lib/tokens.ts'

const PIECE = 2000
const PIECES = 60
const root = join(import.meta.dirname, '..')
const data = dataDirectory()

const spread = <T>(items: T[], most: number): T[] => items.filter((_, at) => at % Math.ceil(items.length / most) === 0)
const files = (pattern: string, cwd = root): string[] =>
  spread(globSync(pattern, { cwd }).sort(), PIECES).map(file => readFileSync(join(cwd, file), 'utf8'))
const rows = (texts: string[]): any[] => texts.flatMap(text => text.trim().split('\n').map(line => JSON.parse(line)))
const pieces = (texts: string[]): string[] =>
  spread(texts.flatMap(text => spread(text.match(new RegExp(`[^]{200,${PIECE}}`, 'gu')) ?? [], Math.ceil(PIECES / texts.length))), PIECES)
const results = (jobs: string[]): string[] => rows(jobs).flatMap(row => (row.role === 'tool' ? row.text : []))
const snapshots = (jobs: string[]): string[] => results(jobs).filter(text => text.includes('[ref='))
const chinese = (texts: string[]): string[] =>
  [texts.flatMap(text => text.match(/\p{Script=Han}[^\n"]{8,}/gu) ?? []).join('\n')]

const { mcp } = await loadSetup('heavy', { data })
const kinds: Record<string, string[]> = {
  'English: READMEs of npm packages': pieces(files('node_modules/*/README.md')),
  'Chinese: the fixtures of search': pieces(chinese(files('fixtures/{recall,kb}/*.{yml,jsonl}'))),
  'Code: this project and Node types': pieces([...files('src/**/*.ts'), ...files('node_modules/@types/node/*.d.ts')]),
  'JSON schemas: 13 MCP servers': mcp.flatMap(server => server.tools.map(tool => JSON.stringify(tool))),
  'Logs: test and build runs': pieces(files('fixtures/outputs/*.txt')),
  'Page snapshots: our browser job': pieces(snapshots(files('fixtures/jobs/*.jsonl'))),
}
if (data) {
  // The weights were fitted on the even samples of each shape.
  const shapes = Object.values(Object.groupBy(rows(files('outputs/index.jsonl', data)), sample => sample.shape))
  const odd = (shape: RegExp): string[] => pieces(shapes.flatMap(samples => samples.filter((_, at) => at % 2 === 1))
    .filter(sample => shape.test(sample.shape)).flatMap(sample => files(`outputs/${sample.file}`, data)))
  const said = rows(files('trajectories/*.jsonl', data)).filter(row => row.role === 'assistant').map(row => row.text)
  Object.assign(kinds, {
    'English: agents in transcripts': pieces([said.join('\n')]),
    'Chinese: traditional, requests': pieces(chinese(files('retrieval/bfcl-zh/queries.jsonl', data))),
    'JSON schemas: Chinese': pieces(files('retrieval/acebench-zh/tools.json', data).map(text => JSON.stringify(JSON.parse(text)))),
    'Code: file reads and diffs': odd(/code|diff/),
    'Logs: CI and test runs': odd(/log|test/),
    'Page snapshots: public pages': pieces([...snapshots(files('jobs/*.jsonl', data)), ...odd(/aria/)]),
    'JSON, CSV and HTML': odd(/json|csv|html/),
  })
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`
printTable('Error of the token estimate', ['Text', 'Pieces', 'Mean error', 'Bias', 'Worst'], Object.entries(kinds).map(([kind, texts]) => {
  const errors = texts.map(text => estimateTokens(text) / countTokens(text) - 1)
  const sizes = errors.map(Math.abs)
  gate(mean(sizes) < 0.1, `${kind} is within 10% on average`)
  return [kind, texts.length, percent(mean(sizes)), percent(mean(errors)), percent(Math.max(...sizes))]
}))
