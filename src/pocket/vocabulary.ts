// How people ask for each kind of tool, in the notation of phrases.ts.
// A `sure` phrase asks for it anywhere but in an order to write code. A `likely` one does only in a message with no talk of code,
// and in a clause that is not about the project's own files.
// `except` lists other senses of the same words, which are struck out first.

export interface Vocabulary {
  readonly sure: readonly string[]
  readonly likely?: readonly string[]
  readonly except?: readonly string[]
}

/** Where a verb is an order. */
const ORDER = "(?<=^|^[-*] |(?:please|pls|and|now|just|also|you|to|let's|then|first|go) )"
const ADDRESS = '§(url|site)'
/** An address that is a setting or goes into a command, and is no place to visit. */
const AS_VALUE = '(set|change|replace|point|default|link|clone|install|curl|base|proxy|改|换|设置|设为|克隆|安装|代理) ~ §(url|site)'
const WEB_THING = '(web ?pages?|web ?sites?|sites?|home ?page|landing page|web ?app|web ui|admin (panel|console)|dashboard|portal|storefront)'
/** A noun that ends its phrase, so that "the page" counts and "the page data" does not. */
const LAST = '(?= ?$| (and|to|in|on|at|for|with|as|of|again|now|so|is|looks?|loads?|works?|renders?|shows?|please|§\\w+)(?![a-z]))'
const CONTROL = '(buttons?|links?|tabs?|menu|icon|checkbox|dropdown|banner|dialog|popup|modal)'

