import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{j as t,m as i,p as e}from"./chunk-GP2IXVBB.js";import"./chunk-JKFRYCGE.js";import"./chunk-JJ4C2NLJ.js";var a={name:"dsh-frugal/inherit",inject:i,apply:(o,r)=>e(o,t(r))};export{a as default};
