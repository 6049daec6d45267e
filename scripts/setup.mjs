// Installs what the tests and evals need. It has no dependencies, because it runs before `npm ci`.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { allHosts, cache, isInstalled, namedHosts, programs, stampFile, windows } from './cache.mjs'

export const root = fileURLToPath(new URL('..', import.meta.url))

const pnpmPackage = 'pnpm@10.34.11'
const nextPackage = 'deepseek-harness-runtime-bin==0.2.1rc2'

const works = (command, args = ['--version']) => spawnSync(command, args, { stdio: 'ignore' }).status === 0

function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options })
  if (status !== 0) throw new Error(`"${[command, ...args].join(' ')}" failed${error ? `: ${error.message}` : '.'}`)
}

/** On Windows npm is a batch file, which only a shell can start. */
const npm = (args, cwd) => run('npm', [...args, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'], { cwd, shell: windows })

/** Fills the cache folder `name` with `install`, unless it already holds this `version`. */
function provide(name, version, install) {
  if (isInstalled(name) && readFileSync(stampFile(name), 'utf8') === version) return
  const directory = join(cache, name)
  console.error(`Installing ${name} into ${directory}`)
  rmSync(directory, { recursive: true, force: true })
  mkdirSync(cache, { recursive: true })
  install(directory)
  writeFileSync(stampFile(name), version)
}

/** Installs one npm package into a folder of its own. */
export function installNpmPackage(directory, specifier) {
  mkdirSync(directory, { recursive: true })
  writeFileSync(join(directory, 'package.json'), '{"private":true}\n')
  npm(['install', specifier], directory)
}

function provideFromConda(name, specifiers, need) {
  provide(name, specifiers.join(' '), directory => {
    if (!works('micromamba')) throw new Error(`Install ${need}, or install micromamba so that this command can fetch it.`)
    run('micromamba', ['create', '-y', '-q', '-p', directory, '--override-channels', '-c', 'conda-forge', ...specifiers])
  })
}

/** A Node that can run dsh, and TypeScript files without a flag. */
export function suitableNode() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major >= 24 || (major === 22 && minor >= 19)) return process.execPath
  if (!works(programs.node)) provideFromConda('node', ['nodejs=24'], 'Node 24, or Node 22.19 or a later 22')
  return programs.node
}

function dependenciesAreCurrent() {
  const packages = file => (existsSync(join(root, file)) ? JSON.parse(readFileSync(join(root, file), 'utf8')).packages : {})
  const installed = packages('node_modules/.package-lock.json')
  // npm leaves out an optional package that wants a newer Node, so an install made by Node 20 lacks vitest's native part.
  const complete = Object.keys(installed).some(path => path.includes('@rolldown/binding-'))
  return complete && Object.entries(packages('package-lock.json'))
    .every(([path, entry]) => !path || entry.optional || installed[path]?.version === entry.version)
}

function installRc8() {
  const recipe = join(root, 'harness/rc8')
  provide('rc8', createHash('sha256').update(readFileSync(join(recipe, 'pnpm-lock.yaml'))).digest('hex'), directory => {
    cpSync(recipe, directory, { recursive: true })
    const flags = ['--frozen-lockfile', '--ignore-scripts', '--reporter=append-only', '--loglevel=error', '--config.update-notifier=false']
    run(process.execPath, [programs.pnpm, 'install', ...flags], { cwd: directory })
  })
}

function pythonWithPip() {
  const found = ['python3', 'python', 'py'].find(name => works(name, ['-c', 'import pip, sys; assert sys.version_info >= (3, 10)']))
  if (!found) provideFromConda('python', ['python=3.12', 'pip'], 'Python 3.10 or later with pip')
  return found ?? programs.python
}

function installNext() {
  const flags = ['--quiet', '--no-deps', '--only-binary=:all:', '--disable-pip-version-check', '--retries=1', '--timeout=60']
  provide('next', nextPackage, directory => run(pythonWithPip(), ['-m', 'pip', 'install', ...flags, '--target', directory, nextPackage]))
}

/** Installs all that is missing, and returns a sentence for each thing that has to be skipped. */
export function setUp() {
  if (!dependenciesAreCurrent()) npm(['ci'], root)
  provide('pnpm', pnpmPackage, directory => installNpmPackage(directory, pnpmPackage))
  if (process.platform === 'linux' && !works('bwrap')) provideFromConda('bubblewrap', ['bubblewrap'], 'bubblewrap')
  const hosts = namedHosts() ?? allHosts
  if (hosts.includes('rc8')) installRc8()
  try {
    if (hosts.includes('next')) installNext()
    return []
  } catch (error) {
    if (namedHosts()) throw error
    return [`Skipped dsh 0.2.1rc2, because ${nextPackage} could not be installed from PyPI. ${error.message}`]
  }
}
