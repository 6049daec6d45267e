import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as g,e as h}from"./chunk-JVI5DBEE.js";import{g as l,h as w,j as p}from"./chunk-QYQAH6SR.js";import"./chunk-VWC6WAVQ.js";import{a as m}from"./chunk-AE2OTGM4.js";import"./chunk-IF4AJSUX.js";
import"./chunk-BWI4QXWY.js";import"./chunk-I7SH3TZR.js";import{isUtf8 as $}from"node:buffer";import{readFileSync as F,statSync as b}from"node:fs";import{parseArgs as v}from"node:util";async function y(t){if(t!=="-"&&b(t).size>w)throw new Error(`${t} is larger than ${w/2**20} MiB`);let s=F(t==="-"?0:t);if(h(s))throw new Error(`${t} is not text: it holds NUL bytes. Save it as UTF-8.`);
let o=await g(s);return o.includes("�")&&!$(s)&&process.stderr.write(`${t} is not all valid UTF-8. As in dsh, other bytes show as �.
`),o}async function B(t,s,o){let e=await y(t),r=l(e,s),i=await p({text:e,tool:s,command:o,stock:r,id:"earlier"}),a=r===e?[{from:1,to:e.split(`
`).length}]:[];return{id:"earlier",text:e,shown:"shown"in i?i.shown:a}}async function M(t){let{values:s,positionals:o}=v({args:t,allowPositionals:!0,options:{tool:{type:"string",default:"bash"},command:{
type:"string"},after:{type:"string"},json:{type:"boolean"}}}),[e]=o;if(e===void 0||o.length>1)throw new Error("slim takes one FILE, or - for standard input");let{tool:r,command:i}=s,a=await y(e),u=l(a,
r),k=s.after===void 0?[]:[await B(s.after,r,i)],n=await p({text:a,tool:r,command:i,stock:u,bases:k,id:"example"}),c="text"in n?n.text:u,[x,d,f]=[m(a),m(u),m(c)];if(s.json){process.stdout.write(`${JSON.
stringify({...n,text:c,tokens:{original:x,stock:d,slimmed:f}})}
`);return}process.stdout.write("text"in n?`${c}
`:c),process.stderr.write("text"in n?`${n.kind}: about ${f} tokens where stock dsh sends ${d} (${Math.round(100-100*f/d)}% saved)
`:`unchanged (${n.skipped}): about ${d} tokens, as with stock dsh
`)}export{M as run};
