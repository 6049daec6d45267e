import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as K,b as H,c as J,d as V,e as Q}from"./chunk-ONDGU7E5.js";import{b as G}from"./chunk-TOV3UFXV.js";import"./chunk-HHJORTRS.js";import{a as A,b as $}from"./chunk-654B6VK2.js";
import{a as F,b as R,d as M}from"./chunk-CRHSM2ZQ.js";import"./chunk-M7HHLCUY.js";import{a as y,b as N}from"./chunk-I73YI7MP.js";import{a as X}from"./chunk-SPPMH7HQ.js";import{
b as B}from"./chunk-N625YLM2.js";import{a as w,c as Y,e as O}from"./chunk-O3EFULCE.js";import"./chunk-AE2OTGM4.js";import"./chunk-IFVTN7Y2.js";import{q as W,r as h,s as _,t as p}from"./chunk-P24KAFJW.js";
import{a as L}from"./chunk-5BLVKA54.js";import{b as T,e as U,h as z}from"./chunk-BAQOK5QZ.js";import{a as D}from"./chunk-PUPHPAGQ.js";import"./chunk-4UMM4YLI.js";import{b as j}from"./chunk-BWI4QXWY.js";
import{g as E}from"./chunk-MQOXSQSI.js";import{d as b,k as x,o as I}from"./chunk-JKFRYCGE.js";import"./chunk-JJ4C2NLJ.js";function Z(e){return[...e.get("loader")?.entries?.()??[]].filter(r=>r.options.name==="@deepseek-ai/dsh-mcp-client"&&!r.disabled).map(r=>r.options.config?.serverName).filter(r=>typeof r=="string")}var ae=450,le=1500,q=300,me=e=>e.map(o=>o.name);function ee(e,o,r){return y(o.filter(n=>!e.knows(n)),r,n=>W(e.tools.get(n)))}function te({given:e,hidden:o},{maxLoaded:r}){return Math.max(0,r-p(e.keys(),
h).filter(n=>o.has(n)).length)}function oe(e,o,r){let n=o.filter(s=>!e.hidden.has(s)),t=o.filter(s=>e.hidden.has(s)&&e.knows(s));e.deliver({full:r});let l=o.filter(s=>!e.knows(s)),m=ee(e,l,le);return e.
deliver({short:m}),[...[["Loaded, signatures below",r],["Loaded earlier, signatures above",t],["In your tool list, call directly",n],["In short form only; tool_load by name gives more",m]].filter(([,s])=>s.
length>0).map(([s,d])=>`${s}: ${N(d,q)}`),...l.length>m.length?[`${l.length-m.length} more match. Narrow it with tool_search.`]:[]]}function P({ctx:e},o){let r=Z(e).filter(n=>!o.tools.servers.has(n));
return r.length===0?[]:[`No tools listed yet by: ${N(r,q)} (still connecting, or down). You will be told when they appear.`]}function re(e,o){e.tool({name:"tool_search",description:"Find and load tool\
s that are not in this list, by keywords or names. A prefix such as mcp:github or dsh: narrows it.",parameters:x({query:b().min(1),limit:I.number().positive().optional()}),resident:!0,loader:!0,concurrent:!0,
async run({query:r,limit:n=o.maxPerSearch},{session:t}){let l=await t.tools.index(r),m=({name:a})=>!e.frugal.ownTools.get(a)?.resident,i=l.search(r,{limit:Math.min(Math.ceil(n),o.maxPerSearch),filter:m});
if(i.length===0)return[`No tool matches. ${`Try other words, or list a group with tool_load({"scope": …}): ${[...l.nearestGroups(r,5).map(S=>`mcp:${S}`),"dsh:"].join(", ")}`}`,...P(e,t)].join(`
`);let s=i.filter(a=>a.exact),g=(s.length>0?s:i).map(a=>a.item.name).filter(a=>!t.knows(a)).slice(0,Math.max(1,s.length,te(t,o))),c=oe(t,i.map(a=>a.item.name),g),f=t.tools.servers.get(L(i[0].item.name).
server??"")??[];return t.deliver({short:ee(t,f,ae)}),[...c,...P(e,t)].join(`
`)}})}async function ce(e,o){let r=/^(mcp|dsh|subagents?)(:|$)/i.test(o)?o.replace(/^\w+$/,"$&:"):`mcp:${o.replace(/^mcp__|__\*?$/g,"")}`;return(await e.tools.index(r)).search(r,{limit:e.tools.all.length,
filter:t=>e.hidden.has(t.name)}).map(t=>t.item.name)}function ne(e,o){e.tool({name:"tool_load",description:"Load the signatures of tools by name (* is a wildcard), or of a whole scope such as mcp:gith\
ub.",parameters:x({names:E.optional(),scope:b().optional()}),resident:!0,loader:!0,concurrent:!0,async run({names:r=[],scope:n=""},{session:t}){if(r.length===0&&n==="")throw new D('Give names or a sco\
pe, such as tool_load({"names": ["web_search"]}).');let{tools:l}=t,[m,i,s]=[new Set,new Set,[]];for(let a of new Set([...r,n].filter(Boolean))){let u=a===n||a.includes(":")||l.servers.has(a),S=!u&&/[*?]/.
test(a),v=S?H([a]):void 0,C=u?await ce(t,a):me(v?l.all.filter(k=>v(k.name)||v(L(k.name).short)):F(l,a));for(let k of C)(u||S?i:m).add(k);C.length===0&&s.push(u||S?`Nothing matches ${JSON.stringify(j(a,
100))}.`:R(l,a))}let d=a=>!t.knows(a),g=[...m].filter(d),c=[...i.difference(m)].filter(d).slice(0,Math.max(0,te(t,o)-g.length));return[...oe(t,[...m.union(i)],[...g,...c]),...s,...s.length>0?P(e,t):[]].
join(`
`)}})}var de=3,fe=12,ge=8e3;function ie(e){e.deliver({full:p(e.given.keys(),h),short:p(e.given.keys(),_)})}function he({tools:e},o){let r=o.flatMap((i,s)=>i.kind==="turn"?s:[]),n=i=>o.slice(r.at(-i)??0).reverse(),
t=(i,s)=>i.flatMap(d=>d.kind==="message"?p(Object.keys(U(d.message)??{}),s):[]),l=new Set([...t(o,h),...t(o,_)]),m=n(de).flatMap(i=>i.kind==="call"?M(e,i.name,i.arguments)?.name??[]:[]);return[...new Set(
[...m.filter(i=>l.has(i)),...t(n(1),h)])].slice(0,fe)}function pe({tools:e},o){let r=new Map,n=new Map;for(let t of o){if(t.kind==="call"&&(t.name+t.arguments).includes(w)){let m=M(e,t.name,t.arguments);
(m?.name===w||m?.name===A)&&r.set(t.id,String(m.args.name))}if(t.kind!=="result"&&t.kind!=="message")continue;let l=t.kind==="result"?r.get(t.id):O(t.message);t.kind==="result"&&r.delete(t.id),!(l===void 0||
z(t.message))&&(n.delete(l),n.set(l,T(t.message.content)))}return[...n].reverse()}function ue({session:e,visible:o,entering:r},n){let t=pe(e,n);if(t.length===0)return;let l=[...o,...r],m=new Set(l.map(
c=>T(c.content))),i=new Set(Y(l).map(c=>c.name)),s=new Set(n.map(c=>c.kind==="message"&&O(c.message))),d=t.filter(([c,f])=>(i.has(c)||s.has(c))&&!m.has(f)&&!e.given.has($(c))),g=y(d,ge,([,c])=>c);for(let[
c,[f,a]]of d.entries())e.say({text:c<g.length?`You loaded this skill earlier:
${a}`:`You loaded the skill ${f} earlier. If it still applies, load it again with the ${w} tool.`,summary:`Skill ${f}`,marks:{[$(f)]:"1"}})}function se(e){if(e.visible.length===0)return;let o=B(e.session.
agent.session);e.session.deliver({full:he(e.session,o)}),ue(e,o)}var Ke=X({name:"deferred",config:G,essential:!0,setup(e,o){let r=new WeakMap;re(e,o),ne(e,o),Q(e,o),e.on({...J(e.frugal,o),step(n){let{session:t}=n;if(o.skillCatalog==="names"&&V(n),n.mayHaveLost&&se(
n),!n.mayHaveLost&&r.get(t)===t.tools)return;r.set(t,t.tools);let l=K(t,t.given,o.catalogTokens);l&&t.say(l,{first:!0}),ie(t)}})}});export{Ke as default};
