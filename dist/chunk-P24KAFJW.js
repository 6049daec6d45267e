import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as k,b as R,d as q}from"./chunk-5BLVKA54.js";import{c as _,e as H,f as D}from"./chunk-BAQOK5QZ.js";import{b as L}from"./chunk-PUPHPAGQ.js";import{k as F,m as B}from"./chunk-MQOXSQSI.js";
import{p as f,q as x,r as I}from"./chunk-JKFRYCGE.js";function G({tools:n}){return"setExecutor"in n||!("presentAs"in n)}function Me({tools:n},{header:e}){if(e.version===0&&"requireCodeTransport"in n)return"tool/code-dispatch";if(e.version===4&&"requirePt\
cTransport"in n)return"tool/ptc-dispatch"}function W(n,e){let t={"tools.execute":n.tools.execute,"session.deriveMessages":e.deriveMessages,"session.requestHeader":e.requestHeader};return Object.entries(
t).find(([,s])=>typeof s!="function")?.[0]}var U=Symbol.for("dsh-frugal.assembly");function Pe(n,e){let t;function s(r,i){let{agent:a,[U]:l}=i;if(l==="trial")return{...r,tools:[]};if(!a||l)return r;let u=d=>n.systemPrompt.assemble({...i,[U]:d});
return e(a,r,{canHide(){let d=new Set(r.tools.map(c=>c.name));return t??=u("trial").then(({tools:c})=>!c.some(h=>d.has(h.name)),c=>{throw t=void 0,c}),t},async withdraw(d){return a.ctx.get("tools")?.restrict(
{deny:d}),u("plain")}})}let o=G(n)?he(n,s):void 0;n.on("system-prompt/assemble",async(r,i,a)=>{let l=await a();return!o||Array.isArray(l.tools)?s(l,i):(o.add(i),l)},{prepend:!0})}function he(n,e){let t=new WeakSet,
s=Reflect.get(n.systemPrompt,Symbol.for("cordis.original"))??n.systemPrompt,o=s.assemble;async function r(i={}){let a=await o.call(this,i);return t.delete(i)?e(a,i):a}return n.effect(()=>(s.assemble=r,
()=>{s.assemble===r&&(s.assemble=o)})),t}function z(n){return n.tools.some(e=>e.name==="run_code")}function He(n,e){return n.systemPrompt.assemble({agent:e,scope:e})}function Ne(n,e){n.on("agent/pre-step",async(t,s)=>{let o=await s();return o.kind!=="enter"||!o.messages||o.messages.length===0&&(t.step===1||t.messages.length>0)?o:{...o,messages:await e(t.agent,o.messages)}},
{prepend:!0})}function Ee(n,e){n.on("agent/inbox/claimed",({agent:t,message:s})=>{let o=D(s);o!==void 0&&e(t,o)})}function Ce(n,e){n.on("session/event",e)}function Ke(n){return n.type==="turn/end"}var J=n=>n&&
(n.tools??[]).map(e=>e.name);function A(n){return J(n.requestHeader())}function Ie(n){return n.type==="request/header"?J(n.data.header):void 0}function _e(n,e){n.on("tools/change",e)}var X=n=>n.replace(/s$/,"");function V(n,e){let t=new Set(n.match(/\w+/g));return e.filter(s=>s.includes("_")&&t.has(s))}function fe({name:n,text:e},{builtIn:t,servers:s}){if(n==="mcp-resource-servers")
return V(e,t);let[o,r=""]=n.split(":");if(o==="mcp")return s.get(r)??t.filter(l=>l.includes("mcp_resource"));if(o!=="tool")return;if(t.includes(r))return[r];let i=t.filter(l=>l.split("_").some(u=>X(u)===
X(r))),a=i.length>0?i:V(e,t);return a.length>0?a:void 0}function Y(n,e,t){return n.sections.flatMap(s=>{let o=s.text===""?void 0:fe(s,e);if(!o?.every(i=>t.has(i)))return[];let r=s.interpolate===!1?s.text:
s.text.replace(/\{\{(\w+)\}\}/g,(i,a)=>n.variables[a]??i);return[{section:s.name,text:r,tools:o}]})}var me=24,pe=/[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]/,Z=new Map([["minimum",">="],["exclusiveMinimum",">"],["maximum","<="],["exclusiveMaximum","<"]]),ge=["$schema","$id","$anchor","$defs","definitions"],
ee=new Set(["string","number","integer","boolean","null","object","array"]),ye=new Set(["not","if","then","else","contains","propertyNames","items","additionalItems","unevaluatedItems","additionalProp\
erties","unevaluatedProperties","contentSchema"]),be=new Set(["patternProperties","dependentSchemas","dependencies"]),C=class extends Map{take(e,t){let s=this.get(e);if(t(s))return this.delete(e),s}},
g=n=>typeof n=="string",te=n=>typeof n=="boolean",j=n=>f(n)||te(n),Q=n=>Array.isArray(n)&&n.length>0,Se=n=>[n].flat().every(e=>ee.has(e));function p(n){try{return JSON.stringify(n).replace(/[\x85\u2028\u2029]/g,
e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`)}catch{return"…"}}function y(n){return/^[\p{L}\p{N}_$][\p{L}\p{N}_$.-]*$/u.test(n)?n:p(n)}function se(n){let[e,...t]=(g(n)?n:"").split(pe).map(
o=>o.trimEnd()).filter(Boolean);if(e===void 0)return"";let s=t.reduce((o,r)=>Math.min(o,r.search(/\S/)),1/0);return[e.trimStart(),...t.map(o=>o.slice(s))].map(o=>`// ${o}`).join(`
`)}function v({type:n,description:e}){return e?`${n} ${e}
`:n}function S(n){return n.atomic&&!n.description?n.type:`(${v(n)})`}function N(n,{type:e,description:t}){return t?e.includes(`
`)?`${t}
${n}${e}`:`${n}${e} ${t}`:n+e}function E(n){return n.length===1&&!n[0]?.description?n[0]:{type:n.map(v).join("|")}}function we(n){return n===null?"null":Array.isArray(n)?"array":typeof n}var K=class{#e;#t;#s=new Map;#n=new Set(
[...ee,"any","never","true","false","oneOf"]);#o=new Set;#d=1;constructor(e){this.#e=e,this.#t=I(e)}render(){this.#o.clear();let e=this.#r(this.#e,0),t=[];for(let[s,o]of this.#s)t.push(N(`type ${o} = `,
this.#c(s,0,o)));return{parameters:e,definitions:t}}get hasNames(){return this.#s.size>0}#i(e,t="T"){if(!this.#s.has(e)){let s=/^[A-Za-z]\w{0,63}$/.test(t)?t:"T",o=s;for(;this.#n.has(o);)o=`${s}${++this.#d}`;
this.#n.add(o),this.#s.set(e,o)}return{type:this.#s.get(e),atomic:!0}}#r(e,t,s){return e===!1?{type:"never",atomic:!0}:e===!0||e===void 0||e===null?{type:"any",atomic:!0}:f(e)?this.#o.has(e)&&Object.values(
e).flat().some(f)||t>me||this.#s.has(e)?this.#i(e):(this.#o.add(e),this.#c(e,t+1,s)):{type:`any schema=${p(e)}`}}#c(e,t,s){let o=new C(Object.entries(e).filter(([h,m])=>m!==void 0&&!ge.includes(h))),r=se(
o.take("description",g));g(e.title)&&s&&R(e.title)===R(s)&&o.delete("title");let i=o.take("nullable",te),a=[...this.#u(o),...this.#h(o,t),...this.#f(o,t)],l=a.length>1?{type:a.map(S).join("&")}:a[0]??
{type:"any",atomic:!0};i&&(l={type:`${l.type}|null`});let u=o.delete("default")?`=${p(e.default)}`:"",d=[...o].map(([h,m])=>` ${this.#m(h,m,t)}`).join("");return{type:d?`${S(l)}${d}${u&&` default${u}`}`:
l.type+u,atomic:l.atomic&&!d&&!u,description:r}}#u(e){let t=e.get("$ref"),s=g(t)?this.#t(t):void 0;return!g(t)||!j(s)?[]:(e.delete("$ref"),[f(s)?this.#i(s,t.slice(t.lastIndexOf("/")+1)):this.#r(s,0)])}#h(e,t){
let s=[...new Set([e.take("type",Se)??[]].flat())],o=e.has("const")?[e.get("const")]:e.take("enum",Q);if(e.delete("const"),o){let r=i=>s.includes(we(i))||Number.isInteger(i)&&s.includes("integer");return s.
length>0&&!o.every(r)&&e.set("type",s.length===1?s[0]:s),[E(o.map(i=>({type:p(i),atomic:!0})))]}return s.length===0&&(e.has("properties")||x(e.get("required")))&&s.push("object"),s.length===0&&(e.has(
"items")||e.has("prefixItems"))&&s.push("array"),s.length===0?[]:[E(s.map(r=>({type:r==="object"?this.#a(e,t):r==="array"?this.#l(e,t):r,atomic:!0})))]}#a(e,t){let s=e.take("properties",f)??{},o=new Set(
e.take("required",x)),r=[...new Set([...Object.keys(s),...o])].map(l=>N(`${y(l)}${o.has(l)?"":"?"}: `,this.#r(Object.hasOwn(s,l)?s[l]:!0,t,l))),i=e.get("additionalProperties")===!1,a=i?void 0:e.take("\
additionalProperties",j);return f(a)&&Object.keys(a).length>0?r.push(N("[key: string]: ",this.#r(a,t))):a&&r.length>0&&r.push("..."),r.length===0?i?"{}":"object":r.some(l=>l.includes("//"))?`{
${r.join(`
`)}
}`:`{${r.join(", ")}}`}#l(e,t){let s=e.take("prefixItems",Array.isArray),o=s??e.take("items",Array.isArray),r=e.take(o&&!s?"additionalItems":"items",j),i=`${S(this.#r(r,t))}[]`;return o?`[${[...o.map(
a=>v(this.#r(a,t))),...r===!1?[]:[`...${i}`]].join(", ")}]`:i}#f(e,t){let s=a=>(e.take(a,Q)??[]).map(l=>this.#r(l,t)),o=s("allOf").map(a=>a.description?{type:S(a),atomic:!0}:a),r=s("anyOf"),i=s("oneOf");
return[...o,...r.length>0?[E(r)]:[],...i.length>0?[{type:`oneOf(${i.map(v).join("|")})`,atomic:!0}]:[]]}#m(e,t,s){if(Z.has(e)&&typeof t=="number")return`${Z.get(e)}${t}`;if(e==="additionalProperties"&&
t===!1)return"strict";if(e==="format"&&g(t))return`format=${y(t)}`;let o=r=>f(r)?S(this.#r(r,s)):p(r);return ye.has(e)?`${e}=${o(t)}`:be.has(e)&&f(t)?`${e}={${Object.entries(t).map(([r,i])=>`${p(r)}: ${o(
i)}`).join(", ")}}`:`${y(e)}=${p(t)}`}};function ne(n){let e=new K(n.parameters),t=e.render(),{parameters:s,definitions:o}=e.hasNames?e.render():t,r=["any","object","{} strict"].includes(s.type)&&!oe(
n.parameters)?"":s.type;return[se(n.description),s.description,`${y(n.name)}(${r})`,...o].filter(Boolean).join(`
`).toWellFormed()}function oe(n){return f(n)&&!!n.additionalProperties}function re({name:n,parameters:e}){let t=f(e)?e:{},s=new Set(x(t.required)?t.required:[]),o=Object.keys(f(t.properties)?t.properties:
{}).some(r=>!s.has(r))||oe(t)||["$ref","allOf","anyOf","oneOf","patternProperties"].some(r=>r in t);return`${y(n)}(${[...[...s].map(y),...o?["…"]:[]].join(", ")})`}import{hash as ie}from"node:crypto";import{setImmediate as xe}from"node:timers/promises";var ke=200,Ae=4,T=n=>ie("sha1",n,"base64url").slice(0,8),$=class{#e=new Map;get(e,t){let s=this.#e.get(e)??new q(t);return this.#e.delete(e),this.#e.set(e,s),this.#e.size>Ae&&this.#e.delete(this.#e.keys().
next().value),s}},M=class{all;builtIn;servers;#e;#t=new Map;#s;#n;constructor(e,t){this.all=e,this.#s=t,this.#e=new Map(e.map(o=>[o.name,o]));let s=Map.groupBy(this.#e.keys(),o=>k(o).server);this.builtIn=
s.get(void 0)??[],s.delete(void 0),this.servers=s}get(e){return this.#e.get(e)}hash(e){return this.#t.has(e)||this.#t.set(e,T(JSON.stringify(this.get(e)??e))),this.#t.get(e)}hasSameNames(e){return e.length===
this.all.length&&e.every((t,s)=>t.name===this.all[s]?.name)}async index(e){let t=await(this.#n??=this.#o());return await t.prepare(e),t}async#o(){let e="";for(let[t,{name:s}]of this.all.entries())e+=this.
hash(s),(t+1)%ke===0&&await xe();return this.#s.get(ie("sha1",e),this.all)}};var b=n=>`tool:${n}`,ae=n=>`short:${n}`;function Qe(n,e){let t=e("");return[...n].filter(s=>s.startsWith(t)).map(s=>s.slice(t.length))}function ve(n){return n.replace(/<(?=\s{0,9}\/?\s{0,9}(?:tool-context|system-reminder))/gi,
"&lt;")}function $e(n){return`<tool-context>
${ve(n)}
</tool-context>`}var O=class{#e=[];#t=new Set;#s=new Set;#n=new Set;say(e,t){this.#e.splice(t?0:this.#e.length,0,e)}deliver({full:e=[],short:t=[],guided:s=[]}){for(let o of e)this.#t.add(o);for(let o of t)
this.#s.add(o);for(let o of[...e,...s])this.#n.add(o)}retract(e){for(let t of[this.#t,this.#s,this.#n])for(let s of e)t.delete(s)}holds(e){return this.#t.has(e)}flush(e,t){let s=[...this.#e.splice(0),
...this.#o(e,t)];for(let i of[this.#t,this.#s,this.#n])i.clear();let o=s.map(i=>i.text).filter(Boolean).join(`

`);if(o===""){this.#e.push(...s);return}let r=s.map(i=>i.summary).filter(Boolean).join(" · ");return _($e(o),r,Object.assign({},...s.map(i=>i.marks)))}#o({tools:e,hidden:t,guidance:s},o){let r=(d,c)=>t.
has(c)&&o.get(d)!==e.hash(c),i=(d,c)=>Object.fromEntries(d.map(h=>[c(h),e.hash(h)])),a=[...this.#t].filter(d=>r(b(d),d)),l=[...this.#s].filter(d=>!this.#t.has(d)&&r(b(d),d)&&r(ae(d),d)),u=[];if(a.length>
0){let d=c=>o.has(b(c))?`// Changed: this replaces the earlier signature.
`:"";u.push({text:`Ready for tool_call:

${a.map(c=>d(c)+ne(e.get(c))).join(`

`)}`,summary:`Loaded ${a.map(c=>k(c).short).join(", ")}`,marks:i(a,b)})}if(l.length>0){let d=`${a.length>0?"Also ready":"Ready for tool_call"}, by required arguments (… = has optional ones${e.get("t\
ool_load")?"; tool_load shows all":""}):`;u.push({text:[d,...l.map(c=>re(e.get(c)))].join(`
`),summary:`${l.length} in short form`,marks:i(l,ae)})}for(let{section:d,text:c,tools:h}of this.#n.size>0?s:[])!h.some(m=>this.#n.has(m))||o.get(`guide:${d}`)===T(c)||u.push({text:c,summary:"",marks:{
[`guide:${d}`]:T(c)}});return u}};var P=class{agent;mode="active";reason="";tools;declared=[];hidden=new Set;guidance=[];given=new Map;#e=new O;#t;constructor(e,t){this.agent=e,this.tools=t}get id(){return this.agent.session.header.id}get workspace(){
return this.agent.session.header.cwd??process.cwd()}messages(){return this.agent.session.deriveMessages()}reaches(e){return this.hidden.has(e)||this.declared.some(t=>t.name===e)}knows(e){return!this.hidden.
has(e)||this.#e.holds(e)||this.given.get(b(e))===this.tools.hash(e)}say(e,{first:t=!1}={}){this.#e.say(e,t)}deliver(e){this.#e.deliver(e)}retract(e){this.#e.retract(e)}notice(e){let t=this.#t;return this.#t=
{length:e.length,id:e.at(-1)?.id},t===void 0||e[t.length-1]?.id!==t.id}readMarks(e){let t=new Map;for(let s of e){let o=H(s);for(let r in o)t.set(r,o[r])}this.given=t}flush(){let e=this.#e.flush(this,
this.given);return e&&(this.given=new Map([...this.given,...Object.entries(H(e)??{})])),e}};var le="tool_call",de="Code Mode keeps the schemas in its prompt",ce=class{#e;#t;#s=new $;#n=new WeakMap;#o=new WeakMap;#d=new WeakMap;#i=0;constructor(e,t){this.#e=e,this.#t=t}registryChanged(){this.#i++}heard(e,t){
this.#n.set(e,[...this.#n.get(e)??[],t])}async shape(e,t,s){let o=this.#n.get(e)??[];this.#n.delete(e);try{let r=this.#t.sessionOf(e);return r&&(r.mode==="degraded"||A(e.session))?await this.#u(r,t,o):
await this.#c(e,t,s,o)}catch(r){let i=this.#t.sessionOf(e);if(!i)return this.#t.faults.record("hiding tools",r),t;this.#t.degrade(i,"hiding tools",r);let a=this.#a(i,t);return this.#l(i)?a:s.withdraw(
[...this.#t.ownTools.keys()]).catch(()=>a)}}restore(e){let t=this.#o.get(e);if(!t)return;let{tools:s,sections:o}=this.#a(e,{...t.sent,tools:[...e.tools.all],sections:t.sections});t.sent.tools.splice(0,
1/0,...s),t.sent.sections.splice(0,1/0,...o)}#r(e,t){let{ownTools:s}=this.#t;return t.tools?.some(o=>o.name===le)?s.get(le).servesAgent(e):[...s.values()].some(o=>o.servesAgent(e))}async#c(e,t,s,o){let r=this.#t;
if(!this.#r(e,t))return r.sessionOf(e)?.reason!==de&&r.sessions.delete(e.session),t;let i=this.#f(t.tools??[]),a=Object.assign(r.sessionOf(e)??new P(e,i),{tools:i,mode:"active",reason:""});r.sessions.
set(e.session,a);let l=Array.isArray(t.tools)?W(this.#e,e.session):"the tools of a prompt assembly";if(l)throw new Error(`this dsh version lacks ${l}`);let u=(m,w)=>this.#a(Object.assign(a,{mode:m,reason:w}),
t);if(z(t))return u("stock",de),s.withdraw([...r.ownTools.keys()]);let d=A(e.session);if(r.settings.applyTo==="preset"&&B(this.#e,e)!==F&&!this.#l(a))return u("stock",'applyTo is "preset", and this se\
ssion uses another one');if(d&&!this.#l(a))return u("stock","the session began without Frugal");if([...r.ownTools].some(([m,w])=>w.loader&&w.resident&&!i.get(m)))return u("limited","this agent may not\
 use the loading tools");if(r.broken)throw new Error(r.broken);if(!await s.canHide())throw new Error("the host ignores changes to the tools array");let c=await this.#u(a,t,o),h=d||a.mode!=="active"?void 0:
await r.ask(a,"decline",a);return h===void 0?c:u("stock",h)}async#u(e,t,s){if(!Array.isArray(t.tools))return t;if((this.#d.get(e.tools)!==this.#i||!e.tools.hasSameNames(t.tools))&&(e.tools=this.#f(t.tools)),
e.mode==="active"&&s.length>0){this.#h(e,t),e.readMarks(e.messages());for(let i of s)await this.#t.run(e,"userText",e,i)}if(e.mode!=="active")return this.#a(e,t);this.#h(e,t);let o=new Set(e.guidance.
map(i=>i.section)),r={...t,tools:[...e.declared],sections:t.sections.filter(({name:i})=>!o.has(i))};return this.#o.set(e,{sent:r,sections:t.sections}),r}#h(e,t){let{ownTools:s,subscribers:o}=this.#t,r=[
...o].flatMap(({hooks:a})=>a.place??[]),i=new Set;for(let{name:a}of t.tools){let l=r.map(u=>u(e,a));l.includes("hide")&&!l.includes("declare")&&!s.get(a)?.resident&&i.add(a)}e.hidden=i,e.declared=t.tools.
filter(({name:a})=>!i.has(a)&&(!s.get(a)?.loader||r.length>0)),e.guidance=Y(t,e.tools,i)}#a(e,t){let s=e.mode==="degraded"&&this.#l(e),o=i=>{let a=this.#t.ownTools.get(i);return!a||s||e.mode==="limite\
d"&&!a.loader};this.#o.delete(e);let r=t.tools?.filter(i=>o(i.name));return Object.assign(e,{hidden:new Set,guidance:[],declared:r??[]}),{...t,tools:r}}#l({agent:e}){return"requestHeader"in e.session&&
(A(e.session)??[]).some(t=>this.#t.ownTools.has(t))}#f(e){let t=new M(e,this.#s);return this.#d.set(t,this.#i),t}};var ft="frugal",ue=class{settings;faults;subscribers=new Set;ownTools=new Map;sessions=new WeakMap;pockets;reports;broken;#e;constructor(e,t,s){this.settings=e,this.faults=t,this.#e=s}async open(e){return this.
sessionOf(e)||await this.#e(e),this.sessionOf(e)}sessionOf(e){let t=e&&this.sessions.get(e.session);return t?.agent===e?t:void 0}degrade(e,t,s){this.faults.record(t,s),e.mode==="active"&&(e.mode="degr\
aded",e.reason=`${t}: ${L(s)}`)}blame({name:e,essential:t},s,o,r){t&&s?this.degrade(s,`${e} ${o}`,r):this.faults.record(`${e} ${o}`,r)}async*answers(e,t,...s){for(let o of this.subscribers){let r=o.hooks[t];
if(r)try{let i=await r(...s);i!==void 0&&(yield i)}catch(i){this.blame(o,e,t,i)}}}async run(e,t,...s){await Array.fromAsync(this.answers(e,t,...s))}async ask(e,t,...s){for await(let o of this.answers(
e,t,...s))return o}tell(e,t,...s){for(let o of this.subscribers){let r=o.hooks[t];r&&(async()=>r(...s))().catch(i=>this.blame(o,e,t,i))}}record(e,t){this.tell(e,"fact",e,t)}};export{T as a,$ as b,M as c,G as d,Me as e,Pe as f,He as g,Y as h,Ne as i,Ee as j,Ce as k,Ke as l,A as m,Ie as n,_e as o,ne as p,re as q,b as r,ae as s,Qe as t,ve as u,P as v,le as w,ce as x,ft as y,ue as z};
