import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as j,d as D}from"./chunk-7YEEIVUI.js";import{A as T,B as E,C as R,D as k,E as P,F,G as M,J as O,a as u,aa as m,b as c,ba as $,ca as W,da as V,ea as d,ga as _,ha as N,p as f,q as g,r as h,
u as y,v as S,w as C,x as b,y as v}from"./chunk-3VWHGOSP.js";import{a as B,c as I}from"./chunk-PUPHPAGQ.js";import{C as q,G as A,H as L,a as J,f as w,g as H}from"./chunk-N5JWF2AM.js";
import{d as z}from"./chunk-LVD2CQ6R.js";var G=z(J(),1);import{fileURLToPath as Y}from"node:url";import{isDeepStrictEqual as K}from"node:util";var Q=[3,5,8];function X(){let o=new WeakMap,n=new WeakMap;return{saw:(r,s)=>n.set(r,(n.get(r)??new Set).add(s)),userText:r=>{o.delete(r)},afterCall({session:r,id:s,name:e,args:t}){let a=o.get(r),i=a&&
K(a.call,{name:e,args:t})?a.count+1:1;o.set(r,{call:{name:e,args:t},count:i}),!(!n.get(r)?.delete(s)||!Q.includes(i))&&r.say({text:`That was call ${i} in a row of ${e} with the same arguments. Read th\
e last result, then change the approach or finish.`,summary:`${e} × ${i}`})}}}function U(o,n,r){let s=X();n.subscribers.add({name:"bridge",essential:!1,hooks:s});let e=k(o,{name:m,description:"Run a \
tool that is not in this list. Works for any such tool, loaded or not; wrong arguments return its signature.",parameters:{type:"object",properties:{name:{type:"string"},arguments:{type:"object",additionalProperties:!0}},
required:["name","arguments"]},concurrent(t,a){let i=n.sessionOf(a),l=i&&D(i.tools,m,t);return l!==void 0&&P(o,i.agent,l.name,l.args)},async run(t){let a=await n.open(t.agent);if(!a)return d(V);try{let{
name:i,args:l}=j(a.tools,t.arguments),p=await O(o,t,i,l);return r.bridged.set(t,{name:i,args:l,result:p}),s.saw(a,t.callId),p}catch(i){return i instanceof B||n.degrade(a,m,i),d(i)}}});n.ownTools.set(m,
{resident:!0,loader:!0,servesAgent:e})}async function Z(o,n,r,s){let e={session:r,visible:[],mayHaveLost:!1,entering:[...s]};try{e.visible=r.messages(),e.mayHaveLost=r.notice(e.visible,s),r.mode==="active"&&(r.readMarks(e.visible),await o.
run(r,"step",e),await o.run(r,"lateStep",e));let t=r.mode==="active"?r.flush():void 0;t&&e.entering.push(t)}catch(t){o.degrade(r,"preparing a step",t)}return r.mode==="degraded"&&(e={...e,entering:[...s]},
n.restore(r)),await o.run(r,"stepReady",e),e.entering}function x(o,n){let r=new $(o,n);E(o,()=>r.registryChanged()),C(o,(s,e)=>r.heard(s,e)),u(o,(s,e,t)=>r.shape(s,e,t)),S(o,async(s,e)=>{let t=n.sessionOf(
s);return t?Z(n,r,t,e):e}),b(o,(s,e)=>{let t=n.sessions.get(s);t&&(t.logged(e),T(e)?.some(a=>t.hidden.has(a))&&n.degrade(t,"hiding tools","a hidden tool was declared all the same"),n.tell(t,"event",t,
e),v(e)&&t.mode!=="stock"&&n.tell(t,"turnEnd",t))})}function ee(o,n){let r=new W(n);async function s(e,t){let a=n.sessionOf(e.agent);try{return a&&a.mode!=="stock"?await t(a):void 0}catch(i){n.faults.
record(`calling ${e.name}`,i);return}}F(o,e=>s(e,t=>r.before(t,e))),M(o,(e,t,a)=>s(e,i=>r.after(i,e,t,a))),f(o,e=>s(e,t=>r.wantsWhole(t,e)),(e,t)=>r.restored(e,t)),R(o),U(o,n,r)}var Te={name:"dsh-frug\
al",inject:g,apply(o,n){let r=new I(y),s=new N(r,t=>c(o,t));s.settings=s.configured(q,()=>L(n)),x(o,s),ee(o,s),h(o,_,s),w(o,()=>A(n),()=>(0,G.parse)(H(Y(import.meta.resolve("#preset.yml")))),t=>r.record(
"declaring the preset",t))}};export{Te as default};
