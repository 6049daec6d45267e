import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function u(t){let e;return()=>(e??={value:t()}).value}function a(t){let e=new WeakMap;return n=>e.get(n)??e.set(n,t(n)).get(n)}export{u as a,a as b};
