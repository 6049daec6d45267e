// The pockets of one session: their state, and what they append.
import type { PocketView, Step } from '../core/hooks.ts'
import { fullMark, guideMark, shortMark } from '../core/outbox.ts'
import type { Session } from '../core/session.ts'
import { digest, type Toolset } from '../core/toolset.ts'
import { history } from '../host/history.ts'
import { marksOf } from '../host/messages.ts'
import { lastDeclared } from '../host/steps.ts'
import { takeWithin } from '../text/budget.ts'
import { clip, oneLine } from '../text/cut.ts'
import { type Config, POCKET } from './config.ts'
import { type Group, groupTools, hintOf, namesIn } from './groups.ts'
import { type Offer, offerOf, planDelivery, routeMessage, scoreTools, type Shown } from './opening.ts'
import { afterTurn, type Change, changed, CLOSED, isOpen, type Pocket, replay } from './state.ts'
import type { OwnWords } from './words.ts'

const SIBLINGS_BUDGET = 750
const HINTS_BUDGET = 400
const LONGEST_HINT = 200

const openedMark = (group: Group): string => `pocket:${group.id}`
const hintMark = (group: Group): string => `pocket-hint:${group.id}`

export class SessionPockets {
  readonly #session: Session
  readonly #config: Config
  readonly #isOurs: (name: string) => boolean
  readonly #pockets = new Map<string, Pocket>()
  #grouped?: { tools: Toolset; groups: Group[]; homes: Map<string, Group> }
  /** What the next step should describe. It is planned then, once compaction has had its turn. */
  #offers: Offer[] = []
  readonly #opening = new Set<Group>()
  /** The groups whose tools have been listed because one was called. */
  readonly #listed = new Set<string>()
  /** Tools of locked groups that the model has loaded by itself since the last step. */
  readonly #loaded = new Set<string>()
  #latest?: OwnWords
  /** The user's words since the last step. */
  readonly heard: OwnWords[] = []

  constructor(session: Session, config: Config, isOurs: (name: string) => boolean) {
    this.#session = session
    this.#config = config
    this.#isOurs = isOurs
  }

  get groups(): readonly Group[] {
    return this.#regroup().groups
  }

  groupOf(name: string): Group | undefined {
    return this.#regroup().homes.get(name)
  }

  #regroup(): { groups: Group[]; homes: Map<string, Group> } {
    const { tools } = this.#session
    if (this.#grouped?.tools === tools) return this.#grouped
    const groups = groupTools(tools.all.filter(tool => !this.#isOurs(tool.name)), this.#config)
    this.#grouped = { tools, groups, homes: new Map(groups.flatMap(group => namesIn(group).map(name => [name, group]))) }
    // After a restart, a server may connect later than the first step.
    if (groups.some(group => !this.#pockets.has(group.id))) this.#restore(groups)
    return this.#grouped
  }

  #restore(groups: readonly Group[]): void {
    const { agent, tools } = this.#session
    const past = history(agent.session)
    const marks = new Set(past.flatMap(event => (event.kind === 'message' ? Object.keys(marksOf(event.message) ?? {}) : [])))
    const declared = new Set(lastDeclared(agent.session))
    const restored = replay(past, groups, tools, group => marks.has(openedMark(group)) || namesIn(group).some(name => declared.has(name)))
    for (const { id } of groups) if (!this.#pockets.has(id)) this.#pockets.set(id, restored.get(id) ?? CLOSED)
  }

  #pocket(group: Group): Pocket {
    return this.#pockets.get(group.id) ?? CLOSED
  }

  /** A group whose tools are declared anyway has nothing to open. */
  #isPocket(group: Group): boolean {
    return isOpen(this.#pocket(group)) || group.tools.some(tool => this.#session.hidden.has(tool.name))
  }

  #isLocked(name: string): boolean {
    const group = this.groupOf(name)
    return group !== undefined && this.#pocket(group).state === 'locked'
  }

  #shown(): Shown {
    const session = this.#session
    return {
      hidden: session.hidden,
      guidance: session.guidance.filter(({ section, text }) => session.given.get(guideMark(section)) !== digest(text)),
      form: name => (session.hidden.has(name) && session.knows(name) ? 'full' : session.given.has(shortMark(name)) ? 'short' : undefined),
    }
  }

  view(): PocketView[] {
    return this.groups.filter(group => this.#isPocket(group)).map(group => {
      const { state, why, names = group.tools } = this.#pocket(group)
      return { id: group.id, hint: hintOf(group), tools: state === 'closed' ? group.tools.length : names.length, state, why }
    })
  }

  isOpen(name: string): boolean {
    const group = this.groupOf(name)
    const pocket = group ? this.#pocket(group) : CLOSED
    return isOpen(pocket) && (pocket.names?.includes(name) ?? true)
  }

