// What the ledger shows, as plain JSON. `/savings`, the reporting tools and the web panel all draw from it.
// Savings and occupancy are estimates. `usage` is what the provider reported. Money is in `currency`.
import type { Mode } from '../core/session.ts'

/** Tokens over all requests and their price. Positive is saved, negative is spent. */
export interface Amount {
  readonly tokens: number
  readonly money: number
}

/**
 * Where the net comes from. The first three save, and the rest cost.
 * - `deferral`: schemas and prompt guidance left out. `skills`: the shorter skill catalog. `slimming`: smaller results.
 * - `tools`: our own declared tools. `messages`: our catalog, signatures and notes. `bridge`: the wrapping of `tool_call`.
 * - `lookups`, `retrievals`, `refusals`: such calls, their results, and the steps that held nothing else.
 * - `cache`: cache breaks that we caused.
 */
export const LINES = ['deferral', 'skills', 'slimming', 'tools', 'messages', 'bridge', 'lookups', 'retrievals', 'refusals', 'cache'] as const
export type Line = (typeof LINES)[number]

export interface Savings {
  /** The sum of `breakdown`. */
  readonly net: Amount
  readonly breakdown: Readonly<Record<Line, Amount>>
  /** What was really sent and generated, and its price. Stock dsh would have spent this plus `net`. */
  readonly spent: Amount
  readonly usage: { readonly cached: number; readonly fresh: number; readonly output: number }
  /** The share of input tokens that came from the cache, from 0 to 1. Null before the first request. */
  readonly cacheHitRate: number | null
  readonly steps: number
  /** Steps that stock dsh would not have needed. */
  readonly extraSteps: number
}

export type Billed = Pick<Savings, 'spent' | 'usage' | 'cacheHitRate' | 'steps'>

/** The input tokens of one step's request. `stock` is 0 for an extra step. */
export interface Point {
  readonly step: number
  readonly sent: number
  readonly stock: number
}

export type BreakCause = 'model' | 'system' | 'tools' | 'compaction' | 'messages'

/** A request that did not start with the whole request before it. */
export interface CacheBreak {
  readonly step: number
  readonly cause: BreakCause
  /** The first part that changed, in English. It may hold names that a server chose. */
  readonly detail: string
  /** The tokens that had to be read anew, and what that cost beyond a cache hit. Both are positive. */
  readonly cost: Amount
}

/** The estimated tokens in the context now. */
export interface Occupancy {
  readonly system: number
  readonly tools: number
  readonly messages: number
  readonly results: number
  /** The model's context window, if the host has named it. */
  readonly window: number | null
}

export const MOST_POINTS = 120
export const MOST_BREAKS = 20

export interface LedgerView {
  readonly mode: Mode
  /** Why the mode is not `active`, or empty. */
  readonly reason: string
  /** A symbol or code to print before an amount, such as `$`. */
  readonly currency: string
  readonly session: Savings
  /** All sessions and subagents of this dsh home, but for those that we left as stock. */
  readonly total: Savings & { readonly sessions: number }
  /** At most MOST_POINTS, evenly spread over a long session, and always with the latest step. */
  readonly points: readonly Point[]
  /** The latest MOST_BREAKS of `breakCount`, oldest first. */
  readonly breaks: readonly CacheBreak[]
  readonly breakCount: number
  readonly occupancy: Occupancy
  /** The session's models that the price table lacks. They are priced as the fallback model. */
  readonly unpriced: readonly string[]
  /** How many large results were left whole, by reason. */
  readonly skipped: Readonly<Record<string, number>>
  /** Calls that were `slimmed`, `lookups`, `retrievals` or `refusals`, `sandbox` and `filed` bytes, and `unreported` steps. */
  readonly counts: Readonly<Record<string, number>>
  /** Our own faults since the host started. */
  readonly faults: readonly { readonly where: string; readonly message: string; readonly count: number }[]
}
