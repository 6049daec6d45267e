import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as ne,b as N}from"./chunk-425Q5EBR.js";import{a as me,b as de}from"./chunk-2K66BCF5.js";import{a as P,b as H,c as fe,d as pe}from"./chunk-RYAFKUTY.js";import{b as te,c as oe,
e as W}from"./chunk-F4NEK5L3.js";import{k as ge}from"./chunk-D52GWRF5.js";import{a as k,b as u}from"./chunk-ZBDYKOG5.js";import{a as le,b as w,c as U,d as I,e as ce,f as B,h as he}from"./chunk-M7IBCODL.js";
import{L as S,M as A,O as L,V as q,W as E,X as D,Z as M,_ as ee,d as j,f as J,i as Z,y as Q}from"./chunk-UZ2YFJJC.js";import{b as O,c as Y,e as X,f as T}from"./chunk-I7KBK4PC.js";import{a as G}from"./chunk-PUPHPAGQ.js";
import{A as ie,E as ae,F,o as b,q as C,r as re,v as y,y as se}from"./chunk-JK3UOXNH.js";import"./chunk-6TUKNTVM.js";import"./chunk-JWNO2FC6.js";var K="catalog",x="catalog:tool:",z="catalog:server:",ue="",Se="To save tokens, Frugal keeps these tools out of your list. Run any with tool_call. Signatures: tool_load by name, tool_search by need.",
Re=9,je=70,Ae=8,Ge=new Set("a an the of to for by in on or and with from get set list create update delete add remove api post patch".split(" "));function De({name:e,tools:n}){let o=r=>r.replace(/([a-z])([A-Z])/g,
"$1 $2").toLowerCase().match(/[a-z][a-z\d]+/g)??[],s=o(e),t=n.flatMap(r=>o(S(r.name).short)).filter(r=>!Ge.has(r)&&!s.includes(r));return[...Map.groupBy(t,r=>r.replace(/s$/,"")).values()].sort((r,a)=>a.
length-r.length).map(r=>r[0])}function We(e,n){let o=`- ${e.name} (${e.tools.length})`,s=n-T(o)-2,t=e.tools.map(m=>({...m,name:S(m.name).short})),r=m=>O(Y(m.slice(0,400)).split(/(?<=[.!?]) |(?<=。)/)[0],
100),i=[...t.length<=2?[t.map(m=>`${L(m)} ${r(m.description)}`.trimEnd())]:[],...t.length<=Ae?[t.map(L)]:[],t.map(m=>m.name)].find(m=>k(m,s).length===m.length);if(i)return`${o}: ${i.join(", ")}`;let l=k(
De(e),s-2).join(" ");return l===""?o:`${o}, keywords: ${l}`}function Fe(e,n){if(e.length===0)return[];let o=Math.min(je,n/e.length);return["MCP servers (tool count); their tools are named mcp__SERVER_\
_TOOL:",...o>=Re?e.map(s=>We(s,o)):[u(e.map(({name:s,tools:t})=>`${s} (${t.length})`),n)]]}function ke(e,n,o,s){let t=n.length>0?o/2:o,r=e.map(L),i=[e.map(({name:m},g)=>`${r[g]} ${s.get(m)?.purpose??""}`.
trimEnd()),r].find(m=>k(m,t).length===m.length),l=u(i??e.map(m=>m.name),t);return[...l===""?[]:[l],...Fe(n,o-T(l))]}function ye({tools:e,hidden:n},o,s,t=new Map){let r=c=>c.filter(p=>n.has(p)).map(p=>e.
get(p)),a=r(e.builtIn),i=[...e.servers].map(([c,p])=>({name:c,tools:r(p)})).filter(c=>c.tools.length>0),l=Object.fromEntries([...a.map(({name:c})=>[x+c,"1"]),...i.map(({name:c})=>[z+c,q(e.servers.get(
c).join())])]);if(!o.has(K))return{text:[Se,...ke(a,i,s-T(Se)-20,t)].join(`
`),summary:`Catalog of ${n.size} deferred tools`,marks:{...l,[K]:"1"}};let m=c=>o.get(c)!==l[c],g=c=>c.startsWith(x)?!!e.get(c.slice(x.length)):e.servers.has(c.slice(z.length)),f=[...o].filter(([c,p])=>c.
startsWith(`${K}:`)&&p!==ue&&!g(c)).map(([c])=>c),h=ke(a.filter(({name:c})=>m(x+c)),i.filter(({name:c})=>m(z+c)),s,t);if(h.length+f.length===0)return;let d=f.map(c=>c.replace(x,"").replace(z,"the MCP \
server "));return{text:[...h.length>0?["New or changed, for tool_call:",...h]:[],...f.length>0?[`No longer available: ${u(d,s/4)}.`]:[]].join(`
`),summary:"The tool catalog changed",marks:Object.fromEntries([...Object.entries(l).filter(([c])=>m(c)),...f.map(c=>[c,ue])])}}var v="$defaults",we=/^[\p{L}\p{N}_*?.:/-]+$/u,Le="Write a tool's name or a glob, with a comma between two",be=y({enabled:re().default(!0),resident:F(new RegExp(`${we.source}|^\\${v}$`,"u"),`${Le}, or\
 ${v}`).default([v]),defer:F(we,Le).default([]),maxPerSearch:C().min(1).default(6),maxLoaded:C().min(1).default(30),catalogTokens:C().min(100).default(750),skillCatalog:se(["names","full"]).default("n\
ames")});function Ue(e,n){let[o,s,t]=[0,-1,0];for(let r=0;r<n.length;)if(e[o]==="*")[s,t]=[o++,r];else if(e[o]==="?"||e[o]===n[r])[o,r]=[o+1,r+1];else{if(s<0)return!1;[o,r]=[s+1,++t]}for(;e[o]==="*";)o++;return o===
e.length}function $(e){let n=e.map(o=>o.toLowerCase().replace(/\*+/g,"*"));return o=>n.some(s=>Ue(s,o.toLowerCase()))}var Be=450,He=1500,Ke=300,xe=100,Ve=e=>e.map(n=>n.name);function ve(e,n,o){return k(n.filter(s=>!e.knows(s)),o,s=>L(e.tools.get(s)))}var $e=(e,{maxLoaded:n})=>Math.max(0,n-e.loaded);function _e(e,n,o){
let s=n.filter(l=>!e.hidden.has(l)),t=n.filter(l=>e.hidden.has(l)&&e.knows(l));e.deliver({full:o});let r=n.filter(l=>!e.knows(l)),a=ve(e,r,He);return e.deliver({short:a}),[...[["Loaded, signatures bel\
ow",o],["Loaded earlier, signatures above",t],["In your tool list, call directly",s],["In short form only; tool_load by name gives more",a]].filter(([,l])=>l.length>0).map(([l,m])=>`${l}: ${u(m,Ke)}`),
...r.length>a.length?[`${r.length-a.length} more match. Narrow it with tool_search.`]:[]]}function Oe(e,n){e.tool({name:"tool_search",description:"Find and load tools that are not in this list, by key\
words or names. A prefix such as mcp:github or dsh: narrows it.",parameters:y({query:b().min(1),limit:ie.number().positive().optional()}),resident:!0,loader:!0,concurrent:!0,async run({query:o,limit:s=n.
maxPerSearch},{session:t}){let r=await t.tools.index(o),a=({name:d})=>!e.frugal.ownTools.get(d)?.resident,i=r.search(o,{limit:Math.min(Math.ceil(s),n.maxPerSearch),filter:a});if(i.length===0)return[`N\
o tool matches. ${`Try other words, or list a group with tool_load({"scope": …}): ${[...r.nearestGroups(o,5).map(p=>`mcp:${p}`),"dsh:"].join(", ")}`}`,...N(e.ctx,t.tools)].join(`
`);let l=i.filter(d=>d.exact),g=(l.length>0?l:i).map(d=>d.item.name).filter(d=>!t.knows(d)).slice(0,Math.max(1,l.length,$e(t,n))),f=_e(t,i.map(d=>d.item.name),g),h=t.tools.servers.get(S(i[0].item.name).
server??"")??[];return t.deliver({short:ve(t,h,Be)}),[...f,...N(e.ctx,t.tools)].join(`
`)}})}async function Ye({ctx:e},n,o){let s=/^(mcp|dsh|subagents?)(:|$)/i.test(o)?o.replace(/^\w+$/,"$&:"):`mcp:${o.replace(/^mcp__|__\*?$/g,"")}`,t=/^mcp:/i.test(s)?A(s.slice(4)):"",r=i=>t!==""&&A(i).
includes(t);return![...n.tools.servers.keys()].some(r)&&ne(e,n.tools).some(r)?[]:(await n.tools.index(s)).search(s,{limit:n.tools.all.length,filter:i=>n.hidden.has(i.name)}).map(i=>i.item.name)}function Ee(e,n){
e.tool({name:"tool_load",description:"Load the signatures of tools by name (* is a wildcard), or of a whole scope such as mcp:github.",parameters:y({names:ae.optional(),scope:b().optional()}),resident:!0,
loader:!0,concurrent:!0,async run({names:o=[],scope:s=""},{session:t}){if(o.length===0&&s==="")throw new G('Give names or a scope, such as tool_load({"names": ["web_search"]}).');if(o.length>xe)throw new G(
`Give at most ${xe} names, or use a wildcard.`);let{tools:r}=t,[a,i,l]=[new Set,new Set,[]];for(let d of new Set([...o,s].filter(Boolean))){let c=d===s||d.includes(":")||r.servers.has(d),p=!c&&/[*?]/.
test(d),R=p?$([d]):void 0,V=c?await Ye(e,t,d):Ve(R?r.all.filter(_=>R(_.name)||R(S(_.name).short)):te(r,d));for(let _ of V)(c||p?i:a).add(_);V.length===0&&l.push(c||p?`Nothing matches ${JSON.stringify(
O(d,100))}.`:oe(r,d))}let m=d=>!t.knows(d),g=[...a].filter(m),f=[...i.difference(a)].filter(m).slice(0,Math.max(0,$e(t,n)-g.length));return[..._e(t,[...a.union(i)],[...g,...f]),...l,...l.length>0?N(e.
ctx,t.tools):[]].join(`
`)}})}var Je=900;function Me(e,n){let o=$(n.resident.flatMap(r=>r===v?me:r)),s=$(n.defer),t=X(()=>new Map);return{place(r,a){let i=t(r.tools);if(!i.has(a)){let l=()=>S(a).server!==void 0&&Q(r.agent.session)?.
includes(a)===!1;i.set(a,de.includes(a)||o(a)&&!s(a)&&!l())}return i.get(a)?"declare":"hide"},decline({hidden:r,tools:a}){let i=0;for(let l of r)if(e.ownTools.has(l)||(i+=T(JSON.stringify(a.get(l)))),
i>Je)return;return"there is too little to defer"}}}var Ze=3,Qe=12,Xe=8e3,qe=.1;function Ne(e){e.deliver({full:M(e.given.keys(),E),short:M(e.given.keys(),D)})}function et({tools:e},n){let o=n.flatMap((i,l)=>i.kind==="turn"?l:[]),s=i=>n.slice(o.at(-i)??
0).reverse(),t=(i,l)=>i.flatMap(m=>m.kind==="message"?M(Object.keys(J(m.message)??{}),l):[]),r=new Set([...t(n,E),...t(n,D)]),a=s(Ze).flatMap(i=>i.kind==="call"?W(e,i.name,i.arguments)?.name??[]:[]);return[
...new Set([...a.filter(i=>r.has(i)),...t(s(1),E)])].slice(0,Qe)}function tt({tools:e},n){let o=new Map,s=new Map;for(let t of n){if(t.kind==="call"&&(t.name+t.arguments).includes(w)){let a=W(e,t.name,
t.arguments);(a?.name===w||a?.name===P)&&o.set(t.id,String(a.args.name))}if(t.kind!=="result"&&t.kind!=="message")continue;let r=t.kind==="result"?o.get(t.id):B(t.message);t.kind==="result"&&o.delete(
t.id),!(r===void 0||Z(t.message))&&(s.delete(r),s.set(r,j(t.message.content)))}return[...s].reverse()}function ot({session:e,visible:n,entering:o},s){let t=tt(e,s);if(t.length===0)return;let r=[...n,...o],
a=new Set(r.map(f=>j(f.content))),i=new Set(I(r).map(f=>f.name)),l=new Set(s.map(f=>f.kind==="message"&&B(f.message))),m=t.filter(([f,h])=>(i.has(f)||l.has(f))&&!a.has(h)&&!e.given.has(H(f))),g=k(m,Math.
min(Xe,qe*(ge(e.agent.session)??1/0)),([,f])=>f);for(let[f,[h,d]]of m.entries())e.say({text:f<g.length?`You loaded this skill earlier:
${d}`:`You loaded the skill ${h} earlier. If it still applies, load it again with the ${w} tool.`,summary:`Skill ${h}`,marks:{[H(h)]:"1"}})}function Ce(e){if(e.visible.length===0)return;let n=he(e.session.
agent.session);e.session.deliver({full:et(e.session,n)}),ot(e,n)}var Ie=600;function nt(e,n){return["<system-reminder>",`Skills${n?" (this list replaces the earlier one)":""}: ${ee(u(e.map(o=>o.name),Ie))}`,`If one fits the task, load it with the ${w} tool before a\
cting, unless its <skill_content> is already here.`,"To search all skills and see descriptions, run skill_search with tool_call.","</system-reminder>"].join(`
`)}function Pe({visible:e,entering:n}){for(let[o,s]of n.entries()){let t=U(s);t?.length&&(n[o]=ce(s,nt(t,e.some(U))))}}function ze(e,n){e.tool({name:"skill_search",description:"Find skills by keywords\
 or names, and return their descriptions.",parameters:y({query:b().min(1)}),loader:!0,concurrent:!0,async run({query:o},{session:s}){let t=fe(I(s.messages()));if(t.length===0)return"This session has n\
o skills.";let r=(await pe(t,o)).search(o,{limit:n.maxPerSearch});return r.length===0?`No skill matches. There are: ${u(t.map(a=>a.name),Ie)}`:[...r.map(({item:a})=>`- ${a.name}: ${a.description}`),`L\
oad one with ${w}({"name": …}).`].join(`
`)}}),e.tool({name:P,description:"Load a skill's full instructions by its exact name.",parameters:y({name:b().min(1)}),loader:!0,run:({name:o},{nest:s})=>s(w,{name:o})})}var qt=le({name:"deferred",config:be,essential:!0,setup(e,n){let o=new WeakMap;Oe(e,n),Ee(e,n),ze(e,n),e.on({...Me(e.frugal,n),step(s){let{session:t}=s;if(n.skillCatalog==="names"&&Pe(s),s.mayHaveLost&&
Ce(s),!s.mayHaveLost&&o.get(t)===t.tools)return;o.set(t,t.tools);let r=ye(t,t.given,n.catalogTokens,e.frugal.ownTools);r&&t.say(r,{first:!0}),Ne(t)}})}});export{qt as default};
