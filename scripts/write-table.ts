import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync } from 'node:zlib'

/** Writes `[key, value]` rows under data/, in the byte order that src/search/table.ts searches. The credit sorts first. */
export function writeTable(file: string, credit: string, rows: string[][]): void {
  const text = Buffer.concat([['#', credit], ...rows].map(row => Buffer.from(`${row.join('\t')}\n`)).toSorted(Buffer.compare))
  const compressed = brotliCompressSync(text)
  writeFileSync(join(import.meta.dirname, '../data', file), compressed)
  console.log(`${file}: ${rows.length} rows, ${text.length} bytes, ${compressed.length} compressed`)
}
