import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{j as t,l as i,o}from"./chunk-MQOXSQSI.js";import"./chunk-JKFRYCGE.js";import"./chunk-JJ4C2NLJ.js";var n={name:"dsh-frugal/inherit",inject:i,apply:(r,e)=>o(r,t(e).from)};export{n as default};
