import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as P,c as I,d as _,e as U}from"./chunk-3BUITFIQ.js";import{a as A}from"./chunk-2IW3UQ7O.js";import{a as $}from"./chunk-7X4NSLK2.js";import"./chunk-NBFK5XGQ.js";import{
a as T}from"./chunk-AE2OTGM4.js";import{m as k}from"./chunk-4UMM4YLI.js";import{a as N}from"./chunk-BWI4QXWY.js";import"./chunk-JJ4C2NLJ.js";import{workerData as de}from"node:worker_threads";import{setImmediate as q}from"node:timers/promises";import{deflateSync as j,inflateSync as z}from"node:zlib";var J=`
  CREATE TABLE originals (
    key INTEGER PRIMARY KEY, workspace TEXT NOT NULL, id TEXT NOT NULL, fingerprint TEXT NOT NULL,
    stored_at INTEGER NOT NULL, bytes INTEGER NOT NULL, outline TEXT NOT NULL, UNIQUE (workspace, id));
  CREATE INDEX originals_by_age ON originals (stored_at);
  CREATE TABLE pieces (
    original INTEGER NOT NULL, number INTEGER NOT NULL, encoding TEXT NOT NULL, data BLOB NOT NULL, UNIQUE (original, number));
  CREATE TABLE removed (
    key INTEGER PRIMARY KEY, workspace TEXT NOT NULL, id TEXT NOT NULL, fingerprint TEXT NOT NULL, reason TEXT NOT NULL,
    UNIQUE (workspace, id))`,Q=2e3;function V(t){let e=t.isWellFormed()?"utf8":"utf16le";return{encoding:e,data:j(Buffer.from(t,e),{level:1})}}function Z(t){try{return z(t.data,{chunkSize:1<<17}).toString(
t.encoding)}catch(e){throw new Error("The stored original is damaged. Run the call that produced it again.",{cause:e})}}var O=class{#e;#t;constructor({path:e,maxBytes:n,ttlMinutes:r}){this.#e=new P({path:e,
maxBytes:n,schema:J,version:1,patienceMs:300}),this.#t=r>0?r*6e4:Number.MAX_SAFE_INTEGER}async put({workspace:e,id:n},r,i){let a=this.#e,c=await $(r),o=I(r),s=[],u=0;for(let m of o)if(s.length>0&&await q(),
s.push(V(m)),u+=s.at(-1).data.length,u>a.room)throw this.#s();let[l,d]=[Buffer.byteLength(r),JSON.stringify(_(o))];await a.write(()=>{this.#n("expired","stored_at < ?",i-this.#t);let m=this.#r({workspace:e,
id:n})??this.#i({workspace:e,id:n});if(m&&m.fingerprint!==c)throw new Error(`The id ${n} already belongs to another text.`);let{key:f}=a.get(`INSERT INTO originals VALUES (NULL, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET stored_at = excluded.stored_at RETURNING key`,e,n,c,i,l,d);s.forEach(({encoding:g,data:p},h)=>a.run("REPLACE INTO pieces VALUES (?, ?, ?, ?)",f,h,g,p)),this.#o(f)})}read(e,n,r){
return this.#e.read(()=>{let i=this.#r(e);return i?i.stored_at<n-this.#t?{status:"expired"}:r(new U(JSON.parse(i.outline),a=>Z(this.#e.get("SELECT encoding, data FROM pieces WHERE original = ? AND num\
ber = ?",i.key,a)))):{status:this.#i(e)?.reason??"unknown"}})}purge(e){return this.#e.erase(()=>this.#n("purged","workspace = ?",e))}stats(e,n){return this.#e.read(()=>({...this.#e.get("SELECT count(*\
) AS count, total(bytes) AS bytes FROM originals WHERE workspace = ? AND stored_at >= ?",e,n-this.#t),diskBytes:this.#e.diskBytes()}))}#r({workspace:e,id:n}){return this.#e.get("SELECT * FROM original\
s WHERE workspace = ? AND id = ?",e,n)}#i({workspace:e,id:n}){return this.#e.get("SELECT * FROM removed WHERE workspace = ? AND id = ?",e,n)}#n(e,n,r){let i=this.#e;return i.run(`REPLACE INTO removed \
SELECT NULL, workspace, id, fingerprint, ? FROM originals WHERE ${n}`,e,r),i.run("DELETE FROM removed WHERE key <= (SELECT max(key) FROM removed) - ?",Math.floor(i.room/Q)),i.run(`DELETE FROM pieces W\
HERE original IN (SELECT key FROM originals WHERE ${n})`,r),i.run(`DELETE FROM originals WHERE ${n}`,r).changes}#o(e){let n=this.#e;for(;n.usedBytes()>n.room;){let r=n.get("SELECT key FROM originals W\
HERE key != ? ORDER BY stored_at, key LIMIT 1",e);if(!r)throw this.#s();this.#n("evicted","key = ?",r.key)}}#s(){return new Error(`The text does not fit in the ${this.#e.room} bytes that the store's c\
ap leaves for originals.`)}};var C=400,ee=24,te=.7;function ne(t){return t.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")}function*F(t,e){let n=new RegExp(e.map(o=>`(${ne(o)})`).join("|"),"gi"),r=Math.max(...e.map(o=>o.length)),[i,a]=[1,0],
c;for(let o=0;o<t.length;o+=65536){let s=t.slice(o,o+65536+r),u=s.indexOf(`
`),l=d=>{for(;u>=0&&u<d;u=s.indexOf(`
`,u+1))i++,a=o+u+1};n.lastIndex=0;for(let d=n.exec(s);d&&d.index<65536;d=n.exec(s)){l(d.index);let m=o+d.index,f=m-(m-a)%C;c?.resumeAt!==f&&(c&&(yield c),c={line:i,position:m,resumeAt:f,found:0}),c.found|=
1<<d.indexOf(d[0],1)-1;let g=Math.min(f+C-o,u<0?1/0:u+1);n.lastIndex=e.length>1?d.index+1:g}l(65536)}c&&(yield c)}function v(t,e){let n=new Map;for(let{found:s}of F(t,e))n.set(s,(n.get(s)??0)+1);let r=s=>s.
reduce((u,l)=>u+l,0),i=e.map((s,u)=>Math.log(1+t.lines/(1+r([...n].map(([l,d])=>(l>>u&1)*d))))),a=[...n.keys()].map(s=>({found:s,score:r(i.filter((u,l)=>s>>l&1))})),c=a.reduce((s,{score:u})=>Math.max(
s,u),0),o=a.filter(({score:s})=>s>=c*te).map(({found:s})=>s);return{sets:new Set(o),total:r(o.map(s=>n.get(s)))}}function re(t){let e=[...new Set(k(t).map(r=>r.replace(/(?<=[a-z]{3})i$/,"")))],n=e.filter(
r=>r.length>1);return(n.length>0?n:e).slice(0,ee).toSorted((r,i)=>i.length-r.length)}function G(t,e,n){let r=[e],i=v(t,r),a=i.total>0;return!a&&(r=re(e)).length>0&&(i=v(t,r)),{matches:i.total===0?[].values():
F(t,r).filter(o=>o.position>=n&&i.sets.has(o.found)),total:i.total,literal:a}}var B=46e3,D=11500,K=8e3,R=2,ie=600,H=200,se={evicted:"was evicted to keep the store under its size cap. Run the call that produced it again.",expired:"has expired. Run the call that produced it again\
.",purged:"was purged. Run the call that produced it again.",unknown:"is not stored for this workspace. Check the id against its [ctk_retrieve id=…] marker."};function X(t,e){return`The original ${JSON.
stringify(t)} ${se[e]}`}function L({id:t,query:e,offset:n,column:r,limit:i}){return`ctk_retrieve({${Object.entries({id:t,query:e,offset:n,column:r===1?void 0:r,limit:i}).flatMap(([o,s])=>s===void 0?[]:
`${o}: ${JSON.stringify(s)}`).join(", ")}})`}function M({lines:t}){return t===1?"1 line":`${t} lines`}function w(t,e){let n=t.isWellFormed()?[]:["Half a surrogate pair is shown as U+FFFD."];return`${t.
toWellFormed()}
[${[...n,...e].join(" ")}]`}function oe(t,e){let n=new TextEncoder().encodeInto(t,new Uint8Array(e)).read;for(;T(t.slice(0,n))>D;)n=N(t,Math.floor(n*.9));return n}function W(t,{offset:e=1,column:n=1}){
return S(t,Math.min(t.lineStart(e)+n-1,t.lineStart(e+1)))}function S(t,e){return e>0?e-1+N(t.slice(e-1,e+1),1):0}function x(t,e){let n=t.lineAt(e);return{offset:n,column:e-t.lineStart(n)+1}}function ae(t,e){
let{id:n,offset:r,column:i,limit:a}=e,c=W(t,e);if(c>=t.length)return`[Nothing there: the original has ${M(t)}.]`;let o=x(t,c),s=r===void 0&&i===void 0&&a===void 0,u=s?K:B,l=t.lineStart(o.offset+(a??1/0)),
d=t.slice(c,Math.min(l,c+u+1)),m=oe(d,u),f=c+(c+m===l?m:d.lastIndexOf(`
`,m-1)+1||m),g=d.slice(0,f-c),p=o.column>1?`, from column ${o.column}`:"",h=`Lines ${o.offset}-${t.lineAt(f-1)} of ${t.lines}${p}.`;if(f===t.length)return w(g,[h,"End."]);let b=x(t,f);return w(g,[h,...b.
column>1?["The line goes on."]:[],...s?["Pass query to search it instead."]:[],`Next: ${L({id:n,...b,limit:a&&(f===l?a:o.offset+a-b.offset)})}`])}function ce(t,e,n){let r=t.lineStart(e),i=t.lineStart(
e+1),a=t.slice(i-1,i)===`
`?i-1:i,c=n===void 0?H:ie,o=Math.max(r,Math.min((n??r)-H,a-c)),[s,u]=[S(t,o),S(t,Math.min(a,o+c))],l=s>r?`(column ${s-r+1})…`:"";return`${e}${n===void 0?"-":":"}${l}${t.slice(s,u)}${u<a?"…":""}`}function ue(t,e,n,r){
let i=n?n.line+R:0,a=Math.min(e.line,Math.max(i+1,e.line-R)),c=Math.max(e.line,Math.min(t.lines,e.line+R,(r?.line??1/0)-1)),o=Array.from({length:c-a+1},(s,u)=>ce(t,a+u,a+u===e.line?e.position:void 0));
return n&&a>i+1?["--",...o]:o}function le(t,e){let{id:n,query:r,limit:i}=e,{matches:a,total:c,literal:o}=G(t,r,W(t,e)),s=i===void 0?K:B,[u,l,d,m]=["",0,0,T(JSON.stringify(r))],f,g=a.next().value;for(;g&&
l!==i;){let p=a.next().value,h=`${f?`
`:""}${ue(t,g,f,p).join(`
`)}`;if(d+=Buffer.byteLength(h),m+=T(h),f&&(d>s||m>D))break;u+=h,l++,f=g,g=p}return l===0?`[No match ${c>0?`from there on; ${c} before it`:`in ${M(t)}`}. ${L({id:n,offset:1})} reads from the start.]`:
w(u,[...o?[]:["No line holds the exact text; these hold its words."],`${l} of ${c} matches in ${M(t)}.`,g?`Next: ${L({id:n,query:r,limit:i,...x(t,g.resumeAt)})}`:"End."])}function Y(t,e){let n=e.query?.
trim()?e.query:void 0;return n===void 0?ae(t,e):le(t,{...e,query:n})}var E=new O(de),fe={put:E.put.bind(E),purge:E.purge.bind(E),stats:E.stats.bind(E),get:(t,e)=>E.read(t,e,n=>({status:"found",text:n.slice(0,n.length)})),async page(t,e){let n=await E.read(t,e,r=>({status:"\
found",text:Y(r,t)}));return n.status==="found"?n:{status:n.status,text:X(t.id,n.status)}}};A(fe);
