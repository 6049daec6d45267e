import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{f as o}from"./chunk-I7KBK4PC.js";function g(n,e,t=String){let i=e,r=n.findIndex(l=>(i-=o(t(l))+1)<0);return r<0?[...n]:n.slice(0,r)}function d(n,e){let t=g(n,e);return[...t,...t.length<n.length?[`and ${n.length-t.length} more`]:[]].join(
", ")}export{g as a,d as b};
