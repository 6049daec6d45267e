import { resolve } from 'node:path'
import { parseArgs } from 'node:util'

/** The folder given with `--data`, which holds real data sets. */
export function dataDirectory(): string | undefined {
  const { data } = parseArgs({ options: { data: { type: 'string' } }, strict: false }).values
  return typeof data === 'string' ? resolve(data) : undefined
}

/** Prints a Markdown table under a title. */
export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const cells = [header, ...rows].map(row => row.map(cell => (typeof cell === 'number' ? cell.toLocaleString('en-US') : cell)))
  const widths = header.map((_, column) => Math.max(...cells.map(row => row[column]?.length ?? 0)))
  const line = (row: string[]): string => `| ${widths.map((width, column) => (row[column] ?? '').padEnd(width)).join(' | ')} |`
  const rule = widths.map(width => '-'.repeat(width))
  console.log([`\n## ${title}\n`, ...[cells[0], rule, ...cells.slice(1)].map(line)].join('\n'))
}

/** Makes the eval exit non-zero unless `passed`. */
export function gate(passed: boolean, claim: string): void {
  if (passed) return
  console.error(`Gate failed: ${claim}`)
  process.exitCode = 1
}