export const browser: Vocabulary = {
  sure: [
    '(take|grab|capture|get|snap|make|save|send|give|show|need|want) ~ (a|an|another|some|full-page|new|me) (\\S+ )?screen ?(shot|cap|grab)s?',
    `${ORDER}screen-?shot`, '(take|grab|capture) (\\S+ )?screenshots?', 'screenshots? of',
    '(open|launch|start|use|using|drive|control|automate|with|via|close) (up )?(a |the |my |your )?(real |headless |new )?(browser|chrome|chromium|firefox)',
    '(open|test|check|verify|try|view|look|see|load|run|reproduce|preview|inspect|confirm|debug) ~ in (a |the |my )?(real |headless )?(browser|chrome|firefox|safari)',
    `(open|visit|go to|head to|navigate|browse|load|check|test|try|inspect|look at|log ?in|sign ?in|verify|view|pull up|smoke-test) ~ ${ADDRESS}`,
    `${ADDRESS} ~ (looks?|loads?|renders?|shows?|blank|click|log ?in)`, 'lighthouse', 'dev ?tools', 'network (tab|panel)',
    'browser (console|tabs?|tools?|automation)', 'core web vitals',
    '截(一?[个张下]|一下|几张)?(全屏|长)?[图屏]',
    '(打开|启动|用|通过|操作|控制|关闭|关掉)(一下|一?个)?(无头|谷歌)? ?(浏览器|chrome)',
    '(浏览器|chrome) ?[里中上]?…(打开|看|试|测|验证|访问|跑|操作|登录)',
    `(打开|访问|进入|浏览|登录|看看|看一?下|检查|测试|测一?下|试试|去) ~ ${ADDRESS}`,
    `${ADDRESS} ~ (打开|打不开|看看|看一?下|登录|白屏|页面)`,
    '(打开|访问|浏览).{0,14}(网页|网站|网址|官网|链接|首页|站点)(?!的时候|时|后)', '抓包', '抓…(接口|请求)', '开发者工具',
  ],
  likely: [
    '§site', `((the|a|my) browser|web ?pages?|web ?site)${LAST}`,
    '浏览器(?!.{0,6}(不支持|兼容))', '网页(?!版|端)',
    `(open|visit|go to|browse|load|reload|refresh|check|test|inspect|look at|scroll|log ?in(to)?|sign ?in(to)?) ~ ${WEB_THING}${LAST}`,
    `${ORDER}(open|visit|go to|reload|refresh|inspect|scroll|load) ~ (page|tab)${LAST}`, `${ORDER}(navigate|browse) to`,
    `${ORDER}(log|sign) ?(in|on) ?(to|as|with)`,
    `${ORDER}(click|double-click|right-click|hover over|tap) (on|the|through|around|each|every|it|that|["'“]\\S+)`,
    `${ORDER}(click|press|hit) ~ ${CONTROL}`, `${ORDER}(fill|submit|complete) ~ forms?`,
    `${ORDER}(type|enter) ~ (search|input|text) (box|bar|field)`,
    '(walk|go|run|click|step) through ~ (flow|checkout|signup|wizard|ui|site)',
    '(test|try|verify) ~ (login|sign-?up|checkout|registration) (flow|page)',
    '(any|check|see|read|show|list|look|what) ~ (console (errors?|messages|warnings|logs|output)|network (requests|calls|traffic)|xhr)',
    '(errors?|warnings?) in the console',
    '(page|site|app|ui|it) (looks?|renders?) ~ (mobile|phone|iphone|tablet|desktop|viewport|screen)',
    '(emulate|simulate|resize) ~ (mobile|phone|device|viewport|window|[34]g)', `(screenshots?|screen capture)${LAST}`,
    '(picture|image) of ~ (page|site|screen)', '(on|against) the (live|staging|production|deployed|running) (site|app|page)',
    '(reproduce|verify|check|test|try|confirm) ~ (in|through|via) the (ui|web ui|front ?end)',
    '(open|bring up|pull up|load) the (app|ui) and', `${ORDER}(select|choose|pick|tick|toggle|dismiss) ~ ${CONTROL}`,
    `${ORDER}scroll (down|up|to|through)`, `${ORDER}upload ~ (page|site|form)`,
    '(accessibility|a11y|seo|visual) (audit|check|test|scan)',
    `(open|visit|go to) (google|youtube|amazon|twitter|reddit|hacker news|wikipedia|linkedin|ebay)`,
    '(?<=^|帮我|请|再|先)在…(框|栏)[里中]?(输入|填)', '(页面|网页)…(滚|拉|翻)到',
    '(看看|看一?下|检查|测试|测一?下|验证)…(线上|网页|网站|官网)', '(去|到|上)官网',
    '(this|that) (web ?page|web ?site)', '(in|with|using) (a|the) browser', 'browse the', 'performance trace', 'heap snapshot',
    'page load (time|speed|performance)',
    `(on|from) (this|the current|the open) (web ?)?(page|tab) ~ (extract|read|get|find|list)`,
    '(打开|访问|刷新|进入|跳转到|滚动).{0,14}(页面|标签页|登录页|后台|控制台)',
    '打开 ?(百度|谷歌|淘宝|京东|知乎|微博|b ?站|小红书|抖音|豆瓣)', '(这个|那个|当前|该)(网页|网站)',
    '(?<=^|帮我|请|再|并|先|去)(点击|点一?下|点开|单击|双击|勾选)(?!.{0,16}(没反应|无效|不生效|报错|时|后))',
    '(填写|填一?下|填一遍|填好|自动填).{0,12}(表|框|信息)', '填表', '表单…填',
    '(?<=^|帮我|请|再|先|去)登[录陆](一下|到|进|后台|网站|系统)', '(看|查|有没有)…(控制台|网络请求)',
    '控制台…(报错|错误|日志|输出)', '(页面|首页|网页|网站)…(加载性能|加载速度|长什么样|显示正常|渲染效果)',
    '(看看|看一?下|预览)…(页面|网页)…效果', '(走|跑|测)一[遍下]…(登录|注册|下单|支付|购买)流程', '模拟…(手机|移动端|点击)',
  ],
  except: [
    AS_VALUE,
    '(this|the|that|attached|my|see) screenshots?(?! of)', 'screenshots? (tests?|helpers?|folder|directory)',
    'page (size|number|table|cache|fault|count|index|object)s?',
    '(这张|这个|如|见|根据|按照?|参考)截图', '截图(里|中|所示|功能|工具类)', '浏览器(兼容|缓存|插件|扩展|端|环境)',
    '(react|vue|redux) dev ?tools', 'call sites?', 'console output',
    '浏览器?端',
    '(browser|chrome) (extensions?|support|compatibility|builds?|bundles?|apis?|field)',
  ],
}

const PULL = '(prs?|mrs?|pull requests?|merge requests?)'
const FORGE = '(github|gitlab|gitee|gitea|bitbucket)'

