// Times the gate and the toolkit's tools, on the real hosts, and counts the tokens of what they add to a conversation.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, hosts, type Session, startHost } from '../../harness/index.ts'
import { findFloods } from '../../src/toolkit/gate/floods.ts'
import { printTable } from '../lib/report.ts'
import { countTokens } from '../lib/tokens.ts'

const shell = process.platform === 'win32' ? 'pwsh' : 'bash'
const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1]!
const bridged = (name: string, args: object) => call('tool_call', { name, arguments: args })
const js = (code: string, more = {}) => ({ language: 'javascript', code, ...more })

function gateTime(command: string): string {
  return median(Array.from({ length: 21 }, () => {
    const start = performance.now()
    findFloods(command, 'bash')
    return performance.now() - start
  })).toFixed(3)
}

printTable('The gate rule', ['Command', 'ms'], [
  ['without curl', gateTime('npm test -- --run')],
  ['a plain curl', gateTime('cd docs && curl -sL https://example.com/a')],
  ['100 KB with curl', gateTime('curl -s localhost:3000/a | wc -c\n'.repeat(3000))],
])

/** Writes the longest pause of the host's event loop since the last message. */
const watcher = `
import { writeFileSync } from 'node:fs'
import { monitorEventLoopDelay } from 'node:perf_hooks'
export function apply(ctx) {
  const delay = monitorEventLoopDelay({ resolution: 5 })
  delay.enable()
  ctx.on('tools/pre-execute', (exec, next) => (exec.parent || delay.reset(), next()))
  ctx.on('tools/result', exec => void (exec.parent || writeFileSync(process.env.DSH_HOME + '/pause', String(delay.max / 1e6))))
}`

const section = (at: number): string => `## Part ${at}\n\nThe quota of service${at} is ${at * 7} calls. 退款在三天内处理。\n\n`.repeat(50)
const files = Object.fromEntries(Array.from({ length: 500 }, (_, at) => [`docs/${at % 20}/page${at}.md`, section(at)]))
const rows: (string | number)[][] = []
const costs = new Map<string, number>()

for (const name of hosts) {
  const host = await startHost({ host: name, files, plugins: [{ source: watcher }] })
  async function measure(session: Session, title: string, step: ReturnType<typeof call>, runs = 3): Promise<string> {
    const [times, pauses]: number[][] = [[], []]
    let text = ''
    for (let run = 0; run < runs; run++) {
      let start = 0
      await session.turn('go on', [() => ((start = performance.now()), step), request => {
        times.push(performance.now() - start)
        text = request.resultText
        return undefined
      }])
      if (text.startsWith('Error')) throw new Error(text)
      pauses.push(Number(readFileSync(join(host.home, 'pause'), 'utf8')))
    }
    rows.push([name, title, Math.round(median(times)), Math.round(median(pauses))])
    return text
  }
  try {
    const session = await host.session()
    await measure(session, `${shell}: node -e`, call(shell, { command: 'node -e "console.log(1)"', description: 'Run' }), 5)
    await measure(session, 'ctk_execute: javascript', bridged('ctk_execute', js('console.log(1)')), 5)
    await measure(session, 'ctk_execute: typescript', bridged('ctk_execute', js('console.log(1)', { language: 'typescript' })))
    const capped = await measure(session, 'ctk_execute: prints 10 MB', bridged('ctk_execute', js('console.log("a row of twenty one\\n".repeat(5e5))')))
    const id = /id=(\w+)/.exec(capped)![1]
    await measure(session, 'ctk_execute_file: those 10 MB', bridged('ctk_execute_file', js('console.log(FILE_CONTENT.length)', { id })))
    await measure(session, 'ctk_index: 500 files, 2 MB', bridged('ctk_index', { path: 'docs' }), 1)
    await measure(session, 'ctk_search: 3 queries', bridged('ctk_search', { queries: ['quota of service7', '退款', 'part 400'] }))

    for (const tool of ['ctk_execute', 'ctk_execute_file', 'ctk_batch_execute', 'ctk_index', 'ctk_search', 'ctk_fetch_and_index']) {
      const [, loaded] = await (await host.session()).turn('go on', [call('tool_load', { names: [tool] })])
      costs.set(tool, countTokens(loaded!.latest.at(-1)!.text))
    }
  } finally {
    await host.stop()
  }
}

printTable('One call, from reply to next request', ['Host', 'Call', 'ms', 'Longest pause of the host, ms'], rows)
printTable('The message that delivers a signature', ['Tool', 'Tokens'], [...costs])
