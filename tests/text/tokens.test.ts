import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { countTokens } from '../../evals/lib/tokens.ts'
import { estimateTokens } from '../../src/text/tokens.ts'

const samples = {
  English: 'The ledger counts what stock dsh would have sent, and takes away everything that we added to the conversation.',
  Chinese: '请帮我检查一下这个仓库里最近的提交，看看为什么测试在昨天晚上突然失败了，并且给出修复的建议。',
  code: 'export function total(items: Item[]): number {\n  return items.reduce((sum, item) => sum + item.unitPrice * item.count, 0)\n}\n',
  JSON: '{"name":"get_order","description":"Gets an order.","parameters":{"type":"object","properties":{"sku":{"type":"string"}}}}',
  log: '2026-03-01T12:00:41.512Z [ERROR] Tests run: 128, Failures: 2, Time elapsed: 4.31 s <<< FAILURE! - in org.acme.CartTest\n',
  snapshot: '- generic [ref=e12]:\n  - link "Sign in" [ref=e13] [cursor=pointer]:\n    - /url: /login\n  - button "Search" [ref=e14]\n',
  numbers: Array.from({ length: 200 }, (_, at) => at * 37).join('\n'),
}

describe('estimateTokens', () => {
  it.each(Object.entries(samples))('is within a fifth of the tokenizer on one short piece of %s', (_, text) => {
    expect(Math.abs(estimateTokens(text) / countTokens(text) - 1)).toBeLessThan(0.2)
  })

  it('gives a whole number that is zero only for no text', async () => {
    expect(estimateTokens('')).toBe(0)
    const units = fc.array(fc.oneof(fc.nat(127), fc.nat(0xffff)), { minLength: 1 }).map(codes => String.fromCharCode(...codes))
    await fc.assert(fc.property(units, text => Number.isInteger(estimateTokens(text)) && estimateTokens(text) > 0), { seed: 7 })
  })

  it.each([...' \n-a中7─😀'])('grows with a long run of %j, so that no budget lets it through', character => {
    expect(estimateTokens(character.repeat(100_000))).toBeGreaterThan(1000)
  })
})
