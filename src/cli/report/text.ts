import { stripVTControlCharacters } from 'node:util'
import type { Config } from '../../ledger/config.ts'
import { breakdownLines, breakLines, money, percent, plural, table, unpricedLines, usageLine, verdict, whole } from '../../ledger/format.ts'
import { sumOf } from '../../ledger/sizes.ts'
import type { Amount, Savings } from '../../ledger/view.ts'
import type { Analysis } from './analyse.ts'
import { ASSUMED } from './forecast.ts'

export interface SessionReport extends Analysis {
  readonly id: string
  readonly path: string
  readonly workspace?: string
  readonly parent?: string
  /** The ledger's own figures, if it holds this session. */
  readonly ledger?: Savings
}

export interface Unread {
  readonly path: string
  readonly problem: string
}

const ASSUMPTIONS = 'The estimate charges a search before each tool that the model had not been shown, ' +
  `and takes ${percent(ASSUMED.fetchedBack)} of slimmed results to be fetched back whole.`

/** Names in a log come from servers and models, and must not drive the terminal. */
export function printable(lines: readonly string[]): string {
  return lines.map(line => `${stripVTControlCharacters(line).replace(/\p{Cc}/gu, ' ')}\n`).join('')
}

/** Only a request shows who served a session. */
const kindOf = ({ frugal, billed }: Pick<Analysis, 'frugal' | 'billed'>): string => (billed.steps === 0 ? 'no request' : frugal ? 'Frugal' : 'stock')

function savingLines({ frugal, ledger, forecast, declined, billed }: SessionReport, currency: string): string[] {
  const lines = (verb: string, savings: Savings, stockBill: number): string[] =>
    [`Frugal ${verb} ${verdict(savings.net, stockBill, currency)}.`, ...breakdownLines(savings, currency)]
  if (ledger) return lines('cost', ledger, ledger.spent.money + ledger.net.money)
  if (forecast) return [...lines('would have cost', forecast, billed.spent.money), ASSUMPTIONS]
  return [frugal ? "This session ran with Frugal, and this home's ledger has no record of it." : `Frugal would have stood down: ${declined}.`]
}

export function sessionLines(report: SessionReport, { currency, fallbackModel }: Config): string[] {
  const { steps, breaks, billed, tokensByKind } = report
  const heading = [
    `${report.id} (${kindOf(report)})${report.workspace === undefined ? '' : ` in ${report.workspace}`}`,
    ...(report.damage === undefined ? [] : [`Only the start of this log is counted: ${report.damage}.`]),
  ]
  if (steps.length === 0) return [...heading, 'It holds no request of its own.']
  const sent = sumOf(Object.values(tokensByKind), Number)
  const kinds = Object.entries(tokensByKind).map(([kind, tokens]) => [kind, whole(tokens!), percent(tokens! / sent)])
  return [
    ...heading,
    '',
    ...table([
      ['step', 'model', 'tools', 'fingerprint', 'cached', 'new', 'output', ''],
      ...steps.map(row => [
        `${row.step}`, row.model, `${row.tools}`, row.fingerprint,
        ...[row.cached, row.fresh, row.output].map(whole), row.reported ? '' : 'estimated',
      ]),
    ], [1, 3, 7]),
    `Billed, ${usageLine(billed, currency)}`,
    ...unpricedLines(report.unpriced, fallbackModel),
    '',
    ...breakLines(breaks, breaks.length, currency),
    '',
    ...table([['Sent, estimated', 'tokens', ''], ...kinds]),
    '',
    ...savingLines(report, currency),
  ]
}

export function summaryLines(reports: readonly SessionReport[], unread: readonly Unread[], { currency, fallbackModel }: Config): string[] {
  const net = (savings: readonly Savings[]): Amount =>
    ({ tokens: sumOf(savings, one => one.net.tokens), money: sumOf(savings, one => one.net.money) })
  const kept = reports.flatMap(report => report.ledger ?? [])
  const stock = reports.filter(report => !report.frugal && report.steps.length > 0)
  const bill = (some: readonly SessionReport[]): number => sumOf(some, report => report.billed.spent.money)
  const foreseen = net(stock.flatMap(report => report.forecast ?? []))
  const keptBill = sumOf(kept, one => one.spent.money + one.net.money)
  return [
    ...table([
      ['session', 'ran on', 'steps', 'cached', 'breaks', 'billed', 'saved', 'would save'],
      ...reports.map(({ id, frugal, billed, breaks, ledger, forecast }) => [
        id, kindOf({ frugal, billed }), whole(billed.steps), percent(billed.cacheHitRate ?? 0), whole(breaks.length),
        ...[billed.spent, ledger?.net, forecast?.net].map(amount => (amount ? money(amount.money, currency) : '')),
      ]),
    ], [0, 1]),
    '',
    `${plural(reports.length, 'session')}, billed ${money(bill(reports), currency)}.`,
    ...(kept.length > 0 ? [`In ${plural(kept.length, 'session')}, Frugal cost ${verdict(net(kept), keptBill, currency)}.`] : []),
    ...(stock.length > 0
      ? [`In ${plural(stock.length, 'stock session')}, it would have cost ${verdict(foreseen, bill(stock), currency)}.`, ASSUMPTIONS]
      : []),
    ...unpricedLines([...new Set(reports.flatMap(report => report.unpriced))], fallbackModel),
    ...reports.flatMap(({ id, damage }) => (damage === undefined ? [] : `Only the start of ${id} is counted: ${damage}.`)),
    ...unread.map(({ path, problem }) => `Skipped ${path}: ${problem}.`),
  ]
}
