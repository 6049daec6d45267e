import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as L,d as W}from"./chunk-D5ZYFQWA.js";import{A as k,B as P,C as F,D as M,E as H,F as O,I as B,a as c,aa as m,b as f,ba as D,ca as q,da as N,ea as d,ga as U,ha as G,n as g,o as h,p as y,
s as w,t as C,u as b,v,w as T,x as E,z as R}from"./chunk-ZOMXD5YK.js";import"./chunk-MARKBZOG.js";import{a as $,c as j}from"./chunk-PUPHPAGQ.js";import{C as A,G as V,H as _,a as u,f as S,
g as I}from"./chunk-L3FQPFD4.js";import"./chunk-JWNO2FC6.js";import{fileURLToPath as X}from"node:url";import{isDeepStrictEqual as J}from"node:util";var K=[3,5,8];function Q(){let o=new WeakMap,n=new WeakMap;return{saw:(r,s)=>n.set(r,(n.get(r)??new Set).add(s)),userText:r=>{o.delete(r)},afterCall({session:r,id:s,name:e,args:t}){let a=o.get(r),i=a&&
J(a.call,{name:e,args:t})?a.count+1:1;o.set(r,{call:{name:e,args:t},count:i}),!(!n.get(r)?.delete(s)||!K.includes(i))&&r.say({text:`That was call ${i} in a row of ${e} with the same arguments. Read th\
e last result, then change the approach or finish.`,summary:`${e} × ${i}`})}}}function z(o,n,r){let s=Q();n.subscribers.add({name:"bridge",essential:!1,hooks:s});let e=F(o,{name:m,description:"Run a \
tool that is not in this list. Works for any such tool, loaded or not; wrong arguments return its signature.",parameters:{type:"object",properties:{name:{type:"string"},arguments:{type:"object",additionalProperties:!0}},
required:["name","arguments"]},concurrent(t,a){let i=n.sessionOf(a),l=i&&W(i.tools,m,t);return l!==void 0&&M(o,i.agent,l.name,l.args)},async run(t){let a=await n.open(t.agent);if(!a)return d(N);try{let{
name:i,args:l}=L(a.tools,t.arguments),p=await B(o,t,i,l);return r.bridged.set(t,{name:i,args:l,result:p}),s.saw(a,t.callId),p}catch(i){return i instanceof $||n.degrade(a,m,i),d(i)}}});n.ownTools.set(m,
{resident:!0,loader:!0,servesAgent:e})}async function Y(o,n,r,s){let e={session:r,visible:[],mayHaveLost:!1,entering:[...s]};try{e.visible=r.messages(),e.mayHaveLost=r.notice(e.visible,s),r.mode==="active"&&(r.refreshMarks(e.visible,e.mayHaveLost),
await o.run(r,"step",e),await o.run(r,"lateStep",e));let t=r.mode==="active"?r.flush():void 0;t&&e.entering.push(t)}catch(t){o.degrade(r,"preparing a step",t)}return r.mode==="degraded"&&(e={...e,entering:[
...s]},n.restore(r)),await o.run(r,"stepReady",e),e.entering}function Z(o,n){let r=new D(o,n);k(o,()=>r.registryChanged()),b(o,(s,e)=>r.heard(s,e)),c(o,(s,e,t)=>r.shape(s,e,t)),C(o,async(s,e)=>{let t=n.
sessionOf(s);return t?Y(n,r,t,e):e}),v(o,(s,e)=>{let t=n.sessions.get(s);t&&(t.logged(E(e)),R(e)?.some(a=>t.hidden.has(a))&&n.degrade(t,"hiding tools","a hidden tool was declared all the same"),n.tell(
t,"event",t,e),T(e)&&t.mode!=="stock"&&n.tell(t,"turnEnd",t))})}function x(o,n){let r=new q(n);async function s(e,t){let a=n.sessionOf(e.agent);try{return a&&a.mode!=="stock"?await t(a):void 0}catch(i){
n.faults.record(`calling ${e.name}`,i);return}}H(o,e=>s(e,t=>r.before(t,e))),O(o,(e,t,a)=>s(e,i=>r.after(i,e,t,a))),g(o,e=>s(e,t=>r.wantsWhole(t,e)),(e,t)=>r.restored(e,t)),P(o),z(o,n,r)}var Te={name:"\
dsh-frugal",inject:h,apply(o,n){let r=new j(w),s=new G(r,t=>f(o,t));s.settings=s.configured(A,()=>_(n)),Z(o,s),x(o,s),y(o,U,s),S(o,()=>V(n),()=>u(I(X(import.meta.resolve("#preset.yml")))),t=>r.record(
"declaring the preset",t))}};export{Te as default};
