import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{setImmediate as l}from"node:timers/promises";import{MessageChannel as u,receiveMessageOnPort as f}from"node:worker_threads";var i=1<<20,h=256;function a(t,e,n){return typeof t=="string"&&t.length>=
h?(n.push([e,t]),""):Array.isArray(t)?t.map((o,r)=>a(o,[...e,String(r)],n)):typeof t!="object"||t===null||Object.getPrototypeOf(t)!==Object.prototype?t:Object.fromEntries(Object.entries(t).map(([o,r])=>[
o,a(r,[...e,o],n)]))}function*g(t){let e=[],n=0;for(let[o,r]of t)for(let s=0;s<r.length;s+=i){let c=r.slice(s,s+i);e.push([o,c]),n+=c.length,!(n<i)&&(yield e,e=[],n=0)}yield e}async function P(t){let e=[],
n=a(t,["value"],e);if(e.reduce((s,[,c])=>s+c.length,0)<=i)return{value:t};let{port1:o,port2:r}=new u;for(let s of g(e))o.postMessage(s),await l();return o.close(),{value:n,port:r}}async function w(t){
let{port:e}=t;if(!e)return t.value;for(let n=f(e);n;n=f(e)){for(let[o,r]of n.message){let s=o.slice(0,-1).reduce((c,p)=>c[p],t);s[o.at(-1)]+=r}await l()}return e.close(),t.value}export{P as a,w as b};
