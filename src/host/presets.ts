import { dirname, join } from 'node:path'
import { parse } from 'yaml'
import type { Agent, Context } from './types.ts'

/** Sessions are stored under this id, so it never changes. */
export const PRESET_ID = 'dsh-frugal'

export const INHERIT_SERVICES: readonly string[] = ['agentPresets', 'loader']

export interface Row {
  readonly id?: string
  readonly name: string
  readonly group?: boolean
  readonly config?: unknown
}

/** Up to 0.1.6 presets are folders, with `read`. Later they are declared, with `register` and `readDocument`. */
interface Presets {
  composedPreset(ctx: Context): string | undefined
  resolve(id: string): Promise<{ path: string }>
  read(id: string): Promise<string>
  register?(definition: object): Promise<() => Promise<void>>
  readDocument(id: string): Promise<{ content: string }>
}

interface Loader {
  readonly builtins: { readonly group: unknown }
  await(): Promise<void>
}

/** Visible to every row below an inherit row, however it got there. */
const INHERITING = Symbol.for('dsh-frugal.inheriting')

export function presetOf(ctx: Context, agent: Agent): string | undefined {
  return ctx.get<Presets>('agentPresets')?.composedPreset(agent.ctx)
}

/** Rows as the loader holds them: it evaluates `!!js` values itself. */
export function parseRows(text: string): Row[] {
  const rows: unknown = parse(text, { customTags: [{ tag: 'tag:yaml.org,2002:js', resolve: (code: string) => ({ __jsExpr: code }) }] })
  if (!Array.isArray(rows)) throw new Error('a preset must be a list of rows')
  return rows
}

/** Row ids share one namespace and collide silently, and a relative name would resolve against our folder. */
function adopt(rows: readonly Row[], directory: string): Row[] {
  return rows.map(row => ({
    ...row,
    ...(row.id === undefined ? {} : { id: `inherited-${row.id}` }),
    name: row.name.startsWith('.') ? join(directory, row.name) : row.name,
    ...(row.group && Array.isArray(row.config) ? { config: adopt(row.config, directory) } : {}),
  }))
}

/** Mounts the rows of a folder preset in place of the calling row. */
export async function inheritPreset(ctx: Context, base: string): Promise<void> {
  const presets = ctx.get<Presets>('agentPresets')!
  const [{ path }, text] = await Promise.all([presets.resolve(base), presets.read(base)])
  const rows = parseRows(text)
  // Left alone, a cycle keeps the whole host busy for good.
  if (base === PRESET_ID || INHERITING in ctx || rows.some(row => (row.config as { from?: unknown } | null)?.from === PRESET_ID)) {
    throw new Error(`dsh-frugal cannot inherit from "${base}": the presets would form a cycle. Set "from" to another preset.`)
  }
  await ctx.extend({ [INHERITING]: true }).plugin(ctx.get<Loader>('loader')!.builtins.group, adopt(rows, dirname(path)))
}

/** On a host that declares presets, offers ours with the rows of `base`. The bundle's own rows do the rest. */
export function declarePreset(ctx: Context, base: () => string, label: () => object, onFault: (error: unknown) => void): void {
  ctx.inject([...INHERIT_SERVICES], inner => {
    const presets = inner.get<Presets>('agentPresets')!
    if (!presets.register) return
    const declare = async (): Promise<(() => Promise<void>) | undefined> => {
      // The base is declared by a row like ours, which may not have started yet.
      const read = (): Promise<{ content: string }> => presets.readDocument(base())
      const { content } = await read().catch(() => inner.get<Loader>('loader')!.await().then(read))
      return presets.register?.({ ...label(), id: PRESET_ID, plugins: parseRows(content) })
    }
    // Not awaited: the loader cannot settle while a row waits for it.
    inner.effect(() => {
      const declared = declare().catch(onFault)
      return async () => (await declared)?.()
    })
  })
}
