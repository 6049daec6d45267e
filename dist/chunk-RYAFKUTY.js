import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{U as o}from"./chunk-UZ2YFJJC.js";import{e as i}from"./chunk-I7KBK4PC.js";import{isDeepStrictEqual as t}from"node:util";var k="skill_load",S=r=>`skill:${r}`,s=i(r=>new o(r)),l=[],c=4;function f(r){let e=l.find(n=>t(n,r));return e||l.splice(0,l.length,r,...l.slice(0,c-1)),e??r}async function m(r,e){let n=s(r);return await n.
prepare(e),n}export{k as a,S as b,f as c,m as d};
