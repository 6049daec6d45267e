// What whole jobs cost with stock dsh and with Frugal. docs/benchmark.md states the method.
// --data DIR adds the jobs and trajectories there. --quick runs the reference setup alone. --chart writes docs/bill.svg.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { hosts, skills, stagedProject, type HostOptions } from '../harness/index.ts'
import { loadJobs, serversOf, strictRules, type Job } from './lib/replay.ts'
import { billChart, type Pair } from './lib/replay/chart.ts'
import { play, setups, type Outcome, type Run, type SetupName } from './lib/replay/runs.ts'
import { billOf, only, printBreakdown, printComparisons, printExtraSteps, printLargest, ratio, type Comparison } from './lib/replay/tables.ts'
import { loadTrajectories } from './lib/replay/trajectories.ts'
import { dataDirectory, gate, printTable } from './lib/report.ts'

const { quick, chart } = parseArgs({ options: { quick: { type: 'boolean' }, chart: { type: 'boolean' } }, strict: false }).values
if (quick && chart) throw new Error('--chart needs every setup, so it cannot go with --quick.')
const data = dataDirectory()
const recorded = data ? loadJobs(join(data, 'jobs')) : []
const sets = [{ name: 'data/jobs', jobs: recorded }, { name: 'fixtures/jobs', jobs: loadJobs() }].filter(set => set.jobs.length > 0)
const allJobs = sets.flatMap(set => set.jobs)

const LABELS: Record<SetupName, string> = { none: 'no MCP', seed: 'seed setup', reference: 'reference setup', heavy: 'heavy setup' }

const among = (jobs: Job[]) => (outcome: Outcome): boolean => jobs.includes(outcome.job)

/** Runs both sides at once, and fails the eval for each line that Frugal loses. `stock` stands in for that side. */
async function compare(label: string, run: Partial<Run>, stock?: Outcome[]): Promise<Comparison> {
  const { setup = 'reference', jobs = allJobs, options = {} } = run
  const playable = jobs.filter(job => setup !== 'none' || serversOf(job).length === 0)
  const side = (more: HostOptions): Promise<Outcome[]> => play({ ...run, setup, jobs: playable, data, options: { ...options, ...more } })
  const sides = await Promise.all([stock ?? side({ install: 'none' }), side({})])
  for (const { job, lost } of sides[1]) {
    for (const { call, tool, line } of lost) gate(false, `${label}: ${job.name} lost a line of call ${call} (${tool}): ${line.slice(0, 200)}`)
  }
  return { label, stock: sides[0], frugal: sides[1] }
}

async function compareVariants({ stock }: Comparison): Promise<Comparison[]> {
  const variants: Comparison[] = []
  for (const plugin of ['deferred', 'pocket', 'toolkit', 'ledger']) {
    variants.push(await compare(`without ${plugin}`, { options: { settings: { [plugin]: { enabled: false } } } }, stock))
  }
  variants.push(await compare('delivery: array', { options: { settings: { pocket: { delivery: 'array' } } } }, stock))
  variants.push(await compare('stricter rules', { rules: strictRules }))
  if (hosts.includes('next')) variants.push(await compare('on dsh 0.2.1rc2', { options: { host: 'next' } }))
  else console.log('\nSkipped dsh 0.2.1rc2, which is not installed.')
  return variants
}

const eachJob = (comparison: Comparison): Comparison[] =>
  comparison.stock.map(({ job }) => ({ ...only(comparison, among([job])), label: job.name }))

function gateNeverDearer(comparison: Comparison): void {
  for (const one of eachJob(comparison)) gate(ratio(one, 'usd') >= 1, `${one.label} is dearer with Frugal and no MCP`)
}

function printDetails(name: string, comparison: Comparison): void {
  printBreakdown(`${name}, ${comparison.label}: where the money goes`, comparison)
  printLargest(`${name}, ${comparison.label}: Frugal's dearest results and messages`, comparison.frugal, 10)
  printExtraSteps(`${name}, ${comparison.label}: Frugal's extra steps`, comparison.frugal)
  printExtraSteps(`${name}, ${comparison.label}: stock's extra steps`, comparison.stock)
}

