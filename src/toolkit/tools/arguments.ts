import * as z from 'zod'
import { Refusal } from '../../core/faults.ts'
import type { ToolContext } from '../../core/tool.ts'
import { LIMITS } from '../store/index.ts'

/** A list of texts. Models also send one text alone, or the list as JSON. */
export function texts(item: z.ZodType<string>, most: number): z.ZodType<string[]> {
  return z.preprocess(value => (typeof value === 'string' ? asList(value) : value), z.array(item).min(1).max(most))
}

function asList(text: string): unknown[] {
  try {
    const parsed: unknown = JSON.parse(text)
    return Array.isArray(parsed) && parsed.every(item => typeof item === 'string') ? parsed : [text]
  } catch {
    return [text]
  }
}

export const queries = texts(z.string().min(1).max(LIMITS.queryChars), LIMITS.queries)

/** Throws unless exactly one of these arguments is given. The catalog shows none of them, so the signature follows. */
export function requireOne({ session, exec }: ToolContext, given: Record<string, unknown>): void {
  if (Object.values(given).filter(value => value !== undefined).length === 1) return
  session.deliver({ full: [exec.name] })
  throw new Refusal(`Give exactly one of: ${Object.keys(given).join(', ')}.`)
}
