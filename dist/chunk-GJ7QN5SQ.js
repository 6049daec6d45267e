import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as g}from"./chunk-JVI5DBEE.js";import{g as l,h as w,j as p}from"./chunk-QYQAH6SR.js";import"./chunk-VWC6WAVQ.js";import{a as m}from"./chunk-AE2OTGM4.js";import"./chunk-IF4AJSUX.js";
import"./chunk-BWI4QXWY.js";import"./chunk-I7SH3TZR.js";import{isUtf8 as x}from"node:buffer";import{readFileSync as $,statSync as F}from"node:fs";import{parseArgs as b}from"node:util";async function h(t){if(t!=="-"&&F(t).size>w)throw new Error(`${t} is larger than ${w/2**20} MiB`);let s=$(t==="-"?0:t),e=await g(s);if(e.includes("\0"))throw new Error(`${t} is not text: it holds NUL \
bytes. Save it as UTF-8.`);return e.includes("�")&&!x(s)&&process.stderr.write(`${t} is not all valid UTF-8. As in dsh, other bytes show as �.
`),e}async function v(t,s,e){let o=await h(t),r=l(o,s),i=await p({text:o,tool:s,command:e,stock:r,id:"earlier"}),a=r===o?[{from:1,to:o.split(`
`).length}]:[];return{id:"earlier",text:o,shown:"shown"in i?i.shown:a}}async function L(t){let{values:s,positionals:e}=b({args:t,allowPositionals:!0,options:{tool:{type:"string",default:"bash"},command:{
type:"string"},after:{type:"string"},json:{type:"boolean"}}}),[o]=e;if(o===void 0||e.length>1)throw new Error("slim takes one FILE, or - for standard input");let{tool:r,command:i}=s,a=await h(o),u=l(a,
r),y=s.after===void 0?[]:[await v(s.after,r,i)],n=await p({text:a,tool:r,command:i,stock:u,bases:y,id:"example"}),c="text"in n?n.text:u,[k,d,f]=[m(a),m(u),m(c)];if(s.json){process.stdout.write(`${JSON.
stringify({...n,text:c,tokens:{original:k,stock:d,slimmed:f}})}
`);return}process.stdout.write("text"in n?`${c}
`:c),process.stderr.write("text"in n?`${n.kind}: about ${f} tokens where stock dsh sends ${d} (${Math.round(100-100*f/d)}% saved)
`:`unchanged (${n.skipped}): about ${d} tokens, as with stock dsh
`)}export{L as run};
