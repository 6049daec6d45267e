// The kinds of tool group that we know: how each is recognised, and where its work starts.
import { HOST_GROUPS } from '../host/groups.ts'
import { splitName, type ToolSchema } from '../search/tool.ts'
import * as leads from './leads.ts'
import { anyPhrase } from './phrases.ts'
import * as vocabulary from './vocabulary.ts'
import type { Clause, OwnWords } from './words.ts'

export interface Kind {
  readonly name: string
  /** Its label in the table of cues. */
  readonly topic: string
  /** The words of a message that ask for this kind. */
  askedBy(words: OwnWords): string | undefined
  /** Signs in the tools. A group is of this kind if it shows every one. */
  readonly signs: readonly RegExp[]
  /** The tools that most jobs of this kind begin with, by short name. */
  readonly starters: readonly RegExp[]
  /** The tools that the words of a message call for, by short name. */
  leads(words: OwnWords): RegExp[]
  /** Whether one server serves as well as another. Two browsers do; two databases hold different data. */
  readonly interchangeable: boolean
}

/** Few names say little, so descriptions count too in a group this small. In a larger one they would show every sign. */
const SMALL_GROUP = 8
const DESCRIPTION_READ = 160

type Traits = Partial<Pick<Kind, 'signs' | 'starters' | 'interchangeable'>> & { readonly leads?: leads.Leads }

function kind(name: string, { sure, likely = [], except = [] }: vocabulary.Vocabulary, traits: Traits): Kind {
  const [isSure, isLikely, otherSense] = [anyPhrase(sure), anyPhrase(likely), new RegExp(anyPhrase(except), 'g')]
  const askedBy = ({ requests, aboutCode }: OwnWords): string | undefined => {
    const find = (phrases: RegExp, clauses: readonly Clause[]): string | undefined =>
      clauses.values().map(({ text }) => phrases.exec(text.replace(otherSense, '§'))?.[0]).find(Boolean)
    return find(isSure, requests) ?? (aboutCode ? undefined : find(isLikely, requests.filter(clause => !clause.local)))
  }
  const jobs = (traits.leads ?? []).map(([words, tool]) => ({ phrase: anyPhrase([words]), tool }))
  const calledFor = ({ requests }: OwnWords): RegExp[] =>
    jobs.filter(job => requests.some(clause => job.phrase.test(clause.text))).map(job => job.tool)
  return { name, topic: name === 'web' ? 'web search' : name, askedBy, signs: [], starters: [], interchangeable: false, ...traits, leads: calledFor }
}

const SERVER_KINDS: readonly Kind[] = [
  kind('browser', vocabulary.browser, {
    leads: leads.browser,
    signs: [/navigate|goto|go to|open (url|page|tab)|new (page|tab)|browser|浏览器|网页/, /click|screenshot|点击|截图/],
    starters: [/(navigate|goto|open)(_page|_url)?$/i, /(?<!heap_?)snapshot$/i, /click$/i],
    interchangeable: true,
  }),
  kind('code hosting', vocabulary.hosting, { leads: leads.hosting, signs: [/pull request|merge request|\bprs?\b/, /issue|repo|branch/] }),
  kind('web search', vocabulary.search, {
    leads: leads.search,
    signs: [/search|搜索/, /\bweb\b|internet|crawl|scrape|google search|\bserp|\bnews\b|联网|网页/],
    starters: [/(?<!re)search$/i],
    interchangeable: true,
  }),
  kind('library docs', vocabulary.library, {
    signs: [/\bdocs\b|documentation/, /librar|package|framework/],
    starters: [/resolve|search/i, /docs/i],
    interchangeable: true,
  }),
  kind('database', vocabulary.database, {
    signs: [/sql|\btables?\b|collections?\b|数据库/, /query|execute|aggregate|select|查询/],
    starters: [/query$|sql$|find$/i, /list_?(tables|collections)/i, /describe|schema/i],
  }),
  kind('containers', vocabulary.containers, {
    leads: leads.containers,
    signs: [/kubectl|\bpods?\b|\bhelm\b|docker|\bcontainers?\b/],
    starters: [/_get$|list_?(pods|containers)|pods_list$/i],
  }),
  kind('chat', vocabulary.chat, {
    leads: leads.chat,
    signs: [/channel|\bchats?\b|群/, /(post|send|create) message|message (send|create)|add message|发送/],
    starters: [/list_?(channels|chats)/i],
  }),
  kind('documents', vocabulary.documents, {
    leads: leads.documents,
    signs: [
      /\bblocks?\b|wiki|confluence|notion|\bnotes?\b|\b(create|update) (doc|document)\b|文档|笔记/,
      /\bpages?\b|\bdoc|\bnotes?\b|文档|笔记/,
      /create|post|update|append|创建/,
    ],
    starters: [/search$/i],
  }),
  kind('maps', vocabulary.maps, {
    leads: leads.maps,
    signs: [/geocod|\bgeo\b|地理编码/, /direction|distance|route|places?\b|路线/],
    starters: [/geo(code)?$(?<!re(verse_)?geocode)/i],
    interchangeable: true,
  }),
  kind('weather', vocabulary.weather, { signs: [/weather|天气/], starters: [/weather|forecast/i], interchangeable: true }),
  kind('charts', vocabulary.charts, {
    leads: leads.charts,
    signs: [/(?<!helm )\bcharts?\b|\bplot\b|diagram|图表/, /generate|create|render|draw|生成/],
    interchangeable: true,
  }),
  kind('memory', vocabulary.memory, {
    signs: [/observations|memories|\b(add|store|save|search|create) memory|remember|记忆/, /search|recall|read|retrieve|搜索/],
    starters: [/search|recall/i, /create_entities|(add|store|save|create)_memor|remember/i],
  }),
  kind('tickets', vocabulary.tickets, { signs: [/\bissues?\b|ticket/, /sprint|jira|cycle|ticket|\bteams?\b/] }),
  kind('mail', vocabulary.mail, { signs: [/\b(send|read|search|list|draft) (e?mails?|gmail)|inbox|邮件/] }),
  kind('calendar', vocabulary.calendar, { signs: [/calendar|日程|日历/, /event|日程/] }),
]

const HOST_WORDS = { ...vocabulary, web: vocabulary.search }

/** The kind of each of the host's own groups, by its id. */
export const HOST_KINDS: ReadonlyMap<string, Kind> = new Map(HOST_GROUPS.map(({ id, tools: [first] }) =>
  [id, kind(id, HOST_WORDS[id], { starters: [new RegExp(`^${first}$`)], leads: id === 'web' ? leads.search : [] })]))

/** What a group of tools is for, judged by the tools and not by the server's name. */
export function recognise(tools: readonly ToolSchema[]): Kind[] {
  const text = tools.map(({ name, description }) => {
    const words = splitName(name).short.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_.-]+/g, ' ')
    return tools.length <= SMALL_GROUP ? `${words}: ${String(description).slice(0, DESCRIPTION_READ)}` : words
  }).join('\n').toLowerCase()
  return SERVER_KINDS.filter(({ signs }) => signs.every(sign => sign.test(text)))
}
