// Where Frugal can lie in dsh's home folder, read without dsh.
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { readTextFile } from '../text/file.ts'
import { homePath } from './home.ts'
import { PRESET_ID } from './presets.ts'

export const PACKAGE = 'dsh-frugal'

export interface Manifest {
  readonly name?: string
  readonly version?: string
  readonly dependencies?: Readonly<Record<string, string>>
  readonly dsh?: { readonly profile?: { readonly bundles?: readonly string[] } }
  /** Set in what `uninstall` leaves. */
  readonly frugalStub?: boolean
}

export interface Copy {
  readonly directory: string
  readonly version: string
  readonly stub: boolean
}

export interface Clone extends Copy {
  /** The preset id that dsh takes from the folder's name. Undefined where dsh skips the folder. */
  readonly id: string | undefined
}

export interface Profile {
  readonly name: string
  readonly directory: string
  /** Whether the package is a dependency, and whether it is among the bundles that dsh loads. */
  readonly added: boolean
  readonly enabled: boolean
  readonly copy: Copy | undefined
  /** Only the web app offers presets. */
  readonly web: boolean
}

export const WEB_BUNDLES: readonly string[] = ['@deepseek-ai/dsh-base', '@deepseek-ai/dsh-web-app']

export const presetsFolder = (): string => homePath('.agent-presets')
export const cloneFolder = (): string => join(presetsFolder(), PRESET_ID)

/** Undefined for a missing or unreadable one: other people's folders lie beside ours. */
export function readManifest(directory: string): Manifest | undefined {
  try {
    return JSON.parse(readTextFile(join(directory, 'package.json'))) ?? undefined
  } catch {
    return undefined
  }
}

function copyAt(directory: string): Copy | undefined {
  const manifest = readManifest(directory)
  return manifest?.name === PACKAGE ? { directory, version: manifest.version ?? '?', stub: manifest.frugalStub === true } : undefined
}

function folders(parent: string): string[] {
  const paths = existsSync(parent) ? readdirSync(parent).toSorted().map(name => join(parent, name)) : []
  return paths.filter(path => statSync(path, { throwIfNoEntry: false })?.isDirectory())
}

/** One level deeper too, where unzipping or a `git clone` inside the folder puts it. */
export function findClones(): Clone[] {
  const root = presetsFolder()
  const links = new Set(existsSync(root) ? readdirSync(root, { withFileTypes: true }).filter(entry => entry.isSymbolicLink()).map(entry => entry.name) : [])
  return folders(root).flatMap(folder => [folder, ...(links.has(basename(folder)) ? [] : folders(folder))]).flatMap(directory => {
    const name = basename(directory)
    const read = dirname(directory) === root && /^[a-z0-9][a-z0-9-]*$/.test(name) && !links.has(name)
    const copy = copyAt(directory)
    return copy ? { ...copy, id: read ? name : undefined } : []
  })
}

export function findProfiles(): Profile[] {
  return folders(homePath('profiles')).flatMap(directory => {
    const manifest = readManifest(directory)
    const bundles = manifest?.dsh?.profile?.bundles
    if (!Array.isArray(bundles)) return []
    const added = manifest?.dependencies?.[PACKAGE] !== undefined
    const copy = added ? copyAt(join(directory, 'node_modules', PACKAGE)) : undefined
    return { name: basename(directory), directory, added, enabled: bundles.includes(PACKAGE), copy, web: bundles.includes(WEB_BUNDLES[1]) }
  })
}

/** What `dsh plugin` does after pnpm has run. A listed bundle that is not installed stops dsh from starting. */
export function listBundle(profile: Profile, listed: boolean): void {
  const manifest = readManifest(profile.directory)!
  const others = manifest.dsh!.profile!.bundles!.filter(name => name !== PACKAGE)
  const dsh = { ...manifest.dsh, profile: { ...manifest.dsh!.profile, bundles: listed ? [...others, PACKAGE] : others } }
  writeFileSync(join(profile.directory, 'package.json'), `${JSON.stringify({ ...manifest, dsh }, undefined, 2)}\n`)
}