function gateTargets(reference: Comparison, heavy?: Comparison): void {
  const lower = (name: string, value: number, must: number, aim: number) =>
    ({ name, cells: [value.toFixed(2), must, aim].map(each => `${each}x`), met: value >= must, aimed: value >= aim })
  const more = 100 / ratio(reference, 'steps') - 100
  const targets = [
    lower('bill, reference setup', ratio(reference, 'usd'), 1.6, 2),
    lower('tokens sent, reference setup', ratio(reference, 'sent'), 2, 2.5),
    { name: 'steps, reference setup', cells: [more.toFixed(1), 10, 5].map(each => `+${each}%`), met: more <= 10, aimed: more <= 5 },
    ...(heavy ? [lower('bill, heavy setup', ratio(heavy, 'usd'), 2.5, 3)] : []),
  ]
  printTable('Targets on data/jobs', ['against stock', 'measured', 'must reach', 'aim', 'result'],
    targets.map(({ name, cells, met, aimed }) => [name, ...cells, aimed ? 'aim met' : met ? 'met, short of the aim' : 'MISSED']))
  for (const { name, cells, met } of targets) gate(met, `${name} is ${cells[0]}, and must reach ${cells[1]}`)
}

function writeChart(bySetup: Partial<Record<SetupName, Comparison>>, trajectories?: Comparison): void {
  const pair = (label: string, { stock, frugal }: Comparison): Pair => ({ label, stock: billOf(stock).usd, frugal: billOf(frugal).usd })
  const groups = sets.map(({ name, jobs }) => ({
    title: `${jobs.length} recorded jobs (${name})`,
    pairs: (['none', 'reference', 'heavy'] as const).map(setup => {
      const part = only(bySetup[setup], among(jobs))
      return pair(setup === 'none' ? `no MCP (${part.stock.length} of the jobs)` : `${setups[setup].length} MCP servers, ${skills.length} skills`, part)
    }),
  }))
  if (trajectories) groups.push({ title: `${trajectories.stock.length} public coding transcripts`, pairs: [pair('no MCP', trajectories)] })
  writeFileSync(join(import.meta.dirname, '../docs/bill.svg'), billChart(groups))
}

await stagedProject()
const bySetup: Partial<Record<SetupName, Comparison>> = {}
for (const setup of (quick ? ['reference'] : Object.keys(LABELS)) as SetupName[]) bySetup[setup] = await compare(LABELS[setup], { setup })
const { none, reference, heavy } = bySetup
const variants = quick ? [] : await compareVariants(reference)

for (const { name, jobs } of sets) {
  const ofSet = (comparison: Comparison): Comparison => only(comparison, among(jobs))
  printComparisons(`${name}, by setup`, Object.values(bySetup).map(ofSet))
  if (!quick) printComparisons(`${name}, reference setup: what each part earns`, [reference, ...variants].map(ofSet))
  printComparisons(`${name}, reference setup: each job`, eachJob(ofSet(reference)))
  if (none) printComparisons(`${name}, no MCP: each job`, eachJob(ofSet(none)))
  printDetails(name, ofSet(reference))
}
if (none) gateNeverDearer(none)

const trajectories = data && !quick ? await compare('no MCP', { setup: 'none', jobs: loadTrajectories(join(data, 'trajectories')) }) : undefined
if (trajectories) {
  printComparisons('data/trajectories, no MCP (needed lines follow from a rule)', [...eachJob(trajectories), { ...trajectories, label: 'all' }])
  printDetails('data/trajectories', trajectories)
  gateNeverDearer(trajectories)
}
if (data) gateTargets(only(reference, among(recorded)), heavy && only(heavy, among(recorded)))
if (chart) writeChart(bySetup, trajectories)
