import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as r,e as s,g as o,k as n,l as f}from"./chunk-JKFRYCGE.js";var i=s().min(0),h=n({cached:i,fresh:i,output:i}),d={cached:.006,fresh:.3,output:1.2},b={"deepseek-flash":d,"deepseek-v4-flash":d,"deepseek-v4-pro":{cached:.044,fresh:1.32,output:3.96}},y=n({enabled:o().
default(!0),currency:r().min(1).max(8).default("$"),prices:f(r(),h).default({}),fallbackModel:r().default("deepseek-flash")}).refine(e=>z(e,e.fallbackModel)!==void 0,{path:["fallbackModel"],error:'It \
needs an entry in "prices". The built-in prices hold only while "currency" is $'});function z({currency:e,prices:a},t){let l=[...Object.entries(a),...Object.entries(e==="$"?b:{})],c=p=>l.find(([u])=>u.
toLowerCase()===p.toLowerCase())?.[1];return c(t)??c(t.slice(t.lastIndexOf("/")+1))}export{y as a,z as b};
