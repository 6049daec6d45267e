import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
function a(e){let u;return()=>(u??={value:e()}).value}export{a};
