// Runs each evals/NAME.ts in turn, or each evals/bench/NAME.ts with --bench. Names select some; options are passed on.
import { spawnSync } from 'node:child_process'
import { globSync } from 'node:fs'
import { basename, join } from 'node:path'

const given = process.argv.slice(2)
const directory = join(import.meta.dirname, given.includes('--bench') ? 'bench' : '.')
const available = globSync('*.ts', { cwd: directory }).map(file => basename(file, '.ts')).filter(name => name !== 'all').toSorted()

const args = given.filter(arg => arg !== '--bench')
const isName = (arg: string, index: number): boolean => !arg.startsWith('-') && !/^-[^=]+$/.test(args[index - 1] ?? '')
const names = args.filter(isName)
const options = args.filter((arg, index) => !isName(arg, index))

const unknown = names.filter(name => !available.includes(name))
if (unknown.length > 0) {
  console.error(`There is no ${unknown.join(', ')}. Choose from: ${available.join(', ')}.`)
  process.exit(1)
}

const failed = (names.length > 0 ? names : available).filter(name => {
  console.log(`\n# ${name}`)
  return spawnSync(process.execPath, [join(directory, `${name}.ts`), ...options], { stdio: 'inherit' }).status !== 0
})
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(', ')}`)
  process.exitCode = 1
}