  #set(change: Change): void {
    this.#pockets.set(change.group.id, changed(this.#pocket(change.group), change))
  }

  /** Carries out what the model, a command or the panel asked for. */
  change(change: Change): void {
    const { group, names } = change
    this.#set(change)
    if (!isOpen(this.#pocket(group))) this.#opening.delete(group)
    else if (names) this.#session.deliver({ full: names })
    else this.#opening.add(group)
  }

  async hear(text: string): Promise<void> {
    const groups = this.groups.filter(group => this.#isPocket(group) && this.#pocket(group).state !== 'locked')
    const { words, close, open, offers, named } = await routeMessage(text, groups, this.#session.tools, this.#shown())
    for (const group of close) this.change({ group, action: 'close', why: '' })
    for (const { group, why } of open) this.#set({ group, action: 'open', why: `"${why}"` })
    this.#offers.push(...(this.#config.behaviour.autoOpen ? named : []), ...offers)
    this.#latest = words
    this.heard.push(words)
  }

  /** Tools that follow from a call or a message. They come in full, as far as the budget goes. */
  expect(names: readonly string[]): void {
    const tools = names.flatMap(name => this.#session.tools.get(name) ?? [])
    if (tools.length > 0) this.#offers.push({ tools, wanted: tools })
  }

  called(name: string): void {
    const session = this.#session
    for (const group of this.groups.filter(each => this.#pocket(each).state === 'locked')) {
      for (const tool of namesIn(group)) if (session.knows(tool) && !session.given.has(fullMark(tool))) this.#loaded.add(tool)
    }
    const group = session.hidden.has(name) ? this.groupOf(name) : undefined
    if (!group || group.origin === 'host' || this.#pocket(group).state !== 'closed') return
    if (this.#listed.has(group.id) || session.given.has(openedMark(group))) return
    this.#listed.add(group.id)
    const others = group.tools.filter(tool => tool.name !== name)
    session.deliver(planDelivery([{ tools: others, wanted: [] }], this.#shown(), Math.min(SIBLINGS_BUDGET, this.#config.openTokens)))
  }

  endTurn(): void {
    for (const group of this.#grouped?.groups ?? []) this.#pockets.set(group.id, afterTurn(this.#pocket(group), group))
  }

  /** Describes again what is open, and keeps what is locked from coming back. */
  #recover(): void {
    const session = this.#session
    this.#listed.clear()
    for (const group of this.groups) {
      const pocket = this.#pocket(group)
      if (pocket.state === 'locked') session.retract(namesIn(group).filter(name => !this.#loaded.has(name)))
      else if (isOpen(pocket) && pocket.names) session.deliver({ full: pocket.names })
      else if (isOpen(pocket) && !session.given.has(openedMark(group))) this.#opening.add(group)
    }
  }

  async step({ mayHaveLost }: Step, budget: number): Promise<void> {
    const session = this.#session
    if (mayHaveLost) this.#recover()
    const offered = new Set(this.#offers.map(offer => offer.group))
    const opening = [...this.#opening].filter(group => !offered.has(group))
    const scores = await scoreTools(session.tools, opening, this.#latest)
    const shown = this.#shown()
    const unlocked = (tools: Offer['tools']): Offer['tools'] => tools.filter(({ name }) => !this.#isLocked(name))
    const offers = [...this.#offers, ...opening.map(group => offerOf({ group }, scores, shown))]
      .map(offer => ({ ...offer, tools: unlocked(offer.tools), wanted: unlocked(offer.wanted) }))
    this.#offers = []
    this.#opening.clear()
    this.#loaded.clear()

    const plan = planDelivery(offers, shown, budget)
    session.deliver(plan)
    const described = new Set([...plan.full, ...plan.short].map(name => this.groupOf(name)))
    for (const { group } of offers) {
      if (group && described.has(group)) session.say({ text: '', summary: `Opened ${group.id}`, marks: { [openedMark(group)]: '1' } })
    }
    this.#sayHints()
  }

  /** The catalog gives no hints, may be switched off, and leaves out a group that was in the array when it was written. */
  #sayHints(): void {
    const session = this.#session
    const needsHint = (group: Group): boolean => !group.config?.metaTool && !session.given.has(hintMark(group))
      && (group.config !== undefined || (this.#config.delivery === 'array' && this.#pocket(group).why !== undefined))
      && group.tools.every(tool => session.hidden.has(tool.name))
    const groups = this.groups.filter(needsHint)
    if (groups.length === 0) return
    const lines = groups.map(group => `- ${group.id} (${group.tools.length}): ${clip(oneLine(hintOf(group)), LONGEST_HINT)}`)
    session.say({
      text: [`Tool groups that ${POCKET}({"group": …}) opens:`, ...takeWithin(lines, HINTS_BUDGET)].join('\n'),
      summary: 'Pockets',
      marks: Object.fromEntries(groups.map(group => [hintMark(group), '1'])),
    })
  }
}
