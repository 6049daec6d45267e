import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { emptyRecord } from '../../src/ledger/book.ts'
import { Config, priceOf } from '../../src/ledger/config.ts'
import { messageTokens } from '../../src/ledger/sizes.ts'
import { MOST_BREAKS, MOST_POINTS } from '../../src/ledger/view.ts'
import { booked, ours, reply, result, tool, user } from './parts.ts'

const head = { deferral: 1000 }

/** A session whose first result was slimmed by 500 tokens. */
function slimmed() {
  const run = booked()
  run.step([0, 2000, 10], { says: reply(['c', 'bash']), notes: { c: { saved: 500 } } })
  run.messages.push(result('c', 'short'))
  return run
}

describe('pricing', () => {
  it('prices hidden schemas as new once and as cached after that', () => {
    const run = booked()
    expect(run.step([0, 2000, 10], { head }).net).toEqual({ tokens: 1000, money: 10_000 })
    const { net, spent, cacheHitRate } = run.step([2000, 500, 10], { head })
    expect(net).toEqual({ tokens: 2000, money: 11_000 })
    expect(spent).toEqual({ tokens: 4520, money: 21_000 + 8000 })
    expect(cacheHitRate).toBeCloseTo(2000 / 4500)
  })

  it('prices them as cached when another session has warmed the cache', () => {
    expect(booked().step([1900, 100, 10], { head }).net.money).toBe(1000)
  })

  it('prices them as new on each request where the provider has no cache', () => {
    const run = booked()
    run.step([0, 2000, 10], { head })
    expect(run.step([0, 2500, 10], { head }).net.money).toBe(20_000)
  })

  it('estimates and labels a step without usage', () => {
    const run = booked()
    expect(run.step([]).usage.fresh).toBeGreaterThan(10)
    expect(run.book.record.tally['count.unreported']).toBe(1)
  })

  it('labels a model without a price, and uses the fallback', () => {
    const run = booked()
    expect(run.step([0, 1e6, 0], { model: 'other' }).spent.money).toBeCloseTo(0.3)
    expect(run.book.record.unpriced).toEqual(['other'])
  })

  it('finds a price in other letter case and behind a gateway', () => {
    expect(priceOf(Config.parse({}), 'DeepSeek/DeepSeek-V4-Pro').fresh).toBe(1.32)
    expect(priceOf(Config.parse({}), 'constructor')).toBeUndefined()
  })

  it('never shows dollar prices under another currency', () => {
    expect(() => Config.parse({ currency: '¥' })).toThrow(/needs an entry/)
    const yuan = Config.parse({ currency: '¥', prices: { 'deepseek-flash': { cached: 0.04, fresh: 2, output: 8 } } })
    expect(priceOf(yuan, 'deepseek-v4-pro')).toBeUndefined()
  })

  it('equals the difference of two simulated bills, with any mix of slimming and extra steps', async () => {
    const steps = fc.array(fc.record({ extra: fc.boolean(), size: fc.integer({ min: 1, max: 300 }), saved: fc.nat(5000) }), { maxLength: 12 })
    await fc.assert(fc.property(steps, fc.boolean(), (plan, caches) => {
      const run = booked()
      const side = size => ({ size, before: 0, bill: 0 })
      const [we, stock] = [side(2000), side(3000)]
      const send = (one, output) => {
        const cached = caches ? one.before : 0
        Object.assign(one, { before: one.size, bill: one.bill + cached + 10 * (one.size - cached) + 100 * output })
        return [cached, one.size - cached, output]
      }
      let net
      for (const { extra, size, saved } of [...plan, { extra: false, size: 1, saved: 0 }]) {
        // The same call id in each reply, as some providers send.
        const [says, answer] = [reply(['c', extra ? 'tool_search' : 'bash']), result('c', 'word '.repeat(size))]
        net = run.step(send(we, messageTokens(says)), { says, head, notes: extra ? {} : { c: { saved } } }).net
        if (!extra) send(stock, messageTokens(says))
        run.messages.push(answer)
        we.size += messageTokens(says) + messageTokens(answer)
        if (!extra) stock.size += messageTokens(says) + messageTokens(answer) + saved
      }
      expect(net.money).toBeCloseTo(stock.bill - we.bill, 3)
    }), { seed: 7 })
  })
})

