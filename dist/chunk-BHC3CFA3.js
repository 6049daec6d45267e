import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{createHash as e}from"node:crypto";import{setImmediate as s}from"node:timers/promises";var n=1<<20;async function g(r){let i=e("sha256");for(let t=0;t<r.length;t+=n)t>0&&await s(),i.update(r.slice(
t,t+n),"utf16le");return i.digest("base64")}export{g as a};
