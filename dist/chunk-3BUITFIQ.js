import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{existsSync as m,mkdirSync as b,renameSync as p,statSync as d,writeFileSync as y}from"node:fs";import{dirname as E}from"node:path";import{DatabaseSync as w}from"node:sqlite";import{setTimeout as R}from"node:timers/promises";
var c=4096,A=4<<20,M=32768,P=5,a={busy:5,corrupt:11,protocol:15,notADatabase:26};function x(s){return(s.errcode??0)&255}function u(s){return d(s,{bigint:!0,throwIfNoEntry:!1})?.ino}function h(s){return d(
s,{throwIfNoEntry:!1})?.size??0}function I(s){b(E(s),{recursive:!0,mode:448});try{y(s,"",{flag:"wx",mode:384})}catch(t){if(!m(s))throw t}}var l=class{room;#t;#r;#e=new Map;#n;#s;constructor(t){this.#t=
t,this.#r=Math.min(A,Math.floor(t.maxBytes/8)),this.room=t.maxBytes-this.#r-M}read(t){return this.#h(()=>this.#a("BEGIN",t))}write(t){return this.#h(()=>this.#a("BEGIN IMMEDIATE",t)).finally(()=>this.#l(
this.#r))}erase(t){return this.write(t).finally(()=>this.#l(0))}run(t,...e){let{changes:n,lastInsertRowid:r}=this.#i(t).run(...e);return{changes:Number(n),id:Number(r)}}all(t,...e){return this.#i(t).all(
...e)}get(t,...e){return this.#i(t).get(...e)}usedBytes(){return(this.#o("page_count")-this.#o("freelist_count"))*c}diskBytes(){return["","-wal","-shm"].reduce((t,e)=>t+h(this.#t.path+e),0)}#i(t){return this.#e.
has(t)||this.#e.set(t,this.#n.prepare(t)),this.#e.get(t)}#o(t){return this.get(`PRAGMA ${t}`)[t]}async#h(t){let{path:e,patienceMs:n}=this.#t,r=performance.now()+n;for(;;){try{return this.#m(),t()}catch(i){
let o=x(i);if(o===0)throw i;if(o===a.corrupt||o===a.notADatabase)throw new Error(`${e} was damaged and has been set aside as ${this.#d()}. A new file takes its place.`);if(o!==a.busy&&o!==a.protocol)throw new Error(
`${e}: ${i.message}`);if(performance.now()>r)throw new Error(`${e} is locked by another process.`)}await R(P)}}#a(t,e){let n=this.#n;n.exec(t);try{this.#u();let r=e();return n.exec("COMMIT"),r}finally{
n.isTransaction&&n.exec("ROLLBACK")}}#m(){let{path:t,schema:e,version:n}=this.#t;if(this.#n&&this.#s===u(t))return;this.#c(),I(t),this.#s=u(t);let r=this.#n=new w(t);try{let i=this.#u()===0;if(r.exec(
"PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16000"),!i)return;r.exec(`PRAGMA page_size = ${c}; PRAGMA auto_vacuum = FULL; PRAGMA journal_mod\
e = WAL`),this.#a("BEGIN IMMEDIATE",()=>{this.#u()===0&&r.exec(`${e}; PRAGMA user_version = ${n}`)})}catch(i){throw this.#c(),i}}#u(){let{path:t,version:e}=this.#t,n=this.#o("user_version");if(n<=e)return n;
throw new Error(`${t} was written by a newer dsh-frugal (schema ${n}, not ${e}). Update dsh-frugal to use it.`)}#c(){this.#e.clear(),this.#n?.close(),this.#n=void 0}#d(){let{path:t}=this.#t,e=`${t}.da\
maged-${Date.now()}`;if(this.#c(),u(t)!==this.#s)return`${t}.damaged-*`;for(let n of["-wal","-shm",""])m(t+n)&&p(t+n,e+n);return e}#l(t){this.#n&&h(`${this.#t.path}-wal`)>t&&this.get("PRAGMA wal_check\
point(TRUNCATE)")}};function g(s){let t=0;for(let e=s.indexOf(`
`);e>=0;e=s.indexOf(`
`,e+1))t++;return t}function v(s){return Array.from({length:Math.ceil(s.length/65536)},(t,e)=>s.slice(e*65536,(e+1)*65536))}function B(s){let t=0,e=s.map(r=>t+=g(r)),n=s.at(-1)?.endsWith(`
`)===!1;return{length:s.reduce((r,i)=>r+i.length,0),lines:t+Number(n),newlines:e}}var f=class{length;lines;#t;#r;#e=new Map;constructor({length:t,lines:e,newlines:n},r){this.length=t,this.lines=e,this.#t=
n,this.#r=r}slice(t,e){let n="";for(let r=Math.floor(t/65536);r*65536<Math.min(e,this.length);r++)n+=this.#n(r).slice(Math.max(0,t-r*65536),e-r*65536);return n}lineStart(t){if(t<=1)return 0;if(t>this.
lines)return this.length;let e=this.#t.findIndex(i=>i>=t-1),n=this.#n(e),r=0;for(let i=this.#t[e-1]??0;i<t-1;i++)r=n.indexOf(`
`,r)+1;return e*65536+r}lineAt(t){let e=Math.floor(t/65536);return 1+(this.#t[e-1]??0)+g(this.slice(e*65536,t))}#n(t){return this.#e.has(t)||(this.#e.size>=4&&this.#e.delete(this.#e.keys().next().value),
this.#e.set(t,this.#r(t))),this.#e.get(t)}};export{l as a,g as b,v as c,B as d,f as e};
