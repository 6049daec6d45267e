import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as P,c as I,d as _,e as U}from"./chunk-3BUITFIQ.js";import{m as A}from"./chunk-PUNXV4YI.js";import{a as $}from"./chunk-BHC3CFA3.js";import{a as T}from"./chunk-AE2OTGM4.js";
import"./chunk-IF4AJSUX.js";import{a as N}from"./chunk-BWI4QXWY.js";import{a as k}from"./chunk-LIK2IBAO.js";import"./chunk-NBFK5XGQ.js";import"./chunk-PUPHPAGQ.js";import"./chunk-I7SH3TZR.js";import{workerData as he}from"node:worker_threads";import{setImmediate as j}from"node:timers/promises";import{deflateSync as J,inflateSync as Q}from"node:zlib";var V=`
  CREATE TABLE originals (
    key INTEGER PRIMARY KEY, workspace TEXT NOT NULL, id TEXT NOT NULL, fingerprint TEXT NOT NULL,
    stored_at INTEGER NOT NULL, bytes INTEGER NOT NULL, outline TEXT NOT NULL, UNIQUE (workspace, id));
  CREATE INDEX originals_by_age ON originals (stored_at);
  CREATE TABLE pieces (
    original INTEGER NOT NULL, number INTEGER NOT NULL, encoding TEXT NOT NULL, data BLOB NOT NULL, UNIQUE (original, number));
  CREATE TABLE removed (
    key INTEGER PRIMARY KEY, workspace TEXT NOT NULL, id TEXT NOT NULL, fingerprint TEXT NOT NULL, reason TEXT NOT NULL,
    UNIQUE (workspace, id))`,Z=2e3;function ee(e){let t=e.isWellFormed()?"utf8":"utf16le";return{encoding:t,data:J(Buffer.from(e,t),{level:1})}}function te(e){try{return Q(e.data,{chunkSize:1<<17}).toString(
e.encoding)}catch(t){throw new Error("The stored original is damaged. Run the call that produced it again.",{cause:t})}}var b=class{#e;#t;constructor({path:t,maxBytes:n,ttlMinutes:r}){this.#e=new P({path:t,
maxBytes:n,schema:V,version:1,patienceMs:300}),this.#t=r>0?r*6e4:Number.MAX_SAFE_INTEGER}async put({workspace:t,id:n},r,s){let a=this.#e,c=await $(r),i=I(r),u=[],o=0;for(let l of i)if(u.length>0&&await j(),
u.push(ee(l)),o+=u.at(-1).data.length,o>a.room)throw this.#i();let[f,d]=[Buffer.byteLength(r),JSON.stringify(_(i))];await a.write(()=>{this.#n("expired","stored_at < ?",s-this.#t);let l=this.#r({workspace:t,
id:n})??this.#s({workspace:t,id:n});if(l&&l.fingerprint!==c)throw new Error(`The id ${n} already belongs to another text.`);let{key:m}=a.get(`INSERT INTO originals VALUES (NULL, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET stored_at = excluded.stored_at RETURNING key`,t,n,c,s,f,d);u.forEach(({encoding:g,data:p},h)=>a.run("REPLACE INTO pieces VALUES (?, ?, ?, ?)",m,h,g,p)),this.#o(m)})}read(t,n,r){
return this.#e.read(()=>{let s=this.#r(t);return s?s.stored_at<n-this.#t?{status:"expired"}:r(new U(JSON.parse(s.outline),a=>te(this.#e.get("SELECT encoding, data FROM pieces WHERE original = ? AND nu\
mber = ?",s.key,a)))):{status:this.#s(t)?.reason??"unknown"}})}purge(t){return this.#e.erase(()=>this.#n("purged","workspace = ?",t))}stats(t,n){return this.#e.read(()=>({...this.#e.get("SELECT count(\
*) AS count, total(bytes) AS bytes FROM originals WHERE workspace = ? AND stored_at >= ?",t,n-this.#t),diskBytes:this.#e.diskBytes()}))}#r({workspace:t,id:n}){return this.#e.get("SELECT * FROM origina\
ls WHERE workspace = ? AND id = ?",t,n)}#s({workspace:t,id:n}){return this.#e.get("SELECT * FROM removed WHERE workspace = ? AND id = ?",t,n)}#n(t,n,r){let s=this.#e;return s.run(`REPLACE INTO removed\
 SELECT NULL, workspace, id, fingerprint, ? FROM originals WHERE ${n}`,t,r),s.run("DELETE FROM removed WHERE key <= (SELECT max(key) FROM removed) - ?",Math.floor(s.room/Z)),s.run(`DELETE FROM pieces \
WHERE original IN (SELECT key FROM originals WHERE ${n})`,r),s.run(`DELETE FROM originals WHERE ${n}`,r).changes}#o(t){let n=this.#e;for(;n.usedBytes()>n.room;){let r=n.get("SELECT key FROM originals \
WHERE key != ? ORDER BY stored_at, key LIMIT 1",t);if(!r)throw this.#i();this.#n("evicted","key = ?",r.key)}}#i(){return new Error(`The text does not fit in the ${this.#e.room} bytes that the store's \
cap leaves for originals.`)}};var C=400,v=24,ne=.7;function re(e){return e.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")}function*F(e,t){let n=new RegExp(t.map(i=>`(${re(i)})`).join("|"),"gi"),r=Math.max(...t.map(i=>i.length)),[s,a]=[1,0],
c;for(let i=0;i<e.length;i+=65536){let u=e.slice(i,i+65536+r),o=u.indexOf(`
`),f=d=>{for(;o>=0&&o<d;o=u.indexOf(`
`,o+1))s++,a=i+o+1};n.lastIndex=0;for(let d=n.exec(u);d&&d.index<65536;d=n.exec(u)){f(d.index);let l=i+d.index,m=l-(l-a)%C;c?.resumeAt!==m&&(c&&(yield c),c={line:s,position:l,resumeAt:m,found:0}),c.found|=
1<<d.indexOf(d[0],1)-1;let g=Math.min(m+C-i,o<0?1/0:o+1);n.lastIndex=t.length>1?d.index+1:g}f(65536)}c&&(yield c)}function se(e,t,n){let r=new Map;for(let{found:o}of F(e,t))r.set(o,(r.get(o)??0)+1);let s=o=>o.
reduce((f,d)=>f+d,0),a=t.map((o,f)=>Math.log(1+e.lines/(1+s([...r].map(([d,l])=>(d>>f&1)*l))))),c=[...r.keys()].map(o=>({found:o,score:s(a.filter((f,d)=>o>>d&1))})),i=c.reduce((o,{score:f})=>Math.max(
o,f),0),u=c.filter(({score:o})=>o>=i*n).map(({found:o})=>o);return{sets:new Set(u),total:s(u.map(o=>r.get(o)))}}function ie(e){let t=[...new Set(A(e).map(r=>r.replace(/(?<=[a-z]{3})i$/,"")))],n=t.filter(
r=>r.length>1||/\d/.test(r));return(n.length>0?n:t).slice(0,v).toSorted((r,s)=>s.length-r.length)}function oe(e){let t=e.split(/\\?\|/).map(n=>n.split(/\\[a-zA-Z][+*]?|\.[*+]|\[[^\]]*\][+*]?|(?<!\\)[()^$]/).
map(r=>r.replace(/\\(?=\W)/g,"")).reduce((r,s)=>s.length>r.length?s:r));return/[|^$\\]|\.[*+]/.test(e)?[...new Set(t.filter(n=>n.trim()!==""))].slice(0,v):[]}function G(e,t,n){for(let[r,s]of[["text",a=>[
a]],["parts",oe],["words",ie]]){let a=s(t);if(a.length===0)continue;let{sets:c,total:i}=se(e,a,r==="words"?ne:0);if(i>0)return{matches:F(e,a).filter(u=>u.position>=n&&c.has(u.found)),total:i,by:r}}return{
matches:[].values(),total:0,by:"text"}}var K=46e3,W=11500,X=8e3,D=2,B=25,ae=600,R=200,ce={evicted:"was evicted to keep the store under its size cap. Run the call that produced it again.",expired:"has expired. Run the call that produced it \
again.",purged:"was purged. Run the call that produced it again.",unknown:"is not stored for this workspace. Check the id against its [ctk_retrieve id=…] marker."},ue={text:[],parts:["A query is tex\
t, not a pattern; these hold its plain parts."],words:["No line holds the exact text; these hold its words."]};function Y(e,t){return`The original ${JSON.stringify(e)} ${ce[t]}`}function L({id:e,query:t,
offset:n,column:r,limit:s}){return`ctk_retrieve({${Object.entries({id:e,query:t,offset:n,column:r===1?void 0:r,limit:s}).flatMap(([i,u])=>u===void 0?[]:`${i}: ${JSON.stringify(u)}`).join(", ")}})`}function w({
lines:e}){return e===1?"1 line":`${e} lines`}function S(e,t){let n=e.isWellFormed()?[]:["Half a surrogate pair is shown as U+FFFD."];return`${e.toWellFormed()}
[${[...n,...t].join(" ")}]`}function de(e,t){let n=new TextEncoder().encodeInto(e,new Uint8Array(t)).read;for(;T(e.slice(0,n))>W;)n=N(e,Math.floor(n*.9));return n}function q(e,{offset:t=1,column:n=1}){
return x(e,Math.min(e.lineStart(t)+n-1,e.lineStart(t+1)))}function x(e,t){return t>0?t-1+N(e.slice(t-1,t+1),1):0}function M(e,t){let n=e.lineAt(t);return{offset:n,column:t-e.lineStart(n)+1}}function fe(e,t){
let{id:n,offset:r,column:s,limit:a}=t,c=q(e,t);if(c>=e.length)return`[Nothing there: the original has ${w(e)}.]`;let i=M(e,c),u=r===void 0&&s===void 0&&a===void 0,o=u?X:K,f=e.lineStart(i.offset+(a??1/0)),
d=e.slice(c,Math.min(f,c+o+1)),l=de(d,o),m=c+(c+l===f?l:d.lastIndexOf(`
`,l-1)+1||l),g=d.slice(0,m-c),p=i.column>1?`, from column ${i.column}`:"",h=`Lines ${i.offset}-${e.lineAt(m-1)} of ${e.lines}${p}.`;if(m===e.length)return S(g,[h,"End."]);let y=M(e,m);return S(g,[h,...y.
column>1?["The line goes on."]:[],...u?["Pass query to search it instead."]:[],`Next: ${L({id:n,...y,limit:a&&(m===f?a:i.offset+a-y.offset)})}`])}function le(e,t,n){let r=e.lineStart(t),s=e.lineStart(
t+1),a=e.slice(s-1,s)===`
`?s-1:s,c=n===void 0?R:ae,i=Math.max(r,Math.min((n??r)-R,a-c)),[u,o]=[x(e,i),x(e,Math.min(a,i+c))],f=u>r?`(column ${u-r+1})…`:"";return`${t}${n===void 0?"-":":"}${f}${e.slice(u,o)}${o<a?"…":""}`}function H(e,t){
let n=i=>e.slice(e.lineStart(i),Math.min(e.lineStart(i+1),e.lineStart(i)+R)),r=/^([ \t]+)"[^"]*": /.exec(n(t))?.[1]?.length,s=i=>Array.from({length:B},(u,o)=>t+i*(o+1)).find(u=>u>=1&&u<=e.lines&&n(u).
search(/\S/)<r),[a,c]=r===void 0?[]:[s(-1),s(1)];return a&&c&&c-a<B?{from:a,to:c}:{from:t-D,to:t+D}}function me(e,t,n,r){let s=n?H(e,n.line).to:0,{from:a,to:c}=H(e,t.line),i=Math.min(t.line,Math.max(s+
1,a)),u=Math.max(t.line,Math.min(e.lines,c,(r?.line??1/0)-1)),o=Array.from({length:u-i+1},(f,d)=>le(e,i+d,i+d===t.line?t.position:void 0));return n&&i>s+1?["--",...o]:o}function ge(e,t){let{id:n,query:r,
limit:s}=t,{matches:a,total:c,by:i}=G(e,r,q(e,t)),u=s===void 0?X:K,[o,f,d,l]=["",0,0,T(JSON.stringify(r))],m,g=a.next().value;for(;g&&f!==s;){let p=a.next().value,h=`${m?`
`:""}${me(e,g,m,p).join(`
`)}`;if(d+=Buffer.byteLength(h),l+=T(h),m&&(d>u||l>W))break;o+=h,f++,m=g,g=p}return f===0?`[No match ${c>0?`from there on; ${c} before it`:`in ${w(e)}`}. ${L({id:n,offset:1})} reads from the start.]`:
S(o,[...ue[i],`${f} of ${c} matches in ${w(e)}.`,g?`Next: ${L({id:n,query:r,limit:s,...M(e,g.resumeAt)})}`:"End."])}function z(e,t){let n=t.query?.trim()?t.query:void 0;return n===void 0?fe(e,t):ge(e,
{...t,query:n})}var E=new b(he),Ee={put:E.put.bind(E),purge:E.purge.bind(E),stats:E.stats.bind(E),get:(e,t)=>E.read(e,t,n=>({status:"found",text:n.slice(0,n.length)})),async page(e,t){let n=await E.read(e,t,r=>({status:"\
found",text:z(r,e)}));return n.status==="found"?n:{status:n.status,text:Y(e.id,n.status)}}};k(Ee);
