import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function r(e,...n){return new RegExp(n.map(p=>p.source).join("|"),e)}export{r as a};
