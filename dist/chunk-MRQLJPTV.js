import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{$ as m,L as c,M as p}from"./chunk-KGIW3AFY.js";import{b as h}from"./chunk-I7KBK4PC.js";import{a}from"./chunk-PUPHPAGQ.js";import{h as u,m as w}from"./chunk-5ENX6NFY.js";var d='tool_call({"name": "TOOL_NAME", "arguments": {"field": "value"}})',j=["arguments","args","parameters","params","input"],l=class extends a{};function S(e,n){if(typeof n=="number"&&!Number.isFinite(
n))throw new RangeError("out of range");return n===0?0:n}function f(e){if(typeof e!="string")return u(e)?e:void 0;try{return e.trim()===""?{}:f(JSON.parse(e,S))}catch{return}}function N(e,n){let t=e.get(
n);if(t)return[t];let r=p(n.replace(/^functions[.:]/,"")),s=e.all.filter(o=>[r,`mcp${r}`].includes(p(o.name)));return s.length>0?s:e.all.filter(o=>p(c(o.name).short)===r)}function $(e,n){let t=N(e,n).
map(i=>i.name),r=Map.groupBy(e.all,i=>c(i.name).short),s=w(c(n).short,r.keys(),3).flatMap(i=>r.get(i).map(T=>T.name)),o=(t.length>0?t:s).slice(0,5);return`No tool is named ${JSON.stringify(h(n,100))}.${o.
length>0?` Did you mean ${o.join(" or ")}?`:""}`}function g({parameters:e},n){return u(e)&&u(e.properties)&&Object.hasOwn(e.properties,n)}function y(e,n){let{parameters:t}=e;return!u(t)||!u(t.properties)||
g(e,n)?!0:["additionalProperties","patternProperties","$ref","allOf","anyOf","oneOf"].some(r=>t[r])}function O(e,n,t){let[r="",s]=Object.keys(n),o=s===void 0&&j.includes(r)&&!g(e,r)?f(n[r]):void 0;return o&&
(t||!y(e,r)||Object.keys(o).some(i=>g(e,i)))?r:void 0}function x(e,n){let{name:t,...r}=n,s=t===e.name||t===c(e.name).short,o=s?r:n;return O(e,o,s)!==void 0||Object.hasOwn(n,"arguments")&&!y(e,"argumen\
ts")?b(e,o,s):n}function b(e,n,t=!1){let r=Object.hasOwn(n,"arguments")?"arguments":O(e,n,t);if(r===void 0)return n;let{[r]:s,...o}=n,i=f(s??{});if(!i)throw new a(`"arguments" must be a JSON object, s\
o nothing ran. Call ${d}.`);if(Object.keys(o).length>0)throw new a(`Put ${Object.keys(o).join(", ")} inside "arguments". Nothing ran. Call ${d}.`);return x(e,i)}function k(e,n){let{name:t,...r}=f(n)??
{};if((t===void 0||t===m)&&Object.keys(r).join()==="arguments")return k(e,r.arguments);if(typeof t!="string"||t===m)throw new a(`Name the tool to run. Nothing ran. Call ${d}.`);let[s,o]=N(e,t).filter(
i=>i.name!==m);if(!s||o)throw new l(`${$(e,t)} Nothing ran.`);return{name:s.name,written:t,args:b(s,r)}}function P(e,n,t){if(n!==m)return{name:n,args:f(t)??{}};try{return k(e,t)}catch(r){if(r instanceof
a)return;throw r}}export{l as a,N as b,$ as c,k as d,P as e};
