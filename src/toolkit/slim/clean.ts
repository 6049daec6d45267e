/** Colour and cursor codes, also as `gh` prints them (`^[[31m`), and terminal titles and links. */
const ESCAPES = /(?:\x1b|\^\[)\[[\d;:?]{0,60}[A-Za-z]|\x1b\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\x1b\(B/g
/** The time that GitHub Actions, Azure Pipelines or Jenkins puts before each line. A program's own timestamps are data, and stay. */
const RUNNER_TIME = /^(?:(?:[^\t]{1,200}\t){2})?\uFEFF?(?:\d{4}-\d\d-\d\dT[\d:]{8}\.\d{7}Z|\[\d{4}-\d\d-\d\dT[\d:]{8}\.\d{3}Z\])(?: |$)/
const METER = /\d ?%|\d\/\d|\d ?[kMG]i?B\b|^\W*$|[\u2800-\u28ff█━]/

/** A carriage return that follows a progress meter overwrites it. Other text before one is kept. */
function withoutRedraws(line: string): string {
  const frames = line.split('\r').filter(frame => frame.trim())
  const stays = (frame: string, index: number): boolean => index === frames.length - 1 || !METER.test(frame) || /error|fail/i.test(frame)
  return frames.filter(stays).join('\n')
}

function cleanLine(line: string): string {
  const text = line.endsWith('\r') ? line.slice(0, -1) : line
  return text.includes('\r') ? withoutRedraws(text) : text
}

/** One entry for each line of `text`, with what a terminal would show of it. A final line end starts no line. */
export function cleanLines(text: string): string[] {
  const lines = text.replace(/^\uFEFF/, '').replace(ESCAPES, '').split('\n')
  if (text.endsWith('\n')) lines.pop()
  const cleaned = text.includes('\r') ? lines.map(cleanLine) : lines
  return stampedByRunner(cleaned) ? cleaned.map(line => line.replace(RUNNER_TIME, '')) : cleaned
}

/** .NET programs write the same seven digits, so the log must also hold a runner's own marks. */
function stampedByRunner(lines: string[]): boolean {
  return share(lines, RUNNER_TIME) > 0.3 && lines.some(line => line.includes('##[') || line.includes('[Pipeline]'))
}

/** The share of non-blank lines whose start matches, judged from at most 400 lines spread over the text. */
export function share(lines: string[], pattern: RegExp): number {
  const sample = spread(lines)
  return sample.filter(line => pattern.test(line)).length / Math.max(1, sample.length)
}

/** The starts of at most 400 non-blank lines. The golden ratio keeps the sample from falling in step with periodic text. */
export function spread(lines: string[], width = 300): string[] {
  const picked = lines.length <= 400 ? lines : Array.from({ length: 400 }, (_, n) => lines[Math.floor(((n * 0.6180339887) % 1) * lines.length)] ?? '')
  return picked.map(line => line.slice(0, width)).filter(line => line.trim())
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length
}
