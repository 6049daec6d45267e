import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{setImmediate as u}from"node:timers/promises";var f=1<<20,o=8e3;async function a(e,n,r){let i=new TextDecoder(e,{fatal:r}),d="";try{for(let t=0;t<n.length;t+=f)t>0&&await u(),d+=i.decode(n.subarray(
t,t+f),{stream:!0});return d+i.decode()}catch{return}}function c(e){let n=e.slice(0,f).replace(/[\0-\x7f]+/g,"");return n.replaceAll("�","").length>n.length*.9}async function s(e){if(e[0]===255&&e[1]===
254)return a("utf-16le",e,!1);if(e[0]===254&&e[1]===255)return a("utf-16be",e,!1);if(e.subarray(0,o).includes(0))return;let n=await a("utf-8",e,!0);if(n!==void 0)return n;let r=await a("utf-8",e,!1);return c(
r)?r:await a("gb18030",e,!0)??r}export{s as a};
