// `dsh-frugal uninstall`. It deletes the files that it runs from, so all that it needs is read before the first step.
import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, statSync, unlinkSync, writeFileSync } from 'node:fs'
import { cp, rm, unlink } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { parseArgs } from 'node:util'
import { messageOf } from '../core/faults.ts'
import { loadSettings, resolveConfig, settingsPath } from '../core/settings.ts'
import { homePath } from '../host/home.ts'
import { type Clone, findClones, findProfiles, listBundle, PACKAGE, type Profile } from '../host/installs.ts'
import { compose, type Dsh, findDsh, runProgram } from '../host/launcher.ts'
import { stubFiles } from '../host/stub.ts'
import { Config, storeOptions } from '../toolkit/config.ts'

interface Step {
  readonly what: string
  /** May return more to tell. */
  act(): Promise<string | void>
}

type Stub = ReturnType<typeof stubFiles>

const STUB_FOLDER = 'dsh-frugal-stub'

const say = (text: string): boolean => process.stdout.write(`${text}\n`)
const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 5 })

function writeStub(directory: string, stub: Stub): void {
  mkdirSync(directory, { recursive: true })
  for (const [name, content] of stub) {
    // Writing through a link would change a file elsewhere.
    if (lstatSync(join(directory, name), { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync(join(directory, name))
    writeFileSync(join(directory, name), content)
  }
}

/** pnpm is run directly: `dsh plugin` holds a lock on the profile, and this command may be running under it. */
function profileStep(profile: Profile, stub: Stub | undefined): Step {
  const folder = join(profile.directory, STUB_FOLDER)
  const pnpm = (...args: string[]): void => {
    const { ok, errors } = runProgram(['pnpm', ...args], { cwd: profile.directory })
    if (!ok) throw new Error(`"pnpm ${args.join(' ')}" failed in ${profile.directory}. As for "dsh plugin", pnpm must be on PATH.\n${errors}`)
  }
  const name = `profile "${profile.name}"`
  return {
    what: stub ? `Put the stub in ${name}${profile.added ? ', in place of the bundle' : ''}.` : `Remove the bundle from ${name}.`,
    async act() {
      if (stub) {
        writeStub(folder, stub)
        pnpm('add', `${PACKAGE}@file:${STUB_FOLDER}`)
      } else if (profile.added) {
        pnpm('remove', PACKAGE)
      }
      listBundle(profile, stub !== undefined)
      // pnpm leaves the link to a folder behind. Removing a link leaves its target alone.
      if (!stub) for (const path of [folder, join(profile.directory, 'node_modules', PACKAGE)]) await remove(path)
    },
  }
}

/** Whether the folder may hold anything that cloning again would not bring back. */
function mayHoldWork({ directory, stub }: Clone, stubNames: ReadonlySet<string>): boolean {
  if (stub) return readdirSync(directory).some(name => !stubNames.has(name))
  if (!statSync(join(directory, '.git'), { throwIfNoEntry: false })?.isDirectory()) return true
  const git = (...args: string[]): string => {
    const { ok, stdout } = runProgram(['git', '-c', 'core.fileMode=false', '--git-dir=.git', '--work-tree=.', ...args], { cwd: directory })
    return ok ? stdout : 'unknown'
  }
  const changed = git('status', '--porcelain', '--ignored', '--untracked-files=normal').replace(/^!! node_modules\/$/m, '')
  // Files marked assume-unchanged or skip-worktree never show in the status. `--all` covers every branch and the stash.
  return changed.trim() !== '' || /^[^H]/m.test(git('ls-files', '-v').trim()) || git('rev-list', '-1', '--all', '--not', '--remotes') !== ''
}

function cloneSteps(clone: Clone, stub: Stub | undefined, stubNames: ReadonlySet<string>): Step[] {
  const { directory } = clone
  if (lstatSync(directory).isSymbolicLink()) return [{ what: `Remove the link ${directory}. Its target stays.`, act: () => unlink(directory) }]
  const backup: Step = {
    what: `Back up ${directory}, which may hold changes of yours.`,
    async act() {
      const copy = mkdtempSync(homePath('dsh-frugal-backup-'))
      await cp(directory, copy, { recursive: true, verbatimSymlinks: true, filter: path => path !== join(directory, 'node_modules') })
      return `The copy is ${copy}`
    },
  }
  const clear: Step = {
    what: stub ? `Replace ${directory} with the stub.` : `Delete ${directory}.`,
    // The folder is emptied in place: Windows can neither rename nor delete one that a terminal stands in.
    async act() {
      if (stub) writeStub(directory, stub)
      const paths = readdirSync(directory).filter(name => !stub?.has(name)).map(name => join(directory, name))
      const left: string[] = []
      for (const path of stub ? paths : [...paths, directory]) await remove(path).catch(() => left.push(path))
      return left.length > 0 ? `Still in use, and safe to delete later: ${left.join(', ')}` : undefined
    },
  }
  return mayHoldWork(clone, stubNames) ? [backup, clear] : [clear]
}

/** Broken settings must not block an uninstall, so the defaults stand in. */
function readSettings(): { from: string; store: string } {
  const store = (section: unknown): string => storeOptions(resolveConfig(Config, undefined, section)).directory
  try {
    const { from, toolkit } = loadSettings()
    return { from, store: store({ storageDir: toolkit?.storageDir }) }
  } catch {
    return { from: 'standard', store: store({}) }
  }
}

/** With no dsh to ask, any profile that offers presets may need the stub. On an older host it does nothing. */
function declaresPresets(dsh: Dsh | undefined, profile: Profile): boolean {
  const composition = dsh && compose(dsh, profile.name)
  return composition && 'presets' in composition ? composition.presets === 'declared' : profile.web
}

function installSteps(dsh: Dsh | undefined, files: Stub, leaveStub: boolean): Step[] {
  const stub = leaveStub ? files : undefined
  const clones = findClones().filter(clone => !(clone.stub && stub))
  // Profiles go first, since a bundle may be a link to the clone, and a nested clone goes before the folder around it.
  const profiles = findProfiles().flatMap(profile => {
    const installed = profile.added || profile.enabled
    if ((profile.copy?.stub && stub) || (!installed && clones.length === 0)) return []
    // A clone's sessions need the stub too, once an upgraded dsh has stopped reading the folder.
    if (stub && (installed || dsh) && declaresPresets(dsh, profile)) return [profileStep(profile, stub)]
    return installed ? [profileStep(profile, undefined)] : []
  })
  const stubNames = new Set(files.keys())
  return [...profiles, ...clones.toReversed().flatMap(clone => cloneSteps(clone, clone.id === undefined ? undefined : stub, stubNames))]
}

export async function run(args: string[]): Promise<void> {
  const flag = { type: 'boolean', default: false } as const
  const { values } = parseArgs({ args, options: { 'dry-run': flag, 'no-stub': flag, purge: flag, dsh: { type: 'string' } } })
  const { from, store } = readSettings()
  const steps = installSteps(findDsh(values.dsh), stubFiles(from), !values['no-stub'])
  if (steps.length === 0) say(`Frugal is not installed in ${homePath()}.`)

  // A folder that the user chose for the store may hold other things, so it is only named.
  const ours = [settingsPath(), homePath('dsh-frugal')]
  const purged = values.purge ? ours.filter(path => existsSync(path)) : []
  const kept = [...new Set([...ours, store])].filter(path => existsSync(path) && !purged.some(gone => (path + sep).startsWith(gone + sep)))
  const purging = purged.map(path => ({ what: `Delete ${path}.`, act: () => remove(path) }))

  if (existsSync(homePath())) process.chdir(homePath())
  for (const step of [...steps, ...purging]) {
    say(values['dry-run'] ? `Would do: ${step.what}` : step.what)
    try {
      const more = values['dry-run'] ? undefined : await step.act()
      if (more) say(`  ${more}`)
    } catch (error) {
      throw new Error(`${messageOf(error)}\nThe uninstall stopped at that step. Close dsh, and run it again.`, { cause: error })
    }
  }
  if (kept.length > 0) say(`Your settings and stored data are kept. Delete them when you no longer want them:\n  ${kept.join('\n  ')}`)
  if (steps.length === 0 || values['dry-run']) return
  say(values['no-stub']
    ? 'Restart dsh. Sessions of the Frugal preset can be read but not resumed. If it was your default preset, choose another.'
    : 'Restart dsh. Your sessions can still be resumed, as stock dsh.')
}
