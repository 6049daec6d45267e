// Fits data/cues.txt.br to the messages in fixtures/router/training/, by multinomial logistic regression. It is deterministic.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { cuesOf, softmax } from '../src/pocket/cues.ts'
import { ownWords } from '../src/pocket/words.ts'
import { writeTable } from './write-table.ts'

const ROUNDS = 400
const RATE = 0.3
const SHRINK = 0.4
/** A cue seen once says more about its message than about its kind. */
const LEAST_SEEN = 2
const LEAST_WEIGHT = 0.05

const folder = join(import.meta.dirname, '../fixtures/router/training')
const examples = globSync('*.txt', { cwd: folder }).toSorted().flatMap(file =>
  readFileSync(join(folder, file), 'utf8').split(/^## /m).slice(1).flatMap(section => {
    const [kind, ...messages] = section.trim().split('\n')
    return messages.filter(Boolean).map(message => ({ kind, cues: [...cuesOf(ownWords(message)).keys()] }))
  }))
const kinds = [...new Set(examples.map(({ kind }) => kind))].toSorted()
const zeros = (): number[] => kinds.map(() => 0)
const rows = new Map([...Map.groupBy(examples.flatMap(({ cues }) => cues), cue => cue)]
  .filter(([, seen]) => seen.length >= LEAST_SEEN)
  .map(([cue]) => [cue, { weights: zeros(), slope: zeros(), squares: zeros() }]))
const samples = examples.map(({ kind, cues }) => ({ right: kinds.indexOf(kind), rows: cues.flatMap(cue => rows.get(cue) ?? []) }))

// AdaGrad over the whole set at once, so the order of the messages does not matter.
for (let round = 0; round < ROUNDS; round++) {
  for (const row of rows.values()) row.slope = row.weights.map(weight => SHRINK * weight)
  for (const sample of samples) {
    const shares = softmax(kinds.map((_, at) => sample.rows.reduce((sum, row) => sum + row.weights[at], 0)))
    shares[sample.right]--
    for (const row of sample.rows) shares.forEach((share, at) => (row.slope[at] += share))
  }
  for (const { weights, slope, squares } of rows.values()) {
    slope.forEach((value, at) => (weights[at] -= (RATE * value) / Math.sqrt((squares[at] += value ** 2) + 1e-8)))
  }
}

// Every message has the cue `^`, whose row therefore names every kind.
const table = [...rows].map(([cue, { weights }]): [string, string] => [cue, kinds
  .flatMap((kind, at) => (cue === '^' || Math.abs(weights[at]) >= LEAST_WEIGHT ? `${kind}=${Math.round(100 * weights[at])}` : []))
  .join(',')])
writeTable('cues.txt.br', 'Fitted to model-written messages by scripts/derive-cues.ts. MIT, like dsh-frugal.', table.filter(([, row]) => row))
