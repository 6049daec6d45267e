// `dsh-frugal doctor`. It sends no model request and opens no session.
import { existsSync, globSync } from 'node:fs'
import { parseArgs } from 'node:util'
import type * as z from 'zod'
import { messageOf } from '../core/faults.ts'
import { loadSettings, resolveConfig, Settings, settingsPath } from '../core/settings.ts'
import { Config as Deferred } from '../deferred/config.ts'
import { homePath } from '../host/home.ts'
import { findClones, findProfiles } from '../host/installs.ts'
import { compose, type Composition, type Dsh, findDsh, rowConfig, runProgram } from '../host/launcher.ts'
import { tryMount } from '../host/trial.ts'
import { Config as Ledger } from '../ledger/config.ts'
import { Config as Pocket } from '../pocket/config.ts'
import { runChecks } from '../toolkit/checks.ts'
import { storeOptions, Config as Toolkit } from '../toolkit/config.ts'
import { Store } from '../toolkit/store/index.ts'
import { diagnose, type Facts, type Finding } from './diagnosis.ts'

const SECTIONS = { deferred: Deferred, pocket: Pocket, toolkit: Toolkit, ledger: Ledger } satisfies Record<string, z.ZodType>

function print({ level, text, advice }: Finding): void {
  process.stdout.write(`${level.padEnd(8)}${text.replaceAll('\n', '\n        ')}\n${advice ? `        → ${advice}\n` : ''}`)
  if (level === 'problem') process.exitCode = 1
}

/** Checks the file under each profile's rows, as the plugins will. */
function checkSettings(compositions: (Composition | undefined)[]): { settings: Settings; problems: string[] } {
  const problems = new Set<string>()
  const attempt = <T>(read: () => T): T | undefined => {
    try {
      return read()
    } catch (error) {
      problems.add(messageOf(error))
      return undefined
    }
  }
  const results = [undefined, ...compositions].map(composition => {
    const row = rowConfig(composition, 'core')
    const settings = attempt(() => loadSettings(row))
    for (const [name, schema] of Object.entries(SECTIONS)) {
      attempt(() => resolveConfig<unknown>(schema, rowConfig(composition, name), settings?.[name as keyof typeof SECTIONS], [name]))
    }
    return composition && row === undefined ? undefined : settings
  })
  return { settings: results.findLast(Boolean) ?? Settings.parse({}), problems: [...problems] }
}

function composeProfiles(dsh: Dsh | undefined): Facts['profiles'] {
  return findProfiles().map(profile => {
    const composition = dsh && (profile.web || profile.added) ? compose(dsh, profile.name) : undefined
    if (!composition || 'presets' in composition) return { ...profile, composition }
    const why = /^\w*Error\b.*/m.exec(composition.error)?.[0] ?? composition.error
    print({ level: 'problem', text: `dsh cannot load profile "${profile.name}": ${why}` })
    return profile
  })
}

/** A home in which dsh has not run yet has no web profile to ask. */
function presetsOf(dsh: Dsh | undefined, profiles: Facts['profiles']): Facts['presets'] {
  const web = profiles.find(profile => profile.web)
  const composition = web || !dsh || !existsSync(homePath()) ? web?.composition : compose(dsh, 'web')
  return composition && 'presets' in composition ? composition.presets : undefined
}

/** The shell that dsh would use, without its sandbox. */
async function shell(command: string): Promise<string> {
  const powerShell = (): string => (runProgram(['pwsh', '-Version']).ok ? 'pwsh' : 'powershell')
  const { stdout, errors } = runProgram(process.platform === 'win32'
    ? [powerShell(), '-NoProfile', '-EncodedCommand', Buffer.from(command, 'utf16le').toString('base64')]
    : ['bash', '-c', command])
  return stdout || errors
}

async function checkToolkit(config: Toolkit): Promise<Finding[]> {
  const options = storeOptions(config)
  const store = new Store(options)
  const checks = await runChecks(shell, store).finally(() => store.close())
  return checks.map(({ name, ok, optional, detail }) => ({
    level: ok ? 'ok' : optional ? 'note' : 'problem',
    text: `${name === 'store' ? `The store in ${options.directory}` : `ctk_execute, ${name}`}: ${detail}`,
    advice: ok ? undefined : name === 'store' ? 'Set "toolkit.storageDir" to a folder that you can write to.' : 'Put it on PATH to run such code.',
  }))
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { dsh: { type: 'string' } } })
  const dsh = findDsh(values.dsh)
  print(dsh
    ? { level: 'ok', text: `dsh ${dsh.version} (${dsh.source}), with its home in ${homePath()}` }
    : { level: 'problem', text: 'dsh is not on PATH, so what it loads cannot be checked.', advice: 'Run this again with --dsh PATH.' })

  const profiles = composeProfiles(dsh)
  const { settings, problems } = checkSettings(profiles.map(profile => profile.composition))
  for (const text of problems) print({ level: 'problem', text, advice: 'Correct it and restart dsh. Until then Frugal saves nothing.' })
  const valid = problems.length === 0
  if (valid) print({ level: 'ok', text: `Settings: ${settingsPath()} ${existsSync(settingsPath()) ? 'is valid' : 'is absent, so the defaults apply'}.` })

  // Notepad adds .txt to a name.
  for (const stray of globSync('dsh{-,_}frugal.*', { cwd: homePath() }).filter(name => homePath(name) !== settingsPath())) {
    print({ level: 'note', text: `${homePath(stray)} is not read.`, advice: `Settings belong in ${settingsPath()}.` })
  }

  const clones = findClones()
  const mount: Facts['mount'] = install => (dsh && valid ? tryMount(dsh, install, settings) : undefined)
  for (const finding of diagnose({ presets: presetsOf(dsh, profiles), clones, profiles, settings, mount })) print(finding)

  // The store's check creates its folder, which must not happen where Frugal is absent.
  const installed = [...clones, ...profiles.map(profile => profile.copy)].some(copy => copy && !copy.stub)
  const toolkit = valid && installed ? resolveConfig(Toolkit, undefined, settings.toolkit) : undefined
  if (toolkit?.enabled) for (const finding of await checkToolkit(toolkit)) print(finding)
}