export const hosting: Vocabulary = {
  sure: [
    '§pull',
    `(open|create|raise|submit|file|make|send|draft|put up|merge|approve|close|review|list|show|check|update|summari[sz]e|comment on|look at|any|which) ~ ${PULL}`,
    `(${PULL}|issues?) ?(#|no\\. ?|number )?\\d+`, `(on|in|to|from|search|check|use|using|via) ${FORGE}`,
    `${FORGE} (issues?|${PULL}|repos?|repositor(y|ies)|users?|orgs?|search)`,
    '(open|create|file|raise|submit|log) (an?|another) (new |tracking |follow-up )?(issue|bug report)',
    '(file|report) ~ (bug|issue) ~ (upstream|repo|against)', '(open|closed|stale|unassigned|labell?ed|upstream) issues',
    'issues? ~ (labell?ed|assigned|milestone)',
    '(comment on|reply to|close|reopen|label|assign|triage) (the|this|that|an|those|these) issues?',
    `[\\u4e00-\\u9fff] ?(${PULL}|issues?)`, `(${PULL}|issues?) ?[\\u4e00-\\u9fff]`,
    '(合并|拉取)请求', `(在|到|去|从|用|搜) ?(${FORGE}|码云)`, `(${FORGE}|码云) ?(上|里|仓库)`,
  ],
  likely: [
    `${PULL}${LAST}`,
    `${PULL} ~ (comments?|reviews?|status|checks|merged|open|waiting)`, '(on|in|at|about|review|merge|close|fix) #\\d{1,5}',
    `${ORDER}fork ~ (repo|repository|project|§code)`,
    '(create|make|set up) (a |an )?(new )?((private|public|remote) (repo|repository)|(repo|repository) (called|named))',
    '(search|find) ~ (repos|repositories)', `(my|our|their|that) ${PULL}`,
    `(status|state|diff|comments|reviews) (of|on) ~ ${PULL}`,
    '(is there|are there|any|existing|known|find|search) ~ issues? ~ (repo|tracker|upstream)',
    '(commits|issues|releases|readme|files) (in|of|from) ~ (upstream|remote|their) repo', 'issue tracker',
    '(how many|most|number of) stars',
    '多少 ?star', '(上游|远程)仓库…(提交|文件|看|查)', '(新建|创建|建一?个|fork)…(远程|私有|公开|新)仓库',
    'fork ?(一下|一份|这个)', '(搜|找)…开源(项目|仓库)',
  ],
  except: ['(pr|pull request|issue) (\\S+ )?templates?', '(这个|那个|该) ?issue ?的?(根因|原因)', 'mr\\.? [a-z]+'],
}

const RECENT = "(latest|newest|current|recent|today'?s?|this (week|month|year)|yesterday|last night|right now)"

