// Prices recorded requests as DeepSeek would, from a cold cache. docs/benchmark.md states the method.
import { hash } from 'node:crypto'
import { billedTexts, messageText, type Request } from '../../harness/request.ts'
import { countTokens } from './tokens.ts'

/** USD for a million tokens. */
export interface Prices { hit: number; miss: number; output: number }

export const flashPrices: Prices = { hit: 0.006, miss: 0.3, output: 1.2 }

export const reasoningTokens = 150

/** One request. `parts` holds the tokens of the system prompt, the tools array and each message; the first `cachedParts` were hits. */
export interface Charge { parts: number[]; cachedParts: number; hit: number; miss: number; output: number }

export interface Bill {
  usd: number
  /** Input tokens over all requests: `hit + miss`. */
  sent: number
  hit: number
  miss: number
  /** The replies, and the reasoning charged for each. */
  output: number
  /** The input tokens of the largest request. */
  peak: number
  steps: number
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

/** The hit of each request is the longest earlier one that it starts with, whole. */
export function charges(requests: Request[]): Charge[] {
  const stored = new Set<string>()
  return requests.map(request => {
    const parts = billedTexts(request).map(countTokens)
    let [key, cachedParts] = ['', 0]
    for (const [index, part] of [request.wire.system, request.wire.tools, ...request.wire.messages].entries()) {
      key = hash('sha1', key + part)
      if (stored.has(key)) cachedParts = index + 1
    }
    stored.add(key)
    const output = reasoningTokens + (request.reply ? countTokens(messageText(request.reply)) : 0)
    return { parts, cachedParts, hit: sum(parts.slice(0, cachedParts)), miss: sum(parts.slice(cachedParts)), output }
  })
}

/** The bill of one session's requests, in the order they were sent. Include its requests for a summary. */
export function bill(requests: Request[], prices = flashPrices): Bill {
  return total(charges(requests).map(({ hit, miss, output }) => ({
    usd: (hit * prices.hit + miss * prices.miss + output * prices.output) / 1e6,
    sent: hit + miss,
    hit,
    miss,
    output,
    peak: hit + miss,
    steps: 1,
  })))
}

/** Several bills as one. `peak` is the largest. */
export function total(bills: Bill[]): Bill {
  const all = (field: keyof Bill): number[] => bills.map(one => one[field])
  return {
    usd: sum(all('usd')),
    sent: sum(all('sent')),
    hit: sum(all('hit')),
    miss: sum(all('miss')),
    output: sum(all('output')),
    peak: Math.max(0, ...all('peak')),
    steps: sum(all('steps')),
  }
}
