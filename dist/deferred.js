import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as H,b as J,c as V,d as Q,e as X}from"./chunk-CROFD7NX.js";import{b as j}from"./chunk-E4XHAE4A.js";import"./chunk-757GDYQ7.js";import{a as K,b as N}from"./chunk-XQA2YJN7.js";
import{a as R,b as F,d as $}from"./chunk-XKUKSLTK.js";import{k as A}from"./chunk-KWJQXM6A.js";import{a as k,b as O}from"./chunk-I73YI7MP.js";import{a as Z}from"./chunk-DJGUDVAB.js";
import{b as B}from"./chunk-Y3V7TJMG.js";import{a as w,c as Y,e as P}from"./chunk-4BNTQTN5.js";import"./chunk-AE2OTGM4.js";import"./chunk-QO3QNMJS.js";import{q as D,r as S,s as _,
t as y}from"./chunk-HNOHPY3U.js";import{a as L}from"./chunk-GQEEYVEA.js";import{b as T,e as W,h as z}from"./chunk-CRFHMTKT.js";import{a as M}from"./chunk-PUPHPAGQ.js";import"./chunk-SSW2PDFB.js";
import{b as U}from"./chunk-BWI4QXWY.js";import{g as G}from"./chunk-GP2IXVBB.js";import{d as b,k as x,o as E}from"./chunk-JKFRYCGE.js";import"./chunk-JJ4C2NLJ.js";function q(e){return[...e.get("loader")?.entries?.()??[]].filter(n=>n.options.name==="@deepseek-ai/dsh-mcp-client"&&!n.disabled).map(n=>n.options.config?.serverName).filter(n=>typeof n=="string")}var me=450,ce=1500,te=300,ee=100,de=e=>e.map(o=>o.name);function oe(e,o,n){return k(o.filter(r=>!e.knows(r)),n,r=>D(e.tools.get(r)))}var ne=(e,{maxLoaded:o})=>Math.max(0,o-e.loaded);function re(e,o,n){
let r=o.filter(s=>!e.hidden.has(s)),t=o.filter(s=>e.hidden.has(s)&&e.knows(s));e.deliver({full:n});let l=o.filter(s=>!e.knows(s)),m=oe(e,l,ce);return e.deliver({short:m}),[...[["Loaded, signatures bel\
ow",n],["Loaded earlier, signatures above",t],["In your tool list, call directly",r],["In short form only; tool_load by name gives more",m]].filter(([,s])=>s.length>0).map(([s,d])=>`${s}: ${O(d,te)}`),
...l.length>m.length?[`${l.length-m.length} more match. Narrow it with tool_search.`]:[]]}function I({ctx:e},o){let n=q(e).filter(r=>!o.tools.servers.has(r));return n.length===0?[]:[`No tools listed y\
et by: ${O(n,te)} (still connecting, or down). You will be told when they appear.`]}function ie(e,o){e.tool({name:"tool_search",description:"Find and load tools that are not in this list, by keywords \
or names. A prefix such as mcp:github or dsh: narrows it.",parameters:x({query:b().min(1),limit:E.number().positive().optional()}),resident:!0,loader:!0,concurrent:!0,async run({query:n,limit:r=o.maxPerSearch},{
session:t}){let l=await t.tools.index(n),m=({name:a})=>!e.frugal.ownTools.get(a)?.resident,i=l.search(n,{limit:Math.min(Math.ceil(r),o.maxPerSearch),filter:m});if(i.length===0)return[`No tool matches.\
 ${`Try other words, or list a group with tool_load({"scope": …}): ${[...l.nearestGroups(n,5).map(p=>`mcp:${p}`),"dsh:"].join(", ")}`}`,...I(e,t)].join(`
`);let s=i.filter(a=>a.exact),g=(s.length>0?s:i).map(a=>a.item.name).filter(a=>!t.knows(a)).slice(0,Math.max(1,s.length,ne(t,o))),c=re(t,i.map(a=>a.item.name),g),f=t.tools.servers.get(L(i[0].item.name).
server??"")??[];return t.deliver({short:oe(t,f,me)}),[...c,...I(e,t)].join(`
`)}})}async function fe(e,o){let n=/^(mcp|dsh|subagents?)(:|$)/i.test(o)?o.replace(/^\w+$/,"$&:"):`mcp:${o.replace(/^mcp__|__\*?$/g,"")}`;return(await e.tools.index(n)).search(n,{limit:e.tools.all.length,
filter:t=>e.hidden.has(t.name)}).map(t=>t.item.name)}function se(e,o){e.tool({name:"tool_load",description:"Load the signatures of tools by name (* is a wildcard), or of a whole scope such as mcp:gith\
ub.",parameters:x({names:G.optional(),scope:b().optional()}),resident:!0,loader:!0,concurrent:!0,async run({names:n=[],scope:r=""},{session:t}){if(n.length===0&&r==="")throw new M('Give names or a sco\
pe, such as tool_load({"names": ["web_search"]}).');if(n.length>ee)throw new M(`Give at most ${ee} names, or use a wildcard.`);let{tools:l}=t,[m,i,s]=[new Set,new Set,[]];for(let a of new Set([...n,r].
filter(Boolean))){let h=a===r||a.includes(":")||l.servers.has(a),p=!h&&/[*?]/.test(a),v=p?J([a]):void 0,C=h?await fe(t,a):de(v?l.all.filter(u=>v(u.name)||v(L(u.name).short)):R(l,a));for(let u of C)(h||
p?i:m).add(u);C.length===0&&s.push(h||p?`Nothing matches ${JSON.stringify(U(a,100))}.`:F(l,a))}let d=a=>!t.knows(a),g=[...m].filter(d),c=[...i.difference(m)].filter(d).slice(0,Math.max(0,ne(t,o)-g.length));
return[...re(t,[...m.union(i)],[...g,...c]),...s,...s.length>0?I(e,t):[]].join(`
`)}})}var ge=3,he=12,pe=8e3,ue=.1;function ae(e){e.deliver({full:y(e.given.keys(),S),short:y(e.given.keys(),_)})}function Se({tools:e},o){let n=o.flatMap((i,s)=>i.kind==="turn"?s:[]),r=i=>o.slice(n.at(-i)??
0).reverse(),t=(i,s)=>i.flatMap(d=>d.kind==="message"?y(Object.keys(W(d.message)??{}),s):[]),l=new Set([...t(o,S),...t(o,_)]),m=r(ge).flatMap(i=>i.kind==="call"?$(e,i.name,i.arguments)?.name??[]:[]);return[
...new Set([...m.filter(i=>l.has(i)),...t(r(1),S)])].slice(0,he)}function ye({tools:e},o){let n=new Map,r=new Map;for(let t of o){if(t.kind==="call"&&(t.name+t.arguments).includes(w)){let m=$(e,t.name,
t.arguments);(m?.name===w||m?.name===K)&&n.set(t.id,String(m.args.name))}if(t.kind!=="result"&&t.kind!=="message")continue;let l=t.kind==="result"?n.get(t.id):P(t.message);t.kind==="result"&&n.delete(
t.id),!(l===void 0||z(t.message))&&(r.delete(l),r.set(l,T(t.message.content)))}return[...r].reverse()}function ke({session:e,visible:o,entering:n},r){let t=ye(e,r);if(t.length===0)return;let l=[...o,...n],
m=new Set(l.map(c=>T(c.content))),i=new Set(Y(l).map(c=>c.name)),s=new Set(r.map(c=>c.kind==="message"&&P(c.message))),d=t.filter(([c,f])=>(i.has(c)||s.has(c))&&!m.has(f)&&!e.given.has(N(c))),g=k(d,Math.
min(pe,ue*(A(e.agent.session)??1/0)),([,c])=>c);for(let[c,[f,a]]of d.entries())e.say({text:c<g.length?`You loaded this skill earlier:
${a}`:`You loaded the skill ${f} earlier. If it still applies, load it again with the ${w} tool.`,summary:`Skill ${f}`,marks:{[N(f)]:"1"}})}function le(e){if(e.visible.length===0)return;let o=B(e.session.
agent.session);e.session.deliver({full:Se(e.session,o)}),ke(e,o)}var Je=Z({name:"deferred",config:j,essential:!0,setup(e,o){let n=new WeakMap;ie(e,o),se(e,o),X(e,o),e.on({...V(e.frugal,o),step(r){let{session:t}=r;if(o.skillCatalog==="names"&&Q(r),r.mayHaveLost&&le(
r),!r.mayHaveLost&&n.get(t)===t.tools)return;n.set(t,t.tools);let l=H(t,t.given,o.catalogTokens);l&&t.say(l,{first:!0}),ae(t)}})}});export{Je as default};