export const search: Vocabulary = {
  sure: [
    '(search|check|browse|scour|ask) (on )?(the )?(web|internet|net|google|bing|stack ?overflow|reddit|hacker news|wikipedia|arxiv)',
    '(do|run|use|using|with|via|try) (an? |some )?(quick )?(web|internet|online|google) (search|research)',
    '(search|look|find|check|research|read|see) ~ (online|on the (web|internet))',
    `${ORDER}google (it|this|that|the|for|how|what|why|whether)`,
    `(summari[sz]e|read|extract|scrape|crawl|fetch|translate|what does|what's (on|at|in)) ~ ${ADDRESS}`,
    '(crawl|scrape) ~ (site|website|pages?|docs|blog)', 'deep research',
    '(上网|联网|网上|全网|网络上|互联网上?)…(搜|查|找|看|有没有|怎么说)', '(百度|谷歌|必应|google) ?(一下|下|搜)',
    '(网络|网页|在线)搜索', `(总结|读一?下|阅读|提取|抓取|爬|翻译) ~ ${ADDRESS}`, `${ADDRESS} ~ (总结|讲了|说了|内容)`,
    '(爬取|抓取|爬一?下)…(网站|网页|站点|文章)',
  ],
  likely: [
    '§url', `(online|the internet|news)${LAST}`,
    '(网上|新闻)(?!列表|页|接口)',
    `${RECENT} ~ (news|headlines|prices?|pricing|exchange rate|developments|announcements?|papers|research|trends)`,
    '(any|the) news (about|on|from)', 'in the news', "(what|which)('s| is| are)? ~ (latest|newest) ~ (version|release)",
    '(stock|share|bitcoin|gold|oil) price', 'exchange rate', 'who (won|is winning|is the current)', `${ORDER}research`,
    '(do|some) research', 'cite (your )?sources',
    '(find|search for|look for|look up) ~ (articles|papers|blog posts|tutorials|reviews|competitors|alternatives|news)',
    `${ORDER}look up (how|what|who|when|whether)`, '(has anyone|other people|others) ~ (seen|hit|solved|reported)', 'fact-check',
    'look (it|this|that) up', 'cves?', 'security advisor(y|ies)',
    "(what's new|what changed|what is new|release notes|breaking changes) (in|for|of) [a-z.]+ v?\\d+",
    'when (is|was|will|does) ~ (released?|com(e|ing) out|end of life|eol|launch)', 'how much (does|is|do) ~ (cost|charge)',
    '(best|popular|top) ~ (in|of) 20\\d\\d', 'state of the art', 'what (are|do) people (saying|say|think)',
    '(查|搜|看).{0,20}(定价|价格|报价|排行|排名)', '(业界|市面上|行业[内里]|别人|社区)…(怎么|如何|有哪些|有什么|做法)',
    '什么时候(发布|上市|上映|发售)',
    '(web|online) search',
    '(最新|最近|今天|今日|近期|本周|昨天).{0,14}(新闻|消息|资讯|动态|进展|论文|热点|热搜|政策|行情)',
    '(股价|汇率|金价|油价|比分|票房)', '调研', '(查|搜|找)…(资料|论文|文献|新闻|教程|竞品|评测|攻略)', '(查|搜).{0,20}最新',
    '最新…版本…(是|多少|什么)', '(?<=^|帮我|请|去)搜(搜|一?下|索一?下)(?!.{0,12}(文件|项目里|目录|仓库|日志|哪里|引用|§code))',
  ],
  except: [
    AS_VALUE,
    '(the )?web (folder|directory|app|package|server|worker|client|ui)', '(is|are|back|goes|comes?) online',
  ],
}

export const library: Vocabulary = {
  sure: [
    '(latest|official|up-to-date|newest|upstream) (\\S+ ){0,2}(docs|documentation|api reference)',
    'current (\\S+ ){1,2}(docs|documentation)',
    '(look up|pull up|fetch|consult|check|find|get) (the )?(\\S+ )?(docs|documentation) (for|on|of|about)',
    '(library|framework|sdk) (docs|documentation)',
    '(官方|最新的?)…文档', '(查|搜)…([a-z\\d]|库|框架) ?的?文档',
  ],
}

export const database: Vocabulary = {
  sure: [
    '(query|check|search|inspect|look in|look at|connect to|ask) (the |our |my )?(\\S+ )?(database|db)',
    '(run|execute) ~ (sql|select|this query|a query)',
    '(query|in|from|check) (postgres(ql)?|mysql|sqlite|mongo(db)?|redis|clickhouse|bigquery|snowflake|supabase)',
    '(查|连|看)(询|接|一?下|看)?…(数据库|库里|生产库|测试库)', '(执行|跑|运行)… ?sql', '查库',
    '(数据库|mysql|postgres|redis) ?[里中]',
  ],
  likely: [
    `(the|our|my) (\\S+ )?(database|db)${LAST}`,
    '(in|from) (the|our|my) (\\S+ )?(database|db)', '(list|show|describe|what|which) ~ (tables|table schema)',
    'how many (rows|records|users|orders|customers)', '(rows|records) (in|from) ~ table', 'slow quer(y|ies)',
    'select ~ from ~ (where|limit)',
    '(哪些|几张|所有的?)表', '表结构', '表[里中]…(多少|数据|记录)', '多少条(数据|记录)', '慢查询',
  ],
  except: [
    '(database|db) (migrations?|drivers?|layer|config|connection pool|models?)',
    '数据库(迁移|连接池|驱动|配置|设计)',
    'notion database',
  ],
}

const WORKLOAD = '(deployments?|statefulsets?|daemonsets?|configmaps?|ingress(es)?|pvcs?|cronjobs?)'

