// The entry of `npm test`, `npm run eval` and the like: finds a suitable Node, sets up, then runs the task.
import { spawnSync } from 'node:child_process'
import { searchPath } from './cache.mjs'
import { root, setUp, suitableNode } from './setup.mjs'

const vitest = args => ['node_modules/vitest/vitest.mjs', 'run', ...args]
const checks = [['node_modules/oxlint/bin/oxlint', '--deny-warnings'], ['node_modules/typescript/bin/tsc'], ['scripts/build.ts', '--check']]

/** The Node scripts that each task runs. */
const tasks = {
  'setup': () => [],
  'test': args => (args.length > 0 ? [vitest(args)] : [...checks, vitest([])]),
  'test:next': args => [vitest(args.length > 0 ? args : ['tests/host'])],
  'eval': args => [['evals/all.ts', ...args]],
  'bench': args => [['evals/all.ts', '--bench', ...args]],
}

const passes = (node, args) => spawnSync(node, args, { cwd: root, stdio: 'inherit' }).status === 0

function main(task, ...args) {
  if (!Object.hasOwn(tasks, task)) throw new Error(`Name one task of: ${Object.keys(tasks).join(', ')}.`)
  const node = suitableNode()
  if (node !== process.execPath) return passes(node, process.argv.slice(1))
  process.env.PATH = searchPath()
  if (task === 'test:next') process.env.DSH_FRUGAL_HOSTS = 'next'
  const skipped = setUp()
  const failed = tasks[task](args).filter(script => !passes(node, script))
  for (const line of [...skipped, ...failed.map(script => `Failed: node ${script.join(' ')}`)]) console.error(line)
  return failed.length === 0
}

try {
  process.exitCode = main(...process.argv.slice(2)) ? 0 : 1
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
}
