import * as z from 'zod'

export const Config = z.strictObject({
  enabled: z.boolean().default(true),
})
export type Config = z.infer<typeof Config>