export const containers: Vocabulary = {
  sure: [
    'kubectl', '(in|on|to|from|check|use|using) (k8s|kubernetes|openshift)',
    '(k8s|kubernetes|prod|production|staging|dev|test|eks|gke|aks) (cluster|namespace)',
    '(crashloopbackoff|imagepullbackoff|errimagepull|oomkilled)', 'helm (install|upgrade|uninstall|rollback|releases?)',
    '(install|upgrade|uninstall|deploy) ~ helm', 'port-? ?forward', 'docker (ps|logs|exec)',
    '(k8s|kubernetes) ?(里|上|中|集群)', '(用|到|在) ?(helm|k8s)',
    'kube ?(context|config)',
  ],
  likely: [
    `(the|our|my) cluster${LAST}`,
    '集群(?!模式|算法)',
    'pods?', `(scale|restart|roll ?back|describe|list|delete|patch|get|show) ~ ${WORKLOAD}${LAST}`, '(scale|set) ~ replicas',
    'rollout (status|history|restart)', '(drain|cordon|uncordon) ~ nodes?', '(in|on|to|of) (the|our|my) cluster',
    'cluster (health|status|nodes|events)', '(list|which|all|what) ~ namespaces', '(running|stopped|docker) containers',
    '(restart|stop|logs of|exec into) ~ container',
    '集群…(节点|状态|服务|部署|资源)', '(到|在|查看?|看看)…集群', '集群[里中上]', '命名空间[下里]',
    '(扩容|缩容|扩到|缩到)…(副本|实例)', '副本数', `(回滚|重启|查看).{0,16}${WORKLOAD}`, `${WORKLOAD}…(回滚|重启|扩容|状态)`,
    `${WORKLOAD} ~ (healthy|ready|running|stuck|failing|status)`, 'nodes? ~ (not ?ready|pressure|cordoned|tainted)',
    '(线上|生产|测试环境|预发)…服务…(重启|挂了|起不来|状态|日志|扩容|回滚)', '滚动(重启|更新)', '端口转发',
    '(重启|停掉|停止|进入|运行中的)…容器', '容器…(日志|状态|挂了)',
  ],
  except: ['pod (install|update|spec|repo)', 'pod (types?|structs?)', 'helm chart (version|values|templates?)'],
}

const MESSENGER = '(slack|discord|telegram|lark|feishu|dingtalk|mattermost|ms teams|microsoft teams)'
const CHANNEL = '#(?![\\da-f]{3,8}\\b|include|define|pragma|if)[a-z][\\w-]+'

export const chat: Vocabulary = {
  sure: [
    `(on|in|to|via|from|over|check|search|use) ${MESSENGER}`,
    `${MESSENGER} (messages?|channels?|threads?|dms?|history|users?|workspace)`, `${ORDER}(dm|slack) \\S+`,
    `(post|send|share|announce|tell|say|ask|notify|message|reply|happening|said|discussed|catch me up|messages) ~ (in|to|on|from) ${CHANNEL}`,
    '(发|同步|通知|转发|推送|说).{0,12}(群里|群聊|到群|频道)',
    '(?<=^|^在|帮我在?|去|往|看|下)(?!用户|有人|客户)\\S{0,4}(群里|群聊|频道里?)…(发|说|通知|消息|聊|讨论|问)',
    '(在|用|通过|到|看看?)(飞书|钉钉|企业微信|企微)(?!文档|知识库)',
  ],
  likely: [
    '(post|announce|share) ~ (to|in) ~ channel', '(send|drop) ~ (message|note) (to|in) the (team|\\S+ channel)',
    '(tell|notify|ping|message) (the team|everyone|my team|the channel)', 'let (the team|everyone) know',
    'reply (in|to) (the|that|this) thread', 'react ~ (emoji|thumbs)', 'channel history', '(latest|recent|unread) messages',
    'send (?!an? |the )\\S+ a (message|note|dm)', `${ORDER}announce`,
    '(anyone|anybody|who) (repl(y|ied)|respond(ed)?|mention(ed)?)', '(messages?|said|posted) in the \\S+ channel',
    '给…发(一?[个条]|一下)?(消息|私信)', '通知(一下)?(大家|团队|同事|所有人)', '(跟|和|告诉)(大家|团队)', '聊天记录',
    '(哪些|所有)频道',
  ],
}

