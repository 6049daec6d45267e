// Copying a 50 MB string to another thread would block the sender and the receiver, so large values travel in slices.
import { setImmediate } from 'node:timers/promises'
import { MessageChannel, receiveMessageOnPort, type MessagePort } from 'node:worker_threads'

/** UTF-16 units copied between two turns of the event loop. */
const SLICE = 1 << 20
/** Shorter strings stay in place. */
const LONG = 256

type Path = string[]
type Slice = [path: Path, text: string]

/** A value on its way. If it is large, its long strings are left empty and wait on `port`, which must be transferred. */
export interface Parcel {
  value: unknown
  port?: MessagePort
}

/** A copy of `value` whose long strings, in arrays and plain objects, have moved to `strings`. */
function hollow(value: unknown, path: Path, strings: Slice[]): unknown {
  if (typeof value === 'string' && value.length >= LONG) {
    strings.push([path, value])
    return ''
  }
  if (Array.isArray(value)) return value.map((item, index) => hollow(item, [...path, String(index)], strings))
  if (typeof value !== 'object' || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, hollow(item, [...path, key], strings)]))
}

function* batches(strings: Slice[]): Generator<Slice[]> {
  let batch: Slice[] = []
  let size = 0
  for (const [path, text] of strings) {
    for (let start = 0; start < text.length; start += SLICE) {
      const slice = text.slice(start, start + SLICE)
      batch.push([path, slice])
      size += slice.length
      if (size < SLICE) continue
      yield batch
      batch = []
      size = 0
    }
  }
  yield batch
}

export async function pack(value: unknown): Promise<Parcel> {
  const strings: Slice[] = []
  const shell = hollow(value, ['value'], strings)
  if (strings.reduce((size, [, text]) => size + text.length, 0) <= SLICE) return { value }
  const { port1, port2 } = new MessageChannel()
  for (const batch of batches(strings)) {
    port1.postMessage(batch)
    await setImmediate()
  }
  port1.close()
  return { value: shell, port: port2 }
}

export async function unpack(parcel: Parcel): Promise<unknown> {
  const { port } = parcel
  if (!port) return parcel.value
  for (let batch = receiveMessageOnPort(port); batch; batch = receiveMessageOnPort(port)) {
    for (const [path, text] of batch.message as Slice[]) {
      const holder = path.slice(0, -1).reduce<unknown>((outer, key) => (outer as Record<string, unknown>)[key], parcel)
      ;(holder as Record<string, string>)[path.at(-1)!] += text
    }
    await setImmediate()
  }
  port.close()
  return parcel.value
}
