import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as c,b as d,c as p,d as g,e as h,f as y,i as R,j as w}from"./chunk-QYQAH6SR.js";import"./chunk-VWC6WAVQ.js";import"./chunk-AE2OTGM4.js";import"./chunk-IF4AJSUX.js";import"./chunk-BWI4QXWY.js";
import{a as E}from"./chunk-LIK2IBAO.js";import"./chunk-NBFK5XGQ.js";import"./chunk-PUPHPAGQ.js";import"./chunk-I7SH3TZR.js";var I=200,S=6,O=200;function L({text:e,id:s,maxChars:r,failed:l}){let o=e.replace(/\n$/,"").split(`
`),a=l&&o.length<=R?o.flatMap((t,n)=>y.test(t)||h.test(t.slice(0,O))?[n]:[]):[],m=new Set([...a.slice(0,S/2),...a.slice(-S/2)]),b=Array.from({length:Math.min(r,o.length)},(t,n)=>[n,o.length-1-n]),k=[...new Set(
[...m,...b.flat()])].sort((t,n)=>t-n),u=e.slice(0,r)+e.slice(-r),_=Buffer.byteLength(u)/u.length,v={lines:o,notices:[],size:e.length,intent:{output:"answer"},failed:l,overflows:!0,bases:[]};for(let t=r-
I;;t*=.8){let n=t/Math.min(o.length,4)*.8,A=k.map(i=>m.has(i)?c(p(o,i,2),Math.min(n,O)):c(p(o,i,1),n)),f=d({kind:"output",kept:g(A,t*_,.6)},v,s).text;if(f.length<=r||t<1)return f}}async function M(e){
let s=await w(e);return"text"in s&&s.text.length<=e.maxChars&&(e.command!==void 0||s.kind==="JSON")?s.text:L(e)}var P={capOutput:M};E(P);