export const documents: Vocabulary = {
  sure: [
    '(in|into|to|on|from|search|use) (our |my )?(notion|confluence|obsidian|google docs|google drive|yuque)',
    '(notion|confluence) (pages?|docs?|database|workspace)',
    '(语雀|飞书文档|腾讯文档|石墨文档|在线文档|云文档)',
  ],
  likely: [
    '(in|to|on|from|search|check|update) (the|our|my) (team |company |internal )?(wiki|knowledge base)', 'wiki page',
    '(page|doc|note) ~ (team|shared|our) workspace', '(in|to|from|search) my notes',
    '(到|在|去|从|查|搜)…(知识库|wiki)', '(存|记|写|同步|整理)[到进]…笔记', '(新建|创建|找|搜)…笔记',
  ],
}

export const maps: Vocabulary = {
  sure: [
    '(driving|walking|cycling|biking|transit) (directions|route|time|distance)', 'google maps',
    '(用|查|通过)(一下)?(高德|百度地图|腾讯地图)', '(驾车|自驾|步行|骑行|公交|地铁|出行)(路线|方案)',
  ],
  likely: [
    '(traffic|commute|directions) (to|from|near) ~ (airport|station|hotel|office|downtown)',
    '(路况|堵车|堵不堵|换乘|地铁站)',
    'directions (from|to)', 'how far (is|away|from|apart)',
    'how (do i|to|can i) get (from|to) ~ (airport|station|hotel|by|street|road|downtown)',
    '(drive|walk|bike|cycle|commute) from ~ to', 'how long ~ (drive|walk|bike|cycle|commute|by (car|bus|subway|metro|train|taxi))',
    '(plan|best|fastest) ~ (route from|trip|itinerary)', '(by|take the) (subway|metro|bus|public transport)',
    '(restaurants?|hotels?|cafes?|coffee|shops?|stores?|parking|gas stations?|bars?|hospitals?|attractions|places) ~ (near|nearby|around|close to)',
    'near (me|here|my)',
    '(nearest|closest|nearby) (\\S+ )?(restaurant|hotel|cafe|shop|store|station|pharmacy|hospital|airport|atm|bank|park|supermarket)s?',
    '(reverse )?geocode', '(coordinates|address) of the \\S+ (tower|museum|station|airport|hotel)',
    '(latitude|lat) ~ (longitude|lng|lon)', 'gps coordinates', 'where is ~ (located|ip)',
    'way to get (from|to) ~ (airport|station|hotel|downtown|street|road)', 'how many (km|kilomet(er|re)s|miles)',
    '(on|in) (a|the) map(?= ?$)',
    '(多少|几)公里', '(找|搜|推荐).{0,14}(餐厅|饭店|餐馆|火锅|咖啡[店馆厅]|酒店|民宿|景点|停车场|加油站|充电桩|医院|药店|商场)',
    '怎么(走|去)(?!重|掉|除|做|实现|写|改|处理|的)', '(有|距离?|离).{0,12}多远',
    '(附近|周边|周围)…(吃|餐|饭|酒店|咖啡|停车|加油|地铁|医院|药店|超市|景点|玩|银行|商场|充电)',
    '最近的…(站|店|医院|银行|机场|超市)', '(开车|打车|骑车|骑行|步行|走路|坐地铁|坐公交|坐高铁).{0,14}(多久|多长时间|去|到)',
    '规划.{0,16}(路线|行程)', '导航(去|到)', '经纬度', '(地址|位置)在哪', 'ip…(归属地|定位|哪个城市)',
  ],
}

export const weather: Vocabulary = {
  sure: [],
  likely: [
    "(what|how)('s| is| will)? ~ weather", 'weather (in|for|at|today|tomorrow|forecast|like)',
    '(will it|is it going to|is it) (rain|snow)(ing)?', 'temperature (in|outside)', 'need an umbrella',
    'is it (cold|hot|warm|sunny|windy) (in|outside|today)',
    '天气(怎|如何|好|预报|情况|$)', '(查|看|今天|明天|后天|周末|本周).{0,12}天气', '(下雨|下雪|气温|带伞|多少度|冷不冷|热不热)',
  ],
}

const CHART = `(charts?|diagrams?|histograms?|(scatter|box|violin|line) ?plots?|(bar|line|network) graphs?|flow ?charts?|mind ?maps?|word ?clouds?|tree ?maps?|heat ?maps?
|sankey|venn|fishbone|visuali[sz]ations?)`.replaceAll('\n', '')
const CHINESE_CHART = '((柱状|柱形|条形|折线|曲线|饼|饼状|环形|散点|雷达|漏斗|面积|直方|箱线|箱型|桑基|瀑布|鱼骨|流程|趋势|架构|关系|韦恩|维恩|热力|树|双轴|水波|小提琴|分布|对比|统计|脑)图|思维导图|词云|图表)'

