import type { Plugin } from '../core/plugin.ts'
import type { Session } from '../core/session.ts'
import type { Config } from './config.ts'
import { LINES, type LedgerView, type Savings } from './view.ts'

export class Ledger {
  readonly #plugin: Plugin

  constructor(plugin: Plugin, _config: Config) {
    this.#plugin = plugin
  }

  async view({ mode, reason }: Session): Promise<LedgerView> {
    const zero = { tokens: 0, money: 0 }
    const breakdown = Object.fromEntries(LINES.map(line => [line, zero])) as Savings['breakdown']
    const none = { net: zero, breakdown, spent: zero, usage: { cached: 0, fresh: 0, output: 0 }, cacheHitRate: null, steps: 0, extraSteps: 0 }
    const occupancy = { system: 0, tools: 0, messages: 0, results: 0, window: null }
    const rest = { points: [], breaks: [], breakCount: 0, occupancy, unpriced: [], skipped: {}, faults: this.#plugin.frugal.faults.list() }
    return { mode, reason, currency: '$', session: none, total: { ...none, sessions: 0 }, ...rest }
  }
}
