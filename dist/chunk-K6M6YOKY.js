import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var m=new Set("area base br col dd dt embed hr img input li link meta option p param source td th tr track wbr".split(" ")),d=/<(script|style)(?=[\s>])[^<>]*(?<!\/)>[^]*?(?:<\/\1|$)|<!--[^]*?(?:-->|$)/gi,
f=[...["script","style","noscript","template","svg"].map(e=>({selector:e,format:"skip"})),...[1,2,3,4,5,6].map(e=>({selector:`h${e}`,format:"titled",options:{mark:`${"#".repeat(e)} `}})),...["title","\
table","tr","caption","dt","dd","figcaption","summary","option"].map(e=>({selector:e,format:"block",options:{leadingLineBreaks:1,trailingLineBreaks:1}})),...["td","th"].map(e=>({selector:e,format:"cel\
l"})),...[["sup","^",""],["sub","_",""],["del","~~","~~"],["s","~~","~~"],["strike","~~","~~"]].map(([e="",n,s])=>({selector:e,format:"inlineSurround",options:{prefix:n,suffix:s}})),{selector:"img",format:"\
described"},{selector:"hr",options:{length:3}},{selector:"ul",options:{itemPrefix:"- "}}];function h(e){let n=[];for(let[,s,l="",a=""]of e.replace(d,"").matchAll(/<(\/?)([a-z][a-z\d-]{0,40})([^<>]{0,2000})/gi)){
let t=l.toLowerCase();if(!(m.has(t)||a.endsWith("/")&&(t==="svg"||n.includes("svg")||n.includes("math")))&&(s?n.includes(t)&&(n.length=n.lastIndexOf(t)):n.push(t),n.length>500))return!0}return!1}async function g(e,{
links:n=!1}={}){if(e.length>4e6)throw new Error("the page is longer than 4000000 characters");if(h(e))throw new Error("the page nests more than 500 elements deep");let{convert:s}=await import("./chunk-SJOKNLR5.js"),
a=s(e,{wordwrap:!1,baseElements:{selectors:[]},selectors:[...f,{selector:"a",options:{ignoreHref:!n,hideLinkHrefIfSameAsText:!0}}],formatters:{titled(t,r,o,i){o.openBlock({leadingLineBreaks:2}),o.addInline(
i.mark),r(t.children,o),o.closeBlock({trailingLineBreaks:1})},cell(t,r,o){let[i,p]=t.children.filter(c=>c.type!=="text"||c.data?.trim());o.addInline("| "),r(i&&!p&&(i.name==="p"||i.name==="div")?i.children:
t.children,o),o.addInline(" ")},described(t,r,o){t.attribs?.alt&&o.addInline(`[image: ${t.attribs.alt}]`)}}}).split(`
`).map(t=>t.trimEnd());return a.filter((t,r)=>t||a[r-1]).join(`
`).trim().toWellFormed()}export{g as a};
