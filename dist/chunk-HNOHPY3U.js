import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as v,b as j,d as G}from"./chunk-GQEEYVEA.js";import{c as B,e as R,f as L}from"./chunk-CRFHMTKT.js";import{b as w}from"./chunk-PUPHPAGQ.js";import{f as F,l as W,n as z}from"./chunk-GP2IXVBB.js";
import{p as f,q as x,r as q}from"./chunk-JKFRYCGE.js";function U({tools:n}){return"setExecutor"in n||!("presentAs"in n)}function Pe({tools:n},{header:e}){if(e.version===0&&"requireCodeTransport"in n)return"tool/code-dispatch";if(e.version===4&&"requirePt\
cTransport"in n)return"tool/ptc-dispatch"}function J(n,e){let t={"tools.execute":n.tools.execute,"session.deriveMessages":e.deriveMessages,"session.requestHeader":e.requestHeader};return Object.entries(
t).find(([,s])=>typeof s!="function")?.[0]}var N=Symbol.for("dsh-frugal.assembly");function je(n,e){let t;function s(r,i){let{agent:a,[N]:d}=i;if(d==="trial")return{...r,tools:[]};if(!a||d==="plain")return r;let l=c=>n.systemPrompt.assemble({...i,
[N]:c});return e(a,r,{isPreview:d==="preview",canHide(){let c=new Set(r.tools.map(u=>u.name));return t??=l("trial").then(({tools:u})=>!u.some(h=>c.has(h.name)),u=>{throw t=void 0,u}),t},async withdraw(c){
return a.ctx.get("tools")?.restrict({deny:c}),l("plain")}})}let o=U(n)?me(n,s):void 0;n.on("system-prompt/assemble",async(r,i,a)=>{let d=await a();return!o||Array.isArray(d.tools)?s(d,i):(o.add(i),d)},
{prepend:!0})}function me(n,e){let t=new WeakSet,s=Reflect.get(n.systemPrompt,Symbol.for("cordis.original"))??n.systemPrompt,o=s.assemble;async function r(i={}){let a=await o.call(this,i);return t.delete(
i)?e(a,i):a}return n.effect(()=>(s.assemble=r,()=>{s.assemble===r&&(s.assemble=o)})),t}function X(n){return n.tools.some(e=>e.name==="run_code")}function Ne(n,e){return n.systemPrompt.assemble({agent:e,
scope:e,[N]:"preview"})}function Ke(n,e){n.on("agent/pre-step",async(t,s)=>{let o=await s();return o.kind!=="enter"||!o.messages||o.messages.length===0&&(t.step===1||t.messages.length>0)?o:{...o,messages:await e(t.agent,o.messages)}},
{prepend:!0})}function _e(n,e){n.on("agent/inbox/claimed",({agent:t,message:s})=>{let o=L(s);o!==void 0&&e(t,o)})}function Ie(n,e){n.on("session/event",e)}function De(n){return n.type==="turn/end"}function Z(n){
return n.type==="user/message"?n.data.id:void 0}var V=n=>n&&(n.tools??[]).map(e=>e.name);function A(n){return V(n.requestHeader())}function qe(n){return n.type==="request/header"?V(n.data.header):void 0}
function Fe(n,e){n.on("tools/change",e)}var Y=n=>n.replace(/s$/,"");function Q(n,e){let t=new Set(n.match(/\w+/g));return e.filter(s=>s.includes("_")&&t.has(s))}function pe({name:n,text:e},{builtIn:t,servers:s}){if(n==="mcp-resource-servers")
return Q(e,t);let[o,r=""]=n.split(":");if(o==="mcp"){let d=s.get(r.split("__")[0])?.filter(l=>l.startsWith(`mcp__${r}__`));return d?.length?d:t.filter(l=>l.includes("mcp_resource"))}if(o!=="tool")return;
if(t.includes(r))return[r];let i=t.filter(d=>d.split("_").some(l=>Y(l)===Y(r))),a=i.length>0?i:Q(e,t);return a.length>0?a:void 0}function ee(n,e,t){return n.sections.flatMap(s=>{let o=s.text===""?void 0:
pe(s,e);if(!o?.every(i=>t.has(i)))return[];let r=s.interpolate===!1?s.text:s.text.replace(/\{\{(\w+)\}\}/g,(i,a)=>n.variables[a]??i);return[{section:s.name,text:r,tools:o}]})}var ye=24,be=/[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]/,te=new Map([["minimum",">="],["exclusiveMinimum",">"],["maximum","<="],["exclusiveMaximum","<"]]),we=["$schema","$id","$anchor","$defs","definitions"],
ne=new Set(["string","number","integer","boolean","null","object","array"]),Se=new Set(["not","if","then","else","contains","propertyNames","items","additionalItems","unevaluatedItems","additionalProp\
erties","unevaluatedProperties","contentSchema"]),ke=new Set(["patternProperties","dependentSchemas","dependencies"]),_=class extends Map{take(e,t){let s=this.get(e);if(t(s))return this.delete(e),s}},
y=n=>typeof n=="string",oe=n=>typeof n=="boolean",E=n=>f(n)||oe(n),se=n=>Array.isArray(n)&&n.length>0,xe=n=>[n].flat().every(e=>ne.has(e));function m(n){try{return JSON.stringify(n).replace(/[\x85\u2028\u2029]/g,
e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`)}catch{return"…"}}function b(n){return/^[\p{L}\p{N}_$][\p{L}\p{N}_$.-]*$/u.test(n)?n:m(n)}function re(n){let[e,...t]=(y(n)?n:"").split(be).map(
o=>o.trimEnd()).filter(Boolean);if(e===void 0)return"";let s=t.reduce((o,r)=>Math.min(o,r.search(/\S/)),1/0);return[e.trimStart(),...t.map(o=>o.slice(s))].map(o=>`// ${o}`).join(`
`)}function M({type:n,description:e}){return e?`${n} ${e}
`:n}function S(n){return n.atomic&&!n.description?n.type:`(${M(n)})`}function C(n,{type:e,description:t}){return t?e.includes(`
`)?`${t}
${n}${e}`:`${n}${e} ${t}`:n+e}function K(n){return n.length===1&&!n[0]?.description?n[0]:{type:n.map(M).join("|")}}function ve(n){return n===null?"null":Array.isArray(n)?"array":typeof n}var I=class{#e;#t;#s=new Map;#o=new Set(
[...ne,"any","never","true","false","oneOf"]);#n=new Set;#a=1;constructor(e){this.#e=e,this.#t=q(e)}render(){this.#n.clear();let e=this.#r(this.#e,0),t=[];for(let[s,o]of this.#s)t.push(C(`type ${o} = `,
this.#c(s,0,o)));return{parameters:e,definitions:t}}get hasNames(){return this.#s.size>0}#i(e,t="T"){if(!this.#s.has(e)){let s=/^[A-Za-z]\w{0,63}$/.test(t)?t:"T",o=s;for(;this.#o.has(o);)o=`${s}${++this.#a}`;
this.#o.add(o),this.#s.set(e,o)}return{type:this.#s.get(e),atomic:!0}}#r(e,t,s){return e===!1?{type:"never",atomic:!0}:e===!0||e===void 0||e===null?{type:"any",atomic:!0}:f(e)?this.#n.has(e)&&Object.values(
e).flat().some(f)||t>ye||this.#s.has(e)?this.#i(e):(this.#n.add(e),this.#c(e,t+1,s)):{type:`any schema=${m(e)}`}}#c(e,t,s){let o=new _(Object.entries(e).filter(([h,g])=>g!==void 0&&!we.includes(h))),r=re(
o.take("description",y));y(e.title)&&s&&j(e.title)===j(s)&&o.delete("title");let i=o.take("nullable",oe),a=[...this.#u(o),...this.#h(o,t),...this.#f(o,t)],d=a.length>1?{type:a.map(S).join("&")}:a[0]??
{type:"any",atomic:!0};i&&(d={type:`${d.type}|null`});let l=o.delete("default")?`=${m(e.default)}`:"",c=[...o].map(([h,g])=>` ${this.#g(h,g,t)}`).join("");return{type:c?`${S(d)}${c}${l&&` default${l}`}`:
d.type+l,atomic:d.atomic&&!c&&!l,description:r}}#u(e){let t=e.get("$ref"),s=y(t)?this.#t(t):void 0;return!y(t)||!E(s)?[]:(e.delete("$ref"),[f(s)?this.#i(s,t.slice(t.lastIndexOf("/")+1)):this.#r(s,0)])}#h(e,t){
let s=[...new Set([e.take("type",xe)??[]].flat())],o=e.has("const")?[e.get("const")]:e.take("enum",se);if(e.delete("const"),o){let r=i=>s.includes(ve(i))||Number.isInteger(i)&&s.includes("integer");return s.
length>0&&!o.every(r)&&e.set("type",s.length===1?s[0]:s),[K(o.map(i=>({type:m(i),atomic:!0})))]}return s.length===0&&(e.has("properties")||x(e.get("required")))&&s.push("object"),s.length===0&&(e.has(
"items")||e.has("prefixItems"))&&s.push("array"),s.length===0?[]:[K(s.map(r=>({type:r==="object"?this.#d(e,t):r==="array"?this.#l(e,t):r,atomic:!0})))]}#d(e,t){let s=e.take("properties",f)??{},o=new Set(
e.take("required",x)),r=[...new Set([...Object.keys(s),...o])].map(d=>C(`${b(d)}${o.has(d)?"":"?"}: `,this.#r(Object.hasOwn(s,d)?s[d]:!0,t,d))),i=e.get("additionalProperties")===!1,a=i?void 0:e.take("\
additionalProperties",E);return f(a)&&Object.keys(a).length>0?r.push(C("[key: string]: ",this.#r(a,t))):a&&r.length>0&&r.push("..."),r.length===0?i?"{}":"object":r.some(d=>d.includes("//"))?`{
${r.join(`
`)}
}`:`{${r.join(", ")}}`}#l(e,t){let s=e.take("prefixItems",Array.isArray),o=s??e.take("items",Array.isArray),r=e.take(o&&!s?"additionalItems":"items",E),i=`${S(this.#r(r,t))}[]`;return o?`[${[...o.map(
a=>M(this.#r(a,t))),...r===!1?[]:[`...${i}`]].join(", ")}]`:i}#f(e,t){let s=a=>(e.take(a,se)??[]).map(d=>this.#r(d,t)),o=s("allOf").map(a=>a.description?{type:S(a),atomic:!0}:a),r=s("anyOf"),i=s("oneO\
f");return[...o,...r.length>0?[K(r)]:[],...i.length>0?[{type:`oneOf(${i.map(M).join("|")})`,atomic:!0}]:[]]}#g(e,t,s){if(te.has(e)&&typeof t=="number")return`${te.get(e)}${t}`;if(e==="additionalProper\
ties"&&t===!1)return"strict";if(e==="format"&&y(t))return`format=${b(t)}`;let o=r=>f(r)?S(this.#r(r,s)):m(r);return Se.has(e)?`${e}=${o(t)}`:ke.has(e)&&f(t)?`${e}={${Object.entries(t).map(([r,i])=>`${m(
r)}: ${o(i)}`).join(", ")}}`:`${b(e)}=${m(t)}`}};function ie(n){let e=new I(n.parameters),t=e.render(),{parameters:s,definitions:o}=e.hasNames?e.render():t,r=["any","object","{} strict"].includes(s.type)&&
!ae(n.parameters)?"":s.type;return[re(n.description),s.description,`${b(n.name)}(${r})`,...o].filter(Boolean).join(`
`).toWellFormed()}function ae(n){return f(n)&&!!n.additionalProperties}function de({name:n,parameters:e}){let t=f(e)?e:{},s=new Set(x(t.required)?t.required:[]),o=Object.keys(f(t.properties)?t.properties:
{}).some(r=>!s.has(r))||ae(t)||["$ref","allOf","anyOf","oneOf","patternProperties"].some(r=>r in t);return`${b(n)}(${[...[...s].map(b),...o?["…"]:[]].join(", ")})`}import{hash as le}from"node:crypto";import{setImmediate as Ae}from"node:timers/promises";var Me=200,$e=4,O=n=>le("sha1",n,"base64url").slice(0,8),$=class{#e=new Map;get(e,t){let s=this.#e.get(e)??new G(t);return this.#e.delete(e),this.#e.set(e,s),this.#e.size>$e&&this.#e.delete(this.#e.keys().
next().value),s}},T=class{all;builtIn;servers;#e;#t=new Map;#s;#o;constructor(e,t){this.all=e,this.#s=t,this.#e=new Map(e.map(o=>[o.name,o]));let s=Map.groupBy(this.#e.keys(),o=>v(o).server);this.builtIn=
s.get(void 0)??[],s.delete(void 0),this.servers=s}get(e){return this.#e.get(e)}hash(e){return this.#t.has(e)||this.#t.set(e,O(JSON.stringify(this.get(e)??e))),this.#t.get(e)}hasSameNames(e){return e.length===
this.all.length&&e.every((t,s)=>t.name===this.all[s]?.name)}async index(e){let t=await(this.#o??=this.#n());return await t.prepare(e),t}async#n(){let e="";for(let[t,{name:s}]of this.all.entries())e+=this.
hash(s),(t+1)%Me===0&&await Ae();return this.#s.get(le("sha1",e),this.all)}};var p=n=>`tool:${n}`,ce=n=>`short:${n}`;function ue(n,e){let t=e("");return[...n].filter(s=>s.startsWith(t)).map(s=>s.slice(t.length))}function Te(n){return n.replace(/<(?=\s{0,9}\/?\s{0,9}(?:tool-context|system-reminder))/gi,
"&lt;")}function Oe(n){return`<tool-context>
${Te(n)}
</tool-context>`}var P=class{#e=[];#t=new Set;#s=new Set;#o=new Set;#n;logged(e){this.#n?.id===e&&(this.#n=void 0)}say(e,t){this.#e.splice(t?0:this.#e.length,0,e)}deliver({full:e=[],short:t=[],guided:s=[]}){
for(let o of e)this.#t.add(o);for(let o of t)this.#s.add(o);for(let o of[...e,...s])this.#o.add(o)}retract(e){for(let t of[this.#t,this.#s,this.#o])for(let s of e)t.delete(s)}get waiting(){return this.#t}flush(e,t){
this.#a();let s=this.#e.splice(0),o={full:[...this.#t],short:[...this.#s],guided:[...this.#o]},r=[...s,...this.#i(e,t)];for(let l of[this.#t,this.#s,this.#o])l.clear();let i=r.map(l=>l.text).filter(Boolean).
join(`

`);if(i===""){this.#e.push(...r);return}let a=r.map(l=>l.summary).filter(Boolean).join(" · "),d=B(Oe(i),a,Object.assign({},...r.map(l=>l.marks)));return this.#n={id:d.id,notes:s,delivery:o},d}#a(){if(!this.#n)
return;let e=new Set(this.#e.flatMap(t=>Object.keys(t.marks??{})));this.#e.unshift(...this.#n.notes.filter(t=>!Object.keys(t.marks??{}).some(s=>e.has(s)))),this.deliver(this.#n.delivery),this.#n=void 0}#i({
tools:e,hidden:t,guidance:s},o){let r=(c,u)=>t.has(u)&&o.get(c)!==e.hash(u),i=(c,u)=>Object.fromEntries(c.map(h=>[u(h),e.hash(h)])),a=[...this.#t].filter(c=>r(p(c),c)),d=[...this.#s].filter(c=>!this.#t.
has(c)&&r(p(c),c)&&r(ce(c),c)),l=[];if(a.length>0){let c=u=>o.has(p(u))?`// Changed: this replaces the earlier signature.
`:"";l.push({text:`Ready for tool_call:

${a.map(u=>c(u)+ie(e.get(u))).join(`

`)}`,summary:`Loaded ${a.map(u=>v(u).short).join(", ")}`,marks:i(a,p)})}if(d.length>0){let c=`${a.length>0?"Also ready":"Ready for tool_call"}, by required arguments (… = has optional ones${e.get("t\
ool_load")?"; tool_load shows all":""}):`;l.push({text:[c,...d.map(u=>de(e.get(u)))].join(`
`),summary:`${d.length} in short form`,marks:i(d,ce)})}for(let{section:c,text:u,tools:h}of this.#o.size>0?s:[])!h.some(g=>this.#o.has(g))||o.get(`guide:${c}`)===O(u)||l.push({text:u,summary:"",marks:{
[`guide:${c}`]:O(u)}});return l}};var H=class{agent;mode="active";reason="";tools;declared=[];hidden=new Set;guidance=[];given=new Map;#e=new P;#t;constructor(e,t){this.agent=e,this.tools=t}get id(){return this.agent.session.header.id}get workspace(){
return this.agent.session.header.cwd??process.cwd()}messages(){return this.agent.session.deriveMessages()}reaches(e){return this.hidden.has(e)||this.declared.some(t=>t.name===e)}knows(e){return!this.hidden.
has(e)||this.#e.waiting.has(e)||this.given.get(p(e))===this.tools.hash(e)}get loaded(){return[...new Set([...ue(this.given.keys(),p),...this.#e.waiting])].filter(e=>this.hidden.has(e)).length}say(e,{first:t=!1}={}){
this.#e.say(e,t)}deliver(e){this.#e.deliver(e)}retract(e){this.#e.retract(e)}notice(e,t){let s=this.#t;return this.#t={length:e.length,id:(e.at(-1)??t[0])?.id},s===void 0?!0:s.length===0?!e.some(({id:o})=>o===
s.id):e[s.length-1]?.id!==s.id}logged(e){let t=Z(e);t!==void 0&&this.#e.logged(t)}readMarks(e){let t=new Map;for(let s of e){let o=R(s);for(let r in o)t.set(r,o[r])}this.given=t}flush(){let e=this.#e.
flush(this,this.given);return e&&(this.given=new Map([...this.given,...Object.entries(R(e)??{})])),e}};var he="tool_call",D="Code Mode keeps the schemas in its prompt",fe=class{#e;#t;#s=new $;#o=new WeakMap;#n=new WeakMap;#a=new WeakMap;#i=0;constructor(e,t){this.#e=e,this.#t=t}registryChanged(){this.#i++}heard(e,t){
this.#o.set(e,[...this.#o.get(e)??[],t])}async shape(e,t,s){let o=this.#o.get(e)??[];this.#o.delete(e);try{let r=this.#t.sessionOf(e);return r&&r.reason!==D&&(r.mode==="degraded"||A(e.session))?await this.#u(
r,t,o):await this.#c(e,t,s,o)}catch(r){let i=this.#t.sessionOf(e);if(!i)return this.#t.faults.record("hiding tools",r),t;this.#t.degrade(i,"hiding tools",r);let a=this.#d(i,t);return this.#l(i)?a:s.withdraw(
[...this.#t.ownTools.keys()]).catch(()=>a)}}restore(e){let t=this.#n.get(e);if(!t)return;let{tools:s,sections:o}=this.#d(e,{...t.sent,tools:[...e.tools.all],sections:t.sections});t.sent.tools.splice(0,
1/0,...s),t.sent.sections.splice(0,1/0,...o)}#r(e,t){let{ownTools:s}=this.#t;return t.tools?.some(o=>o.name===he)?s.get(he).servesAgent(e):[...s.values()].some(o=>o.servesAgent(e))}async#c(e,t,s,o){let r=this.#t;
if(!this.#r(e,t))return r.sessionOf(e)?.reason!==D&&r.sessions.delete(e.session),t;let i=this.#f(t.tools??[]),a=Object.assign(r.sessionOf(e)??new H(e,i),{tools:i,mode:"active",reason:""});r.sessions.set(
e.session,a);let d=Array.isArray(t.tools)?J(this.#e,e.session):"the tools of a prompt assembly";if(d)throw new Error(`this dsh version lacks ${d}`);let l=(g,k)=>this.#d(Object.assign(a,{mode:g,reason:k}),
t);if(X(t))return l("stock",D),s.isPreview?t:s.withdraw([...r.ownTools.keys()]);let c=A(e.session);if(r.settings.applyTo==="preset"&&z(this.#e,e)!==W&&!this.#l(a))return l("stock",'applyTo is "preset"\
, and this session uses another one');if(c&&!this.#l(a))return l("stock","the session began without Frugal");if([...r.ownTools].some(([g,k])=>k.loader&&k.resident&&!i.get(g)))return l("limited","this \
agent may not use the loading tools");if(r.broken)throw new Error(r.broken);if(!await s.canHide())throw new Error("the host ignores changes to the tools array");let u=await this.#u(a,t,o),h=c||a.mode!==
"active"?void 0:await r.ask(a,"decline",a);return h===void 0?u:l("stock",h)}async#u(e,t,s){if(!Array.isArray(t.tools))return t;if((this.#a.get(e.tools)!==this.#i||!e.tools.hasSameNames(t.tools))&&(e.tools=
this.#f(t.tools)),e.mode==="active"&&s.length>0){this.#h(e,t),e.readMarks(e.messages());for(let i of s)await this.#t.run(e,"userText",e,i)}if(e.mode!=="active")return this.#d(e,t);this.#h(e,t);let o=new Set(
e.guidance.map(i=>i.section)),r={...t,tools:[...e.declared],sections:t.sections.filter(({name:i})=>!o.has(i))};return this.#n.set(e,{sent:r,sections:t.sections}),r}#h(e,t){let{ownTools:s,subscribers:o}=this.#t,
r=[...o].flatMap(({hooks:a})=>a.place??[]),i=new Set;for(let{name:a}of t.tools){let d=r.map(l=>l(e,a));d.includes("hide")&&!d.includes("declare")&&!s.get(a)?.resident&&i.add(a)}e.hidden=i,e.declared=t.
tools.filter(({name:a})=>!i.has(a)&&(!s.get(a)?.loader||r.length>0)),e.guidance=ee(t,e.tools,i)}#d(e,t){let s=e.mode==="degraded"&&this.#l(e),o=i=>{let a=this.#t.ownTools.get(i);return!a||s||e.mode===
"limited"&&!a.loader};this.#n.delete(e);let r=t.tools?.filter(i=>o(i.name));return Object.assign(e,{hidden:new Set,guidance:[],declared:r??[]}),{...t,tools:r}}#l({agent:e}){return"requestHeader"in e.session&&
(A(e.session)??[]).some(t=>this.#t.ownTools.has(t))}#f(e){let t=new T(e,this.#s);return this.#a.set(t,this.#i),t}};var yt="frugal",ge=class{settings=F.parse({});faults;subscribers=new Set;ownTools=new Map;sessions=new WeakMap;pockets;reports;broken;#e;constructor(e,t){this.faults=e,this.#e=t}configured(e,t){try{return t()}catch(s){
return this.faults.record("settings",s),this.broken??=w(s),e.parse({})}}async open(e){return e&&!this.sessionOf(e)&&await this.#e(e),this.sessionOf(e)}sessionOf(e){let t=e&&this.sessions.get(e.session);
return t?.agent===e?t:void 0}degrade(e,t,s){let o=w(s)===this.broken;o||this.faults.record(t,s),e.mode==="active"&&(e.mode="degraded",e.reason=o?w(s):`${t}: ${w(s)}`)}blame({name:e,essential:t},s,o,r){
t&&s?this.degrade(s,`${e} ${o}`,r):this.faults.record(`${e} ${o}`,r)}async*answers(e,t,...s){for(let o of this.subscribers){let r=o.hooks[t];if(r)try{let i=await r(...s);i!==void 0&&(yield i)}catch(i){
this.blame(o,e,t,i)}}}async run(e,t,...s){await Array.fromAsync(this.answers(e,t,...s))}async ask(e,t,...s){for await(let o of this.answers(e,t,...s))return o}tell(e,t,...s){for(let o of this.subscribers){
let r=o.hooks[t];r&&(async()=>r(...s))().catch(i=>this.blame(o,e,t,i))}}record(e,t){this.tell(e,"fact",e,t)}};export{O as a,$ as b,T as c,U as d,Pe as e,je as f,Ne as g,ee as h,Ke as i,_e as j,Ie as k,De as l,A as m,qe as n,Fe as o,ie as p,de as q,p as r,ce as s,ue as t,Te as u,H as v,he as w,fe as x,yt as y,
ge as z};
