import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{w as m}from"./chunk-P24KAFJW.js";import{a as f,b as l}from"./chunk-5BLVKA54.js";import{a}from"./chunk-PUPHPAGQ.js";import{b as N}from"./chunk-BWI4QXWY.js";import{d as h}from"./chunk-MQOXSQSI.js";
import{p as c}from"./chunk-JKFRYCGE.js";var d='tool_call({"name": "TOOL_NAME", "arguments": {"field": "value"}})',j=["arguments","args","parameters","params","input"];function g(n){if(typeof n!="string")return c(n)?n:void 0;try{return n.trim()===
""?{}:g(JSON.parse(n))}catch{return}}function y(n,t){let e=n.get(t);if(e)return[e];let r=l(t.replace(/^functions[.:]/,"")),i=n.all.filter(s=>[r,`mcp${r}`].includes(l(s.name)));return i.length>0?i:n.all.
filter(s=>l(f(s.name).short)===r)}function k(n,t){let e=y(n,t).map(o=>o.name),r=Map.groupBy(n.all,o=>f(o.name).short),i=h(f(t).short,r.keys(),3).flatMap(o=>r.get(o).map(u=>u.name)),s=(e.length>0?e:i).
slice(0,5);return`No tool is named ${JSON.stringify(N(t,100))}.${s.length>0?` Did you mean ${s.join(" or ")}?`:""}`}function w({parameters:n},t){return c(n)&&c(n.properties)&&Object.hasOwn(n.properties,
t)}function O(n,t){let e=Object.keys(t),r=e.find(p=>p==="arguments"||e.length===1&&j.includes(p)&&!w(n,p));if(r===void 0)return t;let{[r]:i,...s}=t,o=g(i??{});if(!o)throw new a(`"arguments" must be a \
JSON object, so nothing ran. Call ${d}.`);if(Object.keys(s).length>0)throw new a(`Put ${Object.keys(s).join(", ")} inside "arguments". Nothing ran. Call ${d}.`);if(!Object.hasOwn(o,"arguments")||w(n,"\
arguments"))return o;let{name:u,...T}=o;return O(n,u===void 0||u===n.name?T:o)}function b(n,t){let{name:e,...r}=g(t)??{};if((e===void 0||e===m)&&Object.keys(r).join()==="arguments")return b(n,r.arguments);
if(typeof e!="string"||e===m)throw new a(`Name the tool to run. Nothing ran. Call ${d}.`);let[i,s]=y(n,e).filter(o=>o.name!==m);if(!i||s)throw new a(`${k(n,e)} Nothing ran.`);return{name:i.name,args:O(
i,r)}}function M(n,t,e){if(t!==m)return{name:t,args:g(e)??{}};try{return b(n,e)}catch(r){if(r instanceof a)return;throw r}}export{y as a,k as b,b as c,M as d};