describe('slimmed results', () => {
  it('earn from the request that first holds them', () => {
    const run = slimmed()
    expect(run.step([2000, 50, 10]).breakdown.slimming).toEqual({ tokens: 500, money: 5000 })
    expect(run.step([2050, 50, 10]).breakdown.slimming).toEqual({ tokens: 1000, money: 5500 })
  })

  it('earn nothing once compaction has taken them, and are forgotten', () => {
    const run = slimmed()
    run.step([2000, 50, 10])
    run.messages = [user('Summary', { kind: 'compact-checkpoint', compactionId: 'x' })]
    expect(run.step([0, 900, 10]).breakdown.slimming.tokens).toBe(500)
    expect(run.book.record.notes).toEqual({})
  })

  it('earn nothing once the host prunes, as it would have cut the originals', () => {
    const run = slimmed()
    run.step([2000, 50, 10])
    run.book.pruned()
    expect(run.step([2050, 50, 10]).breakdown.slimming.tokens).toBe(500)
  })

  it('earn no more than the context window would have held', () => {
    expect(slimmed().step([2000, 50, 10], { window: 2250 }).breakdown.slimming.tokens).toBe(200)
  })

  it('go on earning in a fork, whose sums start at zero', () => {
    const parent = slimmed()
    const fork = booked(emptyRecord(JSON.parse(JSON.stringify(parent.book.record.notes))))
    fork.messages = parent.messages
    expect(fork.step([2050, 5, 10])).toMatchObject({ steps: 1, net: { tokens: 500, money: 500 } })
  })
})

describe('costs', () => {
  it('charges our messages, notes and the wrapping of a call', () => {
    const run = booked()
    const catalog = ours('These tools are available too.')
    run.messages.push(catalog)
    run.step([0, 2000, 10], { says: reply(['c', 'tool_call', { name: 'x' }]), notes: { c: { added: 30 } } })
    run.messages.push(result('c', 'ok'))
    const { breakdown, net } = run.step([2000, 50, 10])
    expect(breakdown.messages.tokens).toBe(-2 * messageTokens(catalog) - 30)
    expect(breakdown.bridge.tokens).toBeLessThan(-10)
    expect(net.money).toBeLessThan(0)
  })

  it('charges a refused call its whole step, and credits nothing in that step', () => {
    const savings = booked().step([0, 2000, 10], { says: reply(['c', 'bash']), notes: { c: { refused: true } }, head })
    expect(savings).toMatchObject({ extraSteps: 1, net: { tokens: -2010, money: -21_000 } })
  })

  it('charges a search beside a real call only for its own text', () => {
    const savings = booked().step([0, 2000, 10], { says: reply(['a', 'tool_search'], ['b', 'bash']) })
    expect(savings.extraSteps).toBe(0)
    expect(savings.breakdown.lookups.tokens).toSatisfy(tokens => tokens < 0 && tokens > -10)
  })

  it.each([['a tool that we had hidden', ['late'], -18_000], ['a tool that the host added', [], 0]])('charges a break by %s to its cause', (_, steered, money) => {
    const run = booked()
    run.step([0, 2000, 10], { steered })
    expect(run.step([0, 2100, 10], { tools: [tool('bash'), tool('late')] }).breakdown.cache.money).toBe(money)
    expect(run.book.record.breaks).toEqual([{ step: 2, cause: 'tools', detail: 'tools: added late', cost: { tokens: 2000, money: 18_000 } }])
  })
})

it('keeps a bounded, even sample of a long session', () => {
  const run = booked()
  for (let step = 1; step <= 1000; step++) {
    run.step([0, 100, 1], { system: `version ${step}` })
    expect(run.book.record.points.length).toBeLessThanOrEqual(MOST_POINTS)
  }
  const { points, breaks, tally } = run.book.record
  expect([points[0].step, points[1].step, points.at(-1).step]).toEqual([1, 17, 1000])
  expect([breaks.length, tally.breaks]).toEqual([MOST_BREAKS, 999])
})
