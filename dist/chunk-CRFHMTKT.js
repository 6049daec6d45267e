import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as l,b as p,c as f}from"./chunk-BWI4QXWY.js";import{randomUUID as k}from"node:crypto";var m="plugin:dsh-frugal",g=1,S=120;function M(t){return[{type:"text",text:t.toWellFormed()}]}function a(t){return t.map(e=>e.text??a(e.content??[])).join("")}function A(t,e,r){let n={kind:m,form:"not\
ice",summary:p(f(e),S).toWellFormed()||"Frugal",frugal:{version:g,marks:r}};return{id:k(),role:"user",content:M(t),source:n}}function O(t){return t.source.kind===m}function P(t){let e=O(t)?t.source.frugal:
void 0;return e?.version===g?e.marks:void 0}function C(t){return t.source.kind==="user"?t.content.flatMap(e=>e.text??[]).join(`
`):void 0}function j(t){return t.source.kind==="tool"?t.source.callId:void 0}function N(t){return t.isError??t.content[0]?.isError??!1}import{readFile as T,stat as E}from"node:fs/promises";var x=["bash","pwsh"],v=/^\[(?:exit code|killed by signal|timed out after|stopped|sandbox|status)\b.*\]$/,I=6,_=6e7;function h(t){let e=t.length;for(let r=0;r<I&&e>0;r++){let n=t.lastIndexOf(`
`,e-1)+1;if(!v.test(t.slice(n,e)))break;e=n-1}return{body:t.slice(0,e+1),status:t.slice(e+1)}}function W({body:t,status:e}){return e===""||t===""||t.endsWith(`
`)?t+e:`${t}
${e}`}function R(t,e,r){let n=r??e.content,u=e.value?.content;if(Array.isArray(u)&&u.some(s=>s?.type==="image")||n.some(s=>s.type!=="text"))return;let o=a(n);if(!((t==="grep"||t==="glob")&&o.slice(-200).
includes("could not be saved")))return x.includes(t)||t==="job_output"?h(o):{body:o,status:""}}async function B(t){let{truncated:e,spillPath:r}=t;return!e||!r||(await E(r)).size>_?t:{text:await T(r,"u\
tf8"),truncated:!1}}function H(t,e,r){t.on("tools/execute",async(n,u)=>{let i=await u(),{stdout:o,stderr:s}=x.includes(n.name)&&i.value||{},c=o&&s&&(o.truncated||s.truncated)&&R(n.name,i);if(!c||!await e(
n))return i;let[y,b]=await Promise.all([o,s].map(d=>B(d).catch(()=>d)));return r(n,{output:c,streams:[o.text??"",s.text??""]}),{...i,value:{...i.value,stdout:y,stderr:b}}})}function K(t,{output:e,streams:r}){
if(r.every(u=>t.body.includes(u.replace(/^\uFFFD+/,""))))return{...t,body:e.body};let n=l(t.body,Math.max(0,t.body.length-e.body.length));return n===0?t:{...t,body:`[earlier output truncated]
${t.body.slice(n)}`}}export{M as a,a as b,A as c,O as d,P as e,C as f,j as g,N as h,x as i,W as j,R as k,H as l,K as m};
