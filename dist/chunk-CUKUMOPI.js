import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as h,d as w}from"./chunk-EA6KDDGB.js";import{a as c,c as p,d as i,h as a,i as l,j as m,o as f,t as u}from"./chunk-5DY7R5TX.js";import"./chunk-JVI5DBEE.js";import"./chunk-PUNXV4YI.js";
import"./chunk-IF4AJSUX.js";import{c as g}from"./chunk-BWI4QXWY.js";import"./chunk-I7SH3TZR.js";import{parseArgs as S}from"node:util";var T=6,$=m({name:i().min(1),server:i().nullish(),description:i().nullish(),inputSchema:a().optional(),input_schema:a().optional(),parameters:a().optional()}),N=m({server:i().nullish(),tools:l($)}),b=m(
{id:a().optional(),query:i()});function E(t,e,n){let{rawJSON:r}=JSON;return typeof e=="number"&&String(e)!==n?.source?r(n?.source):e}function y(t,e,n){try{return t.parse(JSON.parse(e,E))}catch(r){if(!(r instanceof
p))throw new Error(`${n} is not JSON in UTF-8: ${g(r.message)}`);let[{path:o,message:s}]=r.issues;throw new Error(`${n}: ${o.length>0?`${c(o)}: `:""}${s}`)}}function k(t){let e=f(r=>Array.isArray(r)?{
tools:r}:r,N),n=y(e,u(t),t);return n.tools.map(r=>{let o=r.server||n.server;return{name:o&&h(r.name).server===void 0?`mcp__${o}__${r.name}`:r.name,description:r.description??"",parameters:r.inputSchema??
r.input_schema??r.parameters}})}function q(t){let e=u(t);if(/^\s*\[/.test(e))throw new Error(`${t} is a JSON list. Write one {"id", "query"} object on each line instead.`);return e.split(/\r\n?|\n/).flatMap(
(n,r)=>{if(n.trim()==="")return[];let{id:o=r+1,query:s}=y(b,n,`${t} line ${r+1}`);return[{id:o,query:s}]})}async function F(t){let{values:e}=S({args:t,options:{tools:{type:"string",multiple:!0},queries:{
type:"string"},limit:{type:"string"}}});if(!e.tools||!e.queries)throw new Error("search needs --tools FILE and --queries FILE.jsonl");let n=Number(e.limit??T);if(!Number.isInteger(n)||n<1)throw new Error(
`--limit must be a whole number from 1 up, not "${e.limit}"`);let r=[...Map.groupBy(e.tools.flatMap(k),s=>s.name).values()].map(([s])=>s),o=new w(r);for(let{id:s,query:d}of q(e.queries))process.stdout.
write(`${JSON.stringify({id:s,names:o.search(d,{limit:n}).map(z=>z.item.name)})}
`)}export{k as readTools,F as run};
