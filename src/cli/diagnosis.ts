// Turns what was found in dsh's home into findings, each with what to do about it.
import { homePath } from '../host/home.ts'
import { type Clone, cloneFolder, type Copy, type Profile } from '../host/installs.ts'
import type { Composition } from '../host/launcher.ts'
import { PRESET_ID } from '../host/presets.ts'

export interface Finding {
  readonly level: 'ok' | 'note' | 'problem'
  readonly text: string
  readonly advice?: string
}

export interface Facts {
  /** How the web profile gets its presets. Undefined if no dsh could be asked. */
  readonly presets: Composition['presets'] | undefined
  readonly clones: readonly Clone[]
  readonly profiles: readonly (Profile & { readonly composition?: Composition })[]
  readonly settings: { readonly from: string; readonly applyTo: 'all' | 'preset' }
  /** What keeps an install from mounting, or undefined if that cannot be tried. */
  mount(install: { preset: string } | { bundle: Copy }): string[] | undefined
}

const add = (profile: string, source: string): string => `dsh plugin --profile ${profile} add ${source}`
const REPOSITORY = '<repository URL>'

const serves = ({ enabled, copy }: Profile): boolean => enabled && copy?.stub === false

function mounted(what: string, problems: string[] | undefined, use: string, repair: string): Finding {
  if (!problems) return { level: 'note', text: `${what} is installed. Whether it mounts was not tried.` }
  if (problems.length === 0) return { level: 'ok', text: `${what} mounts. ${use}` }
  return { level: 'problem', text: `${what} does not mount: ${problems.join('; ')}`, advice: repair }
}

function ignoredClone({ directory, stub }: Clone, { profiles }: Facts): Finding {
  const text = `This dsh no longer reads .agent-presets, so it ignores the ${stub ? 'stub' : 'clone'} in ${directory}.`
  if (profiles.some(({ web, enabled, copy }) => web && enabled && copy && (stub || !copy.stub))) {
    return { level: 'note', text: `${text} The bundle stands in for it.` }
  }
  const purpose = stub ? 'To resume older Frugal sessions' : 'To use Frugal, and to resume its sessions'
  return { level: 'problem', text, advice: `${purpose}, run: ${add('web', `"${directory}"`)}` }
}

function cloneFindings(clone: Clone, facts: Facts): Finding[] {
  const { directory, id, stub, version } = clone
  if (facts.presets === 'declared') return [ignoredClone(clone, facts)]
  if (stub) {
    const advice = 'To install the clone again, delete that folder first. The bundle can be added beside it.'
    return [{ level: 'note', text: `${directory} is the stub that keeps older sessions resumable.`, advice }]
  }
  const taken = facts.clones.some(other => other.id === PRESET_ID)
  const move = `Move it to ${cloneFolder()}${taken ? ', in place of what is there' : ''}.`
  if (id === undefined) {
    const text = `dsh skips the clone in ${directory}. It reads only real folders directly in .agent-presets, named with a-z, 0-9 and "-".`
    return [{ level: 'problem', text, advice: move }]
  }
  const what = `The clone ${version} in ${directory}`
  const repair = `Check "from" in the settings, and run "git status" and "git pull" in that folder.`
  const result = mounted(what, facts.mount({ preset: id }), 'It serves the sessions for which you pick Frugal.', repair)
  if (id === PRESET_ID) return [result]
  const text = `That folder's name makes the preset "${id}". "applyTo: preset" and the bundle know only "${PRESET_ID}".`
  return [result, { level: 'problem', text, advice: `${move} Sessions made so far resume only while a folder "${id}" exists, so leave a copy if you need them.` }]
}

function presetFindings({ name, web, composition }: Facts['profiles'][number], { settings, clones, profiles }: Facts): Finding[] {
  const { presets, declaredIds = [] } = composition ?? {}
  const advice = 'Set "applyTo: all" in the settings'
  if (presets === 'declared' && (!declaredIds.includes(settings.from) || declaredIds.includes(PRESET_ID))) {
    const why = declaredIds.includes(PRESET_ID) ? `another row declares "${PRESET_ID}"` : `"from" is "${settings.from}"`
    const fix = declaredIds.includes(PRESET_ID) ? 'Remove that row from your cordis.patch.yml.' : `Set "from" to one of: ${declaredIds.join(', ')}.`
    return [{ level: 'problem', text: `The bundle cannot offer its preset in profile "${name}", because ${why}.`, advice: fix }]
  }
  if (settings.applyTo === 'all') return []
  if (presets === 'none' || (!presets && !web)) {
    const level = profiles.some(other => other.web && serves(other)) ? 'note' : 'problem'
    return [{ level, text: `"applyTo" is "preset", and profile "${name}" has no presets, so Frugal serves nothing there.`, advice: `${advice}.` }]
  }
  if (presets !== 'folders' || clones.some(clone => clone.id === PRESET_ID)) return []
  const text = `"applyTo" is "preset", but profile "${name}" has no Frugal preset to pick: on this dsh only the clone offers one.`
  return [{ level: 'problem', text, advice: `${advice}, or run: git clone ${REPOSITORY} "${cloneFolder()}"` }]
}

function bundleFindings(profile: Facts['profiles'][number], facts: Facts): Finding[] {
  const { name, added, enabled, copy, composition } = profile
  const again = `Run: ${add(name, REPOSITORY)}`
  if (!added && !enabled) return []
  if (!copy) return [{ level: 'problem', text: `Profile "${name}" lists the bundle, but its files are missing.`, advice: again }]
  if (copy.stub) return [{ level: 'note', text: `Profile "${name}" has the stub that keeps older sessions resumable.` }]
  const what = `The bundle ${copy.version} in profile "${name}"`
  const off = composition?.rows.filter(row => row.id?.startsWith('frugal-') && row.disabled === true).map(row => row.id) ?? []
  if (!enabled || off.includes('frugal-core')) {
    const advice = "Turn it on in dsh's plugin settings, or remove \"disabled\" from its row in cordis.patch.yml."
    return [{ level: 'problem', text: `${what} is turned off.`, advice }]
  }
  const use = facts.settings.applyTo === 'all' ? 'It serves every session.' : 'It serves only sessions of the Frugal preset.'
  const partly: Finding[] = off.length > 0 ? [{ level: 'note', text: `Profile "${name}" turns off ${off.join(', ')}.` }] : []
  return [mounted(what, facts.mount({ bundle: copy }), use, again), ...partly, ...presetFindings(profile, facts)]
}

export function diagnose(facts: Facts): Finding[] {
  const { clones, profiles, presets } = facts
  const findings = [...clones.flatMap(clone => cloneFindings(clone, facts)), ...profiles.flatMap(profile => bundleFindings(profile, facts))]
  const cloned = clones.some(clone => !clone.stub)
  if (!cloned && !profiles.some(profile => profile.added && !profile.copy?.stub)) {
    return [...findings, { level: 'problem', text: `Frugal is not installed in ${homePath()}.`, advice: `Run: ${add('web', REPOSITORY)}` }]
  }
  const cloneServes = presets !== 'declared' && clones.some(clone => !clone.stub && clone.id !== undefined)
  if (cloneServes && profiles.some(profile => profile.web && serves(profile))) {
    findings.push({ level: 'note', text: 'With both installed, the clone serves sessions of the Frugal preset, and the bundle leaves those alone.' })
  }
  for (const { name } of profiles.filter(profile => !profile.added && !(profile.web && cloned))) {
    findings.push({ level: 'note', text: `Profile "${name}" runs without Frugal.`, advice: `To change that, run: ${add(name, REPOSITORY)}` })
  }
  return findings
}
