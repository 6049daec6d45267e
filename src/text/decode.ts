import { setImmediate } from 'node:timers/promises'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'

const SLICE = 1 << 20

interface Decoding {
  /** For bytes without a byte-order mark. */
  readonly encoding?: string
  readonly fatal?: boolean
}

export function decoderFor(bytes: Uint8Array, { encoding = 'utf-8', fatal = false }: Decoding): TextDecoder {
  return new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal })
}

/** Yields to the event loop between slices. */
export async function decodeText(bytes: Uint8Array, decoding: Decoding = {}): Promise<string> {
  const decoder = decoderFor(bytes, decoding)
  let text = ''
  for (let start = 0; start < bytes.length; start += SLICE) {
    if (start > 0) await setImmediate()
    text += decoder.decode(bytes.subarray(start, start + SLICE), { stream: true })
  }
  return text + decoder.decode()
}

/** Whether there is a NUL near the start, which no text has but UTF-16. */
export function isBinary(bytes: Uint8Array): boolean {
  return !getBOMEncoding(bytes)?.startsWith('utf-16') && bytes.subarray(0, 8000).includes(0)
}
