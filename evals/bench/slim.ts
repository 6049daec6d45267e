// Time to slim each shape of output at growing sizes. `--large` adds 50 MB.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { slim } from '../../src/toolkit/slim/index.ts'
import { stockView } from '../../src/toolkit/slim/stock.ts'
import { gate, printTable } from '../lib/report.ts'

const fixture = (name: string): string => readFileSync(join(import.meta.dirname, '../../fixtures/outputs', name), 'utf8')
const [tap, gcc] = [fixture('node-tap.txt'), fixture('gcc.txt')]

function fill(size: number, part: (n: number) => string): string {
  const parts: string[] = []
  for (let length = 0; length < size; length += parts.at(-1).length) parts.push(part(parts.length))
  return parts.join('')
}

const record = (n: number): string => JSON.stringify({ id: n, name: `item ${n}`, owner: { id: n % 9, tags: ['a', 'b'] } }, null, 2)
const shapes: Record<string, (size: number) => string> = {
  'test run': size => fill(size, () => tap),
  'compiler warnings': size => fill(size, () => gcc),
  'CI log': size => fill(size, n => `2026-01-02T03:04:05.1234567Z ${n % 500 ? `\x1b[1m[INFO]\x1b[m built part ${n} of the shop` : '##[error]it broke'}\n`),
  JSON: size => `[${fill(size, n => `${record(n)},\n`)}0]`,
  'JSON on one line': size => `[${fill(size, n => `${JSON.stringify(JSON.parse(record(n)))},`)}0]`,
  snapshot: size => fill(size, n => `- listitem [ref=e${n}]:\n  - link "Item ${n}" [ref=f${n}] [cursor=pointer]:\n    - /url: /items/${n}\n`),
  search: size => fill(size, n => `src/part${n >> 5}/cart.ts:${n}:  const total = price(${n})\n`),
  table: size => fill(size, n => `${n},item ${n},${n * 7},2026-01-02,"Lyon, France"\n`),
  prose: size => fill(size, n => `第${n}段说明了购物车如何计算价格，以及退款之后三天内会发生什么。\n`),
  HTML: size => `<!doctype html><html><body>${fill(size, n => `<div class="row"><p>Paragraph <b>${n}</b> of the page</p></div>\n`)}</body></html>`,
  'one line': size => fill(size, n => `word${n} `),
  'tiny lines': size => 'a\n'.repeat(size / 2),
  'only errors': size => fill(size, n => `ERROR job ${n} failed: cannot reach the store\n`),
  'deep JSON': size => '['.repeat(size / 2) + ']'.repeat(size / 2),
}

async function milliseconds(text: string, runs: number): Promise<{ time: number; skipped?: string }> {
  const input = { text, tool: 'bash', id: 'k3f9', stock: stockView(text, 'bash') }
  const times: number[] = []
  let skipped: string | undefined
  for (let run = 0; run < runs; run++) {
    const start = performance.now()
    const outcome = await slim(input)
    skipped = 'skipped' in outcome ? outcome.skipped : undefined
    times.push(performance.now() - start)
  }
  return { time: Math.round(times.sort((a, b) => a - b)[runs >> 1] * 10) / 10, skipped }
}

const sizes = [64_000, 640_000, 6_400_000, ...(process.argv.includes('--large') ? [50_000_000] : [])]
const rows: (string | number)[][] = []
for (const [name, make] of Object.entries(shapes)) {
  const times = []
  for (const size of sizes) times.push(await milliseconds(make(size), size === sizes[0] ? 15 : 1))
  rows.push([name, ...times.map(({ time, skipped }) => (skipped ? `${time} (${skipped})` : time))])
  gate(times[0].time < 20, `${name} takes under 20 ms for 64 KB`)
}
const header = ['characters', ...sizes.map(size => size.toLocaleString('en-US'))]
printTable('Milliseconds to slim (median of 15 runs at the first size, one run at the others)', header, rows)
