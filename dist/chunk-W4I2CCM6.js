import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as y,b as I,c as R,d as k,e as _,f as A,h,i as N,j as S}from"./chunk-6UNREXUG.js";import{b as E}from"./chunk-E4XHAE4A.js";import{a as D}from"./chunk-VIK6X4A6.js";import{b as M}from"./chunk-73M43DB7.js";
import"./chunk-757GDYQ7.js";import{f as B,h as H}from"./chunk-DS46OAH3.js";import{b as F,c as j}from"./chunk-N726ARL3.js";import"./chunk-7X4NSLK2.js";import"./chunk-AKPQJMIB.js";
import"./chunk-NBFK5XGQ.js";import"./chunk-4BNTQTN5.js";import"./chunk-CRFHMTKT.js";import{b as O}from"./chunk-PUPHPAGQ.js";import"./chunk-BWI4QXWY.js";import{c as g,e as w,
f as C,i as x,k as P,l as p}from"./chunk-GP2IXVBB.js";import"./chunk-JKFRYCGE.js";import{a as T}from"./chunk-E4M75DDE.js";import"./chunk-JJ4C2NLJ.js";import{existsSync as V}from"node:fs";import{parseArgs as ae}from"node:util";import{existsSync as Y,mkdirSync as G,mkdtempSync as Z,realpathSync as q,rmSync as Q,symlinkSync as X,unlinkSync as ee,writeFileSync as te}from"node:fs";import{tmpdir as ne}from"node:os";import{dirname as oe,
join as b}from"node:path";function W(n){return G(oe(n),{recursive:!0}),n}function se(n){let e=n.split(/\r?\n/).map(t=>t.trim());return e.find(t=>/^\w*Error\b/.test(t))??(e.filter(Boolean).slice(0,3).join(" ")||"dsh ended witho\
ut a word")}function z(n,e,t){let s=Z(b(ne(),"dsh-frugal-trial-")),r=(o,a)=>te(W(b(s,o)),JSON.stringify(a)),[i,d]="bundle"in e?[e.bundle.directory,b(s,"profiles/web/node_modules",y)]:[R(),b(s,".agent-\
presets")];try{if(X(q(i),W(d),"junction"),"bundle"in e){let u={bundles:[...I,y]};r("profiles/web/package.json",{name:"trial",private:!0,dependencies:{[y]:"*"},dsh:{profile:u}})}let o="preset"in e?e:{};
r("cordis.patch.yml",[{insert:[{id:"frugal-trial",name:import.meta.resolve("#dist/trial.js"),config:o}]}]),r("dsh-frugal.yml",t);let a={DSH_HOME:s,DEEPSEEK_API_KEY:void 0},{stdout:f,errors:c}=h([...n.
command,"web","--no-open","--host","127.0.0.1","--port","0"],{cwd:s,env:a}),l=f.split(`
`).find(u=>u.startsWith(T));return l===void 0?[se(c)]:JSON.parse(l.slice(T.length))}finally{Y(d)&&ee(d),Q(s,{recursive:!0,force:!0,maxRetries:5})}}var v=(n,e)=>`dsh plugin --profile ${n} add ${e}`,$="<repository URL>",L=({enabled:n,copy:e})=>n&&e?.stub===!1;function J(n,e,t,s){return e?e.length===0?{level:"ok",text:`${n} mounts. ${t}`}:{level:"p\
roblem",text:`${n} does not mount: ${e.join("; ")}`,advice:s}:{level:"note",text:`${n} is installed. Whether it mounts was not tried.`}}function re({directory:n,stub:e},{profiles:t}){let s=`This dsh n\
o longer reads .agent-presets, so it ignores the ${e?"stub":"clone"} in ${n}.`;return t.some(({web:i,enabled:d,copy:o})=>i&&d&&o&&(e||!o.stub))?{level:"note",text:`${s} The bundle stands in for it.`}:
{level:"problem",text:s,advice:`${e?"To resume older Frugal sessions":"To use Frugal, and to resume its sessions"}, run: ${v("web",`"${n}"`)}`}}function ie(n,e){let{directory:t,id:s,stub:r,version:i}=n;
if(e.presets==="declared")return[re(n,e)];if(r)return[{level:"note",text:`${t} is the stub that keeps older sessions resumable.`,advice:"To install the clone again, delete that folder first. The bundl\
e can be added beside it."}];let d=e.clones.some(u=>u.id===p),o=`Move it to ${k()}${d?", in place of what is there":""}.`;if(s===void 0)return[{level:"problem",text:`dsh skips the clone in ${t}. It re\
ads only real folders directly in .agent-presets, named with a-z, 0-9 and "-".`,advice:o}];let a=`The clone ${i} in ${t}`,c=J(a,e.mount({preset:s}),"It serves the sessions for which you pick Frugal.",
'Check "from" in the settings, and run "git status" and "git pull" in that folder.');if(s===p)return[c];let l=`That folder's name makes the preset "${s}". "applyTo: preset" and the bundle know only "${p}\
".`;return[c,{level:"problem",text:l,advice:`${o} Sessions made so far resume only while a folder "${s}" exists, so leave a copy if you need them.`}]}function le({name:n,web:e,composition:t},{settings:s,
clones:r,profiles:i}){let{presets:d,declaredIds:o=[]}=t??{},a='Set "applyTo: all" in the settings';if(d==="declared"&&(!o.includes(s.from)||o.includes(p))){let c=o.includes(p)?`another row declares "${p}\
"`:`"from" is "${s.from}"`,l=o.includes(p)?"Remove that row from your cordis.patch.yml.":`Set "from" to one of: ${o.join(", ")}.`;return[{level:"problem",text:`The bundle cannot offer its preset in pr\
ofile "${n}", because ${c}.`,advice:l}]}return s.applyTo==="all"?[]:d==="none"||!d&&!e?[{level:i.some(l=>l.web&&L(l))?"note":"problem",text:`"applyTo" is "preset", and profile "${n}" has no presets, s\
o Frugal serves nothing there.`,advice:`${a}.`}]:d!=="folders"||r.some(c=>c.id===p)?[]:[{level:"problem",text:`"applyTo" is "preset", but profile "${n}" has no Frugal preset to pick: on this dsh only \
the clone offers one.`,advice:`${a}, or run: git clone ${$} "${k()}"`}]}function de(n,e){let{name:t,added:s,enabled:r,copy:i,composition:d}=n,o=`Run: ${v(t,$)}`;if(!s&&!r)return[];if(!i)return[{level:"\
problem",text:`Profile "${t}" lists the bundle, but its files are missing.`,advice:o}];if(i.stub)return[{level:"note",text:`Profile "${t}" has the stub that keeps older sessions resumable.`}];let a=`T\
he bundle ${i.version} in profile "${t}"`,f=d?.rows.filter(u=>u.id?.startsWith("frugal-")&&u.disabled===!0).map(u=>u.id)??[];if(!r||f.includes("frugal-core"))return[{level:"problem",text:`${a} is turn\
ed off.`,advice:`Turn it on in dsh's plugin settings, or remove "disabled" from its row in cordis.patch.yml.`}];let c=e.settings.applyTo==="all"?"It serves every session.":"It serves only sessions of \
the Frugal preset.",l=f.length>0?[{level:"note",text:`Profile "${t}" turns off ${f.join(", ")}.`}]:[];return[J(a,e.mount({bundle:i}),c,o),...l,...le(n,e)]}function K(n){let{clones:e,profiles:t,presets:s}=n,
r=[...e.flatMap(o=>ie(o,n)),...t.flatMap(o=>de(o,n))],i=e.some(o=>!o.stub);if(!i&&!t.some(o=>o.added&&!o.copy?.stub))return[...r,{level:"problem",text:`Frugal is not installed in ${g()}.`,advice:`Run:\
 ${v("web",$)}`}];s!=="declared"&&e.some(o=>!o.stub&&o.id!==void 0)&&t.some(o=>o.web&&L(o))&&r.push({level:"note",text:"With both installed, the clone serves sessions of the Frugal preset, and the bun\
dle leaves those alone."});for(let{name:o}of t.filter(a=>!a.added&&!(a.web&&i)))r.push({level:"note",text:`Profile "${o}" runs without Frugal.`,advice:`To change that, run: ${v(o,$)}`});return r}var ce={deferred:E,pocket:M,toolkit:F,ledger:D};function m({level:n,text:e,advice:t}){process.stdout.write(`${n.padEnd(8)}${e.replaceAll(`
`,`
        `)}
${t?`        → ${t}
`:""}`),n==="problem"&&(process.exitCode=1)}function U(n,e){let t=n?.rows.find(s=>s.id===`frugal-${e}`)?.config;return JSON.stringify(t??null).includes('"__jsExpr"')?void 0:t}function ue(n){let e=new Set,
t=r=>{try{return r()}catch(i){e.add(O(i));return}};return{settings:[void 0,...n].map(r=>{let i=U(r,"core"),d=t(()=>P(i));for(let[o,a]of Object.entries(ce))t(()=>x(a,U(r,o),d?.[o],[o]));return r&&i===void 0?
void 0:d}).findLast(Boolean)??C.parse({}),problems:[...e]}}function fe(n){return A().map(e=>{let t=n&&(e.web||e.added)?S(n,e.name):void 0;if(!t||"presets"in t)return{...e,composition:t};let s=/^\w*Error\b.*/m.
exec(t.error)?.[0]??t.error;return m({level:"problem",text:`dsh cannot load profile "${e.name}": ${s}`}),e})}function pe(n,e){let t=e.find(r=>r.web),s=t||!n||!V(g())?t?.composition:S(n,"web");return s&&
"presets"in s?s.presets:void 0}async function me(n){let e=()=>h(["pwsh","-Version"]).ok?"pwsh":"powershell",{stdout:t,errors:s}=h(process.platform==="win32"?[e(),"-NoProfile","-EncodedCommand",Buffer.
from(n,"utf16le").toString("base64")]:["bash","-c",n]);return t||s}async function ge(n){let e=j(n),t=new H(e);return(await B(me,t).finally(()=>t.close())).map(({name:r,ok:i,optional:d,detail:o})=>({level:i?
"ok":d?"note":"problem",text:`${r==="store"?`The store in ${e.directory}`:`ctk_execute, ${r}`}: ${o}`,advice:i?void 0:r==="store"?'Set "toolkit.storageDir" to a folder that you can write to.':"Put it \
on PATH to run such code."}))}async function ze(n){let{values:e}=ae({args:n,options:{dsh:{type:"string"}}}),t=N(e.dsh);m(t?{level:"ok",text:`dsh ${t.version} (${t.source}), with its home in ${g()}`}:{
level:"problem",text:"dsh is not on PATH, so what it loads cannot be checked.",advice:"Run this again with --dsh PATH."});let s=fe(t),{settings:r,problems:i}=ue(s.map(l=>l.composition));for(let l of i)
m({level:"problem",text:l,advice:"Correct it and restart dsh. Until then Frugal does not mount."});let d=i.length===0;d&&m({level:"ok",text:`Settings: ${w()} ${V(w())?"is valid":"is absent, so the def\
aults apply"}.`});let o=_(),a=l=>t&&d?z(t,l,r):void 0;for(let l of K({presets:pe(t,s),clones:o,profiles:s,settings:r,mount:a}))m(l);let f=[...o,...s.map(l=>l.copy)].some(l=>l&&!l.stub),c=d&&f?x(F,void 0,
r.toolkit):void 0;if(c?.enabled)for(let l of await ge(c))m(l)}export{ze as run};
