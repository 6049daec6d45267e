import { createHash } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'

const SLICE = 1 << 20

/** SHA-256 of the UTF-16 units, since UTF-8 would make all lone surrogates alike. Yields to the event loop on a long text. */
export async function fingerprint(text: string): Promise<string> {
  const hash = createHash('sha256')
  for (let start = 0; start < text.length; start += SLICE) {
    if (start > 0) await setImmediate()
    hash.update(text.slice(start, start + SLICE), 'utf16le')
  }
  return hash.digest('base64')
}

/**
 * The id under which to store `text`, such as `r402917736015`. Digits carry the most bits for a token, and the letter keeps
 * the model from passing a number. The store compares whole fingerprints, and refuses a second text under one id.
 */
export async function originalId(workspace: string, text: string): Promise<string> {
  const digest = createHash('sha256').update(await fingerprint(text)).update(workspace).digest()
  return `r${String(digest.readBigUInt64BE() % 10n ** 12n).padStart(12, '0')}`
}
