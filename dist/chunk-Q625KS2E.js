import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var u=`[stderr]
`,b="/tmp/dsh-spill/session-9a09ca29432b";function m(i,t,e){return((i[t]??0)&192)===128?m(i,t+e,e):t}function $(i,t){let e=Buffer.from(i.slice(-t-1));return e.toString("utf8",m(e,Math.max(0,e.length-t),
1))}function v(i,t){let e=Buffer.from(i.slice(0,t+1));return e.toString("utf8",0,m(e,t,-1))}function g(i){return Buffer.byteLength(i)<=64e3?i:`${$(i,64e3)}
[output truncated; full output: ${b}/stream.log]`}function T(i){let t=i.startsWith(u)?0:i.lastIndexOf(`
${u}`)+1;if(!i.startsWith(u,t))return g(i);let e=g(i.slice(0,t));return`${e}${e===""||e.endsWith(`
`)?"":`
`}${u}${g(i.slice(t+u.length))}`}function M(i,t){if(t==="read")return i;let e=t==="bash"||t==="pwsh"?T(i):i,n=Buffer.byteLength(e);if(n<=5e4)return e;let s=d=>`

(Omitted ${d} bytes. Full formatted result stored at: ${b}/600523ba4bfb-${t}.txt. Use read with offset/limit, or grep this path to search within it.)`,r=5e4-Buffer.byteLength(s(n)),a=v(e,Math.ceil(r/2))+
$(e,Math.floor(r/2));return a+s(n-Buffer.byteLength(a))}var y=new Map([["sudo",/^-[ugChpRT]$/],["doas",/^-[uC]$/],["env",/^-[uC]$/],["exec",/^-a$/],["nice",/^-n$/],["ionice",/^-[cn]$/],["time",/^-[fo]$/],["timeout",/^-[ks]$/],["stdbuf",/^-[ioe]$/],["xargs",
/^-[InPLdsEa]$/],["command",void 0],["builtin",void 0],["nohup",void 0],["setsid",void 0],["busybox",void 0]]),S=new Map([["{","}"],["if","fi"],["for","done"],["while","done"],["until","done"]]),k=new Set(
["then","else","elif","do","!"]),x={bash:{operator:/&>>?|\d?(?:<<<|<<-?|[<>]&|>>|>\||[<>](?!\())|&&|\|[|&]?|[;&()\n]/y,blank:/(?:[ \t\r]|\\\r?\n)+|#[^\n]*/y,plain:/[^ \t\r\n;&|()<>'"\\`$]+/y,escape:"\\"},
pwsh:{operator:/[\d*]?(?:>&|>>?)|&&|\|\|?|[;&(){}\n]/y,blank:/(?:[ \t\r]|`\r?\n)+|<#[^]*?(?:#>|$)|#[^\n]*/y,plain:/[^ \t\r\n;&|(){}>'"`$@]+/y,escape:"`"}},c=class extends Error{},w=class i{text;dialect;segments=[];heredocs=[];at=0;depth;constructor(t,e,n){
this.text=t,this.dialect=e,this.depth=n}list(t){if(++this.depth>20)throw new c;let e=this.segments.length,n=[],s=[],r=[],a=!1,d=o=>{if(n.length+r.length+s.length===0)return;let h=this.command(n,a);(h.
length>0||this.assigns(n))&&f(r,"captured");for(let p of h)this.segments.push(p);if(r=r.concat(h),s.length*r.length>1e6)throw new c;for(let p of r)p.redirections=p.redirections.concat(s);s.some(R)&&f(
r,"file"),o&&f(r,"pipe"),[n,s,r,a]=[[],[],[],o]},l=o=>o.forEach(h=>r.push(h));for(;;){let o=this.token();if(!o&&t)throw new c;if(!o)break;if("word"in o){let h=this.dialect==="bash"&&!o.quoted&&n.length===
0?o.word:"";if(h===t)break;h==="for"&&this.skipLoopHead(),S.has(h)?l(this.list(S.get(h))):k.has(h)||n.push(o.word)}else{if(o.operator===t)break;if(o.operator==="(")l(this.list(")"));else if(o.operator===
"{")l(this.list("}"));else{if(o.operator===")"||o.operator==="}")throw new c;/[<>]/.test(o.operator)?s.push(this.redirection(o.operator)):d(o.operator==="|"||o.operator==="|&")}}}return d(!1),this.depth--,
this.segments.slice(e)}assigns([t,e]){return this.dialect==="pwsh"&&e==="="&&!!t?.startsWith("$")}skipLoopHead(){for(let t=this.token();t;t=this.token())if("word"in t&&t.word==="do")return}redirection(t){
let e=this.token();if(!e||!("word"in e))throw new c;return/^\d?<<-?$/.test(t)&&this.heredocs.push(e.word),{operator:t,target:e.word}}command(t,e){let n=this.assigns(t),[s,...r]=L(n?t.slice(2):t);if(s===
void 0)return[];let a=E(s);if(this.dialect==="pwsh"&&/^(?:if|elseif|else|foreach|for|while|try|catch|finally)$/.test(a)&&!e)return[];let d=_(a,r),l=d?new i(d.script,d.dialect,this.depth+4).list():[{word:a,
args:r,redirections:[],output:"terminal",fed:e}];return n&&f(l,"captured"),l}match(t){t.lastIndex=this.at;let e=t.exec(this.text)?.[0];return this.at+=e?.length??0,e}token(){let t=x[this.dialect];for(;this.
match(t.blank););if(this.at>=this.text.length)return;let e=this.match(t.operator);if(e===`
`&&this.skipHeredocs(),e)return{operator:e};let n=this.at,s="";for(let r=this.part();r!==void 0;r=this.part()){s+=r;let a=this.dialect==="pwsh"&&this.at-n<200&&/^\$[\w:]+(?==)|^=(?=.)/.exec(this.text.
slice(n,this.at));if(a&&(this.at=n+a[0].length),a)return{word:a[0],quoted:!1}}if(this.at===n)throw new c;return{word:s,quoted:s.length!==this.at-n}}skipHeredocs(){for(let t of this.heredocs.splice(0))
for(;this.at<this.text.length&&this.match(/[^\n]*\n?/y)?.trim()!==t;);}part(){let{plain:t,escape:e}=x[this.dialect],n=this.match(t)??this.substitution();if(n!==void 0)return n;let s=this.text[this.at];
return s===e?this.match(/[^](?:\r?\n|[^])?/y)?.slice(1).replace(/\r?\n/,""):s==='"'?this.doubleQuoted():s==="'"&&this.dialect==="pwsh"?this.enclosed(/(?:'[^']*')+/y,1).replaceAll("''","'"):s==="'"?this.
enclosed(/'[^']*'/y,1):this.dialect==="bash"&&this.text.startsWith("$'",this.at)?this.enclosed(/\$'(?:[^'\\]|\\[^])*'/y,2):s==="@"&&/['"]/.test(this.text[this.at+1]??"")?this.enclosed(/@(['"])\r?\n[^]*?\n\1@/y,
2).slice(0,-1):this.match(/[$@]\{[^{}]*\}|[$@]/y)}enclosed(t,e){let n=this.match(t);if(n===void 0)throw new c;return n.slice(e,-1)}doubleQuoted(){let t=this.dialect==="bash"?/\\["\\$`]/y:/`[^]|""/y,e=this.
dialect==="bash"?/"/y:/"(?!")/y,n="";for(this.at++;!this.match(e);){let s=this.match(t)?.slice(1)??this.substitution(!0)??this.match(/[^"\\$`]+|[^]/y);if(s===void 0)throw new c;n+=s}return n}substitution(t=!1){
let e=this.at,n=this.dialect==="bash";if(n&&this.match(/\$\(\((?:[^()]|\([^()]*\))*\)\)/y))return this.text.slice(e,this.at);if(this.match(t?/\$\(/y:n?/[$<>]\(/y:/[$@]\(/y))f(this.list(")"),"captured");else if(n&&
this.text[this.at]==="`"){let s=new i(this.enclosed(/`[^`]*`/y,1),"bash",this.depth).list();f(s,"captured");for(let r of s)this.segments.push(r)}else return;return this.text.slice(e,this.at)}};function f(i,t){
for(let e of i)e.output==="terminal"&&(e.output=t)}function R({operator:i,target:t}){return/^\/dev\/(?:stdout|stderr|tty)$/.test(t)?!1:/^[1&*]?>[>|]?$/.test(i)||i===">&"&&!/^\d$/.test(t)}function E(i){
return i.slice(Math.max(i.lastIndexOf("/"),i.lastIndexOf("\\"))+1).toLowerCase().replace(/\.(?:exe|cmd|bat|com|ps1)$/,"")}function L(i){let t=0;for(;;){for(;/^[A-Za-z_]\w*\+?=/.test(i[t]??"");)t++;let e=E(
i[t]??"");if(!y.has(e)||e==="command"&&/^-p?[vV]/.test(i[t+1]??""))return i.slice(t);let n=t+1;for(;i[n]?.startsWith("-");)n+=y.get(e)?.test(i[n]??"")?2:1;if(e==="timeout"&&n++,n>=i.length)return i.slice(
t);t=n}}function _(i,t){if(/^(?:ba|z|da)?sh$/.test(i)&&/^-[a-z]{0,4}c$/.test(t[0]??"")&&t[1])return{script:t[1],dialect:"bash"};let e=/^(?:pwsh|powershell)$/.test(i)?t.findIndex(n=>/^-(?:c|command)$/i.
test(n)):-1;return e<0?void 0:{script:t.slice(e+1).join(" "),dialect:"pwsh"}}function A(i,t="bash"){if(!(i.length>1e6))try{return new w(i,t,0).list()}catch(e){if(e instanceof c)return;throw e}}export{A as a,M as b};
