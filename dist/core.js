import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as z}from"./chunk-425Q5EBR.js";import{a as p,d as K,e as G}from"./chunk-F4NEK5L3.js";import"./chunk-ZBDYKOG5.js";import{$ as m,A as F,B as H,C as I,D as O,E as $,F as j,I as N,
L as D,M as d,W as U,X as V,Z as W,a as h,aa as _,b as y,ba as J,ca as Z,da as c,fa as x,ga as ee,n as w,o as S,p as v,s as b,t as T,u as k,v as E,w as R,x as M,z as P}from"./chunk-UZ2YFJJC.js";
import{e as L}from"./chunk-I7KBK4PC.js";import{a as q,c as A}from"./chunk-PUPHPAGQ.js";import{I as Q,J as X,K as Y,a as g,f as C,g as B}from"./chunk-JK3UOXNH.js";import"./chunk-6TUKNTVM.js";
import"./chunk-JWNO2FC6.js";import{fileURLToPath as ie}from"node:url";import{isDeepStrictEqual as re}from"node:util";var oe=[3,5,8];function se(){let o=new WeakMap,n=L(()=>new Set);return{saw:(r,s)=>n(r).add(s),userText:r=>{o.delete(r)},afterCall({session:r,id:s,name:e,args:t}){let a=o.get(r),i=a&&re(a.call,{name:e,
args:t})?a.count+1:1;o.set(r,{call:{name:e,args:t},count:i}),!(!n(r).delete(s)||!oe.includes(i))&&r.say({text:`That was call ${i} in a row of ${e} with the same arguments. Read the last result, then c\
hange the approach or finish.`,summary:`${e} × ${i}`})}}}function ne(o,n,r){let e=[U,V].flatMap(t=>W(o.given.keys(),t)).find(t=>!o.tools.get(t)&&d(D(t).short)===d(n));if(e)throw new p(`${e} is not av\
ailable now. Nothing ran. If you mean ${r}, give that whole name.`);o.deliver({short:[r]})}function te(o,n,r){let s=se();n.subscribers.add({name:"bridge",essential:!1,hooks:s});let e=I(o,{name:m,description:"\
Run a tool that is not in this list. Works for any such tool, loaded or not; wrong arguments return its signature.",parameters:{type:"object",properties:{name:{type:"string"},arguments:{type:"object",
additionalProperties:!0}},required:["name","arguments"]},concurrent(t,a){let i=n.sessionOf(a),l=i&&G(i.tools,m,t);return l!==void 0&&O(o,i.agent,l.name,l.args)},async run(t){let a=await n.open(t.agent);
if(!a)return c(Z);try{let{name:i,written:l,args:f}=K(a.tools,t.arguments);i!==l&&ne(a,l,i);let u=await N(o,t,i,f);return r.bridged.set(t,{name:i,args:f,result:u}),s.saw(a,t.callId),u}catch(i){return i instanceof
q||n.degrade(a,m,i),c(i instanceof p?[i.message,...z(o,a.tools)].join(`
`):i)}}});n.ownTools.set(m,{resident:!0,loader:!0,servesAgent:e})}async function ae(o,n,r,s){let e={session:r,visible:[],mayHaveLost:!1,entering:[...s]};try{e.visible=r.messages(),e.mayHaveLost=r.notice(e.visible,s),r.mode==="active"&&(r.refreshMarks(e.visible,e.mayHaveLost),
await o.run(r,"step",e),await o.run(r,"lateStep",e));let t=r.mode==="active"?r.flush():void 0;t&&e.entering.push(t)}catch(t){o.degrade(r,"preparing a step",t)}return r.mode==="degraded"&&(e={...e,entering:[
...s]},n.restore(r)),await o.run(r,"stepReady",e),e.entering}function le(o,n){let r=new _(o,n);F(o,()=>r.registryChanged()),k(o,(s,e)=>r.heard(s,e)),h(o,(s,e,t)=>r.shape(s,e,t)),T(o,async(s,e)=>{let t=n.
sessionOf(s);return t?ae(n,r,t,e):e}),E(o,(s,e)=>{let t=n.sessions.get(s);t&&(t.logged(M(e)),P(e)?.some(a=>t.hidden.has(a))&&n.degrade(t,"hiding tools","a hidden tool was declared all the same"),n.tell(
t,"event",t,e),R(e)&&t.mode!=="stock"&&n.tell(t,"turnEnd",t))})}function me(o,n){let r=new J(n);async function s(e,t){let a=n.sessionOf(e.agent);try{return a&&a.mode!=="stock"?await t(a):void 0}catch(i){
n.faults.record(`calling ${e.name}`,i);return}}$(o,e=>s(e,t=>r.before(t,e))),j(o,(e,t,a)=>s(e,i=>r.after(i,e,t,a))),w(o,e=>s(e,t=>r.wantsWhole(t,e)),(e,t)=>r.restored(e,t)),H(o),te(o,n,r)}var De={name:"\
dsh-frugal",inject:S,apply(o,n){let r=new A(b),s=new ee(r,t=>y(o,t));s.settings=s.configured(()=>Y(n),X),le(o,s),me(o,s),v(o,x,s),C(o,()=>Q(n),()=>g(B(ie(import.meta.resolve("#preset.yml")))),t=>r.record(
"declaring the preset",t))}};export{De as default};
