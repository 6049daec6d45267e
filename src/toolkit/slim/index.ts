import { lazy } from '../../text/lazy.ts'
import { estimateTokens } from '../../text/tokens.ts'
import { cleanLines } from './clean.ts'
import { exactKind } from './exact.ts'
import { fit, sizeOf } from './fit.ts'
import { slimHeadedHits } from './hits.ts'
import { slimHtml } from './html.ts'
import { intentOf } from './intent.ts'
import { slimJson } from './json.ts'
import { slimLog, slimUnnamedLog } from './log.ts'
import { withoutPasses } from './mixed.ts'
import { slimPaths } from './paths.ts'
import { slimProse, wholeText } from './prose.ts'
import { clipPiece, render } from './render.ts'
import { foldRerun } from './rerun.ts'
import { HOST_MARK } from './signs.ts'
import { slimSnapshot } from './snapshot.ts'
import { MIN_LENGTH } from './small.ts'
import { HOST_RESULT_BYTES } from './stock.ts'
import { slimTable } from './table.ts'
import type { Draft, Intent, SlimInput, Slimmer, SlimOutcome, Source } from './types.ts'

export type { Base, LineRange, SlimInput, SlimOutcome } from './types.ts'

/** In characters. */
export const MAX_LENGTH = 64 * 1024 * 1024
export const MAX_LINES = 4_000_000
/** Reruns are compared up to this length, with at most this many bases. */
const MAX_RERUN_LENGTH = 1_000_000
const MAX_BASES = 8

/** A slimmed text must be at most this share of the bytes that stock dsh would send. */
const MAX_SHARE = 0.72
/** With room for the exit marker and a nudge, under the cuts of old hosts (50,000 bytes) and new ones (12,500 tokens). */
const MAX_BYTES = 35_000
const MAX_TOKENS = 11_500

/** Formats that are recognised by their own marks, even if they hold code. The first that answers wins. */
const FORMATS: Slimmer[] = [slimSnapshot, slimJson, slimHtml, slimHeadedHits, slimLog, slimPaths]
/** Tried once the text is known not to be code, a diff or key-value text. */
const SHAPES: Slimmer[] = [slimTable, slimUnnamedLog, slimProse]
/** The only formats for which a file that the host would cut is slimmed. */
const DATA_FILES: Slimmer[] = [slimJson, slimLog, slimTable]

