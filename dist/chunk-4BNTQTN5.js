import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as t}from"./chunk-CRFHMTKT.js";var s="skill";function i(e){let{kind:n,entries:r}=e.source;return n==="skill-catalog"&&Array.isArray(r)?r:void 0}function l(e){let n=e.findLast(i);return(n&&i(n))??[]}function a(e,n){return{...e,content:t(
n)}}function d(e){return e.source.kind==="skill-invocation"?e.source.name:void 0}export{s as a,i as b,l as c,a as d,d as e};
