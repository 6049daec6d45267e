import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as l,e as E,f as F,g as D,h as w,i as A,j as B,k as I}from"./chunk-MAX34257.js";import{a as g,c as m,e as v,j as R,k as P,m as h,n as C,p as j}from"./chunk-QZGRWMFX.js";import"./chunk-5DY7R5TX.js";
import"./chunk-JVI5DBEE.js";import{b as y}from"./chunk-PUPHPAGQ.js";import"./chunk-I7SH3TZR.js";import{existsSync as k,lstatSync as x,mkdirSync as W,mkdtempSync as G,readdirSync as O,statSync as K,unlinkSync as U,writeFileSync as Y}from"node:fs";import{cp as J,rm as V,unlink as q}from"node:fs/promises";
import{join as u,sep as M}from"node:path";import{parseArgs as z}from"node:util";import{readFileSync as H}from"node:fs";var b={name:"Frugal (removed)",description:"The stock agent, kept so that older Frugal sessions can be resumed. Frugal 已卸载，此项仅用于恢复旧会话。",order:99};function S(t){let e={name:l,
version:"0.0.0",description:b.description,private:!0,type:"module",frugalStub:!0,exports:{".":"./stub.mjs","./package.json":"./package.json"},dsh:{bundle:{patch:"./cordis.patch.yml"}}};return new Map(
[["stub.mjs",H(new URL(import.meta.resolve("#dist/stub.js")))],["agent.cordis.yml",g([{id:"frugal-stub",name:"./stub.mjs",inject:j,config:{from:t}}])],["cordis.patch.yml",g([{insert:[{id:"frugal-stub",
name:l,config:{from:t,declare:b}}]}])],["preset.yml",g(b)],["package.json",`${JSON.stringify(e,void 0,2)}
`]])}var T="dsh-frugal-stub",p=t=>process.stdout.write(`${t}
`),$=t=>V(t,{recursive:!0,force:!0,maxRetries:5});function _(t,e){W(t,{recursive:!0});for(let[s,r]of e)x(u(t,s),{throwIfNoEntry:!1})?.isSymbolicLink()&&U(u(t,s)),Y(u(t,s),r)}function L(t,e){let s=u(t.
directory,T),r=(...n)=>{let{ok:o,errors:i}=w(["pnpm",...n],{cwd:t.directory});if(!o)throw new Error(`"pnpm ${n.join(" ")}" failed in ${t.directory}. As for "dsh plugin", pnpm must be on PATH.
${i}`)},d=`profile "${t.name}"`;return{what:e?`Put the stub in ${d}${t.added?", in place of the bundle":""}.`:`Remove the bundle from ${d}.`,async act(){if(e?(_(s,e),r("add",`${l}@file:${T}`)):t.added&&
r("remove",l),D(t,e!==void 0),!e)for(let n of[s,u(t.directory,"node_modules",l)])await $(n)}}}function Q({directory:t,stub:e},s){if(e)return O(t).some(n=>!s.has(n));if(!K(u(t,".git"),{throwIfNoEntry:!1})?.
isDirectory())return!0;let r=(...n)=>{let{ok:o,stdout:i}=w(["git","-c","core.fileMode=false","--git-dir=.git","--work-tree=.",...n],{cwd:t});return o?i:"unknown"};return r("status","--porcelain","--ig\
nored","--untracked-files=normal").replace(/^!! node_modules\/$/m,"").trim()!==""||/^[^H]/m.test(r("ls-files","-v").trim())||r("rev-list","-1","--all","--not","--remotes")!==""}function X(t,e,s){let{directory:r}=t;
if(x(r).isSymbolicLink())return[{what:`Remove the link ${r}. Its target stays.`,act:()=>q(r)}];let d={what:`Back up ${r}, which may hold changes of yours.`,async act(){let o=G(m("dsh-frugal-backup-"));
return await J(r,o,{recursive:!0,verbatimSymlinks:!0,filter:i=>i!==u(r,"node_modules")}),`The copy is ${o}`}},n={what:e?`Replace ${r} with the stub.`:`Delete ${r}.`,async act(){e&&_(r,e);let o=O(r).filter(
c=>!e?.has(c)).map(c=>u(r,c)),i=[];for(let c of e?o:[...o,r])await $(c).catch(()=>i.push(c));return i.length>0?`Still in use, and safe to delete later: ${i.join(", ")}`:void 0}};return Q(t,s)?[d,n]:[n]}
function N(t){try{return S(R(I(t,"core")))}catch(e){throw new Error(`Nothing was removed, since the stub needs "from". Correct the settings, or pass --no-stub.
${y(e)}`,{cause:e})}}function Z(t,e){let s=E().filter(n=>!(n.stub&&e)),r=F().flatMap(n=>{let o=n.added||n.enabled;if(n.copy?.stub&&e||!o&&s.length===0)return[];let i=e&&t?B(t,n.name):void 0,c=i&&"pres\
ets"in i?i:void 0,a=c?c.presets==="declared":n.web;return e&&(o||t)&&a?[L(n,N(c))]:o?[L(n,void 0)]:[]}),d=new Set(S("").keys());return[...r,...s.toReversed().flatMap(n=>X(n,e&&n.id!==void 0?N():void 0,
d))]}async function ht(t){let e={type:"boolean",default:!1},{values:s}=z({args:t,options:{"dry-run":e,"no-stub":e,purge:e,dsh:{type:"string"}}}),r=C(h.catch(h.parse({})).parse({storageDir:P().toolkit?.
storageDir})).directory,d=Z(A(s.dsh),!s["no-stub"]);d.length===0&&p(`Frugal is not installed in ${m()}.`);let n=[v(),m("dsh-frugal")],o=s.purge?n.filter(a=>k(a)):[],i=[...new Set([...n,r])].filter(a=>k(
a)&&!o.some(f=>(a+M).startsWith(f+M))),c=o.map(a=>({what:`Delete ${a}.`,act:()=>$(a)}));k(m())&&process.chdir(m());for(let a of[...d,...c]){p(s["dry-run"]?`Would do: ${a.what}`:a.what);try{let f=s["dr\
y-run"]?void 0:await a.act();f&&p(`  ${f}`)}catch(f){throw new Error(`${y(f)}
The uninstall stopped at that step. Close dsh, and run it again.`,{cause:f})}}i.length>0&&p(`Your settings and stored data are kept. Delete them when you no longer want them:
  ${i.join(`
  `)}`),!(d.length===0||s["dry-run"])&&p(s["no-stub"]?"Restart dsh. Sessions of the Frugal preset can be read but not resumed. If it was your default preset, choose another.":"Restart dsh. Your sessio\
ns can still be resumed, as stock dsh.")}export{ht as run};
