import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as q,d as A}from"./chunk-SMBSF34W.js";import{A as P,B as k,C as F,D as H,E as M,F as O,I as B,a as c,aa as m,b as f,ba as L,ca as V,da as U,ea as d,ga as G,ha as K,n as g,o as h,p as y,
s as w,t as C,u as b,v,w as T,x as E,z as R}from"./chunk-U6KRGBYM.js";import{e as $}from"./chunk-7T3WCXQS.js";import{a as j,c as D}from"./chunk-PUPHPAGQ.js";import{C as W,G as _,H as N,
a as u,f as S,g as I}from"./chunk-L3FQPFD4.js";import"./chunk-JWNO2FC6.js";import{fileURLToPath as Y}from"node:url";import{isDeepStrictEqual as J}from"node:util";var Q=[3,5,8];function X(){let o=new WeakMap,n=$(()=>new Set);return{saw:(r,s)=>n(r).add(s),userText:r=>{o.delete(r)},afterCall({session:r,id:s,name:e,args:t}){let a=o.get(r),i=a&&J(a.call,{name:e,args:t})?
a.count+1:1;o.set(r,{call:{name:e,args:t},count:i}),!(!n(r).delete(s)||!Q.includes(i))&&r.say({text:`That was call ${i} in a row of ${e} with the same arguments. Read the last result, then change the \
approach or finish.`,summary:`${e} × ${i}`})}}}function z(o,n,r){let s=X();n.subscribers.add({name:"bridge",essential:!1,hooks:s});let e=F(o,{name:m,description:"Run a tool that is not in this list. \
Works for any such tool, loaded or not; wrong arguments return its signature.",parameters:{type:"object",properties:{name:{type:"string"},arguments:{type:"object",additionalProperties:!0}},required:["\
name","arguments"]},concurrent(t,a){let i=n.sessionOf(a),l=i&&A(i.tools,m,t);return l!==void 0&&H(o,i.agent,l.name,l.args)},async run(t){let a=await n.open(t.agent);if(!a)return d(U);try{let{name:i,args:l}=q(
a.tools,t.arguments),p=await B(o,t,i,l);return r.bridged.set(t,{name:i,args:l,result:p}),s.saw(a,t.callId),p}catch(i){return i instanceof j||n.degrade(a,m,i),d(i)}}});n.ownTools.set(m,{resident:!0,loader:!0,
servesAgent:e})}async function Z(o,n,r,s){let e={session:r,visible:[],mayHaveLost:!1,entering:[...s]};try{e.visible=r.messages(),e.mayHaveLost=r.notice(e.visible,s),r.mode==="active"&&(r.refreshMarks(e.visible,e.mayHaveLost),
await o.run(r,"step",e),await o.run(r,"lateStep",e));let t=r.mode==="active"?r.flush():void 0;t&&e.entering.push(t)}catch(t){o.degrade(r,"preparing a step",t)}return r.mode==="degraded"&&(e={...e,entering:[
...s]},n.restore(r)),await o.run(r,"stepReady",e),e.entering}function x(o,n){let r=new L(o,n);P(o,()=>r.registryChanged()),b(o,(s,e)=>r.heard(s,e)),c(o,(s,e,t)=>r.shape(s,e,t)),C(o,async(s,e)=>{let t=n.
sessionOf(s);return t?Z(n,r,t,e):e}),v(o,(s,e)=>{let t=n.sessions.get(s);t&&(t.logged(E(e)),R(e)?.some(a=>t.hidden.has(a))&&n.degrade(t,"hiding tools","a hidden tool was declared all the same"),n.tell(
t,"event",t,e),T(e)&&t.mode!=="stock"&&n.tell(t,"turnEnd",t))})}function ee(o,n){let r=new V(n);async function s(e,t){let a=n.sessionOf(e.agent);try{return a&&a.mode!=="stock"?await t(a):void 0}catch(i){
n.faults.record(`calling ${e.name}`,i);return}}M(o,e=>s(e,t=>r.before(t,e))),O(o,(e,t,a)=>s(e,i=>r.after(i,e,t,a))),g(o,e=>s(e,t=>r.wantsWhole(t,e)),(e,t)=>r.restored(e,t)),k(o),z(o,n,r)}var Re={name:"\
dsh-frugal",inject:h,apply(o,n){let r=new D(w),s=new K(r,t=>f(o,t));s.settings=s.configured(W,()=>N(n)),x(o,s),ee(o,s),y(o,G,s),S(o,()=>_(n),()=>u(I(Y(import.meta.resolve("#preset.yml")))),t=>r.record(
"declaring the preset",t))}};export{Re as default};
