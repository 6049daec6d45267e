#!/usr/bin/env node
import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var i=new Map([["report",{usage:"[SESSION | FILE | FOLDER | --all] [--json]",load:()=>import("./chunk-BO63ADM5.js")}],["search",{usage:"--tools FILE --queries FILE.jsonl [--limit N]",load:()=>import("./chunk-CUKUMOPI.js")}],
["slim",{usage:"FILE [--tool NAME] [--command TEXT] [--after FILE] [--json]",load:()=>import("./chunk-GJ7QN5SQ.js")}],["doctor",{usage:"[--dsh PATH]",load:()=>import("./chunk-SFBZHV7A.js")}],
["uninstall",{usage:"[--dry-run] [--purge] [--no-stub] [--dsh PATH]",load:()=>import("./chunk-BGEH2Q6S.js")}]]),t=`Usage:
${[...i].map(([o,s])=>`  dsh-frugal ${o} ${s.usage}
`).join("")}`;async function d([o="--help",...s]){if([o,...s].some(n=>n==="--help"||n==="-h")){process.stdout.write(t);return}let r=i.get(o);if(!r)throw new Error(`unknown command "${o}"
${t}`);let[e=0,a=0]=process.versions.node.split(".").map(Number);if(e<22||e===22&&a<19)throw new Error(`this needs Node 22.19 or later, and it is running on ${process.versions.node}`);await(await r.load()).
run(s)}process.stdout.on("error",o=>process.exit(o.code==="EPIPE"?0:1));d(process.argv.slice(2)).catch(o=>{process.stderr.write(`dsh-frugal: ${o.message}
`),process.exitCode=1});
