import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{I as e,c as t,e as i}from"./chunk-JK3UOXNH.js";import"./chunk-6TUKNTVM.js";import"./chunk-JWNO2FC6.js";var a={name:"dsh-frugal/inherit",inject:t,apply:(o,r)=>i(o,e(r))};export{a as default};
