// Does the router bring the tool that a message needs, and leave other messages alone? `--misses` lists those of the tuning set.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { hosts, loadSetup, startHost } from '../harness/index.ts'
import { Outbox } from '../src/core/outbox.ts'
import { Indexes, Toolset } from '../src/core/toolset.ts'
import { EVERYDAY_TOOLS } from '../src/host/everyday.ts'
import { blocksText } from '../src/host/messages.ts'
import { Config } from '../src/pocket/config.ts'
import { groupTools } from '../src/pocket/groups.ts'
import { planDelivery, routeMessage } from '../src/pocket/opening.ts'
import { matchSkills } from '../src/pocket/skills.ts'
import { hasChinese } from '../src/search/chinese.ts'
import { splitName } from '../src/search/tool.ts'
import { dataDirectory, gate, printTable } from './lib/report.ts'
import { countTokens } from './lib/tokens.ts'

interface Messages { tools: Record<string, string>; ordinary: string[]; skills?: Record<string, string> }

const data = dataDirectory()
const setup = await loadSetup('heavy', { data })
gate(setup.skipped.length === 0, 'every server of the heavy setup is there')

const host = await startHost({ host: hosts[0], install: 'none' })
const [stock] = await host.session().then(session => session.turn('Hello')).finally(() => host.stop())
const tools = new Toolset([
  ...stock.tools,
  ...setup.mcp.flatMap(({ server, tools: listed }) =>
    listed.map(({ name, description = '', inputSchema }) => ({ name: `mcp__${server}__${name}`, description, parameters: inputSchema }))),
], new Indexes())
const config = Config.parse({})
const groups = groupTools(tools.all, config)
const shown = { hidden: new Set(tools.all.map(tool => tool.name).filter(name => !EVERYDAY_TOOLS.includes(name))), guidance: [], form: () => undefined }

/** What a new session would be given for this message. */
async function outcome(text: string) {
  const { words, open, named, offers } = await routeMessage(text, groups, tools, shown)
  const plan = planDelivery([...named, ...offers], shown, config.openTokens)
  const outbox = new Outbox()
  outbox.deliver(plan)
  const tokens = countTokens(blocksText(outbox.flush({ ...shown, tools }, new Map())?.content ?? []))
  const skills = (await matchSkills(setup.skills, words)).map(skill => skill.name)
  return { text, ...plan, tokens, skills, why: open.map(match => `${match.group.id}: ${match.why}`).join('; ') }
}
type Outcome = Awaited<ReturnType<typeof outcome>>

const outcomes = (texts: string[]): Promise<Outcome[]> => Array.fromAsync(texts, outcome)
const rate = <T>(items: T[], test: (item: T) => unknown): number => items.filter(test).length / items.length
const share = <T>(items: T[], test: (item: T) => unknown): string => `${items.filter(test).length} (${(100 * rate(items, test)).toFixed(1)}%)`
const languages = (all: Outcome[]) => [['English', all.filter(one => !hasChinese(one.text))], ['Chinese', all.filter(one => hasChinese(one.text))], ['both', all]] as const

function list(title: string, misses: Outcome[]): void {
  if (!process.argv.includes('--misses')) return
  printTable(title, ['message', 'opened', 'in full', 'skills'], misses.map(one =>
    [JSON.stringify(one.text.slice(0, 70)), one.why, one.full.map(name => splitName(name).short).join(' '), one.skills.join(' ')]))
}

const [toolRows, quietRows, skillRows] = [[], [], []]

/** The independent blind set is judged alone. The other blind sets are too small for that, so they are judged together. */
const reached: Record<string, boolean[]> = { 'tuning': [], 'blind': [], 'independent-blind': [] }
const alarms: Record<string, boolean[]> = { 'tuning': [], 'blind': [], 'independent-blind': [], ...(data && { trajectories: [] }) }
const poolOf = (set: string): string => set.replace(/-later|independent-(?=tuning)/, '')

function judgeQuiet(name: string, quiet: Outcome[]): void {
  quietRows.push([name, quiet.length, share(quiet, one => one.tokens > 0), share(quiet, one => one.skills.length > 0)])
  alarms[poolOf(name)].push(...quiet.map(one => one.tokens > 0))
  if (!name.includes('blind')) list(`False alarms (${name})`, quiet.filter(one => one.tokens > 0 || one.skills.length > 0))
}

for (const set of ['tuning', 'independent-tuning', 'blind', 'blind-later', 'independent-blind']) {
  const messages: Messages = parse(readFileSync(join(import.meta.dirname, `../fixtures/router/${set}.yml`), 'utf8'))
  const has = (one: Outcome, names: string[]): boolean => names.some(name => messages.tools[one.text].split('|').includes(splitName(name).short))
  const inFull = (one: Outcome): boolean => has(one, one.full)
  const inAnyForm = (one: Outcome): boolean => has(one, [...one.full, ...one.short])
  const asking = await outcomes(Object.keys(messages.tools))
  for (const [language, some] of languages(asking)) {
    const sizes = some.map(one => one.tokens).filter(Boolean).toSorted((a, b) => a - b)
    toolRows.push([set, language, some.length, share(some, inAnyForm), share(some, inFull), sizes[sizes.length >> 1], sizes.at(-1)])
  }
  reached[poolOf(set)].push(...asking.map(inAnyForm))
  gate(asking.every(one => one.tokens <= config.openTokens), `an opening appends at most ${config.openTokens} tokens (${set})`)
  judgeQuiet(set, await outcomes(messages.ordinary))

  const skilled = await outcomes(Object.keys(messages.skills ?? {}))
  const isRight = (one: Outcome): boolean => one.skills.includes(messages.skills[one.text])
  for (const [language, some] of skilled.length > 0 ? languages(skilled) : []) {
    skillRows.push([set, language, some.length, share(some, isRight), share(some, one => one.skills.length > 0 && !isRight(one))])
  }
  if (poolOf(set) === 'tuning') list('Misses', [...asking.filter(one => !inFull(one)), ...skilled.filter(one => !isRight(one))])
}

if (data) {
  const events = globSync('trajectories/*.jsonl', { cwd: data }).toSorted()
    .flatMap(file => readFileSync(join(data, file), 'utf8').trim().split('\n').map(line => JSON.parse(line)))
  judgeQuiet('trajectories', await outcomes(events.filter(event => event.role === 'user' && !event.compaction).map(event => event.text)))
}

for (const [set, all] of Object.entries(reached)) gate(rate(all, Boolean) >= 0.85, `the needed tool reaches the first step for 85% (${set})`)
for (const [set, all] of Object.entries(alarms)) gate(rate(all, Boolean) <= 0.03, `at most 3% of ordinary messages open anything (${set})`)

printTable('Messages that need a deferred tool', ['set', 'language', 'messages', 'in any form', 'in full', 'median tokens', 'most tokens'], toolRows)
printTable('Ordinary coding messages', ['set', 'messages', 'bring any tool', 'bring a skill description'], quietRows)
printTable('Messages that match a skill', ['set', 'language', 'messages', 'right skill', 'wrong skill'], skillRows)
