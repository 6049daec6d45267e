import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as u}from"./chunk-N625YLM2.js";var f=[];function l(e){let{usage:n={}}=e,t=r=>Number.isFinite(n[r])?Math.max(0,n[r]):0,[s,o]=[t("cacheReadTokens"),t("inputTokens")+t("cacheWriteTokens")];return s+o>0?{cached:s,fresh:o,output:t("outp\
utTokens")}:void 0}function m({type:e,data:n,surfaceOp:t}){if(!(e!=="assistant/message"||typeof t=="object"))return{message:n.message,usage:l(n)}}function y({type:e,data:n}){return e==="compaction/sum\
mary"?l(n):void 0}function h({type:e}){return e==="step/end"}function x({type:e,surfaceOp:n}){return e==="tool/result"&&typeof n=="object"}function S(e){return e.content.filter(n=>n.type==="tool-call")}
function c(e){return e.map(n=>{let t=n;return n.type==="tool-call"?t.name+t.arguments:n.text??c(n.content??[])}).join("")}function q({source:e}){return"compactionId"in e}function M({source:e}){return typeof e.
plugin=="string"?e.plugin:e.kind}function b({header:e}){return e.parentSession}function g(e,n,t){let s=n[0]?.role==="system"?c(n.shift().content):e?.system??"";return{model:e?.config?.model??"",system:s,
tools:e?.tools??f,messages:n,window:t}}function w(e,n){let t=e.deriveMessages();n&&t.at(-1)?.id===n.id&&t.pop();let s=e.requestContext?.();return g(e.requestHeader(),t,s?.contextWindow)}var d=class{#n=[];#e=[];#t;#s;add({
type:n,data:t,seq:s,surfaceOp:o}){if(n==="request/header"&&(this.#t=t.header),n==="request/context"&&(this.#s=t.contextWindow),!o)return;let r=n==="user/message"?t:t.message,[a,i]=o==="append"?[this.#e.
length,this.#e.length]:[this.#e.indexOf(o.start??o.startSeq),this.#e.indexOf(o.end??o.endSeq)];if(a<0||i<a)throw new Error(`event ${s} replaces messages that the log does not hold`);this.#e.splice(a,i-
a+1,s),this.#n.splice(a,i-a+1,r)}request(){return g(this.#t,this.#n.filter(n=>n.content.length>0),this.#s)}};function T(e,n){let t=u(e),s=t.findLastIndex(r=>(m(r)?.message.id??n.id)!==n.id);if(s<0)return;
let o=new d;for(let r=0;r<s;r++)o.add(t[r]);return o.request()}export{m as a,y as b,h as c,x as d,S as e,c as f,q as g,M as h,b as i,w as j,d as k,T as l};
