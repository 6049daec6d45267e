window.__ModuleLoader__.load({id:"dsh-frugal",factory(require){const module={};try{
"use strict";var k=Object.defineProperty;var z=Object.getOwnPropertyDescriptor;var B=Object.getOwnPropertyNames;var j=Object.prototype.hasOwnProperty;var I=(e,t)=>{for(var r in t)k(e,r,{get:t[r],enumerable:!0})},q=(e,t,r,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let a of B(t))!j.call(e,a)&&a!==r&&k(e,a,{get:()=>t[a],enumerable:!(o=z(t,
a))||o.enumerable});return e};var D=e=>q(k({},"__esModule",{value:!0}),e);var re={};I(re,{apply:()=>ae});module.exports=D(re);var x=require("react");var L=require("react");var C={channel:"/dsh-frugal",endpoint:"panel"},R={channel:"/api",endpoint:"dsh-frugal/panel"};function G({connection:e,locale:t}){let r=[C,R],o=a=>t.subscribe(a);return{async call(a,l){let n=async m=>{let{value:v}=await e.rpc.call(m.channel,m.endpoint,a,l);return r.splice(0,1/0,m),v},[s,p]=r,c=await n(
s).catch(m=>p?n(p):Promise.reject(m));if("error"in c)throw new Error(c.error);return c.value},useLanguage:()=>(0,L.useSyncExternalStore)(o,()=>t.getLocale().active)}}function E(e,t){e.inject(["slots",
"connection","locale"],r=>{let{belowComposer:o,aboveComposer:a}=t(G(r)),l=(n,s,p)=>r.slots.inject(n,()=>r.slots.register({name:n,id:"dsh-frugal",order:s},p));l("conversation.composer.dock",50,o),l("co\
nversation.input.dock",-50,a)})}var U=e=>new Promise(t=>setTimeout(t,e)),b=class{shown={open:!1};#a;#r;#e=new Set;constructor(t,r){this.#a=t,this.#r=r}subscribe=t=>(this.#e.add(t),()=>this.#e.delete(t));start(){let t,r=()=>{t?.abort(),
t=new AbortController,document.hidden||this.#s(t.signal)};return r(),document.addEventListener("visibilitychange",r),()=>{document.removeEventListener("visibilitychange",r),t?.abort()}}toggle(){this.#t(
{open:!this.shown.open})}async change(t){await this.#o({set:t})}async#s(t){let r,o=0;for(;!t.aborted;)try{let a=await this.#o({seen:r},t);if(this.#t({state:a?.state,stale:void 0}),!a)return;r=a.tag,o=
0}catch(a){if(t.aborted||++o>=3&&!this.shown.state)return;r=void 0,this.#t({stale:a.message}),await U(Math.min(500*2**o,15e3))}}#o(t,r){return this.#a.call({...t,sessionId:this.#r},r)}#t(t){this.shown=
{...this.shown,...t};for(let r of this.#e)r()}};var Y=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:3}),K=new Intl.NumberFormat("en",{maximumSignificantDigits:2}),u=e=>Y.format(Math.round(e)||0).replace("-","−"),y=e=>`${Math.
round(e*100)||0}%`.replace("-","−");function h(e,t){let r=Math.abs(e);return`${e<0?"−":""}${t}${r>=.1?r.toFixed(2):K.format(r)}`}var d=require("react/jsx-runtime"),w=["system","tools","messages","results"],P=({tint:e})=>(0,d.jsx)("i",{className:"frugal-swatch","data-tint":e});function T({occupancy:e,words:t}){let r=w.reduce((a,l)=>a+
e[l],0),{window:o}=e;return(0,d.jsxs)("section",{"aria-label":t.context,children:[(0,d.jsxs)("h3",{children:[t.context,(0,d.jsxs)("span",{className:"frugal-aside",children:[u(r),o?` / ${u(o)} · ${r<o/
100?"<1%":y(r/o)}`:""]})]}),(0,d.jsx)("div",{className:"frugal-bar",children:w.map(a=>e[a]>0&&(0,d.jsx)("i",{"data-tint":a,style:{flexGrow:e[a]}},a))}),(0,d.jsx)("dl",{className:"frugal-parts",children:w.
map(a=>(0,d.jsxs)("div",{children:[(0,d.jsxs)("dt",{children:[(0,d.jsx)(P,{tint:a}),t.parts[a]]}),(0,d.jsx)("dd",{children:u(e[a])})]},a))})]})}function S({step:e,sent:t,stock:r},o){return`${o.step(e)}\
: ${o.name} ${u(t)}, ${r===0?o.extraStep:`${o.stock} ${u(r)}`}`}function O({points:e,words:t}){let r=Math.max(1,...e.flatMap(({sent:l,stock:n})=>[l,n])),o=l=>({height:`${100*l/r}%`}),a=e.at(-1);return(0,d.jsxs)(
"section",{"aria-label":t.chart,children:[(0,d.jsxs)("h3",{children:[t.chart,(0,d.jsxs)("span",{className:"frugal-aside",children:[(0,d.jsx)(P,{tint:"stock"}),t.stock,(0,d.jsx)(P,{tint:"sent"}),t.name]})]}),
(0,d.jsx)("div",{className:"frugal-chart",role:"img","aria-label":a?S(a,t):t.noSteps,children:e.map(l=>(0,d.jsxs)("div",{title:S(l,t),children:[(0,d.jsx)("i",{"data-tint":"stock",style:o(l.stock)}),(0,d.jsx)(
"i",{"data-tint":"sent",style:o(l.sent)})]},l.step))}),(0,d.jsx)("p",{className:"frugal-note frugal-cut",children:a?S(a,t):t.noSteps})]})}var M=`
.frugal-seat, .frugal-panel { font-size: 12px; line-height: 20px; font-variant-numeric: tabular-nums; box-sizing: border-box }
:where(.frugal-seat, .frugal-panel) :where(h2, h3, p, dl, dd, ul, button) { margin: 0; padding: 0; font: inherit }
:where(.frugal-seat, .frugal-panel) button { border: 0; background: none; color: inherit; cursor: pointer }
:is(.frugal-seat, .frugal-panel) button:hover { background: var(--dsw-alias-interactive-bg-hover) }
:is(.frugal-seat, .frugal-panel) svg {
  flex: none; width: 14px; height: 14px; fill: none; stroke: currentColor; stroke-width: 1.4; stroke-linecap: round; stroke-linejoin: round;
}
:is(.frugal-seat, .frugal-panel) .frugal-mark { stroke-width: 2; color: var(--dsw-alias-state-business-primary) }
.frugal-cut { min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.frugal-note { color: var(--dsw-alias-label-tertiary) }

.frugal-seat { display: flex; justify-content: center; min-width: 0; max-width: min(100%, var(--dsh-composer-card-max-width, 100%)) }
.frugal-seat .frugal-pill {
  display: flex; align-items: center; gap: 6px; min-width: 0; padding: 1px 10px; border-radius: 999px; color: var(--dsw-alias-label-secondary);
}
.frugal-pill[aria-expanded=true] { background: var(--dsw-alias-interactive-bg-hover) }
.frugal-pill[data-stale=true] { opacity: .5 }
.frugal-pill[data-degraded=true], .frugal-seat [data-degraded=true] .frugal-mark { color: var(--dsw-alias-state-error-primary) }
.frugal-pill[data-degraded=true] { background: var(--dsw-alias-interactive-bg-hover-danger) }
.frugal-pill-pockets { flex: none; margin-left: 4px; padding-left: 10px; line-height: 12px; border-left: 1px solid var(--dsw-alias-border-l3) }

.frugal-panel {
  --inset: calc(4 * var(--dsh-composer-dock-inset, 8px));
  --dsh-scrollbar-thumb: var(--dsw-alias-scrollbar-bg-l2); --dsh-scrollbar-thumb-hover: var(--dsw-alias-scrollbar-hover-l2);
  flex: none; margin: 0 auto; overflow: hidden; container-type: inline-size;
  width: calc(100% - 2 * var(--dsh-composer-side-clearance, 16px) - var(--inset));
  max-width: calc(var(--dsh-composer-card-max-width, 780px) - var(--inset));
  border: 1px solid var(--dsw-alias-border-l1); border-radius: 12px;
  background: var(--dsw-specific-tip); color: var(--dsw-alias-label-secondary);
}
.frugal-panel header { display: flex; align-items: center; gap: 10px; padding: 6px 7px 6px 12px }
.frugal-panel :is(h2, h3, b) { font-weight: 500; color: var(--dsw-alias-label-primary) }
.frugal-panel h2 { flex: none; font-size: 13px }
.frugal-panel h3 { display: flex; justify-content: space-between; gap: 8px; white-space: nowrap }
.frugal-aside { font-weight: 400; color: var(--dsw-alias-label-tertiary) }
.frugal-aside .frugal-swatch { margin-left: 10px }
.frugal-close { display: grid; place-items: center; flex: none; width: 24px; height: 24px; margin-left: auto; border-radius: 999px }
.frugal-body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; max-height: 52vh; padding: 2px 12px 10px; overflow-y: auto }
.frugal-alert {
  padding: 4px 10px; border-radius: 8px; overflow-wrap: anywhere;
  color: var(--dsw-alias-state-error-primary); background: var(--dsw-alias-interactive-bg-hover-danger);
}

.frugal-figures { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 8px }
.frugal-figures > div { padding: 6px 10px; border-radius: 8px; background: var(--dsw-alias-interactive-bg-hover) }
.frugal-figures b { display: block; font-size: 16px; line-height: 22px; white-space: nowrap }
.frugal-columns { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 12px 24px }

.frugal-panel [data-tint] { background: var(--dsw-alias-state-business-primary) }
.frugal-panel [data-tint=system] { background: var(--dsw-alias-label-caption) }
.frugal-panel [data-tint=tools] { background: #a78bfa }
.frugal-panel [data-tint=results] { background: var(--dsw-alias-state-success-secondary) }
.frugal-panel [data-tint=stock] { background: var(--dsw-alias-border-l4) }
.frugal-swatch { display: inline-block; width: 8px; height: 8px; margin-right: 6px; border-radius: 2px }
.frugal-bar { display: flex; gap: 1px; height: 6px; margin: 12px 0; border-radius: 999px; overflow: hidden }
.frugal-bar i { min-width: 2px }
.frugal-parts { display: grid; grid-template-columns: 1fr 1fr; gap: 4px 24px }
.frugal-parts div { display: flex; justify-content: space-between; gap: 6px; white-space: nowrap }
.frugal-parts dd { color: var(--dsw-alias-label-primary) }
.frugal-chart { display: flex; height: 48px; margin: 4px 0 1px; border-bottom: 1px solid var(--dsw-alias-border-l2) }
.frugal-chart div { display: flex; align-items: end; justify-content: center; flex: 1; max-width: 44px }
.frugal-chart i { width: 36%; border-radius: 2px 2px 0 0 }

.frugal-pockets {
  max-height: 112px; margin-top: 2px; padding-bottom: 14px; overflow-y: auto; list-style: none;
  mask: linear-gradient(to top, transparent, #000 22px);
}
.frugal-pockets li { display: flex; align-items: center; gap: 8px; padding: 2px 0 }
.frugal-pockets li::before { content: ''; flex: none; width: 6px; height: 6px; border-radius: 50%; background: var(--dsw-alias-border-l4) }
.frugal-pockets :is([data-state=open], [data-state=held])::before { background: var(--dsw-alias-state-success-primary) }
.frugal-pockets [data-state=locked]::before { background: var(--dsw-alias-state-warn-primary) }
.frugal-pockets .frugal-note { flex: 1 }
.frugal-state { max-width: 30% }
.frugal-panel .frugal-button {
  flex: none; min-width: 68px; padding: 0 10px; border: 1px solid var(--dsw-alias-border-l2); border-radius: 999px;
  color: var(--dsw-alias-label-primary);
}

@container (width < 520px) {
  .frugal-figures { grid-template-columns: repeat(2, minmax(0, 1fr)) }
  .frugal-columns { grid-template-columns: minmax(0, 1fr) }
}
`;var f=require("react/jsx-runtime");function N(){return(0,f.jsx)("svg",{className:"frugal-mark",viewBox:"0 0 14 14","aria-hidden":"true",children:(0,f.jsx)("path",{d:"M2.5 2.5v9M7 6v5.5M11.5 9.5v2"})})}
function J({ledger:{session:e,currency:t}},r){if(e.steps===0)return r.noSteps;let{net:o}=e;return o.money<0?r.lost(h(-o.money,t)):r.saved(o.tokens>0?`${u(o.tokens)} tok · ${h(o.money,t)}`:h(o.money,t))}
function A({state:e,stale:t,open:r,feed:o,words:a}){let{ledger:l,pockets:n}=e,s=l.mode==="degraded",p=n.filter(m=>m.state==="open"||m.state==="held"),c=s?`${a.degraded}: ${l.reason}`:J(e,a);return(0,f.jsxs)(
"div",{className:"frugal-seat",children:[(0,f.jsx)("style",{children:M}),(0,f.jsxs)("button",{type:"button",className:"frugal-pill","data-degraded":s,"data-stale":t!==void 0,title:s?l.reason:a.estimate,
"aria-expanded":r,onClick:()=>o.toggle(),children:[(0,f.jsx)(N,{}),(0,f.jsxs)("span",{className:"frugal-cut",children:[a.name," ",c]}),n.length>0&&(0,f.jsx)("span",{className:"frugal-pill-pockets",children:a.
pocketsOpen(p.length,n.length)})]})]})}var F=require("react"),g=require("react/jsx-runtime");function H({state:{pockets:e,delivery:t},feed:r,words:o}){let[a,l]=(0,F.useState)("");function n(s,p,c){let m=()=>{l(""),r.change({pocket:s.id,action:p}).
catch(v=>l(v.message))};return(0,g.jsx)("button",{type:"button",className:"frugal-button","aria-label":`${c} ${s.id}`,onClick:m,children:c})}return(0,g.jsxs)("section",{"aria-label":o.pockets,children:[
(0,g.jsx)("h3",{children:o.pockets}),(0,g.jsx)("ul",{className:"frugal-pockets",children:e.map(s=>(0,g.jsxs)("li",{"data-state":s.state,children:[(0,g.jsx)("b",{className:"frugal-cut",children:s.id}),
(0,g.jsxs)("span",{className:"frugal-note frugal-cut",title:s.hint,children:[o.toolCount(s.tools)," · ",s.hint]}),(0,g.jsxs)("span",{className:"frugal-state frugal-cut",title:s.why,children:[o.states[s.
state],s.state==="open"&&s.why?` · ${s.why}`:""]}),s.state==="held"?n(s,"close",o.release):n(s,"hold",o.hold),s.state==="locked"?n(s,"close",o.unlock):n(s,"lock",o.lock)]},s.id))}),a&&(0,g.jsx)("p",{
className:"frugal-alert",role:"alert",children:a}),(0,g.jsx)("p",{className:"frugal-note",children:o.delivery[t]})]})}var i=require("react/jsx-runtime");function Q({ledger:{session:e,total:t,currency:r,breakCount:o},words:a}){let l=s=>{let p=e.spent[s]+e.net[s];return a.ofStock(y(p>0?e.net[s]/p:0))},n=[[a.tokensSaved,
u(e.net.tokens),l("tokens")],[a.moneySaved,h(e.net.money,r),l("money")],[a.cacheHit,e.cacheHitRate===null?"–":y(e.cacheHitRate),a.breaks(o)],[a.allSessions,h(t.net.money,r),a.total(u(t.net.tokens),t.
sessions)]];return(0,i.jsx)("dl",{className:"frugal-figures",children:n.map(([s,p,c])=>(0,i.jsxs)("div",{children:[(0,i.jsx)("dt",{children:s}),(0,i.jsxs)("dd",{children:[(0,i.jsx)("b",{children:p}),(0,i.jsx)(
"span",{className:"frugal-note",children:c})]})]},s))})}function X({ledger:{breaks:e,unpriced:t,faults:r,currency:o},words:a}){let l=[...e.slice(-1).map(({step:n,cause:s,cost:p,detail:c})=>`${a.lastBreak(
n,a.causes[s],h(p.money,o))}: ${c}`),...t.length>0?[`${a.unpriced}: ${t.join(", ")}`]:[],...r.slice(-3).map(({where:n,message:s,count:p})=>`${a.fault} ×${p}: ${n}: ${s}`)];return l.length>0&&(0,i.jsx)(
"div",{children:l.map(n=>(0,i.jsx)("p",{className:"frugal-note frugal-cut",title:n,children:n},n))})}function V(e){let{state:{ledger:t,pockets:r},open:o,stale:a,feed:l,words:n}=e;return o?(0,i.jsxs)("\
section",{className:"frugal-panel","aria-label":n.title,onKeyDown:s=>s.key==="Escape"&&l.toggle(),children:[(0,i.jsxs)("header",{children:[(0,i.jsx)(N,{}),(0,i.jsx)("h2",{children:n.title}),(0,i.jsx)(
"span",{className:"frugal-note frugal-cut",title:a,children:a===void 0?n.estimate:n.stale}),(0,i.jsx)("button",{type:"button",className:"frugal-close","aria-label":n.close,onClick:()=>l.toggle(),children:(0,i.jsx)(
"svg",{viewBox:"0 0 14 14","aria-hidden":"true",children:(0,i.jsx)("path",{d:"m3 5 4 4 4-4"})})})]}),(0,i.jsxs)("div",{className:"frugal-body",children:[t.mode==="degraded"&&(0,i.jsxs)("p",{className:"\
frugal-alert",role:"alert",children:[t.reason,(0,i.jsx)("br",{}),n.degradedNote]}),(0,i.jsx)(Q,{ledger:t,words:n}),(0,i.jsxs)("div",{className:"frugal-columns",children:[(0,i.jsx)(T,{occupancy:t.occupancy,
words:n}),(0,i.jsx)(O,{points:t.points,words:n})]}),(0,i.jsx)(X,{ledger:t,words:n}),r.length>0&&(0,i.jsx)(H,{...e})]})]}):null}var Z={name:"Frugal",title:"Frugal savings",estimate:"Net estimates against stock dsh",close:"Close",saved:e=>`saved ≈${e}`,lost:e=>`cost ≈${e} more`,noSteps:"no requests yet",degraded:"degraded",
degradedNote:"Every tool is declared in this session, so nothing is lost and little is saved.",stale:"Reconnecting. These figures may be out of date.",pocketsOpen:(e,t)=>`Pockets ${e}/${t} open`,tokensSaved:"\
Tokens saved",moneySaved:"Money saved",ofStock:e=>`${e} of stock`,cacheHit:"Cache hit",breaks:e=>e===1?"1 break":`${e||"no"} breaks`,allSessions:"All sessions",total:(e,t)=>`${e} tok · ${t} ${t===1?"\
session":"sessions"}`,context:"Context",parts:{system:"System",tools:"Tools",messages:"Messages",results:"Results"},chart:"Input tokens per step",stock:"Stock",step:e=>`Step ${e}`,extraStep:"extra ste\
p",lastBreak:(e,t,r)=>`Cache break at step ${e} (${t}, ${r})`,causes:{model:"model switch",system:"system prompt",tools:"tools",compaction:"compaction",messages:"messages"},unpriced:"Priced as the fal\
lback model",fault:"Fault",pockets:"Pockets",toolCount:e=>`${e} ${e===1?"tool":"tools"}`,states:{closed:"Closed",open:"Open",held:"Held",locked:"Locked"},hold:"Hold",lock:"Lock",unlock:"Unlock",release:"\
Release",delivery:{tail:"Hold sends a pocket again after compaction. Lock stops keywords from opening it; its tokens are freed only at the next compaction, and its tools can still be called.",array:"H\
old keeps a pocket declared after the turn. Lock takes its tools out of the next request, which breaks the cache once; they can still be called."}},ee={name:"Frugal",title:"Frugal 省钱账本",estimate:"\
与原版 dsh 相比的净值（估算）",close:"关闭",saved:e=>`已省 ≈${e}`,lost:e=>`多花 ≈${e}`,noSteps:"还没有请求",degraded:"已降级",degradedNote:"本会话已声明全部工具：功能不受影响，但几乎不再节省。",
stale:"正在重新连接，数据可能不是最新的。",pocketsOpen:(e,t)=>`口袋已开 ${e}/${t}`,tokensSaved:"节省 token",moneySaved:"节省费用",ofStock:e=>`占原版的 ${e}`,cacheHit:"缓存\
命中",breaks:e=>e===0?"未失效过":`失效 ${e} 次`,allSessions:"全部会话",total:(e,t)=>`${e} tok · ${t} 个会话`,context:"上下文",parts:{system:"系统提示词",tools:"工具",messages:"\
消息",results:"工具结果"},chart:"每步输入 token",stock:"原版",step:e=>`第 ${e} 步`,extraStep:"额外步骤",lastBreak:(e,t,r)=>`第 ${e} 步缓存失效（${t}，${r}）`,causes:{model:"\
切换模型",system:"系统提示词",tools:"工具",compaction:"压缩",messages:"消息"},unpriced:"按后备模型计价",fault:"故障",pockets:"工具口袋",toolCount:e=>`${e} 个工具`,states:{
closed:"未打开",open:"已打开",held:"保持中",locked:"已锁定"},hold:"保持",lock:"锁定",unlock:"解锁",release:"收起",delivery:{tail:"保持：压缩后重新发送该口袋。锁定：关键词不再打开它；已占用的 token 要到下次压缩才释放，其中的\
工具仍可调用。",array:"保持：回合结束后仍声明该口袋。锁定：从下一次请求中移除这些工具，缓存会失效一次；工具仍可调用。"}},W=e=>e.startsWith("zh")?ee:
Z;var $=require("react/jsx-runtime"),_=require("react");function te(e){let t=new Map;function r({sessionId:a,View:l}){let n=o(a),s=W(e.useLanguage()),{state:p,...c}=(0,x.useSyncExternalStore)(n.subscribe,
()=>n.shown);return p?(0,_.createElement)(l,{...c,key:a,state:p,feed:n,words:s}):null}function o(a){return t.has(a)||t.set(a,new b(e,a)),t.get(a)}return{belowComposer({sessionId:a}){return(0,x.useEffect)(
()=>o(a).start(),[a]),(0,$.jsx)(r,{sessionId:a,View:A})},aboveComposer:({sessionId:a})=>(0,$.jsx)(r,{sessionId:a,View:V})}}function ae(e){E(e,te)}
return module.exports}catch(error){console.error("dsh-frugal:",error);return{apply(){}}}}});
