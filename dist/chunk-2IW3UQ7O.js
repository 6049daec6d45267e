import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as s,b as a}from"./chunk-NBFK5XGQ.js";import{parentPort as p}from"node:worker_threads";function g(n){let e=p;e.on("message",async({id:t,name:o,args:i})=>{try{let r=await s(await n[o](...await a(i)));e.postMessage({id:t,result:r},r.port?[r.port]:[])}catch(r){e.postMessage({id:t,error:r instanceof
Error?r.message:String(r)})}})}export{g as a};