export const charts: Vocabulary = {
  sure: [
    `(draw|plot|generate|make|create|produce|give me|show me|need|want|like)(?! the) ~ ${CHART}`,
    `(as|into|in|with) an? (\\S+ )?${CHART}`,
    `(画|绘制|生成|做|出|来|给我|要|整理成|转成|用).{0,20}${CHINESE_CHART}(?!的)`,
  ],
  likely: [
    '(柱状|条形|折线|饼|散点|雷达|漏斗|直方|桑基)图(?!的)', '(思维导图|词云)',
    `${ORDER}(plot|graph|chart|visuali[sz]e) (?!is|was|has|does)\\S+`, `${CHART} (of|showing|comparing)`,
    '(numbers|data|results|figures) ~ (as|into|in) a (graph|plot)',
    '可视化(一下|展示|出来|这)', '画(一?[个张下]|成|出)…图', `${CHINESE_CHART}(展示|显示|表示)`,
  ],
  except: [
    'helm charts?', '(ascii|mermaid|plantuml) (\\S+ )?(diagrams?|flow ?charts?)',
    'charts? (components?|librar(y|ies)|tooltips?|legend|axis|version)',
    '图表(组件|库)',
  ],
}

export const memory: Vocabulary = {
  sure: [
    '(save|store|add|commit|write|put) (this|that|it|these) (to|into) memory', '(your|long-term) memory', 'knowledge graph',
    '(do|did|what do) you (still )?(remember|recall)',
    '(remember|note|keep) ~ (for (later|next time|the future)|future (sessions|conversations|reference))',
    'for future (chats|sessions|conversations)',
    '知识图谱', '(长期|你的)记忆', '(存|写|记|保存|加)[到入进]记忆', '你还?记得', '记不记得', '(帮我|请你?|给我)记(住|一?下|着)',
    'please remember (that|my|i|we|our)',
  ],
  likely: [
    `${ORDER}(remember|memori[sz]e)(:| (that|this|my|i|i'm|our|we))`, `${ORDER}forget ~ (about (me|my)|i (told|said)|you know)`,
    'what do you know about (me|my)', 'i told you ~ (last time|before|last week)',
    '(?<=^|帮我|请|你|要|给我)(记住|记一?下|记着|记下来)(?!$|密码|我的?登录|登录|用户|状态|位置)', '让你记', '以后…记[得住]',
    '(忘掉|忘了|忘记)…(我|关于|之前)', '我(之前|上次|以前)(跟你说|告诉你|告诉过你)',
  ],
}

export const tickets: Vocabulary = {
  sure: [
    '(in|on|to|from|check) (jira|linear|asana|trello)', '(jira|linear) (tickets?|issues?)',
    '(create|open|file|close|assign|update) (a|the|this) ticket',
    '(建|提|查|关闭|处理)…工单',
  ],
  likely: ['(my|open) tickets', '(current|this|next) sprint', 'the backlog', '(这个|当前|本次)迭代'],
}

export const mail: Vocabulary = {
  sure: ['(my|the) inbox', 'unread (e-?)?mails?', '收件箱', '未读邮件'],
  likely: [
    '(send|draft|forward|reply to|check|search) (an?|my|the|that|this) e-?mails?', `${ORDER}e-?mail (it|this|the|him|her|them|me)`,
    '(发|回复|转发|查|看)…邮件',
  ],
}

export const calendar: Vocabulary = {
  sure: ['my (calendar|agenda)', '我的(日程|日历)'],
  likely: [
    '(schedule|book|set up|cancel|move) (a|an|the|my) (\\S+ )?(meeting|call|appointment)', 'am i (free|busy)',
    '(约|安排|取消|预订)…(会议|开会)', '日程',
  ],
}

