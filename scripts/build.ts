// Bundles src/ into dist/. With --check, fails if the committed dist/ differs from a fresh build.
import { globSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { build, type BuildOptions } from 'esbuild'

const root = join(import.meta.dirname, '..')

/** Each `src/NAME/entry.ts` becomes `dist/NAME.js`, and each `NAME.worker.ts` becomes `dist/NAME.worker.js`. */
function entryPoints(): Record<string, string> {
  const named = (pattern: string, name: (parts: string[]) => string): string[][] =>
    globSync(pattern, { cwd: root }).toSorted().map(path => [name(path.split(/[\\/]/)), path])
  return Object.fromEntries([
    ...named('src/*/entry.ts', parts => parts[1]),
    ...named('src/**/*.worker.ts', parts => parts.at(-1).replace(/\.ts$/, '')),
  ])
}

const common = {
  absWorkingDir: root,
  outdir: 'dist',
  bundle: true,
  write: false,
  metafile: true,
  minify: true,
  lineLimit: 200,
  charset: 'utf8',
  legalComments: 'none',
  logLevel: 'error',
} satisfies BuildOptions

const node = {
  platform: 'node',
  target: 'node22',
  format: 'esm',
  // The same library as ES modules, which load faster and shed what we do not use.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  // Bundled CommonJS packages require Node's built-in modules.
  banner: { js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);' },
} satisfies BuildOptions

/** dsh's page wants a factory under the package's name, and gives it React. One that throws would stop the whole page. */
const page = {
  platform: 'browser',
  target: 'es2022',
  format: 'cjs',
  external: ['react', 'react/jsx-runtime'],
  banner: { js: 'window.__ModuleLoader__.load({id:"dsh-frugal",factory(require){const module={};try{' },
  footer: { js: 'return module.exports}catch(error){console.error("dsh-frugal:",error);return{apply(){}}}}});' },
} satisfies BuildOptions

function targets(): BuildOptions[] {
  // The host's rows are split apart from the rest, which would cut their shared code into dozens of files and slow each mount.
  const sets = Map.groupBy(Object.entries(entryPoints()), ([name]) => name === 'cli' || name.endsWith('.worker'))
  return [
    ...[...sets.values()].map(set => ({ ...node, entryPoints: Object.fromEntries(set), splitting: true, chunkNames: 'chunk-[hash]' })),
    // One file with no chunks, since it is copied out and stays when the rest has gone.
    { ...node, entryPoints: { stub: 'src/stub/main.ts' } },
    { ...page, entryPoints: { client: 'src/client/main.tsx' } },
  ]
}

function licences(inputs: string[]): string {
  const packages = new Set(inputs.flatMap(path => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []))
  return [...packages].toSorted().map(directory => {
    const read = (name: string): string => readFileSync(join(root, directory, name), 'utf8').replaceAll('\r\n', '\n')
    const { name, version, license } = JSON.parse(read('package.json'))
    const file = readdirSync(join(root, directory)).find(entry => /^licen[cs]e/i.test(entry))
    return `## ${name} ${version} (${license})\n\n${file ? read(file).trim() : ''}\n`
  }).join('\n')
}

/** The files of dist/, by their path inside it. */
export async function bundle(): Promise<Map<string, Buffer>> {
  const results = await Promise.all(targets().map(target => build({ ...common, ...target })))
  const files = new Map(results.flatMap(result => result.outputFiles)
    .map(file => [relative(join(root, 'dist'), file.path), Buffer.from(file.contents)]))
  const inputs = results.flatMap(result => Object.keys(result.metafile.inputs))
  return files.set('LICENSES.md', Buffer.from(`# Licences of the bundled packages\n\n${licences(inputs)}`))
}

export async function writeDist(directory: string): Promise<void> {
  const files = await bundle()
  rmSync(directory, { recursive: true, force: true })
  for (const [name, content] of files) {
    mkdirSync(dirname(join(directory, name)), { recursive: true })
    // pnpm sets this bit on a linked folder's command, which would show as a change in a clone.
    writeFileSync(join(directory, name), content, { mode: name === 'cli.js' ? 0o755 : 0o644 })
  }
}

async function checkDist(directory: string): Promise<void> {
  const files = await bundle()
  const present = readdirSync(directory)
  const stale = [...new Set([...present, ...files.keys()])]
    .filter(name => !present.includes(name) || !files.get(name)?.equals(readFileSync(join(directory, name))))
  if (stale.length === 0) return
  console.error(`dist/ is stale (${stale.join(', ')}). Run "npm run build" and commit the result.`)
  process.exitCode = 1
}

if (import.meta.filename === process.argv[1]) {
  await (process.argv.includes('--check') ? checkDist : writeDist)(join(root, 'dist'))
}
