import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{w as u}from"./chunk-HNOHPY3U.js";import{a as c,b as g}from"./chunk-GQEEYVEA.js";import{a}from"./chunk-PUPHPAGQ.js";import{b as w}from"./chunk-BWI4QXWY.js";import{d as h}from"./chunk-GP2IXVBB.js";
import{p as m}from"./chunk-JKFRYCGE.js";var d='tool_call({"name": "TOOL_NAME", "arguments": {"field": "value"}})',T=["arguments","args","parameters","params","input"];function j(n,e){if(typeof e=="number"&&!Number.isFinite(e))throw new RangeError(
"out of range");return e===0?0:e}function l(n){if(typeof n!="string")return m(n)?n:void 0;try{return n.trim()===""?{}:l(JSON.parse(n,j))}catch{return}}function N(n,e){let t=n.get(e);if(t)return[t];let r=g(
e.replace(/^functions[.:]/,"")),s=n.all.filter(i=>[r,`mcp${r}`].includes(g(i.name)));return s.length>0?s:n.all.filter(i=>g(c(i.name).short)===r)}function S(n,e){let t=N(n,e).map(o=>o.name),r=Map.groupBy(
n.all,o=>c(o.name).short),s=h(c(e).short,r.keys(),3).flatMap(o=>r.get(o).map(f=>f.name)),i=(t.length>0?t:s).slice(0,5);return`No tool is named ${JSON.stringify(w(e,100))}.${i.length>0?` Did you mean ${i.
join(" or ")}?`:""}`}function y({parameters:n},e){return!m(n)||!m(n.properties)||Object.hasOwn(n.properties,e)?!0:["additionalProperties","patternProperties","$ref","allOf","anyOf","oneOf"].some(t=>n[t])}
function O(n,e){let t=Object.keys(e),r=t.find(p=>p==="arguments"||t.length===1&&T.includes(p)&&!y(n,p));if(r===void 0)return e;let{[r]:s,...i}=e,o=l(s??{});if(!o)throw new a(`"arguments" must be a JSO\
N object, so nothing ran. Call ${d}.`);if(Object.keys(i).length>0)throw new a(`Put ${Object.keys(i).join(", ")} inside "arguments". Nothing ran. Call ${d}.`);if(!Object.hasOwn(o,"arguments")||y(n,"arg\
uments"))return o;let{name:f,...k}=o;return O(n,f===void 0||f===n.name?k:o)}function b(n,e){let{name:t,...r}=l(e)??{};if((t===void 0||t===u)&&Object.keys(r).join()==="arguments")return b(n,r.arguments);
if(typeof t!="string"||t===u)throw new a(`Name the tool to run. Nothing ran. Call ${d}.`);let[s,i]=N(n,t).filter(o=>o.name!==u);if(!s||i)throw new a(`${S(n,t)} Nothing ran.`);return{name:s.name,args:O(
s,r)}}function A(n,e,t){if(e!==u)return{name:e,args:l(t)??{}};try{return b(n,t)}catch(r){if(r instanceof a)return;throw r}}export{N as a,S as b,b as c,A as d};
