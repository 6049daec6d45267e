import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var c=new Set("area base br col dd dt embed hr img input li link meta option p param source td th tr track wbr".split(" ")),p=[...["script","style","noscript","template","svg"].map(t=>({selector:t,format:"\
skip"})),...[1,2,3,4,5,6].map(t=>({selector:`h${t}`,format:"titled",options:{mark:`${"#".repeat(t)} `}})),...["title","table","tr","caption","dt","dd","figcaption","summary","option"].map(t=>({selector:t,
format:"block",options:{leadingLineBreaks:1,trailingLineBreaks:1}})),...["td","th"].map(t=>({selector:t,format:"inlineSurround",options:{prefix:"| ",suffix:" "}})),{selector:"img",format:"described"},
{selector:"hr",options:{length:3}},{selector:"ul",options:{itemPrefix:"- "}}];function m(t){let n=[];for(let[,s,a="",r=""]of t.matchAll(/<(\/?)([a-z][a-z\d-]{0,40})([^<>]{0,2000})/gi)){let e=a.toLowerCase();
if(!(c.has(e)||r.endsWith("/")&&(e==="svg"||n.includes("svg")||n.includes("math")))&&(s?n.includes(e)&&(n.length=n.lastIndexOf(e)):n.push(e),n.length>500))return!0}return!1}async function f(t,{links:n=!1}={}){
if(t.length>4e6)throw new Error("the page is longer than 4000000 characters");if(m(t))throw new Error("the page nests more than 500 elements deep");let{convert:s}=await import("./chunk-SJOKNLR5.js"),
r=s(t,{wordwrap:!1,baseElements:{selectors:[]},selectors:[...p,{selector:"a",options:{ignoreHref:!n,hideLinkHrefIfSameAsText:!0}}],formatters:{titled(e,i,o,l){o.openBlock({leadingLineBreaks:2}),o.addInline(
l.mark),i(e.children,o),o.closeBlock({trailingLineBreaks:1})},described(e,i,o){e.attribs?.alt&&o.addInline(`[image: ${e.attribs.alt}]`)}}}).split(`
`).map(e=>e.trimEnd());return r.filter((e,i)=>e||r[i-1]).join(`
`).trim().toWellFormed()}export{f as a};
