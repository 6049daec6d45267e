#!/usr/bin/env node
interface Command {
  usage: string
  load: () => Promise<{ run: (args: string[]) => Promise<void> }>
}

const commands = new Map<string, Command>([
  ['report', { usage: '[SESSION | FILE | FOLDER | --all] [--json]', load: () => import('./report.ts') }],
  ['search', { usage: '--tools FILE --queries FILE.jsonl [--limit N]', load: () => import('./search.ts') }],
  ['slim', { usage: 'FILE [--tool NAME] [--command TEXT] [--after FILE] [--json]', load: () => import('./slim.ts') }],
  ['doctor', { usage: '[--dsh PATH]', load: () => import('./doctor.ts') }],
  ['uninstall', { usage: '[--dry-run] [--purge] [--no-stub] [--dsh PATH]', load: () => import('./uninstall.ts') }],
])

const usage = `Usage:\n${[...commands].map(([name, command]) => `  dsh-frugal ${name} ${command.usage}\n`).join('')}`

async function main([name = '--help', ...args]: string[]): Promise<void> {
  if ([name, ...args].some(word => word === '--help' || word === '-h')) {
    process.stdout.write(usage)
    return
  }
  const command = commands.get(name)
  if (!command) throw new Error(`unknown command "${name}"\n${usage}`)
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (major < 22 || (major === 22 && minor < 19)) throw new Error(`this needs Node 22.19 or later, and it is running on ${process.versions.node}`)
  await (await command.load()).run(args)
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1))

main(process.argv.slice(2)).catch((error: Error) => {
  process.stderr.write(`dsh-frugal: ${error.message}\n`)
  process.exitCode = 1
})
