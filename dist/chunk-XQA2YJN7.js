import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as r}from"./chunk-GQEEYVEA.js";var o="skill_load",s=e=>`skill:${e}`,t=new WeakMap;async function a(e,l){let n=t.get(e)??new r(e);return t.set(e,n),await n.prepare(l),n}export{o as a,s as b,a as c};
