import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{g as r}from"./chunk-CRFHMTKT.js";function a(n){return n.snapshotEvents?.()??n.events??[]}function o({type:n,data:s}){switch(n){case"turn/start":return{kind:"turn"};case"user/message":return{kind:"message",message:s};case"tool/call":{
let e=s;return{kind:"call",id:e.callId,name:e.name,arguments:e.arguments}}case"tool/result":{let{message:e}=s;return{kind:"result",id:r(e)??"",message:e}}case"command/run":{let{name:e,args:t=""}=s;return{
kind:"command",name:e,input:t}}default:return}}function d(n){return a(n).flatMap(s=>o(s)??[])}export{a,d as b};
