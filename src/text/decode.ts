import { setImmediate } from 'node:timers/promises'

const SLICE = 1 << 20
const SNIFFED = 8000

/** Undefined if the bytes are not valid in that encoding. Yields to the event loop between slices. */
async function decodeAs(encoding: string, bytes: Uint8Array, fatal: boolean): Promise<string | undefined> {
  const decoder = new TextDecoder(encoding, { fatal })
  let text = ''
  try {
    for (let start = 0; start < bytes.length; start += SLICE) {
      if (start > 0) await setImmediate()
      text += decoder.decode(bytes.subarray(start, start + SLICE), { stream: true })
    }
    return text + decoder.decode()
  } catch {
    return undefined
  }
}

/** Whether text with a few damaged bytes is UTF-8 all the same. In another encoding, most non-ASCII characters fail. */
function mostlyValid(text: string): boolean {
  const sample = text.slice(0, SLICE).replace(/[\0-\x7f]+/g, '')
  return sample.replaceAll('\ufffd', '').length > sample.length * 0.9
}

/** The text of a file as people save them: UTF-8, UTF-16 with its mark, or GBK. Undefined for a binary. */
export async function decodeText(bytes: Uint8Array): Promise<string | undefined> {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return decodeAs('utf-16le', bytes, false)
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return decodeAs('utf-16be', bytes, false)
  if (bytes.subarray(0, SNIFFED).includes(0)) return undefined
  const exact = await decodeAs('utf-8', bytes, true)
  if (exact !== undefined) return exact
  const damaged = (await decodeAs('utf-8', bytes, false))!
  return mostlyValid(damaged) ? damaged : await decodeAs('gb18030', bytes, true) ?? damaged
}
