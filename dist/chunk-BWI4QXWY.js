import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function t(r,n){return n>0&&(r.codePointAt(n-1)??0)>65535?n-1:n}function i(r,n){return r.length<=n?r:`${r.slice(0,t(r,Math.max(0,n-1)))}…`}function o(r){return r.replace(/\s+/g," ").trim()}export{t as a,i as b,o as c};
