// Times the index and its searches. With `--data DIR` the tools are real ones, repeated under new server names to reach each size.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout } from 'node:timers/promises'
import { parse } from 'yaml'
import { readTools } from '../../src/cli/search.ts'
import { analyse } from '../../src/search/analyse.ts'
import { dictionary } from '../../src/search/chinese.ts'
import { relatedWords } from '../../src/search/english.ts'
import { splitName, type ToolSchema } from '../../src/search/tool.ts'
import { ToolSearch } from '../../src/search/tools.ts'
import { dataDirectory, gate, printTable } from '../lib/report.ts'

const fixture = (name: string) => parse(readFileSync(join(import.meta.dirname, `../../fixtures/recall/${name}.yml`), 'utf8'))
const data = dataDirectory()
const sample: ToolSchema[] = data
  ? globSync(['mcp-catalogs/*.json', 'retrieval/livemcp/tools.json'], { cwd: data }).toSorted()
    .flatMap(file => readTools(join(data, file)))
  : Object.values<Record<string, string>>(fixture('catalog').tools).flatMap(Object.entries)
    .map(([head, description]) => ({ name: head.split('(')[0], description, parameters: {} }))
const queries = ['tuning', 'blind'].flatMap(part => Object.values(fixture(part).tools).flatMap(Object.keys))

function time(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

const percentile = (times: number[], share: number): number => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]

const loads = [['Chinese dictionary', dictionary], ['related words', relatedWords]] as const
printTable('Loading a word list', ['list', 'ms'], loads.map(([name, table]) => [name, time(() => table.get('#')).toFixed(0)]))

const rows = []
for (const size of [250, 2000, 10_000]) {
  const tools = Array.from({ length: size }, (_, at) => {
    const tool = sample[at % sample.length]
    const { server = 'tools', short } = splitName(tool.name)
    return { ...tool, name: `mcp__${server}-${Math.floor(at / sample.length)}__${short}` }
  })
  const index = new ToolSearch(tools)
  const stalls = monitorEventLoopDelay({ resolution: 1 })
  stalls.enable()
  await setTimeout(5)
  const start = performance.now()
  await index.prepare()
  const build = performance.now() - start
  stalls.disable()

  // Each query is timed once, so terms are scored afresh unless an earlier query shared them.
  const times = queries.map(query => time(() => index.search(query, { limit: 6 })))
  const long = time(() => index.search(queries.join(' ').repeat(1000), { limit: 6 }))
  const figures = [build, stalls.max / 1e6, percentile(times, 0.5), percentile(times, 0.95), long]
  rows.push([size, ...figures.map(ms => ms.toFixed(1))])
  if (size === 2000) gate(percentile(times, 0.5) < 5, 'the median search takes under 5 ms at 2,000 tools')
}
printTable('Search, in ms', ['tools', 'build', 'longest stall', 'median search', '95th percentile', '1.5 MB query'], rows)

const prose = sample.map(tool => tool.description).join('\n')
const text = prose.repeat(Math.ceil(1e6 / prose.length))
const seconds = time(() => Array.from({ length: 10 }, () => analyse(text).length)) / 1000
printTable('Analysis', ['text', 'MB a second'], [['tool descriptions', (10 * Buffer.byteLength(text) / 1e6 / seconds).toFixed(0)]])
