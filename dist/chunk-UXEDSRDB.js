import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{U as l}from"./chunk-ZOMXD5YK.js";import{isDeepStrictEqual as o}from"node:util";var S="skill_load",d=e=>`skill:${e}`,i=new WeakMap,t=[],s=4;function k(e){let r=t.find(n=>o(n,e));return r||t.splice(0,t.length,e,...t.slice(0,s-1)),r??e}async function p(e,r){let n=i.get(e)??new l(e);
return i.set(e,n),await n.prepare(r),n}export{S as a,d as b,k as c,p as d};
