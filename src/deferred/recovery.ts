// Gives the model again what it still needs, after compaction took it out of the conversation or a schema changed.
import type { Step } from '../core/hooks.ts'
import { fullMark, marked, shortMark } from '../core/outbox.ts'
import { meantCall } from '../core/request.ts'
import type { Session } from '../core/session.ts'
import { SKILL_LOAD, skillMark } from '../core/skills.ts'
import { history, type Past } from '../host/history.ts'
import { blocksText, isFailedResult, marksOf } from '../host/messages.ts'
import { contextWindow } from '../host/requests.ts'
import { currentSkills, invokedSkill, SKILL_TOOL } from '../host/skills.ts'
import { takeWithin } from '../text/budget.ts'

/** A tool is still in use if it was called in this many of the latest turns, or loaded in the present one. */
const TURNS_IN_USE = 3
const MOST_TOOLS = 12
const SKILLS_BUDGET = 8000
/** In a small window, more would bring on the next compaction. */
const SKILLS_SHARE = 0.1

/** The outbox leaves out whatever is unchanged. */
export function redeliverChanged(session: Session): void {
  session.deliver({ full: marked(session.given.keys(), fullMark), short: marked(session.given.keys(), shortMark) })
}

function toolsInUse({ tools }: Session, past: readonly Past[]): string[] {
  const turns = past.flatMap((event, at) => (event.kind === 'turn' ? at : []))
  const since = (turn: number): Past[] => past.slice(turns.at(-turn) ?? 0).reverse()
  const delivered = (events: readonly Past[], mark: typeof fullMark): string[] =>
    events.flatMap(event => (event.kind === 'message' ? marked(Object.keys(marksOf(event.message) ?? {}), mark) : []))
  const known = new Set([...delivered(past, fullMark), ...delivered(past, shortMark)])
  const called = since(TURNS_IN_USE).flatMap(event => (event.kind === 'call' ? (meantCall(tools, event.name, event.arguments)?.name ?? []) : []))
  return [...new Set([...called.filter(name => known.has(name)), ...delivered(since(1), fullMark)])].slice(0, MOST_TOOLS)
}

/** The instructions of each skill as the host gave them, newest first. */
function loadedSkills({ tools }: Session, past: readonly Past[]): [name: string, text: string][] {
  const asked = new Map<string, string>()
  const loaded = new Map<string, string>()
  for (const event of past) {
    if (event.kind === 'call' && (event.name + event.arguments).includes(SKILL_TOOL)) {
      const call = meantCall(tools, event.name, event.arguments)
      if (call?.name === SKILL_TOOL || call?.name === SKILL_LOAD) asked.set(event.id, String(call.args.name))
    }
    if (event.kind !== 'result' && event.kind !== 'message') continue
    const name = event.kind === 'result' ? asked.get(event.id) : invokedSkill(event.message)
    // The pruner logs a cut copy of a result later, under the same call.
    if (event.kind === 'result') asked.delete(event.id)
    if (name === undefined || isFailedResult(event.message)) continue
    loaded.delete(name)
    loaded.set(name, blocksText(event.message.content))
  }
  return [...loaded].reverse()
}

function redeliverSkills({ session, visible, entering }: Step, past: readonly Past[]): void {
  const loaded = loadedSkills(session, past)
  if (loaded.length === 0) return
  const present = [...visible, ...entering]
  const shown = new Set(present.map(message => blocksText(message.content)))
  const offered = new Set(currentSkills(present).map(skill => skill.name))
  const invoked = new Set(past.map(event => event.kind === 'message' && invokedSkill(event.message)))
  const lost = loaded.filter(([name, text]) =>
    (offered.has(name) || invoked.has(name)) && !shown.has(text) && !session.given.has(skillMark(name)))
  const fitting = takeWithin(lost, Math.min(SKILLS_BUDGET, SKILLS_SHARE * (contextWindow(session.agent.session) ?? Infinity)), ([, text]) => text)
  for (const [at, [name, text]] of lost.entries()) {
    session.say({
      text: at < fitting.length
        ? `You loaded this skill earlier:\n${text}`
        : `You loaded the skill ${name} earlier. If it still applies, load it again with the ${SKILL_TOOL} tool.`,
      summary: `Skill ${name}`,
      marks: { [skillMark(name)]: '1' },
    })
  }
}

export function redeliverLost(step: Step): void {
  if (step.visible.length === 0) return
  const past = history(step.session.agent.session)
  step.session.deliver({ full: toolsInUse(step.session, past) })
  redeliverSkills(step, past)
}
