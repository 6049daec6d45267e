/** dsh 0.1.0-rc.8 cuts any result but `read`'s to this many bytes. */
export const HOST_RESULT_BYTES = 50_000
/** Its shells first keep only this many bytes of each stream's end. */
const STREAM_BYTES = 64_000
const STDERR = '[stderr]\n'
/** Stands for the host's spill files, with a path of the usual length. */
const SPILL_FOLDER = '/tmp/dsh-spill/session-9a09ca29432b'

/** Moves `index` in steps of `step` until it is not inside a UTF-8 character. */
function wholeCharacter(bytes: Buffer, index: number, step: number): number {
  return ((bytes[index] ?? 0) & 0xc0) === 0x80 ? wholeCharacter(bytes, index + step, step) : index
}

function lastBytes(text: string, count: number): string {
  const bytes = Buffer.from(text.slice(-count - 1))
  return bytes.toString('utf8', wholeCharacter(bytes, Math.max(0, bytes.length - count), 1))
}

function firstBytes(text: string, count: number): string {
  const bytes = Buffer.from(text.slice(0, count + 1))
  return bytes.toString('utf8', 0, wholeCharacter(bytes, count, -1))
}

function streamView(text: string): string {
  if (Buffer.byteLength(text) <= STREAM_BYTES) return text
  return `${lastBytes(text, STREAM_BYTES)}\n[output truncated; full output: ${SPILL_FOLDER}/stream.log]`
}

function shellView(text: string): string {
  const at = text.startsWith(STDERR) ? 0 : text.lastIndexOf(`\n${STDERR}`) + 1
  if (!text.startsWith(STDERR, at)) return streamView(text)
  const stdout = streamView(text.slice(0, at))
  return `${stdout}${stdout === '' || stdout.endsWith('\n') ? '' : '\n'}${STDERR}${streamView(text.slice(at + STDERR.length))}`
}

/** What stock dsh 0.1.0-rc.8 sends to the model when `tool` produces `text`. */
export function stockView(text: string, tool: string): string {
  if (tool === 'read') return text
  const result = tool === 'bash' || tool === 'pwsh' ? shellView(text) : text
  const size = Buffer.byteLength(result)
  if (size <= HOST_RESULT_BYTES) return result
  const notice = (omitted: number): string =>
    `\n\n(Omitted ${omitted} bytes. Full formatted result stored at: ${SPILL_FOLDER}/600523ba4bfb-${tool}.txt. ` +
    'Use read with offset/limit, or grep this path to search within it.)'
  const room = HOST_RESULT_BYTES - Buffer.byteLength(notice(size))
  const ends = firstBytes(result, Math.ceil(room / 2)) + lastBytes(result, Math.floor(room / 2))
  return ends + notice(size - Buffer.byteLength(ends))
}
