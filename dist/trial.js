import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import"./chunk-JWNO2FC6.js";var a="dsh-frugal verdict: ";async function d({options:{name:t},fiber:e}){return e?e.await().then(()=>e.state===2?[]:[`${t} waits for a service that this dsh lacks`],r=>[`${t}: ${r}`]):[`${t} could not be imported`]}async function l(t,{
preset:e}){let r=t.get("loader");if(await r.await(),e!==void 0)return await t.get("agentPresets").standingKeyFor(e),[];let o=[...r.entries()];if(!o.some(({options:n})=>n.name.endsWith("/trial.js")))return new Promise(
()=>{});let i=o.filter(({options:n})=>/^dsh-frugal(\/|$)/.test(n.name));return i.length===0?["dsh skipped the bundle"]:(await Promise.all(i.map(d))).flat()}function s(t,e){l(t,e).catch(r=>[r.message]).
then(r=>process.stdout.write(`
${a}${JSON.stringify(r)}
`,()=>process.exit(0)))}var g={name:"dsh-frugal/trial",inject:[],apply:(t,e)=>s(t,e)};export{g as default};
