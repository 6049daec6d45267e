import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as C}from"./chunk-IF4AJSUX.js";import{a as v}from"./chunk-BWI4QXWY.js";var q={ational:"ate",tional:"tion",enci:"ence",anci:"ance",izer:"ize",bli:"ble",alli:"al",entli:"ent",eli:"e",ousli:"ous",ization:"ize",ation:"ate",ator:"ate",alism:"al",iveness:"ive",fulness:"ful",ousness:"\
ous",aliti:"al",iviti:"ive",biliti:"ble",logi:"log"},P={icate:"ic",ative:"",alize:"al",iciti:"ic",ical:"ic",ful:"",ness:""},T="[^aeiou]",k="[aeiouy]",l="("+T+"[^aeiouy]*)",f="("+k+"[aeiou]*)",x=new RegExp(
"^"+l+"?"+f+l),Y=new RegExp("^"+l+"?"+f+l+f+"?$"),g=new RegExp("^"+l+"?("+f+l+"){2,}"),z=new RegExp("^"+l+"?"+k),O=new RegExp("^"+l+k+"[^aeiouwxy]$"),F=/ll$/,G=/^(.+?)e$/,K=/^(.+?)y$/,U=/^(.+?(s|t))(ion)$/,
B=/^(.+?)(ed|ing)$/,X=/(at|bl|iz)$/,Q=/^(.+?)eed$/,V=/^.+?[^s]s$/,J=/^.+?(ss|i)es$/,Z=/([^aeiouylsz])\1$/,ee=/^(.+?)(ational|tional|enci|anci|izer|bli|alli|entli|eli|ousli|ization|ation|ator|alism|iveness|fulness|ousness|aliti|iviti|biliti|logi)$/,
te=/^(.+?)(icate|ative|alize|iciti|ical|ful|ness)$/,ne=/^(.+?)(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize)$/;function _(t){let e=String(t).toLowerCase();if(e.length<3)return e;
let s=!1;e.codePointAt(0)===121&&(s=!0,e="Y"+e.slice(1)),J.test(e)?e=e.slice(0,-2):V.test(e)&&(e=e.slice(0,-1));let n;return(n=Q.exec(e))?x.test(n[1])&&(e=e.slice(0,-1)):(n=B.exec(e))&&z.test(n[1])&&(e=
n[1],X.test(e)?e+="e":Z.test(e)?e=e.slice(0,-1):O.test(e)&&(e+="e")),(n=K.exec(e))&&z.test(n[1])&&(e=n[1]+"i"),(n=ee.exec(e))&&x.test(n[1])&&(e=n[1]+q[n[2]]),(n=te.exec(e))&&x.test(n[1])&&(e=n[1]+P[n[2]]),
(n=ne.exec(e))?g.test(n[1])&&(e=n[1]):(n=U.exec(e))&&g.test(n[1])&&(e=n[1]),(n=G.exec(e))&&(g.test(n[1])||Y.test(n[1])&&!O.test(n[1]))&&(e=n[1]),F.test(e)&&g.test(e)&&(e=e.slice(0,-1)),s&&(e="y"+e.slice(
1)),e}var se=new Set(`a about also am an and any are as at be been being but by can could d did do does for from had has have he
  her here him his how i if in into is it its just ll m may me might must my of on or our please re s shall she should so some such
  t than that the their them then there these they this those to us ve very was we were what when where which who whom whose why
  will with would you your`.split(/\s+/)),L="[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー]",D="[\\p{L}\\p{N}\\p{M}]",re=new RegExp(`([${D}&&${L}]{1,4096})|(?!\\p{M})[${D}-\
-${L}]{1,128}`,"gv"),oe=new RegExp("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})(?!\\p{Lu}s(?!\\p{Ll}))","u"),ie=5e4,w=new Map;function ae(t){return t.replace(/[\p{M}\uff9e\uff9f]{31,4096}/gu,
e=>`${[...e].slice(0,30).join("")} `).normalize("NFKC")}function ce(t){let e=t.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]/g,"").normalize("NFC");return e===""||se.has(e)?[]:[_(e)]}function le(t){
let e=w.get(t);if(e)return e;let s=Buffer.from(t).toString(),n=s.split(oe),r=(n.length>1?[...n,s]:n).flatMap(ce);return w.size>=ie&&w.clear(),w.set(s,r),r}function p(t){let e=[];for(let[s,n]of ae(t).matchAll(
re)){if(n===void 0){for(let o of le(s))e.push(o);continue}let r="";for(let o of s)r&&e.push(r+o),e.push(o),r=o}return e}import{readFileSync as pe}from"node:fs";import{readFile as ue}from"node:fs/promises";import{promisify as me}from"node:util";import{brotliDecompress as he,brotliDecompressSync as de}from"node:zlib";var ge=9,
S=10,h=class{#e;#t;constructor(e){this.#e=e}get#n(){return new URL(import.meta.resolve(`#data/${this.#e}`))}async preload(){this.#t??=await me(he)(await ue(this.#n))}get(e){let s=this.#t??=de(pe(this.#n)),
n=Buffer.from(`${e}	`),r=0,o=s.length;for(;r<o;){let i=r+o>>1;for(;i>r&&s[i-1]!==S;)i--;let c=0;for(;n[c]===s[i+c]&&n[c]!==ge;)c++;let a=n[c]-s[i+c];if(a===0)return s.toString("utf8",i+c+1,s.indexOf(S,
i));if(a<0)o=i;else for(r=i+c+1;s[r-1]!==S;)r++}}};var fe=`
仓库 代码库 代码仓库 储存库: repository, repo, warehouse | 提交: commit, submit | 分支: branch | 合并: merge, combine | 变基: rebase
拉取请求 合并请求: pull request, merge request | 拉取: pull, fetch | 推送: push | 克隆: clone | 复刻 分叉: fork | 检出: checkout
议题: issue | 问题: issue, problem, question | 工单: ticket, issue | 缺陷: bug, defect | 里程碑: milestone | 看板: board, kanban
评审 审查 审阅 审核: review | 评论 留言: comment, review | 注释 批注: comment, annotation | 差异: diff, difference | 补丁: patch
发布: publish, release, post | 发版: release | 版本: version, release | 回滚: rollback, undo | 撤销: undo, revoke | 冲突: conflict
代码 程式码: code | 源码 源代码 原始码: source code | 脚本 指令码: script | 程序 程式: program | 函数 函式: function | 变量 变数: variable
构建 建置: build | 编译: compile, build | 打包: bundle, package | 部署 上线: deploy, deployment | 流水线: pipeline | 工作流: workflow
依赖: dependency | 软件包 套件: package | 库: library | 模块 模组: module | 组件 元件: component | 插件 外挂: plugin, extension
调试 除错 侦错: debug | 断点: breakpoint | 堆栈 调用栈: stack trace | 报错: error | 异常: exception, error, anomaly | 崩溃: crash
用例: test case | 单测 单元测试: unit test | 覆盖率: coverage | 重构: refactor | 格式化: format | 校验 验证: validate, verify, check
日志: log | 监控: monitor | 指标: metric, indicator | 告警 警报: alert, alarm | 追踪 跟踪: trace, track | 性能 效能: performance
内存 记忆体: memory | 堆: heap | 泄漏 泄露: leak | 缓存 快取: cache | 进程: process | 线程 执行绪: thread | 队列 伫列: queue
容器: container | 镜像: image, mirror | 集群 丛集: cluster | 节点: node | 命名空间: namespace | 副本: replica, copy | 实例: instance
扩容 缩容 扩缩容: scale | 端口 连接埠: port | 转发: forward | 代理: proxy, agent | 域名 网域: domain | 证书 凭证: certificate, credential
服务器 伺服器: server | 主机: host | 负载: load | 存储桶: bucket | 密钥 金钥: key, secret | 令牌: token | 权限: permission, access
登录 登入: login, sign in | 账号 帐号 账户 帐户: account | 用户 使用者: user | 成员: member | 配置 设定: configuration, config, setting
设置: set, setting | 环境变量: environment variable | 接口 介面: api, interface | 请求: request | 响应 回应: response | 请求头: header
数据库 资料库: database | 数据 资料: data | 表: table | 数据表: table | 表格: table, spreadsheet, sheet | 表结构: schema, table
字段 栏位: field, column | 列: column | 行: row, line | 索引: index | 事务: transaction | 迁移: migration | 备份: backup
查询: query, search, get | 查: search, query, check | 查看 检视: view, get, show | 查找 寻找 找: find, search | 搜索 搜寻 搜: search
检索: retrieve, search | 获取 取得: get, fetch, retrieve | 列出 列举: list | 列表 清单: list | 显示 展示: show, display
创建 新建 建立 建: create, new | 生成 产生: generate, create | 添加 新增 加: add, create | 追加: append | 插入: insert
删除 删掉 删 移除: delete, remove | 清空 清除 清理: clear, cleanup | 更新: update | 修改 更改 改: modify, update, edit, change
编辑: edit | 替换 取代: replace | 重命名 改名: rename | 复制 拷贝: copy | 粘贴 贴上: paste | 移动: move, mobile | 保存 储存: save, store
读取 读: read | 写入 写: write | 上传: upload | 下载: download | 导入 汇入: import | 导出 汇出: export | 转换 转成 换算: convert
运行 执行 跑: run, execute | 启动: start, launch | 停止 终止 杀掉: stop, kill, terminate | 中断 打断: interrupt | 重启: restart
安装: install | 卸载: uninstall | 升级: upgrade | 打开 开启: open | 关闭 关掉: close | 切换: switch, select | 等待: wait | 超时 逾时: timeout
筛选 过滤: filter | 排序: sort | 分页: pagination, page | 批量 批次: batch, bulk, multiple | 解析: parse, resolve | 提取 撷取: extract
压缩: compress, zip | 解压: unzip, extract | 加密: encrypt | 解密: decrypt | 编码: encode | 解码: decode | 哈希 杂凑: hash | 同步: sync
文件: file, document | 档案: file | 文件夹 资料夹 目录: directory, folder | 路径: path, route | 文档: document, documentation, docs
元数据: metadata | 文本 文字: text | 字符串 字串: string | 数组 阵列: array | 对象 物件: object | 正则: regex, pattern | 模板 范本: template
浏览器: browser | 网页: web page, webpage | 页面: page | 网站: website, site | 网址: url | 链接 连结: link, url | 标签页 页签: tab, page
标签: label, tag, tab | 截图 截屏 屏幕截图 萤幕截图: screenshot | 快照: snapshot | 点击 单击 点选: click | 双击: double click | 悬停: hover
拖拽 拖动 拖曳: drag | 滚动 卷动: scroll | 填写 填: fill | 输入: input, type, enter | 按键: press key | 表单: form | 按钮: button
下拉框 下拉: dropdown, select | 弹窗 对话框: dialog, popup | 元素: element | 控制台 主控台: console | 窗口 视窗: window | 刷新: reload, refresh
跳转 导航: navigate | 访问 存取: access, visit | 后退: back | 抓取 爬取 爬虫: crawl, scrape, fetch | 联网 上网 网上: web, online, internet
网络 网路: network, web, internet | 模拟: simulate, emulate, mock | 无障碍: accessibility | 审计: audit | 终端 终端机: terminal, shell
命令 指令: command | 命令行: command line, shell | 后台 背景: background | 任务: task, job | 作业: job | 定时: schedule, cron, timer
待办: todo, task | 目标: goal, target | 子代理 子智能体: subagent | 智能体: agent | 委派 委托: delegate | 技能: skill | 提示词: prompt
会话: session | 上下文: context | 记忆 记住: memory, remember | 知识库: knowledge base | 知识图谱: knowledge graph | 实体: entity
关系: relation, relationship | 向量: vector | 模型: model | 消息 讯息: message | 信息 资讯: information, info | 频道: channel
群 群聊 群组: group, chat, channel | 私信: direct message | 回复 回覆: reply | 表情: emoji, reaction | 邮件 邮箱: email, mail
发送 传送 发: send, post | 通知: notification, notify | 订阅: subscribe | 日历 行事历: calendar | 日程: schedule, event, calendar
笔记: note | 块 区块: block | 幻灯片 简报 演示文稿: slide, presentation | 电子表格 试算表 工作表: spreadsheet, sheet | 单元格 储存格: cell
图片 图像 影像: image, picture | 视频 影片: video | 音频 音讯: audio | 图标 图示: icon | 图表: chart, graph | 图: chart, diagram, image
画 绘制 画图: draw, plot, generate | 可视化 视觉化: visualization | 折线图: line chart | 柱状图 柱形图: column chart, bar chart
条形图 长条图: bar chart | 饼图 圆饼图: pie chart | 散点图: scatter chart | 直方图: histogram | 雷达图: radar chart | 面积图: area chart
漏斗图: funnel chart | 热力图: heatmap | 箱线图: boxplot | 流程图: flowchart, flow diagram | 思维导图 脑图 心智图: mind map | 词云: word cloud
仪表盘 仪表板: dashboard | 报表: report | 统计: statistics, count | 摘要 总结: summary, summarize | 详情: details | 状态: status, state
经纬度: latitude longitude, coordinates | 坐标 座标: coordinates | 地理编码: geocode | 路线: route, directions | 周边 附近: nearby, around
默认 预设: default | 项目 专案: project, item | 工作区: workspace | 属性: property, attribute | 参数: parameter, argument | 资源: resource
`,y=new Map(fe.trim().split(/[|\n]/).flatMap(t=>{let[e="",s=""]=t.split(":");return e.trim().split(" ").map(n=>[n,s.split(",").map(r=>r.trim())])})),b=new Set(`
  的 地 得 了 着 过 吗 呢 吧 啊 呀 么 是 在 有 和 与 及 或 并 而 把 被 给 对 从 到 为 以 于 向 将 就 都 也 还 又 再 很 请 帮 想 要 能 会 可 让
  我 你 您 他 她 它 这 那 其 该 之 个 些 一 下 上 中 里 所 用 来 去 等 不 我们 你们 他们 它们 这个 那个 这些 那些 这里 那里 一个 一些 一下 一份 一张
  什么 怎么 怎样 怎么样 如何 为什么 哪 哪个 哪些 哪里 多少 是否 能否 可以 能够 可否 能不能 有没有 请问 帮我 帮忙 麻烦 谢谢 你好 您好 需要 想要 希望 知道
  告诉 以及 并且 而且 或者 还是 还有 但是 如果 然后 因为 所以 关于 有关 对于 进行 其中 分别 另外 此外 同时 已经 正在`.trim().split(/\s+/)),A=`
  get fetch retrieve | find search lookup | create generate make | delete remove erase | update edit modify change | run execute
  stop kill terminate cancel | start launch | save write store | show display view | convert transform | calculate compute
  check verify validate | send post | summary summarize summarise | analyze analyse analysis | recommend suggest | buy purchase shop
  image picture photo | chart graph plot diagram | folder directory dir | repository repo | document doc documentation
  website site webpage | web internet online | url link | email mail | database db | config configuration settings | info information
  bug issue ticket | kubernetes k8s | javascript js | environment env | authentication auth login | scrape crawl | movie film
  latest recent newest | price cost | location place | spreadsheet excel | slide presentation powerpoint ppt`.trim().split(/[|\n]/),H=`
  able above across actually after again against all almost along already always among another anyone anything around available away
  because before best better between both certain come different doesn don done down during each either else enough especially even
  ever every few further give given go going good got great hello help hey hi however interested kindly know least less let like
  little look lot many maybe more most much need no not now off often once one only other out over own particular per possible
  provide quite rather really regarding related same see several since someone something specific still sure take tell thank thing
  think through too tool try under until up upon use using various via want way well whether while wish within without wonder yes yet`;var we=new RegExp("\\p{sc=Han}+","gu"),ye=6,j=new h("cedict.txt.br");function E(t){return new RegExp("\\p{sc=Han}","u").test(t)}function u(t,e){return t.replace(new RegExp("\\p{sc=Han}","gu"),s=>j.get(
`${e[0]}:${s}`)??s)}function d(t){return b.has(t)?[]:y.get(t)??j.get(t)?.split(",")}function M(t,e){return(t.match(we)??[]).flatMap(s=>{let n=[...s],r=[];for(let o=n.length,i=o;o>0;o=i){for(i=Math.max(
0,o-ye);i<o-1&&!e(n.slice(i,o).join(""));)i++;r.push(n.slice(i,o).join(""))}return r.reverse()})}function je(t){return M(t,s=>y.has(s)).flatMap(s=>s.length>1&&y.get(s)||[]).join(" ")}var be=new h("related.txt.br"),ve=.3,xe=5e3,ke=C(()=>({weak:new Set(p(H)),synonyms:new Map(A.flatMap(t=>{let e=[...new Set(p(t))];return e.map(s=>[s,e.filter(n=>n!==s)])}))}));function I(t){let{weak:e,
synonyms:s}=ke();if(e.has(t))return{weight:ve,known:!0,synonyms:[],related:[]};let[n,...r]=be.get(t)?.split(" ")??[];return{weight:n?Math.min(1,Math.log(Number(n)+20)/Math.log(xe)):1,known:n!==void 0,
synonyms:s.get(t)??[],related:r.map(o=>({term:o.slice(1),similarity:Number(o[0])/10}))}}var m={synonym:.5,related:.65,shortened:.5,character:.3,characterGloss:.5,pairGloss:.3,nextSense:.9},R=4,W=600;function N(t){return t.length<=W?t:`${t.slice(0,v(t,W/2))}
${t.slice(v(t,t.length-W/2))}`}function Se(t){let{weight:e,known:s,synonyms:n,related:r}=I(t),o=t.length>=R&&!/\d/.test(t),i=[{terms:[t],weight:e,match:o?"prefix":void 0},...n.map(a=>({terms:[a],weight:e*
m.synonym})),...r.map(a=>({terms:[a.term],weight:e*m.related*a.similarity,match:"related"}))];if(s||!o||t.length===R)return i;let c=[1,2,3,4].map(a=>t.slice(0,-a)).filter(a=>a.length>=R).map(a=>({terms:[
a],weight:m.shortened}));return[...i,{terms:[t],weight:e,match:"typo"},...c]}function Ee(t){let e=u(t,"simplified");if(b.has(e))return[];let s=[...t].length===1?m.character:1;return[...new Set([t,e,u(
e,"traditional")])].map(n=>({terms:[n],weight:s}))}function Me(t,e){return(d(t)??[]).map(p).filter(s=>s.length>0).map((s,n)=>({terms:s,weight:e*m.nextSense**n/Math.sqrt(s.length)}))}function $(t){return M(
u(t.normalize("NFKC"),"simplified"),e=>d(e)!==void 0)}function Qe(t){let e=N(t),s=[...new Set(p(e))],n=new Map;for(let r of s)r.length===2&&E(r)&&n.set(u(r,"simplified"),m.pairGloss);for(let r of $(e))
n.set(r,r.length===1?m.characterGloss:1);return[...s.map(r=>E(r)?Ee(r):Se(r)),...[...n].map(([r,o])=>Me(r,o))]}var Re=3;function tt(t){let e=N(t),s=$(e).flatMap(r=>d(r)?.slice(0,Re)??[]),n=e===t?[u(t,"simplified"),u(t,"traditional")]:[];return[...new Set(p([t,...n,...s].join(`
`)))]}export{ae as a,p as b,b as c,j as d,E as e,d as f,je as g,be as h,I as i,N as j,$ as k,Qe as l,tt as m};
