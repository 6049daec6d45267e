import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as d,b as w}from"./chunk-NBFK5XGQ.js";import{extname as c}from"node:path";import{Worker as f}from"node:worker_threads";function p(a,e){return new URL(`./${a}.worker${c(new URL(e).pathname)}`,e)}var l=class{#t;#n;#r=new Set;#e;#i=0;constructor(e,r){this.#t=e,this.#n=r}async call(e,...r){let n=this.#a(e,r);this.#r.add(n);
try{return await n}finally{this.#r.delete(n)}}async close(){for(;this.#r.size>0;)await Promise.allSettled(this.#r);let e=this.#e;this.#e=void 0,await e?.worker.terminate()}async#a(e,r){let n=await d(r),
{worker:t,waiting:i}=this.#e??=this.#s(),s=++this.#i;t.postMessage({id:s,name:e,args:n},n.port?[n.port]:[]);let o=Promise.withResolvers();return i.set(s,o),t.ref(),w(await o.promise)}#s(){let e=new f(
this.#t,{workerData:this.#n,execArgv:["--disable-warning=ExperimentalWarning"]}),r={worker:e,waiting:new Map},n=t=>{this.#e===r&&(this.#e=void 0);for(let i of r.waiting.values())i.reject(t)};return e.
on("message",t=>{let i=r.waiting.get(t.id);r.waiting.delete(t.id),r.waiting.size===0&&e.unref(),"error"in t?i?.reject(new Error(t.error)):i?.resolve(t.result)}),e.on("error",n),e.on("exit",t=>n(new Error(
`The worker thread stopped with code ${t}.`))),e.unref(),r}};export{p as a,l as b};
