import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as ts,d as le,f as ee,g as ji,h as Fi,i as Ri,k as ve,l as Ui,m as Yi,n as xi,o as ce,s as Vi,t as xo}from"./chunk-TCGC5IRL.js";import{a as Xe,c as g,e as es}from"./chunk-JJ4C2NLJ.js";var q=g(P=>{"use strict";var is=Symbol.for("yaml.alias"),Ji=Symbol.for("yaml.document"),et=Symbol.for("yaml.map"),zi=Symbol.for("yaml.pair"),ns=Symbol.for("yaml.scalar"),tt=Symbol.for("yaml.seq"),R=Symbol.
for("yaml.node.type"),Go=s=>!!s&&typeof s=="object"&&s[R]===is,Wo=s=>!!s&&typeof s=="object"&&s[R]===Ji,Qo=s=>!!s&&typeof s=="object"&&s[R]===et,Ho=s=>!!s&&typeof s=="object"&&s[R]===zi,Gi=s=>!!s&&typeof s==
"object"&&s[R]===ns,Xo=s=>!!s&&typeof s=="object"&&s[R]===tt;function Wi(s){if(s&&typeof s=="object")switch(s[R]){case et:case tt:return!0}return!1}function Zo(s){if(s&&typeof s=="object")switch(s[R]){case is:case et:case ns:case tt:
return!0}return!1}var ea=s=>(Gi(s)||Wi(s))&&!!s.anchor;P.ALIAS=is;P.DOC=Ji;P.MAP=et;P.NODE_TYPE=R;P.PAIR=zi;P.SCALAR=ns;P.SEQ=tt;P.hasAnchor=ea;P.isAlias=Go;P.isCollection=Wi;P.isDocument=Wo;P.isMap=Qo;
P.isNode=Zo;P.isPair=Ho;P.isScalar=Gi;P.isSeq=Xo});var ke=g(rs=>{"use strict";var I=q(),_=Symbol("break visit"),Qi=Symbol("skip children"),j=Symbol("remove node");function st(s,e){let t=Hi(e);I.isDocument(s)?fe(null,s.contents,t,Object.freeze([s]))===
j&&(s.contents=null):fe(null,s,t,Object.freeze([]))}st.BREAK=_;st.SKIP=Qi;st.REMOVE=j;function fe(s,e,t,i){let n=Xi(s,e,t,i);if(I.isNode(n)||I.isPair(n))return Zi(s,i,n),fe(s,n,t,i);if(typeof n!="symb\
ol"){if(I.isCollection(e)){i=Object.freeze(i.concat(e));for(let r=0;r<e.items.length;++r){let o=fe(r,e.items[r],t,i);if(typeof o=="number")r=o-1;else{if(o===_)return _;o===j&&(e.items.splice(r,1),r-=1)}}}else if(I.
isPair(e)){i=Object.freeze(i.concat(e));let r=fe("key",e.key,t,i);if(r===_)return _;r===j&&(e.key=null);let o=fe("value",e.value,t,i);if(o===_)return _;o===j&&(e.value=null)}}return n}async function it(s,e){
let t=Hi(e);I.isDocument(s)?await ue(null,s.contents,t,Object.freeze([s]))===j&&(s.contents=null):await ue(null,s,t,Object.freeze([]))}it.BREAK=_;it.SKIP=Qi;it.REMOVE=j;async function ue(s,e,t,i){let n=await Xi(
s,e,t,i);if(I.isNode(n)||I.isPair(n))return Zi(s,i,n),ue(s,n,t,i);if(typeof n!="symbol"){if(I.isCollection(e)){i=Object.freeze(i.concat(e));for(let r=0;r<e.items.length;++r){let o=await ue(r,e.items[r],
t,i);if(typeof o=="number")r=o-1;else{if(o===_)return _;o===j&&(e.items.splice(r,1),r-=1)}}}else if(I.isPair(e)){i=Object.freeze(i.concat(e));let r=await ue("key",e.key,t,i);if(r===_)return _;r===j&&(e.
key=null);let o=await ue("value",e.value,t,i);if(o===_)return _;o===j&&(e.value=null)}}return n}function Hi(s){return typeof s=="object"&&(s.Collection||s.Node||s.Value)?Object.assign({Alias:s.Node,Map:s.
Node,Scalar:s.Node,Seq:s.Node},s.Value&&{Map:s.Value,Scalar:s.Value,Seq:s.Value},s.Collection&&{Map:s.Collection,Seq:s.Collection},s):s}function Xi(s,e,t,i){if(typeof t=="function")return t(s,e,i);if(I.
isMap(e))return t.Map?.(s,e,i);if(I.isSeq(e))return t.Seq?.(s,e,i);if(I.isPair(e))return t.Pair?.(s,e,i);if(I.isScalar(e))return t.Scalar?.(s,e,i);if(I.isAlias(e))return t.Alias?.(s,e,i)}function Zi(s,e,t){
let i=e[e.length-1];if(I.isCollection(i))i.items[s]=t;else if(I.isPair(i))s==="key"?i.key=t:i.value=t;else if(I.isDocument(i))i.contents=t;else{let n=I.isAlias(i)?"alias":"scalar";throw new Error(`Can\
not replace node with ${n} parent`)}}rs.visit=st;rs.visitAsync=it});var os=g(tn=>{"use strict";var en=q(),ta=ke(),sa={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},ia=s=>s.replace(/[!,[\]{}]/g,e=>sa[e]),Ne=class s{constructor(e,t){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},s.defaultYaml,e),this.tags=Object.assign({},s.defaultTags,t)}clone(){let e=new s(this.yaml,this.tags);return e.docStart=this.docStart,e}atDocument(){let e=new s(this.
yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:s.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},s.
defaultTags);break}return e}add(e,t){this.atNextDocument&&(this.yaml={explicit:s.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},s.defaultTags),this.atNextDocument=!1);let i=e.trim().split(
/[ \t]+/),n=i.shift();switch(n){case"%TAG":{if(i.length!==2&&(t(0,"%TAG directive should contain exactly two parts"),i.length<2))return!1;let[r,o]=i;return this.tags[r]=o,!0}case"%YAML":{if(this.yaml.
explicit=!0,i.length!==1)return t(0,"%YAML directive should contain exactly one part"),!1;let[r]=i;if(r==="1.1"||r==="1.2")return this.yaml.version=r,!0;{let o=/^\d+\.\d+$/.test(r);return t(6,`Unsuppo\
rted YAML version ${r}`,o),!1}}default:return t(0,`Unknown directive ${n}`,!0),!1}}tagName(e,t){if(e==="!")return"!";if(e[0]!=="!")return t(`Not a valid tag: ${e}`),null;if(e[1]==="<"){let o=e.slice(2,
-1);return o==="!"||o==="!!"?(t(`Verbatim tags aren't resolved, so ${e} is invalid.`),null):(e[e.length-1]!==">"&&t("Verbatim tags must end with a >"),o)}let[,i,n]=e.match(/^(.*!)([^!]*)$/s);n||t(`The\
 ${e} tag has no suffix`);let r=this.tags[i];if(r)try{return r+decodeURIComponent(n)}catch(o){return t(String(o)),null}return i==="!"?e:(t(`Could not resolve tag: ${e}`),null)}tagString(e){for(let[t,i]of Object.
entries(this.tags))if(e.startsWith(i))return t+ia(e.substring(i.length));return e[0]==="!"?e:`!<${e}>`}toString(e){let t=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],i=Object.entries(this.
tags),n;if(e&&i.length>0&&en.isNode(e.contents)){let r={};ta.visit(e.contents,(o,a)=>{en.isNode(a)&&a.tag&&(r[a.tag]=!0)}),n=Object.keys(r)}else n=[];for(let[r,o]of i)r==="!!"&&o==="tag:yaml.org,2002:"||
(!e||n.some(a=>a.startsWith(o)))&&t.push(`%TAG ${r} ${o}`);return t.join(`
`)}};Ne.defaultYaml={explicit:!1,version:"1.2"};Ne.defaultTags={"!!":"tag:yaml.org,2002:"};tn.Directives=Ne});var nt=g(Ae=>{"use strict";var sn=q(),na=ke();function ra(s){if(/[\x00-\x19\s,[\]{}]/.test(s)){let t=`Anchor must not contain whitespace or control characters: ${JSON.stringify(s)}`;throw new Error(t)}
return!0}function nn(s){let e=new Set;return na.visit(s,{Value(t,i){i.anchor&&e.add(i.anchor)}}),e}function rn(s,e){for(let t=1;;++t){let i=`${s}${t}`;if(!e.has(i))return i}}function oa(s,e){let t=[],
i=new Map,n=null;return{onAnchor:r=>{t.push(r),n??(n=nn(s));let o=rn(e,n);return n.add(o),o},setAnchors:()=>{for(let r of t){let o=i.get(r);if(typeof o=="object"&&o.anchor&&(sn.isScalar(o.node)||sn.isCollection(
o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=r,a}}},sourceObjects:i}}Ae.anchorIsValid=ra;Ae.anchorNames=nn;Ae.createNodeAnchors=
oa;Ae.findNewAnchor=rn});var as=g(on=>{"use strict";function qe(s,e,t,i){if(i&&typeof i=="object")if(Array.isArray(i))for(let n=0,r=i.length;n<r;++n){let o=i[n],a=qe(s,i,String(n),o);a===void 0?delete i[n]:a!==o&&(i[n]=a)}else if(i instanceof
Map)for(let n of Array.from(i.keys())){let r=i.get(n),o=qe(s,i,n,r);o===void 0?i.delete(n):o!==r&&i.set(n,o)}else if(i instanceof Set)for(let n of Array.from(i)){let r=qe(s,i,n,n);r===void 0?i.delete(
n):r!==n&&(i.delete(n),i.add(r))}else for(let[n,r]of Object.entries(i)){let o=qe(s,i,n,r);o===void 0?delete i[n]:o!==r&&(i[n]=o)}return s.call(e,t,i)}on.applyReviver=qe});var x=g(ln=>{"use strict";var aa=q();function an(s,e,t){if(Array.isArray(s))return s.map((i,n)=>an(i,String(n),t));if(s&&typeof s.toJSON=="function"){if(!t||!aa.hasAnchor(s))return s.toJSON(e,t);let i={
aliasCount:0,count:1,res:void 0};t.anchors.set(s,i),t.onCreate=r=>{i.res=r,delete t.onCreate};let n=s.toJSON(e,t);return t.onCreate&&t.onCreate(n),n}return typeof s=="bigint"&&!t?.keep?Number(s):s}ln.
toJS=an});var rt=g(fn=>{"use strict";var la=as(),cn=q(),ca=x(),ls=class{constructor(e){Object.defineProperty(this,cn.NODE_TYPE,{value:e})}clone(){let e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:t,maxAliasCount:i,onAnchor:n,reviver:r}={}){if(!cn.isDocument(e))throw new TypeError("A document argument is required");let o={
anchors:new Map,doc:e,keep:!0,mapAsMap:t===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},a=ca.toJS(this,"",o);if(typeof n=="function")for(let{count:l,res:c}of o.anchors.values())n(c,l);return typeof r==
"function"?la.applyReviver(r,{"":a},"",a):a}};fn.NodeBase=ls});var Oe=g(un=>{"use strict";var fa=nt(),ua=ke(),he=q(),ha=rt(),da=x(),cs=class extends ha.NodeBase{constructor(e){super(he.ALIAS),this.source=e,Object.defineProperty(this,"tag",{set(){throw new Error("\
Alias nodes cannot have tags")}})}resolve(e,t){if(t?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let i;t?.aliasResolveCache?i=t.aliasResolveCache:(i=[],ua.visit(e,{Node:(r,o)=>{
(he.isAlias(o)||he.hasAnchor(o))&&i.push(o)}}),t&&(t.aliasResolveCache=i));let n;for(let r of i){if(r===this)break;r.anchor===this.source&&(n=r)}if(n&&t){let{anchors:r,doc:o,maxAliasCount:a}=t,l=r.get(
n);if(l||(da.toJS(n,null,t),l=r.get(n)),l?.res===void 0){let c="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(c)}if(a>=0&&(l.count+=1,l.aliasCount===0&&(l.aliasCount=
ot(o,n,r)),l.count*l.aliasCount>a)){let c="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(c)}}return n}toJSON(e,t){if(!t)return{source:this.source};let i=this.resolve(
t.doc,t);if(!i){let n=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(n)}return t.anchors.get(i).res}toString(e,t,i){let n=`*${this.source}`;if(e){
if(fa.anchorIsValid(this.source),e.options.verifyAliasOrder&&!e.anchors.has(this.source)){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(e.implicitKey)
return`${n} `}return n}};function ot(s,e,t){if(he.isAlias(e)){let i=e.resolve(s),n=t&&i&&t.get(i);return n?n.count*n.aliasCount:0}else if(he.isCollection(e)){let i=0;for(let n of e.items){let r=ot(s,n,
t);r>i&&(i=r)}return i}else if(he.isPair(e)){let i=ot(s,e.key,t),n=ot(s,e.value,t);return Math.max(i,n)}return 1}un.Alias=cs});var T=g(fs=>{"use strict";var pa=q(),ma=rt(),ga=x(),ya=s=>!s||typeof s!="function"&&typeof s!="object",V=class extends ma.NodeBase{constructor(e){super(pa.SCALAR),this.value=e}toJSON(e,t){return t?.keep?
this.value:ga.toJS(this.value,e,t)}toString(){return String(this.value)}};V.BLOCK_FOLDED="BLOCK_FOLDED";V.BLOCK_LITERAL="BLOCK_LITERAL";V.PLAIN="PLAIN";V.QUOTE_DOUBLE="QUOTE_DOUBLE";V.QUOTE_SINGLE="QU\
OTE_SINGLE";fs.Scalar=V;fs.isScalarValue=ya});var Ee=g(dn=>{"use strict";var ba=Oe(),te=q(),hn=T(),Sa="tag:yaml.org,2002:";function wa(s,e,t){if(e){let i=t.filter(r=>r.tag===e),n=i.find(r=>!r.format)??i[0];if(!n)throw new Error(`Tag ${e} not foun\
d`);return n}return t.find(i=>i.identify?.(s)&&!i.format)}function va(s,e,t){if(te.isDocument(s)&&(s=s.contents),te.isNode(s))return s;if(te.isPair(s)){let f=t.schema[te.MAP].createNode?.(t.schema,null,
t);return f.items.push(s),f}(s instanceof String||s instanceof Number||s instanceof Boolean||typeof BigInt<"u"&&s instanceof BigInt)&&(s=s.valueOf());let{aliasDuplicateObjects:i,onAnchor:n,onTagObj:r,
schema:o,sourceObjects:a}=t,l;if(i&&s&&typeof s=="object"){if(l=a.get(s),l)return l.anchor??(l.anchor=n(s)),new ba.Alias(l.anchor);l={anchor:null,node:null},a.set(s,l)}e?.startsWith("!!")&&(e=Sa+e.slice(
2));let c=wa(s,e,o.tags);if(!c){if(s&&typeof s.toJSON=="function"&&(s=s.toJSON()),!s||typeof s!="object"){let f=new hn.Scalar(s);return l&&(l.node=f),f}c=s instanceof Map?o[te.MAP]:Symbol.iterator in Object(
s)?o[te.SEQ]:o[te.MAP]}r&&(r(c),delete t.onTagObj);let d=c?.createNode?c.createNode(t.schema,s,t):typeof c?.nodeClass?.from=="function"?c.nodeClass.from(t.schema,s,t):new hn.Scalar(s);return e?d.tag=e:
c.default||(d.tag=c.tag),l&&(l.node=d),d}dn.createNode=va});var lt=g(at=>{"use strict";var ka=Ee(),F=q(),Na=rt();function us(s,e,t){let i=t;for(let n=e.length-1;n>=0;--n){let r=e[n];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=i,i=o}else i=new Map(
[[r,i]])}return ka.createNode(i,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:s,sourceObjects:new Map})}var pn=s=>s==
null||typeof s=="object"&&!!s[Symbol.iterator]().next().done,hs=class extends Na.NodeBase{constructor(e,t){super(e),Object.defineProperty(this,"schema",{value:t,configurable:!0,enumerable:!1,writable:!0})}clone(e){
let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return e&&(t.schema=e),t.items=t.items.map(i=>F.isNode(i)||F.isPair(i)?i.clone(e):i),this.range&&(t.range=this.range.
slice()),t}addIn(e,t){if(pn(e))this.add(t);else{let[i,...n]=e,r=this.get(i,!0);if(F.isCollection(r))r.addIn(n,t);else if(r===void 0&&this.schema)this.set(i,us(this.schema,n,t));else throw new Error(`E\
xpected YAML collection at ${i}. Remaining path: ${n}`)}}deleteIn(e){let[t,...i]=e;if(i.length===0)return this.delete(t);let n=this.get(t,!0);if(F.isCollection(n))return n.deleteIn(i);throw new Error(
`Expected YAML collection at ${t}. Remaining path: ${i}`)}getIn(e,t){let[i,...n]=e,r=this.get(i,!0);return n.length===0?!t&&F.isScalar(r)?r.value:r:F.isCollection(r)?r.getIn(n,t):void 0}hasAllNullValues(e){
return this.items.every(t=>{if(!F.isPair(t))return!1;let i=t.value;return i==null||e&&F.isScalar(i)&&i.value==null&&!i.commentBefore&&!i.comment&&!i.tag})}hasIn(e){let[t,...i]=e;if(i.length===0)return this.
has(t);let n=this.get(t,!0);return F.isCollection(n)?n.hasIn(i):!1}setIn(e,t){let[i,...n]=e;if(n.length===0)this.set(i,t);else{let r=this.get(i,!0);if(F.isCollection(r))r.setIn(n,t);else if(r===void 0&&
this.schema)this.set(i,us(this.schema,n,t));else throw new Error(`Expected YAML collection at ${i}. Remaining path: ${n}`)}}};at.Collection=hs;at.collectionFromPath=us;at.isEmptyPath=pn});var Te=g(ct=>{"use strict";var Aa=s=>s.replace(/^(?!$)(?: $)?/gm,"#");function ds(s,e){return/^\n+$/.test(s)?s.substring(1):e?s.replace(/^(?! *$)/gm,e):s}var qa=(s,e,t)=>s.endsWith(`
`)?ds(t,e):t.includes(`
`)?`
`+ds(t,e):(s.endsWith(" ")?"":" ")+t;ct.indentComment=ds;ct.lineComment=qa;ct.stringifyComment=Aa});var gn=g(Le=>{"use strict";var Oa="flow",ps="block",ft="quoted";function Ea(s,e,t="flow",{indentAtStart:i,lineWidth:n=80,minContentWidth:r=20,onFold:o,onOverflow:a}={}){if(!n||n<0)return s;n<r&&(r=0);
let l=Math.max(1+r,1+n-e.length);if(s.length<=l)return s;let c=[],d={},f=n-e.length;typeof i=="number"&&(i>n-Math.max(2,r)?c.push(0):f=n-i);let u,m,y=!1,h=-1,p=-1,S=-1;t===ps&&(h=mn(s,h,e.length),h!==
-1&&(f=h+l));for(let v;v=s[h+=1];){if(t===ft&&v==="\\"){switch(p=h,s[h+1]){case"x":h+=3;break;case"u":h+=5;break;case"U":h+=9;break;default:h+=1}S=h}if(v===`
`)t===ps&&(h=mn(s,h,e.length)),f=h+e.length+l,u=void 0;else{if(v===" "&&m&&m!==" "&&m!==`
`&&m!=="	"){let k=s[h+1];k&&k!==" "&&k!==`
`&&k!=="	"&&(u=h)}if(h>=f)if(u)c.push(u),f=u+l,u=void 0;else if(t===ft){for(;m===" "||m==="	";)m=v,v=s[h+=1],y=!0;let k=h>S+1?h-2:p-1;if(d[k])return s;c.push(k),d[k]=!0,f=k+l,u=void 0}else y=!0}m=v}if(y&&
a&&a(),c.length===0)return s;o&&o();let w=s.slice(0,c[0]);for(let v=0;v<c.length;++v){let k=c[v],N=c[v+1]||s.length;k===0?w=`
${e}${s.slice(0,N)}`:(t===ft&&d[k]&&(w+=`${s[k]}\\`),w+=`
${e}${s.slice(k+1,N)}`)}return w}function mn(s,e,t){let i=e,n=e+1,r=s[n];for(;r===" "||r==="	";)if(e<n+t)r=s[++e];else{do r=s[++e];while(r&&r!==`
`);i=e,n=e+1,r=s[n]}return i}Le.FOLD_BLOCK=ps;Le.FOLD_FLOW=Oa;Le.FOLD_QUOTED=ft;Le.foldFlowLines=Ea});var Ie=g(yn=>{"use strict";var B=T(),J=gn(),ht=(s,e)=>({indentAtStart:e?s.indent.length:s.indentAtStart,lineWidth:s.options.lineWidth,minContentWidth:s.options.minContentWidth}),dt=s=>/^(%|---|\.\.\.)/m.
test(s);function Ta(s,e,t){if(!e||e<0)return!1;let i=e-t,n=s.length;if(n<=i)return!1;for(let r=0,o=0;r<n;++r)if(s[r]===`
`){if(r-o>i)return!0;if(o=r+1,n-o<=i)return!1}return!0}function Ce(s,e){let t=JSON.stringify(s);if(e.options.doubleQuotedAsJSON)return t;let{implicitKey:i}=e,n=e.options.doubleQuotedMinMultiLineLength,
r=e.indent||(dt(s)?"  ":""),o="",a=0;for(let l=0,c=t[l];c;c=t[++l])if(c===" "&&t[l+1]==="\\"&&t[l+2]==="n"&&(o+=t.slice(a,l)+"\\ ",l+=1,a=l,c="\\"),c==="\\")switch(t[l+1]){case"u":{o+=t.slice(a,l);let d=t.
substr(l+2,4);switch(d){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";
break;case"2029":o+="\\P";break;default:d.substr(0,2)==="00"?o+="\\x"+d.substr(2):o+=t.substr(l,6)}l+=5,a=l+1}break;case"n":if(i||t[l+2]==='"'||t.length<n)l+=1;else{for(o+=t.slice(a,l)+`

`;t[l+2]==="\\"&&t[l+3]==="n"&&t[l+4]!=='"';)o+=`
`,l+=2;o+=r,t[l+2]===" "&&(o+="\\"),l+=1,a=l+1}break;default:l+=1}return o=a?o+t.slice(a):t,i?o:J.foldFlowLines(o,r,J.FOLD_QUOTED,ht(e,!1))}function ms(s,e){if(e.options.singleQuote===!1||e.implicitKey&&
s.includes(`
`)||/[ \t]\n|\n[ \t]/.test(s))return Ce(s,e);let t=e.indent||(dt(s)?"  ":""),i="'"+s.replace(/'/g,"''").replace(/\n+/g,`$&
${t}`)+"'";return e.implicitKey?i:J.foldFlowLines(i,t,J.FOLD_FLOW,ht(e,!1))}function de(s,e){let{singleQuote:t}=e.options,i;if(t===!1)i=Ce;else{let n=s.includes('"'),r=s.includes("'");n&&!r?i=ms:r&&!n?
i=Ce:i=t?ms:Ce}return i(s,e)}var gs;try{gs=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{gs=/\n+(?!\n|$)/g}function ut({comment:s,type:e,value:t},i,n,r){let{blockQuote:o,commentString:a,lineWidth:l}=i.options;if(!o||/\n[\t ]+$/.test(t))return de(t,i);let c=i.indent||(i.forceBlockIndent||
dt(t)?"  ":""),d=o==="literal"?!0:o==="folded"||e===B.Scalar.BLOCK_FOLDED?!1:e===B.Scalar.BLOCK_LITERAL?!0:!Ta(t,l,c.length);if(!t)return d?`|
`:`>
`;let f,u;for(u=t.length;u>0;--u){let N=t[u-1];if(N!==`
`&&N!=="	"&&N!==" ")break}let m=t.substring(u),y=m.indexOf(`
`);y===-1?f="-":t===m||y!==m.length-1?(f="+",r&&r()):f="",m&&(t=t.slice(0,-m.length),m[m.length-1]===`
`&&(m=m.slice(0,-1)),m=m.replace(gs,`$&${c}`));let h=!1,p,S=-1;for(p=0;p<t.length;++p){let N=t[p];if(N===" ")h=!0;else if(N===`
`)S=p;else break}let w=t.substring(0,S<p?S+1:p);w&&(t=t.substring(w.length),w=w.replace(/\n+/g,`$&${c}`));let k=(h?c?"2":"1":"")+f;if(s&&(k+=" "+a(s.replace(/ ?[\r\n]+/g," ")),n&&n()),!d){let N=t.replace(
/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${c}`),A=!1,E=ht(i,!0);o!=="folded"&&e!==B.Scalar.BLOCK_FOLDED&&(E.onOverflow=()=>{A=!0});let b=J.foldFlowLines(
`${w}${N}${m}`,c,J.FOLD_BLOCK,E);if(!A)return`>${k}
${c}${b}`}return t=t.replace(/\n+/g,`$&${c}`),`|${k}
${c}${w}${t}${m}`}function La(s,e,t,i){let{type:n,value:r}=s,{actualString:o,implicitKey:a,indent:l,indentStep:c,inFlow:d}=e;if(a&&r.includes(`
`)||d&&/[[\]{},]/.test(r))return de(r,e);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return a||d||!r.includes(`
`)?de(r,e):ut(s,e,t,i);if(!a&&!d&&n!==B.Scalar.PLAIN&&r.includes(`
`))return ut(s,e,t,i);if(dt(r)){if(l==="")return e.forceBlockIndent=!0,ut(s,e,t,i);if(a&&l===c)return de(r,e)}let f=r.replace(/\n+/g,`$&
${l}`);if(o){let u=h=>h.default&&h.tag!=="tag:yaml.org,2002:str"&&h.test?.test(f),{compat:m,tags:y}=e.doc.schema;if(y.some(u)||m?.some(u))return de(r,e)}return a?f:J.foldFlowLines(f,l,J.FOLD_FLOW,ht(e,
!1))}function Ca(s,e,t,i){let{implicitKey:n,inFlow:r}=e,o=typeof s.value=="string"?s:Object.assign({},s,{value:String(s.value)}),{type:a}=s;a!==B.Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.
test(o.value)&&(a=B.Scalar.QUOTE_DOUBLE);let l=d=>{switch(d){case B.Scalar.BLOCK_FOLDED:case B.Scalar.BLOCK_LITERAL:return n||r?de(o.value,e):ut(o,e,t,i);case B.Scalar.QUOTE_DOUBLE:return Ce(o.value,e);case B.
Scalar.QUOTE_SINGLE:return ms(o.value,e);case B.Scalar.PLAIN:return La(o,e,t,i);default:return null}},c=l(a);if(c===null){let{defaultKeyType:d,defaultStringType:f}=e.options,u=n&&d||f;if(c=l(u),c===null)
throw new Error(`Unsupported default string type ${u}`)}return c}yn.stringifyString=Ca});var Pe=g(ys=>{"use strict";var Ia=nt(),z=q(),Pa=Te(),Ma=Ie();function _a(s,e){let t=Object.assign({blockQuote:!0,commentString:Pa.stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,
doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,
trueStr:"true",verifyAliasOrder:!0},s.schema.toStringOptions,e),i;switch(t.collectionStyle){case"block":i=!1;break;case"flow":i=!0;break;default:i=null}return{anchors:new Set,doc:s,flowCollectionPadding:t.
flowCollectionPadding?" ":"",indent:"",indentStep:typeof t.indent=="number"?" ".repeat(t.indent):"  ",inFlow:i,options:t}}function $a(s,e){if(e.tag){let n=s.filter(r=>r.tag===e.tag);if(n.length>0)return n.
find(r=>r.format===e.format)??n[0]}let t,i;if(z.isScalar(e)){i=e.value;let n=s.filter(r=>r.identify?.(i));if(n.length>1){let r=n.filter(o=>o.test);r.length>0&&(n=r)}t=n.find(r=>r.format===e.format)??n.
find(r=>!r.format)}else i=e,t=s.find(n=>n.nodeClass&&i instanceof n.nodeClass);if(!t){let n=i?.constructor?.name??(i===null?"null":typeof i);throw new Error(`Tag not resolved for ${n} value`)}return t}
function Da(s,e,{anchors:t,doc:i}){if(!i.directives)return"";let n=[],r=(z.isScalar(s)||z.isCollection(s))&&s.anchor;r&&Ia.anchorIsValid(r)&&(t.add(r),n.push(`&${r}`));let o=s.tag??(e.default?null:e.tag);
return o&&n.push(i.directives.tagString(o)),n.join(" ")}function Ba(s,e,t,i){if(z.isPair(s))return s.toString(e,t,i);if(z.isAlias(s)){if(e.doc.directives)return s.toString(e);if(e.resolvedAliases?.has(
s))throw new TypeError("Cannot stringify circular structure without alias nodes");e.resolvedAliases?e.resolvedAliases.add(s):e.resolvedAliases=new Set([s]),s=s.resolve(e.doc)}let n,r=z.isNode(s)?s:e.doc.
createNode(s,{onTagObj:l=>n=l});n??(n=$a(e.doc.schema.tags,r));let o=Da(r,n,e);o.length>0&&(e.indentAtStart=(e.indentAtStart??0)+o.length+1);let a=typeof n.stringify=="function"?n.stringify(r,e,t,i):z.
isScalar(r)?Ma.stringifyString(r,e,t,i):r.toString(e,t,i);return o?z.isScalar(r)||a[0]==="{"||a[0]==="["?`${o} ${a}`:`${o}
${e.indent}${a}`:a}ys.createStringifyContext=_a;ys.stringify=Ba});var vn=g(wn=>{"use strict";var U=q(),bn=T(),Sn=Pe(),Me=Te();function Ka({key:s,value:e},t,i,n){let{allNullValues:r,doc:o,indent:a,indentStep:l,options:{commentString:c,indentSeq:d,simpleKeys:f}}=t,u=U.
isNode(s)&&s.comment||null;if(f){if(u)throw new Error("With simple keys, key nodes cannot have comments");if(U.isCollection(s)||!U.isNode(s)&&typeof s=="object"){let E="With simple keys, collection ca\
nnot be used as a key value";throw new Error(E)}}let m=!f&&(!s||u&&e==null&&!t.inFlow||U.isCollection(s)||(U.isScalar(s)?s.type===bn.Scalar.BLOCK_FOLDED||s.type===bn.Scalar.BLOCK_LITERAL:typeof s=="ob\
ject"));t=Object.assign({},t,{allNullValues:!1,implicitKey:!m&&(f||!r),indent:a+l});let y=!1,h=!1,p=Sn.stringify(s,t,()=>y=!0,()=>h=!0);if(!m&&!t.inFlow&&p.length>1024){if(f)throw new Error("With simp\
le keys, single line scalar must not span more than 1024 characters");m=!0}if(t.inFlow){if(r||e==null)return y&&i&&i(),p===""?"?":m?`? ${p}`:p}else if(r&&!f||e==null&&m)return p=`? ${p}`,u&&!y?p+=Me.lineComment(
p,t.indent,c(u)):h&&n&&n(),p;y&&(u=null),m?(u&&(p+=Me.lineComment(p,t.indent,c(u))),p=`? ${p}
${a}:`):(p=`${p}:`,u&&(p+=Me.lineComment(p,t.indent,c(u))));let S,w,v;U.isNode(e)?(S=!!e.spaceBefore,w=e.commentBefore,v=e.comment):(S=!1,w=null,v=null,e&&typeof e=="object"&&(e=o.createNode(e))),t.implicitKey=
!1,!m&&!u&&U.isScalar(e)&&(t.indentAtStart=p.length+1),h=!1,!d&&l.length>=2&&!t.inFlow&&!m&&U.isSeq(e)&&!e.flow&&!e.tag&&!e.anchor&&(t.indent=t.indent.substring(2));let k=!1,N=Sn.stringify(e,t,()=>k=!0,
()=>h=!0),A=" ";if(u||S||w){if(A=S?`
`:"",w){let E=c(w);A+=`
${Me.indentComment(E,t.indent)}`}N===""&&!t.inFlow?A===`
`&&v&&(A=`

`):A+=`
${t.indent}`}else if(!m&&U.isCollection(e)){let E=N[0],b=N.indexOf(`
`),L=b!==-1,Y=t.inFlow??e.flow??e.items.length===0;if(L||!Y){let ae=!1;if(L&&(E==="&"||E==="!")){let C=N.indexOf(" ");E==="&"&&C!==-1&&C<b&&N[C+1]==="!"&&(C=N.indexOf(" ",C+1)),(C===-1||b<C)&&(ae=!0)}
ae||(A=`
${t.indent}`)}}else(N===""||N[0]===`
`)&&(A="");return p+=A+N,t.inFlow?k&&i&&i():v&&!k?p+=Me.lineComment(p,t.indent,c(v)):h&&n&&n(),p}wn.stringifyPair=Ka});var Ss=g(bs=>{"use strict";var kn=Xe("process");function ja(s,...e){s==="debug"&&console.log(...e)}function Fa(s,e){(s==="debug"||s==="warn")&&(typeof kn.emitWarning=="function"?kn.emitWarning(e):console.
warn(e))}bs.debug=ja;bs.warn=Fa});var bt=g(yt=>{"use strict";var gt=q(),Nn=T(),pt="<<",mt={identify:s=>s===pt||typeof s=="symbol"&&s.description===pt,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new Nn.
Scalar(Symbol(pt)),{addToJSMap:An}),stringify:()=>pt},Ra=(s,e)=>(mt.identify(e)||gt.isScalar(e)&&(!e.type||e.type===Nn.Scalar.PLAIN)&&mt.identify(e.value))&&s?.doc.schema.tags.some(t=>t.tag===mt.tag&&
t.default);function An(s,e,t){let i=qn(s,t);if(gt.isSeq(i))for(let n of i.items)ws(s,e,n);else if(Array.isArray(i))for(let n of i)ws(s,e,n);else ws(s,e,i)}function ws(s,e,t){let i=qn(s,t);if(!gt.isMap(
i))throw new Error("Merge sources must be maps or map aliases");let n=i.toJSON(null,s,Map);for(let[r,o]of n)e instanceof Map?e.has(r)||e.set(r,o):e instanceof Set?e.add(r):Object.prototype.hasOwnProperty.
call(e,r)||Object.defineProperty(e,r,{value:o,writable:!0,enumerable:!0,configurable:!0});return e}function qn(s,e){return s&&gt.isAlias(e)?e.resolve(s.doc,s):e}yt.addMergeToJSMap=An;yt.isMergeKey=Ra;
yt.merge=mt});var ks=g(Tn=>{"use strict";var Ua=Ss(),On=bt(),Ya=Pe(),En=q(),vs=x();function xa(s,e,{key:t,value:i}){if(En.isNode(t)&&t.addToJSMap)t.addToJSMap(s,e,i);else if(On.isMergeKey(s,t))On.addMergeToJSMap(s,
e,i);else{let n=vs.toJS(t,"",s);if(e instanceof Map)e.set(n,vs.toJS(i,n,s));else if(e instanceof Set)e.add(n);else{let r=Va(t,n,s),o=vs.toJS(i,r,s);r in e?Object.defineProperty(e,r,{value:o,writable:!0,
enumerable:!0,configurable:!0}):e[r]=o}}return e}function Va(s,e,t){if(e===null)return"";if(typeof e!="object")return String(e);if(En.isNode(s)&&t?.doc){let i=Ya.createStringifyContext(t.doc,{});i.anchors=
new Set;for(let r of t.anchors.keys())i.anchors.add(r.anchor);i.inFlow=!0,i.inStringifyKey=!0;let n=s.toString(i);if(!t.mapKeyWarned){let r=JSON.stringify(n);r.length>40&&(r=r.substring(0,36)+'..."'),
Ua.warn(t.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),t.mapKeyWarned=!0}return n}return JSON.stringify(
e)}Tn.addPairToJSMap=xa});var G=g(Ns=>{"use strict";var Ln=Ee(),Ja=vn(),za=ks(),St=q();function Ga(s,e,t){let i=Ln.createNode(s,void 0,t),n=Ln.createNode(e,void 0,t);return new wt(i,n)}var wt=class s{constructor(e,t=null){Object.
defineProperty(this,St.NODE_TYPE,{value:St.PAIR}),this.key=e,this.value=t}clone(e){let{key:t,value:i}=this;return St.isNode(t)&&(t=t.clone(e)),St.isNode(i)&&(i=i.clone(e)),new s(t,i)}toJSON(e,t){let i=t?.
mapAsMap?new Map:{};return za.addPairToJSMap(t,i,this)}toString(e,t,i){return e?.doc?Ja.stringifyPair(this,e,t,i):JSON.stringify(this)}};Ns.Pair=wt;Ns.createPair=Ga});var As=g(In=>{"use strict";var se=q(),Cn=Pe(),vt=Te();function Wa(s,e,t){return(e.inFlow??s.flow?Ha:Qa)(s,e,t)}function Qa({comment:s,items:e},t,{blockItemPrefix:i,flowChars:n,itemIndent:r,onChompKeep:o,
onComment:a}){let{indent:l,options:{commentString:c}}=t,d=Object.assign({},t,{indent:r,type:null}),f=!1,u=[];for(let y=0;y<e.length;++y){let h=e[y],p=null;if(se.isNode(h))!f&&h.spaceBefore&&u.push(""),
kt(t,u,h.commentBefore,f),h.comment&&(p=h.comment);else if(se.isPair(h)){let w=se.isNode(h.key)?h.key:null;w&&(!f&&w.spaceBefore&&u.push(""),kt(t,u,w.commentBefore,f))}f=!1;let S=Cn.stringify(h,d,()=>p=
null,()=>f=!0);p&&(S+=vt.lineComment(S,r,c(p))),f&&p&&(f=!1),u.push(i+S)}let m;if(u.length===0)m=n.start+n.end;else{m=u[0];for(let y=1;y<u.length;++y){let h=u[y];m+=h?`
${l}${h}`:`
`}}return s?(m+=`
`+vt.indentComment(c(s),l),a&&a()):f&&o&&o(),m}function Ha({items:s},e,{flowChars:t,itemIndent:i}){let{indent:n,indentStep:r,flowCollectionPadding:o,options:{commentString:a}}=e;i+=r;let l=Object.assign(
{},e,{indent:i,inFlow:!0,type:null}),c=!1,d=0,f=[];for(let y=0;y<s.length;++y){let h=s[y],p=null;if(se.isNode(h))h.spaceBefore&&f.push(""),kt(e,f,h.commentBefore,!1),h.comment&&(p=h.comment);else if(se.
isPair(h)){let w=se.isNode(h.key)?h.key:null;w&&(w.spaceBefore&&f.push(""),kt(e,f,w.commentBefore,!1),w.comment&&(c=!0));let v=se.isNode(h.value)?h.value:null;v?(v.comment&&(p=v.comment),v.commentBefore&&
(c=!0)):h.value==null&&w?.comment&&(p=w.comment)}p&&(c=!0);let S=Cn.stringify(h,l,()=>p=null);c||(c=f.length>d||S.includes(`
`)),y<s.length-1?S+=",":e.options.trailingComma&&(e.options.lineWidth>0&&(c||(c=f.reduce((w,v)=>w+v.length+2,2)+(S.length+2)>e.options.lineWidth)),c&&(S+=",")),p&&(S+=vt.lineComment(S,i,a(p))),f.push(
S),d=f.length}let{start:u,end:m}=t;if(f.length===0)return u+m;if(!c){let y=f.reduce((h,p)=>h+p.length+2,2);c=e.options.lineWidth>0&&y>e.options.lineWidth}if(c){let y=u;for(let h of f)y+=h?`
${r}${n}${h}`:`
`;return`${y}
${n}${m}`}else return`${u}${o}${f.join(" ")}${o}${m}`}function kt({indent:s,options:{commentString:e}},t,i,n){if(i&&n&&(i=i.replace(/^\n+/,"")),i){let r=vt.indentComment(e(i),s);t.push(r.trimStart())}}
In.stringifyCollection=Wa});var Q=g(Os=>{"use strict";var Xa=As(),Za=ks(),el=lt(),W=q(),Nt=G(),tl=T();function _e(s,e){let t=W.isScalar(e)?e.value:e;for(let i of s)if(W.isPair(i)&&(i.key===e||i.key===t||W.isScalar(i.key)&&i.key.
value===t))return i}var qs=class extends el.Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(e){super(W.MAP,e),this.items=[]}static from(e,t,i){let{keepUndefined:n,replacer:r}=i,
o=new this(e),a=(l,c)=>{if(typeof r=="function")c=r.call(t,l,c);else if(Array.isArray(r)&&!r.includes(l))return;(c!==void 0||n)&&o.items.push(Nt.createPair(l,c,i))};if(t instanceof Map)for(let[l,c]of t)
a(l,c);else if(t&&typeof t=="object")for(let l of Object.keys(t))a(l,t[l]);return typeof e.sortMapEntries=="function"&&o.items.sort(e.sortMapEntries),o}add(e,t){let i;W.isPair(e)?i=e:!e||typeof e!="ob\
ject"||!("key"in e)?i=new Nt.Pair(e,e?.value):i=new Nt.Pair(e.key,e.value);let n=_e(this.items,i.key),r=this.schema?.sortMapEntries;if(n){if(!t)throw new Error(`Key ${i.key} already set`);W.isScalar(n.
value)&&tl.isScalarValue(i.value)?n.value.value=i.value:n.value=i.value}else if(r){let o=this.items.findIndex(a=>r(i,a)<0);o===-1?this.items.push(i):this.items.splice(o,0,i)}else this.items.push(i)}delete(e){
let t=_e(this.items,e);return t?this.items.splice(this.items.indexOf(t),1).length>0:!1}get(e,t){let n=_e(this.items,e)?.value;return(!t&&W.isScalar(n)?n.value:n)??void 0}has(e){return!!_e(this.items,e)}set(e,t){
this.add(new Nt.Pair(e,t),!0)}toJSON(e,t,i){let n=i?new i:t?.mapAsMap?new Map:{};t?.onCreate&&t.onCreate(n);for(let r of this.items)Za.addPairToJSMap(t,n,r);return n}toString(e,t,i){if(!e)return JSON.
stringify(this);for(let n of this.items)if(!W.isPair(n))throw new Error(`Map items must all be pairs; found ${JSON.stringify(n)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&(e=Object.
assign({},e,{allNullValues:!0})),Xa.stringifyCollection(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:i,onComment:t})}};Os.YAMLMap=qs;Os.findPair=_e});var pe=g(Mn=>{"use strict";var sl=q(),Pn=Q(),il={collection:"map",default:!0,nodeClass:Pn.YAMLMap,tag:"tag:yaml.org,2002:map",resolve(s,e){return sl.isMap(s)||e("Expected a mapping for this tag"),s},createNode:(s,e,t)=>Pn.
YAMLMap.from(s,e,t)};Mn.map=il});var H=g(_n=>{"use strict";var nl=Ee(),rl=As(),ol=lt(),qt=q(),al=T(),ll=x(),Es=class extends ol.Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(qt.SEQ,e),this.items=[]}add(e){
this.items.push(e)}delete(e){let t=At(e);return typeof t!="number"?!1:this.items.splice(t,1).length>0}get(e,t){let i=At(e);if(typeof i!="number")return;let n=this.items[i];return!t&&qt.isScalar(n)?n.value:
n}has(e){let t=At(e);return typeof t=="number"&&t<this.items.length}set(e,t){let i=At(e);if(typeof i!="number")throw new Error(`Expected a valid index, not ${e}.`);let n=this.items[i];qt.isScalar(n)&&
al.isScalarValue(t)?n.value=t:this.items[i]=t}toJSON(e,t){let i=[];t?.onCreate&&t.onCreate(i);let n=0;for(let r of this.items)i.push(ll.toJS(r,String(n++),t));return i}toString(e,t,i){return e?rl.stringifyCollection(
this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(e.indent||"")+"  ",onChompKeep:i,onComment:t}):JSON.stringify(this)}static from(e,t,i){let{replacer:n}=i,r=new this(e);if(t&&Symbol.
iterator in Object(t)){let o=0;for(let a of t){if(typeof n=="function"){let l=t instanceof Set?a:String(o++);a=n.call(t,l,a)}r.items.push(nl.createNode(a,void 0,i))}}return r}};function At(s){let e=qt.
isScalar(s)?s.value:s;return e&&typeof e=="string"&&(e=Number(e)),typeof e=="number"&&Number.isInteger(e)&&e>=0?e:null}_n.YAMLSeq=Es});var me=g(Dn=>{"use strict";var cl=q(),$n=H(),fl={collection:"seq",default:!0,nodeClass:$n.YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(s,e){return cl.isSeq(s)||e("Expected a sequence for this tag"),s},
createNode:(s,e,t)=>$n.YAMLSeq.from(s,e,t)};Dn.seq=fl});var $e=g(Bn=>{"use strict";var ul=Ie(),hl={identify:s=>typeof s=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify(s,e,t,i){return e=Object.assign({actualString:!0},e),ul.stringifyString(
s,e,t,i)}};Bn.string=hl});var Ot=g(Fn=>{"use strict";var Kn=T(),jn={identify:s=>s==null,createNode:()=>new Kn.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new Kn.Scalar(null),stringify:({
source:s},e)=>typeof s=="string"&&jn.test.test(s)?s:e.options.nullStr};Fn.nullTag=jn});var Ts=g(Un=>{"use strict";var dl=T(),Rn={identify:s=>typeof s=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:s=>new dl.Scalar(s[0]==="t"||s[0]==="\
T"),stringify({source:s,value:e},t){if(s&&Rn.test.test(s)){let i=s[0]==="t"||s[0]==="T";if(e===i)return s}return e?t.options.trueStr:t.options.falseStr}};Un.boolTag=Rn});var ge=g(Yn=>{"use strict";function pl({format:s,minFractionDigits:e,tag:t,value:i}){if(typeof i=="bigint")return String(i);let n=typeof i=="number"?i:Number(i);if(!isFinite(n))return isNaN(n)?".nan":
n<0?"-.inf":".inf";let r=Object.is(i,-0)?"-0":JSON.stringify(i);if(!s&&e&&(!t||t==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let o=r.indexOf(".");o<0&&(o=r.length,r+=".");let a=e-
(r.length-o-1);for(;a-- >0;)r+="0"}return r}Yn.stringifyNumber=pl});var Cs=g(Et=>{"use strict";var ml=T(),Ls=ge(),gl={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Ls.stringifyNumber},yl={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():Ls.stringifyNumber(s)}},bl={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(s){let e=new ml.Scalar(parseFloat(s)),t=s.indexOf(".");return t!==-1&&s[s.length-1]==="0"&&(e.minFractionDigits=s.length-t-1),e},stringify:Ls.stringifyNumber};Et.float=bl;Et.floatExp=yl;Et.floatNaN=
gl});var Ps=g(Lt=>{"use strict";var xn=ge(),Tt=s=>typeof s=="bigint"||Number.isInteger(s),Is=(s,e,t,{intAsBigInt:i})=>i?BigInt(s):parseInt(s.substring(e),t);function Vn(s,e,t){let{value:i}=s;return Tt(i)&&
i>=0?t+i.toString(e):xn.stringifyNumber(s)}var Sl={identify:s=>Tt(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(s,e,t)=>Is(s,2,8,t),stringify:s=>Vn(s,8,"0o")},
wl={identify:Tt,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(s,e,t)=>Is(s,0,10,t),stringify:xn.stringifyNumber},vl={identify:s=>Tt(s)&&s>=0,default:!0,tag:"tag:yaml.org,2002:in\
t",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(s,e,t)=>Is(s,2,16,t),stringify:s=>Vn(s,16,"0x")};Lt.int=wl;Lt.intHex=vl;Lt.intOct=Sl});var zn=g(Jn=>{"use strict";var kl=pe(),Nl=Ot(),Al=me(),ql=$e(),Ol=Ts(),Ms=Cs(),_s=Ps(),El=[kl.map,Al.seq,ql.string,Nl.nullTag,Ol.boolTag,_s.intOct,_s.int,_s.intHex,Ms.floatNaN,Ms.floatExp,Ms.float];Jn.
schema=El});var Qn=g(Wn=>{"use strict";var Tl=T(),Ll=pe(),Cl=me();function Gn(s){return typeof s=="bigint"||Number.isInteger(s)}var Ct=({value:s})=>JSON.stringify(s),Il=[{identify:s=>typeof s=="string",default:!0,
tag:"tag:yaml.org,2002:str",resolve:s=>s,stringify:Ct},{identify:s=>s==null,createNode:()=>new Tl.Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:Ct},{identify:s=>typeof s==
"boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:s=>s==="true",stringify:Ct},{identify:Gn,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(s,e,{
intAsBigInt:t})=>t?BigInt(s):parseInt(s,10),stringify:({value:s})=>Gn(s)?s.toString():JSON.stringify(s)},{identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:s=>parseFloat(s),stringify:Ct}],Pl={default:!0,tag:"",test:/^/,resolve(s,e){return e(`Unresolved plain scalar ${JSON.stringify(s)}`),s}},Ml=[Ll.map,Cl.seq].concat(Il,Pl);Wn.schema=Ml});var Ds=g(Hn=>{"use strict";var De=Xe("buffer"),$s=T(),_l=Ie(),$l={identify:s=>s instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(s,e){if(typeof De.Buffer=="function")return De.Buffer.
from(s,"base64");if(typeof atob=="function"){let t=atob(s.replace(/[\n\r]/g,"")),i=new Uint8Array(t.length);for(let n=0;n<t.length;++n)i[n]=t.charCodeAt(n);return i}else return e("This environment doe\
s not support reading binary tags; either Buffer or atob is required"),s},stringify({comment:s,type:e,value:t},i,n,r){if(!t)return"";let o=t,a;if(typeof De.Buffer=="function")a=o instanceof De.Buffer?
o.toString("base64"):De.Buffer.from(o.buffer).toString("base64");else if(typeof btoa=="function"){let l="";for(let c=0;c<o.length;++c)l+=String.fromCharCode(o[c]);a=btoa(l)}else throw new Error("This \
environment does not support writing binary tags; either Buffer or btoa is required");if(e??(e=$s.Scalar.BLOCK_LITERAL),e!==$s.Scalar.QUOTE_DOUBLE){let l=Math.max(i.options.lineWidth-i.indent.length,i.
options.minContentWidth),c=Math.ceil(a.length/l),d=new Array(c);for(let f=0,u=0;f<c;++f,u+=l)d[f]=a.substr(u,l);a=d.join(e===$s.Scalar.BLOCK_LITERAL?`
`:" ")}return _l.stringifyString({comment:s,type:e,value:a},i,n,r)}};Hn.binary=$l});var Mt=g(Pt=>{"use strict";var It=q(),Bs=G(),Dl=T(),Bl=H();function Xn(s,e){if(It.isSeq(s))for(let t=0;t<s.items.length;++t){let i=s.items[t];if(!It.isPair(i)){if(It.isMap(i)){i.items.length>1&&e("Eac\
h pair must have its own sequence indicator");let n=i.items[0]||new Bs.Pair(new Dl.Scalar(null));if(i.commentBefore&&(n.key.commentBefore=n.key.commentBefore?`${i.commentBefore}
${n.key.commentBefore}`:i.commentBefore),i.comment){let r=n.value??n.key;r.comment=r.comment?`${i.comment}
${r.comment}`:i.comment}i=n}s.items[t]=It.isPair(i)?i:new Bs.Pair(i)}}else e("Expected a sequence for this tag");return s}function Zn(s,e,t){let{replacer:i}=t,n=new Bl.YAMLSeq(s);n.tag="tag:yaml.org,2\
002:pairs";let r=0;if(e&&Symbol.iterator in Object(e))for(let o of e){typeof i=="function"&&(o=i.call(e,String(r++),o));let a,l;if(Array.isArray(o))if(o.length===2)a=o[0],l=o[1];else throw new TypeError(
`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let c=Object.keys(o);if(c.length===1)a=c[0],l=o[a];else throw new TypeError(`Expected tuple with one key, not ${c.length} keys`)}else
a=o;n.items.push(Bs.createPair(a,l,t))}return n}var Kl={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:Xn,createNode:Zn};Pt.createPairs=Zn;Pt.pairs=Kl;Pt.resolvePairs=Xn});var Fs=g(js=>{"use strict";var er=q(),Ks=x(),Be=Q(),jl=H(),tr=Mt(),ie=class s extends jl.YAMLSeq{constructor(){super(),this.add=Be.YAMLMap.prototype.add.bind(this),this.delete=Be.YAMLMap.prototype.delete.
bind(this),this.get=Be.YAMLMap.prototype.get.bind(this),this.has=Be.YAMLMap.prototype.has.bind(this),this.set=Be.YAMLMap.prototype.set.bind(this),this.tag=s.tag}toJSON(e,t){if(!t)return super.toJSON(e);
let i=new Map;t?.onCreate&&t.onCreate(i);for(let n of this.items){let r,o;if(er.isPair(n)?(r=Ks.toJS(n.key,"",t),o=Ks.toJS(n.value,r,t)):r=Ks.toJS(n,"",t),i.has(r))throw new Error("Ordered maps must n\
ot include duplicate keys");i.set(r,o)}return i}static from(e,t,i){let n=tr.createPairs(e,t,i),r=new this;return r.items=n.items,r}};ie.tag="tag:yaml.org,2002:omap";var Fl={collection:"seq",identify:s=>s instanceof
Map,nodeClass:ie,default:!1,tag:"tag:yaml.org,2002:omap",resolve(s,e){let t=tr.resolvePairs(s,e),i=[];for(let{key:n}of t.items)er.isScalar(n)&&(i.includes(n.value)?e(`Ordered maps must not include dup\
licate keys: ${n.value}`):i.push(n.value));return Object.assign(new ie,t)},createNode:(s,e,t)=>ie.from(s,e,t)};js.YAMLOMap=ie;js.omap=Fl});var or=g(Rs=>{"use strict";var sr=T();function ir({value:s,source:e},t){return e&&(s?nr:rr).test.test(e)?e:s?t.options.trueStr:t.options.falseStr}var nr={identify:s=>s===!0,default:!0,tag:"tag:yaml.or\
g,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new sr.Scalar(!0),stringify:ir},rr={identify:s=>s===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
resolve:()=>new sr.Scalar(!1),stringify:ir};Rs.falseTag=rr;Rs.trueTag=nr});var ar=g(_t=>{"use strict";var Rl=T(),Us=ge(),Ul={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:s=>s.slice(-3).toLowerCase()===
"nan"?NaN:s[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Us.stringifyNumber},Yl={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
resolve:s=>parseFloat(s.replace(/_/g,"")),stringify(s){let e=Number(s.value);return isFinite(e)?e.toExponential():Us.stringifyNumber(s)}},xl={identify:s=>typeof s=="number",default:!0,tag:"tag:yaml.or\
g,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(s){let e=new Rl.Scalar(parseFloat(s.replace(/_/g,""))),t=s.indexOf(".");if(t!==-1){let i=s.substring(t+1).replace(/_/g,"");i[i.length-1]===
"0"&&(e.minFractionDigits=i.length)}return e},stringify:Us.stringifyNumber};_t.float=xl;_t.floatExp=Yl;_t.floatNaN=Ul});var cr=g(je=>{"use strict";var lr=ge(),Ke=s=>typeof s=="bigint"||Number.isInteger(s);function $t(s,e,t,{intAsBigInt:i}){let n=s[0];if((n==="-"||n==="+")&&(e+=1),s=s.substring(e).replace(/_/g,""),i){switch(t){case 2:
s=`0b${s}`;break;case 8:s=`0o${s}`;break;case 16:s=`0x${s}`;break}let o=BigInt(s);return n==="-"?BigInt(-1)*o:o}let r=parseInt(s,t);return n==="-"?-1*r:r}function Ys(s,e,t){let{value:i}=s;if(Ke(i)){let n=i.
toString(e);return i<0?"-"+t+n.substr(1):t+n}return lr.stringifyNumber(s)}var Vl={identify:Ke,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(s,e,t)=>$t(s,2,2,t),stringify:s=>Ys(
s,2,"0b")},Jl={identify:Ke,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(s,e,t)=>$t(s,1,8,t),stringify:s=>Ys(s,8,"0")},zl={identify:Ke,default:!0,tag:"tag:yaml.or\
g,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(s,e,t)=>$t(s,0,10,t),stringify:lr.stringifyNumber},Gl={identify:Ke,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(s,e,t)=>$t(
s,2,16,t),stringify:s=>Ys(s,16,"0x")};je.int=zl;je.intBin=Vl;je.intHex=Gl;je.intOct=Jl});var Vs=g(xs=>{"use strict";var Kt=q(),Dt=G(),Bt=Q(),ne=class s extends Bt.YAMLMap{constructor(e){super(e),this.tag=s.tag}add(e){let t;Kt.isPair(e)?t=e:e&&typeof e=="object"&&"key"in e&&"value"in e&&e.
value===null?t=new Dt.Pair(e.key,null):t=new Dt.Pair(e,null),Bt.findPair(this.items,t.key)||this.items.push(t)}get(e,t){let i=Bt.findPair(this.items,e);return!t&&Kt.isPair(i)?Kt.isScalar(i.key)?i.key.
value:i.key:i}set(e,t){if(typeof t!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof t}`);let i=Bt.findPair(this.items,e);i&&!t?this.items.splice(this.
items.indexOf(i),1):!i&&t&&this.items.push(new Dt.Pair(e))}toJSON(e,t){return super.toJSON(e,t,Set)}toString(e,t,i){if(!e)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(
Object.assign({},e,{allNullValues:!0}),t,i);throw new Error("Set items must all have null values")}static from(e,t,i){let{replacer:n}=i,r=new this(e);if(t&&Symbol.iterator in Object(t))for(let o of t)
typeof n=="function"&&(o=n.call(t,o,o)),r.items.push(Dt.createPair(o,null,i));return r}};ne.tag="tag:yaml.org,2002:set";var Wl={collection:"map",identify:s=>s instanceof Set,nodeClass:ne,default:!1,tag:"\
tag:yaml.org,2002:set",createNode:(s,e,t)=>ne.from(s,e,t),resolve(s,e){if(Kt.isMap(s)){if(s.hasAllNullValues(!0))return Object.assign(new ne,s);e("Set items must all have null values")}else e("Expecte\
d a mapping for this tag");return s}};xs.YAMLSet=ne;xs.set=Wl});var zs=g(jt=>{"use strict";var Ql=ge();function Js(s,e){let t=s[0],i=t==="-"||t==="+"?s.substring(1):s,n=o=>e?BigInt(o):Number(o),r=i.replace(/_/g,"").split(":").reduce((o,a)=>o*n(60)+n(a),n(0));return t===
"-"?n(-1)*r:r}function fr(s){let{value:e}=s,t=o=>o;if(typeof e=="bigint")t=o=>BigInt(o);else if(isNaN(e)||!isFinite(e))return Ql.stringifyNumber(s);let i="";e<0&&(i="-",e*=t(-1));let n=t(60),r=[e%n];return e<
60?r.unshift(0):(e=(e-r[0])/n,r.unshift(e%n),e>=60&&(e=(e-r[0])/n,r.unshift(e))),i+r.map(o=>String(o).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}var Hl={identify:s=>typeof s=="bigint"||Number.
isInteger(s),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(s,e,{intAsBigInt:t})=>Js(s,t),stringify:fr},Xl={identify:s=>typeof s=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:s=>Js(s,!1),stringify:fr},ur={identify:s=>s instanceof Date,default:!0,tag:"tag:yaml.org,2002:t\
imestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(s){let e=s.match(
ur.test);if(!e)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,t,i,n,r,o,a]=e.map(Number),l=e[7]?Number((e[7]+"00").substr(1,3)):0,c=Date.UTC(t,i-1,n,r||0,o||0,a||0,l),d=e[8];
if(d&&d!=="Z"){let f=Js(d,!1);Math.abs(f)<30&&(f*=60),c-=6e4*f}return new Date(c)},stringify:({value:s})=>s?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};jt.floatTime=Xl;jt.intTime=Hl;jt.timestamp=
ur});var pr=g(dr=>{"use strict";var Zl=pe(),ec=Ot(),tc=me(),sc=$e(),ic=Ds(),hr=or(),Gs=ar(),Ft=cr(),nc=bt(),rc=Fs(),oc=Mt(),ac=Vs(),Ws=zs(),lc=[Zl.map,tc.seq,sc.string,ec.nullTag,hr.trueTag,hr.falseTag,Ft.
intBin,Ft.intOct,Ft.int,Ft.intHex,Gs.floatNaN,Gs.floatExp,Gs.float,ic.binary,nc.merge,rc.omap,oc.pairs,ac.set,Ws.intTime,Ws.floatTime,Ws.timestamp];dr.schema=lc});var Ar=g(Xs=>{"use strict";var br=pe(),cc=Ot(),Sr=me(),fc=$e(),uc=Ts(),Qs=Cs(),Hs=Ps(),hc=zn(),dc=Qn(),wr=Ds(),Fe=bt(),vr=Fs(),kr=Mt(),mr=pr(),Nr=Vs(),Rt=zs(),gr=new Map([["core",hc.schema],["failsafe",
[br.map,Sr.seq,fc.string]],["json",dc.schema],["yaml11",mr.schema],["yaml-1.1",mr.schema]]),yr={binary:wr.binary,bool:uc.boolTag,float:Qs.float,floatExp:Qs.floatExp,floatNaN:Qs.floatNaN,floatTime:Rt.floatTime,
int:Hs.int,intHex:Hs.intHex,intOct:Hs.intOct,intTime:Rt.intTime,map:br.map,merge:Fe.merge,null:cc.nullTag,omap:vr.omap,pairs:kr.pairs,seq:Sr.seq,set:Nr.set,timestamp:Rt.timestamp},pc={"tag:yaml.org,20\
02:binary":wr.binary,"tag:yaml.org,2002:merge":Fe.merge,"tag:yaml.org,2002:omap":vr.omap,"tag:yaml.org,2002:pairs":kr.pairs,"tag:yaml.org,2002:set":Nr.set,"tag:yaml.org,2002:timestamp":Rt.timestamp};function mc(s,e,t){
let i=gr.get(e);if(i&&!s)return t&&!i.includes(Fe.merge)?i.concat(Fe.merge):i.slice();let n=i;if(!n)if(Array.isArray(s))n=[];else{let r=Array.from(gr.keys()).filter(o=>o!=="yaml11").map(o=>JSON.stringify(
o)).join(", ");throw new Error(`Unknown schema "${e}"; use one of ${r} or define customTags array`)}if(Array.isArray(s))for(let r of s)n=n.concat(r);else typeof s=="function"&&(n=s(n.slice()));return t&&
(n=n.concat(Fe.merge)),n.reduce((r,o)=>{let a=typeof o=="string"?yr[o]:o;if(!a){let l=JSON.stringify(o),c=Object.keys(yr).map(d=>JSON.stringify(d)).join(", ");throw new Error(`Unknown custom tag ${l};\
 use one of ${c}`)}return r.includes(a)||r.push(a),r},[])}Xs.coreKnownTags=pc;Xs.getTags=mc});var ti=g(qr=>{"use strict";var Zs=q(),gc=pe(),yc=me(),bc=$e(),Ut=Ar(),Sc=(s,e)=>s.key<e.key?-1:s.key>e.key?1:0,ei=class s{constructor({compat:e,customTags:t,merge:i,resolveKnownTags:n,schema:r,sortMapEntries:o,
toStringDefaults:a}){this.compat=Array.isArray(e)?Ut.getTags(e,"compat"):e?Ut.getTags(null,e):null,this.name=typeof r=="string"&&r||"core",this.knownTags=n?Ut.coreKnownTags:{},this.tags=Ut.getTags(t,this.
name,i),this.toStringOptions=a??null,Object.defineProperty(this,Zs.MAP,{value:gc.map}),Object.defineProperty(this,Zs.SCALAR,{value:bc.string}),Object.defineProperty(this,Zs.SEQ,{value:yc.seq}),this.sortMapEntries=
typeof o=="function"?o:o===!0?Sc:null}clone(){let e=Object.create(s.prototype,Object.getOwnPropertyDescriptors(this));return e.tags=this.tags.slice(),e}};qr.Schema=ei});var Er=g(Or=>{"use strict";var wc=q(),si=Pe(),Re=Te();function vc(s,e){let t=[],i=e.directives===!0;if(e.directives!==!1&&s.directives){let l=s.directives.toString(s);l?(t.push(l),i=!0):s.directives.docStart&&
(i=!0)}i&&t.push("---");let n=si.createStringifyContext(s,e),{commentString:r}=n.options;if(s.commentBefore){t.length!==1&&t.unshift("");let l=r(s.commentBefore);t.unshift(Re.indentComment(l,""))}let o=!1,
a=null;if(s.contents){if(wc.isNode(s.contents)){if(s.contents.spaceBefore&&i&&t.push(""),s.contents.commentBefore){let d=r(s.contents.commentBefore);t.push(Re.indentComment(d,""))}n.forceBlockIndent=!!s.
comment,a=s.contents.comment}let l=a?void 0:()=>o=!0,c=si.stringify(s.contents,n,()=>a=null,l);a&&(c+=Re.lineComment(c,"",r(a))),(c[0]==="|"||c[0]===">")&&t[t.length-1]==="---"?t[t.length-1]=`--- ${c}`:
t.push(c)}else t.push(si.stringify(s.contents,n));if(s.directives?.docEnd)if(s.comment){let l=r(s.comment);l.includes(`
`)?(t.push("..."),t.push(Re.indentComment(l,""))):t.push(`... ${l}`)}else t.push("...");else{let l=s.comment;l&&o&&(l=l.replace(/^\n+/,"")),l&&((!o||a)&&t[t.length-1]!==""&&t.push(""),t.push(Re.indentComment(
r(l),"")))}return t.join(`
`)+`
`}Or.stringifyDocument=vc});var Ue=g(Tr=>{"use strict";var kc=Oe(),ye=lt(),D=q(),Nc=G(),Ac=x(),qc=ti(),Oc=Er(),ii=nt(),Ec=as(),Tc=Ee(),ni=os(),ri=class s{constructor(e,t,i){this.commentBefore=null,this.comment=null,this.errors=[],
this.warnings=[],Object.defineProperty(this,D.NODE_TYPE,{value:D.DOC});let n=null;typeof t=="function"||Array.isArray(t)?n=t:i===void 0&&t&&(i=t,t=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,
logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},i);this.options=r;let{version:o}=r;i?._directives?(this.directives=i._directives.atDocument(),this.directives.yaml.
explicit&&(o=this.directives.yaml.version)):this.directives=new ni.Directives({version:o}),this.setSchema(o,i),this.contents=e===void 0?null:this.createNode(e,n,i)}clone(){let e=Object.create(s.prototype,
{[D.NODE_TYPE]:{value:D.DOC}});return e.commentBefore=this.commentBefore,e.comment=this.comment,e.errors=this.errors.slice(),e.warnings=this.warnings.slice(),e.options=Object.assign({},this.options),this.
directives&&(e.directives=this.directives.clone()),e.schema=this.schema.clone(),e.contents=D.isNode(this.contents)?this.contents.clone(e.schema):this.contents,this.range&&(e.range=this.range.slice()),
e}add(e){be(this.contents)&&this.contents.add(e)}addIn(e,t){be(this.contents)&&this.contents.addIn(e,t)}createAlias(e,t){if(!e.anchor){let i=ii.anchorNames(this);e.anchor=!t||i.has(t)?ii.findNewAnchor(
t||"a",i):t}return new kc.Alias(e.anchor)}createNode(e,t,i){let n;if(typeof t=="function")e=t.call({"":e},"",e),n=t;else if(Array.isArray(t)){let p=w=>typeof w=="number"||w instanceof String||w instanceof
Number,S=t.filter(p).map(String);S.length>0&&(t=t.concat(S)),n=t}else i===void 0&&t&&(i=t,t=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:a,keepUndefined:l,onTagObj:c,tag:d}=i??{},{onAnchor:f,
setAnchors:u,sourceObjects:m}=ii.createNodeAnchors(this,o||"a"),y={aliasDuplicateObjects:r??!0,keepUndefined:l??!1,onAnchor:f,onTagObj:c,replacer:n,schema:this.schema,sourceObjects:m},h=Tc.createNode(
e,d,y);return a&&D.isCollection(h)&&(h.flow=!0),u(),h}createPair(e,t,i={}){let n=this.createNode(e,null,i),r=this.createNode(t,null,i);return new Nc.Pair(n,r)}delete(e){return be(this.contents)?this.contents.
delete(e):!1}deleteIn(e){return ye.isEmptyPath(e)?this.contents==null?!1:(this.contents=null,!0):be(this.contents)?this.contents.deleteIn(e):!1}get(e,t){return D.isCollection(this.contents)?this.contents.
get(e,t):void 0}getIn(e,t){return ye.isEmptyPath(e)?!t&&D.isScalar(this.contents)?this.contents.value:this.contents:D.isCollection(this.contents)?this.contents.getIn(e,t):void 0}has(e){return D.isCollection(
this.contents)?this.contents.has(e):!1}hasIn(e){return ye.isEmptyPath(e)?this.contents!==void 0:D.isCollection(this.contents)?this.contents.hasIn(e):!1}set(e,t){this.contents==null?this.contents=ye.collectionFromPath(
this.schema,[e],t):be(this.contents)&&this.contents.set(e,t)}setIn(e,t){ye.isEmptyPath(e)?this.contents=t:this.contents==null?this.contents=ye.collectionFromPath(this.schema,Array.from(e),t):be(this.contents)&&
this.contents.setIn(e,t)}setSchema(e,t={}){typeof e=="number"&&(e=String(e));let i;switch(e){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new ni.Directives({version:"1.\
1"}),i={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=e:this.directives=new ni.Directives({version:e}),i={resolveKnownTags:!0,schema:"c\
ore"};break;case null:this.directives&&delete this.directives,i=null;break;default:{let n=JSON.stringify(e);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${n}`)}}if(t.schema instanceof
Object)this.schema=t.schema;else if(i)this.schema=new qc.Schema(Object.assign(i,t));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:e,jsonArg:t,mapAsMap:i,
maxAliasCount:n,onAnchor:r,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!e,mapAsMap:i===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},l=Ac.toJS(this.contents,t??"",a);if(typeof r==
"function")for(let{count:c,res:d}of a.anchors.values())r(d,c);return typeof o=="function"?Ec.applyReviver(o,{"":l},"",l):l}toJSON(e,t){return this.toJS({json:!0,jsonArg:e,mapAsMap:!1,onAnchor:t})}toString(e={}){
if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in e&&(!Number.isInteger(e.indent)||Number(e.indent)<=0)){let t=JSON.stringify(e.indent);throw new Error(
`"indent" option must be a positive integer, not ${t}`)}return Oc.stringifyDocument(this,e)}};function be(s){if(D.isCollection(s))return!0;throw new Error("Expected a YAML collection as document conte\
nts")}Tr.Document=ri});var Ve=g(xe=>{"use strict";var Ye=class extends Error{constructor(e,t,i,n){super(),this.name=e,this.code=i,this.message=n,this.pos=t}},oi=class extends Ye{constructor(e,t,i){super("YAMLParseError",e,t,
i)}},ai=class extends Ye{constructor(e,t,i){super("YAMLWarning",e,t,i)}},Lc=(s,e)=>t=>{if(t.pos[0]===-1)return;t.linePos=t.pos.map(a=>e.linePos(a));let{line:i,col:n}=t.linePos[0];t.message+=` at line ${i}\
, column ${n}`;let r=n-1,o=s.substring(e.lineStarts[i-1],e.lineStarts[i]).replace(/[\n\r]+$/,"");if(r>=60&&o.length>80){let a=Math.min(r-39,o.length-79);o="…"+o.substring(a),r-=a-1}if(o.length>80&&(o=
o.substring(0,79)+"…"),i>1&&/^ *$/.test(o.substring(0,r))){let a=s.substring(e.lineStarts[i-2],e.lineStarts[i-1]);a.length>80&&(a=a.substring(0,79)+`…
`),o=a+o}if(/[^ ]/.test(o)){let a=1,l=t.linePos[1];l?.line===i&&l.col>n&&(a=Math.max(1,Math.min(l.col-n,80-r)));let c=" ".repeat(r)+"^".repeat(a);t.message+=`:

${o}
${c}
`}};xe.YAMLError=Ye;xe.YAMLParseError=oi;xe.YAMLWarning=ai;xe.prettifyError=Lc});var Je=g(Lr=>{"use strict";function Cc(s,{flow:e,indicator:t,next:i,offset:n,onError:r,parentIndent:o,startOnNewline:a}){let l=!1,c=a,d=a,f="",u="",m=!1,y=!1,h=null,p=null,S=null,w=null,v=null,k=null,
N=null;for(let b of s)switch(y&&(b.type!=="space"&&b.type!=="newline"&&b.type!=="comma"&&r(b.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),y=!1),h&&(c&&
b.type!=="comment"&&b.type!=="newline"&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),h=null),b.type){case"space":!e&&(t!=="doc-start"||i?.type!=="flow-collection")&&b.source.includes("	")&&
(h=b),d=!0;break;case"comment":{d||r(b,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");let L=b.source.substring(1)||" ";f?f+=u+L:f=L,u="",c=!1;break}case"newli\
ne":c?f?f+=b.source:(!k||t!=="seq-item-ind")&&(l=!0):u+=b.source,c=!0,m=!0,(p||S)&&(w=b),d=!0;break;case"anchor":p&&r(b,"MULTIPLE_ANCHORS","A node can have at most one anchor"),b.source.endsWith(":")&&
r(b.offset+b.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),p=b,N??(N=b.offset),c=!1,d=!1,y=!0;break;case"tag":{S&&r(b,"MULTIPLE_TAGS","A node can have at most one tag"),S=b,N??(N=b.
offset),c=!1,d=!1,y=!0;break}case t:(p||S)&&r(b,"BAD_PROP_ORDER",`Anchors and tags must be after the ${b.source} indicator`),k&&r(b,"UNEXPECTED_TOKEN",`Unexpected ${b.source} in ${e??"collection"}`),k=
b,c=t==="seq-item-ind"||t==="explicit-key-ind",d=!1;break;case"comma":if(e){v&&r(b,"UNEXPECTED_TOKEN",`Unexpected , in ${e}`),v=b,c=!1,d=!1;break}default:r(b,"UNEXPECTED_TOKEN",`Unexpected ${b.type} t\
oken`),c=!1,d=!1}let A=s[s.length-1],E=A?A.offset+A.source.length:n;return y&&i&&i.type!=="space"&&i.type!=="newline"&&i.type!=="comma"&&(i.type!=="scalar"||i.source!=="")&&r(i.offset,"MISSING_CHAR","\
Tags and anchors must be separated from the next token by white space"),h&&(c&&h.indent<=o||i?.type==="block-map"||i?.type==="block-seq")&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:v,
found:k,spaceBefore:l,comment:f,hasNewline:m,anchor:p,tag:S,newlineAfterProp:w,end:E,start:N??E}}Lr.resolveProps=Cc});var Yt=g(Cr=>{"use strict";function li(s){if(!s)return null;switch(s.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(s.source.includes(`
`))return!0;if(s.end){for(let e of s.end)if(e.type==="newline")return!0}return!1;case"flow-collection":for(let e of s.items){for(let t of e.start)if(t.type==="newline")return!0;if(e.sep){for(let t of e.
sep)if(t.type==="newline")return!0}if(li(e.key)||li(e.value))return!0}return!1;default:return!0}}Cr.containsNewline=li});var ci=g(Ir=>{"use strict";var Ic=Yt();function Pc(s,e,t){if(e?.type==="flow-collection"){let i=e.end[0];i.indent===s&&(i.source==="]"||i.source==="}")&&Ic.containsNewline(e)&&t(i,"BAD_INDENT","Flow e\
nd indicator should be more indented than parent",!0)}}Ir.flowIndentCheck=Pc});var fi=g(Mr=>{"use strict";var Pr=q();function Mc(s,e,t){let{uniqueKeys:i}=s.options;if(i===!1)return!1;let n=typeof i=="function"?i:(r,o)=>r===o||Pr.isScalar(r)&&Pr.isScalar(o)&&r.value===o.value;return e.
some(r=>n(r.key,t))}Mr.mapIncludes=Mc});var jr=g(Kr=>{"use strict";var _r=G(),_c=Q(),$r=Je(),$c=Yt(),Dr=ci(),Dc=fi(),Br="All mapping items must start at the same column";function Bc({composeNode:s,composeEmptyNode:e},t,i,n,r){let o=r?.nodeClass??
_c.YAMLMap,a=new o(t.schema);t.atRoot&&(t.atRoot=!1);let l=i.offset,c=null;for(let d of i.items){let{start:f,key:u,sep:m,value:y}=d,h=$r.resolveProps(f,{indicator:"explicit-key-ind",next:u??m?.[0],offset:l,
onError:n,parentIndent:i.indent,startOnNewline:!0}),p=!h.found;if(p){if(u&&(u.type==="block-seq"?n(l,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in u&&u.
indent!==i.indent&&n(l,"BAD_INDENT",Br)),!h.anchor&&!h.tag&&!m){c=h.end,h.comment&&(a.comment?a.comment+=`
`+h.comment:a.comment=h.comment);continue}(h.newlineAfterProp||$c.containsNewline(u))&&n(u??f[f.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else h.found?.indent!==i.
indent&&n(l,"BAD_INDENT",Br);t.atKey=!0;let S=h.end,w=u?s(t,u,h,n):e(t,S,f,null,h,n);t.schema.compat&&Dr.flowIndentCheck(i.indent,u,n),t.atKey=!1,Dc.mapIncludes(t,a.items,w)&&n(S,"DUPLICATE_KEY","Map \
keys must be unique");let v=$r.resolveProps(m??[],{indicator:"map-value-ind",next:y,offset:w.range[2],onError:n,parentIndent:i.indent,startOnNewline:!u||u.type==="block-scalar"});if(l=v.end,v.found){p&&
(y?.type==="block-map"&&!v.hasNewline&&n(l,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),t.options.strict&&h.start<v.found.offset-1024&&n(w.range,"KEY_OVER_1024_CHARS",
"The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));let k=y?s(t,y,v,n):e(t,l,m,null,v,n);t.schema.compat&&Dr.flowIndentCheck(i.indent,y,n),l=k.range[2];let N=new _r.
Pair(w,k);t.options.keepSourceTokens&&(N.srcToken=d),a.items.push(N)}else{p&&n(w.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),v.comment&&(w.comment?w.comment+=`
`+v.comment:w.comment=v.comment);let k=new _r.Pair(w);t.options.keepSourceTokens&&(k.srcToken=d),a.items.push(k)}}return c&&c<l&&n(c,"IMPOSSIBLE","Map comment with trailing content"),a.range=[i.offset,
l,c??l],a}Kr.resolveBlockMap=Bc});var Rr=g(Fr=>{"use strict";var Kc=H(),jc=Je(),Fc=ci();function Rc({composeNode:s,composeEmptyNode:e},t,i,n,r){let o=r?.nodeClass??Kc.YAMLSeq,a=new o(t.schema);t.atRoot&&(t.atRoot=!1),t.atKey&&(t.atKey=
!1);let l=i.offset,c=null;for(let{start:d,value:f}of i.items){let u=jc.resolveProps(d,{indicator:"seq-item-ind",next:f,offset:l,onError:n,parentIndent:i.indent,startOnNewline:!0});if(!u.found)if(u.anchor||
u.tag||f)f?.type==="block-seq"?n(u.end,"BAD_INDENT","All sequence items must start at the same column"):n(l,"MISSING_CHAR","Sequence item without - indicator");else{c=u.end,u.comment&&(a.comment=u.comment);
continue}let m=f?s(t,f,u,n):e(t,u.end,d,null,u,n);t.schema.compat&&Fc.flowIndentCheck(i.indent,f,n),l=m.range[2],a.items.push(m)}return a.range=[i.offset,l,c??l],a}Fr.resolveBlockSeq=Rc});var Se=g(Ur=>{"use strict";function Uc(s,e,t,i){let n="";if(s){let r=!1,o="";for(let a of s){let{source:l,type:c}=a;switch(c){case"space":r=!0;break;case"comment":{t&&!r&&i(a,"MISSING_CHAR","Comments \
must be separated from other tokens by white space characters");let d=l.substring(1)||" ";n?n+=o+d:n=d,o="";break}case"newline":n&&(o+=l),r=!0;break;default:i(a,"UNEXPECTED_TOKEN",`Unexpected ${c} at \
node end`)}e+=l.length}}return{comment:n,offset:e}}Ur.resolveEnd=Uc});var Jr=g(Vr=>{"use strict";var Yc=q(),xc=G(),Yr=Q(),Vc=H(),Jc=Se(),xr=Je(),zc=Yt(),Gc=fi(),ui="Block collections are not allowed within flow collections",hi=s=>s&&(s.type==="block-map"||s.type==="bloc\
k-seq");function Wc({composeNode:s,composeEmptyNode:e},t,i,n,r){let o=i.start.source==="{",a=o?"flow map":"flow sequence",l=r?.nodeClass??(o?Yr.YAMLMap:Vc.YAMLSeq),c=new l(t.schema);c.flow=!0;let d=t.
atRoot;d&&(t.atRoot=!1),t.atKey&&(t.atKey=!1);let f=i.offset+i.start.source.length;for(let p=0;p<i.items.length;++p){let S=i.items[p],{start:w,key:v,sep:k,value:N}=S,A=xr.resolveProps(w,{flow:a,indicator:"\
explicit-key-ind",next:v??k?.[0],offset:f,onError:n,parentIndent:i.indent,startOnNewline:!1});if(!A.found){if(!A.anchor&&!A.tag&&!k&&!N){p===0&&A.comma?n(A.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`):
p<i.items.length-1&&n(A.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),A.comment&&(c.comment?c.comment+=`
`+A.comment:c.comment=A.comment),f=A.end;continue}!o&&t.options.strict&&zc.containsNewline(v)&&n(v,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(p===0)
A.comma&&n(A.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(A.comma||n(A.start,"MISSING_CHAR",`Missing , between ${a} items`),A.comment){let E="";e:for(let b of w)switch(b.type){case"comma":case"\
space":break;case"comment":E=b.source.substring(1);break e;default:break e}if(E){let b=c.items[c.items.length-1];Yc.isPair(b)&&(b=b.value??b.key),b.comment?b.comment+=`
`+E:b.comment=E,A.comment=A.comment.substring(E.length+1)}}if(!o&&!k&&!A.found){let E=N?s(t,N,A,n):e(t,A.end,k,null,A,n);c.items.push(E),f=E.range[2],hi(N)&&n(E.range,"BLOCK_IN_FLOW",ui)}else{t.atKey=
!0;let E=A.end,b=v?s(t,v,A,n):e(t,E,w,null,A,n);hi(v)&&n(b.range,"BLOCK_IN_FLOW",ui),t.atKey=!1;let L=xr.resolveProps(k??[],{flow:a,indicator:"map-value-ind",next:N,offset:b.range[2],onError:n,parentIndent:i.
indent,startOnNewline:!1});if(L.found){if(!o&&!A.found&&t.options.strict){if(k)for(let C of k){if(C===L.found)break;if(C.type==="newline"){n(C,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence \
pairs need to be on a single line");break}}A.start<L.found.offset-1024&&n(L.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else
N&&("source"in N&&N.source?.[0]===":"?n(N,"MISSING_CHAR",`Missing space after : in ${a}`):n(L.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let Y=N?s(t,N,L,n):L.found?e(t,L.end,k,null,L,n):
null;Y?hi(N)&&n(Y.range,"BLOCK_IN_FLOW",ui):L.comment&&(b.comment?b.comment+=`
`+L.comment:b.comment=L.comment);let ae=new xc.Pair(b,Y);if(t.options.keepSourceTokens&&(ae.srcToken=S),o){let C=c;Gc.mapIncludes(t,C.items,b)&&n(E,"DUPLICATE_KEY","Map keys must be unique"),C.items.push(
ae)}else{let C=new Yr.YAMLMap(t.schema);C.flow=!0,C.items.push(ae);let Ki=(Y??b).range;C.range=[b.range[0],Ki[1],Ki[2]],c.items.push(C)}f=Y?Y.range[2]:L.end}}let u=o?"}":"]",[m,...y]=i.end,h=f;if(m?.source===
u)h=m.offset+m.source.length;else{let p=a[0].toUpperCase()+a.substring(1),S=d?`${p} must end with a ${u}`:`${p} in block collection must be sufficiently indented and end with a ${u}`;n(f,d?"MISSING_CH\
AR":"BAD_INDENT",S),m&&m.source.length!==1&&y.unshift(m)}if(y.length>0){let p=Jc.resolveEnd(y,h,t.options.strict,n);p.comment&&(c.comment?c.comment+=`
`+p.comment:c.comment=p.comment),c.range=[i.offset,h,p.offset]}else c.range=[i.offset,h,h];return c}Vr.resolveFlowCollection=Wc});var Gr=g(zr=>{"use strict";var Qc=q(),Hc=T(),Xc=Q(),Zc=H(),ef=jr(),tf=Rr(),sf=Jr();function di(s,e,t,i,n,r){let o=t.type==="block-map"?ef.resolveBlockMap(s,e,t,i,r):t.type==="block-seq"?tf.resolveBlockSeq(
s,e,t,i,r):sf.resolveFlowCollection(s,e,t,i,r),a=o.constructor;return n==="!"||n===a.tagName?(o.tag=a.tagName,o):(n&&(o.tag=n),o)}function nf(s,e,t,i,n){let r=i.tag,o=r?e.directives.tagName(r.source,u=>n(
r,"TAG_RESOLVE_FAILED",u)):null;if(t.type==="block-seq"){let{anchor:u,newlineAfterProp:m}=i,y=u&&r?u.offset>r.offset?u:r:u??r;y&&(!m||m.offset<y.offset)&&n(y,"MISSING_CHAR","Missing newline after bloc\
k sequence props")}let a=t.type==="block-map"?"map":t.type==="block-seq"?"seq":t.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===Xc.YAMLMap.tagName&&a==="map"||o===Zc.YAMLSeq.tagName&&a==="seq")
return di(s,e,t,n,o);let l=e.schema.tags.find(u=>u.tag===o&&u.collection===a);if(!l){let u=e.schema.knownTags[o];if(u?.collection===a)e.schema.tags.push(Object.assign({},u,{default:!1})),l=u;else return u?
n(r,"BAD_COLLECTION_TYPE",`${u.tag} used for ${a} collection, but expects ${u.collection??"scalar"}`,!0):n(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),di(s,e,t,n,o)}let c=di(s,e,t,n,o,l),d=l.resolve?.(
c,u=>n(r,"TAG_RESOLVE_FAILED",u),e.options)??c,f=Qc.isNode(d)?d:new Hc.Scalar(d);return f.range=c.range,f.tag=o,l?.format&&(f.format=l.format),f}zr.composeCollection=nf});var mi=g(Wr=>{"use strict";var pi=T();function rf(s,e,t){let i=e.offset,n=of(e,s.options.strict,t);if(!n)return{value:"",type:null,comment:"",range:[i,i,i]};let r=n.mode===">"?pi.Scalar.BLOCK_FOLDED:pi.
Scalar.BLOCK_LITERAL,o=e.source?af(e.source):[],a=o.length;for(let h=o.length-1;h>=0;--h){let p=o[h][1];if(p===""||p==="\r")a=h;else break}if(a===0){let h=n.chomp==="+"&&o.length>0?`
`.repeat(Math.max(1,o.length-1)):"",p=i+n.length;return e.source&&(p+=e.source.length),{value:h,type:r,comment:n.comment,range:[i,p,p]}}let l=e.indent+n.indent,c=e.offset+n.length,d=0;for(let h=0;h<a;++h){
let[p,S]=o[h];if(S===""||S==="\r")n.indent===0&&p.length>l&&(l=p.length);else{p.length<l&&t(c+p.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indenta\
tion indicator"),n.indent===0&&(l=p.length),d=h,l===0&&!s.atRoot&&t(c,"BAD_INDENT","Block scalar values in collections must be indented");break}c+=p.length+S.length+1}for(let h=o.length-1;h>=a;--h)o[h][0].
length>l&&(a=h+1);let f="",u="",m=!1;for(let h=0;h<d;++h)f+=o[h][0].slice(l)+`
`;for(let h=d;h<a;++h){let[p,S]=o[h];c+=p.length+S.length+1;let w=S[S.length-1]==="\r";if(w&&(S=S.slice(0,-1)),S&&p.length<l){let k=`Block scalar lines must not be less indented than their ${n.indent?
"explicit indentation indicator":"first line"}`;t(c-S.length-(w?2:1),"BAD_INDENT",k),p=""}r===pi.Scalar.BLOCK_LITERAL?(f+=u+p.slice(l)+S,u=`
`):p.length>l||S[0]==="	"?(u===" "?u=`
`:!m&&u===`
`&&(u=`

`),f+=u+p.slice(l)+S,u=`
`,m=!0):S===""?u===`
`?f+=`
`:u=`
`:(f+=u+S,u=" ",m=!1)}switch(n.chomp){case"-":break;case"+":for(let h=a;h<o.length;++h)f+=`
`+o[h][0].slice(l);f[f.length-1]!==`
`&&(f+=`
`);break;default:f+=`
`}let y=i+n.length+e.source.length;return{value:f,type:r,comment:n.comment,range:[i,y,y]}}function of({offset:s,props:e},t,i){if(e[0].type!=="block-scalar-header")return i(e[0],"IMPOSSIBLE","Block sca\
lar header not found"),null;let{source:n}=e[0],r=n[0],o=0,a="",l=-1;for(let u=1;u<n.length;++u){let m=n[u];if(!a&&(m==="-"||m==="+"))a=m;else{let y=Number(m);!o&&y?o=y:l===-1&&(l=s+u)}}l!==-1&&i(l,"UN\
EXPECTED_TOKEN",`Block scalar header includes extra characters: ${n}`);let c=!1,d="",f=n.length;for(let u=1;u<e.length;++u){let m=e[u];switch(m.type){case"space":c=!0;case"newline":f+=m.source.length;
break;case"comment":t&&!c&&i(m,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),f+=m.source.length,d=m.source.substring(1);break;case"error":i(m,"UNEXPECTED_TOK\
EN",m.message),f+=m.source.length;break;default:{let y=`Unexpected token in block scalar header: ${m.type}`;i(m,"UNEXPECTED_TOKEN",y);let h=m.source;h&&typeof h=="string"&&(f+=h.length)}}}return{mode:r,
indent:o,chomp:a,comment:d,length:f}}function af(s){let e=s.split(/\n( *)/),t=e[0],i=t.match(/^( *)/),r=[i?.[1]?[i[1],t.slice(i[1].length)]:["",t]];for(let o=1;o<e.length;o+=2)r.push([e[o],e[o+1]]);return r}
Wr.resolveBlockScalar=rf});var yi=g(Hr=>{"use strict";var gi=T(),lf=Se();function cf(s,e,t){let{offset:i,type:n,source:r,end:o}=s,a,l,c=(u,m,y)=>t(i+u,m,y);switch(n){case"scalar":a=gi.Scalar.PLAIN,l=ff(r,c);break;case"single-qu\
oted-scalar":a=gi.Scalar.QUOTE_SINGLE,l=uf(r,c);break;case"double-quoted-scalar":a=gi.Scalar.QUOTE_DOUBLE,l=hf(r,c);break;default:return t(s,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found\
: ${n}`),{value:"",type:null,comment:"",range:[i,i+r.length,i+r.length]}}let d=i+r.length,f=lf.resolveEnd(o,d,e,t);return{value:l,type:a,comment:f.comment,range:[i,d,f.offset]}}function ff(s,e){let t="";
switch(s[0]){case"	":t="a tab character";break;case",":t="flow indicator character ,";break;case"%":t="directive indicator character %";break;case"|":case">":{t=`block scalar indicator ${s[0]}`;break}case"\
@":case"`":{t=`reserved character ${s[0]}`;break}}return t&&e(0,"BAD_SCALAR_START",`Plain value cannot start with ${t}`),Qr(s)}function uf(s,e){return(s[s.length-1]!=="'"||s.length===1)&&e(s.length,"M\
ISSING_CHAR","Missing closing 'quote"),Qr(s.slice(1,-1)).replace(/''/g,"'")}function Qr(s){let e=/(.*?)\r?\n/sy,t=e.exec(s);if(!t)return s;let i,n;try{i=new RegExp("(?<![ 	])[ 	]+$"),n=new RegExp("^[ \
	]+|(?<![ 	])[ 	]+$","g")}catch{i=/[ \t]+$/,n=/^[ \t]+|[ \t]+$/g}let r=t[1].replace(i,""),o=" ",a=e.lastIndex;for(;t=e.exec(s);){let c=t[1].replace(n,"");c===""?o===`
`?r+=o:o=`
`:(r+=o+c,o=" "),a=e.lastIndex}let l=/[ \t]*(.*)/sy;return l.lastIndex=a,t=l.exec(s),r+o+(t?.[1]??"")}function hf(s,e){let t="";for(let i=1;i<s.length-1;++i){let n=s[i];if(!(n==="\r"&&s[i+1]===`
`))if(n===`
`){let{fold:r,offset:o}=df(s,i);t+=r,i=o}else if(n==="\\"){let r=s[++i],o=pf[r];if(o)t+=o;else if(r===`
`)for(r=s[i+1];r===" "||r==="	";)r=s[++i+1];else if(r==="\r"&&s[i+1]===`
`)for(r=s[++i+1];r===" "||r==="	";)r=s[++i+1];else if(r==="x"||r==="u"||r==="U"){let a=r==="x"?2:r==="u"?4:8;t+=mf(s,i+1,a,e),i+=a}else{let a=s.substr(i-1,2);e(i-1,"BAD_DQ_ESCAPE",`Invalid escape sequ\
ence ${a}`),t+=a}}else if(n===" "||n==="	"){let r=i,o=s[i+1];for(;o===" "||o==="	";)o=s[++i+1];o!==`
`&&!(o==="\r"&&s[i+2]===`
`)&&(t+=i>r?s.slice(r,i+1):n)}else t+=n}return(s[s.length-1]!=='"'||s.length===1)&&e(s.length,"MISSING_CHAR",'Missing closing "quote'),t}function df(s,e){let t="",i=s[e+1];for(;(i===" "||i==="	"||i===
`
`||i==="\r")&&!(i==="\r"&&s[e+2]!==`
`);)i===`
`&&(t+=`
`),e+=1,i=s[e+1];return t||(t=" "),{fold:t,offset:e}}var pf={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"",_:" ",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function mf(s,e,t,i){let n=s.substr(e,t),o=n.length===t&&/^[0-9a-fA-F]+$/.test(n)?parseInt(n,16):NaN;
try{return String.fromCodePoint(o)}catch{let a=s.substr(e-2,t+2);return i(e-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}Hr.resolveFlowScalar=cf});var eo=g(Zr=>{"use strict";var re=q(),Xr=T(),gf=mi(),yf=yi();function bf(s,e,t,i){let{value:n,type:r,comment:o,range:a}=e.type==="block-scalar"?gf.resolveBlockScalar(s,e,i):yf.resolveFlowScalar(e,s.options.
strict,i),l=t?s.directives.tagName(t.source,f=>i(t,"TAG_RESOLVE_FAILED",f)):null,c;s.options.stringKeys&&s.atKey?c=s.schema[re.SCALAR]:l?c=Sf(s.schema,n,l,t,i):e.type==="scalar"?c=wf(s,n,e,i):c=s.schema[re.
SCALAR];let d;try{let f=c.resolve(n,u=>i(t??e,"TAG_RESOLVE_FAILED",u),s.options);d=re.isScalar(f)?f:new Xr.Scalar(f)}catch(f){let u=f instanceof Error?f.message:String(f);i(t??e,"TAG_RESOLVE_FAILED",u),
d=new Xr.Scalar(n)}return d.range=a,d.source=n,r&&(d.type=r),l&&(d.tag=l),c.format&&(d.format=c.format),o&&(d.comment=o),d}function Sf(s,e,t,i,n){if(t==="!")return s[re.SCALAR];let r=[];for(let a of s.
tags)if(!a.collection&&a.tag===t)if(a.default&&a.test)r.push(a);else return a;for(let a of r)if(a.test?.test(e))return a;let o=s.knownTags[t];return o&&!o.collection?(s.tags.push(Object.assign({},o,{default:!1,
test:void 0})),o):(n(i,"TAG_RESOLVE_FAILED",`Unresolved tag: ${t}`,t!=="tag:yaml.org,2002:str"),s[re.SCALAR])}function wf({atKey:s,directives:e,schema:t},i,n,r){let o=t.tags.find(a=>(a.default===!0||s&&
a.default==="key")&&a.test?.test(i))||t[re.SCALAR];if(t.compat){let a=t.compat.find(l=>l.default&&l.test?.test(i))??t[re.SCALAR];if(o.tag!==a.tag){let l=e.tagString(o.tag),c=e.tagString(a.tag),d=`Valu\
e may be parsed as either ${l} or ${c}`;r(n,"TAG_RESOLVE_FAILED",d,!0)}}return o}Zr.composeScalar=bf});var so=g(to=>{"use strict";function vf(s,e,t){if(e){t??(t=e.length);for(let i=t-1;i>=0;--i){let n=e[i];switch(n.type){case"space":case"comment":case"newline":s-=n.source.length;continue}for(n=e[++i];n?.
type==="space";)s+=n.source.length,n=e[++i];break}}return s}to.emptyScalarPosition=vf});var ro=g(Si=>{"use strict";var kf=Oe(),Nf=q(),Af=Gr(),io=eo(),qf=Se(),Of=so(),Ef={composeNode:no,composeEmptyNode:bi};function no(s,e,t,i){let n=s.atKey,{spaceBefore:r,comment:o,anchor:a,tag:l}=t,c,d=!0;
switch(e.type){case"alias":c=Tf(s,e,i),(a||l)&&i(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-sc\
alar":c=io.composeScalar(s,e,l,i),a&&(c.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{c=Af.composeCollection(Ef,s,e,t,i),a&&(c.anchor=a.source.substring(
1))}catch(f){let u=f instanceof Error?f.message:String(f);i(e,"RESOURCE_EXHAUSTION",u)}break;default:{let f=e.type==="error"?e.message:`Unsupported token (type: ${e.type})`;i(e,"UNEXPECTED_TOKEN",f),d=
!1}}return c??(c=bi(s,e.offset,void 0,null,t,i)),a&&c.anchor===""&&i(a,"BAD_ALIAS","Anchor cannot be an empty string"),n&&s.options.stringKeys&&(!Nf.isScalar(c)||typeof c.value!="string"||c.tag&&c.tag!==
"tag:yaml.org,2002:str")&&i(l??e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),r&&(c.spaceBefore=!0),o&&(e.type==="scalar"&&e.source===""?c.comment=o:c.commentBefore=o),s.options.keepSourceTokens&&
d&&(c.srcToken=e),c}function bi(s,e,t,i,{spaceBefore:n,comment:r,anchor:o,tag:a,end:l},c){let d={type:"scalar",offset:Of.emptyScalarPosition(e,t,i),indent:-1,source:""},f=io.composeScalar(s,d,a,c);return o&&
(f.anchor=o.source.substring(1),f.anchor===""&&c(o,"BAD_ALIAS","Anchor cannot be an empty string")),n&&(f.spaceBefore=!0),r&&(f.comment=r,f.range[2]=l),f}function Tf({options:s},{offset:e,source:t,end:i},n){
let r=new kf.Alias(t.substring(1));r.source===""&&n(e,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&n(e+t.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=e+t.length,
a=qf.resolveEnd(i,o,s.strict,n);return r.range=[e,o,a.offset],a.comment&&(r.comment=a.comment),r}Si.composeEmptyNode=bi;Si.composeNode=no});var lo=g(ao=>{"use strict";var Lf=Ue(),oo=ro(),Cf=Se(),If=Je();function Pf(s,e,{offset:t,start:i,value:n,end:r},o){let a=Object.assign({_directives:e},s),l=new Lf.Document(void 0,a),c={atKey:!1,atRoot:!0,
directives:l.directives,options:l.options,schema:l.schema},d=If.resolveProps(i,{indicator:"doc-start",next:n??r?.[0],offset:t,onError:o,parentIndent:0,startOnNewline:!0});d.found&&(l.directives.docStart=
!0,n&&(n.type==="block-map"||n.type==="block-seq")&&!d.hasNewline&&o(d.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),l.contents=n?oo.composeNode(c,n,d,o):
oo.composeEmptyNode(c,d.end,i,null,d,o);let f=l.contents.range[2],u=Cf.resolveEnd(r,f,!1,o);return u.comment&&(l.comment=u.comment),l.range=[t,f,u.offset],l}ao.composeDoc=Pf});var vi=g(uo=>{"use strict";var Mf=Xe("process"),_f=os(),$f=Ue(),ze=Ve(),co=q(),Df=lo(),Bf=Se();function Ge(s){if(typeof s=="number")return[s,s+1];if(Array.isArray(s))return s.length===2?s:[s[0],s[1]];
let{offset:e,source:t}=s;return[e,e+(typeof t=="string"?t.length:1)]}function fo(s){let e="",t=!1,i=!1;for(let n=0;n<s.length;++n){let r=s[n];switch(r[0]){case"#":e+=(e===""?"":i?`

`:`
`)+(r.substring(1)||" "),t=!0,i=!1;break;case"%":s[n+1]?.[0]!=="#"&&(n+=1),t=!1;break;default:t||(i=!0),t=!1}}return{comment:e,afterEmptyLine:i}}var wi=class{constructor(e={}){this.doc=null,this.atDirectives=
!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(t,i,n,r)=>{let o=Ge(t);r?this.warnings.push(new ze.YAMLWarning(o,i,n)):this.errors.push(new ze.YAMLParseError(o,i,n))},this.directives=
new _f.Directives({version:e.version||"1.2"}),this.options=e}decorate(e,t){let{comment:i,afterEmptyLine:n}=fo(this.prelude);if(i){let r=e.contents;if(t)e.comment=e.comment?`${e.comment}
${i}`:i;else if(n||e.directives.docStart||!r)e.commentBefore=i;else if(co.isCollection(r)&&!r.flow&&r.items.length>0){let o=r.items[0];co.isPair(o)&&(o=o.key);let a=o.commentBefore;o.commentBefore=a?`${i}\

${a}`:i}else{let o=r.commentBefore;r.commentBefore=o?`${i}
${o}`:i}}if(t){for(let r=0;r<this.errors.length;++r)e.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)e.warnings.push(this.warnings[r])}else e.errors=this.errors,e.warnings=this.warnings;
this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:fo(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,t=!1,i=-1){for(let n of e)
yield*this.next(n);yield*this.end(t,i)}*next(e){switch(Mf.env.LOG_STREAM&&console.dir(e,{depth:null}),e.type){case"directive":this.directives.add(e.source,(t,i,n)=>{let r=Ge(e);r[0]+=t,this.onError(r,
"BAD_DIRECTIVE",i,n)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{let t=Df.composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!t.directives.docStart&&
this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(t,!1),this.doc&&(yield this.doc),this.doc=t,this.atDirectives=!1;break}case"byte-order-mark":case"space":
break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{let t=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,i=new ze.YAMLParseError(Ge(e),"UNEXPECTED_TOKEN",t);
this.atDirectives||!this.doc?this.errors.push(i):this.doc.errors.push(i);break}case"doc-end":{if(!this.doc){let i="Unexpected doc-end without preceding document";this.errors.push(new ze.YAMLParseError(
Ge(e),"UNEXPECTED_TOKEN",i));break}this.doc.directives.docEnd=!0;let t=Bf.resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),t.comment){let i=this.
doc.comment;this.doc.comment=i?`${i}
${t.comment}`:t.comment}this.doc.range[2]=t.offset;break}default:this.errors.push(new ze.YAMLParseError(Ge(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,t=-1){if(this.doc)this.decorate(
this.doc,!0),yield this.doc,this.doc=null;else if(e){let i=Object.assign({_directives:this.directives},this.options),n=new $f.Document(void 0,i);this.atDirectives&&this.onError(t,"MISSING_CHAR","Missi\
ng directives-end indicator line"),n.range=[0,t,t],this.decorate(n,!1),yield n}}};uo.Composer=wi});var mo=g(xt=>{"use strict";var Kf=mi(),jf=yi(),Ff=Ve(),ho=Ie();function Rf(s,e=!0,t){if(s){let i=(n,r,o)=>{let a=typeof n=="number"?n:Array.isArray(n)?n[0]:n.offset;if(t)t(a,r,o);else throw new Ff.YAMLParseError(
[a,a+1],r,o)};switch(s.type){case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return jf.resolveFlowScalar(s,e,i);case"block-scalar":return Kf.resolveBlockScalar({options:{strict:e}},
s,i)}}return null}function Uf(s,e){let{implicitKey:t=!1,indent:i,inFlow:n=!1,offset:r=-1,type:o="PLAIN"}=e,a=ho.stringifyString({type:o,value:s},{implicitKey:t,indent:i>0?" ".repeat(i):"",inFlow:n,options:{
blockQuote:!0,lineWidth:-1}}),l=e.end??[{type:"newline",offset:-1,indent:i,source:`
`}];switch(a[0]){case"|":case">":{let c=a.indexOf(`
`),d=a.substring(0,c),f=a.substring(c+1)+`
`,u=[{type:"block-scalar-header",offset:r,indent:i,source:d}];return po(u,l)||u.push({type:"newline",offset:-1,indent:i,source:`
`}),{type:"block-scalar",offset:r,indent:i,props:u,source:f}}case'"':return{type:"double-quoted-scalar",offset:r,indent:i,source:a,end:l};case"'":return{type:"single-quoted-scalar",offset:r,indent:i,source:a,
end:l};default:return{type:"scalar",offset:r,indent:i,source:a,end:l}}}function Yf(s,e,t={}){let{afterKey:i=!1,implicitKey:n=!1,inFlow:r=!1,type:o}=t,a="indent"in s?s.indent:null;if(i&&typeof a=="numb\
er"&&(a+=2),!o)switch(s.type){case"single-quoted-scalar":o="QUOTE_SINGLE";break;case"double-quoted-scalar":o="QUOTE_DOUBLE";break;case"block-scalar":{let c=s.props[0];if(c.type!=="block-scalar-header")
throw new Error("Invalid block scalar header");o=c.source[0]===">"?"BLOCK_FOLDED":"BLOCK_LITERAL";break}default:o="PLAIN"}let l=ho.stringifyString({type:o,value:e},{implicitKey:n||a===null,indent:a!==
null&&a>0?" ".repeat(a):"",inFlow:r,options:{blockQuote:!0,lineWidth:-1}});switch(l[0]){case"|":case">":xf(s,l);break;case'"':ki(s,l,"double-quoted-scalar");break;case"'":ki(s,l,"single-quoted-scalar");
break;default:ki(s,l,"scalar")}}function xf(s,e){let t=e.indexOf(`
`),i=e.substring(0,t),n=e.substring(t+1)+`
`;if(s.type==="block-scalar"){let r=s.props[0];if(r.type!=="block-scalar-header")throw new Error("Invalid block scalar header");r.source=i,s.source=n}else{let{offset:r}=s,o="indent"in s?s.indent:-1,a=[
{type:"block-scalar-header",offset:r,indent:o,source:i}];po(a,"end"in s?s.end:void 0)||a.push({type:"newline",offset:-1,indent:o,source:`
`});for(let l of Object.keys(s))l!=="type"&&l!=="offset"&&delete s[l];Object.assign(s,{type:"block-scalar",indent:o,props:a,source:n})}}function po(s,e){if(e)for(let t of e)switch(t.type){case"space":case"\
comment":s.push(t);break;case"newline":return s.push(t),!0}return!1}function ki(s,e,t){switch(s.type){case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":s.type=t,s.source=e;break;case"\
block-scalar":{let i=s.props.slice(1),n=e.length;s.props[0].type==="block-scalar-header"&&(n-=s.props[0].source.length);for(let r of i)r.offset+=n;delete s.props,Object.assign(s,{type:t,source:e,end:i});
break}case"block-map":case"block-seq":{let n={type:"newline",offset:s.offset+e.length,indent:s.indent,source:`
`};delete s.items,Object.assign(s,{type:t,source:e,end:[n]});break}default:{let i="indent"in s?s.indent:-1,n="end"in s&&Array.isArray(s.end)?s.end.filter(r=>r.type==="space"||r.type==="comment"||r.type===
"newline"):[];for(let r of Object.keys(s))r!=="type"&&r!=="offset"&&delete s[r];Object.assign(s,{type:t,indent:i,source:e,end:n})}}}xt.createScalarToken=Uf;xt.resolveAsScalar=Rf;xt.setScalarValue=Yf});var yo=g(go=>{"use strict";var Vf=s=>"type"in s?Jt(s):Vt(s);function Jt(s){switch(s.type){case"block-scalar":{let e="";for(let t of s.props)e+=Jt(t);return e+s.source}case"block-map":case"block-seq":{
let e="";for(let t of s.items)e+=Vt(t);return e}case"flow-collection":{let e=s.start.source;for(let t of s.items)e+=Vt(t);for(let t of s.end)e+=t.source;return e}case"document":{let e=Vt(s);if(s.end)for(let t of s.
end)e+=t.source;return e}default:{let e=s.source;if("end"in s&&s.end)for(let t of s.end)e+=t.source;return e}}}function Vt({start:s,key:e,sep:t,value:i}){let n="";for(let r of s)n+=r.source;if(e&&(n+=
Jt(e)),t)for(let r of t)n+=r.source;return i&&(n+=Jt(i)),n}go.stringify=Vf});var vo=g(wo=>{"use strict";var Ni=Symbol("break visit"),Jf=Symbol("skip children"),bo=Symbol("remove item");function oe(s,e){"type"in s&&s.type==="document"&&(s={start:s.start,value:s.value}),So(Object.
freeze([]),s,e)}oe.BREAK=Ni;oe.SKIP=Jf;oe.REMOVE=bo;oe.itemAtPath=(s,e)=>{let t=s;for(let[i,n]of e){let r=t?.[i];if(r&&"items"in r)t=r.items[n];else return}return t};oe.parentCollection=(s,e)=>{let t=oe.
itemAtPath(s,e.slice(0,-1)),i=e[e.length-1][0],n=t?.[i];if(n&&"items"in n)return n;throw new Error("Parent collection not found")};function So(s,e,t){let i=t(e,s);if(typeof i=="symbol")return i;for(let n of[
"key","value"]){let r=e[n];if(r&&"items"in r){for(let o=0;o<r.items.length;++o){let a=So(Object.freeze(s.concat([[n,o]])),r.items[o],t);if(typeof a=="number")o=a-1;else{if(a===Ni)return Ni;a===bo&&(r.
items.splice(o,1),o-=1)}}typeof i=="function"&&n==="key"&&(i=i(e,s))}}return typeof i=="function"?i(e,s):i}wo.visit=oe});var zt=g($=>{"use strict";var Ai=mo(),zf=yo(),Gf=vo(),qi="\uFEFF",Oi="",Ei="",Ti="",Wf=s=>!!s&&"items"in s,Qf=s=>!!s&&(s.type==="scalar"||s.type==="single-quoted-scalar"||s.type==="double-quoted-sc\
alar"||s.type==="block-scalar");function Hf(s){switch(s){case qi:return"<BOM>";case Oi:return"<DOC>";case Ei:return"<FLOW_END>";case Ti:return"<SCALAR>";default:return JSON.stringify(s)}}function Xf(s){
switch(s){case qi:return"byte-order-mark";case Oi:return"doc-mode";case Ei:return"flow-error-end";case Ti:return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"\
]":return"flow-seq-end";case",":return"comma"}switch(s[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"\
tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}$.createScalarToken=Ai.createScalarToken;$.resolveAsScalar=Ai.resolveAsScalar;
$.setScalarValue=Ai.setScalarValue;$.stringify=zf.stringify;$.visit=Gf.visit;$.BOM=qi;$.DOCUMENT=Oi;$.FLOW_END=Ei;$.SCALAR=Ti;$.isCollection=Wf;$.isScalar=Qf;$.prettyToken=Hf;$.tokenType=Xf});var Ii=g(No=>{"use strict";var We=zt();function K(s){switch(s){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var ko=new Set("0123456789ABCDEFabcdef"),Zf=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),Gt=new Set(",[]{}"),
eu=new Set(` ,[]{}
\r	`),Li=s=>!s||eu.has(s),Ci=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.
lineEndPos=null,this.next=null,this.pos=0}*lex(e,t=!1){if(e){if(typeof e!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+e:e,this.lineEndPos=null}this.atEnd=!t;
let i=this.next??"stream";for(;i&&(t||this.hasChars(1));)i=yield*this.parseNext(i)}atLineEnd(){let e=this.pos,t=this.buffer[e];for(;t===" "||t==="	";)t=this.buffer[++e];return!t||t==="#"||t===`
`?!0:t==="\r"?this.buffer[e+1]===`
`:!1}charAt(e){return this.buffer[this.pos+e]}continueScalar(e){let t=this.buffer[e];if(this.indentNext>0){let i=0;for(;t===" ";)t=this.buffer[++i+e];if(t==="\r"){let n=this.buffer[i+e+1];if(n===`
`||!n&&!this.atEnd)return e+i+1}return t===`
`||i>=this.indentNext||!t&&!this.atEnd?e+i:-1}if(t==="-"||t==="."){let i=this.buffer.substr(e,3);if((i==="---"||i==="...")&&K(this.buffer[e+3]))return-1}return e}getLine(){let e=this.lineEndPos;return(typeof e!=
"number"||e!==-1&&e<this.pos)&&(e=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=e),e===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[e-1]==="\r"&&(e-=1),this.buffer.substring(this.pos,e))}hasChars(e){return this.pos+e<=this.buffer.length}setNext(e){
return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=e,null}peek(e){return this.buffer.substr(this.pos,e)}*parseNext(e){switch(e){case"stream":return yield*this.
parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"\
quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let e=this.getLine();
if(e===null)return this.setNext("stream");if(e[0]===We.BOM&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let t=e.length,i=e.indexOf("#");for(;i!==-1;){let r=e[i-1];if(r===" "||r==="	"){t=i-1;
break}else i=e.indexOf("#",i+1)}for(;;){let r=e[t-1];if(r===" "||r==="	")t-=1;else break}let n=(yield*this.pushCount(t))+(yield*this.pushSpaces(!0));return yield*this.pushCount(e.length-n),this.pushNewline(),
"stream"}if(this.atLineEnd()){let t=yield*this.pushSpaces(!0);return yield*this.pushCount(e.length-t),yield*this.pushNewline(),"stream"}return yield We.DOCUMENT,yield*this.parseLineStart()}*parseLineStart(){
let e=this.charAt(0);if(!e&&!this.atEnd)return this.setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let t=this.peek(3);if((t==="---"||t===
"...")&&K(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,t==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&
!K(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[e,t]=this.peek(2);if(!t&&!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||
e===":")&&K(t)){let i=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=i,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(
!0);let e=this.getLine();if(e===null)return this.setNext("doc");let t=yield*this.pushIndicators();switch(e[t]){case"#":yield*this.pushCount(e.length-t);case void 0:return yield*this.pushNewline(),yield*this.
parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(Li),"do\
c";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return t+=yield*this.parseBlockScalarHeader(),t+=yield*this.pushSpaces(!0),yield*this.pushCount(e.length-t),yield*this.pushNewline(),
yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let e,t,i=-1;do e=yield*this.pushNewline(),e>0?(t=yield*this.pushSpaces(!1),this.indentValue=i=t):t=0,
t+=yield*this.pushSpaces(!0);while(e+t>0);let n=this.getLine();if(n===null)return this.setNext("flow");if((i!==-1&&i<this.indentNext&&n[0]!=="#"||i===0&&(n.startsWith("---")||n.startsWith("..."))&&K(n[3]))&&
!(i===this.indentNext-1&&this.flowLevel===1&&(n[0]==="]"||n[0]==="}")))return this.flowLevel=0,yield We.FLOW_END,yield*this.parseLineStart();let r=0;for(;n[r]===",";)r+=yield*this.pushCount(1),r+=yield*this.
pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),n[r]){case void 0:return"flow";case"#":return yield*this.pushCount(n.length-r),"flow";case"{":case"[":return yield*this.pushCount(1),
this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(Li),"flow";case'\
"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{let o=this.charAt(1);if(this.flowKey||K(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"\
flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let e=this.charAt(0),t=this.buffer.indexOf(e,this.pos+1);if(e==="'")for(;t!==-1&&this.buffer[t+1]==="'";)t=this.
buffer.indexOf("'",t+2);else for(;t!==-1;){let r=0;for(;this.buffer[t-1-r]==="\\";)r+=1;if(r%2===0)break;t=this.buffer.indexOf('"',t+1)}let i=this.buffer.substring(0,t),n=i.indexOf(`
`,this.pos);if(n!==-1){for(;n!==-1;){let r=this.continueScalar(n+1);if(r===-1)break;n=i.indexOf(`
`,r)}n!==-1&&(t=n-(i[n-1]==="\r"?2:1))}if(t===-1){if(!this.atEnd)return this.setNext("quoted-scalar");t=this.buffer.length}return yield*this.pushToIndex(t+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){
this.blockScalarIndent=-1,this.blockScalarKeep=!1;let e=this.pos;for(;;){let t=this.buffer[++e];if(t==="+")this.blockScalarKeep=!0;else if(t>"0"&&t<="9")this.blockScalarIndent=Number(t)-1;else if(t!==
"-")break}return yield*this.pushUntil(t=>K(t)||t==="#")}*parseBlockScalar(){let e=this.pos-1,t=0,i;e:for(let r=this.pos;i=this.buffer[r];++r)switch(i){case" ":t+=1;break;case`
`:e=r,t=0;break;case"\r":{let o=this.buffer[r+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!i&&!this.atEnd)return this.setNext("block-scalar");if(t>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=t:this.indentNext=this.blockScalarIndent+(this.indentNext===
0?1:this.indentNext);do{let r=this.continueScalar(e+1);if(r===-1)break;e=this.buffer.indexOf(`
`,r)}while(e!==-1);if(e===-1){if(!this.atEnd)return this.setNext("block-scalar");e=this.buffer.length}}let n=e+1;for(i=this.buffer[n];i===" ";)i=this.buffer[++n];if(i==="	"){for(;i==="	"||i===" "||i===
"\r"||i===`
`;)i=this.buffer[++n];e=n-1}else if(!this.blockScalarKeep)do{let r=e-1,o=this.buffer[r];o==="\r"&&(o=this.buffer[--r]);let a=r;for(;o===" ";)o=this.buffer[--r];if(o===`
`&&r>=this.pos&&r+1+t>a)e=r;else break}while(!0);return yield We.SCALAR,yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let e=this.flowLevel>0,t=this.pos-1,i=this.pos-1,
n;for(;n=this.buffer[++i];)if(n===":"){let r=this.buffer[i+1];if(K(r)||e&&Gt.has(r))break;t=i}else if(K(n)){let r=this.buffer[i+1];if(n==="\r"&&(r===`
`?(i+=1,n=`
`,r=this.buffer[i+1]):t=i),r==="#"||e&&Gt.has(r))break;if(n===`
`){let o=this.continueScalar(i+1);if(o===-1)break;i=Math.max(i,o-2)}}else{if(e&&Gt.has(n))break;t=i}return!n&&!this.atEnd?this.setNext("plain-scalar"):(yield We.SCALAR,yield*this.pushToIndex(t+1,!0),e?
"flow":"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,t){let i=this.buffer.slice(this.pos,e);return i?(yield i,this.pos+=i.length,i.length):(t&&(yield""),
0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(Li),e+=yield*this.pushSpaces(!0);continue e;case"\
-":case"?":case":":{let t=this.flowLevel>0,i=this.charAt(1);if(K(i)||t&&Gt.has(i)){t?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.pushSpaces(
!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,t=this.buffer[e];for(;!K(t)&&t!==">";)t=this.buffer[++e];return yield*this.pushToIndex(t===">"?e+1:e,!1)}else{let e=this.
pos+1,t=this.buffer[e];for(;t;)if(Zf.has(t))t=this.buffer[++e];else if(t==="%"&&ko.has(this.buffer[e+1])&&ko.has(this.buffer[e+2]))t=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){
let e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let t=this.pos-1,i;do i=this.buffer[++t];while(i===" "||e&&i==="	");let n=t-this.pos;return n>0&&(yield this.buffer.substr(this.pos,n),this.pos=t),n}*pushUntil(e){
let t=this.pos,i=this.buffer[t];for(;!e(i);)i=this.buffer[++t];return yield*this.pushToIndex(t,!1)}};No.Lexer=Ci});var Mi=g(Ao=>{"use strict";var Pi=class{constructor(){this.lineStarts=[],this.addNewLine=e=>this.lineStarts.push(e),this.linePos=e=>{let t=0,i=this.lineStarts.length;for(;t<i;){let r=t+i>>1;this.lineStarts[r]<
e?t=r+1:i=r}if(this.lineStarts[t]===e)return{line:t+1,col:1};if(t===0)return{line:0,col:e};let n=this.lineStarts[t-1];return{line:t,col:e-n+1}}}};Ao.LineCounter=Pi});var $i=g(Lo=>{"use strict";var tu=Xe("process"),qo=zt(),su=Ii();function X(s,e){for(let t=0;t<s.length;++t)if(s[t].type===e)return!0;return!1}function Oo(s){for(let e=0;e<s.length;++e)switch(s[e].type){case"\
space":case"comment":case"newline":break;default:return e}return-1}function To(s){switch(s?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:
return!1}}function Wt(s){switch(s.type){case"document":return s.start;case"block-map":{let e=s.items[s.items.length-1];return e.sep??e.start}case"block-seq":return s.items[s.items.length-1].start;default:
return[]}}function we(s){if(s.length===0)return[];let e=s.length;e:for(;--e>=0;)switch(s[e].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;s[++e]?.
type==="space";);return s.splice(e,s.length)}function Qt(s,e){if(e.length<1e5)Array.prototype.push.apply(s,e);else for(let t=0;t<e.length;++t)s.push(e[t])}function Eo(s){if(s.start.type==="flow-seq-st\
art")for(let e of s.items)e.sep&&!e.value&&!X(e.start,"explicit-key-ind")&&!X(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,To(e.value)?e.value.end?Qt(e.value.end,e.sep):e.value.end=e.sep:
Qt(e.start,e.sep),delete e.sep)}var _i=class{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new su.
Lexer,this.onNewLine=e}*parse(e,t=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(let i of this.lexer.lex(e,t))yield*this.next(i);t||(yield*this.end())}*next(e){if(this.source=e,tu.env.LOG_TOKENS&&
console.log("|",qo.prettyToken(e)),this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=e.length;return}let t=qo.tokenType(e);if(t)if(t==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type=
"scalar";else{switch(this.type=t,yield*this.step(),t){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+e.length);break;case"space":this.atNewLine&&e[0]===" "&&(this.
indent+=e.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=e.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}
this.offset+=e.length}else{let i=`Not a YAML token: ${e}`;yield*this.pop({type:"error",offset:this.offset,message:i,source:e}),this.offset+=e.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){
return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let e=this.peek(1);if(this.type==="doc-end"&&e?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.
stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!e)return yield*this.stream();switch(e.type){case"document":return yield*this.document(e);case"alias":case"scalar":case"sin\
gle-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.blockScalar(e);case"block-map":return yield*this.blockMap(e);case"block-seq":return yield*this.
blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.documentEnd(e)}yield*this.pop()}peek(e){return this.stack[this.stack.length-e]}*pop(e){let t=e??
this.stack.pop();if(!t)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield t;else{let i=this.peek(1);switch(t.type==="block-scala\
r"?t.indent="indent"in i?i.indent:0:t.type==="flow-collection"&&i.type==="document"&&(t.indent=0),t.type==="flow-collection"&&Eo(t),i.type){case"document":i.value=t;break;case"block-scalar":i.props.push(
t);break;case"block-map":{let n=i.items[i.items.length-1];if(n.value){i.items.push({start:[],key:t,sep:[]}),this.onKeyLine=!0;return}else if(n.sep)n.value=t;else{Object.assign(n,{key:t,sep:[]}),this.onKeyLine=
!n.explicitKey;return}break}case"block-seq":{let n=i.items[i.items.length-1];n.value?i.items.push({start:[],value:t}):n.value=t;break}case"flow-collection":{let n=i.items[i.items.length-1];!n||n.value?
i.items.push({start:[],key:t,sep:[]}):n.sep?n.value=t:Object.assign(n,{key:t,sep:[]});return}default:yield*this.pop(),yield*this.pop(t)}if((i.type==="document"||i.type==="block-map"||i.type==="block-s\
eq")&&(t.type==="block-map"||t.type==="block-seq")){let n=t.items[t.items.length-1];n&&!n.sep&&!n.value&&n.start.length>0&&Oo(n.start)===-1&&(t.indent===0||n.start.every(r=>r.type!=="comment"||r.indent<
t.indent))&&(i.type==="document"?i.end=n.start:i.items.push({start:n.start}),t.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.
source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let e={type:"document",offset:this.offset,start:[]};this.type===
"doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(e){if(e.
value)return yield*this.lineEnd(e);switch(this.type){case"doc-start":{Oo(e.start)!==-1?(yield*this.pop(),yield*this.step()):e.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"\
comment":case"newline":e.start.push(this.sourceToken);return}let t=this.startBlockValue(e);t?this.stack.push(t):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML doc\
ument`,source:this.source}}*scalar(e){if(this.type==="map-value-ind"){let t=Wt(this.peek(2)),i=we(t),n;e.end?(n=e.end,n.push(this.sourceToken),delete e.end):n=[this.sourceToken];let r={type:"block-map",
offset:e.offset,indent:e.indent,items:[{start:i,key:e,sep:n}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=r}else yield*this.lineEnd(e)}*blockScalar(e){switch(this.type){case"space":case"comment":case"\
newline":e.props.push(this.sourceToken);return;case"scalar":if(e.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){let t=e.items[e.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,t.value){let i="end"in t.value?
t.value.end:void 0;(Array.isArray(i)?i[i.length-1]:void 0)?.type==="comment"?i?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else t.sep?t.sep.push(this.sourceToken):t.start.push(this.
sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else if(t.sep)t.sep.push(this.sourceToken);else{if(this.atIndentedComment(t.start,e.indent)){let n=e.items[e.
items.length-2]?.value?.end;if(Array.isArray(n)){Qt(n,t.start),n.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return}if(this.indent>=e.indent){let i=!this.onKeyLine&&this.
indent===e.indent,n=i&&(t.sep||t.explicitKey)&&this.type!=="seq-item-ind",r=[];if(n&&t.sep&&!t.value){let o=[];for(let a=0;a<t.sep.length;++a){let l=t.sep[a];switch(l.type){case"newline":o.push(a);break;case"\
space":break;case"comment":l.indent>e.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(r=t.sep.splice(o[1]))}switch(this.type){case"anchor":case"tag":n||t.value?(r.push(this.sourceToken),e.
items.push({start:r}),this.onKeyLine=!0):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"explicit-key-ind":!t.sep&&!t.explicitKey?(t.start.push(this.sourceToken),t.explicitKey=
!0):n||t.value?(r.push(this.sourceToken),e.items.push({start:r,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),
this.onKeyLine=!0;return;case"map-value-ind":if(t.explicitKey)if(t.sep)if(t.value)e.items.push({start:[],key:null,sep:[this.sourceToken]});else if(X(t.sep,"map-value-ind"))this.stack.push({type:"block\
-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(To(t.key)&&!X(t.sep,"newline")){let o=we(t.start),a=t.key,l=t.sep;l.push(this.sourceToken),delete t.
key,delete t.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:a,sep:l}]})}else r.length>0?t.sep=t.sep.concat(r,this.sourceToken):t.sep.push(this.sourceToken);else if(X(
t.start,"newline"))Object.assign(t,{key:null,sep:[this.sourceToken]});else{let o=we(t.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.
sourceToken]}]})}else t.sep?t.value||n?e.items.push({start:r,key:null,sep:[this.sourceToken]}):X(t.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{
start:[],key:null,sep:[this.sourceToken]}]}):t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scalar":case"\
double-quoted-scalar":{let o=this.flowScalar(this.type);n||t.value?(e.items.push({start:r,key:o,sep:[]}),this.onKeyLine=!0):t.sep?this.stack.push(o):(Object.assign(t,{key:o,sep:[]}),this.onKeyLine=!0);
return}default:{let o=this.startBlockValue(e);if(o){if(o.type==="block-seq"){if(!t.explicitKey&&t.sep&&!X(t.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-se\
q-ind on same line with key",source:this.source});return}}else i&&e.items.push({start:r});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){let t=e.items[e.items.length-
1];switch(this.type){case"newline":if(t.value){let i="end"in t.value?t.value.end:void 0;(Array.isArray(i)?i[i.length-1]:void 0)?.type==="comment"?i?.push(this.sourceToken):e.items.push({start:[this.sourceToken]})}else
t.start.push(this.sourceToken);return;case"space":case"comment":if(t.value)e.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(t.start,e.indent)){let n=e.items[e.items.length-2]?.value?.
end;if(Array.isArray(n)){Qt(n,t.start),n.push(this.sourceToken),e.items.pop();return}}t.start.push(this.sourceToken)}return;case"anchor":case"tag":if(t.value||this.indent<=e.indent)break;t.start.push(
this.sourceToken);return;case"seq-item-ind":if(this.indent!==e.indent)break;t.value||X(t.start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):t.start.push(this.sourceToken);return}if(this.indent>
e.indent){let i=this.startBlockValue(e);if(i){this.stack.push(i);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){let t=e.items[e.items.length-1];if(this.type==="flow-error-end"){let i;do
yield*this.pop(),i=this.peek(1);while(i?.type==="flow-collection")}else if(e.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!t||t.sep?e.items.push({start:[this.sourceToken]}):t.start.
push(this.sourceToken);return;case"map-value-ind":!t||t.value?e.items.push({start:[],key:null,sep:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):Object.assign(t,{key:null,sep:[this.sourceToken]});
return;case"space":case"comment":case"newline":case"anchor":case"tag":!t||t.value?e.items.push({start:[this.sourceToken]}):t.sep?t.sep.push(this.sourceToken):t.start.push(this.sourceToken);return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let n=this.flowScalar(this.type);!t||t.value?e.items.push({start:[],key:n,sep:[]}):t.sep?this.stack.push(n):Object.assign(t,{
key:n,sep:[]});return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}let i=this.startBlockValue(e);i?this.stack.push(i):(yield*this.pop(),yield*this.step())}else{let i=this.
peek(2);if(i.type==="block-map"&&(this.type==="map-value-ind"&&i.indent===e.indent||this.type==="newline"&&!i.items[i.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-v\
alue-ind"&&i.type!=="flow-collection"){let n=Wt(i),r=we(n);Eo(e);let o=e.end.splice(1,e.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:r,key:e,
sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let t=this.source.indexOf(`
`)+1;for(;t!==0;)this.onNewLine(this.offset+t),t=this.source.indexOf(`
`,t)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.
flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"\
flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"\
explicit-key-ind":{this.onKeyLine=!0;let t=Wt(e),i=we(t);return i.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,explicitKey:!0}]}}case"map-value-ind":{
this.onKeyLine=!0;let t=Wt(e),i=we(t);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(e,t){return this.type!==
"comment"||this.indent<=t?!1:e.every(i=>i.type==="newline"||i.type==="space")}*documentEnd(e){this.type!=="doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&
(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newl\
ine":this.onKeyLine=!1;default:e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};Lo.Parser=_i});var _o=g(He=>{"use strict";var Co=vi(),iu=Ue(),Qe=Ve(),nu=Ss(),ru=q(),ou=Mi(),Io=$i();function Po(s){let e=s.prettyErrors!==!1;return{lineCounter:s.lineCounter||e&&new ou.LineCounter||null,prettyErrors:e}}
function au(s,e={}){let{lineCounter:t,prettyErrors:i}=Po(e),n=new Io.Parser(t?.addNewLine),r=new Co.Composer(e),o=Array.from(r.compose(n.parse(s)));if(i&&t)for(let a of o)a.errors.forEach(Qe.prettifyError(
s,t)),a.warnings.forEach(Qe.prettifyError(s,t));return o.length>0?o:Object.assign([],{empty:!0},r.streamInfo())}function Mo(s,e={}){let{lineCounter:t,prettyErrors:i}=Po(e),n=new Io.Parser(t?.addNewLine),
r=new Co.Composer(e),o=null;for(let a of r.compose(n.parse(s),!0,s.length))if(!o)o=a;else if(o.options.logLevel!=="silent"){o.errors.push(new Qe.YAMLParseError(a.range.slice(0,2),"MULTIPLE_DOCS","Sour\
ce contains multiple documents; please use YAML.parseAllDocuments()"));break}return i&&t&&(o.errors.forEach(Qe.prettifyError(s,t)),o.warnings.forEach(Qe.prettifyError(s,t))),o}function lu(s,e,t){let i;
typeof e=="function"?i=e:t===void 0&&e&&typeof e=="object"&&(t=e);let n=Mo(s,t);if(!n)return null;if(n.warnings.forEach(r=>nu.warn(n.options.logLevel,r)),n.errors.length>0){if(n.options.logLevel!=="si\
lent")throw n.errors[0];n.errors=[]}return n.toJS(Object.assign({reviver:i},t))}function cu(s,e,t){let i=null;if(typeof e=="function"||Array.isArray(e)?i=e:t===void 0&&e&&(t=e),typeof t=="string"&&(t=
t.length),typeof t=="number"){let n=Math.round(t);t=n<1?void 0:n>8?{indent:8}:{indent:n}}if(s===void 0){let{keepUndefined:n}=t??e??{};if(!n)return}return ru.isDocument(s)&&!i?s.toString(t):new iu.Document(
s,i,t).toString(t)}He.parse=lu;He.parseAllDocuments=au;He.parseDocument=Mo;He.stringify=cu});var Bi=g(O=>{"use strict";var fu=vi(),uu=Ue(),hu=ti(),Di=Ve(),du=Oe(),Z=q(),pu=G(),mu=T(),gu=Q(),yu=H(),bu=zt(),Su=Ii(),wu=Mi(),vu=$i(),Ht=_o(),$o=ke();O.Composer=fu.Composer;O.Document=uu.Document;O.
Schema=hu.Schema;O.YAMLError=Di.YAMLError;O.YAMLParseError=Di.YAMLParseError;O.YAMLWarning=Di.YAMLWarning;O.Alias=du.Alias;O.isAlias=Z.isAlias;O.isCollection=Z.isCollection;O.isDocument=Z.isDocument;O.
isMap=Z.isMap;O.isNode=Z.isNode;O.isPair=Z.isPair;O.isScalar=Z.isScalar;O.isSeq=Z.isSeq;O.Pair=pu.Pair;O.Scalar=mu.Scalar;O.YAMLMap=gu.YAMLMap;O.YAMLSeq=yu.YAMLSeq;O.CST=bu;O.Lexer=Su.Lexer;O.LineCounter=
wu.LineCounter;O.Parser=vu.Parser;O.parse=Ht.parse;O.parseAllDocuments=Ht.parseAllDocuments;O.parseDocument=Ht.parseDocument;O.stringify=Ht.stringify;O.visit=$o.visit;O.visitAsync=$o.visitAsync});import{homedir as Vo}from"node:os";import{join as Jo,resolve as zo}from"node:path";function ss(s,e=process.cwd()){return zo(e,s.replace(/^~(?=$|[\\/])/,()=>Vo()))}function Ze(...s){return Jo(ss(process.
env.DSH_HOME?.trim()||"~/.dsh"),...s)}var Ko=es(Bi(),1);import{existsSync as Au}from"node:fs";var Do=es(xo(),1),ku=200;function Bo(s,e,t){let i=r=>r.slice(0,ku).toLowerCase().replace(/[\s_.-]/g,""),n=i(s);return[...e].map(r=>({candidate:r,edits:(0,Do.distance)(n,i(r))})).filter(({edits:r})=>r<=
Math.max(2,n.length/2)).sort((r,o)=>r.edits-o.edits).slice(0,t).map(({candidate:r})=>r)}var jo=()=>Ze("dsh-frugal.yml"),Xt=Ui(le(),Fi()).nullish(),qu=ve({from:le().min(1).default("standard"),applyTo:Yi(["all","preset"]).default("all"),deferred:Xt,pocket:Xt,toolkit:Xt,ledger:Xt}),Fo=xi(s=>typeof s==
"string"?s.split(/[,，、]/).map(e=>e.trim()).filter(Boolean):s,Ri(le().min(1)));function Ou(s,e){let t=ts(s,{io:"input",unrepresentable:"any"}),i=r=>ce(r)?[r,...[r.anyOf,r.oneOf].flat().flatMap(i)]:
[],n=(r,o)=>(ce(r.properties)?r.properties[String(o)]:void 0)??r.items??r.additionalProperties;return e.reduce((r,o)=>r.flatMap(a=>i(n(a,o))),i(t)).flatMap(r=>ce(r.properties)?Object.keys(r.properties):
[])}function Eu(s,e,t){let i=(...a)=>[...t,...e.path.map(String),...a].join(".")||"the top level",n=(a,l)=>{let[c]=Bo(a,l,1);return c===void 0?`Use one of: ${l.join(", ")}.`:`Did you mean "${c}"?`};if(e.
code==="unrecognized_keys")return e.keys.map(a=>`unknown key "${i(a)}". ${n(a,Ou(s,e.path))}`);let r=e.input===void 0?"missing":JSON.stringify(e.input).slice(0,80),o=e.code==="invalid_value"?n(String(
e.input),e.values.map(String)):`${e.message}.`;return[`"${i()}" is ${r}. ${o}`]}function Tu(s,e,t=[]){let i=s.safeParse(e,{reportInput:!0});return i.success?{value:i.data}:{problems:i.error.issues.flatMap(
n=>Eu(s,n,t))}}function Lu(s,e,t,i=[]){let n=ce(e)&&ce(t)?{...e,...t}:t??e??{},r=Tu(s,n,i);if("value"in r)return r.value;throw new Error(`${r.problems.join(" ")} Correct ${jo()} or the row's config, a\
nd restart dsh.`)}function Cu(s){if(!Au(s))return;let e=Vi(s);if(/[\0\uFFFD]/.test(e))throw new Error(`dsh-frugal settings (${s}): the file is not UTF-8. Save it as UTF-8.`);try{return(0,Ko.parse)(e,(t,i)=>i??
void 0)}catch(t){throw new Error(`dsh-frugal settings (${s}): ${t.message}`,{cause:t})}}function Sd(s){return Lu(qu,s,Cu(jo()))}var M=ji().default(!0),Zt=s=>ee().min(0).default(s),Iu=600,Nd=ve({enabled:M,routing:M,denyCurlWget:M,bashNudgeMinCommandBytes:Zt(4096),maxReadBytesBeforeAsk:Zt(51200),nudgeFetchTools:M,trustedReadBasenames:Fo.
default(["package.json","tsconfig.json","README.md","AGENTS.md","CLAUDE.md","pyproject.toml","Cargo.toml","go.mod"]),compressNudgeTokens:Zt(12e4),slim:M,slimOriginalTtlMinutes:Zt(0),storageDir:le().default(
""),storeMaxMegabytes:ee().min(1).default(1024),executeMaxChars:ee().min(Iu).max(1e6).default(4e3),searchLimit:ee().min(1).max(50).default(5),snippetChars:ee().min(20).max(2e4).default(900),fetchMaxBytes:ee().
min(1).max(5e7).default(2e6),tools:ve({execute:M,executeFile:M,batchExecute:M,index:M,search:M,fetchAndIndex:M,purge:M,stats:M,contextReport:M,doctor:M}).prefault({})});function Ad(s){return{directory:ss(
s.storageDir||"dsh-frugal",Ze()),maxBytes:s.storeMaxMegabytes*2**20,ttlMinutes:s.slimOriginalTtlMinutes}}var Ro=class extends Error{},Pu=50;function Mu(s){return s instanceof Error?s.message:String(s)}var Uo=class{#e=new Map;#t;constructor(e){this.#t=e}record(e,t){let i=Mu(t),n=`${e}: ${i}`,r=this.#e.get(
n);r?r.count++:this.#e.size<Pu&&(this.#e.set(n,{where:e,message:i,count:1}),this.#t(n))}list(){return[...this.#e.values()]}};var Yo=es(Bi(),1),Ed="dsh-frugal",Td=["agentPresets","loader"];function Ld(s){let e=(0,Yo.parse)(s,{customTags:[{tag:"tag:yaml.org,2002:js",resolve:t=>({__jsExpr:t})}]});if(!Array.isArray(e))throw new Error("a preset must be a list of rows");return e}export{Bi as a,ss as b,Ze as c,jo as d,qu as e,Fo as f,Lu as g,Sd as h,Nd as i,Ad as j,Ed as k,Td as l,Ld as m,Ro as n,Mu as o,Uo as p};
