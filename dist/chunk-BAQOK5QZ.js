import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as p,c as f}from"./chunk-BWI4QXWY.js";import{randomUUID as x}from"node:crypto";var g="plugin:dsh-frugal",m=1,k=120;function y(t){return[{type:"text",text:t.toWellFormed()}]}function a(t){return t.map(e=>e.text??a(e.content??[])).join("")}function B(t,e,o){let r={kind:g,form:"not\
ice",summary:p(f(e),k).toWellFormed()||"Frugal",frugal:{version:m,marks:o}};return{id:x(),role:"user",content:y(t),source:r}}function M(t){return t.source.kind===g}function E(t){let e=M(t)?t.source.frugal:
void 0;return e?.version===m?e.marks:void 0}function v(t){return t.source.kind==="user"?t.content.flatMap(e=>e.text??[]).join(`
`):void 0}function A(t){return t.source.kind==="tool"?t.source.callId:void 0}function L(t){return t.isError??t.content[0]?.isError??!1}import{readFile as b,stat as h}from"node:fs/promises";var S=["bash","pwsh"],O=/^\[(?:exit code|killed by signal|timed out after|stopped|sandbox|status)\b.*\]$/,T=6;function I(t){let e=t.length;for(let o=0;o<T&&e>0;o++){let r=t.lastIndexOf(`
`,e-1)+1;if(!O.test(t.slice(r,e)))break;e=r-1}return{body:t.slice(0,e+1),status:t.slice(e+1)}}function N({body:t,status:e}){return e===""||t===""||t.endsWith(`
`)?t+e:`${t}
${e}`}function U(t,e,o){let r=o??e.content,u=e.value?.content;if(Array.isArray(u)&&u.some(i=>i?.type==="image")||r.some(i=>i.type!=="text"))return;let n=a(r);if(!((t==="grep"||t==="glob")&&n.slice(-200).
includes("could not be saved")))return S.includes(t)||t==="job_output"?I(n):{body:n,status:""}}async function $(t,e,o){let{stdout:r,stderr:u}=e.value??{},s=t;for(let n of[u,r]){if(!n?.truncated||!n.spillPath||
(await h(n.spillPath)).size>o)continue;let i=`${n.text}
[output truncated; full output: ${n.spillPath}]`,l=s.indexOf(i);if(l<0)continue;let[c,d]=[await b(n.spillPath,"utf8"),s.slice(l+i.length)];s=s.slice(0,l)+c+(c.endsWith(`
`)?d.replace(/^\n/,""):d)}return s}export{y as a,a as b,B as c,M as d,E as e,v as f,A as g,L as h,S as i,N as j,U as k,$ as l};
