// The ledger's net saving, and the report's estimate from a stock log, against the difference between two real runs.
import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { hosts, realCatalogs, skills, type Host, type Request } from '../harness/index.ts'
import { flashPrices, sum } from './lib/bill.ts'
import { loadJobs, serversOf, startReplayer, type Job, type Replayed } from './lib/replay.ts'
import { dataDirectory, gate, printTable } from './lib/report.ts'

const data = dataDirectory()
const jobs = [...loadJobs(), ...(data ? loadJobs(join(data, 'jobs')) : [])]
const { catalogs: mcp } = await realCatalogs(data, [...new Set(['playwright', 'memory', 'tavily', ...jobs.flatMap(serversOf)])])

/** What the scripted provider reported, which is all that a ledger can know. */
function billed(requests: Request[]): { tokens: number; money: number } {
  const usages = requests.map(request => request.usage)
  return {
    tokens: sum(usages.map(({ hit, miss, output }) => hit + miss + output)),
    money: sum(usages.map(({ hit, miss, output }) => hit * flashPrices.hit + miss * flashPrices.miss + output * flashPrices.output)) / 1e6,
  }
}

/** Replays each job, stops the host so that all is on disk, and reads the figures as a user would. */
async function runAll(host: Host['name'], install?: 'none'): Promise<Map<Job, Replayed & { report: any }>> {
  await using replayer = await startReplayer({ host, mcp, skills, ...(install ? { install } : {}) })
  const runs: Replayed[] = []
  for (const job of jobs) runs.push(await replayer.play(job))
  await replayer.host.kill('SIGTERM')
  const cli = [join(import.meta.dirname, '../src/cli/entry.ts'), 'report', '--all', '--json']
  const { sessions } = JSON.parse((await promisify(execFile)(process.execPath, cli, { env: replayer.host.env, maxBuffer: 2 ** 28 })).stdout)
  return new Map(runs.map((run, at) => [jobs[at], { ...run, report: sessions.find(({ id }) => id === run.session.id) }]))
}

const off = (figure: number, measured: number): string => `${figure >= measured ? '+' : ''}${(100 * (figure - measured) / Math.abs(measured)).toFixed(1)}%`

for (const host of hosts) {
  const [stock, frugal] = await Promise.all([runAll(host, 'none'), runAll(host)])
  const header = ['Job', 'Measured tokens', 'Ledger', 'Measured USD', 'Ledger', 'Extra steps: real, ledger', 'Estimate from the stock log, USD']
  printTable(`Net saving on ${host}`, header, jobs.map(job => {
    const [before, after] = [billed(stock.get(job).requests), billed(frugal.get(job).requests)]
    const measured = { tokens: before.tokens - after.tokens, money: before.money - after.money }
    const { net, extraSteps } = frugal.get(job).report.ledger
    for (const unit of ['tokens', 'money'] as const) {
      gate(Math.abs(net[unit] - measured[unit]) <= 0.1 * Math.abs(measured[unit]), `the ledger's ${unit} for ${job.name} on ${host} are within 10%`)
    }
    const estimate = stock.get(job).report.forecast.net.money
    gate(Math.abs(estimate - measured.money) <= 0.2 * Math.abs(measured.money), `the estimate for ${job.name} on ${host} is within 20%`)
    return [
      job.name, measured.tokens, off(net.tokens, measured.tokens), measured.money.toFixed(5), off(net.money, measured.money),
      `${frugal.get(job).requests.length - stock.get(job).requests.length}, ${extraSteps}`,
      off(estimate, measured.money),
    ]
  }))
}
