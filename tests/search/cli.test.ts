import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'esbuild'
import { afterAll, afterEach, expect, it, vi } from 'vitest'
import { run } from '../../src/cli/search.ts'

const root = join(import.meta.dirname, '../..')
const folder = mkdtempSync(join(tmpdir(), 'frugal search 搜索 '))
afterAll(() => rmSync(folder, { recursive: true }))
afterEach(() => vi.restoreAllMocks())

const TOOLS = [{ name: 'forecast', description: 'Get the weather.' }, { name: 'pay', inputSchema: { properties: { invoice: {} } } }]

function files(tools, queries) {
  writeFileSync(join(folder, 'tools.json'), typeof tools === 'string' ? tools : JSON.stringify(tools))
  writeFileSync(join(folder, 'queries.jsonl'), queries)
  return ['--tools', join(folder, 'tools.json'), '--queries', join(folder, 'queries.jsonl')]
}

async function search(tools, queries, ...args) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true)
  await run([...files(tools, queries), ...args])
  return write.mock.calls.map(([text]) => text).join('')
}

it('prints a line for each query, whatever the line ends', async () => {
  const queries = '\ufeff{"id":"a","query":"weather"}\r\n\r\n{"query":"invoice"}\r\n{"id":9007199254740993,"query":"zzz"}'
  expect(await search(`\ufeff${JSON.stringify(TOOLS)}`, queries))
    .toBe('{"id":"a","names":["forecast"]}\n{"id":3,"names":["pay"]}\n{"id":9007199254740993,"names":[]}\n')
})

it('names the tools of a catalog as dsh does', async () => {
  expect(await search({ server: 'sky', tools: TOOLS }, '{"id":1,"query":"mcp:sky"}', '--limit', '1'))
    .toBe('{"id":1,"names":["mcp__sky__forecast"]}\n')
})

it.each([
  [TOOLS, '{"query":"a"}\nweather', [], /queries\.jsonl line 2 is not JSON/],
  [TOOLS, '{"text":"a"}', [], /line 1: query: .*expected string/],
  [[{ description: 'a' }], '', [], /tools\.json: tools\[0\]\.name/],
  [TOOLS, '', ['--limit', '0'], /--limit must be a whole number/],
])('names the cause of bad input (%#)', (tools, queries, args, message) => expect(search(tools, queries, ...args)).rejects.toThrow(message))

it('finds its word lists from a bundle in dist/', async () => {
  for (const name of ['package.json', 'data']) cpSync(join(root, name), join(folder, name), { recursive: true })
  const stdin = { contents: 'import { run } from "./src/cli/search.ts"; await run(process.argv.slice(2))', resolveDir: root }
  const outfile = join(folder, 'dist/search.js')
  await build({ stdin, outfile, bundle: true, platform: 'node', format: 'esm' })
  const { stdout, stderr } = spawnSync(process.execPath, [outfile, ...files(TOOLS, '{"id":1,"query":"天氣 now weather"}')], { encoding: 'utf8' })
  expect({ stdout, stderr }).toEqual({ stdout: '{"id":1,"names":["forecast"]}\n', stderr: '' })
}, 30_000)
