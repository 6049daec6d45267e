// Writes a scratch dsh home from the options of `startHost`, and builds the environment that keeps dsh inside it.
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { stringify } from 'yaml'
import { searchPath } from '../scripts/cache.mjs'
import type { Driver } from './driver.ts'
import type { McpOptions } from './mcp.ts'
import type { ModelOptions } from './model.ts'
import type { Json } from './request.ts'
import { scratchDirectory, writeFiles, type Files } from './scratch.ts'

export type HostName = 'rc8' | 'next'

export interface Skill { name: string; description: string; body?: string }

/** The path of a plugin module, or its path or source text with a row id and config. */
export type Plugin = string | { path?: string; source?: string; id?: string; config?: Json }

export interface HostOptions {
  host?: HostName
  /** The default is `clone` on rc8 and `bundle` on next. */
  install?: 'none' | 'clone' | 'bundle' | 'both'
  /** The folder to install in place of the staged project. */
  project?: string
  /** The content of dsh-frugal.yml: an object, or text to write as it is. */
  settings?: object | string
  mcp?: McpOptions[]
  skills?: Skill[]
  /** Inserted as host-level rows. */
  plugins?: Plugin[]
  /** Directory presets by id: a folder to copy, or its files. */
  presets?: Record<string, string | Files>
  /** More entries for the home cordis.patch.yml. */
  patch?: Json[]
  /** Files of the workspace. */
  files?: Files
  /** Files of the dsh home. */
  homeFiles?: Files
  env?: Record<string, string>
  model?: ModelOptions
  /** Whether the model takes images. The default is the host's own: no on rc8, yes on next. */
  images?: boolean
  /** A small window brings on pruning and automatic compaction. */
  contextWindow?: number
}

export function writeSkill(home: string, { name, description, body = `Follow the steps of ${name}.` }: Skill): void {
  writeFiles(join(home, 'skills', name), { 'SKILL.md': `---\n${stringify({ name, description })}---\n\n${body}\n` })
}

export function writeSettings(home: string, settings: object | string): void {
  writeFiles(home, { 'dsh-frugal.yml': typeof settings === 'string' ? settings : stringify(settings) })
}

export function writePreset(home: string, id: string, source: string | Files): void {
  const directory = join(home, '.agent-presets', id)
  if (typeof source === 'string') cpSync(source, directory, { recursive: true })
  else writeFiles(directory, source)
}

function pluginRow(plugin: Plugin, index: number): Json {
  const { path, source, id = `test-plugin-${index}`, config }: Json = typeof plugin === 'string' ? { path: plugin } : plugin
  // Always a copy: the newer host takes a file inside this repository for a second install of the package.
  const directory = scratchDirectory({ 'plugin.mjs': source ?? readFileSync(path, 'utf8') })
  return { id, name: pathToFileURL(join(directory, 'plugin.mjs')).href, config }
}

function modelRows({ defaultModel }: Driver, { images, contextWindow }: HostOptions): Json[] {
  if (images === undefined && contextWindow === undefined) return []
  const modalities = images === undefined ? {} : { inputModalities: images ? ['text', 'image'] : ['text'] }
  const window = contextWindow && { contextWindow, maxTokens: Math.floor(contextWindow / 8) }
  return [{ id: 'llm-deepseek', config: { models: [{ ...defaultModel, ...modalities, ...window }] } }]
}

/** `rows` are the entries of the home patch that the harness itself needs. */
export function writeHome(home: string, driver: Driver, options: HostOptions, rows: Json[]): void {
  const lifeline = { id: 'harness-lifeline', path: join(import.meta.dirname, 'lifeline.mjs'), config: { pid: process.pid } }
  const plugins = [...options.plugins ?? [], lifeline].map(pluginRow)
  const patch = [...rows, ...modelRows(driver, options), { insert: plugins }, ...options.patch ?? []]
  writeFiles(home, { 'cordis.patch.yml': stringify(patch, { aliasDuplicateObjects: false }), ...options.homeFiles })
  if (options.settings !== undefined) writeSettings(home, options.settings)
  for (const skill of options.skills ?? []) writeSkill(home, skill)
  for (const [id, source] of Object.entries(options.presets ?? {})) writePreset(home, id, source)
}

/** What a program needs from the system. The user's keys, proxies and dsh settings stay out. */
const systemVariables = /^(LANG|LC_ALL|TZ|TMPDIR|TEMP|TMP|USER|SHELL|SystemRoot|SystemDrive|ComSpec|PATHEXT|ProgramFiles|windir)$/i

export function isolatedEnvironment(userHome: string): Record<string, string> {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => systemVariables.test(name))),
    PATH: searchPath(),
    HOME: userHome,
    USERPROFILE: userHome,
    DO_NOT_TRACK: '1',
    npm_config_update_notifier: 'false',
  }
}
