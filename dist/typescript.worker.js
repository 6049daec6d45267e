import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as n}from"./chunk-LIK2IBAO.js";import"./chunk-NBFK5XGQ.js";import"./chunk-PUPHPAGQ.js";import"./chunk-I7SH3TZR.js";import{stripTypeScriptTypes as p}from"node:module";function s(r,t="strip"){try{return{code:p(r,{mode:t})}}catch(o){let{code:e,message:i}=o;if(e==="ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX"&&t==="strip")return s(r,"transform");if(e?.endsWith("_TYPESCRIPT_SYNT\
AX"))return{problem:i};throw o}}var c={stripTypes:s};n(c);
