import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as t}from"./chunk-GP2IXVBB.js";import{f as e,g as a,k as o,m as n}from"./chunk-JKFRYCGE.js";var f="$defaults",r=o({enabled:a().default(!0),resident:t.default([f]),defer:t.default([]),maxPerSearch:e().min(1).default(6),maxLoaded:e().min(1).default(30),catalogTokens:e().min(100).default(750),skillCatalog:n(
["names","full"]).default("names")});export{f as a,r as b};
