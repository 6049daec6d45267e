import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as D,b as Q,c as nt,d as rt,e as Te}from"./chunk-I7KBK4PC.js";import{a as Z,b as A}from"./chunk-PUPHPAGQ.js";import{D as ct,G as lt,b as st,d as ot,h as y,i as $,j as ee,k as it,l as _n,
n as at}from"./chunk-JK3UOXNH.js";import{c as vn}from"./chunk-JWNO2FC6.js";function te({tools:s}){return"setExecutor"in s||!("presentAs"in s)}function dt({tools:s},{header:e}){if(e.version===0&&"requireCodeTransport"in s)return"tool/code-dispatch";if(e.version===4&&"requireP\
tcTransport"in s)return"tool/ptc-dispatch"}function ut(s,e){let t={"tools.execute":s.tools.execute,"session.deriveMessages":e.deriveMessages,"session.requestHeader":e.requestHeader};return Object.entries(
t).find(([,n])=>typeof n!="function")?.[0]}var Ee=Symbol.for("dsh-frugal.assembly");function wo(s,e){let t;function n(r,i){let{agent:a,[Ee]:c}=i;if(c==="trial")return{...r,tools:[]};if(!a||c==="plain")return r;let l=d=>s.systemPrompt.assemble(
{...i,[Ee]:d});return e(a,r,{isPreview:c==="preview",canHide(){let d=new Set(r.tools.map(u=>u.name));return t??=l("trial").then(({tools:u})=>!u.some(f=>d.has(f.name)),u=>{throw t=void 0,u}),t},async withdraw(d){
return a.ctx.get("tools")?.restrict({deny:d}),l("plain")}})}let o=te(s)?Tn(s,n):void 0;s.on("system-prompt/assemble",async(r,i,a)=>{let c=await a();return!o||Array.isArray(c.tools)?n(c,i):(o.add(i),c)},
{prepend:!0})}function Tn(s,e){let t=new WeakSet,n=Reflect.get(s.systemPrompt,Symbol.for("cordis.original"))??s.systemPrompt,o=n.assemble;async function r(i={}){let a=await o.call(this,i);return t.delete(
i)?e(a,i):a}return s.effect(()=>(n.assemble=r,()=>{n.assemble===r&&(n.assemble=o)})),t}function ht(s){return s.tools.some(e=>e.name==="run_code")}function bo(s,e){return s.systemPrompt.assemble({agent:e,
scope:e,[Ee]:"preview"})}import{randomUUID as En}from"node:crypto";var ft="plugin:dsh-frugal",mt=1,Mn=120;function _(s){return[{type:"text",text:s.toWellFormed()}]}function H(s){return s.map(e=>e.text??H(e.content??[])).join("")}function pt(s,e,t){let n={kind:ft,form:"\
notice",summary:Q(nt(e),Mn).toWellFormed()||"Frugal",frugal:{version:mt,marks:t}};return{id:En(),role:"user",content:_(s),source:n}}function An(s){return s.source.kind===ft}function Me(s){let e=An(s)?
s.source.frugal:void 0;return e?.version===mt?e.marks:void 0}function gt(s){return s.source.kind==="user"?s.content.flatMap(e=>e.text??[]).join(`
`):void 0}function vo(s){return s.source.kind==="tool"?s.source.callId:void 0}function _o(s){return s.isError??s.content[0]?.isError??!1}import{readFile as On,stat as Cn}from"node:fs/promises";var W=["bash","pwsh"];function Oo(s,e){return W.includes(s)&&typeof e.command=="string"?e.command:void 0}var In=/^\[(?:exit code|killed by signal|timed out after|stopped|sandbox|status)\b.*\]$/,$n=6,Nn=6e7;
function Pn(s){let e=s.length;for(let t=0;t<$n&&e>0;t++){let n=s.lastIndexOf(`
`,e-1)+1;if(!In.test(s.slice(n,e)))break;e=n-1}return{body:s.slice(0,e+1),status:s.slice(e+1)}}function yt({body:s,status:e}){return e===""||s===""||s.endsWith(`
`)?s+e:`${s}
${e}`}function wt(s,e,t){let n=t??e.content,o=e.value?.content;if(Array.isArray(o)&&o.some(a=>a?.type==="image")||n.some(a=>a.type!=="text"))return;let i=H(n);if(!((s==="grep"||s==="glob")&&i.slice(-200).
includes("could not be saved")))return W.includes(s)||s==="job_output"?Pn(i):{body:i,status:""}}async function Rn(s){let{truncated:e,spillPath:t}=s;return!e||!t||(await Cn(t)).size>Nn?s:{text:await On(
t,"utf8"),truncated:!1}}function Co(s,e,t){s.on("tools/execute",async(n,o)=>{let r=await o(),{stdout:i,stderr:a}=W.includes(n.name)&&r.value||{};if(!i||!a||!(i.truncated||a.truncated)||!await e(n))return r;
let[c,l]=await Promise.all([i,a].map(d=>Rn(d).catch(()=>d)));return t(n,[{cut:i,whole:c},{cut:a,whole:l}].filter(({cut:d,whole:u})=>d!==u).map(({cut:d,whole:u})=>({whole:u.text,shown:`${d.text}
[output truncated; full output: ${d.spillPath}]`}))),{...r,value:{...r.value,stdout:c,stderr:l}}},{prepend:!0})}function bt(s,e){let{body:t}=s;for(let{whole:n,shown:o}of e){let r=t.indexOf(n);if(r<0){
let a=D(t,Math.max(0,t.length-o.length));return a===0?{...s,body:t}:{...s,body:`[earlier output truncated]
${t.slice(a)}`}}let i=t.slice(r+n.length);t=t.slice(0,r)+o+(i!==""&&n.endsWith(`
`)?`
`:"")+i}return{...s,body:t}}var $o=["tools","systemPrompt"];function No(s,e,t){s.provide(e,t)}function Po(s,e){return s.get(e)}function St(s,e){s.effect(()=>e)}function Ro(s){process.stderr.write(`dsh-frugal: ${s}
`)}function Lo(s,e){s.on("agent/pre-step",async(t,n)=>{let o=await n();return o.kind!=="enter"||!o.messages||o.messages.length===0&&(t.step===1||t.messages.length>0)?o:{...o,messages:await e(t.agent,o.messages)}},
{prepend:!0})}function jo(s,e){s.on("agent/inbox/claimed",({agent:t,message:n})=>{let o=gt(n);o!==void 0&&e(t,o)})}function Do(s,e){s.on("session/event",e)}function Ho(s){return s.type==="turn/end"}function Wo(s){
return s.type==="user/message"?s.data.id:void 0}var xt=s=>s&&(s.tools??[]).map(e=>e.name);function ne(s){return xt(s.requestHeader())}function Vo(s){return s.type==="request/header"?xt(s.data.header):
void 0}function Bo(s,e){s.on("tools/change",e)}var kt=new WeakMap;function Uo(s){s.on("tools/execute",async(e,t)=>{let n=await t(),o=kt.get(e);return o&&n.error?.message===o.error?.message?{...n,...o}:n})}function vt(s,e){let{name:t,description:n,
parameters:o}=e,r={name:t,description:n,parameters:o,output:{schema:{type:"array",items:{}},render:(i,a)=>a},isConcurrencySafe:i=>e.concurrent(i,s.get("agents")?.currentInitiator?.()),async execute(i,a){
let{isError:c,content:l,error:d}=await e.run(a);if(!c)return l;throw kt.set(a,{content:l,error:d}),new Error(d?.message)}};return s.tools.register(r),i=>s.tools.get(t,i)===r}function qo(s,e,t,n){return s.
tools.executionMode?.({name:t,arguments:n,agent:e}).kind==="parallel"}function Go(s,e){s.on("tools/pre-execute",async(t,n)=>{let o=await n(),r=o.kind==="allow"||o.kind==="ask"?await e(t):void 0;return r===
void 0?o:{kind:"deny",reason:r.toWellFormed()}})}function Xo(s,e){s.on("tools/post-execute",async(t,n,o)=>{let r=await o();if(r.kind!=="accept"||"value"in r)return r;let i=await e(t,n,r.content);return i?
{...r,content:i}:r})}var _t=s=>s.replace(/s$/,"");function Tt(s,e){let t=new Set(s.match(/\w+/g));return e.filter(n=>n.includes("_")&&t.has(n))}function Fn({name:s,text:e},{builtIn:t,servers:n}){if(s==="mcp-resource-serve\
rs")return Tt(e,t);let[o,r=""]=s.split(":");if(o==="mcp"){let c=n.get(r.split("__")[0])?.filter(l=>l.startsWith(`mcp__${r}__`));return c?.length?c:t.filter(l=>l.includes("mcp_resource"))}if(o!=="tool")
return;if(t.includes(r))return[r];let i=t.filter(c=>c.split("_").some(l=>_t(l)===_t(r))),a=i.length>0?i:Tt(e,t);return a.length>0?a:void 0}function Et(s,e,t){return s.sections.flatMap(n=>{let o=n.text===
""?void 0:Fn(n,e);if(!o?.every(i=>t.has(i)))return[];let r=n.interpolate===!1?n.text:n.text.replace(/\{\{(\w+)\}\}/g,(i,a)=>s.variables[a]??i);return[{section:n.name,text:r,tools:o}]})}var zn={ational:"ate",tional:"tion",enci:"ence",anci:"ance",izer:"ize",bli:"ble",alli:"al",entli:"ent",eli:"e",ousli:"ous",ization:"ize",ation:"ate",ator:"ate",alism:"al",iveness:"ive",fulness:"ful",ousness:"\
ous",aliti:"al",iviti:"ive",biliti:"ble",logi:"log"},Ln={icate:"ic",ative:"",alize:"al",iciti:"ic",ical:"ic",ful:"",ness:""},jn="[^aeiou]",Oe="[aeiouy]",T="("+jn+"[^aeiouy]*)",oe="("+Oe+"[aeiou]*)",Ae=new RegExp(
"^"+T+"?"+oe+T),Dn=new RegExp("^"+T+"?"+oe+T+oe+"?$"),se=new RegExp("^"+T+"?("+oe+T+"){2,}"),Mt=new RegExp("^"+T+"?"+Oe),At=new RegExp("^"+T+Oe+"[^aeiouwxy]$"),Hn=/ll$/,Wn=/^(.+?)e$/,Vn=/^(.+?)y$/,Bn=/^(.+?(s|t))(ion)$/,
Kn=/^(.+?)(ed|ing)$/,Un=/(at|bl|iz)$/,qn=/^(.+?)eed$/,Gn=/^.+?[^s]s$/,Xn=/^.+?(ss|i)es$/,Jn=/([^aeiouylsz])\1$/,Yn=/^(.+?)(ational|tional|enci|anci|izer|bli|alli|entli|eli|ousli|ization|ation|ator|alism|iveness|fulness|ousness|aliti|iviti|biliti|logi)$/,
Qn=/^(.+?)(icate|ative|alize|iciti|ical|ful|ness)$/,Zn=/^(.+?)(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize)$/;function Ot(s){let e=String(s).toLowerCase();if(e.length<3)
return e;let t=!1;e.codePointAt(0)===121&&(t=!0,e="Y"+e.slice(1)),Xn.test(e)?e=e.slice(0,-2):Gn.test(e)&&(e=e.slice(0,-1));let n;return(n=qn.exec(e))?Ae.test(n[1])&&(e=e.slice(0,-1)):(n=Kn.exec(e))&&Mt.
test(n[1])&&(e=n[1],Un.test(e)?e+="e":Jn.test(e)?e=e.slice(0,-1):At.test(e)&&(e+="e")),(n=Vn.exec(e))&&Mt.test(n[1])&&(e=n[1]+"i"),(n=Yn.exec(e))&&Ae.test(n[1])&&(e=n[1]+zn[n[2]]),(n=Qn.exec(e))&&Ae.test(
n[1])&&(e=n[1]+Ln[n[2]]),(n=Zn.exec(e))?se.test(n[1])&&(e=n[1]):(n=Bn.exec(e))&&se.test(n[1])&&(e=n[1]),(n=Wn.exec(e))&&(se.test(n[1])||Dn.test(n[1])&&!At.test(n[1]))&&(e=n[1]),Hn.test(e)&&se.test(e)&&
(e=e.slice(0,-1)),t&&(e="y"+e.slice(1)),e}var es=new Set(`a about also am an and any are as at be been being but by can could d did do does for from had has have he
  her here him his how i if in into is it its just ll m may me might must my of on or our please re s shall she should so some such
  t than that the their them then there these they this those to us ve very was we were what when where which who whom whose why
  will with would you your`.split(/\s+/)),Ct="[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー]",It="[\\p{L}\\p{N}\\p{M}]",ts=new RegExp(`([${It}&&${Ct}]{1,4096})|(?!\\p{M})[${It}\
--${Ct}]{1,128}`,"gv"),ns=new RegExp("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})(?!\\p{Lu}s(?!\\p{Ll}))","u"),ss=5e4,re=new Map;function V(s){return s.replace(/[\p{M}\uff9e\uff9f]{31,4096}/gu,
e=>`${[...e].slice(0,30).join("")} `).normalize("NFKC")}function os(s){let e=s.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]/g,"").normalize("NFC");return e===""||es.has(e)?[]:[Ot(e)]}function rs(s){
let e=re.get(s);if(e)return e;let t=Buffer.from(s).toString(),n=t.split(ns),o=(n.length>1?[...n,t]:n).flatMap(os);return re.size>=ss&&re.clear(),re.set(t,o),o}function b(s){let e=[];for(let[t,n]of V(s).
matchAll(ts)){if(n===void 0){for(let r of rs(t))e.push(r);continue}let o="";for(let r of t)o&&e.push(o+r),e.push(r),o=r}return e}var Ce="mcp__";function x(s){let e=s.startsWith(Ce)?s.indexOf("__",Ce.length+1):-1;return e<0||e+2===s.length?{short:s}:{server:s.slice(Ce.length,e),short:s.slice(e+2)}}function k(s){return V(s).toLowerCase().
replace(/[^\p{L}\p{N}]+/gu,"")}function B(s,e){let t=(n,o)=>+(n>o)-+(n<o);return t(s.name,e.name)||t(s.description,e.description)}var is=24,as=/[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]/,$t=new Map([["minimum",">="],["exclusiveMinimum",">"],["maximum","<="],["exclusiveMaximum","<"]]),cs=["$schema","$id","$anchor","$defs","definitions"],
Pt=new Set(["string","number","integer","boolean","null","object","array"]),ls=new Set(["not","if","then","else","contains","propertyNames","items","additionalItems","unevaluatedItems","additionalProp\
erties","unevaluatedProperties","contentSchema"]),ds=new Set(["patternProperties","dependentSchemas","dependencies"]),Pe=class extends Map{take(e,t){let n=this.get(e);if(t(n))return this.delete(e),n}},
N=s=>typeof s=="string",Rt=s=>typeof s=="boolean",Ie=s=>y(s)||Rt(s),Nt=s=>Array.isArray(s)&&s.length>0,us=s=>[s].flat().every(e=>Pt.has(e));function O(s){try{return JSON.stringify(s).replace(/[\x85\u2028\u2029]/g,
e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`)}catch{return"…"}}function P(s){return/^[\p{L}\p{N}_$][\p{L}\p{N}_$.-]*$/u.test(s)?s:O(s)}function Ft(s){let[e,...t]=(N(s)?s:"").split(as).map(
o=>o.trimEnd()).filter(Boolean);if(e===void 0)return"";let n=t.reduce((o,r)=>Math.min(o,r.search(/\S/)),1/0);return[e.trimStart(),...t.map(o=>o.slice(n))].map(o=>`// ${o}`).join(`
`)}function ie({type:s,description:e}){return e?`${s} ${e}
`:s}function K(s){return s.atomic&&!s.description?s.type:`(${ie(s)})`}function $e(s,{type:e,description:t}){return t?e.includes(`
`)?`${t}
${s}${e}`:`${s}${e} ${t}`:s+e}function Ne(s){return s.length===1&&!s[0]?.description?s[0]:{type:s.map(ie).join("|")}}function hs(s){return s===null?"null":Array.isArray(s)?"array":typeof s}var Re=class{#e;#t;#n=new Map;#o=new Set(
[...Pt,"any","never","true","false","oneOf"]);#s=new Set;#i=1;constructor(e){this.#e=e,this.#t=ee(e)}render(){this.#s.clear();let e=this.#r(this.#e,0),t=[];for(let[n,o]of this.#n)t.push($e(`type ${o} \
= `,this.#l(n,0,o)));return{parameters:e,definitions:t}}get hasNames(){return this.#n.size>0}#a(e,t="T"){if(!this.#n.has(e)){let n=/^[A-Za-z]\w{0,63}$/.test(t)?t:"T",o=n;for(;this.#o.has(o);)o=`${n}${++this.#i}`;
this.#o.add(o),this.#n.set(e,o)}return{type:this.#n.get(e),atomic:!0}}#r(e,t,n){return e===!1?{type:"never",atomic:!0}:e===!0||e===void 0||e===null?{type:"any",atomic:!0}:y(e)?this.#s.has(e)&&Object.values(
e).flat().some(y)||t>is||this.#n.has(e)?this.#a(e):(this.#s.add(e),this.#l(e,t+1,n)):{type:`any schema=${O(e)}`}}#l(e,t,n){let o=new Pe(Object.entries(e).filter(([f,h])=>h!==void 0&&!cs.includes(f))),
r=Ft(o.take("description",N));N(e.title)&&n&&k(e.title)===k(n)&&o.delete("title");let i=o.take("nullable",Rt),a=[...this.#c(o),...this.#h(o,t),...this.#f(o,t)],c=a.length>1?{type:a.map(K).join("&")}:a[0]??
{type:"any",atomic:!0};i&&(c={type:`${c.type}|null`});let l=o.delete("default")?`=${O(e.default)}`:"",d=[...o].map(([f,h])=>` ${this.#m(f,h,t)}`).join("");return{type:d?`${K(c)}${d}${l&&` default${l}`}`:
c.type+l,atomic:c.atomic&&!d&&!l,description:r}}#c(e){let t=e.get("$ref"),n=N(t)?this.#t(t):void 0;return!N(t)||!Ie(n)?[]:(e.delete("$ref"),[y(n)?this.#a(n,t.slice(t.lastIndexOf("/")+1)):this.#r(n,0)])}#h(e,t){
let n=[...new Set([e.take("type",us)??[]].flat())],o=e.has("const")?[e.get("const")]:e.take("enum",Nt);if(e.delete("const"),o){let r=i=>n.includes(hs(i))||Number.isInteger(i)&&n.includes("integer");return n.
length>0&&!o.every(r)&&e.set("type",n.length===1?n[0]:n),[Ne(o.map(i=>({type:O(i),atomic:!0})))]}return n.length===0&&(e.has("properties")||$(e.get("required")))&&n.push("object"),n.length===0&&(e.has(
"items")||e.has("prefixItems"))&&n.push("array"),n.length===0?[]:[Ne(n.map(r=>({type:r==="object"?this.#d(e,t):r==="array"?this.#u(e,t):r,atomic:!0})))]}#d(e,t){let n=e.take("properties",y)??{},o=new Set(
e.take("required",$)),r=[...new Set([...Object.keys(n),...o])].map(c=>$e(`${P(c)}${o.has(c)?"":"?"}: `,this.#r(Object.hasOwn(n,c)?n[c]:!0,t,c))),i=e.get("additionalProperties")===!1,a=i?void 0:e.take(
"additionalProperties",Ie);return y(a)&&Object.keys(a).length>0?r.push($e("[key: string]: ",this.#r(a,t))):a&&r.length>0&&r.push("..."),r.length===0?i?"{}":"object":r.some(c=>c.includes("//"))?`{
${r.join(`
`)}
}`:`{${r.join(", ")}}`}#u(e,t){let n=e.take("prefixItems",Array.isArray),o=n??e.take("items",Array.isArray),r=e.take(o&&!n?"additionalItems":"items",Ie),i=`${K(this.#r(r,t))}[]`;return o?`[${[...o.map(
a=>ie(this.#r(a,t))),...r===!1?[]:[`...${i}`]].join(", ")}]`:i}#f(e,t){let n=a=>(e.take(a,Nt)??[]).map(c=>this.#r(c,t)),o=n("allOf").map(a=>a.description?{type:K(a),atomic:!0}:a),r=n("anyOf"),i=n("one\
Of");return[...o,...r.length>0?[Ne(r)]:[],...i.length>0?[{type:`oneOf(${i.map(ie).join("|")})`,atomic:!0}]:[]]}#m(e,t,n){if($t.has(e)&&typeof t=="number")return`${$t.get(e)}${t}`;if(e==="additionalPro\
perties"&&t===!1)return"strict";if(e==="format"&&N(t))return`format=${P(t)}`;let o=r=>y(r)?K(this.#r(r,n)):O(r);return ls.has(e)?`${e}=${o(t)}`:ds.has(e)&&y(t)?`${e}={${Object.entries(t).map(([r,i])=>`${O(
r)}: ${o(i)}`).join(", ")}}`:`${P(e)}=${O(t)}`}};function R(s){let e=new Re(s.parameters),t=e.render(),{parameters:n,definitions:o}=e.hasNames?e.render():t,r=["any","object","{} strict"].includes(n.type)&&
!zt(s.parameters)?"":n.type;return[Ft(s.description),n.description,`${P(s.name)}(${r})`,...o].filter(Boolean).join(`
`).toWellFormed()}function zt(s){return y(s)&&!!s.additionalProperties}function Lt({name:s,parameters:e}){let t=y(e)?e:{},n=new Set($(t.required)?t.required:[]),o=Object.keys(y(t.properties)?t.properties:
{}).some(r=>!n.has(r))||zt(t)||["$ref","allOf","anyOf","oneOf","patternProperties"].some(r=>r in t);return`${P(s)}(${[...[...n].map(P),...o?["…"]:[]].join(", ")})`}import{hash as ln}from"node:crypto";import{setImmediate as oo}from"node:timers/promises";var cn=vn(_n(),1);import{readFileSync as fs}from"node:fs";import{readFile as ms}from"node:fs/promises";import{promisify as ps}from"node:util";import{brotliDecompress as gs,brotliDecompressSync as ys}from"node:zlib";var ws=9,
Fe=10,F=class{#e;#t;constructor(e){this.#e=e}get#n(){return new URL(import.meta.resolve(`#data/${this.#e}`))}async preload(){this.#t??=await ps(gs)(await ms(this.#n))}get(e){let t=this.#t??=ys(fs(this.#n)),
n=Buffer.from(`${e}	`),o=0,r=t.length;for(;o<r;){let i=o+r>>1;for(;i>o&&t[i-1]!==Fe;)i--;let a=0;for(;n[a]===t[i+a]&&n[a]!==ws;)a++;let c=n[a]-t[i+a];if(c===0)return t.toString("utf8",i+a+1,t.indexOf(
Fe,i));if(c<0)r=i;else for(o=i+a+1;t[o-1]!==Fe;)o++}}};var bs=`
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
`,ae=new Map(bs.trim().split(/[|\n]/).flatMap(s=>{let[e="",t=""]=s.split(":");return e.trim().split(" ").map(n=>[n,t.split(",").map(o=>o.trim())])})),ce=new Set(`
  的 地 得 了 着 过 吗 呢 吧 啊 呀 么 是 在 有 和 与 及 或 并 而 把 被 给 对 从 到 为 以 于 向 将 就 都 也 还 又 再 很 请 帮 想 要 能 会 可 让
  我 你 您 他 她 它 这 那 其 该 之 个 些 一 下 上 中 里 所 用 来 去 等 不 我们 你们 他们 它们 这个 那个 这些 那些 这里 那里 一个 一些 一下 一份 一张
  什么 怎么 怎样 怎么样 如何 为什么 哪 哪个 哪些 哪里 多少 是否 能否 可以 能够 可否 能不能 有没有 请问 帮我 帮忙 麻烦 谢谢 你好 您好 需要 想要 希望 知道
  告诉 以及 并且 而且 或者 还是 还有 但是 如果 然后 因为 所以 关于 有关 对于 进行 其中 分别 另外 此外 同时 已经 正在`.trim().split(/\s+/)),jt=`
  get fetch retrieve | find search lookup | create generate make | delete remove erase | update edit modify change | run execute
  stop kill terminate cancel | start launch | save write store | show display view | convert transform | calculate compute
  check verify validate | send post | summary summarize summarise | analyze analyse analysis | recommend suggest | buy purchase shop
  image picture photo | chart graph plot diagram | folder directory dir | repository repo | document doc documentation
  website site webpage | web internet online | url link | email mail | database db | config configuration settings | info information
  bug issue ticket | kubernetes k8s | javascript js | environment env | authentication auth login | scrape crawl | movie film
  latest recent newest | price cost | location place | spreadsheet excel | slide presentation powerpoint ppt`.trim().split(/[|\n]/),Dt=`
  able above across actually after again against all almost along already always among another anyone anything around available away
  because before best better between both certain come different doesn don done down during each either else enough especially even
  ever every few further give given go going good got great hello help hey hi however interested kindly know least less let like
  little look lot many maybe more most much need no not now off often once one only other out over own particular per possible
  provide quite rather really regarding related same see several since someone something specific still sure take tell thank thing
  think through too tool try under until up upon use using various via want way well whether while wish within without wonder yes yet`;var Ss=new RegExp("\\p{sc=Han}+","gu"),xs=6,le=new F("cedict.txt.br");function U(s){return new RegExp("\\p{sc=Han}","u").test(s)}function E(s,e){return s.replace(new RegExp("\\p{sc=Han}","gu"),t=>le.get(
`${e[0]}:${t}`)??t)}function q(s){return ce.has(s)?[]:ae.get(s)??le.get(s)?.split(",")}function ze(s,e){return(s.match(Ss)??[]).flatMap(t=>{let n=[...t],o=[];for(let r=n.length,i=r;r>0;r=i){for(i=Math.
max(0,r-xs);i<r-1&&!e(n.slice(i,r).join(""));)i++;o.push(n.slice(i,r).join(""))}return o.reverse()})}function Ht(s){return ze(s,t=>ae.has(t)).flatMap(t=>t.length>1&&ae.get(t)||[]).join(" ")}var Le=new F("related.txt.br"),ks=.3,vs=5e3,_s=rt(()=>({weak:new Set(b(Dt)),synonyms:new Map(jt.flatMap(s=>{let e=[...new Set(b(s))];return e.map(t=>[t,e.filter(n=>n!==t)])}))}));function Wt(s){let{weak:e,
synonyms:t}=_s();if(e.has(s))return{weight:ks,known:!0,synonyms:[],related:[]};let[n,...o]=Le.get(s)?.split(" ")??[];return{weight:n?Math.min(1,Math.log(Number(n)+20)/Math.log(vs)):1,known:n!==void 0,
synonyms:t.get(s)??[],related:o.map(r=>({term:r.slice(1),similarity:Number(r[0])/10}))}}var C={synonym:.5,related:.65,shortened:.5,character:.3,characterGloss:.5,pairGloss:.3,nextSense:.9},je=4,De=600;function v(s){return s.length<=De?s:`${s.slice(0,D(s,De/2))}
${s.slice(D(s,s.length-De/2))}`}function Ts(s){let{weight:e,known:t,synonyms:n,related:o}=Wt(s),r=s.length>=je&&!/\d/.test(s),i=[{terms:[s],weight:e,match:r?"prefix":void 0},...n.map(c=>({terms:[c],weight:e*
C.synonym})),...o.map(c=>({terms:[c.term],weight:e*C.related*c.similarity,match:"related"}))];if(t||!r||s.length===je)return i;let a=[1,2,3,4].map(c=>s.slice(0,-c)).filter(c=>c.length>=je).map(c=>({terms:[
c],weight:C.shortened}));return[...i,{terms:[s],weight:e,match:"typo"},...a]}function Es(s){let e=E(s,"simplified");if(ce.has(e))return[];let t=[...s].length===1?C.character:1;return[...new Set([s,e,E(
e,"traditional")])].map(n=>({terms:[n],weight:t}))}function Ms(s,e){return(q(s)??[]).map(b).filter(t=>t.length>0).map((t,n)=>({terms:t,weight:e*C.nextSense**n/Math.sqrt(t.length)}))}function He(s){return ze(
E(s.normalize("NFKC"),"simplified"),e=>q(e)!==void 0)}function Vt(s){let e=v(s),t=[...new Set(b(e))],n=new Map;for(let o of t)o.length===2&&U(o)&&n.set(E(o,"simplified"),C.pairGloss);for(let o of He(e))
n.set(o,o.length===1?C.characterGloss:1);return[...t.map(o=>U(o)?Es(o):Ts(o)),...[...n].map(([o,r])=>Ms(o,r))]}var As=3;function Bt(s){let e=v(s),t=He(e).flatMap(o=>q(o)?.slice(0,As)??[]),n=e===s?[E(s,"simplified"),E(s,"traditional")]:[];return[...new Set(b([s,...n,...t].join(`
`)))]}import{setImmediate as Js}from"node:timers/promises";var Os=2e4,Cs=.75,Is=/^(and|or)$/i,$s=/`?[\w.-]+|[^\P{L}a-zA-Z]+/gu,de=class{#e=new Map;#t=new Set;add(e,t,n=""){let{short:o}=x(t);this.#t.add(t).add(o);for(let r of new Set([t,o,n+o].map(k).filter(Boolean)))
this.#e.has(r)||this.#e.set(r,[]),this.#e.get(r)?.push(e)}#n(e){return/^`|[a-z\d]_+[a-z\d]/i.test(e)?!0:/[a-z][A-Z]|\w[.-]\w/.test(e)&&this.#t.has(e.replace(/\.$/,""))}named(e,t){let n=V(e.slice(0,Os)),
o=a=>[...new Set(a.map(k))].filter(c=>c&&!Is.test(c)),r=a=>a.map(c=>this.#e.get(c)?.filter(t)??[]).filter(c=>c.length>0),i=n.match($s)??[];for(let a of[[k(n)],o(n.split(/[,;、\n|]| and | or /)),o(i)]){
let c=r(a);if(c.length>0&&c.length>=a.length*Cs)return{bearers:c,inSentence:!1}}return{bearers:r(o(i.filter(a=>this.#n(a)))),inSentence:!0}}};var Ns="ENTRIES",Xt="KEYS",Jt="VALUES";var G=class{constructor(e,t){let n=e._tree,o=Array.from(n.keys());this.set=e,this._type=t,this._path=o.length>0?[{node:n,keys:o}]:[]}next(){let e=this.dive();return this.backtrack(),e}dive(){if(this._path.
length===0)return{done:!0,value:void 0};let{node:e,keys:t}=z(this._path);if(z(t)==="")return{done:!1,value:this.result()};let n=e.get(z(t));return this._path.push({node:n,keys:Array.from(n.keys())}),this.
dive()}backtrack(){if(this._path.length===0)return;let e=z(this._path).keys;e.pop(),!(e.length>0)&&(this._path.pop(),this.backtrack())}key(){return this.set._prefix+this._path.map(({keys:e})=>z(e)).filter(
e=>e!=="").join("")}value(){return z(this._path).node.get("")}result(){switch(this._type){case Jt:return this.value();case Xt:return this.key();default:return[this.key(),this.value()]}}[Symbol.iterator](){
return this}},z=s=>s[s.length-1],Ps=(s,e,t)=>{let n=new Map;if(e===void 0)return n;let o=e.length+1,r=o+t,i=new Uint8Array(r*o).fill(t+1);for(let a=0;a<o;++a)i[a]=a;for(let a=1;a<r;++a)i[a*o]=a;return Yt(
s,e,t,n,i,1,o,""),n},Yt=(s,e,t,n,o,r,i,a)=>{let c=r*i;e:for(let l of s.keys())if(l===""){let d=o[c-1];d<=t&&n.set(a,[s.get(l),d])}else{let d=r;for(let u=0;u<l.length;++u,++d){let f=l[u],h=i*d,p=h-i,g=o[h],
m=Math.max(0,d-t-1),w=Math.min(i-1,d+t);for(let S=m;S<w;++S){let ve=f!==e[S],_e=o[p+S]+ +ve,Y=o[p+S+1]+1,M=o[h+S]+1,j=o[h+S+1]=Math.min(_e,Y,M);j<g&&(g=j)}if(g>t)continue e}Yt(s.get(l),e,t,n,o,d,i,a+l)}},
X=class s{constructor(e=new Map,t=""){this._size=void 0,this._tree=e,this._prefix=t}atPrefix(e){if(!e.startsWith(this._prefix))throw new Error("Mismatched prefix");let[t,n]=fe(this._tree,e.slice(this.
_prefix.length));if(t===void 0){let[o,r]=Xe(n);for(let i of o.keys())if(i!==""&&i.startsWith(r)){let a=new Map;return a.set(i.slice(r.length),o.get(i)),new s(a,e)}}return new s(t,e)}clear(){this._size=
void 0,this._tree.clear()}delete(e){return this._size=void 0,Rs(this._tree,e)}entries(){return new G(this,Ns)}forEach(e){for(let[t,n]of this)e(t,n,this)}fuzzyGet(e,t){return Ps(this._tree,e,t)}get(e){
let t=Ue(this._tree,e);return t!==void 0?t.get(""):void 0}has(e){let t=Ue(this._tree,e);return t!==void 0&&t.has("")}keys(){return new G(this,Xt)}set(e,t){if(typeof e!="string")throw new Error("key mu\
st be a string");return this._size=void 0,We(this._tree,e).set("",t),this}get size(){if(this._size)return this._size;this._size=0;let e=this.entries();for(;!e.next().done;)this._size+=1;return this._size}update(e,t){
if(typeof e!="string")throw new Error("key must be a string");this._size=void 0;let n=We(this._tree,e);return n.set("",t(n.get(""))),this}fetch(e,t){if(typeof e!="string")throw new Error("key must be \
a string");this._size=void 0;let n=We(this._tree,e),o=n.get("");return o===void 0&&n.set("",o=t()),o}values(){return new G(this,Jt)}[Symbol.iterator](){return this.entries()}static from(e){let t=new s;
for(let[n,o]of e)t.set(n,o);return t}static fromObject(e){return s.from(Object.entries(e))}},fe=(s,e,t=[])=>{if(e.length===0||s==null)return[s,t];for(let n of s.keys())if(n!==""&&e.startsWith(n))return t.
push([s,n]),fe(s.get(n),e.slice(n.length),t);return t.push([s,e]),fe(void 0,"",t)},Ue=(s,e)=>{if(e.length===0||s==null)return s;for(let t of s.keys())if(t!==""&&e.startsWith(t))return Ue(s.get(t),e.slice(
t.length))},We=(s,e)=>{let t=e.length;e:for(let n=0;s&&n<t;){for(let r of s.keys())if(r!==""&&e[n]===r[0]){let i=Math.min(t-n,r.length),a=1;for(;a<i&&e[n+a]===r[a];)++a;let c=s.get(r);if(a===r.length)
s=c;else{let l=new Map;l.set(r.slice(a),c),s.set(e.slice(n,n+a),l),s.delete(r),s=l}n+=a;continue e}let o=new Map;return s.set(e.slice(n),o),o}return s},Rs=(s,e)=>{let[t,n]=fe(s,e);if(t!==void 0){if(t.
delete(""),t.size===0)Qt(n);else if(t.size===1){let[o,r]=t.entries().next().value;Zt(n,o,r)}}},Qt=s=>{if(s.length===0)return;let[e,t]=Xe(s);if(e.delete(t),e.size===0)Qt(s.slice(0,-1));else if(e.size===
1){let[n,o]=e.entries().next().value;n!==""&&Zt(s.slice(0,-1),n,o)}},Zt=(s,e,t)=>{if(s.length===0)return;let[n,o]=Xe(s);n.set(o+e,t),n.delete(o)},Xe=s=>s[s.length-1],Je="or",en="and",Fs="and_not",J=class s{constructor(e){
if(e?.fields==null)throw new Error('MiniSearch: option "fields" must be provided');let t=e.autoVacuum==null||e.autoVacuum===!0?Ke:e.autoVacuum;this._options={...Be,...e,autoVacuum:t,searchOptions:{...Kt,
...e.searchOptions||{}},autoSuggestOptions:{...Hs,...e.autoSuggestOptions||{}}},this._index=new X,this._documentCount=0,this._documentIds=new Map,this._idToShortId=new Map,this._fieldIds={},this._fieldLength=
new Map,this._avgFieldLength=[],this._nextId=0,this._storedFields=new Map,this._dirtCount=0,this._currentVacuum=null,this._enqueuedVacuum=null,this._enqueuedVacuumConditions=Ge,this.addFields(this._options.
fields)}add(e){let{extractField:t,stringifyField:n,tokenize:o,processTerm:r,fields:i,idField:a}=this._options,c=t(e,a);if(c==null)throw new Error(`MiniSearch: document does not have ID field "${a}"`);
if(this._idToShortId.has(c))throw new Error(`MiniSearch: duplicate ID ${c}`);let l=this.addDocumentId(c);this.saveStoredFields(l,e);for(let d of i){let u=t(e,d);if(u==null)continue;let f=o(n(u,d),d),h=this.
_fieldIds[d],p=new Set(f).size;this.addFieldLength(l,h,this._documentCount-1,p);for(let g of f){let m=r(g,d);if(Array.isArray(m))for(let w of m)this.addTerm(h,l,w);else m&&this.addTerm(h,l,m)}}}addAll(e){
for(let t of e)this.add(t)}addAllAsync(e,t={}){let{chunkSize:n=10}=t,o={chunk:[],promise:Promise.resolve()},{chunk:r,promise:i}=e.reduce(({chunk:a,promise:c},l,d)=>(a.push(l),(d+1)%n===0?{chunk:[],promise:c.
then(()=>new Promise(u=>setTimeout(u,0))).then(()=>this.addAll(a))}:{chunk:a,promise:c}),o);return i.then(()=>this.addAll(r))}remove(e){let{tokenize:t,processTerm:n,extractField:o,stringifyField:r,fields:i,
idField:a}=this._options,c=o(e,a);if(c==null)throw new Error(`MiniSearch: document does not have ID field "${a}"`);let l=this._idToShortId.get(c);if(l==null)throw new Error(`MiniSearch: cannot remove \
document with ID ${c}: it is not in the index`);for(let d of i){let u=o(e,d);if(u==null)continue;let f=t(r(u,d),d),h=this._fieldIds[d],p=new Set(f).size;this.removeFieldLength(l,h,this._documentCount,
p);for(let g of f){let m=n(g,d);if(Array.isArray(m))for(let w of m)this.removeTerm(h,l,w);else m&&this.removeTerm(h,l,m)}}this._storedFields.delete(l),this._documentIds.delete(l),this._idToShortId.delete(
c),this._fieldLength.delete(l),this._documentCount-=1}removeAll(e){if(e)for(let t of e)this.remove(t);else{if(arguments.length>0)throw new Error("Expected documents to be present. Omit the argument to\
 remove all documents.");this._index=new X,this._documentCount=0,this._documentIds=new Map,this._idToShortId=new Map,this._fieldLength=new Map,this._avgFieldLength=[],this._storedFields=new Map,this._nextId=
0}}discard(e){let t=this._idToShortId.get(e);if(t==null)throw new Error(`MiniSearch: cannot discard document with ID ${e}: it is not in the index`);this._idToShortId.delete(e),this._documentIds.delete(
t),this._storedFields.delete(t),(this._fieldLength.get(t)||[]).forEach((n,o)=>{this.removeFieldLength(t,o,this._documentCount,n)}),this._fieldLength.delete(t),this._documentCount-=1,this._dirtCount+=1,
this.maybeAutoVacuum()}maybeAutoVacuum(){if(this._options.autoVacuum===!1)return;let{minDirtFactor:e,minDirtCount:t,batchSize:n,batchWait:o}=this._options.autoVacuum;this.conditionalVacuum({batchSize:n,
batchWait:o},{minDirtCount:t,minDirtFactor:e})}discardAll(e){let t=this._options.autoVacuum;try{this._options.autoVacuum=!1;for(let n of e)this.discard(n)}finally{this._options.autoVacuum=t}this.maybeAutoVacuum()}replace(e){
let{idField:t,extractField:n}=this._options,o=n(e,t);this.discard(o),this.add(e)}vacuum(e={}){return this.conditionalVacuum(e)}conditionalVacuum(e,t){return this._currentVacuum?(this._enqueuedVacuumConditions=
this._enqueuedVacuumConditions&&t,this._enqueuedVacuum!=null?this._enqueuedVacuum:(this._enqueuedVacuum=this._currentVacuum.then(()=>{let n=this._enqueuedVacuumConditions;return this._enqueuedVacuumConditions=
Ge,this.performVacuuming(e,n)}),this._enqueuedVacuum)):this.vacuumConditionsMet(t)===!1?Promise.resolve():(this._currentVacuum=this.performVacuuming(e),this._currentVacuum)}async performVacuuming(e,t){
let n=this._dirtCount;if(this.vacuumConditionsMet(t)){let o=e.batchSize||qe.batchSize,r=e.batchWait||qe.batchWait,i=1;for(let[a,c]of this._index){for(let[l,d]of c)for(let[u]of d)this._documentIds.has(
u)||(d.size<=1?c.delete(l):d.delete(u));this._index.get(a).size===0&&this._index.delete(a),i%o===0&&await new Promise(l=>setTimeout(l,r)),i+=1}this._dirtCount-=n}await null,this._currentVacuum=this._enqueuedVacuum,
this._enqueuedVacuum=null}vacuumConditionsMet(e){if(e==null)return!0;let{minDirtCount:t,minDirtFactor:n}=e;return t=t||Ke.minDirtCount,n=n||Ke.minDirtFactor,this.dirtCount>=t&&this.dirtFactor>=n}get isVacuuming(){
return this._currentVacuum!=null}get dirtCount(){return this._dirtCount}get dirtFactor(){return this._dirtCount/(1+this._documentCount+this._dirtCount)}has(e){return this._idToShortId.has(e)}getStoredFields(e){
let t=this._idToShortId.get(e);if(t!=null)return this._storedFields.get(t)}search(e,t={}){let{searchOptions:n}=this._options,o={...n,...t},r=this.executeQuery(e,t),i=[];for(let[a,{score:c,terms:l,match:d}]of r){
let u=l.length||1,f={id:this._documentIds.get(a),score:c*u,terms:Object.keys(d),queryTerms:l,match:d};Object.assign(f,this._storedFields.get(a)),(o.filter==null||o.filter(f))&&i.push(f)}return e===s.wildcard&&
o.boostDocument==null||i.sort(qt),i}autoSuggest(e,t={}){t={...this._options.autoSuggestOptions,...t};let n=new Map;for(let{score:r,terms:i}of this.search(e,t)){let a=i.join(" "),c=n.get(a);c!=null?(c.
score+=r,c.count+=1):n.set(a,{score:r,terms:i,count:1})}let o=[];for(let[r,{score:i,terms:a,count:c}]of n)o.push({suggestion:r,terms:a,score:i/c});return o.sort(qt),o}get documentCount(){return this._documentCount}get termCount(){
return this._index.size}static loadJSON(e,t){if(t==null)throw new Error("MiniSearch: loadJSON should be given the same options used when serializing the index");return this.loadJS(JSON.parse(e),t)}static async loadJSONAsync(e,t){
if(t==null)throw new Error("MiniSearch: loadJSON should be given the same options used when serializing the index");return this.loadJSAsync(JSON.parse(e),t)}static getDefault(e){if(Be.hasOwnProperty(e))
return Ve(Be,e);throw new Error(`MiniSearch: unknown option "${e}"`)}static loadJS(e,t){let{index:n,documentIds:o,fieldLength:r,storedFields:i,serializationVersion:a}=e,c=this.instantiateMiniSearch(e,
t);c._documentIds=ue(o),c._fieldLength=ue(r),c._storedFields=ue(i);for(let[l,d]of c._documentIds)c._idToShortId.set(d,l);for(let[l,d]of n){let u=new Map;for(let f of Object.keys(d)){let h=d[f];a===1&&
(h=h.ds),u.set(parseInt(f,10),ue(h))}c._index.set(l,u)}return c}static async loadJSAsync(e,t){let{index:n,documentIds:o,fieldLength:r,storedFields:i,serializationVersion:a}=e,c=this.instantiateMiniSearch(
e,t);c._documentIds=await he(o),c._fieldLength=await he(r),c._storedFields=await he(i);for(let[d,u]of c._documentIds)c._idToShortId.set(u,d);let l=0;for(let[d,u]of n){let f=new Map;for(let h of Object.
keys(u)){let p=u[h];a===1&&(p=p.ds),f.set(parseInt(h,10),await he(p))}++l%1e3===0&&await tn(0),c._index.set(d,f)}return c}static instantiateMiniSearch(e,t){let{documentCount:n,nextId:o,fieldIds:r,averageFieldLength:i,
dirtCount:a,serializationVersion:c}=e;if(c!==1&&c!==2)throw new Error("MiniSearch: cannot deserialize an index created with an incompatible version");let l=new s(t);return l._documentCount=n,l._nextId=
o,l._idToShortId=new Map,l._fieldIds=r,l._avgFieldLength=i,l._dirtCount=a||0,l._index=new X,l}executeQuery(e,t={}){if(e===s.wildcard)return this.executeWildcardQuery(t);if(typeof e!="string"){let f={...t,
...e,queries:void 0},h=e.queries.map(p=>this.executeQuery(p,f));return this.combineResults(h,f.combineWith)}let{tokenize:n,processTerm:o,searchOptions:r}=this._options,i={tokenize:n,processTerm:o,...r,
...t},{tokenize:a,processTerm:c}=i,u=a(e).flatMap(f=>c(f)).filter(f=>!!f).map(Ds(i)).map(f=>this.executeQuerySpec(f,i));return this.combineResults(u,i.combineWith)}executeQuerySpec(e,t){let n={...this.
_options.searchOptions,...t},o=(n.fields||this._options.fields).reduce((g,m)=>({...g,[m]:Ve(n.boost,m)||1}),{}),{boostDocument:r,weights:i,maxFuzzy:a,bm25:c}=n,{fuzzy:l,prefix:d}={...Kt.weights,...i},
u=this._index.get(e.term),f=this.termResults(e.term,e.term,1,e.termBoost,u,o,r,c),h,p;if(e.prefix&&(h=this._index.atPrefix(e.term)),e.fuzzy){let g=e.fuzzy===!0?.2:e.fuzzy,m=g<1?Math.min(a,Math.round(e.
term.length*g)):g;m&&(p=this._index.fuzzyGet(e.term,m))}if(h)for(let[g,m]of h){let w=g.length-e.term.length;if(!w)continue;p?.delete(g);let S=d*g.length/(g.length+.3*w);this.termResults(e.term,g,S,e.termBoost,
m,o,r,c,f)}if(p)for(let g of p.keys()){let[m,w]=p.get(g);if(!w)continue;let S=l*g.length/(g.length+w);this.termResults(e.term,g,S,e.termBoost,m,o,r,c,f)}return f}executeWildcardQuery(e){let t=new Map,
n={...this._options.searchOptions,...e};for(let[o,r]of this._documentIds){let i=n.boostDocument?n.boostDocument(r,"",this._storedFields.get(o)):1;t.set(o,{score:i,terms:[],match:{}})}return t}combineResults(e,t=Je){
if(e.length===0)return new Map;let n=t.toLowerCase(),o=zs[n];if(!o)throw new Error(`Invalid combination operator: ${t}`);return e.reduce(o)||new Map}toJSON(){let e=[];for(let[t,n]of this._index){let o={};
for(let[r,i]of n)o[r]=Object.fromEntries(i);e.push([t,o])}return{documentCount:this._documentCount,nextId:this._nextId,documentIds:Object.fromEntries(this._documentIds),fieldIds:this._fieldIds,fieldLength:Object.
fromEntries(this._fieldLength),averageFieldLength:this._avgFieldLength,storedFields:Object.fromEntries(this._storedFields),dirtCount:this._dirtCount,index:e,serializationVersion:2}}termResults(e,t,n,o,r,i,a,c,l=new Map){
if(r==null)return l;for(let d of Object.keys(i)){let u=i[d],f=this._fieldIds[d],h=r.get(f);if(h==null)continue;let p=h.size,g=this._avgFieldLength[f];for(let m of h.keys()){if(!this._documentIds.has(m)){
this.removeTerm(f,m,t),p-=1;continue}let w=a?a(this._documentIds.get(m),t,this._storedFields.get(m)):1;if(!w)continue;let S=h.get(m),ve=this._fieldLength.get(m)[f],_e=js(S,p,this._documentCount,ve,g,c),
Y=n*o*u*w*_e,M=l.get(m);if(M){M.score+=Y,Ws(M.terms,e);let j=Ve(M.match,t);j?j.push(d):M.match[t]=[d]}else l.set(m,{score:Y,terms:[e],match:{[t]:[d]}})}}return l}addTerm(e,t,n){let o=this._index.fetch(
n,Gt),r=o.get(e);if(r==null)r=new Map,r.set(t,1),o.set(e,r);else{let i=r.get(t);r.set(t,(i||0)+1)}}removeTerm(e,t,n){if(!this._index.has(n)){this.warnDocumentChanged(t,e,n);return}let o=this._index.fetch(
n,Gt),r=o.get(e);r==null||r.get(t)==null?this.warnDocumentChanged(t,e,n):r.get(t)<=1?r.size<=1?o.delete(e):r.delete(t):r.set(t,r.get(t)-1),this._index.get(n).size===0&&this._index.delete(n)}warnDocumentChanged(e,t,n){
for(let o of Object.keys(this._fieldIds))if(this._fieldIds[o]===t){this._options.logger("warn",`MiniSearch: document with ID ${this._documentIds.get(e)} has changed before removal: term "${n}" was not\
 present in field "${o}". Removing a document after it has changed can corrupt the index!`,"version_conflict");return}}addDocumentId(e){let t=this._nextId;return this._idToShortId.set(e,t),this._documentIds.
set(t,e),this._documentCount+=1,this._nextId+=1,t}addFields(e){for(let t=0;t<e.length;t++)this._fieldIds[e[t]]=t}addFieldLength(e,t,n,o){let r=this._fieldLength.get(e);r==null&&this._fieldLength.set(e,
r=[]),r[t]=o;let a=(this._avgFieldLength[t]||0)*n+o;this._avgFieldLength[t]=a/(n+1)}removeFieldLength(e,t,n,o){if(n===1){this._avgFieldLength[t]=0;return}let r=this._avgFieldLength[t]*n-o;this._avgFieldLength[t]=
r/(n-1)}saveStoredFields(e,t){let{storeFields:n,extractField:o}=this._options;if(n==null||n.length===0)return;let r=this._storedFields.get(e);r==null&&this._storedFields.set(e,r={});for(let i of n){let a=o(
t,i);a!==void 0&&(r[i]=a)}}};J.wildcard=Symbol("*");var Ve=(s,e)=>Object.prototype.hasOwnProperty.call(s,e)?s[e]:void 0,zs={[Je]:(s,e)=>{for(let t of e.keys()){let n=s.get(t);if(n==null)s.set(t,e.get(
t));else{let{score:o,terms:r,match:i}=e.get(t);n.score=n.score+o,n.match=Object.assign(n.match,i),Ut(n.terms,r)}}return s},[en]:(s,e)=>{let t=new Map;for(let n of e.keys()){let o=s.get(n);if(o==null)continue;
let{score:r,terms:i,match:a}=e.get(n);Ut(o.terms,i),t.set(n,{score:o.score+r,terms:o.terms,match:Object.assign(o.match,a)})}return t},[Fs]:(s,e)=>{for(let t of e.keys())s.delete(t);return s}},Ls={k:1.2,
b:.7,d:.5},js=(s,e,t,n,o,r)=>{let{k:i,b:a,d:c}=r;return Math.log(1+(t-e+.5)/(e+.5))*(c+s*(i+1)/(s+i*(1-a+a*n/o)))},Ds=s=>(e,t,n)=>{let o=typeof s.fuzzy=="function"?s.fuzzy(e,t,n):s.fuzzy||!1,r=typeof s.
prefix=="function"?s.prefix(e,t,n):s.prefix===!0,i=typeof s.boostTerm=="function"?s.boostTerm(e,t,n):1;return{term:e,fuzzy:o,prefix:r,termBoost:i}},Be={idField:"id",extractField:(s,e)=>s[e],stringifyField:(s,e)=>s.
toString(),tokenize:s=>s.split(Vs),processTerm:s=>s.toLowerCase(),fields:void 0,searchOptions:void 0,storeFields:[],logger:(s,e)=>{typeof console?.[s]=="function"&&console[s](e)},autoVacuum:!0},Kt={combineWith:Je,
prefix:!1,fuzzy:!1,maxFuzzy:6,boost:{},weights:{fuzzy:.45,prefix:.375},bm25:Ls},Hs={combineWith:en,prefix:(s,e,t)=>e===t.length-1},qe={batchSize:1e3,batchWait:10},Ge={minDirtFactor:.1,minDirtCount:20},
Ke={...qe,...Ge},Ws=(s,e)=>{s.includes(e)||s.push(e)},Ut=(s,e)=>{for(let t of e)s.includes(t)||s.push(t)},qt=({score:s},{score:e})=>e-s,Gt=()=>new Map,ue=s=>{let e=new Map;for(let t of Object.keys(s))
e.set(parseInt(t,10),s[t]);return e},he=async s=>{let e=new Map,t=0;for(let n of Object.keys(s))e.set(parseInt(n,10),s[n]),++t%1e3===0&&await tn(0);return e},tn=s=>new Promise(e=>setTimeout(e,s)),Vs=/[\n\r\p{Z}\p{P}]+/u;var Ye=6e3,Bs=4e3,nn={text:1,parameters:.3,glosses:.5},Ks={k:1.5,b:.8,d:.25},Us=.2,qs=.25,Gs={prefix:{fields:["text"],prefix:!0,weights:{prefix:.4,fuzzy:0}},typo:{fields:["text"],fuzzy:1,weights:{prefix:0,
fuzzy:.5}}};function Xs(s,e,t){for(let[n,o]of e)o*t>(s.get(n)??0)&&s.set(n,o*t)}var me=class{#e=new J({fields:Object.keys(nn),tokenize:e=>e?e.split(" "):[],processTerm:e=>e,searchOptions:{boost:nn,bm25:Ks}});#t=new Set;#n=[];#o=new Map;add({
name:e,description:t,parameters:n,group:o=""}){let r=b(x(e).short.slice(0,Ye)),i=typeof t=="string"?t.slice(0,Ye):"",a=c=>{for(let l of c)this.#t.add(l);return c.join(" ")};this.#e.add({id:this.#n.length,
text:a([...r,...r,...b(o),...b(i)]),parameters:a(b(it(n).slice(0,Ye))),glosses:a(b(Ht(i)))}),this.#n.push([...new Set(r)])}#s(e,t){let n=this.#t.has(e);if(t?t==="typo"&&n:!n)return new Map;let o=`${t}\
 ${e}`,r=this.#o.get(o);if(r)return r;let i=new Map(this.#e.search(e,t?Gs[t]:{}).map(a=>[a.id,a.score]));return t&&Xs(i,this.#s(e),1),this.#o.size>=Bs&&this.#o.clear(),this.#o.set(o,i),i}#i({terms:e,match:t}){
if(e.length===1)return this.#s(e[0],t==="related"?void 0:t);let n=new Map;for(let o of e)for(let[r,i]of this.#s(o))n.set(r,(n.get(r)??0)+i);return n}score(e,t){let n=new Float64Array(this.#n.length),o=new Float64Array(
n.length),r=new Uint16Array(n.length),i=new Set,a=!1;for(let c of e){let l=[];for(let d of c){let u=this.#i(d);if(d.match!=="related"){for(let f of d.terms)i.add(f);a||=u.keys().some(t)}u.forEach((f,h)=>{
o[h]===0&&l.push(h),o[h]=Math.max(o[h],f*d.weight)})}for(let d of l)n[d]+=o[d],r[d]++,o[d]=0}return n.map((c,l)=>{if(!a||c===0)return 0;let d=this.#n[l],u=d.reduce((f,h)=>f+Number(i.has(h)),0)/Math.max(
1,d.length);return c*r[l]**Us*(1+qs*u**2)})}};var sn=8,on=2,Ys=.7,Qs=12,Zs=400,pe=class{#e;#t=[];#n=new me;#o=new de;#s=new Map;#i=this.#a();constructor(e){this.#e=[...e]}*#a(){for(let e of this.#e.toSorted(B))this.#n.add(e),this.#o.add(this.#t.length,
e.name,e.group),this.#t.push(e),yield}async prepare(e=""){await Promise.all([Le.preload(),U(v(e))&&le.preload()]);let t=performance.now()+sn;for(;!this.#i.next().done;)performance.now()<t||(await Js(),
t=performance.now()+sn)}search(e,{limit:t,filter:n}){for(;!this.#i.next().done;);let o=m=>this.#t[m],r=m=>n?.(o(m))??!0,i=v(e),a=this.#n.score(Vt(e),r),c=(m,w)=>a[w]-a[m]||m-w,l=m=>Number(i.includes(o(
m).name)),{bearers:d,inSentence:u}=this.#o.named(e,r),f=d.map(m=>m.toSorted((w,S)=>l(S)-l(w)||c(w,S))).map(m=>u?m.slice(0,on):m),h=new Set(f.map(m=>m[0])),p=new Set([...h,...f.flat()]),g=[];for(let m=0;m<
a.length;m++)a[m]>0&&!p.has(m)&&r(m)&&g.push(m);return[...p,...this.#r(g.sort(c),t-p.size)].slice(0,Math.max(t,h.size)).map(m=>({item:o(m),score:a[m],exact:p.has(m)}))}#r(e,t){let n=[];for(let o of e.
slice(0,Zs)){if(n.length>=Math.min(t,Qs))break;n.filter(r=>this.#l(o,r)).length<on&&n.push(o)}return[...n,...e.filter(o=>!n.includes(o))]}#l(e,t){if(this.#t[e]?.group===this.#t[t]?.group)return!1;let[
n,o]=[this.#c(e),this.#c(t)],r=n.intersection(o).size;return r>=Ys*(n.size+o.size-r)}#c(e){let{name:t,description:n,group:o=""}=this.#t[e],r=this.#s.get(e)??new Set(b(v(`${x(t).short} ${n}`))).difference(
new Set(b(o)));return this.#s.set(e,r),r}};var rn=/(?<![\w./-])(mcp|dsh|subagents?)[:：](?!\/\/)([\w.-]*)/gi,eo=.8,to=32,no=12;function so({name:s,description:e,group:t}){return t===void 0&&(/agent/i.test(s)||/\b(sub-?|child )agent/i.test(e))}
function an(s,e){let t=0;for(let n of e)for(let o of s)t=Math.max(t,1-(0,cn.distance)(o,n)/Math.max(o.length,n.length));return t}var ge=class{#e;#t;constructor(e){this.#e=e.map(t=>{let{name:n,description:o,
parameters:r}=t;return{name:n,description:o,parameters:r,group:x(n).server,tool:t}}),this.#t=new pe(this.#e)}prepare(e){return this.#t.prepare(e)}search(e,{limit:t,filter:n=()=>!0}){let o=new Map,r=e.
replace(rn,(l,d,u)=>(!o.has(l)&&o.size<to&&o.set(l,this.#n(d.toLowerCase(),u)),o.get(l)?.words??u)),i=[...o.values()].map(l=>l.includes),a=l=>(i.length===0||i.some(d=>d(l)))&&n(l.tool);return(i.length>
0&&k(r)===""?this.#e.filter(a).sort(B).slice(0,t).map(l=>({item:l,score:0,exact:!1})):this.#t.search(r,{limit:t,filter:a})).map(l=>({...l,item:l.item.tool}))}#n(e,t){if(e==="dsh")return{includes:a=>a.
group===void 0,words:t};if(e!=="mcp")return{includes:so,words:t};let n=k(t),o=[...new Set(this.#e.flatMap(a=>a.group??[]))],r=o.filter(a=>k(a)===n),i=new Set(r.length>0?r:o.filter(a=>k(a).includes(n)));
return i.size===0?{includes:a=>a.group!==void 0,words:t}:{includes:a=>i.has(a.group),words:""}}nearestGroups(e,t){let n=Bt(v(e).replace(rn,"$2")).filter(r=>r.length>1).slice(0,no);return[...Map.groupBy(
this.#e.filter(r=>r.group!==void 0),r=>r.group)].map(([r,i])=>{let a=new Set(i.flatMap(l=>b(x(l.name).short))),c=Math.max(an(n,[k(r),...b(r)]),eo*an(n,a));return{name:r,description:"",score:c}}).sort(
(r,i)=>i.score-r.score||B(r,i)).slice(0,t).map(r=>r.name)}};var ro=200,io={whole:4,part:12},be=s=>ln("sha1",s,"base64url").slice(0,8),ye=class{#e={whole:new Map,part:new Map};get(e,t,n){let o=this.#e[e],r=o.get(t)??new ge(n);return o.delete(t),o.set(t,r),o.size>
io[e]&&o.delete(o.keys().next().value),r}},we=class{all;builtIn;servers;#e;#t=new Map;#n;#o;constructor(e,t){this.all=e,this.#n=t,this.#e=new Map(e.map(o=>[o.name,o]));let n=Map.groupBy(this.#e.keys(),
o=>x(o).server);this.builtIn=n.get(void 0)??[],n.delete(void 0),this.servers=n}get(e){return this.#e.get(e)}hash(e){return this.#t.has(e)||this.#t.set(e,be(JSON.stringify(this.get(e)??e))),this.#t.get(
e)}hasSameNames(e){return e.length===this.all.length&&e.every((t,n)=>t.name===this.all[n]?.name)}async index(e,t){let n=await(t?this.#s("part",t):this.#o??=this.#s("whole",this.all));return await n.prepare(
e),n}async#s(e,t){let n="";for(let[o,{name:r}]of t.entries())n+=this.hash(r),(o+1)%ro===0&&await oo();return this.#n.get(e,ln("sha1",n),t)}};var I=s=>`tool:${s}`,dn=s=>`short:${s}`,un=s=>`guide:${s}`;function hn(s,e){let t=e("");return[...s].filter(n=>n.startsWith(t)).map(n=>n.slice(t.length))}function ao(s){return s.replace(/<(?=\s{0,9}\/?\s{0,9}(?:tool-context|system-reminder))/gi,
"&lt;")}function co(s){return`<tool-context>
${ao(s)}
</tool-context>`}var Se=class{#e=[];#t=new Set;#n=new Set;#o=new Set;#s;get isUnlogged(){return this.#s!==void 0}logged(e){this.#s?.id===e&&(this.#s=void 0)}say(e,t){this.#e.splice(t?0:this.#e.length,
0,e)}deliver({full:e=[],short:t=[],guided:n=[]}){for(let o of e)this.#t.add(o);for(let o of t)this.#n.add(o);for(let o of[...e,...n])this.#o.add(o)}retract(e){for(let t of[this.#t,this.#n,this.#o])for(let n of e)
t.delete(n)}get waiting(){return this.#t}flush(e,t){this.#i();let n=this.#e.splice(0),o={full:[...this.#t],short:[...this.#n],guided:[...this.#o]},r=[...n,...this.#a(e,t)];for(let l of[this.#t,this.#n,
this.#o])l.clear();let i=r.map(l=>l.text).filter(Boolean).join(`

`);if(i===""){this.#e.push(...r);return}let a=r.map(l=>l.summary).filter(Boolean).join(" · "),c=pt(co(i),a,Object.assign({},...r.map(l=>l.marks)));return this.#s={id:c.id,notes:n,delivery:o},c}#i(){if(!this.#s)
return;let e=new Set(this.#e.flatMap(t=>Object.keys(t.marks??{})));this.#e.unshift(...this.#s.notes.filter(t=>!Object.keys(t.marks??{}).some(n=>e.has(n)))),this.deliver(this.#s.delivery),this.#s=void 0}#a({
tools:e,hidden:t,guidance:n},o){let r=(d,u)=>t.has(u)&&o.get(d)!==e.hash(u),i=(d,u)=>Object.fromEntries(d.map(f=>[u(f),e.hash(f)])),a=[...this.#t].filter(d=>r(I(d),d)),c=[...this.#n].filter(d=>!this.#t.
has(d)&&r(I(d),d)&&r(dn(d),d)),l=[];if(a.length>0){let d=u=>o.has(I(u))?`// Changed: this replaces the earlier signature.
`:"";l.push({text:`Ready for tool_call:

${a.map(u=>d(u)+R(e.get(u))).join(`

`)}`,summary:`Loaded ${a.map(u=>x(u).short).join(", ")}`,marks:i(a,I)})}if(c.length>0){let d=`${a.length>0?"Also ready":"Ready for tool_call"}, by required arguments (… = has optional ones${e.get("t\
ool_load")?"; tool_load shows all":""}):`;l.push({text:[d,...c.map(u=>Lt(e.get(u)))].join(`
`),summary:`${c.length} in short form`,marks:i(c,dn)})}for(let{section:d,text:u,tools:f}of this.#o.size>0?n:[])!f.some(h=>this.#o.has(h))||o.get(un(d))===be(u)||l.push({text:u,summary:"",marks:{[un(d)]:be(
u)}});return l}};var xe=class{agent;mode="active";reason="";tools;declared=[];hidden=new Set;guidance=[];given=new Map;#e=new Se;#t;constructor(e,t){this.agent=e,this.tools=t}get id(){return this.agent.session.header.
id}get workspace(){return this.agent.session.header.cwd??process.cwd()}messages(){return this.agent.session.deriveMessages()}reaches(e){return this.hidden.has(e)||this.declared.some(t=>t.name===e)}knows(e){
return!this.hidden.has(e)||this.#e.waiting.has(e)||this.given.get(I(e))===this.tools.hash(e)}get loaded(){return[...new Set([...hn(this.given.keys(),I),...this.#e.waiting])].filter(e=>this.hidden.has(
e)).length}say(e,{first:t=!1}={}){this.#e.say(e,t)}deliver(e){this.#e.deliver(e)}retract(e){this.#e.retract(e)}notice(e,t){let n=this.#t;return this.#t={length:e.length,id:(e.at(-1)??t[0])?.id},n===void 0?
!0:n.length===0?!e.some(({id:o})=>o===n.id):e[n.length-1]?.id!==n.id}logged(e){this.#e.logged(e)}refreshMarks(e,t){(t||this.#e.isUnlogged)&&this.readMarks(e)}readMarks(e){let t=new Map;for(let n of e){
let o=Me(n);for(let r in o)t.set(r,o[r])}this.given=t}flush(){let e=this.#e.flush(this,this.given);return e&&(this.given=new Map([...this.given,...Object.entries(Me(e)??{})])),e}};var ke="tool_call",Qe="Code Mode keeps the schemas in its prompt",fn=class{#e;#t;#n=new ye;#o=new WeakMap;#s=new WeakMap;#i=new WeakMap;#a=0;constructor(e,t){this.#e=e,this.#t=t}registryChanged(){this.#a++}heard(e,t){
this.#o.set(e,[...this.#o.get(e)??[],t])}async shape(e,t,n){let o=this.#o.get(e)??[];this.#o.delete(e);try{let r=this.#t.sessionOf(e);return r&&r.reason!==Qe&&(r.mode==="degraded"||ne(e.session))?await this.#c(
r,t,o):await this.#l(e,t,n,o)}catch(r){let i=this.#t.sessionOf(e);if(!i)return this.#t.faults.record("hiding tools",r),t;this.#t.degrade(i,"hiding tools",r);let a=this.#d(i,t);return this.#u(i)?a:n.withdraw(
[...this.#t.ownTools.keys()]).catch(()=>a)}}restore(e){let t=this.#s.get(e);if(!t)return;let{tools:n,sections:o}=this.#d(e,{...t.sent,tools:[...e.tools.all],sections:t.sections});t.sent.tools.splice(0,
1/0,...n),t.sent.sections.splice(0,1/0,...o)}#r(e,t){let{ownTools:n}=this.#t;return t.tools?.some(o=>o.name===ke)?n.get(ke).servesAgent(e):[...n.values()].some(o=>o.servesAgent(e))}async#l(e,t,n,o){let r=this.#t;
if(!this.#r(e,t))return r.sessionOf(e)?.reason!==Qe&&r.sessions.delete(e.session),t;let i=this.#f(t.tools??[]),a=Object.assign(r.sessionOf(e)??new xe(e,i),{tools:i,mode:"active",reason:""});r.sessions.
set(e.session,a);let c=Array.isArray(t.tools)?ut(this.#e,e.session):"the tools of a prompt assembly";if(c)throw new Error(`this dsh version lacks ${c}`);let l=(h,p)=>this.#d(Object.assign(a,{mode:h,reason:p}),
t);if(ht(t))return l("stock",Qe),n.isPreview?t:n.withdraw([...r.ownTools.keys()]);let d=ne(e.session);if(r.settings.applyTo==="preset"&&ot(this.#e,e)!==st&&!this.#u(a))return l("stock",'applyTo is "pr\
eset", and this session uses another one');if(d&&!this.#u(a))return l("stock","the session began without Frugal");if([...r.ownTools].some(([h,p])=>p.loader&&p.resident&&!i.get(h)))return l("limited","\
this agent may not use the loading tools");if(r.broken)throw new Error(r.broken);if(!await n.canHide())throw new Error("the host ignores changes to the tools array");let u=await this.#c(a,t,o),f=d||a.
mode!=="active"?void 0:await r.ask(a,"decline",a);return f===void 0?u:l("stock",f)}async#c(e,t,n){if(!Array.isArray(t.tools))return t;if((this.#i.get(e.tools)!==this.#a||!e.tools.hasSameNames(t.tools))&&
(e.tools=this.#f(t.tools)),e.mode==="active"&&n.length>0){this.#h(e,t),e.readMarks(e.messages());for(let i of n)await this.#t.run(e,"userText",e,i)}if(e.mode!=="active")return this.#d(e,t);this.#h(e,t);
let o=new Set(e.guidance.map(i=>i.section)),r={...t,tools:[...e.declared],sections:t.sections.filter(({name:i})=>!o.has(i))};return this.#s.set(e,{sent:r,sections:t.sections}),r}#h(e,t){let{ownTools:n,
subscribers:o}=this.#t,r=[...o].flatMap(({hooks:a})=>a.place??[]),i=new Set;for(let{name:a}of t.tools){let c=r.map(l=>l(e,a));c.includes("hide")&&!c.includes("declare")&&!n.get(a)?.resident&&i.add(a)}
e.hidden=i,e.declared=t.tools.filter(({name:a})=>!i.has(a)&&(!n.get(a)?.loader||r.length>0)),e.guidance=Et(t,e.tools,i)}#d(e,t){let n=e.mode==="degraded"&&this.#u(e),o=i=>{let a=this.#t.ownTools.get(i);
return!a||n&&(a.resident||!this.#t.broken)||e.mode==="limited"&&!a.loader};this.#s.delete(e);let r=t.tools?.filter(i=>o(i.name));return Object.assign(e,{hidden:new Set,guidance:[],declared:r??[]}),{...t,
tools:r}}#u({agent:e}){return"requestHeader"in e.session&&(ne(e.session)??[]).some(t=>this.#t.ownTools.has(t))}#f(e){let t=new we(e,this.#n);return this.#i.set(t,this.#a),t}};var mn=8e3,Ze=":frugal:";function et(s){return s.parent!==void 0||s.callId.includes(Ze)}async function lo(s,e,t,n,o){let{agent:r,signal:i,toolSet:a}=e;if(!te(s)){let f={callId:t,rootCallId:e.rootCallId,
parent:e.token,name:n,arguments:o,agent:r,signal:i};return s.tools.execute(f)}let c=[{type:"tool-call",id:t,name:n,arguments:JSON.stringify(o)}],{results:[l],additionalContexts:d,concluded:u}=await s.
tools.execute({calls:c,agent:r,signal:i,toolSet:a});if(!l)throw new Error(`the host returned no result for ${n}`);return{...l.result,additionalContexts:d,concludesTurn:u}}var pn=new WeakMap;async function gn(s,e,t,n){
let o=(pn.get(e)??0)+1;pn.set(e,o);let r=`${e.callId}${Ze}${o}`,i=e.agent?.session,a=i&&dt(s,i),c={rootCallId:e.rootCallId??e.callId,parentCallId:e.callId,subCallId:r,name:t,arguments:n};a&&i.append(`${a}\
-start`,c);let l=await lo(s,e,r,t,n);if(a){let d=H(l.content),u=l.meta===void 0||d.length>mn?{}:{meta:l.meta};i.append(a,{...c,...u,isError:l.isError,content:_(Q(d,mn))})}for(let d of l.additionalContexts??
[])e.deferContext(d);return l.concludesTurn&&e.concludeTurn(),l}function L(s){return s.callId.split(Ze)[0]}var yn=5,uo=32,ho=new Map([["string",s=>typeof s=="string"],["number",s=>typeof s=="number"],["integer",Number.isInteger],["boolean",s=>typeof s=="boolean"],["array",Array.isArray],["object",y],["null",
s=>s===null]]);function wn({type:s,enum:e},t){let n=[s??[]].flat();if(n.length>0&&!n.some(o=>ho.get(o)?.(t)??!0))return`must be ${n.join(" or ")}`;if(!(!Array.isArray(e)||e.length===0||typeof t=="obje\
ct"||e.includes(t)))return"is not one of the allowed values"}function bn(s,e){let t=ee(s),n=[];function o(i,a,c,l){if(!y(i)||l>uo||n.length>=yn||a===null&&c!=="")return;if(typeof i.$ref=="string")return o(
t(i.$ref),a,c,l+1);let d=wn(i,a);d?n.push(`${c===""?"the arguments":`"${c}"`} ${d}`):y(a)?r(i,a,c,l):Array.isArray(a)&&!i.prefixItems&&a.forEach((u,f)=>o(i.items,u,`${c}[${f}]`,l+1))}function r(i,a,c,l){
let d=y(i.properties)?i.properties:{},u=h=>c===""?h:`${c}.${h}`;for(let h of $(i.required)?i.required:[]){let p=d[h];(a[h]===null&&y(p)&&!p.nullable&&wn({type:p.type},null)!==void 0||!Object.hasOwn(a,
h))&&!(y(p)&&"default"in p)&&n.push(`"${u(h)}" is required`)}let f=i.additionalProperties===!1&&!i.patternProperties;for(let[h,p]of Object.entries(a))Object.hasOwn(d,h)?o(d[h],p,u(h),l+1):f&&n.push(`"${u(
h)}" is not a parameter`)}return o(s,e,"",0),n.slice(0,yn)}var Sn=class{bridged=new WeakMap;#e;#t=Te(()=>new Set);#n=Te(()=>new Map);constructor(e){this.#e=e}async before(e,t){let{name:n}=t,o=L(t),r=e.hidden.has(n)?e.tools.get(n):void 0,i=r&&!this.#e.ownTools.
has(n)?bn(r.parameters,t.arguments):[];return!r||i.length===0?this.#e.ask(e,"beforeCall",{session:e,id:o,name:n,args:y(t.arguments)?t.arguments:{}}):(this.#t(e).add(o),this.#e.record(e,{kind:"refused",
callId:o,by:"arguments"}),tt(n,i,R(r)))}async wantsWhole(e,t){return et(t)?L(t)!==t.callId:this.#e.ask(e,"wantsWhole",e)}restored(e,t){this.#n(this.#e.sessionOf(e.agent)).set(L(e),t)}async after(e,t,n,o){
if(et(t))return;let r=this.bridged.get(t),i=r?.name??t.name,a=r?.args??(y(t.arguments)?t.arguments:{}),c=n.isError&&!this.#t(e).delete(t.callId)&&!this.#e.ownTools.has(i);e.deliver(c?{full:[i]}:{guided:[
i]});let l=r?{...n,value:r.result.value}:n,d=i===ke?void 0:wt(i,l,o),u=this.#n(e).get(t.callId);this.#n(e).delete(t.callId);let f=d&&u&&W.includes(i)?bt(d,u):d,h={failed:n.isError,value:l.value,output:f,
whole:d?.body??""};for await(let p of this.#e.answers(e,"afterCall",{session:e,id:t.callId,name:i,args:a},h))h.output&&p!==void 0&&(h.output={...h.output,body:p});return h.output&&h.output!==d?_(yt(h.
output)):void 0}};function tt(s,e,t){return`${s} did not run: ${e.join("; ").replace(/\.$/,"")}. Its signature:
${t}`}var ji="frugal",xn=class{settings=ct.parse({});faults;subscribers=new Set;ownTools=new Map;sessions=new WeakMap;pockets;reports;broken;#e;constructor(e,t){this.faults=e,this.#e=t}configured(e,t){try{return e()}catch(n){
return this.faults.record("settings",n),this.broken??=A(n),t()}}async open(e){return e&&!this.sessionOf(e)&&await this.#e(e),this.sessionOf(e)}sessionOf(e){let t=e&&this.sessions.get(e.session);return t?.
agent===e?t:void 0}degrade(e,t,n){let o=A(n)===this.broken;o||this.faults.record(t,n),e.mode==="active"&&(e.mode="degraded",e.reason=o?A(n):`${t}: ${A(n)}`)}blame({name:e,essential:t},n,o,r){t&&n?this.
degrade(n,`${e} ${o}`,r):this.faults.record(`${e} ${o}`,r)}async*answers(e,t,...n){for(let o of this.subscribers){let r=o.hooks[t];if(r)try{let i=await r(...n);i!==void 0&&(yield i)}catch(i){this.blame(
o,e,t,i)}}}async run(e,t,...n){await Array.fromAsync(this.answers(e,t,...n))}async ask(e,t,...n){for await(let o of this.answers(e,t,...n))return o}tell(e,t,...n){for(let o of this.subscribers){let r=o.
hooks[t];r&&(async()=>r(...n))().catch(i=>this.blame(o,e,t,i))}}record(e,t){this.tell(e,"fact",e,t)}};var fo="Frugal does not serve this session. Call the declared tools directly.";function kn(s){let e=A(s).toWellFormed();return{isError:!0,content:_(`Error: ${e}`),error:{message:e}}}function mo(s){let{
$schema:e,...t}=at(s,{io:"input",override({jsonSchema:n}){n.maximum===Number.MAX_SAFE_INTEGER&&delete n.maximum,n.minimum===Number.MIN_SAFE_INTEGER&&delete n.minimum,n.additionalProperties===!1&&delete n.
additionalProperties,n.minLength===1&&delete n.minLength}});return t}function po(s){return y(s)?Object.fromEntries(Object.entries(s).filter(([,e])=>e!==null)):s}function Yi(s,e,t,n){let{name:o,description:r,
resident:i=!1,loader:a=!1,concurrent:c=!1}=n,l={name:o,description:r,parameters:mo(n.parameters)};async function d(f,h){if(e.broken&&!i)throw new Z(`${o} is off, because Frugal did not start as config\
ured. Use the declared tools.`);let p=lt(n.parameters,po(h.arguments));if("problems"in p)throw e.record(f,{kind:"refused",callId:L(h),by:"arguments"}),new Z(tt(o,p.problems,R(l)));let g=(w,S)=>gn(s,h,
w,S),m=await n.run(p.value,{session:f,signal:h.signal,exec:h,nest:g});return typeof m=="string"?{isError:!1,content:_(m)}:m}let u=vt(s,{...l,concurrent:()=>c,async run(f){let h=await e.open(f.agent);if(!h)
return kn(fo);try{return await d(h,f)}catch(p){return!(p instanceof Z)&&!f.signal.aborted&&e.blame(t,h,o,p),kn(p)}}});e.ownTools.set(o,{resident:i,loader:a,purpose:n.purpose,servesAgent:u}),St(s,()=>e.
ownTools.delete(o))}export{wo as a,bo as b,_ as c,H as d,An as e,Me as f,gt as g,vo as h,_o as i,W as j,Oo as k,yt as l,wt as m,Co as n,$o as o,No as p,Po as q,St as r,Ro as s,Lo as t,jo as u,Do as v,Ho as w,Wo as x,ne as y,
Vo as z,Bo as A,Uo as B,vt as C,qo as D,Go as E,Xo as F,Ze as G,lo as H,gn as I,Ot as J,b as K,x as L,k as M,R as N,Lt as O,F as P,U as Q,Wt as R,v as S,Bt as T,pe as U,be as V,I as W,dn as X,un as Y,
hn as Z,ao as _,ke as $,fn as aa,Sn as ba,fo as ca,kn as da,Yi as ea,ji as fa,xn as ga};
