import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var d=new Set("area base br col dd dt embed hr img input li link meta option p param source td th tr track wbr".split(" ")),f=/<(script|style)(?=[\s>])[^<>]*(?<!\/)>[^]*?(?:<\/\1|$)|<!--[^]*?(?:-->|$)/gi,
g=[...["script","style","noscript","template","svg"].map(e=>({selector:e,format:"skip"})),...[1,2,3,4,5,6].map(e=>({selector:`h${e}`,format:"titled",options:{mark:`${"#".repeat(e)} `}})),...["title","\
table","tr","caption","dt","dd","figcaption","summary","option"].map(e=>({selector:e,format:"block",options:{leadingLineBreaks:1,trailingLineBreaks:1}})),...["td","th"].map(e=>({selector:e,format:"cel\
l"})),...[["sup","^"],["sub","_"],["del","~~"],["s","~~"],["strike","~~"]].map(([e="",s])=>({selector:e,format:"marked",options:{mark:s}})),{selector:"img",format:"described"},{selector:"hr",options:{
length:3}},{selector:"ul",options:{itemPrefix:"- "}}];function h(e){let s=[];for(let[,l,p="",r=""]of e.replace(f,"").matchAll(/<(\/?)([a-z][a-z\d-]{0,40})([^<>]{0,2000})/gi)){let t=p.toLowerCase();if(!(d.
has(t)||r.endsWith("/")&&(t==="svg"||s.includes("svg")||s.includes("math")))&&(l?s.includes(t)&&(s.length=s.lastIndexOf(t)):s.push(t),s.length>500))return!0}return!1}async function k(e,{links:s=!1}={}){
if(e.length>4e6)throw new Error("the page is longer than 4000000 characters");if(h(e))throw new Error("the page nests more than 500 elements deep");let{convert:l}=await import("./chunk-SJOKNLR5.js"),
r=l(e,{wordwrap:!1,baseElements:{selectors:[]},selectors:[...g,{selector:"a",options:{ignoreHref:!s,hideLinkHrefIfSameAsText:!0}}],formatters:{titled(t,i,n,o){n.openBlock({leadingLineBreaks:2}),n.addInline(
o.mark),i(t.children,n),n.closeBlock({trailingLineBreaks:1})},marked({children:t},i,n,{mark:o}){if(t.length===0)return;let c=t.length===1&&/^\w+$/.test(t[0].data??""),[a,m]=o==="~~"?[o,o]:c?[o,""]:[`${o}\
(`,")"];n.addInline(a),i(t,n),n.addInline(m)},cell(t,i,n){let[o,c]=t.children.filter(a=>a.type!=="text"||a.data?.trim());n.addInline("| "),i(o&&!c&&(o.name==="p"||o.name==="div")?o.children:t.children,
n),n.addInline(" ")},described(t,i,n){t.attribs?.alt&&n.addInline(`[image: ${t.attribs.alt}]`)}}}).split(`
`).map(t=>t.trimEnd());return r.filter((t,i)=>t||r[i-1]).join(`
`).trim().toWellFormed()}export{k as a};
