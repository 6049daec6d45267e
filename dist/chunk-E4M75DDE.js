import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var s="dsh-frugal verdict: ";async function a({options:{name:t},fiber:e}){return e?e.await().then(()=>e.state===2?[]:[`${t} waits for a service that this dsh lacks`],n=>[`${t}: ${n}`]):[`${t} could not be imported`]}async function d(t,{
preset:e}){let n=t.get("loader");if(await n.await(),e!==void 0)return await t.get("agentPresets").standingKeyFor(e),[];let o=[...n.entries()];if(!o.some(({options:r})=>r.name.endsWith("/trial.js")))return new Promise(
()=>{});let i=o.filter(({options:r})=>/^dsh-frugal(\/|$)/.test(r.name));return i.length===0?["dsh skipped the bundle"]:(await Promise.all(i.map(a))).flat()}function l(t,e){d(t,e).catch(n=>[n.message]).
then(n=>process.stdout.write(`
${s}${JSON.stringify(n)}
`,()=>process.exit(0)))}export{s as a,l as b};
