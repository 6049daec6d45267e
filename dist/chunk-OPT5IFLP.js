import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as m,h as w,j as p}from"./chunk-ZQK62QJD.js";import"./chunk-UNIR7X4G.js";import{a as f}from"./chunk-AE2OTGM4.js";import"./chunk-ZVOUH25V.js";import"./chunk-BWI4QXWY.js";
import"./chunk-I7SH3TZR.js";import{readFileSync as x,statSync as y}from"node:fs";import{parseArgs as $}from"node:util";function g(t){if(t!=="-"&&y(t).size>w)throw new Error(`${t} is larger than ${w/2**20} MiB`);let e=x(t==="-"?0:t),s=new TextDecoder({fffe:"utf-16le",feff:"utf-16be"}[e.toString("hex",0,2)]??"utf-8").decode(
e);if(s.includes("\0"))throw new Error(`${t} is not text: it holds NUL bytes. Save it as UTF-8.`);return s.includes("�")&&process.stderr.write(`${t} is not all valid UTF-8. As in dsh, other bytes sh\
ow as �.
`),s}async function b(t,e,s){let o=g(t),r=m(o,e),i=await p({text:o,tool:e,command:s,stock:r,id:"earlier"}),a=r===o?[{from:1,to:o.split(`
`).length}]:[];return{id:"earlier",text:o,shown:"shown"in i?i.shown:a}}async function B(t){let{values:e,positionals:s}=$({args:t,allowPositionals:!0,options:{tool:{type:"string",default:"bash"},command:{
type:"string"},after:{type:"string"},json:{type:"boolean"}}}),[o]=s;if(o===void 0||s.length>1)throw new Error("slim takes one FILE, or - for standard input");let{tool:r,command:i}=e,a=g(o),u=m(a,r),h=e.
after===void 0?[]:[await b(e.after,r,i)],n=await p({text:a,tool:r,command:i,stock:u,bases:h,id:"example"}),c="text"in n?n.text:u,[k,d,l]=[f(a),f(u),f(c)];if(e.json){process.stdout.write(`${JSON.stringify(
{...n,text:c,tokens:{original:k,stock:d,slimmed:l}})}
`);return}process.stdout.write("text"in n?`${c}
`:c),process.stderr.write("text"in n?`${n.kind}: about ${l} tokens where stock dsh sends ${d} (${Math.round(100-100*l/d)}% saved)
`:`unchanged (${n.skipped}): about ${d} tokens, as with stock dsh
`)}export{B as run};
