import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function e(n,r){return r>0&&(n.codePointAt(r-1)??0)>65535?r-1:r}function t(n,r){return n.length<=r?n:`${n.slice(0,e(n,Math.max(0,r-1)))}…`}function u(n){return n.replace(/\s+/g," ").trim()}function o(n){let r;return()=>(r??={value:n()}).value}export{e as a,t as b,u as c,o as d};
