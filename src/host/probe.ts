// Runs inside the dsh that `trial.ts` starts.
import type { Context } from './types.ts'

export const VERDICT = 'dsh-frugal verdict: '

/** Without a preset, the bundle's rows are checked. */
export interface ProbeConfig {
  readonly preset?: string
}

interface Entry {
  readonly options: { readonly name: string }
  readonly fiber?: { readonly state: number; await(): Promise<unknown> }
}

const ACTIVE = 2

async function rowProblem({ options: { name }, fiber }: Entry): Promise<string[]> {
  if (!fiber) return [`${name} could not be imported`]
  return fiber.await().then(() => (fiber.state === ACTIVE ? [] : [`${name} waits for a service that this dsh lacks`]), error => [`${name}: ${error}`])
}

async function problems(ctx: Context, { preset }: ProbeConfig): Promise<string[]> {
  const loader = ctx.get<{ await(): Promise<void>; entries(): Iterable<Entry> }>('loader')!
  await loader.await()
  if (preset !== undefined) {
    await ctx.get<{ standingKeyFor(id: string): Promise<unknown> }>('agentPresets')!.standingKeyFor(preset)
    return []
  }
  const entries = [...loader.entries()]
  // When a row fails, rc.8 takes every row out, this one included, and exits with the reason.
  if (!entries.some(({ options }) => options.name.endsWith('/trial.js'))) return new Promise(() => {})
  const ours = entries.filter(({ options }) => /^dsh-frugal(\/|$)/.test(options.name))
  return ours.length === 0 ? ['dsh skipped the bundle'] : (await Promise.all(ours.map(rowProblem))).flat()
}

/** Prints the verdict and ends dsh. Not awaited, since the loader cannot settle while a row waits for it. */
export function probe(ctx: Context, config: ProbeConfig): void {
  void problems(ctx, config)
    .catch((error: Error) => [error.message])
    .then(found => process.stdout.write(`\n${VERDICT}${JSON.stringify(found)}\n`, () => process.exit(0)))
}
