import { existsSync } from 'node:fs'
import { parse } from 'yaml'
import * as z from 'zod'
import { homePath } from '../host/home.ts'
import { isNode } from '../search/schema.ts'
import { readTextFile } from '../text/file.ts'
import { nearest } from '../text/nearest.ts'

/** It lies outside the clone, so that `git pull` never conflicts with it. */
export function settingsPath(): string {
  const [usual, other] = [homePath('dsh-frugal.yml'), homePath('dsh-frugal.yaml')]
  return !existsSync(usual) && existsSync(other) ? other : usual
}

const section = z.record(z.string(), z.unknown()).nullish()

/** The top level. Each plugin checks its own section. */
export const Settings = z.strictObject({
  from: z.string().min(1).default('standard'),
  applyTo: z.enum(['all', 'preset']).default('all'),
  deferred: section,
  pocket: section,
  toolkit: section,
  ledger: section,
})
export type Settings = z.infer<typeof Settings>

const splitAt = (text: string, commas: RegExp): string[] => text.split(commas).map(word => word.trim()).filter(Boolean)

/** A list of words, which may also be written as one text with commas. YAML does not part a list's items at a Chinese comma. */
export const words = z.preprocess(value => {
  if (typeof value === 'string') return splitAt(value, /[,，、]/)
  return Array.isArray(value) ? value.flatMap((item: unknown) => (typeof item === 'string' && item !== '' ? splitAt(item, /[，、]/) : [item])) : value
}, z.array(z.string().min(1)))

/** A list of words that each fit `pattern`. */
export const wordsLike = (pattern: RegExp, advice: string): z.ZodType<string[]> => words.pipe(z.array(z.string().regex(pattern, advice)))

/** Every key of `schema` that can stand at `path`. */
function keysAt(schema: z.ZodType, path: readonly PropertyKey[]): string[] {
  const root: unknown = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
  const options = (node: unknown): Record<string, unknown>[] =>
    isNode(node) ? [node, ...[node.anyOf, node.oneOf].flat().flatMap(options)] : []
  const child = (node: Record<string, unknown>, key: PropertyKey): unknown =>
    (isNode(node.properties) ? node.properties[String(key)] : undefined) ?? node.items ?? node.additionalProperties
  return path.reduce((nodes, key) => nodes.flatMap(node => options(child(node, key))), options(root))
    .flatMap(node => (isNode(node.properties) ? Object.keys(node.properties) : []))
}

function describeIssue(schema: z.ZodType, issue: z.core.$ZodIssue, prefix: string[]): string[] {
  const at = (...keys: string[]): string => [...prefix, ...issue.path.map(String), ...keys].join('.') || 'the top level'
  const advice = (word: string, known: string[]): string => {
    const [near] = nearest(word, known, 1)
    return near === undefined ? `Use one of: ${known.join(', ')}.` : `Did you mean "${near}"?`
  }
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map(key => `unknown key "${at(key)}". ${advice(key, keysAt(schema, issue.path))}`)
  }
  const given = issue.input === undefined ? 'missing' : JSON.stringify(issue.input).slice(0, 80)
  const why = issue.code === 'invalid_value' ? advice(String(issue.input), issue.values.map(String)) : `${issue.message}.`
  return [`"${at()}" is ${given}. ${why}`]
}

/** Parses `value`, or gives a sentence for each wrong key or value, with the nearest right one. */
export function check<T>(schema: z.ZodType<T>, value: unknown, prefix: string[] = []): { value: T } | { problems: string[] } {
  const result = schema.safeParse(value, { reportInput: true })
  return result.success ? { value: result.data } : { problems: result.error.issues.flatMap(issue => describeIssue(schema, issue, prefix)) }
}

/** A row's `config` under the settings file's values, checked. `prefix` names the section in messages. */
export function resolveConfig<T>(schema: z.ZodType<T>, row: unknown, file: unknown, prefix: string[] = []): T {
  const merged = isNode(row) && isNode(file) ? { ...row, ...file } : (file ?? row ?? {})
  const result = check(schema, merged, prefix)
  if ('value' in result) return result.value
  throw new Error(`${result.problems.join(' ')} Correct ${settingsPath()} or the row's config, and restart dsh.`)
}

function readSettingsFile(path: string): unknown {
  if (!existsSync(path)) return undefined
  const text = readTextFile(path)
  // UTF-16 without its mark decodes as UTF-8 with NULs.
  if (text.includes('\0')) throw new Error(`dsh-frugal settings (${path}): the file is not UTF-8. Save it as UTF-8.`)
  try {
    // A key with nothing after it, as when its lines are commented out, means the default.
    return parse(text, (_, value) => value ?? undefined)
  } catch (error) {
    throw new Error(`dsh-frugal settings (${path}): ${(error as Error).message}`, { cause: error })
  }
}

/** The preset to inherit from, whatever else in the file is wrong. A guess here could give an agent more than its base allows. */
export function loadBase(row?: unknown): string {
  const file = readSettingsFile(settingsPath())
  const isMisspelt = isNode(file) && !('from' in file) && nearest('from', Object.keys(file), 1).length > 0
  return resolveConfig(isMisspelt ? Settings : z.object({ from: Settings.shape.from }), row, file).from
}

/** The plugins' sections, whatever is wrong beside them. They say what is switched off and where the store is. */
export function loadSections(): Settings {
  try {
    const { deferred, pocket, toolkit, ledger } = readSettingsFile(settingsPath()) as Settings
    return Settings.parse({ deferred, pocket, toolkit, ledger })
  } catch {
    return Settings.parse({})
  }
}

export function loadSettings(row?: unknown): Settings {
  return resolveConfig(Settings, row, readSettingsFile(settingsPath()))
}
