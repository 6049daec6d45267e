import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as P,c as I,d as _,e as U}from"./chunk-3BUITFIQ.js";import{m as k}from"./chunk-PUNXV4YI.js";import{a as A}from"./chunk-BHC3CFA3.js";import{a as T}from"./chunk-AE2OTGM4.js";
import"./chunk-IF4AJSUX.js";import{a as N}from"./chunk-BWI4QXWY.js";import{a as $}from"./chunk-LIK2IBAO.js";import"./chunk-NBFK5XGQ.js";import"./chunk-PUPHPAGQ.js";import"./chunk-I7SH3TZR.js";import{workerData as me}from"node:worker_threads";import{setImmediate as z}from"node:timers/promises";import{deflateSync as J,inflateSync as Q}from"node:zlib";var V=`
  CREATE TABLE originals (
    key INTEGER PRIMARY KEY, workspace TEXT NOT NULL, id TEXT NOT NULL, fingerprint TEXT NOT NULL,
    stored_at INTEGER NOT NULL, bytes INTEGER NOT NULL, outline TEXT NOT NULL, UNIQUE (workspace, id));
  CREATE INDEX originals_by_age ON originals (stored_at);
  CREATE TABLE pieces (
    original INTEGER NOT NULL, number INTEGER NOT NULL, encoding TEXT NOT NULL, data BLOB NOT NULL, UNIQUE (original, number));
  CREATE TABLE removed (
    key INTEGER PRIMARY KEY, workspace TEXT NOT NULL, id TEXT NOT NULL, fingerprint TEXT NOT NULL, reason TEXT NOT NULL,
    UNIQUE (workspace, id))`,Z=2e3;function ee(e){let t=e.isWellFormed()?"utf8":"utf16le";return{encoding:t,data:J(Buffer.from(e,t),{level:1})}}function te(e){try{return Q(e.data,{chunkSize:1<<17}).toString(
e.encoding)}catch(t){throw new Error("The stored original is damaged. Run the call that produced it again.",{cause:t})}}var O=class{#e;#t;constructor({path:t,maxBytes:n,ttlMinutes:r}){this.#e=new P({path:t,
maxBytes:n,schema:V,version:1,patienceMs:300}),this.#t=r>0?r*6e4:Number.MAX_SAFE_INTEGER}async put({workspace:t,id:n},r,s){let a=this.#e,c=await A(r),o=I(r),i=[],u=0;for(let m of o)if(i.length>0&&await z(),
i.push(ee(m)),u+=i.at(-1).data.length,u>a.room)throw this.#i();let[f,d]=[Buffer.byteLength(r),JSON.stringify(_(o))];await a.write(()=>{this.#n("expired","stored_at < ?",s-this.#t);let m=this.#r({workspace:t,
id:n})??this.#s({workspace:t,id:n});if(m&&m.fingerprint!==c)throw new Error(`The id ${n} already belongs to another text.`);let{key:l}=a.get(`INSERT INTO originals VALUES (NULL, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET stored_at = excluded.stored_at RETURNING key`,t,n,c,s,f,d);i.forEach(({encoding:g,data:p},h)=>a.run("REPLACE INTO pieces VALUES (?, ?, ?, ?)",l,h,g,p)),this.#o(l)})}read(t,n,r){
return this.#e.read(()=>{let s=this.#r(t);return s?s.stored_at<n-this.#t?{status:"expired"}:r(new U(JSON.parse(s.outline),a=>te(this.#e.get("SELECT encoding, data FROM pieces WHERE original = ? AND nu\
mber = ?",s.key,a)))):{status:this.#s(t)?.reason??"unknown"}})}purge(t){return this.#e.erase(()=>this.#n("purged","workspace = ?",t))}stats(t,n){return this.#e.read(()=>({...this.#e.get("SELECT count(\
*) AS count, total(bytes) AS bytes FROM originals WHERE workspace = ? AND stored_at >= ?",t,n-this.#t),diskBytes:this.#e.diskBytes()}))}#r({workspace:t,id:n}){return this.#e.get("SELECT * FROM origina\
ls WHERE workspace = ? AND id = ?",t,n)}#s({workspace:t,id:n}){return this.#e.get("SELECT * FROM removed WHERE workspace = ? AND id = ?",t,n)}#n(t,n,r){let s=this.#e;return s.run(`REPLACE INTO removed\
 SELECT NULL, workspace, id, fingerprint, ? FROM originals WHERE ${n}`,t,r),s.run("DELETE FROM removed WHERE key <= (SELECT max(key) FROM removed) - ?",Math.floor(s.room/Z)),s.run(`DELETE FROM pieces \
WHERE original IN (SELECT key FROM originals WHERE ${n})`,r),s.run(`DELETE FROM originals WHERE ${n}`,r).changes}#o(t){let n=this.#e;for(;n.usedBytes()>n.room;){let r=n.get("SELECT key FROM originals \
WHERE key != ? ORDER BY stored_at, key LIMIT 1",t);if(!r)throw this.#i();this.#n("evicted","key = ?",r.key)}}#i(){return new Error(`The text does not fit in the ${this.#e.room} bytes that the store's \
cap leaves for originals.`)}};var C=400,ne=24,re=.7;function se(e){return e.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")}function*F(e,t){let n=new RegExp(t.map(o=>`(${se(o)})`).join("|"),"gi"),r=Math.max(...t.map(o=>o.length)),[s,a]=[1,0],
c;for(let o=0;o<e.length;o+=65536){let i=e.slice(o,o+65536+r),u=i.indexOf(`
`),f=d=>{for(;u>=0&&u<d;u=i.indexOf(`
`,u+1))s++,a=o+u+1};n.lastIndex=0;for(let d=n.exec(i);d&&d.index<65536;d=n.exec(i)){f(d.index);let m=o+d.index,l=m-(m-a)%C;c?.resumeAt!==l&&(c&&(yield c),c={line:s,position:m,resumeAt:l,found:0}),c.found|=
1<<d.indexOf(d[0],1)-1;let g=Math.min(l+C-o,u<0?1/0:u+1);n.lastIndex=t.length>1?d.index+1:g}f(65536)}c&&(yield c)}function v(e,t){let n=new Map;for(let{found:i}of F(e,t))n.set(i,(n.get(i)??0)+1);let r=i=>i.
reduce((u,f)=>u+f,0),s=t.map((i,u)=>Math.log(1+e.lines/(1+r([...n].map(([f,d])=>(f>>u&1)*d))))),a=[...n.keys()].map(i=>({found:i,score:r(s.filter((u,f)=>i>>f&1))})),c=a.reduce((i,{score:u})=>Math.max(
i,u),0),o=a.filter(({score:i})=>i>=c*re).map(({found:i})=>i);return{sets:new Set(o),total:r(o.map(i=>n.get(i)))}}function ie(e){let t=[...new Set(k(e).map(r=>r.replace(/(?<=[a-z]{3})i$/,"")))],n=t.filter(
r=>r.length>1||/\d/.test(r));return(n.length>0?n:t).slice(0,ne).toSorted((r,s)=>s.length-r.length)}function G(e,t,n){let r=[t],s=v(e,r),a=s.total>0;return!a&&(r=ie(t)).length>0&&(s=v(e,r)),{matches:s.
total===0?[].values():F(e,r).filter(o=>o.position>=n&&s.sets.has(o.found)),total:s.total,literal:a}}var K=46e3,X=11500,W=8e3,D=2,H=25,oe=600,R=200,ae={evicted:"was evicted to keep the store under its size cap. Run the call that produced it again.",expired:"has expired. Run the call that produced it \
again.",purged:"was purged. Run the call that produced it again.",unknown:"is not stored for this workspace. Check the id against its [ctk_retrieve id=…] marker."};function Y(e,t){return`The origina\
l ${JSON.stringify(e)} ${ae[t]}`}function L({id:e,query:t,offset:n,column:r,limit:s}){return`ctk_retrieve({${Object.entries({id:e,query:t,offset:n,column:r===1?void 0:r,limit:s}).flatMap(([o,i])=>i===
void 0?[]:`${o}: ${JSON.stringify(i)}`).join(", ")}})`}function M({lines:e}){return e===1?"1 line":`${e} lines`}function S(e,t){let n=e.isWellFormed()?[]:["Half a surrogate pair is shown as U+FFFD."];
return`${e.toWellFormed()}
[${[...n,...t].join(" ")}]`}function ce(e,t){let n=new TextEncoder().encodeInto(e,new Uint8Array(t)).read;for(;T(e.slice(0,n))>X;)n=N(e,Math.floor(n*.9));return n}function q(e,{offset:t=1,column:n=1}){
return w(e,Math.min(e.lineStart(t)+n-1,e.lineStart(t+1)))}function w(e,t){return t>0?t-1+N(e.slice(t-1,t+1),1):0}function x(e,t){let n=e.lineAt(t);return{offset:n,column:t-e.lineStart(n)+1}}function ue(e,t){
let{id:n,offset:r,column:s,limit:a}=t,c=q(e,t);if(c>=e.length)return`[Nothing there: the original has ${M(e)}.]`;let o=x(e,c),i=r===void 0&&s===void 0&&a===void 0,u=i?W:K,f=e.lineStart(o.offset+(a??1/0)),
d=e.slice(c,Math.min(f,c+u+1)),m=ce(d,u),l=c+(c+m===f?m:d.lastIndexOf(`
`,m-1)+1||m),g=d.slice(0,l-c),p=o.column>1?`, from column ${o.column}`:"",h=`Lines ${o.offset}-${e.lineAt(l-1)} of ${e.lines}${p}.`;if(l===e.length)return S(g,[h,"End."]);let y=x(e,l);return S(g,[h,...y.
column>1?["The line goes on."]:[],...i?["Pass query to search it instead."]:[],`Next: ${L({id:n,...y,limit:a&&(l===f?a:o.offset+a-y.offset)})}`])}function de(e,t,n){let r=e.lineStart(t),s=e.lineStart(
t+1),a=e.slice(s-1,s)===`
`?s-1:s,c=n===void 0?R:oe,o=Math.max(r,Math.min((n??r)-R,a-c)),[i,u]=[w(e,o),w(e,Math.min(a,o+c))],f=i>r?`(column ${i-r+1})…`:"";return`${t}${n===void 0?"-":":"}${f}${e.slice(i,u)}${u<a?"…":""}`}function B(e,t){
let n=o=>e.slice(e.lineStart(o),Math.min(e.lineStart(o+1),e.lineStart(o)+R)),r=/^([ \t]+)"[^"]*": /.exec(n(t))?.[1]?.length,s=o=>Array.from({length:H},(i,u)=>t+o*(u+1)).find(i=>i>=1&&i<=e.lines&&n(i).
search(/\S/)<r),[a,c]=r===void 0?[]:[s(-1),s(1)];return a&&c&&c-a<H?{from:a,to:c}:{from:t-D,to:t+D}}function fe(e,t,n,r){let s=n?B(e,n.line).to:0,{from:a,to:c}=B(e,t.line),o=Math.min(t.line,Math.max(s+
1,a)),i=Math.max(t.line,Math.min(e.lines,c,(r?.line??1/0)-1)),u=Array.from({length:i-o+1},(f,d)=>de(e,o+d,o+d===t.line?t.position:void 0));return n&&o>s+1?["--",...u]:u}function le(e,t){let{id:n,query:r,
limit:s}=t,{matches:a,total:c,literal:o}=G(e,r,q(e,t)),i=s===void 0?W:K,[u,f,d,m]=["",0,0,T(JSON.stringify(r))],l,g=a.next().value;for(;g&&f!==s;){let p=a.next().value,h=`${l?`
`:""}${fe(e,g,l,p).join(`
`)}`;if(d+=Buffer.byteLength(h),m+=T(h),l&&(d>i||m>X))break;u+=h,f++,l=g,g=p}return f===0?`[No match ${c>0?`from there on; ${c} before it`:`in ${M(e)}`}. ${L({id:n,offset:1})} reads from the start.]`:
S(u,[...o?[]:["No line holds the exact text; these hold its words."],`${f} of ${c} matches in ${M(e)}.`,g?`Next: ${L({id:n,query:r,limit:s,...x(e,g.resumeAt)})}`:"End."])}function j(e,t){let n=t.query?.
trim()?t.query:void 0;return n===void 0?ue(e,t):le(e,{...t,query:n})}var E=new O(me),ge={put:E.put.bind(E),purge:E.purge.bind(E),stats:E.stats.bind(E),get:(e,t)=>E.read(e,t,n=>({status:"found",text:n.slice(0,n.length)})),async page(e,t){let n=await E.read(e,t,r=>({status:"\
found",text:j(r,e)}));return n.status==="found"?n:{status:n.status,text:Y(e.id,n.status)}}};$(ge);
