// `dsh-frugal uninstall`. It deletes the files that it runs from, so all that it needs is read before the first step.
import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, statSync, unlinkSync, writeFileSync } from 'node:fs'
import { cp, rm, unlink } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { parseArgs } from 'node:util'
import { messageOf } from '../core/faults.ts'
import { loadBase, loadSections, settingsPath } from '../core/settings.ts'
import { homePath } from '../host/home.ts'
import { type Clone, findClones, findProfiles, listBundle, PACKAGE, type Profile } from '../host/installs.ts'
import { compose, type Composition, type Dsh, findDsh, rowConfig, runProgram } from '../host/launcher.ts'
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

/** A stub made of the wrong preset could give old sessions more tools than they had, so its base is never guessed. */
function stubFor(composition?: Composition): Stub {
  try {
    return stubFiles(loadBase(rowConfig(composition, 'core')))
  } catch (error) {
    throw new Error(`Nothing was removed, since the stub needs "from". Correct the settings, or pass --no-stub.\n${messageOf(error)}`, { cause: error })
  }
}

function installSteps(dsh: Dsh | undefined, leaveStub: boolean): Step[] {
  const clones = findClones().filter(clone => !(clone.stub && leaveStub))
  // Profiles go first, since a bundle may be a link to the clone, and a nested clone goes before the folder around it.
  const profiles = findProfiles().flatMap(profile => {
    const installed = profile.added || profile.enabled
    if ((profile.copy?.stub && leaveStub) || (!installed && clones.length === 0)) return []
    const composed = leaveStub && dsh ? compose(dsh, profile.name) : undefined
    const composition = composed && 'presets' in composed ? composed : undefined
    // With no dsh to ask, any profile that offers presets may need the stub. On an older host it does nothing.
    const declaresPresets = composition ? composition.presets === 'declared' : profile.web
    // A clone's sessions need the stub too, once an upgraded dsh has stopped reading the folder.
    if (leaveStub && (installed || dsh) && declaresPresets) return [profileStep(profile, stubFor(composition))]
    return installed ? [profileStep(profile, undefined)] : []
  })
  const stubNames = new Set(stubFiles('').keys())
  return [...profiles, ...clones.toReversed().flatMap(clone => cloneSteps(clone, leaveStub && clone.id !== undefined ? stubFor() : undefined, stubNames))]
}

export async function run(args: string[]): Promise<void> {
  const flag = { type: 'boolean', default: false } as const
  const { values } = parseArgs({ args, options: { 'dry-run': flag, 'no-stub': flag, purge: flag, dsh: { type: 'string' } } })
  const store = storeOptions(Config.catch(Config.parse({})).parse({ storageDir: loadSections().toolkit?.storageDir })).directory
  const steps = installSteps(findDsh(values.dsh), !values['no-stub'])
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
