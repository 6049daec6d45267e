import type { Hooks, Step } from '../core/hooks.ts'
import { definePlugin, type Plugin } from '../core/plugin.ts'
import type { Session } from '../core/session.ts'
import { SKILL_LOAD } from '../core/skills.ts'
import { ordersIn, toolsAfter } from '../host/groups.ts'
import { blocksText } from '../host/messages.ts'
import { currentSkills, invokedSkill, offeredSkills, SKILL_TOOL } from '../host/skills.ts'
import { clip, oneLine } from '../text/cut.ts'
import { estimateTokens } from '../text/tokens.ts'
import { Config } from './config.ts'
import { addCommand, addTools, type PocketsOf } from './controls.ts'
import { toolsSpelt } from './router.ts'
import { SessionPockets } from './session.ts'
import { matchSkills } from './skills.ts'
import { identifiers, type OwnWords } from './words.ts'

const LONGEST_DESCRIPTION = 1024
/** The characters of a skill or a host message that are read for tool names. */
const ORDERS_READ = 100_000

const describedMark = (name: string): string => `skill-about:${name}`

function toolsOrdered({ hidden }: Session, text: string): string[] {
  return toolsSpelt(hidden, identifiers(text.slice(0, ORDERS_READ)))
}

/** Says what a matching skill is for, unless the conversation shows that already. Returns the tokens spent. */
async function describeSkills({ session, visible, entering }: Step, heard: readonly OwnWords[]): Promise<number> {
  if (heard.length === 0 || !session.reaches(SKILL_TOOL)) return 0
  const messages = [...visible, ...entering]
  const catalog = blocksText(messages.findLast(offeredSkills)?.content ?? [])
  const skills = currentSkills(messages)
  if (skills.some(skill => skill.description.length > 20 && catalog.includes(skill.description.slice(0, 40)))) return 0
  const invoked = new Set(messages.map(invokedSkill))
  let tokens = 0
  for (const { name, description } of new Set((await Promise.all(heard.map(words => matchSkills(skills, words)))).flat())) {
    if (invoked.has(name) || session.given.has(describedMark(name))) continue
    const text = `The skill ${name} may fit: ${clip(oneLine(description), LONGEST_DESCRIPTION)}`
    session.say({ text, summary: `Skill ${name} may fit`, marks: { [describedMark(name)]: '1' } })
    tokens += estimateTokens(text)
  }
  return tokens
}

function placement(config: Config, pocketsOf: PocketsOf): Hooks['place'] {
  const metaTools = new Set(config.groups.map(group => group.metaTool))
  return (session, name) => {
    const pockets = pocketsOf(session)
    if (metaTools.has(name) || (config.delivery === 'array' && pockets.isOpen(name))) return 'declare'
    return pockets.groupOf(name)?.config ? 'hide' : undefined
  }
}

function setup(plugin: Plugin, config: Config): void {
  const all = new WeakMap<Session, SessionPockets>()
  const pocketsOf: PocketsOf = session => {
    if (!all.has(session)) all.set(session, new SessionPockets(session, config, name => plugin.frugal.ownTools.has(name)))
    return all.get(session)!
  }
  addTools(plugin, config, pocketsOf)
  addCommand(plugin, config, pocketsOf)

  // With no rule of ours and the deferred plugin off, nothing is hidden and the core declares no loading tools.
  if (config.groups.length > 0 || config.delivery === 'array') plugin.on({ place: placement(config, pocketsOf) })
  plugin.on({
    userText: (session, text) => pocketsOf(session).hear(text),
    async lateStep(step) {
      const pockets = pocketsOf(step.session)
      for (const orders of step.entering.map(ordersIn)) if (orders) pockets.expect(toolsOrdered(step.session, orders))
      const heard = pockets.heard.splice(0)
      const spent = config.skills ? await describeSkills(step, heard) : 0
      await pockets.step(step, config.openTokens - spent)
    },
    afterCall({ session, name }, { failed, value, output }) {
      if (session.mode !== 'active') return
      const pockets = pocketsOf(session)
      pockets.called(name)
      if (failed) return
      pockets.expect(name === SKILL_TOOL || name === SKILL_LOAD ? toolsOrdered(session, output?.body ?? '') : toolsAfter(name, value))
    },
    turnEnd: session => all.get(session)?.endTurn(),
  })
}

export default definePlugin({ name: 'pocket', config: Config, essential: true, setup })
