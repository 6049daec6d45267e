// The texts of /savings, ctk_stats and ctk_context_report.
import type { Request } from '../host/requests.ts'
import { clip, oneLine } from '../text/cut.ts'
import { breakdownLines, breakLines, money, percent, plural, table, unpricedLines, usageLine, verdict, whole } from './format.ts'
import { largestItems, occupancy } from './sizes.ts'
import type { LedgerView, Savings } from './view.ts'

/** The web UI shows about 95 characters until the row is opened. */
const HEADLINE_LENGTH = 94
const SHOWN = { breaks: 5, faults: 5, items: 10 }
const MODES = { stock: 'Frugal stands down here', degraded: 'Frugal is degraded', limited: 'Frugal hides no tools here' }
const COUNTS = {
  slimmed: 'results slimmed',
  lookups: 'searches and loads',
  retrievals: 'retrievals',
  refusals: 'refused calls',
  sandbox: 'bytes read by programs (no saving claimed)',
  filed: 'bytes filed in the knowledge base (no saving claimed)',
  unreported: 'steps whose usage is estimated, as the provider gave none',
}

const REASONS: Record<string, string> = {
  'exact bytes': 'files, diffs and other exact text',
  'no saving': 'too little to gain',
  'fetched back': 'the model kept retrieving them',
}

function result({ net, spent }: Savings, currency: string): string {
  return verdict(net, spent.money + net.money, currency)
}

function headline({ mode, reason, session, currency }: LedgerView): string {
  if (mode !== 'active') return `${MODES[mode]}: ${oneLine(reason)}`
  if (session.steps === 0) return 'Nothing to count yet: no step has finished in this session'
  return `${session.net.money < 0 ? 'Net loss' : 'Net saving'}: ${result(session, currency)}`
}

export function savingsText(view: LedgerView, fallbackModel: string): string {
  const { session, total, currency, counts, faults } = view
  const first = headline(view)
  const listed = (label: string, items: string[]): string[] => (items.length > 0 ? [`${label}: ${items.join(', ')}.`] : [])
  const hasFigures = session.net.tokens !== 0 || session.net.money !== 0
  return [
    clip(first, HEADLINE_LENGTH),
    ...(first.length > HEADLINE_LENGTH ? [clip(first, 500)] : []),
    ...(hasFigures ? ['', ...breakdownLines(session, currency)] : []),
    '',
    ...(session.steps > 0 ? [`Billed here, ${usageLine(session, currency, session.extraSteps)}`] : []),
    `All ${plural(total.sessions, 'session')}, with subagents: ${result(total, currency)}; billed ${money(total.spent.money, currency)}.`,
    ...breakLines(view.breaks.slice(-SHOWN.breaks), view.breakCount, currency),
    ...listed('Counts', Object.entries(COUNTS).flatMap(([key, label]) => (counts[key] ? `${label} ${whole(counts[key])}` : []))),
    ...listed('Large results left whole', Object.entries(view.skipped).map(([reason, count]) => `${count} (${REASONS[reason] ?? reason})`)),
    ...unpricedLines(view.unpriced, fallbackModel),
    ...(faults.length > 0 ? [`Faults of Frugal since the host started: ${faults.length}`] : []),
    ...faults.slice(0, SHOWN.faults).map(({ where, message, count }) => `  ${clip(oneLine(`${where}: ${message}`), 300)} (${count}×)`),
  ].join('\n')
}

export function contextText(request: Request): string {
  const { window, ...parts } = occupancy(request)
  const total = parts.system + parts.tools + parts.messages + parts.results
  const share = window ? `, ${percent(total / window)} of the window of ${whole(window)}` : ''
  return [
    `Context: about ${whole(total)} tokens${share} (estimated, without images).`,
    ...table(Object.entries(parts).map(([part, tokens]) => [part, whole(tokens), percent(tokens / Math.max(1, total))])),
    'Largest:',
    ...table(largestItems(request, SHOWN.items).map(({ label, tokens }) => [whole(tokens), clip(oneLine(label), 110)]), [1]),
  ].join('\n')
}
