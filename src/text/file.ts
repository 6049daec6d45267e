import { readFileSync } from 'node:fs'
import { decoderFor } from './decode.ts'

/** The text of a file in UTF-8, or in UTF-16 with its mark, as Windows PowerShell's `>` writes it. */
export function readTextFile(path: string): string {
  const bytes = readFileSync(path)
  try {
    return decoderFor(bytes, { fatal: true }).decode(bytes)
  } catch (cause) {
    throw new Error(`${path} is not UTF-8. Save it as UTF-8.`, { cause })
  }
}