/** What the host puts at the end of a result that it cut. */
const CUT_NOTICE = /^\(Omitted \d+ bytes\. /

function reasonToPass(text: string, intent: () => Intent): string | undefined {
  if (text.length < MIN_LENGTH) return 'small'
  if (text.length > MAX_LENGTH) return 'too large'
  const { output, mixed } = intent()
  if (output === 'exact' && !mixed) return 'exact bytes'
  // The host would cut a longer file, so its bytes are not kept in any case.
  return output === 'file' && !overflows(text) ? 'file read' : undefined
}

function overflows(text: string): boolean {
  return text.length > HOST_RESULT_BYTES || Buffer.byteLength(text) > HOST_RESULT_BYTES
}

function hasTooManyLines(text: string): boolean {
  let count = 0
  for (let at = text.indexOf('\n'); at >= 0 && count <= MAX_LINES; at = text.indexOf('\n', at + 1)) count++
  return count > MAX_LINES
}

/** A cheap test that lets small and never-changed results pass. */
export function worthTrying(input: Pick<SlimInput, 'text' | 'tool' | 'command'>): boolean {
  return reasonToPass(input.text, () => intentOf(input)) === undefined
}

function sourceOf(input: SlimInput, intent: Intent): Source {
  const lines = cleanLines(input.text)
  const notices: string[] = []
  const isNotice = (line = ''): boolean => line.length < 600 && (HOST_MARK.test(line) || CUT_NOTICE.test(line))
  while (notices.length < 4 && lines.length > 1 && isNotice(lines.at(-1))) notices.unshift(lines.pop() ?? '')
  const bases = (input.bases ?? []).filter(base => Math.max(base.text.length, input.text.length) <= MAX_RERUN_LENGTH)
  return {
    lines,
    notices,
    size: lines.reduce((sum, line) => sum + line.length + 1, 0),
    intent,
    failed: input.failed ?? false,
    overflows: overflows(input.text),
    bases: bases.slice(0, MAX_BASES).map(base => ({ ...base, lines: cleanLines(base.text) })),
  }
}

async function firstDraft(slimmers: Slimmer[], source: Source): Promise<Draft | undefined> {
  for (const slimmer of slimmers) {
    const draft = await slimmer(source)
    if (draft) return draft
  }
  return undefined
}

/** A draft in the source's format, or the reason why it keeps its bytes. */
async function draftOf(source: Source): Promise<Draft | string> {
  // Such a text is one line to `ctk_retrieve`, so no part of it could be asked back.
  if (source.lines.length === 1 && source.lines[0]?.split('\r', 21).length === 21) return 'carriage returns as line ends'
  const { output, mixed } = source.intent
  const beside = mixed && output !== 'whole' && output !== 'window' ? withoutPasses(source) : undefined
  if (beside && (!source.overflows || sizeOf(beside.kept) < MAX_BYTES * 0.9)) return beside
  if (output === 'exact') return 'exact bytes'
  const exact = exactKind(source.lines)
  if (output === 'file') return (await firstDraft(exact ? [slimJson] : DATA_FILES, source)) ?? 'file read'
  return (await firstDraft(FORMATS, source)) ?? exact ?? (await firstDraft(SHAPES, source)) ?? wholeText(source)
}

/** The shortest of the draft and its folds against an earlier result. */
function withRerun(draft: Draft, source: Source): Draft {
  // What is short already is easier to read whole.
  if (source.bases.length === 0 || sizeOf(draft.kept) < MIN_LENGTH) return draft
  // Re-encoded JSON has no lines to fold.
  const folded = foldRerun(draft.kind === 'JSON' ? wholeText(source) : draft, source)
  return folded && sizeOf(folded.kept) < sizeOf(draft.kept) ? folded : draft
}

/** Renders `draft`, with less of it if the host would cut the text. */
function renderWithinLimits(draft: Draft, source: Source, id: string): ReturnType<typeof render> | undefined {
  let { kept } = draft
  for (let budget = MAX_BYTES - 1000; budget > 1000; budget *= 0.8) {
    const view = sizeOf(kept) <= MAX_BYTES ? render({ ...draft, kept }, source, id) : undefined
    if (view && Buffer.byteLength(view.text) <= MAX_BYTES && estimateTokens(view.text) <= MAX_TOKENS) return view
    // What stock dsh shows whole is not cut merely to pass the gate, and a fold's markers hold only for its own gaps.
    if (!source.overflows || draft.repeated) return undefined
    kept = fit(kept.map(piece => clipPiece(piece, budget / 3)), budget, 0.8)
  }
  return undefined
}

/** A shorter view of a tool's result, or the reason why the result should pass as it is. */
export async function slim(input: SlimInput): Promise<SlimOutcome> {
  const intent = lazy(() => intentOf(input))
  const reason = reasonToPass(input.text, intent) ?? (hasTooManyLines(input.text) ? 'too large' : undefined)
  if (reason) return { skipped: reason }
  const source = sourceOf(input, intent())
  const draft = await draftOf(source)
  if (typeof draft === 'string') return { skipped: draft }
  for (const candidate of new Set([withRerun(draft, source), draft])) {
    const view = renderWithinLimits(candidate, source, input.id)
    if (!view) continue
    const { text, shown } = view
    const stock = input.stock ?? input.text
    if (Buffer.byteLength(text) > MAX_SHARE * Buffer.byteLength(stock)) break
    if (estimateTokens(text) >= estimateTokens(stock.slice(0, 1_000_000))) break
    return { text, kind: candidate.kind, shown, ...(candidate.baseId === undefined ? {} : { baseId: candidate.baseId }) }
  }
  return { skipped: 'no saving' }
}
