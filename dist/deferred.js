import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as re,b as N}from"./chunk-425Q5EBR.js";import{a as ce,b as de}from"./chunk-7AOTKHLE.js";import{a as P,b as H,c as fe,d as pe}from"./chunk-JS6QW5SO.js";import{b as te,c as oe,
e as W}from"./chunk-SGXQWQAM.js";import{k as ge}from"./chunk-QRBBZK7F.js";import{a as k,b as g}from"./chunk-ZBDYKOG5.js";import{a as le,b as w,c as U,d as I,e as me,f as B,h as he}from"./chunk-SA6UXLYZ.js";
import{L as S,M as A,O as L,V as q,W as E,X as D,Z as M,_ as ee,d as j,f as J,i as Z,y as Q}from"./chunk-NNHDWLNX.js";import{b as O,c as Y,e as X,f as T}from"./chunk-I7KBK4PC.js";import{a as G}from"./chunk-PUPHPAGQ.js";
import{A as ie,E as ae,F,o as b,q as C,r as ne,v as y,y as se}from"./chunk-MMW25RQQ.js";import"./chunk-6TUKNTVM.js";import"./chunk-JWNO2FC6.js";var K="catalog",v="catalog:tool:",z="catalog:server:",ue="",Se="To save tokens, Frugal keeps these tools out of your list. Run any with tool_call. Signatures: tool_load by name, tool_search by need.",
Re=9,je=70,Ae=8,Ge=new Set("a an the of to for by in on or and with from get set list create update delete add remove api post patch".split(" "));function De({name:e,tools:r}){let o=n=>n.replace(/([a-z])([A-Z])/g,
"$1 $2").toLowerCase().match(/[a-z][a-z\d]+/g)??[],s=o(e),t=r.flatMap(n=>o(S(n.name).short)).filter(n=>!Ge.has(n)&&!s.includes(n));return[...Map.groupBy(t,n=>n.replace(/s$/,"")).values()].sort((n,a)=>a.
length-n.length).map(n=>n[0])}function We(e,r){let o=`- ${e.name} (${e.tools.length})`,s=r-T(o)-2,t=e.tools.map(c=>({...c,name:S(c.name).short})),n=c=>O(Y(c.slice(0,400)).split(/(?<=[.!?]) |(?<=。)/)[0],
100),i=[...t.length<=2?[t.map(c=>`${L(c)} ${n(c.description)}`.trimEnd())]:[],...t.length<=Ae?[t.map(L)]:[],t.map(c=>c.name)].find(c=>k(c,s).length===c.length);if(i)return`${o}: ${i.join(", ")}`;let m=k(
De(e),s-2).join(" ");return m===""?o:`${o}, keywords: ${m}`}function Fe(e,r){if(e.length===0)return[];let o=Math.min(je,r/e.length);return["MCP servers (tool count); their tools are named mcp__SERVER_\
_TOOL:",...o>=Re?e.map(s=>We(s,o)):[g(e.map(({name:s,tools:t})=>`${s} (${t.length})`),r)]]}function ke(e,r,o,s){let t=r.length>0?o/2:o,n=e.map(i=>`${L(i)} ${s.get(i.name)?.purpose??""}`.trimEnd()),a=g(
k(n,t).length===n.length?n:e.map(i=>i.name),t);return[...a===""?[]:[a],...Fe(r,o-T(a))]}function ye({tools:e,hidden:r},o,s,t=new Map){let n=l=>l.filter(p=>r.has(p)).map(p=>e.get(p)),a=n(e.builtIn),i=[
...e.servers].map(([l,p])=>({name:l,tools:n(p)})).filter(l=>l.tools.length>0),m=Object.fromEntries([...a.map(({name:l})=>[v+l,"1"]),...i.map(({name:l})=>[z+l,q(e.servers.get(l).join())])]);if(!o.has(K))
return{text:[Se,...ke(a,i,s-T(Se)-20,t)].join(`
`),summary:`Catalog of ${r.size} deferred tools`,marks:{...m,[K]:"1"}};let c=l=>o.get(l)!==m[l],u=l=>l.startsWith(v)?!!e.get(l.slice(v.length)):e.servers.has(l.slice(z.length)),f=[...o].filter(([l,p])=>l.
startsWith(`${K}:`)&&p!==ue&&!u(l)).map(([l])=>l),h=ke(a.filter(({name:l})=>c(v+l)),i.filter(({name:l})=>c(z+l)),s,t);if(h.length+f.length===0)return;let d=f.map(l=>l.replace(v,"").replace(z,"the MCP \
server "));return{text:[...h.length>0?["New or changed, for tool_call:",...h]:[],...f.length>0?[`No longer available: ${g(d,s/4)}.`]:[]].join(`
`),summary:"The tool catalog changed",marks:Object.fromEntries([...Object.entries(m).filter(([l])=>c(l)),...f.map(l=>[l,ue])])}}var x="$defaults",we=/^[\p{L}\p{N}_*?.:/-]+$/u,Le="Write a tool's name or a glob, with a comma between two",be=y({enabled:ne().default(!0),resident:F(new RegExp(`${we.source}|^\\${x}$`,"u"),`${Le}, or\
 ${x}`).default([x]),defer:F(we,Le).default([]),maxPerSearch:C().min(1).default(6),maxLoaded:C().min(1).default(30),catalogTokens:C().min(100).default(750),skillCatalog:se(["names","full"]).default("n\
ames")});function Ue(e,r){let[o,s,t]=[0,-1,0];for(let n=0;n<r.length;)if(e[o]==="*")[s,t]=[o++,n];else if(e[o]==="?"||e[o]===r[n])[o,n]=[o+1,n+1];else{if(s<0)return!1;[o,n]=[s+1,++t]}for(;e[o]==="*";)o++;return o===
e.length}function $(e){let r=e.map(o=>o.toLowerCase().replace(/\*+/g,"*"));return o=>r.some(s=>Ue(s,o.toLowerCase()))}var Be=450,He=1500,Ke=300,ve=100,Ve=e=>e.map(r=>r.name);function xe(e,r,o){return k(r.filter(s=>!e.knows(s)),o,s=>L(e.tools.get(s)))}var $e=(e,{maxLoaded:r})=>Math.max(0,r-e.loaded);function _e(e,r,o){
let s=r.filter(m=>!e.hidden.has(m)),t=r.filter(m=>e.hidden.has(m)&&e.knows(m));e.deliver({full:o});let n=r.filter(m=>!e.knows(m)),a=xe(e,n,He);return e.deliver({short:a}),[...[["Loaded, signatures bel\
ow",o],["Loaded earlier, signatures above",t],["In your tool list, call directly",s],["In short form only; tool_load by name gives more",a]].filter(([,m])=>m.length>0).map(([m,c])=>`${m}: ${g(c,Ke)}`),
...n.length>a.length?[`${n.length-a.length} more match. Narrow it with tool_search.`]:[]]}function Oe(e,r){e.tool({name:"tool_search",description:"Find and load tools that are not in this list, by key\
words or names. A prefix such as mcp:github or dsh: narrows it.",parameters:y({query:b().min(1),limit:ie.number().positive().optional()}),resident:!0,loader:!0,concurrent:!0,async run({query:o,limit:s=r.
maxPerSearch},{session:t}){let n=await t.tools.index(o),a=({name:d})=>!e.frugal.ownTools.get(d)?.resident,i=n.search(o,{limit:Math.min(Math.ceil(s),r.maxPerSearch),filter:a});if(i.length===0)return[`N\
o tool matches. ${`Try other words, or list a group with tool_load({"scope": …}): ${[...n.nearestGroups(o,5).map(p=>`mcp:${p}`),"dsh:"].join(", ")}`}`,...N(e.ctx,t.tools)].join(`
`);let m=i.filter(d=>d.exact),u=(m.length>0?m:i).map(d=>d.item.name).filter(d=>!t.knows(d)).slice(0,Math.max(1,m.length,$e(t,r))),f=_e(t,i.map(d=>d.item.name),u),h=t.tools.servers.get(S(i[0].item.name).
server??"")??[];return t.deliver({short:xe(t,h,Be)}),[...f,...N(e.ctx,t.tools)].join(`
`)}})}async function Ye({ctx:e},r,o){let s=/^(mcp|dsh|subagents?)(:|$)/i.test(o)?o.replace(/^\w+$/,"$&:"):`mcp:${o.replace(/^mcp__|__\*?$/g,"")}`,t=/^mcp:/i.test(s)?A(s.slice(4)):"",n=i=>t!==""&&A(i).
includes(t);return![...r.tools.servers.keys()].some(n)&&re(e,r.tools).some(n)?[]:(await r.tools.index(s)).search(s,{limit:r.tools.all.length,filter:i=>r.hidden.has(i.name)}).map(i=>i.item.name)}function Ee(e,r){
e.tool({name:"tool_load",description:"Load the signatures of tools by name (* is a wildcard), or of a whole scope such as mcp:github.",parameters:y({names:ae.optional(),scope:b().optional()}),resident:!0,
loader:!0,concurrent:!0,async run({names:o=[],scope:s=""},{session:t}){if(o.length===0&&s==="")throw new G('Give names or a scope, such as tool_load({"names": ["web_search"]}).');if(o.length>ve)throw new G(
`Give at most ${ve} names, or use a wildcard.`);let{tools:n}=t,[a,i,m]=[new Set,new Set,[]];for(let d of new Set([...o,s].filter(Boolean))){let l=d===s||d.includes(":")||n.servers.has(d),p=!l&&/[*?]/.
test(d),R=p?$([d]):void 0,V=l?await Ye(e,t,d):Ve(R?n.all.filter(_=>R(_.name)||R(S(_.name).short)):te(n,d));for(let _ of V)(l||p?i:a).add(_);V.length===0&&m.push(l||p?`Nothing matches ${JSON.stringify(
O(d,100))}.`:oe(n,d))}let c=d=>!t.knows(d),u=[...a].filter(c),f=[...i.difference(a)].filter(c).slice(0,Math.max(0,$e(t,r)-u.length));return[..._e(t,[...a.union(i)],[...u,...f]),...m,...m.length>0?N(e.
ctx,t.tools):[]].join(`
`)}})}var Je=900;function Me(e,r){let o=$(r.resident.flatMap(n=>n===x?ce:n)),s=$(r.defer),t=X(()=>new Map);return{place(n,a){let i=t(n.tools);if(!i.has(a)){let m=()=>S(a).server!==void 0&&Q(n.agent.session)?.
includes(a)===!1;i.set(a,de.includes(a)||o(a)&&!s(a)&&!m())}return i.get(a)?"declare":"hide"},decline({hidden:n,tools:a}){let i=0;for(let m of n)if(e.ownTools.has(m)||(i+=T(JSON.stringify(a.get(m)))),
i>Je)return;return"there is too little to defer"}}}var Ze=3,Qe=12,Xe=8e3,qe=.1;function Ne(e){e.deliver({full:M(e.given.keys(),E),short:M(e.given.keys(),D)})}function et({tools:e},r){let o=r.flatMap((i,m)=>i.kind==="turn"?m:[]),s=i=>r.slice(o.at(-i)??
0).reverse(),t=(i,m)=>i.flatMap(c=>c.kind==="message"?M(Object.keys(J(c.message)??{}),m):[]),n=new Set([...t(r,E),...t(r,D)]),a=s(Ze).flatMap(i=>i.kind==="call"?W(e,i.name,i.arguments)?.name??[]:[]);return[
...new Set([...a.filter(i=>n.has(i)),...t(s(1),E)])].slice(0,Qe)}function tt({tools:e},r){let o=new Map,s=new Map;for(let t of r){if(t.kind==="call"&&(t.name+t.arguments).includes(w)){let a=W(e,t.name,
t.arguments);(a?.name===w||a?.name===P)&&o.set(t.id,String(a.args.name))}if(t.kind!=="result"&&t.kind!=="message")continue;let n=t.kind==="result"?o.get(t.id):B(t.message);t.kind==="result"&&o.delete(
t.id),!(n===void 0||Z(t.message))&&(s.delete(n),s.set(n,j(t.message.content)))}return[...s].reverse()}function ot({session:e,visible:r,entering:o},s){let t=tt(e,s);if(t.length===0)return;let n=[...r,...o],
a=new Set(n.map(f=>j(f.content))),i=new Set(I(n).map(f=>f.name)),m=new Set(s.map(f=>f.kind==="message"&&B(f.message))),c=t.filter(([f,h])=>(i.has(f)||m.has(f))&&!a.has(h)&&!e.given.has(H(f))),u=k(c,Math.
min(Xe,qe*(ge(e.agent.session)??1/0)),([,f])=>f);for(let[f,[h,d]]of c.entries())e.say({text:f<u.length?`You loaded this skill earlier:
${d}`:`You loaded the skill ${h} earlier. If it still applies, load it again with the ${w} tool.`,summary:`Skill ${h}`,marks:{[H(h)]:"1"}})}function Ce(e){if(e.visible.length===0)return;let r=he(e.session.
agent.session);e.session.deliver({full:et(e.session,r)}),ot(e,r)}var Ie=600;function rt(e,r){return["<system-reminder>",`Skills${r?" (this list replaces the earlier one)":""}: ${ee(g(e.map(o=>o.name),Ie))}`,`If one fits the task, load it with the ${w} tool before a\
cting, unless its <skill_content> is already here.`,"To search all skills and see descriptions, run skill_search with tool_call.","</system-reminder>"].join(`
`)}function Pe({visible:e,entering:r}){for(let[o,s]of r.entries()){let t=U(s);t?.length&&(r[o]=me(s,rt(t,e.some(U))))}}function ze(e,r){e.tool({name:"skill_search",description:"Find skills by keywords\
 or names, and return their descriptions.",parameters:y({query:b().min(1)}),loader:!0,concurrent:!0,async run({query:o},{session:s}){let t=fe(I(s.messages()));if(t.length===0)return"This session has n\
o skills.";let n=(await pe(t,o)).search(o,{limit:r.maxPerSearch});return n.length===0?`No skill matches. There are: ${g(t.map(a=>a.name),Ie)}`:[...n.map(({item:a})=>`- ${a.name}: ${a.description}`),`L\
oad one with ${w}({"name": …}).`].join(`
`)}}),e.tool({name:P,description:"Load a skill's full instructions by its exact name.",parameters:y({name:b().min(1)}),loader:!0,run:({name:o},{nest:s})=>s(w,{name:o})})}var qt=le({name:"deferred",config:be,essential:!0,setup(e,r){let o=new WeakMap;Oe(e,r),Ee(e,r),ze(e,r),e.on({...Me(e.frugal,r),step(s){let{session:t}=s;if(r.skillCatalog==="names"&&Pe(s),s.mayHaveLost&&
Ce(s),!s.mayHaveLost&&o.get(t)===t.tools)return;o.set(t,t.tools);let n=ye(t,t.given,r.catalogTokens,e.frugal.ownTools);n&&t.say(n,{first:!0}),Ne(t)}})}});export{qt as default};
