// Names a cheaper way right after a costly call, once for each kind. No nudge stops a call or costs a step.
import { win32 } from 'node:path'
import type { Call, Outcome } from '../../core/hooks.ts'
import type { Session } from '../../core/session.ts'
import { PAGE_TOOLS } from '../../host/fetching.ts'
import { Files, READ_PATH, READ_TOOL } from '../../host/files.ts'
import { commandOf } from '../../host/output.ts'
import { replyOf } from '../../host/requests.ts'
import { estimateTokens } from '../../text/tokens.ts'
import { fetchDenial } from '../fetch/fetcher.ts'
import { shellFor } from '../run/runner.ts'
import type { Toolkit } from '../toolkit.ts'
import { EXECUTE, EXECUTE_FILE, FETCH, INDEX } from '../tools/names.ts'
import type { Told } from './once.ts'

interface Nudge {
  readonly key: string
  readonly text: string
  /** The tools that it names. */
  readonly tools: string[]
}

/** A shorter page costs less than the nudge and its signature. */
const LONG_PAGE = 3000
const SAMPLES = ['JSON sample', 'table']

const canRun = (session: Session, tool: string): boolean => session.reaches(tool) && shellFor(session) !== undefined

/** A nudge that offers those ways whose tools are usable. Undefined if none is. */
function offering(key: string, fact: string, ways: [usable: boolean, tool: string, does: string][]): Nudge | undefined {
  const usable = ways.filter(([ok]) => ok)
  if (usable.length === 0) return undefined
  return { key, text: `${fact} ${usable.map(([, tool, does]) => `${tool} ${does}`).join('; ')}.`, tools: usable.map(([, tool]) => tool) }
}

export function addNudges({ plugin, config }: Toolkit, told: Told): void {
  const { ctx, frugal } = plugin
  const trusted = new Set(config.trustedReadBasenames.map(name => name.toLowerCase()))
  const occupancy = new WeakMap<Session, number>()
  /** The latest call whose result was slimmed. */
  const slimmed = new WeakMap<Session, { callId: string; format: string }>()
  const formatOf = ({ session, id }: Call): string => (slimmed.get(session)?.callId === id ? slimmed.get(session)!.format : '')

  function longCommand({ session, name, args }: Call): Nudge | undefined {
    const bytes = Buffer.byteLength(commandOf(name, args) ?? '')
    if (config.bashNudgeMinCommandBytes === 0 || bytes < config.bashNudgeMinCommandBytes) return undefined
    const fact = `That command was ${bytes} bytes. Keep a script that you will rerun in a file.`
    return offering('command', fact, [[canRun(session, EXECUTE), EXECUTE, 'runs one-off code and caps its output']])
  }

  function longPage(call: Call, { output, failed }: Outcome): Nudge | undefined {
    const { session, name } = call
    const isPage = PAGE_TOOLS.includes(name) || formatOf(call) === 'HTML'
    if (!config.nudgeFetchTools || !isPage || failed || (output?.body.length ?? 0) < LONG_PAGE) return undefined
    const usable = session.reaches(FETCH) && !fetchDenial(ctx, session, false)
    return offering('page', 'For the next long page:', [[usable, FETCH, 'returns only the parts that match your queries']])
  }

  function sample(call: Call): Nudge | undefined {
    const { session } = call
    if (!SAMPLES.includes(formatOf(call))) return undefined
    return offering('sample', 'To count or filter all of it:', [[canRun(session, EXECUTE_FILE), EXECUTE_FILE, 'runs code over the id above']])
  }

  async function largeRead({ session, name, args }: Call, { failed }: Outcome): Promise<Nudge | undefined> {
    const path = args[READ_PATH]
    const whole = name === READ_TOOL && !failed && typeof path === 'string' && args.offset === undefined && args.limit === undefined
    // `win32` splits at both kinds of slash.
    if (!whole || config.maxReadBytesBeforeAsk === 0 || told.has(session, 'read') || trusted.has(win32.basename(path).toLowerCase())) return undefined
    const size = (await new Files(ctx, session.agent).find(path))?.size ?? 0
    if (size <= config.maxReadBytesBeforeAsk) return undefined
    return offering('read', `That file is ${Math.round(size / 1024)} KB. For a large file that you will not edit:`, [
      [canRun(session, EXECUTE_FILE), EXECUTE_FILE, 'counts or extracts with code'],
      [session.reaches(INDEX), INDEX, 'with queries returns the matching parts'],
    ])
  }

  function fullContext(session: Session): Nudge | undefined {
    const tokens = occupancy.get(session) ?? 0
    if (config.compressNudgeTokens === 0 || tokens < config.compressNudgeTokens) return undefined
    const text = `The context holds about ${tokens} tokens, and each step sends them again. Keep new output short: read line ranges and filter commands.`
    return { key: 'context', text, tools: [] }
  }

  plugin.on({
    event(session, event) {
      const usage = replyOf(event)?.usage
      if (usage) occupancy.set(session, usage.cached + usage.fresh + usage.output)
    },
    fact(session, fact) {
      if (fact.kind === 'slimmed') slimmed.set(session, fact)
    },
    step({ session, mayHaveLost }) {
      // After compaction the last reported usage is of a conversation that is gone.
      if (mayHaveLost) occupancy.delete(session)
      const nudge = fullContext(session)
      if (nudge && !told.has(session, nudge.key)) told.add(session, nudge.key, nudge)
    },
    async afterCall(call, outcome) {
      const { session } = call
      // A file's text keeps its bytes, so this one follows as a message.
      const aside = session.mode === 'active' ? await largeRead(call, outcome) : undefined
      if (aside && !told.has(session, aside.key)) told.add(session, aside.key, aside)

      const nudge = sample(call) ?? longCommand(call) ?? longPage(call, outcome)
      if (!nudge || !outcome.output || told.has(session, nudge.key)) return undefined
      told.add(session, nudge.key, { tools: nudge.tools })
      const { body } = outcome.output
      const note = `${body.endsWith('\n') ? '' : '\n'}[Frugal: ${nudge.text}]`
      frugal.record(session, { kind: 'noted', callId: call.id, tokens: estimateTokens(note) })
      return body + note
    },
  })
}
