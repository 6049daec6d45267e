import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as b,b as pt}from"./chunk-EZGAD3NC.js";import{b as dt}from"./chunk-HHJORTRS.js";import{a as at,c as it}from"./chunk-654B6VK2.js";import{a as st,b as rt,d as nt}from"./chunk-CRHSM2ZQ.js";
import{a as W,b as ee}from"./chunk-I73YI7MP.js";import{a as ut}from"./chunk-SPPMH7HQ.js";import{b as Ue}from"./chunk-N625YLM2.js";import{a as te,b as lt,c as ct,e as D}from"./chunk-O3EFULCE.js";
import{a as L}from"./chunk-AE2OTGM4.js";import"./chunk-IFVTN7Y2.js";import{a as Ye,m as Ze,p as Xe,q as et,r as tt,s as ot}from"./chunk-P24KAFJW.js";import{a as S,d as Qe}from"./chunk-5BLVKA54.js";
import{b as R,d as ze,e as Ve,f as Be,h as Ke}from"./chunk-BAQOK5QZ.js";import{a as v}from"./chunk-PUPHPAGQ.js";import{b as N,e as I,i as He,j as Fe,m as Je}from"./chunk-4UMM4YLI.js";
import{a as X,b as E,c as M}from"./chunk-BWI4QXWY.js";import{d as je,g as qe}from"./chunk-MQOXSQSI.js";import{d as De,g as Y,k as Z}from"./chunk-JKFRYCGE.js";import{d as so}from"./chunk-JJ4C2NLJ.js";var mt=["job_output","job_kill","job_list"],ft=["send_message","interrupt_agent","list_agents"],oe=["get_goal","update_goal"],j=[{id:"subagents",tools:["subagent","subagent_fork",...ft]},{id:"goals",tools:[
"create_goal",...oe]},{id:"jobs",tools:mt},{id:"workflow",tools:["workflow"]},{id:"ralph",tools:["ralph"]},{id:"web",tools:["web_search","web_fetch"]},{id:"reminders",tools:["schedule_create","schedul\
e_list","schedule_update","schedule_delete"]},{id:"images",tools:["read_image"]}],ht=new Set(["user","tool","skill-catalog","agent-instructions","host-context","session-reference","compact","subagent-\
report","subagent-settled","agent-message"]);function gt(t,e){let o=e?.kind;return o==="background"||o==="promoted"?mt:o==="continuable"||o==="activation"?ft:t==="create_goal"?oe:[]}function yt(t){let{
kind:e,plugin:o,form:s}=t.source;return e==="goal"?oe.join(" "):(ze(t)||ht.has(e)||ht.has(String(o))||s==="snapshot"||s==="instructions")&&D(t)===void 0?void 0:R(t.content)}async function wt(t,e,o){let s=await t.get("commands")?.execute(e,o,[],new AbortController().signal);if(s?.result.kind==="error")throw new Error(s.result.text);return s!==void 0}var re="(create|raise|file|submit|make|add|put|save|write|draft|open (an?|the)|新建|创建|建|提|开一?个|发起|存|写|同步|整理)",se="(§pull|prs?|mrs?|(pull|merge) requests?|合并请求)",
bt=[["screen ?shots?|截…[图屏]|looks? (like|right|ok)",/screenshot/i],["lighthouse|web vitals",/lighthouse/i],["heap|堆快照",/heap/i],["performance|性能|加载速度",/start_trace/i],["scree\
ncast|record ~ video|录屏",/screencast_start|video/i],["throttl\\S+|slow [34]g|geolocation|弱网|限速",/emulate$/i],["console|控制台",/console_messages|console_logs/i],["network|xhr|抓包|请求",
/network_requests/i],["fill|填",/fill_form|fill$/i],["viewport|mobile|i?phone|tablet|手机|移动端",/resize/i]],kt=[[`${re} ~ ${se}`,/create_(pull|merge)_request$/i],[`${re} ~ (issue|bug)`,/create_issue$|issue_write/i],
["merge (?!requests?)\\S+|合并(?!请求)|合了|合掉|合入",/merge_(pull|merge)_request$/i],["(pull|merge) requests|prs|mrs|哪些 ?pr",/list_(pull|merge)_requests$/i],[`${se} ~ (files|文件)`,/request_(files|changes|diff)/i],
[se,/get_(pull|merge)_request$|pull_request_read/i],["issues|哪些…issue",/list_issues$/i],["issue",/get_issue$|issue_read/i]],ne=[["§url|§site",/extract|scrape|fetch/i]],St=[["logs?|日志",/logs$/i],
["why|crash\\S*|failing|pending|为什么|排查|起不来",/describe$/i],["restart|roll ?back|重启|回滚",/rollout$/i]],$t=[["post|send|tell|dm|notify|announce|ping|let ~ know|发|通知|告诉",/(post|send)_message$/i],
["what|summari[sz]e|catch|read|recent|latest|看|总结|记录",/history$/i]],vt=[[re,/(post|create)[-_](page|doc|note)/i],["update|edit|append|更新|修改",/update[-_](page|doc|note)/i]],xt=[["how \
far|distance|多远|距离",/distance/i],["subway|metro|bus|transit|地铁|公交",/transit/i],["near|nearby|nearest|closest|附近|周边|最近的",/around|nearby/i]],Ot=[["over time|trends?|monthly\
|daily|趋势|走势",/line/i],["shares?|proportions?|breakdown|占比|比例",/pie/i],["visuali[sz]e|an? (graph|chart)|可视化|图表",/(column|bar)_chart/i]];var q="(?!(?<=[a-z\\d])-?[a-z\\d]|(?<=[a-z\\d]-)[a-z\\d])",no=`${q}.{0,40}?${q}`,ao=".{0,10}?",io="網网頁页瀏浏覽览圖图開开點点擊击單单錄录訪访問问連连鏈链結结臺台報报錯错請请動动測测試试線线聯联尋寻詢询聞闻調调資资價价匯汇倉仓庫库併并發发評评審审數数據据節节務务擴扩縮缩滾滚頻频訊讯團团隊队檔档筆笔記\
记識识氣气溫温經经緯纬導导遠远離离鐵铁駕驾車车騎骑畫画繪绘餅饼狀状條条視视維维憶忆體体標标後后時时個个這这幫帮寫写實实現现組组碼码腳脚關关鎖锁郵邮會会議议給给們们裡里麼么嗎吗還还邊边鈕钮",
lo=new Map(io.match(/../g).map(t=>[t[0],t[1]]));function T(t){return t.normalize("NFKC").toLowerCase().replace(/[\u4e00-\u9fff]/g,e=>lo.get(e)??e).replaceAll("’","'").replace(/\s+/g," ")}function w(t){
let e=t.map(o=>o.replaceAll(" ~ ",no).replaceAll("…",ao));return new RegExp(`${q}(?:${e.join("|")||"(?!)"})${q}`)}function z(t){return T(t).trim().replace(/[\\^$.*+?()[\]{}|~]/g,"\\$&")||"(?!)"}var ve={};so(ve,{AS_SUBJECT:()=>$e,COMMON_NAMES:()=>Se,browser:()=>ie,calendar:()=>ke,charts:()=>ge,chat:()=>ue,containers:()=>pe,database:()=>de,documents:()=>he,goals:()=>mo,hosting:()=>le,images:()=>bo,
jobs:()=>fo,library:()=>ce,mail:()=>be,maps:()=>me,memory:()=>ye,ralph:()=>yo,reminders:()=>wo,search:()=>K,subagents:()=>ho,tickets:()=>we,weather:()=>fe,workflow:()=>go});var f="(?<=^|^[-*] |(?:plea\
se|pls|and|now|just|also|you|to|let's|then|first|go) )",_="§(url|site)",Et="(set|change|replace|point|default|link|clone|install|curl|base|proxy|改|换|设置|设为|克隆|安装|代理) ~ §(url|site)",
co="(web ?pages?|web ?sites?|sites?|home ?page|landing page|web ?app|web ui|admin (panel|console)|dashboard|portal|storefront)",$="(?= ?$| (and|to|in|on|at|for|with|as|of|again|now|so|is|looks?|loads?\
|works?|renders?|shows?|please|§\\w+)(?![a-z]))",Tt="(buttons?|links?|tabs?|menu|icon|checkbox|dropdown|banner|dialog|popup|modal)",ie={sure:["(take|grab|capture|get|snap|make|save|send|give|show|nee\
d|want) ~ (a|an|another|some|full-page|new|me) (\\S+ )?screen ?(shot|cap|grab)s?",`${f}screen-?shot`,"(take|grab|capture) (\\S+ )?screenshots?","screenshots? of","(open|launch|start|use|using|drive|co\
ntrol|automate|with|via|close) (up )?(a |the |my |your )?(real |headless |new )?(browser|chrome|chromium|firefox)","(open|test|check|verify|try|view|look|see|load|run|reproduce|preview|inspect|confirm\
|debug) ~ in (a |the |my )?(real |headless )?(browser|chrome|firefox|safari)",`(open|visit|go to|head to|navigate|browse|load|check|test|try|inspect|look at|log ?in|sign ?in|verify|view|pull up|smoke-\
test) ~ ${_}`,`${_} ~ (looks?|loads?|renders?|shows?|blank|click|log ?in)`,"lighthouse","dev ?tools","network (tab|panel)","browser (console|tabs?|tools?|automation)","core web vitals","截(一?[个张下]|一下|几\
张)?(全屏|长)?[图屏]","(打开|启动|用|通过|操作|控制|关闭|关掉)(一下|一?个)?(无头|谷歌)? ?(浏览器|chrome)","(浏览器|chrome) ?[里中上]?…(打开|看|试|测|验证|访问|跑|操作|登录)",
`(打开|访问|进入|浏览|登录|看看|看一?下|检查|测试|测一?下|试试|去) ~ ${_}`,`${_} ~ (打开|打不开|看看|看一?下|登录|白屏|页面)`,"(打开|访问|浏览).{0,14}(网页|网站|网址|官网|链接\
|首页|站点)(?!的时候|时|后)","抓包","抓…(接口|请求)","开发者工具"],likely:["§site",`((the|a|my) browser|web ?pages?|web ?site)${$}`,"浏览器(?!.{0,6}(不支持|兼容))","网页(\
?!版|端)",`(open|visit|go to|browse|load|reload|refresh|check|test|inspect|look at|scroll|log ?in(to)?|sign ?in(to)?) ~ ${co}${$}`,`${f}(open|visit|go to|reload|refresh|inspect|scroll|load) ~ (page|\
tab)${$}`,`${f}(navigate|browse) to`,`${f}(log|sign) ?(in|on) ?(to|as|with)`,`${f}(click|double-click|right-click|hover over|tap) (on|the|through|around|each|every|it|that|["'“]\\S+)`,`${f}(click|pr\
ess|hit) ~ ${Tt}`,`${f}(fill|submit|complete) ~ forms?`,`${f}(type|enter) ~ (search|input|text) (box|bar|field)`,"(walk|go|run|click|step) through ~ (flow|checkout|signup|wizard|ui|site)","(test|try|v\
erify) ~ (login|sign-?up|checkout|registration) (flow|page)","(any|check|see|read|show|list|look|what) ~ (console (errors?|messages|warnings|logs|output)|network (requests|calls|traffic)|xhr)","(error\
s?|warnings?) in the console","(page|site|app|ui|it) (looks?|renders?) ~ (mobile|phone|iphone|tablet|desktop|viewport|screen)","(emulate|simulate|resize) ~ (mobile|phone|device|viewport|window|[34]g)",
`(screenshots?|screen capture)${$}`,"(picture|image) of ~ (page|site|screen)","(on|against) the (live|staging|production|deployed|running) (site|app|page)","(reproduce|verify|check|test|try|confirm) ~\
 (in|through|via) the (ui|web ui|front ?end)","(open|bring up|pull up|load) the (app|ui) and",`${f}(select|choose|pick|tick|toggle|dismiss) ~ ${Tt}`,`${f}scroll (down|up|to|through)`,`${f}upload ~ (pa\
ge|site|form)`,"(accessibility|a11y|seo|visual) (audit|check|test|scan)","(open|visit|go to) (google|youtube|amazon|twitter|reddit|hacker news|wikipedia|linkedin|ebay)","(?<=^|帮我|请|再|先)在…(框|栏)[里中]?(输入\
|填)","(页面|网页)…(滚|拉|翻)到","(看看|看一?下|检查|测试|测一?下|验证)…(线上|网页|网站|官网)","(去|到|上)官网","(this|that) (web ?page|web ?site)","(in|with|us\
ing) (a|the) browser","browse the","performance trace","heap snapshot","page load (time|speed|performance)","(on|from) (this|the current|the open) (web ?)?(page|tab) ~ (extract|read|get|find|list)","(\
打开|访问|刷新|进入|跳转到|滚动).{0,14}(页面|标签页|登录页|后台|控制台)","打开 ?(百度|谷歌|淘宝|京东|知乎|微博|b ?站|小红书|抖音|豆瓣)","(这个|那个|当前|该)(网页\
|网站)","(?<=^|帮我|请|再|并|先|去)(点击|点一?下|点开|单击|双击|勾选)(?!.{0,16}(没反应|无效|不生效|报错|时|后))","(填写|填一?下|填一遍|填好|自动填).{0,12}(表|框|信息)",
"填表","表单…填","(?<=^|帮我|请|再|先|去)登[录陆](一下|到|进|后台|网站|系统)","(看|查|有没有)…(控制台|网络请求)","控制台…(报错|错误|日志|输出)","(页\
面|首页|网页|网站)…(加载性能|加载速度|长什么样|显示正常|渲染效果)","(看看|看一?下|预览)…(页面|网页)…效果","(走|跑|测)一[遍下]…(登录|注册|下单|支付|购买)流程",
"模拟…(手机|移动端|点击)"],except:[Et,"(this|the|that|attached|my|see) screenshots?(?! of)","screenshots? (tests?|helpers?|folder|directory)","page (size|number|table|cache|fault|count|inde\
x|object)s?","(这张|这个|如|见|根据|按照?|参考)截图","截图(里|中|所示|功能|工具类)","浏览器(兼容|缓存|插件|扩展|端|环境)","(react|vue|redux) dev ?tools","call si\
tes?","console output","浏览器?端","(browser|chrome) (extensions?|support|compatibility|builds?|bundles?|apis?|field)"]},x="(prs?|mrs?|pull requests?|merge requests?)",V="(github|gitlab|gitee|gite\
a|bitbucket)",le={sure:["§pull",`(open|create|raise|submit|file|make|send|draft|put up|merge|approve|close|review|list|show|check|update|summari[sz]e|comment on|look at|any|which) ~ ${x}`,`(${x}|issu\
es?) ?(#|no\\. ?|number )?\\d+`,`(on|in|to|from|search|check|use|using|via) ${V}`,`${V} (issues?|${x}|repos?|repositor(y|ies)|users?|orgs?|search)`,"(open|create|file|raise|submit|log) (an?|another) (\
new |tracking |follow-up )?(issue|bug report)","(file|report) ~ (bug|issue) ~ (upstream|repo|against)","(open|closed|stale|unassigned|labell?ed|upstream) issues","issues? ~ (labell?ed|assigned|milesto\
ne)","(comment on|reply to|close|reopen|label|assign|triage) (the|this|that|an|those|these) issues?",`[\\u4e00-\\u9fff] ?(${x}|issues?)`,`(${x}|issues?) ?[\\u4e00-\\u9fff]`,"(合并|拉取)请求",`(在\
|到|去|从|用|搜) ?(${V}|码云)`,`(${V}|码云) ?(上|里|仓库)`],likely:[`${x}${$}`,`${x} ~ (comments?|reviews?|status|checks|merged|open|waiting)`,"(on|in|at|about|review|merge|close|fix) #\\d\
{1,5}",`${f}fork ~ (repo|repository|project|§code)`,"(create|make|set up) (a |an )?(new )?((private|public|remote) (repo|repository)|(repo|repository) (called|named))","(search|find) ~ (repos|reposit\
ories)",`(my|our|their|that) ${x}`,`(status|state|diff|comments|reviews) (of|on) ~ ${x}`,"(is there|are there|any|existing|known|find|search) ~ issues? ~ (repo|tracker|upstream)","(commits|issues|rele\
ases|readme|files) (in|of|from) ~ (upstream|remote|their) repo","issue tracker","(how many|most|number of) stars","多少 ?star","(上游|远程)仓库…(提交|文件|看|查)","(新建|创建|建一?个|fork)…(远\
程|私有|公开|新)仓库","fork ?(一下|一份|这个)","(搜|找)…开源(项目|仓库)"],except:["(pr|pull request|issue) (\\S+ )?templates?","(这个|那个|该) ?issue ?的?(根因|原因)",
"mr\\.? [a-z]+"]},po="(latest|newest|current|recent|today'?s?|this (week|month|year)|yesterday|last night|right now)",K={sure:["(search|check|browse|scour|ask) (on )?(the )?(web|internet|net|google|bi\
ng|stack ?overflow|reddit|hacker news|wikipedia|arxiv)","(do|run|use|using|with|via|try) (an? |some )?(quick )?(web|internet|online|google) (search|research)","(search|look|find|check|research|read|se\
e) ~ (online|on the (web|internet))",`${f}google (it|this|that|the|for|how|what|why|whether)`,`(summari[sz]e|read|extract|scrape|crawl|fetch|translate|what does|what's (on|at|in)) ~ ${_}`,"(crawl|scra\
pe) ~ (site|website|pages?|docs|blog)","deep research","(上网|联网|网上|全网|网络上|互联网上?)…(搜|查|找|看|有没有|怎么说)","(百度|谷歌|必应|google) ?(一下|下|搜)",
"(网络|网页|在线)搜索",`(总结|读一?下|阅读|提取|抓取|爬|翻译) ~ ${_}`,`${_} ~ (总结|讲了|说了|内容)`,"(爬取|抓取|爬一?下)…(网站|网页|站点|文章)"],likely:[
"§url",`(online|the internet|news)${$}`,"(网上|新闻)(?!列表|页|接口)",`${po} ~ (news|headlines|prices?|pricing|exchange rate|developments|announcements?|papers|research|trends)`,"(any|the) n\
ews (about|on|from)","in the news","(what|which)('s| is| are)? ~ (latest|newest) ~ (version|release)","(stock|share|bitcoin|gold|oil) price","exchange rate","who (won|is winning|is the current)",`${f}\
research`,"(do|some) research","cite (your )?sources","(find|search for|look for|look up) ~ (articles|papers|blog posts|tutorials|reviews|competitors|alternatives|news)",`${f}look up (how|what|who|whe\
n|whether)`,"(has anyone|other people|others) ~ (seen|hit|solved|reported)","fact-check","look (it|this|that) up","cves?","security advisor(y|ies)","(what's new|what changed|what is new|release notes|\
breaking changes) (in|for|of) [a-z.]+ v?\\d+","when (is|was|will|does) ~ (released?|com(e|ing) out|end of life|eol|launch)","how much (does|is|do) ~ (cost|charge)","(best|popular|top) ~ (in|of) 20\\d\\d",
"state of the art","what (are|do) people (saying|say|think)","(查|搜|看).{0,20}(定价|价格|报价|排行|排名)","(业界|市面上|行业[内里]|别人|社区)…(怎么|如何|有哪些|有什么|做法)",
"什么时候(发布|上市|上映|发售)","(web|online) search","(最新|最近|今天|今日|近期|本周|昨天).{0,14}(新闻|消息|资讯|动态|进展|论文|热点|热搜|政策|行情)","(股\
价|汇率|金价|油价|比分|票房)","调研","(查|搜|找)…(资料|论文|文献|新闻|教程|竞品|评测|攻略)","(查|搜).{0,20}最新","最新…版本…(是|多少|什么)","(?<=^|帮我\
|请|去)搜(搜|一?下|索一?下)(?!.{0,12}(文件|项目里|目录|仓库|日志|哪里|引用|§code))"],except:[Et,"(the )?web (folder|directory|app|package|server|worker|client|ui)","(is|are|ba\
ck|goes|comes?) online"]},ce={sure:["(latest|official|up-to-date|newest|upstream) (\\S+ ){0,2}(docs|documentation|api reference)","current (\\S+ ){1,2}(docs|documentation)","(look up|pull up|fetch|con\
sult|check|find|get) (the )?(\\S+ )?(docs|documentation) (for|on|of|about)","(library|framework|sdk) (docs|documentation)","(官方|最新的?)…文档","(查|搜)…([a-z\\d]|库|框架) ?的?文档"]},
de={sure:["(query|check|search|inspect|look in|look at|connect to|ask) (the |our |my )?(\\S+ )?(database|db)","(run|execute) ~ (sql|select|this query|a query)","(query|in|from|check) (postgres(ql)?|my\
sql|sqlite|mongo(db)?|redis|clickhouse|bigquery|snowflake|supabase)","(查|连|看)(询|接|一?下|看)?…(数据库|库里|生产库|测试库)","(执行|跑|运行)… ?sql","查库","(数据库|mysql|p\
ostgres|redis) ?[里中]"],likely:[`(the|our|my) (\\S+ )?(database|db)${$}`,"(in|from) (the|our|my) (\\S+ )?(database|db)","(list|show|describe|what|which) ~ (tables|table schema)","how many (rows|rec\
ords|users|orders|customers)","(rows|records) (in|from) ~ table","slow quer(y|ies)","select ~ from ~ (where|limit)","(哪些|几张|所有的?)表","表结构","表[里中]…(多少|数据|记录)","\
多少条(数据|记录)","慢查询"],except:["(database|db) (migrations?|drivers?|layer|config|connection pool|models?)","数据库(迁移|连接池|驱动|配置|设计)","notion database"]},B="(de\
ployments?|statefulsets?|daemonsets?|configmaps?|ingress(es)?|pvcs?|cronjobs?)",pe={sure:["kubectl","(in|on|to|from|check|use|using) (k8s|kubernetes|openshift)","(k8s|kubernetes|prod|production|stagin\
g|dev|test|eks|gke|aks) (cluster|namespace)","(crashloopbackoff|imagepullbackoff|errimagepull|oomkilled)","helm (install|upgrade|uninstall|rollback|releases?)","(install|upgrade|uninstall|deploy) ~ he\
lm","port-? ?forward","docker (ps|logs|exec)","(k8s|kubernetes) ?(里|上|中|集群)","(用|到|在) ?(helm|k8s)","kube ?(context|config)"],likely:[`(the|our|my) cluster${$}`,"集群(?!模式|算法)",
"pods?",`(scale|restart|roll ?back|describe|list|delete|patch|get|show) ~ ${B}${$}`,"(scale|set) ~ replicas","rollout (status|history|restart)","(drain|cordon|uncordon) ~ nodes?","(in|on|to|of) (the|o\
ur|my) cluster","cluster (health|status|nodes|events)","(list|which|all|what) ~ namespaces","(running|stopped|docker) containers","(restart|stop|logs of|exec into) ~ container","集群…(节点|状态|服务|部署|资源)",
"(到|在|查看?|看看)…集群","集群[里中上]","命名空间[下里]","(扩容|缩容|扩到|缩到)…(副本|实例)","副本数",`(回滚|重启|查看).{0,16}${B}`,`${B}…(回滚|重启|扩容|状态)`,
`${B} ~ (healthy|ready|running|stuck|failing|status)`,"nodes? ~ (not ?ready|pressure|cordoned|tainted)","(线上|生产|测试环境|预发)…服务…(重启|挂了|起不来|状态|日志|扩容|回滚)",
"滚动(重启|更新)","端口转发","(重启|停掉|停止|进入|运行中的)…容器","容器…(日志|状态|挂了)"],except:["pod (install|update|spec|repo)","pod (types?|structs?)","helm c\
hart (version|values|templates?)"]},_t="(slack|discord|telegram|lark|feishu|dingtalk|mattermost|ms teams|microsoft teams)",uo="#(?![\\da-f]{3,8}\\b|include|define|pragma|if)[a-z][\\w-]+",ue={sure:[`(o\
n|in|to|via|from|over|check|search|use) ${_t}`,`${_t} (messages?|channels?|threads?|dms?|history|users?|workspace)`,`${f}(dm|slack) \\S+`,`(post|send|share|announce|tell|say|ask|notify|message|reply|h\
appening|said|discussed|catch me up|messages) ~ (in|to|on|from) ${uo}`,"(发|同步|通知|转发|推送|说).{0,12}(群里|群聊|到群|频道)","(?<=^|^在|帮我在?|去|往|看|下)(?!用户|有人|客户)\\S{0,4}(群里|群聊|频道里?\
)…(发|说|通知|消息|聊|讨论|问)","(在|用|通过|到|看看?)(飞书|钉钉|企业微信|企微)(?!文档|知识库)"],likely:["(post|announce|share) ~ (to|in) ~ channel","(send|drop) ~ (m\
essage|note) (to|in) the (team|\\S+ channel)","(tell|notify|ping|message) (the team|everyone|my team|the channel)","let (the team|everyone) know","reply (in|to) (the|that|this) thread","react ~ (emoji\
|thumbs)","channel history","(latest|recent|unread) messages","send (?!an? |the )\\S+ a (message|note|dm)",`${f}announce`,"(anyone|anybody|who) (repl(y|ied)|respond(ed)?|mention(ed)?)","(messages?|sai\
d|posted) in the \\S+ channel","给…发(一?[个条]|一下)?(消息|私信)","通知(一下)?(大家|团队|同事|所有人)","(跟|和|告诉)(大家|团队)","聊天记录","(哪些|所有)频道"]},
he={sure:["(in|into|to|on|from|search|use) (our |my )?(notion|confluence|obsidian|google docs|google drive|yuque)","(notion|confluence) (pages?|docs?|database|workspace)","(语雀|飞书文档|腾讯文档|石墨文档|在线文档|云文档)"],
likely:["(in|to|on|from|search|check|update) (the|our|my) (team |company |internal )?(wiki|knowledge base)","wiki page","(page|doc|note) ~ (team|shared|our) workspace","(in|to|from|search) my notes","\
(到|在|去|从|查|搜)…(知识库|wiki)","(存|记|写|同步|整理)[到进]…笔记","(新建|创建|找|搜)…笔记"]},me={sure:["(driving|walking|cycling|biking|transit) (directions|route|\
time|distance)","google maps","(用|查|通过)(一下)?(高德|百度地图|腾讯地图)","(驾车|自驾|步行|骑行|公交|地铁|出行)(路线|方案)"],likely:["(traffic|commute|directions) (\
to|from|near) ~ (airport|station|hotel|office|downtown)","(路况|堵车|堵不堵|换乘|地铁站)","directions (from|to)","how far (is|away|from|apart)","how (do i|to|can i) get (from|to) ~ (airpor\
t|station|hotel|by|street|road|downtown)","(drive|walk|bike|cycle|commute) from ~ to","how long ~ (drive|walk|bike|cycle|commute|by (car|bus|subway|metro|train|taxi))","(plan|best|fastest) ~ (route fr\
om|trip|itinerary)","(by|take the) (subway|metro|bus|public transport)","(restaurants?|hotels?|cafes?|coffee|shops?|stores?|parking|gas stations?|bars?|hospitals?|attractions|places) ~ (near|nearby|ar\
ound|close to)","near (me|here|my)","(nearest|closest|nearby) (\\S+ )?(restaurant|hotel|cafe|shop|store|station|pharmacy|hospital|airport|atm|bank|park|supermarket)s?","(reverse )?geocode","(coordinat\
es|address) of the \\S+ (tower|museum|station|airport|hotel)","(latitude|lat) ~ (longitude|lng|lon)","gps coordinates","where is ~ (located|ip)","way to get (from|to) ~ (airport|station|hotel|downtown\
|street|road)","how many (km|kilomet(er|re)s|miles)","(on|in) (a|the) map(?= ?$)","(多少|几)公里","(找|搜|推荐).{0,14}(餐厅|饭店|餐馆|火锅|咖啡[店馆厅]|酒店|民宿|景点|停车场|加油站|充电桩|医院|药店|商场)",
"怎么(走|去)(?!重|掉|除|做|实现|写|改|处理|的)","(有|距离?|离).{0,12}多远","(附近|周边|周围)…(吃|餐|饭|酒店|咖啡|停车|加油|地铁|医院|药店|超市|景点|玩|银行|商场|充电)",
"最近的…(站|店|医院|银行|机场|超市)","(开车|打车|骑车|骑行|步行|走路|坐地铁|坐公交|坐高铁).{0,14}(多久|多长时间|去|到)","规划.{0,16}(路线|行程)","导航(去\
|到)","经纬度","(地址|位置)在哪","ip…(归属地|定位|哪个城市)"]},fe={sure:[],likely:["(what|how)('s| is| will)? ~ weather","weather (in|for|at|today|tomorrow|forecast|like)","(will \
it|is it going to|is it) (rain|snow)(ing)?","temperature (in|outside)","need an umbrella","is it (cold|hot|warm|sunny|windy) (in|outside|today)","天气(怎|如何|好|预报|情况|$)","(查|看|今天|明天|后天\
|周末|本周).{0,12}天气","(下雨|下雪|气温|带伞|多少度|冷不冷|热不热)"]},ae=`(charts?|diagrams?|histograms?|(scatter|box|violin|line) ?plots?|(bar|line|network) graphs?|flow ?char\
ts?|mind ?maps?|word ?clouds?|tree ?maps?|heat ?maps?
|sankey|venn|fishbone|visuali[sz]ations?)`.replaceAll(`
`,""),Ct="((柱状|柱形|条形|折线|曲线|饼|饼状|环形|散点|雷达|漏斗|面积|直方|箱线|箱型|桑基|瀑布|鱼骨|流程|趋势|架构|关系|韦恩|维恩|热力|树|双轴|水波|小提琴|分布|对比|统计|脑)图|思维导图|词云|图表)",
ge={sure:[`(draw|plot|generate|make|create|produce|give me|show me|need|want|like)(?! the) ~ ${ae}`,`(as|into|in|with) an? (\\S+ )?${ae}`,`(画|绘制|生成|做|出|来|给我|要|整理成|转成|用).{0,20}${Ct}\
(?!的)`],likely:["(柱状|条形|折线|饼|散点|雷达|漏斗|直方|桑基)图(?!的)","(思维导图|词云)",`${f}(plot|graph|chart|visuali[sz]e) (?!is|was|has|does)\\S+`,`${ae} (of|showing|com\
paring)`,"(numbers|data|results|figures) ~ (as|into|in) a (graph|plot)","可视化(一下|展示|出来|这)","画(一?[个张下]|成|出)…图",`${Ct}(展示|显示|表示)`],except:["helm charts?",
"(ascii|mermaid|plantuml) (\\S+ )?(diagrams?|flow ?charts?)","charts? (components?|librar(y|ies)|tooltips?|legend|axis|version)","图表(组件|库)"]},ye={sure:["(save|store|add|commit|write|put) (th\
is|that|it|these) (to|into) memory","(your|long-term) memory","knowledge graph","(do|did|what do) you (still )?(remember|recall)","(remember|note|keep) ~ (for (later|next time|the future)|future (sess\
ions|conversations|reference))","for future (chats|sessions|conversations)","知识图谱","(长期|你的)记忆","(存|写|记|保存|加)[到入进]记忆","你还?记得","记不记得","(帮我|请你?|给\
我)记(住|一?下|着)","please remember (that|my|i|we|our)"],likely:[`${f}(remember|memori[sz]e)(:| (that|this|my|i|i'm|our|we))`,`${f}forget ~ (about (me|my)|i (told|said)|you know)`,"what do you \
know about (me|my)","i told you ~ (last time|before|last week)","(?<=^|帮我|请|你|要|给我)(记住|记一?下|记着|记下来)(?!$|密码|我的?登录|登录|用户|状态|位置)","让你记",
"以后…记[得住]","(忘掉|忘了|忘记)…(我|关于|之前)","我(之前|上次|以前)(跟你说|告诉你|告诉过你)"]},we={sure:["(in|on|to|from|check) (jira|linear|asana|trello)","(jir\
a|linear) (tickets?|issues?)","(create|open|file|close|assign|update) (a|the|this) ticket","(建|提|查|关闭|处理)…工单"],likely:["(my|open) tickets","(current|this|next) sprint","the backlog",
"(这个|当前|本次)迭代"]},be={sure:["(my|the) inbox","unread (e-?)?mails?","收件箱","未读邮件"],likely:["(send|draft|forward|reply to|check|search) (an?|my|the|that|this) e-?mails?",`${f}\
e-?mail (it|this|the|him|her|them|me)`,"(发|回复|转发|查|看)…邮件"]},ke={sure:["my (calendar|agenda)","我的(日程|日历)"],likely:["(schedule|book|set up|cancel|move) (a|an|the|my) (\\S+\
 )?(meeting|call|appointment)","am i (free|busy)","(约|安排|取消|预订)…(会议|开会)","日程"]},ho={sure:["(use|using|spawn|start|launch|spin up|run|ask|have|send|with|via|to|fork|stop|int\
errupt|list) ~ (sub-? ?agents?|(child|background|parallel|separate) agents?)","(spawn|launch|spin up|dispatch|fork) (\\S+ ){0,2}agents?","(two|three|four|five|\\d+|several|multiple|another) agents?(?! \
(class|type|module|file)e?s?)","(split|spread|divide) ~ (across|among|between) (\\S+ )?agents","子 ?(代理|智能体|agent)","(多个|几个|两个|三个|另一个|派一?个) ?(智能体|agent)"],
likely:[`sub-? ?agents?${$}`,`${f}delegate (this|the|it|that)`,"委派"]},mo={sure:["(set|create|start|pause|resume|cancel|clear) (a|the|this|your|my|our) (new |current |long-running )?goal","as (a|yo\
ur) goal","(设定|设置|设|定|创建|暂停|恢复|继续)(一?个|一下|当前)?(长期)?目标(?![\\u4e00-\\u9fff]{2})"],likely:["(don't|do not) stop until","keep (going|working|at it|iterating\
) until","goal status","(一直|持续)…直到","不要停…直到","目标…(进度|完成了)"]},fo={sure:["(run|start|launch|leave|keep|running) ~ in (the )?background","(在|放到?|挂到?)后台(跑|运行|执行|启\
动)","后台(运行|跑|启动)"],likely:["(kill|stop|cancel|check|list|is|are|output of|status of) ~ background (jobs?|tasks?|process(es)?|builds?|commands?|servers?)","后台…(任务|进程|命令)"]},
go={sure:["(use|using|with|as|via) a workflow(?! file)","(run|start|launch) a workflow","workflow tool","(orchestrate|fan out) ~ (agents|subagents)","multi-agent workflow","(用|通过|跑一?个)(一个)? ?(工作流|work\
flow)","多智能体(编排|协作)"]},yo={sure:["ralph[- ]?(loop|循环)","(use|run|用) ?ralph"]},wo={sure:["remind me (in|at|on|to|every|tomorrow|later)","(set|create|cancel|delete|list) ~ reminder\
s?","提醒我","(设|定|取消)…(提醒|闹钟)"],likely:["(check|run|tell me|report) ~ every (\\d+ )?(minutes?|hours?|day|morning|week)","每(隔|天|小时|周)…(检查|汇报|告诉我|看一)"]},
bo={sure:["(look|see|view|read|describe|check|open|compare|match|like|what|what's|in|from|based on|analy[sz]e|ocr) ~ §image","(看|读|识别|描述|分析|参考|按照?|根据|对比) ~ §image","§\
image ?(里|中|上|这张|shows)","^§image$"]},Se=new Set(`
  admin agent ai analytics api app assets audio auth backend billing browser build cache chart charts chat ci cli client cloud
  code commands compute config console content context core data database db debug default demo deploy design desktop dev
  diagram doc docs docker documents domains echo editor email events everything example fetch file files filesystem flags
  frontend fs git go graph host http identity image images index internal java kb knowledge linear local log logs lsp mail main
  map maps math mcp media memory metrics mock model monitor network node notes npm people pipeline project proxy python query
  queue react redis remote repo rust sandbox search server service shell sql sqlite state storage store system task tasks
  terminal test tests thinking time todo tool tools ui user users util utils video web work workspace`.trim().split(/\s+/)),$e=`(?! ?(of|actions?|workflows?|tests?|specs?|config|configuration|manifest\
s?|yaml|integrations?|webhooks?|sdk|api|client|bot|oauth|login|links?|urls?
|tokens?|dependency|package|version|pages|flavou?red|badge|leak|usage|的?(配置|用例|测试用例|脚本|依赖|版本|集成|登录))(?![a-z]))`.replaceAll(`
`,"");var ko=8,So=160;function y(t,{sure:e,likely:o=[],except:s=[]},r){let[n,a,l]=[w(e),w(o),new RegExp(w(s),"g")],c=({requests:d,aboutCode:u})=>{let h=(m,g)=>g.values().map(({text:A})=>m.exec(A.replace(l,"\
§"))?.[0]).find(Boolean);return h(n,d)??(u?void 0:h(a,d.filter(m=>!m.local)))},p=(r.leads??[]).map(([d,u])=>({phrase:w([d]),tool:u}));return{name:t,askedBy:c,signs:[],starters:[],interchangeable:!1,...r,
leads:({requests:d})=>p.filter(u=>d.some(h=>u.phrase.test(h.text))).map(u=>u.tool)}}var $o=[y("browser",ie,{leads:bt,signs:[/navigate|goto|go to|open (url|page|tab)|new (page|tab)|browser|浏览器|网页/,
/click|screenshot|点击|截图/],starters:[/(navigate|goto|open)(_page|_url)?$/i,/(?<!heap_?)snapshot$/i,/click$/i],interchangeable:!0}),y("code hosting",le,{leads:kt,signs:[/pull request|merge request|\bprs?\b/,
/issue|repo|branch/]}),y("web search",K,{leads:ne,signs:[/search|搜索/,/\bweb\b|internet|crawl|scrape|google search|\bserp|\bnews\b|联网|网页/],starters:[/(?<!re)search$/i],interchangeable:!0}),
y("library docs",ce,{signs:[/\bdocs\b|documentation/,/librar|package|framework/],starters:[/resolve|search/i,/docs/i],interchangeable:!0}),y("database",de,{signs:[/sql|\btables?\b|collections?\b|数据库/,
/query|execute|aggregate|select|查询/],starters:[/query$|sql$|find$/i,/list_?(tables|collections)/i,/describe|schema/i]}),y("containers",pe,{leads:St,signs:[/kubectl|\bpods?\b|\bhelm\b|docker|\bcontainers?\b/],
starters:[/_get$|list_?(pods|containers)|pods_list$/i]}),y("chat",ue,{leads:$t,signs:[/channel|\bchats?\b|群/,/(post|send|create) message|message (send|create)|add message|发送/],starters:[/list_?(channels|chats)/i]}),
y("documents",he,{leads:vt,signs:[/\bblocks?\b|wiki|confluence|notion|\bnotes?\b|\b(create|update) (doc|document)\b|文档|笔记/,/\bpages?\b|\bdoc|\bnotes?\b|文档|笔记/,/create|post|update|append|创建/],
starters:[/search$/i]}),y("maps",me,{leads:xt,signs:[/geocod|\bgeo\b|地理编码/,/direction|distance|route|places?\b|路线/],starters:[/geo(code)?$(?<!re(verse_)?geocode)/i],interchangeable:!0}),y(
"weather",fe,{signs:[/weather|天气/],starters:[/weather|forecast/i],interchangeable:!0}),y("charts",ge,{leads:Ot,signs:[/(?<!helm )\bcharts?\b|\bplot\b|diagram|图表/,/generate|create|render|draw|生成/],
interchangeable:!0}),y("memory",ye,{signs:[/observations|memories|\b(add|store|save|search|create) memory|remember|记忆/,/search|recall|read|retrieve|搜索/],starters:[/search|recall/i,/create_entities|(add|store|save|create)_memor|remember/i]}),
y("tickets",we,{signs:[/\bissues?\b|ticket/,/sprint|jira|cycle|ticket|\bteams?\b/]}),y("mail",be,{signs:[/\b(send|read|search|list|draft) (e?mails?|gmail)|inbox|邮件/]}),y("calendar",ke,{signs:[/calendar|日程|日历/,
/event|日程/]})],vo={...ve,web:K},Mt=new Map(j.map(({id:t,tools:[e]})=>[t,y(t,vo[t],{starters:[new RegExp(`^${e}$`)],leads:t==="web"?ne:[]})]));function Pt(t){let e=t.map(({name:o,description:s})=>{
let r=S(o).short.replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[_.-]+/g," ");return t.length<=ko?`${r}: ${String(s).slice(0,So)}`:r}).join(`
`).toLowerCase();return $o.filter(({signs:o})=>o.every(s=>s.test(e)))}var xo=4;function Oo({prefixes:t},e){let o=e.toLowerCase();return!dt.includes(e)&&t.some(s=>o.startsWith(s.toLowerCase().replace(/\*$/,"")))}function To(t,e){let o=e.groups.find(n=>Oo(n,t));if(o)return`\
config ${o.id}`;let{server:s}=S(t);if(s!==void 0)return`server ${s}`;let r=j.find(n=>n.tools.some(a=>a===t));return r?`host ${r.id}`:`family ${t.split("_")[0]}`}function At(t,e){let o=[...Map.groupBy(
t,r=>To(r.name,e))],s=new Set;return["config","server","host","family"].flatMap(r=>o.filter(([n])=>n.startsWith(r))).flatMap(([r,n])=>{let a=r.split(" ")[0],l=r.slice(a.length+1);if(a==="family"&&n.length<
xo)return[];let c=s.has(l.toLowerCase())?`${a==="server"?"mcp":"dsh"}:${l}`:l;s.add(c.toLowerCase());let p=a==="config"?e.groups.find(d=>d.id===l):void 0,i=a==="host"?[Mt.get(l)]:Pt(n);return{id:c,origin:a,
tools:n,kinds:i,behaviour:p?.behaviour??e.behaviour,config:p}})}function xe({config:t,kinds:e,origin:o,tools:s}){let r=o==="host"?"":e.map(n=>n.name).join(", ");return t?.hint??(r||s.slice(0,3).map(n=>S(
n.name).short).join(", "))}var C=t=>t.tools.map(e=>e.name);var _o=w(["(use|using|call|run|try|with|via|用)( the)? ?§code","§code (tool|工具)"]),Co=/§(url|site|pull|image|code)?/g;function Oe(t,e){return t.find(o=>e.includes(T(o).trim())&&w([z(o)]).test(
e))}function Eo(t,{requests:e,whole:o}){let s=T(t.id.replace(/^(mcp|dsh):/,"")),r=s.split(/[_.-]+/).filter(i=>!["","mcp","server"].includes(i));if(t.origin==="host"||!o.includes(r[0]??s))return;let n=r.
map(z).join("[ -]?")||z(s),a=[`${n}[ -]?(mcp|servers?|tools?|pocket|工具|服务器?)`,`mcp[ :]?${n}`,`(use|using|via|ask|用|通过|调用) ?${n}(?= ?($|to |and |for |[\\u4e00-\\u9fff]))`],l=s.length<
3||Se.has(r.join("")),c=w(l?a:[...a,`(?<!some )${n}${$e}`]);return e.some(({text:i,names:d})=>c.test(i)||/[_-]/.test(s)&&d.some(u=>T(u)===s))?t.id:void 0}function G(t,{whole:e}){return Oe(t.closeWords,
e)!==void 0}function U(t,e){let o=e.clauses.map(i=>i.text).join(", "),s=t.filter(i=>i.behaviour.autoOpen),r=s.flatMap(i=>{let d=i.config?.openWords??[],u=Oe(d,o)??Oe(d.filter(h=>/[_./,]/.test(h)),e.whole)??
Eo(i,e);return u===void 0?[]:{group:i,why:u}}),n=new Set(r.flatMap(i=>i.group.kinds)),a=new Set(s.flatMap(i=>i.kinds)).difference(n),l=new Map([...a].map(i=>[i,i.askedBy(e)])),c=s.filter(i=>!i.config?.
openWords&&!r.some(d=>d.group===i)).flatMap(i=>{let d=i.kinds.find(u=>l.get(u)!==void 0);return d?{group:i,kind:d,why:l.get(d).replace(Co,(u,h="")=>`<${h}>`)}:[]}),p=[...r,...c.filter(i=>!/^<(url|site)>$/.
test(i.why))];return p.length>0?p:c}function H(t,e){let o=new Set(e);if(o.size===0)return[];let s=[...t],r=s.filter(a=>o.has(a)),n=Map.groupBy(s.filter(a=>!o.has(a)),a=>S(a).short);return[...r,...[...o].
filter(a=>/[_-]/.test(a)).flatMap(a=>n.get(a)?.slice(0,2)??[])]}function Lt({clauses:t,aboutCode:e}){return t.flatMap(({text:o,names:s,builds:r})=>r||e&&!_o.test(o)?s.filter(n=>S(n).server!==void 0):s)}var Te=2e3,Mo=300,Po=15,Ao=/^ {0,8}(```|~~~)/,Lo=new RegExp([/^\s*>/,/\x1b\[/,/^\s*(\$|PS [^>]{1,200}>) /,/^\s*\[?(\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d/,/^.{0,40}\b(TRACE|DEBUG|INFO|WARN(ING)?|ERROR|FATAL|FAIL(ED)?|ERR!)[\]: ]/,
/^\s*([\w.]{0,60}(Error|Exception|Warning)|error|warning|fatal)(\[\w+\])?: /,/^\s+(at |File ")/,/^(@@|\+\+\+|---|diff) /,/^\s*(\/\/|\/\*|"[^"]{1,80}": |<\/?\w+[^>]{0,200}>\s*$)/,/[{}]\s?$|[)\]];\s?$/,
/^\s*(import .{1,200} from |from \S+ import |(const|let|var) \w+ = |(def|function|func|fn) \w+\()/,/^( {4}|\t)(?!\s*([-*]|\d+\.) )/].map(t=>t.source).join("|")),No=/`[^`\n]{1,300}`|https?:\/\/[!#-&(-;=?-~]+|[\w@~$./\\-]+(?::[\w/\\][\w./\\-]*)?(?:\(\))?/g,
Nt=/^(localhost|\d{1,3}(\.\d{1,3}){3})(:\d+|\/|$)|^([a-z\d-]+\.)+(com|org|net|cn|io|dev|ai|edu|gov)(\/|$)/i,Go=/\/(pulls?|issues|merge_requests)\/\d/,Ro=/\w_|_\w|[/\\]\w|\w\.[a-z]|\(\)$|^--?[a-z]/i,Io=/(?<!^)("[^"\n]{1,200}"|“[^”\n]{1,200}”|「[^」\n]{1,200}」)/g,
Wo=/[,;!?。\n]|\.(?= |$)| (?:and )?then |然后|接着|之后再|完再/i,Do=`function method class script component module endpoint handler helper hook wrapper client parser feature test spec mock
  bot integration plugin library middleware widget button checkbox option flag support logic code cli config command manifest dockerfile
  scraper crawler program type variable`.split(/\s+/).join("|"),Gt="(for|about|on|in|of|from|with|to|that|which|and|so|using|when|here|please)",jo="(write|rewrite|add|build|create|make|fix|update|chan\
ge|remove|delete|extract|generate)",qo=w(["(implement|refactor|rename|reimplement|deprecate|stub|mock)",`${jo}( (?!${Gt} )\\S+){0,4} (${Do})(e?s)?(?= ?$| ${Gt}\\b| §| \\w+ing\\b)`,"(实现|重构|封装|重命名)",
"(写|开发(?!者|环境|服务)|新增|添加|增加|加上?一?个|加上|做一?个|修复|修改).{0,16}(函数|方法|脚本|组件|模块|功能|接口|插件|按钮|单测|用例|逻辑|(?<![低无])代码|程序|爬虫|机器人|校验)",
"(写|开发|做)一?个…(网页|网站|页面|应用|游戏|工具)"]),zo=w(["(functions?|methods?|class(es)?|variables?|components?|handlers?|helpers?|listeners?|callbacks?|props)","(structs?|enum\
s?|regex|arrays?|css|codebase)","(the|this|our|my) code","(unit tests?|compiler?|imports?|parser|algorithm|polyfill|debounce|endpoints?|source files?)","(函数|变量|组件|(?<![低无])代码|源码|样式|数组|链表|递归|算法|正则|回调|指\
针|事件|编译|单测|字段|常量|注释|防抖)"]),Vo=w(["(this|the|our|my) (project|branch|folder|directory|module|package|readme)","(in|of) (this|the) repo","(configs?|scripts?|reducers?|templ\
ates?|logic|refactor)","(page|config|source|test) files?","(parent|root) (folder|directory)","(should(?! i| we)|returns|throws|when (i|you|the user|users))","(这个|本|当前|我们的?)项目","(目录\
|配置|逻辑|模块|脚本|提交记录|的提交|分支|图标|的文件|测试文件)","(应该|的时候|时报|时会|^用户)","(页面|按钮|提交|登录)(之?后|时)(?!台)"]),Bo=new RegExp(
[/\b(don'?t|do not|never|no need (to|for)|without|instead of)\b(?! (stop|forget|you|know)).*/,/(不用|不要|无需|不需要|不必|(?<![区分类级识特个性])别)(?!停|忘|的|人|名).*/].map(
t=>t.source).join("|"));function Rt(t,e){return t.length<=2*e?t:[...t.slice(0,e),...t.slice(-e)]}function _e(t){return t.length<=2*Te?t:`${t.slice(0,X(t,Te))}
${t.slice(X(t,t.length-Te))}`}function Ko(t){let e=[],o;for(let r of t.trim().split(`
`)){let n=Ao.exec(r)?.[1],a=n!==void 0&&r.includes(n,r.indexOf(n)+4);n&&!a&&n===(o??n)?o=o?void 0:n:!o&&r.trim()!==""&&e.push(r)}let s=Rt(e,Mo).map(r=>_e(r.trimEnd()));return _e(s.filter(r=>e.length===
1||!Lo.test(r)).join(`
`)).replace(/```[^`]*```/g," ")}function Uo(t){return/^https?:/.test(t)?Go.test(t)?"§pull":Nt.exec(t.replace(/^https?:\/\//,""))?.[1]?"§site":"§url":/\.(png|jpe?g|webp|gif)$/i.test(t)?"§image":Nt.
test(t)?"§site":Ro.test(t)?"§code":void 0}function Ce(t){return(t.match(/`[\w-]+(?=[`(])|[\w./\\-]+/g)??[]).map(e=>e.replace(/\.$/,"")).filter(e=>e.startsWith("`")||/[_-]/.test(e)&&!/[./\\]/.test(e)).
map(e=>e.replace("`",""))}function F(t){let e=_e(Ko(t).normalize("NFKC")),o=[],s=e.replaceAll("§"," ").replace(No,a=>{let l=a.length;for(;l>0&&".,;?!".includes(a[l-1]);)l--;let c=Uo(a.slice(0,l).replaceAll(
"`",""))??(a.startsWith("`")?"§code":void 0);return c?`${c}§${o.push(a.slice(0,l))-1}§${a.slice(l)}`:a}),r=s.replace(Io,a=>/^.[\w§]+.$/.test(a)?a:'"…"').split(Wo).map(a=>{let l=T(a.replace(/§\d+§/g,
" ")).replace(Bo,"").trim(),c=Ce(a.replace(/§[a-z]+§(\d+)§/g,(p,i)=>` ${o[Number(i)]} `));return{text:l,names:c,builds:qo.test(l),local:Vo.test(l)}}).filter(a=>a.text!==""),n=o.flatMap(a=>/^https?:/.
test(a)?[]:/\.([a-z]{3,4})`?$/i.exec(a)?.[1]??[]);return{clauses:r,requests:Rt(r,Po).filter(a=>!a.builds),aboutCode:r.some(a=>a.builds||zo.test(a.text)),whole:T(e),query:[s.replace(/§[a-z]+§\d+§/g,
" "),...new Set(n)].join(" ")}}var It=["open","hold","lock","close"],Wt=300,P={state:"closed"},O=({state:t})=>t==="open"||t==="held";function Ee(t,{group:e,action:o,why:s,names:r}){if(o==="lock")return{state:"locked",why:s};if(o===
"close")return P;let n=o==="hold"||o==="open"&&(O(t)?t.state==="held":e.behaviour.hold),a=r&&O(t)?t.names&&[...new Set([...t.names,...r])]:r;return{state:n?"held":"open",why:o==="open"&&t.state==="hel\
d"?t.why:s,names:a}}function Me(t,e){return t.state==="open"&&e.behaviour.turnEnd?{state:"closed",why:t.why}:t}function Pe(t,e){let o=[e,e.replace(/^mcp(:|__)/,"")].map(l=>l.toLowerCase()),[s]=o.flatMap(
l=>t.filter(c=>[c.id.toLowerCase(),c.config?.metaTool?.toLowerCase()].includes(l)));if(s)return s;let r=t.map(l=>l.id),[n]=je(e,r,1),a=n===void 0?`There are: ${ee(r,Wt)||"none"}.`:`Did you mean ${n}?`;
throw new v(`No pocket is named ${JSON.stringify(E(e,100))}. ${a}`)}function Ae(t,e){let[o="",...s]=e.trim().split(/[\s,，]+/);if(["","list"].includes(o.toLowerCase()))return[];let r=It.find(n=>n===o.
toLowerCase());if(!r||s.length===0)throw new v(`Write /${b} to list the pockets, or /${b} ${It.join("|")} NAME.`);return s.map(n=>({group:Pe(t,n),action:r,why:`/${b} ${r}`}))}function Le(t,e,{group:o,
names:s=[],hold:r,lock:n}){let a=n?"lock":r?"hold":r===!1?"release":"open",l="the model asked",c=o?Pe(t,o):void 0;if(s.length===0){if(!c&&(n||r))throw new v(`Name the group, one of: ${ee(t.map(i=>i.id),
Wt)}.`);return c?[{group:c,action:a,why:l}]:[]}let p=s.map(i=>{let d=st(e,i).map(h=>h.name),u=(c?[c]:t).flatMap(h=>C(h).filter(m=>d.includes(m)).map(m=>({home:h,name:m})));if(u.length>0)return u;throw d.
length===0?new v(rt(e,i)):new v(`${d[0]} is not in ${c?.id??"a pocket"}. Call it with tool_call.`)});return[...Map.groupBy(p.flat(),i=>i.home)].map(([i,d])=>({group:i,action:a,why:l,names:d.map(u=>u.name)}))}
function Ho(t){try{return t()}catch(e){if(e instanceof v)return[];throw e}}function Dt(t,e,o,s){let r=new Map,n=h=>r.get(h.id)??P,a=e.filter(h=>(h.behaviour.hold||!h.behaviour.turnEnd)&&s(h)),l=new Map(
e.flatMap(({id:h,config:m})=>m?.metaTool?[[m.metaTool,h]]:[])),c=[b,...l.keys()],p=new Map;function i(h){let m=e.filter(k=>O(n(k)));if(m.length+a.length===0)return[];let g=F(h),A=U(a.filter(k=>n(k).state!==
"locked"&&!G(k.behaviour,g)),g);return[...m.filter(k=>G(k.behaviour,g)).map(k=>({group:k,action:"close",why:""})),...A.map(({group:k,why:oo})=>({group:k,action:"open",why:`"${oo}"`}))]}function d(h){if(h.
kind==="command")return h.name===b?Ae(e,h.input):[];if(h.kind==="message")return i(Be(h.message)??"");if(h.kind==="call"&&c.some(g=>h.name===g||h.arguments.includes(g))){let g=nt(o,h.name,h.arguments),
A=[g?.args.names??[]].flat().map(String);if(!g||!c.includes(g.name))return[];p.set(h.id,{...g.args,names:A,group:l.get(g.name)??String(g.args.group??"")})}if(h.kind!=="result")return[];let m=p.get(h.id);
return p.delete(h.id),m&&!Ke(h.message)?Le(e,o,{...m,hold:m.hold??void 0}):[]}let u=()=>{for(let[h,m]of r)r.set(h,Me(m,Pe(e,h)))};for(let h of t){h.kind==="turn"&&u();for(let m of Ho(()=>d(h)))r.set(m.
group.id,Ee(n(m.group),m))}return u(),r}var Fo=1e3,jt={names:qe.optional().describe("Only these tools"),hold:Y().optional().describe("Keep open until locked"),lock:Y().optional().describe("Close now")},qt=({id:t,tools:e,hint:o,state:s,why:r})=>M(
`${t} (${e}): ${s}${r===void 0?"":`, ${s==="closed"?"last opened by":"by"} ${r}`}. ${o}`);function zt({group:t,action:e},{delivery:o}){if(e==="close")return`Closed ${t.id}.`;let s=o==="tail"?" What is\
 already described stays until the next compaction.":"";return e==="lock"?`Locked ${t.id}.${s}`:`${e==="hold"?"Holding":"Opened"} ${t.id}.`}function Vt(t,e,o){function s(r,n){if(n.mode!=="active")return"\
Every tool is in your tool list. Call it directly.";let a=o(n),l=Le(a.groups,n.tools,r);if(l.length===0)return W(a.view().map(qt),Fo).join(`
`)||"There are no pockets.";for(let p of l)a.change(p);let c=e.delivery==="array"?"The tools are in your tool list now.":"Run the tools with tool_call; any new signatures follow.";return[...l.map(p=>zt(
p,e)),...r.lock?[]:[c]].join(" ")}t.tool({name:b,description:"Open, hold or lock a group of tools, such as an MCP server. With no arguments, list the groups.",parameters:Z({group:De().optional(),...jt}),
loader:!0,run:(r,{session:n})=>s(r,n)});for(let{id:r,metaTool:n,hint:a}of e.groups)n!==void 0&&t.tool({name:n,description:`Open the ${r} tools. ${a??""}`.trim(),parameters:Z(jt),loader:!0,run(l,{session:c}){
if(o(c).groups.some(p=>p.id===r))return s({...l,group:r},c);throw new v(`No ${r} tools are installed, or they are still connecting.`)}})}function Bt(t,e,o){function s(r,n){if(n?.mode!=="active")return`\
No pockets: every tool is declared${n?`, since ${n.reason}`:""}.`;let a=o(n),l=Ae(a.groups,r);for(let i of l)a.change(i);if(l.length>0)return l.map(i=>zt(i,e)).join(" ");let c=a.view(),p=["open","held",
"locked"].flatMap(i=>c.filter(d=>d.state===i).map(d=>`${d.id} ${i}`));return[`Pockets (${c.length}): ${p.join(", ")||"all closed"}`,...c.map(qt)].join(`
`)}t.command({name:b,description:"List, open, hold or lock groups of tools",hint:"[open|hold|lock|close NAME]",run:s}),t.frugal.pockets={delivery:e.delivery,list:r=>r.mode==="active"?o(r).view():[],async set(r,n,a){
await wt(t.ctx,r.agent,`/${b} ${a} ${n}`)||s(`${a} ${n}`,r)}},t.onUnload(()=>delete t.frugal.pockets)}var Jo=50,Ht=1.1,Qo=.6,Kt={first:{most:3,share:.5},again:{most:2,share:.8}},Yo=1.8,Zo=30,Xo=4,es=2,Ne=t=>L(et(t))*Ht+1,Ft=(t,e)=>e.flatMap(o=>t.tools.find(s=>o.test(S(s.name).short))??[]);async function Ge(t,e){
let o=t.flatMap(l=>l.tools);if(!e||o.length===0)return new Map;let s=new Qe(o);await s.prepare(e.query);let r=s.search(e.query,{limit:o.length}),n=r.reduce((l,c)=>Math.max(l,c.score),Number.EPSILON),a=new Map(
r.map(l=>[l.item.name,l.score/n]));for(let l of t){let c=Ft(l,l.kinds.flatMap(p=>p.leads(e)));for(let[p,{name:i}]of c.entries())a.set(i,Yo-p/100)}return a}var ts=({tools:t},e)=>t.filter(o=>e.form(o.name)!==
void 0).length>=Math.min(t.length,Zo),os=(t,e)=>t.tools.some(o=>e.form(o.name)!==void 0||!e.hidden.has(o.name));function ss(t,e,o){return[...Map.groupBy(t,s=>s.kind)].flatMap(([s,r])=>{if(!s)return r;
let n=new Map(r.map(l=>{let c=l.group.tools.map(i=>e.get(i.name)??0),p=s.interchangeable?0:c.reduce((i,d)=>Math.max(i,d),0);return[l,[c.filter(i=>i>1).length,Number(os(l.group,o)),p,-c.length]]})),a=(l,c)=>n.
get(c).map((p,i)=>p-n.get(l)[i]).find(Boolean)??0;return r.toSorted(a).slice(0,s.interchangeable?1:es)}).filter((s,r)=>r<Xo||s.kind===void 0)}function Re({group:t,kind:e},o,s){let r=u=>o.get(u.name)??
0,n=t.tools.toSorted((u,h)=>r(h)-r(u)),a=ts(t,s),{most:l,share:c}=a?Kt.again:Kt.first,p=n.filter(u=>r(u)>0&&r(u)>=c*r(n[0])).slice(0,l);if(a)return{group:t,wanted:p,tools:p};let i=Ft(t,(e??t.kinds[0])?.
starters??[]),d=[...new Set([...p.slice(0,1),...i.slice(0,2),...p.slice(1),...i.slice(2)])];return{group:t,wanted:d.length>0?d:n.slice(0,l),tools:[...new Set([...d,...n])]}}function Ut(t){return[...new Set(
t.flatMap(e=>e.map((o,s)=>({item:o,at:s}))).sort((e,o)=>e.at-o.at).map(({item:e})=>e))]}function Ie(t,e,o){let s=i=>i.filter(({name:d})=>e.hidden.has(d)&&e.form(d)!=="full"),r=new Set(s(Ut(t.map(i=>i.
tools))).filter(i=>e.form(i.name)===void 0)),n=new Set(t.map(i=>i.wanted[0])),a=new Set(e.guidance),l={full:[],short:[]},c=o-Jo,p=[...r].reduce((i,d)=>i+Ne(d),0);for(let i of s(Ut(t.map(d=>d.wanted)))){
let d=[...a].filter(g=>g.tools.includes(i.name)),u=L([Xe(i),...d.map(g=>g.text)].join(`

`))*Ht+1,h=p-(r.has(i)?Ne(i):0),m=n.has(i)&&l.full.length===0;if(!(u>c-(m?0:Math.min(h,o*Qo)))){l.full.push(i.name),r.delete(i);for(let g of d)a.delete(g);c-=u,p=h}}for(let i of r){if(c-=Ne(i),c<0)break;
l.short.push(i.name)}return l}async function Jt(t,e,o,s){let r=F(t),n=new Set([...new Set(e.map(d=>d.behaviour))].filter(d=>G(d,r))),a=e.filter(d=>n.has(d.behaviour)),l=U(e.filter(d=>!n.has(d.behaviour)),
r),c=await Ge(l.map(d=>d.group),r),p=ss(l,c,s),i=H(s.hidden,Lt(r)).map(d=>o.get(d));return{words:r,close:a,open:p,offers:p.map(d=>Re(d,c,s)),named:[{tools:i,wanted:i}]}}var rs=750,ns=400,as=200,J=t=>`pocket:${t.id}`,Qt=t=>`pocket-hint:${t.id}`,Q=class{#e;#s;#d;#o=new Map;#r;#n=[];#a=new Set;#i=new Set;#l=new Set;#p;heard=[];constructor(e,o,s){this.#e=e,this.#s=o,this.#d=
s}get groups(){return this.#u().groups}groupOf(e){return this.#u().homes.get(e)}#u(){let{tools:e}=this.#e;if(this.#r?.tools===e)return this.#r;let o=At(e.all.filter(s=>!this.#d(s.name)),this.#s);return this.#r=
{tools:e,groups:o,homes:new Map(o.flatMap(s=>C(s).map(r=>[r,s])))},o.some(s=>!this.#o.has(s.id))&&this.#f(o),this.#r}#f(e){let{agent:o,tools:s}=this.#e,r=Ue(o.session),n=new Set(r.flatMap(c=>c.kind===
"message"?Object.keys(Ve(c.message)??{}):[])),a=new Set(Ze(o.session)),l=Dt(r,e,s,c=>n.has(J(c))||C(c).some(p=>a.has(p)));for(let{id:c}of e)this.#o.has(c)||this.#o.set(c,l.get(c)??P)}#t(e){return this.#o.
get(e.id)??P}#h(e){return O(this.#t(e))||e.tools.some(o=>this.#e.hidden.has(o.name))}#g(e){let o=this.groupOf(e);return o!==void 0&&this.#t(o).state==="locked"}#c(){let e=this.#e;return{hidden:e.hidden,
guidance:e.guidance.filter(({section:o,text:s})=>e.given.get(`guide:${o}`)!==Ye(s)),form:o=>e.hidden.has(o)&&e.knows(o)?"full":e.given.has(ot(o))?"short":void 0}}view(){return this.groups.filter(e=>this.#h(
e)).map(e=>{let{state:o,why:s,names:r=e.tools}=this.#t(e);return{id:e.id,hint:xe(e),tools:o==="closed"?e.tools.length:r.length,state:o,why:s}})}isOpen(e){let o=this.groupOf(e),s=o?this.#t(o):P;return O(
s)&&(s.names?.includes(e)??!0)}#m(e){this.#o.set(e.group.id,Ee(this.#t(e.group),e))}change(e){let{group:o,names:s}=e;this.#m(e),O(this.#t(o))?s?this.#e.deliver({full:s}):this.#a.add(o):this.#a.delete(
o)}async hear(e){let o=this.groups.filter(c=>this.#h(c)&&this.#t(c).state!=="locked"),{words:s,close:r,open:n,offers:a,named:l}=await Jt(e,o,this.#e.tools,this.#c());for(let c of r)this.change({group:c,
action:"close",why:""});for(let{group:c,why:p}of n)this.#m({group:c,action:"open",why:`"${p}"`});this.#n.push(...this.#s.behaviour.autoOpen?l:[],...a),this.#p=s,this.heard.push(s)}expect(e){let o=e.flatMap(
s=>this.#e.tools.get(s)??[]);o.length>0&&this.#n.push({tools:o,wanted:o})}called(e){let o=this.#e;for(let n of this.groups.filter(a=>this.#t(a).state==="locked"))for(let a of C(n))o.knows(a)&&!o.given.
has(tt(a))&&this.#l.add(a);let s=o.hidden.has(e)?this.groupOf(e):void 0;if(!s||s.origin==="host"||this.#t(s).state!=="closed"||this.#i.has(s.id)||o.given.has(J(s)))return;this.#i.add(s.id);let r=s.tools.
filter(n=>n.name!==e);o.deliver(Ie([{tools:r,wanted:[]}],this.#c(),Math.min(rs,this.#s.openTokens)))}endTurn(){for(let e of this.#r?.groups??[])this.#o.set(e.id,Me(this.#t(e),e))}#y(){let e=this.#e;this.#i.
clear();for(let o of this.groups){let s=this.#t(o);s.state==="locked"?e.retract(C(o).filter(r=>!this.#l.has(r))):O(s)&&s.names?e.deliver({full:s.names}):O(s)&&!e.given.has(J(o))&&this.#a.add(o)}}async step({
mayHaveLost:e},o){let s=this.#e;e&&this.#y();let r=new Set(this.#n.map(u=>u.group)),n=[...this.#a].filter(u=>!r.has(u)),a=await Ge(n,this.#p),l=this.#c(),c=u=>u.filter(({name:h})=>!this.#g(h)),p=[...this.#n,
...n.map(u=>Re({group:u},a,l))].map(u=>({...u,tools:c(u.tools),wanted:c(u.wanted)}));this.#n=[],this.#a.clear(),this.#l.clear();let i=Ie(p,l,o);s.deliver(i);let d=new Set([...i.full,...i.short].map(u=>this.
groupOf(u)));for(let{group:u}of p)u&&d.has(u)&&s.say({text:"",summary:`Opened ${u.id}`,marks:{[J(u)]:"1"}});this.#w()}#w(){let e=this.#e,o=n=>!n.config?.metaTool&&!e.given.has(Qt(n))&&(n.config!==void 0||
this.#s.delivery==="array"&&this.#t(n).why!==void 0)&&n.tools.every(a=>e.hidden.has(a.name)),s=this.groups.filter(o);if(s.length===0)return;let r=s.map(n=>`- ${n.id} (${n.tools.length}): ${E(M(xe(n)),
as)}`);e.say({text:[`Tool groups that ${b}({"group": …}) opens:`,...W(r,ns)].join(`
`),summary:"Pockets",marks:Object.fromEntries(s.map(n=>[Qt(n),"1"]))})}};var is=3,ls=3,Yt={name:2,phrase:1},cs=2.6,ds=8,We=new WeakMap;function ps(t){if(!We.has(t)){let e=t.flatMap(o=>[...new Set(N(`${o.name} ${o.description}`))]);We.set(t,new Map([...Map.groupBy(e,o=>o)].
map(([o,s])=>[o,s.length])))}return We.get(t)}var Zt=t=>new Set(t.slice(1).map((e,o)=>`${t[o]} ${e}`));function us(t,e,o){let s=N(t.name),r=[...s,...N(t.description)],n=Math.max(1,o.length/20),a=d=>(I(
d)?+(d.length>1):He(d).weight**2)/Math.sqrt(Math.max(1,ps(o).get(d)/n)),l=[...new Set(e).intersection(new Set(r))],c=s.filter(d=>l.includes(d)).length/s.length,p=s.length===1?a(s[0]):1,i=[...Zt(e).intersection(
Zt(r))].filter(d=>!I(d)).length;return l.reduce((d,u)=>d+a(u),0)+Yt.name*p*c**2+Yt.phrase*Math.min(2,i)}async function Xt(t,{clauses:e,query:o}){let s=new Set(e.flatMap(i=>i.names)),r=t.filter(i=>s.has(
i.name));if(r.length>0||t.length===0)return r.slice(0,ls);let n=Fe(o),a=(await it(t,n)).search(n,{limit:is}),l=Je(n),c=N(n).length/(I(n)?4:1),p=cs*Math.max(1,c/ds)**.5;return a.map(i=>i.item).filter(i=>us(
i,l,t)>=p).slice(0,1)}var hs=1024,ms=1e5,eo=t=>`skill-about:${t}`;function to({hidden:t},e){return H(t,Ce(e.slice(0,ms)))}async function fs({session:t,visible:e,entering:o},s){if(s.length===0||!t.reaches(te))return 0;let r=[
...e,...o],n=R(r.findLast(lt)?.content??[]),a=ct(r);if(a.some(p=>p.description.length>20&&n.includes(p.description.slice(0,40))))return 0;let l=new Set(r.map(D)),c=0;for(let{name:p,description:i}of new Set(
(await Promise.all(s.map(d=>Xt(a,d)))).flat())){if(l.has(p)||t.given.has(eo(p)))continue;let d=`The skill ${p} may fit: ${E(M(i),hs)}`;t.say({text:d,summary:`Skill ${p} may fit`,marks:{[eo(p)]:"1"}}),
c+=L(d)}return c}function gs(t,e){let o=new Set(t.groups.map(s=>s.metaTool));return(s,r)=>{let n=e(s);return o.has(r)||t.delivery==="array"&&n.isOpen(r)?"declare":n.groupOf(r)?.config?"hide":void 0}}function ys(t,e){
let o=new WeakMap,s=r=>(o.has(r)||o.set(r,new Q(r,e,n=>t.frugal.ownTools.has(n))),o.get(r));Vt(t,e,s),Bt(t,e,s),(e.groups.length>0||e.delivery==="array")&&t.on({place:gs(e,s)}),t.on({userText:(r,n)=>s(
r).hear(n),async lateStep(r){let n=s(r.session);for(let c of r.entering.map(yt))c&&n.expect(to(r.session,c));let a=n.heard.splice(0),l=e.skills?await fs(r,a):0;await n.step(r,e.openTokens-l)},afterCall({
session:r,name:n},{failed:a,value:l,output:c}){if(r.mode!=="active")return;let p=s(r);p.called(n),!a&&p.expect(n===te||n===at?to(r,c?.body??""):gt(n,l))},turnEnd:r=>o.get(r)?.endTurn()})}var Vr=ut({name:"\
pocket",config:pt,essential:!0,setup:ys});export{Vr as default};
