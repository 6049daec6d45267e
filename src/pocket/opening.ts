// Chooses among the groups that a message could mean, and what to say of their tools within a budget.
import type { Toolset } from '../core/toolset.ts'
import type { Guidance } from '../host/guidance.ts'
import { shortForm, signature } from '../search/signature.ts'
import { splitName, type ToolSchema } from '../search/tool.ts'
import { estimateTokens } from '../text/tokens.ts'
import { cueWeights } from './cues.ts'
import type { Group } from './groups.ts'
import { closes, isBareAddress, type Match, route, toolsSpelt, toolWords } from './router.ts'
import { type OwnWords, ownWords } from './words.ts'

/** What the model has already, and what it lacks. */
export interface Shown {
  readonly hidden: ReadonlySet<string>
  /** The prompt sections that come with a signature and have not been sent. */
  readonly guidance: readonly Guidance[]
  form(name: string): 'full' | 'short' | undefined
}

export interface Plan {
  readonly full: string[]
  readonly short: string[]
}

/** Tools to describe, the likeliest first. `wanted` are those that deserve a signature. */
export interface Offer {
  /** Set if they are a whole group. */
  readonly group?: Group
  readonly tools: readonly ToolSchema[]
  readonly wanted: readonly ToolSchema[]
}

/** How well each tool matches a message, by name. */
type Scores = ReadonlyMap<string, number>

/** The tags and headings around a delivery. */
const FRAME = 50
/** `estimateTokens` may be low, and the budget is a promise. */
const MARGIN = 1.1
/** Short forms may keep this share of the budget from signatures other than the best. */
const SHORT_SHARE = 0.6
/** How many matches come in full, and how near the best they must score. A group that is already described needs fewer. */
const MATCHES = { first: { most: 3, share: 0.5 }, again: { most: 2, share: 0.8 } }
/** What a tool scores if the words call for it outright. The search's best hit scores 1. */
const LEAD_SCORE = 1.8
/** A group too large to list whole counts as described once this many of its tools are. */
const DESCRIBED = 30
const MOST_GROUPS = 4
const MOST_OF_A_KIND = 2

const shortCost = (tool: ToolSchema): number => estimateTokens(shortForm(tool)) * MARGIN + 1

const toolsLike = (group: Group, patterns: readonly RegExp[]): ToolSchema[] =>
  patterns.flatMap(pattern => group.tools.find(tool => pattern.test(splitName(tool.name).short)) ?? [])

/** An index of just these groups is built in milliseconds however many tools there are, and weighs words within them. */
export async function scoreTools(all: Toolset, groups: readonly Group[], words: OwnWords | undefined): Promise<Scores> {
  const tools = groups.flatMap(group => group.tools)
  if (!words || tools.length === 0) return new Map()
  const index = await all.index(words.query, tools)
  const hits = index.search(words.query, { limit: tools.length })
  const best = hits.reduce((most, hit) => Math.max(most, hit.score), Number.EPSILON)
  const scores = new Map(hits.map(hit => [hit.item.name, hit.score / best]))
  for (const group of groups) {
    const led = toolsLike(group, group.kinds.flatMap(kind => kind.leads(words)))
    for (const [at, { name }] of led.entries()) scores.set(name, LEAD_SCORE - at / 100)
  }
  return scores
}

const isDescribed = ({ tools }: Group, shown: Shown): boolean =>
  tools.filter(tool => shown.form(tool.name) !== undefined).length >= Math.min(tools.length, DESCRIBED)
const isInUse = (group: Group, shown: Shown): boolean =>
  group.tools.some(tool => shown.form(tool.name) !== undefined || !shown.hidden.has(tool.name))

/** A second browser would only cost tokens and split the work between two windows, so one server stands for its kind. */
function choose(matches: readonly Match[], scores: Scores, shown: Shown): Match[] {
  return [...Map.groupBy(matches, match => match.kind)].flatMap(([kind, rivals]) => {
    if (!kind) return rivals
    const merits = new Map(rivals.map(match => {
      const own = match.group.tools.map(tool => scores.get(tool.name) ?? 0)
      const best = kind.interchangeable ? 0 : own.reduce((most, score) => Math.max(most, score), 0)
      // In order of weight: it has the very tools that are called for, is in use, matches best, is cheaper to describe.
      return [match, [own.filter(score => score > 1).length, Number(isInUse(match.group, shown)), best, -own.length]]
    }))
    const better = (a: Match, b: Match): number => merits.get(b)!.map((merit, at) => merit - merits.get(a)![at]!).find(Boolean) ?? 0
    return rivals.toSorted(better).slice(0, kind.interchangeable ? 1 : MOST_OF_A_KIND)
  }).filter((match, at) => at < MOST_GROUPS || match.kind === undefined)
}

