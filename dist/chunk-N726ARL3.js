import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as i,c as m,g as d}from"./chunk-GP2IXVBB.js";import{d as r,f as e,g as a,k as s}from"./chunk-JKFRYCGE.js";var t=a().default(!0),n=o=>e().min(0).default(o),u=600,p=s({enabled:t,routing:t,denyCurlWget:t,bashNudgeMinCommandBytes:n(4096),maxReadBytesBeforeAsk:n(51200),nudgeFetchTools:t,trustedReadBasenames:d.
default(["package.json","tsconfig.json","README.md","AGENTS.md","CLAUDE.md","pyproject.toml","Cargo.toml","go.mod"]),compressNudgeTokens:n(12e4),slim:t,slimOriginalTtlMinutes:n(0),storageDir:r().default(
""),storeMaxMegabytes:e().min(1).default(1024),executeMaxChars:e().min(u).max(1e6).default(4e3),searchLimit:e().min(1).max(50).default(5),snippetChars:e().min(20).max(2e4).default(900),fetchMaxBytes:e().
min(1).max(5e7).default(2e6),tools:s({execute:t,executeFile:t,batchExecute:t,index:t,search:t,fetchAndIndex:t,purge:t,stats:t,contextReport:t,doctor:t}).prefault({})});function x(o){return{directory:i(
o.storageDir||"dsh-frugal",m()),maxBytes:o.storeMaxMegabytes*2**20,ttlMinutes:o.slimOriginalTtlMinutes}}export{u as a,p as b,x as c};
