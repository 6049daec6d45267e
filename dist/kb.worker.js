import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as K,b as O}from"./chunk-3BUITFIQ.js";import{b as p,c as j,e as U,f as z,i as Q,k as X,m as V}from"./chunk-PUNXV4YI.js";import{a as F}from"./chunk-BHC3CFA3.js";import"./chunk-IF4AJSUX.js";
import{a as x,b as P,c as I}from"./chunk-BWI4QXWY.js";import{a as Y}from"./chunk-LIK2IBAO.js";import"./chunk-NBFK5XGQ.js";import"./chunk-PUPHPAGQ.js";import"./chunk-I7SH3TZR.js";import{workerData as $e}from"node:worker_threads";var ge={k1:1.2,b:.5,minLength:.6},A={context:.45,sentence:.5,pair:.25,typed:.5,source:.3},J=/[\n。；！？]|[.;!?] /g,Ee=300,pe=24,Z=12;function _({source:i,title:e,heading:n}){return`${e?.slice(0,200)??
""} ${i.slice(-200).split(/[\\/]/).slice(-2).join(" ")} ${n}`}function S(i,e,n=t=>Math.min(1,t)){let t=new Map;for(let{term:s,share:o}of i){let a=t.get(s)??0;t.set(s,o<1?Math.max(o,a):Math.floor(a)+1)}
let r=0;for(let[s,o]of t)r+=e.get(s)*n(o);return r}function q(i,e,n){let{k1:t,b:r,minLength:s}=ge;return S(i,e,o=>o*(t+1)/(o+t*(1-r+r*Math.max(s,n))))}function Re(i,e,n){let t=[],r=-1;for(let s of e)s.
at>r&&(t.push([]),J.lastIndex=s.at,r=Math.min(J.exec(i)?.index??1/0,s.at+Math.min(Ee,n-Z))),t.at(-1).push(s);return t}function ke(i,e){let n=[...e.keys()];return i.filter((t,r)=>{let s=i[r-1];return s&&
t.at-s.at<=pe&&n[n.indexOf(s.term)+1]===t.term})}function be(i,e,n){let{text:t}=i,{weights:r,locate:s,width:o}=e,a=s(t),c=s(_(i)),[u]=Re(t,a,o).map(l=>({group:l,weight:S([...l,...c],r),own:S(l,r)})).toSorted(
(l,k)=>k.weight-l.weight||k.own-l.own),m=I(e.text).toLowerCase(),h=t.toLowerCase().indexOf(m),[R,f]=h>=0?[h,h+m.length]:[u?.group[0].at??0,(u?.group.at(-1).at??0)+Z],E=[...a,...c],d=q(E,r,t.length/n)+
A.context*S(c,r)+A.sentence*(u?.weight??S(c,r))+A.pair*S(ke(a,r),r)+(h>=0?A.typed*S(a,r):0);return{match:{from:Math.min(R,t.length-1),to:Math.min(f,t.length)},score:d,marks:E}}function ee(i,e){let n=i.
reduce((r,{text:s})=>r+s.length,0)/i.length,t=i.map(r=>({chunk:r,...be(r,e,n)}));return[...Map.groupBy(t,({chunk:r})=>r.source).values()].flatMap(r=>{let s=A.source*q(r.flatMap(({marks:o})=>o),e.weights,
1);return r.map(({chunk:o,match:a,score:c})=>({chunk:o,match:a,score:c+s}))}).toSorted((r,s)=>s.score-r.score)}var ye=.15,Se=[`
`,"。",". "," "];function te(i,{from:e,to:n},t){let r=i.slice(e,n),s=Se.find(o=>r.includes(o));return s===void 0?void 0:e+r[t](s)+s.length}function ne(i,e,n,t,r){let s=n.to-n.from<=r?n:{from:e.from,to:Math.
min(e.to,e.from+r)},o=Math.floor(r*ye),a=Math.floor((e.from+e.to-r)/2),c=Math.max(t.from,Math.min(Math.max(a,s.to-r),s.from,t.to-r));c>t.from&&(c=te(i,{from:c-1,to:Math.min(s.from,c+o)},"indexOf")??c),
c=x(i,c)<c?c+1:c;let u=Math.min(t.to,c+r);return u<t.to&&(u=te(i,{from:Math.max(s.to-1,u-o),to:u},"lastIndexOf")??u),{from:c,to:Math.max(c,x(i,u))}}function re(i,{from:e,to:n}){let t=e+(/^\s*\n/.exec(
i.slice(e,n))?.[0].length??0),r=i.slice(t,n).trimEnd(),s=t>0&&i[t-1]!==`
`,o=/^[^\S\n]*\S/.test(i.slice(t+r.length)),a=O(i.slice(0,t));return{excerpt:`${s?"…":""}${r}${o?"…":""}`,startLine:a,endLine:a+O(r)}}var Me=128,b={firstGloss:.45,gloss:.25,synonym:.5,related:.6,stopWord:.05,characterWord:.5,character:.15,inLongWord:.7,straddling:.3},Te=/(?<=")[\w ,.'-]+(?=")|[a-z\d]+(?:[_./-][a-z\d]+)+/gi;function M(i){
return/[ _.,'/-]/.test(i)}function se(i){let e=new Set(p(i)),n=X(i),t=new Set(n.flatMap(o=>o.length>1?p(z(o)?.[0]??""):[])),r=o=>U(o)?j.has(o)?b.stopWord:[...o].length===1?n.includes(o)?b.characterWord:
b.character:n.includes(o)?1:n.some(a=>a.includes(o))?b.inLongWord:b.straddling:e.has(o)||M(o)?1:t.has(o)?b.firstGloss:b.gloss,s=i.toLowerCase().match(Te)?.filter(o=>M(o)&&p(o).length>1)??[];return new Map(
[...s,...V(i)].slice(0,Me).map(o=>[o,r(o)]))}function oe(i,e){let n=p(i).filter(t=>e.includes(t)&&!U(t)).flatMap(t=>{let{related:r,synonyms:s}=Q(t);return[...r.map(o=>[o.term,{term:t,share:b.related*o.
similarity}]),...s.map(o=>[o,{term:t,share:b.synonym}])]});return new Map([...n,...e.map(t=>[t,{term:t,share:1}])])}var v=800,w=300,ie=80,ae=3,Le=["},","。",". ",",","，"," "];function ce(i,e){return(i.at(-1)?.level??-1)<e?i:i.filter(n=>n.level<e)}function Ne(){let i=[],e="",n=!1,t=!0;return r=>{let s=/^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/.
exec(r)?.[1],o=e?0:/^\uFEFF?(#{1,6})[ \t]/.exec(r)?.[1]?.length??0,a=r.trim()==="",c=e?Number(n):n?4:/^(?:[-*+|]|\d+\.) /.test(r)?3:2;o>0&&(i=[...ce(i,o),{level:o,text:r.trim().slice(o)}],c=1/0);let u=t;
return s&&!e?e=s:s?.startsWith(e)&&r.trim()===s&&(e=""),n=a,t=o>0||t&&a,{strength:u?-1:c,headings:i,bound:u}}}function xe(){let i=[],e=!1;return n=>{let t=n.search(/\S/);if(t<0)return e=!0,{strength:-1/0,
headings:i};let r=ce(i,t),s=")]}".includes(n[t]);i=s||n.length-t<3||r.length>=ae?r:[...r,{level:t,text:n}];let o=(e?3:0)-t-(s?8:0);return e=!1,{strength:o,headings:r}}}function Oe(i,e){let n=/^https?:/i.
test(i)?void 0:/\.([a-z][a-z\d]{0,9})$/i.exec(i)?.[1];return(n?/^(?:md|mdx|markdown|txt|html?)$/i.test(n):!0)&&/^\uFEFF?(?:#{1,6} |```)/m.test(e)?Ne():xe()}function Ae(i,e){let n=i.slice(e+w,e+v),t=Le.
find(r=>n.includes(r));return t?e+w+n.lastIndexOf(t)+t.length:x(i,e+v)}function we(i){return i.slice(-ae).map(({text:e})=>P(I(e.slice(0,4*ie)),ie)).join(" > ")}function*ue(i,e){let n=Oe(i,e),t=[],r=s=>{
let{at:o,line:a,strength:c}=t[0],{headings:u}=t.findLast(h=>h.bound&&h.at<s)??t[0],m=o===0||c===1/0;return{text:e.slice(o,s),start:o,line:a,heading:we(u),opensSection:m}};for(let s=0,o=1;s<e.length;o++){
let a=e.indexOf(`
`,s)+1||e.length,{strength:c,headings:u,bound:m}=n(e.slice(s,a)),h={strength:c,headings:u,bound:m,at:s,line:o};for(h.strength===1/0&&t.length>0&&(yield r(s),t=[]),t.push(h);a-t[0].at>v;){let R=t[0].at,
f=t.filter(d=>d.at-R>=w),E=f.length>0?f.reduce((d,l)=>l.strength>=d.strength?l:d):{...h,strength:0,at:Ae(e,R)};yield r(E.at),t=[E,...t.filter(d=>d.at>E.at)]}s=a}t.length>0&&(yield r(e.length))}var Ce=14,Ie=5e3,He=.3;function me(i){return`"${(M(i)?p(i).join(" "):i).replaceAll('"','""')}"`}function G(i){return Buffer.from(i).toString()}var H=class{#e;#t;#n;#r;#i;#a;#s;#o=[];constructor(e,n,t,r){
this.#e=e,this.#t=t,this.#n=r,this.#r=`terms${n}`,this.#s=t.snippetChars-2,this.#i=e.get("SELECT total(chunks) AS count FROM sources WHERE workspace = ?",n).count;let o=t.source&&e.get("SELECT 1 FROM \
sources WHERE workspace = ? AND name = ?",n,t.source)?"name = ?":"instr(lower(name || char(10) || coalesce(title, '')), lower(?))";this.#a=`AND (SELECT source FROM chunks WHERE key = ${this.#r}.rowid)\
 IN (SELECT key FROM sources WHERE ${o})`}run(){return this.#t.queries.map((e,n)=>({query:e,...this.#h(this.#c(e),n)}))}#c(e){let n=`SELECT count(*) AS chunks FROM ${this.#r} WHERE ${this.#r} MATCH ?`,
t=[...se(e)].map(([u,m])=>({term:u,share:m,chunks:this.#e.get(n,me(u)).chunks})).filter(({chunks:u})=>u>0),r=0,s=t.filter(({share:u})=>u>=He).toSorted((u,m)=>u.chunks-m.chunks).filter(({chunks:u},m)=>(r+=
u)<=Ie||m<2),o=this.#u(s);o.length<this.#t.limit&&s.length<t.length&&(o=this.#u(t));let a=new Map(t.map(({term:u,share:m,chunks:h})=>[u,m*Math.log(1+(this.#i-h+.5)/(h+.5))])),c=this.#n.locator(oe(e,[...a.
keys()]));return ee(o.map(u=>this.#m(u)),{text:e,weights:a,locate:c,width:this.#s})}#u(e){if(e.length===0)return[];let{source:n,limit:t}=this.#t,r=this.#r;return this.#e.all(`SELECT rowid AS key FROM ${r}\
 WHERE ${r} MATCH ? ${n?this.#a:""} ORDER BY bm25(${r}) LIMIT ?`,e.map(({term:s})=>me(s)).join(" OR "),...n?[n]:[],t+Ce).map(s=>s.key)}#m(e){let n=this.#e.get(`SELECT chunks.key, name AS source, title\
, version, section, start, line, heading, text
       FROM chunks JOIN sources ON sources.key = chunks.source WHERE chunks.key = ?`,e);return{...n,heading:G(n.heading),text:G(n.text)}}#h(e,n){let t=[],r=new Set;for(let{chunk:s,match:o}of e){if(t.length+
r.size>=this.#t.limit)break;let a=s.start+Math.floor((o.from+o.to)/2),c=this.#o.find(u=>u.section===s.section?u.from<=a&&a<u.to:u.text===s.text.trim());c?c.query!==n&&r.add(c):t.push(this.#l(s,o,a,n))}
return{hits:t,repeats:r.size}}#l(e,n,t,r){let{key:s,source:o,title:a,version:c,section:u,heading:m}=e,h=Math.ceil(this.#s/w)+1,R=this.#e.all("SELECT start, line, text FROM chunks WHERE key BETWEEN ? A\
ND ? AND section = ? ORDER BY key",s-h,s+h,u),{start:f,line:E}=R[0],d=R.map(g=>G(g.text)).join(""),l=this.#o.filter(g=>g.section===u),k={from:Math.max(0,...l.filter(({to:g})=>g<=t).map(({to:g})=>g-f)),
to:Math.min(d.length,...l.filter(({from:g})=>g>t).map(({from:g})=>g-f))},T=({from:g,to:de})=>({from:Math.max(k.from,g+e.start-f),to:Math.min(k.to,de+e.start-f)}),L=ne(d,T(n),T({from:0,to:e.text.length}),
k,this.#s);this.#o.push({section:u,query:r,text:e.text.trim(),from:f+L.from,to:f+L.to});let{excerpt:B,startLine:C,endLine:$}=re(d,L),N={startLine:E+C,endLine:E+$};return{source:o,title:a??void 0,version:c??
void 0,heading:m,...N,excerpt:B}}};var he=/[a-zA-Z\d\u0080-\u1fff\u2070-\u2fff\u3040-\u4dff\ua000-\uff00\uff10-\uff19\uff21-\uffff]+/g,le=/[\u4e00-\u9fff]+/g,We=2e5,De=40,W=class{#e=new Map;joined(e){return(e.match(he)?.map(t=>this.#t(
t))??[]).concat(p(e.match(le)?.join(" ")??"")).join(" ")}locator(e){let n=[...e].filter(([t])=>M(t)||t.search(le)>=0);return t=>{let r=[];for(let{0:s,index:o}of t.matchAll(he)){let a=this.#t(s);for(let c of a.
includes(" ")?a.split(" "):[a]){let u=e.get(c);u&&r.push({...u,at:o+Math.max(0,s.indexOf(c))})}}for(let[s,o]of n){let a=M(s)?t.toLowerCase():t;for(let c=a.indexOf(s);c>=0;c=a.indexOf(s,c+1))r.push({...o,
at:c})}return r.toSorted((s,o)=>s.at-o.at)}}#t(e){let n=this.#e.get(e);if(n!==void 0)return n;if(e.length>De)return p(e).join(" ");this.#e.size>=We&&this.#e.clear();let t=` ${e}`.slice(1);return n=p(t).
join(" "),this.#e.set(t,n),n}};var Be=`
  CREATE TABLE workspaces (key INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE);
  CREATE TABLE sources (
    key INTEGER PRIMARY KEY, workspace INTEGER NOT NULL, name TEXT NOT NULL, title TEXT, version TEXT, fingerprint TEXT NOT NULL,
    filed INTEGER NOT NULL, first INTEGER NOT NULL, chunks INTEGER NOT NULL, bytes INTEGER NOT NULL, UNIQUE (workspace, name));
  CREATE INDEX sources_by_age ON sources (filed);
  CREATE TABLE chunks (
    key INTEGER PRIMARY KEY, source INTEGER NOT NULL, section INTEGER NOT NULL, start INTEGER NOT NULL, line INTEGER NOT NULL,
    heading BLOB NOT NULL, text BLOB NOT NULL)`,fe=.1,D=class{#e;#t=new W;constructor({path:e,maxBytes:n}){this.#e=new K({path:e,maxBytes:n,schema:Be,version:1,patienceMs:15e3})}async index(e,n){let t=this.#e,
r=[...new Map(n.map(o=>[o.source,o])).values()];if(r.reduce((o,{text:a})=>o+Buffer.byteLength(a),0)>t.room)throw this.#m();let s=[];for(let{title:o,text:a}of r)s.push(`${await F(a)}${await F(o??"")}`);
return t.write(()=>{let o=this.#n(e)??this.#i(e),{turn:a}=t.get("SELECT coalesce(max(filed), 0) + 1 AS turn FROM sources"),c=r.map((m,h)=>this.#a(o,m,s[h],a)),u=this.#u(a).filter(m=>m.workspace===o);return{
documents:c,evicted:u.map(({name:m})=>m)}})}search(e){return this.#e.read(()=>{let n=this.#n(e.workspace);return n===void 0?e.queries.map(t=>({query:t,hits:[],repeats:0})):new H(this.#e,n,e,this.#t).run()})}purge(e,n){
return this.#e.erase(()=>{let t=this.#r(this.#n(e)??null,n);return this.#o(t),{sources:t.map(r=>r.name),chunks:t.reduce((r,s)=>r+s.chunks,0)}})}stats(e){return this.#e.read(()=>({...this.#e.get("SELEC\
T count(*) AS sources, total(chunks) AS chunks, total(bytes) AS indexedBytes FROM sources WHERE workspace = ?",this.#n(e)??null),diskBytes:this.#e.diskBytes()}))}#n(e){return this.#e.get("SELECT key F\
ROM workspaces WHERE name = ?",e)?.key}#r(e,n){let t=(o,a)=>this.#e.all(`SELECT * FROM sources WHERE workspace = ? AND ${o}`,e,a),r=t("name = coalesce(?, name)",n??null);if(r.length>0||!n)return r;let s=n.
replace(/\/\*{0,2}$/,"");return/^https?:[^*]*$/.test(n)?t("rtrim(name, '/') = ?",s):t("instr(name, ?) = 1",`${s}/`)}#i(e){let{id:n}=this.#e.run("INSERT INTO workspaces (name) VALUES (?)",e);return this.#e.
run(`CREATE VIRTUAL TABLE terms${n} USING fts5(terms, content='', contentless_delete=1, tokenize='ascii')`),this.#e.run(`INSERT INTO terms${n} (terms${n}, rank) VALUES ('hashsize', ?)`,16n<<20n),n}#a(e,n,t,r){
let s=this.#e,{source:o,title:a=null,text:c,version:u=null}=n,m=Buffer.byteLength(c),h=s.get("SELECT * FROM sources WHERE workspace = ? AND name = ?",e,o),R=O(c)+ +(c!==""&&!c.endsWith(`
`));if(h?.fingerprint===t)return s.run("UPDATE sources SET version = ?, filed = ? WHERE key = ?",u,r,h.key),{source:o,chunks:h.chunks,lines:R,bytes:m,replaced:!0};h&&this.#s(h);let{first:f}=s.get("SEL\
ECT coalesce(max(key), 0) + 1 AS first FROM chunks"),{id:E}=s.run("INSERT INTO sources VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, 0, ?)",e,o,a,u,t,r,f,m),d=`INSERT INTO terms${e} (rowid, terms) VALUES (?, ?)`,
[l,k]=[0,0n];for(let{text:T,start:L,line:B,heading:C,opensSection:$}of ue(o,c)){let N=BigInt(f+l++);$&&(k=N),s.run("INSERT INTO chunks VALUES (?, ?, ?, ?, ?, ?, ?)",N,E,k,L,B,Buffer.from(C),Buffer.from(
T)),s.run(d,N,this.#t.joined(`${_({source:o,title:a,heading:C})} ${T}`))}return s.run("UPDATE sources SET chunks = ? WHERE key = ?",l,E),{source:o,chunks:l,lines:R,bytes:m,replaced:h!==void 0}}#s({key:e,
workspace:n,first:t,chunks:r}){for(let s of["chunks",`terms${n}`])this.#e.run(`DELETE FROM ${s} WHERE rowid >= ? AND rowid < ?`,BigInt(t),BigInt(t+r));this.#e.run("DELETE FROM sources WHERE key = ?",e)}#o(e){
for(let n of e)this.#s(n);for(let n of new Set(e.map(t=>t.workspace)))this.#c(n)}#c(e){this.#e.get("SELECT 1 FROM sources WHERE workspace = ?",e)?this.#e.run(`INSERT INTO terms${e} (terms${e}) VALUES \
('optimize')`):(this.#e.run(`DROP TABLE terms${e}`),this.#e.run("DELETE FROM workspaces WHERE key = ?",e))}#u(e){let n=this.#e;if(n.run("SAVEPOINT counted"),n.usedBytes()<=n.room)return[];for(let{key:r}of n.
all("SELECT key FROM workspaces"))this.#c(r);let t=[];for(;n.usedBytes()>n.room*(1-fe);){let r=n.all(`SELECT * FROM (SELECT *, sum(bytes + 100) OVER (ORDER BY filed, key) - bytes - 100 AS before FROM \
sources WHERE filed < ?)
         WHERE before <= (SELECT total(bytes + 100) FROM sources) * ?`,e,1-n.room*(1-fe)/n.usedBytes());if(r.length===0)break;this.#o(r);for(let s of r)t.push(s)}if(n.usedBytes()>n.room)throw this.#m();
return t}#m(){return new Error(`The text and its index do not fit in the ${this.#e.room} bytes that the store's cap leaves for filed material.`)}};var y=new D($e),Ue={index:y.index.bind(y),search:y.search.bind(y),purge:y.purge.bind(y),stats:y.stats.bind(y)};Y(Ue);
