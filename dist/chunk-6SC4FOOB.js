import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{d as a,e as b}from"./chunk-5CJSMDO3.js";import"./chunk-ZXGSJPZQ.js";import"./chunk-PUPHPAGQ.js";import"./chunk-LVD2CQ6R.js";export{b as Collector,a as pathWithin};
