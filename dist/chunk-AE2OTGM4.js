import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
var e={lower:0,upper:1,digit:2,sign:3,blank:4,newline:5,han:6,wideSign:7,syllable:8,foreign:9,rare:10},i={word:.93,longWordLetter:.12,capital:.3,consonant:.12,digits:1,signs:1.11,signBeforeWord:.85,laterSign:.12,
repeat:.06,space:1,han:.54,wideSign:1,syllable:.7,foreign:.32,rare:1},g=7,f=[[33,126,e.sign],[48,57,e.digit],[65,90,e.upper],[97,122,e.lower],[9,9,e.blank],[32,32,e.blank],[10,13,e.newline],[192,1791,
e.foreign],[2304,3711,e.syllable],[8192,12351,e.wideSign],[12352,12543,e.syllable],[19968,40959,e.han],[44032,55215,e.syllable],[65280,65519,e.wideSign]],c=f.reduce((r,[a,o,l])=>r.fill(l,a,o+1),new Uint8Array(
65536).fill(e.rare)),d=Uint8Array.from({length:128},(r,a)=>Number("aeiouyAEIOUY".includes(String.fromCharCode(a))));function b(r,a,o){let l=0,n=0;for(let t=a;t<o;t++)n=d[r.charCodeAt(t)]?0:n+1,n>2&&l++;
return l*i.consonant+Math.max(0,o-a-g)*i.longWordLetter}function u(r,a,o,l){let n=0;for(let t=a;t<o;t++)n+=r.charCodeAt(t)===r.charCodeAt(t-1)?i.repeat:l;return n}function h(r,a,o,l,n,t){let s=o-a;switch(n){case e.
lower:case e.upper:return(n===e.lower&&l===e.upper?0:i.word)+b(r,a,o)+(n===e.upper?(s-1)*i.capital:0);case e.digit:return Math.ceil(s/3)*i.digits;case e.sign:return s===1&&t<=e.upper&&l!==e.blank?i.signBeforeWord:
i.signs+u(r,a+2,o,i.laterSign);case e.blank:return((s>1?Math.ceil(s/64):0)+(t===e.digit||t===e.han?1:0))*i.space;case e.newline:return(Math.ceil(s/16)-(l===e.sign||l===e.wideSign?1:0))*i.space;case e.
han:return s*i.han;case e.wideSign:return i.wideSign+u(r,a+1,o,i.wideSign);default:return s*(n===e.syllable?i.syllable:n===e.foreign?i.foreign:i.rare)}}function x(r){let a=0,o=e.newline;for(let l=0,n=1;l<
r.length;l=n++){let t=c[r.charCodeAt(l)];for(;n<r.length&&c[r.charCodeAt(n)]===t;)n++;a+=h(r,l,n,o,t,n<r.length?c[r.charCodeAt(n)]:e.newline),o=t}return Math.ceil(a)}export{x as a};