export function offerOf({ group, kind }: Omit<Match, 'why'>, scores: Scores, shown: Shown): Offer {
  const score = (tool: ToolSchema): number => scores.get(tool.name) ?? 0
  const ranked = group.tools.toSorted((a, b) => score(b) - score(a))
  const described = isDescribed(group, shown)
  const { most, share } = described ? MATCHES.again : MATCHES.first
  const matched = ranked.filter(tool => score(tool) > 0 && score(tool) >= share * score(ranked[0]!)).slice(0, most)
  if (described) return { group, wanted: matched, tools: matched }
  const starters = toolsLike(group, (kind ?? group.kinds[0])?.starters ?? [])
  const wanted = [...new Set([...matched.slice(0, 1), ...starters.slice(0, 2), ...matched.slice(1), ...starters.slice(2)])]
  return { group, wanted: wanted.length > 0 ? wanted : ranked.slice(0, most), tools: [...new Set([...wanted, ...ranked])] }
}

/** The first of each list, then the second of each, and so on. */
function interleave<T>(lists: readonly (readonly T[])[]): T[] {
  return [...new Set(lists.flatMap(list => list.map((item, at) => ({ item, at }))).sort((a, b) => a.at - b.at).map(({ item }) => item))]
}

/** Spends the budget on the best tool, then on short forms for all, then on more signatures. */
export function planDelivery(offers: readonly Offer[], shown: Shown, budget: number): Plan {
  const lacking = (tools: ToolSchema[]): ToolSchema[] => tools.filter(({ name }) => shown.hidden.has(name) && shown.form(name) !== 'full')
  const unlisted = new Set(lacking(interleave(offers.map(offer => offer.tools))).filter(tool => shown.form(tool.name) === undefined))
  const best = new Set(offers.map(offer => offer.wanted[0]))
  const unsent = new Set(shown.guidance)
  const plan: Plan = { full: [], short: [] }
  let left = budget - FRAME
  let listing = [...unlisted].reduce((sum, tool) => sum + shortCost(tool), 0)

  for (const tool of lacking(interleave(offers.map(offer => offer.wanted)))) {
    const guides = [...unsent].filter(guide => guide.tools.includes(tool.name))
    const cost = estimateTokens([signature(tool), ...guides.map(guide => guide.text)].join('\n\n')) * MARGIN + 1
    const listingAfter = listing - (unlisted.has(tool) ? shortCost(tool) : 0)
    const isFirst = best.has(tool) && plan.full.length === 0
    if (cost > left - (isFirst ? 0 : Math.min(listingAfter, budget * SHORT_SHARE))) continue
    plan.full.push(tool.name)
    unlisted.delete(tool)
    for (const guide of guides) unsent.delete(guide)
    left -= cost
    listing = listingAfter
  }
  for (const tool of unlisted) {
    left -= shortCost(tool)
    if (left < 0) break
    plan.short.push(tool.name)
  }
  return plan
}

export interface Routed {
  readonly words: OwnWords
  readonly close: readonly Group[]
  readonly open: readonly Match[]
  /** One for each of `open`. */
  readonly offers: readonly Offer[]
  /** The tools that the message names, and one that can read an address in it. */
  readonly named: readonly Offer[]
}

/** All that the router makes of one message. `groups` are those that may open. */
export async function routeMessage(
  message: string,
  groups: readonly Group[],
  tools: Toolset,
  shown: Shown,
): Promise<Routed> {
  await cueWeights.preload()
  const words = ownWords(message)
  const closing = new Set([...new Set(groups.map(group => group.behaviour))].filter(behaviour => closes(behaviour, words)))
  const close = groups.filter(group => closing.has(group.behaviour))
  const matches = route(groups.filter(group => !closing.has(group.behaviour)), words)
  const scores = await scoreTools(tools, matches.map(match => match.group), words)
  const chosen = choose(matches, scores, shown)
  const open = chosen.filter(match => !isBareAddress(match))
  const readers = chosen.filter(isBareAddress).slice(0, 1).flatMap(match => offerOf(match, scores, shown).wanted.slice(0, 1))
  const named = [...toolsSpelt(shown.hidden, toolWords(words)).map(name => tools.get(name)!), ...readers]
  return { words, close, open, offers: open.map(match => offerOf(match, scores, shown)), named: [{ tools: named, wanted: named }] }
}
