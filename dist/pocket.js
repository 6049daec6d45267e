import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as kt,b as H}from"./chunk-7AOTKHLE.js";import{a as St,c as vt,d as $t}from"./chunk-JS6QW5SO.js";import{b as dt,c as pt,e as ut}from"./chunk-SGXQWQAM.js";import{a as U,b as ie}from"./chunk-ZBDYKOG5.js";
import{a as yt,b as ce,c as wt,d as bt,f as V,h as xt}from"./chunk-SA6UXLYZ.js";import{J as Qe,K as C,L as $,M as ae,N as Xe,O as et,P as tt,Q as K,R as ot,S as st,T as rt,V as nt,W as at,X as it,
Y as lt,d as B,e as Ve,f as He,g as Fe,i as Je,y as Ye}from"./chunk-NNHDWLNX.js";import{a as ne,b as P,c as R,e as Ze,f as z}from"./chunk-I7KBK4PC.js";import{a as O}from"./chunk-PUPHPAGQ.js";
import{E as D,F as gt,m as ct,o as M,q as mt,r as v,t as le,v as N,w as ht,y as ft}from"./chunk-MMW25RQQ.js";import"./chunk-6TUKNTVM.js";import{b as $o}from"./chunk-JWNO2FC6.js";var Tt=["job_output","job_kill","job_list"],_t=["send_message","interrupt_agent","list_agents"],de=["get_goal","update_goal"],G=[{id:"subagents",tools:["subagent","subagent_fork",..._t]},{id:"goals",tools:[
"create_goal",...de]},{id:"jobs",tools:Tt},{id:"workflow",tools:["workflow"]},{id:"ralph",tools:["ralph"]},{id:"web",tools:["web_search","web_fetch"]},{id:"reminders",tools:["schedule_create","schedul\
e_list","schedule_update","schedule_delete"]},{id:"images",tools:["read_image"]}],Ot=new Set(["user","tool","skill-catalog","agent-instructions","host-context","session-reference","compact","subagent-\
report","subagent-settled","agent-message"]);function Et(t,e){let o=e?.kind;return o==="background"||o==="promoted"?Tt:o==="continuable"||o==="activation"?_t:t==="create_goal"?de:[]}function Ct(t){let{
kind:e,plugin:o,form:s}=t.source;return e==="goal"?de.join(" "):(Ve(t)||Ot.has(e)||Ot.has(String(o))||s==="snapshot"||s==="instructions")&&V(t)===void 0?void 0:B(t.content)}var S="pocket",Oo=["收起工具","关掉工具","锁上工具","收起口袋","关掉口袋","close the pocket","close the pockets","put the tools away"],To=["ego_"],_o=/^(?:(?:tool|skill)_(?:search|load|call)$|ctk_|mcp__)/,
Mt=ht([le(M().min(1)),D]),pe={id:M().regex(/^\S+$/,"Write it as one word").optional(),prefixes:gt(/^(?:[\p{L}\p{N}_.:/-]+\*?|\*)$/u,"Write the start of a tool's name, with no wildcard inside").refine(
t=>t.length>0,"Give at least one"),metaTool:M().regex(/^[\w-]{1,64}$/,"Use up to 64 letters, digits, _ and -").refine(t=>!_o.test(t),"That is taken").optional(),hint:M().optional(),openWords:D.optional()},
Eo=N({...pe,turnEnd:v().optional(),hold:v().optional(),autoOpen:v().optional(),closeWords:Mt.optional()}),Co=N({enabled:v().default(!0),delivery:ft(["tail","array"]).default("tail"),openTokens:mt().min(
200).default(1500),skills:v().default(!0),...pe,prefixes:pe.prefixes.optional(),turnEnd:v().default(!0),hold:v().default(!1),autoOpen:v().default(!0),closeWords:Mt.default(Oo),groups:le(Eo).default([])});
function Mo(t,e){let{id:o,prefixes:s,metaTool:r,hint:n,openWords:a}=t,{turnEnd:l=e.turnEnd,hold:i=e.hold,autoOpen:p=e.autoOpen,closeWords:c=e.closeWords}=t,d=s[0].replace(/^mcp__|[_*.-]{1,9}$/gi,"")||
s[0];return{id:o??d,prefixes:s,metaTool:r,hint:n,openWords:a,behaviour:{turnEnd:l,hold:i,autoOpen:p,closeWords:c}}}var At=Co.transform((t,e)=>{let{enabled:o,delivery:s,openTokens:r,skills:n,turnEnd:a,
hold:l,autoOpen:i,closeWords:p,groups:c,...d}=t,m={turnEnd:a,hold:l,autoOpen:i,closeWords:p},h=[...Object.values(d).some(y=>y!==void 0)?[{...d,prefixes:d.prefixes??To}]:[],...c].map(y=>Mo(y,m)),f={id:h.
map(y=>y.id.toLowerCase()),metaTool:[S,...kt,...H,...G.flatMap(y=>y.tools),...h.flatMap(y=>y.metaTool??[])]};for(let[y,k]of Object.entries(f)){let q=k.find((So,vo)=>k.indexOf(So)<vo);q&&e.issues.push(
{code:"custom",path:[y],input:q,message:`That is taken. Give each group its own ${y}`})}return{enabled:o,delivery:s,openTokens:r,skills:n,behaviour:m,groups:h}});async function Lt(t,e,o){let s=await t.get("commands")?.execute(e,o,[],new AbortController().signal);if(s?.result.kind==="error")throw new Error(s.result.text);return s!==void 0}var me="(create|raise|file|submit|make|add|put|save|write|draft|open (an?|the)|新建|创建|建|提|开一?个|发起|存|写|同步|整理)",ue="(§pull|prs?|mrs?|(pull|merge) requests?|合并请求)",
Pt=[["screen ?shots?|截…[图屏]|looks? (like|right|ok)",/screenshot/i],["lighthouse|web vitals",/lighthouse/i],["heap|堆快照",/heap/i],["performance|性能|加载速度",/start_trace/i],["scree\
ncast|record ~ video|录屏",/screencast_start|video/i],["throttl\\S+|slow [34]g|geolocation|弱网|限速",/emulate$/i],["console|控制台",/console_messages|console_logs/i],["network|xhr|抓包|请求",
/network_requests/i],["fill|填",/fill_form|fill$/i],["viewport|mobile|i?phone|tablet|手机|移动端",/resize/i]],Rt=[[`${me} ~ ${ue}`,/create_(pull|merge)_request$/i],[`${me} ~ (issue|bug)`,/create_issue$|issue_write/i],
["merge (?!requests?)\\S+|合并(?!请求)|合了|合掉|合入",/merge_(pull|merge)_request$/i],["(pull|merge) requests|prs|mrs|哪些 ?pr",/list_(pull|merge)_requests$/i],[`${ue} ~ (files|文件)`,/request_(files|changes|diff)/i],
[ue,/get_(pull|merge)_request$|pull_request_read/i],["issues|哪些…issue",/list_issues$/i],["issue",/get_issue$|issue_read/i]],he=[["§url|§site",/extract|scrape|fetch/i]],Nt=[["logs?|日志",/logs$/i],
["why|crash\\S*|failing|pending|为什么|排查|起不来",/describe$/i],["restart|roll ?back|重启|回滚",/rollout$/i]],Gt=[["post|send|tell|dm|notify|announce|ping|let ~ know|发|通知|告诉",/(post|send)_message$/i],
["what|summari[sz]e|catch|read|recent|latest|看|总结|记录",/history$/i]],Wt=[[me,/(post|create)[-_](page|doc|note)/i],["update|edit|append|更新|修改",/update[-_](page|doc|note)/i]],zt=[["how \
far|distance|多远|距离",/distance/i],["subway|metro|bus|transit|地铁|公交",/transit/i],["near|nearby|nearest|closest|附近|周边|最近的",/around|nearby/i]],Dt=[["over time|trends?|monthly\
|daily|趋势|走势",/line/i],["shares?|proportions?|breakdown|占比|比例",/pie/i],["visuali[sz]e|an? (graph|chart)|可视化|图表",/(column|bar)_chart/i]];var F="(?!(?<=[a-z\\d])-?[a-z\\d]|(?<=[a-z\\d]-)[a-z\\d])",Lo=`${F}.{0,40}?${F}`,Po=".{0,10}?",Ro="網网頁页瀏浏覽览圖图開开點点擊击單单錄录訪访問问連连鏈链結结臺台報报錯错請请動动測测試试線线聯联尋寻詢询聞闻調调資资價价匯汇倉仓庫库併并發发評评審审數数據据節节務务擴扩縮缩滾滚頻频訊讯團团隊队檔档筆笔記\
记識识氣气溫温經经緯纬導导遠远離离鐵铁駕驾車车騎骑畫画繪绘餅饼狀状條条視视維维憶忆體体標标後后時时個个這这幫帮寫写實实現现組组碼码腳脚關关鎖锁郵邮會会議议給给們们裡里麼么嗎吗還还邊边鈕钮",
No=new Map(Ro.match(/../g).map(t=>[t[0],t[1]]));function T(t){return t.normalize("NFKC").toLowerCase().replace(/[\u4e00-\u9fff]/g,e=>No.get(e)??e).replaceAll("’","'").replace(/\s+/g," ")}function b(t){
let e=t.map(o=>o.replaceAll(" ~ ",Lo).replaceAll("…",Po));return new RegExp(`${F}(?:${e.join("|")||"(?!)"})${F}`)}function I(t){return T(t).trim().replace(/[\\^$.*+?()[\]{}|~]/g,"\\$&")||"(?!)"}var Le={};$o(Le,{AS_SUBJECT:()=>Ae,COMMON_NAMES:()=>Me,browser:()=>ge,calendar:()=>Ce,charts:()=>Oe,chat:()=>Se,containers:()=>ke,database:()=>be,documents:()=>ve,goals:()=>Io,hosting:()=>ye,images:()=>Uo,
jobs:()=>jo,library:()=>we,mail:()=>Ee,maps:()=>$e,memory:()=>Te,ralph:()=>Bo,reminders:()=>Ko,search:()=>Q,subagents:()=>Do,tickets:()=>_e,weather:()=>xe,workflow:()=>qo});var g="(?<=^|^[-*] |(?:plea\
se|pls|and|now|just|also|you|to|let's|then|first|go) )",A="§(url|site)",Bt="(set|change|replace|point|default|link|clone|install|curl|base|proxy|改|换|设置|设为|克隆|安装|代理) ~ §(url|site)",
Go="(web ?pages?|web ?sites?|sites?|home ?page|landing page|web ?app|web ui|admin (panel|console)|dashboard|portal|storefront)",x="(?= ?$| (and|to|in|on|at|for|with|as|of|again|now|so|is|looks?|loads?\
|works?|renders?|shows?|please|§\\w+)(?![a-z]))",It="(buttons?|links?|tabs?|menu|icon|checkbox|dropdown|banner|dialog|popup|modal)",ge={sure:["(take|grab|capture|get|snap|make|save|send|give|show|nee\
d|want) ~ (a|an|another|some|full-page|new|me) (\\S+ )?screen ?(shot|cap|grab)s?",`${g}screen-?shot`,"(take|grab|capture) (\\S+ )?screenshots?","screenshots? of","(open|launch|start|use|using|drive|co\
ntrol|automate|with|via|close) (up )?(a |the |my |your )?(real |headless |new )?(browser|chrome|chromium|firefox)","(open|test|check|verify|try|view|look|see|load|run|reproduce|preview|inspect|confirm\
|debug) ~ in (a |the |my )?(real |headless )?(browser|chrome|firefox|safari)",`(open|visit|go to|head to|navigate|browse|load|check|test|try|inspect|look at|log ?in|sign ?in|verify|view|pull up|smoke-\
test) ~ ${A}`,`${A} ~ (looks?|loads?|renders?|shows?|blank|click|log ?in)`,"lighthouse","dev ?tools","network (tab|panel)","browser (console|tabs?|tools?|automation)","core web vitals","截(一?[个张下]|一下|几\
张)?(全屏|长)?[图屏]","(打开|启动|用|通过|操作|控制|关闭|关掉)(一下|一?个)?(无头|谷歌)? ?(浏览器|chrome)","(浏览器|chrome) ?[里中上]?…(打开|看|试|测|验证|访问|跑|操作|登录)",
`(打开|访问|进入|浏览|登录|看看|看一?下|检查|测试|测一?下|试试|去) ~ ${A}`,`${A} ~ (打开|打不开|看看|看一?下|登录|白屏|页面)`,"(打开|访问|浏览).{0,14}(网页|网站|网址|官网|链接\
|首页|站点)(?!的时候|时|后)","抓包","抓…(接口|请求)","开发者工具"],likely:["§site",`((the|a|my) browser|web ?pages?|web ?site)${x}`,"浏览器(?!.{0,6}(不支持|兼容))","网页(\
?!版|端)",`(open|visit|go to|browse|load|reload|refresh|check|test|inspect|look at|scroll|log ?in(to)?|sign ?in(to)?) ~ ${Go}${x}`,`${g}(open|visit|go to|reload|refresh|inspect|scroll|load) ~ (page|\
tab)${x}`,`${g}(navigate|browse) to`,`${g}(log|sign) ?(in|on) ?(to|as|with)`,`${g}(click|double-click|right-click|hover over|tap) (on|the|through|around|each|every|it|that|["'“]\\S+)`,`${g}(click|pr\
ess|hit) ~ ${It}`,`${g}(fill|submit|complete) ~ forms?`,`${g}(type|enter) ~ (search|input|text) (box|bar|field)`,"(walk|go|run|click|step) through ~ (flow|checkout|signup|wizard|ui|site)","(test|try|v\
erify) ~ (login|sign-?up|checkout|registration) (flow|page)","(any|check|see|read|show|list|look|what) ~ (console (errors?|messages|warnings|logs|output)|network (requests|calls|traffic)|xhr)","(error\
s?|warnings?) in the console","(page|site|app|ui|it) (looks?|renders?) ~ (mobile|phone|iphone|tablet|desktop|viewport|screen)","(emulate|simulate|resize) ~ (mobile|phone|device|viewport|window|[34]g)",
`(screenshots?|screen capture)${x}`,"(picture|image) of ~ (page|site|screen)","(on|against) the (live|staging|production|deployed|running) (site|app|page)","(reproduce|verify|check|test|try|confirm) ~\
 (in|through|via) the (ui|web ui|front ?end)","(open|bring up|pull up|load) the (app|ui) and",`${g}(select|choose|pick|tick|toggle|dismiss) ~ ${It}`,`${g}scroll (down|up|to|through)`,`${g}upload ~ (pa\
ge|site|form)`,"(accessibility|a11y|seo|visual) (audit|check|test|scan)","(open|visit|go to) (google|youtube|amazon|twitter|reddit|hacker news|wikipedia|linkedin|ebay)","(?<=^|帮我|请|再|先)在…(框|栏)[里中]?(输入\
|填)","(页面|网页)…(滚|拉|翻)到","(看看|看一?下|检查|测试|测一?下|验证)…(线上|网页|网站|官网)","(去|到|上)官网","(this|that) (web ?page|web ?site)","(in|with|us\
ing) (a|the) browser","browse the","performance trace","heap snapshot","page load (time|speed|performance)","(on|from) (this|the current|the open) (web ?)?(page|tab) ~ (extract|read|get|find|list)","(\
打开|访问|刷新|进入|跳转到|滚动).{0,14}(页面|标签页|登录页|后台|控制台)","打开 ?(百度|谷歌|淘宝|京东|知乎|微博|b ?站|小红书|抖音|豆瓣)","(这个|那个|当前|该)(网页\
|网站)","(?<=^|帮我|请|再|并|先|去)(点击|点一?下|点开|单击|双击|勾选)(?!.{0,16}(没反应|无效|不生效|报错|时|后))","(填写|填一?下|填一遍|填好|自动填).{0,12}(表|框|信息)",
"填表","表单…填","(?<=^|帮我|请|再|先|去)登[录陆](一下|到|进|后台|网站|系统)","(看|查|有没有)…(控制台|网络请求)","控制台…(报错|错误|日志|输出)","(页\
面|首页|网页|网站)…(加载性能|加载速度|长什么样|显示正常|渲染效果)","(看看|看一?下|预览)…(页面|网页)…效果","(走|跑|测)一[遍下]…(登录|注册|下单|支付|购买)流程",
"模拟…(手机|移动端|点击)"],except:[Bt,"(this|the|that|attached|my|see) screenshots?(?! of)","screenshots? (tests?|helpers?|folder|directory)","page (size|number|table|cache|fault|count|inde\
x|object)s?","(这张|这个|如|见|根据|按照?|参考)截图","截图(里|中|所示|功能|工具类)","浏览器(兼容|缓存|插件|扩展|端|环境)","(react|vue|redux) dev ?tools","call si\
tes?","console output","浏览器?端","(browser|chrome) (extensions?|support|compatibility|builds?|bundles?|apis?|field)"]},_="(prs?|mrs?|pull requests?|merge requests?)",J="(github|gitlab|gitee|gite\
a|bitbucket)",ye={sure:["§pull",`(open|create|raise|submit|file|make|send|draft|put up|merge|approve|close|review|list|show|check|update|summari[sz]e|comment on|look at|any|which) ~ ${_}`,`(${_}|issu\
es?) ?(#|no\\. ?|number )?\\d+`,`(on|in|to|from|search|check|use|using|via) ${J}`,`${J} (issues?|${_}|repos?|repositor(y|ies)|users?|orgs?|search)`,"(open|create|file|raise|submit|log) (an?|another) (\
new |tracking |follow-up )?(issue|bug report)","(file|report) ~ (bug|issue) ~ (upstream|repo|against)","(open|closed|stale|unassigned|labell?ed|upstream) issues","issues? ~ (labell?ed|assigned|milesto\
ne)","(comment on|reply to|close|reopen|label|assign|triage) (the|this|that|an|those|these) issues?",`[\\u4e00-\\u9fff] ?(${_}|issues?)`,`(${_}|issues?) ?[\\u4e00-\\u9fff]`,"(合并|拉取)请求",`(在\
|到|去|从|用|搜) ?(${J}|码云)`,`(${J}|码云) ?(上|里|仓库)`],likely:[`${_}${x}`,`${_} ~ (comments?|reviews?|status|checks|merged|open|waiting)`,"(on|in|at|about|review|merge|close|fix) #\\d\
{1,5}",`${g}fork ~ (repo|repository|project|§code)`,"(create|make|set up) (a |an )?(new )?((private|public|remote) (repo|repository)|(repo|repository) (called|named))","(search|find) ~ (repos|reposit\
ories)",`(my|our|their|that) ${_}`,`(status|state|diff|comments|reviews) (of|on) ~ ${_}`,"(is there|are there|any|existing|known|find|search) ~ issues? ~ (repo|tracker|upstream)","(commits|issues|rele\
ases|readme|files) (in|of|from) ~ (upstream|remote|their) repo","issue tracker","(how many|most|number of) stars","多少 ?star","(上游|远程)仓库…(提交|文件|看|查)","(新建|创建|建一?个|fork)…(远\
程|私有|公开|新)仓库","fork ?(一下|一份|这个)","(搜|找)…开源(项目|仓库)"],except:["(pr|pull request|issue) (\\S+ )?templates?","(这个|那个|该) ?issue ?的?(根因|原因)",
"mr\\.? [a-z]+"]},Wo="(latest|newest|current|recent|today'?s?|this (week|month|year)|yesterday|last night|right now)",Q={sure:["(search|check|browse|scour|ask) (on )?(the )?(web|internet|net|google|bi\
ng|stack ?overflow|reddit|hacker news|wikipedia|arxiv)","(do|run|use|using|with|via|try) (an? |some )?(quick )?(web|internet|online|google) (search|research)","(search|look|find|check|research|read|se\
e) ~ (online|on the (web|internet))",`${g}google (it|this|that|the|for|how|what|why|whether)`,`(summari[sz]e|read|extract|scrape|crawl|fetch|translate|what does|what's (on|at|in)) ~ ${A}`,"(crawl|scra\
pe) ~ (site|website|pages?|docs|blog)","deep research","(上网|联网|网上|全网|网络上|互联网上?)…(搜|查|找|看|有没有|怎么说)","(百度|谷歌|必应|google) ?(一下|下|搜)",
"(网络|网页|在线)搜索",`(总结|读一?下|阅读|提取|抓取|爬|翻译) ~ ${A}`,`${A} ~ (总结|讲了|说了|内容)`,"(爬取|抓取|爬一?下)…(网站|网页|站点|文章)"],likely:[
"§url",`(online|the internet|news)${x}`,"(网上|新闻)(?!列表|页|接口)",`${Wo} ~ (news|headlines|prices?|pricing|exchange rate|developments|announcements?|papers|research|trends)`,"(any|the) n\
ews (about|on|from)","in the news","(what|which)('s| is| are)? ~ (latest|newest) ~ (version|release)","(stock|share|bitcoin|gold|oil) price","exchange rate","who (won|is winning|is the current)",`${g}\
research`,"(do|some) research","cite (your )?sources","(find|search for|look for|look up) ~ (articles|papers|blog posts|tutorials|reviews|competitors|alternatives|news)",`${g}look up (how|what|who|whe\
n|whether)`,"(has anyone|other people|others) ~ (seen|hit|solved|reported)","fact-check","look (it|this|that) up","cves?","security advisor(y|ies)","(what's new|what changed|what is new|release notes|\
breaking changes) (in|for|of) [a-z.]+ v?\\d+","when (is|was|will|does) ~ (released?|com(e|ing) out|end of life|eol|launch)","how much (does|is|do) ~ (cost|charge)","(best|popular|top) ~ (in|of) 20\\d\\d",
"state of the art","what (are|do) people (saying|say|think)","(查|搜|看).{0,20}(定价|价格|报价|排行|排名)","(业界|市面上|行业[内里]|别人|社区)…(怎么|如何|有哪些|有什么|做法)",
"什么时候(发布|上市|上映|发售)","(web|online) search","(最新|最近|今天|今日|近期|本周|昨天).{0,14}(新闻|消息|资讯|动态|进展|论文|热点|热搜|政策|行情)","(股\
价|汇率|金价|油价|比分|票房)","调研","(查|搜|找)…(资料|论文|文献|新闻|教程|竞品|评测|攻略)","(查|搜).{0,20}最新","最新…版本…(是|多少|什么)","(?<=^|帮我\
|请|去)搜(搜|一?下|索一?下)(?!.{0,12}(文件|项目里|目录|仓库|日志|哪里|引用|§code))"],except:[Bt,"(the )?web (folder|directory|app|package|server|worker|client|ui)","(is|are|ba\
ck|goes|comes?) online"]},we={sure:["(latest|official|up-to-date|newest|upstream) (\\S+ ){0,2}(docs|documentation|api reference)","current (\\S+ ){1,2}(docs|documentation)","(look up|pull up|fetch|con\
sult|check|find|get) (the )?(\\S+ )?(docs|documentation) (for|on|of|about)","(library|framework|sdk) (docs|documentation)","(官方|最新的?)…文档","(查|搜)…([a-z\\d]|库|框架) ?的?文档"]},
be={sure:["(query|check|search|inspect|look in|look at|connect to|ask) (the |our |my )?(\\S+ )?(database|db)","(run|execute) ~ (sql|select|this query|a query)","(query|in|from|check) (postgres(ql)?|my\
sql|sqlite|mongo(db)?|redis|clickhouse|bigquery|snowflake|supabase)","(查|连|看)(询|接|一?下|看)?…(数据库|库里|生产库|测试库)","(执行|跑|运行)… ?sql","查库","(数据库|mysql|p\
ostgres|redis) ?[里中]"],likely:[`(the|our|my) (\\S+ )?(database|db)${x}`,"(in|from) (the|our|my) (\\S+ )?(database|db)","(list|show|describe|what|which) ~ (tables|table schema)","how many (rows|rec\
ords|users|orders|customers)","(rows|records) (in|from) ~ table","slow quer(y|ies)","select ~ from ~ (where|limit)","(哪些|几张|所有的?)表","表结构","表[里中]…(多少|数据|记录)","\
多少条(数据|记录)","慢查询"],except:["(database|db) (migrations?|drivers?|layer|config|connection pool|models?)","数据库(迁移|连接池|驱动|配置|设计)","notion database"]},Y="(de\
ployments?|statefulsets?|daemonsets?|configmaps?|ingress(es)?|pvcs?|cronjobs?)",ke={sure:["kubectl","(in|on|to|from|check|use|using) (k8s|kubernetes|openshift)","(k8s|kubernetes|prod|production|stagin\
g|dev|test|eks|gke|aks) (cluster|namespace)","(crashloopbackoff|imagepullbackoff|errimagepull|oomkilled)","helm (install|upgrade|uninstall|rollback|releases?)","(install|upgrade|uninstall|deploy) ~ he\
lm","port-? ?forward","docker (ps|logs|exec)","(k8s|kubernetes) ?(里|上|中|集群)","(用|到|在) ?(helm|k8s)","kube ?(context|config)"],likely:[`(the|our|my) cluster${x}`,"集群(?!模式|算法)",
"pods?",`(scale|restart|roll ?back|describe|list|delete|patch|get|show) ~ ${Y}${x}`,"(scale|set) ~ replicas","rollout (status|history|restart)","(drain|cordon|uncordon) ~ nodes?","(in|on|to|of) (the|o\
ur|my) cluster","cluster (health|status|nodes|events)","(list|which|all|what) ~ namespaces","(running|stopped|docker) containers","(restart|stop|logs of|exec into) ~ container","集群…(节点|状态|服务|部署|资源)",
"(到|在|查看?|看看)…集群","集群[里中上]","命名空间[下里]","(扩容|缩容|扩到|缩到)…(副本|实例)","副本数",`(回滚|重启|查看).{0,16}${Y}`,`${Y}…(回滚|重启|扩容|状态)`,
`${Y} ~ (healthy|ready|running|stuck|failing|status)`,"nodes? ~ (not ?ready|pressure|cordoned|tainted)","(线上|生产|测试环境|预发)…服务…(重启|挂了|起不来|状态|日志|扩容|回滚)",
"滚动(重启|更新)","端口转发","(重启|停掉|停止|进入|运行中的)…容器","容器…(日志|状态|挂了)"],except:["pod (install|update|spec|repo)","pod (types?|structs?)","helm c\
hart (version|values|templates?)"]},jt="(slack|discord|telegram|lark|feishu|dingtalk|mattermost|ms teams|microsoft teams)",zo="#(?![\\da-f]{3,8}\\b|include|define|pragma|if)[a-z][\\w-]+",Se={sure:[`(o\
n|in|to|via|from|over|check|search|use) ${jt}`,`${jt} (messages?|channels?|threads?|dms?|history|users?|workspace)`,`${g}(dm|slack) \\S+`,`(post|send|share|announce|tell|say|ask|notify|message|reply|h\
appening|said|discussed|catch me up|messages) ~ (in|to|on|from) ${zo}`,"(发|同步|通知|转发|推送|说).{0,12}(群里|群聊|到群|频道)","(?<=^|^在|帮我在?|去|往|看|下)(?!用户|有人|客户)\\S{0,4}(群里|群聊|频道里?\
)…(发|说|通知|消息|聊|讨论|问)","(在|用|通过|到|看看?)(飞书|钉钉|企业微信|企微)(?!文档|知识库)"],likely:["(post|announce|share) ~ (to|in) ~ channel","(send|drop) ~ (m\
essage|note) (to|in) the (team|\\S+ channel)","(tell|notify|ping|message) (the team|everyone|my team|the channel)","let (the team|everyone) know","reply (in|to) (the|that|this) thread","react ~ (emoji\
|thumbs)","channel history","(latest|recent|unread) messages","send (?!an? |the )\\S+ a (message|note|dm)",`${g}announce`,"(anyone|anybody|who) (repl(y|ied)|respond(ed)?|mention(ed)?)","(messages?|sai\
d|posted) in the \\S+ channel","给…发(一?[个条]|一下)?(消息|私信)","通知(一下)?(大家|团队|同事|所有人)","(跟|和|告诉)(大家|团队)","聊天记录","(哪些|所有)频道"]},
ve={sure:["(in|into|to|on|from|search|use) (our |my )?(notion|confluence|obsidian|google docs|google drive|yuque)","(notion|confluence) (pages?|docs?|database|workspace)","(语雀|飞书文档|腾讯文档|石墨文档|在线文档|云文档)"],
likely:["(in|to|on|from|search|check|update) (the|our|my) (team |company |internal )?(wiki|knowledge base)","wiki page","(page|doc|note) ~ (team|shared|our) workspace","(in|to|from|search) my notes","\
(到|在|去|从|查|搜)…(知识库|wiki)","(存|记|写|同步|整理)[到进]…笔记","(新建|创建|找|搜)…笔记"]},$e={sure:["(driving|walking|cycling|biking|transit) (directions|route|\
time|distance)","google maps","(用|查|通过)(一下)?(高德|百度地图|腾讯地图)","(驾车|自驾|步行|骑行|公交|地铁|出行)(路线|方案)"],likely:["(traffic|commute|directions) (\
to|from|near) ~ (airport|station|hotel|office|downtown)","(路况|堵车|堵不堵|换乘|地铁站)","directions (from|to)","how far (is|away|from|apart)","how (do i|to|can i) get (from|to) ~ (airpor\
t|station|hotel|by|street|road|downtown)","(drive|walk|bike|cycle|commute) from ~ to","how long ~ (drive|walk|bike|cycle|commute|by (car|bus|subway|metro|train|taxi))","(plan|best|fastest) ~ (route fr\
om|trip|itinerary)","(by|take the) (subway|metro|bus|public transport)","(restaurants?|hotels?|cafes?|coffee|shops?|stores?|parking|gas stations?|bars?|hospitals?|attractions|places) ~ (near|nearby|ar\
ound|close to)","near (me|here|my)","(nearest|closest|nearby) (\\S+ )?(restaurant|hotel|cafe|shop|store|station|pharmacy|hospital|airport|atm|bank|park|supermarket)s?","(reverse )?geocode","(coordinat\
es|address) of the \\S+ (tower|museum|station|airport|hotel)","(latitude|lat) ~ (longitude|lng|lon)","gps coordinates","where is ~ (located|ip)","way to get (from|to) ~ (airport|station|hotel|downtown\
|street|road)","how many (km|kilomet(er|re)s|miles)","(on|in) (a|the) map(?= ?$)","(多少|几)公里","(找|搜|推荐).{0,14}(餐厅|饭店|餐馆|火锅|咖啡[店馆厅]|酒店|民宿|景点|停车场|加油站|充电桩|医院|药店|商场)",
"怎么(走|去)(?!重|掉|除|做|实现|写|改|处理|的)","(有|距离?|离).{0,12}多远","(附近|周边|周围)…(吃|餐|饭|酒店|咖啡|停车|加油|地铁|医院|药店|超市|景点|玩|银行|商场|充电)",
"最近的…(站|店|医院|银行|机场|超市)","(开车|打车|骑车|骑行|步行|走路|坐地铁|坐公交|坐高铁).{0,14}(多久|多长时间|去|到)","规划.{0,16}(路线|行程)","导航(去\
|到)","经纬度","(地址|位置)在哪","ip…(归属地|定位|哪个城市)"]},xe={sure:[],likely:["(what|how)('s| is| will)? ~ weather","weather (in|for|at|today|tomorrow|forecast|like)","(will \
it|is it going to|is it) (rain|snow)(ing)?","temperature (in|outside)","need an umbrella","is it (cold|hot|warm|sunny|windy) (in|outside|today)","天气(怎|如何|好|预报|情况|$)","(查|看|今天|明天|后天\
|周末|本周).{0,12}天气","(下雨|下雪|气温|带伞|多少度|冷不冷|热不热)"]},fe=`(charts?|diagrams?|histograms?|(scatter|box|violin|line) ?plots?|(bar|line|network) graphs?|flow ?char\
ts?|mind ?maps?|word ?clouds?|tree ?maps?|heat ?maps?
|sankey|venn|fishbone|visuali[sz]ations?)`.replaceAll(`
`,""),qt="((柱状|柱形|条形|折线|曲线|饼|饼状|环形|散点|雷达|漏斗|面积|直方|箱线|箱型|桑基|瀑布|鱼骨|流程|趋势|架构|关系|韦恩|维恩|热力|树|双轴|水波|小提琴|分布|对比|统计|脑)图|思维导图|词云|图表)",
Oe={sure:[`(draw|plot|generate|make|create|produce|give me|show me|need|want|like)(?! the) ~ ${fe}`,`(as|into|in|with) an? (\\S+ )?${fe}`,`(画|绘制|生成|做|出|来|给我|要|整理成|转成|用).{0,20}${qt}\
(?!的)`],likely:["(柱状|条形|折线|饼|散点|雷达|漏斗|直方|桑基)图(?!的)","(思维导图|词云)",`${g}(plot|graph|chart|visuali[sz]e) (?!is|was|has|does)\\S+`,`${fe} (of|showing|com\
paring)`,"(numbers|data|results|figures) ~ (as|into|in) a (graph|plot)","可视化(一下|展示|出来|这)","画(一?[个张下]|成|出)…图",`${qt}(展示|显示|表示)`],except:["helm charts?",
"(ascii|mermaid|plantuml) (\\S+ )?(diagrams?|flow ?charts?)","charts? (components?|librar(y|ies)|tooltips?|legend|axis|version)","图表(组件|库)"]},Te={sure:["(save|store|add|commit|write|put) (th\
is|that|it|these) (to|into) memory","(your|long-term) memory","knowledge graph","(do|did|what do) you (still )?(remember|recall)","(remember|note|keep) ~ (for (later|next time|the future)|future (sess\
ions|conversations|reference))","for future (chats|sessions|conversations)","知识图谱","(长期|你的)记忆","(存|写|记|保存|加)[到入进]记忆","你还?记得","记不记得","(帮我|请你?|给\
我)记(住|一?下|着)","please remember (that|my|i|we|our)"],likely:[`${g}(remember|memori[sz]e)(:| (that|this|my|i|i'm|our|we))`,`${g}forget ~ (about (me|my)|i (told|said)|you know)`,"what do you \
know about (me|my)","i told you ~ (last time|before|last week)","(?<=^|帮我|请|你|要|给我)(记住|记一?下|记着|记下来)(?!$|密码|我的?登录|登录|用户|状态|位置)","让你记",
"以后…记[得住]","(忘掉|忘了|忘记)…(我|关于|之前)","我(之前|上次|以前)(跟你说|告诉你|告诉过你)"]},_e={sure:["(in|on|to|from|check) (jira|linear|asana|trello)","(jir\
a|linear) (tickets?|issues?)","(create|open|file|close|assign|update) (a|the|this) ticket","(建|提|查|关闭|处理)…工单"],likely:["(my|open) tickets","(current|this|next) sprint","the backlog",
"(这个|当前|本次)迭代"]},Ee={sure:["(my|the) inbox","unread (e-?)?mails?","收件箱","未读邮件"],likely:["(send|draft|forward|reply to|check|search) (an?|my|the|that|this) e-?mails?",`${g}\
e-?mail (it|this|the|him|her|them|me)`,"(发|回复|转发|查|看)…邮件"]},Ce={sure:["my (calendar|agenda)","我的(日程|日历)"],likely:["(schedule|book|set up|cancel|move) (a|an|the|my) (\\S+\
 )?(meeting|call|appointment)","am i (free|busy)","(约|安排|取消|预订)…(会议|开会)","日程"]},Do={sure:["(use|using|spawn|start|launch|spin up|run|ask|have|send|with|via|to|fork|stop|int\
errupt|list) ~ (sub-? ?agents?|(child|background|parallel|separate) agents?)","(spawn|launch|spin up|dispatch|fork) (\\S+ ){0,2}agents?","(two|three|four|five|\\d+|several|multiple|another) agents?(?! \
(class|type|module|file)e?s?)","(split|spread|divide) ~ (across|among|between) (\\S+ )?agents","子 ?(代理|智能体|agent)","(多个|几个|两个|三个|另一个|派一?个) ?(智能体|agent)"],
likely:[`sub-? ?agents?${x}`,`${g}delegate (this|the|it|that)`,"委派"]},Io={sure:["(set|create|start|pause|resume|cancel|clear) (a|the|this|your|my|our) (new |current |long-running )?goal","as (a|yo\
ur) goal","(设定|设置|设|定|创建|暂停|恢复|继续)(一?个|一下|当前)?(长期)?目标(?![\\u4e00-\\u9fff]{2})"],likely:["(don't|do not) stop until","keep (going|working|at it|iterating\
) until","goal status","(一直|持续)…直到","不要停…直到","目标…(进度|完成了)"]},jo={sure:["(run|start|launch|leave|keep|running) ~ in (the )?background","(在|放到?|挂到?)后台(跑|运行|执行|启\
动)","后台(运行|跑|启动)"],likely:["(kill|stop|cancel|check|list|is|are|output of|status of) ~ background (jobs?|tasks?|process(es)?|builds?|commands?|servers?)","后台…(任务|进程|命令)"]},
qo={sure:["(use|using|with|as|via) a workflow(?! file)","(run|start|launch) a workflow","workflow tool","(orchestrate|fan out) ~ (agents|subagents)","multi-agent workflow","(用|通过|跑一?个)(一个)? ?(工作流|work\
flow)","多智能体(编排|协作)"]},Bo={sure:["ralph[- ]?(loop|循环)","(use|run|用) ?ralph"]},Ko={sure:["remind me (in|at|on|to|every|tomorrow|later)","(set|create|cancel|delete|list) ~ reminder\
s?","提醒我","(设|定|取消)…(提醒|闹钟)"],likely:["(check|run|tell me|report) ~ every (\\d+ )?(minutes?|hours?|day|morning|week)","每(隔|天|小时|周)…(检查|汇报|告诉我|看一)"]},
Uo={sure:["(look|see|view|read|describe|check|open|compare|match|like|what|what's|in|from|based on|analy[sz]e|ocr) ~ §image","(看|读|识别|描述|分析|参考|按照?|根据|对比) ~ §image","§\
image ?(里|中|上|这张|shows)","^§image$"]},Me=new Set(`
  admin agent ai analytics api app assets audio auth backend billing browser build cache chart charts chat ci cli client cloud
  code commands compute config console content context core data database db debug default demo deploy design desktop dev
  diagram doc docs docker documents domains echo editor email events everything example fetch file files filesystem flags
  frontend fs git go graph host http identity image images index internal java kb knowledge linear local log logs lsp mail main
  map maps math mcp media memory metrics mock model monitor network node notes npm people pipeline project proxy python query
  queue react redis remote repo rust sandbox search server service shell sql sqlite state storage store system task tasks
  terminal test tests thinking time todo tool tools ui user users util utils video web work workspace`.trim().split(/\s+/)),Ae=`(?! ?(of|actions?|workflows?|tests?|specs?|config|configuration|manifest\
s?|yaml|integrations?|webhooks?|sdk|api|client|bot|oauth|login|links?|urls?
|tokens?|dependency|package|version|pages|flavou?red|badge|leak|usage|的?(配置|用例|测试用例|脚本|依赖|版本|集成|登录))(?![a-z]))`.replaceAll(`
`,"");var Vo=8,Ho=160;function w(t,{sure:e,likely:o=[],except:s=[]},r){let[n,a,l]=[b(e),b(o),new RegExp(b(s),"g")],i=({requests:d,aboutCode:m})=>{let u=(h,f)=>f.values().map(({text:y})=>h.exec(y.replace(l,"\
§"))?.[0]).find(Boolean);return u(n,d)??(m?void 0:u(a,d.filter(h=>!h.local)))},p=(r.leads??[]).map(([d,m])=>({phrase:b([d]),tool:m}));return{name:t,topic:t==="web"?"web search":t,askedBy:i,signs:[],starters:[],
interchangeable:!1,...r,leads:({requests:d})=>p.filter(m=>d.some(u=>m.phrase.test(u.text))).map(m=>m.tool)}}var Fo=[w("browser",ge,{leads:Pt,signs:[/navigate|goto|go to|open (url|page|tab)|new (page|tab)|browser|浏览器|网页/,
/click|screenshot|点击|截图/],starters:[/(navigate|goto|open)(_page|_url)?$/i,/(?<!heap_?)snapshot$/i,/click$/i],interchangeable:!0}),w("code hosting",ye,{leads:Rt,signs:[/pull request|merge request|\bprs?\b/,
/issue|repo|branch/]}),w("web search",Q,{leads:he,signs:[/search|搜索/,/\bweb\b|internet|crawl|scrape|google search|\bserp|\bnews\b|联网|网页/],starters:[/(?<!re)search$/i],interchangeable:!0}),
w("library docs",we,{signs:[/\bdocs\b|documentation/,/librar|package|framework/],starters:[/resolve|search/i,/docs/i],interchangeable:!0}),w("database",be,{signs:[/sql|\btables?\b|collections?\b|数据库/,
/query|execute|aggregate|select|查询/],starters:[/query$|sql$|find$/i,/list_?(tables|collections)/i,/describe|schema/i]}),w("containers",ke,{leads:Nt,signs:[/kubectl|\bpods?\b|\bhelm\b|docker|\bcontainers?\b/],
starters:[/_get$|list_?(pods|containers)|pods_list$/i]}),w("chat",Se,{leads:Gt,signs:[/channel|\bchats?\b|群/,/(post|send|create) message|message (send|create)|add message|发送/],starters:[/list_?(channels|chats)/i]}),
w("documents",ve,{leads:Wt,signs:[/\bblocks?\b|wiki|confluence|notion|\bnotes?\b|\b(create|update) (doc|document)\b|文档|笔记/,/\bpages?\b|\bdoc|\bnotes?\b|文档|笔记/,/create|post|update|append|创建/],
starters:[/search$/i]}),w("maps",$e,{leads:zt,signs:[/geocod|\bgeo\b|地理编码/,/direction|distance|route|places?\b|路线/],starters:[/geo(code)?$(?<!re(verse_)?geocode)/i],interchangeable:!0}),w(
"weather",xe,{signs:[/weather|天气/],starters:[/weather|forecast/i],interchangeable:!0}),w("charts",Oe,{leads:Dt,signs:[/(?<!helm )\bcharts?\b|\bplot\b|diagram|图表/,/generate|create|render|draw|生成/],
interchangeable:!0}),w("memory",Te,{signs:[/observations|memories|\b(add|store|save|search|create) memory|remember|记忆/,/search|recall|read|retrieve|搜索/],starters:[/search|recall/i,/create_entities|(add|store|save|create)_memor|remember/i]}),
w("tickets",_e,{signs:[/\bissues?\b|ticket/,/sprint|jira|cycle|ticket|\bteams?\b/]}),w("mail",Ee,{signs:[/\b(send|read|search|list|draft) (e?mails?|gmail)|inbox|邮件/]}),w("calendar",Ce,{signs:[/calendar|日程|日历/,
/event|日程/]})],Jo={...Le,web:Q},Kt=new Map(G.map(({id:t,tools:[e]})=>[t,w(t,Jo[t],{starters:[new RegExp(`^${e}$`)],leads:t==="web"?he:[]})]));function Ut(t){let e=t.map(({name:o,description:s})=>{
let r=$(o).short.replace(/([a-z])([A-Z])/g,"$1 $2").replace(/[_.-]+/g," ");return t.length<=Vo?`${r}: ${String(s).slice(0,Ho)}`:r}).join(`
`).toLowerCase();return Fo.filter(({signs:o})=>o.every(s=>s.test(e)))}var Yo=4;function Qo({prefixes:t},e){let o=e.toLowerCase();return!H.includes(e)&&t.some(s=>o.startsWith(s.toLowerCase().replace(/\*$/,"")))}function Zo(t,e){let o=e.groups.find(n=>Qo(n,t));if(o)return`\
config ${o.id}`;let{server:s}=$(t);if(s!==void 0)return`server ${s}`;let r=G.find(n=>n.tools.some(a=>a===t));return r?`host ${r.id}`:`family ${t.split("_")[0]}`}function Vt(t,e){let o=[...Map.groupBy(
t,r=>Zo(r.name,e))],s=new Set;return["config","server","host","family"].flatMap(r=>o.filter(([n])=>n.startsWith(r))).flatMap(([r,n])=>{let a=r.split(" ")[0],l=r.slice(a.length+1);if(a==="family"&&n.length<
Yo)return[];let i=s.has(l.toLowerCase())?`${a==="server"?"mcp":"dsh"}:${l}`:l;s.add(i.toLowerCase());let p=a==="config"?e.groups.find(d=>d.id===l):void 0,c=a==="host"?[Kt.get(l)]:Ut(n);return{id:i,origin:a,
tools:n,kinds:c,behaviour:p?.behaviour??e.behaviour,config:p}})}function Pe({config:t,kinds:e,origin:o,tools:s}){let r=o==="host"?"":e.map(n=>n.name).join(", ");return t?.hint??(r||s.slice(0,3).map(n=>$(
n.name).short).join(", "))}var L=t=>t.tools.map(e=>e.name);var Re=new tt("cues.txt.br"),Xo="none",es=70,ts=.78,os=.2,ss=3;function rs({clauses:t,aboutCode:e}){let o=t.map(({text:a})=>a.match(new RegExp("§[a-z]+|[a-z][a-z\\d]*|\\d+|[#@]|\\p{sc=Han}","gu"))??[]);
if(o.flat().length>es)return new Map;let s={"^":!0,"§about":e,"§builds":t.some(a=>a.builds),"§local":t.some(a=>a.local)},r=new Map(Object.entries(s).filter(([,a])=>a).map(([a])=>[a,""])),n=a=>/^\d/.
test(a)?"0":Qe(a);for(let a of o)for(let[l,i]of a.entries()){let p=a[l-1]??"^";(!/^[a-z]/.test(i)||C(i).length>0)&&r.set(n(i),/^[a-z]/.test(i)?i:""),r.set(`${n(p)} ${n(i)}`,new RegExp("^\\p{sc=Han}{2}$",
"u").test(p+i)?p+i:"")}return r}function ns(t){let e=Math.max(...t),o=t.map(r=>Math.exp(r-e)),s=o.reduce((r,n)=>r+n);return o.map(r=>r/s)}function Ht(t){let e=[...rs(t)].map(([l,i])=>{let p=(Re.get(l)?.
split(",")??[]).map(c=>c.split("="));return{typed:i,weights:new Map(p.map(([c,d])=>[c,Number(d)/100]))}}),o=[...new Set(e.flatMap(l=>[...l.weights.keys()]))];if(o.length===0)return;let s=ns(o.map(l=>e.
reduce((i,p)=>i+(p.weights.get(l)??0),0))),r=o.find((l,i)=>s[i]>=ts);if(r===void 0||r===Xo)return;let n=({weights:l})=>l.get(r)??0,a=e.filter(l=>l.typed!==""&&n(l)>=os).sort((l,i)=>n(i)-n(l));return a.
length>0?{kind:r,why:a.slice(0,ss).map(l=>l.typed).join(", ")}:void 0}var Ft=b(["(use|using|call|run|try|with|via|用)( the)? ?§code","§code (tool|工具)"]),as=/§(url|site|pull|image|code)?/g;function is(t,{clauses:e,whole:o}){if(t.length===0)return;let s=e.map(n=>n.
text).join(", "),r=(n,a)=>n.includes(T(a).trim())&&b([I(a)]).test(n);return t.find(n=>r(s,n)||/[_./,]/.test(n)&&r(o,n))}function ls(t,{clauses:e,requests:o,whole:s}){let r=T(t.id.replace(/^(mcp|dsh):/,
"")),n=r.split(/[_.-]+/).filter(u=>!["","mcp","server"].includes(u));if(t.origin==="host"||!s.includes(n[0]??r))return;let a=n.map(I).join("[ -]?")||I(r),l=[`${a}[ -]?(mcp|servers?|tools?|pocket|工具|服务\
器?)`,`mcp[ :]?${a}`,`(use|using|via|ask|用|通过|调用) ?${a}(?= ?($|to |and |for |[\\u4e00-\\u9fff]))`],i=r.length<3||Me.has(n.join("")),p=b(i?l:[...l,`(?<!some )${a}${Ae}`]),c=b([`(use|using|vi\
a|用|通过) ?(the )?${a}[ -]?mcp`]),d=({text:u,names:h})=>(/[_-]/.test(r)||!i&&Ft.test(u))&&h.some(f=>ae(f)===ae(r));return o.some(u=>p.test(u.text)||d(u))||e.some(({text:u})=>c.test(u))?t.id:void 0}
function j(t,{whole:e}){return t.closeWords.some(o=>e.includes(T(o).trim())&&b([`(?<!(don't|do not|never|不要|不用|别) ?)${I(o)}`]).test(e))}var cs=/^§(url|site)$/;function ds(t,e,o){let s=t.askedBy(
e);return t.topic===o?.kind&&(s===void 0||cs.test(s))?o.why:s}function Z({why:t}){return/^<(url|site)>$/.test(t)}function X(t,e){let o=t.filter(c=>c.behaviour.autoOpen),s=o.flatMap(c=>{let d=is(c.config?.
openWords??[],e)??ls(c,e);return d===void 0?[]:{group:c,why:d}}),r=new Set(s.flatMap(c=>c.group.kinds)),n=new Set(o.flatMap(c=>c.kinds)).difference(r),a=n.size>0?Ht(e):void 0,l=new Map([...n].map(c=>[
c,ds(c,e,a)])),i=o.filter(c=>!c.config?.openWords&&!s.some(d=>d.group===c)).flatMap(c=>{let d=c.kinds.find(m=>l.get(m)!==void 0);return d?{group:c,kind:d,why:l.get(d).replace(as,(m,u="")=>`<${u}>`)}:[]}),
p=[...s,...i.filter(c=>!Z(c))];return p.length>0?p:i}function ee(t,e){let o=new Set(e);if(o.size===0)return[];let s=[...t],r=s.filter(a=>o.has(a)),n=Map.groupBy(s.filter(a=>!o.has(a)),a=>$(a).short);return[
...r,...[...o].filter(a=>/[_-]/.test(a)).flatMap(a=>n.get(a)?.slice(0,2)??[])]}function Jt({clauses:t,aboutCode:e}){return t.flatMap(({text:o,names:s,builds:r})=>r||e&&!Ft.test(o)?s.filter(n=>$(n).server!==
void 0):s)}var Ne=2e3,ps=300,us=15,ms=/^ {0,8}(```|~~~)/,hs=new RegExp([/^\s*>/,/\x1b\[/,/^\s*(\$|PS [^>]{1,200}>) /,/^\s*\[?(\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d/,/^(?!.{0,20}\b[a-z]+ [a-z]+ [a-z]+ .{0,20}\b[A-Z]{4,7} [a-z]).{0,40}\b(TRACE|DEBUG|INFO|WARN(ING)?|ERROR|FATAL|FAIL(ED)?|ERR!)[\]: ]/,
/^\s*([\w.]{0,60}(Error|Exception|Warning)|error|warning|fatal)(\[\w+\])?: /,/^\s+(at |File ")/,/^(@@|\+\+\+|---|diff) /,/^\s*(\/\/|\/\*|"[^"]{1,80}": |<\/?\w+[^>]{0,200}>\s*$)/,/[{}]\s?$|[)\]];\s?$/,
/^\s*(import .{1,200} from |from \S+ import |(const|let|var) \w+ = |(def|function|func|fn) \w+\()/,/^( {4}|\t)(?!\s*([-*]|\d+\.) )/].map(t=>t.source).join("|")),fs=/`[^`\n]{1,300}`|https?:\/\/[!#-&(-;=?-~]+|[\w@~$./\\-]+(?::[\w/\\][\w./\\-]*)?(?:\(\))?/g,
Yt=/^(localhost|\d{1,3}(\.\d{1,3}){3})(:\d+|\/|$)|^([a-z\d-]+\.)+(com|org|net|cn|io|dev|ai|edu|gov)(\/|$)/i,gs=/\/(pulls?|issues|merge_requests)\/\d/,ys=/\w_|_\w|[/\\]\w|\w\.[a-z]|\(\)$|^--?[a-z]/i,ws=/(?<!^)("[^"\n]{1,200}"|“[^”\n]{1,200}”|「[^」\n]{1,200}」)/g,
bs=/[,;!?。\n]|\.(?= |$)| (?:and )?then |然后|接着|之后再|完再/i,ks=`function method class script component module endpoint handler helper hook wrapper client parser feature test spec mock
  bot integration plugin library middleware widget button checkbox option flag support logic code cli config command manifest dockerfile
  scraper crawler program type variable`.split(/\s+/).join("|"),Qt="(for|about|on|in|of|from|with|to|that|which|and|so|using|when|here|please)",Ss="(write|rewrite|add|build|create|make|fix|update|chan\
ge|remove|delete|extract|generate)",Xt=b(["(?<!\\b(the|a|this|our|my) )(implement|refactor|rename|reimplement|deprecate|stub|mock)",`${Ss}( (?!${Qt} )\\S+){0,4} (${ks})(e?s)?(?= ?$| ${Qt}\\b| §| \\w+ing\
\\b)`,"(实现|重构|封装|重命名)(?!的?(方案|计划|思路|文档))","(写|开发(?!者|环境|服务)|新增|添加|增加|加上?一?个|加上|做一?个|修复|修改).{0,16}(函数|方法|脚本|组件|模块|功能|接口|插件|按钮|单测|用例|逻辑|(?<![低无])代码|程序|爬虫|机器人|校验)",
"(写|开发|做)一?个…(网页|网站|页面|应用|游戏|工具)"]),vs=b(["(functions?|methods?|class(es)?|variables?|components?|handlers?|helpers?|listeners?|callbacks?|props)","(structs?|enum\
s?|regex|arrays?|css|codebase)","(the|this|our|my) code","(unit tests?|compiler?|imports?|parser|algorithm|polyfill|debounce|endpoints?|source files?)","(函数|变量|组件|(?<![低无])代码|源码|样式|数组|链表|递归|算法|正则|回调|指\
针|事件|编译|单测|字段|常量|注释|防抖)"]),$s=b(["(this|the|our|my) (project|branch|folder|directory|module|package|readme)","(in|of) (this|the) repo","(configs?|scripts?|reducers?|templ\
ates?|logic|refactor)","(page|config|source|test) files?","(parent|root) (folder|directory)","(should(?! i| we)|returns|throws|when (i|you|the user|users))","(这个|本|当前|我们的?)项目","(目录\
|配置|逻辑|模块|脚本|提交记录|的提交|分支|图标|的文件|测试文件)","(应该|的时候|时报|时会|^用户)","(页面|按钮|提交|登录)(之?后|时)(?!台)"]),xs=new RegExp(
[/(?<!\b(why|if you) )\b(don'?t|do not|never|no need (to|for)|without|instead of)\b(?! (stop|forget|you|know)).*/,/((?<!用)不用|(?<!要)不要|无需|(?<!需)不需要|不必|(?<![区分类级识特个性])别)(?!停|忘|的|人|名).*/].
map(t=>t.source).join("|")),Zt=/ and (?=(?:take|open|send|post|search|look|check|verify|confirm|tell|create an?|implement|refactor|fix)\b)|(?<!合)并(?![发行列不非没])且?/i,Os=/ (to|that|which|so|for|should|can) .* and | and .* (when|whenever|if|once) |(脚本|程序|爬虫|机器人|函数|能|可以|用来|用于).*并|并.*的/i;
function Ts(t){return Zt.test(t)&&Xt.test(T(t))&&!Os.test(t)?t.split(Zt):[t]}function eo(t,e){return t.length<=2*e?t:[...t.slice(0,e),...t.slice(-e)]}function Ge(t){return t.length<=2*Ne?t:`${t.slice(
0,ne(t,Ne))}
${t.slice(ne(t,t.length-Ne))}`}function _s(t){let e=[],o;for(let r of t.trim().split(`
`)){let n=ms.exec(r)?.[1],a=n!==void 0&&r.includes(n,r.indexOf(n)+4);n&&!a&&n===(o??n)?o=o?void 0:n:!o&&r.trim()!==""&&e.push(r)}let s=eo(e,ps).map(r=>Ge(r.trimEnd()));return Ge(s.filter(r=>e.length===
1||!hs.test(r)).join(`
`)).replace(/```[^`]*```/g," ")}function Es(t){return/^https?:/.test(t)?gs.test(t)?"§pull":Yt.exec(t.replace(/^https?:\/\//,""))?.[1]?"§site":"§url":/\.(png|jpe?g|webp|gif)$/i.test(t)?"§image":Yt.
test(t)?"§site":ys.test(t)?"§code":void 0}function We(t){return(t.match(/`[\w-]+(?=[`(])|[\w./\\-]+/g)??[]).map(e=>e.replace(/\.$/,"")).filter(e=>e.startsWith("`")||/[_-]/.test(e)&&!/[./\\]/.test(e)).
map(e=>e.replace("`",""))}function te(t){let e=Ge(_s(t).normalize("NFKC")),o=[],s=e.replaceAll("§"," ").replace(fs,a=>{let l=a.length;for(;l>0&&".,;?!".includes(a[l-1]);)l--;let i=Es(a.slice(0,l).replaceAll(
"`",""))??(a.startsWith("`")?"§code":void 0);return i?`${i}§${o.push(a.slice(0,l))-1}§${a.slice(l)}`:a}),r=s.replace(ws,a=>/^.[\w§]+.$/.test(a)?a:'"…"').split(bs).flatMap(Ts).map(a=>{let l=T(a.replace(
/§\d+§/g," ")).replace(xs,"").trim(),i=We(a.replace(/§[a-z]+§(\d+)§/g,(p,c)=>` ${o[Number(c)]} `));return{text:l,names:i,builds:Xt.test(l),local:$s.test(l)}}).filter(a=>a.text!==""),n=o.flatMap(a=>/^https?:/.
test(a)?[]:/\.([a-z]{3,4})`?$/i.exec(a)?.[1]??[]);return{clauses:r,requests:eo(r,us).filter(a=>!a.builds),aboutCode:r.some(a=>a.builds||vs.test(a.text)),whole:T(e),query:[s.replace(/§[a-z]+§\d+§/g,
" "),...new Set(n)].join(" ")}}var to=["open","hold","lock","close"],oo=300,W={state:"closed"},E=({state:t})=>t==="open"||t==="held";function ze(t,{group:e,action:o,why:s,names:r}){if(o==="lock")return{state:"locked",why:s};if(o===
"close")return W;let n=o==="hold"||o==="open"&&(E(t)?t.state==="held":e.behaviour.hold),a=r&&E(t)?t.names&&[...new Set([...t.names,...r])]:r;return{state:n?"held":"open",why:o==="open"&&t.state==="hel\
d"?t.why:s,names:a}}function De(t,e){return t.state==="open"&&e.behaviour.turnEnd?{state:"closed",why:t.why}:t}function Ie(t,e){let o=[e,e.replace(/^mcp(:|__)/,"")].map(l=>l.toLowerCase()),[s]=o.flatMap(
l=>t.filter(i=>[i.id.toLowerCase(),i.config?.metaTool?.toLowerCase()].includes(l)));if(s)return s;let r=t.map(l=>l.id),[n]=ct(e,r,1),a=n===void 0?`There are: ${ie(r,oo)||"none"}.`:`Did you mean ${n}?`;
throw new O(`No pocket is named ${JSON.stringify(P(e,100))}. ${a}`)}function je(t,e){let[o="",...s]=e.trim().split(/[\s,，]+/);if(["","list"].includes(o.toLowerCase()))return[];let r=to.find(n=>n===o.
toLowerCase());if(!r||s.length===0)throw new O(`Write /${S} to list the pockets, or /${S} ${to.join("|")} NAME.`);return s.map(n=>({group:Ie(t,n),action:r,why:`/${S} ${r}`}))}function qe(t,e,{group:o,
names:s=[],hold:r,lock:n}){let a=n?"lock":r?"hold":r===!1?"release":"open",l="the model asked",i=o?Ie(t,o):void 0;if(s.length===0){if(!i&&(n||r))throw new O(`Name the group, one of: ${ie(t.map(c=>c.id),
oo)}.`);return i?[{group:i,action:a,why:l}]:[]}let p=s.map(c=>{let d=dt(e,c).map(u=>u.name),m=(i?[i]:t).flatMap(u=>L(u).filter(h=>d.includes(h)).map(h=>({home:u,name:h})));if(m.length>0)return m;throw d.
length===0?new O(pt(e,c)):new O(`${d[0]} is not in ${i?.id??"a pocket"}. Call it with tool_call.`)});return[...Map.groupBy(p.flat(),c=>c.home)].map(([c,d])=>({group:c,action:a,why:l,names:d.map(m=>m.name)}))}
function Cs(t){try{return t()}catch(e){if(e instanceof O)return[];throw e}}function so(t,e,o,s){let r=new Map,n=u=>r.get(u.id)??W,a=e.filter(u=>(u.behaviour.hold||!u.behaviour.turnEnd)&&s(u)),l=new Map(
e.flatMap(({id:u,config:h})=>h?.metaTool?[[h.metaTool,u]]:[])),i=[S,...l.keys()],p=new Map;function c(u){let h=e.filter(k=>E(n(k)));if(h.length+a.length===0)return[];let f=te(u),y=X(a.filter(k=>n(k).state!==
"locked"&&!j(k.behaviour,f)),f);return[...h.filter(k=>j(k.behaviour,f)).map(k=>({group:k,action:"close",why:""})),...y.map(({group:k,why:q})=>({group:k,action:"open",why:`"${q}"`}))]}function d(u){if(u.
kind==="command")return u.name===S?je(e,u.input):[];if(u.kind==="message")return c(Fe(u.message)??"");if(u.kind==="call"&&i.some(f=>u.name===f||u.arguments.includes(f))){let f=ut(o,u.name,u.arguments),
y=[f?.args.names??[]].flat().map(String);if(!f||!i.includes(f.name))return[];p.set(u.id,{...f.args,names:y,group:l.get(f.name)??String(f.args.group??"")})}if(u.kind!=="result")return[];let h=p.get(u.id);
return p.delete(u.id),h&&!Je(u.message)?qe(e,o,{...h,hold:h.hold??void 0}):[]}let m=()=>{for(let[u,h]of r)r.set(u,De(h,Ie(e,u)))};for(let u of t){u.kind==="turn"&&m();for(let h of Cs(()=>d(u)))r.set(h.
group.id,ze(n(h.group),h))}return m(),r}var Ms=1e3,As="A pocket is a group of tools that your words can bring to the model for a turn. The tools of a closed one still run.",ro={names:D.optional().describe("Only these tools"),hold:v().optional().
describe("Keep open until locked"),lock:v().optional().describe("Close now")},no=({id:t,tools:e,hint:o,state:s,why:r})=>R(`${t} (${e}): ${s}${r===void 0?"":`, ${s==="closed"?"last opened by":"by"} ${r}`}\
 · ${o}`);function ao({group:t,action:e},{delivery:o}){if(e==="close")return`Closed ${t.id}.`;let s=o==="tail"?" What is already described stays until the next compaction.":"";return e==="lock"?`Lock\
ed ${t.id}.${s}`:`${e==="hold"?"Holding":"Opened"} ${t.id}.`}function io(t,e,o){function s(r,n){if(n.mode!=="active")return"Every tool is in your tool list. Call it directly.";let a=o(n),l=qe(a.groups,
n.tools,r);if(l.length===0)return U(a.view().map(no),Ms).join(`
`)||"There are no pockets.";for(let p of l)a.change(p);let i=e.delivery==="array"?"The tools are in your tool list now.":"Run the tools with tool_call; any new signatures follow.";return[...l.map(p=>ao(
p,e)),...r.lock?[]:[i]].join(" ")}t.tool({name:S,description:"Open, hold or lock a group of tools, such as an MCP server. With no arguments, list the groups.",parameters:N({group:M().optional(),...ro}),
loader:!0,run:(r,{session:n})=>s(r,n)});for(let{id:r,metaTool:n,hint:a}of e.groups)n!==void 0&&t.tool({name:n,description:`Open the ${r} tools. ${a??""}`.trim(),parameters:N(ro),loader:!0,run(l,{session:i}){
if(o(i).groups.some(p=>p.id===r))return s({...l,group:r},i);throw new O(`No ${r} tools are installed, or they are still connecting.`)}})}function lo(t,e,o){function s(r,n){if(n?.mode!=="active")return`\
No pockets: every tool is declared${n?`, since ${n.reason}`:""}.`;let a=o(n),l=je(a.groups,r);for(let c of l)a.change(c);if(l.length>0)return l.map(c=>ao(c,e)).join(" ");let i=a.view(),p=["open","held",
"locked"].flatMap(c=>i.filter(d=>d.state===c).map(d=>`${d.id} ${c}`));return[`Pockets (${i.length}): ${p.join(", ")||"all closed"}`,...i.map(no),As].join(`
`)}t.command({name:S,description:"List, open, hold or lock groups of tools",hint:"[open|hold|lock|close NAME]",run:s}),t.frugal.pockets={delivery:e.delivery,list:r=>r.mode==="active"?o(r).view():[],async set(r,n,a){
await Lt(t.ctx,r.agent,`/${S} ${a} ${n}`)||s(`${a} ${n}`,r)}},t.onUnload(()=>delete t.frugal.pockets)}var Ls=50,uo=1.1,Ps=.6,co={first:{most:3,share:.5},again:{most:2,share:.8}},Rs=1.8,Ns=30,Gs=4,Ws=2,Be=t=>z(et(t))*uo+1,mo=(t,e)=>e.flatMap(o=>t.tools.find(s=>o.test($(s.name).short))??[]);async function Ke(t,e,o){
let s=e.flatMap(i=>i.tools);if(!o||s.length===0)return new Map;let n=(await t.index(o.query,s)).search(o.query,{limit:s.length}),a=n.reduce((i,p)=>Math.max(i,p.score),Number.EPSILON),l=new Map(n.map(i=>[
i.item.name,i.score/a]));for(let i of e){let p=mo(i,i.kinds.flatMap(c=>c.leads(o)));for(let[c,{name:d}]of p.entries())l.set(d,Rs-c/100)}return l}var zs=({tools:t},e)=>t.filter(o=>e.form(o.name)!==void 0).
length>=Math.min(t.length,Ns),Ds=(t,e)=>t.tools.some(o=>e.form(o.name)!==void 0||!e.hidden.has(o.name));function Is(t,e,o){return[...Map.groupBy(t,s=>s.kind)].flatMap(([s,r])=>{if(!s)return r;let n=new Map(
r.map(l=>{let i=l.group.tools.map(c=>e.get(c.name)??0),p=s.interchangeable?0:i.reduce((c,d)=>Math.max(c,d),0);return[l,[i.filter(c=>c>1).length,Number(Ds(l.group,o)),p,-i.length]]})),a=(l,i)=>n.get(i).
map((p,c)=>p-n.get(l)[c]).find(Boolean)??0;return r.toSorted(a).slice(0,s.interchangeable?1:Ws)}).filter((s,r)=>r<Gs||s.kind===void 0)}function oe({group:t,kind:e},o,s){let r=m=>o.get(m.name)??0,n=t.tools.
toSorted((m,u)=>r(u)-r(m)),a=zs(t,s),{most:l,share:i}=a?co.again:co.first,p=n.filter(m=>r(m)>0&&r(m)>=i*r(n[0])).slice(0,l);if(a)return{group:t,wanted:p,tools:p};let c=mo(t,(e??t.kinds[0])?.starters??
[]),d=[...new Set([...p.slice(0,1),...c.slice(0,2),...p.slice(1),...c.slice(2)])];return{group:t,wanted:d.length>0?d:n.slice(0,l),tools:[...new Set([...d,...n])]}}function po(t){return[...new Set(t.flatMap(
e=>e.map((o,s)=>({item:o,at:s}))).sort((e,o)=>e.at-o.at).map(({item:e})=>e))]}function Ue(t,e,o){let s=c=>c.filter(({name:d})=>e.hidden.has(d)&&e.form(d)!=="full"),r=new Set(s(po(t.map(c=>c.tools))).filter(
c=>e.form(c.name)===void 0)),n=new Set(t.map(c=>c.wanted[0])),a=new Set(e.guidance),l={full:[],short:[]},i=o-Ls,p=[...r].reduce((c,d)=>c+Be(d),0);for(let c of s(po(t.map(d=>d.wanted)))){let d=[...a].filter(
f=>f.tools.includes(c.name)),m=z([Xe(c),...d.map(f=>f.text)].join(`

`))*uo+1,u=p-(r.has(c)?Be(c):0),h=n.has(c)&&l.full.length===0;if(!(m>i-(h?0:Math.min(u,o*Ps)))){l.full.push(c.name),r.delete(c);for(let f of d)a.delete(f);i-=m,p=u}}for(let c of r){if(i-=Be(c),i<0)break;
l.short.push(c.name)}return l}async function ho(t,e,o,s){await Re.preload();let r=te(t),n=new Set([...new Set(e.map(u=>u.behaviour))].filter(u=>j(u,r))),a=e.filter(u=>n.has(u.behaviour)),l=X(e.filter(
u=>!n.has(u.behaviour)),r),i=await Ke(o,l.map(u=>u.group),r),p=Is(l,i,s),c=p.filter(u=>!Z(u)),d=p.filter(Z).slice(0,1).flatMap(u=>oe(u,i,s).wanted.slice(0,1)),m=[...ee(s.hidden,Jt(r)).map(u=>o.get(u)),
...d];return{words:r,close:a,open:c,offers:c.map(u=>oe(u,i,s)),named:[{tools:m,wanted:m}]}}var js=750,qs=400,Bs=200,se=t=>`pocket:${t.id}`,fo=t=>`pocket-hint:${t.id}`,re=class{#e;#s;#d;#o=new Map;#r;#n=[];#a=new Set;#i=new Set;#l=new Set;#p;heard=[];constructor(e,o,s){this.#e=e,this.#s=o,this.#d=
s}get groups(){return this.#u().groups}groupOf(e){return this.#u().homes.get(e)}#u(){let{tools:e}=this.#e;if(this.#r?.tools===e)return this.#r;let o=Vt(e.all.filter(s=>!this.#d(s.name)),this.#s);return this.#r=
{tools:e,groups:o,homes:new Map(o.flatMap(s=>L(s).map(r=>[r,s])))},o.some(s=>!this.#o.has(s.id))&&this.#f(o),this.#r}#f(e){let{agent:o,tools:s}=this.#e,r=xt(o.session),n=new Set(r.flatMap(i=>i.kind===
"message"?Object.keys(He(i.message)??{}):[])),a=new Set(Ye(o.session)),l=so(r,e,s,i=>n.has(se(i))||L(i).some(p=>a.has(p)));for(let{id:i}of e)this.#o.has(i)||this.#o.set(i,l.get(i)??W)}#t(e){return this.#o.
get(e.id)??W}#m(e){return E(this.#t(e))||e.tools.some(o=>this.#e.hidden.has(o.name))}#g(e){let o=this.groupOf(e);return o!==void 0&&this.#t(o).state==="locked"}#c(){let e=this.#e;return{hidden:e.hidden,
guidance:e.guidance.filter(({section:o,text:s})=>e.given.get(lt(o))!==nt(s)),form:o=>e.hidden.has(o)&&e.knows(o)?"full":e.given.has(it(o))?"short":void 0}}view(){return this.groups.filter(e=>this.#m(e)).
map(e=>{let{state:o,why:s,names:r=e.tools}=this.#t(e);return{id:e.id,hint:Pe(e),tools:o==="closed"?e.tools.length:r.length,state:o,why:s}})}isOpen(e){let o=this.groupOf(e),s=o?this.#t(o):W;return E(s)&&
(s.names?.includes(e)??!0)}#h(e){this.#o.set(e.group.id,ze(this.#t(e.group),e))}change(e){let{group:o,names:s}=e;this.#h(e),E(this.#t(o))?s?this.#e.deliver({full:s}):this.#a.add(o):this.#a.delete(o)}async hear(e){
let o=this.groups.filter(i=>this.#m(i)&&this.#t(i).state!=="locked"),{words:s,close:r,open:n,offers:a,named:l}=await ho(e,o,this.#e.tools,this.#c());for(let i of r)this.change({group:i,action:"close",
why:""});for(let{group:i,why:p}of n)this.#h({group:i,action:"open",why:`"${p}"`});this.#n.push(...this.#s.behaviour.autoOpen?l:[],...a),this.#p=s,this.heard.push(s)}expect(e){let o=e.flatMap(s=>this.#e.
tools.get(s)??[]);o.length>0&&this.#n.push({tools:o,wanted:o})}called(e){let o=this.#e;for(let n of this.groups.filter(a=>this.#t(a).state==="locked"))for(let a of L(n))o.knows(a)&&!o.given.has(at(a))&&
this.#l.add(a);let s=o.hidden.has(e)?this.groupOf(e):void 0;if(!s||s.origin==="host"||this.#t(s).state!=="closed"||this.#i.has(s.id)||o.given.has(se(s)))return;this.#i.add(s.id);let r=s.tools.filter(n=>n.
name!==e);o.deliver(Ue([{tools:r,wanted:[]}],this.#c(),Math.min(js,this.#s.openTokens)))}endTurn(){for(let e of this.#r?.groups??[])this.#o.set(e.id,De(this.#t(e),e))}#y(){let e=this.#e;this.#i.clear();
for(let o of this.groups){let s=this.#t(o);s.state==="locked"?e.retract(L(o).filter(r=>!this.#l.has(r))):E(s)&&s.names?e.deliver({full:s.names}):E(s)&&!e.given.has(se(o))&&this.#a.add(o)}}async step({
mayHaveLost:e},o){let s=this.#e;e&&this.#y();let r=new Set(this.#n.map(m=>m.group)),n=[...this.#a].filter(m=>!r.has(m)),a=await Ke(s.tools,n,this.#p),l=this.#c(),i=m=>m.filter(({name:u})=>!this.#g(u)),
p=[...this.#n,...n.map(m=>oe({group:m},a,l))].map(m=>({...m,tools:i(m.tools),wanted:i(m.wanted)}));this.#n=[],this.#a.clear(),this.#l.clear();let c=Ue(p,l,o);s.deliver(c);let d=new Set([...c.full,...c.
short].map(m=>this.groupOf(m)));for(let{group:m}of p)m&&d.has(m)&&s.say({text:"",summary:`Opened ${m.id}`,marks:{[se(m)]:"1"}});this.#w()}#w(){let e=this.#e,o=n=>!n.config?.metaTool&&!e.given.has(fo(n))&&
(n.config!==void 0||this.#s.delivery==="array"&&this.#t(n).why!==void 0)&&n.tools.every(a=>e.hidden.has(a.name)),s=this.groups.filter(o);if(s.length===0)return;let r=s.map(n=>`- ${n.id} (${n.tools.length}\
): ${P(R(Pe(n)),Bs)}`);e.say({text:[`Tool groups that ${S}({"group": …}) opens:`,...U(r,qs)].join(`
`),summary:"Pockets",marks:Object.fromEntries(s.map(n=>[fo(n),"1"]))})}};var Ks=3,Us=3,go={name:2,phrase:1},Vs=2.6,Hs=8,Fs=Ze(t=>{let e=t.flatMap(o=>[...new Set(C(`${o.name} ${o.description}`))]);return new Map([...Map.groupBy(e,o=>o)].map(([o,s])=>[o,s.length]))}),yo=t=>new Set(
t.slice(1).map((e,o)=>`${t[o]} ${e}`));function Js(t,e,o){let s=C(t.name),r=[...s,...C(t.description)],n=Math.max(1,o.length/20),a=d=>(K(d)?+(d.length>1):ot(d).weight**2)/Math.sqrt(Math.max(1,Fs(o).get(
d)/n)),l=[...new Set(e).intersection(new Set(r))],i=s.filter(d=>l.includes(d)).length/s.length,p=s.length===1?a(s[0]):1,c=[...yo(e).intersection(yo(r))].filter(d=>!K(d)).length;return l.reduce((d,m)=>d+
a(m),0)+go.name*p*i**2+go.phrase*Math.min(2,c)}async function wo(t,{clauses:e,query:o}){let s=vt(t),r=new Set(e.flatMap(d=>d.names)),n=s.filter(d=>r.has(d.name));if(n.length>0||s.length===0)return n.slice(
0,Us);let a=st(o),l=(await $t(s,a)).search(a,{limit:Ks}),i=rt(a),p=C(a).length/(K(a)?4:1),c=Vs*Math.max(1,p/Hs)**.5;return l.map(d=>d.item).filter(d=>Js(d,i,s)>=c).slice(0,1)}var Ys=1024,Qs=1e5,bo=t=>`skill-about:${t}`;function ko({hidden:t},e){return ee(t,We(e.slice(0,Qs)))}async function Zs({session:t,visible:e,entering:o},s){if(s.length===0||!t.reaches(ce))return 0;let r=[
...e,...o],n=B(r.findLast(wt)?.content??[]),a=bt(r);if(a.some(p=>p.description.length>20&&n.includes(p.description.slice(0,40))))return 0;let l=new Set(r.map(V)),i=0;for(let{name:p,description:c}of new Set(
(await Promise.all(s.map(d=>wo(a,d)))).flat())){if(l.has(p)||t.given.has(bo(p)))continue;let d=`The skill ${p} may fit: ${P(R(c),Ys)}`;t.say({text:d,summary:`Skill ${p} may fit`,marks:{[bo(p)]:"1"}}),
i+=z(d)}return i}function Xs(t,e){let o=new Set(t.groups.map(s=>s.metaTool));return(s,r)=>{let n=e(s);return o.has(r)||t.delivery==="array"&&n.isOpen(r)?"declare":n.groupOf(r)?.config?"hide":void 0}}function er(t,e){
let o=new WeakMap,s=r=>(o.has(r)||o.set(r,new re(r,e,n=>t.frugal.ownTools.has(n))),o.get(r));io(t,e,s),lo(t,e,s),(e.groups.length>0||e.delivery==="array")&&t.on({place:Xs(e,s)}),t.on({userText:(r,n)=>s(
r).hear(n),async lateStep(r){let n=s(r.session);for(let i of r.entering.map(Ct))i&&n.expect(ko(r.session,i));let a=n.heard.splice(0),l=e.skills?await Zs(r,a):0;await n.step(r,e.openTokens-l)},afterCall({
session:r,name:n},{failed:a,value:l,output:i}){if(r.mode!=="active")return;let p=s(r);p.called(n),!a&&p.expect(n===ce||n===St?ko(r,i?.body??""):Et(n,l))},turnEnd:r=>o.get(r)?.endTurn()})}var Gn=yt({name:"\
pocket",config:At,essential:!0,setup:er});export{Gn as default};
