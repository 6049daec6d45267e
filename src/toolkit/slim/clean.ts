import { partMarker } from './render.ts'

/** Colour and cursor codes, and terminal titles and links. */
const ESCAPES = /\x1b\[[\d;:?]{0,60}[A-Za-z]|\x1b\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\x1b\(B/g
/** Colour as `gh` prints it in a CI log. Elsewhere this could be a regular expression. */
const SPELLED_COLOUR = /\^\[\[[\d;]{1,30}m/g
/** The time that GitHub Actions, Azure Pipelines or Jenkins puts before each line. A program's own timestamps are data, and stay. */
const RUNNER_TIME = /^(?:(?:[^\t]{1,200}\t){2})?\uFEFF?(?:\d{4}-\d\d-\d\dT[\d:]{8}\.\d{7}Z|\[\d{4}-\d\d-\d\dT[\d:]{8}\.\d{3}Z\])(?: |\r?$)/
const METER = /\d ?%|\d\/\d|\d ?[kMG]i?B?\b|^[|/\\-]$|[\u2800-\u28ff█━]/

/** A carriage return that follows a progress meter overwrites it. Other text before one is kept. */
function cleanLine(line: string, index: number): string {
  const text = line.endsWith('\r') ? line.slice(0, -1) : line
  if (!text.includes('\r')) return text
  const frames = text.split('\r').filter(frame => frame.trim())
  const staying = frames.filter((frame, at) => at === frames.length - 1 || !METER.test(frame) || /error|fail/i.test(frame))
  const dropped = frames.length - staying.length
  if (dropped < Math.max(3, frames.length * 0.8)) return frames.join('\r')
  return `${staying.join('\r')} ${partMarker({ from: index + 1, to: index + 1 }, `${dropped} redraws`)}`
}

/** .NET programs write the same seven digits, so the log must also hold a runner's own marks. */
function stampedByRunner(lines: string[]): boolean {
  return share(lines, RUNNER_TIME) > 0.3 && lines.some(line => line.includes('##[') || line.includes('[Pipeline]'))
}

/** One entry for each line of `text`, with what a terminal would show of it. A final line end starts no line. */
export function cleanLines(text: string): string[] {
  const raw = text.replace(/^\uFEFF/, '').replace(ESCAPES, '').split('\n')
  if (text.endsWith('\n')) raw.pop()
  const lines = stampedByRunner(raw) ? raw.map(line => line.replace(RUNNER_TIME, '').replace(SPELLED_COLOUR, '')) : raw
  return text.includes('\r') ? lines.map(cleanLine) : lines
}

/** The share of non-blank lines whose start matches, judged from at most 400 lines spread over the text. */
export function share(lines: string[], pattern: RegExp): number {
  const sample = spread(lines)
  return sample.filter(line => pattern.test(line)).length / Math.max(1, sample.length)
}

/** The starts of at most 400 non-blank lines. The golden ratio keeps the sample from falling in step with periodic text. */
export function spread(lines: string[], width = 300): string[] {
  const pick = (n: number): string => lines[Math.floor(((n * 0.6180339887) % 1) * lines.length)] ?? ''
  const picked = lines.length <= 400 ? lines : Array.from({ length: 400 }, (_, n) => pick(n))
  return picked.map(line => line.slice(0, width)).filter(line => line.trim())
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length
}
