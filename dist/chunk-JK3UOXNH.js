import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as Zs}from"./chunk-6TUKNTVM.js";import{a as uf,b as Ts,c as lf}from"./chunk-JWNO2FC6.js";var of=uf(kt=>{"use strict";kt.__esModule=!0;kt.distance=kt.closest=void 0;var Le=new Uint32Array(65536),$m=function(e,t){for(var r=e.length,n=t.length,o=1<<r-1,s=-1,i=0,c=r,a=r;a--;)Le[e.charCodeAt(a)]|=
1<<a;for(a=0;a<n;a++){var u=Le[t.charCodeAt(a)],l=u|i;u|=(u&s)+s^s,i|=~(u|s),s&=u,i&o&&c++,s&o&&c--,i=i<<1|1,s=s<<1|~(l|i),i&=l}for(a=r;a--;)Le[e.charCodeAt(a)]=0;return c},zm=function(e,t){for(var r=t.
length,n=e.length,o=[],s=[],i=Math.ceil(r/32),c=Math.ceil(n/32),a=0;a<i;a++)s[a]=-1,o[a]=0;for(var u=0;u<c-1;u++){for(var l=0,f=-1,p=u*32,m=Math.min(32,n)+p,h=p;h<m;h++)Le[e.charCodeAt(h)]|=1<<h;for(var a=0;a<
r;a++){var d=Le[t.charCodeAt(a)],g=s[a/32|0]>>>a&1,b=o[a/32|0]>>>a&1,_=d|l,$=((d|b)&f)+f^f|d|b,k=l|~($|f),w=f&$;k>>>31^g&&(s[a/32|0]^=1<<a),w>>>31^b&&(o[a/32|0]^=1<<a),k=k<<1|g,w=w<<1|b,f=w|~(_|k),l=k&
_}for(var h=p;h<m;h++)Le[e.charCodeAt(h)]=0}for(var v=0,P=-1,x=u*32,C=Math.min(32,n-x)+x,h=x;h<C;h++)Le[e.charCodeAt(h)]|=1<<h;for(var q=n,a=0;a<r;a++){var d=Le[t.charCodeAt(a)],g=s[a/32|0]>>>a&1,b=o[a/
32|0]>>>a&1,_=d|v,$=((d|b)&P)+P^P|d|b,k=v|~($|P),w=P&$;q+=k>>>n-1&1,q-=w>>>n-1&1,k>>>31^g&&(s[a/32|0]^=1<<a),w>>>31^b&&(o[a/32|0]^=1<<a),k=k<<1|g,w=w<<1|b,P=w|~(_|k),v=k&_}for(var h=x;h<C;h++)Le[e.charCodeAt(
h)]=0;return q},nf=function(e,t){if(e.length<t.length){var r=t;t=e,e=r}return t.length===0?e.length:e.length<=32?$m(e,t):zm(e,t)};kt.distance=nf;var Om=function(e,t){for(var r=1/0,n=0,o=0;o<t.length;o++){
var s=nf(e,t[o]);s<r&&(r=s,n=o)}return t[n]};kt.closest=Om});var pr=Symbol.for("yaml.alias"),dr=Symbol.for("yaml.document"),ie=Symbol.for("yaml.map"),Nn=Symbol.for("yaml.pair"),ee=Symbol.for("yaml.scalar"),Oe=Symbol.for("yaml.seq"),Y=Symbol.for("yaml.node.type"),
ce=e=>!!e&&typeof e=="object"&&e[Y]===pr,_e=e=>!!e&&typeof e=="object"&&e[Y]===dr,ae=e=>!!e&&typeof e=="object"&&e[Y]===ie,N=e=>!!e&&typeof e=="object"&&e[Y]===Nn,A=e=>!!e&&typeof e=="object"&&e[Y]===
ee,ue=e=>!!e&&typeof e=="object"&&e[Y]===Oe;function E(e){if(e&&typeof e=="object")switch(e[Y]){case ie:case Oe:return!0}return!1}function I(e){if(e&&typeof e=="object")switch(e[Y]){case pr:case ie:case ee:case Oe:
return!0}return!1}var mr=e=>(A(e)||E(e))&&!!e.anchor;var X=Symbol("break visit"),Cs=Symbol("skip children"),we=Symbol("remove node");function ve(e,t){let r=Ls(t);_e(e)?et(null,e.contents,r,Object.freeze([e]))===we&&(e.contents=null):et(null,e,r,Object.freeze(
[]))}ve.BREAK=X;ve.SKIP=Cs;ve.REMOVE=we;function et(e,t,r,n){let o=Ds(e,t,r,n);if(I(o)||N(o))return js(e,n,o),et(e,o,r,n);if(typeof o!="symbol"){if(E(t)){n=Object.freeze(n.concat(t));for(let s=0;s<t.items.
length;++s){let i=et(s,t.items[s],r,n);if(typeof i=="number")s=i-1;else{if(i===X)return X;i===we&&(t.items.splice(s,1),s-=1)}}}else if(N(t)){n=Object.freeze(n.concat(t));let s=et("key",t.key,r,n);if(s===
X)return X;s===we&&(t.key=null);let i=et("value",t.value,r,n);if(i===X)return X;i===we&&(t.value=null)}}return o}async function hr(e,t){let r=Ls(t);_e(e)?await tt(null,e.contents,r,Object.freeze([e]))===
we&&(e.contents=null):await tt(null,e,r,Object.freeze([]))}hr.BREAK=X;hr.SKIP=Cs;hr.REMOVE=we;async function tt(e,t,r,n){let o=await Ds(e,t,r,n);if(I(o)||N(o))return js(e,n,o),tt(e,o,r,n);if(typeof o!=
"symbol"){if(E(t)){n=Object.freeze(n.concat(t));for(let s=0;s<t.items.length;++s){let i=await tt(s,t.items[s],r,n);if(typeof i=="number")s=i-1;else{if(i===X)return X;i===we&&(t.items.splice(s,1),s-=1)}}}else if(N(
t)){n=Object.freeze(n.concat(t));let s=await tt("key",t.key,r,n);if(s===X)return X;s===we&&(t.key=null);let i=await tt("value",t.value,r,n);if(i===X)return X;i===we&&(t.value=null)}}return o}function Ls(e){
return typeof e=="object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&{Map:e.Collection,
Seq:e.Collection},e):e}function Ds(e,t,r,n){if(typeof r=="function")return r(e,t,n);if(ae(t))return r.Map?.(e,t,n);if(ue(t))return r.Seq?.(e,t,n);if(N(t))return r.Pair?.(e,t,n);if(A(t))return r.Scalar?.(
e,t,n);if(ce(t))return r.Alias?.(e,t,n)}function js(e,t,r){let n=t[t.length-1];if(E(n))n.items[e]=r;else if(N(n))e==="key"?n.key=r:n.value=r;else if(_e(n))n.contents=r;else{let o=ce(n)?"alias":"scalar";
throw new Error(`Cannot replace node with ${o} parent`)}}var ff={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},pf=e=>e.replace(/[!,[\]{}]/g,t=>ff[t]),xe=class e{constructor(t,r){this.docStart=null,this.docEnd=!1,this.yaml=Object.assign({},e.defaultYaml,
t),this.tags=Object.assign({},e.defaultTags,r)}clone(){let t=new e(this.yaml,this.tags);return t.docStart=this.docStart,t}atDocument(){let t=new e(this.yaml,this.tags);switch(this.yaml.version){case"1\
.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:e.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},e.defaultTags);break}return t}add(t,r){this.atNextDocument&&
(this.yaml={explicit:e.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},e.defaultTags),this.atNextDocument=!1);let n=t.trim().split(/[ \t]+/),o=n.shift();switch(o){case"%TAG":{if(n.length!==
2&&(r(0,"%TAG directive should contain exactly two parts"),n.length<2))return!1;let[s,i]=n;return this.tags[s]=i,!0}case"%YAML":{if(this.yaml.explicit=!0,n.length!==1)return r(0,"%YAML directive shoul\
d contain exactly one part"),!1;let[s]=n;if(s==="1.1"||s==="1.2")return this.yaml.version=s,!0;{let i=/^\d+\.\d+$/.test(s);return r(6,`Unsupported YAML version ${s}`,i),!1}}default:return r(0,`Unknown\
 directive ${o}`,!0),!1}}tagName(t,r){if(t==="!")return"!";if(t[0]!=="!")return r(`Not a valid tag: ${t}`),null;if(t[1]==="<"){let i=t.slice(2,-1);return i==="!"||i==="!!"?(r(`Verbatim tags aren't res\
olved, so ${t} is invalid.`),null):(t[t.length-1]!==">"&&r("Verbatim tags must end with a >"),i)}let[,n,o]=t.match(/^(.*!)([^!]*)$/s);o||r(`The ${t} tag has no suffix`);let s=this.tags[n];if(s)try{return s+
decodeURIComponent(o)}catch(i){return r(String(i)),null}return n==="!"?t:(r(`Could not resolve tag: ${t}`),null)}tagString(t){for(let[r,n]of Object.entries(this.tags))if(t.startsWith(n))return r+pf(t.
substring(n.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let r=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],n=Object.entries(this.tags),o;if(t&&n.length>0&&I(t.contents)){let s={};
ve(t.contents,(i,c)=>{I(c)&&c.tag&&(s[c.tag]=!0)}),o=Object.keys(s)}else o=[];for(let[s,i]of n)s==="!!"&&i==="tag:yaml.org,2002:"||(!t||o.some(c=>c.startsWith(i)))&&r.push(`%TAG ${s} ${i}`);return r.join(
`
`)}};xe.defaultYaml={explicit:!1,version:"1.2"};xe.defaultTags={"!!":"tag:yaml.org,2002:"};function gr(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let r=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(r)}return!0}function In(e){let t=new Set;return ve(
e,{Value(r,n){n.anchor&&t.add(n.anchor)}}),t}function En(e,t){for(let r=1;;++r){let n=`${e}${r}`;if(!t.has(n))return n}}function Rs(e,t){let r=[],n=new Map,o=null;return{onAnchor:s=>{r.push(s),o??(o=In(
e));let i=En(t,o);return o.add(i),i},setAnchors:()=>{for(let s of r){let i=n.get(s);if(typeof i=="object"&&i.anchor&&(A(i.node)||E(i.node)))i.node.anchor=i.anchor;else{let c=new Error("Failed to resol\
ve repeated object (this should not happen)");throw c.source=s,c}}},sourceObjects:n}}function De(e,t,r,n){if(n&&typeof n=="object")if(Array.isArray(n))for(let o=0,s=n.length;o<s;++o){let i=n[o],c=De(e,n,String(o),i);c===void 0?delete n[o]:c!==i&&(n[o]=c)}else if(n instanceof Map)for(let o of Array.
from(n.keys())){let s=n.get(o),i=De(e,n,o,s);i===void 0?n.delete(o):i!==s&&n.set(o,i)}else if(n instanceof Set)for(let o of Array.from(n)){let s=De(e,n,o,o);s===void 0?n.delete(o):s!==o&&(n.delete(o),
n.add(s))}else for(let[o,s]of Object.entries(n)){let i=De(e,n,o,s);i===void 0?delete n[o]:i!==s&&(n[o]=i)}return e.call(t,r,n)}function U(e,t,r){if(Array.isArray(e))return e.map((n,o)=>U(n,String(o),r));if(e&&typeof e.toJSON=="function"){if(!r||!mr(e))return e.toJSON(t,r);let n={aliasCount:0,count:1,res:void 0};r.anchors.set(
e,n),r.onCreate=s=>{n.res=s,delete r.onCreate};let o=e.toJSON(t,r);return r.onCreate&&r.onCreate(o),o}return typeof e=="bigint"&&!r?.keep?Number(e):e}var je=class{constructor(t){Object.defineProperty(this,Y,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return this.range&&(t.range=this.range.
slice()),t}toJS(t,{mapAsMap:r,maxAliasCount:n,onAnchor:o,reviver:s}={}){if(!_e(t))throw new TypeError("A document argument is required");let i={anchors:new Map,doc:t,keep:!0,mapAsMap:r===!0,mapKeyWarned:!1,
maxAliasCount:typeof n=="number"?n:100},c=U(this,"",i);if(typeof o=="function")for(let{count:a,res:u}of i.anchors.values())o(u,a);return typeof s=="function"?De(s,{"":c},"",c):c}};var Pe=class extends je{constructor(t){super(pr),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(t,r){if(r?.maxAliasCount===0)throw new ReferenceError(
"Alias resolution is disabled");let n;r?.aliasResolveCache?n=r.aliasResolveCache:(n=[],ve(t,{Node:(s,i)=>{(ce(i)||mr(i))&&n.push(i)}}),r&&(r.aliasResolveCache=n));let o;for(let s of n){if(s===this)break;
s.anchor===this.source&&(o=s)}if(o&&r){let{anchors:s,doc:i,maxAliasCount:c}=r,a=s.get(o);if(a||(U(o,null,r),a=s.get(o)),a?.res===void 0){let u="This should not happen: Alias anchor was not resolved?";
throw new ReferenceError(u)}if(c>=0&&(a.count+=1,a.aliasCount===0&&(a.aliasCount=yr(i,o,s)),a.count*a.aliasCount>c)){let u="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(
u)}}return o}toJSON(t,r){if(!r)return{source:this.source};let n=this.resolve(r.doc,r);if(!n){let o=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(
o)}return r.anchors.get(n).res}toString(t,r,n){let o=`*${this.source}`;if(t){if(gr(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){let s=`Unresolved alias (the anchor must be set\
 before the alias): ${this.source}`;throw new Error(s)}if(t.implicitKey)return`${o} `}return o}};function yr(e,t,r){if(ce(t)){let n=t.resolve(e),o=r&&n&&r.get(n);return o?o.count*o.aliasCount:0}else if(E(
t)){let n=0;for(let o of t.items){let s=yr(e,o,r);s>n&&(n=s)}return n}else if(N(t)){let n=yr(e,t.key,r),o=yr(e,t.value,r);return Math.max(n,o)}return 1}var br=e=>!e||typeof e!="function"&&typeof e!="object",S=class extends je{constructor(t){super(ee),this.value=t}toJSON(t,r){return r?.keep?this.value:U(this.value,t,r)}toString(){return String(this.value)}};
S.BLOCK_FOLDED="BLOCK_FOLDED";S.BLOCK_LITERAL="BLOCK_LITERAL";S.PLAIN="PLAIN";S.QUOTE_DOUBLE="QUOTE_DOUBLE";S.QUOTE_SINGLE="QUOTE_SINGLE";var df="tag:yaml.org,2002:";function mf(e,t,r){if(t){let n=r.filter(s=>s.tag===t),o=n.find(s=>!s.format)??n[0];if(!o)throw new Error(`Tag ${t} not found`);return o}return r.find(n=>n.identify?.(e)&&!n.
format)}function Ae(e,t,r){if(_e(e)&&(e=e.contents),I(e))return e;if(N(e)){let f=r.schema[ie].createNode?.(r.schema,null,r);return f.items.push(e),f}(e instanceof String||e instanceof Number||e instanceof
Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:n,onAnchor:o,onTagObj:s,schema:i,sourceObjects:c}=r,a;if(n&&e&&typeof e=="object"){if(a=c.get(e),a)return a.
anchor??(a.anchor=o(e)),new Pe(a.anchor);a={anchor:null,node:null},c.set(e,a)}t?.startsWith("!!")&&(t=df+t.slice(2));let u=mf(e,t,i.tags);if(!u){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!=
"object"){let f=new S(e);return a&&(a.node=f),f}u=e instanceof Map?i[ie]:Symbol.iterator in Object(e)?i[Oe]:i[ie]}s&&(s(u),delete r.onTagObj);let l=u?.createNode?u.createNode(r.schema,e,r):typeof u?.nodeClass?.
from=="function"?u.nodeClass.from(r.schema,e,r):new S(e);return t?l.tag=t:u.default||(l.tag=u.tag),a&&(a.node=l),l}function St(e,t,r){let n=r;for(let o=t.length-1;o>=0;--o){let s=t[o];if(typeof s=="number"&&Number.isInteger(s)&&s>=0){let i=[];i[s]=n,n=i}else n=new Map([[s,n]])}return Ae(n,void 0,{aliasDuplicateObjects:!1,
keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}var nt=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,
rt=class extends je{constructor(t,r){super(t),Object.defineProperty(this,"schema",{value:r,configurable:!0,enumerable:!1,writable:!0})}clone(t){let r=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return t&&(r.schema=t),r.items=r.items.map(n=>I(n)||N(n)?n.clone(t):n),this.range&&(r.range=this.range.slice()),r}addIn(t,r){if(nt(t))this.add(r);else{let[n,...o]=t,s=this.get(n,!0);if(E(s))s.addIn(
o,r);else if(s===void 0&&this.schema)this.set(n,St(this.schema,o,r));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${o}`)}}deleteIn(t){let[r,...n]=t;if(n.length===0)return this.
delete(r);let o=this.get(r,!0);if(E(o))return o.deleteIn(n);throw new Error(`Expected YAML collection at ${r}. Remaining path: ${n}`)}getIn(t,r){let[n,...o]=t,s=this.get(n,!0);return o.length===0?!r&&
A(s)?s.value:s:E(s)?s.getIn(o,r):void 0}hasAllNullValues(t){return this.items.every(r=>{if(!N(r))return!1;let n=r.value;return n==null||t&&A(n)&&n.value==null&&!n.commentBefore&&!n.comment&&!n.tag})}hasIn(t){
let[r,...n]=t;if(n.length===0)return this.has(r);let o=this.get(r,!0);return E(o)?o.hasIn(n):!1}setIn(t,r){let[n,...o]=t;if(o.length===0)this.set(n,r);else{let s=this.get(n,!0);if(E(s))s.setIn(o,r);else if(s===
void 0&&this.schema)this.set(n,St(this.schema,o,r));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${o}`)}}};var Ms=e=>e.replace(/^(?!$)(?: $)?/gm,"#");function se(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var ke=(e,t,r)=>e.endsWith(`
`)?se(r,t):r.includes(`
`)?`
`+se(r,t):(e.endsWith(" ")?"":" ")+r;var Tn="flow",_r="block",$t="quoted";function zt(e,t,r="flow",{indentAtStart:n,lineWidth:o=80,minContentWidth:s=20,onFold:i,onOverflow:c}={}){if(!o||o<0)return e;o<s&&(s=0);let a=Math.max(1+s,1+o-t.length);
if(e.length<=a)return e;let u=[],l={},f=o-t.length;typeof n=="number"&&(n>o-Math.max(2,s)?u.push(0):f=o-n);let p,m,h=!1,d=-1,g=-1,b=-1;r===_r&&(d=Fs(e,d,t.length),d!==-1&&(f=d+a));for(let $;$=e[d+=1];){
if(r===$t&&$==="\\"){switch(g=d,e[d+1]){case"x":d+=3;break;case"u":d+=5;break;case"U":d+=9;break;default:d+=1}b=d}if($===`
`)r===_r&&(d=Fs(e,d,t.length)),f=d+t.length+a,p=void 0;else{if($===" "&&m&&m!==" "&&m!==`
`&&m!=="	"){let k=e[d+1];k&&k!==" "&&k!==`
`&&k!=="	"&&(p=d)}if(d>=f)if(p)u.push(p),f=p+a,p=void 0;else if(r===$t){for(;m===" "||m==="	";)m=$,$=e[d+=1],h=!0;let k=d>b+1?d-2:g-1;if(l[k])return e;u.push(k),l[k]=!0,f=k+a,p=void 0}else h=!0}m=$}if(h&&
c&&c(),u.length===0)return e;i&&i();let _=e.slice(0,u[0]);for(let $=0;$<u.length;++$){let k=u[$],w=u[$+1]||e.length;k===0?_=`
${t}${e.slice(0,w)}`:(r===$t&&l[k]&&(_+=`${e[k]}\\`),_+=`
${t}${e.slice(k+1,w)}`)}return _}function Fs(e,t,r){let n=t,o=t+1,s=e[o];for(;s===" "||s==="	";)if(t<o+r)s=e[++t];else{do s=e[++t];while(s&&s!==`
`);n=t,o=t+1,s=e[o]}return n}var vr=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),xr=e=>/^(%|---|\.\.\.)/m.test(e);function hf(e,t,r){if(!t||t<0)
return!1;let n=t-r,o=e.length;if(o<=n)return!1;for(let s=0,i=0;s<o;++s)if(e[s]===`
`){if(s-i>n)return!0;if(i=s+1,o-i<=n)return!1}return!0}function Ot(e,t){let r=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return r;let{implicitKey:n}=t,o=t.options.doubleQuotedMinMultiLineLength,
s=t.indent||(xr(e)?"  ":""),i="",c=0;for(let a=0,u=r[a];u;u=r[++a])if(u===" "&&r[a+1]==="\\"&&r[a+2]==="n"&&(i+=r.slice(c,a)+"\\ ",a+=1,c=a,u="\\"),u==="\\")switch(r[a+1]){case"u":{i+=r.slice(c,a);let l=r.
substr(a+2,4);switch(l){case"0000":i+="\\0";break;case"0007":i+="\\a";break;case"000b":i+="\\v";break;case"001b":i+="\\e";break;case"0085":i+="\\N";break;case"00a0":i+="\\_";break;case"2028":i+="\\L";
break;case"2029":i+="\\P";break;default:l.substr(0,2)==="00"?i+="\\x"+l.substr(2):i+=r.substr(a,6)}a+=5,c=a+1}break;case"n":if(n||r[a+2]==='"'||r.length<o)a+=1;else{for(i+=r.slice(c,a)+`

`;r[a+2]==="\\"&&r[a+3]==="n"&&r[a+4]!=='"';)i+=`
`,a+=2;i+=s,r[a+2]===" "&&(i+="\\"),a+=1,c=a+1}break;default:a+=1}return i=c?i+r.slice(c):r,n?i:zt(i,s,$t,vr(t,!1))}function Zn(e,t){if(t.options.singleQuote===!1||t.implicitKey&&e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return Ot(e,t);let r=t.indent||(xr(e)?"  ":""),n="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${r}`)+"'";return t.implicitKey?n:zt(n,r,Tn,vr(t,!1))}function ot(e,t){let{singleQuote:r}=t.options,n;if(r===!1)n=Ot;else{let o=e.includes('"'),s=e.includes("'");o&&!s?n=Zn:s&&!o?n=Ot:n=r?Zn:Ot}return n(
e,t)}var Cn;try{Cn=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{Cn=/\n+(?!\n|$)/g}function wr({comment:e,type:t,value:r},n,o,s){let{blockQuote:i,commentString:c,lineWidth:a}=n.options;if(!i||/\n[\t ]+$/.test(r))return ot(r,n);let u=n.indent||(n.forceBlockIndent||
xr(r)?"  ":""),l=i==="literal"?!0:i==="folded"||t===S.BLOCK_FOLDED?!1:t===S.BLOCK_LITERAL?!0:!hf(r,a,u.length);if(!r)return l?`|
`:`>
`;let f,p;for(p=r.length;p>0;--p){let w=r[p-1];if(w!==`
`&&w!=="	"&&w!==" ")break}let m=r.substring(p),h=m.indexOf(`
`);h===-1?f="-":r===m||h!==m.length-1?(f="+",s&&s()):f="",m&&(r=r.slice(0,-m.length),m[m.length-1]===`
`&&(m=m.slice(0,-1)),m=m.replace(Cn,`$&${u}`));let d=!1,g,b=-1;for(g=0;g<r.length;++g){let w=r[g];if(w===" ")d=!0;else if(w===`
`)b=g;else break}let _=r.substring(0,b<g?b+1:g);_&&(r=r.substring(_.length),_=_.replace(/\n+/g,`$&${u}`));let k=(d?u?"2":"1":"")+f;if(e&&(k+=" "+c(e.replace(/ ?[\r\n]+/g," ")),o&&o()),!l){let w=r.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${u}`),v=!1,P=vr(n,!0);i!=="folded"&&t!==S.BLOCK_FOLDED&&(P.onOverflow=()=>{v=!0});let x=zt(`${_}${w}${m}`,u,_r,
P);if(!v)return`>${k}
${u}${x}`}return r=r.replace(/\n+/g,`$&${u}`),`|${k}
${u}${_}${r}${m}`}function gf(e,t,r,n){let{type:o,value:s}=e,{actualString:i,implicitKey:c,indent:a,indentStep:u,inFlow:l}=t;if(c&&s.includes(`
`)||l&&/[[\]{},]/.test(s))return ot(s,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(s))return c||l||!s.includes(`
`)?ot(s,t):wr(e,t,r,n);if(!c&&!l&&o!==S.PLAIN&&s.includes(`
`))return wr(e,t,r,n);if(xr(s)){if(a==="")return t.forceBlockIndent=!0,wr(e,t,r,n);if(c&&a===u)return ot(s,t)}let f=s.replace(/\n+/g,`$&
${a}`);if(i){let p=d=>d.default&&d.tag!=="tag:yaml.org,2002:str"&&d.test?.test(f),{compat:m,tags:h}=t.doc.schema;if(h.some(p)||m?.some(p))return ot(s,t)}return c?f:zt(f,a,Tn,vr(t,!1))}function Ge(e,t,r,n){
let{implicitKey:o,inFlow:s}=t,i=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:c}=e;c!==S.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(i.value)&&(c=
S.QUOTE_DOUBLE);let a=l=>{switch(l){case S.BLOCK_FOLDED:case S.BLOCK_LITERAL:return o||s?ot(i.value,t):wr(i,t,r,n);case S.QUOTE_DOUBLE:return Ot(i.value,t);case S.QUOTE_SINGLE:return Zn(i.value,t);case S.
PLAIN:return gf(i,t,r,n);default:return null}},u=a(c);if(u===null){let{defaultKeyType:l,defaultStringType:f}=t.options,p=o&&l||f;if(u=a(p),u===null)throw new Error(`Unsupported default string type ${p}`)}
return u}function kr(e,t){let r=Object.assign({blockQuote:!0,commentString:Ms,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"fal\
se",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"true",verifyAliasOrder:!0},e.schema.toStringOptions,t),
n;switch(r.collectionStyle){case"block":n=!1;break;case"flow":n=!0;break;default:n=null}return{anchors:new Set,doc:e,flowCollectionPadding:r.flowCollectionPadding?" ":"",indent:"",indentStep:typeof r.
indent=="number"?" ".repeat(r.indent):"  ",inFlow:n,options:r}}function yf(e,t){if(t.tag){let o=e.filter(s=>s.tag===t.tag);if(o.length>0)return o.find(s=>s.format===t.format)??o[0]}let r,n;if(A(t)){n=
t.value;let o=e.filter(s=>s.identify?.(n));if(o.length>1){let s=o.filter(i=>i.test);s.length>0&&(o=s)}r=o.find(s=>s.format===t.format)??o.find(s=>!s.format)}else n=t,r=e.find(o=>o.nodeClass&&n instanceof
o.nodeClass);if(!r){let o=n?.constructor?.name??(n===null?"null":typeof n);throw new Error(`Tag not resolved for ${o} value`)}return r}function bf(e,t,{anchors:r,doc:n}){if(!n.directives)return"";let o=[],
s=(A(e)||E(e))&&e.anchor;s&&gr(s)&&(r.add(s),o.push(`&${s}`));let i=e.tag??(t.default?null:t.tag);return i&&o.push(n.directives.tagString(i)),o.join(" ")}function Ne(e,t,r,n){if(N(e))return e.toString(
t,r,n);if(ce(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.
add(e):t.resolvedAliases=new Set([e]),e=e.resolve(t.doc)}let o,s=I(e)?e:t.doc.createNode(e,{onTagObj:a=>o=a});o??(o=yf(t.doc.schema.tags,s));let i=bf(s,o,t);i.length>0&&(t.indentAtStart=(t.indentAtStart??
0)+i.length+1);let c=typeof o.stringify=="function"?o.stringify(s,t,r,n):A(s)?Ge(s,t,r,n):s.toString(t,r,n);return i?A(s)||c[0]==="{"||c[0]==="["?`${i} ${c}`:`${i}
${t.indent}${c}`:c}function Bs({key:e,value:t},r,n,o){let{allNullValues:s,doc:i,indent:c,indentStep:a,options:{commentString:u,indentSeq:l,simpleKeys:f}}=r,p=I(e)&&e.comment||null;if(f){if(p)throw new Error("With simple\
 keys, key nodes cannot have comments");if(E(e)||!I(e)&&typeof e=="object"){let P="With simple keys, collection cannot be used as a key value";throw new Error(P)}}let m=!f&&(!e||p&&t==null&&!r.inFlow||
E(e)||(A(e)?e.type===S.BLOCK_FOLDED||e.type===S.BLOCK_LITERAL:typeof e=="object"));r=Object.assign({},r,{allNullValues:!1,implicitKey:!m&&(f||!s),indent:c+a});let h=!1,d=!1,g=Ne(e,r,()=>h=!0,()=>d=!0);
if(!m&&!r.inFlow&&g.length>1024){if(f)throw new Error("With simple keys, single line scalar must not span more than 1024 characters");m=!0}if(r.inFlow){if(s||t==null)return h&&n&&n(),g===""?"?":m?`? ${g}`:
g}else if(s&&!f||t==null&&m)return g=`? ${g}`,p&&!h?g+=ke(g,r.indent,u(p)):d&&o&&o(),g;h&&(p=null),m?(p&&(g+=ke(g,r.indent,u(p))),g=`? ${g}
${c}:`):(g=`${g}:`,p&&(g+=ke(g,r.indent,u(p))));let b,_,$;I(t)?(b=!!t.spaceBefore,_=t.commentBefore,$=t.comment):(b=!1,_=null,$=null,t&&typeof t=="object"&&(t=i.createNode(t))),r.implicitKey=!1,!m&&!p&&
A(t)&&(r.indentAtStart=g.length+1),d=!1,!l&&a.length>=2&&!r.inFlow&&!m&&ue(t)&&!t.flow&&!t.tag&&!t.anchor&&(r.indent=r.indent.substring(2));let k=!1,w=Ne(t,r,()=>k=!0,()=>d=!0),v=" ";if(p||b||_){if(v=
b?`
`:"",_){let P=u(_);v+=`
${se(P,r.indent)}`}w===""&&!r.inFlow?v===`
`&&$&&(v=`

`):v+=`
${r.indent}`}else if(!m&&E(t)){let P=w[0],x=w.indexOf(`
`),C=x!==-1,q=r.inFlow??t.flow??t.items.length===0;if(C||!q){let ze=!1;if(C&&(P==="&"||P==="!")){let F=w.indexOf(" ");P==="&"&&F!==-1&&F<x&&w[F+1]==="!"&&(F=w.indexOf(" ",F+1)),(F===-1||x<F)&&(ze=!0)}
ze||(v=`
${r.indent}`)}}else(w===""||w[0]===`
`)&&(v="");return g+=v+w,r.inFlow?k&&n&&n():$&&!k?g+=ke(g,r.indent,u($)):d&&o&&o(),g}function Sr(e,t){(e==="debug"||e==="warn")&&console.warn(t)}var $r="<<",le={identify:e=>e===$r||typeof e=="symbol"&&e.description===$r,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new S(Symbol($r)),{addToJSMap:Dn}),stringify:()=>$r},
Us=(e,t)=>(le.identify(t)||A(t)&&(!t.type||t.type===S.PLAIN)&&le.identify(t.value))&&e?.doc.schema.tags.some(r=>r.tag===le.tag&&r.default);function Dn(e,t,r){let n=Ks(e,r);if(ue(n))for(let o of n.items)
Ln(e,t,o);else if(Array.isArray(n))for(let o of n)Ln(e,t,o);else Ln(e,t,n)}function Ln(e,t,r){let n=Ks(e,r);if(!ae(n))throw new Error("Merge sources must be maps or map aliases");let o=n.toJSON(null,e,
Map);for(let[s,i]of o)t instanceof Map?t.has(s)||t.set(s,i):t instanceof Set?t.add(s):Object.prototype.hasOwnProperty.call(t,s)||Object.defineProperty(t,s,{value:i,writable:!0,enumerable:!0,configurable:!0});
return t}function Ks(e,t){return e&&ce(t)?t.resolve(e.doc,e):t}function zr(e,t,{key:r,value:n}){if(I(r)&&r.addToJSMap)r.addToJSMap(e,t,n);else if(Us(e,r))Dn(e,t,n);else{let o=U(r,"",e);if(t instanceof Map)t.set(o,U(n,o,e));else if(t instanceof Set)t.add(o);else{let s=_f(
r,o,e),i=U(n,s,e);s in t?Object.defineProperty(t,s,{value:i,writable:!0,enumerable:!0,configurable:!0}):t[s]=i}}return t}function _f(e,t,r){if(t===null)return"";if(typeof t!="object")return String(t);
if(I(e)&&r?.doc){let n=kr(r.doc,{});n.anchors=new Set;for(let s of r.anchors.keys())n.anchors.add(s.anchor);n.inFlow=!0,n.inStringifyKey=!0;let o=e.toString(n);if(!r.mapKeyWarned){let s=JSON.stringify(
o);s.length>40&&(s=s.substring(0,36)+'..."'),Sr(r.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${s}. Set mapAsMap: true to use object keys.`),r.
mapKeyWarned=!0}return o}return JSON.stringify(t)}function st(e,t,r){let n=Ae(e,void 0,r),o=Ae(t,void 0,r);return new M(n,o)}var M=class e{constructor(t,r=null){Object.defineProperty(this,Y,{value:Nn}),this.key=t,this.value=r}clone(t){let{key:r,value:n}=this;
return I(r)&&(r=r.clone(t)),I(n)&&(n=n.clone(t)),new e(r,n)}toJSON(t,r){let n=r?.mapAsMap?new Map:{};return zr(r,n,this)}toString(t,r,n){return t?.doc?Bs(this,t,r,n):JSON.stringify(this)}};function Pr(e,t,r){return(t.inFlow??e.flow?vf:wf)(e,t,r)}function wf({comment:e,items:t},r,{blockItemPrefix:n,flowChars:o,itemIndent:s,onChompKeep:i,onComment:c}){let{indent:a,options:{commentString:u}}=r,
l=Object.assign({},r,{indent:s,type:null}),f=!1,p=[];for(let h=0;h<t.length;++h){let d=t[h],g=null;if(I(d))!f&&d.spaceBefore&&p.push(""),Or(r,p,d.commentBefore,f),d.comment&&(g=d.comment);else if(N(d)){
let _=I(d.key)?d.key:null;_&&(!f&&_.spaceBefore&&p.push(""),Or(r,p,_.commentBefore,f))}f=!1;let b=Ne(d,l,()=>g=null,()=>f=!0);g&&(b+=ke(b,s,u(g))),f&&g&&(f=!1),p.push(n+b)}let m;if(p.length===0)m=o.start+
o.end;else{m=p[0];for(let h=1;h<p.length;++h){let d=p[h];m+=d?`
${a}${d}`:`
`}}return e?(m+=`
`+se(u(e),a),c&&c()):f&&i&&i(),m}function vf({items:e},t,{flowChars:r,itemIndent:n}){let{indent:o,indentStep:s,flowCollectionPadding:i,options:{commentString:c}}=t;n+=s;let a=Object.assign({},t,{indent:n,
inFlow:!0,type:null}),u=!1,l=0,f=[];for(let h=0;h<e.length;++h){let d=e[h],g=null;if(I(d))d.spaceBefore&&f.push(""),Or(t,f,d.commentBefore,!1),d.comment&&(g=d.comment);else if(N(d)){let _=I(d.key)?d.key:
null;_&&(_.spaceBefore&&f.push(""),Or(t,f,_.commentBefore,!1),_.comment&&(u=!0));let $=I(d.value)?d.value:null;$?($.comment&&(g=$.comment),$.commentBefore&&(u=!0)):d.value==null&&_?.comment&&(g=_.comment)}
g&&(u=!0);let b=Ne(d,a,()=>g=null);u||(u=f.length>l||b.includes(`
`)),h<e.length-1?b+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(u||(u=f.reduce((_,$)=>_+$.length+2,2)+(b.length+2)>t.options.lineWidth)),u&&(b+=",")),g&&(b+=ke(b,n,c(g))),f.push(b),l=f.length}
let{start:p,end:m}=r;if(f.length===0)return p+m;if(!u){let h=f.reduce((d,g)=>d+g.length+2,2);u=t.options.lineWidth>0&&h>t.options.lineWidth}if(u){let h=p;for(let d of f)h+=d?`
${s}${o}${d}`:`
`;return`${h}
${o}${m}`}else return`${p}${i}${f.join(" ")}${i}${m}`}function Or({indent:e,options:{commentString:t}},r,n,o){if(n&&o&&(n=n.replace(/^\n+/,"")),n){let s=se(t(n),e);r.push(s.trimStart())}}function Re(e,t){let r=A(t)?t.value:t;for(let n of e)if(N(n)&&(n.key===t||n.key===r||A(n.key)&&n.key.value===r))return n}var B=class extends rt{static get tagName(){return"tag:yaml.org,2002:map"}constructor(t){
super(ie,t),this.items=[]}static from(t,r,n){let{keepUndefined:o,replacer:s}=n,i=new this(t),c=(a,u)=>{if(typeof s=="function")u=s.call(r,a,u);else if(Array.isArray(s)&&!s.includes(a))return;(u!==void 0||
o)&&i.items.push(st(a,u,n))};if(r instanceof Map)for(let[a,u]of r)c(a,u);else if(r&&typeof r=="object")for(let a of Object.keys(r))c(a,r[a]);return typeof t.sortMapEntries=="function"&&i.items.sort(t.
sortMapEntries),i}add(t,r){let n;N(t)?n=t:!t||typeof t!="object"||!("key"in t)?n=new M(t,t?.value):n=new M(t.key,t.value);let o=Re(this.items,n.key),s=this.schema?.sortMapEntries;if(o){if(!r)throw new Error(
`Key ${n.key} already set`);A(o.value)&&br(n.value)?o.value.value=n.value:o.value=n.value}else if(s){let i=this.items.findIndex(c=>s(n,c)<0);i===-1?this.items.push(n):this.items.splice(i,0,n)}else this.
items.push(n)}delete(t){let r=Re(this.items,t);return r?this.items.splice(this.items.indexOf(r),1).length>0:!1}get(t,r){let o=Re(this.items,t)?.value;return(!r&&A(o)?o.value:o)??void 0}has(t){return!!Re(
this.items,t)}set(t,r){this.add(new M(t,r),!0)}toJSON(t,r,n){let o=n?new n:r?.mapAsMap?new Map:{};r?.onCreate&&r.onCreate(o);for(let s of this.items)zr(r,o,s);return o}toString(t,r,n){if(!t)return JSON.
stringify(this);for(let o of this.items)if(!N(o))throw new Error(`Map items must all be pairs; found ${JSON.stringify(o)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&(t=Object.assign(
{},t,{allNullValues:!0})),Pr(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:n,onComment:r})}};var fe={collection:"map",default:!0,nodeClass:B,tag:"tag:yaml.org,2002:map",resolve(e,t){return ae(e)||t("Expected a mapping for this tag"),e},createNode:(e,t,r)=>B.from(e,t,r)};var G=class extends rt{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(Oe,t),this.items=[]}add(t){this.items.push(t)}delete(t){let r=Ar(t);return typeof r!="number"?!1:this.items.
splice(r,1).length>0}get(t,r){let n=Ar(t);if(typeof n!="number")return;let o=this.items[n];return!r&&A(o)?o.value:o}has(t){let r=Ar(t);return typeof r=="number"&&r<this.items.length}set(t,r){let n=Ar(
t);if(typeof n!="number")throw new Error(`Expected a valid index, not ${t}.`);let o=this.items[n];A(o)&&br(r)?o.value=r:this.items[n]=r}toJSON(t,r){let n=[];r?.onCreate&&r.onCreate(n);let o=0;for(let s of this.
items)n.push(U(s,String(o++),r));return n}toString(t,r,n){return t?Pr(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:n,onComment:r}):JSON.stringify(
this)}static from(t,r,n){let{replacer:o}=n,s=new this(t);if(r&&Symbol.iterator in Object(r)){let i=0;for(let c of r){if(typeof o=="function"){let a=r instanceof Set?c:String(i++);c=o.call(r,a,c)}s.items.
push(Ae(c,void 0,n))}}return s}};function Ar(e){let t=A(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(t)&&t>=0?t:null}var pe={collection:"seq",default:!0,nodeClass:G,tag:"tag:yaml.org,2002:seq",resolve(e,t){return ue(e)||t("Expected a sequence for this tag"),e},createNode:(e,t,r)=>G.from(e,t,r)};var Me={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,r,n){return t=Object.assign({actualString:!0},t),Ge(e,t,r,n)}};var We={identify:e=>e==null,createNode:()=>new S(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new S(null),stringify:({source:e},t)=>typeof e=="string"&&We.test.
test(e)?e:t.options.nullStr};var Pt={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new S(e[0]==="t"||e[0]==="T"),stringify({source:e,value:t},r){if(e&&
Pt.test.test(e)){let n=e[0]==="t"||e[0]==="T";if(t===n)return e}return t?r.options.trueStr:r.options.falseStr}};function W({format:e,minFractionDigits:t,tag:r,value:n}){if(typeof n=="bigint")return String(n);let o=typeof n=="number"?n:Number(n);if(!isFinite(o))return isNaN(o)?".nan":o<0?"-.inf":".inf";let s=Object.
is(n,-0)?"-0":JSON.stringify(n);if(!e&&t&&(!r||r==="tag:yaml.org,2002:float")&&/^-?\d/.test(s)&&!s.includes("e")){let i=s.indexOf(".");i<0&&(i=s.length,s+=".");let c=t-(s.length-i-1);for(;c-- >0;)s+="\
0"}return s}var Nr={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()==="nan"?NaN:e[0]==="-"?Number.
NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:W},Ir={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():W(e)}},Er={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(e){let t=new S(parseFloat(e)),r=e.indexOf(".");return r!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=e.length-r-1),t},stringify:W};var Tr=e=>typeof e=="bigint"||Number.isInteger(e),jn=(e,t,r,{intAsBigInt:n})=>n?BigInt(e):parseInt(e.substring(t),r);function Js(e,t,r){let{value:n}=e;return Tr(n)&&n>=0?r+n.toString(t):W(e)}var Zr={identify:e=>Tr(
e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,r)=>jn(e,2,8,r),stringify:e=>Js(e,8,"0o")},Cr={identify:Tr,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,
resolve:(e,t,r)=>jn(e,0,10,r),stringify:W},Lr={identify:e=>Tr(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,r)=>jn(e,2,16,r),stringify:e=>Js(e,16,"0\
x")};var Vs=[fe,pe,Me,We,Pt,Zr,Cr,Lr,Nr,Ir,Er];function qs(e){return typeof e=="bigint"||Number.isInteger(e)}var Dr=({value:e})=>JSON.stringify(e),xf=[{identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify:Dr},
{identify:e=>e==null,createNode:()=>new S(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:Dr},{identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:\
bool",test:/^true$|^false$/,resolve:e=>e==="true",stringify:Dr},{identify:qs,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{intAsBigInt:r})=>r?BigInt(e):parseInt(e,10),
stringify:({value:e})=>qs(e)?e.toString():JSON.stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:e=>parseFloat(
e),stringify:Dr}],kf={default:!0,tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},Gs=[fe,pe].concat(xf,kf);var At={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){if(typeof atob=="function"){let r=atob(e.replace(/[\n\r]/g,"")),n=new Uint8Array(r.length);for(let o=0;o<
r.length;++o)n[o]=r.charCodeAt(o);return n}else return t("This environment does not support reading binary tags; either Buffer or atob is required"),e},stringify({comment:e,type:t,value:r},n,o,s){if(!r)
return"";let i=r,c;if(typeof btoa=="function"){let a="";for(let u=0;u<i.length;++u)a+=String.fromCharCode(i[u]);c=btoa(a)}else throw new Error("This environment does not support writing binary tags; e\
ither Buffer or btoa is required");if(t??(t=S.BLOCK_LITERAL),t!==S.QUOTE_DOUBLE){let a=Math.max(n.options.lineWidth-n.indent.length,n.options.minContentWidth),u=Math.ceil(c.length/a),l=new Array(u);for(let f=0,
p=0;f<u;++f,p+=a)l[f]=c.substr(p,a);c=l.join(t===S.BLOCK_LITERAL?`
`:" ")}return Ge({comment:e,type:t,value:c},n,o,s)}};function Rn(e,t){if(ue(e))for(let r=0;r<e.items.length;++r){let n=e.items[r];if(!N(n)){if(ae(n)){n.items.length>1&&t("Each pair must have its own sequence indicator");let o=n.items[0]||new M(new S(null));
if(n.commentBefore&&(o.key.commentBefore=o.key.commentBefore?`${n.commentBefore}
${o.key.commentBefore}`:n.commentBefore),n.comment){let s=o.value??o.key;s.comment=s.comment?`${n.comment}
${s.comment}`:n.comment}n=o}e.items[r]=N(n)?n:new M(n)}}else t("Expected a sequence for this tag");return e}function Mn(e,t,r){let{replacer:n}=r,o=new G(e);o.tag="tag:yaml.org,2002:pairs";let s=0;if(t&&
Symbol.iterator in Object(t))for(let i of t){typeof n=="function"&&(i=n.call(t,String(s++),i));let c,a;if(Array.isArray(i))if(i.length===2)c=i[0],a=i[1];else throw new TypeError(`Expected [key, value]\
 tuple: ${i}`);else if(i&&i instanceof Object){let u=Object.keys(i);if(u.length===1)c=u[0],a=i[c];else throw new TypeError(`Expected tuple with one key, not ${u.length} keys`)}else c=i;o.items.push(st(
c,a,r))}return o}var Nt={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:Rn,createNode:Mn};var it=class e extends G{constructor(){super(),this.add=B.prototype.add.bind(this),this.delete=B.prototype.delete.bind(this),this.get=B.prototype.get.bind(this),this.has=B.prototype.has.bind(this),this.
set=B.prototype.set.bind(this),this.tag=e.tag}toJSON(t,r){if(!r)return super.toJSON(t);let n=new Map;r?.onCreate&&r.onCreate(n);for(let o of this.items){let s,i;if(N(o)?(s=U(o.key,"",r),i=U(o.value,s,
r)):s=U(o,"",r),n.has(s))throw new Error("Ordered maps must not include duplicate keys");n.set(s,i)}return n}static from(t,r,n){let o=Mn(t,r,n),s=new this;return s.items=o.items,s}};it.tag="tag:yaml.o\
rg,2002:omap";var It={collection:"seq",identify:e=>e instanceof Map,nodeClass:it,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){let r=Rn(e,t),n=[];for(let{key:o}of r.items)A(o)&&(n.includes(o.value)?
t(`Ordered maps must not include duplicate keys: ${o.value}`):n.push(o.value));return Object.assign(new it,r)},createNode:(e,t,r)=>it.from(e,t,r)};function Ws({value:e,source:t},r){return t&&(e?Fn:Bn).test.test(t)?t:e?r.options.trueStr:r.options.falseStr}var Fn={identify:e=>e===!0,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,
resolve:()=>new S(!0),stringify:Ws},Bn={identify:e=>e===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new S(!1),stringify:Ws};var Ys={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()==="nan"?NaN:e[0]==="-"?Number.
NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:W},Hs={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:e=>parseFloat(e.replace(/_/g,"")),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():W(e)}},Xs={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,
resolve(e){let t=new S(parseFloat(e.replace(/_/g,""))),r=e.indexOf(".");if(r!==-1){let n=e.substring(r+1).replace(/_/g,"");n[n.length-1]==="0"&&(t.minFractionDigits=n.length)}return t},stringify:W};var Et=e=>typeof e=="bigint"||Number.isInteger(e);function jr(e,t,r,{intAsBigInt:n}){let o=e[0];if((o==="-"||o==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),n){switch(r){case 2:e=`0b${e}`;break;case 8:
e=`0o${e}`;break;case 16:e=`0x${e}`;break}let i=BigInt(e);return o==="-"?BigInt(-1)*i:i}let s=parseInt(e,r);return o==="-"?-1*s:s}function Un(e,t,r){let{value:n}=e;if(Et(n)){let o=n.toString(t);return n<
0?"-"+r+o.substr(1):r+o}return W(e)}var Qs={identify:Et,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,r)=>jr(e,2,2,r),stringify:e=>Un(e,2,"0b")},ei={identify:Et,
default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,r)=>jr(e,1,8,r),stringify:e=>Un(e,8,"0")},ti={identify:Et,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,
resolve:(e,t,r)=>jr(e,0,10,r),stringify:W},ri={identify:Et,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(e,t,r)=>jr(e,2,16,r),stringify:e=>Un(e,16,"0x")};var ct=class e extends B{constructor(t){super(t),this.tag=e.tag}add(t){let r;N(t)?r=t:t&&typeof t=="object"&&"key"in t&&"value"in t&&t.value===null?r=new M(t.key,null):r=new M(t,null),Re(this.items,r.
key)||this.items.push(r)}get(t,r){let n=Re(this.items,t);return!r&&N(n)?A(n.key)?n.key.value:n.key:n}set(t,r){if(typeof r!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YA\
ML set, not ${typeof r}`);let n=Re(this.items,t);n&&!r?this.items.splice(this.items.indexOf(n),1):!n&&r&&this.items.push(new M(t))}toJSON(t,r){return super.toJSON(t,r,Set)}toString(t,r,n){if(!t)return JSON.
stringify(this);if(this.hasAllNullValues(!0))return super.toString(Object.assign({},t,{allNullValues:!0}),r,n);throw new Error("Set items must all have null values")}static from(t,r,n){let{replacer:o}=n,
s=new this(t);if(r&&Symbol.iterator in Object(r))for(let i of r)typeof o=="function"&&(i=o.call(r,i,i)),s.items.push(st(i,null,n));return s}};ct.tag="tag:yaml.org,2002:set";var Tt={collection:"map",identify:e=>e instanceof
Set,nodeClass:ct,default:!1,tag:"tag:yaml.org,2002:set",createNode:(e,t,r)=>ct.from(e,t,r),resolve(e,t){if(ae(e)){if(e.hasAllNullValues(!0))return Object.assign(new ct,e);t("Set items must all have nu\
ll values")}else t("Expected a mapping for this tag");return e}};function Kn(e,t){let r=e[0],n=r==="-"||r==="+"?e.substring(1):e,o=i=>t?BigInt(i):Number(i),s=n.replace(/_/g,"").split(":").reduce((i,c)=>i*o(60)+o(c),o(0));return r==="-"?o(-1)*s:s}function ni(e){let{
value:t}=e,r=i=>i;if(typeof t=="bigint")r=i=>BigInt(i);else if(isNaN(t)||!isFinite(t))return W(e);let n="";t<0&&(n="-",t*=r(-1));let o=r(60),s=[t%o];return t<60?s.unshift(0):(t=(t-s[0])/o,s.unshift(t%
o),t>=60&&(t=(t-s[0])/o,s.unshift(t))),n+s.map(i=>String(i).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var Rr={identify:e=>typeof e=="bigint"||Number.isInteger(e),default:!0,tag:"tag:yaml.org\
,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(e,t,{intAsBigInt:r})=>Kn(e,r),stringify:ni},Mr={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"\
TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:e=>Kn(e,!1),stringify:ni},at={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp("^([0-9]{4})-([0\
-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(at.test);if(!t)throw new Error("!!\
timestamp expects a date, starting with yyyy-mm-dd");let[,r,n,o,s,i,c]=t.map(Number),a=t[7]?Number((t[7]+"00").substr(1,3)):0,u=Date.UTC(r,n-1,o,s||0,i||0,c||0,a),l=t[8];if(l&&l!=="Z"){let f=Kn(l,!1);
Math.abs(f)<30&&(f*=60),u-=6e4*f}return new Date(u)},stringify:({value:e})=>e?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};var Jn=[fe,pe,Me,We,Fn,Bn,Qs,ei,ti,ri,Ys,Hs,Xs,At,le,It,Nt,Tt,Rr,Mr,at];var oi=new Map([["core",Vs],["failsafe",[fe,pe,Me]],["json",Gs],["yaml11",Jn],["yaml-1.1",Jn]]),si={binary:At,bool:Pt,float:Er,floatExp:Ir,floatNaN:Nr,floatTime:Mr,int:Cr,intHex:Lr,intOct:Zr,intTime:Rr,
map:fe,merge:le,null:We,omap:It,pairs:Nt,seq:pe,set:Tt,timestamp:at},ii={"tag:yaml.org,2002:binary":At,"tag:yaml.org,2002:merge":le,"tag:yaml.org,2002:omap":It,"tag:yaml.org,2002:pairs":Nt,"tag:yaml.o\
rg,2002:set":Tt,"tag:yaml.org,2002:timestamp":at};function Fr(e,t,r){let n=oi.get(t);if(n&&!e)return r&&!n.includes(le)?n.concat(le):n.slice();let o=n;if(!o)if(Array.isArray(e))o=[];else{let s=Array.from(
oi.keys()).filter(i=>i!=="yaml11").map(i=>JSON.stringify(i)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${s} or define customTags array`)}if(Array.isArray(e))for(let s of e)o=o.concat(
s);else typeof e=="function"&&(o=e(o.slice()));return r&&(o=o.concat(le)),o.reduce((s,i)=>{let c=typeof i=="string"?si[i]:i;if(!c){let a=JSON.stringify(i),u=Object.keys(si).map(l=>JSON.stringify(l)).join(
", ");throw new Error(`Unknown custom tag ${a}; use one of ${u}`)}return s.includes(c)||s.push(c),s},[])}var Sf=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,Zt=class e{constructor({compat:t,customTags:r,merge:n,resolveKnownTags:o,schema:s,sortMapEntries:i,toStringDefaults:c}){this.compat=Array.isArray(t)?Fr(t,"\
compat"):t?Fr(null,t):null,this.name=typeof s=="string"&&s||"core",this.knownTags=o?ii:{},this.tags=Fr(r,this.name,n),this.toStringOptions=c??null,Object.defineProperty(this,ie,{value:fe}),Object.defineProperty(
this,ee,{value:Me}),Object.defineProperty(this,Oe,{value:pe}),this.sortMapEntries=typeof i=="function"?i:i===!0?Sf:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));
return t.tags=this.tags.slice(),t}};function ci(e,t){let r=[],n=t.directives===!0;if(t.directives!==!1&&e.directives){let a=e.directives.toString(e);a?(r.push(a),n=!0):e.directives.docStart&&(n=!0)}n&&r.push("---");let o=kr(e,t),{commentString:s}=o.
options;if(e.commentBefore){r.length!==1&&r.unshift("");let a=s(e.commentBefore);r.unshift(se(a,""))}let i=!1,c=null;if(e.contents){if(I(e.contents)){if(e.contents.spaceBefore&&n&&r.push(""),e.contents.
commentBefore){let l=s(e.contents.commentBefore);r.push(se(l,""))}o.forceBlockIndent=!!e.comment,c=e.contents.comment}let a=c?void 0:()=>i=!0,u=Ne(e.contents,o,()=>c=null,a);c&&(u+=ke(u,"",s(c))),(u[0]===
"|"||u[0]===">")&&r[r.length-1]==="---"?r[r.length-1]=`--- ${u}`:r.push(u)}else r.push(Ne(e.contents,o));if(e.directives?.docEnd)if(e.comment){let a=s(e.comment);a.includes(`
`)?(r.push("..."),r.push(se(a,""))):r.push(`... ${a}`)}else r.push("...");else{let a=e.comment;a&&i&&(a=a.replace(/^\n+/,"")),a&&((!i||c)&&r[r.length-1]!==""&&r.push(""),r.push(se(s(a),"")))}return r.
join(`
`)+`
`}var Fe=class e{constructor(t,r,n){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,Y,{value:dr});let o=null;typeof r=="function"||Array.isArray(r)?o=
r:n===void 0&&r&&(n=r,r=void 0);let s=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},n);this.options=s;let{version:i}=s;
n?._directives?(this.directives=n._directives.atDocument(),this.directives.yaml.explicit&&(i=this.directives.yaml.version)):this.directives=new xe({version:i}),this.setSchema(i,n),this.contents=t===void 0?
null:this.createNode(t,o,n)}clone(){let t=Object.create(e.prototype,{[Y]:{value:dr}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.warnings.
slice(),t.options=Object.assign({},this.options),this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=I(this.contents)?this.contents.clone(t.schema):this.contents,
this.range&&(t.range=this.range.slice()),t}add(t){ut(this.contents)&&this.contents.add(t)}addIn(t,r){ut(this.contents)&&this.contents.addIn(t,r)}createAlias(t,r){if(!t.anchor){let n=In(this);t.anchor=
!r||n.has(r)?En(r||"a",n):r}return new Pe(t.anchor)}createNode(t,r,n){let o;if(typeof r=="function")t=r.call({"":t},"",t),o=r;else if(Array.isArray(r)){let g=_=>typeof _=="number"||_ instanceof String||
_ instanceof Number,b=r.filter(g).map(String);b.length>0&&(r=r.concat(b)),o=r}else n===void 0&&r&&(n=r,r=void 0);let{aliasDuplicateObjects:s,anchorPrefix:i,flow:c,keepUndefined:a,onTagObj:u,tag:l}=n??
{},{onAnchor:f,setAnchors:p,sourceObjects:m}=Rs(this,i||"a"),h={aliasDuplicateObjects:s??!0,keepUndefined:a??!1,onAnchor:f,onTagObj:u,replacer:o,schema:this.schema,sourceObjects:m},d=Ae(t,l,h);return c&&
E(d)&&(d.flow=!0),p(),d}createPair(t,r,n={}){let o=this.createNode(t,null,n),s=this.createNode(r,null,n);return new M(o,s)}delete(t){return ut(this.contents)?this.contents.delete(t):!1}deleteIn(t){return nt(
t)?this.contents==null?!1:(this.contents=null,!0):ut(this.contents)?this.contents.deleteIn(t):!1}get(t,r){return E(this.contents)?this.contents.get(t,r):void 0}getIn(t,r){return nt(t)?!r&&A(this.contents)?
this.contents.value:this.contents:E(this.contents)?this.contents.getIn(t,r):void 0}has(t){return E(this.contents)?this.contents.has(t):!1}hasIn(t){return nt(t)?this.contents!==void 0:E(this.contents)?
this.contents.hasIn(t):!1}set(t,r){this.contents==null?this.contents=St(this.schema,[t],r):ut(this.contents)&&this.contents.set(t,r)}setIn(t,r){nt(t)?this.contents=r:this.contents==null?this.contents=
St(this.schema,Array.from(t),r):ut(this.contents)&&this.contents.setIn(t,r)}setSchema(t,r={}){typeof t=="number"&&(t=String(t));let n;switch(t){case"1.1":this.directives?this.directives.yaml.version="\
1.1":this.directives=new xe({version:"1.1"}),n={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new xe({version:t}),n={
resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.directives,n=null;break;default:{let o=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null as first argumen\
t, but found: ${o}`)}}if(r.schema instanceof Object)this.schema=r.schema;else if(n)this.schema=new Zt(Object.assign(n,r));else throw new Error("With a null YAML version, the { schema: Schema } option \
is required")}toJS({json:t,jsonArg:r,mapAsMap:n,maxAliasCount:o,onAnchor:s,reviver:i}={}){let c={anchors:new Map,doc:this,keep:!t,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof o=="number"?o:100},
a=U(this.contents,r??"",c);if(typeof s=="function")for(let{count:u,res:l}of c.anchors.values())s(l,u);return typeof i=="function"?De(i,{"":a},"",a):a}toJSON(t,r){return this.toJS({json:!0,jsonArg:t,mapAsMap:!1,
onAnchor:r})}toString(t={}){if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(t.indent)<=0)){let r=JSON.stringify(
t.indent);throw new Error(`"indent" option must be a positive integer, not ${r}`)}return ci(this,t)}};function ut(e){if(E(e))return!0;throw new Error("Expected a YAML collection as document contents")}var Ct=class extends Error{constructor(t,r,n,o){super(),this.name=t,this.code=n,this.message=o,this.pos=r}},de=class extends Ct{constructor(t,r,n){super("YAMLParseError",t,r,n)}},Lt=class extends Ct{constructor(t,r,n){
super("YAMLWarning",t,r,n)}},Vn=(e,t)=>r=>{if(r.pos[0]===-1)return;r.linePos=r.pos.map(c=>t.linePos(c));let{line:n,col:o}=r.linePos[0];r.message+=` at line ${n}, column ${o}`;let s=o-1,i=e.substring(t.
lineStarts[n-1],t.lineStarts[n]).replace(/[\n\r]+$/,"");if(s>=60&&i.length>80){let c=Math.min(s-39,i.length-79);i="…"+i.substring(c),s-=c-1}if(i.length>80&&(i=i.substring(0,79)+"…"),n>1&&/^ *$/.test(
i.substring(0,s))){let c=e.substring(t.lineStarts[n-2],t.lineStarts[n-1]);c.length>80&&(c=c.substring(0,79)+`…
`),i=c+i}if(/[^ ]/.test(i)){let c=1,a=r.linePos[1];a?.line===n&&a.col>o&&(c=Math.max(1,Math.min(a.col-o,80-s)));let u=" ".repeat(s)+"^".repeat(c);r.message+=`:

${i}
${u}
`}};function Se(e,{flow:t,indicator:r,next:n,offset:o,onError:s,parentIndent:i,startOnNewline:c}){let a=!1,u=c,l=c,f="",p="",m=!1,h=!1,d=null,g=null,b=null,_=null,$=null,k=null,w=null;for(let x of e)switch(h&&
(x.type!=="space"&&x.type!=="newline"&&x.type!=="comma"&&s(x.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),h=!1),d&&(u&&x.type!=="comment"&&x.type!=="n\
ewline"&&s(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),d=null),x.type){case"space":!t&&(r!=="doc-start"||n?.type!=="flow-collection")&&x.source.includes("	")&&(d=x),l=!0;break;case"commen\
t":{l||s(x,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let C=x.source.substring(1)||" ";f?f+=p+C:f=C,p="",u=!1;break}case"newline":u?f?f+=x.source:(!k||r!==
"seq-item-ind")&&(a=!0):p+=x.source,u=!0,m=!0,(g||b)&&(_=x),l=!0;break;case"anchor":g&&s(x,"MULTIPLE_ANCHORS","A node can have at most one anchor"),x.source.endsWith(":")&&s(x.offset+x.source.length-1,
"BAD_ALIAS","Anchor ending in : is ambiguous",!0),g=x,w??(w=x.offset),u=!1,l=!1,h=!0;break;case"tag":{b&&s(x,"MULTIPLE_TAGS","A node can have at most one tag"),b=x,w??(w=x.offset),u=!1,l=!1,h=!0;break}case r:
(g||b)&&s(x,"BAD_PROP_ORDER",`Anchors and tags must be after the ${x.source} indicator`),k&&s(x,"UNEXPECTED_TOKEN",`Unexpected ${x.source} in ${t??"collection"}`),k=x,u=r==="seq-item-ind"||r==="explic\
it-key-ind",l=!1;break;case"comma":if(t){$&&s(x,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),$=x,u=!1,l=!1;break}default:s(x,"UNEXPECTED_TOKEN",`Unexpected ${x.type} token`),u=!1,l=!1}let v=e[e.length-1],
P=v?v.offset+v.source.length:o;return h&&n&&n.type!=="space"&&n.type!=="newline"&&n.type!=="comma"&&(n.type!=="scalar"||n.source!=="")&&s(n.offset,"MISSING_CHAR","Tags and anchors must be separated fr\
om the next token by white space"),d&&(u&&d.indent<=i||n?.type==="block-map"||n?.type==="block-seq")&&s(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:$,found:k,spaceBefore:a,comment:f,
hasNewline:m,anchor:g,tag:b,newlineAfterProp:_,end:P,start:w??P}}function Be(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let r of t.start)if(r.type==="newline")return!0;if(t.sep){for(let r of t.
sep)if(r.type==="newline")return!0}if(Be(t.key)||Be(t.value))return!0}return!1;default:return!0}}function Dt(e,t,r){if(t?.type==="flow-collection"){let n=t.end[0];n.indent===e&&(n.source==="]"||n.source==="}")&&Be(t)&&r(n,"BAD_INDENT","Flow end indicator should be more indented than parent",!0)}}function Br(e,t,r){let{uniqueKeys:n}=e.options;if(n===!1)return!1;let o=typeof n=="function"?n:(s,i)=>s===i||A(s)&&A(i)&&s.value===i.value;return t.some(s=>o(s.key,r))}var ai="All mapping items must start at the same column";function ui({composeNode:e,composeEmptyNode:t},r,n,o,s){let i=s?.nodeClass??B,c=new i(r.schema);r.atRoot&&(r.atRoot=!1);let a=n.offset,u=null;for(let l of n.
items){let{start:f,key:p,sep:m,value:h}=l,d=Se(f,{indicator:"explicit-key-ind",next:p??m?.[0],offset:a,onError:o,parentIndent:n.indent,startOnNewline:!0}),g=!d.found;if(g){if(p&&(p.type==="block-seq"?
o(a,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in p&&p.indent!==n.indent&&o(a,"BAD_INDENT",ai)),!d.anchor&&!d.tag&&!m){u=d.end,d.comment&&(c.comment?c.comment+=
`
`+d.comment:c.comment=d.comment);continue}(d.newlineAfterProp||Be(p))&&o(p??f[f.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else d.found?.indent!==n.indent&&o(a,"BA\
D_INDENT",ai);r.atKey=!0;let b=d.end,_=p?e(r,p,d,o):t(r,b,f,null,d,o);r.schema.compat&&Dt(n.indent,p,o),r.atKey=!1,Br(r,c.items,_)&&o(b,"DUPLICATE_KEY","Map keys must be unique");let $=Se(m??[],{indicator:"\
map-value-ind",next:h,offset:_.range[2],onError:o,parentIndent:n.indent,startOnNewline:!p||p.type==="block-scalar"});if(a=$.end,$.found){g&&(h?.type==="block-map"&&!$.hasNewline&&o(a,"BLOCK_AS_IMPLICI\
T_KEY","Nested mappings are not allowed in compact mappings"),r.options.strict&&d.start<$.found.offset-1024&&o(_.range,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start\
 of an implicit block mapping key"));let k=h?e(r,h,$,o):t(r,a,m,null,$,o);r.schema.compat&&Dt(n.indent,h,o),a=k.range[2];let w=new M(_,k);r.options.keepSourceTokens&&(w.srcToken=l),c.items.push(w)}else{
g&&o(_.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),$.comment&&(_.comment?_.comment+=`
`+$.comment:_.comment=$.comment);let k=new M(_);r.options.keepSourceTokens&&(k.srcToken=l),c.items.push(k)}}return u&&u<a&&o(u,"IMPOSSIBLE","Map comment with trailing content"),c.range=[n.offset,a,u??
a],c}function li({composeNode:e,composeEmptyNode:t},r,n,o,s){let i=s?.nodeClass??G,c=new i(r.schema);r.atRoot&&(r.atRoot=!1),r.atKey&&(r.atKey=!1);let a=n.offset,u=null;for(let{start:l,value:f}of n.items){
let p=Se(l,{indicator:"seq-item-ind",next:f,offset:a,onError:o,parentIndent:n.indent,startOnNewline:!0});if(!p.found)if(p.anchor||p.tag||f)f?.type==="block-seq"?o(p.end,"BAD_INDENT","All sequence item\
s must start at the same column"):o(a,"MISSING_CHAR","Sequence item without - indicator");else{u=p.end,p.comment&&(c.comment=p.comment);continue}let m=f?e(r,f,p,o):t(r,p.end,l,null,p,o);r.schema.compat&&
Dt(n.indent,f,o),a=m.range[2],c.items.push(m)}return c.range=[n.offset,a,u??a],c}function $e(e,t,r,n){let o="";if(e){let s=!1,i="";for(let c of e){let{source:a,type:u}=c;switch(u){case"space":s=!0;break;case"comment":{r&&!s&&n(c,"MISSING_CHAR","Comments must be separated from othe\
r tokens by white space characters");let l=a.substring(1)||" ";o?o+=i+l:o=l,i="";break}case"newline":o&&(i+=a),s=!0;break;default:n(c,"UNEXPECTED_TOKEN",`Unexpected ${u} at node end`)}t+=a.length}}return{
comment:o,offset:t}}var qn="Block collections are not allowed within flow collections",Gn=e=>e&&(e.type==="block-map"||e.type==="block-seq");function fi({composeNode:e,composeEmptyNode:t},r,n,o,s){let i=n.start.source===
"{",c=i?"flow map":"flow sequence",a=s?.nodeClass??(i?B:G),u=new a(r.schema);u.flow=!0;let l=r.atRoot;l&&(r.atRoot=!1),r.atKey&&(r.atKey=!1);let f=n.offset+n.start.source.length;for(let g=0;g<n.items.
length;++g){let b=n.items[g],{start:_,key:$,sep:k,value:w}=b,v=Se(_,{flow:c,indicator:"explicit-key-ind",next:$??k?.[0],offset:f,onError:o,parentIndent:n.indent,startOnNewline:!1});if(!v.found){if(!v.
anchor&&!v.tag&&!k&&!w){g===0&&v.comma?o(v.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${c}`):g<n.items.length-1&&o(v.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${c}`),v.comment&&(u.comment?u.comment+=
`
`+v.comment:u.comment=v.comment),f=v.end;continue}!i&&r.options.strict&&Be($)&&o($,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(g===0)v.comma&&o(v.comma,
"UNEXPECTED_TOKEN",`Unexpected , in ${c}`);else if(v.comma||o(v.start,"MISSING_CHAR",`Missing , between ${c} items`),v.comment){let P="";e:for(let x of _)switch(x.type){case"comma":case"space":break;case"\
comment":P=x.source.substring(1);break e;default:break e}if(P){let x=u.items[u.items.length-1];N(x)&&(x=x.value??x.key),x.comment?x.comment+=`
`+P:x.comment=P,v.comment=v.comment.substring(P.length+1)}}if(!i&&!k&&!v.found){let P=w?e(r,w,v,o):t(r,v.end,k,null,v,o);u.items.push(P),f=P.range[2],Gn(w)&&o(P.range,"BLOCK_IN_FLOW",qn)}else{r.atKey=
!0;let P=v.end,x=$?e(r,$,v,o):t(r,P,_,null,v,o);Gn($)&&o(x.range,"BLOCK_IN_FLOW",qn),r.atKey=!1;let C=Se(k??[],{flow:c,indicator:"map-value-ind",next:w,offset:x.range[2],onError:o,parentIndent:n.indent,
startOnNewline:!1});if(C.found){if(!i&&!v.found&&r.options.strict){if(k)for(let F of k){if(F===C.found)break;if(F.type==="newline"){o(F,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs n\
eed to be on a single line");break}}v.start<C.found.offset-1024&&o(C.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else w&&
("source"in w&&w.source?.[0]===":"?o(w,"MISSING_CHAR",`Missing space after : in ${c}`):o(C.start,"MISSING_CHAR",`Missing , or : between ${c} items`));let q=w?e(r,w,C,o):C.found?t(r,C.end,k,null,C,o):null;
q?Gn(w)&&o(q.range,"BLOCK_IN_FLOW",qn):C.comment&&(x.comment?x.comment+=`
`+C.comment:x.comment=C.comment);let ze=new M(x,q);if(r.options.keepSourceTokens&&(ze.srcToken=b),i){let F=u;Br(r,F.items,x)&&o(P,"DUPLICATE_KEY","Map keys must be unique"),F.items.push(ze)}else{let F=new B(
r.schema);F.flow=!0,F.items.push(ze);let fr=(q??x).range;F.range=[x.range[0],fr[1],fr[2]],u.items.push(F)}f=q?q.range[2]:C.end}}let p=i?"}":"]",[m,...h]=n.end,d=f;if(m?.source===p)d=m.offset+m.source.
length;else{let g=c[0].toUpperCase()+c.substring(1),b=l?`${g} must end with a ${p}`:`${g} in block collection must be sufficiently indented and end with a ${p}`;o(f,l?"MISSING_CHAR":"BAD_INDENT",b),m&&
m.source.length!==1&&h.unshift(m)}if(h.length>0){let g=$e(h,d,r.options.strict,o);g.comment&&(u.comment?u.comment+=`
`+g.comment:u.comment=g.comment),u.range=[n.offset,d,g.offset]}else u.range=[n.offset,d,d];return u}function Wn(e,t,r,n,o,s){let i=r.type==="block-map"?ui(e,t,r,n,s):r.type==="block-seq"?li(e,t,r,n,s):fi(e,t,r,n,s),c=i.constructor;return o==="!"||o===c.tagName?(i.tag=c.tagName,i):(o&&(i.tag=o),i)}function pi(e,t,r,n,o){
let s=n.tag,i=s?t.directives.tagName(s.source,p=>o(s,"TAG_RESOLVE_FAILED",p)):null;if(r.type==="block-seq"){let{anchor:p,newlineAfterProp:m}=n,h=p&&s?p.offset>s.offset?p:s:p??s;h&&(!m||m.offset<h.offset)&&
o(h,"MISSING_CHAR","Missing newline after block sequence props")}let c=r.type==="block-map"?"map":r.type==="block-seq"?"seq":r.start.source==="{"?"map":"seq";if(!s||!i||i==="!"||i===B.tagName&&c==="ma\
p"||i===G.tagName&&c==="seq")return Wn(e,t,r,o,i);let a=t.schema.tags.find(p=>p.tag===i&&p.collection===c);if(!a){let p=t.schema.knownTags[i];if(p?.collection===c)t.schema.tags.push(Object.assign({},p,
{default:!1})),a=p;else return p?o(s,"BAD_COLLECTION_TYPE",`${p.tag} used for ${c} collection, but expects ${p.collection??"scalar"}`,!0):o(s,"TAG_RESOLVE_FAILED",`Unresolved tag: ${i}`,!0),Wn(e,t,r,o,
i)}let u=Wn(e,t,r,o,i,a),l=a.resolve?.(u,p=>o(s,"TAG_RESOLVE_FAILED",p),t.options)??u,f=I(l)?l:new S(l);return f.range=u.range,f.tag=i,a?.format&&(f.format=a.format),f}function Yn(e,t,r){let n=t.offset,o=$f(t,e.options.strict,r);if(!o)return{value:"",type:null,comment:"",range:[n,n,n]};let s=o.mode===">"?S.BLOCK_FOLDED:S.BLOCK_LITERAL,i=t.source?zf(t.source):[],c=i.
length;for(let d=i.length-1;d>=0;--d){let g=i[d][1];if(g===""||g==="\r")c=d;else break}if(c===0){let d=o.chomp==="+"&&i.length>0?`
`.repeat(Math.max(1,i.length-1)):"",g=n+o.length;return t.source&&(g+=t.source.length),{value:d,type:s,comment:o.comment,range:[n,g,g]}}let a=t.indent+o.indent,u=t.offset+o.length,l=0;for(let d=0;d<c;++d){
let[g,b]=i[d];if(b===""||b==="\r")o.indent===0&&g.length>a&&(a=g.length);else{g.length<a&&r(u+g.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),o.indent===0&&(a=g.length),l=d,a===0&&!e.atRoot&&r(u,"BAD_INDENT","Block scalar values in collections must be indented");break}u+=g.length+b.length+1}for(let d=i.length-1;d>=c;--d)i[d][0].
length>a&&(c=d+1);let f="",p="",m=!1;for(let d=0;d<l;++d)f+=i[d][0].slice(a)+`
`;for(let d=l;d<c;++d){let[g,b]=i[d];u+=g.length+b.length+1;let _=b[b.length-1]==="\r";if(_&&(b=b.slice(0,-1)),b&&g.length<a){let k=`Block scalar lines must not be less indented than their ${o.indent?
"explicit indentation indicator":"first line"}`;r(u-b.length-(_?2:1),"BAD_INDENT",k),g=""}s===S.BLOCK_LITERAL?(f+=p+g.slice(a)+b,p=`
`):g.length>a||b[0]==="	"?(p===" "?p=`
`:!m&&p===`
`&&(p=`

`),f+=p+g.slice(a)+b,p=`
`,m=!0):b===""?p===`
`?f+=`
`:p=`
`:(f+=p+b,p=" ",m=!1)}switch(o.chomp){case"-":break;case"+":for(let d=c;d<i.length;++d)f+=`
`+i[d][0].slice(a);f[f.length-1]!==`
`&&(f+=`
`);break;default:f+=`
`}let h=n+o.length+t.source.length;return{value:f,type:s,comment:o.comment,range:[n,h,h]}}function $f({offset:e,props:t},r,n){if(t[0].type!=="block-scalar-header")return n(t[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:o}=t[0],s=o[0],i=0,c="",a=-1;for(let p=1;p<o.length;++p){let m=o[p];if(!c&&(m==="-"||m==="+"))c=m;else{let h=Number(m);!i&&h?i=h:a===-1&&(a=e+p)}}a!==-1&&n(a,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${o}`);let u=!1,l="",f=o.length;for(let p=1;p<t.length;++p){let m=t[p];switch(m.type){case"space":u=!0;case"newline":f+=m.source.length;
break;case"comment":r&&!u&&n(m,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),f+=m.source.length,l=m.source.substring(1);break;case"error":n(m,"UNEXPECTED_TOK\
EN",m.message),f+=m.source.length;break;default:{let h=`Unexpected token in block scalar header: ${m.type}`;n(m,"UNEXPECTED_TOKEN",h);let d=m.source;d&&typeof d=="string"&&(f+=d.length)}}}return{mode:s,
indent:i,chomp:c,comment:l,length:f}}function zf(e){let t=e.split(/\n( *)/),r=t[0],n=r.match(/^( *)/),s=[n?.[1]?[n[1],r.slice(n[1].length)]:["",r]];for(let i=1;i<t.length;i+=2)s.push([t[i],t[i+1]]);return s}function Hn(e,t,r){let{offset:n,type:o,source:s,end:i}=e,c,a,u=(p,m,h)=>r(n+p,m,h);switch(o){case"scalar":c=S.PLAIN,a=Of(s,u);break;case"single-quoted-scalar":c=S.QUOTE_SINGLE,a=Pf(s,u);break;case"dou\
ble-quoted-scalar":c=S.QUOTE_DOUBLE,a=Af(s,u);break;default:return r(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found: ${o}`),{value:"",type:null,comment:"",range:[n,n+s.length,n+s.length]}}
let l=n+s.length,f=$e(i,l,t,r);return{value:a,type:c,comment:f.comment,range:[n,l,f.offset]}}function Of(e,t){let r="";switch(e[0]){case"	":r="a tab character";break;case",":r="flow indicator characte\
r ,";break;case"%":r="directive indicator character %";break;case"|":case">":{r=`block scalar indicator ${e[0]}`;break}case"@":case"`":{r=`reserved character ${e[0]}`;break}}return r&&t(0,"BAD_SCALAR_\
START",`Plain value cannot start with ${r}`),di(e)}function Pf(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"MISSING_CHAR","Missing closing 'quote"),di(e.slice(1,-1)).replace(/''/g,"'")}
function di(e){let t=/(.*?)\r?\n/sy,r=t.exec(e);if(!r)return e;let n,o;try{n=new RegExp("(?<![ 	])[ 	]+$"),o=new RegExp("^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{n=/[ \t]+$/,o=/^[ \t]+|[ \t]+$/g}let s=r[1].
replace(n,""),i=" ",c=t.lastIndex;for(;r=t.exec(e);){let u=r[1].replace(o,"");u===""?i===`
`?s+=i:i=`
`:(s+=i+u,i=" "),c=t.lastIndex}let a=/[ \t]*(.*)/sy;return a.lastIndex=c,r=a.exec(e),s+i+(r?.[1]??"")}function Af(e,t){let r="";for(let n=1;n<e.length-1;++n){let o=e[n];if(!(o==="\r"&&e[n+1]===`
`))if(o===`
`){let{fold:s,offset:i}=Nf(e,n);r+=s,n=i}else if(o==="\\"){let s=e[++n],i=If[s];if(i)r+=i;else if(s===`
`)for(s=e[n+1];s===" "||s==="	";)s=e[++n+1];else if(s==="\r"&&e[n+1]===`
`)for(s=e[++n+1];s===" "||s==="	";)s=e[++n+1];else if(s==="x"||s==="u"||s==="U"){let c=s==="x"?2:s==="u"?4:8;r+=Ef(e,n+1,c,t),n+=c}else{let c=e.substr(n-1,2);t(n-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${c}`),r+=c}}else if(o===" "||o==="	"){let s=n,i=e[n+1];for(;i===" "||i==="	";)i=e[++n+1];i!==`
`&&!(i==="\r"&&e[n+2]===`
`)&&(r+=n>s?e.slice(s,n+1):o)}else r+=o}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),r}function Nf(e,t){let r="",n=e[t+1];for(;(n===" "||n==="	"||n===
`
`||n==="\r")&&!(n==="\r"&&e[t+2]!==`
`);)n===`
`&&(r+=`
`),t+=1,n=e[t+1];return r||(r=" "),{fold:r,offset:t}}var If={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"",_:" ",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function Ef(e,t,r,n){let o=e.substr(t,r),i=o.length===r&&/^[0-9a-fA-F]+$/.test(o)?parseInt(o,16):NaN;
try{return String.fromCodePoint(i)}catch{let c=e.substr(t-2,r+2);return n(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${c}`),c}}function Xn(e,t,r,n){let{value:o,type:s,comment:i,range:c}=t.type==="block-scalar"?Yn(e,t,n):Hn(t,e.options.strict,n),a=r?e.directives.tagName(r.source,f=>n(r,"TAG_RESOLVE_FAILED",f)):null,u;e.options.
stringKeys&&e.atKey?u=e.schema[ee]:a?u=Tf(e.schema,o,a,r,n):t.type==="scalar"?u=Zf(e,o,t,n):u=e.schema[ee];let l;try{let f=u.resolve(o,p=>n(r??t,"TAG_RESOLVE_FAILED",p),e.options);l=A(f)?f:new S(f)}catch(f){
let p=f instanceof Error?f.message:String(f);n(r??t,"TAG_RESOLVE_FAILED",p),l=new S(o)}return l.range=c,l.source=o,s&&(l.type=s),a&&(l.tag=a),u.format&&(l.format=u.format),i&&(l.comment=i),l}function Tf(e,t,r,n,o){
if(r==="!")return e[ee];let s=[];for(let c of e.tags)if(!c.collection&&c.tag===r)if(c.default&&c.test)s.push(c);else return c;for(let c of s)if(c.test?.test(t))return c;let i=e.knownTags[r];return i&&
!i.collection?(e.tags.push(Object.assign({},i,{default:!1,test:void 0})),i):(o(n,"TAG_RESOLVE_FAILED",`Unresolved tag: ${r}`,r!=="tag:yaml.org,2002:str"),e[ee])}function Zf({atKey:e,directives:t,schema:r},n,o,s){
let i=r.tags.find(c=>(c.default===!0||e&&c.default==="key")&&c.test?.test(n))||r[ee];if(r.compat){let c=r.compat.find(a=>a.default&&a.test?.test(n))??r[ee];if(i.tag!==c.tag){let a=t.tagString(i.tag),u=t.
tagString(c.tag),l=`Value may be parsed as either ${a} or ${u}`;s(o,"TAG_RESOLVE_FAILED",l,!0)}}return i}function mi(e,t,r){if(t){r??(r=t.length);for(let n=r-1;n>=0;--n){let o=t[n];switch(o.type){case"space":case"comment":case"newline":e-=o.source.length;continue}for(o=t[++n];o?.type==="space";)e+=o.source.
length,o=t[++n];break}}return e}var Cf={composeNode:Qn,composeEmptyNode:Ur};function Qn(e,t,r,n){let o=e.atKey,{spaceBefore:s,comment:i,anchor:c,tag:a}=r,u,l=!0;switch(t.type){case"alias":u=Lf(e,t,n),(c||a)&&n(t,"ALIAS_PROPS","An al\
ias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-scalar":u=Xn(e,t,a,n),c&&(u.anchor=c.source.substring(1));break;case"bloc\
k-map":case"block-seq":case"flow-collection":try{u=pi(Cf,e,t,r,n),c&&(u.anchor=c.source.substring(1))}catch(f){let p=f instanceof Error?f.message:String(f);n(t,"RESOURCE_EXHAUSTION",p)}break;default:{
let f=t.type==="error"?t.message:`Unsupported token (type: ${t.type})`;n(t,"UNEXPECTED_TOKEN",f),l=!1}}return u??(u=Ur(e,t.offset,void 0,null,r,n)),c&&u.anchor===""&&n(c,"BAD_ALIAS","Anchor cannot be \
an empty string"),o&&e.options.stringKeys&&(!A(u)||typeof u.value!="string"||u.tag&&u.tag!=="tag:yaml.org,2002:str")&&n(a??t,"NON_STRING_KEY","With stringKeys, all keys must be strings"),s&&(u.spaceBefore=
!0),i&&(t.type==="scalar"&&t.source===""?u.comment=i:u.commentBefore=i),e.options.keepSourceTokens&&l&&(u.srcToken=t),u}function Ur(e,t,r,n,{spaceBefore:o,comment:s,anchor:i,tag:c,end:a},u){let l={type:"\
scalar",offset:mi(t,r,n),indent:-1,source:""},f=Xn(e,l,c,u);return i&&(f.anchor=i.source.substring(1),f.anchor===""&&u(i,"BAD_ALIAS","Anchor cannot be an empty string")),o&&(f.spaceBefore=!0),s&&(f.comment=
s,f.range[2]=a),f}function Lf({options:e},{offset:t,source:r,end:n},o){let s=new Pe(r.substring(1));s.source===""&&o(t,"BAD_ALIAS","Alias cannot be an empty string"),s.source.endsWith(":")&&o(t+r.length-
1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let i=t+r.length,c=$e(n,i,e.strict,o);return s.range=[t,i,c.offset],c.comment&&(s.comment=c.comment),s}function hi(e,t,{offset:r,start:n,value:o,end:s},i){let c=Object.assign({_directives:t},e),a=new Fe(void 0,c),u={atKey:!1,atRoot:!0,directives:a.directives,options:a.options,schema:a.schema},l=Se(n,{indicator:"\
doc-start",next:o??s?.[0],offset:r,onError:i,parentIndent:0,startOnNewline:!0});l.found&&(a.directives.docStart=!0,o&&(o.type==="block-map"||o.type==="block-seq")&&!l.hasNewline&&i(l.end,"MISSING_CHAR",
"Block collection cannot start on same line with directives-end marker")),a.contents=o?Qn(u,o,l,i):Ur(u,l.end,n,null,l,i);let f=a.contents.range[2],p=$e(s,f,!1,i);return p.comment&&(a.comment=p.comment),
a.range=[r,f,p.offset],a}function jt(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];let{offset:t,source:r}=e;return[t,t+(typeof r=="string"?r.length:1)]}function gi(e){let t="",r=!1,
n=!1;for(let o=0;o<e.length;++o){let s=e[o];switch(s[0]){case"#":t+=(t===""?"":n?`

`:`
`)+(s.substring(1)||" "),r=!0,n=!1;break;case"%":e[o+1]?.[0]!=="#"&&(o+=1),r=!1;break;default:r||(n=!0),r=!1}}return{comment:t,afterEmptyLine:n}}var Rt=class{constructor(t={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(r,n,o,s)=>{let i=jt(r);s?this.warnings.push(new Lt(i,n,o)):this.errors.push(new de(i,n,o))},this.directives=new xe({version:t.version||
"1.2"}),this.options=t}decorate(t,r){let{comment:n,afterEmptyLine:o}=gi(this.prelude);if(n){let s=t.contents;if(r)t.comment=t.comment?`${t.comment}
${n}`:n;else if(o||t.directives.docStart||!s)t.commentBefore=n;else if(E(s)&&!s.flow&&s.items.length>0){let i=s.items[0];N(i)&&(i=i.key);let c=i.commentBefore;i.commentBefore=c?`${n}
${c}`:n}else{let i=s.commentBefore;s.commentBefore=i?`${n}
${i}`:n}}if(r){for(let s=0;s<this.errors.length;++s)t.errors.push(this.errors[s]);for(let s=0;s<this.warnings.length;++s)t.warnings.push(this.warnings[s])}else t.errors=this.errors,t.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:gi(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(t,r=!1,n=-1){for(let o of t)
yield*this.next(o);yield*this.end(r,n)}*next(t){switch(t.type){case"directive":this.directives.add(t.source,(r,n,o)=>{let s=jt(t);s[0]+=r,this.onError(s,"BAD_DIRECTIVE",n,o)}),this.prelude.push(t.source),
this.atDirectives=!0;break;case"document":{let r=hi(this.options,this.directives,t,this.onError);this.atDirectives&&!r.directives.docStart&&this.onError(t,"MISSING_CHAR","Missing directives-end/doc-st\
art indicator line"),this.decorate(r,!1),this.doc&&(yield this.doc),this.doc=r,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"comment":case"newline":this.prelude.push(t.source);
break;case"error":{let r=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,n=new de(jt(t),"UNEXPECTED_TOKEN",r);this.atDirectives||!this.doc?this.errors.push(n):this.doc.errors.push(n);break}case"\
doc-end":{if(!this.doc){let n="Unexpected doc-end without preceding document";this.errors.push(new de(jt(t),"UNEXPECTED_TOKEN",n));break}this.doc.directives.docEnd=!0;let r=$e(t.end,t.offset+t.source.
length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),r.comment){let n=this.doc.comment;this.doc.comment=n?`${n}
${r.comment}`:r.comment}this.doc.range[2]=r.offset;break}default:this.errors.push(new de(jt(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,r=-1){if(this.doc)this.decorate(this.doc,!0),
yield this.doc,this.doc=null;else if(t){let n=Object.assign({_directives:this.directives},this.options),o=new Fe(void 0,n);this.atDirectives&&this.onError(r,"MISSING_CHAR","Missing directives-end indi\
cator line"),o.range=[0,r,r],this.decorate(o,!1),yield o}}};var Mt=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let r=0,n=this.lineStarts.length;for(;r<n;){let s=r+n>>1;this.lineStarts[s]<t?r=s+1:n=s}if(this.
lineStarts[r]===t)return{line:r+1,col:1};if(r===0)return{line:0,col:t};let o=this.lineStarts[r-1];return{line:r,col:t-o+1}}}};var eo=Symbol("break visit"),Df=Symbol("skip children"),yi=Symbol("remove item");function Ye(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),bi(Object.freeze([]),e,t)}Ye.BREAK=
eo;Ye.SKIP=Df;Ye.REMOVE=yi;Ye.itemAtPath=(e,t)=>{let r=e;for(let[n,o]of t){let s=r?.[n];if(s&&"items"in s)r=s.items[o];else return}return r};Ye.parentCollection=(e,t)=>{let r=Ye.itemAtPath(e,t.slice(0,
-1)),n=t[t.length-1][0],o=r?.[n];if(o&&"items"in o)return o;throw new Error("Parent collection not found")};function bi(e,t,r){let n=r(t,e);if(typeof n=="symbol")return n;for(let o of["key","value"]){
let s=t[o];if(s&&"items"in s){for(let i=0;i<s.items.length;++i){let c=bi(Object.freeze(e.concat([[o,i]])),s.items[i],r);if(typeof c=="number")i=c-1;else{if(c===eo)return eo;c===yi&&(s.items.splice(i,1),
i-=1)}}typeof n=="function"&&o==="key"&&(n=n(t,e))}}return typeof n=="function"?n(t,e):n}var to="\uFEFF",ro="",no="",Kr="";function _i(e){switch(e){case to:return"byte-order-mark";case ro:return"doc-mode";case no:return"flow-error-end";case Kr:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`\

`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}function me(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var wi=new Set("0123456789ABCDEFabcdef"),Rf=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),Jr=new Set(",[]{}"),
Mf=new Set(` ,[]{}
\r	`),oo=e=>!e||Mf.has(e),Ft=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(t,r=!1){if(t){if(typeof t!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!r;
let n=this.next??"stream";for(;n&&(r||this.hasChars(1));)n=yield*this.parseNext(n)}atLineEnd(){let t=this.pos,r=this.buffer[t];for(;r===" "||r==="	";)r=this.buffer[++t];return!r||r==="#"||r===`
`?!0:r==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let r=this.buffer[t];if(this.indentNext>0){let n=0;for(;r===" ";)r=this.buffer[++n+t];if(r==="\r"){let o=this.buffer[n+t+1];if(o===`
`||!o&&!this.atEnd)return t+n+1}return r===`
`||n>=this.indentNext||!r&&!this.atEnd?t+n:-1}if(r==="-"||r==="."){let n=this.buffer.substr(t,3);if((n==="---"||n==="...")&&me(this.buffer[t+3]))return-1}return t}getLine(){let t=this.lineEndPos;return(typeof t!=
"number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){return this.pos+t<=this.buffer.length}setNext(t){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===to&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let r=t.length,n=t.indexOf("#");for(;n!==-1;){let s=t[n-1];if(s===" "||s==="	"){r=n-1;break}else
n=t.indexOf("#",n+1)}for(;;){let s=t[r-1];if(s===" "||s==="	")r-=1;else break}let o=(yield*this.pushCount(r))+(yield*this.pushSpaces(!0));return yield*this.pushCount(t.length-o),this.pushNewline(),"st\
ream"}if(this.atLineEnd()){let r=yield*this.pushSpaces(!0);return yield*this.pushCount(t.length-r),yield*this.pushNewline(),"stream"}return yield ro,yield*this.parseLineStart()}*parseLineStart(){let t=this.
charAt(0);if(!t&&!this.atEnd)return this.setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let r=this.peek(3);if((r==="---"||r==="...")&&me(
this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,r==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&!me(this.
charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,r]=this.peek(2);if(!r&&!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||t===":")&&
me(r)){let n=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);let t=this.
getLine();if(t===null)return this.setNext("doc");let r=yield*this.pushIndicators();switch(t[r]){case"#":yield*this.pushCount(t.length-r);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"\
{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(oo),"doc";case'"':case"'":return yield*this.
parseQuotedScalar();case"|":case">":return r+=yield*this.parseBlockScalarHeader(),r+=yield*this.pushSpaces(!0),yield*this.pushCount(t.length-r),yield*this.pushNewline(),yield*this.parseBlockScalar();default:
return yield*this.parsePlainScalar()}}*parseFlowCollection(){let t,r,n=-1;do t=yield*this.pushNewline(),t>0?(r=yield*this.pushSpaces(!1),this.indentValue=n=r):r=0,r+=yield*this.pushSpaces(!0);while(t+
r>0);let o=this.getLine();if(o===null)return this.setNext("flow");if((n!==-1&&n<this.indentNext&&o[0]!=="#"||n===0&&(o.startsWith("---")||o.startsWith("..."))&&me(o[3]))&&!(n===this.indentNext-1&&this.
flowLevel===1&&(o[0]==="]"||o[0]==="}")))return this.flowLevel=0,yield no,yield*this.parseLineStart();let s=0;for(;o[s]===",";)s+=yield*this.pushCount(1),s+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(s+=
yield*this.pushIndicators(),o[s]){case void 0:return"flow";case"#":return yield*this.pushCount(o.length-s),"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"\
}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(oo),"flow";case'"':case"'":return this.flowKey=!0,yield*this.
parseQuotedScalar();case":":{let i=this.charAt(1);if(this.flowKey||me(i)||i===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=!1,yield*this.
parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),r=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;r!==-1&&this.buffer[r+1]==="'";)r=this.buffer.indexOf("'",r+2);else for(;r!==-1;){let s=0;
for(;this.buffer[r-1-s]==="\\";)s+=1;if(s%2===0)break;r=this.buffer.indexOf('"',r+1)}let n=this.buffer.substring(0,r),o=n.indexOf(`
`,this.pos);if(o!==-1){for(;o!==-1;){let s=this.continueScalar(o+1);if(s===-1)break;o=n.indexOf(`
`,s)}o!==-1&&(r=o-(n[o-1]==="\r"?2:1))}if(r===-1){if(!this.atEnd)return this.setNext("quoted-scalar");r=this.buffer.length}return yield*this.pushToIndex(r+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let r=this.buffer[++t];if(r==="+")this.blockScalarKeep=!0;else if(r>"0"&&r<="9")this.blockScalarIndent=Number(r)-1;else if(r!==
"-")break}return yield*this.pushUntil(r=>me(r)||r==="#")}*parseBlockScalar(){let t=this.pos-1,r=0,n;e:for(let s=this.pos;n=this.buffer[s];++s)switch(n){case" ":r+=1;break;case`
`:t=s,r=0;break;case"\r":{let i=this.buffer[s+1];if(!i&&!this.atEnd)return this.setNext("block-scalar");if(i===`
`)break}default:break e}if(!n&&!this.atEnd)return this.setNext("block-scalar");if(r>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=r:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let s=this.continueScalar(t+1);if(s===-1)break;t=this.buffer.indexOf(`
`,s)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let o=t+1;for(n=this.buffer[o];n===" ";)n=this.buffer[++o];if(n==="	"){for(;n==="	"||n===" "||n===
"\r"||n===`
`;)n=this.buffer[++o];t=o-1}else if(!this.blockScalarKeep)do{let s=t-1,i=this.buffer[s];i==="\r"&&(i=this.buffer[--s]);let c=s;for(;i===" ";)i=this.buffer[--s];if(i===`
`&&s>=this.pos&&s+1+r>c)t=s;else break}while(!0);return yield Kr,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>0,r=this.pos-1,n=this.pos-1,o;for(;o=
this.buffer[++n];)if(o===":"){let s=this.buffer[n+1];if(me(s)||t&&Jr.has(s))break;r=n}else if(me(o)){let s=this.buffer[n+1];if(o==="\r"&&(s===`
`?(n+=1,o=`
`,s=this.buffer[n+1]):r=n),s==="#"||t&&Jr.has(s))break;if(o===`
`){let i=this.continueScalar(n+1);if(i===-1)break;n=Math.max(n,i-2)}}else{if(t&&Jr.has(o))break;r=n}return!o&&!this.atEnd?this.setNext("plain-scalar"):(yield Kr,yield*this.pushToIndex(r+1,!0),t?"flow":
"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,r){let n=this.buffer.slice(this.pos,t);return n?(yield n,this.pos+=n.length,n.length):(r&&(yield""),
0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(oo),t+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let r=this.flowLevel>0,n=this.charAt(1);if(me(n)||r&&Jr.has(n)){r?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.pushSpaces(
!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,r=this.buffer[t];for(;!me(r)&&r!==">";)r=this.buffer[++t];return yield*this.pushToIndex(r===">"?t+1:t,!1)}else{let t=this.
pos+1,r=this.buffer[t];for(;r;)if(Rf.has(r))r=this.buffer[++t];else if(r==="%"&&wi.has(this.buffer[t+1])&&wi.has(this.buffer[t+2]))r=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){
let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let r=this.pos-1,n;do n=this.buffer[++r];while(n===" "||t&&n==="	");let o=r-this.pos;return o>0&&(yield this.buffer.substr(this.pos,o),this.pos=r),o}*pushUntil(t){
let r=this.pos,n=this.buffer[r];for(;!t(n);)n=this.buffer[++r];return yield*this.pushToIndex(r,!1)}};function Ue(e,t){for(let r=0;r<e.length;++r)if(e[r].type===t)return!0;return!1}function vi(e){for(let t=0;t<e.length;++t)switch(e[t].type){case"space":case"comment":case"newline":break;default:return t}
return-1}function ki(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:return!1}}function Vr(e){switch(e.type){case"\
document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.sep??t.start}case"block-seq":return e.items[e.items.length-1].start;default:return[]}}function lt(e){if(e.length===0)
return[];let t=e.length;e:for(;--t>=0;)switch(e[t].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++t]?.type==="space";);return e.splice(
t,e.length)}function qr(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let r=0;r<t.length;++r)e.push(t[r])}function xi(e){if(e.start.type==="flow-seq-start")for(let t of e.items)t.sep&&
!t.value&&!Ue(t.start,"explicit-key-ind")&&!Ue(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,ki(t.value)?t.value.end?qr(t.value.end,t.sep):t.value.end=t.sep:qr(t.start,t.sep),delete t.sep)}
var Bt=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new Ft,this.onNewLine=t}*parse(t,r=!1){
this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let n of this.lexer.lex(t,r))yield*this.next(n);r||(yield*this.end())}*next(t){if(this.source=t,this.atScalar){this.atScalar=!1,yield*this.step(),
this.offset+=t.length;return}let r=_i(t);if(r)if(r==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=r,yield*this.step(),r){case"newline":this.atNewLine=!0,this.indent=
0,this.onNewLine&&this.onNewLine(this.offset+t.length);break;case"space":this.atNewLine&&t[0]===" "&&(this.indent+=t.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&
(this.indent+=t.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}this.offset+=t.length}else{let n=`Not a YAML token: ${t}`;yield*this.pop({type:"error",offset:this.offset,
message:n,source:t}),this.offset+=t.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){
let t=this.peek(1);if(this.type==="doc-end"&&t?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!t)return yield*this.
stream();switch(t.type){case"document":return yield*this.document(t);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(t);case"block-scalar":return yield*this.
blockScalar(t);case"block-map":return yield*this.blockMap(t);case"block-seq":return yield*this.blockSequence(t);case"flow-collection":return yield*this.flowCollection(t);case"doc-end":return yield*this.
documentEnd(t)}yield*this.pop()}peek(t){return this.stack[this.stack.length-t]}*pop(t){let r=t??this.stack.pop();if(!r)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty st\
ack"};else if(this.stack.length===0)yield r;else{let n=this.peek(1);switch(r.type==="block-scalar"?r.indent="indent"in n?n.indent:0:r.type==="flow-collection"&&n.type==="document"&&(r.indent=0),r.type===
"flow-collection"&&xi(r),n.type){case"document":n.value=r;break;case"block-scalar":n.props.push(r);break;case"block-map":{let o=n.items[n.items.length-1];if(o.value){n.items.push({start:[],key:r,sep:[]}),
this.onKeyLine=!0;return}else if(o.sep)o.value=r;else{Object.assign(o,{key:r,sep:[]}),this.onKeyLine=!o.explicitKey;return}break}case"block-seq":{let o=n.items[n.items.length-1];o.value?n.items.push({
start:[],value:r}):o.value=r;break}case"flow-collection":{let o=n.items[n.items.length-1];!o||o.value?n.items.push({start:[],key:r,sep:[]}):o.sep?o.value=r:Object.assign(o,{key:r,sep:[]});return}default:
yield*this.pop(),yield*this.pop(r)}if((n.type==="document"||n.type==="block-map"||n.type==="block-seq")&&(r.type==="block-map"||r.type==="block-seq")){let o=r.items[r.items.length-1];o&&!o.sep&&!o.value&&
o.start.length>0&&vi(o.start)===-1&&(r.indent===0||o.start.every(s=>s.type!=="comment"||s.indent<r.indent))&&(n.type==="document"?n.end=o.start:n.items.push({start:o.start}),r.items.splice(-1,1))}}}*stream(){
switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"\
doc-mode":case"doc-start":{let t={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"error",offset:this.offset,
message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.value)return yield*this.lineEnd(t);switch(this.type){case"doc-start":{vi(t.start)!==-1?(yield*this.pop(),yield*this.
step()):t.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comment":case"newline":t.start.push(this.sourceToken);return}let r=this.startBlockValue(t);r?this.stack.push(r):yield{
type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let r=Vr(this.peek(2)),n=lt(r),o;t.end?(o=t.end,
o.push(this.sourceToken),delete t.end):o=[this.sourceToken];let s={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:n,key:t,sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=s}else
yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"newline":t.props.push(this.sourceToken);return;case"scalar":if(t.source=this.source,this.atNewLine=!0,this.indent=
0,this.onNewLine){let r=this.source.indexOf(`
`)+1;for(;r!==0;)this.onNewLine(this.offset+r),r=this.source.indexOf(`
`,r)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let r=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,r.value){let n="end"in r.value?
r.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else r.sep?r.sep.push(this.sourceToken):r.start.push(this.
sourceToken);return;case"space":case"comment":if(r.value)t.items.push({start:[this.sourceToken]});else if(r.sep)r.sep.push(this.sourceToken);else{if(this.atIndentedComment(r.start,t.indent)){let o=t.items[t.
items.length-2]?.value?.end;if(Array.isArray(o)){qr(o,r.start),o.push(this.sourceToken),t.items.pop();return}}r.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let n=!this.onKeyLine&&this.
indent===t.indent,o=n&&(r.sep||r.explicitKey)&&this.type!=="seq-item-ind",s=[];if(o&&r.sep&&!r.value){let i=[];for(let c=0;c<r.sep.length;++c){let a=r.sep[c];switch(a.type){case"newline":i.push(c);break;case"\
space":break;case"comment":a.indent>t.indent&&(i.length=0);break;default:i.length=0}}i.length>=2&&(s=r.sep.splice(i[1]))}switch(this.type){case"anchor":case"tag":o||r.value?(s.push(this.sourceToken),t.
items.push({start:s}),this.onKeyLine=!0):r.sep?r.sep.push(this.sourceToken):r.start.push(this.sourceToken);return;case"explicit-key-ind":!r.sep&&!r.explicitKey?(r.start.push(this.sourceToken),r.explicitKey=
!0):o||r.value?(s.push(this.sourceToken),t.items.push({start:s,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(r.explicitKey)if(r.sep)if(r.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(Ue(r.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:s,key:null,sep:[this.sourceToken]}]});else if(ki(r.key)&&!Ue(r.sep,"newline")){let i=lt(r.start),c=r.key,a=r.sep;a.push(this.sourceToken),delete r.
key,delete r.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:c,sep:a}]})}else s.length>0?r.sep=r.sep.concat(s,this.sourceToken):r.sep.push(this.sourceToken);else if(Ue(
r.start,"newline"))Object.assign(r,{key:null,sep:[this.sourceToken]});else{let i=lt(r.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.
sourceToken]}]})}else r.sep?r.value||o?t.items.push({start:s,key:null,sep:[this.sourceToken]}):Ue(r.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):r.sep.push(this.sourceToken):Object.assign(r,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let i=this.flowScalar(this.type);o||r.value?(t.items.push({start:s,key:i,sep:[]}),this.onKeyLine=!0):r.sep?this.stack.push(i):(Object.assign(r,{key:i,sep:[]}),this.onKeyLine=
!0);return}default:{let i=this.startBlockValue(t);if(i){if(i.type==="block-seq"){if(!r.explicitKey&&r.sep&&!Ue(r.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else n&&t.items.push({start:s});this.stack.push(i);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let r=t.items[t.items.length-
1];switch(this.type){case"newline":if(r.value){let n="end"in r.value?r.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else
r.start.push(this.sourceToken);return;case"space":case"comment":if(r.value)t.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(r.start,t.indent)){let o=t.items[t.items.length-2]?.value?.
end;if(Array.isArray(o)){qr(o,r.start),o.push(this.sourceToken),t.items.pop();return}}r.start.push(this.sourceToken)}return;case"anchor":case"tag":if(r.value||this.indent<=t.indent)break;r.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==t.indent)break;r.value||Ue(r.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):r.start.push(this.sourceToken);return}if(this.indent>
t.indent){let n=this.startBlockValue(t);if(n){this.stack.push(n);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let r=t.items[t.items.length-1];if(this.type==="flow-error-end"){let n;do
yield*this.pop(),n=this.peek(1);while(n?.type==="flow-collection")}else if(t.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!r||r.sep?t.items.push({start:[this.sourceToken]}):r.start.
push(this.sourceToken);return;case"map-value-ind":!r||r.value?t.items.push({start:[],key:null,sep:[this.sourceToken]}):r.sep?r.sep.push(this.sourceToken):Object.assign(r,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!r||r.value?t.items.push({start:[this.sourceToken]}):r.sep?r.sep.push(this.sourceToken):r.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let o=this.flowScalar(this.type);!r||r.value?t.items.push({start:[],key:o,sep:[]}):r.sep?this.stack.push(o):Object.assign(r,{
key:o,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):(yield*this.pop(),yield*this.step())}else{let n=this.
peek(2);if(n.type==="block-map"&&(this.type==="map-value-ind"&&n.indent===t.indent||this.type==="newline"&&!n.items[n.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&n.type!=="flow-collection"){let o=Vr(n),s=lt(o);xi(t);let i=t.end.splice(1,t.end.length);i.push(this.sourceToken);let c={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:s,key:t,
sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=c}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let r=this.source.indexOf(`
`)+1;for(;r!==0;)this.onNewLine(this.offset+r),r=this.source.indexOf(`
`,r)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let r=Vr(t),n=lt(r);return n.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let r=Vr(t),n=lt(r);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(t,r){return this.type!==
"comment"||this.indent<=r?!1:t.every(n=>n.type==="newline"||n.type==="space")}*documentEnd(t){this.type!=="doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};function Ff(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new Mt||null,prettyErrors:t}}function Si(e,t={}){let{lineCounter:r,prettyErrors:n}=Ff(t),o=new Bt(r?.addNewLine),s=new Rt(t),i=null;for(let c of s.compose(o.parse(e),!0,e.length))if(!i)i=c;else if(i.options.logLevel!=="silent"){i.
errors.push(new de(c.range.slice(0,2),"MULTIPLE_DOCS","Source contains multiple documents; please use YAML.parseAllDocuments()"));break}return n&&r&&(i.errors.forEach(Vn(e,r)),i.warnings.forEach(Vn(e,
r))),i}function Ut(e,t,r){let n;typeof t=="function"?n=t:r===void 0&&t&&typeof t=="object"&&(r=t);let o=Si(e,r);if(!o)return null;if(o.warnings.forEach(s=>Sr(o.options.logLevel,s)),o.errors.length>0){
if(o.options.logLevel!=="silent")throw o.errors[0];o.errors=[]}return o.toJS(Object.assign({reviver:n},r))}import{dirname as Uf,join as Kf}from"node:path";var so="dsh-frugal",Jf=["agentPresets","loader"],$i=Symbol.for("dsh-frugal.inheriting");function gw(e,t){return e.get("agentPresets")?.composedPreset(t.ctx)}function zi(e){let t=Ut(e,{customTags:[{tag:"\
tag:yaml.org,2002:js",resolve:r=>({__jsExpr:r})}]});if(!Array.isArray(t))throw new Error("a preset must be a list of rows");return t}function Oi(e,t){return e.map(r=>({...r,...r.id===void 0?{}:{id:`in\
herited-${r.id}`},name:r.name.startsWith(".")?Kf(t,r.name):r.name,...r.group&&Array.isArray(r.config)?{config:Oi(r.config,t)}:{}}))}async function yw(e,t){let r=e.get("agentPresets"),[{path:n},o]=await Promise.
all([r.resolve(t),r.read(t)]),s=zi(o);if(t===so||$i in e||s.some(i=>i.config?.from===so))throw new Error(`dsh-frugal cannot inherit from "${t}": the presets would form a cycle. Set "from" to another p\
reset.`);await e.extend({[$i]:!0}).plugin(e.get("loader").builtins.group,Oi(s,Uf(n)))}function bw(e,t,r,n){e.inject([...Jf],o=>{let s=o.get("agentPresets");if(!s.register)return;let i=async()=>{let c=()=>s.
readDocument(t()),{content:a}=await c().catch(()=>o.get("loader").await().then(c));return s.register?.({...r(),id:so,plugins:zi(a)})};o.effect(()=>{let c=i().catch(n);return async()=>(await c)?.()})})}import{readFileSync as Vf}from"node:fs";function Pi(e){let t=Vf(e);try{return Zs(t,{fatal:!0}).decode(t)}catch(r){throw new Error(`${e} is not UTF-8. Save it as UTF-8.`,{cause:r})}}import{existsSync as Is}from"node:fs";var O={};Ts(O,{BIGINT_FORMAT_RANGES:()=>Hr,CONSTANT_CATCH:()=>Ri,Class:()=>ao,NUMBER_FORMAT_RANGES:()=>qt,aborted:()=>ge,allowsEval:()=>mo,assert:()=>Xf,assertEqual:()=>qf,assertIs:()=>Yf,assertNever:()=>Hf,
assertNotEqual:()=>Gf,assignProp:()=>te,attachSchema:()=>Gt,base64ToUint8Array:()=>Di,base64urlToUint8Array:()=>yp,cached:()=>Kt,captureStackTrace:()=>Wr,cleanEnum:()=>gp,cleanRegex:()=>Jt,clone:()=>he,
cloneDef:()=>tp,codePointLength:()=>Wt,constantCatch:()=>Mi,createTransparentProxy:()=>cp,defineLazy:()=>Ni,defineLazyInternal:()=>T,derived:()=>vp,esc:()=>fo,escapeRegex:()=>Xe,explicitlyAborted:()=>yo,
extend:()=>lp,finalizeIssue:()=>ye,floatSafeRemainder:()=>lo,getElementAtPath:()=>rp,getEnumValues:()=>dt,getLengthableOrigin:()=>Yt,getParsedType:()=>ip,getSizableOrigin:()=>Li,hexToUint8Array:()=>_p,
hide:()=>en,installLazyProp:()=>$p,isObject:()=>pt,isPlainObject:()=>Ve,issue:()=>ht,joinValues:()=>Gr,jsonStringifyReplacer:()=>mt,members:()=>_o,merge:()=>pp,mergeDefs:()=>Ee,normalizeParams:()=>z,nullish:()=>uo,
numKeys:()=>sp,objectClone:()=>Qf,omit:()=>up,optionalKeys:()=>go,own:()=>Je,parsedType:()=>bo,partial:()=>dp,pick:()=>ap,prefixIssues:()=>Te,primitiveTypes:()=>Zi,promiseAllObject:()=>np,propertyKeyTypes:()=>ho,
randomString:()=>op,rawShape:()=>Vt,required:()=>mp,safeExtend:()=>fp,shallowClone:()=>Ti,sizeCaps:()=>Qr,slugify:()=>po,stringifyPrimitive:()=>Yr,toZod:()=>Wf,uint8ArrayToBase64:()=>ji,uint8ArrayToBase64url:()=>bp,
uint8ArrayToHex:()=>wp,unwrapMessage:()=>ft});function qf(e){return e}function Gf(e){return e}function Wf(){return e=>e}function Yf(e){}function Hf(e){throw new Error("Unexpected value in exhaustive check")}function Xf(e){}function dt(e){let t=Object.
values(e).filter(n=>typeof n=="number");return Object.entries(e).filter(([n,o])=>t.indexOf(+n)===-1).map(([n,o])=>o)}function Gr(e,t="|"){return e.map(r=>Yr(r)).join(t)}function mt(e,t){return typeof t==
"bigint"?t.toString():t}var co=class{constructor(t){this._getter=t,this._value=void 0}get value(){let t=this._getter;return t!==void 0&&(this._value=t(),this._getter=void 0),this._value}};function Kt(e){
return new co(e)}function uo(e){return e==null}function Jt(e){let t=e.startsWith("^")?1:0,r=e.endsWith("$")?e.length-1:e.length;return e.slice(t,r)}function lo(e,t){let r=e/t,n=Math.round(r),o=4*Number.
EPSILON*Math.max(Math.abs(r),1);return Math.abs(r-n)<o?0:r-n}var Ai=Symbol("evaluating");function Ni(e,t,r){let n;Object.defineProperty(e,t,{get(){if(n!==Ai)return n===void 0&&(n=Ai,n=r()),n},set(o){Object.
defineProperty(e,t,{value:o})},configurable:!0})}function Qf(e){return Object.create(Object.getPrototypeOf(e),Object.getOwnPropertyDescriptors(e))}function te(e,t,r){Object.defineProperty(e,t,{value:r,
writable:!0,enumerable:!0,configurable:!0})}function Vt(e){let t=Object.getOwnPropertyDescriptor(e,"shape");return t?.get?t.get.raw:t?.value}function Ie(e){return Vt(e._zod.def)??e._zod.def.shape}function Ii(e,t,r){
Object.defineProperty(e,t,{get(){let n=r();return te(this,t,n),n},enumerable:!0,configurable:!0})}function Ei(e,t,r){t in e?te(e,t,r):e[t]=r}function He(e,t,r,n){let o=Ie(t);for(let s of r){let i=Object.
getOwnPropertyDescriptor(o,s);i.enumerable&&(i.get?Ii(e,s,()=>{let c=t._zod.def.shape[s];return n?n(c,s):c}):Ei(e,s,n?n(i.value,s):i.value))}}function ep(e,t){for(let r of Reflect.ownKeys(t)){let n=Object.
getOwnPropertyDescriptor(t,r);n.enumerable&&(n.get?Ii(e,r,()=>t[r]):Ei(e,r,n.value))}}function Ee(...e){let t={};for(let r of e){let n=Object.getOwnPropertyDescriptors(r);Object.assign(t,n)}return Object.
defineProperties({},t)}function tp(e){return Ee(e._zod.def)}function rp(e,t){return t?t.reduce((r,n)=>r?.[n],e):e}function np(e){let t=Object.keys(e),r=t.map(n=>e[n]);return Promise.all(r).then(n=>{let o={};
for(let s=0;s<t.length;s++)o[t[s]]=n[s];return o})}function op(e=10){let t="abcdefghijklmnopqrstuvwxyz",r="";for(let n=0;n<e;n++)r+=t[Math.floor(Math.random()*t.length)];return r}function fo(e){return JSON.
stringify(e)}function po(e){return e.toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}var Wr="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function pt(e){
return typeof e=="object"&&e!==null&&!Array.isArray(e)}var mo=Kt(()=>{if(Q.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{let e=Function;return new e(""),!0}catch{
return!1}});function Ve(e){if(pt(e)===!1)return!1;let t=e.constructor;if(t===void 0||typeof t!="function")return!0;let r=t.prototype;return!(pt(r)===!1||Object.prototype.hasOwnProperty.call(r,"isProto\
typeOf")===!1)}function Ti(e){return Ve(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}function sp(e){let t=0;for(let r in e)Object.prototype.hasOwnProperty.
call(e,r)&&t++;return t}var ip=e=>{let t=typeof e;switch(t){case"undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(e)?"nan":"number";case"boolean":return"boolea\
n";case"function":return"function";case"bigint":return"bigint";case"symbol":return"symbol";case"object":return Array.isArray(e)?"array":e===null?"null":e.then&&typeof e.then=="function"&&e.catch&&typeof e.
catch=="function"?"promise":typeof Map<"u"&&e instanceof Map?"map":typeof Set<"u"&&e instanceof Set?"set":typeof Date<"u"&&e instanceof Date?"date":typeof File<"u"&&e instanceof File?"file":"object";default:
throw new Error(`Unknown data type: ${t}`)}},ho=new Set(["string","number","symbol"]),Zi=new Set(["string","number","bigint","boolean","symbol","undefined"]);function Xe(e){return e.replace(/[.*+?^${}()|[\]\\]/g,
"\\$&")}function he(e,t,r){let n=new e._zod.constr(t??e._zod.def);return(!t||r?.parent)&&(n._zod.parent=e),n}function z(e){let t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==
void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function cp(e){
let t;return new Proxy({},{get(r,n,o){return t??(t=e()),Reflect.get(t,n,o)},set(r,n,o,s){return t??(t=e()),Reflect.set(t,n,o,s)},has(r,n){return t??(t=e()),Reflect.has(t,n)},deleteProperty(r,n){return t??
(t=e()),Reflect.deleteProperty(t,n)},ownKeys(r){return t??(t=e()),Reflect.ownKeys(t)},getOwnPropertyDescriptor(r,n){return t??(t=e()),Reflect.getOwnPropertyDescriptor(t,n)},defineProperty(r,n,o){return t??
(t=e()),Reflect.defineProperty(t,n,o)}})}function Yr(e){return typeof e=="bigint"?e.toString()+"n":typeof e=="string"?`"${e}"`:`${e}`}function go(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&
e[t]._zod.optout==="optional")}var qt={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],
float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},Hr={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function ap(e,t){let r=e._zod.
def,n=r.checks;if(n&&n.length>0)throw new Error(".pick() cannot be used on object schemas containing refinements");let s={};return He(s,e,Xr(e,t)),he(e,Ee(r,{shape:s,checks:[]}))}function Xr(e,t){let r=Ie(
e),n=[];for(let o of Reflect.ownKeys(t)){if(!Object.getOwnPropertyDescriptor(r,o)?.enumerable)throw new Error(`Unrecognized key: "${String(o)}"`);t[o]&&n.push(o)}return n}function up(e,t){let r=e._zod.
def,n=r.checks;if(n&&n.length>0)throw new Error(".omit() cannot be used on object schemas containing refinements");let s=new Set(Xr(e,t)),i={};return He(i,e,Reflect.ownKeys(Ie(e)).filter(c=>!s.has(c))),
he(e,Ee(r,{shape:i,checks:[]}))}function lp(e,t){if(!Ve(t))throw new Error("Invalid input to extend: expected a plain object");let r=e._zod.def.checks;if(r&&r.length>0){let o=Ie(e);for(let s of Reflect.
ownKeys(t))if(Object.getOwnPropertyDescriptor(o,s)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return he(e,Ee(e._zod.def,{shape:Ci(
e,t)}))}function Ci(e,t){let r={};return He(r,e,Reflect.ownKeys(Ie(e))),ep(r,t),r}function fp(e,t){if(!Ve(t))throw new Error("Invalid input to safeExtend: expected a plain object");return he(e,Ee(e._zod.
def,{shape:Ci(e,t)}))}function pp(e,t){if(!t?._zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw new Error(
".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");let r={};He(r,e,Reflect.ownKeys(Ie(e))),He(r,t,Reflect.ownKeys(Ie(t)));let n=Ee(e._zod.def,{shape:r,get catchall(){
return t._zod.def.catchall},checks:t._zod.def.checks??[]});return he(e,n)}function dp(e,t,r,n="partial"){let s=t._zod.def.checks;if(s&&s.length>0)throw new Error(`.${n}() cannot be used on object sche\
mas containing refinements`);let c=r?new Set(Xr(t,r)):void 0,a={};return He(a,t,Reflect.ownKeys(Ie(t)),e&&((u,l)=>c&&!c.has(l)?u:new e({type:"optional",innerType:u}))),he(t,Ee(t._zod.def,{shape:a,checks:[]}))}
function mp(e,t,r){let n=r?new Set(Xr(t,r)):void 0,o={};return He(o,t,Reflect.ownKeys(Ie(t)),(s,i)=>n&&!n.has(i)?s:new e({type:"nonoptional",innerType:s})),he(t,Ee(t._zod.def,{shape:o}))}function ge(e,t=0){
if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue!==!0)return!0;return!1}function yo(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.
continue===!1)return!0;return!1}function Te(e,t){return t.map(r=>{var n;return(n=r).path??(n.path=[]),r.path.unshift(e),r})}function ft(e){return typeof e=="string"?e:e?.message}function Qr(e){let t=[];
for(let r of e??[]){let n=r._zod.def;if(!/_(length|size)$|_equals$/.test(n.check))break;let o=n.maximum??n.length??n.size;o>=0&&t.push([o,r])}return t}function Gt(e,t,r){var n;for(let o=t;o<e.length;o++)
(n=e[o]).schema??(n.schema=r)}function ye(e,t,r){var n;let o=e.inst?._zod?.traits;o?.has("$ZodType")&&(o.has("$ZodCheck")?(n=e).schema??(n.schema=e.inst):e.schema=e.inst);let s=e.schema!==e.inst?e.schema?.
_zod.def?.error:void 0,i=e.message?e.message:ft(e.inst?._zod.def?.error?.(e))??ft(s?.(e))??ft(t?.error?.(e))??ft(r.customError?.(e))??ft(r.localeError?.(e))??"Invalid input",c={};for(let a of Object.keys(
e))a==="inst"||a==="schema"||a==="continue"||a==="input"||a==="__proto__"||(c[a]=e[a]);return c.path??(c.path=[]),c.message=i,t?.reportInput&&(c.input=e.input),c}function Li(e){return e instanceof Set?
"set":e instanceof Map?"map":e instanceof File?"file":"unknown"}var hp=/[\uD800-\uDBFF]/;function Wt(e){let t=e.length;if(!hp.test(e))return t;let r=t;for(let n=0;n<t-1;n++)(e.charCodeAt(n)&64512)===55296&&
(e.charCodeAt(n+1)&64512)===56320&&(r--,n++);return r}function Yt(e){return Array.isArray(e)?"array":typeof e=="string"?"string":"unknown"}function bo(e){let t=typeof e;switch(t){case"number":return Number.
isNaN(e)?"nan":"number";case"object":{if(e===null)return"null";if(Array.isArray(e))return"array";let r=e;if(r&&Object.getPrototypeOf(r)!==Object.prototype&&"constructor"in r&&r.constructor)return r.constructor.
name}}return t}function ht(...e){let[t,r,n]=e;return typeof t=="string"?{message:t,code:"custom",input:r,inst:n}:{...t}}function gp(e){return Object.entries(e).filter(([t,r])=>Number.isNaN(Number.parseInt(
t,10))).map(t=>t[1])}function Di(e){let t=atob(e),r=new Uint8Array(t.length);for(let n=0;n<t.length;n++)r[n]=t.charCodeAt(n);return r}function ji(e){let t="";for(let r=0;r<e.length;r++)t+=String.fromCharCode(
e[r]);return btoa(t)}function yp(e){let t=e.replace(/-/g,"+").replace(/_/g,"/"),r="=".repeat((4-t.length%4)%4);return Di(t+r)}function bp(e){return ji(e).replace(/\+/g,"-").replace(/\//g,"_").replace(
/=/g,"")}function _p(e){let t=e.replace(/^0x/,"");if(t.length%2!==0)throw new Error("Invalid hex string length");let r=new Uint8Array(t.length/2);for(let n=0;n<t.length;n+=2)r[n/2]=Number.parseInt(t.slice(
n,n+2),16);return r}function wp(e){return Array.from(e).map(t=>t.toString(16).padStart(2,"0")).join("")}var ao=class{constructor(...t){}};function _o(e,t){for(let r in t){let n=Object.getOwnPropertyDescriptor(
t,r);n.get?Object.defineProperty(e,r,{...n,enumerable:!1}):xp(e,r,n.value)}}function Je(e,t,r,n=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:n,value:r}),r}function en(e,t,r){
return Je(e,t,r,!1)}function vp(e,t){for(let r in e){let n=e[r];Object.defineProperty(t,r,{configurable:!0,enumerable:!0,get(){return Je(this,r,n(this))},set(o){Je(this,r,o)}})}return t}function xp(e,t,r){
Object.defineProperty(e,t,{configurable:!0,get(){return this==null?r:Je(this,t,r.bind(this))},set(n){Je(this,t,n)}})}function kp(e,t){let r=Object.getPrototypeOf(e);return t in r?void 0:r}var io,Ke=!1,
Sp={configurable:!0,get(){Ke=!0}};function T(e,t,r){let n=Object.getPrototypeOf(e._zod);if(t in n&&io!==e._zod){io=void 0;return}io=e._zod,Object.defineProperty(n,t,{configurable:!0,get(){Object.defineProperty(
this,t,Sp);let o=Ke;Ke=!1;try{let s=r(this);return Ke?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:s}),Ke=Ke||o,s}catch(s){throw delete this[t],Ke=Ke||o,s}},set(o){Object.
defineProperty(this,t,{configurable:!0,writable:!0,value:o})}})}function $p(e,t,r,n){let o=kp(e,t);o&&Object.defineProperty(o,t,{configurable:!0,get(){let s={configurable:!0,writable:!0,enumerable:n,value:void 0};
return Object.defineProperty(this,t,s),s.value=r(this),Object.defineProperty(this,t,s),s.value},set(s){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:n,value:s})}})}var Ri="~cons\
tantCatch";function Mi(e){let t=()=>e;return t[Ri]=!0,t}var Fi;var wo={value:void 0,enumerable:!1},Bi="captureStackTrace"in Error?Error:null;function zp(e){let t=Bi;if(t){let r=t.stackTraceLimit;if(typeof r=="number"){try{t.stackTraceLimit=0}catch{return Bi=null,
new e}try{return new e}finally{t.stackTraceLimit=r}}}return new e}function y(e,t,r,n){let o={};function s(p){this.def=p,this.constr=f,this.traits=new Set}s.prototype=o;let i=r,c=i&&new WeakSet;function a(p,m){
if(p._zod){if(p._zod.traits.has(e))return}else{wo.value=new s(m);try{Object.defineProperty(p,"_zod",wo)}finally{wo.value=void 0}}if(p._zod.traits.add(e),t(p,m),c){let d=Object.getPrototypeOf(p),g=p._zod.
constr.prototype,b=d;for(;b&&b!==g;)b=Object.getPrototypeOf(b);let _=b??d;c.has(_)||(c.add(_),_o(_,i))}let h=f.prototype;for(let d in h)Object.prototype.hasOwnProperty.call(h,d)&&(d in p||(p[d]=h[d].bind(
p)))}let u=n?.Parent??Object;class l extends u{}Object.defineProperty(l,"name",{value:e});function f(p){let m=n?.Parent?zp(l):this;a(m,p);let h=m._zod.deferred;if(h){for(let g of h)g();m._zod.deferred=
void 0}let d=globalThis.__zod_globalConfig?.postProcessor;return d&&d(m),m}return Object.defineProperty(f,"init",{value:a}),Object.defineProperty(f,Symbol.hasInstance,{value:p=>n?.Parent&&p instanceof
n.Parent?!0:p?._zod?.traits?.has(e)}),Object.defineProperty(f,"name",{value:e}),f}var be=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}},gt=class extends Error{constructor(t){super(`Encountered unidirectional tra\
nsform during encode: ${t}`),this.name="ZodEncodeError"}};(Fi=globalThis).__zod_globalConfig??(Fi.__zod_globalConfig={});var Q=globalThis.__zod_globalConfig;function re(e){return e&&Object.assign(Q,e),
Q}function Op(){let e=this._zod;return e.message??(e.message=JSON.stringify(e.def,mt,2)),e.message}function Pp(e){this._zod.message=e}var Ap={get:Op,set:Pp,enumerable:!0,configurable:!0},xo={value:void 0,
enumerable:!1},Ui=new WeakSet([Object.prototype,Error.prototype]),Ki=(e,t)=>{e.name="$ZodError",xo.value=t,Object.defineProperty(e,"issues",xo),xo.value=void 0,Object.defineProperty(e,"message",Ap);let r=Object.
getPrototypeOf(e);Ui.has(r)||(Ui.add(r),Object.defineProperty(r,"toString",{configurable:!0,enumerable:!1,get(){let n=()=>this.message;return Object.defineProperty(this,"toString",{value:n,configurable:!0,
writable:!0}),n},set(n){Object.defineProperty(this,"toString",{value:n,configurable:!0,writable:!0})}}))},Ji=y("$ZodError",Ki),zw=y("$ZodError",Ki,void 0,{Parent:Error});function Np(e,t,r){return Object.
prototype.hasOwnProperty.call(e,t)||(t==="__proto__"?Object.defineProperty(e,t,{value:r(),writable:!0,enumerable:!0,configurable:!0}):e[t]=r()),e[t]}function Vi(e,t=r=>r.message){let r={},n=[];for(let o of e.
issues)o.path.length>0?Np(r,o.path[0],()=>[]).push(t(o)):n.push(t(o));return{formErrors:n,fieldErrors:r}}function qi(e,t=r=>r.message){let r={_errors:[]},n=(o,s=[])=>{for(let i of o.issues)if(i.code===
"invalid_union"&&i.errors.length)i.errors.map(c=>n({issues:c},[...s,...i.path]));else if(i.code==="invalid_key")n({issues:i.issues},[...s,...i.path]);else if(i.code==="invalid_element")n({issues:i.issues},
[...s,...i.path]);else{let c=[...s,...i.path];if(c.length===0)r._errors.push(t(i));else{let a=r,u=0;for(;u<c.length;){let l=c[u],f=u===c.length-1;if(l==="_errors"){f&&a._errors.push(t(i)),u++;continue}
Object.prototype.hasOwnProperty.call(a,l)||Object.defineProperty(a,l,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let p=a[l];f&&p._errors.push(t(i)),a=p,u++}}}};return n(e),r}function tn(e,t){return{callee:t?.callee??e,Err:t?.Err}}var rn=e=>{let t=(r,n,o,s)=>{let i=o?{...o,async:!1}:{async:!1},c=r._zod.run({value:n,issues:[]},i);if(c instanceof Promise)throw new be;if(c.issues.
length){let a=new(s?.Err??e)(c.issues.map(u=>ye(u,i,re())));throw Wr(a,s?.callee??t),a}return c.value};return t};var nn=e=>{let t=async(r,n,o,s)=>{let i=o?{...o,async:!0}:{async:!0},c=r._zod.run({value:n,issues:[]},i);if(c instanceof Promise&&(c=await c),c.issues.length){let a=new(s?.Err??e)(c.issues.map(u=>ye(u,
i,re())));throw Wr(a,s?.callee??t),a}return c.value};return t};var on=e=>(t,r,n)=>{let o=n?{...n,async:!1}:{async:!1},s=t._zod.run({value:r,issues:[]},o);if(s instanceof Promise)throw new be;return s.issues.length?Gi(e,s.issues,o):{success:!0,data:s.value}};function Gi(e,t,r){let n;return{success:!1,get error(){return n||(n=new e(t.map(o=>ye(o,r,re()))),t=void 0,r=void 0),n},set error(o){n=o,t=void 0,r=void 0}}}var sn=e=>async(t,r,n)=>{let o=n?{...n,async:!0}:
{async:!0},s=t._zod.run({value:r,issues:[]},o);return s instanceof Promise&&(s=await s),s.issues.length?Gi(e,s.issues,o):{success:!0,data:s.value}};var Ip=Symbol.for("zod.compile.invalid"),Ep=Symbol.for("zod.compile.fallback"),ko=((e,t,r)=>{let n=e._zod.bag.validator;if(n!==void 0){if(n(t)!==Ip)return!0;if(n.definite===!0&&r===void 0)return!1}return Tp(
e,t,r)});function Tp(e,t,r){let n=r?{...r,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},o=e._zod.bag.fallbackRun,s;if(o?(n[Ep]=!0,s=o({value:t,issues:[]},n)):s=e._zod.run({value:t,issues:[]},n),s instanceof
Promise)throw new be;return s.issues.length===0}var So=async(e,t,r)=>{let n=r?{...r,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0},o=e._zod.run({value:t,issues:[]},n);return o instanceof Promise&&(o=
await o),o.issues.length===0},Wi=e=>{let t=rn(e),r=(n,o,s,i)=>{let c=s?{...s,direction:"backward"}:{direction:"backward"};return t(n,o,c,tn(r,i))};return r};var Yi=e=>{let t=rn(e),r=(n,o,s,i)=>t(n,o,s,tn(r,i));return r};var Hi=e=>{let t=nn(e),r=async(n,o,s,i)=>{let c=s?{...s,direction:"backward"}:{direction:"backward"};return await t(n,o,c,tn(r,i))};return r};var Xi=e=>{let t=nn(e),r=async(n,o,s,i)=>await t(n,o,s,tn(r,i));return r};var Qi=e=>(t,r,n)=>{let o=n?{...n,direction:"backward"}:{direction:"backward"};return on(e)(t,r,o)};var ec=e=>(t,r,n)=>on(e)(t,r,n);var tc=e=>async(t,r,n)=>{let o=n?{...n,direction:"backward"}:{direction:"backward"};return sn(e)(t,r,o)};var rc=e=>async(t,r,n)=>sn(e)(t,r,n);var nc=/^[cC][0-9a-z]{6,}$/,oc=/^[0-9a-z]+$/,sc=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,ic=/^[0-9a-vA-V]{20}$/,cc=/^[A-Za-z0-9]{27}$/,ac=/^[a-zA-Z0-9_-]{21}$/;function uc(e){return new RegExp(`^[\
a-zA-Z0-9_-]{${e}}$`)}var lc=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;var fc=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,zo=e=>e?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):
/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;var pc=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;var Zp="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function dc(){return new RegExp(Zp,"u")}var mc=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
hc=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;var gc=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,yc=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
bc=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,_c=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;var wc=/^https?$/,vc=/^\+[1-9]\d{6,14}$/;var xc="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|\
2[0-8])))";function Cp(e){return new RegExp(`^${e}$`)}var kc=Cp(xc);function $o(e){let t="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof e.precision=="number"?e.precision===-1?`${t}`:e.precision===0?`${t}\
:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function Sc(e){return new RegExp(`^${$o(e)}$`)}function $c(e){let t=["Z"];e.offset&&
t.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");let r=`${$o({precision:e.precision,seconds:!0})}(?:${t.join("|")})`,n=e.local?`${r}|${$o({precision:e.precision})}`:r;return new RegExp(`^${xc}T(?:${n})$`)}
var zc=/^[\s\S]{0,}$/;var Oc=/^-?\d+n?$/,Oo=/^-?\d+$/,Ht=/^-?\d+(?:\.\d+)?$/,Pc=/^(?:true|false)$/i;var Ac=/^[^A-Z]*$/,Nc=/^[^a-z]*$/;var V=y("$ZodCheck",(e,t)=>{var r;e._zod??(e._zod={}),e._zod.def=t,(r=e._zod).onattach??(r.onattach=[])});var Po=e=>{let t=e.value;return!uo(t)&&t.length!==void 0},cn={number:"number",bigint:"bigint",object:"date"},Ao=y("$ZodCheckLessThan",(e,t)=>{V.init(e,t);let r=cn[typeof t.value];e._zod.check=n=>{(t.inclusive?
n.value<=t.value:n.value<t.value)||n.issues.push({origin:cn[typeof n.value]??r,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:n.value,inclusive:t.inclusive,inst:e,continue:!t.
abort})}}),No=y("$ZodCheckGreaterThan",(e,t)=>{V.init(e,t);let r=cn[typeof t.value];e._zod.check=n=>{(t.inclusive?n.value>=t.value:n.value>t.value)||n.issues.push({origin:cn[typeof n.value]??r,code:"t\
oo_small",minimum:typeof t.value=="object"?t.value.getTime():t.value,input:n.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),Ic=y("$ZodCheckMultipleOf",(e,t)=>{V.init(e,t),e._zod.check=r=>{if(typeof r.
value!=typeof t.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof r.value=="bigint"?t.value!==BigInt(0)&&r.value%t.value===BigInt(0):lo(r.value,t.value)===0)||r.issues.
push({origin:typeof r.value,code:"not_multiple_of",divisor:t.value,input:r.value,inst:e,continue:!t.abort})}}),Ec=y("$ZodCheckNumberFormat",(e,t)=>{V.init(e,t),t.format=t.format||"float64";let r=t.format?.
includes("int"),n=r?"int":"number",[o,s]=qt[t.format];e._zod.check=i=>{let c=i.value;if(r){if(!Number.isInteger(c)){i.issues.push({expected:n,format:t.format,code:"invalid_type",continue:!1,input:c,inst:e});
return}if(!Number.isSafeInteger(c)){c>0?i.issues.push({input:c,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.
abort}):i.issues.push({input:c,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort});return}}c<o&&i.issues.
push({origin:"number",input:c,code:"too_small",minimum:o,inclusive:!0,inst:e,continue:!t.abort}),c>s&&i.issues.push({origin:"number",input:c,code:"too_big",maximum:s,inclusive:!0,inst:e,continue:!t.abort})}});var Tc=y("$ZodCheckMaxLength",(e,t)=>{var r;V.init(e,t),(r=e._zod.def).when??(r.when=Po),e._zod.check=n=>{let o=n.value,s=o.length;if((typeof o=="string"&&s>t.maximum?Wt(o):s)<=t.maximum)return;let c=Yt(
o);n.issues.push({origin:c,code:"too_big",maximum:t.maximum,inclusive:!0,input:o,inst:e,continue:!t.abort})}}),Zc=y("$ZodCheckMinLength",(e,t)=>{var r;V.init(e,t),(r=e._zod.def).when??(r.when=Po),e._zod.
check=n=>{let o=n.value,s=o.length;if((typeof o=="string"&&s>=t.minimum&&s<t.minimum*2?Wt(o):s)>=t.minimum)return;let c=Yt(o);n.issues.push({origin:c,code:"too_small",minimum:t.minimum,inclusive:!0,input:o,
inst:e,continue:!t.abort})}}),Cc=y("$ZodCheckLengthEquals",(e,t)=>{var r;V.init(e,t),(r=e._zod.def).when??(r.when=Po),e._zod.check=n=>{let o=n.value,s=o.length,i=typeof o=="string"&&s>=t.length&&s<=t.
length*2?Wt(o):s;if(i===t.length)return;let c=Yt(o),a=i>t.length;n.issues.push({origin:c,...a?{code:"too_big",maximum:t.length}:{code:"too_small",minimum:t.length},inclusive:!0,exact:!0,input:n.value,
inst:e,continue:!t.abort})}}),Qt=y("$ZodCheckStringFormat",(e,t)=>{var r,n;V.init(e,t),t.pattern?(r=e._zod).check??(r.check=o=>{t.pattern.lastIndex=0,!t.pattern.test(o.value)&&o.issues.push({origin:"s\
tring",code:"invalid_format",format:t.format,input:o.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(n=e._zod).check??(n.check=()=>{})}),Lc=y("$ZodCheckRegex",(e,t)=>{
Qt.init(e,t),e._zod.check=r=>{t.pattern.lastIndex=0,!t.pattern.test(r.value)&&r.issues.push({origin:"string",code:"invalid_format",format:"regex",input:r.value,pattern:t.pattern.toString(),inst:e,continue:!t.
abort})}}),Dc=y("$ZodCheckLowerCase",(e,t)=>{t.pattern??(t.pattern=Ac),Qt.init(e,t)}),jc=y("$ZodCheckUpperCase",(e,t)=>{t.pattern??(t.pattern=Nc),Qt.init(e,t)}),Rc=y("$ZodCheckIncludes",(e,t)=>{V.init(
e,t);let r=Xe(t.includes),n=new RegExp(typeof t.position=="number"?`^.{${t.position},}${r}`:r);t.pattern=n,e._zod.check=o=>{o.value.includes(t.includes,t.position)||o.issues.push({origin:"string",code:"\
invalid_format",format:"includes",includes:t.includes,input:o.value,inst:e,continue:!t.abort})}}),Mc=y("$ZodCheckStartsWith",(e,t)=>{V.init(e,t);let r=new RegExp(`^${Xe(t.prefix)}.*`);t.pattern??(t.pattern=
r),e._zod.check=n=>{n.value.startsWith(t.prefix)||n.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:t.prefix,input:n.value,inst:e,continue:!t.abort})}}),Fc=y("$ZodCheckE\
ndsWith",(e,t)=>{V.init(e,t);let r=new RegExp(`.*${Xe(t.suffix)}$`);t.pattern??(t.pattern=r),e._zod.check=n=>{n.value.endsWith(t.suffix)||n.issues.push({origin:"string",code:"invalid_format",format:"e\
nds_with",suffix:t.suffix,input:n.value,inst:e,continue:!t.abort})}});var Bc=y("$ZodCheckOverwrite",(e,t)=>{V.init(e,t),e._zod.check=r=>{r.value=t.tx(r.value)}});var an=class{constructor(t=[],r={}){this.content=[],this.indent=0,this.args=t,this.closed=r}indented(t){this.indent+=1;try{t(this)}finally{this.indent-=1}}write(t){if(typeof t=="function"){t(this,{execution:"\
sync"}),t(this,{execution:"async"});return}let n=t.split(`
`).filter(i=>i),o=Math.min(...n.map(i=>i.length-i.trimStart().length)),s=n.map(i=>i.slice(o)).map(i=>" ".repeat(this.indent*2)+i);for(let i of s)this.content.push(i)}compile(){let t=Function,r=this?.content??
[""];return new t(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${r.join(`
`)}
};`)(...Object.values(this.closed))}};var Kc={major:4,minor:6,patch:7};var L=y("$ZodType",(e,t)=>{var r;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=Kc;let n=e._zod.def.checks,o=e._zod.traits.has("$ZodCheck")?[e,...n??[]]:n?.length?[...n]:[];for(let s of o)
for(let i of s._zod.onattach)i(e);if(o.length===0)(r=e._zod).deferred??(r.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{let s=(c,a,u)=>{if(c.memo)return c;let l=ge(c),f;for(let p of a){
if(p._zod.def.when){if(yo(c)||!p._zod.def.when(c))continue}else if(l)continue;let m=c.issues.length,h=p._zod.check(c);if(h instanceof Promise&&u?.async===!1)throw new be;if(f||h instanceof Promise)f=(f??
Promise.resolve()).then(async()=>{await h,c.issues.length!==m&&(Gt(c.issues,m,e),l||(l=ge(c,m)))});else{if(c.issues.length===m)continue;Gt(c.issues,m,e),l||(l=ge(c,m))}}return f?f.then(()=>c):c},i=(c,a,u)=>{
if(ge(c))return c.aborted=!0,c;let l=s(a,o,u);if(l instanceof Promise){if(u.async===!1)throw new be;return l.then(f=>e._zod.parse(f,u))}return e._zod.parse(l,u)};e._zod.run=(c,a)=>{if(a.skipChecks)return e.
_zod.parse(c,a);if(a.direction==="backward"){let l=e._zod.parse({value:c.value,issues:[]},{...a,skipChecks:!0});return l instanceof Promise?l.then(f=>i(f,c,a)):i(l,c,a)}let u=e._zod.parse(c,a);if(u instanceof
Promise){if(a.async===!1)throw new be;return u.then(l=>s(l,o,a))}return s(u,o,a)}}},{get"~standard"(){return en(this,"~standard",Eo(this))},set"~standard"(e){Je(this,"~standard",e)}}),ta=(e,t)=>e.issues.
length?{issues:e.issues.map(r=>ye(r,t,re()))}:{value:e.value};async function Lp(e,t){let r={async:!0};return ta(await e._zod.run({value:t,issues:[]},r),r)}function Eo(e){return{validate:t=>{let r={async:!1};
try{let n=e._zod.run({value:t,issues:[]},r);if(!(n instanceof Promise))return ta(n,r)}catch{}return Lp(e,t)},vendor:"zod",version:1}}var pn=y("$ZodString",(e,t)=>{L.init(e,t),e._zod.pattern=t.pattern??
zc,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=String(r.value)}catch{}return typeof r.value=="string"||r.issues.push({expected:"string",code:"invalid_type",input:r.value,inst:e}),r}}),D=y("$ZodString\
Format",(e,t)=>{Qt.init(e,t),pn.init(e,t)}),ra=y("$ZodGUID",(e,t)=>{t.pattern??(t.pattern=fc),D.init(e,t)}),na=y("$ZodUUID",(e,t)=>{if(t.version){let n={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];
if(n===void 0)throw new Error(`Invalid UUID version: "${t.version}"`);t.pattern??(t.pattern=zo(n))}else t.pattern??(t.pattern=zo());D.init(e,t)}),oa=y("$ZodEmail",(e,t)=>{t.pattern??(t.pattern=pc),D.init(
e,t)}),sa=1,ln=2;function ia(e){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function Dp(e,t){return!("normalize"in t)&&!("hostname"in t)&&
!("protocol"in t)?ia(e)||ln:jp(e,t)}function jp(e,t){if(!t.normalize&&t.protocol?.source===wc.source&&!/^https?:\/\//i.test(e))return sa;try{if(typeof URL<"u"){let r=URL;if(typeof r.parse=="function")
return r.parse(e)??ln}return new URL(e)}catch{return ln}}var Rp=/[\t\n\r]/g;function Jc(e){return e.replace(Rp,"")}function Mp(e,t){return t.lastIndex=0,t.test(e.hostname)}function Fp(e,t){return t.lastIndex=
0,t.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}var ca=y("$ZodURL",(e,t)=>{D.init(e,t),e._zod.check=r=>{try{let n=r.value.trim(),o=Dp(n,t);if(o===sa){r.issues.push({code:"invalid_\
format",format:"url",note:"Invalid URL format",input:r.value,inst:e,continue:!t.abort});return}if(o===ln){r.issues.push({code:"invalid_format",format:"url",input:r.value,inst:e,continue:!t.abort});return}
if(o===!0){r.value=Jc(n);return}t.hostname&&!Mp(o,t.hostname)&&r.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:t.hostname.source,input:r.value,inst:e,continue:!t.abort}),
t.protocol&&!Fp(o,t.protocol)&&r.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:t.protocol.source,input:r.value,inst:e,continue:!t.abort}),r.value=t.normalize?o.href:Jc(
n);return}catch{r.issues.push({code:"invalid_format",format:"url",input:r.value,inst:e,continue:!t.abort})}}}),aa=y("$ZodEmoji",(e,t)=>{t.pattern??(t.pattern=dc()),D.init(e,t)}),ua=y("$ZodNanoID",(e,t)=>{
if(t.length!==void 0&&(!Number.isInteger(t.length)||t.length<1))throw new Error(`Invalid nanoid length: ${t.length}`);t.pattern??(t.pattern=t.length===void 0?ac:uc(t.length)),D.init(e,t)}),la=y("$ZodC\
UID",(e,t)=>{t.pattern??(t.pattern=nc),D.init(e,t)}),fa=y("$ZodCUID2",(e,t)=>{t.pattern??(t.pattern=oc),D.init(e,t)}),pa=y("$ZodULID",(e,t)=>{t.pattern??(t.pattern=sc),D.init(e,t)}),da=y("$ZodXID",(e,t)=>{
t.pattern??(t.pattern=ic),D.init(e,t)}),ma=y("$ZodKSUID",(e,t)=>{t.pattern??(t.pattern=cc),D.init(e,t)}),ha=y("$ZodISODateTime",(e,t)=>{t.pattern??(t.pattern=$c(t)),D.init(e,t)}),ga=y("$ZodISODate",(e,t)=>{
t.pattern??(t.pattern=kc),D.init(e,t)}),ya=y("$ZodISOTime",(e,t)=>{t.pattern??(t.pattern=Sc(t)),D.init(e,t)}),ba=y("$ZodISODuration",(e,t)=>{t.pattern??(t.pattern=lc),D.init(e,t)}),_a=y("$ZodIPv4",(e,t)=>{
t.pattern??(t.pattern=mc),D.init(e,t)}),Bp=/^[0-9a-fA-F:.]+$/;function wa(e){return Bp.test(e)?ia(`http://[${e}]`):!1}var va=y("$ZodIPv6",(e,t)=>{t.pattern??(t.pattern=hc),D.init(e,t),e._zod.check=r=>{
wa(r.value)||r.issues.push({code:"invalid_format",format:"ipv6",input:r.value,inst:e,continue:!t.abort})}});var xa=y("$ZodCIDRv4",(e,t)=>{t.pattern??(t.pattern=gc),D.init(e,t)});function Up(e){let t=e.split("/");if(t.length!==2)return!1;let[r,n]=t;if(!n)return!1;let o=Number(n);return`${o}`!==n||o<0||o>128?
!1:wa(r)}var ka=y("$ZodCIDRv6",(e,t)=>{t.pattern??(t.pattern=yc),D.init(e,t),e._zod.check=r=>{Up(r.value)||r.issues.push({code:"invalid_format",format:"cidrv6",input:r.value,inst:e,continue:!t.abort})}});
function Sa(e){if(e==="")return!0;if(/\s/.test(e)||e.length%4!==0)return!1;try{return atob(e),!0}catch{return!1}}var To=/^[0-9a-zA-Z+/]*={0,2}$/,$a=y("$ZodBase64",(e,t)=>{t.pattern??(t.pattern=To),D.init(
e,t),e._zod.check=r=>{Sa(r.value)||r.issues.push({code:"invalid_format",format:"base64",input:r.value,inst:e,continue:!t.abort})}}),dn=/^[A-Za-z0-9_-]*$/;function Kp(e){if(!dn.test(e))return!1;let t=e.
replace(/[-_]/g,n=>n==="-"?"+":"/"),r=t.padEnd(Math.ceil(t.length/4)*4,"=");return Sa(r)}var za=y("$ZodBase64URL",(e,t)=>{t.pattern??(t.pattern=dn),D.init(e,t),e._zod.check=r=>{Kp(r.value)||r.issues.push(
{code:"invalid_format",format:"base64url",input:r.value,inst:e,continue:!t.abort})}}),Oa=y("$ZodE164",(e,t)=>{t.pattern??(t.pattern=vc),D.init(e,t)});function Jp(e,t=null){try{let r=e.split(".");if(r.length!==3)return!1;let[n]=r;if(!n)return!1;let o=JSON.parse(atob(n));return!("typ"in o&&o?.typ!=="JWT"||!o.alg||t&&(!("alg"in o)||o.alg!==t))}catch{return!1}}
var Pa=y("$ZodJWT",(e,t)=>{D.init(e,t),e._zod.check=r=>{Jp(r.value,t.alg)||r.issues.push({code:"invalid_format",format:"jwt",input:r.value,inst:e,continue:!t.abort})}});var Zo=y("$ZodNumber",(e,t)=>{L.init(e,t),e._zod.pattern=Ht,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=Number(r.value)}catch{}let o=r.value;if(typeof o=="number"&&!Number.isNaN(o)&&Number.isFinite(o))
return r;let s=typeof o=="number"?Number.isNaN(o)?"NaN":Number.isFinite(o)?void 0:String(o):void 0;return r.issues.push({expected:"number",code:"invalid_type",input:o,inst:e,...s?{received:s}:{}}),r}}),
Aa=y("$ZodNumberFormat",(e,t)=>{Ec.init(e,t),Zo.init(e,t)}),Na=y("$ZodBoolean",(e,t)=>{L.init(e,t),e._zod.pattern=Pc,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=!!r.value}catch{}let o=r.value;return typeof o==
"boolean"||r.issues.push({expected:"boolean",code:"invalid_type",input:o,inst:e}),r}}),Ia=y("$ZodBigInt",(e,t)=>{L.init(e,t),e._zod.pattern=Oc,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=BigInt(r.value)}catch{}
return typeof r.value=="bigint"||r.issues.push({expected:"bigint",code:"invalid_type",input:r.value,inst:e}),r}});var Ea=y("$ZodUnknown",(e,t)=>{L.init(e,t),e._zod.parse=r=>r}),Ta=y("$ZodNever",(e,t)=>{L.init(e,t),e._zod.parse=(r,n)=>(r.issues.push({expected:"never",code:"invalid_type",input:r.value,inst:e}),r)});var Za=y("$ZodDate",(e,t)=>{L.init(e,t),e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=new Date(r.value)}catch{}let o=r.value,s=o instanceof Date;return s&&!Number.isNaN(o.getTime())||r.issues.push({expected:"\
date",code:"invalid_type",input:o,...s?{received:"Invalid Date"}:{},inst:e}),r}});function Vp(e,t){let r=Qr(e._zod.def.checks);if(!r.length)return;let n=Math.min(...r.map(s=>s[0])),o=e._zod.parse;e._zod.
parse=(s,i)=>{let c=t(s.value);if(c>n&&!i?.skipChecks&&i?.direction!=="backward"){for(let[a,u]of Qr(e._zod.def.checks))if(c>a&&u._zod.def.when(s)){let l=s.issues.length;return u._zod.check(s),s.issues[l].
continue=!1,Gt(s.issues,l,e),s}}return o(s,i)}}var qp=e=>Array.isArray(e)?e.length:-1;function Vc(e,t,r){e.issues.length&&t.issues.push(...Te(r,e.issues)),t.value[r]=e.value}var Ca=y("$ZodArray",(e,t)=>{L.init(e,t);let r=Q.memoizer;r?.attach(e),e._zod.parse=(n,o)=>{let s=n.value;if(!Array.
isArray(s))return n.issues.push({expected:"array",code:"invalid_type",input:s,inst:e}),n;n.value=r?r.alloc(e,n,Array(s.length),o):Array(s.length);let i=[],c=o?.abortEarly;for(let a=0;a<s.length;a++){let u=s[a],
l=t.element._zod.run({value:u,issues:[]},o);if(l instanceof Promise)i.push(l.then(f=>Vc(f,n,a)));else if(Vc(l,n,a),c&&l.issues.length!==0&&ge(l))break}return i.length?Promise.all(i).then(()=>n):n},Vp(
e,qp)});function fn(e,t,r,n,o,s){let i=r in n,c=s==="optional";if(!(!i&&c&&o==="optional")){if(e.issues.length){if(o!==void 0&&c&&!i)return;t.issues.push(...Te(r,e.issues))}if(!i&&o===void 0){e.issues.
length||t.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[r]});return}e.value===void 0?(i||o==="defaulted"&&!c)&&(t.value[r]=void 0):t.value[r]=e.value}}var Gp=[];function La(e){
let t=Object.keys(e.shape),r=Object.getOwnPropertySymbols(e.shape),n=r.length?r:Gp,o=n.length?[...t,...n]:t;for(let i of o)if(!e.shape?.[i]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid elem\
ent at key "${String(i)}": expected a Zod schema`);let s=go(e.shape);return{...e,allKeys:o,symbolKeys:n,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(s)}}function Da(e,t,r,n,o,s,i){let c=[],
a=o.keySet,u=o.catchall._zod,l=u.def.type,f=u.optin,p=u.optout,m=0;for(let h in t){if(i&&r.issues.length!==m){if(ge(r,m))break;m=r.issues.length}if(a.has(h))continue;if(h==="__proto__"){l==="never"&&c.
push(h);continue}if(l==="never"){c.push(h);continue}let d=u.run({value:t[h],issues:[]},n);d instanceof Promise?e.push(d.then(g=>fn(g,r,h,t,f,p))):fn(d,r,h,t,f,p)}return c.length&&r.issues.push({code:"\
unrecognized_keys",keys:c,input:t,inst:s,continue:!0}),e.length?Promise.all(e).then(()=>r):r}var Wp=y("$ZodObject",(e,t)=>{L.init(e,t);let r=Object.getOwnPropertyDescriptor(t,"shape"),n=r?.get?r.get.raw:
t.shape??{};if(n){let u=()=>{let l={...n};return Object.defineProperty(t,"shape",{value:l}),u.raw=l,l};u.raw=n,Object.defineProperty(t,"shape",{get:u})}let o=Kt(()=>La(t));T(e,"propValues",u=>{let l=u.
def.shape,f={};for(let p in l){let m=l[p]._zod;if(m.values){Object.prototype.hasOwnProperty.call(f,p)||te(f,p,new Set);for(let h of m.values)f[p].add(h);m.optin!==void 0&&f[p].add(void 0)}}return f});
let s=pt,i=t.catchall,c,a=Q.memoizer;a?.attach(e),e._zod.parse=(u,l)=>{c??(c=o.value);let f=u.value;if(!s(f))return u.issues.push({expected:"object",code:"invalid_type",input:f,inst:e}),u;u.value=a?a.
alloc(e,u,{},l):{};let p=[],m=c.shape,h=l?.abortEarly,d=u.issues.length;for(let g of c.allKeys){if(h&&u.issues.length!==d){if(ge(u,d))break;d=u.issues.length}if(g==="__proto__")continue;let b=m[g],_=b.
_zod.optin,$=b._zod.optout,k=b._zod.run({value:f[g],issues:[]},l);k instanceof Promise?p.push(k.then(w=>fn(w,u,g,f,_,$))):fn(k,u,g,f,_,$)}return i?Da(p,f,u,l,o.value,e,h===!0):p.length?Promise.all(p).
then(()=>u):u}}),ja=y("$ZodObjectJIT",(e,t)=>{Wp.init(e,t);let r=e._zod.parse,n=Kt(()=>La(t)),o=Q.memoizer,s=m=>{let h=n.value,d=h.symbolKeys,g=new an(["payload","ctx"],{shape:m,inst:e,memo:o,syms:d}),
b=w=>`shape[${w}]._zod.run({ value: input[${w}], issues: [] }, ctx)`,_=(w,v)=>`
          let ${w}_ab = false;
          for (let i = 0; i < ${w}.issues.length; i++) {
            const iss = ${w}.issues[i];
            iss.path = iss.path ? [${v}, ...iss.path] : [${v}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${w}_ab = true;
          }
          if (${w}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;g.write("const input = payload.value;");let $=Object.create(null),k=0;for(let w of h.allKeys)$[w]=`key_${k++}`;g.write(o?"const newResult = memo.alloc(inst, payload, {}, ctx);":"const new\
Result = {};");for(let w of h.allKeys){if(w==="__proto__")continue;let v=$[w],P=typeof w=="symbol"?`syms[${d.indexOf(w)}]`:fo(w),x=`${P} in input`,C=m[w],q=C?._zod?.optin,ze=q!==void 0,F=C?._zod?.optout===
"optional";if(g.write(`const ${v} = ${b(P)};`),ze&&F){let fr=q==="optional"?`${v}_present`:`${v}.value !== undefined || ${v}_present`;g.write(`
        const ${v}_present = ${x};
        if (!${v}.issues.length || ${v}_present) {
          if (${v}.issues.length) {${_(v,P)}
          }

          if (${fr}) {
            newResult[${P}] = ${v}.value;
          }
        }

      `)}else ze?(g.write(`
        if (${v}.issues.length) {${_(v,P)}
        }
      `),q==="defaulted"?g.write(`newResult[${P}] = ${v}.value;`):g.write(`
        if (${v}.value !== undefined || ${x}) {
          newResult[${P}] = ${v}.value;
        }
      `)):g.write(`
        const ${v}_present = ${x};
        if (${v}.issues.length) {${_(v,P)}
        }
        if (!${v}_present && !${v}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${P}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${v}_present) {
          newResult[${P}] = ${v}.value;
        }

      `)}return g.write("payload.value = newResult;"),g.write("return payload;"),g.compile()},i,c=pt,a=!Q.jitless,l=a&&mo.value,f=t.catchall,p;e._zod.parse=(m,h)=>{p??(p=n.value);let d=m.value;return c(
d)?a&&l&&h?.async===!1&&h.jitless!==!0?(i||(i=s(t.shape)),m=i(m,h),f?Da([],d,m,h,p,e,h?.abortEarly===!0):m):r(m,h):(m.issues.push({expected:"object",code:"invalid_type",input:d,inst:e}),m)}});function qc(e,t,r,n){
for(let s of e)if(s.issues.length===0)return t.value=s.value,t;let o=e.filter(s=>!ge(s));return o.length===1?(t.value=o[0].value,o[0]):(t.issues.push({code:"invalid_union",input:t.value,inst:r,errors:e.
map(s=>s.issues.map(i=>ye(i,n,re())))}),t)}var Ra=y("$ZodUnion",(e,t)=>{L.init(e,t),T(e,"optin",n=>n.def.options.some(o=>o._zod.optin==="defaulted")?"defaulted":n.def.options.some(o=>o._zod.optin!==void 0)?
"optional":void 0),T(e,"optout",n=>n.def.options.some(o=>o._zod.optout==="optional")?"optional":void 0),T(e,"values",n=>{if(n.def.options.every(o=>o._zod.values))return new Set(n.def.options.flatMap(o=>Array.
from(o._zod.values)))}),T(e,"pattern",n=>{if(n.def.options.every(o=>o._zod.pattern)){let o=n.def.options.map(s=>s._zod.pattern);return new RegExp(`^(${o.map(s=>Jt(s.source)).join("|")})$`)}});let r=t.
options.length===1?t.options[0]._zod.run:null;e._zod.parse=(n,o)=>{if(r)return r(n,o);let s=!1,i=[];for(let c of t.options){let a=c._zod.run({value:n.value,issues:[]},o);if(a instanceof Promise)i.push(
a),s=!0;else{if(a.issues.length===0)return a;i.push(a)}}return s?Promise.all(i).then(c=>qc(c,n,e,o)):qc(i,n,e,o)}});var Ma=y("$ZodIntersection",(e,t)=>{L.init(e,t),e._zod.parse=(r,n)=>{let o=r.value,s=t.left._zod.run({value:o,issues:[]},n),i=t.right._zod.run({value:o,issues:[]},n);return s instanceof Promise||i instanceof
Promise?Promise.all([s,i]).then(([a,u])=>Gc(r,a,u)):Gc(r,s,i)}});function Io(e,t){if(e===t)return{valid:!0,data:e};if(e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(Ve(e)&&Ve(
t)){let r=Object.keys(t),n=Object.keys(e).filter(s=>r.indexOf(s)!==-1),o={...e,...t};Object.prototype.hasOwnProperty.call(o,"__proto__")&&delete o.__proto__;for(let s of n){if(s==="__proto__")continue;
let i=Io(e[s],t[s]);if(!i.valid)return{valid:!1,mergeErrorPath:[s,...i.mergeErrorPath]};o[s]=i.data}return{valid:!0,data:o}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,
mergeErrorPath:[]};let r=[];for(let n=0;n<e.length;n++){let o=e[n],s=t[n],i=Io(o,s);if(!i.valid)return{valid:!1,mergeErrorPath:[n,...i.mergeErrorPath]};r.push(i.data)}return{valid:!0,data:r}}return{valid:!1,
mergeErrorPath:[]}}function Gc(e,t,r){let n=new Map,o,s=new Map,i=(u,l)=>{let f;if(u.code==="unrecognized_keys"&&!u.path?.length)o??(o=u),f=u.keys;else if(u.code==="invalid_key"&&u.origin==="record"&&
u.path?.length===1){let p=String(u.path[0]);s.has(p)||s.set(p,u),f=[p]}else return!1;for(let p of f)n.has(p)||n.set(p,{}),n.get(p)[l]=!0;return!0};for(let u of t.issues)i(u,"l")||e.issues.push(u);for(let u of r.
issues)i(u,"r")||e.issues.push(u);let c=[...n].filter(([,u])=>u.l&&u.r).map(([u])=>u);if(c.length){let u=o?c.filter(l=>o.keys.includes(l)):[];u.length&&e.issues.push({...o,keys:u});for(let l of c)!u.includes(
l)&&s.has(l)&&e.issues.push(s.get(l))}let a=Io(t.value,r.value);if(!a.valid){if(ge(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(a.mergeErrorPath)}`)}return e.value=
a.data,e}var Fa=y("$ZodRecord",(e,t)=>{L.init(e,t);let r=Q.memoizer;r?.attach(e),e._zod.parse=(n,o)=>{let s=n.value;if(!Ve(s))return n.issues.push({expected:"record",code:"invalid_type",input:s,inst:e}),n;let i=[],
c=t.keyType._zod.values;if(c&&!t.partial){n.value=r?r.alloc(e,n,{},o):{};let a=new Set;for(let l of c)if(typeof l=="string"||typeof l=="number"||typeof l=="symbol"){if(a.add(typeof l=="number"?l.toString():
l),l==="__proto__")continue;let f=t.keyType._zod.run({value:l,issues:[]},o);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(f.issues.length){n.issues.
push({code:"invalid_key",origin:"record",issues:f.issues.map(h=>ye(h,o,re())),input:l,path:[l],inst:e});continue}let p=f.value;if(p==="__proto__")continue;let m=t.valueType._zod.run({value:s[l],issues:[]},
o);m instanceof Promise?i.push(m.then(h=>{h.issues.length&&n.issues.push(...Te(l,h.issues)),n.value[p]=h.value})):(m.issues.length&&n.issues.push(...Te(l,m.issues)),n.value[p]=m.value)}let u;for(let l in s)
if(!a.has(l))if(t.mode==="loose"){if(l==="__proto__")continue;n.value[l]=s[l]}else u=u??[],u.push(l);u&&u.length>0&&n.issues.push({code:"unrecognized_keys",input:s,inst:e,keys:u,continue:!0})}else{n.value=
r?r.alloc(e,n,{},o):{};let a;for(let u of Reflect.ownKeys(s)){if(u==="__proto__"||!Object.prototype.propertyIsEnumerable.call(s,u))continue;let l=t.keyType._zod.run({value:u,issues:[]},o);if(l instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof u=="string"&&Ht.test(u)&&l.issues.length){let h=t.keyType._zod.run({value:Number(u),issues:[]},o);if(h instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");h.issues.length===0&&(l=h)}if(l.issues.length){t.mode==="loose"?n.value[u]=s[u]:c?(a=a??[],a.push(u)):n.issues.push({code:"\
invalid_key",origin:"record",issues:l.issues.map(h=>ye(h,o,re())),input:u,path:[u],inst:e});continue}let p=l.value;if(p==="__proto__")continue;let m=t.valueType._zod.run({value:s[u],issues:[]},o);m instanceof
Promise?i.push(m.then(h=>{h.issues.length&&n.issues.push(...Te(u,h.issues)),n.value[p]=h.value})):(m.issues.length&&n.issues.push(...Te(u,m.issues)),n.value[p]=m.value)}a&&a.length>0&&n.issues.push({code:"\
unrecognized_keys",input:s,inst:e,keys:a,continue:!0})}return i.length?Promise.all(i).then(()=>n):n}});var Ba=y("$ZodEnum",(e,t)=>{L.init(e,t);let r=dt(t.entries),n=new Set(r);e._zod.values=n,T(e,"pattern",o=>{let s=dt(o.def.entries).filter(i=>ho.has(typeof i));return new RegExp(s.length?`^(${s.map(i=>Xe(
i.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(o,s)=>{let i=o.value;return n.has(i)||o.issues.push({code:"invalid_value",values:r,input:i,inst:e}),o}});var Ua=y("$ZodTransform",(e,t)=>{L.init(e,t),e._zod.optin="optional",Q.memoizer?.guard(e),e._zod.parse=(r,n)=>{if(n.direction==="backward")throw new gt(e.constructor.name);let o=t.transform(r.value,r);
if(n.async)return(o instanceof Promise?o:Promise.resolve(o)).then(i=>(r.value=i,r));if(o instanceof Promise)throw new be;return r.value=o,r}});function Wc(e,t){return e.value=t.issues.length?void 0:t.
value,e}var Co=y("$ZodOptional",(e,t)=>{L.init(e,t),T(e,"optin",r=>r.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",T(e,"values",r=>{let n=r.def.innerType._zod.
values;return n?new Set([...n,void 0]):void 0}),T(e,"pattern",r=>{let n=r.def.innerType._zod.pattern;return n?new RegExp(`^(${Jt(n.source)})?$`):void 0}),e._zod.parse=(r,n)=>{if(r.value===void 0){if(t.
innerType._zod.optin!=="defaulted")return r;let o=t.innerType._zod.run({value:r.value,issues:[]},n);return o instanceof Promise?o.then(s=>Wc(r,s)):Wc(r,o)}return t.innerType._zod.run(r,n)}}),Ka=y("$Zo\
dExactOptional",(e,t)=>{Co.init(e,t),T(e,"values",r=>r.def.innerType._zod.values),T(e,"pattern",r=>r.def.innerType._zod.pattern),e._zod.parse=(r,n)=>t.innerType._zod.run(r,n)}),Ja=y("$ZodNullable",(e,t)=>{
L.init(e,t),T(e,"optin",r=>r.def.innerType._zod.optin),T(e,"optout",r=>r.def.innerType._zod.optout),T(e,"pattern",r=>{let n=r.def.innerType._zod.pattern;return n?new RegExp(`^(${Jt(n.source)}|null)$`):
void 0}),T(e,"values",r=>r.def.innerType._zod.values?new Set([...r.def.innerType._zod.values,null]):void 0),e._zod.parse=(r,n)=>r.value===null?r:t.innerType._zod.run(r,n)}),Va=y("$ZodDefault",(e,t)=>{
L.init(e,t),e._zod.optin="defaulted",T(e,"values",r=>r.def.innerType._zod.values),e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);if(r.value===void 0)return r.value=t.
defaultValue,r;let o=t.innerType._zod.run(r,n);return o instanceof Promise?o.then(s=>Yc(s,t)):Yc(o,t)}});function Yc(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}var qa=y("$ZodPrefault",(e,t)=>{
L.init(e,t),e._zod.optin="defaulted",T(e,"values",r=>r.def.innerType._zod.values),e._zod.parse=(r,n)=>(n.direction==="backward"||r.value===void 0&&(r.value=t.defaultValue),t.innerType._zod.run(r,n))}),
Ga=y("$ZodNonOptional",(e,t)=>{L.init(e,t),T(e,"values",r=>{let n=r.def.innerType._zod.values;return n?new Set([...n].filter(o=>o!==void 0)):void 0}),e._zod.parse=(r,n)=>{let o=t.innerType._zod.run(r,
n);return o instanceof Promise?o.then(s=>Hc(s,e)):Hc(o,e)}});function Hc(e,t){return!e.issues.length&&e.value===void 0&&e.issues.push({code:"invalid_type",expected:"nonoptional",input:e.value,inst:t}),
e}function Xc(e,t,r,n){return t.issues.length?(e.value=r.catchValue({...t,value:e.value,error:{issues:t.issues.map(o=>ye(o,n,re()))},input:e.value}),e):(e.value=t.value,t.memo&&(e.memo=!0),e)}var Wa=y("\
$ZodCatch",(e,t)=>{L.init(e,t),T(e,"optin",r=>r.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),T(e,"optout",r=>r.def.innerType._zod.optout),T(e,"values",r=>r.def.innerType._zod.values),
e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);let o=t.innerType._zod.run({value:r.value,issues:[]},n);return o instanceof Promise?o.then(s=>Xc(r,s,t,n)):Xc(r,o,t,n)}});var Lo=y("$ZodPipe",(e,t)=>{L.init(e,t),T(e,"values",r=>r.def.in._zod.values),T(e,"optin",r=>r.def.in._zod.optin),T(e,"optout",r=>r.def.out._zod.optout),T(e,"propValues",r=>r.def.in._zod.propValues),e.
_zod.parse=(r,n)=>{if(n.direction==="backward"){let s=t.out._zod.run(r,n);return s instanceof Promise?s.then(i=>un(i,t.in,n)):un(s,t.in,n)}let o=t.in._zod.run(r,n);return o instanceof Promise?o.then(s=>un(
s,t.out,n)):un(o,t.out,n)}});function un(e,t,r){return e.issues.some(n=>n.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},r)}var Ya=y("$ZodPreprocess",(e,t)=>{Lo.init(e,t)}),Ha=y("$ZodReadonly",(e,t)=>{L.init(e,t),T(e,"propValues",r=>r.def.innerType._zod.propValues),T(e,"values",r=>r.def.innerType._zod.values),T(e,"optin",r=>r.
def.innerType?._zod?.optin),T(e,"optout",r=>r.def.innerType?._zod?.optout),e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);let o=t.innerType._zod.run(r,n);return o instanceof
Promise?o.then(Qc):Qc(o)}});function Qc(e){return e.memo||(e.value=Object.freeze(e.value)),e}var Xa=y("$ZodCustom",(e,t)=>{V.init(e,t),L.init(e,t),e._zod.parse=(r,n)=>r,e._zod.check=r=>{let n=r.value,o=t.fn(n);if(o instanceof Promise)return o.then(s=>ea(s,r,n,e));ea(o,r,n,e)}});function ea(e,t,r,n){
if(!e){let o={code:"custom",input:r,inst:n,path:[...n._zod.def.path??[]],continue:!n._zod.def.abort};n._zod.def.params&&(o.params=n._zod.def.params),t.issues.push(ht(o))}}var jo=class extends Error{constructor(){super("Cannot parse a reference cycle that closes through a transform"),this.name="ZodCyclicError"}},Ro="~memo",Qa=[];function eu(e){return e!==null&&typeof e==
"object"}function Do(e){return e.map(t=>t.path?{...t,path:t.path.slice()}:{...t})}var tu=new WeakMap,er=0,gn=1,tr=2;function yn(e,t,r){let n=tu.get(e);if(n!==void 0)return n?tr:er;if(t.has(e))return tr;
t.add(e);let o=er,s=l=>{if(o!==tr&&l?._zod){let f=yn(l,t,r);f>o&&(o=f)}},i=(l,f)=>{let p=er;for(let m of Reflect.ownKeys(l)){let h=Object.getOwnPropertyDescriptor(l,m);if(f&&!h.enumerable)continue;let d=h.
get?gn:h.value?._zod?yn(h.value,t,r):er;d>p&&(p=d)}return p},c=l=>{l>o&&(o=l)},a=e._zod.def,u=a.type;switch(u){case"object":{let l=Vt(a);c(l?i(l,!0):gn),s(a.catchall);break}case"array":s(a.element);break;case"\
tuple":for(let l of a.items)s(l);s(a.rest);break;case"record":case"map":s(a.keyType),s(a.valueType);break;case"set":s(a.valueType);break;case"union":for(let l of a.options)s(l);break;case"intersection":
s(a.left),s(a.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":s(a.innerType);break;case"pipe":s(a.in),s(
a.out);break;case"function":s(a.input),s(a.output);break;case"lazy":{let l=a._cachedInner??(r?e._zod.innerType:void 0);c(l?yn(l,t,!1):gn);break}case"template_literal":case"string":case"number":case"in\
t":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transform":case"custo\
m":break;default:for(let l in a){let f=Object.getOwnPropertyDescriptor(a,l);if(!f||f.get)continue;let p=f.value;if(!(!p||typeof p!="object")){if(p._zod)s(p);else if(Array.isArray(p))for(let m of p)s(m)}}}
return t.delete(e),Yp(e,o)}function Yp(e,t){return t!==gn&&tu.set(e,t===tr),t}function Hp(e,t){let r=e.buckets.get(t);return r||(r=new WeakMap,e.buckets.set(t,r)),r}var mn,hn=[],Xp={alloc(e,t,r){let n=mn;if(!n)return r;mn=void 0;let o={value:r,issues:null};return n.set(t.value,
o),hn.push(o),r},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let r=e._zod.parse,n=(o,s)=>{if(s.direction!=="backward"&&Qp(s,o.value))throw new jo;return r(o,s)};e._zod.
parse=n,e._zod.run===r&&(e._zod.run=n)})},attach(e){var t;let r,n=!1,o,s;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let i=e._zod.parse,c=(a,u)=>{if(r===void 0){let b=yn(e,new Set,!1);
if(b===er)return e._zod.parse=i,e._zod.run===c&&(e._zod.run=i),i(a,u);b===tr||n?r=!0:n=!0}let l=a.value;if(!eu(l))return i(a,u);let f=u[Ro];f||(f={buckets:new WeakMap,backEdges:void 0},u[Ro]=f);let p;
o===u?p=s:(p=Hp(f,e),o=u,s=p);let m=p.get(l);if(m)return a.value=m.value,m.issues?m.issues.length&&a.issues.push(...Do(m.issues)):(a.memo=!0,f.backEdges??(f.backEdges=new WeakSet),f.backEdges.add(m.value)),
a;mn=p;let h=hn.length,d=i(a,u);mn=void 0;let g=hn.length>h?hn.pop():void 0;return d instanceof Promise?d.then(b=>(g&&(g.issues=b.issues.length?Do(b.issues):Qa),b)):(g&&(g.issues=d.issues.length?Do(d.
issues):Qa),d)};e._zod.parse=c,e._zod.run===i&&(e._zod.run=c)})}};function ru(){return Xp}function Qp(e,t){let r=e[Ro]?.backEdges;return r!==void 0&&eu(t)&&r.has(t)}var ed=()=>{let e={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};
function t(s){return e[s]??null}let r={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6\
 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"credit card number",iban:"IBAN",jwt:"\
JWT",template_literal:"input"},n={nan:"NaN"};function o(s,i){return s==="number"&&typeof i=="number"&&!Number.isFinite(i)?String(i):n[s]??s}return s=>{switch(s.code){case"invalid_type":{let i=o(s.expected),
c=bo(s.input),a=o(c,s.input);return`Invalid input: expected ${i}, received ${a}`}case"invalid_value":return s.values.length===1?`Invalid input: expected ${Yr(s.values[0])}`:`Invalid option: expected o\
ne of ${Gr(s.values,"|")}`;case"too_big":{let i=s.exact?"exactly ":s.inclusive?"<=":"<",c=t(s.origin);return c?`Too big: expected ${s.origin??"value"} to have ${i}${s.maximum.toString()} ${c.unit??"el\
ements"}`:`Too big: expected ${s.origin??"value"} to be ${i}${s.maximum.toString()}`}case"too_small":{let i=s.exact?"exactly ":s.inclusive?">=":">",c=t(s.origin);return c?`Too small: expected ${s.origin}\
 to have ${i}${s.minimum.toString()} ${c.unit}`:`Too small: expected ${s.origin} to be ${i}${s.minimum.toString()}`}case"invalid_format":{let i=s;return i.format==="starts_with"?`Invalid string: must \
start with "${i.prefix}"`:i.format==="ends_with"?`Invalid string: must end with "${i.suffix}"`:i.format==="includes"?`Invalid string: must include "${i.includes}"`:i.format==="regex"?`Invalid string: \
must match pattern ${i.pattern}`:`Invalid ${r[i.format]??s.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${s.divisor}`;case"unrecognized_keys":return`Unrecognized key${s.
keys.length>1?"s":""}: ${Gr(s.keys,", ")}`;case"invalid_key":return`Invalid key in ${s.origin}`;case"invalid_union":return s.options&&Array.isArray(s.options)&&s.options.length>0?`Invalid discriminato\
r value. Expected ${s.options.map(c=>`'${c}'`).join(" | ")}`:s.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${s.origin}`;default:
return"Invalid input"}}};function nu(){return{localeError:ed()}}var ou;var Mo=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...r){let n=r[0];return this._map.set(t,n),n&&typeof n=="object"&&"id"in n&&this._idmap.set(n.id,t),this}clear(){return this.
_map=new WeakMap,this._idmap=new Map,this}remove(t){let r=this._map.get(t);return r&&typeof r=="object"&&"id"in r&&this._idmap.delete(r.id),this._map.delete(t),this}get(t){let r=t._zod.parent;if(r){let n={
...this.get(r)??{}};delete n.id;let o={...n,...this._map.get(t)};return Object.keys(o).length?o:void 0}return this._map.get(t)}has(t){return this._map.has(t)}};function td(){return new Mo}(ou=globalThis).
__zod_globalRegistry??(ou.__zod_globalRegistry=td());var Qe=globalThis.__zod_globalRegistry;function bn(e){return e.checks&&(e.checks=[...e.checks]),e}function su(e,t){return new e(bn({type:"string",...z(t)}))}function iu(e,t){return new e(bn({type:"string",coerce:!0,...z(t)}))}function cu(e,t){
return new e({type:"string",format:"email",check:"string_format",abort:!1,...z(t)})}function au(e,t){return new e({type:"string",format:"guid",check:"string_format",abort:!1,...z(t)})}function uu(e,t){
return new e({type:"string",format:"uuid",check:"string_format",abort:!1,...z(t)})}function lu(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...z(t)})}function fu(e,t){
return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...z(t)})}function pu(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...z(
t)})}function du(e,t){return new e({type:"string",format:"url",check:"string_format",abort:!1,...z(t)})}function mu(e,t){return new e({type:"string",format:"emoji",check:"string_format",abort:!1,...z(
t)})}function hu(e,t){return new e({type:"string",format:"nanoid",check:"string_format",abort:!1,...z(t)})}function gu(e,t){return new e({type:"string",format:"cuid",check:"string_format",abort:!1,...z(
t)})}function yu(e,t){return new e({type:"string",format:"cuid2",check:"string_format",abort:!1,...z(t)})}function bu(e,t){return new e({type:"string",format:"ulid",check:"string_format",abort:!1,...z(
t)})}function _u(e,t){return new e({type:"string",format:"xid",check:"string_format",abort:!1,...z(t)})}function wu(e,t){return new e({type:"string",format:"ksuid",check:"string_format",abort:!1,...z(
t)})}function vu(e,t){return new e({type:"string",format:"ipv4",check:"string_format",abort:!1,...z(t)})}function xu(e,t){return new e({type:"string",format:"ipv6",check:"string_format",abort:!1,...z(
t)})}function ku(e,t){return new e({type:"string",format:"cidrv4",check:"string_format",abort:!1,...z(t)})}function Su(e,t){return new e({type:"string",format:"cidrv6",check:"string_format",abort:!1,...z(t)})}
function $u(e,t){return new e({type:"string",format:"base64",check:"string_format",abort:!1,...z(t)})}function zu(e,t){return new e({type:"string",format:"base64url",check:"string_format",abort:!1,...z(
t)})}function Ou(e,t){return new e({type:"string",format:"e164",check:"string_format",abort:!1,...z(t)})}function Pu(e,t){return new e({type:"string",format:"jwt",check:"string_format",abort:!1,...z(t)})}function Au(e,t){return new e({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...z(t)})}function Nu(e,t){return new e({type:"string",format:"date",check:"strin\
g_format",...z(t)})}function Iu(e,t){return new e({type:"string",format:"time",check:"string_format",precision:null,...z(t)})}function Eu(e,t){return new e({type:"string",format:"duration",check:"stri\
ng_format",...z(t)})}function Tu(e,t){return new e(bn({type:"number",checks:[],...z(t)}))}function Zu(e,t){return new e(bn({type:"number",coerce:!0,checks:[],...z(t)}))}function Cu(e,t){return new e({
type:"number",check:"number_format",abort:!1,format:"safeint",...z(t)})}function Lu(e,t){return new e({type:"boolean",...z(t)})}function Du(e,t){return new e({type:"boolean",coerce:!0,...z(t)})}function ju(e,t){return new e({type:"bigint",coerce:!0,...z(t)})}function Ru(e){return new e({type:"unknown"})}function Mu(e,t){return new e({type:"never",...z(t)})}function Fu(e,t){return new e({type:"date",coerce:!0,...z(t)})}function yt(e,t){return new Ao({check:"less_than",...z(t),value:e,inclusive:!1})}function Ze(e,t){return new Ao({check:"less_than",...z(t),value:e,inclusive:!0})}function bt(e,t){return new No({check:"greater_than",...z(t),value:e,inclusive:!1})}function Ce(e,t){return new No({check:"greater_than",...z(t),value:e,inclusive:!0})}function rr(e,t){return new Ic({check:"multiple_of",...z(t),value:e})}function _n(e,t){return new Tc({check:"max_length",...z(t),maximum:e})}function _t(e,t){return new Zc({check:"min_length",...z(t),minimum:e})}function wn(e,t){return new Cc({check:"length_equals",...z(
t),length:e})}function Fo(e,t){return new Lc({check:"string_format",format:"regex",...z(t),pattern:e})}function Bo(e){return new Dc({check:"string_format",format:"lowercase",...z(e)})}function Uo(e){return new jc(
{check:"string_format",format:"uppercase",...z(e)})}function Ko(e,t){return new Rc({check:"string_format",format:"includes",...z(t),includes:e})}function Jo(e,t){return new Mc({check:"string_format",format:"\
starts_with",...z(t),prefix:e})}function Vo(e,t){return new Fc({check:"string_format",format:"ends_with",...z(t),suffix:e})}function qe(e){return new Bc({check:"overwrite",tx:e})}function qo(e){return qe(t=>t.normalize(e))}function Go(){return qe(e=>e.trim())}function Wo(){return qe(e=>e.toLowerCase())}function Yo(){return qe(
e=>e.toUpperCase())}function Ho(){return qe(e=>po(e))}function Bu(e,t,r){return new e({type:"array",element:t,...z(r)})}function Uu(e,t,r){return new e({type:"custom",check:"custom",fn:t,...z(r)})}function Ku(e,t){let r=rd(n=>(n.addIssue=o=>{if(typeof o=="string")n.issues.push(ht(o,n.value,r._zod.def));else{let s=o;s.fatal&&
(s.continue=!1),s.code??(s.code="custom"),"input"in s||(s.input=n.value),s.inst??(s.inst=r),s.continue??(s.continue=!r._zod.def.abort),n.issues.push(ht(s))}},e(n.value,n)),t);return r}function rd(e,t){
let r=new V({check:"custom",...z(t)});return r._zod.check=e,r}function nr(e,...t){for(let r of t)for(let n of Reflect.ownKeys(r))Object.prototype.propertyIsEnumerable.call(r,n)&&te(e,n,r[n]);return e}function sr(e){let t=e?.target??"draft-2020-12";return t==="dr\
aft-4"&&(t="draft-04"),t==="draft-7"&&(t="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??Qe,target:t,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.
io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}
function J(e,t,r,n,o){let s=typeof t.unrepresentable=="function"?t.unrepresentable({zodSchema:e,path:n.path,message:o}):t.unrepresentable;if(s==="any")return!1;if(s===void 0||s==="throw")throw new Error(
o);return Object.assign(r,s),!0}function Z(e,t,r={path:[],schemaPath:[]}){var n;let o=e._zod.def,s=t.seen.get(e);if(s)return s.count++,r.schemaPath.includes(e)&&(s.cycle=r.path),s.schema;let i={schema:{},
count:1,cycle:void 0,path:r.path};t.seen.set(e,i),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;let c=e._zod.toJSONSchema?.();if(c)i.schema=c;else{let l={...r,schemaPath:[...r.schemaPath,
e],path:r.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(t,i.schema,l);else{let p=i.schema,m=t.processors[o.type];if(!m)throw new Error(`[toJSONSchema]: Non-representable type encountered:\
 ${o.type}`);m(e,t,p,l)}let f=e._zod.parent;f&&(i.ref||(i.ref=f),Z(f,t,l),t.seen.get(f).isParent=!0)}let a=t.metadataRegistry.get(e);return a&&nr(i.schema,a),t.io==="input"&&H(e)&&(delete i.schema.examples,
delete i.schema.default),t.io==="input"&&"_prefault"in i.schema&&((n=i.schema).default??(n.default=i.schema._prefault)),delete i.schema._prefault,t.seen.get(e).schema}function Ju(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}function ir(e,t){let r=e.seen.get(t);if(!r)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===
e.external)return;let n=new Map;for(let i of e.seen.entries()){let c=e.metadataRegistry.get(i[0])?.id;if(c){let a=n.get(c);if(a&&a!==i[0])throw new Error(`Duplicate schema id "${c}" detected during JS\
ON Schema conversion. Two different schemas cannot share the same id when converted together.`);n.set(c,i[0])}}let o=i=>{let c=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){let f=e.external.
registry.get(i[0])?.id,p=e.external.uri??(h=>h);if(f)return{ref:p(f)};let m=i[1].defId??i[1].schema.id??`schema${e.counter++}`;return i[1].defId=m,{defId:m,ref:`${p("__shared")}#/${c}/${Ju(m)}`}}let a="\
#",u=`${a}/${c}/`;if(i[1]===r&&!i[1].schema.id)return{ref:a};let l=i[1].schema.id??`__schema${e.counter++}`;return{defId:l,ref:u+Ju(l)}},s=i=>{if(i[1].schema.$ref)return;let c=i[1],{ref:a,defId:u}=o(i);
c.def={...c.schema},u&&(c.defId=u);let l=c.schema;for(let f in l)delete l[f];l.$ref=a};if(e.cycles==="throw")for(let i of e.seen.entries()){let c=i[1];if(c.cycle)throw new Error(`Cycle detected: #/${c.
cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let i of e.seen.entries()){let c=i[1];if(t===i[0]){s(i);continue}if(e.external){let u=e.external.registry.get(i[0])?.
id;if(t!==i[0]&&u){s(i);continue}}if(e.metadataRegistry.get(i[0])?.id){s(i);continue}if(c.cycle){s(i);continue}c.count>1&&e.reused==="ref"&&s(i)}e.external&&(e.sharedDefsExtractedFor=e.external)}function Gu(e){
let t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;let r=[];for(let n of t){if(!n||typeof n!="object")return;Gu(n);let o=Object.keys(n);if(o.length!==1||o[0]!=="type")return;let s=n.
type;for(let i of Array.isArray(s)?s:[s]){if(typeof i!="string")return;r.includes(i)||r.push(i)}}delete e.anyOf,e.type=r.length===1?r[0]:r}var Wu=new Set(["type","properties","required","additionalPro\
perties"]),Vu=["oneOf","anyOf"];function qu(e){let t=e.additionalProperties;return t===void 0||t===!1||typeof t!="object"||t===null?null:Object.keys(t).length?t:null}function Xo(e){let t=[];for(let s of e){
if(typeof s!="object"||s.type!=="object")return null;for(let i in s)if(!Wu.has(i))return null;t.push(s)}let r={},n=new Set;for(let s of t){for(let i in s.properties){if(Object.prototype.hasOwnProperty.
call(r,i))continue;let c=[];for(let u of t){let l=u.properties?.[i]??qu(u);l!=null&&(c.some(f=>JSON.stringify(f)===JSON.stringify(l))||c.push(l))}let a=c.length===1?c[0]:Xo(c)??{allOf:c};te(r,i,a)}for(let i of s.
required??[])n.add(i)}let o={type:"object",properties:r};if(n.size&&(o.required=[...n]),t.every(s=>s.additionalProperties===!1))o.additionalProperties=!1;else{let s=[];for(let i of t){let c=qu(i);c&&!s.
some(a=>JSON.stringify(a)===JSON.stringify(c))&&s.push(c)}s.length===1?o.additionalProperties=s[0]:s.length>1&&(o.additionalProperties={allOf:s})}return o}function nd(e){let t=e.allOf;if(!Array.isArray(
t)||t.length<2)return;for(let o of Wu)if(o in e)return;let r=t.filter(o=>Vu.some(s=>Array.isArray(o[s]))),n=null;if(!r.length)n=Xo(t);else{let o=r[0],s=Vu.find(a=>Array.isArray(o[a]));if(Object.keys(o).
length!==1)return;let i=t.filter(a=>a!==o),c=o[s].map(a=>Xo([...i,a]));if(c.some(a=>!a))return;n={[s]:c}}n&&(delete e.allOf,nr(e,n))}function cr(e,t){let r=e.seen.get(t);if(!r)throw new Error("Unproce\
ssed schema. This is a bug in Zod.");let n=c=>{let a=e.seen.get(c);if(a.ref===null)return;let u=a.def??a.schema,l={...u},f=a.ref;if(a.ref=null,f){n(f);let m=e.seen.get(f),h=m.schema;if(h.$ref&&(e.target===
"draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(u.allOf=u.allOf??[],u.allOf.push(h)):nr(u,h),nr(u,l),c._zod.parent===f)for(let g in u)g==="$ref"||g==="allOf"||g in l||delete u[g];if(h.$ref&&
m.def)for(let g in u)g==="$ref"||g==="allOf"||g in m.def&&JSON.stringify(u[g])===JSON.stringify(m.def[g])&&delete u[g]}let p=c._zod.parent;if(p&&p!==f){n(p);let m=e.seen.get(p);if(m?.schema.$ref&&(u.$ref=
m.schema.$ref,m.def))for(let h in u)h==="$ref"||h==="allOf"||h in m.def&&JSON.stringify(u[h])===JSON.stringify(m.def[h])&&delete u[h]}e.override({zodSchema:c,jsonSchema:u,path:a.path??[]})};if(!e.external||
e.sharedEmitDoneFor!==e.external){for(let c of[...e.seen.entries()].reverse())n(c[0]);if(e.target!=="openapi-3.0")for(let c of e.seen.entries())Gu(c[1].def??c[1].schema);for(let c of e.deferred)c();if(e.
intersections.length){let c=new Map;for(let a of e.seen.values())for(let u of[a.schema,a.def]){let l=u?.allOf;if(!Array.isArray(l))continue;let f=c.get(l);f?f.push(u):c.set(l,[u])}for(let a of e.intersections)
for(let u of c.get(a)??[])nd(u)}}let o={};if(e.target==="draft-2020-12"?o.$schema="https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?o.$schema="http://json-schema.org/draft-07/schema\
#":e.target==="draft-04"?o.$schema="http://json-schema.org/draft-04/schema#":e.target,e.external?.uri){let c=e.external.registry.get(t)?.id;if(!c)throw new Error("Schema is missing an `id` property");
o.$id=e.external.uri(c)}nr(o,r.defId?r.schema:r.def??r.schema);let s=e.metadataRegistry.get(t)?.id;s!==void 0&&o.id===s&&delete o.id;let i=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.
external)for(let c of e.seen.entries()){let a=c[1];a.def&&a.defId&&(a.def.id===a.defId&&delete a.def.id,te(i,a.defId,a.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(i).length>
0&&(e.target==="draft-2020-12"?o.$defs=i:o.definitions=i);try{let c=JSON.parse(JSON.stringify(o));return Object.defineProperty(c,"~standard",{value:{...t["~standard"],jsonSchema:{input:or(t,"input",e.
processors),output:or(t,"output",e.processors)}},enumerable:!1,writable:!1}),c}catch{throw new Error("Error converting schema to JSON.")}}function H(e,t){let r=t??{seen:new Set};if(r.seen.has(e))return!1;
r.seen.add(e);let n=e._zod.def;if(n.type==="transform")return!0;if(n.type==="array")return H(n.element,r);if(n.type==="set")return H(n.valueType,r);if(n.type==="lazy")return H(n.getter(),r);if(n.type===
"promise"||n.type==="optional"||n.type==="nonoptional"||n.type==="nullable"||n.type==="readonly"||n.type==="default"||n.type==="prefault"||n.type==="catch")return H(n.innerType,r);if(n.type==="interse\
ction")return H(n.left,r)||H(n.right,r);if(n.type==="record"||n.type==="map")return H(n.keyType,r)||H(n.valueType,r);if(n.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:H(n.in,r)||H(n.out,r);if(n.
type==="object"){for(let o in n.shape)if(H(n.shape[o],r))return!0;return!1}if(n.type==="union"){for(let o of n.options)if(H(o,r))return!0;return!1}if(n.type==="tuple"){for(let o of n.items)if(H(o,r))return!0;
return!!(n.rest&&H(n.rest,r))}return!1}var Yu=(e,t={})=>r=>{let n=sr({...r,processors:t});return Z(e,n),ir(n,e),cr(n,e)},or=(e,t,r={})=>n=>{let{libraryOptions:o,target:s}=n??{},i=sr({...o??{},target:s,
io:t,processors:r});return Z(e,i),ir(i,e),cr(i,e)};var wt=(e,t,r)=>{(e[t]===void 0||r>e[t])&&(e[t]=r)},vt=(e,t,r)=>{(e[t]===void 0||r<e[t])&&(e[t]=r)},Hu=(e,t)=>{wt(e,"minimum",t),vt(e,"maximum",t)},rl=(e,t)=>{e.multipleOf??(e.multipleOf=[]),e.multipleOf.
includes(t)||e.multipleOf.push(t)},nl=(e,t)=>{e.patterns??(e.patterns=new Set),e.patterns.add(t)},ol=(e,t)=>{e.mime=e.mime?e.mime.filter(r=>t.includes(r)):[...t]},sl=(e,t)=>{e.format=t,t.includes("int")&&
(e.isInt=!0)},Xu=(e,t)=>wt(e,"minimum",t.minimum),Qu=(e,t)=>vt(e,"maximum",t.maximum),el=e=>(t,r)=>{sl(t,r.format);let[n,o]=e[r.format];wt(t,"minimum",n),vt(t,"maximum",o)},od={greater_than:(e,t)=>wt(
e,t.inclusive?"minimum":"exclusiveMinimum",t.value),less_than:(e,t)=>vt(e,t.inclusive?"maximum":"exclusiveMaximum",t.value),multiple_of:(e,t)=>rl(e,t.value),number_format:el(qt),bigint_format:el(Hr),min_length:Xu,
max_length:Qu,length_equals:(e,t)=>Hu(e,t.length),min_size:Xu,max_size:Qu,size_equals:(e,t)=>Hu(e,t.size),string_format:(e,t)=>{sl(e,t.format),t.pattern&&nl(e,t.pattern),(t.format==="base64"||t.format===
"base64url")&&(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>ol(e,t.mime)};function K(e){let t={},r=e._zod.def,n=e._zod.traits.has("$ZodCheck")?[e,...r.checks??
[]]:r.checks??[];for(let s of n)od[s._zod.def.check]?.(t,s._zod.def);let o=e._zod.bag;o.minimum!==void 0&&wt(t,"minimum",o.minimum),o.exclusiveMinimum!==void 0&&wt(t,"exclusiveMinimum",o.exclusiveMinimum),
o.maximum!==void 0&&vt(t,"maximum",o.maximum),o.exclusiveMaximum!==void 0&&vt(t,"exclusiveMaximum",o.exclusiveMaximum),o.multipleOf!==void 0&&rl(t,o.multipleOf),o.format!==void 0&&(t.format??(t.format=
o.format),o.format.includes("int")&&(t.isInt=!0)),o.mime&&ol(t,o.mime);for(let s of o.patterns??[])nl(t,s);return t}var sd={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},
id=new Map([[To,bc],[dn,_c]]),il=e=>id.get(e)??e,ts=(e,t,r,n)=>{let o=r;o.type="string";let{minimum:s,maximum:i,format:c,patterns:a,contentEncoding:u,laxFormat:l}=K(e);if(typeof s=="number"&&(o.minLength=
s),typeof i=="number"&&(o.maxLength=i),c&&(o.format=sd[c]??c,o.format===""&&delete o.format,(c==="time"||l)&&delete o.format),u&&(o.contentEncoding=u),a&&a.size>0){let f=[...a].map(il);f.length===1?o.
pattern=f[0].source:f.length>1&&(o.allOf=[...f.map(p=>({...t.target==="draft-07"||t.target==="draft-04"||t.target==="openapi-3.0"?{type:"string"}:{},pattern:p.source}))])}},rs=(e,t,r,n)=>{let o=r,{minimum:s,
maximum:i,multipleOf:c,exclusiveMaximum:a,exclusiveMinimum:u,isInt:l}=K(e);o.type=l?"integer":"number";let f=typeof u=="number"&&u>=(s??Number.NEGATIVE_INFINITY),p=typeof a=="number"&&a<=(i??Number.POSITIVE_INFINITY),
m=t.target==="draft-04"||t.target==="openapi-3.0";if(f?m?(o.minimum=u,o.exclusiveMinimum=!0):o.exclusiveMinimum=u:typeof s=="number"&&(o.minimum=s),p?m?(o.maximum=a,o.exclusiveMaximum=!0):o.exclusiveMaximum=
a:typeof i=="number"&&(o.maximum=i),c){let h=new Set;for(let b of c)Number.isFinite(b)&&b!==0?h.add(Math.abs(b)):J(e,t,o,n,`A multipleOf divisor of ${b} cannot be represented in JSON Schema`);let[d,...g]=h;
d!==void 0&&(o.multipleOf=d),g.length&&(o.allOf=[...o.allOf??[],...g.map(b=>({multipleOf:b}))])}},ns=(e,t,r,n)=>{r.type="boolean"},os=(e,t,r,n)=>{J(e,t,r,n,"BigInt cannot be represented in JSON Schema")},
cl=(e,t,r,n)=>{J(e,t,r,n,"Symbols cannot be represented in JSON Schema")},al=(e,t,r,n)=>{t.target==="openapi-3.0"?(r.type="string",r.nullable=!0,r.enum=[null]):r.type="null"},ul=(e,t,r,n)=>{J(e,t,r,n,
"Undefined cannot be represented in JSON Schema")},ll=(e,t,r,n)=>{J(e,t,r,n,"Void cannot be represented in JSON Schema")},ss=(e,t,r,n)=>{r.not={}},fl=(e,t,r,n)=>{},is=(e,t,r,n)=>{},cs=(e,t,r,n)=>{J(e,
t,r,n,"Date cannot be represented in JSON Schema")},as=(e,t,r,n)=>{let o=e._zod.def,s=dt(o.entries);if(s.length===0){r.not={};return}s.every(i=>typeof i=="number")&&(r.type="number"),s.every(i=>typeof i==
"string")&&(r.type="string"),r.enum=s},pl=(e,t,r,n)=>{let o=e._zod.def;if(o.values.length===0){r.not={};return}let s=[];for(let i of o.values)if(i===void 0){if(J(e,t,r,n,"Literal `undefined` cannot be\
 represented in JSON Schema"))return}else if(typeof i=="bigint"){if(J(e,t,r,n,"BigInt literals cannot be represented in JSON Schema"))return;s.push(Number(i))}else s.push(i);if(s.length!==0)if(s.length===
1){let i=s[0];r.type=i===null?"null":typeof i,t.target==="draft-04"||t.target==="openapi-3.0"?r.enum=[i]:r.const=i}else s.every(i=>typeof i=="number")&&(r.type="number"),s.every(i=>typeof i=="string")&&
(r.type="string"),s.every(i=>typeof i=="boolean")&&(r.type="boolean"),s.every(i=>i===null)&&(r.type="null"),r.enum=s},dl=(e,t,r,n)=>{J(e,t,r,n,"NaN cannot be represented in JSON Schema")},ml=(e,t,r,n)=>{
let o=r,s=e._zod.pattern;if(!s)throw new Error("Pattern not found in template literal");o.type="string",o.pattern=s.source},hl=(e,t,r,n)=>{let o=r;o.type="string",o.format="binary",o.contentEncoding="\
binary";let{minimum:s,maximum:i,mime:c}=K(e);s!==void 0&&(o.minLength=s),i!==void 0&&(o.maxLength=i),c&&(c.length===0?o.not={}:c.length===1?o.contentMediaType=c[0]:o.anyOf=c.map(a=>({contentMediaType:a})))},
gl=(e,t,r,n)=>{r.type="boolean"},us=(e,t,r,n)=>{J(e,t,r,n,"Custom types cannot be represented in JSON Schema")},yl=(e,t,r,n)=>{J(e,t,r,n,"Function types cannot be represented in JSON Schema")},ls=(e,t,r,n)=>{
J(e,t,r,n,"Transforms cannot be represented in JSON Schema")},bl=(e,t,r,n)=>{J(e,t,r,n,"Map cannot be represented in JSON Schema")},_l=(e,t,r,n)=>{J(e,t,r,n,"Set cannot be represented in JSON Schema")},
fs=(e,t,r,n)=>{let o=r,s=e._zod.def,{minimum:i,maximum:c}=K(e);typeof i=="number"&&(o.minItems=i),typeof c=="number"&&(o.maxItems=c),o.type="array",o.items=Z(s.element,t,{...n,path:[...n.path,"items"]})};
function ar(e){let t=e._zod.def;return t.type==="pipe"&&t.in._zod.traits.has("$ZodTransform")?ar(t.out):t.type==="catch"?ar(t.innerType):e._zod.optin}var ps=(e,t,r,n)=>{let o=r,s=e._zod.def,i=s.shape;
if(Object.getOwnPropertySymbols(i).length&&J(e,t,o,n,"Symbol keys cannot be represented in JSON Schema"))return;o.type="object",o.properties={};for(let u in i)te(o.properties,u,Z(i[u],t,{...n,path:[...n.
path,"properties",u]}));let a=[];for(let u of Object.keys(i)){let l=s.shape[u];(t.io==="input"?ar(l)===void 0:l._zod.optout===void 0)&&a.push(u)}a.length>0&&(o.required=a),s.catchall?._zod.def.type===
"never"?o.additionalProperties=!1:s.catchall?s.catchall&&(o.additionalProperties=Z(s.catchall,t,{...n,path:[...n.path,"additionalProperties"]})):t.io==="output"&&(o.additionalProperties=!1)},ds=(e,t,r,n)=>{
let o=e._zod.def,s=o.inclusive===!1,i=o.options.map((c,a)=>Z(c,t,{...n,path:[...n.path,s?"oneOf":"anyOf",a]}));s?r.oneOf=i:r.anyOf=i},ms=(e,t,r,n)=>{let o=e._zod.def,s=Z(o.left,t,{...n,path:[...n.path,
"allOf",0]}),i=Z(o.right,t,{...n,path:[...n.path,"allOf",1]}),c=u=>"allOf"in u&&Object.keys(u).length===1,a=[...c(s)?s.allOf:[s],...c(i)?i.allOf:[i]];r.allOf=a,t.intersections.push(a)},wl=(e,t,r,n)=>{
let o=r,s=e._zod.def;o.type="array";let i=t.target==="draft-2020-12"?"prefixItems":"items",c=t.target==="draft-2020-12"||t.target==="openapi-3.0"?"items":"additionalItems",a=s.items.map((d,g)=>Z(d,t,{
...n,path:[...n.path,i,g]})),u=s.rest?Z(s.rest,t,{...n,path:[...n.path,c,...t.target==="openapi-3.0"?[s.items.length]:[]]}):null,l=s.items.length;for(;l>0;){let d=s.items[l-1];if(!(t.io==="input"?ar(d)!==
void 0:d._zod.optout==="optional"))break;l--}let f=s.items.length,p=!s.rest;t.target==="draft-2020-12"?(o.prefixItems=a,p?o.items=!1:u&&(o.items=u),l>0&&(o.minItems=l),p&&(o.maxItems=f)):t.target==="o\
penapi-3.0"?(o.items={anyOf:a},u&&o.items.anyOf.push(u),l>0&&(o.minItems=l),p&&(o.maxItems=f)):(o.items=a,p?o.additionalItems=!1:u&&(o.additionalItems=u),l>0&&(o.minItems=l),p&&(o.maxItems=f));let{minimum:m,
maximum:h}=K(e);typeof m=="number"&&(o.minItems=m),typeof h=="number"&&(o.maxItems=h)};function Qo(e,t,r){if(t.$ref){if(r.has(t))return t;r.add(t);let h=e.get(t)?.def;if(!h)return t;let d=Qo(e,h,r);return d===
h?t:d}for(let h of["anyOf","oneOf"]){let d=t[h];if(!Array.isArray(d))continue;let g=d.map(b=>Qo(e,b,r));g.some((b,_)=>b!==d[_])&&(t={...t,[h]:g})}let n=Array.isArray(t.type)?t.type:[t.type],o=!n.includes(
"string")&&n.some(h=>h==="number"||h==="integer"),s=t.enum??(t.const!==void 0?[t.const]:void 0);if(!o&&!s?.some(h=>typeof h=="number"))return t;let{minimum:i,maximum:c,exclusiveMinimum:a,exclusiveMaximum:u,
multipleOf:l,format:f,id:p,...m}=t;return m.enum?m.enum=m.enum.map(h=>typeof h=="number"?String(h):h):typeof m.const=="number"&&(m.const=String(m.const)),o&&(m.type="string",s||(m.pattern=(n.includes(
"number")?Ht:Oo).source)),m}var es=new WeakMap;function cd(e){let t=new Map;for(let n of e.seen.values())n.def&&!t.has(n.schema)&&t.set(n.schema,n);let r=new Map;for(let n of es.get(e)??[]){let o=e.seen.
get(n),s=(o?.def??o?.schema)?.propertyNames;if(!s||s===!0||r.has(s))continue;let i=Qo(t,s,new Set);i!==s&&r.set(s,i)}if(r.size)for(let n of e.seen.values())for(let o of[n.schema,n.def]){let s=o&&r.get(
o.propertyNames);s&&(o.propertyNames=s)}}var hs=(e,t,r,n)=>{let o=r,s=e._zod.def;o.type="object";let i=s.keyType,c=K(i).patterns;if(s.mode==="loose"&&c&&c.size>0){let l=Z(s.valueType,t,{...n,path:[...n.
path,"patternProperties","*"]});o.patternProperties={};for(let f of c)te(o.patternProperties,il(f).source,l)}else{if(t.target==="draft-07"||t.target==="draft-2020-12"){o.propertyNames=Z(s.keyType,t,{...n,
path:[...n.path,"propertyNames"]});let l=es.get(t);l||(l=[],es.set(t,l),t.deferred.push(()=>cd(t))),l.push(e)}o.additionalProperties=Z(s.valueType,t,{...n,path:[...n.path,"additionalProperties"]})}let a=i.
_zod.values,u=t.io==="input"&&ar(s.valueType)!==void 0;if(a&&!s.partial&&!u){let l=[...a].filter(f=>typeof f=="string"||typeof f=="number");l.length>0&&(o.required=l.map(String))}},gs=(e,t,r,n)=>{let o=e.
_zod.def,s=Z(o.innerType,t,n),i=t.seen.get(e);t.target==="openapi-3.0"?(i.ref=o.innerType,r.nullable=!0):r.anyOf=[s,{type:"null"}]},ys=(e,t,r,n)=>{let o=e._zod.def;Z(o.innerType,t,n);let s=t.seen.get(
e);s.ref=o.innerType},bs=Symbol();function vl(e,t,r,n,o){let s=!1,i=JSON.stringify(e,(c,a)=>typeof a!="bigint"?a:(s=!0,null));return s?(J(t,r,n,o,"BigInt defaults cannot be represented in JSON Schema"),
bs):JSON.parse(i)}var _s=(e,t,r,n)=>{let o=e._zod.def;Z(o.innerType,t,n);let s=t.seen.get(e);s.ref=o.innerType;let i=vl(o.defaultValue,e,t,r,n);i!==bs&&(r.default=i)},ws=(e,t,r,n)=>{let o=e._zod.def;Z(
o.innerType,t,n);let s=t.seen.get(e);if(s.ref=o.innerType,t.io!=="input")return;let i=vl(o.defaultValue,e,t,r,n);i!==bs&&(r._prefault=i)},vs=(e,t,r,n)=>{let o=e._zod.def;Z(o.innerType,t,n);let s=t.seen.
get(e);s.ref=o.innerType;let i;try{i=o.catchValue(void 0)}catch{J(e,t,r,n,"Dynamic catch values are not supported in JSON Schema");return}r.default=i},xs=(e,t,r,n)=>{let o=e._zod.def,s=o.in._zod.traits.
has("$ZodTransform"),i=t.io==="input"?s?o.out:o.in:o.out;Z(i,t,n);let c=t.seen.get(e);c.ref=i},ks=(e,t,r,n)=>{let o=e._zod.def;Z(o.innerType,t,n);let s=t.seen.get(e);s.ref=o.innerType,r.readOnly=!0},xl=(e,t,r,n)=>{
let o=e._zod.def;Z(o.innerType,t,n);let s=t.seen.get(e);s.ref=o.innerType},vn=(e,t,r,n)=>{let o=e._zod.def;Z(o.innerType,t,n);let s=t.seen.get(e);s.ref=o.innerType},kl=(e,t,r,n)=>{let o=e._zod.innerType;
Z(o,t,n);let s=t.seen.get(e);s.ref=o},tl={string:ts,number:rs,boolean:ns,bigint:os,symbol:cl,null:al,undefined:ul,void:ll,never:ss,any:fl,unknown:is,date:cs,enum:as,literal:pl,nan:dl,template_literal:ml,
file:hl,success:gl,custom:us,function:yl,transform:ls,map:bl,set:_l,array:fs,object:ps,union:ds,intersection:ms,tuple:wl,record:hs,nullable:gs,nonoptional:ys,default:_s,prefault:ws,catch:vs,pipe:xs,readonly:ks,
promise:xl,optional:vn,lazy:kl};function Ss(e,t){if("_idmap"in e){let n=e,o=sr({...t,processors:tl}),s={};for(let a of n._idmap.entries()){let[u,l]=a;Z(l,o)}let i={},c={registry:n,uri:t?.uri,defs:s};o.
external=c;for(let a of n._idmap.entries()){let[u,l]=a;ir(o,l),te(i,u,cr(o,l))}if(Object.keys(s).length>0){let a=o.target==="draft-2020-12"?"$defs":"definitions";i.__shared={[a]:s}}return{schemas:i}}let r=sr(
{...t,processors:tl});return Z(e,r),ir(r,e),cr(r,e)}var Sl=new WeakSet([Object.prototype,Error.prototype]);function xn(e,t,r){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){let n=r(this);return Object.defineProperty(this,t,{value:n,configurable:!0,
writable:!0}),n},set(n){Object.defineProperty(this,t,{value:n,configurable:!0,writable:!0})}})}var gd=(e,t)=>{Ji.init(e,t),e.name="ZodError";let r=Object.getPrototypeOf(e);Sl.has(r)||(Sl.add(r),xn(r,"\
format",n=>o=>qi(n,o)),xn(r,"flatten",n=>o=>Vi(n,o)),xn(r,"addIssue",n=>o=>{n.issues.push(o),n.message=JSON.stringify(n.issues,mt,2)}),xn(r,"addIssues",n=>o=>{n.issues.push(...o),n.message=JSON.stringify(
n.issues,mt,2)}),Object.defineProperty(r,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))};var ne=y("ZodError",gd,void 0,{Parent:Error});var $l=rn(ne),zl=nn(ne),Ol=on(ne),Pl=sn(ne),Al=Wi(ne),Nl=Yi(ne),Il=Hi(ne),El=Xi(ne),Tl=Qi(ne),Zl=ec(ne),Cl=tc(ne),Ll=rc(ne);function bd(){Q.localeError||re(nu())}function $n(){Q.memoizer||re({memoizer:ru()})}var j=y("ZodType",(e,t)=>(bd(),L.init(e,t),e.def=t,e.type=t.type,e),{check(...e){let t=this.def;return this.clone(O.
mergeDefs(t,{checks:[...t.checks??[],...e.map(r=>typeof r=="function"?{_zod:{check:r,def:{check:"custom"},onattach:[]}}:r)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,t){return he(this,
e,t)},brand(){return this},register(e,t){return e.add(this,t),this},refine(e,t){return this.check(um(e,t))},superRefine(e,t){return this.check(lm(e,t))},overwrite(e){return this.check(qe(e))},optional(){
return Rl(this)},exactOptional(){return Yd(this)},nullable(){return Ml(this)},nullish(){return Rl(Ml(this))},nonoptional(e){return rm(this,e)},array(){return On(this)},or(e){return Vd([this,e])},and(e){
return Gd(this,e)},transform(e){return Fl(this,Yl(e))},default(e){return Qd(this,e)},prefault(e){return tm(this,e)},catch(e){return om(this,e)},pipe(e){return Fl(this,e)},readonly(){return cm(this)},describe(e){
let t=this.clone();return Qe.add(t,{description:e}),t},meta(...e){if(e.length===0)return Qe.get(this);let t=this.clone();return Qe.add(t,e[0]),t},isOptional(){return this.safeParse(void 0).success},isNullable(){
return this.safeParse(null).success},apply(e,...t){return t.length===0?e(this):e(this,...t)},get"~standard"(){return O.hide(this,"~standard",{...Eo(this),jsonSchema:{input:or(this,"input"),output:or(this,
"output")}})},set"~standard"(e){O.own(this,"~standard",e)},parse:function e(t,r){return $l(this,t,r,{callee:e})},parseAsync:async function e(t,r){return await zl(this,t,r,{callee:e})},safeParse(e,t){return Ol(
this,e,t)},async safeParseAsync(e,t){return Pl(this,e,t)},get spa(){return this?.safeParseAsync},set spa(e){O.own(this,"spa",e)},validate(e,t){return ko(this,e,t)},validateAsync(e,t){return So(this,e,
t)},encode:function e(t,r){return Al(this,t,r,{callee:e})},decode:function e(t,r){return Nl(this,t,r,{callee:e})},encodeAsync:async function e(t,r){return await Il(this,t,r,{callee:e})},decodeAsync:async function e(t,r){
return await El(this,t,r,{callee:e})},safeEncode(e,t){return Tl(this,e,t)},safeDecode(e,t){return Zl(this,e,t)},async safeEncodeAsync(e,t){return Cl(this,e,t)},async safeDecodeAsync(e,t){return Ll(this,
e,t)},toJSONSchema(e){return Yu(this,{})(e)},get description(){return Qe.get(this)?.description},get _def(){return this._zod.def}}),Bl=y("_ZodString",(e,t)=>{pn.init(e,t),j.init(e,t),e._zod.processJSONSchema=
(r,n,o)=>ts(e,r,n,o)},O.derived({format:e=>K(e).format??null,minLength:e=>K(e).minimum??null,maxLength:e=>K(e).maximum??null},{regex(...e){return this.check(Fo(...e))},includes(...e){return this.check(
Ko(...e))},startsWith(...e){return this.check(Jo(...e))},endsWith(...e){return this.check(Vo(...e))},min(...e){return this.check(_t(...e))},max(...e){return this.check(_n(...e))},length(...e){return this.
check(wn(...e))},nonempty(...e){return this.check(_t(1,...e))},lowercase(e){return this.check(Bo(e))},uppercase(e){return this.check(Uo(e))},trim(){return this.check(Go())},normalize(...e){return this.
check(qo(...e))},toLowerCase(){return this.check(Wo())},toUpperCase(){return this.check(Yo())},slugify(){return this.check(Ho())}})),zs=y("ZodString",(e,t)=>{pn.init(e,t),Bl.init(e,t)},{email(e){return this.
check(cu(kd,e))},url(e){return this.check(du($d,e))},jwt(e){return this.check(Pu(Md,e))},emoji(e){return this.check(mu(zd,e))},guid(e){return this.check(au(Sd,e))},uuid(e){return this.check(uu(kn,e))},
uuidv4(e){return this.check(lu(kn,e))},uuidv6(e){return this.check(fu(kn,e))},uuidv7(e){return this.check(pu(kn,e))},nanoid(e){return this.check(hu(Od,e))},cuid(e){return this.check(gu(Pd,e))},cuid2(e){
return this.check(yu(Ad,e))},ulid(e){return this.check(bu(Nd,e))},base64(e){return this.check($u(Dd,e))},base64url(e){return this.check(zu(jd,e))},xid(e){return this.check(_u(Id,e))},ksuid(e){return this.
check(wu(Ed,e))},ipv4(e){return this.check(vu(Td,e))},ipv6(e){return this.check(xu(Zd,e))},cidrv4(e){return this.check(ku(Cd,e))},cidrv6(e){return this.check(Su(Ld,e))},e164(e){return this.check(Ou(Rd,
e))},datetime(e){return this.check(Au(_d,e))},date(e){return this.check(Nu(wd,e))},time(e){return this.check(Iu(vd,e))},duration(e){return this.check(Eu(xd,e))}});function xt(e){return su(zs,e)}var R=y(
"ZodStringFormat",(e,t)=>{D.init(e,t),Bl.init(e,t)}),_d=y("ZodISODateTime",(e,t)=>{ha.init(e,t),R.init(e,t)}),wd=y("ZodISODate",(e,t)=>{ga.init(e,t),R.init(e,t)}),vd=y("ZodISOTime",(e,t)=>{ya.init(e,t),
R.init(e,t)}),xd=y("ZodISODuration",(e,t)=>{ba.init(e,t),R.init(e,t)}),kd=y("ZodEmail",(e,t)=>{oa.init(e,t),R.init(e,t)});var Sd=y("ZodGUID",(e,t)=>{ra.init(e,t),R.init(e,t)});var kn=y("ZodUUID",(e,t)=>{na.init(e,t),R.init(e,t)});var $d=y("ZodURL",(e,t)=>{ca.init(e,t),R.init(e,t)});var zd=y("ZodEmoji",(e,t)=>{aa.init(e,t),R.init(e,t)});var Od=y("ZodNanoID",(e,t)=>{ua.init(e,t),R.init(e,t)});var Pd=y("ZodCUID",(e,t)=>{la.init(e,t),R.init(e,t)});var Ad=y("ZodCUID2",(e,t)=>{fa.init(e,t),R.init(e,t)});var Nd=y("ZodULID",(e,t)=>{pa.init(e,t),R.init(e,t)});var Id=y("ZodXID",(e,t)=>{da.init(e,t),R.init(e,t)});var Ed=y("ZodKSUID",(e,t)=>{ma.init(e,t),R.init(e,t)});var Td=y("ZodIPv4",(e,t)=>{_a.init(e,t),R.init(e,t)});var Zd=y("ZodIPv6",(e,t)=>{va.init(e,t),R.init(e,t)});var Cd=y("ZodCIDRv4",(e,t)=>{xa.init(e,t),R.init(e,t)});var Ld=y("ZodCIDRv6",(e,t)=>{ka.init(e,t),R.init(e,t)});var Dd=y("ZodBase64",(e,t)=>{$a.init(e,t),R.init(e,t)});var jd=y("ZodBase64URL",(e,t)=>{za.init(e,t),R.init(e,t)});var Rd=y("ZodE164",(e,t)=>{Oa.init(e,t),R.init(e,t)});var Md=y("ZodJWT",(e,t)=>{Pa.init(e,t),R.init(e,t)});var zn=y("ZodNumber",(e,t)=>{Zo.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>rs(e,r,n,o),e.isFinite=!0},O.derived({minValue:e=>{let{minimum:t,exclusiveMinimum:r}=K(e);return Math.max(t??Number.
NEGATIVE_INFINITY,r??Number.NEGATIVE_INFINITY)},maxValue:e=>{let{maximum:t,exclusiveMaximum:r}=K(e);return Math.min(t??Number.POSITIVE_INFINITY,r??Number.POSITIVE_INFINITY)},isInt:e=>{let{isInt:t,multipleOf:r}=K(
e);return!!t||!!r?.some(Number.isSafeInteger)},format:e=>K(e).format??null},{gt(e,t){return this.check(bt(e,t))},gte(e,t){return this.check(Ce(e,t))},min(e,t){return this.check(Ce(e,t))},lt(e,t){return this.
check(yt(e,t))},lte(e,t){return this.check(Ze(e,t))},max(e,t){return this.check(Ze(e,t))},int(e){return this.check(Dl(e))},safe(e){return this.check(Dl(e))},positive(e){return this.check(bt(0,e))},nonnegative(e){
return this.check(Ce(0,e))},negative(e){return this.check(yt(0,e))},nonpositive(e){return this.check(Ze(0,e))},multipleOf(e,t){return this.check(rr(e,t))},step(e,t){return this.check(rr(e,t))},finite(){
return this}}));function kx(e){return Tu(zn,e)}var Fd=y("ZodNumberFormat",(e,t)=>{Aa.init(e,t),zn.init(e,t)});function Dl(e){return Cu(Fd,e)}var Os=y("ZodBoolean",(e,t)=>{Na.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>ns(e,r,n,o)});function Sx(e){return Lu(Os,e)}var Ul=y("ZodBigInt",(e,t)=>{Ia.init(e,t),j.init(e,t),e._zod.processJSONSchema=
(r,n,o)=>os(e,r,n,o)},O.derived({minValue:e=>K(e).minimum??null,maxValue:e=>K(e).maximum??null,format:e=>K(e).format??null},{gte(e,t){return this.check(Ce(e,t))},min(e,t){return this.check(Ce(e,t))},gt(e,t){
return this.check(bt(e,t))},lt(e,t){return this.check(yt(e,t))},lte(e,t){return this.check(Ze(e,t))},max(e,t){return this.check(Ze(e,t))},positive(e){return this.check(bt(BigInt(0),e))},negative(e){return this.
check(yt(BigInt(0),e))},nonpositive(e){return this.check(Ze(BigInt(0),e))},nonnegative(e){return this.check(Ce(BigInt(0),e))},multipleOf(e,t){return this.check(rr(e,t))}}));var Bd=y("ZodUnknown",(e,t)=>{Ea.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>is(e,r,n,o)});function Sn(){return Ru(Bd)}var Ud=y("ZodNever",(e,t)=>{Ta.init(e,t),j.init(e,t),e._zod.processJSONSchema=
(r,n,o)=>ss(e,r,n,o)});function Kl(e){return Mu(Ud,e)}var Jl=y("ZodDate",(e,t)=>{Za.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>cs(e,r,n,o),e.min=(r,n)=>e.check(Ce(r,n)),e.max=(r,n)=>e.check(Ze(r,n))},O.derived({minDate:e=>{let{minimum:t}=K(e);
return t?new Date(t):null},maxDate:e=>{let{maximum:t}=K(e);return t?new Date(t):null}},{}));var Kd=y("ZodArray",(e,t)=>{$n(),Ca.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>fs(e,r,n,o),e.element=t.element},{min(e,t){return this.check(_t(e,t))},nonempty(e){return this.check(_t(1,e))},
max(e,t){return this.check(_n(e,t))},length(e,t){return this.check(wn(e,t))},unwrap(){return this.element}});function On(e,t){return Bu(Kd,e,t)}var Vl=y("ZodObject",(e,t)=>{$n(),ja.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>ps(e,r,n,o),O.installLazyProp(e,"shape",r=>r._zod.def.shape,!1)},{keyof(){return Ps(Object.keys(this._zod.def.
shape))},catchall(e){return this.clone(O.mergeDefs(this._zod.def,{catchall:e}))},passthrough(){return this.clone(O.mergeDefs(this._zod.def,{catchall:Sn()}))},loose(){return this.clone(O.mergeDefs(this.
_zod.def,{catchall:Sn()}))},strict(){return this.clone(O.mergeDefs(this._zod.def,{catchall:Kl()}))},strip(){return this.clone(O.mergeDefs(this._zod.def,{catchall:void 0}))},extend(e){return O.extend(this,
e)},safeExtend(e){return O.safeExtend(this,e)},merge(e){return O.merge(this,e)},pick(e){return O.pick(this,e)},omit(e){return O.omit(this,e)},partial(...e){return O.partial(Hl,this,e[0])},exactPartial(...e){
return O.partial(Xl,this,e[0],"exactPartial")},required(...e){return O.required(Ql,this,e[0])}});function ql(e,t){let r={type:"object",shape:e??{},...O.normalizeParams(t)};return new Vl(r)}function Gl(e,t){
return new Vl({type:"object",shape:e,catchall:Kl(),...O.normalizeParams(t)})}var Jd=y("ZodUnion",(e,t)=>{Ra.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>ds(e,r,n,o),e.options=t.options});function Vd(e,t){return new Jd({type:"union",options:e,...O.normalizeParams(t)})}var qd=y("ZodIntersection",(e,t)=>{Ma.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>ms(e,r,n,o)});function Gd(e,t){return new qd({type:"intersection",left:e,right:t})}var jl=y("ZodRecord",(e,t)=>{$n(),Fa.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>hs(e,r,n,o),e.keyType=t.keyType,e.valueType=t.valueType});function Wl(e,t,r){return!t||!t._zod?new jl({type:"\
record",keyType:xt(),valueType:e,...O.normalizeParams(t)}):new jl({type:"record",keyType:e,valueType:t,...O.normalizeParams(r)})}var $s=y("ZodEnum",(e,t)=>{Ba.init(e,t),j.init(e,t),e._zod.processJSONSchema=(n,o,s)=>as(e,n,o,s),e.enum=t.entries,e.options=[...e._zod.values];let r=new Set(Object.keys(t.entries));e.extract=(n,o)=>{
let s={};for(let i of n)if(r.has(i))s[i]=t.entries[i];else throw new Error(`Key ${i} not found in enum`);return new $s({...t,checks:[],...O.normalizeParams(o),entries:s})},e.exclude=(n,o)=>{let s={...t.
entries};for(let i of n)if(r.has(i))delete s[i];else throw new Error(`Key ${i} not found in enum`);return new $s({...t,checks:[],...O.normalizeParams(o),entries:s})}});function Ps(e,t){let r=Array.isArray(
e)?Object.fromEntries(e.map(n=>[n,n])):e;return new $s({type:"enum",entries:r,...O.normalizeParams(t)})}var Wd=y("ZodTransform",(e,t)=>{$n(),Ua.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>ls(e,r,n,o),e._zod.parse=(r,n)=>{if(n.direction==="backward")throw new gt(e.constructor.name);r.addIssue=
s=>{if(typeof s=="string")r.issues.push(O.issue(s,r.value,t));else{let i=s;i.fatal&&(i.continue=!1),i.code??(i.code="custom"),"input"in i||(i.input=r.value),i.inst??(i.inst=e),r.issues.push(O.issue(i))}};
let o=t.transform(r.value,r);return o instanceof Promise?o.then(s=>(r.value=s,r)):(r.value=o,r)}});function Yl(e){return new Wd({type:"transform",transform:e})}var Hl=y("ZodOptional",(e,t)=>{Co.init(e,
t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>vn(e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function Rl(e){return new Hl({type:"optional",innerType:e})}var Xl=y("ZodExactOptional",(e,t)=>{Ka.init(
e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>vn(e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function Yd(e){return new Xl({type:"optional",innerType:e})}var Hd=y("ZodNullable",(e,t)=>{Ja.init(e,
t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>gs(e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function Ml(e){return new Hd({type:"nullable",innerType:e})}var Xd=y("ZodDefault",(e,t)=>{Va.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>_s(e,r,n,o),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});function Qd(e,t){return new Xd({type:"\
default",innerType:e,get defaultValue(){return typeof t=="function"?t():O.shallowClone(t)}})}var em=y("ZodPrefault",(e,t)=>{qa.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>ws(e,r,n,o),e.unwrap=
()=>e._zod.def.innerType});function tm(e,t){return new em({type:"prefault",innerType:e,get defaultValue(){return typeof t=="function"?t():O.shallowClone(t)}})}var Ql=y("ZodNonOptional",(e,t)=>{Ga.init(
e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>ys(e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function rm(e,t){return new Ql({type:"nonoptional",innerType:e,...O.normalizeParams(t)})}var nm=y("ZodCatch",(e,t)=>{Wa.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>vs(e,r,n,o),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});function om(e,t){return new nm({type:"catc\
h",innerType:e,catchValue:typeof t=="function"?t:O.constantCatch(t)})}var ef=y("ZodPipe",(e,t)=>{Lo.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>xs(e,r,n,o),e.in=t.in,e.out=t.out});function Fl(e,t){return new ef({type:"pipe",in:e,out:t})}var sm=y("ZodPreprocess",(e,t)=>{ef.init(e,t),Ya.init(e,t)}),im=y("ZodReadonly",(e,t)=>{Ha.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>ks(e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function cm(e){
return new im({type:"readonly",innerType:e})}var am=y("ZodCustom",(e,t)=>{Xa.init(e,t),j.init(e,t),e._zod.processJSONSchema=(r,n,o)=>us(e,r,n,o)});function um(e,t={}){return Uu(am,e,t)}function lm(e,t){return Ku(e,t)}function tf(e,t){return new sm({type:"pipe",in:Yl(e),out:t})}var rf={};Ts(rf,{bigint:()=>hm,boolean:()=>mm,date:()=>gm,number:()=>dm,string:()=>pm});function pm(e){return iu(zs,e)}function dm(e){return Zu(zn,e)}function mm(e){return Du(Os,e)}function hm(e){return ju(Ul,e)}function gm(e){return Fu(Jl,e)}import{homedir as ym}from"node:os";import{join as bm,resolve as _m}from"node:path";function wm(e,t=process.cwd()){return _m(t,e.replace(/^~(?=$|[\\/])/,()=>ym()))}function As(...e){return bm(wm(process.
env.DSH_HOME?.trim()||"~/.dsh"),...e)}function oe(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function Lx(e){return Array.isArray(e)&&e.every(t=>typeof t=="string")}function vm(e,t){return t.split("/").slice(1).map(n=>n.replaceAll(
"~1","/").replaceAll("~0","~")).reduce((n,o)=>typeof n=="object"&&n!==null&&Object.hasOwn(n,o)?n[o]:void 0,e)}function xm(e){try{return decodeURIComponent(e)}catch{return e}}function km(e){let t=oe(e)?
[e.$defs,e.definitions].filter(oe).flatMap(Object.values).filter(oe):[],r=new Map;for(let n of t)r.set(n.$id,n),typeof n.$anchor=="string"&&r.set(`#${n.$anchor}`,n);return n=>r.get(n)??(/^#(\/|$)/.test(
n)?vm(e,xm(n)):void 0)}var Sm=400;function Dx(e){let t=[],r=new Set([e].filter(oe)),n=km(e);for(let o of r){let s=typeof o.$ref=="string"?n(o.$ref):void 0,i=oe(o.properties)?o.properties:{};t.push(o.description,
Object.keys(i),o.enum);for(let c of[Object.values(i),o.items,o.anyOf,o.oneOf,o.allOf,s].flat())oe(c)&&r.size<Sm&&r.add(c)}return t.flat().filter(o=>typeof o=="string").join(`
`)}var sf=lf(of(),1),Pm=200;function Ns(e,t,r){let n=s=>s.slice(0,Pm).toLowerCase().replace(/[\s_.-]/g,""),o=n(e);return[...t].map(s=>({candidate:s,edits:(0,sf.distance)(o,n(s))})).filter(({edits:s})=>s<=
Math.max(2,o.length/2)).sort((s,i)=>s.edits-i.edits).slice(0,r).map(({candidate:s})=>s)}function An(){let[e,t]=[As("dsh-frugal.yml"),As("dsh-frugal.yaml")];return!Is(e)&&Is(t)?t:e}var Pn=Wl(xt(),Sn()).nullish(),lr=Gl({from:xt().min(1).default("standard"),applyTo:Ps(["all","preset"]).default(
"all"),deferred:Pn,pocket:Pn,toolkit:Pn,ledger:Pn}),cf=(e,t)=>e.split(t).map(r=>r.trim()).filter(Boolean),Am=tf(e=>typeof e=="string"?cf(e,/[,，、]/):Array.isArray(e)?e.flatMap(t=>typeof t=="string"&&
t!==""?cf(t,/[，、]/):[t]):e,On(xt().min(1))),Gx=(e,t)=>Am.pipe(On(xt().regex(e,t)));function Nm(e,t){let r=Ss(e,{io:"input",unrepresentable:"any"}),n=s=>oe(s)?[s,...[s.anyOf,s.oneOf].flat().flatMap(
n)]:[],o=(s,i)=>(oe(s.properties)?s.properties[String(i)]:void 0)??s.items??s.additionalProperties;return t.reduce((s,i)=>s.flatMap(c=>n(o(c,i))),n(r)).flatMap(s=>oe(s.properties)?Object.keys(s.properties):
[])}function Im(e,t,r){let n=(...c)=>[...r,...t.path.map(String),...c].join(".")||"the top level",o=(c,a)=>{let[u]=Ns(c,a,1);return u===void 0?`Use one of: ${a.join(", ")}.`:`Did you mean "${u}"?`};if(t.
code==="unrecognized_keys")return t.keys.map(c=>`unknown key "${n(c)}". ${o(c,Nm(e,t.path))}`);let s=t.input===void 0?"missing":JSON.stringify(t.input).slice(0,80),i=t.code==="invalid_value"?o(String(
t.input),t.values.map(String)):`${t.message}.`;return[`"${n()}" is ${s}. ${i}`]}function Em(e,t,r=[]){let n=e.safeParse(t,{reportInput:!0});return n.success?{value:n.data}:{problems:n.error.issues.flatMap(
o=>Im(e,o,r))}}function af(e,t,r,n=[]){let o=oe(t)&&oe(r)?{...t,...r}:r??t??{},s=Em(e,o,n);if("value"in s)return s.value;throw new Error(`${s.problems.join(" ")} Correct ${An()} or the row's config, a\
nd restart dsh.`)}function Es(e){if(!Is(e))return;let t=Pi(e);if(t.includes("\0"))throw new Error(`dsh-frugal settings (${e}): the file is not UTF-8. Save it as UTF-8.`);try{return Ut(t,(r,n)=>n??void 0)}catch(r){
throw new Error(`dsh-frugal settings (${e}): ${r.message}`,{cause:r})}}function Wx(e){let t=Es(An()),r=oe(t)&&!("from"in t)&&Ns("from",Object.keys(t),1).length>0;return af(r?lr:ql({from:lr.shape.from}),
e,t).from}function Yx(){try{let{deferred:e,pocket:t,toolkit:r,ledger:n}=Es(An());return lr.parse({deferred:e,pocket:t,toolkit:r,ledger:n})}catch{return lr.parse({})}}function Hx(e){return af(lr,e,Es(An()))}export{Ut as a,so as b,Jf as c,gw as d,yw as e,bw as f,Pi as g,oe as h,Lx as i,km as j,Dx as k,of as l,Ns as m,Ss as n,xt as o,kx as p,Dl as q,Sx as r,Sn as s,On as t,ql as u,Gl as v,Vd as w,Wl as x,Ps as y,
tf as z,rf as A,wm as B,As as C,lr as D,Am as E,Gx as F,Em as G,af as H,Wx as I,Yx as J,Hx as K};
