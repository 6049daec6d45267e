import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as de}from"./chunk-2ZGUBKHC.js";import{a as vt,b as V}from"./chunk-2K66BCF5.js";import{a as $t,c as xt,d as Ot}from"./chunk-RYAFKUTY.js";import{b as ut,c as mt,e as ht}from"./chunk-F4NEK5L3.js";
import{a as K,b as ie}from"./chunk-ZBDYKOG5.js";import{a as bt,b as ce,c as kt,d as St,f as U,h as Tt}from"./chunk-M7IBCODL.js";import{J as Xe,K as C,L as $,M as ae,N as tt,O as ot,P as st,
Q as B,R as rt,S as nt,T as at,V as it,W as lt,X as ct,Y as dt,d as q,e as Fe,f as Je,g as Ye,i as Qe,y as Ze}from"./chunk-UZ2YFJJC.js";import{a as ne,b as P,c as N,e as et,f as z}from"./chunk-I7KBK4PC.js";
import{a as O}from"./chunk-PUPHPAGQ.js";import{E as D,F as wt,m as pt,o as M,q as ft,r as v,t as le,v as R,w as gt,y as yt}from"./chunk-JK3UOXNH.js";import"./chunk-6TUKNTVM.js";import{
b as Oo}from"./chunk-JWNO2FC6.js";var Et=["job_output","job_kill","job_list"],Ct=["send_message","interrupt_agent","list_agents"],pe=["get_goal","update_goal"],G=[{id:"subagents",tools:["subagent","subagent_fork",...Ct]},{id:"goals",tools:[
"create_goal",...pe]},{id:"jobs",tools:Et},{id:"workflow",tools:["workflow"]},{id:"ralph",tools:["ralph"]},{id:"web",tools:["web_search","web_fetch"]},{id:"reminders",tools:["schedule_create","schedul\
e_list","schedule_update","schedule_delete"]},{id:"images",tools:["read_image"]}],_t=new Set(["user","tool","skill-catalog","agent-instructions","host-context","session-reference","compact","subagent-\
report","subagent-settled","agent-message"]);function Mt(t,e){let o=e?.kind;return o==="background"||o==="promoted"?Et:o==="continuable"||o==="activation"?Ct:t==="create_goal"?pe:[]}function At(t){let{
kind:e,plugin:o,form:r}=t.source;return e==="goal"?pe.join(" "):(Fe(t)||_t.has(e)||_t.has(String(o))||r==="snapshot"||r==="instructions")&&U(t)===void 0?void 0:q(t.content)}var S="pocket",_o=["收起工具","关掉工具","锁上工具","收起口袋","关掉口袋","close the pocket","close the pockets","put the tools away"],Eo=["ego_"],Co=/^(?:(?:tool|skill)_(?:search|load|call)$|ctk_|mcp__)/,
Lt=gt([le(M().min(1)),D]),ue={id:M().regex(/^\S+$/,"Write it as one word").optional(),prefixes:wt(/^(?:[\p{L}\p{N}_.:/-]+\*?|\*)$/u,"Write the start of a tool's name, with no wildcard inside").refine(
t=>t.length>0,"Give at least one"),metaTool:M().regex(/^[\w-]{1,64}$/,"Use up to 64 letters, digits, _ and -").refine(t=>!Co.test(t),"That is taken").optional(),hint:M().optional(),openWords:D.optional()},
Mo=R({...ue,turnEnd:v().optional(),hold:v().optional(),autoOpen:v().optional(),closeWords:Lt.optional()}),Ao=R({enabled:v().default(!0),delivery:yt(["tail","array"]).default("tail"),openTokens:ft().min(
200).default(1500),skills:v().default(!0),...ue,prefixes:ue.prefixes.optional(),turnEnd:v().default(!0),hold:v().default(!1),autoOpen:v().default(!0),closeWords:Lt.default(_o),groups:le(Mo).default([])});
function Lo(t,e){let{id:o,prefixes:r,metaTool:s,hint:n,openWords:a}=t,{turnEnd:l=e.turnEnd,hold:i=e.hold,autoOpen:p=e.autoOpen,closeWords:c=e.closeWords}=t,d=r[0].replace(/^mcp__|[_*.-]{1,9}$/gi,"")||
r[0];return{id:o??d,prefixes:r,metaTool:s,hint:n,openWords:a,behaviour:{turnEnd:l,hold:i,autoOpen:p,closeWords:c}}}var Pt=Ao.transform((t,e)=>{let{enabled:o,delivery:r,openTokens:s,skills:n,turnEnd:a,
hold:l,autoOpen:i,closeWords:p,groups:c,...d}=t,m={turnEnd:a,hold:l,autoOpen:i,closeWords:p},h=[...Object.values(d).some(y=>y!==void 0)?[{...d,prefixes:d.prefixes??Eo}]:[],...c].map(y=>Lo(y,m)),f={id:h.
map(y=>y.id.toLowerCase()),metaTool:[S,...vt,...V,...G.flatMap(y=>y.tools),...h.flatMap(y=>y.metaTool??[])]};for(let[y,k]of Object.entries(f)){let j=k.find(($o,xo)=>k.indexOf($o)<xo);j&&e.issues.push(
{code:"custom",path:[y],input:j,message:`That is taken. Give each group its own ${y}`})}return{enabled:o,delivery:r,openTokens:s,skills:n,behaviour:m,groups:h}});async function Nt(t,e,o){let r=await t.get("commands")?.execute(e,o,[],new AbortController().signal);if(r?.result.kind==="error")throw new Error(r.result.text);return r!==void 0}var he="(create|raise|file|submit|make|add|put|save|write|draft|open (an?|the)|新建|创建|建|提|开一?个|发起|存|写|同步|整理)",me="(§pull|prs?|mrs?|(pull|merge) requests?|合并请求)",
Rt=[["screen ?shots?|截…[图屏]|looks? (like|right|ok)",/screenshot/i],["lighthouse|web vitals",/lighthouse/i],["heap|堆快照",/heap/i],["performance|性能|加载速度",/start_trace/i],["scree\
ncast|record ~ video|录屏",/screencast_start|video/i],["throttl\\S+|slow [34]g|geolocation|弱网|限速",/emulate$/i],["console|控制台",/console_messages|console_logs/i],["network|xhr|抓包|请求",
/network_requests/i],["fill|填",/fill_form|fill$/i],["viewport|mobile|i?phone|tablet|手机|移动端",/resize/i]],Gt=[[`${he} ~ ${me}`,/create_(pull|merge)_request$/i],[`${he} ~ (issue|bug)`,/create_issue$|issue_write/i],
["merge (?!requests?)\\S+|合并(?!请求)|合了|合掉|合入",/merge_(pull|merge)_request$/i],["(pull|merge) requests|prs|mrs|哪些 ?pr",/list_(pull|merge)_requests$/i],[`${me} ~ (files|文件)`,/request_(files|changes|diff)/i],
[me,/get_(pull|merge)_request$|pull_request_read/i],["issues|哪些…issue",/list_issues$/i],["issue",/get_issue$|issue_read/i]],fe=[["§url|§site",/extract|scrape|fetch/i]],Wt=[["logs?|日志",/logs$/i],
["why|crash\\S*|failing|pending|为什么|排查|起不来",/describe$/i],["restart|roll ?back|重启|回滚",/rollout$/i]],zt=[["post|send|tell|dm|notify|announce|ping|let ~ know|发|通知|告诉",/(post|send)_message$/i],
["what|summari[sz]e|catch|read|recent|latest|看|总结|记录",/history$/i]],Dt=[[he,/(post|create)[-_](page|doc|note)/i],["update|edit|append|更新|修改",/update[-_](page|doc|note)/i]],It=[["how \
far|distance|多远|距离",/distance/i],["subway|metro|bus|transit|地铁|公交",/transit/i],["near|nearby|nearest|closest|附近|周边|最近的",/around|nearby/i]],jt=[["over time|trends?|monthly\
|daily|趋势|走势",/line/i],["shares?|proportions?|breakdown|占比|比例",/pie/i],["visuali[sz]e|an? (graph|chart)|可视化|图表",/(column|bar)_chart/i]];var H="(?!(?<=[a-z\\d])-?[a-z\\d]|(?<=[a-z\\d]-)[a-z\\d])",No=`${H}.{0,40}?${H}`,Ro=".{0,10}?",Go="網网頁页瀏浏覽览圖图開开點点擊击單单錄录訪访問问連连鏈链結结臺台報报錯错請请動动測测試试線线聯联尋寻詢询聞闻調调資资價价匯汇倉仓庫库併并發发評评審审數数據据節节務务擴扩縮缩滾滚頻频訊讯團团隊队檔档筆笔記\
记識识氣气溫温經经緯纬導导遠远離离鐵铁駕驾車车騎骑畫画繪绘餅饼狀状條条視视維维憶忆體体標标後后時时個个這这幫帮寫写實实現现組组碼码腳脚關关鎖锁郵邮會会議议給给們们裡里麼么嗎吗還还邊边鈕钮",
Wo=new Map(Go.match(/../g).map(t=>[t[0],t[1]]));function E(t){return t.normalize("NFKC").toLowerCase().replace(/[\u4e00-\u9fff]/g,e=>Wo.get(e)??e).replaceAll("’","'").replace(/\s+/g," ")}function b(t){
let e=t.map(o=>o.replaceAll(" ~ ",No).replaceAll("…",Ro));return new RegExp(`${H}(?:${e.join("|")||"(?!)"})${H}`)}function F(t){return E(t).trim().replace(/[\\^$.*+?()[\]{}|~]/g,"\\$&")||"(?!)"}var Pe={};Oo(Pe,{AS_SUBJECT:()=>Le,COMMON_NAMES:()=>Ae,browser:()=>ye,calendar:()=>Me,charts:()=>Te,chat:()=>ve,containers:()=>Se,database:()=>ke,documents:()=>$e,goals:()=>qo,hosting:()=>we,images:()=>Ho,
jobs:()=>Bo,library:()=>be,mail:()=>Ce,maps:()=>xe,memory:()=>_e,ralph:()=>Uo,reminders:()=>Vo,search:()=>Q,subagents:()=>jo,tickets:()=>Ee,weather:()=>Oe,workflow:()=>Ko});var g="(?<=^|^[-*] |(?:plea\
se|pls|and|now|just|also|you|to|let's|then|first|go) )",A="§(url|site)",Ut="(set|change|replace|point|default|link|clone|install|curl|base|proxy|改|换|设置|设为|克隆|安装|代理) ~ §(url|site)",
zo="(web ?pages?|web ?sites?|sites?|home ?page|landing page|web ?app|web ui|admin (panel|console)|dashboard|portal|storefront)",x="(?= ?$| (and|to|in|on|at|for|with|as|of|again|now|so|is|looks?|loads?\
|works?|renders?|shows?|please|§\\w+)(?![a-z]))",qt="(buttons?|links?|tabs?|menu|icon|checkbox|dropdown|banner|dialog|popup|modal)",ye={sure:["(take|grab|capture|get|snap|make|save|send|give|show|nee\
d|want) ~ (a|an|another|some|full-page|new|me) (\\S+ )?screen ?(shot|cap|grab)s?",`${g}screen-?shot`,"(take|grab|capture) (\\S+ )?screenshots?","screenshots? of","(open|launch|start|use|using|drive|co\
ntrol|automate|with|via|close) (up )?(a |the |my |your )?(real |headless |new )?(browser|chrome|chromium|firefox)","(open|test|check|verify|try|view|look|see|load|run|reproduce|preview|inspect|confirm\
|debug) ~ in (a |the |my )?(real |headless )?(browser|chrome|firefox|safari)",`(open|visit|go to|head to|navigate|browse|load|check|test|try|inspect|look at|log ?in|sign ?in|verify|view|pull up|smoke-\
test) ~ ${A}`,`${A} ~ (looks?|loads?|renders?|shows?|blank|click|log ?in)`,"lighthouse","dev ?tools","network (tab|panel)","browser (console|tabs?|tools?|automation)","core web vitals","截(一?[个张下]|一下|几\
张)?(全屏|长)?[图屏]","(打开|启动|用|通过|操作|控制|关闭|关掉)(一下|一?个)?(无头|谷歌)? ?(浏览器|chrome)","(浏览器|chrome) ?[里中上]?…(打开|看|试|测|验证|访问|跑|操作|登录)",
`(打开|访问|进入|浏览|登录|看看|看一?下|检查|测试|测一?下|试试|去) ~ ${A}`,`${A} ~ (打开|打不开|看看|看一?下|登录|白屏|页面)`,"(打开|访问|浏览).{0,14}(网页|网站|网址|官网|链接\
|首页|站点)(?!的时候|时|后)","抓包","抓…(接口|请求)","开发者工具"],likely:["§site",`((the|a|my) browser|web ?pages?|web ?site)${x}`,"浏览器(?!.{0,6}(不支持|兼容))","网页(\
?!版|端)",`(open|visit|go to|browse|load|reload|refresh|check|test|inspect|look at|scroll|log ?in(to)?|sign ?in(to)?) ~ ${zo}${x}`,`${g}(open|visit|go to|reload|refresh|inspect|scroll|load) ~ (page|\
tab)${x}`,`${g}(navigate|browse) to`,`${g}(log|sign) ?(in|on) ?(to|as|with)`,`${g}(click|double-click|right-click|hover over|tap) (on|the|through|around|each|every|it|that|["'“]\\S+)`,`${g}(click|pr\
ess|hit) ~ ${qt}`,`${g}(fill|submit|complete) ~ forms?`,`${g}(type|enter) ~ (search|input|text) (box|bar|field)`,"(walk|go|run|click|step) through ~ (flow|checkout|signup|wizard|ui|site)","(test|try|v\
erify) ~ (login|sign-?up|checkout|registration) (flow|page)","(any|check|see|read|show|list|look|what) ~ (console (errors?|messages|warnings|logs|output)|network (requests|calls|traffic)|xhr)","(error\
s?|warnings?) in the console","(page|site|app|ui|it) (looks?|renders?) ~ (mobile|phone|iphone|tablet|desktop|viewport|screen)","(emulate|simulate|resize) ~ (mobile|phone|device|viewport|window|[34]g)",
`(screenshots?|screen capture)${x}`,"(picture|image) of ~ (page|site|screen)","(on|against) the (live|staging|production|deployed|running) (site|app|page)","(reproduce|verify|check|test|try|confirm) ~\
 (in|through|via) the (ui|web ui|front ?end)","(open|bring up|pull up|load) the (app|ui) and",`${g}(select|choose|pick|tick|toggle|dismiss) ~ ${qt}`,`${g}scroll (down|up|to|through)`,`${g}upload ~ (pa\
ge|site|form)`,"(accessibility|a11y|seo|visual) (audit|check|test|scan)","(open|visit|go to) (google|youtube|amazon|twitter|reddit|hacker news|wikipedia|linkedin|ebay)","(?<=^|帮我|请|再|先)在…(框|栏)[里中]?(输入\
|填)","(页面|网页)…(滚|拉|翻)到","(看看|看一?下|检查|测试|测一?下|验证)…(线上|网页|网站|官网)","(去|到|上)官网","(this|that) (web ?page|web ?site)","(in|with|us\
ing) (a|the) browser","browse the","performance trace","heap snapshot","page load (time|speed|performance)","(on|from) (this|the current|the open) (web ?)?(page|tab) ~ (extract|read|get|find|list)","(\
打开|访问|刷新|进入|跳转到|滚动).{0,14}(页面|标签页|登录页|后台|控制台)","打开 ?(百度|谷歌|淘宝|京东|知乎|微博|b ?站|小红书|抖音|豆瓣)","(这个|那个|当前|该)(网页\
|网站)","(?<=^|帮我|请|再|并|先|去)(点击|点一?下|点开|单击|双击|勾选)(?!.{0,16}(没反应|无效|不生效|报错|时|后))","(填写|填一?下|填一遍|填好|自动填).{0,12}(表|框|信息)",
"填表","表单…填","(?<=^|帮我|请|再|先|去)登[录陆](一下|到|进|后台|网站|系统)","(看|查|有没有)…(控制台|网络请求)","控制台…(报错|错误|日志|输出)","(页\
面|首页|网页|网站)…(加载性能|加载速度|长什么样|显示正常|渲染效果)","(看看|看一?下|预览)…(页面|网页)…效果","(走|跑|测)一[遍下]…(登录|注册|下单|支付|购买)流程",
"模拟…(手机|移动端|点击)"],except:[Ut,"(this|the|that|attached|my|see) screenshots?(?! of)","screenshots? (tests?|helpers?|folder|directory)","page (size|number|table|cache|fault|count|inde\
x|object)s?","(这张|这个|如|见|根据|按照?|参考)截图","截图(里|中|所示|功能|工具类)","浏览器(兼容|缓存|插件|扩展|端|环境)","(react|vue|redux) dev ?tools","call si\
tes?","console output","浏览器?端","(browser|chrome) (extensions?|support|compatibility|builds?|bundles?|apis?|field)"]},T="(prs?|mrs?|pull requests?|merge requests?)",J="(github|gitlab|gitee|gite\
a|bitbucket)",we={sure:["§pull",`(open|create|raise|submit|file|make|send|draft|put up|merge|approve|close|review|list|show|check|update|summari[sz]e|comment on|look at|any|which) ~ ${T}`,`(${T}|issu\
es?) ?(#|no\\. ?|number )?\\d+`,`(on|in|to|from|search|check|use|using|via) ${J}`,`${J} (issues?|${T}|repos?|repositor(y|ies)|users?|orgs?|search)`,"(open|create|file|raise|submit|log) (an?|another) (\
new |tracking |follow-up )?(issue|bug report)","(file|report) ~ (bug|issue) ~ (upstream|repo|against)","(open|closed|stale|unassigned|labell?ed|upstream) issues","issues? ~ (labell?ed|assigned|milesto\
ne)","(comment on|reply to|close|reopen|label|assign|triage) (the|this|that|an|those|these) issues?",`[\\u4e00-\\u9fff] ?(${T}|issues?)`,`(${T}|issues?) ?[\\u4e00-\\u9fff]`,"(合并|拉取)请求",`(在\
|到|去|从|用|搜) ?(${J}|码云)`,`(${J}|码云) ?(上|里|仓库)`],likely:[`${T}${x}`,`${T} ~ (comments?|reviews?|status|checks|merged|open|waiting)`,"(on|in|at|about|review|merge|close|fix) #\\d\
{1,5}",`${g}fork ~ (repo|repository|project|§code)`,"(create|make|set up) (a |an )?(new )?((private|public|remote) (repo|repository)|(repo|repository) (called|named))","(search|find) ~ (repos|reposit\
ories)",`(my|our|their|that) ${T}`,`(status|state|diff|comments|reviews) (of|on) ~ ${T}`,"(is there|are there|any|existing|known|find|search) ~ issues? ~ (repo|tracker|upstream)","(commits|issues|rele\
ases|readme|files) (in|of|from) ~ (upstream|remote|their) repo","issue tracker","(how many|most|number of) stars","多少 ?star","(上游|远程)仓库…(提交|文件|看|查)","(新建|创建|建一?个|fork)…(远\
程|私有|公开|新)仓库","fork ?(一下|一份|这个)","(搜|找)…开源(项目|仓库)"],except:["(pr|pull request|issue) (\\S+ )?templates?","(这个|那个|该) ?issue ?的?(根因|原因)",
"mr\\.? [a-z]+"]},Do="(latest|newest|current|recent|today'?s?|this (week|month|year)|yesterday|last night|right now)",Q={sure:["(search|check|browse|scour|ask) (on )?(the )?(web|internet|net|google|bi\
ng|stack ?overflow|reddit|hacker news|wikipedia|arxiv)","(do|run|use|using|with|via|try) (an? |some )?(quick )?(web|internet|online|google) (search|research)","(search|look|find|check|research|read|se\
e) ~ (online|on the (web|internet))",`${g}google (it|this|that|the|for|how|what|why|whether)`,`(summari[sz]e|read|extract|scrape|crawl|fetch|translate|what does|what's (on|at|in)) ~ ${A}`,"(crawl|scra\
pe) ~ (site|website|pages?|docs|blog)","deep research","(上网|联网|网上|全网|网络上|互联网上?)…(搜|查|找|看|有没有|怎么说)","(百度|谷歌|必应|google) ?(一下|下|搜)",
"(网络|网页|在线)搜索",`(总结|读一?下|阅读|提取|抓取|爬|翻译) ~ ${A}`,`${A} ~ (总结|讲了|说了|内容)`,"(爬取|抓取|爬一?下)…(网站|网页|站点|文章)"],likely:[
"§url",`(online|the internet|news)${x}`,"(网上|新闻)(?!列表|页|接口)",`${Do} ~ (news|headlines|prices?|pricing|exchange rate|developments|announcements?|papers|research|trends)`,"(any|the) n\
ews (about|on|from)","in the news","(what|which)('s| is| are)? ~ (latest|newest) ~ (version|release)","(stock|share|bitcoin|gold|oil) price","exchange rate","who (won|is winning|is the current)",`${g}\
research`,"(do|some) research","cite (your )?sources","(find|search for|look for|look up) ~ (articles|papers|blog posts|tutorials|reviews|competitors|alternatives|news)",`${g}look up (how|what|who|whe\
n|whether)`,"(has anyone|other people|others) ~ (seen|hit|solved|reported)","fact-check","look (it|this|that) up","cves?","security advisor(y|ies)","(what's new|what changed|what is new|release notes|\
breaking changes) (in|for|of) [a-z.]+ v?\\d+","when (is|was|will|does) ~ (released?|com(e|ing) out|end of life|eol|launch)","how much (does|is|do) ~ (cost|charge)","(best|popular|top) ~ (in|of) 20\\d\\d",
"state of the art","what (are|do) people (saying|say|think)","(查|搜|看).{0,20}(定价|价格|报价|排行|排名)","(业界|市面上|行业[内里]|别人|社区)…(怎么|如何|有哪些|有什么|做法)",
"什么时候(发布|上市|上映|发售)","(web|online) search","(最新|最近|今天|今日|近期|本周|昨天).{0,14}(新闻|消息|资讯|动态|进展|论文|热点|热搜|政策|行情)","(股\
价|汇率|金价|油价|比分|票房)","调研","(查|搜|找)…(资料|论文|文献|新闻|教程|竞品|评测|攻略)","(查|搜).{0,20}最新","最新…版本…(是|多少|什么)","(?<=^|帮我\
|请|去)搜(搜|一?下|索一?下)(?!.{0,12}(文件|项目里|目录|仓库|日志|哪里|引用|§code))"],except:[Ut,"(the )?web (folder|directory|app|package|server|worker|client|ui)","(is|are|ba\
ck|goes|comes?) online"]},be={sure:["(latest|official|up-to-date|newest|upstream) (\\S+ ){0,2}(docs|documentation|api reference)","current (\\S+ ){1,2}(docs|documentation)","(look up|pull up|fetch|con\
sult|check|find|get) (the )?(\\S+ )?(docs|documentation) (for|on|of|about)","(library|framework|sdk) (docs|documentation)","(官方|最新的?)…文档","(查|搜)…([a-z\\d]|库|框架) ?的?文档"]},
ke={sure:["(query|check|search|inspect|look in|look at|connect to|ask) (the |our |my )?(\\S+ )?(database|db)","(run|execute) ~ (sql|select|this query|a query)","(query|in|from|check) (postgres(ql)?|my\
sql|sqlite|mongo(db)?|redis|clickhouse|bigquery|snowflake|supabase)","(查|连|看)(询|接|一?下|看)?…(数据库|库里|生产库|测试库)","(执行|跑|运行)… ?sql","查库","(数据库|mysql|p\
ostgres|redis) ?[里中]"],likely:[`(the|our|my) (\\S+ )?(database|db)${x}`,"(in|from) (the|our|my) (\\S+ )?(database|db)","(list|show|describe|what|which) ~ (tables|table schema)","how many (rows|rec\
ords|users|orders|customers)","(rows|records) (in|from) ~ table","slow quer(y|ies)","select ~ from ~ (where|limit)","(哪些|几张|所有的?)表","表结构","表[里中]…(多少|数据|记录)","\
多少条(数据|记录)","慢查询"],except:["(database|db) (migrations?|drivers?|layer|config|connection pool|models?)","数据库(迁移|连接池|驱动|配置|设计)","notion database"]},Y="(de\
ployments?|statefulsets?|daemonsets?|configmaps?|ingress(es)?|pvcs?|cronjobs?)",Se={sure:["kubectl","(in|on|to|from|check|use|using) (k8s|kubernetes|openshift)","(k8s|kubernetes|prod|production|stagin\
g|dev|test|eks|gke|aks) (cluster|namespace)","(crashloopbackoff|imagepullbackoff|errimagepull|oomkilled)","helm (install|upgrade|uninstall|rollback|releases?)","(install|upgrade|uninstall|deploy) ~ he\
lm","port-? ?forward","docker (ps|logs|exec)","(k8s|kubernetes) ?(里|上|中|集群)","(用|到|在) ?(helm|k8s)","kube ?(context|config)"],likely:[`(the|our|my) cluster${x}`,"集群(?!模式|算法)",
"pods?",`(scale|restart|roll ?back|describe|list|delete|patch|get|show) ~ ${Y}${x}`,"(scale|set) ~ replicas","rollout (status|history|restart)","(drain|cordon|uncordon) ~ nodes?","(in|on|to|of) (the|o\
ur|my) cluster","cluster (health|status|nodes|events)","(list|which|all|what) ~ namespaces","(running|stopped|docker) containers","(restart|stop|logs of|exec into) ~ container","集群…(节点|状态|服务|部署|资源)",
"(到|在|查看?|看看)…集群","集群[里中上]","命名空间[下里]","(扩容|缩容|扩到|缩到)…(副本|实例)","副本数",`(回滚|重启|查看).{0,16}${Y}`,`${Y}…(回滚|重启|扩容|状态)`,
`${Y} ~ (healthy|ready|running|stuck|failing|status)`,"nodes? ~ (not ?ready|pressure|cordoned|tainted)","(线上|生产|测试环境|预发)…服务…(重启|挂了|起不来|状态|日志|扩容|回滚)",
"滚动(重启|更新)","端口转发","(重启|停掉|停止|进入|运行中的)…容器","容器…(日志|状态|挂了)"],except:["pod (install|update|spec|repo)","pod (types?|structs?)","helm c\
hart (version|values|templates?)"]},Bt="(slack|discord|telegram|lark|feishu|dingtalk|mattermost|ms teams|microsoft teams)",Io="#(?![\\da-f]{3,8}\\b|include|define|pragma|if)[a-z][\\w-]+",ve={sure:[`(o\
n|in|to|via|from|over|check|search|use) ${Bt}`,`${Bt} (messages?|channels?|threads?|dms?|history|users?|workspace)`,`${g}(dm|slack) \\S+`,`(post|send|share|announce|tell|say|ask|notify|message|reply|h\
appening|said|discussed|catch me up|messages) ~ (in|to|on|from) ${Io}`,"(发|同步|通知|转发|推送|说).{0,12}(群里|群聊|到群|频道)","(?<=^|^在|帮我在?|去|往|看|下)(?!用户|有人|客户)\\S{0,4}(群里|群聊|频道里?\
)…(发|说|通知|消息|聊|讨论|问)","(在|用|通过|到|看看?)(飞书|钉钉|企业微信|企微)(?!文档|知识库)"],likely:["(post|announce|share) ~ (to|in) ~ channel","(send|drop) ~ (m\
essage|note) (to|in) the (team|\\S+ channel)","(tell|notify|ping|message) (the team|everyone|my team|the channel)","let (the team|everyone) know","reply (in|to) (the|that|this) thread","react ~ (emoji\
|thumbs)","channel history","(latest|recent|unread) messages","send (?!an? |the )\\S+ a (message|note|dm)",`${g}announce`,"(anyone|anybody|who) (repl(y|ied)|respond(ed)?|mention(ed)?)","(messages?|sai\
d|posted) in the \\S+ channel","给…发(一?[个条]|一下)?(消息|私信)","通知(一下)?(大家|团队|同事|所有人)","(跟|和|告诉)(大家|团队)","聊天记录","(哪些|所有)频道"]},
$e={sure:["(in|into|to|on|from|search|use) (our |my )?(notion|confluence|obsidian|google docs|google drive|yuque)","(notion|confluence) (pages?|docs?|database|workspace)","(语雀|飞书文档|腾讯文档|石墨文档|在线文档|云文档)"],
likely:["(in|to|on|from|search|check|update) (the|our|my) (team |company |internal )?(wiki|knowledge base)","wiki page","(page|doc|note) ~ (team|shared|our) workspace","(in|to|from|search) my notes","\
(到|在|去|从|查|搜)…(知识库|wiki)","(存|记|写|同步|整理)[到进]…笔记","(新建|创建|找|搜)…笔记"]},xe={sure:["(driving|walking|cycling|biking|transit) (directions|route|\
time|distance)","google maps","(用|查|通过)(一下)?(高德|百度地图|腾讯地图)","(驾车|自驾|步行|骑行|公交|地铁|出行)(路线|方案)"],likely:["(traffic|commute|directions) (\
to|from|near) ~ (airport|station|hotel|office|downtown)","(路况|堵车|堵不堵|换乘|地铁站)","directions (from|to)","how far (is|away|from|apart)","how (do i|to|can i) get (from|to) ~ (airpor\
t|station|hotel|by|street|road|downtown)","(drive|walk|bike|cycle|commute) from ~ to","how long ~ (drive|walk|bike|cycle|commute|by (car|bus|subway|metro|train|taxi))","(plan|best|fastest) ~ (route fr\
om|trip|itinerary)","(by|take the) (subway|metro|bus|public transport)","(restaurants?|hotels?|cafes?|coffee|shops?|stores?|parking|gas stations?|bars?|hospitals?|attractions|places) ~ (near|nearby|ar\
ound|close to)","near (me|here|my)","(nearest|closest|nearby) (\\S+ )?(restaurant|hotel|cafe|shop|store|station|pharmacy|hospital|airport|atm|bank|park|supermarket)s?","(reverse )?geocode","(coordinat\
es|address) of the \\S+ (tower|museum|station|airport|hotel)","(latitude|lat) ~ (longitude|lng|lon)","gps coordinates","where is ~ (located|ip)","way to get (from|to) ~ (airport|station|hotel|downtown\
|street|road)","how many (km|kilomet(er|re)s|miles)","(on|in) (a|the) map(?= ?$)","(多少|几)公里","(找|搜|推荐).{0,14}(餐厅|饭店|餐馆|火锅|咖啡[店馆厅]|酒店|民宿|景点|停车场|加油站|充电桩|医院|药店|商场)",
"怎么(走|去)(?!重|掉|除|做|实现|写|改|处理|的)","(有|距离?|离).{0,12}多远","(附近|周边|周围)…(吃|餐|饭|酒店|咖啡|停车|加油|地铁|医院|药店|超市|景点|玩|银行|商场|充电)",
"最近的…(站|店|医院|银行|机场|超市)","(开车|打车|骑车|骑行|步行|走路|坐地铁|坐公交|坐高铁).{0,14}(多久|多长时间|去|到)","规划.{0,16}(路线|行程)","导航(去\
|到)","经纬度","(地址|位置)在哪","ip…(归属地|定位|哪个城市)"]},Oe={sure:[],likely:["(what|how)('s| is| will)? ~ weather","weather (in|for|at|today|tomorrow|forecast|like)","(will \
it|is it going to|is it) (rain|snow)(ing)?","temperature (in|outside)","need an umbrella","is it (cold|hot|warm|sunny|windy) (in|outside|today)","天气(怎|如何|好|预报|情况|$)","(查|看|今天|明天|后天\
|周末|本周).{0,12}天气","(下雨|下雪|气温|带伞|多少度|冷不冷|热不热)"]},ge=`(charts?|diagrams?|histograms?|(scatter|box|violin|line) ?plots?|(bar|line|network) graphs?|flow ?char\
ts?|mind ?maps?|word ?clouds?|tree ?maps?|heat ?maps?
|sankey|venn|fishbone|visuali[sz]ations?)`.replaceAll(`
`,""),Kt="((柱状|柱形|条形|折线|曲线|饼|饼状|环形|散点|雷达|漏斗|面积|直方|箱线|箱型|桑基|瀑布|鱼骨|流程|趋势|架构|关系|韦恩|维恩|热力|树|双轴|水波|小提琴|分布|对比|统计|脑)图|思维导图|词云|图表)",
Te={sure:[`(draw|plot|generate|make|create|produce|give me|show me|need|want|like)(?! the) ~ ${ge}`,`(as|into|in|with) an? (\\S+ )?${ge}`,`(画|绘制|生成|做|出|来|给我|要|整理成|转成|用).{0,20}${Kt}\
(?!的)`],likely:["(柱状|条形|折线|饼|散点|雷达|漏斗|直方|桑基)图(?!的)","(思维导图|词云)",`${g}(plot|graph|chart|visuali[sz]e) (?!is|was|has|does)\\S+`,`${ge} (of|showing|com\
paring)`,"(numbers|data|results|figures) ~ (as|into|in) a (graph|plot)","可视化(一下|展示|出来|这)","画(一?[个张下]|成|出)…图",`${Kt}(展示|显示|表示)`],except:["helm charts?",
"(ascii|mermaid|plantuml) (\\S+ )?(diagrams?|flow ?charts?)","charts? (components?|librar(y|ies)|tooltips?|legend|axis|version)","图表(组件|库)"]},_e={sure:["(save|store|add|commit|write|put) (th\
is|that|it|these) (to|into) memory","(your|long-term) memory","knowledge graph","(do|did|what do) you (still )?(remember|recall)","(remember|note|keep) ~ (for (later|next time|the future)|future (sess\
ions|conversations|reference))","for future (chats|sessions|conversations)","知识图谱","(长期|你的)记忆","(存|写|记|保存|加)[到入进]记忆","你还?记得","记不记得","(帮我|请你?|给\
我)记(住|一?下|着)","please remember (that|my|i|we|our)"],likely:[`${g}(remember|memori[sz]e)(:| (that|this|my|i|i'm|our|we))`,`${g}forget ~ (about (me|my)|i (told|said)|you know)`,"what do you \
know about (me|my)","i told you ~ (last time|before|last week)","(?<=^|帮我|请|你|要|给我)(记住|记一?下|记着|记下来)(?!$|密码|我的?登录|登录|用户|状态|位置)","让你记",
"以后…记[得住]","(忘掉|忘了|忘记)…(我|关于|之前)","我(之前|上次|以前)(跟你说|告诉你|告诉过你)"]},Ee={sure:["(in|on|to|from|check) (jira|linear|asana|trello)","(jir\
a|linear) (tickets?|issues?)","(create|open|file|close|assign|update) (a|the|this) ticket","(建|提|查|关闭|处理)…工单"],likely:["(my|open) tickets","(current|this|next) sprint","the backlog",
"(这个|当前|本次)迭代"]},Ce={sure:["(my|the) inbox","unread (e-?)?mails?","收件箱","未读邮件"],likely:["(send|draft|forward|reply to|check|search) (an?|my|the|that|this) e-?mails?",`${g}\
e-?mail (it|this|the|him|her|them|me)`,"(发|回复|转发|查|看)…邮件"]},Me={sure:["my (calendar|agenda)","我的(日程|日历)"],likely:["(schedule|book|set up|cancel|move) (a|an|the|my) (\\S+\
 )?(meeting|call|appointment)","am i (free|busy)","(约|安排|取消|预订)…(会议|开会)","日程"]},jo={sure:["(use|using|spawn|start|launch|spin up|run|ask|have|send|with|via|to|fork|stop|int\
errupt|list) ~ (sub-? ?agents?|(child|background|parallel|separate) agents?)","(spawn|launch|spin up|dispatch|fork) (\\S+ ){0,2}agents?","(two|three|four|five|\\d+|several|multiple|another) agents?(?! \
(class|type|module|file)e?s?)","(split|spread|divide) ~ (across|among|between) (\\S+ )?agents","子 ?(代理|智能体|agent)","(多个|几个|两个|三个|另一个|派一?个) ?(智能体|agent)"],
likely:[`sub-? ?agents?${x}`,`${g}delegate (this|the|it|that)`,"委派"]},qo={sure:["(set|create|start|pause|resume|cancel|clear) (a|the|this|your|my|our) (new |current |long-running )?goal","as (a|yo\
ur) goal","(设定|设置|设|定|创建|暂停|恢复|继续)(一?个|一下|当前)?(长期)?目标(?![\\u4e00-\\u9fff]{2})"],likely:["(don't|do not) stop until","keep (going|working|at it|iterating\
) until","goal status","(一直|持续)…直到","不要停…直到","目标…(进度|完成了)"]},Bo={sure:["(run|start|launch|leave|keep|running) ~ in (the )?background","(在|放到?|挂到?)后台(跑|运行|执行|启\
动)","后台(运行|跑|启动)"],likely:["(kill|stop|cancel|check|list|is|are|output of|status of) ~ background (jobs?|tasks?|process(es)?|builds?|commands?|servers?)","后台…(任务|进程|命令)"]},
Ko={sure:["(use|using|with|as|via) a workflow(?! file)","(run|start|launch) a workflow","workflow tool","(orchestrate|fan out) ~ (agents|subagents)","multi-agent workflow","(用|通过|跑一?个)(一个)? ?(工作流|work\
flow)","多智能体(编排|协作)"]},Uo={sure:["ralph[- ]?(loop|循环)","(use|run|用) ?ralph"]},Vo={sure:["remind me (in|at|on|to|every|tomorrow|later)","(set|create|cancel|delete|list) ~ reminder\
s?","提醒我","(设|定|取消)…(提醒|闹钟)"],likely:["(check|run|tell me|report) ~ every (\\d+ )?(minutes?|hours?|day|morning|week)","每(隔|天|小时|周)…(检查|汇报|告诉我|看一)"]},
Ho={sure:["(look|see|view|read|describe|check|open|compare|match|like|what|what's|in|from|based on|analy[sz]e|ocr) ~ §image","(看|读|识别|描述|分析|参考|按照?|根据|对比) ~ §image","§\
image ?(里|中|上|这张|shows)","^§image$"]},Ae=new Set(`
  admin agent ai analytics api app assets audio auth backend billing browser build cache chart charts chat ci cli client cloud
  code commands compute config console content context core data database db debug default demo deploy design desktop dev
  diagram doc docs docker documents domains echo editor email events everything example fetch file files filesystem flags
  frontend fs git go graph host http identity image images index internal java kb knowledge linear local log logs lsp mail main
  map maps math mcp media memory metrics mock model monitor network node notes npm people pipeline project proxy python query
  queue react redis remote repo rust sandbox search server service shell sql sqlite state storage store system task tasks
  terminal test tests thinking time todo tool tools ui user users util utils video web work workspace`.trim().split(/\s+/)),Le=`(?! ?(of|actions?|workflows?|tests?|specs?|config|configuration|manifest\
s?|yaml|integrations?|webhooks?|sdk|api|client|bot|oauth|login|links?|urls?
|tokens?|dependency|package|version|pages|flavou?red|badge|leak|usage|的?(配置|用例|测试用例|脚本|依赖|版本|集成|登录))(?![a-z]))`.replaceAll(`
`,"");var Fo=8,Jo=160;function w(t,{sure:e,likely:o=[],except:r=[]},s){let[n,a,l]=[b(e),b(o),new RegExp(b(r),"g")],i=({requests:d,aboutCode:m})=>{let u=(h,f)=>f.values().map(({text:y})=>h.exec(y.replace(l,"\
§"))?.[0]).find(Boolean);return u(n,d)??(m?void 0:u(a,d.filter(h=>!h.local)))},p=(s.leads??[]).map(([d,m])=>({phrase:b([d]),tool:m}));return{name:t,topic:t==="web"?"web search":t,askedBy:i,signs:[],starters:[],
interchangeable:!1,...s,leads:({requests:d})=>p.filter(m=>d.some(u=>m.phrase.test(u.text))).map(m=>m.tool)}}var Yo=[w("browser",ye,{leads:Rt,signs:[/navigate|goto|go to|open (url|page|tab)|new (page|tab)|browser|浏览器|网页/,
/click|screenshot|点击|截图/],starters:[/(navigate|goto|open)(_page|_url)?$/i,/(?<!heap_?)snapshot$/i,/click$/i],interchangeable:!0}),w("code hosting",we,{leads:Gt,signs:[/pull request|merge request|\bprs?\b/,
/issue|repo|branch/]}),w("web search",Q,{leads:fe,signs:[/search|搜索/,/\bweb\b|internet|crawl|scrape|google search|\bserp|\bnews\b|联网|网页/],starters:[/(?<!re)search$/i],interchangeable:!0}),
w("library docs",be,{signs:[/\bdocs\b|documentation/,/librar|package|framework/],starters:[/resolve|search/i,/docs/i],interchangeable:!0}),w("database",ke,{signs:[/sql|\btables?\b|collections?\b|数据库/,
/query|execute|aggregate|select|查询/],starters:[/query$|sql$|find$/i,/list_?(tables|collections)/i,/describe|schema/i]}),w("containers",Se,{leads:Wt,signs:[/kubectl|\bpods?\b|\bhelm\b|docker|\bcontainers?\b/],
starters:[/_get$|list_?(pods|containers)|pods_list$/i]}),w("chat",ve,{leads:zt,signs:[/channel|\bchats?\b|群/,/(post|send|create) message|message (send|create)|add message|发送/],starters:[/list_?(channels|chats)/i]}),
w("documents",$e,{leads:Dt,signs:[/\bblocks?\b|wiki|confluence|notion|\bnotes?\b|\b(create|update) (doc|document)\b|文档|笔记/,/\bpages?\b|\bdoc|\bnotes?\b|文档|笔记/,/create|post|update|append|创建/],
starters:[/search$/i]}),w("maps",xe,{leads:It,signs:[/geocod|\bgeo\b|地理编码/,/direction|distance|route|places?\b|路线/],starters:[/geo(code)?$(?<!re(verse_)?geocode)/i],interchangeable:!0}),w(
"weather",Oe,{signs:[/weather|天气/],starters:[/weather|forecast/i],interchangeable:!0}),w("charts",Te,{leads:jt,signs:[/(?<!helm )\bcharts?\b|\bplot\b|diagram|图表/,/generate|create|render|draw|生成/],
interchangeable:!0}),w("memory",_e,{signs:[/observations|memories|\b(add|store|save|search|create) memory|remember|记忆/,/search|recall|read|retrieve|搜索/],starters:[/search|recall/i,/create_entities|(add|store|save|create)_memor|remember/i]}),
w("tickets",Ee,{signs:[/\bissues?\b|ticket/,/sprint|jira|cycle|ticket|\bteams?\b/]}),w("mail",Ce,{signs:[/\b(send|read|search|list|draft) (e?mails?|gmail)|inbox|邮件/]}),w("calendar",Me,{signs:[/calendar|日程|日历/,
/event|日程/]})],Qo={...Pe,web:Q},Vt=new Map(G.map(({id:t,tools:[e]})=>[t,w(t,Qo[t],{starters:[new RegExp(`^${e}$`)],leads:t==="web"?fe:[]})]));function Ht(t){let e=t.map(({name:o,description:r})=>{
let s=$(o).short.replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[_.-]+/g," ");return t.length<=Fo?`${s}: ${String(r).slice(0,Jo)}`:s}).join(`
`).toLowerCase();return Yo.filter(({signs:o})=>o.every(r=>r.test(e)))}var Zo=4;function Xo({prefixes:t},e){let o=e.toLowerCase();return!V.includes(e)&&t.some(r=>o.startsWith(r.toLowerCase().replace(/\*$/,"")))}function es(t,e){let o=e.groups.find(n=>Xo(n,t));if(o)return`\
config ${o.id}`;let{server:r}=$(t);if(r!==void 0)return`server ${r}`;let s=G.find(n=>n.tools.some(a=>a===t));return s?`host ${s.id}`:`family ${t.split("_")[0]}`}function Ft(t,e){let o=[...Map.groupBy(
t,s=>es(s.name,e))],r=new Set;return["config","server","host","family"].flatMap(s=>o.filter(([n])=>n.startsWith(s))).flatMap(([s,n])=>{let a=s.split(" ")[0],l=s.slice(a.length+1);if(a==="family"&&n.length<
Zo)return[];let i=r.has(l.toLowerCase())?`${a==="server"?"mcp":"dsh"}:${l}`:l;r.add(i.toLowerCase());let p=a==="config"?e.groups.find(d=>d.id===l):void 0,c=a==="host"?[Vt.get(l)]:Ht(n);return{id:i,origin:a,
tools:n,kinds:c,behaviour:p?.behaviour??e.behaviour,config:p}})}function Ne({config:t,kinds:e,origin:o,tools:r}){let s=o==="host"?"":e.map(n=>n.name).join(", ");return t?.hint??(s||r.slice(0,3).map(n=>$(
n.name).short).join(", "))}var L=t=>t.tools.map(e=>e.name);var Re=new st("cues.txt.br"),ts="none",os=70,ss=.78,rs=.2,ns=3;function as({clauses:t,aboutCode:e}){let o=t.map(({text:a})=>a.match(new RegExp("§[a-z]+|[a-z][a-z\\d]*|\\d+|[#@]|\\p{sc=Han}","gu"))??[]);
if(o.flat().length>os)return new Map;let r={"^":!0,"§about":e,"§builds":t.some(a=>a.builds),"§local":t.some(a=>a.local)},s=new Map(Object.entries(r).filter(([,a])=>a).map(([a])=>[a,""])),n=a=>/^\d/.
test(a)?"0":Xe(a);for(let a of o)for(let[l,i]of a.entries()){let p=a[l-1]??"^";(!/^[a-z]/.test(i)||C(i).length>0)&&s.set(n(i),/^[a-z]/.test(i)?i:""),s.set(`${n(p)} ${n(i)}`,new RegExp("^\\p{sc=Han}{2}$",
"u").test(p+i)?p+i:"")}return s}function is(t){let e=Math.max(...t),o=t.map(s=>Math.exp(s-e)),r=o.reduce((s,n)=>s+n);return o.map(s=>s/r)}function Jt(t){let e=[...as(t)].map(([l,i])=>{let p=(Re.get(l)?.
split(",")??[]).map(c=>c.split("="));return{typed:i,weights:new Map(p.map(([c,d])=>[c,Number(d)/100]))}}),o=[...new Set(e.flatMap(l=>[...l.weights.keys()]))];if(o.length===0)return;let r=is(o.map(l=>e.
reduce((i,p)=>i+(p.weights.get(l)??0),0))),s=o.find((l,i)=>r[i]>=ss);if(s===void 0||s===ts)return;let n=({weights:l})=>l.get(s)??0,a=e.filter(l=>l.typed!==""&&n(l)>=rs).sort((l,i)=>n(i)-n(l));return a.
length>0?{kind:s,why:a.slice(0,ns).map(l=>l.typed).join(", ")}:void 0}var Yt=b(["(use|using|call|run|try|with|via|用)( the)? ?§code","§code (tool|工具)"]),ls=/§(url|site|pull|image|code)?/g,cs="(?<!(don't|do not|never|不要|不用|别) ?)";function Ge(t,e,o=""){return t.
includes(E(e).trim())&&b([o+F(e)]).test(t)}function ds(t,{clauses:e,whole:o}){if(t.length===0)return;let r=e.map(s=>s.text).join(", ");return t.find(s=>Ge(r,s)||/[_./,]/.test(s)&&Ge(o,s))}function ps(t,{
clauses:e,requests:o,whole:r}){let s=E(t.id.replace(/^(mcp|dsh):/,"")),n=s.split(/[_.-]+/).filter(u=>!["","mcp","server"].includes(u));if(t.origin==="host"||!r.includes(n[0]??s))return;let a=n.map(F).
join("[ -]?")||F(s),l=[`${a}[ -]?(mcp|servers?|tools?|pocket|工具|服务器?)`,`mcp[ :]?${a}`,`(use|using|via|ask|用|通过|调用) ?${a}(?= ?($|to |and |for |[\\u4e00-\\u9fff]))`],i=s.length<3||Ae.
has(n.join("")),p=b(i?l:[...l,`(?<!some )${a}${Le}`]),c=b([`(use|using|via|用|通过) ?(the )?${a}[ -]?mcp`]),d=({text:u,names:h})=>(/[_-]/.test(s)||!i&&Yt.test(u))&&h.some(f=>ae(f)===ae(s));return o.
some(u=>p.test(u.text)||d(u))||e.some(({text:u})=>c.test(u))?t.id:void 0}function I(t,{whole:e}){return t.closeWords.some(o=>Ge(e,o,cs))}var us=/^§(url|site)$/;function ms(t,e,o){let r=t.askedBy(e);return t.
topic===o?.kind&&(r===void 0||us.test(r))?o.why:r}function Z({why:t}){return/^<(url|site)>$/.test(t)}function X(t,e){let o=t.filter(c=>c.behaviour.autoOpen),r=o.flatMap(c=>{let d=ds(c.config?.openWords??
[],e)??ps(c,e);return d===void 0?[]:{group:c,why:d}}),s=new Set(r.flatMap(c=>c.group.kinds)),n=new Set(o.flatMap(c=>c.kinds)).difference(s),a=n.size>0?Jt(e):void 0,l=new Map([...n].map(c=>[c,ms(c,e,a)])),
i=o.filter(c=>!c.config?.openWords&&!r.some(d=>d.group===c)).flatMap(c=>{let d=c.kinds.find(m=>l.get(m)!==void 0);return d?{group:c,kind:d,why:l.get(d).replace(ls,(m,u="")=>`<${u}>`)}:[]}),p=[...r,...i.
filter(c=>!Z(c))];return p.length>0?p:i}function ee(t,e){let o=new Set(e);if(o.size===0)return[];let r=[...t],s=r.filter(a=>o.has(a)),n=Map.groupBy(r.filter(a=>!o.has(a)),a=>$(a).short);return[...s,...[
...o].filter(a=>/[_-]/.test(a)).flatMap(a=>n.get(a)?.slice(0,2)??[])]}function Qt({clauses:t,aboutCode:e}){return t.flatMap(({text:o,names:r,builds:s})=>s||e&&!Yt.test(o)?r.filter(n=>$(n).server!==void 0):
r)}var We=2e3,hs=300,fs=15,gs=/^ {0,8}(```|~~~)/,ys=de("",/^\s*>/,/\x1b\[/,/^\s*(\$|PS [^>]{1,200}>) /,/^\s*\[?(\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d/,/^(?!.{0,20}\b[a-z]+ [a-z]+ [a-z]+ .{0,20}\b[A-Z]{4,7} [a-z]).{0,40}\b(TRACE|DEBUG|INFO|WARN(ING)?|ERROR|FATAL|FAIL(ED)?|ERR!)[\]: ]/,
/^\s*([\w.]{0,60}(Error|Exception|Warning)|error|warning|fatal)(\[\w+\])?: /,/^\s+(at |File ")/,/^(@@|\+\+\+|---|diff) /,/^\s*(\/\/|\/\*|"[^"]{1,80}": |<\/?\w+[^>]{0,200}>\s*$)/,/[{}]\s?$|[)\]];\s?$/,
/^\s*(import .{1,200} from |from \S+ import |(const|let|var) \w+ = |(def|function|func|fn) \w+\()/,/^( {4}|\t)(?!\s*([-*]|\d+\.) )/),ws=/`[^`\n]{1,300}`|https?:\/\/[!#-&(-;=?-~]+|[\w@~$./\\-]+(?::[\w/\\][\w./\\-]*)?(?:\(\))?/g,
Zt=/^(localhost|\d{1,3}(\.\d{1,3}){3})(:\d+|\/|$)|^([a-z\d-]+\.)+(com|org|net|cn|io|dev|ai|edu|gov)(\/|$)/i,bs=/\/(pulls?|issues|merge_requests)\/\d/,ks=/\w_|_\w|[/\\]\w|\w\.[a-z]|\(\)$|^--?[a-z]/i,Ss=/(?<!^)("[^"\n]{1,200}"|“[^”\n]{1,200}”|「[^」\n]{1,200}」)/g,
vs=/[,;!?。\n]|\.(?= |$)| (?:and )?then |然后|接着|之后再|完再/i,$s=`function method class script component module endpoint handler helper hook wrapper client parser feature test spec mock
  bot integration plugin library middleware widget button checkbox option flag support logic code cli config command manifest dockerfile
  scraper crawler program type variable`.split(/\s+/).join("|"),Xt="(for|about|on|in|of|from|with|to|that|which|and|so|using|when|here|please)",xs="(write|rewrite|add|build|create|make|fix|update|chan\
ge|remove|delete|extract|generate)",to=b(["(?<!\\b(the|a|this|our|my) )(implement|refactor|rename|reimplement|deprecate|stub|mock)",`${xs}( (?!${Xt} )\\S+){0,4} (${$s})(e?s)?(?= ?$| ${Xt}\\b| §| \\w+ing\
\\b)`,"(实现|重构|封装|重命名)(?!的?(方案|计划|思路|文档))","(写|开发(?!者|环境|服务)|新增|添加|增加|加上?一?个|加上|做一?个|修复|修改).{0,16}(函数|方法|脚本|组件|模块|功能|接口|插件|按钮|单测|用例|逻辑|(?<![低无])代码|程序|爬虫|机器人|校验)",
"(写|开发|做)一?个…(网页|网站|页面|应用|游戏|工具)"]),Os=b(["(functions?|methods?|class(es)?|variables?|components?|handlers?|helpers?|listeners?|callbacks?|props)","(structs?|enum\
s?|regex|arrays?|css|codebase)","(the|this|our|my) code","(unit tests?|compiler?|imports?|parser|algorithm|polyfill|debounce|endpoints?|source files?)","(函数|变量|组件|(?<![低无])代码|源码|样式|数组|链表|递归|算法|正则|回调|指\
针|事件|编译|单测|字段|常量|注释|防抖)"]),Ts=b(["(this|the|our|my) (project|branch|folder|directory|module|package|readme)","(in|of) (this|the) repo","(configs?|scripts?|reducers?|templ\
ates?|logic|refactor)","(page|config|source|test) files?","(parent|root) (folder|directory)","(should(?! i| we)|returns|throws|when (i|you|the user|users))","(这个|本|当前|我们的?)项目","(目录\
|配置|逻辑|模块|脚本|提交记录|的提交|分支|图标|的文件|测试文件)","(应该|的时候|时报|时会|^用户)","(页面|按钮|提交|登录)(之?后|时)(?!台)"]),_s=de("",/(?<!\b(why|if you) )\b(don'?t|do not|never|no need (to|for)|without|instead of)\b(?! (stop|forget|you|know)).*/,
/((?<!用)不用|(?<!要)不要|无需|(?<!需)不需要|不必|(?<![区分类级识特个性])别)(?!停|忘|的|人|名).*/),eo=/ and (?=(?:take|open|send|post|search|look|check|verify|confirm|tell|create an?|implement|refactor|fix)\b)|(?<!合)并(?![发行列不非没])且?/i,
Es=/ (to|that|which|so|for|should|can) .* and | and .* (when|whenever|if|once) |(脚本|程序|爬虫|机器人|函数|能|可以|用来|用于).*并|并.*的/i;function Cs(t){return eo.test(t)&&to.test(
E(t))&&!Es.test(t)?t.split(eo):[t]}function oo(t,e){return t.length<=2*e?t:[...t.slice(0,e),...t.slice(-e)]}function ze(t){return t.length<=2*We?t:`${t.slice(0,ne(t,We))}
${t.slice(ne(t,t.length-We))}`}function Ms(t){let e=[],o;for(let s of t.trim().split(`
`)){let n=gs.exec(s)?.[1],a=n!==void 0&&s.includes(n,s.indexOf(n)+4);n&&!a&&n===(o??n)?o=o?void 0:n:!o&&s.trim()!==""&&e.push(s)}let r=oo(e,hs).map(s=>ze(s.trimEnd()));return ze(r.filter(s=>e.length===
1||!ys.test(s)).join(`
`)).replace(/```[^`]*```/g," ")}function As(t){return/^https?:/.test(t)?bs.test(t)?"§pull":Zt.exec(t.replace(/^https?:\/\//,""))?.[1]?"§site":"§url":/\.(png|jpe?g|webp|gif)$/i.test(t)?"§image":Zt.
test(t)?"§site":ks.test(t)?"§code":void 0}function De(t){return(t.match(/`[\w-]+(?=[`(])|[\w./\\-]+/g)??[]).map(e=>e.replace(/\.$/,"")).filter(e=>e.startsWith("`")||/[_-]/.test(e)&&!/[./\\]/.test(e)).
map(e=>e.replace("`",""))}function te(t){let e=ze(Ms(t).normalize("NFKC")),o=[],r=e.replaceAll("§"," ").replace(ws,a=>{let l=a.length;for(;l>0&&".,;?!".includes(a[l-1]);)l--;let i=As(a.slice(0,l).replaceAll(
"`",""))??(a.startsWith("`")?"§code":void 0);return i?`${i}§${o.push(a.slice(0,l))-1}§${a.slice(l)}`:a}),s=r.replace(Ss,a=>/^.[\w§]+.$/.test(a)?a:'"…"').split(vs).flatMap(Cs).map(a=>{let l=E(a.replace(
/§\d+§/g," ")).replace(_s,"").trim(),i=De(a.replace(/§[a-z]+§(\d+)§/g,(p,c)=>` ${o[Number(c)]} `));return{text:l,names:i,builds:to.test(l),local:Ts.test(l)}}).filter(a=>a.text!==""),n=o.flatMap(a=>/^https?:/.
test(a)?[]:/\.([a-z]{3,4})`?$/i.exec(a)?.[1]??[]);return{clauses:s,requests:oo(s,fs).filter(a=>!a.builds),aboutCode:s.some(a=>a.builds||Os.test(a.text)),whole:E(e),query:[r.replace(/§[a-z]+§\d+§/g,
" "),...new Set(n)].join(" ")}}var so=["open","hold","lock","close"],ro=300,W={state:"closed"},_=({state:t})=>t==="open"||t==="held";function Ie(t,{group:e,action:o,why:r,names:s}){if(o==="lock")return{state:"locked",why:r};if(o===
"close")return W;let n=o==="hold"||o==="open"&&(_(t)?t.state==="held":e.behaviour.hold),a=s&&_(t)?t.names&&[...new Set([...t.names,...s])]:s;return{state:n?"held":"open",why:o==="open"&&t.state==="hel\
d"?t.why:r,names:a}}function je(t,e){return t.state==="open"&&e.behaviour.turnEnd?{state:"closed",why:t.why}:t}function qe(t,e){let o=[e,e.replace(/^mcp(:|__)/,"")].map(l=>l.toLowerCase()),[r]=o.flatMap(
l=>t.filter(i=>[i.id.toLowerCase(),i.config?.metaTool?.toLowerCase()].includes(l)));if(r)return r;let s=t.map(l=>l.id),[n]=pt(e,s,1),a=n===void 0?`There are: ${ie(s,ro)||"none"}.`:`Did you mean ${n}?`;
throw new O(`No pocket is named ${JSON.stringify(P(e,100))}. ${a}`)}function Be(t,e){let[o="",...r]=e.trim().split(/[\s,，]+/);if(["","list"].includes(o.toLowerCase()))return[];let s=so.find(n=>n===o.
toLowerCase());if(!s||r.length===0)throw new O(`Write /${S} to list the pockets, or /${S} ${so.join("|")} NAME.`);return r.map(n=>({group:qe(t,n),action:s,why:`/${S} ${s}`}))}function Ke(t,e,{group:o,
names:r=[],hold:s,lock:n}){let a=n?"lock":s?"hold":s===!1?"release":"open",l="the model asked",i=o?qe(t,o):void 0;if(r.length===0){if(!i&&(n||s))throw new O(`Name the group, one of: ${ie(t.map(c=>c.id),
ro)}.`);return i?[{group:i,action:a,why:l}]:[]}let p=r.map(c=>{let d=ut(e,c).map(u=>u.name),m=(i?[i]:t).flatMap(u=>L(u).filter(h=>d.includes(h)).map(h=>({home:u,name:h})));if(m.length>0)return m;throw d.
length===0?new O(mt(e,c)):new O(`${d[0]} is not in ${i?.id??"a pocket"}. Call it with tool_call.`)});return[...Map.groupBy(p.flat(),c=>c.home)].map(([c,d])=>({group:c,action:a,why:l,names:d.map(m=>m.name)}))}
function Ls(t){try{return t()}catch(e){if(e instanceof O)return[];throw e}}function no(t,e,o,r){let s=new Map,n=u=>s.get(u.id)??W,a=e.filter(u=>(u.behaviour.hold||!u.behaviour.turnEnd)&&r(u)),l=new Map(
e.flatMap(({id:u,config:h})=>h?.metaTool?[[h.metaTool,u]]:[])),i=[S,...l.keys()],p=new Map;function c(u){let h=e.filter(k=>_(n(k)));if(h.length+a.length===0)return[];let f=te(u),y=X(a.filter(k=>n(k).state!==
"locked"&&!I(k.behaviour,f)),f);return[...h.filter(k=>I(k.behaviour,f)).map(k=>({group:k,action:"close",why:""})),...y.map(({group:k,why:j})=>({group:k,action:"open",why:`"${j}"`}))]}function d(u){if(u.
kind==="command")return u.name===S?Be(e,u.input):[];if(u.kind==="message")return c(Ye(u.message)??"");if(u.kind==="call"&&i.some(f=>u.name===f||u.arguments.includes(f))){let f=ht(o,u.name,u.arguments),
y=[f?.args.names??[]].flat().map(String);if(!f||!i.includes(f.name))return[];p.set(u.id,{...f.args,names:y,group:l.get(f.name)??String(f.args.group??"")})}if(u.kind!=="result")return[];let h=p.get(u.id);
return p.delete(u.id),h&&!Qe(u.message)?Ke(e,o,{...h,hold:h.hold??void 0}):[]}let m=()=>{for(let[u,h]of s)s.set(u,je(h,qe(e,u)))};for(let u of t){u.kind==="turn"&&m();for(let h of Ls(()=>d(u)))s.set(h.
group.id,Ie(n(h.group),h))}return m(),s}var Ps=1e3,Ns="A pocket is a group of tools that your words can bring to the model for a turn. The tools of a closed one still run.",ao={names:D.optional().describe("Only these tools"),hold:v().optional().
describe("Keep open until locked"),lock:v().optional().describe("Close now")},io=({id:t,tools:e,hint:o,state:r,why:s})=>N(`${t} (${e}): ${r}${s===void 0?"":`, ${r==="closed"?"last opened by":"by"} ${s}`}\
 · ${o}`);function lo({group:t,action:e},{delivery:o}){if(e==="close")return`Closed ${t.id}.`;let r=o==="tail"?" What is already described stays until the next compaction.":"";return e==="lock"?`Lock\
ed ${t.id}.${r}`:`${e==="hold"?"Holding":"Opened"} ${t.id}.`}function co(t,e,o){function r(s,n){if(n.mode!=="active")return"Every tool is in your tool list. Call it directly.";let a=o(n),l=Ke(a.groups,
n.tools,s);if(l.length===0)return K(a.view().map(io),Ps).join(`
`)||"There are no pockets.";for(let p of l)a.change(p);let i=e.delivery==="array"?"The tools are in your tool list now.":"Run the tools with tool_call; any new signatures follow.";return[...l.map(p=>lo(
p,e)),...s.lock?[]:[i]].join(" ")}t.tool({name:S,description:"Open, hold or lock a group of tools, such as an MCP server. With no arguments, list the groups.",parameters:R({group:M().optional(),...ao}),
loader:!0,run:(s,{session:n})=>r(s,n)});for(let{id:s,metaTool:n,hint:a}of e.groups)n!==void 0&&t.tool({name:n,description:`Open the ${s} tools. ${a??""}`.trim(),parameters:R(ao),loader:!0,run(l,{session:i}){
if(o(i).groups.some(p=>p.id===s))return r({...l,group:s},i);throw new O(`No ${s} tools are installed, or they are still connecting.`)}})}function po(t,e,o){function r(s,n){if(n?.mode!=="active")return`\
No pockets: every tool is declared${n?`, since ${n.reason}`:""}.`;let a=o(n),l=Be(a.groups,s);for(let c of l)a.change(c);if(l.length>0)return l.map(c=>lo(c,e)).join(" ");let i=a.view(),p=["open","held",
"locked"].flatMap(c=>i.filter(d=>d.state===c).map(d=>`${d.id} ${c}`));return[`Pockets (${i.length}): ${p.join(", ")||"all closed"}`,...i.map(io),Ns].join(`
`)}t.command({name:S,description:"List, open, hold or lock groups of tools",hint:"[open|hold|lock|close NAME]",run:r}),t.frugal.pockets={delivery:e.delivery,list:s=>s.mode==="active"?o(s).view():[],async set(s,n,a){
await Nt(t.ctx,s.agent,`/${S} ${a} ${n}`)||r(`${a} ${n}`,s)}},t.onUnload(()=>delete t.frugal.pockets)}var Rs=50,ho=1.1,Gs=.6,uo={first:{most:3,share:.5},again:{most:2,share:.8}},Ws=1.8,zs=30,Ds=4,Is=2,Ue=t=>z(ot(t))*ho+1,fo=(t,e)=>e.flatMap(o=>t.tools.find(r=>o.test($(r.name).short))??[]);async function Ve(t,e,o){
let r=e.flatMap(i=>i.tools);if(!o||r.length===0)return new Map;let n=(await t.index(o.query,r)).search(o.query,{limit:r.length}),a=n.reduce((i,p)=>Math.max(i,p.score),Number.EPSILON),l=new Map(n.map(i=>[
i.item.name,i.score/a]));for(let i of e){let p=fo(i,i.kinds.flatMap(c=>c.leads(o)));for(let[c,{name:d}]of p.entries())l.set(d,Ws-c/100)}return l}var js=({tools:t},e)=>t.filter(o=>e.form(o.name)!==void 0).
length>=Math.min(t.length,zs),qs=(t,e)=>t.tools.some(o=>e.form(o.name)!==void 0||!e.hidden.has(o.name));function Bs(t,e,o){return[...Map.groupBy(t,r=>r.kind)].flatMap(([r,s])=>{if(!r)return s;let n=new Map(
s.map(l=>{let i=l.group.tools.map(c=>e.get(c.name)??0),p=r.interchangeable?0:i.reduce((c,d)=>Math.max(c,d),0);return[l,[i.filter(c=>c>1).length,Number(qs(l.group,o)),p,-i.length]]})),a=(l,i)=>n.get(i).
map((p,c)=>p-n.get(l)[c]).find(Boolean)??0;return s.toSorted(a).slice(0,r.interchangeable?1:Is)}).filter((r,s)=>s<Ds||r.kind===void 0)}function oe({group:t,kind:e},o,r){let s=m=>o.get(m.name)??0,n=t.tools.
toSorted((m,u)=>s(u)-s(m)),a=js(t,r),{most:l,share:i}=a?uo.again:uo.first,p=n.filter(m=>s(m)>0&&s(m)>=i*s(n[0])).slice(0,l);if(a)return{group:t,wanted:p,tools:p};let c=fo(t,(e??t.kinds[0])?.starters??
[]),d=[...new Set([...p.slice(0,1),...c.slice(0,2),...p.slice(1),...c.slice(2)])];return{group:t,wanted:d.length>0?d:n.slice(0,l),tools:[...new Set([...d,...n])]}}function mo(t){return[...new Set(t.flatMap(
e=>e.map((o,r)=>({item:o,at:r}))).sort((e,o)=>e.at-o.at).map(({item:e})=>e))]}function He(t,e,o){let r=c=>c.filter(({name:d})=>e.hidden.has(d)&&e.form(d)!=="full"),s=new Set(r(mo(t.map(c=>c.tools))).filter(
c=>e.form(c.name)===void 0)),n=new Set(t.map(c=>c.wanted[0])),a=new Set(e.guidance),l={full:[],short:[]},i=o-Rs,p=[...s].reduce((c,d)=>c+Ue(d),0);for(let c of r(mo(t.map(d=>d.wanted)))){let d=[...a].filter(
f=>f.tools.includes(c.name)),m=z([tt(c),...d.map(f=>f.text)].join(`

`))*ho+1,u=p-(s.has(c)?Ue(c):0),h=n.has(c)&&l.full.length===0;if(!(m>i-(h?0:Math.min(u,o*Gs)))){l.full.push(c.name),s.delete(c);for(let f of d)a.delete(f);i-=m,p=u}}for(let c of s){if(i-=Ue(c),i<0)break;
l.short.push(c.name)}return l}async function go(t,e,o,r){await Re.preload();let s=te(t),n=new Set([...new Set(e.map(u=>u.behaviour))].filter(u=>I(u,s))),a=e.filter(u=>n.has(u.behaviour)),l=X(e.filter(
u=>!n.has(u.behaviour)),s),i=await Ve(o,l.map(u=>u.group),s),p=Bs(l,i,r),c=p.filter(u=>!Z(u)),d=p.filter(Z).slice(0,1).flatMap(u=>oe(u,i,r).wanted.slice(0,1)),m=[...ee(r.hidden,Qt(s)).map(u=>o.get(u)),
...d];return{words:s,close:a,open:c,offers:c.map(u=>oe(u,i,r)),named:[{tools:m,wanted:m}]}}var Ks=750,Us=400,Vs=200,se=t=>`pocket:${t.id}`,yo=t=>`pocket-hint:${t.id}`,re=class{#e;#s;#d;#o=new Map;#r;#n=[];#a=new Set;#i=new Set;#l=new Set;#p;heard=[];constructor(e,o,r){this.#e=e,this.#s=o,this.#d=
r}get groups(){return this.#u().groups}groupOf(e){return this.#u().homes.get(e)}#u(){let{tools:e}=this.#e;if(this.#r?.tools===e)return this.#r;let o=Ft(e.all.filter(r=>!this.#d(r.name)),this.#s);return this.#r=
{tools:e,groups:o,homes:new Map(o.flatMap(r=>L(r).map(s=>[s,r])))},o.some(r=>!this.#o.has(r.id))&&this.#f(o),this.#r}#f(e){let{agent:o,tools:r}=this.#e,s=Tt(o.session),n=new Set(s.flatMap(i=>i.kind===
"message"?Object.keys(Je(i.message)??{}):[])),a=new Set(Ze(o.session)),l=no(s,e,r,i=>n.has(se(i))||L(i).some(p=>a.has(p)));for(let{id:i}of e)this.#o.has(i)||this.#o.set(i,l.get(i)??W)}#t(e){return this.#o.
get(e.id)??W}#m(e){return _(this.#t(e))||e.tools.some(o=>this.#e.hidden.has(o.name))}#g(e){let o=this.groupOf(e);return o!==void 0&&this.#t(o).state==="locked"}#c(){let e=this.#e;return{hidden:e.hidden,
guidance:e.guidance.filter(({section:o,text:r})=>e.given.get(dt(o))!==it(r)),form:o=>e.hidden.has(o)&&e.knows(o)?"full":e.given.has(ct(o))?"short":void 0}}view(){return this.groups.filter(e=>this.#m(e)).
map(e=>{let{state:o,why:r,names:s=e.tools}=this.#t(e);return{id:e.id,hint:Ne(e),tools:o==="closed"?e.tools.length:s.length,state:o,why:r}})}isOpen(e){let o=this.groupOf(e),r=o?this.#t(o):W;return _(r)&&
(r.names?.includes(e)??!0)}#h(e){this.#o.set(e.group.id,Ie(this.#t(e.group),e))}change(e){let{group:o,names:r}=e;this.#h(e),_(this.#t(o))?r?this.#e.deliver({full:r}):this.#a.add(o):this.#a.delete(o)}async hear(e){
let o=this.groups.filter(i=>this.#m(i)&&this.#t(i).state!=="locked"),{words:r,close:s,open:n,offers:a,named:l}=await go(e,o,this.#e.tools,this.#c());for(let i of s)this.change({group:i,action:"close",
why:""});for(let{group:i,why:p}of n)this.#h({group:i,action:"open",why:`"${p}"`});this.#n.push(...this.#s.behaviour.autoOpen?l:[],...a),this.#p=r,this.heard.push(r)}expect(e){let o=e.flatMap(r=>this.#e.
tools.get(r)??[]);o.length>0&&this.#n.push({tools:o,wanted:o})}called(e){let o=this.#e;for(let n of this.groups.filter(a=>this.#t(a).state==="locked"))for(let a of L(n))o.knows(a)&&!o.given.has(lt(a))&&
this.#l.add(a);let r=o.hidden.has(e)?this.groupOf(e):void 0;if(!r||r.origin==="host"||this.#t(r).state!=="closed"||this.#i.has(r.id)||o.given.has(se(r)))return;this.#i.add(r.id);let s=r.tools.filter(n=>n.
name!==e);o.deliver(He([{tools:s,wanted:[]}],this.#c(),Math.min(Ks,this.#s.openTokens)))}endTurn(){for(let e of this.#r?.groups??[])this.#o.set(e.id,je(this.#t(e),e))}#y(){let e=this.#e;this.#i.clear();
for(let o of this.groups){let r=this.#t(o);r.state==="locked"?e.retract(L(o).filter(s=>!this.#l.has(s))):_(r)&&r.names?e.deliver({full:r.names}):_(r)&&!e.given.has(se(o))&&this.#a.add(o)}}async step({
mayHaveLost:e},o){let r=this.#e;e&&this.#y();let s=new Set(this.#n.map(m=>m.group)),n=[...this.#a].filter(m=>!s.has(m)),a=await Ve(r.tools,n,this.#p),l=this.#c(),i=m=>m.filter(({name:u})=>!this.#g(u)),
p=[...this.#n,...n.map(m=>oe({group:m},a,l))].map(m=>({...m,tools:i(m.tools),wanted:i(m.wanted)}));this.#n=[],this.#a.clear(),this.#l.clear();let c=He(p,l,o);r.deliver(c);let d=new Set([...c.full,...c.
short].map(m=>this.groupOf(m)));for(let{group:m}of p)m&&d.has(m)&&r.say({text:"",summary:`Opened ${m.id}`,marks:{[se(m)]:"1"}});this.#w()}#w(){let e=this.#e,o=n=>!n.config?.metaTool&&!e.given.has(yo(n))&&
(n.config!==void 0||this.#s.delivery==="array"&&this.#t(n).why!==void 0)&&n.tools.every(a=>e.hidden.has(a.name)),r=this.groups.filter(o);if(r.length===0)return;let s=r.map(n=>`- ${n.id} (${n.tools.length}\
): ${P(N(Ne(n)),Vs)}`);e.say({text:[`Tool groups that ${S}({"group": …}) opens:`,...K(s,Us)].join(`
`),summary:"Pockets",marks:Object.fromEntries(r.map(n=>[yo(n),"1"]))})}};var Hs=3,Fs=3,wo={name:2,phrase:1},Js=2.6,Ys=8,Qs=et(t=>{let e=t.flatMap(o=>[...new Set(C(`${o.name} ${o.description}`))]);return new Map([...Map.groupBy(e,o=>o)].map(([o,r])=>[o,r.length]))}),bo=t=>new Set(
t.slice(1).map((e,o)=>`${t[o]} ${e}`));function Zs(t,e,o){let r=C(t.name),s=[...r,...C(t.description)],n=Math.max(1,o.length/20),a=d=>(B(d)?+(d.length>1):rt(d).weight**2)/Math.sqrt(Math.max(1,Qs(o).get(
d)/n)),l=[...new Set(e).intersection(new Set(s))],i=r.filter(d=>l.includes(d)).length/r.length,p=r.length===1?a(r[0]):1,c=[...bo(e).intersection(bo(s))].filter(d=>!B(d)).length;return l.reduce((d,m)=>d+
a(m),0)+wo.name*p*i**2+wo.phrase*Math.min(2,c)}async function ko(t,{clauses:e,query:o}){let r=xt(t),s=new Set(e.flatMap(d=>d.names)),n=r.filter(d=>s.has(d.name));if(n.length>0||r.length===0)return n.slice(
0,Fs);let a=nt(o),l=(await Ot(r,a)).search(a,{limit:Hs}),i=at(a),p=C(a).length/(B(a)?4:1),c=Js*Math.max(1,p/Ys)**.5;return l.map(d=>d.item).filter(d=>Zs(d,i,r)>=c).slice(0,1)}var Xs=1024,er=1e5,So=t=>`skill-about:${t}`;function vo({hidden:t},e){return ee(t,De(e.slice(0,er)))}async function tr({session:t,visible:e,entering:o},r){if(r.length===0||!t.reaches(ce))return 0;let s=[
...e,...o],n=q(s.findLast(kt)?.content??[]),a=St(s);if(a.some(p=>p.description.length>20&&n.includes(p.description.slice(0,40))))return 0;let l=new Set(s.map(U)),i=0;for(let{name:p,description:c}of new Set(
(await Promise.all(r.map(d=>ko(a,d)))).flat())){if(l.has(p)||t.given.has(So(p)))continue;let d=`The skill ${p} may fit: ${P(N(c),Xs)}`;t.say({text:d,summary:`Skill ${p} may fit`,marks:{[So(p)]:"1"}}),
i+=z(d)}return i}function or(t,e){let o=new Set(t.groups.map(r=>r.metaTool));return(r,s)=>{let n=e(r);return o.has(s)||t.delivery==="array"&&n.isOpen(s)?"declare":n.groupOf(s)?.config?"hide":void 0}}function sr(t,e){
let o=new WeakMap,r=s=>(o.has(s)||o.set(s,new re(s,e,n=>t.frugal.ownTools.has(n))),o.get(s));co(t,e,r),po(t,e,r),(e.groups.length>0||e.delivery==="array")&&t.on({place:or(e,r)}),t.on({userText:(s,n)=>r(
s).hear(n),async lateStep(s){let n=r(s.session);for(let i of s.entering.map(At))i&&n.expect(vo(s.session,i));let a=n.heard.splice(0),l=e.skills?await tr(s,a):0;await n.step(s,e.openTokens-l)},afterCall({
session:s,name:n},{failed:a,value:l,output:i}){if(s.mode!=="active")return;let p=r(s);p.called(n),!a&&p.expect(n===ce||n===$t?vo(s,i?.body??""):Mt(n,l))},turnEnd:s=>o.get(s)?.endTurn()})}var In=bt({name:"\
pocket",config:Pt,essential:!0,setup:sr});export{In as default};
