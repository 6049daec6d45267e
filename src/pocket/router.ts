// Decides from a user's words which pockets and tools they ask for. It needs no search index.
import { nameKey, splitName } from '../search/tool.ts'
import type { Behaviour } from './config.ts'
import { guessKind } from './cues.ts'
import type { Group } from './groups.ts'
import type { Kind } from './kinds.ts'
import { anyPhrase, literal, plain } from './phrases.ts'
import { AS_SUBJECT, COMMON_NAMES } from './vocabulary.ts'
import type { Clause, OwnWords } from './words.ts'

export interface Match {
  readonly group: Group
  /** The words that matched. */
  readonly why: string
  /** Set if the words ask for a kind of tool, and not for this group in particular. */
  readonly kind?: Kind
}

const USES = anyPhrase(['(use|using|call|run|try|with|via|用)( the)? ?§code', '§code (tool|工具)'])
const STAND_INS = /§(url|site|pull|image|code)?/g

const NOT_NEGATED = "(?<!(don't|do not|never|不要|不用|别) ?)"

/** Whether `text` has a configured word, where the pattern `before` lets it start. */
function holds(text: string, word: string, before = ''): boolean {
  return text.includes(plain(word).trim()) && anyPhrase([before + literal(word)]).test(text)
}

/** The first configured word that the user says. One that looks like an address or an identifier is not in the clauses. */
function findWord(list: readonly string[], { clauses, whole }: OwnWords): string | undefined {
  if (list.length === 0) return undefined
  const said = clauses.map(clause => clause.text).join(', ')
  return list.find(word => holds(said, word) || (/[_./,]/.test(word) && holds(whole, word)))
}

function findName(group: Group, { clauses, requests, whole }: OwnWords): string | undefined {
  const id = plain(group.id.replace(/^(mcp|dsh):/, ''))
  const parts = id.split(/[_.-]+/).filter(part => !['', 'mcp', 'server'].includes(part))
  if (group.origin === 'host' || !whole.includes(parts[0] ?? id)) return undefined
  const name = parts.map(literal).join('[ -]?') || literal(id)
  const asTool = [
    `${name}[ -]?(mcp|servers?|tools?|pocket|工具|服务器?)`, `mcp[ :]?${name}`,
    `(use|using|via|ask|用|通过|调用) ?${name}(?= ?($|to |and |for |[\\u4e00-\\u9fff]))`,
  ]
  const isCommon = id.length < 3 || COMMON_NAMES.has(parts.join(''))
  const phrase = anyPhrase(isCommon ? asTool : [...asTool, `(?<!some )${name}${AS_SUBJECT}`])
  // Even an order to write code may say which server to work with.
  const ordered = anyPhrase([`(use|using|via|用|通过) ?(the )?${name}[ -]?mcp`])
  const isSpelt = ({ text, names }: Clause): boolean => (/[_-]/.test(id) || (!isCommon && USES.test(text))) && names.some(word => nameKey(word) === nameKey(id))
  const said = requests.some(clause => phrase.test(clause.text) || isSpelt(clause)) || clauses.some(({ text }) => ordered.test(text))
  return said ? group.id : undefined
}

/** Whether the message has one of the close words, and not right after a negation. */
export function closes(behaviour: Behaviour, { whole }: OwnWords): boolean {
  return behaviour.closeWords.some(word => holds(whole, word, NOT_NEGATED))
}

const BARE = /^§(url|site)$/

function askedFor(kind: Kind, words: OwnWords, guess: ReturnType<typeof guessKind>): string | undefined {
  const phrase = kind.askedBy(words)
  return kind.topic === guess?.kind && (phrase === undefined || BARE.test(phrase)) ? guess.why : phrase
}

/** An address by itself counts only if nothing says what to do with it, and is then too little to describe a whole group. */
export function isBareAddress({ why }: Match): boolean {
  return /^<(url|site)>$/.test(why)
}

/** Every group that the words could mean. Where they name one, others of its kind are left out. */
export function route(groups: readonly Group[], words: OwnWords): Match[] {
  const candidates = groups.filter(group => group.behaviour.autoOpen)
  const named = candidates.flatMap(group => {
    const why = findWord(group.config?.openWords ?? [], words) ?? findName(group, words)
    return why === undefined ? [] : { group, why }
  })
  const served = new Set(named.flatMap(match => match.group.kinds))
  const kinds = new Set(candidates.flatMap(group => group.kinds)).difference(served)
  const guess = kinds.size > 0 ? guessKind(words) : undefined
  const asked = new Map([...kinds].map(kind => [kind, askedFor(kind, words, guess)]))
  const byKind = candidates.filter(group => !group.config?.openWords && !named.some(match => match.group === group)).flatMap(group => {
    const kind = group.kinds.find(each => asked.get(each) !== undefined)
    return kind ? { group, kind, why: asked.get(kind)!.replace(STAND_INS, (_, what = '') => `<${what}>`) } : []
  })
  const worded = [...named, ...byKind.filter(match => !isBareAddress(match))]
  return worded.length > 0 ? worded : byKind
}

/** The tools among `tools` that `names` spell exactly, with or without their server. */
export function toolsSpelt(tools: Iterable<string>, names: readonly string[]): string[] {
  const wanted = new Set(names)
  if (wanted.size === 0) return []
  const all = [...tools]
  const whole = all.filter(tool => wanted.has(tool))
  // A plain word such as `click` or `query` is too common to stand for a server's tool.
  const short = Map.groupBy(all.filter(tool => !wanted.has(tool)), tool => splitName(tool).short)
  return [...whole, ...[...wanted].filter(name => /[_-]/.test(name)).flatMap(name => short.get(name)?.slice(0, 2) ?? [])]
}

/** The identifiers of a message that may be tools. In talk about code, a name must have its server or be said to be used. */
export function toolWords({ clauses, aboutCode }: OwnWords): string[] {
  return clauses.flatMap(({ text, names, builds }) =>
    (builds || (aboutCode && !USES.test(text)) ? names.filter(name => splitName(name).server !== undefined) : names))
}
