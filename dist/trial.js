import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as o}from"./chunk-E4M75DDE.js";import"./chunk-JJ4C2NLJ.js";var r={name:"dsh-frugal/trial",inject:[],apply:(t,i)=>o(t,i)};export{r as default};
