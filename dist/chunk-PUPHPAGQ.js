import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var o=class extends Error{},c=50;function g(n){return n instanceof Error?n.message:String(n)}var i=class{#n=new Map;#s;constructor(s){this.#s=s}record(s,a){let e=g(a),t=`${s}: ${e}`,r=this.#n.get(t);r?
r.count++:this.#n.size<c&&(this.#n.set(t,{where:s,message:e,count:1}),this.#s(t))}list(){return[...this.#n.values()]}};export{o as a,g as b,i as c};
