#!/usr/bin/env node
import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var a=new Map([["report",{usage:"[SESSION | FILE | FOLDER | --all] [--json]",load:()=>import("./chunk-EIDFPPRD.js")}],["search",{usage:"--tools FILE --queries FILE.jsonl [--limit N]",load:()=>import("./chunk-C3BKFBIN.js")}],
["slim",{usage:"FILE [--tool NAME] [--command TEXT] [--after FILE] [--json]",load:()=>import("./chunk-XU32Z5JD.js")}],["doctor",{usage:"[--dsh PATH]",load:()=>import("./chunk-7RVYBN66.js")}],
["uninstall",{usage:"[--dry-run] [--purge] [--no-stub] [--dsh PATH]",load:()=>import("./chunk-HVS5WULU.js")}]]),n=`Usage:
${[...a].map(([o,s])=>`  dsh-frugal ${o} ${s.usage}
`).join("")}`;async function t([o="--help",...s]){if([o,...s].some(e=>e==="--help"||e==="-h")){process.stdout.write(n);return}let r=a.get(o);if(!r)throw new Error(`unknown command "${o}"
${n}`);await(await r.load()).run(s)}process.stdout.on("error",o=>process.exit(o.code==="EPIPE"?0:1));t(process.argv.slice(2)).catch(o=>{process.stderr.write(`dsh-frugal: ${o.message}
`),process.exitCode=1});
