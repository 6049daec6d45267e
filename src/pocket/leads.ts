// The commonest jobs of each kind, and the tool that each needs. A search misses these, since people and tools use different verbs.

/** Words of a message in the notation of phrases.ts, and the short name of the tool that they call for. */
export type Leads = readonly (readonly [words: string, tool: RegExp])[]

const MAKE = '(create|raise|file|submit|make|add|put|save|write|draft|open (an?|the)|新建|创建|建|提|开一?个|发起|存|写|同步|整理)'
const PULL = '(§pull|prs?|mrs?|(pull|merge) requests?|合并请求)'

export const browser: Leads = [
  ['screen ?shots?|截…[图屏]|looks? (like|right|ok)', /screenshot/i],
  ['lighthouse|web vitals', /lighthouse/i],
  ['heap|堆快照', /heap/i],
  ['performance|性能|加载速度', /start_trace/i],
  ['screencast|record ~ video|录屏', /screencast_start|video/i],
  ['throttl\\S+|slow [34]g|geolocation|弱网|限速', /emulate$/i],
  ['console|控制台', /console_messages|console_logs/i],
  ['network|xhr|抓包|请求', /network_requests/i],
  ['fill|填', /fill_form|fill$/i],
  ['viewport|mobile|i?phone|tablet|手机|移动端', /resize/i],
]

export const hosting: Leads = [
  [`${MAKE} ~ ${PULL}`, /create_(pull|merge)_request$/i],
  [`${MAKE} ~ (issue|bug)`, /create_issue$|issue_write/i],
  ['merge (?!requests?)\\S+|合并(?!请求)|合了|合掉|合入', /merge_(pull|merge)_request$/i],
  ['(pull|merge) requests|prs|mrs|哪些 ?pr', /list_(pull|merge)_requests$/i],
  [`${PULL} ~ (files|文件)`, /request_(files|changes|diff)/i],
  [PULL, /get_(pull|merge)_request$|pull_request_read/i],
  ['issues|哪些…issue', /list_issues$/i],
  ['issue', /get_issue$|issue_read/i],
]

export const search: Leads = [['§url|§site', /extract|scrape|fetch/i]]

export const containers: Leads = [
  ['logs?|日志', /logs$/i],
  ['why|crash\\S*|failing|pending|为什么|排查|起不来', /describe$/i],
  ['restart|roll ?back|重启|回滚', /rollout$/i],
]

export const chat: Leads = [
  ['post|send|tell|dm|notify|announce|ping|let ~ know|发|通知|告诉', /(post|send)_message$/i],
  ['what|summari[sz]e|catch|read|recent|latest|看|总结|记录', /history$/i],
]

export const documents: Leads = [
  [MAKE, /(post|create)[-_](page|doc|note)/i],
  ['update|edit|append|更新|修改', /update[-_](page|doc|note)/i],
]

export const maps: Leads = [
  ['how far|distance|多远|距离', /distance/i],
  ['subway|metro|bus|transit|地铁|公交', /transit/i],
  ['near|nearby|nearest|closest|附近|周边|最近的', /around|nearby/i],
]

export const charts: Leads = [
  ['over time|trends?|monthly|daily|趋势|走势', /line/i],
  ['shares?|proportions?|breakdown|占比|比例', /pie/i],
  ['visuali[sz]e|an? (graph|chart)|可视化|图表', /(column|bar)_chart/i],
]
