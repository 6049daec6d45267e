import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as T}from"./chunk-757GDYQ7.js";import{g as s}from"./chunk-GP2IXVBB.js";import{d as i,f as E,g as e,i as m,k as z,m as W}from"./chunk-JKFRYCGE.js";var w="pocket",L=["收起工具","关掉工具","锁上工具","收起口袋","关掉口袋","close the pocket","close the pockets","put the tools away"],S=["ego_"],b={id:i().regex(/^\S+$/,"Write it a\
s one word").optional(),prefixes:s.pipe(m(i()).min(1)),metaTool:i().regex(/^[\w-]{1,64}$/,"Use up to 64 letters, digits, _ and -").optional(),hint:i().optional(),openWords:s.optional()},j=z({...b,turnEnd:e().
optional(),hold:e().optional(),autoOpen:e().optional(),closeWords:s.optional()}),B=z({enabled:e().default(!0),delivery:W(["tail","array"]).default("tail"),openTokens:E().min(200).default(1500),skills:e().
default(!0),...b,prefixes:b.prefixes.optional(),turnEnd:e().default(!0),hold:e().default(!1),autoOpen:e().default(!0),closeWords:s.default(L),groups:m(j).default([])});function G(a,t){let{id:l,prefixes:n,
metaTool:d,hint:p,openWords:u}=a,{turnEnd:f=t.turnEnd,hold:c=t.hold,autoOpen:g=t.autoOpen,closeWords:y=t.closeWords}=a,r=n[0].replace(/^mcp__|[_*.-]{1,9}$/gi,"")||n[0];return{id:l??r,prefixes:n,metaTool:d,
hint:p,openWords:u,behaviour:{turnEnd:f,hold:c,autoOpen:g,closeWords:y}}}var A=B.transform((a,t)=>{let{enabled:l,delivery:n,openTokens:d,skills:p,turnEnd:u,hold:f,autoOpen:c,closeWords:g,groups:y,...r}=a,
x={turnEnd:u,hold:f,autoOpen:c,closeWords:g},h=[...Object.values(r).some(o=>o!==void 0)?[{...r,prefixes:r.prefixes??S}]:[],...y].map(o=>G(o,x)),k={id:h.map(o=>o.id.toLowerCase()),metaTool:[w,...T,...h.
flatMap(o=>o.metaTool??[])]};for(let[o,O]of Object.entries(k)){let v=O.find((C,_)=>O.indexOf(C)<_);v&&t.issues.push({code:"custom",path:[o],input:v,message:`That is taken. Give each group its own ${o}`})}
return{enabled:l,delivery:n,openTokens:d,skills:p,behaviour:x,groups:h}});export{w as a,A as b};
