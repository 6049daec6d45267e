import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as ar,b as w,c as Wi,d as jn}from"./chunk-LVD2CQ6R.js";var A=w(B=>{"use strict";var Fn=Symbol.for("yaml.alias"),Gi=Symbol.for("yaml.document"),ur=Symbol.for("yaml.map"),Hi=Symbol.for("yaml.pair"),Bn=Symbol.for("yaml.scalar"),lr=Symbol.for("yaml.seq"),le=Symbol.
for("yaml.node.type"),Ph=e=>!!e&&typeof e=="object"&&e[le]===Fn,Oh=e=>!!e&&typeof e=="object"&&e[le]===Gi,Ah=e=>!!e&&typeof e=="object"&&e[le]===ur,Nh=e=>!!e&&typeof e=="object"&&e[le]===Hi,Xi=e=>!!e&&
typeof e=="object"&&e[le]===Bn,Eh=e=>!!e&&typeof e=="object"&&e[le]===lr;function Qi(e){if(e&&typeof e=="object")switch(e[le]){case ur:case lr:return!0}return!1}function Ih(e){if(e&&typeof e=="object")
switch(e[le]){case Fn:case ur:case Bn:case lr:return!0}return!1}var Th=e=>(Xi(e)||Qi(e))&&!!e.anchor;B.ALIAS=Fn;B.DOC=Gi;B.MAP=ur;B.NODE_TYPE=le;B.PAIR=Hi;B.SCALAR=Bn;B.SEQ=lr;B.hasAnchor=Th;B.isAlias=
Ph;B.isCollection=Qi;B.isDocument=Oh;B.isMap=Ah;B.isNode=Ih;B.isPair=Nh;B.isScalar=Xi;B.isSeq=Eh});var lt=w(Un=>{"use strict";var R=A(),V=Symbol("break visit"),ec=Symbol("skip children"),ce=Symbol("remove node");function fr(e,t){let r=tc(t);R.isDocument(e)?je(null,e.contents,r,Object.freeze([e]))===
ce&&(e.contents=null):je(null,e,r,Object.freeze([]))}fr.BREAK=V;fr.SKIP=ec;fr.REMOVE=ce;function je(e,t,r,n){let o=rc(e,t,r,n);if(R.isNode(o)||R.isPair(o))return nc(e,n,o),je(e,o,r,n);if(typeof o!="sy\
mbol"){if(R.isCollection(t)){n=Object.freeze(n.concat(t));for(let s=0;s<t.items.length;++s){let i=je(s,t.items[s],r,n);if(typeof i=="number")s=i-1;else{if(i===V)return V;i===ce&&(t.items.splice(s,1),s-=
1)}}}else if(R.isPair(t)){n=Object.freeze(n.concat(t));let s=je("key",t.key,r,n);if(s===V)return V;s===ce&&(t.key=null);let i=je("value",t.value,r,n);if(i===V)return V;i===ce&&(t.value=null)}}return o}
async function pr(e,t){let r=tc(t);R.isDocument(e)?await Fe(null,e.contents,r,Object.freeze([e]))===ce&&(e.contents=null):await Fe(null,e,r,Object.freeze([]))}pr.BREAK=V;pr.SKIP=ec;pr.REMOVE=ce;async function Fe(e,t,r,n){
let o=await rc(e,t,r,n);if(R.isNode(o)||R.isPair(o))return nc(e,n,o),Fe(e,o,r,n);if(typeof o!="symbol"){if(R.isCollection(t)){n=Object.freeze(n.concat(t));for(let s=0;s<t.items.length;++s){let i=await Fe(
s,t.items[s],r,n);if(typeof i=="number")s=i-1;else{if(i===V)return V;i===ce&&(t.items.splice(s,1),s-=1)}}}else if(R.isPair(t)){n=Object.freeze(n.concat(t));let s=await Fe("key",t.key,r,n);if(s===V)return V;
s===ce&&(t.key=null);let i=await Fe("value",t.value,r,n);if(i===V)return V;i===ce&&(t.value=null)}}return o}function tc(e){return typeof e=="object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.
Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&{Map:e.Collection,Seq:e.Collection},e):e}function rc(e,t,r,n){if(typeof r=="function")return r(
e,t,n);if(R.isMap(t))return r.Map?.(e,t,n);if(R.isSeq(t))return r.Seq?.(e,t,n);if(R.isPair(t))return r.Pair?.(e,t,n);if(R.isScalar(t))return r.Scalar?.(e,t,n);if(R.isAlias(t))return r.Alias?.(e,t,n)}function nc(e,t,r){
let n=t[t.length-1];if(R.isCollection(n))n.items[e]=r;else if(R.isPair(n))e==="key"?n.key=r:n.value=r;else if(R.isDocument(n))n.contents=r;else{let o=R.isAlias(n)?"alias":"scalar";throw new Error(`Can\
not replace node with ${o} parent`)}}Un.visit=fr;Un.visitAsync=pr});var Kn=w(sc=>{"use strict";var oc=A(),Ch=lt(),Zh={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},Lh=e=>e.replace(/[!,[\]{}]/g,t=>Zh[t]),ft=class e{constructor(t,r){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},e.defaultYaml,t),this.tags=Object.assign({},e.defaultTags,r)}clone(){let t=new e(this.yaml,this.tags);return t.docStart=this.docStart,t}atDocument(){let t=new e(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:e.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},e.
defaultTags);break}return t}add(t,r){this.atNextDocument&&(this.yaml={explicit:e.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},e.defaultTags),this.atNextDocument=!1);let n=t.trim().split(
/[ \t]+/),o=n.shift();switch(o){case"%TAG":{if(n.length!==2&&(r(0,"%TAG directive should contain exactly two parts"),n.length<2))return!1;let[s,i]=n;return this.tags[s]=i,!0}case"%YAML":{if(this.yaml.
explicit=!0,n.length!==1)return r(0,"%YAML directive should contain exactly one part"),!1;let[s]=n;if(s==="1.1"||s==="1.2")return this.yaml.version=s,!0;{let i=/^\d+\.\d+$/.test(s);return r(6,`Unsuppo\
rted YAML version ${s}`,i),!1}}default:return r(0,`Unknown directive ${o}`,!0),!1}}tagName(t,r){if(t==="!")return"!";if(t[0]!=="!")return r(`Not a valid tag: ${t}`),null;if(t[1]==="<"){let i=t.slice(2,
-1);return i==="!"||i==="!!"?(r(`Verbatim tags aren't resolved, so ${t} is invalid.`),null):(t[t.length-1]!==">"&&r("Verbatim tags must end with a >"),i)}let[,n,o]=t.match(/^(.*!)([^!]*)$/s);o||r(`The\
 ${t} tag has no suffix`);let s=this.tags[n];if(s)try{return s+decodeURIComponent(o)}catch(i){return r(String(i)),null}return n==="!"?t:(r(`Could not resolve tag: ${t}`),null)}tagString(t){for(let[r,n]of Object.
entries(this.tags))if(t.startsWith(n))return r+Lh(t.substring(n.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let r=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],n=Object.entries(this.
tags),o;if(t&&n.length>0&&oc.isNode(t.contents)){let s={};Ch.visit(t.contents,(i,c)=>{oc.isNode(c)&&c.tag&&(s[c.tag]=!0)}),o=Object.keys(s)}else o=[];for(let[s,i]of n)s==="!!"&&i==="tag:yaml.org,2002:"||
(!t||o.some(c=>c.startsWith(i)))&&r.push(`%TAG ${s} ${i}`);return r.join(`
`)}};ft.defaultYaml={explicit:!1,version:"1.2"};ft.defaultTags={"!!":"tag:yaml.org,2002:"};sc.Directives=ft});var dr=w(pt=>{"use strict";var ic=A(),Dh=lt();function Mh(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let r=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(r)}
return!0}function cc(e){let t=new Set;return Dh.visit(e,{Value(r,n){n.anchor&&t.add(n.anchor)}}),t}function ac(e,t){for(let r=1;;++r){let n=`${e}${r}`;if(!t.has(n))return n}}function qh(e,t){let r=[],
n=new Map,o=null;return{onAnchor:s=>{r.push(s),o??(o=cc(e));let i=ac(t,o);return o.add(i),i},setAnchors:()=>{for(let s of r){let i=n.get(s);if(typeof i=="object"&&i.anchor&&(ic.isScalar(i.node)||ic.isCollection(
i.node)))i.node.anchor=i.anchor;else{let c=new Error("Failed to resolve repeated object (this should not happen)");throw c.source=s,c}}},sourceObjects:n}}pt.anchorIsValid=Mh;pt.anchorNames=cc;pt.createNodeAnchors=
qh;pt.findNewAnchor=ac});var Jn=w(uc=>{"use strict";function dt(e,t,r,n){if(n&&typeof n=="object")if(Array.isArray(n))for(let o=0,s=n.length;o<s;++o){let i=n[o],c=dt(e,n,String(o),i);c===void 0?delete n[o]:c!==i&&(n[o]=c)}else if(n instanceof
Map)for(let o of Array.from(n.keys())){let s=n.get(o),i=dt(e,n,o,s);i===void 0?n.delete(o):i!==s&&n.set(o,i)}else if(n instanceof Set)for(let o of Array.from(n)){let s=dt(e,n,o,o);s===void 0?n.delete(
o):s!==o&&(n.delete(o),n.add(s))}else for(let[o,s]of Object.entries(n)){let i=dt(e,n,o,s);i===void 0?delete n[o]:i!==s&&(n[o]=i)}return e.call(t,r,n)}uc.applyReviver=dt});var be=w(fc=>{"use strict";var Rh=A();function lc(e,t,r){if(Array.isArray(e))return e.map((n,o)=>lc(n,String(o),r));if(e&&typeof e.toJSON=="function"){if(!r||!Rh.hasAnchor(e))return e.toJSON(t,r);let n={
aliasCount:0,count:1,res:void 0};r.anchors.set(e,n),r.onCreate=s=>{n.res=s,delete r.onCreate};let o=e.toJSON(t,r);return r.onCreate&&r.onCreate(o),o}return typeof e=="bigint"&&!r?.keep?Number(e):e}fc.
toJS=lc});var hr=w(dc=>{"use strict";var jh=Jn(),pc=A(),Fh=be(),Vn=class{constructor(t){Object.defineProperty(this,pc.NODE_TYPE,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:r,maxAliasCount:n,onAnchor:o,reviver:s}={}){if(!pc.isDocument(t))throw new TypeError("A document argument is required");let i={
anchors:new Map,doc:t,keep:!0,mapAsMap:r===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},c=Fh.toJS(this,"",i);if(typeof o=="function")for(let{count:a,res:u}of i.anchors.values())o(u,a);return typeof s==
"function"?jh.applyReviver(s,{"":c},"",c):c}};dc.NodeBase=Vn});var ht=w(hc=>{"use strict";var Bh=dr(),Uh=lt(),Be=A(),Kh=hr(),Jh=be(),Yn=class extends Kh.NodeBase{constructor(t){super(Be.ALIAS),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error(
"Alias nodes cannot have tags")}})}resolve(t,r){if(r?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let n;r?.aliasResolveCache?n=r.aliasResolveCache:(n=[],Uh.visit(t,{Node:(s,i)=>{
(Be.isAlias(i)||Be.hasAnchor(i))&&n.push(i)}}),r&&(r.aliasResolveCache=n));let o;for(let s of n){if(s===this)break;s.anchor===this.source&&(o=s)}if(o&&r){let{anchors:s,doc:i,maxAliasCount:c}=r,a=s.get(
o);if(a||(Jh.toJS(o,null,r),a=s.get(o)),a?.res===void 0){let u="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(u)}if(c>=0&&(a.count+=1,a.aliasCount===0&&(a.aliasCount=
mr(i,o,s)),a.count*a.aliasCount>c)){let u="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(u)}}return o}toJSON(t,r){if(!r)return{source:this.source};let n=this.resolve(
r.doc,r);if(!n){let o=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(o)}return r.anchors.get(n).res}toString(t,r,n){let o=`*${this.source}`;if(t){
if(Bh.anchorIsValid(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){let s=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(s)}if(t.implicitKey)
return`${o} `}return o}};function mr(e,t,r){if(Be.isAlias(t)){let n=t.resolve(e),o=r&&n&&r.get(n);return o?o.count*o.aliasCount:0}else if(Be.isCollection(t)){let n=0;for(let o of t.items){let s=mr(e,o,
r);s>n&&(n=s)}return n}else if(Be.isPair(t)){let n=mr(e,t.key,r),o=mr(e,t.value,r);return Math.max(n,o)}return 1}hc.Alias=Yn});var q=w(Wn=>{"use strict";var Vh=A(),Yh=hr(),Wh=be(),Gh=e=>!e||typeof e!="function"&&typeof e!="object",_e=class extends Yh.NodeBase{constructor(t){super(Vh.SCALAR),this.value=t}toJSON(t,r){return r?.
keep?this.value:Wh.toJS(this.value,t,r)}toString(){return String(this.value)}};_e.BLOCK_FOLDED="BLOCK_FOLDED";_e.BLOCK_LITERAL="BLOCK_LITERAL";_e.PLAIN="PLAIN";_e.QUOTE_DOUBLE="QUOTE_DOUBLE";_e.QUOTE_SINGLE=
"QUOTE_SINGLE";Wn.Scalar=_e;Wn.isScalarValue=Gh});var mt=w(gc=>{"use strict";var Hh=ht(),Ie=A(),mc=q(),Xh="tag:yaml.org,2002:";function Qh(e,t,r){if(t){let n=r.filter(s=>s.tag===t),o=n.find(s=>!s.format)??n[0];if(!o)throw new Error(`Tag ${t} not foun\
d`);return o}return r.find(n=>n.identify?.(e)&&!n.format)}function em(e,t,r){if(Ie.isDocument(e)&&(e=e.contents),Ie.isNode(e))return e;if(Ie.isPair(e)){let f=r.schema[Ie.MAP].createNode?.(r.schema,null,
r);return f.items.push(e),f}(e instanceof String||e instanceof Number||e instanceof Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:n,onAnchor:o,onTagObj:s,
schema:i,sourceObjects:c}=r,a;if(n&&e&&typeof e=="object"){if(a=c.get(e),a)return a.anchor??(a.anchor=o(e)),new Hh.Alias(a.anchor);a={anchor:null,node:null},c.set(e,a)}t?.startsWith("!!")&&(t=Xh+t.slice(
2));let u=Qh(e,t,i.tags);if(!u){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!="object"){let f=new mc.Scalar(e);return a&&(a.node=f),f}u=e instanceof Map?i[Ie.MAP]:Symbol.iterator in Object(
e)?i[Ie.SEQ]:i[Ie.MAP]}s&&(s(u),delete r.onTagObj);let l=u?.createNode?u.createNode(r.schema,e,r):typeof u?.nodeClass?.from=="function"?u.nodeClass.from(r.schema,e,r):new mc.Scalar(e);return t?l.tag=t:
u.default||(l.tag=u.tag),a&&(a.node=l),l}gc.createNode=em});var yr=w(gr=>{"use strict";var tm=mt(),ae=A(),rm=hr();function Gn(e,t,r){let n=r;for(let o=t.length-1;o>=0;--o){let s=t[o];if(typeof s=="number"&&Number.isInteger(s)&&s>=0){let i=[];i[s]=n,n=i}else n=
new Map([[s,n]])}return tm.createNode(n,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var yc=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,Hn=class extends rm.NodeBase{constructor(t,r){super(t),Object.defineProperty(this,"schema",{value:r,configurable:!0,enumerable:!1,
writable:!0})}clone(t){let r=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return t&&(r.schema=t),r.items=r.items.map(n=>ae.isNode(n)||ae.isPair(n)?n.clone(t):n),this.
range&&(r.range=this.range.slice()),r}addIn(t,r){if(yc(t))this.add(r);else{let[n,...o]=t,s=this.get(n,!0);if(ae.isCollection(s))s.addIn(o,r);else if(s===void 0&&this.schema)this.set(n,Gn(this.schema,o,
r));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${o}`)}}deleteIn(t){let[r,...n]=t;if(n.length===0)return this.delete(r);let o=this.get(r,!0);if(ae.isCollection(o))return o.
deleteIn(n);throw new Error(`Expected YAML collection at ${r}. Remaining path: ${n}`)}getIn(t,r){let[n,...o]=t,s=this.get(n,!0);return o.length===0?!r&&ae.isScalar(s)?s.value:s:ae.isCollection(s)?s.getIn(
o,r):void 0}hasAllNullValues(t){return this.items.every(r=>{if(!ae.isPair(r))return!1;let n=r.value;return n==null||t&&ae.isScalar(n)&&n.value==null&&!n.commentBefore&&!n.comment&&!n.tag})}hasIn(t){let[
r,...n]=t;if(n.length===0)return this.has(r);let o=this.get(r,!0);return ae.isCollection(o)?o.hasIn(n):!1}setIn(t,r){let[n,...o]=t;if(o.length===0)this.set(n,r);else{let s=this.get(n,!0);if(ae.isCollection(
s))s.setIn(o,r);else if(s===void 0&&this.schema)this.set(n,Gn(this.schema,o,r));else throw new Error(`Expected YAML collection at ${n}. Remaining path: ${o}`)}}};gr.Collection=Hn;gr.collectionFromPath=
Gn;gr.isEmptyPath=yc});var gt=w(br=>{"use strict";var nm=e=>e.replace(/^(?!$)(?: $)?/gm,"#");function Xn(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var om=(e,t,r)=>e.endsWith(`
`)?Xn(r,t):r.includes(`
`)?`
`+Xn(r,t):(e.endsWith(" ")?"":" ")+r;br.indentComment=Xn;br.lineComment=om;br.stringifyComment=nm});var _c=w(yt=>{"use strict";var sm="flow",Qn="block",_r="quoted";function im(e,t,r="flow",{indentAtStart:n,lineWidth:o=80,minContentWidth:s=20,onFold:i,onOverflow:c}={}){if(!o||o<0)return e;o<s&&(s=0);
let a=Math.max(1+s,1+o-t.length);if(e.length<=a)return e;let u=[],l={},f=o-t.length;typeof n=="number"&&(n>o-Math.max(2,s)?u.push(0):f=o-n);let p,h,m=!1,d=-1,g=-1,b=-1;r===Qn&&(d=bc(e,d,t.length),d!==
-1&&(f=d+a));for(let $;$=e[d+=1];){if(r===_r&&$==="\\"){switch(g=d,e[d+1]){case"x":d+=3;break;case"u":d+=5;break;case"U":d+=9;break;default:d+=1}b=d}if($===`
`)r===Qn&&(d=bc(e,d,t.length)),f=d+t.length+a,p=void 0;else{if($===" "&&h&&h!==" "&&h!==`
`&&h!=="	"){let x=e[d+1];x&&x!==" "&&x!==`
`&&x!=="	"&&(p=d)}if(d>=f)if(p)u.push(p),f=p+a,p=void 0;else if(r===_r){for(;h===" "||h==="	";)h=$,$=e[d+=1],m=!0;let x=d>b+1?d-2:g-1;if(l[x])return e;u.push(x),l[x]=!0,f=x+a,p=void 0}else m=!0}h=$}if(m&&
c&&c(),u.length===0)return e;i&&i();let _=e.slice(0,u[0]);for(let $=0;$<u.length;++$){let x=u[$],v=u[$+1]||e.length;x===0?_=`
${t}${e.slice(0,v)}`:(r===_r&&l[x]&&(_+=`${e[x]}\\`),_+=`
${t}${e.slice(x+1,v)}`)}return _}function bc(e,t,r){let n=t,o=t+1,s=e[o];for(;s===" "||s==="	";)if(t<o+r)s=e[++t];else{do s=e[++t];while(s&&s!==`
`);n=t,o=t+1,s=e[o]}return n}yt.FOLD_BLOCK=Qn;yt.FOLD_FLOW=sm;yt.FOLD_QUOTED=_r;yt.foldFlowLines=im});var _t=w(vc=>{"use strict";var te=q(),ve=_c(),wr=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),Sr=e=>/^(%|---|\.\.\.)/m.
test(e);function cm(e,t,r){if(!t||t<0)return!1;let n=t-r,o=e.length;if(o<=n)return!1;for(let s=0,i=0;s<o;++s)if(e[s]===`
`){if(s-i>n)return!0;if(i=s+1,o-i<=n)return!1}return!0}function bt(e,t){let r=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return r;let{implicitKey:n}=t,o=t.options.doubleQuotedMinMultiLineLength,
s=t.indent||(Sr(e)?"  ":""),i="",c=0;for(let a=0,u=r[a];u;u=r[++a])if(u===" "&&r[a+1]==="\\"&&r[a+2]==="n"&&(i+=r.slice(c,a)+"\\ ",a+=1,c=a,u="\\"),u==="\\")switch(r[a+1]){case"u":{i+=r.slice(c,a);let l=r.
substr(a+2,4);switch(l){case"0000":i+="\\0";break;case"0007":i+="\\a";break;case"000b":i+="\\v";break;case"001b":i+="\\e";break;case"0085":i+="\\N";break;case"00a0":i+="\\_";break;case"2028":i+="\\L";
break;case"2029":i+="\\P";break;default:l.substr(0,2)==="00"?i+="\\x"+l.substr(2):i+=r.substr(a,6)}a+=5,c=a+1}break;case"n":if(n||r[a+2]==='"'||r.length<o)a+=1;else{for(i+=r.slice(c,a)+`

`;r[a+2]==="\\"&&r[a+3]==="n"&&r[a+4]!=='"';)i+=`
`,a+=2;i+=s,r[a+2]===" "&&(i+="\\"),a+=1,c=a+1}break;default:a+=1}return i=c?i+r.slice(c):r,n?i:ve.foldFlowLines(i,s,ve.FOLD_QUOTED,wr(t,!1))}function eo(e,t){if(t.options.singleQuote===!1||t.implicitKey&&
e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return bt(e,t);let r=t.indent||(Sr(e)?"  ":""),n="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${r}`)+"'";return t.implicitKey?n:ve.foldFlowLines(n,r,ve.FOLD_FLOW,wr(t,!1))}function Ue(e,t){let{singleQuote:r}=t.options,n;if(r===!1)n=bt;else{let o=e.includes('"'),s=e.includes("'");o&&!s?n=eo:s&&
!o?n=bt:n=r?eo:bt}return n(e,t)}var to;try{to=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{to=/\n+(?!\n|$)/g}function vr({comment:e,type:t,value:r},n,o,s){let{blockQuote:i,commentString:c,lineWidth:a}=n.options;if(!i||/\n[\t ]+$/.test(r))return Ue(r,n);let u=n.indent||(n.forceBlockIndent||
Sr(r)?"  ":""),l=i==="literal"?!0:i==="folded"||t===te.Scalar.BLOCK_FOLDED?!1:t===te.Scalar.BLOCK_LITERAL?!0:!cm(r,a,u.length);if(!r)return l?`|
`:`>
`;let f,p;for(p=r.length;p>0;--p){let v=r[p-1];if(v!==`
`&&v!=="	"&&v!==" ")break}let h=r.substring(p),m=h.indexOf(`
`);m===-1?f="-":r===h||m!==h.length-1?(f="+",s&&s()):f="",h&&(r=r.slice(0,-h.length),h[h.length-1]===`
`&&(h=h.slice(0,-1)),h=h.replace(to,`$&${u}`));let d=!1,g,b=-1;for(g=0;g<r.length;++g){let v=r[g];if(v===" ")d=!0;else if(v===`
`)b=g;else break}let _=r.substring(0,b<g?b+1:g);_&&(r=r.substring(_.length),_=_.replace(/\n+/g,`$&${u}`));let x=(d?u?"2":"1":"")+f;if(e&&(x+=" "+c(e.replace(/ ?[\r\n]+/g," ")),o&&o()),!l){let v=r.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${u}`),S=!1,O=wr(n,!0);i!=="folded"&&t!==te.Scalar.BLOCK_FOLDED&&(O.onOverflow=()=>{S=!0});let k=ve.foldFlowLines(
`${_}${v}${h}`,u,ve.FOLD_BLOCK,O);if(!S)return`>${x}
${u}${k}`}return r=r.replace(/\n+/g,`$&${u}`),`|${x}
${u}${_}${r}${h}`}function am(e,t,r,n){let{type:o,value:s}=e,{actualString:i,implicitKey:c,indent:a,indentStep:u,inFlow:l}=t;if(c&&s.includes(`
`)||l&&/[[\]{},]/.test(s))return Ue(s,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(s))return c||l||!s.includes(`
`)?Ue(s,t):vr(e,t,r,n);if(!c&&!l&&o!==te.Scalar.PLAIN&&s.includes(`
`))return vr(e,t,r,n);if(Sr(s)){if(a==="")return t.forceBlockIndent=!0,vr(e,t,r,n);if(c&&a===u)return Ue(s,t)}let f=s.replace(/\n+/g,`$&
${a}`);if(i){let p=d=>d.default&&d.tag!=="tag:yaml.org,2002:str"&&d.test?.test(f),{compat:h,tags:m}=t.doc.schema;if(m.some(p)||h?.some(p))return Ue(s,t)}return c?f:ve.foldFlowLines(f,a,ve.FOLD_FLOW,wr(
t,!1))}function um(e,t,r,n){let{implicitKey:o,inFlow:s}=t,i=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:c}=e;c!==te.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(i.value)&&(c=te.Scalar.QUOTE_DOUBLE);let a=l=>{switch(l){case te.Scalar.BLOCK_FOLDED:case te.Scalar.BLOCK_LITERAL:return o||s?Ue(i.value,t):vr(i,t,r,n);case te.Scalar.QUOTE_DOUBLE:return bt(i.value,
t);case te.Scalar.QUOTE_SINGLE:return eo(i.value,t);case te.Scalar.PLAIN:return am(i,t,r,n);default:return null}},u=a(c);if(u===null){let{defaultKeyType:l,defaultStringType:f}=t.options,p=o&&l||f;if(u=
a(p),u===null)throw new Error(`Unsupported default string type ${p}`)}return u}vc.stringifyString=um});var vt=w(ro=>{"use strict";var lm=dr(),we=A(),fm=gt(),pm=_t();function dm(e,t){let r=Object.assign({blockQuote:!0,commentString:fm.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},e.schema.toStringOptions,t),n;switch(r.collectionStyle){case"block":n=!1;break;case"flow":n=!0;break;default:n=null}return{anchors:new Set,doc:e,flowCollectionPadding:r.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof r.indent=="number"?" ".repeat(r.indent):"  ",inFlow:n,options:r}}function hm(e,t){if(t.tag){let o=e.filter(s=>s.tag===t.tag);if(o.length>0)return o.
find(s=>s.format===t.format)??o[0]}let r,n;if(we.isScalar(t)){n=t.value;let o=e.filter(s=>s.identify?.(n));if(o.length>1){let s=o.filter(i=>i.test);s.length>0&&(o=s)}r=o.find(s=>s.format===t.format)??
o.find(s=>!s.format)}else n=t,r=e.find(o=>o.nodeClass&&n instanceof o.nodeClass);if(!r){let o=n?.constructor?.name??(n===null?"null":typeof n);throw new Error(`Tag not resolved for ${o} value`)}return r}
function mm(e,t,{anchors:r,doc:n}){if(!n.directives)return"";let o=[],s=(we.isScalar(e)||we.isCollection(e))&&e.anchor;s&&lm.anchorIsValid(s)&&(r.add(s),o.push(`&${s}`));let i=e.tag??(t.default?null:t.
tag);return i&&o.push(n.directives.tagString(i)),o.join(" ")}function gm(e,t,r,n){if(we.isPair(e))return e.toString(t,r,n);if(we.isAlias(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.
has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(e):t.resolvedAliases=new Set([e]),e=e.resolve(t.doc)}let o,s=we.isNode(e)?
e:t.doc.createNode(e,{onTagObj:a=>o=a});o??(o=hm(t.doc.schema.tags,s));let i=mm(s,o,t);i.length>0&&(t.indentAtStart=(t.indentAtStart??0)+i.length+1);let c=typeof o.stringify=="function"?o.stringify(s,
t,r,n):we.isScalar(s)?pm.stringifyString(s,t,r,n):s.toString(t,r,n);return i?we.isScalar(s)||c[0]==="{"||c[0]==="["?`${i} ${c}`:`${i}
${t.indent}${c}`:c}ro.createStringifyContext=dm;ro.stringify=gm});var xc=w(kc=>{"use strict";var fe=A(),wc=q(),Sc=vt(),wt=gt();function ym({key:e,value:t},r,n,o){let{allNullValues:s,doc:i,indent:c,indentStep:a,options:{commentString:u,indentSeq:l,simpleKeys:f}}=r,p=fe.
isNode(e)&&e.comment||null;if(f){if(p)throw new Error("With simple keys, key nodes cannot have comments");if(fe.isCollection(e)||!fe.isNode(e)&&typeof e=="object"){let O="With simple keys, collection \
cannot be used as a key value";throw new Error(O)}}let h=!f&&(!e||p&&t==null&&!r.inFlow||fe.isCollection(e)||(fe.isScalar(e)?e.type===wc.Scalar.BLOCK_FOLDED||e.type===wc.Scalar.BLOCK_LITERAL:typeof e==
"object"));r=Object.assign({},r,{allNullValues:!1,implicitKey:!h&&(f||!s),indent:c+a});let m=!1,d=!1,g=Sc.stringify(e,r,()=>m=!0,()=>d=!0);if(!h&&!r.inFlow&&g.length>1024){if(f)throw new Error("With s\
imple keys, single line scalar must not span more than 1024 characters");h=!0}if(r.inFlow){if(s||t==null)return m&&n&&n(),g===""?"?":h?`? ${g}`:g}else if(s&&!f||t==null&&h)return g=`? ${g}`,p&&!m?g+=wt.
lineComment(g,r.indent,u(p)):d&&o&&o(),g;m&&(p=null),h?(p&&(g+=wt.lineComment(g,r.indent,u(p))),g=`? ${g}
${c}:`):(g=`${g}:`,p&&(g+=wt.lineComment(g,r.indent,u(p))));let b,_,$;fe.isNode(t)?(b=!!t.spaceBefore,_=t.commentBefore,$=t.comment):(b=!1,_=null,$=null,t&&typeof t=="object"&&(t=i.createNode(t))),r.implicitKey=
!1,!h&&!p&&fe.isScalar(t)&&(r.indentAtStart=g.length+1),d=!1,!l&&a.length>=2&&!r.inFlow&&!h&&fe.isSeq(t)&&!t.flow&&!t.tag&&!t.anchor&&(r.indent=r.indent.substring(2));let x=!1,v=Sc.stringify(t,r,()=>x=
!0,()=>d=!0),S=" ";if(p||b||_){if(S=b?`
`:"",_){let O=u(_);S+=`
${wt.indentComment(O,r.indent)}`}v===""&&!r.inFlow?S===`
`&&$&&(S=`

`):S+=`
${r.indent}`}else if(!h&&fe.isCollection(t)){let O=v[0],k=v.indexOf(`
`),T=k!==-1,K=r.inFlow??t.flow??t.items.length===0;if(T||!K){let ue=!1;if(T&&(O==="&"||O==="!")){let M=v.indexOf(" ");O==="&"&&M!==-1&&M<k&&v[M+1]==="!"&&(M=v.indexOf(" ",M+1)),(M===-1||k<M)&&(ue=!0)}
ue||(S=`
${r.indent}`)}}else(v===""||v[0]===`
`)&&(S="");return g+=S+v,r.inFlow?x&&n&&n():$&&!x?g+=wt.lineComment(g,r.indent,u($)):d&&o&&o(),g}kc.stringifyPair=ym});var oo=w(no=>{"use strict";var $c=ar("process");function bm(e,...t){e==="debug"&&console.log(...t)}function _m(e,t){(e==="debug"||e==="warn")&&(typeof $c.emitWarning=="function"?$c.emitWarning(t):console.
warn(t))}no.debug=bm;no.warn=_m});var Pr=w(zr=>{"use strict";var $r=A(),zc=q(),kr="<<",xr={identify:e=>e===kr||typeof e=="symbol"&&e.description===kr,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new zc.
Scalar(Symbol(kr)),{addToJSMap:Pc}),stringify:()=>kr},vm=(e,t)=>(xr.identify(t)||$r.isScalar(t)&&(!t.type||t.type===zc.Scalar.PLAIN)&&xr.identify(t.value))&&e?.doc.schema.tags.some(r=>r.tag===xr.tag&&
r.default);function Pc(e,t,r){let n=Oc(e,r);if($r.isSeq(n))for(let o of n.items)so(e,t,o);else if(Array.isArray(n))for(let o of n)so(e,t,o);else so(e,t,n)}function so(e,t,r){let n=Oc(e,r);if(!$r.isMap(
n))throw new Error("Merge sources must be maps or map aliases");let o=n.toJSON(null,e,Map);for(let[s,i]of o)t instanceof Map?t.has(s)||t.set(s,i):t instanceof Set?t.add(s):Object.prototype.hasOwnProperty.
call(t,s)||Object.defineProperty(t,s,{value:i,writable:!0,enumerable:!0,configurable:!0});return t}function Oc(e,t){return e&&$r.isAlias(t)?t.resolve(e.doc,e):t}zr.addMergeToJSMap=Pc;zr.isMergeKey=vm;
zr.merge=xr});var co=w(Ec=>{"use strict";var wm=oo(),Ac=Pr(),Sm=vt(),Nc=A(),io=be();function km(e,t,{key:r,value:n}){if(Nc.isNode(r)&&r.addToJSMap)r.addToJSMap(e,t,n);else if(Ac.isMergeKey(e,r))Ac.addMergeToJSMap(e,
t,n);else{let o=io.toJS(r,"",e);if(t instanceof Map)t.set(o,io.toJS(n,o,e));else if(t instanceof Set)t.add(o);else{let s=xm(r,o,e),i=io.toJS(n,s,e);s in t?Object.defineProperty(t,s,{value:i,writable:!0,
enumerable:!0,configurable:!0}):t[s]=i}}return t}function xm(e,t,r){if(t===null)return"";if(typeof t!="object")return String(t);if(Nc.isNode(e)&&r?.doc){let n=Sm.createStringifyContext(r.doc,{});n.anchors=
new Set;for(let s of r.anchors.keys())n.anchors.add(s.anchor);n.inFlow=!0,n.inStringifyKey=!0;let o=e.toString(n);if(!r.mapKeyWarned){let s=JSON.stringify(o);s.length>40&&(s=s.substring(0,36)+'..."'),
wm.warn(r.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${s}. Set mapAsMap: true to use object keys.`),r.mapKeyWarned=!0}return o}return JSON.stringify(
t)}Ec.addPairToJSMap=km});var Se=w(ao=>{"use strict";var Ic=mt(),$m=xc(),zm=co(),Or=A();function Pm(e,t,r){let n=Ic.createNode(e,void 0,r),o=Ic.createNode(t,void 0,r);return new Ar(n,o)}var Ar=class e{constructor(t,r=null){Object.
defineProperty(this,Or.NODE_TYPE,{value:Or.PAIR}),this.key=t,this.value=r}clone(t){let{key:r,value:n}=this;return Or.isNode(r)&&(r=r.clone(t)),Or.isNode(n)&&(n=n.clone(t)),new e(r,n)}toJSON(t,r){let n=r?.
mapAsMap?new Map:{};return zm.addPairToJSMap(r,n,this)}toString(t,r,n){return t?.doc?$m.stringifyPair(this,t,r,n):JSON.stringify(this)}};ao.Pair=Ar;ao.createPair=Pm});var uo=w(Cc=>{"use strict";var Te=A(),Tc=vt(),Nr=gt();function Om(e,t,r){return(t.inFlow??e.flow?Nm:Am)(e,t,r)}function Am({comment:e,items:t},r,{blockItemPrefix:n,flowChars:o,itemIndent:s,onChompKeep:i,
onComment:c}){let{indent:a,options:{commentString:u}}=r,l=Object.assign({},r,{indent:s,type:null}),f=!1,p=[];for(let m=0;m<t.length;++m){let d=t[m],g=null;if(Te.isNode(d))!f&&d.spaceBefore&&p.push(""),
Er(r,p,d.commentBefore,f),d.comment&&(g=d.comment);else if(Te.isPair(d)){let _=Te.isNode(d.key)?d.key:null;_&&(!f&&_.spaceBefore&&p.push(""),Er(r,p,_.commentBefore,f))}f=!1;let b=Tc.stringify(d,l,()=>g=
null,()=>f=!0);g&&(b+=Nr.lineComment(b,s,u(g))),f&&g&&(f=!1),p.push(n+b)}let h;if(p.length===0)h=o.start+o.end;else{h=p[0];for(let m=1;m<p.length;++m){let d=p[m];h+=d?`
${a}${d}`:`
`}}return e?(h+=`
`+Nr.indentComment(u(e),a),c&&c()):f&&i&&i(),h}function Nm({items:e},t,{flowChars:r,itemIndent:n}){let{indent:o,indentStep:s,flowCollectionPadding:i,options:{commentString:c}}=t;n+=s;let a=Object.assign(
{},t,{indent:n,inFlow:!0,type:null}),u=!1,l=0,f=[];for(let m=0;m<e.length;++m){let d=e[m],g=null;if(Te.isNode(d))d.spaceBefore&&f.push(""),Er(t,f,d.commentBefore,!1),d.comment&&(g=d.comment);else if(Te.
isPair(d)){let _=Te.isNode(d.key)?d.key:null;_&&(_.spaceBefore&&f.push(""),Er(t,f,_.commentBefore,!1),_.comment&&(u=!0));let $=Te.isNode(d.value)?d.value:null;$?($.comment&&(g=$.comment),$.commentBefore&&
(u=!0)):d.value==null&&_?.comment&&(g=_.comment)}g&&(u=!0);let b=Tc.stringify(d,a,()=>g=null);u||(u=f.length>l||b.includes(`
`)),m<e.length-1?b+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(u||(u=f.reduce((_,$)=>_+$.length+2,2)+(b.length+2)>t.options.lineWidth)),u&&(b+=",")),g&&(b+=Nr.lineComment(b,n,c(g))),f.push(
b),l=f.length}let{start:p,end:h}=r;if(f.length===0)return p+h;if(!u){let m=f.reduce((d,g)=>d+g.length+2,2);u=t.options.lineWidth>0&&m>t.options.lineWidth}if(u){let m=p;for(let d of f)m+=d?`
${s}${o}${d}`:`
`;return`${m}
${o}${h}`}else return`${p}${i}${f.join(" ")}${i}${h}`}function Er({indent:e,options:{commentString:t}},r,n,o){if(n&&o&&(n=n.replace(/^\n+/,"")),n){let s=Nr.indentComment(t(n),e);r.push(s.trimStart())}}
Cc.stringifyCollection=Om});var xe=w(fo=>{"use strict";var Em=uo(),Im=co(),Tm=yr(),ke=A(),Ir=Se(),Cm=q();function St(e,t){let r=ke.isScalar(t)?t.value:t;for(let n of e)if(ke.isPair(n)&&(n.key===t||n.key===r||ke.isScalar(n.key)&&
n.key.value===r))return n}var lo=class extends Tm.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(t){super(ke.MAP,t),this.items=[]}static from(t,r,n){let{keepUndefined:o,replacer:s}=n,
i=new this(t),c=(a,u)=>{if(typeof s=="function")u=s.call(r,a,u);else if(Array.isArray(s)&&!s.includes(a))return;(u!==void 0||o)&&i.items.push(Ir.createPair(a,u,n))};if(r instanceof Map)for(let[a,u]of r)
c(a,u);else if(r&&typeof r=="object")for(let a of Object.keys(r))c(a,r[a]);return typeof t.sortMapEntries=="function"&&i.items.sort(t.sortMapEntries),i}add(t,r){let n;ke.isPair(t)?n=t:!t||typeof t!="o\
bject"||!("key"in t)?n=new Ir.Pair(t,t?.value):n=new Ir.Pair(t.key,t.value);let o=St(this.items,n.key),s=this.schema?.sortMapEntries;if(o){if(!r)throw new Error(`Key ${n.key} already set`);ke.isScalar(
o.value)&&Cm.isScalarValue(n.value)?o.value.value=n.value:o.value=n.value}else if(s){let i=this.items.findIndex(c=>s(n,c)<0);i===-1?this.items.push(n):this.items.splice(i,0,n)}else this.items.push(n)}delete(t){
let r=St(this.items,t);return r?this.items.splice(this.items.indexOf(r),1).length>0:!1}get(t,r){let o=St(this.items,t)?.value;return(!r&&ke.isScalar(o)?o.value:o)??void 0}has(t){return!!St(this.items,
t)}set(t,r){this.add(new Ir.Pair(t,r),!0)}toJSON(t,r,n){let o=n?new n:r?.mapAsMap?new Map:{};r?.onCreate&&r.onCreate(o);for(let s of this.items)Im.addPairToJSMap(r,o,s);return o}toString(t,r,n){if(!t)
return JSON.stringify(this);for(let o of this.items)if(!ke.isPair(o))throw new Error(`Map items must all be pairs; found ${JSON.stringify(o)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&
(t=Object.assign({},t,{allNullValues:!0})),Em.stringifyCollection(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:n,onComment:r})}};fo.YAMLMap=lo;fo.findPair=
St});var Ke=w(Lc=>{"use strict";var Zm=A(),Zc=xe(),Lm={collection:"map",default:!0,nodeClass:Zc.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(e,t){return Zm.isMap(e)||t("Expected a mapping for this tag"),e},
createNode:(e,t,r)=>Zc.YAMLMap.from(e,t,r)};Lc.map=Lm});var $e=w(Dc=>{"use strict";var Dm=mt(),Mm=uo(),qm=yr(),Cr=A(),Rm=q(),jm=be(),po=class extends qm.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(Cr.SEQ,t),this.items=
[]}add(t){this.items.push(t)}delete(t){let r=Tr(t);return typeof r!="number"?!1:this.items.splice(r,1).length>0}get(t,r){let n=Tr(t);if(typeof n!="number")return;let o=this.items[n];return!r&&Cr.isScalar(
o)?o.value:o}has(t){let r=Tr(t);return typeof r=="number"&&r<this.items.length}set(t,r){let n=Tr(t);if(typeof n!="number")throw new Error(`Expected a valid index, not ${t}.`);let o=this.items[n];Cr.isScalar(
o)&&Rm.isScalarValue(r)?o.value=r:this.items[n]=r}toJSON(t,r){let n=[];r?.onCreate&&r.onCreate(n);let o=0;for(let s of this.items)n.push(jm.toJS(s,String(o++),r));return n}toString(t,r,n){return t?Mm.
stringifyCollection(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:n,onComment:r}):JSON.stringify(this)}static from(t,r,n){let{replacer:o}=n,s=new this(
t);if(r&&Symbol.iterator in Object(r)){let i=0;for(let c of r){if(typeof o=="function"){let a=r instanceof Set?c:String(i++);c=o.call(r,a,c)}s.items.push(Dm.createNode(c,void 0,n))}}return s}};function Tr(e){
let t=Cr.isScalar(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(t)&&t>=0?t:null}Dc.YAMLSeq=po});var Je=w(qc=>{"use strict";var Fm=A(),Mc=$e(),Bm={collection:"seq",default:!0,nodeClass:Mc.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(e,t){return Fm.isSeq(e)||t("Expected a sequence for this tag"),e},
createNode:(e,t,r)=>Mc.YAMLSeq.from(e,t,r)};qc.seq=Bm});var kt=w(Rc=>{"use strict";var Um=_t(),Km={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,r,n){return t=Object.assign({actualString:!0},t),Um.stringifyString(
e,t,r,n)}};Rc.string=Km});var Zr=w(Bc=>{"use strict";var jc=q(),Fc={identify:e=>e==null,createNode:()=>new jc.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new jc.Scalar(null),stringify:({
source:e},t)=>typeof e=="string"&&Fc.test.test(e)?e:t.options.nullStr};Bc.nullTag=Fc});var ho=w(Kc=>{"use strict";var Jm=q(),Uc={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new Jm.Scalar(e[0]==="t"||e[0]==="\
T"),stringify({source:e,value:t},r){if(e&&Uc.test.test(e)){let n=e[0]==="t"||e[0]==="T";if(t===n)return e}return t?r.options.trueStr:r.options.falseStr}};Kc.boolTag=Uc});var Ve=w(Jc=>{"use strict";function Vm({format:e,minFractionDigits:t,tag:r,value:n}){if(typeof n=="bigint")return String(n);let o=typeof n=="number"?n:Number(n);if(!isFinite(o))return isNaN(o)?".nan":
o<0?"-.inf":".inf";let s=Object.is(n,-0)?"-0":JSON.stringify(n);if(!e&&t&&(!r||r==="tag:yaml.org,2002:float")&&/^-?\d/.test(s)&&!s.includes("e")){let i=s.indexOf(".");i<0&&(i=s.length,s+=".");let c=t-
(s.length-i-1);for(;c-- >0;)s+="0"}return s}Jc.stringifyNumber=Vm});var go=w(Lr=>{"use strict";var Ym=q(),mo=Ve(),Wm={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:mo.stringifyNumber},Gm={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():mo.stringifyNumber(e)}},Hm={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(e){let t=new Ym.Scalar(parseFloat(e)),r=e.indexOf(".");return r!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=e.length-r-1),t},stringify:mo.stringifyNumber};Lr.float=Hm;Lr.floatExp=Gm;Lr.floatNaN=
Wm});var bo=w(Mr=>{"use strict";var Vc=Ve(),Dr=e=>typeof e=="bigint"||Number.isInteger(e),yo=(e,t,r,{intAsBigInt:n})=>n?BigInt(e):parseInt(e.substring(t),r);function Yc(e,t,r){let{value:n}=e;return Dr(n)&&
n>=0?r+n.toString(t):Vc.stringifyNumber(e)}var Xm={identify:e=>Dr(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,r)=>yo(e,2,8,r),stringify:e=>Yc(e,8,"0o")},
Qm={identify:Dr,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(e,t,r)=>yo(e,0,10,r),stringify:Vc.stringifyNumber},eg={identify:e=>Dr(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,r)=>yo(e,2,16,r),stringify:e=>Yc(e,16,"0x")};Mr.int=Qm;Mr.intHex=eg;Mr.intOct=Xm});var Gc=w(Wc=>{"use strict";var tg=Ke(),rg=Zr(),ng=Je(),og=kt(),sg=ho(),_o=go(),vo=bo(),ig=[tg.map,ng.seq,og.string,rg.nullTag,sg.boolTag,vo.intOct,vo.int,vo.intHex,_o.floatNaN,_o.floatExp,_o.float];Wc.
schema=ig});var Qc=w(Xc=>{"use strict";var cg=q(),ag=Ke(),ug=Je();function Hc(e){return typeof e=="bigint"||Number.isInteger(e)}var qr=({value:e})=>JSON.stringify(e),lg=[{identify:e=>typeof e=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify:qr},{identify:e=>e==null,createNode:()=>new cg.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:qr},{identify:e=>typeof e==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:e=>e==="true",stringify:qr},{identify:Hc,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{
intAsBigInt:r})=>r?BigInt(e):parseInt(e,10),stringify:({value:e})=>Hc(e)?e.toString():JSON.stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:e=>parseFloat(e),stringify:qr}],fg={default:!0,tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},pg=[ag.map,ug.seq].concat(lg,fg);Xc.schema=pg});var So=w(ea=>{"use strict";var xt=ar("buffer"),wo=q(),dg=_t(),hg={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){if(typeof xt.Buffer=="function")return xt.Buffer.
from(e,"base64");if(typeof atob=="function"){let r=atob(e.replace(/[\n\r]/g,"")),n=new Uint8Array(r.length);for(let o=0;o<r.length;++o)n[o]=r.charCodeAt(o);return n}else return t("This environment doe\
s not support reading binary tags; either Buffer or atob is required"),e},stringify({comment:e,type:t,value:r},n,o,s){if(!r)return"";let i=r,c;if(typeof xt.Buffer=="function")c=i instanceof xt.Buffer?
i.toString("base64"):xt.Buffer.from(i.buffer).toString("base64");else if(typeof btoa=="function"){let a="";for(let u=0;u<i.length;++u)a+=String.fromCharCode(i[u]);c=btoa(a)}else throw new Error("This \
environment does not support writing binary tags; either Buffer or btoa is required");if(t??(t=wo.Scalar.BLOCK_LITERAL),t!==wo.Scalar.QUOTE_DOUBLE){let a=Math.max(n.options.lineWidth-n.indent.length,n.
options.minContentWidth),u=Math.ceil(c.length/a),l=new Array(u);for(let f=0,p=0;f<u;++f,p+=a)l[f]=c.substr(p,a);c=l.join(t===wo.Scalar.BLOCK_LITERAL?`
`:" ")}return dg.stringifyString({comment:e,type:t,value:c},n,o,s)}};ea.binary=hg});var Fr=w(jr=>{"use strict";var Rr=A(),ko=Se(),mg=q(),gg=$e();function ta(e,t){if(Rr.isSeq(e))for(let r=0;r<e.items.length;++r){let n=e.items[r];if(!Rr.isPair(n)){if(Rr.isMap(n)){n.items.length>1&&t("E\
ach pair must have its own sequence indicator");let o=n.items[0]||new ko.Pair(new mg.Scalar(null));if(n.commentBefore&&(o.key.commentBefore=o.key.commentBefore?`${n.commentBefore}
${o.key.commentBefore}`:n.commentBefore),n.comment){let s=o.value??o.key;s.comment=s.comment?`${n.comment}
${s.comment}`:n.comment}n=o}e.items[r]=Rr.isPair(n)?n:new ko.Pair(n)}}else t("Expected a sequence for this tag");return e}function ra(e,t,r){let{replacer:n}=r,o=new gg.YAMLSeq(e);o.tag="tag:yaml.org,2\
002:pairs";let s=0;if(t&&Symbol.iterator in Object(t))for(let i of t){typeof n=="function"&&(i=n.call(t,String(s++),i));let c,a;if(Array.isArray(i))if(i.length===2)c=i[0],a=i[1];else throw new TypeError(
`Expected [key, value] tuple: ${i}`);else if(i&&i instanceof Object){let u=Object.keys(i);if(u.length===1)c=u[0],a=i[c];else throw new TypeError(`Expected tuple with one key, not ${u.length} keys`)}else
c=i;o.items.push(ko.createPair(c,a,r))}return o}var yg={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:ta,createNode:ra};jr.createPairs=ra;jr.pairs=yg;jr.resolvePairs=ta});var zo=w($o=>{"use strict";var na=A(),xo=be(),$t=xe(),bg=$e(),oa=Fr(),Ce=class e extends bg.YAMLSeq{constructor(){super(),this.add=$t.YAMLMap.prototype.add.bind(this),this.delete=$t.YAMLMap.prototype.
delete.bind(this),this.get=$t.YAMLMap.prototype.get.bind(this),this.has=$t.YAMLMap.prototype.has.bind(this),this.set=$t.YAMLMap.prototype.set.bind(this),this.tag=e.tag}toJSON(t,r){if(!r)return super.toJSON(
t);let n=new Map;r?.onCreate&&r.onCreate(n);for(let o of this.items){let s,i;if(na.isPair(o)?(s=xo.toJS(o.key,"",r),i=xo.toJS(o.value,s,r)):s=xo.toJS(o,"",r),n.has(s))throw new Error("Ordered maps mus\
t not include duplicate keys");n.set(s,i)}return n}static from(t,r,n){let o=oa.createPairs(t,r,n),s=new this;return s.items=o.items,s}};Ce.tag="tag:yaml.org,2002:omap";var _g={collection:"seq",identify:e=>e instanceof
Map,nodeClass:Ce,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){let r=oa.resolvePairs(e,t),n=[];for(let{key:o}of r.items)na.isScalar(o)&&(n.includes(o.value)?t(`Ordered maps must not include dup\
licate keys: ${o.value}`):n.push(o.value));return Object.assign(new Ce,r)},createNode:(e,t,r)=>Ce.from(e,t,r)};$o.YAMLOMap=Ce;$o.omap=_g});var ua=w(Po=>{"use strict";var sa=q();function ia({value:e,source:t},r){return t&&(e?ca:aa).test.test(t)?t:e?r.options.trueStr:r.options.falseStr}var ca={identify:e=>e===!0,default:!0,tag:"tag:yaml.or\
g,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new sa.Scalar(!0),stringify:ia},aa={identify:e=>e===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new sa.Scalar(!1),stringify:ia};Po.falseTag=aa;Po.trueTag=ca});var la=w(Br=>{"use strict";var vg=q(),Oo=Ve(),wg={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Oo.stringifyNumber},Sg={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:e=>parseFloat(e.replace(/_/g,"")),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():Oo.stringifyNumber(e)}},kg={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(e){let t=new vg.Scalar(parseFloat(e.replace(/_/g,""))),r=e.indexOf(".");if(r!==-1){let n=e.substring(r+1).replace(/_/g,"");n[n.length-1]===
"0"&&(t.minFractionDigits=n.length)}return t},stringify:Oo.stringifyNumber};Br.float=kg;Br.floatExp=Sg;Br.floatNaN=wg});var pa=w(Pt=>{"use strict";var fa=Ve(),zt=e=>typeof e=="bigint"||Number.isInteger(e);function Ur(e,t,r,{intAsBigInt:n}){let o=e[0];if((o==="-"||o==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),n){switch(r){case 2:
e=`0b${e}`;break;case 8:e=`0o${e}`;break;case 16:e=`0x${e}`;break}let i=BigInt(e);return o==="-"?BigInt(-1)*i:i}let s=parseInt(e,r);return o==="-"?-1*s:s}function Ao(e,t,r){let{value:n}=e;if(zt(n)){let o=n.
toString(t);return n<0?"-"+r+o.substr(1):r+o}return fa.stringifyNumber(e)}var xg={identify:zt,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,r)=>Ur(e,2,2,r),stringify:e=>Ao(
e,2,"0b")},$g={identify:zt,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,r)=>Ur(e,1,8,r),stringify:e=>Ao(e,8,"0")},zg={identify:zt,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(e,t,r)=>Ur(e,0,10,r),stringify:fa.stringifyNumber},Pg={identify:zt,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(e,t,r)=>Ur(
e,2,16,r),stringify:e=>Ao(e,16,"0x")};Pt.int=zg;Pt.intBin=xg;Pt.intHex=Pg;Pt.intOct=$g});var Eo=w(No=>{"use strict";var Vr=A(),Kr=Se(),Jr=xe(),Ze=class e extends Jr.YAMLMap{constructor(t){super(t),this.tag=e.tag}add(t){let r;Vr.isPair(t)?r=t:t&&typeof t=="object"&&"key"in t&&"value"in t&&
t.value===null?r=new Kr.Pair(t.key,null):r=new Kr.Pair(t,null),Jr.findPair(this.items,r.key)||this.items.push(r)}get(t,r){let n=Jr.findPair(this.items,t);return!r&&Vr.isPair(n)?Vr.isScalar(n.key)?n.key.
value:n.key:n}set(t,r){if(typeof r!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof r}`);let n=Jr.findPair(this.items,t);n&&!r?this.items.splice(this.
items.indexOf(n),1):!n&&r&&this.items.push(new Kr.Pair(t))}toJSON(t,r){return super.toJSON(t,r,Set)}toString(t,r,n){if(!t)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},t,{allNullValues:!0}),r,n);throw new Error("Set items must all have null values")}static from(t,r,n){let{replacer:o}=n,s=new this(t);if(r&&Symbol.iterator in Object(r))for(let i of r)
typeof o=="function"&&(i=o.call(r,i,i)),s.items.push(Kr.createPair(i,null,n));return s}};Ze.tag="tag:yaml.org,2002:set";var Og={collection:"map",identify:e=>e instanceof Set,nodeClass:Ze,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(e,t,r)=>Ze.from(e,t,r),resolve(e,t){if(Vr.isMap(e)){if(e.hasAllNullValues(!0))return Object.assign(new Ze,e);t("Set items must all have null values")}else t("Expecte\
d a mapping for this tag");return e}};No.YAMLSet=Ze;No.set=Og});var To=w(Yr=>{"use strict";var Ag=Ve();function Io(e,t){let r=e[0],n=r==="-"||r==="+"?e.substring(1):e,o=i=>t?BigInt(i):Number(i),s=n.replace(/_/g,"").split(":").reduce((i,c)=>i*o(60)+o(c),o(0));return r===
"-"?o(-1)*s:s}function da(e){let{value:t}=e,r=i=>i;if(typeof t=="bigint")r=i=>BigInt(i);else if(isNaN(t)||!isFinite(t))return Ag.stringifyNumber(e);let n="";t<0&&(n="-",t*=r(-1));let o=r(60),s=[t%o];return t<
60?s.unshift(0):(t=(t-s[0])/o,s.unshift(t%o),t>=60&&(t=(t-s[0])/o,s.unshift(t))),n+s.map(i=>String(i).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var Ng={identify:e=>typeof e=="bigint"||Number.
isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(e,t,{intAsBigInt:r})=>Io(e,r),stringify:da},Eg={identify:e=>typeof e=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:e=>Io(e,!1),stringify:da},ha={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(
ha.test);if(!t)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,r,n,o,s,i,c]=t.map(Number),a=t[7]?Number((t[7]+"00").substr(1,3)):0,u=Date.UTC(r,n-1,o,s||0,i||0,c||0,a),l=t[8];
if(l&&l!=="Z"){let f=Io(l,!1);Math.abs(f)<30&&(f*=60),u-=6e4*f}return new Date(u)},stringify:({value:e})=>e?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};Yr.floatTime=Eg;Yr.intTime=Ng;Yr.timestamp=
ha});var ya=w(ga=>{"use strict";var Ig=Ke(),Tg=Zr(),Cg=Je(),Zg=kt(),Lg=So(),ma=ua(),Co=la(),Wr=pa(),Dg=Pr(),Mg=zo(),qg=Fr(),Rg=Eo(),Zo=To(),jg=[Ig.map,Cg.seq,Zg.string,Tg.nullTag,ma.trueTag,ma.falseTag,Wr.
intBin,Wr.intOct,Wr.int,Wr.intHex,Co.floatNaN,Co.floatExp,Co.float,Lg.binary,Dg.merge,Mg.omap,qg.pairs,Rg.set,Zo.intTime,Zo.floatTime,Zo.timestamp];ga.schema=jg});var Pa=w(Mo=>{"use strict";var wa=Ke(),Fg=Zr(),Sa=Je(),Bg=kt(),Ug=ho(),Lo=go(),Do=bo(),Kg=Gc(),Jg=Qc(),ka=So(),Ot=Pr(),xa=zo(),$a=Fr(),ba=ya(),za=Eo(),Gr=To(),_a=new Map([["core",Kg.schema],["failsafe",
[wa.map,Sa.seq,Bg.string]],["json",Jg.schema],["yaml11",ba.schema],["yaml-1.1",ba.schema]]),va={binary:ka.binary,bool:Ug.boolTag,float:Lo.float,floatExp:Lo.floatExp,floatNaN:Lo.floatNaN,floatTime:Gr.floatTime,
int:Do.int,intHex:Do.intHex,intOct:Do.intOct,intTime:Gr.intTime,map:wa.map,merge:Ot.merge,null:Fg.nullTag,omap:xa.omap,pairs:$a.pairs,seq:Sa.seq,set:za.set,timestamp:Gr.timestamp},Vg={"tag:yaml.org,20\
02:binary":ka.binary,"tag:yaml.org,2002:merge":Ot.merge,"tag:yaml.org,2002:omap":xa.omap,"tag:yaml.org,2002:pairs":$a.pairs,"tag:yaml.org,2002:set":za.set,"tag:yaml.org,2002:timestamp":Gr.timestamp};function Yg(e,t,r){
let n=_a.get(t);if(n&&!e)return r&&!n.includes(Ot.merge)?n.concat(Ot.merge):n.slice();let o=n;if(!o)if(Array.isArray(e))o=[];else{let s=Array.from(_a.keys()).filter(i=>i!=="yaml11").map(i=>JSON.stringify(
i)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${s} or define customTags array`)}if(Array.isArray(e))for(let s of e)o=o.concat(s);else typeof e=="function"&&(o=e(o.slice()));return r&&
(o=o.concat(Ot.merge)),o.reduce((s,i)=>{let c=typeof i=="string"?va[i]:i;if(!c){let a=JSON.stringify(i),u=Object.keys(va).map(l=>JSON.stringify(l)).join(", ");throw new Error(`Unknown custom tag ${a};\
 use one of ${u}`)}return s.includes(c)||s.push(c),s},[])}Mo.coreKnownTags=Vg;Mo.getTags=Yg});var jo=w(Oa=>{"use strict";var qo=A(),Wg=Ke(),Gg=Je(),Hg=kt(),Hr=Pa(),Xg=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,Ro=class e{constructor({compat:t,customTags:r,merge:n,resolveKnownTags:o,schema:s,sortMapEntries:i,
toStringDefaults:c}){this.compat=Array.isArray(t)?Hr.getTags(t,"compat"):t?Hr.getTags(null,t):null,this.name=typeof s=="string"&&s||"core",this.knownTags=o?Hr.coreKnownTags:{},this.tags=Hr.getTags(r,this.
name,n),this.toStringOptions=c??null,Object.defineProperty(this,qo.MAP,{value:Wg.map}),Object.defineProperty(this,qo.SCALAR,{value:Hg.string}),Object.defineProperty(this,qo.SEQ,{value:Gg.seq}),this.sortMapEntries=
typeof i=="function"?i:i===!0?Xg:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};Oa.Schema=Ro});var Na=w(Aa=>{"use strict";var Qg=A(),Fo=vt(),At=gt();function ey(e,t){let r=[],n=t.directives===!0;if(t.directives!==!1&&e.directives){let a=e.directives.toString(e);a?(r.push(a),n=!0):e.directives.docStart&&
(n=!0)}n&&r.push("---");let o=Fo.createStringifyContext(e,t),{commentString:s}=o.options;if(e.commentBefore){r.length!==1&&r.unshift("");let a=s(e.commentBefore);r.unshift(At.indentComment(a,""))}let i=!1,
c=null;if(e.contents){if(Qg.isNode(e.contents)){if(e.contents.spaceBefore&&n&&r.push(""),e.contents.commentBefore){let l=s(e.contents.commentBefore);r.push(At.indentComment(l,""))}o.forceBlockIndent=!!e.
comment,c=e.contents.comment}let a=c?void 0:()=>i=!0,u=Fo.stringify(e.contents,o,()=>c=null,a);c&&(u+=At.lineComment(u,"",s(c))),(u[0]==="|"||u[0]===">")&&r[r.length-1]==="---"?r[r.length-1]=`--- ${u}`:
r.push(u)}else r.push(Fo.stringify(e.contents,o));if(e.directives?.docEnd)if(e.comment){let a=s(e.comment);a.includes(`
`)?(r.push("..."),r.push(At.indentComment(a,""))):r.push(`... ${a}`)}else r.push("...");else{let a=e.comment;a&&i&&(a=a.replace(/^\n+/,"")),a&&((!i||c)&&r[r.length-1]!==""&&r.push(""),r.push(At.indentComment(
s(a),"")))}return r.join(`
`)+`
`}Aa.stringifyDocument=ey});var Nt=w(Ea=>{"use strict";var ty=ht(),Ye=yr(),Q=A(),ry=Se(),ny=be(),oy=jo(),sy=Na(),Bo=dr(),iy=Jn(),cy=mt(),Uo=Kn(),Ko=class e{constructor(t,r,n){this.commentBefore=null,this.comment=null,this.errors=
[],this.warnings=[],Object.defineProperty(this,Q.NODE_TYPE,{value:Q.DOC});let o=null;typeof r=="function"||Array.isArray(r)?o=r:n===void 0&&r&&(n=r,r=void 0);let s=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},n);this.options=s;let{version:i}=s;n?._directives?(this.directives=n._directives.atDocument(),this.directives.yaml.
explicit&&(i=this.directives.yaml.version)):this.directives=new Uo.Directives({version:i}),this.setSchema(i,n),this.contents=t===void 0?null:this.createNode(t,o,n)}clone(){let t=Object.create(e.prototype,
{[Q.NODE_TYPE]:{value:Q.DOC}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.warnings.slice(),t.options=Object.assign({},this.options),this.
directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=Q.isNode(this.contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),
t}add(t){We(this.contents)&&this.contents.add(t)}addIn(t,r){We(this.contents)&&this.contents.addIn(t,r)}createAlias(t,r){if(!t.anchor){let n=Bo.anchorNames(this);t.anchor=!r||n.has(r)?Bo.findNewAnchor(
r||"a",n):r}return new ty.Alias(t.anchor)}createNode(t,r,n){let o;if(typeof r=="function")t=r.call({"":t},"",t),o=r;else if(Array.isArray(r)){let g=_=>typeof _=="number"||_ instanceof String||_ instanceof
Number,b=r.filter(g).map(String);b.length>0&&(r=r.concat(b)),o=r}else n===void 0&&r&&(n=r,r=void 0);let{aliasDuplicateObjects:s,anchorPrefix:i,flow:c,keepUndefined:a,onTagObj:u,tag:l}=n??{},{onAnchor:f,
setAnchors:p,sourceObjects:h}=Bo.createNodeAnchors(this,i||"a"),m={aliasDuplicateObjects:s??!0,keepUndefined:a??!1,onAnchor:f,onTagObj:u,replacer:o,schema:this.schema,sourceObjects:h},d=cy.createNode(
t,l,m);return c&&Q.isCollection(d)&&(d.flow=!0),p(),d}createPair(t,r,n={}){let o=this.createNode(t,null,n),s=this.createNode(r,null,n);return new ry.Pair(o,s)}delete(t){return We(this.contents)?this.contents.
delete(t):!1}deleteIn(t){return Ye.isEmptyPath(t)?this.contents==null?!1:(this.contents=null,!0):We(this.contents)?this.contents.deleteIn(t):!1}get(t,r){return Q.isCollection(this.contents)?this.contents.
get(t,r):void 0}getIn(t,r){return Ye.isEmptyPath(t)?!r&&Q.isScalar(this.contents)?this.contents.value:this.contents:Q.isCollection(this.contents)?this.contents.getIn(t,r):void 0}has(t){return Q.isCollection(
this.contents)?this.contents.has(t):!1}hasIn(t){return Ye.isEmptyPath(t)?this.contents!==void 0:Q.isCollection(this.contents)?this.contents.hasIn(t):!1}set(t,r){this.contents==null?this.contents=Ye.collectionFromPath(
this.schema,[t],r):We(this.contents)&&this.contents.set(t,r)}setIn(t,r){Ye.isEmptyPath(t)?this.contents=r:this.contents==null?this.contents=Ye.collectionFromPath(this.schema,Array.from(t),r):We(this.contents)&&
this.contents.setIn(t,r)}setSchema(t,r={}){typeof t=="number"&&(t=String(t));let n;switch(t){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Uo.Directives({version:"1.\
1"}),n={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new Uo.Directives({version:t}),n={resolveKnownTags:!0,schema:"c\
ore"};break;case null:this.directives&&delete this.directives,n=null;break;default:{let o=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${o}`)}}if(r.schema instanceof
Object)this.schema=r.schema;else if(n)this.schema=new oy.Schema(Object.assign(n,r));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:t,jsonArg:r,mapAsMap:n,
maxAliasCount:o,onAnchor:s,reviver:i}={}){let c={anchors:new Map,doc:this,keep:!t,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof o=="number"?o:100},a=ny.toJS(this.contents,r??"",c);if(typeof s==
"function")for(let{count:u,res:l}of c.anchors.values())s(l,u);return typeof i=="function"?iy.applyReviver(i,{"":a},"",a):a}toJSON(t,r){return this.toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:r})}toString(t={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(t.indent)<=0)){let r=JSON.stringify(t.indent);throw new Error(
`"indent" option must be a positive integer, not ${r}`)}return sy.stringifyDocument(this,t)}};function We(e){if(Q.isCollection(e))return!0;throw new Error("Expected a YAML collection as document conte\
nts")}Ea.Document=Ko});var Tt=w(It=>{"use strict";var Et=class extends Error{constructor(t,r,n,o){super(),this.name=t,this.code=n,this.message=o,this.pos=r}},Jo=class extends Et{constructor(t,r,n){super("YAMLParseError",t,r,
n)}},Vo=class extends Et{constructor(t,r,n){super("YAMLWarning",t,r,n)}},ay=(e,t)=>r=>{if(r.pos[0]===-1)return;r.linePos=r.pos.map(c=>t.linePos(c));let{line:n,col:o}=r.linePos[0];r.message+=` at line ${n}\
, column ${o}`;let s=o-1,i=e.substring(t.lineStarts[n-1],t.lineStarts[n]).replace(/[\n\r]+$/,"");if(s>=60&&i.length>80){let c=Math.min(s-39,i.length-79);i="…"+i.substring(c),s-=c-1}if(i.length>80&&(i=
i.substring(0,79)+"…"),n>1&&/^ *$/.test(i.substring(0,s))){let c=e.substring(t.lineStarts[n-2],t.lineStarts[n-1]);c.length>80&&(c=c.substring(0,79)+`…
`),i=c+i}if(/[^ ]/.test(i)){let c=1,a=r.linePos[1];a?.line===n&&a.col>o&&(c=Math.max(1,Math.min(a.col-o,80-s)));let u=" ".repeat(s)+"^".repeat(c);r.message+=`:

${i}
${u}
`}};It.YAMLError=Et;It.YAMLParseError=Jo;It.YAMLWarning=Vo;It.prettifyError=ay});var Ct=w(Ia=>{"use strict";function uy(e,{flow:t,indicator:r,next:n,offset:o,onError:s,parentIndent:i,startOnNewline:c}){let a=!1,u=c,l=c,f="",p="",h=!1,m=!1,d=null,g=null,b=null,_=null,$=null,x=null,
v=null;for(let k of e)switch(m&&(k.type!=="space"&&k.type!=="newline"&&k.type!=="comma"&&s(k.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),m=!1),d&&(u&&
k.type!=="comment"&&k.type!=="newline"&&s(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),d=null),k.type){case"space":!t&&(r!=="doc-start"||n?.type!=="flow-collection")&&k.source.includes("	")&&
(d=k),l=!0;break;case"comment":{l||s(k,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let T=k.source.substring(1)||" ";f?f+=p+T:f=T,p="",u=!1;break}case"newli\
ne":u?f?f+=k.source:(!x||r!=="seq-item-ind")&&(a=!0):p+=k.source,u=!0,h=!0,(g||b)&&(_=k),l=!0;break;case"anchor":g&&s(k,"MULTIPLE_ANCHORS","A node can have at most one anchor"),k.source.endsWith(":")&&
s(k.offset+k.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),g=k,v??(v=k.offset),u=!1,l=!1,m=!0;break;case"tag":{b&&s(k,"MULTIPLE_TAGS","A node can have at most one tag"),b=k,v??(v=k.
offset),u=!1,l=!1,m=!0;break}case r:(g||b)&&s(k,"BAD_PROP_ORDER",`Anchors and tags must be after the ${k.source} indicator`),x&&s(k,"UNEXPECTED_TOKEN",`Unexpected ${k.source} in ${t??"collection"}`),x=
k,u=r==="seq-item-ind"||r==="explicit-key-ind",l=!1;break;case"comma":if(t){$&&s(k,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),$=k,u=!1,l=!1;break}default:s(k,"UNEXPECTED_TOKEN",`Unexpected ${k.type} t\
oken`),u=!1,l=!1}let S=e[e.length-1],O=S?S.offset+S.source.length:o;return m&&n&&n.type!=="space"&&n.type!=="newline"&&n.type!=="comma"&&(n.type!=="scalar"||n.source!=="")&&s(n.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),d&&(u&&d.indent<=i||n?.type==="block-map"||n?.type==="block-seq")&&s(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:$,
found:x,spaceBefore:a,comment:f,hasNewline:h,anchor:g,tag:b,newlineAfterProp:_,end:O,start:v??O}}Ia.resolveProps=uy});var Xr=w(Ta=>{"use strict";function Yo(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let r of t.start)if(r.type==="newline")return!0;if(t.sep){for(let r of t.
sep)if(r.type==="newline")return!0}if(Yo(t.key)||Yo(t.value))return!0}return!1;default:return!0}}Ta.containsNewline=Yo});var Wo=w(Ca=>{"use strict";var ly=Xr();function fy(e,t,r){if(t?.type==="flow-collection"){let n=t.end[0];n.indent===e&&(n.source==="]"||n.source==="}")&&ly.containsNewline(t)&&r(n,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}Ca.flowIndentCheck=fy});var Go=w(La=>{"use strict";var Za=A();function py(e,t,r){let{uniqueKeys:n}=e.options;if(n===!1)return!1;let o=typeof n=="function"?n:(s,i)=>s===i||Za.isScalar(s)&&Za.isScalar(i)&&s.value===i.value;return t.
some(s=>o(s.key,r))}La.mapIncludes=py});var Fa=w(ja=>{"use strict";var Da=Se(),dy=xe(),Ma=Ct(),hy=Xr(),qa=Wo(),my=Go(),Ra="All mapping items must start at the same column";function gy({composeNode:e,composeEmptyNode:t},r,n,o,s){let i=s?.nodeClass??
dy.YAMLMap,c=new i(r.schema);r.atRoot&&(r.atRoot=!1);let a=n.offset,u=null;for(let l of n.items){let{start:f,key:p,sep:h,value:m}=l,d=Ma.resolveProps(f,{indicator:"explicit-key-ind",next:p??h?.[0],offset:a,
onError:o,parentIndent:n.indent,startOnNewline:!0}),g=!d.found;if(g){if(p&&(p.type==="block-seq"?o(a,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in p&&p.
indent!==n.indent&&o(a,"BAD_INDENT",Ra)),!d.anchor&&!d.tag&&!h){u=d.end,d.comment&&(c.comment?c.comment+=`
`+d.comment:c.comment=d.comment);continue}(d.newlineAfterProp||hy.containsNewline(p))&&o(p??f[f.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else d.found?.indent!==n.
indent&&o(a,"BAD_INDENT",Ra);r.atKey=!0;let b=d.end,_=p?e(r,p,d,o):t(r,b,f,null,d,o);r.schema.compat&&qa.flowIndentCheck(n.indent,p,o),r.atKey=!1,my.mapIncludes(r,c.items,_)&&o(b,"DUPLICATE_KEY","Map \
keys must be unique");let $=Ma.resolveProps(h??[],{indicator:"map-value-ind",next:m,offset:_.range[2],onError:o,parentIndent:n.indent,startOnNewline:!p||p.type==="block-scalar"});if(a=$.end,$.found){g&&
(m?.type==="block-map"&&!$.hasNewline&&o(a,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),r.options.strict&&d.start<$.found.offset-1024&&o(_.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let x=m?e(r,m,$,o):t(r,a,h,null,$,o);r.schema.compat&&qa.flowIndentCheck(n.indent,m,o),a=x.range[2];let v=new Da.
Pair(_,x);r.options.keepSourceTokens&&(v.srcToken=l),c.items.push(v)}else{g&&o(_.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),$.comment&&(_.comment?_.comment+=`
`+$.comment:_.comment=$.comment);let x=new Da.Pair(_);r.options.keepSourceTokens&&(x.srcToken=l),c.items.push(x)}}return u&&u<a&&o(u,"IMPOSSIBLE","Map comment with trailing content"),c.range=[n.offset,
a,u??a],c}ja.resolveBlockMap=gy});var Ua=w(Ba=>{"use strict";var yy=$e(),by=Ct(),_y=Wo();function vy({composeNode:e,composeEmptyNode:t},r,n,o,s){let i=s?.nodeClass??yy.YAMLSeq,c=new i(r.schema);r.atRoot&&(r.atRoot=!1),r.atKey&&(r.atKey=
!1);let a=n.offset,u=null;for(let{start:l,value:f}of n.items){let p=by.resolveProps(l,{indicator:"seq-item-ind",next:f,offset:a,onError:o,parentIndent:n.indent,startOnNewline:!0});if(!p.found)if(p.anchor||
p.tag||f)f?.type==="block-seq"?o(p.end,"BAD_INDENT","All sequence items must start at the same column"):o(a,"MISSING_CHAR","Sequence item without - indicator");else{u=p.end,p.comment&&(c.comment=p.comment);
continue}let h=f?e(r,f,p,o):t(r,p.end,l,null,p,o);r.schema.compat&&_y.flowIndentCheck(n.indent,f,o),a=h.range[2],c.items.push(h)}return c.range=[n.offset,a,u??a],c}Ba.resolveBlockSeq=vy});var Ge=w(Ka=>{"use strict";function wy(e,t,r,n){let o="";if(e){let s=!1,i="";for(let c of e){let{source:a,type:u}=c;switch(u){case"space":s=!0;break;case"comment":{r&&!s&&n(c,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let l=a.substring(1)||" ";o?o+=i+l:o=l,i="";break}case"newline":o&&(i+=a),s=!0;break;default:n(c,"UNEXPECTED_TOKEN",`Unexpected ${u} at \
node end`)}t+=a.length}}return{comment:o,offset:t}}Ka.resolveEnd=wy});var Wa=w(Ya=>{"use strict";var Sy=A(),ky=Se(),Ja=xe(),xy=$e(),$y=Ge(),Va=Ct(),zy=Xr(),Py=Go(),Ho="Block collections are not allowed within flow collections",Xo=e=>e&&(e.type==="block-map"||e.type==="b\
lock-seq");function Oy({composeNode:e,composeEmptyNode:t},r,n,o,s){let i=n.start.source==="{",c=i?"flow map":"flow sequence",a=s?.nodeClass??(i?Ja.YAMLMap:xy.YAMLSeq),u=new a(r.schema);u.flow=!0;let l=r.
atRoot;l&&(r.atRoot=!1),r.atKey&&(r.atKey=!1);let f=n.offset+n.start.source.length;for(let g=0;g<n.items.length;++g){let b=n.items[g],{start:_,key:$,sep:x,value:v}=b,S=Va.resolveProps(_,{flow:c,indicator:"\
explicit-key-ind",next:$??x?.[0],offset:f,onError:o,parentIndent:n.indent,startOnNewline:!1});if(!S.found){if(!S.anchor&&!S.tag&&!x&&!v){g===0&&S.comma?o(S.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${c}`):
g<n.items.length-1&&o(S.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${c}`),S.comment&&(u.comment?u.comment+=`
`+S.comment:u.comment=S.comment),f=S.end;continue}!i&&r.options.strict&&zy.containsNewline($)&&o($,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(g===0)
S.comma&&o(S.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${c}`);else if(S.comma||o(S.start,"MISSING_CHAR",`Missing , between ${c} items`),S.comment){let O="";e:for(let k of _)switch(k.type){case"comma":case"\
space":break;case"comment":O=k.source.substring(1);break e;default:break e}if(O){let k=u.items[u.items.length-1];Sy.isPair(k)&&(k=k.value??k.key),k.comment?k.comment+=`
`+O:k.comment=O,S.comment=S.comment.substring(O.length+1)}}if(!i&&!x&&!S.found){let O=v?e(r,v,S,o):t(r,S.end,x,null,S,o);u.items.push(O),f=O.range[2],Xo(v)&&o(O.range,"BLOCK_IN_FLOW",Ho)}else{r.atKey=
!0;let O=S.end,k=$?e(r,$,S,o):t(r,O,_,null,S,o);Xo($)&&o(k.range,"BLOCK_IN_FLOW",Ho),r.atKey=!1;let T=Va.resolveProps(x??[],{flow:c,indicator:"map-value-ind",next:v,offset:k.range[2],onError:o,parentIndent:n.
indent,startOnNewline:!1});if(T.found){if(!i&&!S.found&&r.options.strict){if(x)for(let M of x){if(M===T.found)break;if(M.type==="newline"){o(M,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}S.start<T.found.offset-1024&&o(T.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
v&&("source"in v&&v.source?.[0]===":"?o(v,"MISSING_CHAR",`Missing space after : in ${c}`):o(T.start,"MISSING_CHAR",`Missing , or : between ${c} items`));let K=v?e(r,v,T,o):T.found?t(r,T.end,x,null,T,o):
null;K?Xo(v)&&o(K.range,"BLOCK_IN_FLOW",Ho):T.comment&&(k.comment?k.comment+=`
`+T.comment:k.comment=T.comment);let ue=new ky.Pair(k,K);if(r.options.keepSourceTokens&&(ue.srcToken=b),i){let M=u;Py.mapIncludes(r,M.items,k)&&o(O,"DUPLICATE_KEY","Map keys must be unique"),M.items.push(
ue)}else{let M=new Ja.YAMLMap(r.schema);M.flow=!0,M.items.push(ue);let cr=(K??k).range;M.range=[k.range[0],cr[1],cr[2]],u.items.push(M)}f=K?K.range[2]:T.end}}let p=i?"}":"]",[h,...m]=n.end,d=f;if(h?.source===
p)d=h.offset+h.source.length;else{let g=c[0].toUpperCase()+c.substring(1),b=l?`${g} must end with a ${p}`:`${g} in block collection must be sufficiently indented and end with a ${p}`;o(f,l?"MISSING_CH\
AR":"BAD_INDENT",b),h&&h.source.length!==1&&m.unshift(h)}if(m.length>0){let g=$y.resolveEnd(m,d,r.options.strict,o);g.comment&&(u.comment?u.comment+=`
`+g.comment:u.comment=g.comment),u.range=[n.offset,d,g.offset]}else u.range=[n.offset,d,d];return u}Ya.resolveFlowCollection=Oy});var Ha=w(Ga=>{"use strict";var Ay=A(),Ny=q(),Ey=xe(),Iy=$e(),Ty=Fa(),Cy=Ua(),Zy=Wa();function Qo(e,t,r,n,o,s){let i=r.type==="block-map"?Ty.resolveBlockMap(e,t,r,n,s):r.type==="block-seq"?Cy.resolveBlockSeq(
e,t,r,n,s):Zy.resolveFlowCollection(e,t,r,n,s),c=i.constructor;return o==="!"||o===c.tagName?(i.tag=c.tagName,i):(o&&(i.tag=o),i)}function Ly(e,t,r,n,o){let s=n.tag,i=s?t.directives.tagName(s.source,p=>o(
s,"TAG_RESOLVE_FAILED",p)):null;if(r.type==="block-seq"){let{anchor:p,newlineAfterProp:h}=n,m=p&&s?p.offset>s.offset?p:s:p??s;m&&(!h||h.offset<m.offset)&&o(m,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let c=r.type==="block-map"?"map":r.type==="block-seq"?"seq":r.start.source==="{"?"map":"seq";if(!s||!i||i==="!"||i===Ey.YAMLMap.tagName&&c==="map"||i===Iy.YAMLSeq.tagName&&c==="seq")
return Qo(e,t,r,o,i);let a=t.schema.tags.find(p=>p.tag===i&&p.collection===c);if(!a){let p=t.schema.knownTags[i];if(p?.collection===c)t.schema.tags.push(Object.assign({},p,{default:!1})),a=p;else return p?
o(s,"BAD_COLLECTION_TYPE",`${p.tag} used for ${c} collection, but expects ${p.collection??"scalar"}`,!0):o(s,"TAG_RESOLVE_FAILED",`Unresolved tag: ${i}`,!0),Qo(e,t,r,o,i)}let u=Qo(e,t,r,o,i,a),l=a.resolve?.(
u,p=>o(s,"TAG_RESOLVE_FAILED",p),t.options)??u,f=Ay.isNode(l)?l:new Ny.Scalar(l);return f.range=u.range,f.tag=i,a?.format&&(f.format=a.format),f}Ga.composeCollection=Ly});var ts=w(Xa=>{"use strict";var es=q();function Dy(e,t,r){let n=t.offset,o=My(t,e.options.strict,r);if(!o)return{value:"",type:null,comment:"",range:[n,n,n]};let s=o.mode===">"?es.Scalar.BLOCK_FOLDED:es.
Scalar.BLOCK_LITERAL,i=t.source?qy(t.source):[],c=i.length;for(let d=i.length-1;d>=0;--d){let g=i[d][1];if(g===""||g==="\r")c=d;else break}if(c===0){let d=o.chomp==="+"&&i.length>0?`
`.repeat(Math.max(1,i.length-1)):"",g=n+o.length;return t.source&&(g+=t.source.length),{value:d,type:s,comment:o.comment,range:[n,g,g]}}let a=t.indent+o.indent,u=t.offset+o.length,l=0;for(let d=0;d<c;++d){
let[g,b]=i[d];if(b===""||b==="\r")o.indent===0&&g.length>a&&(a=g.length);else{g.length<a&&r(u+g.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),o.indent===0&&(a=g.length),l=d,a===0&&!e.atRoot&&r(u,"BAD_INDENT","Block scalar values in collections must be indented");break}u+=g.length+b.length+1}for(let d=i.length-1;d>=c;--d)i[d][0].
length>a&&(c=d+1);let f="",p="",h=!1;for(let d=0;d<l;++d)f+=i[d][0].slice(a)+`
`;for(let d=l;d<c;++d){let[g,b]=i[d];u+=g.length+b.length+1;let _=b[b.length-1]==="\r";if(_&&(b=b.slice(0,-1)),b&&g.length<a){let x=`Block scalar lines must not be less indented than their ${o.indent?
"explicit indentation indicator":"first line"}`;r(u-b.length-(_?2:1),"BAD_INDENT",x),g=""}s===es.Scalar.BLOCK_LITERAL?(f+=p+g.slice(a)+b,p=`
`):g.length>a||b[0]==="	"?(p===" "?p=`
`:!h&&p===`
`&&(p=`

`),f+=p+g.slice(a)+b,p=`
`,h=!0):b===""?p===`
`?f+=`
`:p=`
`:(f+=p+b,p=" ",h=!1)}switch(o.chomp){case"-":break;case"+":for(let d=c;d<i.length;++d)f+=`
`+i[d][0].slice(a);f[f.length-1]!==`
`&&(f+=`
`);break;default:f+=`
`}let m=n+o.length+t.source.length;return{value:f,type:s,comment:o.comment,range:[n,m,m]}}function My({offset:e,props:t},r,n){if(t[0].type!=="block-scalar-header")return n(t[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:o}=t[0],s=o[0],i=0,c="",a=-1;for(let p=1;p<o.length;++p){let h=o[p];if(!c&&(h==="-"||h==="+"))c=h;else{let m=Number(h);!i&&m?i=m:a===-1&&(a=e+p)}}a!==-1&&n(a,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${o}`);let u=!1,l="",f=o.length;for(let p=1;p<t.length;++p){let h=t[p];switch(h.type){case"space":u=!0;case"newline":f+=h.source.length;
break;case"comment":r&&!u&&n(h,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),f+=h.source.length,l=h.source.substring(1);break;case"error":n(h,"UNEXPECTED_TOK\
EN",h.message),f+=h.source.length;break;default:{let m=`Unexpected token in block scalar header: ${h.type}`;n(h,"UNEXPECTED_TOKEN",m);let d=h.source;d&&typeof d=="string"&&(f+=d.length)}}}return{mode:s,
indent:i,chomp:c,comment:l,length:f}}function qy(e){let t=e.split(/\n( *)/),r=t[0],n=r.match(/^( *)/),s=[n?.[1]?[n[1],r.slice(n[1].length)]:["",r]];for(let i=1;i<t.length;i+=2)s.push([t[i],t[i+1]]);return s}
Xa.resolveBlockScalar=Dy});var ns=w(eu=>{"use strict";var rs=q(),Ry=Ge();function jy(e,t,r){let{offset:n,type:o,source:s,end:i}=e,c,a,u=(p,h,m)=>r(n+p,h,m);switch(o){case"scalar":c=rs.Scalar.PLAIN,a=Fy(s,u);break;case"single-qu\
oted-scalar":c=rs.Scalar.QUOTE_SINGLE,a=By(s,u);break;case"double-quoted-scalar":c=rs.Scalar.QUOTE_DOUBLE,a=Uy(s,u);break;default:return r(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found\
: ${o}`),{value:"",type:null,comment:"",range:[n,n+s.length,n+s.length]}}let l=n+s.length,f=Ry.resolveEnd(i,l,t,r);return{value:a,type:c,comment:f.comment,range:[n,l,f.offset]}}function Fy(e,t){let r="";
switch(e[0]){case"	":r="a tab character";break;case",":r="flow indicator character ,";break;case"%":r="directive indicator character %";break;case"|":case">":{r=`block scalar indicator ${e[0]}`;break}case"\
@":case"`":{r=`reserved character ${e[0]}`;break}}return r&&t(0,"BAD_SCALAR_START",`Plain value cannot start with ${r}`),Qa(e)}function By(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"M\
ISSING_CHAR","Missing closing 'quote"),Qa(e.slice(1,-1)).replace(/''/g,"'")}function Qa(e){let t=/(.*?)\r?\n/sy,r=t.exec(e);if(!r)return e;let n,o;try{n=new RegExp("(?<![ 	])[ 	]+$"),o=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{n=/[ \t]+$/,o=/^[ \t]+|[ \t]+$/g}let s=r[1].replace(n,""),i=" ",c=t.lastIndex;for(;r=t.exec(e);){let u=r[1].replace(o,"");u===""?i===`
`?s+=i:i=`
`:(s+=i+u,i=" "),c=t.lastIndex}let a=/[ \t]*(.*)/sy;return a.lastIndex=c,r=a.exec(e),s+i+(r?.[1]??"")}function Uy(e,t){let r="";for(let n=1;n<e.length-1;++n){let o=e[n];if(!(o==="\r"&&e[n+1]===`
`))if(o===`
`){let{fold:s,offset:i}=Ky(e,n);r+=s,n=i}else if(o==="\\"){let s=e[++n],i=Jy[s];if(i)r+=i;else if(s===`
`)for(s=e[n+1];s===" "||s==="	";)s=e[++n+1];else if(s==="\r"&&e[n+1]===`
`)for(s=e[++n+1];s===" "||s==="	";)s=e[++n+1];else if(s==="x"||s==="u"||s==="U"){let c=s==="x"?2:s==="u"?4:8;r+=Vy(e,n+1,c,t),n+=c}else{let c=e.substr(n-1,2);t(n-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${c}`),r+=c}}else if(o===" "||o==="	"){let s=n,i=e[n+1];for(;i===" "||i==="	";)i=e[++n+1];i!==`
`&&!(i==="\r"&&e[n+2]===`
`)&&(r+=n>s?e.slice(s,n+1):o)}else r+=o}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),r}function Ky(e,t){let r="",n=e[t+1];for(;(n===" "||n==="	"||n===
`
`||n==="\r")&&!(n==="\r"&&e[t+2]!==`
`);)n===`
`&&(r+=`
`),t+=1,n=e[t+1];return r||(r=" "),{fold:r,offset:t}}var Jy={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"",_:" ",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function Vy(e,t,r,n){let o=e.substr(t,r),i=o.length===r&&/^[0-9a-fA-F]+$/.test(o)?parseInt(o,16):NaN;
try{return String.fromCodePoint(i)}catch{let c=e.substr(t-2,r+2);return n(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${c}`),c}}eu.resolveFlowScalar=jy});var nu=w(ru=>{"use strict";var Le=A(),tu=q(),Yy=ts(),Wy=ns();function Gy(e,t,r,n){let{value:o,type:s,comment:i,range:c}=t.type==="block-scalar"?Yy.resolveBlockScalar(e,t,n):Wy.resolveFlowScalar(t,e.options.
strict,n),a=r?e.directives.tagName(r.source,f=>n(r,"TAG_RESOLVE_FAILED",f)):null,u;e.options.stringKeys&&e.atKey?u=e.schema[Le.SCALAR]:a?u=Hy(e.schema,o,a,r,n):t.type==="scalar"?u=Xy(e,o,t,n):u=e.schema[Le.
SCALAR];let l;try{let f=u.resolve(o,p=>n(r??t,"TAG_RESOLVE_FAILED",p),e.options);l=Le.isScalar(f)?f:new tu.Scalar(f)}catch(f){let p=f instanceof Error?f.message:String(f);n(r??t,"TAG_RESOLVE_FAILED",p),
l=new tu.Scalar(o)}return l.range=c,l.source=o,s&&(l.type=s),a&&(l.tag=a),u.format&&(l.format=u.format),i&&(l.comment=i),l}function Hy(e,t,r,n,o){if(r==="!")return e[Le.SCALAR];let s=[];for(let c of e.
tags)if(!c.collection&&c.tag===r)if(c.default&&c.test)s.push(c);else return c;for(let c of s)if(c.test?.test(t))return c;let i=e.knownTags[r];return i&&!i.collection?(e.tags.push(Object.assign({},i,{default:!1,
test:void 0})),i):(o(n,"TAG_RESOLVE_FAILED",`Unresolved tag: ${r}`,r!=="tag:yaml.org,2002:str"),e[Le.SCALAR])}function Xy({atKey:e,directives:t,schema:r},n,o,s){let i=r.tags.find(c=>(c.default===!0||e&&
c.default==="key")&&c.test?.test(n))||r[Le.SCALAR];if(r.compat){let c=r.compat.find(a=>a.default&&a.test?.test(n))??r[Le.SCALAR];if(i.tag!==c.tag){let a=t.tagString(i.tag),u=t.tagString(c.tag),l=`Valu\
e may be parsed as either ${a} or ${u}`;s(o,"TAG_RESOLVE_FAILED",l,!0)}}return i}ru.composeScalar=Gy});var su=w(ou=>{"use strict";function Qy(e,t,r){if(t){r??(r=t.length);for(let n=r-1;n>=0;--n){let o=t[n];switch(o.type){case"space":case"comment":case"newline":e-=o.source.length;continue}for(o=t[++n];o?.
type==="space";)e+=o.source.length,o=t[++n];break}}return e}ou.emptyScalarPosition=Qy});var au=w(ss=>{"use strict";var eb=ht(),tb=A(),rb=Ha(),iu=nu(),nb=Ge(),ob=su(),sb={composeNode:cu,composeEmptyNode:os};function cu(e,t,r,n){let o=e.atKey,{spaceBefore:s,comment:i,anchor:c,tag:a}=r,u,l=!0;
switch(t.type){case"alias":u=ib(e,t,n),(c||a)&&n(t,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":u=iu.composeScalar(e,t,a,n),c&&(u.anchor=c.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{u=rb.composeCollection(sb,e,t,r,n),c&&(u.anchor=c.source.substring(
1))}catch(f){let p=f instanceof Error?f.message:String(f);n(t,"RESOURCE_EXHAUSTION",p)}break;default:{let f=t.type==="error"?t.message:`Unsupported token (type: ${t.type})`;n(t,"UNEXPECTED_TOKEN",f),l=
!1}}return u??(u=os(e,t.offset,void 0,null,r,n)),c&&u.anchor===""&&n(c,"BAD_ALIAS","Anchor cannot be an empty string"),o&&e.options.stringKeys&&(!tb.isScalar(u)||typeof u.value!="string"||u.tag&&u.tag!==
"tag:yaml.org,2002:str")&&n(a??t,"NON_STRING_KEY","With stringKeys, all keys must be strings"),s&&(u.spaceBefore=!0),i&&(t.type==="scalar"&&t.source===""?u.comment=i:u.commentBefore=i),e.options.keepSourceTokens&&
l&&(u.srcToken=t),u}function os(e,t,r,n,{spaceBefore:o,comment:s,anchor:i,tag:c,end:a},u){let l={type:"scalar",offset:ob.emptyScalarPosition(t,r,n),indent:-1,source:""},f=iu.composeScalar(e,l,c,u);return i&&
(f.anchor=i.source.substring(1),f.anchor===""&&u(i,"BAD_ALIAS","Anchor cannot be an empty string")),o&&(f.spaceBefore=!0),s&&(f.comment=s,f.range[2]=a),f}function ib({options:e},{offset:t,source:r,end:n},o){
let s=new eb.Alias(r.substring(1));s.source===""&&o(t,"BAD_ALIAS","Alias cannot be an empty string"),s.source.endsWith(":")&&o(t+r.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let i=t+r.length,
c=nb.resolveEnd(n,i,e.strict,o);return s.range=[t,i,c.offset],c.comment&&(s.comment=c.comment),s}ss.composeEmptyNode=os;ss.composeNode=cu});var fu=w(lu=>{"use strict";var cb=Nt(),uu=au(),ab=Ge(),ub=Ct();function lb(e,t,{offset:r,start:n,value:o,end:s},i){let c=Object.assign({_directives:t},e),a=new cb.Document(void 0,c),u={atKey:!1,atRoot:!0,
directives:a.directives,options:a.options,schema:a.schema},l=ub.resolveProps(n,{indicator:"doc-start",next:o??s?.[0],offset:r,onError:i,parentIndent:0,startOnNewline:!0});l.found&&(a.directives.docStart=
!0,o&&(o.type==="block-map"||o.type==="block-seq")&&!l.hasNewline&&i(l.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),a.contents=o?uu.composeNode(u,o,l,i):
uu.composeEmptyNode(u,l.end,n,null,l,i);let f=a.contents.range[2],p=ab.resolveEnd(s,f,!1,i);return p.comment&&(a.comment=p.comment),a.range=[r,f,p.offset],a}lu.composeDoc=lb});var cs=w(hu=>{"use strict";var fb=ar("process"),pb=Kn(),db=Nt(),Zt=Tt(),pu=A(),hb=fu(),mb=Ge();function Lt(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];
let{offset:t,source:r}=e;return[t,t+(typeof r=="string"?r.length:1)]}function du(e){let t="",r=!1,n=!1;for(let o=0;o<e.length;++o){let s=e[o];switch(s[0]){case"#":t+=(t===""?"":n?`

`:`
`)+(s.substring(1)||" "),r=!0,n=!1;break;case"%":e[o+1]?.[0]!=="#"&&(o+=1),r=!1;break;default:r||(n=!0),r=!1}}return{comment:t,afterEmptyLine:n}}var is=class{constructor(t={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(r,n,o,s)=>{let i=Lt(r);s?this.warnings.push(new Zt.YAMLWarning(i,n,o)):this.errors.push(new Zt.YAMLParseError(i,n,o))},this.directives=
new pb.Directives({version:t.version||"1.2"}),this.options=t}decorate(t,r){let{comment:n,afterEmptyLine:o}=du(this.prelude);if(n){let s=t.contents;if(r)t.comment=t.comment?`${t.comment}
${n}`:n;else if(o||t.directives.docStart||!s)t.commentBefore=n;else if(pu.isCollection(s)&&!s.flow&&s.items.length>0){let i=s.items[0];pu.isPair(i)&&(i=i.key);let c=i.commentBefore;i.commentBefore=c?`${n}\

${c}`:n}else{let i=s.commentBefore;s.commentBefore=i?`${n}
${i}`:n}}if(r){for(let s=0;s<this.errors.length;++s)t.errors.push(this.errors[s]);for(let s=0;s<this.warnings.length;++s)t.warnings.push(this.warnings[s])}else t.errors=this.errors,t.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:du(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(t,r=!1,n=-1){for(let o of t)
yield*this.next(o);yield*this.end(r,n)}*next(t){switch(fb.env.LOG_STREAM&&console.dir(t,{depth:null}),t.type){case"directive":this.directives.add(t.source,(r,n,o)=>{let s=Lt(t);s[0]+=r,this.onError(s,
"BAD_DIRECTIVE",n,o)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"document":{let r=hb.composeDoc(this.options,this.directives,t,this.onError);this.atDirectives&&!r.directives.docStart&&
this.onError(t,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(r,!1),this.doc&&(yield this.doc),this.doc=r,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(t.source);break;case"error":{let r=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,n=new Zt.YAMLParseError(Lt(t),"UNEXPECTED_TOKEN",r);
this.atDirectives||!this.doc?this.errors.push(n):this.doc.errors.push(n);break}case"doc-end":{if(!this.doc){let n="Unexpected doc-end without preceding document";this.errors.push(new Zt.YAMLParseError(
Lt(t),"UNEXPECTED_TOKEN",n));break}this.doc.directives.docEnd=!0;let r=mb.resolveEnd(t.end,t.offset+t.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),r.comment){let n=this.
doc.comment;this.doc.comment=n?`${n}
${r.comment}`:r.comment}this.doc.range[2]=r.offset;break}default:this.errors.push(new Zt.YAMLParseError(Lt(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,r=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(t){let n=Object.assign({_directives:this.directives},this.options),o=new db.Document(void 0,n);this.atDirectives&&this.onError(r,"MISSING_CHAR","Missi\
ng directives-end indicator line"),o.range=[0,r,r],this.decorate(o,!1),yield o}}};hu.Composer=is});var yu=w(Qr=>{"use strict";var gb=ts(),yb=ns(),bb=Tt(),mu=_t();function _b(e,t=!0,r){if(e){let n=(o,s,i)=>{let c=typeof o=="number"?o:Array.isArray(o)?o[0]:o.offset;if(r)r(c,s,i);else throw new bb.YAMLParseError(
[c,c+1],s,i)};switch(e.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yb.resolveFlowScalar(e,t,n);case"block-scalar":return gb.resolveBlockScalar({options:{strict:t}},
e,n)}}return null}function vb(e,t){let{implicitKey:r=!1,indent:n,inFlow:o=!1,offset:s=-1,type:i="PLAIN"}=t,c=mu.stringifyString({type:i,value:e},{implicitKey:r,indent:n>0?" ".repeat(n):"",inFlow:o,options:{
blockQuote:!0,lineWidth:-1}}),a=t.end??[{type:"newline",offset:-1,indent:n,source:`
`}];switch(c[0]){case"|":case">":{let u=c.indexOf(`
`),l=c.substring(0,u),f=c.substring(u+1)+`
`,p=[{type:"block-scalar-header",offset:s,indent:n,source:l}];return gu(p,a)||p.push({type:"newline",offset:-1,indent:n,source:`
`}),{type:"block-scalar",offset:s,indent:n,props:p,source:f}}case'"':return{type:"double-quoted-scalar",offset:s,indent:n,source:c,end:a};case"'":return{type:"single-quoted-scalar",offset:s,indent:n,source:c,
end:a};default:return{type:"scalar",offset:s,indent:n,source:c,end:a}}}function wb(e,t,r={}){let{afterKey:n=!1,implicitKey:o=!1,inFlow:s=!1,type:i}=r,c="indent"in e?e.indent:null;if(n&&typeof c=="numb\
er"&&(c+=2),!i)switch(e.type){case"single-quoted-scalar":i="QUOTE_SINGLE";break;case"double-quoted-scalar":i="QUOTE_DOUBLE";break;case"block-scalar":{let u=e.props[0];if(u.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");i=u.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:i="PLAIN"}let a=mu.stringifyString({type:i,value:t},{implicitKey:o||c===null,indent:c!==
null&&c>0?" ".repeat(c):"",inFlow:s,options:{blockQuote:!0,lineWidth:-1}});switch(a[0]){case"|":case">":Sb(e,a);break;case'"':as(e,a,"double-quoted-scalar");break;case"'":as(e,a,"single-quoted-scalar");
break;default:as(e,a,"scalar")}}function Sb(e,t){let r=t.indexOf(`
`),n=t.substring(0,r),o=t.substring(r+1)+`
`;if(e.type==="block-scalar"){let s=e.props[0];if(s.type!=="block-scalar-header")throw new Error("Invalid block scalar header");s.source=n,e.source=o}else{let{offset:s}=e,i="indent"in e?e.indent:-1,c=[
{type:"block-scalar-header",offset:s,indent:i,source:n}];gu(c,"end"in e?e.end:void 0)||c.push({type:"newline",offset:-1,indent:i,source:`
`});for(let a of Object.keys(e))a!=="type"&&a!=="offset"&&delete e[a];Object.assign(e,{type:"block-scalar",indent:i,props:c,source:o})}}function gu(e,t){if(t)for(let r of t)switch(r.type){case"space":case"\
comment":e.push(r);break;case"newline":return e.push(r),!0}return!1}function as(e,t,r){switch(e.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":e.type=r,e.source=t;break;case"\
block-scalar":{let n=e.props.slice(1),o=t.length;e.props[0].type==="block-scalar-header"&&(o-=e.props[0].source.length);for(let s of n)s.offset+=o;delete e.props,Object.assign(e,{type:r,source:t,end:n});
break}case"block-map":case"block-seq":{let o={type:"newline",offset:e.offset+t.length,indent:e.indent,source:`
`};delete e.items,Object.assign(e,{type:r,source:t,end:[o]});break}default:{let n="indent"in e?e.indent:-1,o="end"in e&&Array.isArray(e.end)?e.end.filter(s=>s.type==="space"||s.type==="comment"||s.type===
"newline"):[];for(let s of Object.keys(e))s!=="type"&&s!=="offset"&&delete e[s];Object.assign(e,{type:r,indent:n,source:t,end:o})}}}Qr.createScalarToken=vb;Qr.resolveAsScalar=_b;Qr.setScalarValue=wb});var _u=w(bu=>{"use strict";var kb=e=>"type"in e?tn(e):en(e);function tn(e){switch(e.type){case"block-scalar":{let t="";for(let r of e.props)t+=tn(r);return t+e.source}case"block-map":case"block-seq":{
let t="";for(let r of e.items)t+=en(r);return t}case"flow-collection":{let t=e.start.source;for(let r of e.items)t+=en(r);for(let r of e.end)t+=r.source;return t}case"document":{let t=en(e);if(e.end)for(let r of e.
end)t+=r.source;return t}default:{let t=e.source;if("end"in e&&e.end)for(let r of e.end)t+=r.source;return t}}}function en({start:e,key:t,sep:r,value:n}){let o="";for(let s of e)o+=s.source;if(t&&(o+=
tn(t)),r)for(let s of r)o+=s.source;return n&&(o+=tn(n)),o}bu.stringify=kb});var ku=w(Su=>{"use strict";var us=Symbol("break visit"),xb=Symbol("skip children"),vu=Symbol("remove item");function De(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),wu(Object.
freeze([]),e,t)}De.BREAK=us;De.SKIP=xb;De.REMOVE=vu;De.itemAtPath=(e,t)=>{let r=e;for(let[n,o]of t){let s=r?.[n];if(s&&"items"in s)r=s.items[o];else return}return r};De.parentCollection=(e,t)=>{let r=De.
itemAtPath(e,t.slice(0,-1)),n=t[t.length-1][0],o=r?.[n];if(o&&"items"in o)return o;throw new Error("Parent collection not found")};function wu(e,t,r){let n=r(t,e);if(typeof n=="symbol")return n;for(let o of[
"key","value"]){let s=t[o];if(s&&"items"in s){for(let i=0;i<s.items.length;++i){let c=wu(Object.freeze(e.concat([[o,i]])),s.items[i],r);if(typeof c=="number")i=c-1;else{if(c===us)return us;c===vu&&(s.
items.splice(i,1),i-=1)}}typeof n=="function"&&o==="key"&&(n=n(t,e))}}return typeof n=="function"?n(t,e):n}Su.visit=De});var rn=w(Y=>{"use strict";var ls=yu(),$b=_u(),zb=ku(),fs="\uFEFF",ps="",ds="",hs="",Pb=e=>!!e&&"items"in e,Ob=e=>!!e&&(e.type==="scalar"||e.type==="single-quoted-scalar"||e.type==="double-quoted-sc\
alar"||e.type==="block-scalar");function Ab(e){switch(e){case fs:return"<BOM>";case ps:return"<DOC>";case ds:return"<FLOW_END>";case hs:return"<SCALAR>";default:return JSON.stringify(e)}}function Nb(e){
switch(e){case fs:return"byte-order-mark";case ps:return"doc-mode";case ds:return"flow-error-end";case hs:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}Y.createScalarToken=ls.createScalarToken;Y.resolveAsScalar=ls.resolveAsScalar;
Y.setScalarValue=ls.setScalarValue;Y.stringify=$b.stringify;Y.visit=zb.visit;Y.BOM=fs;Y.DOCUMENT=ps;Y.FLOW_END=ds;Y.SCALAR=hs;Y.isCollection=Pb;Y.isScalar=Ob;Y.prettyToken=Ab;Y.tokenType=Nb});var ys=w($u=>{"use strict";var Dt=rn();function re(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var xu=new Set("0123456789ABCDEFabcdef"),Eb=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),nn=new Set(",[]{}"),
Ib=new Set(` ,[]{}
\r	`),ms=e=>!e||Ib.has(e),gs=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(t,r=!1){if(t){if(typeof t!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!r;
let n=this.next??"stream";for(;n&&(r||this.hasChars(1));)n=yield*this.parseNext(n)}atLineEnd(){let t=this.pos,r=this.buffer[t];for(;r===" "||r==="	";)r=this.buffer[++t];return!r||r==="#"||r===`
`?!0:r==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let r=this.buffer[t];if(this.indentNext>0){let n=0;for(;r===" ";)r=this.buffer[++n+t];if(r==="\r"){let o=this.buffer[n+t+1];if(o===`
`||!o&&!this.atEnd)return t+n+1}return r===`
`||n>=this.indentNext||!r&&!this.atEnd?t+n:-1}if(r==="-"||r==="."){let n=this.buffer.substr(t,3);if((n==="---"||n==="...")&&re(this.buffer[t+3]))return-1}return t}getLine(){let t=this.lineEndPos;return(typeof t!=
"number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){return this.pos+t<=this.buffer.length}setNext(t){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===Dt.BOM&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let r=t.length,n=t.indexOf("#");for(;n!==-1;){let s=t[n-1];if(s===" "||s==="	"){r=n-1;
break}else n=t.indexOf("#",n+1)}for(;;){let s=t[r-1];if(s===" "||s==="	")r-=1;else break}let o=(yield*this.pushCount(r))+(yield*this.pushSpaces(!0));return yield*this.pushCount(t.length-o),this.pushNewline(),
"stream"}if(this.atLineEnd()){let r=yield*this.pushSpaces(!0);return yield*this.pushCount(t.length-r),yield*this.pushNewline(),"stream"}return yield Dt.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let t=this.charAt(0);if(!t&&!this.atEnd)return this.setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let r=this.peek(3);if((r==="---"||r===
"...")&&re(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,r==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!re(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,r]=this.peek(2);if(!r&&!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||
t===":")&&re(r)){let n=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=n,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let t=this.getLine();if(t===null)return this.setNext("doc");let r=yield*this.pushIndicators();switch(t[r]){case"#":yield*this.pushCount(t.length-r);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(ms),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return r+=yield*this.parseBlockScalarHeader(),r+=yield*this.pushSpaces(!0),yield*this.pushCount(t.length-r),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let t,r,n=-1;do t=yield*this.pushNewline(),t>0?(r=yield*this.pushSpaces(!1),this.indentValue=n=r):r=0,
r+=yield*this.pushSpaces(!0);while(t+r>0);let o=this.getLine();if(o===null)return this.setNext("flow");if((n!==-1&&n<this.indentNext&&o[0]!=="#"||n===0&&(o.startsWith("---")||o.startsWith("..."))&&re(
o[3]))&&!(n===this.indentNext-1&&this.flowLevel===1&&(o[0]==="]"||o[0]==="}")))return this.flowLevel=0,yield Dt.FLOW_END,yield*this.parseLineStart();let s=0;for(;o[s]===",";)s+=yield*this.pushCount(1),
s+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(s+=yield*this.pushIndicators(),o[s]){case void 0:return"flow";case"#":return yield*this.pushCount(o.length-s),"flow";case"{":case"[":return yield*this.
pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(ms),
"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let i=this.charAt(1);if(this.flowKey||re(i)||i===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(
!0),"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),r=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;r!==-1&&this.buffer[r+1]==="'";)r=
this.buffer.indexOf("'",r+2);else for(;r!==-1;){let s=0;for(;this.buffer[r-1-s]==="\\";)s+=1;if(s%2===0)break;r=this.buffer.indexOf('"',r+1)}let n=this.buffer.substring(0,r),o=n.indexOf(`
`,this.pos);if(o!==-1){for(;o!==-1;){let s=this.continueScalar(o+1);if(s===-1)break;o=n.indexOf(`
`,s)}o!==-1&&(r=o-(n[o-1]==="\r"?2:1))}if(r===-1){if(!this.atEnd)return this.setNext("quoted-scalar");r=this.buffer.length}return yield*this.pushToIndex(r+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let r=this.buffer[++t];if(r==="+")this.blockScalarKeep=!0;else if(r>"0"&&r<="9")this.blockScalarIndent=Number(r)-1;else if(r!==
"-")break}return yield*this.pushUntil(r=>re(r)||r==="#")}*parseBlockScalar(){let t=this.pos-1,r=0,n;e:for(let s=this.pos;n=this.buffer[s];++s)switch(n){case" ":r+=1;break;case`
`:t=s,r=0;break;case"\r":{let i=this.buffer[s+1];if(!i&&!this.atEnd)return this.setNext("block-scalar");if(i===`
`)break}default:break e}if(!n&&!this.atEnd)return this.setNext("block-scalar");if(r>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=r:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let s=this.continueScalar(t+1);if(s===-1)break;t=this.buffer.indexOf(`
`,s)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let o=t+1;for(n=this.buffer[o];n===" ";)n=this.buffer[++o];if(n==="	"){for(;n==="	"||n===" "||n===
"\r"||n===`
`;)n=this.buffer[++o];t=o-1}else if(!this.blockScalarKeep)do{let s=t-1,i=this.buffer[s];i==="\r"&&(i=this.buffer[--s]);let c=s;for(;i===" ";)i=this.buffer[--s];if(i===`
`&&s>=this.pos&&s+1+r>c)t=s;else break}while(!0);return yield Dt.SCALAR,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>0,r=this.pos-1,n=this.pos-1,
o;for(;o=this.buffer[++n];)if(o===":"){let s=this.buffer[n+1];if(re(s)||t&&nn.has(s))break;r=n}else if(re(o)){let s=this.buffer[n+1];if(o==="\r"&&(s===`
`?(n+=1,o=`
`,s=this.buffer[n+1]):r=n),s==="#"||t&&nn.has(s))break;if(o===`
`){let i=this.continueScalar(n+1);if(i===-1)break;n=Math.max(n,i-2)}}else{if(t&&nn.has(o))break;r=n}return!o&&!this.atEnd?this.setNext("plain-scalar"):(yield Dt.SCALAR,yield*this.pushToIndex(r+1,!0),t?
"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,r){let n=this.buffer.slice(this.pos,t);return n?(yield n,this.pos+=n.length,n.length):(r&&(yield""),
0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(ms),t+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let r=this.flowLevel>0,n=this.charAt(1);if(re(n)||r&&nn.has(n)){r?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.pushSpaces(
!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,r=this.buffer[t];for(;!re(r)&&r!==">";)r=this.buffer[++t];return yield*this.pushToIndex(r===">"?t+1:t,!1)}else{let t=this.
pos+1,r=this.buffer[t];for(;r;)if(Eb.has(r))r=this.buffer[++t];else if(r==="%"&&xu.has(this.buffer[t+1])&&xu.has(this.buffer[t+2]))r=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){
let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let r=this.pos-1,n;do n=this.buffer[++r];while(n===" "||t&&n==="	");let o=r-this.pos;return o>0&&(yield this.buffer.substr(this.pos,o),this.pos=r),o}*pushUntil(t){
let r=this.pos,n=this.buffer[r];for(;!t(n);)n=this.buffer[++r];return yield*this.pushToIndex(r,!1)}};$u.Lexer=gs});var _s=w(zu=>{"use strict";var bs=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let r=0,n=this.lineStarts.length;for(;r<n;){let s=r+n>>1;this.lineStarts[s]<
t?r=s+1:n=s}if(this.lineStarts[r]===t)return{line:r+1,col:1};if(r===0)return{line:0,col:t};let o=this.lineStarts[r-1];return{line:r,col:t-o+1}}}};zu.LineCounter=bs});var ws=w(Eu=>{"use strict";var Tb=ar("process"),Pu=rn(),Cb=ys();function ze(e,t){for(let r=0;r<e.length;++r)if(e[r].type===t)return!0;return!1}function Ou(e){for(let t=0;t<e.length;++t)switch(e[t].type){case"\
space":case"comment":case"newline":break;default:return t}return-1}function Nu(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:
return!1}}function on(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.sep??t.start}case"block-seq":return e.items[e.items.length-1].start;default:
return[]}}function He(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++t]?.
type==="space";);return e.splice(t,e.length)}function sn(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let r=0;r<t.length;++r)e.push(t[r])}function Au(e){if(e.start.type==="flow-seq-st\
art")for(let t of e.items)t.sep&&!t.value&&!ze(t.start,"explicit-key-ind")&&!ze(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,Nu(t.value)?t.value.end?sn(t.value.end,t.sep):t.value.end=t.
sep:sn(t.start,t.sep),delete t.sep)}var vs=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new Cb.
Lexer,this.onNewLine=t}*parse(t,r=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let n of this.lexer.lex(t,r))yield*this.next(n);r||(yield*this.end())}*next(t){if(this.source=t,Tb.env.LOG_TOKENS&&
console.log("|",Pu.prettyToken(t)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=t.length;return}let r=Pu.tokenType(t);if(r)if(r==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type=
"scalar";else{switch(this.type=r,yield*this.step(),r){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+t.length);break;case"space":this.atNewLine&&t[0]===" "&&(this.
indent+=t.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=t.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}
this.offset+=t.length}else{let n=`Not a YAML token: ${t}`;yield*this.pop({type:"error",offset:this.offset,message:n,source:t}),this.offset+=t.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){
return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let t=this.peek(1);if(this.type==="doc-end"&&t?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.
stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!t)return yield*this.stream();switch(t.type){case"document":return yield*this.document(t);case"alias":case"scalar":case"sin\
gle-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(t);case"block-scalar":return yield*this.blockScalar(t);case"block-map":return yield*this.blockMap(t);case"block-seq":return yield*this.
blockSequence(t);case"flow-collection":return yield*this.flowCollection(t);case"doc-end":return yield*this.documentEnd(t)}yield*this.pop()}peek(t){return this.stack[this.stack.length-t]}*pop(t){let r=t??
this.stack.pop();if(!r)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield r;else{let n=this.peek(1);switch(r.type==="block-scala\
r"?r.indent="indent"in n?n.indent:0:r.type==="flow-collection"&&n.type==="document"&&(r.indent=0),r.type==="flow-collection"&&Au(r),n.type){case"document":n.value=r;break;case"block-scalar":n.props.push(
r);break;case"block-map":{let o=n.items[n.items.length-1];if(o.value){n.items.push({start:[],key:r,sep:[]}),this.onKeyLine=!0;return}else if(o.sep)o.value=r;else{Object.assign(o,{key:r,sep:[]}),this.onKeyLine=
!o.explicitKey;return}break}case"block-seq":{let o=n.items[n.items.length-1];o.value?n.items.push({start:[],value:r}):o.value=r;break}case"flow-collection":{let o=n.items[n.items.length-1];!o||o.value?
n.items.push({start:[],key:r,sep:[]}):o.sep?o.value=r:Object.assign(o,{key:r,sep:[]});return}default:yield*this.pop(),yield*this.pop(r)}if((n.type==="document"||n.type==="block-map"||n.type==="block-s\
eq")&&(r.type==="block-map"||r.type==="block-seq")){let o=r.items[r.items.length-1];o&&!o.sep&&!o.value&&o.start.length>0&&Ou(o.start)===-1&&(r.indent===0||o.start.every(s=>s.type!=="comment"||s.indent<
r.indent))&&(n.type==="document"?n.end=o.start:n.items.push({start:o.start}),r.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.
source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let t={type:"document",offset:this.offset,start:[]};this.type===
"doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.
value)return yield*this.lineEnd(t);switch(this.type){case"doc-start":{Ou(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"\
comment":case"newline":t.start.push(this.sourceToken);return}let r=this.startBlockValue(t);r?this.stack.push(r):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML doc\
ument`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let r=on(this.peek(2)),n=He(r),o;t.end?(o=t.end,o.push(this.sourceToken),delete t.end):o=[this.sourceToken];let s={type:"block-map",
offset:t.offset,indent:t.indent,items:[{start:n,key:t,sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=s}else yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"\
newline":t.props.push(this.sourceToken);return;case"scalar":if(t.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let r=this.source.indexOf(`
`)+1;for(;r!==0;)this.onNewLine(this.offset+r),r=this.source.indexOf(`
`,r)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let r=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,r.value){let n="end"in r.value?
r.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else r.sep?r.sep.push(this.sourceToken):r.start.push(this.
sourceToken);return;case"space":case"comment":if(r.value)t.items.push({start:[this.sourceToken]});else if(r.sep)r.sep.push(this.sourceToken);else{if(this.atIndentedComment(r.start,t.indent)){let o=t.items[t.
items.length-2]?.value?.end;if(Array.isArray(o)){sn(o,r.start),o.push(this.sourceToken),t.items.pop();return}}r.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let n=!this.onKeyLine&&this.
indent===t.indent,o=n&&(r.sep||r.explicitKey)&&this.type!=="seq-item-ind",s=[];if(o&&r.sep&&!r.value){let i=[];for(let c=0;c<r.sep.length;++c){let a=r.sep[c];switch(a.type){case"newline":i.push(c);break;case"\
space":break;case"comment":a.indent>t.indent&&(i.length=0);break;default:i.length=0}}i.length>=2&&(s=r.sep.splice(i[1]))}switch(this.type){case"anchor":case"tag":o||r.value?(s.push(this.sourceToken),t.
items.push({start:s}),this.onKeyLine=!0):r.sep?r.sep.push(this.sourceToken):r.start.push(this.sourceToken);return;case"explicit-key-ind":!r.sep&&!r.explicitKey?(r.start.push(this.sourceToken),r.explicitKey=
!0):o||r.value?(s.push(this.sourceToken),t.items.push({start:s,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(r.explicitKey)if(r.sep)if(r.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(ze(r.sep,"map-value-ind"))this.stack.push({type:"bloc\
k-map",offset:this.offset,indent:this.indent,items:[{start:s,key:null,sep:[this.sourceToken]}]});else if(Nu(r.key)&&!ze(r.sep,"newline")){let i=He(r.start),c=r.key,a=r.sep;a.push(this.sourceToken),delete r.
key,delete r.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:c,sep:a}]})}else s.length>0?r.sep=r.sep.concat(s,this.sourceToken):r.sep.push(this.sourceToken);else if(ze(
r.start,"newline"))Object.assign(r,{key:null,sep:[this.sourceToken]});else{let i=He(r.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.
sourceToken]}]})}else r.sep?r.value||o?t.items.push({start:s,key:null,sep:[this.sourceToken]}):ze(r.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:[],key:null,sep:[this.sourceToken]}]}):r.sep.push(this.sourceToken):Object.assign(r,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scala\
r":case"double-quoted-scalar":{let i=this.flowScalar(this.type);o||r.value?(t.items.push({start:s,key:i,sep:[]}),this.onKeyLine=!0):r.sep?this.stack.push(i):(Object.assign(r,{key:i,sep:[]}),this.onKeyLine=
!0);return}default:{let i=this.startBlockValue(t);if(i){if(i.type==="block-seq"){if(!r.explicitKey&&r.sep&&!ze(r.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected blo\
ck-seq-ind on same line with key",source:this.source});return}}else n&&t.items.push({start:s});this.stack.push(i);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let r=t.items[t.items.length-
1];switch(this.type){case"newline":if(r.value){let n="end"in r.value?r.value.end:void 0;(Array.isArray(n)?n[n.length-1]:void 0)?.type==="comment"?n?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else
r.start.push(this.sourceToken);return;case"space":case"comment":if(r.value)t.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(r.start,t.indent)){let o=t.items[t.items.length-2]?.value?.
end;if(Array.isArray(o)){sn(o,r.start),o.push(this.sourceToken),t.items.pop();return}}r.start.push(this.sourceToken)}return;case"anchor":case"tag":if(r.value||this.indent<=t.indent)break;r.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==t.indent)break;r.value||ze(r.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):r.start.push(this.sourceToken);return}if(this.indent>
t.indent){let n=this.startBlockValue(t);if(n){this.stack.push(n);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let r=t.items[t.items.length-1];if(this.type==="flow-error-end"){let n;do
yield*this.pop(),n=this.peek(1);while(n?.type==="flow-collection")}else if(t.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!r||r.sep?t.items.push({start:[this.sourceToken]}):r.start.
push(this.sourceToken);return;case"map-value-ind":!r||r.value?t.items.push({start:[],key:null,sep:[this.sourceToken]}):r.sep?r.sep.push(this.sourceToken):Object.assign(r,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!r||r.value?t.items.push({start:[this.sourceToken]}):r.sep?r.sep.push(this.sourceToken):r.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let o=this.flowScalar(this.type);!r||r.value?t.items.push({start:[],key:o,sep:[]}):r.sep?this.stack.push(o):Object.assign(r,{
key:o,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):(yield*this.pop(),yield*this.step())}else{let n=this.
peek(2);if(n.type==="block-map"&&(this.type==="map-value-ind"&&n.indent===t.indent||this.type==="newline"&&!n.items[n.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&n.type!=="flow-collection"){let o=on(n),s=He(o);Au(t);let i=t.end.splice(1,t.end.length);i.push(this.sourceToken);let c={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:s,key:t,
sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=c}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let r=this.source.indexOf(`
`)+1;for(;r!==0;)this.onNewLine(this.offset+r),r=this.source.indexOf(`
`,r)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let r=on(t),n=He(r);return n.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let r=on(t),n=He(r);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(t,r){return this.type!==
"comment"||this.indent<=r?!1:t.every(n=>n.type==="newline"||n.type==="space")}*documentEnd(t){this.type!=="doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};Eu.Parser=vs});var Lu=w(qt=>{"use strict";var Iu=cs(),Zb=Nt(),Mt=Tt(),Lb=oo(),Db=A(),Mb=_s(),Tu=ws();function Cu(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new Mb.LineCounter||null,prettyErrors:t}}
function qb(e,t={}){let{lineCounter:r,prettyErrors:n}=Cu(t),o=new Tu.Parser(r?.addNewLine),s=new Iu.Composer(t),i=Array.from(s.compose(o.parse(e)));if(n&&r)for(let c of i)c.errors.forEach(Mt.prettifyError(
e,r)),c.warnings.forEach(Mt.prettifyError(e,r));return i.length>0?i:Object.assign([],{empty:!0},s.streamInfo())}function Zu(e,t={}){let{lineCounter:r,prettyErrors:n}=Cu(t),o=new Tu.Parser(r?.addNewLine),
s=new Iu.Composer(t),i=null;for(let c of s.compose(o.parse(e),!0,e.length))if(!i)i=c;else if(i.options.logLevel!=="silent"){i.errors.push(new Mt.YAMLParseError(c.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return n&&r&&(i.errors.forEach(Mt.prettifyError(e,r)),i.warnings.forEach(Mt.prettifyError(e,r))),i}function Rb(e,t,r){let n;
typeof t=="function"?n=t:r===void 0&&t&&typeof t=="object"&&(r=t);let o=Zu(e,r);if(!o)return null;if(o.warnings.forEach(s=>Lb.warn(o.options.logLevel,s)),o.errors.length>0){if(o.options.logLevel!=="si\
lent")throw o.errors[0];o.errors=[]}return o.toJS(Object.assign({reviver:n},r))}function jb(e,t,r){let n=null;if(typeof t=="function"||Array.isArray(t)?n=t:r===void 0&&t&&(r=t),typeof r=="string"&&(r=
r.length),typeof r=="number"){let o=Math.round(r);r=o<1?void 0:o>8?{indent:8}:{indent:o}}if(e===void 0){let{keepUndefined:o}=r??t??{};if(!o)return}return Db.isDocument(e)&&!n?e.toString(r):new Zb.Document(
e,n,r).toString(r)}qt.parse=Rb;qt.parseAllDocuments=qb;qt.parseDocument=Zu;qt.stringify=jb});var ks=w(E=>{"use strict";var Fb=cs(),Bb=Nt(),Ub=jo(),Ss=Tt(),Kb=ht(),Pe=A(),Jb=Se(),Vb=q(),Yb=xe(),Wb=$e(),Gb=rn(),Hb=ys(),Xb=_s(),Qb=ws(),cn=Lu(),Du=lt();E.Composer=Fb.Composer;E.Document=Bb.Document;
E.Schema=Ub.Schema;E.YAMLError=Ss.YAMLError;E.YAMLParseError=Ss.YAMLParseError;E.YAMLWarning=Ss.YAMLWarning;E.Alias=Kb.Alias;E.isAlias=Pe.isAlias;E.isCollection=Pe.isCollection;E.isDocument=Pe.isDocument;
E.isMap=Pe.isMap;E.isNode=Pe.isNode;E.isPair=Pe.isPair;E.isScalar=Pe.isScalar;E.isSeq=Pe.isSeq;E.Pair=Jb.Pair;E.Scalar=Vb.Scalar;E.YAMLMap=Yb.YAMLMap;E.YAMLSeq=Wb.YAMLSeq;E.CST=Gb;E.Lexer=Hb.Lexer;E.LineCounter=
Xb.LineCounter;E.Parser=Qb.Parser;E.parse=cn.parse;E.parseAllDocuments=cn.parseAllDocuments;E.parseDocument=cn.parseDocument;E.stringify=cn.stringify;E.visit=Du.visit;E.visitAsync=Du.visitAsync});var vh=w(ut=>{"use strict";ut.__esModule=!0;ut.distance=ut.closest=void 0;var ye=new Uint32Array(65536),Lw=function(e,t){for(var r=e.length,n=t.length,o=1<<r-1,s=-1,i=0,c=r,a=r;a--;)ye[e.charCodeAt(a)]|=
1<<a;for(a=0;a<n;a++){var u=ye[t.charCodeAt(a)],l=u|i;u|=(u&s)+s^s,i|=~(u|s),s&=u,i&o&&c++,s&o&&c--,i=i<<1|1,s=s<<1|~(l|i),i&=l}for(a=r;a--;)ye[e.charCodeAt(a)]=0;return c},Dw=function(e,t){for(var r=t.
length,n=e.length,o=[],s=[],i=Math.ceil(r/32),c=Math.ceil(n/32),a=0;a<i;a++)s[a]=-1,o[a]=0;for(var u=0;u<c-1;u++){for(var l=0,f=-1,p=u*32,h=Math.min(32,n)+p,m=p;m<h;m++)ye[e.charCodeAt(m)]|=1<<m;for(var a=0;a<
r;a++){var d=ye[t.charCodeAt(a)],g=s[a/32|0]>>>a&1,b=o[a/32|0]>>>a&1,_=d|l,$=((d|b)&f)+f^f|d|b,x=l|~($|f),v=f&$;x>>>31^g&&(s[a/32|0]^=1<<a),v>>>31^b&&(o[a/32|0]^=1<<a),x=x<<1|g,v=v<<1|b,f=v|~(_|x),l=x&
_}for(var m=p;m<h;m++)ye[e.charCodeAt(m)]=0}for(var S=0,O=-1,k=u*32,T=Math.min(32,n-k)+k,m=k;m<T;m++)ye[e.charCodeAt(m)]|=1<<m;for(var K=n,a=0;a<r;a++){var d=ye[t.charCodeAt(a)],g=s[a/32|0]>>>a&1,b=o[a/
32|0]>>>a&1,_=d|S,$=((d|b)&O)+O^O|d|b,x=S|~($|O),v=O&$;K+=x>>>n-1&1,K-=v>>>n-1&1,x>>>31^g&&(s[a/32|0]^=1<<a),v>>>31^b&&(o[a/32|0]^=1<<a),x=x<<1|g,v=v<<1|b,O=v|~(_|x),S=x&_}for(var m=k;m<T;m++)ye[e.charCodeAt(
m)]=0;return K},_h=function(e,t){if(e.length<t.length){var r=t;t=e,e=r}return t.length===0?e.length:e.length<=32?Lw(e,t):Dw(e,t)};ut.distance=_h;var Mw=function(e,t){for(var r=1/0,n=0,o=0;o<t.length;o++){
var s=_h(e,t[o]);s<r&&(r=s,n=o)}return t[n]};ut.closest=Mw});var qu=jn(ks(),1);import{dirname as e_,join as t_}from"node:path";var xs="dsh-frugal",r_=["agentPresets","loader"],Mu=Symbol.for("dsh-frugal.inheriting");function uk(e,t){return e.get("agentPresets")?.
composedPreset(t.ctx)}function Ru(e){let t=(0,qu.parse)(e,{customTags:[{tag:"tag:yaml.org,2002:js",resolve:r=>({__jsExpr:r})}]});if(!Array.isArray(t))throw new Error("a preset must be a list of rows");
return t}function ju(e,t){return e.map(r=>({...r,...r.id===void 0?{}:{id:`inherited-${r.id}`},name:r.name.startsWith(".")?t_(t,r.name):r.name,...r.group&&Array.isArray(r.config)?{config:ju(r.config,t)}:
{}}))}async function lk(e,t){let r=e.get("agentPresets"),[{path:n},o]=await Promise.all([r.resolve(t),r.read(t)]),s=Ru(o);if(t===xs||Mu in e||s.some(i=>i.config?.from===xs))throw new Error(`dsh-frugal\
 cannot inherit from "${t}": the presets would form a cycle. Set "from" to another preset.`);await e.extend({[Mu]:!0}).plugin(e.get("loader").builtins.group,ju(s,e_(n)))}function fk(e,t,r,n){e.inject(
[...r_],o=>{let s=o.get("agentPresets");if(!s.register)return;let i=async()=>{let c=()=>s.readDocument(t()),{content:a}=await c().catch(()=>o.get("loader").await().then(c));return s.register?.({...r(),
id:xs,plugins:Ru(a)})};o.effect(()=>{let c=i().catch(n);return async()=>(await c)?.()})})}import{readFileSync as n_}from"node:fs";function Fu(e){return new TextDecoder().decode(n_(e))}var kh=jn(ks(),1);import{existsSync as Rw}from"node:fs";var P={};Wi(P,{BIGINT_FORMAT_RANGES:()=>fn,CONSTANT_CATCH:()=>Qu,Class:()=>Ps,NUMBER_FORMAT_RANGES:()=>Bt,aborted:()=>oe,allowsEval:()=>Is,assert:()=>u_,assertEqual:()=>o_,assertIs:()=>c_,assertNever:()=>a_,
assertNotEqual:()=>s_,assignProp:()=>G,attachSchema:()=>Ut,base64ToUint8Array:()=>Hu,base64urlToUint8Array:()=>O_,cached:()=>Rt,captureStackTrace:()=>un,cleanEnum:()=>P_,cleanRegex:()=>jt,clone:()=>ne,
cloneDef:()=>p_,codePointLength:()=>Kt,constantCatch:()=>el,createTransparentProxy:()=>b_,defineLazy:()=>Uu,defineLazyInternal:()=>N,derived:()=>I_,esc:()=>Ns,escapeRegex:()=>qe,explicitlyAborted:()=>Zs,
extend:()=>w_,finalizeIssue:()=>se,floatSafeRemainder:()=>As,getElementAtPath:()=>d_,getEnumValues:()=>et,getLengthableOrigin:()=>Jt,getParsedType:()=>y_,getSizableOrigin:()=>Gu,hexToUint8Array:()=>N_,
hide:()=>hn,installLazyProp:()=>L_,isObject:()=>Qe,isPlainObject:()=>Ne,issue:()=>rt,joinValues:()=>an,jsonStringifyReplacer:()=>tt,members:()=>Ds,merge:()=>k_,mergeDefs:()=>de,normalizeParams:()=>z,nullish:()=>Os,
numKeys:()=>g_,objectClone:()=>l_,omit:()=>v_,optionalKeys:()=>Cs,own:()=>Ae,parsedType:()=>Ls,partial:()=>x_,pick:()=>__,prefixIssues:()=>he,primitiveTypes:()=>Yu,promiseAllObject:()=>h_,propertyKeyTypes:()=>Ts,
randomString:()=>m_,rawShape:()=>Ft,required:()=>$_,safeExtend:()=>S_,shallowClone:()=>Vu,sizeCaps:()=>dn,slugify:()=>Es,stringifyPrimitive:()=>ln,toZod:()=>i_,uint8ArrayToBase64:()=>Xu,uint8ArrayToBase64url:()=>A_,
uint8ArrayToHex:()=>E_,unwrapMessage:()=>Xe});function o_(e){return e}function s_(e){return e}function i_(){return e=>e}function c_(e){}function a_(e){throw new Error("Unexpected value in exhaustive check")}function u_(e){}function et(e){let t=Object.
values(e).filter(n=>typeof n=="number");return Object.entries(e).filter(([n,o])=>t.indexOf(+n)===-1).map(([n,o])=>o)}function an(e,t="|"){return e.map(r=>ln(r)).join(t)}function tt(e,t){return typeof t==
"bigint"?t.toString():t}var zs=class{constructor(t){this._getter=t,this._value=void 0}get value(){let t=this._getter;return t!==void 0&&(this._value=t(),this._getter=void 0),this._value}};function Rt(e){
return new zs(e)}function Os(e){return e==null}function jt(e){let t=e.startsWith("^")?1:0,r=e.endsWith("$")?e.length-1:e.length;return e.slice(t,r)}function As(e,t){let r=e/t,n=Math.round(r),o=4*Number.
EPSILON*Math.max(Math.abs(r),1);return Math.abs(r-n)<o?0:r-n}var Bu=Symbol("evaluating");function Uu(e,t,r){let n;Object.defineProperty(e,t,{get(){if(n!==Bu)return n===void 0&&(n=Bu,n=r()),n},set(o){Object.
defineProperty(e,t,{value:o})},configurable:!0})}function l_(e){return Object.create(Object.getPrototypeOf(e),Object.getOwnPropertyDescriptors(e))}function G(e,t,r){Object.defineProperty(e,t,{value:r,
writable:!0,enumerable:!0,configurable:!0})}function Ft(e){let t=Object.getOwnPropertyDescriptor(e,"shape");return t?.get?t.get.raw:t?.value}function pe(e){return Ft(e._zod.def)??e._zod.def.shape}function Ku(e,t,r){
Object.defineProperty(e,t,{get(){let n=r();return G(this,t,n),n},enumerable:!0,configurable:!0})}function Ju(e,t,r){t in e?G(e,t,r):e[t]=r}function Me(e,t,r,n){let o=pe(t);for(let s of r){let i=Object.
getOwnPropertyDescriptor(o,s);i.enumerable&&(i.get?Ku(e,s,()=>{let c=t._zod.def.shape[s];return n?n(c,s):c}):Ju(e,s,n?n(i.value,s):i.value))}}function f_(e,t){for(let r of Reflect.ownKeys(t)){let n=Object.
getOwnPropertyDescriptor(t,r);n.enumerable&&(n.get?Ku(e,r,()=>t[r]):Ju(e,r,n.value))}}function de(...e){let t={};for(let r of e){let n=Object.getOwnPropertyDescriptors(r);Object.assign(t,n)}return Object.
defineProperties({},t)}function p_(e){return de(e._zod.def)}function d_(e,t){return t?t.reduce((r,n)=>r?.[n],e):e}function h_(e){let t=Object.keys(e),r=t.map(n=>e[n]);return Promise.all(r).then(n=>{let o={};
for(let s=0;s<t.length;s++)o[t[s]]=n[s];return o})}function m_(e=10){let t="abcdefghijklmnopqrstuvwxyz",r="";for(let n=0;n<e;n++)r+=t[Math.floor(Math.random()*t.length)];return r}function Ns(e){return JSON.
stringify(e)}function Es(e){return e.toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}var un="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function Qe(e){
return typeof e=="object"&&e!==null&&!Array.isArray(e)}var Is=Rt(()=>{if(W.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{let e=Function;return new e(""),!0}catch{
return!1}});function Ne(e){if(Qe(e)===!1)return!1;let t=e.constructor;if(t===void 0||typeof t!="function")return!0;let r=t.prototype;return!(Qe(r)===!1||Object.prototype.hasOwnProperty.call(r,"isProto\
typeOf")===!1)}function Vu(e){return Ne(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}function g_(e){let t=0;for(let r in e)Object.prototype.hasOwnProperty.
call(e,r)&&t++;return t}var y_=e=>{let t=typeof e;switch(t){case"undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(e)?"nan":"number";case"boolean":return"boolea\
n";case"function":return"function";case"bigint":return"bigint";case"symbol":return"symbol";case"object":return Array.isArray(e)?"array":e===null?"null":e.then&&typeof e.then=="function"&&e.catch&&typeof e.
catch=="function"?"promise":typeof Map<"u"&&e instanceof Map?"map":typeof Set<"u"&&e instanceof Set?"set":typeof Date<"u"&&e instanceof Date?"date":typeof File<"u"&&e instanceof File?"file":"object";default:
throw new Error(`Unknown data type: ${t}`)}},Ts=new Set(["string","number","symbol"]),Yu=new Set(["string","number","bigint","boolean","symbol","undefined"]);function qe(e){return e.replace(/[.*+?^${}()|[\]\\]/g,
"\\$&")}function ne(e,t,r){let n=new e._zod.constr(t??e._zod.def);return(!t||r?.parent)&&(n._zod.parent=e),n}function z(e){let t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==
void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function b_(e){
let t;return new Proxy({},{get(r,n,o){return t??(t=e()),Reflect.get(t,n,o)},set(r,n,o,s){return t??(t=e()),Reflect.set(t,n,o,s)},has(r,n){return t??(t=e()),Reflect.has(t,n)},deleteProperty(r,n){return t??
(t=e()),Reflect.deleteProperty(t,n)},ownKeys(r){return t??(t=e()),Reflect.ownKeys(t)},getOwnPropertyDescriptor(r,n){return t??(t=e()),Reflect.getOwnPropertyDescriptor(t,n)},defineProperty(r,n,o){return t??
(t=e()),Reflect.defineProperty(t,n,o)}})}function ln(e){return typeof e=="bigint"?e.toString()+"n":typeof e=="string"?`"${e}"`:`${e}`}function Cs(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&
e[t]._zod.optout==="optional")}var Bt={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],
float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},fn={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function __(e,t){let r=e._zod.
def,n=r.checks;if(n&&n.length>0)throw new Error(".pick() cannot be used on object schemas containing refinements");let s={};return Me(s,e,pn(e,t)),ne(e,de(r,{shape:s,checks:[]}))}function pn(e,t){let r=pe(
e),n=[];for(let o of Reflect.ownKeys(t)){if(!Object.getOwnPropertyDescriptor(r,o)?.enumerable)throw new Error(`Unrecognized key: "${String(o)}"`);t[o]&&n.push(o)}return n}function v_(e,t){let r=e._zod.
def,n=r.checks;if(n&&n.length>0)throw new Error(".omit() cannot be used on object schemas containing refinements");let s=new Set(pn(e,t)),i={};return Me(i,e,Reflect.ownKeys(pe(e)).filter(c=>!s.has(c))),
ne(e,de(r,{shape:i,checks:[]}))}function w_(e,t){if(!Ne(t))throw new Error("Invalid input to extend: expected a plain object");let r=e._zod.def.checks;if(r&&r.length>0){let o=pe(e);for(let s of Reflect.
ownKeys(t))if(Object.getOwnPropertyDescriptor(o,s)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return ne(e,de(e._zod.def,{shape:Wu(
e,t)}))}function Wu(e,t){let r={};return Me(r,e,Reflect.ownKeys(pe(e))),f_(r,t),r}function S_(e,t){if(!Ne(t))throw new Error("Invalid input to safeExtend: expected a plain object");return ne(e,de(e._zod.
def,{shape:Wu(e,t)}))}function k_(e,t){if(!t?._zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw new Error(
".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");let r={};Me(r,e,Reflect.ownKeys(pe(e))),Me(r,t,Reflect.ownKeys(pe(t)));let n=de(e._zod.def,{shape:r,get catchall(){
return t._zod.def.catchall},checks:t._zod.def.checks??[]});return ne(e,n)}function x_(e,t,r,n="partial"){let s=t._zod.def.checks;if(s&&s.length>0)throw new Error(`.${n}() cannot be used on object sche\
mas containing refinements`);let c=r?new Set(pn(t,r)):void 0,a={};return Me(a,t,Reflect.ownKeys(pe(t)),e&&((u,l)=>c&&!c.has(l)?u:new e({type:"optional",innerType:u}))),ne(t,de(t._zod.def,{shape:a,checks:[]}))}
function $_(e,t,r){let n=r?new Set(pn(t,r)):void 0,o={};return Me(o,t,Reflect.ownKeys(pe(t)),(s,i)=>n&&!n.has(i)?s:new e({type:"nonoptional",innerType:s})),ne(t,de(t._zod.def,{shape:o}))}function oe(e,t=0){
if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue!==!0)return!0;return!1}function Zs(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.
continue===!1)return!0;return!1}function he(e,t){return t.map(r=>{var n;return(n=r).path??(n.path=[]),r.path.unshift(e),r})}function Xe(e){return typeof e=="string"?e:e?.message}function dn(e){let t=[];
for(let r of e??[]){let n=r._zod.def;if(!/_(length|size)$|_equals$/.test(n.check))break;let o=n.maximum??n.length??n.size;o>=0&&t.push([o,r])}return t}function Ut(e,t,r){var n;for(let o=t;o<e.length;o++)
(n=e[o]).schema??(n.schema=r)}function se(e,t,r){var n;let o=e.inst?._zod?.traits;o?.has("$ZodType")&&(o.has("$ZodCheck")?(n=e).schema??(n.schema=e.inst):e.schema=e.inst);let s=e.schema!==e.inst?e.schema?.
_zod.def?.error:void 0,i=e.message?e.message:Xe(e.inst?._zod.def?.error?.(e))??Xe(s?.(e))??Xe(t?.error?.(e))??Xe(r.customError?.(e))??Xe(r.localeError?.(e))??"Invalid input",c={};for(let a of Object.keys(
e))a==="inst"||a==="schema"||a==="continue"||a==="input"||a==="__proto__"||(c[a]=e[a]);return c.path??(c.path=[]),c.message=i,t?.reportInput&&(c.input=e.input),c}function Gu(e){return e instanceof Set?
"set":e instanceof Map?"map":e instanceof File?"file":"unknown"}var z_=/[\uD800-\uDBFF]/;function Kt(e){let t=e.length;if(!z_.test(e))return t;let r=t;for(let n=0;n<t-1;n++)(e.charCodeAt(n)&64512)===55296&&
(e.charCodeAt(n+1)&64512)===56320&&(r--,n++);return r}function Jt(e){return Array.isArray(e)?"array":typeof e=="string"?"string":"unknown"}function Ls(e){let t=typeof e;switch(t){case"number":return Number.
isNaN(e)?"nan":"number";case"object":{if(e===null)return"null";if(Array.isArray(e))return"array";let r=e;if(r&&Object.getPrototypeOf(r)!==Object.prototype&&"constructor"in r&&r.constructor)return r.constructor.
name}}return t}function rt(...e){let[t,r,n]=e;return typeof t=="string"?{message:t,code:"custom",input:r,inst:n}:{...t}}function P_(e){return Object.entries(e).filter(([t,r])=>Number.isNaN(Number.parseInt(
t,10))).map(t=>t[1])}function Hu(e){let t=atob(e),r=new Uint8Array(t.length);for(let n=0;n<t.length;n++)r[n]=t.charCodeAt(n);return r}function Xu(e){let t="";for(let r=0;r<e.length;r++)t+=String.fromCharCode(
e[r]);return btoa(t)}function O_(e){let t=e.replace(/-/g,"+").replace(/_/g,"/"),r="=".repeat((4-t.length%4)%4);return Hu(t+r)}function A_(e){return Xu(e).replace(/\+/g,"-").replace(/\//g,"_").replace(
/=/g,"")}function N_(e){let t=e.replace(/^0x/,"");if(t.length%2!==0)throw new Error("Invalid hex string length");let r=new Uint8Array(t.length/2);for(let n=0;n<t.length;n+=2)r[n/2]=Number.parseInt(t.slice(
n,n+2),16);return r}function E_(e){return Array.from(e).map(t=>t.toString(16).padStart(2,"0")).join("")}var Ps=class{constructor(...t){}};function Ds(e,t){for(let r in t){let n=Object.getOwnPropertyDescriptor(
t,r);n.get?Object.defineProperty(e,r,{...n,enumerable:!1}):T_(e,r,n.value)}}function Ae(e,t,r,n=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:n,value:r}),r}function hn(e,t,r){
return Ae(e,t,r,!1)}function I_(e,t){for(let r in e){let n=e[r];Object.defineProperty(t,r,{configurable:!0,enumerable:!0,get(){return Ae(this,r,n(this))},set(o){Ae(this,r,o)}})}return t}function T_(e,t,r){
Object.defineProperty(e,t,{configurable:!0,get(){return this==null?r:Ae(this,t,r.bind(this))},set(n){Ae(this,t,n)}})}function C_(e,t){let r=Object.getPrototypeOf(e);return t in r?void 0:r}var $s,Oe=!1,
Z_={configurable:!0,get(){Oe=!0}};function N(e,t,r){let n=Object.getPrototypeOf(e._zod);if(t in n&&$s!==e._zod){$s=void 0;return}$s=e._zod,Object.defineProperty(n,t,{configurable:!0,get(){Object.defineProperty(
this,t,Z_);let o=Oe;Oe=!1;try{let s=r(this);return Oe?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:s}),Oe=Oe||o,s}catch(s){throw delete this[t],Oe=Oe||o,s}},set(o){Object.
defineProperty(this,t,{configurable:!0,writable:!0,value:o})}})}function L_(e,t,r,n){let o=C_(e,t);o&&Object.defineProperty(o,t,{configurable:!0,get(){let s={configurable:!0,writable:!0,enumerable:n,value:void 0};
return Object.defineProperty(this,t,s),s.value=r(this),Object.defineProperty(this,t,s),s.value},set(s){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:n,value:s})}})}var Qu="~cons\
tantCatch";function el(e){let t=()=>e;return t[Qu]=!0,t}var tl;var Ms={value:void 0,enumerable:!1},rl="captureStackTrace"in Error?Error:null;function D_(e){let t=rl;if(t){let r=t.stackTraceLimit;if(typeof r=="number"){try{t.stackTraceLimit=0}catch{return rl=null,
new e}try{return new e}finally{t.stackTraceLimit=r}}}return new e}function y(e,t,r,n){let o={};function s(p){this.def=p,this.constr=f,this.traits=new Set}s.prototype=o;let i=r,c=i&&new WeakSet;function a(p,h){
if(p._zod){if(p._zod.traits.has(e))return}else{Ms.value=new s(h);try{Object.defineProperty(p,"_zod",Ms)}finally{Ms.value=void 0}}if(p._zod.traits.add(e),t(p,h),c){let d=Object.getPrototypeOf(p),g=p._zod.
constr.prototype,b=d;for(;b&&b!==g;)b=Object.getPrototypeOf(b);let _=b??d;c.has(_)||(c.add(_),Ds(_,i))}let m=f.prototype;for(let d in m)Object.prototype.hasOwnProperty.call(m,d)&&(d in p||(p[d]=m[d].bind(
p)))}let u=n?.Parent??Object;class l extends u{}Object.defineProperty(l,"name",{value:e});function f(p){let h=n?.Parent?D_(l):this;a(h,p);let m=h._zod.deferred;if(m){for(let g of m)g();h._zod.deferred=
void 0}let d=globalThis.__zod_globalConfig?.postProcessor;return d&&d(h),h}return Object.defineProperty(f,"init",{value:a}),Object.defineProperty(f,Symbol.hasInstance,{value:p=>n?.Parent&&p instanceof
n.Parent?!0:p?._zod?.traits?.has(e)}),Object.defineProperty(f,"name",{value:e}),f}var ie=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}},nt=class extends Error{constructor(t){super(`Encountered unidirectional tra\
nsform during encode: ${t}`),this.name="ZodEncodeError"}};(tl=globalThis).__zod_globalConfig??(tl.__zod_globalConfig={});var W=globalThis.__zod_globalConfig;function H(e){return e&&Object.assign(W,e),
W}function M_(){let e=this._zod;return e.message??(e.message=JSON.stringify(e.def,tt,2)),e.message}function q_(e){this._zod.message=e}var R_={get:M_,set:q_,enumerable:!0,configurable:!0},Rs={value:void 0,
enumerable:!1},nl=new WeakSet([Object.prototype,Error.prototype]),ol=(e,t)=>{e.name="$ZodError",Rs.value=t,Object.defineProperty(e,"issues",Rs),Rs.value=void 0,Object.defineProperty(e,"message",R_);let r=Object.
getPrototypeOf(e);nl.has(r)||(nl.add(r),Object.defineProperty(r,"toString",{configurable:!0,enumerable:!1,get(){let n=()=>this.message;return Object.defineProperty(this,"toString",{value:n,configurable:!0,
writable:!0}),n},set(n){Object.defineProperty(this,"toString",{value:n,configurable:!0,writable:!0})}}))},sl=y("$ZodError",ol),bk=y("$ZodError",ol,void 0,{Parent:Error});function j_(e,t,r){return Object.
prototype.hasOwnProperty.call(e,t)||(t==="__proto__"?Object.defineProperty(e,t,{value:r(),writable:!0,enumerable:!0,configurable:!0}):e[t]=r()),e[t]}function il(e,t=r=>r.message){let r={},n=[];for(let o of e.
issues)o.path.length>0?j_(r,o.path[0],()=>[]).push(t(o)):n.push(t(o));return{formErrors:n,fieldErrors:r}}function cl(e,t=r=>r.message){let r={_errors:[]},n=(o,s=[])=>{for(let i of o.issues)if(i.code===
"invalid_union"&&i.errors.length)i.errors.map(c=>n({issues:c},[...s,...i.path]));else if(i.code==="invalid_key")n({issues:i.issues},[...s,...i.path]);else if(i.code==="invalid_element")n({issues:i.issues},
[...s,...i.path]);else{let c=[...s,...i.path];if(c.length===0)r._errors.push(t(i));else{let a=r,u=0;for(;u<c.length;){let l=c[u],f=u===c.length-1;if(l==="_errors"){f&&a._errors.push(t(i)),u++;continue}
Object.prototype.hasOwnProperty.call(a,l)||Object.defineProperty(a,l,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let p=a[l];f&&p._errors.push(t(i)),a=p,u++}}}};return n(e),r}function mn(e,t){return{callee:t?.callee??e,Err:t?.Err}}var gn=e=>{let t=(r,n,o,s)=>{let i=o?{...o,async:!1}:{async:!1},c=r._zod.run({value:n,issues:[]},i);if(c instanceof Promise)throw new ie;if(c.issues.
length){let a=new(s?.Err??e)(c.issues.map(u=>se(u,i,H())));throw un(a,s?.callee??t),a}return c.value};return t};var yn=e=>{let t=async(r,n,o,s)=>{let i=o?{...o,async:!0}:{async:!0},c=r._zod.run({value:n,issues:[]},i);if(c instanceof Promise&&(c=await c),c.issues.length){let a=new(s?.Err??e)(c.issues.map(u=>se(u,
i,H())));throw un(a,s?.callee??t),a}return c.value};return t};var bn=e=>(t,r,n)=>{let o=n?{...n,async:!1}:{async:!1},s=t._zod.run({value:r,issues:[]},o);if(s instanceof Promise)throw new ie;return s.issues.length?al(e,s.issues,o):{success:!0,data:s.value}};function al(e,t,r){let n;return{success:!1,get error(){return n||(n=new e(t.map(o=>se(o,r,H()))),t=void 0,r=void 0),n},set error(o){n=o,t=void 0,r=void 0}}}var _n=e=>async(t,r,n)=>{let o=n?{...n,async:!0}:
{async:!0},s=t._zod.run({value:r,issues:[]},o);return s instanceof Promise&&(s=await s),s.issues.length?al(e,s.issues,o):{success:!0,data:s.value}};var F_=Symbol.for("zod.compile.invalid"),B_=Symbol.for("zod.compile.fallback"),js=((e,t,r)=>{let n=e._zod.bag.validator;if(n!==void 0){if(n(t)!==F_)return!0;if(n.definite===!0&&r===void 0)return!1}return U_(
e,t,r)});function U_(e,t,r){let n=r?{...r,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},o=e._zod.bag.fallbackRun,s;if(o?(n[B_]=!0,s=o({value:t,issues:[]},n)):s=e._zod.run({value:t,issues:[]},n),s instanceof
Promise)throw new ie;return s.issues.length===0}var Fs=async(e,t,r)=>{let n=r?{...r,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0},o=e._zod.run({value:t,issues:[]},n);return o instanceof Promise&&(o=
await o),o.issues.length===0},ul=e=>{let t=gn(e),r=(n,o,s,i)=>{let c=s?{...s,direction:"backward"}:{direction:"backward"};return t(n,o,c,mn(r,i))};return r};var ll=e=>{let t=gn(e),r=(n,o,s,i)=>t(n,o,s,mn(r,i));return r};var fl=e=>{let t=yn(e),r=async(n,o,s,i)=>{let c=s?{...s,direction:"backward"}:{direction:"backward"};return await t(n,o,c,mn(r,i))};return r};var pl=e=>{let t=yn(e),r=async(n,o,s,i)=>await t(n,o,s,mn(r,i));return r};var dl=e=>(t,r,n)=>{let o=n?{...n,direction:"backward"}:{direction:"backward"};return bn(e)(t,r,o)};var hl=e=>(t,r,n)=>bn(e)(t,r,n);var ml=e=>async(t,r,n)=>{let o=n?{...n,direction:"backward"}:{direction:"backward"};return _n(e)(t,r,o)};var gl=e=>async(t,r,n)=>_n(e)(t,r,n);var yl=/^[cC][0-9a-z]{6,}$/,bl=/^[0-9a-z]+$/,_l=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,vl=/^[0-9a-vA-V]{20}$/,wl=/^[A-Za-z0-9]{27}$/,Sl=/^[a-zA-Z0-9_-]{21}$/;function kl(e){return new RegExp(`^[\
a-zA-Z0-9_-]{${e}}$`)}var xl=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;var $l=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,Us=e=>e?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):
/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;var zl=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;var K_="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function Pl(){return new RegExp(K_,"u")}var Ol=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
Al=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;var Nl=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,El=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
Il=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,Tl=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;var Cl=/^https?$/,Zl=/^\+[1-9]\d{6,14}$/;var Ll="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|\
2[0-8])))";function J_(e){return new RegExp(`^${e}$`)}var Dl=J_(Ll);function Bs(e){let t="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof e.precision=="number"?e.precision===-1?`${t}`:e.precision===0?`${t}\
:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function Ml(e){return new RegExp(`^${Bs(e)}$`)}function ql(e){let t=["Z"];e.offset&&
t.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");let r=`${Bs({precision:e.precision,seconds:!0})}(?:${t.join("|")})`,n=e.local?`${r}|${Bs({precision:e.precision})}`:r;return new RegExp(`^${Ll}T(?:${n})$`)}
var Rl=/^[\s\S]{0,}$/;var jl=/^-?\d+n?$/,Ks=/^-?\d+$/,Vt=/^-?\d+(?:\.\d+)?$/,Fl=/^(?:true|false)$/i;var Bl=/^[^A-Z]*$/,Ul=/^[^a-z]*$/;var U=y("$ZodCheck",(e,t)=>{var r;e._zod??(e._zod={}),e._zod.def=t,(r=e._zod).onattach??(r.onattach=[])});var Js=e=>{let t=e.value;return!Os(t)&&t.length!==void 0},vn={number:"number",bigint:"bigint",object:"date"},Vs=y("$ZodCheckLessThan",(e,t)=>{U.init(e,t);let r=vn[typeof t.value];e._zod.check=n=>{(t.inclusive?
n.value<=t.value:n.value<t.value)||n.issues.push({origin:vn[typeof n.value]??r,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:n.value,inclusive:t.inclusive,inst:e,continue:!t.
abort})}}),Ys=y("$ZodCheckGreaterThan",(e,t)=>{U.init(e,t);let r=vn[typeof t.value];e._zod.check=n=>{(t.inclusive?n.value>=t.value:n.value>t.value)||n.issues.push({origin:vn[typeof n.value]??r,code:"t\
oo_small",minimum:typeof t.value=="object"?t.value.getTime():t.value,input:n.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),Kl=y("$ZodCheckMultipleOf",(e,t)=>{U.init(e,t),e._zod.check=r=>{if(typeof r.
value!=typeof t.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof r.value=="bigint"?t.value!==BigInt(0)&&r.value%t.value===BigInt(0):As(r.value,t.value)===0)||r.issues.
push({origin:typeof r.value,code:"not_multiple_of",divisor:t.value,input:r.value,inst:e,continue:!t.abort})}}),Jl=y("$ZodCheckNumberFormat",(e,t)=>{U.init(e,t),t.format=t.format||"float64";let r=t.format?.
includes("int"),n=r?"int":"number",[o,s]=Bt[t.format];e._zod.check=i=>{let c=i.value;if(r){if(!Number.isInteger(c)){i.issues.push({expected:n,format:t.format,code:"invalid_type",continue:!1,input:c,inst:e});
return}if(!Number.isSafeInteger(c)){c>0?i.issues.push({input:c,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.
abort}):i.issues.push({input:c,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort});return}}c<o&&i.issues.
push({origin:"number",input:c,code:"too_small",minimum:o,inclusive:!0,inst:e,continue:!t.abort}),c>s&&i.issues.push({origin:"number",input:c,code:"too_big",maximum:s,inclusive:!0,inst:e,continue:!t.abort})}});var Vl=y("$ZodCheckMaxLength",(e,t)=>{var r;U.init(e,t),(r=e._zod.def).when??(r.when=Js),e._zod.check=n=>{let o=n.value,s=o.length;if((typeof o=="string"&&s>t.maximum?Kt(o):s)<=t.maximum)return;let c=Jt(
o);n.issues.push({origin:c,code:"too_big",maximum:t.maximum,inclusive:!0,input:o,inst:e,continue:!t.abort})}}),Yl=y("$ZodCheckMinLength",(e,t)=>{var r;U.init(e,t),(r=e._zod.def).when??(r.when=Js),e._zod.
check=n=>{let o=n.value,s=o.length;if((typeof o=="string"&&s>=t.minimum&&s<t.minimum*2?Kt(o):s)>=t.minimum)return;let c=Jt(o);n.issues.push({origin:c,code:"too_small",minimum:t.minimum,inclusive:!0,input:o,
inst:e,continue:!t.abort})}}),Wl=y("$ZodCheckLengthEquals",(e,t)=>{var r;U.init(e,t),(r=e._zod.def).when??(r.when=Js),e._zod.check=n=>{let o=n.value,s=o.length,i=typeof o=="string"&&s>=t.length&&s<=t.
length*2?Kt(o):s;if(i===t.length)return;let c=Jt(o),a=i>t.length;n.issues.push({origin:c,...a?{code:"too_big",maximum:t.length}:{code:"too_small",minimum:t.length},inclusive:!0,exact:!0,input:n.value,
inst:e,continue:!t.abort})}}),Wt=y("$ZodCheckStringFormat",(e,t)=>{var r,n;U.init(e,t),t.pattern?(r=e._zod).check??(r.check=o=>{t.pattern.lastIndex=0,!t.pattern.test(o.value)&&o.issues.push({origin:"s\
tring",code:"invalid_format",format:t.format,input:o.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(n=e._zod).check??(n.check=()=>{})}),Gl=y("$ZodCheckRegex",(e,t)=>{
Wt.init(e,t),e._zod.check=r=>{t.pattern.lastIndex=0,!t.pattern.test(r.value)&&r.issues.push({origin:"string",code:"invalid_format",format:"regex",input:r.value,pattern:t.pattern.toString(),inst:e,continue:!t.
abort})}}),Hl=y("$ZodCheckLowerCase",(e,t)=>{t.pattern??(t.pattern=Bl),Wt.init(e,t)}),Xl=y("$ZodCheckUpperCase",(e,t)=>{t.pattern??(t.pattern=Ul),Wt.init(e,t)}),Ql=y("$ZodCheckIncludes",(e,t)=>{U.init(
e,t);let r=qe(t.includes),n=new RegExp(typeof t.position=="number"?`^.{${t.position},}${r}`:r);t.pattern=n,e._zod.check=o=>{o.value.includes(t.includes,t.position)||o.issues.push({origin:"string",code:"\
invalid_format",format:"includes",includes:t.includes,input:o.value,inst:e,continue:!t.abort})}}),ef=y("$ZodCheckStartsWith",(e,t)=>{U.init(e,t);let r=new RegExp(`^${qe(t.prefix)}.*`);t.pattern??(t.pattern=
r),e._zod.check=n=>{n.value.startsWith(t.prefix)||n.issues.push({origin:"string",code:"invalid_format",format:"starts_with",prefix:t.prefix,input:n.value,inst:e,continue:!t.abort})}}),tf=y("$ZodCheckE\
ndsWith",(e,t)=>{U.init(e,t);let r=new RegExp(`.*${qe(t.suffix)}$`);t.pattern??(t.pattern=r),e._zod.check=n=>{n.value.endsWith(t.suffix)||n.issues.push({origin:"string",code:"invalid_format",format:"e\
nds_with",suffix:t.suffix,input:n.value,inst:e,continue:!t.abort})}});var rf=y("$ZodCheckOverwrite",(e,t)=>{U.init(e,t),e._zod.check=r=>{r.value=t.tx(r.value)}});var wn=class{constructor(t=[],r={}){this.content=[],this.indent=0,this.args=t,this.closed=r}indented(t){this.indent+=1;try{t(this)}finally{this.indent-=1}}write(t){if(typeof t=="function"){t(this,{execution:"\
sync"}),t(this,{execution:"async"});return}let n=t.split(`
`).filter(i=>i),o=Math.min(...n.map(i=>i.length-i.trimStart().length)),s=n.map(i=>i.slice(o)).map(i=>" ".repeat(this.indent*2)+i);for(let i of s)this.content.push(i)}compile(){let t=Function,r=this?.content??
[""];return new t(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${r.join(`
`)}
};`)(...Object.values(this.closed))}};var of={major:4,minor:6,patch:7};var C=y("$ZodType",(e,t)=>{var r;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=of;let n=e._zod.def.checks,o=e._zod.traits.has("$ZodCheck")?[e,...n??[]]:n?.length?[...n]:[];for(let s of o)
for(let i of s._zod.onattach)i(e);if(o.length===0)(r=e._zod).deferred??(r.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{let s=(c,a,u)=>{if(c.memo)return c;let l=oe(c),f;for(let p of a){
if(p._zod.def.when){if(Zs(c)||!p._zod.def.when(c))continue}else if(l)continue;let h=c.issues.length,m=p._zod.check(c);if(m instanceof Promise&&u?.async===!1)throw new ie;if(f||m instanceof Promise)f=(f??
Promise.resolve()).then(async()=>{await m,c.issues.length!==h&&(Ut(c.issues,h,e),l||(l=oe(c,h)))});else{if(c.issues.length===h)continue;Ut(c.issues,h,e),l||(l=oe(c,h))}}return f?f.then(()=>c):c},i=(c,a,u)=>{
if(oe(c))return c.aborted=!0,c;let l=s(a,o,u);if(l instanceof Promise){if(u.async===!1)throw new ie;return l.then(f=>e._zod.parse(f,u))}return e._zod.parse(l,u)};e._zod.run=(c,a)=>{if(a.skipChecks)return e.
_zod.parse(c,a);if(a.direction==="backward"){let l=e._zod.parse({value:c.value,issues:[]},{...a,skipChecks:!0});return l instanceof Promise?l.then(f=>i(f,c,a)):i(l,c,a)}let u=e._zod.parse(c,a);if(u instanceof
Promise){if(a.async===!1)throw new ie;return u.then(l=>s(l,o,a))}return s(u,o,a)}}},{get"~standard"(){return hn(this,"~standard",Gs(this))},set"~standard"(e){Ae(this,"~standard",e)}}),gf=(e,t)=>e.issues.
length?{issues:e.issues.map(r=>se(r,t,H()))}:{value:e.value};async function V_(e,t){let r={async:!0};return gf(await e._zod.run({value:t,issues:[]},r),r)}function Gs(e){return{validate:t=>{let r={async:!1};
try{let n=e._zod.run({value:t,issues:[]},r);if(!(n instanceof Promise))return gf(n,r)}catch{}return V_(e,t)},vendor:"zod",version:1}}var $n=y("$ZodString",(e,t)=>{C.init(e,t),e._zod.pattern=t.pattern??
Rl,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=String(r.value)}catch{}return typeof r.value=="string"||r.issues.push({expected:"string",code:"invalid_type",input:r.value,inst:e}),r}}),Z=y("$ZodString\
Format",(e,t)=>{Wt.init(e,t),$n.init(e,t)}),yf=y("$ZodGUID",(e,t)=>{t.pattern??(t.pattern=$l),Z.init(e,t)}),bf=y("$ZodUUID",(e,t)=>{if(t.version){let n={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];
if(n===void 0)throw new Error(`Invalid UUID version: "${t.version}"`);t.pattern??(t.pattern=Us(n))}else t.pattern??(t.pattern=Us());Z.init(e,t)}),_f=y("$ZodEmail",(e,t)=>{t.pattern??(t.pattern=zl),Z.init(
e,t)}),vf=1,kn=2;function wf(e){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function Y_(e,t){return!("normalize"in t)&&!("hostname"in t)&&
!("protocol"in t)?wf(e)||kn:W_(e,t)}function W_(e,t){if(!t.normalize&&t.protocol?.source===Cl.source&&!/^https?:\/\//i.test(e))return vf;try{if(typeof URL<"u"){let r=URL;if(typeof r.parse=="function")
return r.parse(e)??kn}return new URL(e)}catch{return kn}}var G_=/[\t\n\r]/g;function sf(e){return e.replace(G_,"")}function H_(e,t){return t.lastIndex=0,t.test(e.hostname)}function X_(e,t){return t.lastIndex=
0,t.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}var Sf=y("$ZodURL",(e,t)=>{Z.init(e,t),e._zod.check=r=>{try{let n=r.value.trim(),o=Y_(n,t);if(o===vf){r.issues.push({code:"invalid_\
format",format:"url",note:"Invalid URL format",input:r.value,inst:e,continue:!t.abort});return}if(o===kn){r.issues.push({code:"invalid_format",format:"url",input:r.value,inst:e,continue:!t.abort});return}
if(o===!0){r.value=sf(n);return}t.hostname&&!H_(o,t.hostname)&&r.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:t.hostname.source,input:r.value,inst:e,continue:!t.abort}),
t.protocol&&!X_(o,t.protocol)&&r.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:t.protocol.source,input:r.value,inst:e,continue:!t.abort}),r.value=t.normalize?o.href:sf(
n);return}catch{r.issues.push({code:"invalid_format",format:"url",input:r.value,inst:e,continue:!t.abort})}}}),kf=y("$ZodEmoji",(e,t)=>{t.pattern??(t.pattern=Pl()),Z.init(e,t)}),xf=y("$ZodNanoID",(e,t)=>{
if(t.length!==void 0&&(!Number.isInteger(t.length)||t.length<1))throw new Error(`Invalid nanoid length: ${t.length}`);t.pattern??(t.pattern=t.length===void 0?Sl:kl(t.length)),Z.init(e,t)}),$f=y("$ZodC\
UID",(e,t)=>{t.pattern??(t.pattern=yl),Z.init(e,t)}),zf=y("$ZodCUID2",(e,t)=>{t.pattern??(t.pattern=bl),Z.init(e,t)}),Pf=y("$ZodULID",(e,t)=>{t.pattern??(t.pattern=_l),Z.init(e,t)}),Of=y("$ZodXID",(e,t)=>{
t.pattern??(t.pattern=vl),Z.init(e,t)}),Af=y("$ZodKSUID",(e,t)=>{t.pattern??(t.pattern=wl),Z.init(e,t)}),Nf=y("$ZodISODateTime",(e,t)=>{t.pattern??(t.pattern=ql(t)),Z.init(e,t)}),Ef=y("$ZodISODate",(e,t)=>{
t.pattern??(t.pattern=Dl),Z.init(e,t)}),If=y("$ZodISOTime",(e,t)=>{t.pattern??(t.pattern=Ml(t)),Z.init(e,t)}),Tf=y("$ZodISODuration",(e,t)=>{t.pattern??(t.pattern=xl),Z.init(e,t)}),Cf=y("$ZodIPv4",(e,t)=>{
t.pattern??(t.pattern=Ol),Z.init(e,t)}),Q_=/^[0-9a-fA-F:.]+$/;function Zf(e){return Q_.test(e)?wf(`http://[${e}]`):!1}var Lf=y("$ZodIPv6",(e,t)=>{t.pattern??(t.pattern=Al),Z.init(e,t),e._zod.check=r=>{
Zf(r.value)||r.issues.push({code:"invalid_format",format:"ipv6",input:r.value,inst:e,continue:!t.abort})}});var Df=y("$ZodCIDRv4",(e,t)=>{t.pattern??(t.pattern=Nl),Z.init(e,t)});function ev(e){let t=e.split("/");if(t.length!==2)return!1;let[r,n]=t;if(!n)return!1;let o=Number(n);return`${o}`!==n||o<0||o>128?
!1:Zf(r)}var Mf=y("$ZodCIDRv6",(e,t)=>{t.pattern??(t.pattern=El),Z.init(e,t),e._zod.check=r=>{ev(r.value)||r.issues.push({code:"invalid_format",format:"cidrv6",input:r.value,inst:e,continue:!t.abort})}});
function qf(e){if(e==="")return!0;if(/\s/.test(e)||e.length%4!==0)return!1;try{return atob(e),!0}catch{return!1}}var Hs=/^[0-9a-zA-Z+/]*={0,2}$/,Rf=y("$ZodBase64",(e,t)=>{t.pattern??(t.pattern=Hs),Z.init(
e,t),e._zod.check=r=>{qf(r.value)||r.issues.push({code:"invalid_format",format:"base64",input:r.value,inst:e,continue:!t.abort})}}),zn=/^[A-Za-z0-9_-]*$/;function tv(e){if(!zn.test(e))return!1;let t=e.
replace(/[-_]/g,n=>n==="-"?"+":"/"),r=t.padEnd(Math.ceil(t.length/4)*4,"=");return qf(r)}var jf=y("$ZodBase64URL",(e,t)=>{t.pattern??(t.pattern=zn),Z.init(e,t),e._zod.check=r=>{tv(r.value)||r.issues.push(
{code:"invalid_format",format:"base64url",input:r.value,inst:e,continue:!t.abort})}}),Ff=y("$ZodE164",(e,t)=>{t.pattern??(t.pattern=Zl),Z.init(e,t)});function rv(e,t=null){try{let r=e.split(".");if(r.length!==3)return!1;let[n]=r;if(!n)return!1;let o=JSON.parse(atob(n));return!("typ"in o&&o?.typ!=="JWT"||!o.alg||t&&(!("alg"in o)||o.alg!==t))}catch{return!1}}
var Bf=y("$ZodJWT",(e,t)=>{Z.init(e,t),e._zod.check=r=>{rv(r.value,t.alg)||r.issues.push({code:"invalid_format",format:"jwt",input:r.value,inst:e,continue:!t.abort})}});var Xs=y("$ZodNumber",(e,t)=>{C.init(e,t),e._zod.pattern=Vt,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=Number(r.value)}catch{}let o=r.value;if(typeof o=="number"&&!Number.isNaN(o)&&Number.isFinite(o))
return r;let s=typeof o=="number"?Number.isNaN(o)?"NaN":Number.isFinite(o)?void 0:String(o):void 0;return r.issues.push({expected:"number",code:"invalid_type",input:o,inst:e,...s?{received:s}:{}}),r}}),
Uf=y("$ZodNumberFormat",(e,t)=>{Jl.init(e,t),Xs.init(e,t)}),Kf=y("$ZodBoolean",(e,t)=>{C.init(e,t),e._zod.pattern=Fl,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=!!r.value}catch{}let o=r.value;return typeof o==
"boolean"||r.issues.push({expected:"boolean",code:"invalid_type",input:o,inst:e}),r}}),Jf=y("$ZodBigInt",(e,t)=>{C.init(e,t),e._zod.pattern=jl,e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=BigInt(r.value)}catch{}
return typeof r.value=="bigint"||r.issues.push({expected:"bigint",code:"invalid_type",input:r.value,inst:e}),r}});var Vf=y("$ZodUnknown",(e,t)=>{C.init(e,t),e._zod.parse=r=>r}),Yf=y("$ZodNever",(e,t)=>{C.init(e,t),e._zod.parse=(r,n)=>(r.issues.push({expected:"never",code:"invalid_type",input:r.value,inst:e}),r)});var Wf=y("$ZodDate",(e,t)=>{C.init(e,t),e._zod.parse=(r,n)=>{if(t.coerce)try{r.value=new Date(r.value)}catch{}let o=r.value,s=o instanceof Date;return s&&!Number.isNaN(o.getTime())||r.issues.push({expected:"\
date",code:"invalid_type",input:o,...s?{received:"Invalid Date"}:{},inst:e}),r}});function nv(e,t){let r=dn(e._zod.def.checks);if(!r.length)return;let n=Math.min(...r.map(s=>s[0])),o=e._zod.parse;e._zod.
parse=(s,i)=>{let c=t(s.value);if(c>n&&!i?.skipChecks&&i?.direction!=="backward"){for(let[a,u]of dn(e._zod.def.checks))if(c>a&&u._zod.def.when(s)){let l=s.issues.length;return u._zod.check(s),s.issues[l].
continue=!1,Ut(s.issues,l,e),s}}return o(s,i)}}var ov=e=>Array.isArray(e)?e.length:-1;function cf(e,t,r){e.issues.length&&t.issues.push(...he(r,e.issues)),t.value[r]=e.value}var Gf=y("$ZodArray",(e,t)=>{C.init(e,t);let r=W.memoizer;r?.attach(e),e._zod.parse=(n,o)=>{let s=n.value;if(!Array.
isArray(s))return n.issues.push({expected:"array",code:"invalid_type",input:s,inst:e}),n;n.value=r?r.alloc(e,n,Array(s.length),o):Array(s.length);let i=[],c=o?.abortEarly;for(let a=0;a<s.length;a++){let u=s[a],
l=t.element._zod.run({value:u,issues:[]},o);if(l instanceof Promise)i.push(l.then(f=>cf(f,n,a)));else if(cf(l,n,a),c&&l.issues.length!==0&&oe(l))break}return i.length?Promise.all(i).then(()=>n):n},nv(
e,ov)});function xn(e,t,r,n,o,s){let i=r in n,c=s==="optional";if(!(!i&&c&&o==="optional")){if(e.issues.length){if(o!==void 0&&c&&!i)return;t.issues.push(...he(r,e.issues))}if(!i&&o===void 0){e.issues.
length||t.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[r]});return}e.value===void 0?(i||o==="defaulted"&&!c)&&(t.value[r]=void 0):t.value[r]=e.value}}var sv=[];function Hf(e){
let t=Object.keys(e.shape),r=Object.getOwnPropertySymbols(e.shape),n=r.length?r:sv,o=n.length?[...t,...n]:t;for(let i of o)if(!e.shape?.[i]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid elem\
ent at key "${String(i)}": expected a Zod schema`);let s=Cs(e.shape);return{...e,allKeys:o,symbolKeys:n,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(s)}}function Xf(e,t,r,n,o,s,i){let c=[],
a=o.keySet,u=o.catchall._zod,l=u.def.type,f=u.optin,p=u.optout,h=0;for(let m in t){if(i&&r.issues.length!==h){if(oe(r,h))break;h=r.issues.length}if(a.has(m))continue;if(m==="__proto__"){l==="never"&&c.
push(m);continue}if(l==="never"){c.push(m);continue}let d=u.run({value:t[m],issues:[]},n);d instanceof Promise?e.push(d.then(g=>xn(g,r,m,t,f,p))):xn(d,r,m,t,f,p)}return c.length&&r.issues.push({code:"\
unrecognized_keys",keys:c,input:t,inst:s,continue:!0}),e.length?Promise.all(e).then(()=>r):r}var iv=y("$ZodObject",(e,t)=>{C.init(e,t);let r=Object.getOwnPropertyDescriptor(t,"shape"),n=r?.get?r.get.raw:
t.shape??{};if(n){let u=()=>{let l={...n};return Object.defineProperty(t,"shape",{value:l}),u.raw=l,l};u.raw=n,Object.defineProperty(t,"shape",{get:u})}let o=Rt(()=>Hf(t));N(e,"propValues",u=>{let l=u.
def.shape,f={};for(let p in l){let h=l[p]._zod;if(h.values){Object.prototype.hasOwnProperty.call(f,p)||G(f,p,new Set);for(let m of h.values)f[p].add(m);h.optin!==void 0&&f[p].add(void 0)}}return f});let s=Qe,
i=t.catchall,c,a=W.memoizer;a?.attach(e),e._zod.parse=(u,l)=>{c??(c=o.value);let f=u.value;if(!s(f))return u.issues.push({expected:"object",code:"invalid_type",input:f,inst:e}),u;u.value=a?a.alloc(e,u,
{},l):{};let p=[],h=c.shape,m=l?.abortEarly,d=u.issues.length;for(let g of c.allKeys){if(m&&u.issues.length!==d){if(oe(u,d))break;d=u.issues.length}if(g==="__proto__")continue;let b=h[g],_=b._zod.optin,
$=b._zod.optout,x=b._zod.run({value:f[g],issues:[]},l);x instanceof Promise?p.push(x.then(v=>xn(v,u,g,f,_,$))):xn(x,u,g,f,_,$)}return i?Xf(p,f,u,l,o.value,e,m===!0):p.length?Promise.all(p).then(()=>u):
u}}),Qf=y("$ZodObjectJIT",(e,t)=>{iv.init(e,t);let r=e._zod.parse,n=Rt(()=>Hf(t)),o=W.memoizer,s=h=>{let m=n.value,d=m.symbolKeys,g=new wn(["payload","ctx"],{shape:h,inst:e,memo:o,syms:d}),b=v=>`shape\
[${v}]._zod.run({ value: input[${v}], issues: [] }, ctx)`,_=(v,S)=>`
          let ${v}_ab = false;
          for (let i = 0; i < ${v}.issues.length; i++) {
            const iss = ${v}.issues[i];
            iss.path = iss.path ? [${S}, ...iss.path] : [${S}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${v}_ab = true;
          }
          if (${v}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;g.write("const input = payload.value;");let $=Object.create(null),x=0;for(let v of m.allKeys)$[v]=`key_${x++}`;g.write(o?"const newResult = memo.alloc(inst, payload, {}, ctx);":"const new\
Result = {};");for(let v of m.allKeys){if(v==="__proto__")continue;let S=$[v],O=typeof v=="symbol"?`syms[${d.indexOf(v)}]`:Ns(v),k=`${O} in input`,T=h[v],K=T?._zod?.optin,ue=K!==void 0,M=T?._zod?.optout===
"optional";if(g.write(`const ${S} = ${b(O)};`),ue&&M){let cr=K==="optional"?`${S}_present`:`${S}.value !== undefined || ${S}_present`;g.write(`
        const ${S}_present = ${k};
        if (!${S}.issues.length || ${S}_present) {
          if (${S}.issues.length) {${_(S,O)}
          }

          if (${cr}) {
            newResult[${O}] = ${S}.value;
          }
        }

      `)}else ue?(g.write(`
        if (${S}.issues.length) {${_(S,O)}
        }
      `),K==="defaulted"?g.write(`newResult[${O}] = ${S}.value;`):g.write(`
        if (${S}.value !== undefined || ${k}) {
          newResult[${O}] = ${S}.value;
        }
      `)):g.write(`
        const ${S}_present = ${k};
        if (${S}.issues.length) {${_(S,O)}
        }
        if (!${S}_present && !${S}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${O}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${S}_present) {
          newResult[${O}] = ${S}.value;
        }

      `)}return g.write("payload.value = newResult;"),g.write("return payload;"),g.compile()},i,c=Qe,a=!W.jitless,l=a&&Is.value,f=t.catchall,p;e._zod.parse=(h,m)=>{p??(p=n.value);let d=h.value;return c(
d)?a&&l&&m?.async===!1&&m.jitless!==!0?(i||(i=s(t.shape)),h=i(h,m),f?Xf([],d,h,m,p,e,m?.abortEarly===!0):h):r(h,m):(h.issues.push({expected:"object",code:"invalid_type",input:d,inst:e}),h)}});function af(e,t,r,n){
for(let s of e)if(s.issues.length===0)return t.value=s.value,t;let o=e.filter(s=>!oe(s));return o.length===1?(t.value=o[0].value,o[0]):(t.issues.push({code:"invalid_union",input:t.value,inst:r,errors:e.
map(s=>s.issues.map(i=>se(i,n,H())))}),t)}var ep=y("$ZodUnion",(e,t)=>{C.init(e,t),N(e,"optin",n=>n.def.options.some(o=>o._zod.optin==="defaulted")?"defaulted":n.def.options.some(o=>o._zod.optin!==void 0)?
"optional":void 0),N(e,"optout",n=>n.def.options.some(o=>o._zod.optout==="optional")?"optional":void 0),N(e,"values",n=>{if(n.def.options.every(o=>o._zod.values))return new Set(n.def.options.flatMap(o=>Array.
from(o._zod.values)))}),N(e,"pattern",n=>{if(n.def.options.every(o=>o._zod.pattern)){let o=n.def.options.map(s=>s._zod.pattern);return new RegExp(`^(${o.map(s=>jt(s.source)).join("|")})$`)}});let r=t.
options.length===1?t.options[0]._zod.run:null;e._zod.parse=(n,o)=>{if(r)return r(n,o);let s=!1,i=[];for(let c of t.options){let a=c._zod.run({value:n.value,issues:[]},o);if(a instanceof Promise)i.push(
a),s=!0;else{if(a.issues.length===0)return a;i.push(a)}}return s?Promise.all(i).then(c=>af(c,n,e,o)):af(i,n,e,o)}});var tp=y("$ZodIntersection",(e,t)=>{C.init(e,t),e._zod.parse=(r,n)=>{let o=r.value,s=t.left._zod.run({value:o,issues:[]},n),i=t.right._zod.run({value:o,issues:[]},n);return s instanceof Promise||i instanceof
Promise?Promise.all([s,i]).then(([a,u])=>uf(r,a,u)):uf(r,s,i)}});function Ws(e,t){if(e===t)return{valid:!0,data:e};if(e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(Ne(e)&&Ne(
t)){let r=Object.keys(t),n=Object.keys(e).filter(s=>r.indexOf(s)!==-1),o={...e,...t};Object.prototype.hasOwnProperty.call(o,"__proto__")&&delete o.__proto__;for(let s of n){if(s==="__proto__")continue;
let i=Ws(e[s],t[s]);if(!i.valid)return{valid:!1,mergeErrorPath:[s,...i.mergeErrorPath]};o[s]=i.data}return{valid:!0,data:o}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,
mergeErrorPath:[]};let r=[];for(let n=0;n<e.length;n++){let o=e[n],s=t[n],i=Ws(o,s);if(!i.valid)return{valid:!1,mergeErrorPath:[n,...i.mergeErrorPath]};r.push(i.data)}return{valid:!0,data:r}}return{valid:!1,
mergeErrorPath:[]}}function uf(e,t,r){let n=new Map,o,s=new Map,i=(u,l)=>{let f;if(u.code==="unrecognized_keys"&&!u.path?.length)o??(o=u),f=u.keys;else if(u.code==="invalid_key"&&u.origin==="record"&&
u.path?.length===1){let p=String(u.path[0]);s.has(p)||s.set(p,u),f=[p]}else return!1;for(let p of f)n.has(p)||n.set(p,{}),n.get(p)[l]=!0;return!0};for(let u of t.issues)i(u,"l")||e.issues.push(u);for(let u of r.
issues)i(u,"r")||e.issues.push(u);let c=[...n].filter(([,u])=>u.l&&u.r).map(([u])=>u);if(c.length){let u=o?c.filter(l=>o.keys.includes(l)):[];u.length&&e.issues.push({...o,keys:u});for(let l of c)!u.includes(
l)&&s.has(l)&&e.issues.push(s.get(l))}let a=Ws(t.value,r.value);if(!a.valid){if(oe(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(a.mergeErrorPath)}`)}return e.value=
a.data,e}var rp=y("$ZodRecord",(e,t)=>{C.init(e,t);let r=W.memoizer;r?.attach(e),e._zod.parse=(n,o)=>{let s=n.value;if(!Ne(s))return n.issues.push({expected:"record",code:"invalid_type",input:s,inst:e}),n;let i=[],
c=t.keyType._zod.values;if(c&&!t.partial){n.value=r?r.alloc(e,n,{},o):{};let a=new Set;for(let l of c)if(typeof l=="string"||typeof l=="number"||typeof l=="symbol"){if(a.add(typeof l=="number"?l.toString():
l),l==="__proto__")continue;let f=t.keyType._zod.run({value:l,issues:[]},o);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(f.issues.length){n.issues.
push({code:"invalid_key",origin:"record",issues:f.issues.map(m=>se(m,o,H())),input:l,path:[l],inst:e});continue}let p=f.value;if(p==="__proto__")continue;let h=t.valueType._zod.run({value:s[l],issues:[]},
o);h instanceof Promise?i.push(h.then(m=>{m.issues.length&&n.issues.push(...he(l,m.issues)),n.value[p]=m.value})):(h.issues.length&&n.issues.push(...he(l,h.issues)),n.value[p]=h.value)}let u;for(let l in s)
if(!a.has(l))if(t.mode==="loose"){if(l==="__proto__")continue;n.value[l]=s[l]}else u=u??[],u.push(l);u&&u.length>0&&n.issues.push({code:"unrecognized_keys",input:s,inst:e,keys:u,continue:!0})}else{n.value=
r?r.alloc(e,n,{},o):{};let a;for(let u of Reflect.ownKeys(s)){if(u==="__proto__"||!Object.prototype.propertyIsEnumerable.call(s,u))continue;let l=t.keyType._zod.run({value:u,issues:[]},o);if(l instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof u=="string"&&Vt.test(u)&&l.issues.length){let m=t.keyType._zod.run({value:Number(u),issues:[]},o);if(m instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");m.issues.length===0&&(l=m)}if(l.issues.length){t.mode==="loose"?n.value[u]=s[u]:c?(a=a??[],a.push(u)):n.issues.push({code:"\
invalid_key",origin:"record",issues:l.issues.map(m=>se(m,o,H())),input:u,path:[u],inst:e});continue}let p=l.value;if(p==="__proto__")continue;let h=t.valueType._zod.run({value:s[u],issues:[]},o);h instanceof
Promise?i.push(h.then(m=>{m.issues.length&&n.issues.push(...he(u,m.issues)),n.value[p]=m.value})):(h.issues.length&&n.issues.push(...he(u,h.issues)),n.value[p]=h.value)}a&&a.length>0&&n.issues.push({code:"\
unrecognized_keys",input:s,inst:e,keys:a,continue:!0})}return i.length?Promise.all(i).then(()=>n):n}});var np=y("$ZodEnum",(e,t)=>{C.init(e,t);let r=et(t.entries),n=new Set(r);e._zod.values=n,N(e,"pattern",o=>{let s=et(o.def.entries).filter(i=>Ts.has(typeof i));return new RegExp(s.length?`^(${s.map(i=>qe(
i.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(o,s)=>{let i=o.value;return n.has(i)||o.issues.push({code:"invalid_value",values:r,input:i,inst:e}),o}});var op=y("$ZodTransform",(e,t)=>{C.init(e,t),e._zod.optin="optional",W.memoizer?.guard(e),e._zod.parse=(r,n)=>{if(n.direction==="backward")throw new nt(e.constructor.name);let o=t.transform(r.value,r);
if(n.async)return(o instanceof Promise?o:Promise.resolve(o)).then(i=>(r.value=i,r));if(o instanceof Promise)throw new ie;return r.value=o,r}});function lf(e,t){return e.value=t.issues.length?void 0:t.
value,e}var Qs=y("$ZodOptional",(e,t)=>{C.init(e,t),N(e,"optin",r=>r.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",N(e,"values",r=>{let n=r.def.innerType._zod.
values;return n?new Set([...n,void 0]):void 0}),N(e,"pattern",r=>{let n=r.def.innerType._zod.pattern;return n?new RegExp(`^(${jt(n.source)})?$`):void 0}),e._zod.parse=(r,n)=>{if(r.value===void 0){if(t.
innerType._zod.optin!=="defaulted")return r;let o=t.innerType._zod.run({value:r.value,issues:[]},n);return o instanceof Promise?o.then(s=>lf(r,s)):lf(r,o)}return t.innerType._zod.run(r,n)}}),sp=y("$Zo\
dExactOptional",(e,t)=>{Qs.init(e,t),N(e,"values",r=>r.def.innerType._zod.values),N(e,"pattern",r=>r.def.innerType._zod.pattern),e._zod.parse=(r,n)=>t.innerType._zod.run(r,n)}),ip=y("$ZodNullable",(e,t)=>{
C.init(e,t),N(e,"optin",r=>r.def.innerType._zod.optin),N(e,"optout",r=>r.def.innerType._zod.optout),N(e,"pattern",r=>{let n=r.def.innerType._zod.pattern;return n?new RegExp(`^(${jt(n.source)}|null)$`):
void 0}),N(e,"values",r=>r.def.innerType._zod.values?new Set([...r.def.innerType._zod.values,null]):void 0),e._zod.parse=(r,n)=>r.value===null?r:t.innerType._zod.run(r,n)}),cp=y("$ZodDefault",(e,t)=>{
C.init(e,t),e._zod.optin="defaulted",N(e,"values",r=>r.def.innerType._zod.values),e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);if(r.value===void 0)return r.value=t.
defaultValue,r;let o=t.innerType._zod.run(r,n);return o instanceof Promise?o.then(s=>ff(s,t)):ff(o,t)}});function ff(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}var ap=y("$ZodPrefault",(e,t)=>{
C.init(e,t),e._zod.optin="defaulted",N(e,"values",r=>r.def.innerType._zod.values),e._zod.parse=(r,n)=>(n.direction==="backward"||r.value===void 0&&(r.value=t.defaultValue),t.innerType._zod.run(r,n))}),
up=y("$ZodNonOptional",(e,t)=>{C.init(e,t),N(e,"values",r=>{let n=r.def.innerType._zod.values;return n?new Set([...n].filter(o=>o!==void 0)):void 0}),e._zod.parse=(r,n)=>{let o=t.innerType._zod.run(r,
n);return o instanceof Promise?o.then(s=>pf(s,e)):pf(o,e)}});function pf(e,t){return!e.issues.length&&e.value===void 0&&e.issues.push({code:"invalid_type",expected:"nonoptional",input:e.value,inst:t}),
e}function df(e,t,r,n){return t.issues.length?(e.value=r.catchValue({...t,value:e.value,error:{issues:t.issues.map(o=>se(o,n,H()))},input:e.value}),e):(e.value=t.value,t.memo&&(e.memo=!0),e)}var lp=y("$\
ZodCatch",(e,t)=>{C.init(e,t),N(e,"optin",r=>r.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),N(e,"optout",r=>r.def.innerType._zod.optout),N(e,"values",r=>r.def.innerType._zod.values),
e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);let o=t.innerType._zod.run({value:r.value,issues:[]},n);return o instanceof Promise?o.then(s=>df(r,s,t,n)):df(r,o,t,n)}});var ei=y("$ZodPipe",(e,t)=>{C.init(e,t),N(e,"values",r=>r.def.in._zod.values),N(e,"optin",r=>r.def.in._zod.optin),N(e,"optout",r=>r.def.out._zod.optout),N(e,"propValues",r=>r.def.in._zod.propValues),e.
_zod.parse=(r,n)=>{if(n.direction==="backward"){let s=t.out._zod.run(r,n);return s instanceof Promise?s.then(i=>Sn(i,t.in,n)):Sn(s,t.in,n)}let o=t.in._zod.run(r,n);return o instanceof Promise?o.then(s=>Sn(
s,t.out,n)):Sn(o,t.out,n)}});function Sn(e,t,r){return e.issues.some(n=>n.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},r)}var fp=y("$ZodPreprocess",(e,t)=>{ei.init(e,t)}),pp=y("$ZodReadonly",(e,t)=>{C.init(e,t),N(e,"propValues",r=>r.def.innerType._zod.propValues),N(e,"values",r=>r.def.innerType._zod.values),N(e,"optin",r=>r.
def.innerType?._zod?.optin),N(e,"optout",r=>r.def.innerType?._zod?.optout),e._zod.parse=(r,n)=>{if(n.direction==="backward")return t.innerType._zod.run(r,n);let o=t.innerType._zod.run(r,n);return o instanceof
Promise?o.then(hf):hf(o)}});function hf(e){return e.memo||(e.value=Object.freeze(e.value)),e}var dp=y("$ZodCustom",(e,t)=>{U.init(e,t),C.init(e,t),e._zod.parse=(r,n)=>r,e._zod.check=r=>{let n=r.value,o=t.fn(n);if(o instanceof Promise)return o.then(s=>mf(s,r,n,e));mf(o,r,n,e)}});function mf(e,t,r,n){
if(!e){let o={code:"custom",input:r,inst:n,path:[...n._zod.def.path??[]],continue:!n._zod.def.abort};n._zod.def.params&&(o.params=n._zod.def.params),t.issues.push(rt(o))}}var ri=class extends Error{constructor(){super("Cannot parse a reference cycle that closes through a transform"),this.name="ZodCyclicError"}},ni="~memo",hp=[];function mp(e){return e!==null&&typeof e==
"object"}function ti(e){return e.map(t=>t.path?{...t,path:t.path.slice()}:{...t})}var gp=new WeakMap,Gt=0,An=1,Ht=2;function Nn(e,t,r){let n=gp.get(e);if(n!==void 0)return n?Ht:Gt;if(t.has(e))return Ht;
t.add(e);let o=Gt,s=l=>{if(o!==Ht&&l?._zod){let f=Nn(l,t,r);f>o&&(o=f)}},i=(l,f)=>{let p=Gt;for(let h of Reflect.ownKeys(l)){let m=Object.getOwnPropertyDescriptor(l,h);if(f&&!m.enumerable)continue;let d=m.
get?An:m.value?._zod?Nn(m.value,t,r):Gt;d>p&&(p=d)}return p},c=l=>{l>o&&(o=l)},a=e._zod.def,u=a.type;switch(u){case"object":{let l=Ft(a);c(l?i(l,!0):An),s(a.catchall);break}case"array":s(a.element);break;case"\
tuple":for(let l of a.items)s(l);s(a.rest);break;case"record":case"map":s(a.keyType),s(a.valueType);break;case"set":s(a.valueType);break;case"union":for(let l of a.options)s(l);break;case"intersection":
s(a.left),s(a.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":s(a.innerType);break;case"pipe":s(a.in),s(
a.out);break;case"function":s(a.input),s(a.output);break;case"lazy":{let l=a._cachedInner??(r?e._zod.innerType:void 0);c(l?Nn(l,t,!1):An);break}case"template_literal":case"string":case"number":case"in\
t":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transform":case"custo\
m":break;default:for(let l in a){let f=Object.getOwnPropertyDescriptor(a,l);if(!f||f.get)continue;let p=f.value;if(!(!p||typeof p!="object")){if(p._zod)s(p);else if(Array.isArray(p))for(let h of p)s(h)}}}
return t.delete(e),cv(e,o)}function cv(e,t){return t!==An&&gp.set(e,t===Ht),t}function av(e,t){let r=e.buckets.get(t);return r||(r=new WeakMap,e.buckets.set(t,r)),r}var Pn,On=[],uv={alloc(e,t,r){let n=Pn;if(!n)return r;Pn=void 0;let o={value:r,issues:null};return n.set(t.value,
o),On.push(o),r},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let r=e._zod.parse,n=(o,s)=>{if(s.direction!=="backward"&&lv(s,o.value))throw new ri;return r(o,s)};e._zod.
parse=n,e._zod.run===r&&(e._zod.run=n)})},attach(e){var t;let r,n=!1,o,s;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let i=e._zod.parse,c=(a,u)=>{if(r===void 0){let b=Nn(e,new Set,!1);
if(b===Gt)return e._zod.parse=i,e._zod.run===c&&(e._zod.run=i),i(a,u);b===Ht||n?r=!0:n=!0}let l=a.value;if(!mp(l))return i(a,u);let f=u[ni];f||(f={buckets:new WeakMap,backEdges:void 0},u[ni]=f);let p;
o===u?p=s:(p=av(f,e),o=u,s=p);let h=p.get(l);if(h)return a.value=h.value,h.issues?h.issues.length&&a.issues.push(...ti(h.issues)):(a.memo=!0,f.backEdges??(f.backEdges=new WeakSet),f.backEdges.add(h.value)),
a;Pn=p;let m=On.length,d=i(a,u);Pn=void 0;let g=On.length>m?On.pop():void 0;return d instanceof Promise?d.then(b=>(g&&(g.issues=b.issues.length?ti(b.issues):hp),b)):(g&&(g.issues=d.issues.length?ti(d.
issues):hp),d)};e._zod.parse=c,e._zod.run===i&&(e._zod.run=c)})}};function yp(){return uv}function lv(e,t){let r=e[ni]?.backEdges;return r!==void 0&&mp(t)&&r.has(t)}var fv=()=>{let e={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};
function t(s){return e[s]??null}let r={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6\
 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"credit card number",iban:"IBAN",jwt:"\
JWT",template_literal:"input"},n={nan:"NaN"};function o(s,i){return s==="number"&&typeof i=="number"&&!Number.isFinite(i)?String(i):n[s]??s}return s=>{switch(s.code){case"invalid_type":{let i=o(s.expected),
c=Ls(s.input),a=o(c,s.input);return`Invalid input: expected ${i}, received ${a}`}case"invalid_value":return s.values.length===1?`Invalid input: expected ${ln(s.values[0])}`:`Invalid option: expected o\
ne of ${an(s.values,"|")}`;case"too_big":{let i=s.exact?"exactly ":s.inclusive?"<=":"<",c=t(s.origin);return c?`Too big: expected ${s.origin??"value"} to have ${i}${s.maximum.toString()} ${c.unit??"el\
ements"}`:`Too big: expected ${s.origin??"value"} to be ${i}${s.maximum.toString()}`}case"too_small":{let i=s.exact?"exactly ":s.inclusive?">=":">",c=t(s.origin);return c?`Too small: expected ${s.origin}\
 to have ${i}${s.minimum.toString()} ${c.unit}`:`Too small: expected ${s.origin} to be ${i}${s.minimum.toString()}`}case"invalid_format":{let i=s;return i.format==="starts_with"?`Invalid string: must \
start with "${i.prefix}"`:i.format==="ends_with"?`Invalid string: must end with "${i.suffix}"`:i.format==="includes"?`Invalid string: must include "${i.includes}"`:i.format==="regex"?`Invalid string: \
must match pattern ${i.pattern}`:`Invalid ${r[i.format]??s.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${s.divisor}`;case"unrecognized_keys":return`Unrecognized key${s.
keys.length>1?"s":""}: ${an(s.keys,", ")}`;case"invalid_key":return`Invalid key in ${s.origin}`;case"invalid_union":return s.options&&Array.isArray(s.options)&&s.options.length>0?`Invalid discriminato\
r value. Expected ${s.options.map(c=>`'${c}'`).join(" | ")}`:s.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${s.origin}`;default:
return"Invalid input"}}};function bp(){return{localeError:fv()}}var _p;var oi=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...r){let n=r[0];return this._map.set(t,n),n&&typeof n=="object"&&"id"in n&&this._idmap.set(n.id,t),this}clear(){return this.
_map=new WeakMap,this._idmap=new Map,this}remove(t){let r=this._map.get(t);return r&&typeof r=="object"&&"id"in r&&this._idmap.delete(r.id),this._map.delete(t),this}get(t){let r=t._zod.parent;if(r){let n={
...this.get(r)??{}};delete n.id;let o={...n,...this._map.get(t)};return Object.keys(o).length?o:void 0}return this._map.get(t)}has(t){return this._map.has(t)}};function pv(){return new oi}(_p=globalThis).
__zod_globalRegistry??(_p.__zod_globalRegistry=pv());var Re=globalThis.__zod_globalRegistry;function En(e){return e.checks&&(e.checks=[...e.checks]),e}function vp(e,t){return new e(En({type:"string",...z(t)}))}function wp(e,t){return new e(En({type:"string",coerce:!0,...z(t)}))}function Sp(e,t){
return new e({type:"string",format:"email",check:"string_format",abort:!1,...z(t)})}function kp(e,t){return new e({type:"string",format:"guid",check:"string_format",abort:!1,...z(t)})}function xp(e,t){
return new e({type:"string",format:"uuid",check:"string_format",abort:!1,...z(t)})}function $p(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...z(t)})}function zp(e,t){
return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...z(t)})}function Pp(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...z(
t)})}function Op(e,t){return new e({type:"string",format:"url",check:"string_format",abort:!1,...z(t)})}function Ap(e,t){return new e({type:"string",format:"emoji",check:"string_format",abort:!1,...z(
t)})}function Np(e,t){return new e({type:"string",format:"nanoid",check:"string_format",abort:!1,...z(t)})}function Ep(e,t){return new e({type:"string",format:"cuid",check:"string_format",abort:!1,...z(
t)})}function Ip(e,t){return new e({type:"string",format:"cuid2",check:"string_format",abort:!1,...z(t)})}function Tp(e,t){return new e({type:"string",format:"ulid",check:"string_format",abort:!1,...z(
t)})}function Cp(e,t){return new e({type:"string",format:"xid",check:"string_format",abort:!1,...z(t)})}function Zp(e,t){return new e({type:"string",format:"ksuid",check:"string_format",abort:!1,...z(
t)})}function Lp(e,t){return new e({type:"string",format:"ipv4",check:"string_format",abort:!1,...z(t)})}function Dp(e,t){return new e({type:"string",format:"ipv6",check:"string_format",abort:!1,...z(
t)})}function Mp(e,t){return new e({type:"string",format:"cidrv4",check:"string_format",abort:!1,...z(t)})}function qp(e,t){return new e({type:"string",format:"cidrv6",check:"string_format",abort:!1,...z(t)})}
function Rp(e,t){return new e({type:"string",format:"base64",check:"string_format",abort:!1,...z(t)})}function jp(e,t){return new e({type:"string",format:"base64url",check:"string_format",abort:!1,...z(
t)})}function Fp(e,t){return new e({type:"string",format:"e164",check:"string_format",abort:!1,...z(t)})}function Bp(e,t){return new e({type:"string",format:"jwt",check:"string_format",abort:!1,...z(t)})}function Up(e,t){return new e({type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...z(t)})}function Kp(e,t){return new e({type:"string",format:"date",check:"strin\
g_format",...z(t)})}function Jp(e,t){return new e({type:"string",format:"time",check:"string_format",precision:null,...z(t)})}function Vp(e,t){return new e({type:"string",format:"duration",check:"stri\
ng_format",...z(t)})}function Yp(e,t){return new e(En({type:"number",checks:[],...z(t)}))}function Wp(e,t){return new e(En({type:"number",coerce:!0,checks:[],...z(t)}))}function Gp(e,t){return new e({
type:"number",check:"number_format",abort:!1,format:"safeint",...z(t)})}function Hp(e,t){return new e({type:"boolean",...z(t)})}function Xp(e,t){return new e({type:"boolean",coerce:!0,...z(t)})}function Qp(e,t){return new e({type:"bigint",coerce:!0,...z(t)})}function ed(e){return new e({type:"unknown"})}function td(e,t){return new e({type:"never",...z(t)})}function rd(e,t){return new e({type:"date",coerce:!0,...z(t)})}function ot(e,t){return new Vs({check:"less_than",...z(t),value:e,inclusive:!1})}function me(e,t){return new Vs({check:"less_than",...z(t),value:e,inclusive:!0})}function st(e,t){return new Ys({check:"greater_than",...z(t),value:e,inclusive:!1})}function ge(e,t){return new Ys({check:"greater_than",...z(t),value:e,inclusive:!0})}function Xt(e,t){return new Kl({check:"multiple_of",...z(t),value:e})}function In(e,t){return new Vl({check:"max_length",...z(t),maximum:e})}function it(e,t){return new Yl({check:"min_length",...z(t),minimum:e})}function Tn(e,t){return new Wl({check:"length_equals",...z(
t),length:e})}function si(e,t){return new Gl({check:"string_format",format:"regex",...z(t),pattern:e})}function ii(e){return new Hl({check:"string_format",format:"lowercase",...z(e)})}function ci(e){return new Xl(
{check:"string_format",format:"uppercase",...z(e)})}function ai(e,t){return new Ql({check:"string_format",format:"includes",...z(t),includes:e})}function ui(e,t){return new ef({check:"string_format",format:"\
starts_with",...z(t),prefix:e})}function li(e,t){return new tf({check:"string_format",format:"ends_with",...z(t),suffix:e})}function Ee(e){return new rf({check:"overwrite",tx:e})}function fi(e){return Ee(t=>t.normalize(e))}function pi(){return Ee(e=>e.trim())}function di(){return Ee(e=>e.toLowerCase())}function hi(){return Ee(
e=>e.toUpperCase())}function mi(){return Ee(e=>Es(e))}function nd(e,t,r){return new e({type:"array",element:t,...z(r)})}function od(e,t,r){return new e({type:"custom",check:"custom",fn:t,...z(r)})}function sd(e,t){let r=dv(n=>(n.addIssue=o=>{if(typeof o=="string")n.issues.push(rt(o,n.value,r._zod.def));else{let s=o;s.fatal&&
(s.continue=!1),s.code??(s.code="custom"),"input"in s||(s.input=n.value),s.inst??(s.inst=r),s.continue??(s.continue=!r._zod.def.abort),n.issues.push(rt(s))}},e(n.value,n)),t);return r}function dv(e,t){
let r=new U({check:"custom",...z(t)});return r._zod.check=e,r}function Qt(e,...t){for(let r of t)for(let n of Reflect.ownKeys(r))Object.prototype.propertyIsEnumerable.call(r,n)&&G(e,n,r[n]);return e}function tr(e){let t=e?.target??"draft-2020-12";return t==="dra\
ft-4"&&(t="draft-04"),t==="draft-7"&&(t="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??Re,target:t,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.
io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}
function F(e,t,r,n,o){let s=typeof t.unrepresentable=="function"?t.unrepresentable({zodSchema:e,path:n.path,message:o}):t.unrepresentable;if(s==="any")return!1;if(s===void 0||s==="throw")throw new Error(
o);return Object.assign(r,s),!0}function I(e,t,r={path:[],schemaPath:[]}){var n;let o=e._zod.def,s=t.seen.get(e);if(s)return s.count++,r.schemaPath.includes(e)&&(s.cycle=r.path),s.schema;let i={schema:{},
count:1,cycle:void 0,path:r.path};t.seen.set(e,i),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;let c=e._zod.toJSONSchema?.();if(c)i.schema=c;else{let l={...r,schemaPath:[...r.schemaPath,
e],path:r.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(t,i.schema,l);else{let p=i.schema,h=t.processors[o.type];if(!h)throw new Error(`[toJSONSchema]: Non-representable type encountered:\
 ${o.type}`);h(e,t,p,l)}let f=e._zod.parent;f&&(i.ref||(i.ref=f),I(f,t,l),t.seen.get(f).isParent=!0)}let a=t.metadataRegistry.get(e);return a&&Qt(i.schema,a),t.io==="input"&&J(e)&&(delete i.schema.examples,
delete i.schema.default),t.io==="input"&&"_prefault"in i.schema&&((n=i.schema).default??(n.default=i.schema._prefault)),delete i.schema._prefault,t.seen.get(e).schema}function id(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}function rr(e,t){let r=e.seen.get(t);if(!r)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===
e.external)return;let n=new Map;for(let i of e.seen.entries()){let c=e.metadataRegistry.get(i[0])?.id;if(c){let a=n.get(c);if(a&&a!==i[0])throw new Error(`Duplicate schema id "${c}" detected during JS\
ON Schema conversion. Two different schemas cannot share the same id when converted together.`);n.set(c,i[0])}}let o=i=>{let c=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){let f=e.external.
registry.get(i[0])?.id,p=e.external.uri??(m=>m);if(f)return{ref:p(f)};let h=i[1].defId??i[1].schema.id??`schema${e.counter++}`;return i[1].defId=h,{defId:h,ref:`${p("__shared")}#/${c}/${id(h)}`}}let a="\
#",u=`${a}/${c}/`;if(i[1]===r&&!i[1].schema.id)return{ref:a};let l=i[1].schema.id??`__schema${e.counter++}`;return{defId:l,ref:u+id(l)}},s=i=>{if(i[1].schema.$ref)return;let c=i[1],{ref:a,defId:u}=o(i);
c.def={...c.schema},u&&(c.defId=u);let l=c.schema;for(let f in l)delete l[f];l.$ref=a};if(e.cycles==="throw")for(let i of e.seen.entries()){let c=i[1];if(c.cycle)throw new Error(`Cycle detected: #/${c.
cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let i of e.seen.entries()){let c=i[1];if(t===i[0]){s(i);continue}if(e.external){let u=e.external.registry.get(i[0])?.
id;if(t!==i[0]&&u){s(i);continue}}if(e.metadataRegistry.get(i[0])?.id){s(i);continue}if(c.cycle){s(i);continue}c.count>1&&e.reused==="ref"&&s(i)}e.external&&(e.sharedDefsExtractedFor=e.external)}function ud(e){
let t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;let r=[];for(let n of t){if(!n||typeof n!="object")return;ud(n);let o=Object.keys(n);if(o.length!==1||o[0]!=="type")return;let s=n.
type;for(let i of Array.isArray(s)?s:[s]){if(typeof i!="string")return;r.includes(i)||r.push(i)}}delete e.anyOf,e.type=r.length===1?r[0]:r}var ld=new Set(["type","properties","required","additionalPro\
perties"]),cd=["oneOf","anyOf"];function ad(e){let t=e.additionalProperties;return t===void 0||t===!1||typeof t!="object"||t===null?null:Object.keys(t).length?t:null}function gi(e){let t=[];for(let s of e){
if(typeof s!="object"||s.type!=="object")return null;for(let i in s)if(!ld.has(i))return null;t.push(s)}let r={},n=new Set;for(let s of t){for(let i in s.properties){if(Object.prototype.hasOwnProperty.
call(r,i))continue;let c=[];for(let u of t){let l=u.properties?.[i]??ad(u);l!=null&&(c.some(f=>JSON.stringify(f)===JSON.stringify(l))||c.push(l))}let a=c.length===1?c[0]:gi(c)??{allOf:c};G(r,i,a)}for(let i of s.
required??[])n.add(i)}let o={type:"object",properties:r};if(n.size&&(o.required=[...n]),t.every(s=>s.additionalProperties===!1))o.additionalProperties=!1;else{let s=[];for(let i of t){let c=ad(i);c&&!s.
some(a=>JSON.stringify(a)===JSON.stringify(c))&&s.push(c)}s.length===1?o.additionalProperties=s[0]:s.length>1&&(o.additionalProperties={allOf:s})}return o}function hv(e){let t=e.allOf;if(!Array.isArray(
t)||t.length<2)return;for(let o of ld)if(o in e)return;let r=t.filter(o=>cd.some(s=>Array.isArray(o[s]))),n=null;if(!r.length)n=gi(t);else{let o=r[0],s=cd.find(a=>Array.isArray(o[a]));if(Object.keys(o).
length!==1)return;let i=t.filter(a=>a!==o),c=o[s].map(a=>gi([...i,a]));if(c.some(a=>!a))return;n={[s]:c}}n&&(delete e.allOf,Qt(e,n))}function nr(e,t){let r=e.seen.get(t);if(!r)throw new Error("Unproce\
ssed schema. This is a bug in Zod.");let n=c=>{let a=e.seen.get(c);if(a.ref===null)return;let u=a.def??a.schema,l={...u},f=a.ref;if(a.ref=null,f){n(f);let h=e.seen.get(f),m=h.schema;if(m.$ref&&(e.target===
"draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(u.allOf=u.allOf??[],u.allOf.push(m)):Qt(u,m),Qt(u,l),c._zod.parent===f)for(let g in u)g==="$ref"||g==="allOf"||g in l||delete u[g];if(m.$ref&&
h.def)for(let g in u)g==="$ref"||g==="allOf"||g in h.def&&JSON.stringify(u[g])===JSON.stringify(h.def[g])&&delete u[g]}let p=c._zod.parent;if(p&&p!==f){n(p);let h=e.seen.get(p);if(h?.schema.$ref&&(u.$ref=
h.schema.$ref,h.def))for(let m in u)m==="$ref"||m==="allOf"||m in h.def&&JSON.stringify(u[m])===JSON.stringify(h.def[m])&&delete u[m]}e.override({zodSchema:c,jsonSchema:u,path:a.path??[]})};if(!e.external||
e.sharedEmitDoneFor!==e.external){for(let c of[...e.seen.entries()].reverse())n(c[0]);if(e.target!=="openapi-3.0")for(let c of e.seen.entries())ud(c[1].def??c[1].schema);for(let c of e.deferred)c();if(e.
intersections.length){let c=new Map;for(let a of e.seen.values())for(let u of[a.schema,a.def]){let l=u?.allOf;if(!Array.isArray(l))continue;let f=c.get(l);f?f.push(u):c.set(l,[u])}for(let a of e.intersections)
for(let u of c.get(a)??[])hv(u)}}let o={};if(e.target==="draft-2020-12"?o.$schema="https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?o.$schema="http://json-schema.org/draft-07/schema\
#":e.target==="draft-04"?o.$schema="http://json-schema.org/draft-04/schema#":e.target,e.external?.uri){let c=e.external.registry.get(t)?.id;if(!c)throw new Error("Schema is missing an `id` property");
o.$id=e.external.uri(c)}Qt(o,r.defId?r.schema:r.def??r.schema);let s=e.metadataRegistry.get(t)?.id;s!==void 0&&o.id===s&&delete o.id;let i=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.
external)for(let c of e.seen.entries()){let a=c[1];a.def&&a.defId&&(a.def.id===a.defId&&delete a.def.id,G(i,a.defId,a.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(i).length>
0&&(e.target==="draft-2020-12"?o.$defs=i:o.definitions=i);try{let c=JSON.parse(JSON.stringify(o));return Object.defineProperty(c,"~standard",{value:{...t["~standard"],jsonSchema:{input:er(t,"input",e.
processors),output:er(t,"output",e.processors)}},enumerable:!1,writable:!1}),c}catch{throw new Error("Error converting schema to JSON.")}}function J(e,t){let r=t??{seen:new Set};if(r.seen.has(e))return!1;
r.seen.add(e);let n=e._zod.def;if(n.type==="transform")return!0;if(n.type==="array")return J(n.element,r);if(n.type==="set")return J(n.valueType,r);if(n.type==="lazy")return J(n.getter(),r);if(n.type===
"promise"||n.type==="optional"||n.type==="nonoptional"||n.type==="nullable"||n.type==="readonly"||n.type==="default"||n.type==="prefault"||n.type==="catch")return J(n.innerType,r);if(n.type==="interse\
ction")return J(n.left,r)||J(n.right,r);if(n.type==="record"||n.type==="map")return J(n.keyType,r)||J(n.valueType,r);if(n.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:J(n.in,r)||J(n.out,r);if(n.
type==="object"){for(let o in n.shape)if(J(n.shape[o],r))return!0;return!1}if(n.type==="union"){for(let o of n.options)if(J(o,r))return!0;return!1}if(n.type==="tuple"){for(let o of n.items)if(J(o,r))return!0;
return!!(n.rest&&J(n.rest,r))}return!1}var fd=(e,t={})=>r=>{let n=tr({...r,processors:t});return I(e,n),rr(n,e),nr(n,e)},er=(e,t,r={})=>n=>{let{libraryOptions:o,target:s}=n??{},i=tr({...o??{},target:s,
io:t,processors:r});return I(e,i),rr(i,e),nr(i,e)};var ct=(e,t,r)=>{(e[t]===void 0||r>e[t])&&(e[t]=r)},at=(e,t,r)=>{(e[t]===void 0||r<e[t])&&(e[t]=r)},pd=(e,t)=>{ct(e,"minimum",t),at(e,"maximum",t)},yd=(e,t)=>{e.multipleOf??(e.multipleOf=[]),e.multipleOf.
includes(t)||e.multipleOf.push(t)},bd=(e,t)=>{e.patterns??(e.patterns=new Set),e.patterns.add(t)},_d=(e,t)=>{e.mime=e.mime?e.mime.filter(r=>t.includes(r)):[...t]},vd=(e,t)=>{e.format=t,t.includes("int")&&
(e.isInt=!0)},dd=(e,t)=>ct(e,"minimum",t.minimum),hd=(e,t)=>at(e,"maximum",t.maximum),md=e=>(t,r)=>{vd(t,r.format);let[n,o]=e[r.format];ct(t,"minimum",n),at(t,"maximum",o)},mv={greater_than:(e,t)=>ct(
e,t.inclusive?"minimum":"exclusiveMinimum",t.value),less_than:(e,t)=>at(e,t.inclusive?"maximum":"exclusiveMaximum",t.value),multiple_of:(e,t)=>yd(e,t.value),number_format:md(Bt),bigint_format:md(fn),min_length:dd,
max_length:hd,length_equals:(e,t)=>pd(e,t.length),min_size:dd,max_size:hd,size_equals:(e,t)=>pd(e,t.size),string_format:(e,t)=>{vd(e,t.format),t.pattern&&bd(e,t.pattern),(t.format==="base64"||t.format===
"base64url")&&(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>_d(e,t.mime)};function j(e){let t={},r=e._zod.def,n=e._zod.traits.has("$ZodCheck")?[e,...r.checks??
[]]:r.checks??[];for(let s of n)mv[s._zod.def.check]?.(t,s._zod.def);let o=e._zod.bag;o.minimum!==void 0&&ct(t,"minimum",o.minimum),o.exclusiveMinimum!==void 0&&ct(t,"exclusiveMinimum",o.exclusiveMinimum),
o.maximum!==void 0&&at(t,"maximum",o.maximum),o.exclusiveMaximum!==void 0&&at(t,"exclusiveMaximum",o.exclusiveMaximum),o.multipleOf!==void 0&&yd(t,o.multipleOf),o.format!==void 0&&(t.format??(t.format=
o.format),o.format.includes("int")&&(t.isInt=!0)),o.mime&&_d(t,o.mime);for(let s of o.patterns??[])bd(t,s);return t}var gv={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},
yv=new Map([[Hs,Il],[zn,Tl]]),wd=e=>yv.get(e)??e,_i=(e,t,r,n)=>{let o=r;o.type="string";let{minimum:s,maximum:i,format:c,patterns:a,contentEncoding:u,laxFormat:l}=j(e);if(typeof s=="number"&&(o.minLength=
s),typeof i=="number"&&(o.maxLength=i),c&&(o.format=gv[c]??c,o.format===""&&delete o.format,(c==="time"||l)&&delete o.format),u&&(o.contentEncoding=u),a&&a.size>0){let f=[...a].map(wd);f.length===1?o.
pattern=f[0].source:f.length>1&&(o.allOf=[...f.map(p=>({...t.target==="draft-07"||t.target==="draft-04"||t.target==="openapi-3.0"?{type:"string"}:{},pattern:p.source}))])}},vi=(e,t,r,n)=>{let o=r,{minimum:s,
maximum:i,multipleOf:c,exclusiveMaximum:a,exclusiveMinimum:u,isInt:l}=j(e);o.type=l?"integer":"number";let f=typeof u=="number"&&u>=(s??Number.NEGATIVE_INFINITY),p=typeof a=="number"&&a<=(i??Number.POSITIVE_INFINITY),
h=t.target==="draft-04"||t.target==="openapi-3.0";if(f?h?(o.minimum=u,o.exclusiveMinimum=!0):o.exclusiveMinimum=u:typeof s=="number"&&(o.minimum=s),p?h?(o.maximum=a,o.exclusiveMaximum=!0):o.exclusiveMaximum=
a:typeof i=="number"&&(o.maximum=i),c){let m=new Set;for(let b of c)Number.isFinite(b)&&b!==0?m.add(Math.abs(b)):F(e,t,o,n,`A multipleOf divisor of ${b} cannot be represented in JSON Schema`);let[d,...g]=m;
d!==void 0&&(o.multipleOf=d),g.length&&(o.allOf=[...o.allOf??[],...g.map(b=>({multipleOf:b}))])}},wi=(e,t,r,n)=>{r.type="boolean"},Si=(e,t,r,n)=>{F(e,t,r,n,"BigInt cannot be represented in JSON Schema")},
Sd=(e,t,r,n)=>{F(e,t,r,n,"Symbols cannot be represented in JSON Schema")},kd=(e,t,r,n)=>{t.target==="openapi-3.0"?(r.type="string",r.nullable=!0,r.enum=[null]):r.type="null"},xd=(e,t,r,n)=>{F(e,t,r,n,
"Undefined cannot be represented in JSON Schema")},$d=(e,t,r,n)=>{F(e,t,r,n,"Void cannot be represented in JSON Schema")},ki=(e,t,r,n)=>{r.not={}},zd=(e,t,r,n)=>{},xi=(e,t,r,n)=>{},$i=(e,t,r,n)=>{F(e,
t,r,n,"Date cannot be represented in JSON Schema")},zi=(e,t,r,n)=>{let o=e._zod.def,s=et(o.entries);if(s.length===0){r.not={};return}s.every(i=>typeof i=="number")&&(r.type="number"),s.every(i=>typeof i==
"string")&&(r.type="string"),r.enum=s},Pd=(e,t,r,n)=>{let o=e._zod.def;if(o.values.length===0){r.not={};return}let s=[];for(let i of o.values)if(i===void 0){if(F(e,t,r,n,"Literal `undefined` cannot be\
 represented in JSON Schema"))return}else if(typeof i=="bigint"){if(F(e,t,r,n,"BigInt literals cannot be represented in JSON Schema"))return;s.push(Number(i))}else s.push(i);if(s.length!==0)if(s.length===
1){let i=s[0];r.type=i===null?"null":typeof i,t.target==="draft-04"||t.target==="openapi-3.0"?r.enum=[i]:r.const=i}else s.every(i=>typeof i=="number")&&(r.type="number"),s.every(i=>typeof i=="string")&&
(r.type="string"),s.every(i=>typeof i=="boolean")&&(r.type="boolean"),s.every(i=>i===null)&&(r.type="null"),r.enum=s},Od=(e,t,r,n)=>{F(e,t,r,n,"NaN cannot be represented in JSON Schema")},Ad=(e,t,r,n)=>{
let o=r,s=e._zod.pattern;if(!s)throw new Error("Pattern not found in template literal");o.type="string",o.pattern=s.source},Nd=(e,t,r,n)=>{let o=r;o.type="string",o.format="binary",o.contentEncoding="\
binary";let{minimum:s,maximum:i,mime:c}=j(e);s!==void 0&&(o.minLength=s),i!==void 0&&(o.maxLength=i),c&&(c.length===0?o.not={}:c.length===1?o.contentMediaType=c[0]:o.anyOf=c.map(a=>({contentMediaType:a})))},
Ed=(e,t,r,n)=>{r.type="boolean"},Pi=(e,t,r,n)=>{F(e,t,r,n,"Custom types cannot be represented in JSON Schema")},Id=(e,t,r,n)=>{F(e,t,r,n,"Function types cannot be represented in JSON Schema")},Oi=(e,t,r,n)=>{
F(e,t,r,n,"Transforms cannot be represented in JSON Schema")},Td=(e,t,r,n)=>{F(e,t,r,n,"Map cannot be represented in JSON Schema")},Cd=(e,t,r,n)=>{F(e,t,r,n,"Set cannot be represented in JSON Schema")},
Ai=(e,t,r,n)=>{let o=r,s=e._zod.def,{minimum:i,maximum:c}=j(e);typeof i=="number"&&(o.minItems=i),typeof c=="number"&&(o.maxItems=c),o.type="array",o.items=I(s.element,t,{...n,path:[...n.path,"items"]})};
function or(e){let t=e._zod.def;return t.type==="pipe"&&t.in._zod.traits.has("$ZodTransform")?or(t.out):t.type==="catch"?or(t.innerType):e._zod.optin}var Ni=(e,t,r,n)=>{let o=r,s=e._zod.def,i=s.shape;
if(Object.getOwnPropertySymbols(i).length&&F(e,t,o,n,"Symbol keys cannot be represented in JSON Schema"))return;o.type="object",o.properties={};for(let u in i)G(o.properties,u,I(i[u],t,{...n,path:[...n.
path,"properties",u]}));let a=[];for(let u of Object.keys(i)){let l=s.shape[u];(t.io==="input"?or(l)===void 0:l._zod.optout===void 0)&&a.push(u)}a.length>0&&(o.required=a),s.catchall?._zod.def.type===
"never"?o.additionalProperties=!1:s.catchall?s.catchall&&(o.additionalProperties=I(s.catchall,t,{...n,path:[...n.path,"additionalProperties"]})):t.io==="output"&&(o.additionalProperties=!1)},Ei=(e,t,r,n)=>{
let o=e._zod.def,s=o.inclusive===!1,i=o.options.map((c,a)=>I(c,t,{...n,path:[...n.path,s?"oneOf":"anyOf",a]}));s?r.oneOf=i:r.anyOf=i},Ii=(e,t,r,n)=>{let o=e._zod.def,s=I(o.left,t,{...n,path:[...n.path,
"allOf",0]}),i=I(o.right,t,{...n,path:[...n.path,"allOf",1]}),c=u=>"allOf"in u&&Object.keys(u).length===1,a=[...c(s)?s.allOf:[s],...c(i)?i.allOf:[i]];r.allOf=a,t.intersections.push(a)},Zd=(e,t,r,n)=>{
let o=r,s=e._zod.def;o.type="array";let i=t.target==="draft-2020-12"?"prefixItems":"items",c=t.target==="draft-2020-12"||t.target==="openapi-3.0"?"items":"additionalItems",a=s.items.map((d,g)=>I(d,t,{
...n,path:[...n.path,i,g]})),u=s.rest?I(s.rest,t,{...n,path:[...n.path,c,...t.target==="openapi-3.0"?[s.items.length]:[]]}):null,l=s.items.length;for(;l>0;){let d=s.items[l-1];if(!(t.io==="input"?or(d)!==
void 0:d._zod.optout==="optional"))break;l--}let f=s.items.length,p=!s.rest;t.target==="draft-2020-12"?(o.prefixItems=a,p?o.items=!1:u&&(o.items=u),l>0&&(o.minItems=l),p&&(o.maxItems=f)):t.target==="o\
penapi-3.0"?(o.items={anyOf:a},u&&o.items.anyOf.push(u),l>0&&(o.minItems=l),p&&(o.maxItems=f)):(o.items=a,p?o.additionalItems=!1:u&&(o.additionalItems=u),l>0&&(o.minItems=l),p&&(o.maxItems=f));let{minimum:h,
maximum:m}=j(e);typeof h=="number"&&(o.minItems=h),typeof m=="number"&&(o.maxItems=m)};function yi(e,t,r){if(t.$ref){if(r.has(t))return t;r.add(t);let m=e.get(t)?.def;if(!m)return t;let d=yi(e,m,r);return d===
m?t:d}for(let m of["anyOf","oneOf"]){let d=t[m];if(!Array.isArray(d))continue;let g=d.map(b=>yi(e,b,r));g.some((b,_)=>b!==d[_])&&(t={...t,[m]:g})}let n=Array.isArray(t.type)?t.type:[t.type],o=!n.includes(
"string")&&n.some(m=>m==="number"||m==="integer"),s=t.enum??(t.const!==void 0?[t.const]:void 0);if(!o&&!s?.some(m=>typeof m=="number"))return t;let{minimum:i,maximum:c,exclusiveMinimum:a,exclusiveMaximum:u,
multipleOf:l,format:f,id:p,...h}=t;return h.enum?h.enum=h.enum.map(m=>typeof m=="number"?String(m):m):typeof h.const=="number"&&(h.const=String(h.const)),o&&(h.type="string",s||(h.pattern=(n.includes(
"number")?Vt:Ks).source)),h}var bi=new WeakMap;function bv(e){let t=new Map;for(let n of e.seen.values())n.def&&!t.has(n.schema)&&t.set(n.schema,n);let r=new Map;for(let n of bi.get(e)??[]){let o=e.seen.
get(n),s=(o?.def??o?.schema)?.propertyNames;if(!s||s===!0||r.has(s))continue;let i=yi(t,s,new Set);i!==s&&r.set(s,i)}if(r.size)for(let n of e.seen.values())for(let o of[n.schema,n.def]){let s=o&&r.get(
o.propertyNames);s&&(o.propertyNames=s)}}var Ti=(e,t,r,n)=>{let o=r,s=e._zod.def;o.type="object";let i=s.keyType,c=j(i).patterns;if(s.mode==="loose"&&c&&c.size>0){let l=I(s.valueType,t,{...n,path:[...n.
path,"patternProperties","*"]});o.patternProperties={};for(let f of c)G(o.patternProperties,wd(f).source,l)}else{if(t.target==="draft-07"||t.target==="draft-2020-12"){o.propertyNames=I(s.keyType,t,{...n,
path:[...n.path,"propertyNames"]});let l=bi.get(t);l||(l=[],bi.set(t,l),t.deferred.push(()=>bv(t))),l.push(e)}o.additionalProperties=I(s.valueType,t,{...n,path:[...n.path,"additionalProperties"]})}let a=i.
_zod.values,u=t.io==="input"&&or(s.valueType)!==void 0;if(a&&!s.partial&&!u){let l=[...a].filter(f=>typeof f=="string"||typeof f=="number");l.length>0&&(o.required=l.map(String))}},Ci=(e,t,r,n)=>{let o=e.
_zod.def,s=I(o.innerType,t,n),i=t.seen.get(e);t.target==="openapi-3.0"?(i.ref=o.innerType,r.nullable=!0):r.anyOf=[s,{type:"null"}]},Zi=(e,t,r,n)=>{let o=e._zod.def;I(o.innerType,t,n);let s=t.seen.get(
e);s.ref=o.innerType},Li=Symbol();function Ld(e,t,r,n,o){let s=!1,i=JSON.stringify(e,(c,a)=>typeof a!="bigint"?a:(s=!0,null));return s?(F(t,r,n,o,"BigInt defaults cannot be represented in JSON Schema"),
Li):JSON.parse(i)}var Di=(e,t,r,n)=>{let o=e._zod.def;I(o.innerType,t,n);let s=t.seen.get(e);s.ref=o.innerType;let i=Ld(o.defaultValue,e,t,r,n);i!==Li&&(r.default=i)},Mi=(e,t,r,n)=>{let o=e._zod.def;I(
o.innerType,t,n);let s=t.seen.get(e);if(s.ref=o.innerType,t.io!=="input")return;let i=Ld(o.defaultValue,e,t,r,n);i!==Li&&(r._prefault=i)},qi=(e,t,r,n)=>{let o=e._zod.def;I(o.innerType,t,n);let s=t.seen.
get(e);s.ref=o.innerType;let i;try{i=o.catchValue(void 0)}catch{F(e,t,r,n,"Dynamic catch values are not supported in JSON Schema");return}r.default=i},Ri=(e,t,r,n)=>{let o=e._zod.def,s=o.in._zod.traits.
has("$ZodTransform"),i=t.io==="input"?s?o.out:o.in:o.out;I(i,t,n);let c=t.seen.get(e);c.ref=i},ji=(e,t,r,n)=>{let o=e._zod.def;I(o.innerType,t,n);let s=t.seen.get(e);s.ref=o.innerType,r.readOnly=!0},Dd=(e,t,r,n)=>{
let o=e._zod.def;I(o.innerType,t,n);let s=t.seen.get(e);s.ref=o.innerType},Cn=(e,t,r,n)=>{let o=e._zod.def;I(o.innerType,t,n);let s=t.seen.get(e);s.ref=o.innerType},Md=(e,t,r,n)=>{let o=e._zod.innerType;
I(o,t,n);let s=t.seen.get(e);s.ref=o},gd={string:_i,number:vi,boolean:wi,bigint:Si,symbol:Sd,null:kd,undefined:xd,void:$d,never:ki,any:zd,unknown:xi,date:$i,enum:zi,literal:Pd,nan:Od,template_literal:Ad,
file:Nd,success:Ed,custom:Pi,function:Id,transform:Oi,map:Td,set:Cd,array:Ai,object:Ni,union:Ei,intersection:Ii,tuple:Zd,record:Ti,nullable:Ci,nonoptional:Zi,default:Di,prefault:Mi,catch:qi,pipe:Ri,readonly:ji,
promise:Dd,optional:Cn,lazy:Md};function Fi(e,t){if("_idmap"in e){let n=e,o=tr({...t,processors:gd}),s={};for(let a of n._idmap.entries()){let[u,l]=a;I(l,o)}let i={},c={registry:n,uri:t?.uri,defs:s};o.
external=c;for(let a of n._idmap.entries()){let[u,l]=a;rr(o,l),G(i,u,nr(o,l))}if(Object.keys(s).length>0){let a=o.target==="draft-2020-12"?"$defs":"definitions";i.__shared={[a]:s}}return{schemas:i}}let r=tr(
{...t,processors:gd});return I(e,r),rr(r,e),nr(r,e)}var qd=new WeakSet([Object.prototype,Error.prototype]);function Zn(e,t,r){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){let n=r(this);return Object.defineProperty(this,t,{value:n,configurable:!0,
writable:!0}),n},set(n){Object.defineProperty(this,t,{value:n,configurable:!0,writable:!0})}})}var Pv=(e,t)=>{sl.init(e,t),e.name="ZodError";let r=Object.getPrototypeOf(e);qd.has(r)||(qd.add(r),Zn(r,"\
format",n=>o=>cl(n,o)),Zn(r,"flatten",n=>o=>il(n,o)),Zn(r,"addIssue",n=>o=>{n.issues.push(o),n.message=JSON.stringify(n.issues,tt,2)}),Zn(r,"addIssues",n=>o=>{n.issues.push(...o),n.message=JSON.stringify(
n.issues,tt,2)}),Object.defineProperty(r,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))};var X=y("ZodError",Pv,void 0,{Parent:Error});var Rd=gn(X),jd=yn(X),Fd=bn(X),Bd=_n(X),Ud=ul(X),Kd=ll(X),Jd=fl(X),Vd=pl(X),Yd=dl(X),Wd=hl(X),Gd=ml(X),Hd=gl(X);function Av(){W.localeError||H(bp())}function Mn(){W.memoizer||H({memoizer:yp()})}var L=y("ZodType",(e,t)=>(Av(),C.init(e,t),e.def=t,e.type=t.type,e),{check(...e){let t=this.def;return this.clone(P.mergeDefs(
t,{checks:[...t.checks??[],...e.map(r=>typeof r=="function"?{_zod:{check:r,def:{check:"custom"},onattach:[]}}:r)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,t){return ne(this,e,t)},brand(){
return this},register(e,t){return e.add(this,t),this},refine(e,t){return this.check(vw(e,t))},superRefine(e,t){return this.check(ww(e,t))},overwrite(e){return this.check(Ee(e))},optional(){return eh(this)},
exactOptional(){return cw(this)},nullable(){return th(this)},nullish(){return eh(th(this))},nonoptional(e){return dw(this,e)},array(){return Ji(this)},or(e){return nw([this,e])},and(e){return sw(this,
e)},transform(e){return rh(this,fh(e))},default(e){return lw(this,e)},prefault(e){return pw(this,e)},catch(e){return mw(this,e)},pipe(e){return rh(this,e)},readonly(){return bw(this)},describe(e){let t=this.
clone();return Re.add(t,{description:e}),t},meta(...e){if(e.length===0)return Re.get(this);let t=this.clone();return Re.add(t,e[0]),t},isOptional(){return this.safeParse(void 0).success},isNullable(){
return this.safeParse(null).success},apply(e,...t){return t.length===0?e(this):e(this,...t)},get"~standard"(){return P.hide(this,"~standard",{...Gs(this),jsonSchema:{input:er(this,"input"),output:er(this,
"output")}})},set"~standard"(e){P.own(this,"~standard",e)},parse:function e(t,r){return Rd(this,t,r,{callee:e})},parseAsync:async function e(t,r){return await jd(this,t,r,{callee:e})},safeParse(e,t){return Fd(
this,e,t)},async safeParseAsync(e,t){return Bd(this,e,t)},get spa(){return this?.safeParseAsync},set spa(e){P.own(this,"spa",e)},validate(e,t){return js(this,e,t)},validateAsync(e,t){return Fs(this,e,
t)},encode:function e(t,r){return Ud(this,t,r,{callee:e})},decode:function e(t,r){return Kd(this,t,r,{callee:e})},encodeAsync:async function e(t,r){return await Jd(this,t,r,{callee:e})},decodeAsync:async function e(t,r){
return await Vd(this,t,r,{callee:e})},safeEncode(e,t){return Yd(this,e,t)},safeDecode(e,t){return Wd(this,e,t)},async safeEncodeAsync(e,t){return Gd(this,e,t)},async safeDecodeAsync(e,t){return Hd(this,
e,t)},toJSONSchema(e){return fd(this,{})(e)},get description(){return Re.get(this)?.description},get _def(){return this._zod.def}}),nh=y("_ZodString",(e,t)=>{$n.init(e,t),L.init(e,t),e._zod.processJSONSchema=
(r,n,o)=>_i(e,r,n,o)},P.derived({format:e=>j(e).format??null,minLength:e=>j(e).minimum??null,maxLength:e=>j(e).maximum??null},{regex(...e){return this.check(si(...e))},includes(...e){return this.check(
ai(...e))},startsWith(...e){return this.check(ui(...e))},endsWith(...e){return this.check(li(...e))},min(...e){return this.check(it(...e))},max(...e){return this.check(In(...e))},length(...e){return this.
check(Tn(...e))},nonempty(...e){return this.check(it(1,...e))},lowercase(e){return this.check(ii(e))},uppercase(e){return this.check(ci(e))},trim(){return this.check(pi())},normalize(...e){return this.
check(fi(...e))},toLowerCase(){return this.check(di())},toUpperCase(){return this.check(hi())},slugify(){return this.check(mi())}})),Ui=y("ZodString",(e,t)=>{$n.init(e,t),nh.init(e,t)},{email(e){return this.
check(Sp(Cv,e))},url(e){return this.check(Op(Lv,e))},jwt(e){return this.check(Bp(Hv,e))},emoji(e){return this.check(Ap(Dv,e))},guid(e){return this.check(kp(Zv,e))},uuid(e){return this.check(xp(Ln,e))},
uuidv4(e){return this.check($p(Ln,e))},uuidv6(e){return this.check(zp(Ln,e))},uuidv7(e){return this.check(Pp(Ln,e))},nanoid(e){return this.check(Np(Mv,e))},cuid(e){return this.check(Ep(qv,e))},cuid2(e){
return this.check(Ip(Rv,e))},ulid(e){return this.check(Tp(jv,e))},base64(e){return this.check(Rp(Yv,e))},base64url(e){return this.check(jp(Wv,e))},xid(e){return this.check(Cp(Fv,e))},ksuid(e){return this.
check(Zp(Bv,e))},ipv4(e){return this.check(Lp(Uv,e))},ipv6(e){return this.check(Dp(Kv,e))},cidrv4(e){return this.check(Mp(Jv,e))},cidrv6(e){return this.check(qp(Vv,e))},e164(e){return this.check(Fp(Gv,
e))},datetime(e){return this.check(Up(Nv,e))},date(e){return this.check(Kp(Ev,e))},time(e){return this.check(Jp(Iv,e))},duration(e){return this.check(Vp(Tv,e))}});function ir(e){return vp(Ui,e)}var D=y(
"ZodStringFormat",(e,t)=>{Z.init(e,t),nh.init(e,t)}),Nv=y("ZodISODateTime",(e,t)=>{Nf.init(e,t),D.init(e,t)}),Ev=y("ZodISODate",(e,t)=>{Ef.init(e,t),D.init(e,t)}),Iv=y("ZodISOTime",(e,t)=>{If.init(e,t),
D.init(e,t)}),Tv=y("ZodISODuration",(e,t)=>{Tf.init(e,t),D.init(e,t)}),Cv=y("ZodEmail",(e,t)=>{_f.init(e,t),D.init(e,t)});var Zv=y("ZodGUID",(e,t)=>{yf.init(e,t),D.init(e,t)});var Ln=y("ZodUUID",(e,t)=>{bf.init(e,t),D.init(e,t)});var Lv=y("ZodURL",(e,t)=>{Sf.init(e,t),D.init(e,t)});var Dv=y("ZodEmoji",(e,t)=>{kf.init(e,t),D.init(e,t)});var Mv=y("ZodNanoID",(e,t)=>{xf.init(e,t),D.init(e,t)});var qv=y("ZodCUID",(e,t)=>{$f.init(e,t),D.init(e,t)});var Rv=y("ZodCUID2",(e,t)=>{zf.init(e,t),D.init(e,t)});var jv=y("ZodULID",(e,t)=>{Pf.init(e,t),D.init(e,t)});var Fv=y("ZodXID",(e,t)=>{Of.init(e,t),D.init(e,t)});var Bv=y("ZodKSUID",(e,t)=>{Af.init(e,t),D.init(e,t)});var Uv=y("ZodIPv4",(e,t)=>{Cf.init(e,t),D.init(e,t)});var Kv=y("ZodIPv6",(e,t)=>{Lf.init(e,t),D.init(e,t)});var Jv=y("ZodCIDRv4",(e,t)=>{Df.init(e,t),D.init(e,t)});var Vv=y("ZodCIDRv6",(e,t)=>{Mf.init(e,t),D.init(e,t)});var Yv=y("ZodBase64",(e,t)=>{Rf.init(e,t),D.init(e,t)});var Wv=y("ZodBase64URL",(e,t)=>{jf.init(e,t),D.init(e,t)});var Gv=y("ZodE164",(e,t)=>{Ff.init(e,t),D.init(e,t)});var Hv=y("ZodJWT",(e,t)=>{Bf.init(e,t),D.init(e,t)});var qn=y("ZodNumber",(e,t)=>{Xs.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>vi(e,r,n,o),e.isFinite=!0},P.derived({minValue:e=>{let{minimum:t,exclusiveMinimum:r}=j(e);return Math.max(t??Number.
NEGATIVE_INFINITY,r??Number.NEGATIVE_INFINITY)},maxValue:e=>{let{maximum:t,exclusiveMaximum:r}=j(e);return Math.min(t??Number.POSITIVE_INFINITY,r??Number.POSITIVE_INFINITY)},isInt:e=>{let{isInt:t,multipleOf:r}=j(
e);return!!t||!!r?.some(Number.isSafeInteger)},format:e=>j(e).format??null},{gt(e,t){return this.check(st(e,t))},gte(e,t){return this.check(ge(e,t))},min(e,t){return this.check(ge(e,t))},lt(e,t){return this.
check(ot(e,t))},lte(e,t){return this.check(me(e,t))},max(e,t){return this.check(me(e,t))},int(e){return this.check(Xd(e))},safe(e){return this.check(Xd(e))},positive(e){return this.check(st(0,e))},nonnegative(e){
return this.check(ge(0,e))},negative(e){return this.check(ot(0,e))},nonpositive(e){return this.check(me(0,e))},multipleOf(e,t){return this.check(Xt(e,t))},step(e,t){return this.check(Xt(e,t))},finite(){
return this}}));function m$(e){return Yp(qn,e)}var Xv=y("ZodNumberFormat",(e,t)=>{Uf.init(e,t),qn.init(e,t)});function Xd(e){return Gp(Xv,e)}var Ki=y("ZodBoolean",(e,t)=>{Kf.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>wi(e,r,n,o)});function g$(e){return Hp(Ki,e)}var oh=y("ZodBigInt",(e,t)=>{Jf.init(e,t),L.init(e,t),e._zod.processJSONSchema=
(r,n,o)=>Si(e,r,n,o)},P.derived({minValue:e=>j(e).minimum??null,maxValue:e=>j(e).maximum??null,format:e=>j(e).format??null},{gte(e,t){return this.check(ge(e,t))},min(e,t){return this.check(ge(e,t))},gt(e,t){
return this.check(st(e,t))},lt(e,t){return this.check(ot(e,t))},lte(e,t){return this.check(me(e,t))},max(e,t){return this.check(me(e,t))},positive(e){return this.check(st(BigInt(0),e))},negative(e){return this.
check(ot(BigInt(0),e))},nonpositive(e){return this.check(me(BigInt(0),e))},nonnegative(e){return this.check(ge(BigInt(0),e))},multipleOf(e,t){return this.check(Xt(e,t))}}));var Qv=y("ZodUnknown",(e,t)=>{Vf.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>xi(e,r,n,o)});function Dn(){return ed(Qv)}var ew=y("ZodNever",(e,t)=>{Yf.init(e,t),L.init(e,t),e._zod.processJSONSchema=
(r,n,o)=>ki(e,r,n,o)});function sh(e){return td(ew,e)}var ih=y("ZodDate",(e,t)=>{Wf.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>$i(e,r,n,o),e.min=(r,n)=>e.check(ge(r,n)),e.max=(r,n)=>e.check(me(r,n))},P.derived({minDate:e=>{let{minimum:t}=j(e);
return t?new Date(t):null},maxDate:e=>{let{maximum:t}=j(e);return t?new Date(t):null}},{}));var tw=y("ZodArray",(e,t)=>{Mn(),Gf.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Ai(e,r,n,o),e.element=t.element},{min(e,t){return this.check(it(e,t))},nonempty(e){return this.check(it(1,e))},
max(e,t){return this.check(In(e,t))},length(e,t){return this.check(Tn(e,t))},unwrap(){return this.element}});function Ji(e,t){return nd(tw,e,t)}var ch=y("ZodObject",(e,t)=>{Mn(),Qf.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Ni(e,r,n,o),P.installLazyProp(e,"shape",r=>r._zod.def.shape,!1)},{keyof(){return Vi(Object.keys(this._zod.def.
shape))},catchall(e){return this.clone(P.mergeDefs(this._zod.def,{catchall:e}))},passthrough(){return this.clone(P.mergeDefs(this._zod.def,{catchall:Dn()}))},loose(){return this.clone(P.mergeDefs(this.
_zod.def,{catchall:Dn()}))},strict(){return this.clone(P.mergeDefs(this._zod.def,{catchall:sh()}))},strip(){return this.clone(P.mergeDefs(this._zod.def,{catchall:void 0}))},extend(e){return P.extend(this,
e)},safeExtend(e){return P.safeExtend(this,e)},merge(e){return P.merge(this,e)},pick(e){return P.pick(this,e)},omit(e){return P.omit(this,e)},partial(...e){return P.partial(ph,this,e[0])},exactPartial(...e){
return P.partial(dh,this,e[0],"exactPartial")},required(...e){return P.required(hh,this,e[0])}});function ah(e,t){let r={type:"object",shape:e??{},...P.normalizeParams(t)};return new ch(r)}function uh(e,t){
return new ch({type:"object",shape:e,catchall:sh(),...P.normalizeParams(t)})}var rw=y("ZodUnion",(e,t)=>{ep.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Ei(e,r,n,o),e.options=t.options});function nw(e,t){return new rw({type:"union",options:e,...P.normalizeParams(t)})}var ow=y("ZodIntersection",(e,t)=>{tp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Ii(e,r,n,o)});function sw(e,t){return new ow({type:"intersection",left:e,right:t})}var Qd=y("ZodRecord",(e,t)=>{Mn(),rp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Ti(e,r,n,o),e.keyType=t.keyType,e.valueType=t.valueType});function lh(e,t,r){return!t||!t._zod?new Qd({type:"\
record",keyType:ir(),valueType:e,...P.normalizeParams(t)}):new Qd({type:"record",keyType:e,valueType:t,...P.normalizeParams(r)})}var Bi=y("ZodEnum",(e,t)=>{np.init(e,t),L.init(e,t),e._zod.processJSONSchema=(n,o,s)=>zi(e,n,o,s),e.enum=t.entries,e.options=[...e._zod.values];let r=new Set(Object.keys(t.entries));e.extract=(n,o)=>{
let s={};for(let i of n)if(r.has(i))s[i]=t.entries[i];else throw new Error(`Key ${i} not found in enum`);return new Bi({...t,checks:[],...P.normalizeParams(o),entries:s})},e.exclude=(n,o)=>{let s={...t.
entries};for(let i of n)if(r.has(i))delete s[i];else throw new Error(`Key ${i} not found in enum`);return new Bi({...t,checks:[],...P.normalizeParams(o),entries:s})}});function Vi(e,t){let r=Array.isArray(
e)?Object.fromEntries(e.map(n=>[n,n])):e;return new Bi({type:"enum",entries:r,...P.normalizeParams(t)})}var iw=y("ZodTransform",(e,t)=>{Mn(),op.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Oi(e,r,n,o),e._zod.parse=(r,n)=>{if(n.direction==="backward")throw new nt(e.constructor.name);r.addIssue=
s=>{if(typeof s=="string")r.issues.push(P.issue(s,r.value,t));else{let i=s;i.fatal&&(i.continue=!1),i.code??(i.code="custom"),"input"in i||(i.input=r.value),i.inst??(i.inst=e),r.issues.push(P.issue(i))}};
let o=t.transform(r.value,r);return o instanceof Promise?o.then(s=>(r.value=s,r)):(r.value=o,r)}});function fh(e){return new iw({type:"transform",transform:e})}var ph=y("ZodOptional",(e,t)=>{Qs.init(e,
t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Cn(e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function eh(e){return new ph({type:"optional",innerType:e})}var dh=y("ZodExactOptional",(e,t)=>{sp.init(
e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Cn(e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function cw(e){return new dh({type:"optional",innerType:e})}var aw=y("ZodNullable",(e,t)=>{ip.init(e,
t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Ci(e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function th(e){return new aw({type:"nullable",innerType:e})}var uw=y("ZodDefault",(e,t)=>{cp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Di(e,r,n,o),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});function lw(e,t){return new uw({type:"\
default",innerType:e,get defaultValue(){return typeof t=="function"?t():P.shallowClone(t)}})}var fw=y("ZodPrefault",(e,t)=>{ap.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Mi(e,r,n,o),e.unwrap=
()=>e._zod.def.innerType});function pw(e,t){return new fw({type:"prefault",innerType:e,get defaultValue(){return typeof t=="function"?t():P.shallowClone(t)}})}var hh=y("ZodNonOptional",(e,t)=>{up.init(
e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Zi(e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function dw(e,t){return new hh({type:"nonoptional",innerType:e,...P.normalizeParams(t)})}var hw=y("ZodCatch",(e,t)=>{lp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>qi(e,r,n,o),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});function mw(e,t){return new hw({type:"catc\
h",innerType:e,catchValue:typeof t=="function"?t:P.constantCatch(t)})}var mh=y("ZodPipe",(e,t)=>{ei.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Ri(e,r,n,o),e.in=t.in,e.out=t.out});function rh(e,t){return new mh({type:"pipe",in:e,out:t})}var gw=y("ZodPreprocess",(e,t)=>{mh.init(e,t),fp.init(e,t)}),yw=y("ZodReadonly",(e,t)=>{pp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>ji(e,r,n,o),e.unwrap=()=>e._zod.def.innerType});function bw(e){
return new yw({type:"readonly",innerType:e})}var _w=y("ZodCustom",(e,t)=>{dp.init(e,t),L.init(e,t),e._zod.processJSONSchema=(r,n,o)=>Pi(e,r,n,o)});function vw(e,t={}){return od(_w,e,t)}function ww(e,t){return sd(e,t)}function gh(e,t){return new gw({type:"pipe",in:fh(e),out:t})}var yh={};Wi(yh,{bigint:()=>zw,boolean:()=>$w,date:()=>Pw,number:()=>xw,string:()=>kw});function kw(e){return wp(Ui,e)}function xw(e){return Wp(qn,e)}function $w(e){return Xp(Ki,e)}function zw(e){return Qp(oh,e)}function Pw(e){return rd(ih,e)}import{homedir as Ow}from"node:os";import{join as Aw,resolve as Nw}from"node:path";function Ew(e,t=process.cwd()){return Nw(t,e.replace(/^~(?=$|[\\/])/,()=>Ow()))}function bh(...e){return Aw(Ew(process.
env.DSH_HOME?.trim()||"~/.dsh"),...e)}function ee(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function O$(e){return Array.isArray(e)&&e.every(t=>typeof t=="string")}function Iw(e,t){return t.split("/").slice(1).map(n=>n.replaceAll(
"~1","/").replaceAll("~0","~")).reduce((n,o)=>typeof n=="object"&&n!==null&&Object.hasOwn(n,o)?n[o]:void 0,e)}function Tw(e){try{return decodeURIComponent(e)}catch{return e}}function Cw(e){let t=ee(e)?
[e.$defs,e.definitions].filter(ee).flatMap(Object.values).filter(ee):[],r=new Map;for(let n of t)r.set(n.$id,n),typeof n.$anchor=="string"&&r.set(`#${n.$anchor}`,n);return n=>r.get(n)??(/^#(\/|$)/.test(
n)?Iw(e,Tw(n)):void 0)}var Zw=400;function A$(e){let t=[],r=new Set([e].filter(ee)),n=Cw(e);for(let o of r){let s=typeof o.$ref=="string"?n(o.$ref):void 0,i=ee(o.properties)?o.properties:{};t.push(o.description,
Object.keys(i),o.enum);for(let c of[Object.values(i),o.items,o.anyOf,o.oneOf,o.allOf,s].flat())ee(c)&&r.size<Zw&&r.add(c)}return t.flat().filter(o=>typeof o=="string").join(`
`)}var wh=jn(vh(),1),qw=200;function Sh(e,t,r){let n=s=>s.slice(0,qw).toLowerCase().replace(/[\s_.-]/g,""),o=n(e);return[...t].map(s=>({candidate:s,edits:(0,wh.distance)(o,n(s))})).filter(({edits:s})=>s<=
Math.max(2,o.length/2)).sort((s,i)=>s.edits-i.edits).slice(0,r).map(({candidate:s})=>s)}var Yi=()=>bh("dsh-frugal.yml"),Rn=lh(ir(),Dn()).nullish(),xh=uh({from:ir().min(1).default("standard"),applyTo:Vi(["all","preset"]).default("all"),deferred:Rn,pocket:Rn,toolkit:Rn,ledger:Rn}),q$=gh(e=>typeof e==
"string"?e.split(/[,，、]/).map(t=>t.trim()).filter(Boolean):e,Ji(ir().min(1)));function jw(e,t){let r=Fi(e,{io:"input",unrepresentable:"any"}),n=s=>ee(s)?[s,...[s.anyOf,s.oneOf].flat().flatMap(n)]:
[],o=(s,i)=>(ee(s.properties)?s.properties[String(i)]:void 0)??s.items??s.additionalProperties;return t.reduce((s,i)=>s.flatMap(c=>n(o(c,i))),n(r)).flatMap(s=>ee(s.properties)?Object.keys(s.properties):
[])}function Fw(e,t,r){let n=(...c)=>[...r,...t.path.map(String),...c].join(".")||"the top level",o=(c,a)=>{let[u]=Sh(c,a,1);return u===void 0?`Use one of: ${a.join(", ")}.`:`Did you mean "${u}"?`};if(t.
code==="unrecognized_keys")return t.keys.map(c=>`unknown key "${n(c)}". ${o(c,jw(e,t.path))}`);let s=t.input===void 0?"missing":JSON.stringify(t.input).slice(0,80),i=t.code==="invalid_value"?o(String(
t.input),t.values.map(String)):`${t.message}.`;return[`"${n()}" is ${s}. ${i}`]}function Bw(e,t,r=[]){let n=e.safeParse(t,{reportInput:!0});return n.success?{value:n.data}:{problems:n.error.issues.flatMap(
o=>Fw(e,o,r))}}function $h(e,t,r,n=[]){let o=ee(t)&&ee(r)?{...t,...r}:r??t??{},s=Bw(e,o,n);if("value"in s)return s.value;throw new Error(`${s.problems.join(" ")} Correct ${Yi()} or the row's config, a\
nd restart dsh.`)}function zh(e){if(!Rw(e))return;let t=Fu(e);if(/[\0\uFFFD]/.test(t))throw new Error(`dsh-frugal settings (${e}): the file is not UTF-8. Save it as UTF-8.`);try{return(0,kh.parse)(t,(r,n)=>n??
void 0)}catch(r){throw new Error(`dsh-frugal settings (${e}): ${r.message}`,{cause:r})}}function R$(e){return $h(ah({from:xh.shape.from}),e,zh(Yi())).from}function j$(e){return $h(xh,e,zh(Yi()))}export{ks as a,xs as b,r_ as c,uk as d,lk as e,fk as f,Fu as g,ee as h,O$ as i,Cw as j,A$ as k,vh as l,Sh as m,Fi as n,ir as o,m$ as p,Xd as q,g$ as r,Dn as s,Ji as t,ah as u,uh as v,lh as w,Vi as x,gh as y,
yh as z,Ew as A,bh as B,xh as C,q$ as D,Bw as E,$h as F,R$ as G,j$ as H};
