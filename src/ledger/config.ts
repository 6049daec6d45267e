import * as z from 'zod'

const perMillion = z.number().min(0)
const Price = z.strictObject({ cached: perMillion, fresh: perMillion, output: perMillion })
/** For a million tokens. */
export type Price = z.infer<typeof Price>

/** DeepSeek's peak prices of October 2026, in US dollars. */
const FLASH = { cached: 0.006, fresh: 0.3, output: 1.2 }
const DOLLAR_PRICES: Record<string, Price> = {
  'deepseek-flash': FLASH,
  'deepseek-v4-flash': FLASH,
  'deepseek-v4-pro': { cached: 0.044, fresh: 1.32, output: 3.96 },
}

export const Config = z.strictObject({
  enabled: z.boolean().default(true),
  currency: z.string().min(1).max(8).default('$'),
  prices: z.record(z.string(), Price).default({}),
  fallbackModel: z.string().default('deepseek-flash'),
}).refine(config => priceOf(config, config.fallbackModel) !== undefined, {
  path: ['fallbackModel'],
  error: 'It needs an entry in "prices". The built-in prices hold only while "currency" is $',
})
export type Config = z.infer<typeof Config>

/** The model's own price. Letter case does not matter, and a gateway's `deepseek/NAME` falls back on `NAME`. */
export function priceOf({ currency, prices }: { currency: string; prices: Record<string, Price> }, model: string): Price | undefined {
  const table = [...Object.entries(prices), ...Object.entries(currency === '$' ? DOLLAR_PRICES : {})]
  const find = (name: string): Price | undefined => table.find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1]
  return find(model) ?? find(model.slice(model.lastIndexOf('/') + 1))
}
