// Separates what a user asks for from what they pasted or quoted.
import { boundary } from '../text/cut.ts'
import { anyOf } from '../text/pattern.ts'
import { anyPhrase, plain } from './phrases.ts'

export interface Clause {
  /** In plain spelling, with `§url`, `§site`, `§pull`, `§image` or `§code` in place of what is no word. */
  readonly text: string
  /** The identifiers that stood in it. */
  readonly names: readonly string[]
  /** Whether it orders code to be written, so that "screenshot" or "Slack" is a topic and not a need. */
  readonly builds: boolean
  /** Whether it is about the project's own files, or describes how a program behaves. */
  readonly local: boolean
}

export interface OwnWords {
  readonly clauses: readonly Clause[]
  /** The clauses that ask for something. The middle of a long document explains, and mentions all sorts of tools. */
  readonly requests: readonly Clause[]
  /** Whether any of it is talk about source code. */
  readonly aboutCode: boolean
  /** The same words with their addresses and paths, for the words that a user configured. */
  readonly whole: string
  /** The words, and the types of the files named, to search with. */
  readonly query: string
}

/** Characters read from each end. A request comes before or after what was pasted into it. */
const END = 2000
const LINES_AT_AN_END = 300
const CLAUSES_AT_AN_END = 15

const FENCE = /^ {0,8}(```|~~~)/
const PASTED = anyOf(
  '',
  /^\s*>/, /\x1b\[/, /^\s*(\$|PS [^>]{1,200}>) /, /^\s*\[?(\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d/,
  /^(?!.{0,20}\b[a-z]+ [a-z]+ [a-z]+ .{0,20}\b[A-Z]{4,7} [a-z]).{0,40}\b(TRACE|DEBUG|INFO|WARN(ING)?|ERROR|FATAL|FAIL(ED)?|ERR!)[\]: ]/,
  /^\s*([\w.]{0,60}(Error|Exception|Warning)|error|warning|fatal)(\[\w+\])?: /,
  /^\s+(at |File ")/, /^(@@|\+\+\+|---|diff) /, /^\s*(\/\/|\/\*|"[^"]{1,80}": |<\/?\w+[^>]{0,200}>\s*$)/, /[{}]\s?$|[)\]];\s?$/,
  /^\s*(import .{1,200} from |from \S+ import |(const|let|var) \w+ = |(def|function|func|fn) \w+\()/, /^( {4}|\t)(?!\s*([-*]|\d+\.) )/,
)

const TOKEN = /`[^`\n]{1,300}`|https?:\/\/[!#-&(-;=?-~]+|[\w@~$./\\-]+(?::[\w/\\][\w./\\-]*)?(?:\(\))?/g
const SITE = /^(localhost|\d{1,3}(\.\d{1,3}){3})(:\d+|\/|$)|^([a-z\d-]+\.)+(com|org|net|cn|io|dev|ai|edu|gov)(\/|$)/i
const PULL = /\/(pulls?|issues|merge_requests)\/\d/
const CODE = /\w_|_\w|[/\\]\w|\w\.[a-z]|\(\)$|^--?[a-z]/i
/** A quoted phrase is a label, a string or someone else's words. */
const QUOTED = /(?<!^)("[^"\n]{1,200}"|“[^”\n]{1,200}”|「[^」\n]{1,200}」)/g
const CLAUSE_END = /[,;!?。\n]|\.(?= |$)| (?:and )?then |然后|接着|之后再|完再/i

const ARTEFACTS = `function method class script component module endpoint handler helper hook wrapper client parser feature test spec mock
  bot integration plugin library middleware widget button checkbox option flag support logic code cli config command manifest dockerfile
  scraper crawler program type variable`.split(/\s+/).join('|')
const LINK = '(for|about|on|in|of|from|with|to|that|which|and|so|using|when|here|please)'
const WRITE = '(write|rewrite|add|build|create|make|fix|update|change|remove|delete|extract|generate)'
const BUILDS = anyPhrase([
  '(?<!\\b(the|a|this|our|my) )(implement|refactor|rename|reimplement|deprecate|stub|mock)',
  // The noun must end its phrase: "create a test plan" orders no test.
  `${WRITE}( (?!${LINK} )\\S+){0,4} (${ARTEFACTS})(e?s)?(?= ?$| ${LINK}\\b| §| \\w+ing\\b)`,
  '(实现|重构|封装|重命名)(?!的?(方案|计划|思路|文档))',
  '(写|开发(?!者|环境|服务)|新增|添加|增加|加上?一?个|加上|做一?个|修复|修改).{0,16}(函数|方法|脚本|组件|模块|功能|接口|插件|按钮|单测|用例|逻辑|(?<![低无])代码|程序|爬虫|机器人|校验)',
  '(写|开发|做)一?个…(网页|网站|页面|应用|游戏|工具)',
])
const ABOUT_CODE = anyPhrase([
  '(functions?|methods?|class(es)?|variables?|components?|handlers?|helpers?|listeners?|callbacks?|props)',
  '(structs?|enums?|regex|arrays?|css|codebase)',
  '(the|this|our|my) code', '(unit tests?|compiler?|imports?|parser|algorithm|polyfill|debounce|endpoints?|source files?)',
  '(函数|变量|组件|(?<![低无])代码|源码|样式|数组|链表|递归|算法|正则|回调|指针|事件|编译|单测|字段|常量|注释|防抖)',
])
const LOCAL = anyPhrase([
  '(this|the|our|my) (project|branch|folder|directory|module|package|readme)', '(in|of) (this|the) repo',
  '(configs?|scripts?|reducers?|templates?|logic|refactor)',
  '(page|config|source|test) files?', '(parent|root) (folder|directory)', '(should(?! i| we)|returns|throws|when (i|you|the user|users))',
  '(这个|本|当前|我们的?)项目', '(目录|配置|逻辑|模块|脚本|提交记录|的提交|分支|图标|的文件|测试文件)', '(应该|的时候|时报|时会|^用户)', '(页面|按钮|提交|登录)(之?后|时)(?!台)',
])
/** From here to the end of a clause, the user says what not to do. */
const NEGATED = anyOf(
  '',
  /(?<!\b(why|if you) )\b(don'?t|do not|never|no need (to|for)|without|instead of)\b(?! (stop|forget|you|know)).*/,
  /((?<!用)不用|(?<!要)不要|无需|(?<!需)不需要|不必|(?<![区分类级识特个性])别)(?!停|忘|的|人|名).*/,
)

/** Where a second order starts. */
const AND_ALSO = / and (?=(?:take|open|send|post|search|look|check|verify|confirm|tell|create an?|implement|refactor|fix)\b)|(?<!合)并(?![发行列不非没])且?/i
/** After these, "and" goes on describing the code to be written. */
const DESCRIBES_CODE = / (to|that|which|so|for|should|can) .* and | and .* (when|whenever|if|once) |(脚本|程序|爬虫|机器人|函数|能|可以|用来|用于).*并|并.*的/i

/** "Fix the button and take a screenshot" orders code, and then asks for a tool. */
function orders(part: string): string[] {
  return AND_ALSO.test(part) && BUILDS.test(plain(part)) && !DESCRIBES_CODE.test(part) ? part.split(AND_ALSO) : [part]
}

function ends<T>(items: readonly T[], count: number): readonly T[] {
  return items.length <= 2 * count ? items : [...items.slice(0, count), ...items.slice(-count)]
}

function clipMiddle(text: string): string {
  return text.length <= 2 * END ? text : `${text.slice(0, boundary(text, END))}\n${text.slice(boundary(text, text.length - END))}`
}

function prose(message: string): string {
  const lines: string[] = []
  let fence: string | undefined
  for (const line of message.trim().split('\n')) {
    const mark = FENCE.exec(line)?.[1]
    const isInline = mark !== undefined && line.includes(mark, line.indexOf(mark) + 4)
    if (mark && !isInline && mark === (fence ?? mark)) fence = fence ? undefined : mark
    else if (!fence && line.trim() !== '') lines.push(line)
  }
  const own = ends(lines, LINES_AT_AN_END).map(line => clipMiddle(line.trimEnd()))
  // A message of one line is the request, whatever it looks like.
  return clipMiddle(own.filter(line => lines.length === 1 || !PASTED.test(line)).join('\n')).replace(/```[^`]*```/g, ' ')
}

function standIn(token: string): string | undefined {
  if (/^https?:/.test(token)) return PULL.test(token) ? '§pull' : SITE.exec(token.replace(/^https?:\/\//, ''))?.[1] ? '§site' : '§url'
  if (/\.(png|jpe?g|webp|gif)$/i.test(token)) return '§image'
  if (SITE.test(token)) return '§site'
  return CODE.test(token) ? '§code' : undefined
}

/** The identifiers in any text: words in backticks, and words with `_` or `-` inside. */
export function identifiers(text: string): string[] {
  return (text.match(/`[\w-]+(?=[`(])|[\w./\\-]+/g) ?? []).map(word => word.replace(/\.$/, ''))
    .filter(word => word.startsWith('`') || (/[_-]/.test(word) && !/[./\\]/.test(word))).map(word => word.replace('`', ''))
}

export function ownWords(message: string): OwnWords {
  const text = clipMiddle(prose(message).normalize('NFKC'))
  const hidden: string[] = []
  const masked = text.replaceAll('§', ' ').replace(TOKEN, token => {
    let end = token.length
    while (end > 0 && '.,;?!'.includes(token[end - 1]!)) end--
    const mask = standIn(token.slice(0, end).replaceAll('`', '')) ?? (token.startsWith('`') ? '§code' : undefined)
    return mask ? `${mask}§${hidden.push(token.slice(0, end)) - 1}§${token.slice(end)}` : token
  })
  const clauses = masked.replace(QUOTED, quote => (/^.[\w§]+.$/.test(quote) ? quote : '"…"')).split(CLAUSE_END).flatMap(orders).map(part => {
    const words = plain(part.replace(/§\d+§/g, ' ')).replace(NEGATED, '').trim()
    const names = identifiers(part.replace(/§[a-z]+§(\d+)§/g, (_, at: string) => ` ${hidden[Number(at)]} `))
    return { text: words, names, builds: BUILDS.test(words), local: LOCAL.test(words) }
  }).filter(clause => clause.text !== '')
  const fileTypes = hidden.flatMap(token => (/^https?:/.test(token) ? [] : (/\.([a-z]{3,4})`?$/i.exec(token)?.[1] ?? [])))
  return {
    clauses,
    requests: ends(clauses, CLAUSES_AT_AN_END).filter(clause => !clause.builds),
    aboutCode: clauses.some(clause => clause.builds || ABOUT_CODE.test(clause.text)),
    whole: plain(text),
    query: [masked.replace(/§[a-z]+§\d+§/g, ' '), ...new Set(fileTypes)].join(' '),
  }
}