export const subagents: Vocabulary = {
  sure: [
    '(use|using|spawn|start|launch|spin up|run|ask|have|send|with|via|to|fork|stop|interrupt|list) ~ (sub-? ?agents?|(child|background|parallel|separate) agents?)',
    '(spawn|launch|spin up|dispatch|fork) (\\S+ ){0,2}agents?',
    '(two|three|four|five|\\d+|several|multiple|another) agents?(?! (class|type|module|file)e?s?)',
    '(split|spread|divide) ~ (across|among|between) (\\S+ )?agents',
    '子 ?(代理|智能体|agent)', '(多个|几个|两个|三个|另一个|派一?个) ?(智能体|agent)',
  ],
  likely: [
    `sub-? ?agents?${LAST}`,
    `${ORDER}delegate (this|the|it|that)`, '委派',
  ],
}

export const goals: Vocabulary = {
  sure: [
    '(set|create|start|pause|resume|cancel|clear) (a|the|this|your|my|our) (new |current |long-running )?goal', 'as (a|your) goal',
    '(设定|设置|设|定|创建|暂停|恢复|继续)(一?个|一下|当前)?(长期)?目标(?![\\u4e00-\\u9fff]{2})',
  ],
  likely: [
    "(don't|do not) stop until", 'keep (going|working|at it|iterating) until', 'goal status',
    '(一直|持续)…直到', '不要停…直到', '目标…(进度|完成了)',
  ],
}

export const jobs: Vocabulary = {
  sure: [
    '(run|start|launch|leave|keep|running) ~ in (the )?background',
    '(在|放到?|挂到?)后台(跑|运行|执行|启动)', '后台(运行|跑|启动)',
  ],
  likely: [
    '(kill|stop|cancel|check|list|is|are|output of|status of) ~ background (jobs?|tasks?|process(es)?|builds?|commands?|servers?)',
    '后台…(任务|进程|命令)',
  ],
}

export const workflow: Vocabulary = {
  sure: [
    '(use|using|with|as|via) a workflow(?! file)', '(run|start|launch) a workflow', 'workflow tool',
    '(orchestrate|fan out) ~ (agents|subagents)', 'multi-agent workflow',
    '(用|通过|跑一?个)(一个)? ?(工作流|workflow)', '多智能体(编排|协作)',
  ],
}

export const ralph: Vocabulary = {
  sure: ['ralph[- ]?(loop|循环)', '(use|run|用) ?ralph'],
}

export const reminders: Vocabulary = {
  sure: [
    'remind me (in|at|on|to|every|tomorrow|later)', '(set|create|cancel|delete|list) ~ reminders?',
    '提醒我', '(设|定|取消)…(提醒|闹钟)',
  ],
  likely: [
    '(check|run|tell me|report) ~ every (\\d+ )?(minutes?|hours?|day|morning|week)',
    '每(隔|天|小时|周)…(检查|汇报|告诉我|看一)',
  ],
}

export const images: Vocabulary = {
  sure: [
    "(look|see|view|read|describe|check|open|compare|match|like|what|what's|in|from|based on|analy[sz]e|ocr) ~ §image",
    '(看|读|识别|描述|分析|参考|按照?|根据|对比) ~ §image', '§image ?(里|中|上|这张|shows)',
    '^§image$',
  ],
}

/** Words of everyday programming. A server of such a name opens only when it is called a server or a tool, or is said to be used. */
export const COMMON_NAMES = new Set(`
  admin agent ai analytics api app assets audio auth backend billing browser build cache chart charts chat ci cli client cloud
  code commands compute config console content context core data database db debug default demo deploy design desktop dev
  diagram doc docs docker documents domains echo editor email events everything example fetch file files filesystem flags
  frontend fs git go graph host http identity image images index internal java kb knowledge linear local log logs lsp mail main
  map maps math mcp media memory metrics mock model monitor network node notes npm people pipeline project proxy python query
  queue react redis remote repo rust sandbox search server service shell sql sqlite state storage store system task tasks
  terminal test tests thinking time todo tool tools ui user users util utils video web work workspace`.trim().split(/\s+/))

/** What follows a product's name when it is the subject of code and not a tool to use. */
export const AS_SUBJECT = `(?! ?(of|actions?|workflows?|tests?|specs?|config|configuration|manifests?|yaml|integrations?|webhooks?|sdk|api|client|bot|oauth|login|links?|urls?
|tokens?|dependency|package|version|pages|flavou?red|badge|leak|usage|的?(配置|用例|测试用例|脚本|依赖|版本|集成|登录))(?![a-z]))`.replaceAll('\n', '')
