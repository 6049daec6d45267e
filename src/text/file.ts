import { readFileSync } from 'node:fs'

/** The text of a UTF-8 file, without its byte-order mark. */
export function readTextFile(path: string): string {
  return new TextDecoder().decode(readFileSync(path))
}
