import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { slim } from '../../src/toolkit/slim/index.ts'
import { stockView } from '../../src/toolkit/slim/stock.ts'

export const fixture = name => readFileSync(new URL(`../../fixtures/outputs/${name}`, import.meta.url), 'utf8')
export const times = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1))
export const lines = (count, line) => `${times(count, line).join('\n')}\n`

export const attempt = (text, more: any = {}): Promise<any> => slim({ text, tool: 'bash', id: 'k1', stock: stockView(text, more.tool ?? 'bash'), ...more })

export async function slimmed(text, more = {}) {
  const outcome = await attempt(text, more)
  expect(outcome.skipped).toBeUndefined()
  return outcome
}

export const untouched = (id, text) => ({ id, text, shown: [{ from: 1, to: text.split('\n').length }] })

/** Puts the original's lines in place of each gap's marker, as a model that retrieved every gap would. */
export function refill(text, original) {
  const source = original.split('\n')
  return text.split('\n').slice(1).flatMap(line => {
    const gap = /^\[lines? (\d+)(?:-(\d+))? (?:omitted|as before)/.exec(line)
    return gap ? source.slice(gap[1] - 1, Number(gap[2] ?? gap[1])) : [line]
  }).join('\n')
}
