// Slimming against what stock dsh sends: tokens, and whether the labelled lines can still be read.
import { readFileSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { type Base, slim } from '../src/toolkit/slim/index.ts'
import { intentOf } from '../src/toolkit/slim/intent.ts'
import { stockView } from '../src/toolkit/slim/stock.ts'
import { dataDirectory, gate, printTable } from './lib/report.ts'
import { countTokens } from './lib/tokens.ts'
import { isVerbatim, isVisible } from './lib/visible.ts'

interface Call {
  name: string
  group: string
  text: string
  tool: string
  command?: string
  labels: string[]
}

interface Result extends Call {
  kind: string
  base: Base
  stock: number
  slimmed: number
  lost: string[]
  verbatim: number
}

const verbose = process.argv.includes('--verbose')
const readLines = (path: string): any[] => readFileSync(path, 'utf8').trim().split('\n').map(line => JSON.parse(line))
const sum = (results: Result[], value: (result: Result) => number): number => results.reduce((total, result) => total + value(result), 0)
const tokenShare = (results: Result[]): number => sum(results, result => result.slimmed) / sum(results, result => result.stock)
const labelCount = (results: Result[]): number => sum(results, result => result.labels.length)
const visibleCount = (results: Result[]): number => labelCount(results) - sum(results, result => result.lost.length)
const whole = (results: Result[]): number => results.filter(result => result.lost.length === 0).length

/** `seen` maps the ids of earlier results to the text that the model got, since a folded line is read there. */
async function measure(call: Call, bases: Base[] = [], seen = new Map<string, string>()): Promise<Result> {
  const id = `k3f${seen.size}`
  const stock = stockView(call.text, call.tool)
  const outcome = await slim({ text: call.text, tool: call.tool, command: call.command, id, stock, bases })
  const text = 'text' in outcome ? outcome.text : stock
  const texts = 'baseId' in outcome ? [text, seen.get(outcome.baseId)] : [text]
  const untouched = stock === call.text ? [{ from: 1, to: text.split('\n').length }] : []
  seen.set(id, text)
  return {
    ...call,
    kind: 'kind' in outcome ? outcome.kind + (outcome.baseId ? ', folded' : '') : `(${outcome.skipped})`,
    base: { id, text: call.text, shown: 'shown' in outcome ? outcome.shown : untouched },
    stock: countTokens(stock),
    slimmed: countTokens(text),
    lost: call.labels.filter(line => !texts.some(shown => isVisible(line, shown))),
    verbatim: call.labels.filter(line => texts.some(shown => isVerbatim(line, shown))).length,
  }
}

async function measureSamples(folder: string): Promise<Result[]> {
  const results: Result[] = []
  for (const { file, shape, tool, command, mustKeep } of readLines(join(folder, 'index.jsonl'))) {
    const text = readFileSync(join(folder, file), 'utf8')
    results.push(await measure({ name: file, group: shape, text, tool, command, labels: mustKeep }))
  }
  return results
}

/** Every result of the recorded sessions in `folder`, each with the session's recent large results as its bases. */
async function measureSessions(folder: string, groupOf: (file: string) => string): Promise<Result[]> {
  const results: Result[] = []
  for (const file of (await readdir(folder)).filter(name => name.endsWith('.jsonl')).sort()) {
    const seen = new Map<string, string>()
    let bases: Base[] = []
    let call: any
    for (const [index, event] of readLines(join(folder, file)).entries()) {
      if (event.compaction) bases = []
      if (event.role === 'assistant') call = event
      if (event.role !== 'tool') continue
      const tool = /^(?:Bash|Read)$/.test(call.tool) ? call.tool.toLowerCase() : call.tool
      const named = { name: `${file}:${index + 1}`, group: groupOf(file), tool, command: call.args?.command }
      const result = await measure({ ...named, text: event.text, labels: event.needed ?? [] }, bases, seen)
      if (event.text.length >= 2000) bases = [result.base, ...bases.slice(0, 7)]
      if (tool !== 'read') results.push(result)
    }
  }
  return results
}

function report(title: string, results: Result[]): void {
  const row = (name: string, group: Result[]): (string | number)[] => [
    name, group.length, sum(group, result => result.stock), sum(group, result => result.slimmed), `${(100 * tokenShare(group)).toFixed(1)}%`,
    labelCount(group), visibleCount(group), sum(group, result => result.verbatim), whole(group),
  ]
  const groups = [...Map.groupBy(results, result => result.group)].map(([name, group]) => row(name, group))
  const details = verbose ? results.filter(result => result.stock > 500).map(result => row(`${result.name} ${result.kind}`, [result])) : []
  const header = ['', 'results', 'stock tokens', 'slimmed', 'share', 'labelled lines', 'visible', 'verbatim', 'results with all']
  printTable(title, header, [...details, ...groups, row('all', results)])
  if (verbose) for (const { name, lost } of results) for (const line of lost.slice(0, 4)) console.log(`lost in ${name}: ${line.slice(0, 160)}`)
}

const own = await measureSamples(join(import.meta.dirname, '../fixtures/outputs'))
report('Real tools on our own projects', own)
gate(whole(own) === own.length, 'every labelled line of our own outputs is visible')
gate(tokenShare(own) <= 0.45, 'our own outputs take at most 45% of the tokens')

const data = dataDirectory()
if (data) {
  const samples = await measureSamples(join(data, 'outputs'))
  report('Public outputs', samples)
  const logs = samples.filter(result => result.group === 'ci-log')
  gate(tokenShare(logs) <= 0.3, 'CI logs take at most 30% of the tokens')
  gate(whole(logs) / logs.length >= 15 / 17, 'at least 15 in 17 CI logs keep every labelled line')
  const strict = samples.filter(result => ['test-run', 'grep', 'code'].includes(result.group))
  gate(whole(strict) === strict.length, 'test runs, searches and code keep every labelled line')

  const jobs = await measureSessions(join(data, 'jobs'), file => file.replace('.jsonl', ''))
  const notReads = jobs.filter(result => intentOf(result).output !== 'file')
  report('Recorded jobs, all output but file reads', notReads)
  report('The same, with file reads through the shell', jobs)
  gate(tokenShare(notReads) <= 0.45, 'the output of jobs, other than file reads, takes at most 45% of the tokens')
  gate(visibleCount(notReads) >= 0.97 * labelCount(notReads), 'at least 97% of needed lines are visible')

  const agentOf = (file: string): string => /^[a-z]+(?:-code|-swe)?/.exec(file)[0]
  report('Public transcripts, all output but that of read', await measureSessions(join(data, 'trajectories'), agentOf))
}
