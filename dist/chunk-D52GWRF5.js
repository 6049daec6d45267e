import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as u}from"./chunk-M7IBCODL.js";var f=[];function l(e){let{usage:n={}}=e,t=r=>Number.isFinite(n[r])?Math.max(0,n[r]):0,[o,s]=[t("cacheReadTokens"),t("inputTokens")+t("cacheWriteTokens")];return o+s>0?{cached:o,fresh:s,output:t("outp\
utTokens")}:void 0}function m({type:e,data:n,surfaceOp:t}){if(!(e!=="assistant/message"||typeof t=="object"))return{message:n.message,usage:l(n)}}function h({type:e,data:n}){return e==="compaction/sum\
mary"?l(n):void 0}function x({type:e}){return e==="step/end"}function S({type:e,surfaceOp:n}){return e==="tool/result"&&typeof n=="object"}function q(e){return e.content.filter(n=>n.type==="tool-call")}
function c(e){return e.map(n=>{let t=n;return n.type==="tool-call"?t.name+t.arguments:n.text??c(n.content??[])}).join("")}function M({source:e}){return"compactionId"in e}function b({source:e}){return typeof e.
plugin=="string"?e.plugin:e.kind}function w({header:e}){return e.parentSession}function g(e,n,t){let o=n[0]?.role==="system"?c(n.shift().content):e?.system??"";return{model:e?.config?.model??"",system:o,
tools:e?.tools??f,messages:n,window:t}}function H(e,n){let t=e.deriveMessages();return n&&t.at(-1)?.id===n.id&&t.pop(),g(e.requestHeader(),t,p(e))}function p(e){return e.requestContext?.()?.contextWindow}
var d=class{#n=[];#e=[];#t;#s;add({type:n,data:t,seq:o,surfaceOp:s}){if(n==="request/header"&&(this.#t=t.header),n==="request/context"&&(this.#s=t.contextWindow),!s)return;let r=n==="user/message"?t:t.
message,[a,i]=s==="append"?[this.#e.length,this.#e.length]:[this.#e.indexOf(s.start??s.startSeq),this.#e.indexOf(s.end??s.endSeq)];if(a<0||i<a)throw new Error(`event ${o} replaces messages that the lo\
g does not hold`);this.#e.splice(a,i-a+1,o),this.#n.splice(a,i-a+1,r)}request(){return g(this.#t,this.#n.filter(n=>n.content.length>0),this.#s)}};function T(e,n){let t=u(e),o=t.findLastIndex(r=>(m(r)?.
message.id??n.id)!==n.id);if(o<0)return;let s=new d;for(let r=0;r<o;r++)s.add(t[r]);return s.request()}export{m as a,h as b,x as c,S as d,q as e,c as f,M as g,b as h,w as i,H as j,p as k,T as l};
