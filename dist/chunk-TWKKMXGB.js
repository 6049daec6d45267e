import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as l,e as D,f as E,g as F,h,i as C,j as A}from"./chunk-LV7AG7SV.js";import{a as g,c as m,e as w,h as k,i as $,j as v,k as P,m as j}from"./chunk-JP4KXXDZ.js";import"./chunk-UYKVRF7C.js";
import{b as R}from"./chunk-PUPHPAGQ.js";import"./chunk-I7SH3TZR.js";import{existsSync as S,lstatSync as L,mkdirSync as H,mkdtempSync as W,readdirSync as x,statSync as G,unlinkSync as K,writeFileSync as U}from"node:fs";import{cp as Y,rm as J,unlink as V}from"node:fs/promises";
import{join as u,sep as M}from"node:path";import{parseArgs as q}from"node:util";import{readFileSync as _}from"node:fs";var y={name:"Frugal (removed)",description:"The stock agent, kept so that older Frugal sessions can be resumed. Frugal 已卸载，此项仅用于恢复旧会话。",order:99};function I(t){let e={name:l,
version:"0.0.0",description:y.description,private:!0,type:"module",frugalStub:!0,exports:{".":"./stub.mjs","./package.json":"./package.json"},dsh:{bundle:{patch:"./cordis.patch.yml"}}};return new Map(
[["stub.mjs",_(new URL(import.meta.resolve("#dist/stub.js")))],["agent.cordis.yml",g([{id:"frugal-stub",name:"./stub.mjs",inject:j,config:{from:t}}])],["cordis.patch.yml",g([{insert:[{id:"frugal-stub",
name:l,config:{from:t,declare:y}}]}])],["preset.yml",g(y)],["package.json",`${JSON.stringify(e,void 0,2)}
`]])}var T="dsh-frugal-stub",p=t=>process.stdout.write(`${t}
`),b=t=>J(t,{recursive:!0,force:!0,maxRetries:5});function N(t,e){H(t,{recursive:!0});for(let[r,n]of e)L(u(t,r),{throwIfNoEntry:!1})?.isSymbolicLink()&&K(u(t,r)),U(u(t,r),n)}function B(t,e){let r=u(t.
directory,T),n=(...o)=>{let{ok:i,errors:s}=h(["pnpm",...o],{cwd:t.directory});if(!i)throw new Error(`"pnpm ${o.join(" ")}" failed in ${t.directory}. As for "dsh plugin", pnpm must be on PATH.
${s}`)},d=`profile "${t.name}"`;return{what:e?`Put the stub in ${d}${t.added?", in place of the bundle":""}.`:`Remove the bundle from ${d}.`,async act(){if(e?(N(r,e),n("add",`${l}@file:${T}`)):t.added&&
n("remove",l),F(t,e!==void 0),!e)for(let o of[r,u(t.directory,"node_modules",l)])await b(o)}}}function z({directory:t,stub:e},r){if(e)return x(t).some(o=>!r.has(o));if(!G(u(t,".git"),{throwIfNoEntry:!1})?.
isDirectory())return!0;let n=(...o)=>{let{ok:i,stdout:s}=h(["git","-c","core.fileMode=false","--git-dir=.git","--work-tree=.",...o],{cwd:t});return i?s:"unknown"};return n("status","--porcelain","--ig\
nored","--untracked-files=normal").replace(/^!! node_modules\/$/m,"").trim()!==""||/^[^H]/m.test(n("ls-files","-v").trim())||n("rev-list","-1","--all","--not","--remotes")!==""}function Q(t,e,r){let{directory:n}=t;
if(L(n).isSymbolicLink())return[{what:`Remove the link ${n}. Its target stays.`,act:()=>V(n)}];let d={what:`Back up ${n}, which may hold changes of yours.`,async act(){let i=W(m("dsh-frugal-backup-"));
return await Y(n,i,{recursive:!0,verbatimSymlinks:!0,filter:s=>s!==u(n,"node_modules")}),`The copy is ${i}`}},o={what:e?`Replace ${n} with the stub.`:`Delete ${n}.`,async act(){e&&N(n,e);let i=x(n).filter(
a=>!e?.has(a)).map(a=>u(n,a)),s=[];for(let a of e?i:[...i,n])await b(a).catch(()=>s.push(a));return s.length>0?`Still in use, and safe to delete later: ${s.join(", ")}`:void 0}};return z(t,r)?[d,o]:[o]}
function X(){let t=e=>P(k(v,void 0,e)).directory;try{let{from:e,toolkit:r}=$();return{from:e,store:t({storageDir:r?.storageDir})}}catch{return{from:"standard",store:t({})}}}function Z(t,e){let r=t&&A(
t,e.name);return r&&"presets"in r?r.presets==="declared":e.web}function tt(t,e,r){let n=r?e:void 0,d=D().filter(s=>!(s.stub&&n)),o=E().flatMap(s=>{let a=s.added||s.enabled;return s.copy?.stub&&n||!a&&
d.length===0?[]:n&&(a||t)&&Z(t,s)?[B(s,n)]:a?[B(s,void 0)]:[]}),i=new Set(e.keys());return[...o,...d.toReversed().flatMap(s=>Q(s,s.id===void 0?void 0:n,i))]}async function yt(t){let e={type:"boolean",
default:!1},{values:r}=q({args:t,options:{"dry-run":e,"no-stub":e,purge:e,dsh:{type:"string"}}}),{from:n,store:d}=X(),o=tt(C(r.dsh),I(n),!r["no-stub"]);o.length===0&&p(`Frugal is not installed in ${m()}\
.`);let i=[w(),m("dsh-frugal")],s=r.purge?i.filter(c=>S(c)):[],a=[...new Set([...i,d])].filter(c=>S(c)&&!s.some(f=>(c+M).startsWith(f+M))),O=s.map(c=>({what:`Delete ${c}.`,act:()=>b(c)}));S(m())&&process.
chdir(m());for(let c of[...o,...O]){p(r["dry-run"]?`Would do: ${c.what}`:c.what);try{let f=r["dry-run"]?void 0:await c.act();f&&p(`  ${f}`)}catch(f){throw new Error(`${R(f)}
The uninstall stopped at that step. Close dsh, and run it again.`,{cause:f})}}a.length>0&&p(`Your settings and stored data are kept. Delete them when you no longer want them:
  ${a.join(`
  `)}`),!(o.length===0||r["dry-run"])&&p(r["no-stub"]?"Restart dsh. Sessions of the Frugal preset can be read but not resumed. If it was your default preset, choose another.":"Restart dsh. Your sessio\
ns can still be resumed, as stock dsh.")}export{yt as run};
