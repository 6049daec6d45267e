import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b}from"./chunk-A5JM64UF.js";import"./chunk-ZXGSJPZQ.js";import"./chunk-PUPHPAGQ.js";import"./chunk-JWNO2FC6.js";export{b as Collector,a as pathWithin};
