import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{c as id,d as ut}from"./chunk-JJ4C2NLJ.js";var qv=id(ot=>{"use strict";ot.__esModule=!0;ot.distance=ot.closest=void 0;var ge=new Uint32Array(65536),Gv=function(e,r){for(var i=e.length,o=r.length,t=1<<i-1,n=-1,a=0,u=i,c=i;c--;)ge[e.charCodeAt(c)]|=
1<<c;for(c=0;c<o;c++){var s=ge[r.charCodeAt(c)],l=s|a;s|=(s&n)+n^n,a|=~(s|n),n&=s,a&t&&u++,n&t&&u--,a=a<<1|1,n=n<<1|~(l|a),a&=l}for(c=i;c--;)ge[e.charCodeAt(c)]=0;return u},Wv=function(e,r){for(var i=r.
length,o=e.length,t=[],n=[],a=Math.ceil(i/32),u=Math.ceil(o/32),c=0;c<a;c++)n[c]=-1,t[c]=0;for(var s=0;s<u-1;s++){for(var l=0,d=-1,m=s*32,p=Math.min(32,o)+m,v=m;v<p;v++)ge[e.charCodeAt(v)]|=1<<v;for(var c=0;c<
i;c++){var y=ge[r.charCodeAt(c)],k=n[c/32|0]>>>c&1,I=t[c/32|0]>>>c&1,x=y|l,S=((y|I)&d)+d^d|y|I,P=l|~(S|d),U=d&S;P>>>31^k&&(n[c/32|0]^=1<<c),U>>>31^I&&(t[c/32|0]^=1<<c),P=P<<1|k,U=U<<1|I,d=U|~(x|P),l=P&
x}for(var v=m;v<p;v++)ge[e.charCodeAt(v)]=0}for(var N=0,L=-1,ue=s*32,at=Math.min(32,o-ue)+ue,v=ue;v<at;v++)ge[e.charCodeAt(v)]|=1<<v;for(var ze=o,c=0;c<i;c++){var y=ge[r.charCodeAt(c)],k=n[c/32|0]>>>c&
1,I=t[c/32|0]>>>c&1,x=y|N,S=((y|I)&L)+L^L|y|I,P=N|~(S|L),U=L&S;ze+=P>>>o-1&1,ze-=U>>>o-1&1,P>>>31^k&&(n[c/32|0]^=1<<c),U>>>31^I&&(t[c/32|0]^=1<<c),P=P<<1|k,U=U<<1|I,L=U|~(x|P),N=P&x}for(var v=ue;v<at;v++)
ge[e.charCodeAt(v)]=0;return ze},td=function(e,r){if(e.length<r.length){var i=r;r=e,e=i}return r.length===0?e.length:e.length<=32?Gv(e,r):Wv(e,r)};ot.distance=td;var Xv=function(e,r){for(var i=1/0,o=0,
t=0;t<r.length;t++){var n=td(e,r[t]);n<i&&(i=n,o=t)}return r[o]};ot.closest=Xv});var nt={};ut(nt,{$ZodAny:()=>Pu,$ZodArray:()=>Xi,$ZodAsyncError:()=>Q,$ZodBase64:()=>Vi,$ZodBase64URL:()=>Ri,$ZodBigInt:()=>hr,$ZodBigIntFormat:()=>wu,$ZodBoolean:()=>wt,$ZodCIDRv4:()=>Ci,$ZodCIDRv6:()=>Li,
$ZodCUID:()=>Si,$ZodCUID2:()=>Di,$ZodCatch:()=>uo,$ZodCheck:()=>Z,$ZodCheckBigIntFormat:()=>ei,$ZodCheckEndsWith:()=>fi,$ZodCheckGreaterThan:()=>rr,$ZodCheckIncludes:()=>li,$ZodCheckLengthEquals:()=>ai,
$ZodCheckLessThan:()=>tr,$ZodCheckLowerCase:()=>ci,$ZodCheckMaxLength:()=>ii,$ZodCheckMaxSize:()=>ti,$ZodCheckMimeType:()=>gi,$ZodCheckMinLength:()=>oi,$ZodCheckMinSize:()=>ri,$ZodCheckMultipleOf:()=>Yn,
$ZodCheckNumberFormat:()=>Qn,$ZodCheckOverwrite:()=>vi,$ZodCheckProperties:()=>pi,$ZodCheckProperty:()=>mi,$ZodCheckRegex:()=>ui,$ZodCheckSizeEquals:()=>ni,$ZodCheckStartsWith:()=>di,$ZodCheckStringFormat:()=>We,
$ZodCheckUpperCase:()=>si,$ZodCodec:()=>br,$ZodCreditCard:()=>ku,$ZodCustom:()=>lo,$ZodCustomStringFormat:()=>Iu,$ZodCyclicError:()=>wr,$ZodDate:()=>Gi,$ZodDefault:()=>io,$ZodDiscriminatedUnion:()=>Zu,
$ZodE164:()=>Fi,$ZodEmail:()=>bi,$ZodEmoji:()=>wi,$ZodEncodeError:()=>he,$ZodEnum:()=>eo,$ZodError:()=>gn,$ZodExactOptional:()=>ro,$ZodFile:()=>Vu,$ZodFunction:()=>Ju,$ZodGUID:()=>_i,$ZodIBAN:()=>xu,$ZodIPv4:()=>Zi,
$ZodIPv6:()=>Ei,$ZodISODate:()=>Oi,$ZodISODateTime:()=>Ui,$ZodISODuration:()=>Ti,$ZodISOTime:()=>Ai,$ZodIntersection:()=>Hi,$ZodJWT:()=>Mi,$ZodKSUID:()=>Ni,$ZodLazy:()=>Ku,$ZodLiteral:()=>Lu,$ZodMAC:()=>bu,
$ZodMap:()=>Eu,$ZodNaN:()=>Fu,$ZodNanoID:()=>zi,$ZodNever:()=>Ki,$ZodNonOptional:()=>ao,$ZodNull:()=>Du,$ZodNullable:()=>no,$ZodNumber:()=>$r,$ZodNumberFormat:()=>Ji,$ZodObject:()=>Ou,$ZodObjectJIT:()=>qi,
$ZodOptional:()=>_r,$ZodPipe:()=>yr,$ZodPrefault:()=>oo,$ZodPreprocess:()=>co,$ZodPromise:()=>Bu,$ZodReadonly:()=>so,$ZodRealError:()=>ee,$ZodRecord:()=>Qi,$ZodRegistry:()=>Ur,$ZodSet:()=>Cu,$ZodString:()=>Ue,
$ZodStringFormat:()=>A,$ZodSuccess:()=>Ru,$ZodSymbol:()=>zu,$ZodTemplateLiteral:()=>Mu,$ZodTransform:()=>to,$ZodTuple:()=>Yi,$ZodType:()=>D,$ZodULID:()=>Pi,$ZodURL:()=>Ii,$ZodUUID:()=>yi,$ZodUndefined:()=>Su,
$ZodUnion:()=>zt,$ZodUnknown:()=>Bi,$ZodVoid:()=>ju,$ZodXID:()=>ji,$ZodXor:()=>Au,$brand:()=>Ld,$constructor:()=>g,$input:()=>ap,$output:()=>op,Doc:()=>Ne,INVALID:()=>re,JSONSchema:()=>xl,JSONSchemaGenerator:()=>Wr,
NEVER:()=>Ed,TimePrecision:()=>cg,URL_BAD_FORMAT:()=>ki,URL_UNPARSEABLE:()=>yt,ZodCompileAsyncError:()=>me,ZodCompileUnsupportedError:()=>O,_any:()=>js,_array:()=>ca,_base64:()=>Vo,_base64url:()=>Ro,_bigint:()=>Is,
_boolean:()=>Ho,_catch:()=>zg,_check:()=>Rs,_cidrv4:()=>Co,_cidrv6:()=>Lo,_coercedBigint:()=>Qo,_coercedBoolean:()=>Yo,_coercedDate:()=>ra,_coercedNumber:()=>Xo,_coercedString:()=>bo,_creditCard:()=>hs,
_cuid:()=>No,_cuid2:()=>Uo,_custom:()=>Vs,_date:()=>Us,_decode:()=>Jt,_decodeAsync:()=>Kt,_default:()=>xg,_discriminatedUnion:()=>dg,_e164:()=>Fo,_email:()=>ko,_emoji:()=>Po,_encode:()=>Mt,_encodeAsync:()=>Bt,
_endsWith:()=>Vr,_enum:()=>$g,_file:()=>Ls,_float32:()=>ys,_float64:()=>bs,_gt:()=>ke,_gte:()=>ae,_guid:()=>xo,_iban:()=>_s,_includes:()=>Cr,_int:()=>qo,_int32:()=>ks,_int64:()=>ws,_intersection:()=>fg,
_ipv4:()=>Zo,_ipv6:()=>Eo,_isoDate:()=>Bo,_isoDateTime:()=>Jo,_isoDuration:()=>Go,_isoTime:()=>Ko,_jwt:()=>Mo,_ksuid:()=>To,_lazy:()=>jg,_length:()=>Nt,_literal:()=>_g,_lowercase:()=>Zr,_lt:()=>be,_lte:()=>oe,
_mac:()=>$s,_map:()=>gg,_max:()=>oe,_maxLength:()=>jt,_maxSize:()=>na,_mime:()=>ua,_min:()=>ae,_minLength:()=>Ze,_minSize:()=>ia,_multipleOf:()=>Qe,_nan:()=>Os,_nanoid:()=>jo,_nativeEnum:()=>hg,_negative:()=>Ts,
_never:()=>ta,_nonnegative:()=>Es,_nonoptional:()=>Ig,_nonpositive:()=>Zs,_normalize:()=>Rr,_null:()=>Ps,_nullable:()=>kg,_number:()=>Wo,_optional:()=>bg,_overwrite:()=>pe,_parse:()=>Je,_parseAsync:()=>Be,
_pipe:()=>Sg,_positive:()=>As,_promise:()=>Ng,_properties:()=>aa,_property:()=>Cs,_readonly:()=>Dg,_record:()=>pg,_refine:()=>sa,_regex:()=>Tr,_safeDecode:()=>Wt,_safeDecodeAsync:()=>qt,_safeEncode:()=>Gt,
_safeEncodeAsync:()=>Xt,_safeParse:()=>Ke,_safeParseAsync:()=>Ge,_set:()=>vg,_size:()=>oa,_slugify:()=>Br,_startsWith:()=>Lr,_string:()=>yo,_stringFormat:()=>Bs,_stringbool:()=>Js,_success:()=>wg,_superRefine:()=>la,
_symbol:()=>Ss,_templateLiteral:()=>Pg,_toLowerCase:()=>Mr,_toUpperCase:()=>Jr,_transform:()=>yg,_trim:()=>Fr,_tuple:()=>mg,_uint32:()=>xs,_uint64:()=>zs,_ulid:()=>Oo,_undefined:()=>Ds,_union:()=>sg,_unknown:()=>ea,
_uppercase:()=>Er,_url:()=>Do,_uuid:()=>Io,_uuidv4:()=>wo,_uuidv6:()=>zo,_uuidv7:()=>So,_void:()=>Ns,_xid:()=>Ao,_xor:()=>lg,base64Charset:()=>fr,base64urlCharset:()=>It,canParseURL:()=>xi,clone:()=>q,
compile:()=>sp,compileFn:()=>Or,config:()=>J,createStandardJSONSchemaMethod:()=>et,createToJSONSchemaMethod:()=>fa,decode:()=>Qd,decodeAsync:()=>tf,describe:()=>Fs,encode:()=>Yd,encodeAsync:()=>ef,extractDefs:()=>Ie,
finalize:()=>we,flattenError:()=>vn,formatError:()=>$n,getDiscriminatedOption:()=>Kf,globalConfig:()=>M,globalRegistry:()=>te,handleUnrepresentable:()=>R,initializeContext:()=>xe,isBackEdge:()=>Sr,isRecursiveSchema:()=>zr,
isValidBase64:()=>xt,isValidBase64URL:()=>mr,isValidCIDRv6:()=>dr,isValidCreditCard:()=>pr,isValidIBAN:()=>gr,isValidIPv6:()=>kt,isValidJWT:()=>vr,locales:()=>Nr,memoizer:()=>po,mergeValues:()=>Xe,meta:()=>Ms,
parse:()=>Lt,parseAsync:()=>Vt,parseURLObject:()=>yu,prettifyError:()=>Bd,process:()=>T,processSchema:()=>T,regexes:()=>_e,registry:()=>us,safeDecode:()=>nf,safeDecodeAsync:()=>af,safeEncode:()=>rf,safeEncodeAsync:()=>of,
safeParse:()=>Gd,safeParseAsync:()=>Wd,standardProps:()=>ur,stripTabAndNewline:()=>bt,toDotPath:()=>Qa,toJSONSchema:()=>Ca,toZod:()=>rn,treeifyError:()=>Jd,urlHostnameOk:()=>sr,urlProtocolOk:()=>lr,util:()=>_,
validate:()=>Rt,validateAsync:()=>Ft,validateURL:()=>cr,version:()=>$i,withParser:()=>ms});var _={};ut(_,{BIGINT_FORMAT_RANGES:()=>ft,CONSTANT_CATCH:()=>Et,Class:()=>tn,NUMBER_FORMAT_RANGES:()=>dt,aborted:()=>G,allowsEval:()=>an,assert:()=>sd,assertEqual:()=>od,assertIs:()=>ud,assertNever:()=>cd,
assertNotEqual:()=>ad,assignProp:()=>X,attachSchema:()=>mt,base64ToUint8Array:()=>Ga,base64urlToUint8Array:()=>Dd,cached:()=>Ve,captureStackTrace:()=>Tt,cleanEnum:()=>Sd,cleanRegex:()=>le,clone:()=>q,
cloneDef:()=>fd,codePointLength:()=>Pe,constantCatch:()=>dn,createTransparentProxy:()=>hd,defineLazy:()=>nn,defineLazyInternal:()=>j,derived:()=>Ud,esc:()=>K,escapeRegex:()=>ie,explicitlyAborted:()=>sn,
extend:()=>bd,finalizeIssue:()=>Y,floatSafeRemainder:()=>ct,getElementAtPath:()=>md,getEnumValues:()=>Ce,getLengthableOrigin:()=>gt,getParsedType:()=>$d,getSizableOrigin:()=>pt,hexToUint8Array:()=>jd,
hide:()=>vt,installLazyProp:()=>Zd,isObject:()=>De,isPlainObject:()=>ce,issue:()=>Me,joinValues:()=>f,jsonStringifyReplacer:()=>Le,members:()=>ln,merge:()=>xd,mergeDefs:()=>de,normalizeParams:()=>b,nullish:()=>At,
numKeys:()=>vd,objectClone:()=>ld,omit:()=>yd,optionalKeys:()=>cn,own:()=>$e,parsedType:()=>h,partial:()=>Id,pick:()=>_d,prefixIssues:()=>H,primitiveTypes:()=>un,promiseAllObject:()=>pd,propertyKeyTypes:()=>lt,
randomString:()=>gd,rawShape:()=>Re,required:()=>wd,safeExtend:()=>kd,shallowClone:()=>st,sizeCaps:()=>Fe,slugify:()=>on,stringifyPrimitive:()=>$,toZod:()=>rn,uint8ArrayToBase64:()=>Wa,uint8ArrayToBase64url:()=>Pd,
uint8ArrayToHex:()=>Nd,unwrapMessage:()=>Ee});function od(e){return e}function ad(e){return e}function rn(){return e=>e}function ud(e){}function cd(e){throw new Error("Unexpected value in exhaustive check")}function sd(e){}function Ce(e){let r=Object.
values(e).filter(o=>typeof o=="number");return Object.entries(e).filter(([o,t])=>r.indexOf(+o)===-1).map(([o,t])=>t)}function f(e,r="|"){return e.map(i=>$(i)).join(r)}function Le(e,r){return typeof r==
"bigint"?r.toString():r}var en=class{constructor(r){this._getter=r,this._value=void 0}get value(){let r=this._getter;return r!==void 0&&(this._value=r(),this._getter=void 0),this._value}};function Ve(e){
return new en(e)}function At(e){return e==null}function le(e){let r=e.startsWith("^")?1:0,i=e.endsWith("$")?e.length-1:e.length;return e.slice(r,i)}function ct(e,r){let i=e/r,o=Math.round(i),t=4*Number.
EPSILON*Math.max(Math.abs(i),1);return Math.abs(i-o)<t?0:i-o}var Ma=Symbol("evaluating");function nn(e,r,i){let o;Object.defineProperty(e,r,{get(){if(o!==Ma)return o===void 0&&(o=Ma,o=i()),o},set(t){Object.
defineProperty(e,r,{value:t})},configurable:!0})}function ld(e){return Object.create(Object.getPrototypeOf(e),Object.getOwnPropertyDescriptors(e))}function X(e,r,i){Object.defineProperty(e,r,{value:i,
writable:!0,enumerable:!0,configurable:!0})}function Re(e){let r=Object.getOwnPropertyDescriptor(e,"shape");return r?.get?r.get.raw:r?.value}function se(e){return Re(e._zod.def)??e._zod.def.shape}function Ja(e,r,i){
Object.defineProperty(e,r,{get(){let o=i();return X(this,r,o),o},enumerable:!0,configurable:!0})}function Ba(e,r,i){r in e?X(e,r,i):e[r]=i}function Se(e,r,i,o){let t=se(r);for(let n of i){let a=Object.
getOwnPropertyDescriptor(t,n);a.enumerable&&(a.get?Ja(e,n,()=>{let u=r._zod.def.shape[n];return o?o(u,n):u}):Ba(e,n,o?o(a.value,n):a.value))}}function dd(e,r){for(let i of Reflect.ownKeys(r)){let o=Object.
getOwnPropertyDescriptor(r,i);o.enumerable&&(o.get?Ja(e,i,()=>r[i]):Ba(e,i,o.value))}}function de(...e){let r={};for(let i of e){let o=Object.getOwnPropertyDescriptors(i);Object.assign(r,o)}return Object.
defineProperties({},r)}function fd(e){return de(e._zod.def)}function md(e,r){return r?r.reduce((i,o)=>i?.[o],e):e}function pd(e){let r=Object.keys(e),i=r.map(o=>e[o]);return Promise.all(i).then(o=>{let t={};
for(let n=0;n<r.length;n++)t[r[n]]=o[n];return t})}function gd(e=10){let r="abcdefghijklmnopqrstuvwxyz",i="";for(let o=0;o<e;o++)i+=r[Math.floor(Math.random()*r.length)];return i}function K(e){return JSON.
stringify(e)}function on(e){return e.toLowerCase().trim().replace(/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}var Tt="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function De(e){
return typeof e=="object"&&e!==null&&!Array.isArray(e)}var an=Ve(()=>{if(M.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{let e=Function;return new e(""),!0}catch{
return!1}});function ce(e){if(De(e)===!1)return!1;let r=e.constructor;if(r===void 0||typeof r!="function")return!0;let i=r.prototype;return!(De(i)===!1||Object.prototype.hasOwnProperty.call(i,"isProto\
typeOf")===!1)}function st(e){return ce(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}function vd(e){let r=0;for(let i in e)Object.prototype.hasOwnProperty.
call(e,i)&&r++;return r}var $d=e=>{let r=typeof e;switch(r){case"undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(e)?"nan":"number";case"boolean":return"boolea\
n";case"function":return"function";case"bigint":return"bigint";case"symbol":return"symbol";case"object":return Array.isArray(e)?"array":e===null?"null":e.then&&typeof e.then=="function"&&e.catch&&typeof e.
catch=="function"?"promise":typeof Map<"u"&&e instanceof Map?"map":typeof Set<"u"&&e instanceof Set?"set":typeof Date<"u"&&e instanceof Date?"date":typeof File<"u"&&e instanceof File?"file":"object";default:
throw new Error(`Unknown data type: ${r}`)}},lt=new Set(["string","number","symbol"]),un=new Set(["string","number","bigint","boolean","symbol","undefined"]);function ie(e){return e.replace(/[.*+?^${}()|[\]\\]/g,
"\\$&")}function q(e,r,i){let o=new e._zod.constr(r??e._zod.def);return(!r||i?.parent)&&(o._zod.parent=e),o}function b(e){let r=e;if(!r)return{};if(typeof r=="string")return{error:()=>r};if(r?.message!==
void 0){if(r?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");r.error=r.message}return delete r.message,typeof r.error=="string"?{...r,error:()=>r.error}:r}function hd(e){
let r;return new Proxy({},{get(i,o,t){return r??(r=e()),Reflect.get(r,o,t)},set(i,o,t,n){return r??(r=e()),Reflect.set(r,o,t,n)},has(i,o){return r??(r=e()),Reflect.has(r,o)},deleteProperty(i,o){return r??
(r=e()),Reflect.deleteProperty(r,o)},ownKeys(i){return r??(r=e()),Reflect.ownKeys(r)},getOwnPropertyDescriptor(i,o){return r??(r=e()),Reflect.getOwnPropertyDescriptor(r,o)},defineProperty(i,o,t){return r??
(r=e()),Reflect.defineProperty(r,o,t)}})}function $(e){return typeof e=="bigint"?e.toString()+"n":typeof e=="string"?`"${e}"`:`${e}`}function cn(e){return Object.keys(e).filter(r=>e[r]._zod.optin!==void 0&&
e[r]._zod.optout==="optional")}var dt={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],
float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},ft={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function _d(e,r){let i=e._zod.
def,o=i.checks;if(o&&o.length>0)throw new Error(".pick() cannot be used on object schemas containing refinements");let n={};return Se(n,e,Zt(e,r)),q(e,de(i,{shape:n,checks:[]}))}function Zt(e,r){let i=se(
e),o=[];for(let t of Reflect.ownKeys(r)){if(!Object.getOwnPropertyDescriptor(i,t)?.enumerable)throw new Error(`Unrecognized key: "${String(t)}"`);r[t]&&o.push(t)}return o}function yd(e,r){let i=e._zod.
def,o=i.checks;if(o&&o.length>0)throw new Error(".omit() cannot be used on object schemas containing refinements");let n=new Set(Zt(e,r)),a={};return Se(a,e,Reflect.ownKeys(se(e)).filter(u=>!n.has(u))),
q(e,de(i,{shape:a,checks:[]}))}function bd(e,r){if(!ce(r))throw new Error("Invalid input to extend: expected a plain object");let i=e._zod.def.checks;if(i&&i.length>0){let t=se(e);for(let n of Reflect.
ownKeys(r))if(Object.getOwnPropertyDescriptor(t,n)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return q(e,de(e._zod.def,{shape:Ka(
e,r)}))}function Ka(e,r){let i={};return Se(i,e,Reflect.ownKeys(se(e))),dd(i,r),i}function kd(e,r){if(!ce(r))throw new Error("Invalid input to safeExtend: expected a plain object");return q(e,de(e._zod.
def,{shape:Ka(e,r)}))}function xd(e,r){if(!r?._zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw new Error(
".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");let i={};Se(i,e,Reflect.ownKeys(se(e))),Se(i,r,Reflect.ownKeys(se(r)));let o=de(e._zod.def,{shape:i,get catchall(){
return r._zod.def.catchall},checks:r._zod.def.checks??[]});return q(e,o)}function Id(e,r,i,o="partial"){let n=r._zod.def.checks;if(n&&n.length>0)throw new Error(`.${o}() cannot be used on object schem\
as containing refinements`);let u=i?new Set(Zt(r,i)):void 0,c={};return Se(c,r,Reflect.ownKeys(se(r)),e&&((s,l)=>u&&!u.has(l)?s:new e({type:"optional",innerType:s}))),q(r,de(r._zod.def,{shape:c,checks:[]}))}
function wd(e,r,i){let o=i?new Set(Zt(r,i)):void 0,t={};return Se(t,r,Reflect.ownKeys(se(r)),(n,a)=>o&&!o.has(a)?n:new e({type:"nonoptional",innerType:n})),q(r,de(r._zod.def,{shape:t}))}function G(e,r=0){
if(e.aborted===!0)return!0;for(let i=r;i<e.issues.length;i++)if(e.issues[i]?.continue!==!0)return!0;return!1}function sn(e,r=0){if(e.aborted===!0)return!0;for(let i=r;i<e.issues.length;i++)if(e.issues[i]?.
continue===!1)return!0;return!1}function H(e,r){return r.map(i=>{var o;return(o=i).path??(o.path=[]),i.path.unshift(e),i})}function Ee(e){return typeof e=="string"?e:e?.message}function Fe(e){let r=[];
for(let i of e??[]){let o=i._zod.def;if(!/_(length|size)$|_equals$/.test(o.check))break;let t=o.maximum??o.length??o.size;t>=0&&r.push([t,i])}return r}function mt(e,r,i){var o;for(let t=r;t<e.length;t++)
(o=e[t]).schema??(o.schema=i)}function Y(e,r,i){var o;let t=e.inst?._zod?.traits;t?.has("$ZodType")&&(t.has("$ZodCheck")?(o=e).schema??(o.schema=e.inst):e.schema=e.inst);let n=e.schema!==e.inst?e.schema?.
_zod.def?.error:void 0,a=e.message?e.message:Ee(e.inst?._zod.def?.error?.(e))??Ee(n?.(e))??Ee(r?.error?.(e))??Ee(i.customError?.(e))??Ee(i.localeError?.(e))??"Invalid input",u={};for(let c of Object.keys(
e))c==="inst"||c==="schema"||c==="continue"||c==="input"||c==="__proto__"||(u[c]=e[c]);return u.path??(u.path=[]),u.message=a,r?.reportInput&&(u.input=e.input),u}function pt(e){return e instanceof Set?
"set":e instanceof Map?"map":e instanceof File?"file":"unknown"}var zd=/[\uD800-\uDBFF]/;function Pe(e){let r=e.length;if(!zd.test(e))return r;let i=r;for(let o=0;o<r-1;o++)(e.charCodeAt(o)&64512)===55296&&
(e.charCodeAt(o+1)&64512)===56320&&(i--,o++);return i}function gt(e){return Array.isArray(e)?"array":typeof e=="string"?"string":"unknown"}function h(e){let r=typeof e;switch(r){case"number":return Number.
isNaN(e)?"nan":"number";case"object":{if(e===null)return"null";if(Array.isArray(e))return"array";let i=e;if(i&&Object.getPrototypeOf(i)!==Object.prototype&&"constructor"in i&&i.constructor)return i.constructor.
name}}return r}function Me(...e){let[r,i,o]=e;return typeof r=="string"?{message:r,code:"custom",input:i,inst:o}:{...r}}function Sd(e){return Object.entries(e).filter(([r,i])=>Number.isNaN(Number.parseInt(
r,10))).map(r=>r[1])}function Ga(e){let r=atob(e),i=new Uint8Array(r.length);for(let o=0;o<r.length;o++)i[o]=r.charCodeAt(o);return i}function Wa(e){let r="";for(let i=0;i<e.length;i++)r+=String.fromCharCode(
e[i]);return btoa(r)}function Dd(e){let r=e.replace(/-/g,"+").replace(/_/g,"/"),i="=".repeat((4-r.length%4)%4);return Ga(r+i)}function Pd(e){return Wa(e).replace(/\+/g,"-").replace(/\//g,"_").replace(
/=/g,"")}function jd(e){let r=e.replace(/^0x/,"");if(r.length%2!==0)throw new Error("Invalid hex string length");let i=new Uint8Array(r.length/2);for(let o=0;o<r.length;o+=2)i[o/2]=Number.parseInt(r.slice(
o,o+2),16);return i}function Nd(e){return Array.from(e).map(r=>r.toString(16).padStart(2,"0")).join("")}var tn=class{constructor(...r){}};function ln(e,r){for(let i in r){let o=Object.getOwnPropertyDescriptor(
r,i);o.get?Object.defineProperty(e,i,{...o,enumerable:!1}):Od(e,i,o.value)}}function $e(e,r,i,o=!0){return Object.defineProperty(e,r,{configurable:!0,writable:!0,enumerable:o,value:i}),i}function vt(e,r,i){
return $e(e,r,i,!1)}function Ud(e,r){for(let i in e){let o=e[i];Object.defineProperty(r,i,{configurable:!0,enumerable:!0,get(){return $e(this,i,o(this))},set(t){$e(this,i,t)}})}return r}function Od(e,r,i){
Object.defineProperty(e,r,{configurable:!0,get(){return this==null?i:$e(this,r,i.bind(this))},set(o){$e(this,r,o)}})}function Ad(e,r){let i=Object.getPrototypeOf(e);return r in i?void 0:i}var Qr,ve=!1,
Td={configurable:!0,get(){ve=!0}};function j(e,r,i){let o=Object.getPrototypeOf(e._zod);if(r in o&&Qr!==e._zod){Qr=void 0;return}Qr=e._zod,Object.defineProperty(o,r,{configurable:!0,get(){Object.defineProperty(
this,r,Td);let t=ve;ve=!1;try{let n=i(this);return ve?delete this[r]:Object.defineProperty(this,r,{configurable:!0,writable:!0,value:n}),ve=ve||t,n}catch(n){throw delete this[r],ve=ve||t,n}},set(t){Object.
defineProperty(this,r,{configurable:!0,writable:!0,value:t})}})}function Zd(e,r,i,o){let t=Ad(e,r);t&&Object.defineProperty(t,r,{configurable:!0,get(){let n={configurable:!0,writable:!0,enumerable:o,value:void 0};
return Object.defineProperty(this,r,n),n.value=i(this),Object.defineProperty(this,r,n),n.value},set(n){Object.defineProperty(this,r,{configurable:!0,writable:!0,enumerable:o,value:n})}})}var Et="~cons\
tantCatch";function dn(e){let r=()=>e;return r[Et]=!0,r}var Xa,Ed=Object.freeze({status:"aborted"}),fn={value:void 0,enumerable:!1},qa="captureStackTrace"in Error?Error:null;function Cd(e){let r=qa;if(r){let i=r.stackTraceLimit;if(typeof i=="number"){try{r.
stackTraceLimit=0}catch{return qa=null,new e}try{return new e}finally{r.stackTraceLimit=i}}}return new e}function g(e,r,i,o){let t={};function n(m){this.def=m,this.constr=d,this.traits=new Set}n.prototype=
t;let a=i,u=a&&new WeakSet;function c(m,p){if(m._zod){if(m._zod.traits.has(e))return}else{fn.value=new n(p);try{Object.defineProperty(m,"_zod",fn)}finally{fn.value=void 0}}if(m._zod.traits.add(e),r(m,
p),u){let y=Object.getPrototypeOf(m),k=m._zod.constr.prototype,I=y;for(;I&&I!==k;)I=Object.getPrototypeOf(I);let x=I??y;u.has(x)||(u.add(x),ln(x,a))}let v=d.prototype;for(let y in v)Object.prototype.hasOwnProperty.
call(v,y)&&(y in m||(m[y]=v[y].bind(m)))}let s=o?.Parent??Object;class l extends s{}Object.defineProperty(l,"name",{value:e});function d(m){let p=o?.Parent?Cd(l):this;c(p,m);let v=p._zod.deferred;if(v){
for(let k of v)k();p._zod.deferred=void 0}let y=globalThis.__zod_globalConfig?.postProcessor;return y&&y(p),p}return Object.defineProperty(d,"init",{value:c}),Object.defineProperty(d,Symbol.hasInstance,
{value:m=>o?.Parent&&m instanceof o.Parent?!0:m?._zod?.traits?.has(e)}),Object.defineProperty(d,"name",{value:e}),d}var Ld=Symbol("zod_brand"),Q=class extends Error{constructor(){super("Encountered Pr\
omise during synchronous parse. Use .parseAsync() instead.")}},he=class extends Error{constructor(r){super(`Encountered unidirectional transform during encode: ${r}`),this.name="ZodEncodeError"}};(Xa=
globalThis).__zod_globalConfig??(Xa.__zod_globalConfig={});var M=globalThis.__zod_globalConfig;function J(e){return e&&Object.assign(M,e),M}function Vd(){let e=this._zod;return e.message??(e.message=JSON.stringify(e.def,Le,2)),e.message}function Rd(e){this._zod.message=e}var Fd={get:Vd,set:Rd,enumerable:!0,configurable:!0},pn={value:void 0,
enumerable:!1},Ha=new WeakSet([Object.prototype,Error.prototype]),Ya=(e,r)=>{e.name="$ZodError",pn.value=r,Object.defineProperty(e,"issues",pn),pn.value=void 0,Object.defineProperty(e,"message",Fd);let i=Object.
getPrototypeOf(e);Ha.has(i)||(Ha.add(i),Object.defineProperty(i,"toString",{configurable:!0,enumerable:!1,get(){let o=()=>this.message;return Object.defineProperty(this,"toString",{value:o,configurable:!0,
writable:!0}),o},set(o){Object.defineProperty(this,"toString",{value:o,configurable:!0,writable:!0})}}))},gn=g("$ZodError",Ya),ee=g("$ZodError",Ya,void 0,{Parent:Error});function Md(e,r,i){return Object.
prototype.hasOwnProperty.call(e,r)||(r==="__proto__"?Object.defineProperty(e,r,{value:i(),writable:!0,enumerable:!0,configurable:!0}):e[r]=i()),e[r]}function vn(e,r=i=>i.message){let i={},o=[];for(let t of e.
issues)t.path.length>0?Md(i,t.path[0],()=>[]).push(r(t)):o.push(r(t));return{formErrors:o,fieldErrors:i}}function $n(e,r=i=>i.message){let i={_errors:[]},o=(t,n=[])=>{for(let a of t.issues)if(a.code===
"invalid_union"&&a.errors.length)a.errors.map(u=>o({issues:u},[...n,...a.path]));else if(a.code==="invalid_key")o({issues:a.issues},[...n,...a.path]);else if(a.code==="invalid_element")o({issues:a.issues},
[...n,...a.path]);else{let u=[...n,...a.path];if(u.length===0)i._errors.push(r(a));else{let c=i,s=0;for(;s<u.length;){let l=u[s],d=s===u.length-1;if(l==="_errors"){d&&c._errors.push(r(a)),s++;continue}
Object.prototype.hasOwnProperty.call(c,l)||Object.defineProperty(c,l,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let m=c[l];d&&m._errors.push(r(a)),c=m,s++}}}};return o(e),i}function Jd(e,r=i=>i.
message){let i={errors:[]},o=(t,n=[])=>{var a;for(let u of t.issues)if(u.code==="invalid_union"&&u.errors.length)u.errors.map(c=>o({issues:c},[...n,...u.path]));else if(u.code==="invalid_key")o({issues:u.
issues},[...n,...u.path]);else if(u.code==="invalid_element")o({issues:u.issues},[...n,...u.path]);else{let c=[...n,...u.path];if(c.length===0){i.errors.push(r(u));continue}let s=i,l=0;for(;l<c.length;){
let d=c[l],m=l===c.length-1;typeof d=="string"?(s.properties??(s.properties={}),Object.prototype.hasOwnProperty.call(s.properties,d)||Object.defineProperty(s.properties,d,{value:{errors:[]},enumerable:!0,
writable:!0,configurable:!0}),s=s.properties[d]):(s.items??(s.items=[]),(a=s.items)[d]??(a[d]={errors:[]}),s=s.items[d]),m&&s.errors.push(r(u)),l++}}};return o(e),i}function Qa(e){let r=[],i=e.map(o=>typeof o==
"object"?o.key:o);for(let o of i)typeof o=="number"?r.push(`[${o}]`):typeof o=="symbol"?r.push(`[${JSON.stringify(String(o))}]`):/[^\w$]/.test(o)?r.push(`[${JSON.stringify(o)}]`):(r.length&&r.push("."),
r.push(o));return r.join("")}function Bd(e){let r=[],i=[...e.issues].sort((o,t)=>(o.path??[]).length-(t.path??[]).length);for(let o of i)r.push(`✖ ${o.message}`),o.path?.length&&r.push(`  → at ${Qa(
o.path)}`);return r.join(`
`)}function Ct(e,r){return{callee:r?.callee??e,Err:r?.Err}}var Je=e=>{let r=(i,o,t,n)=>{let a=t?{...t,async:!1}:{async:!1},u=i._zod.run({value:o,issues:[]},a);if(u instanceof Promise)throw new Q;if(u.issues.
length){let c=new(n?.Err??e)(u.issues.map(s=>Y(s,a,J())));throw Tt(c,n?.callee??r),c}return u.value};return r},Lt=Je(ee),Be=e=>{let r=async(i,o,t,n)=>{let a=t?{...t,async:!0}:{async:!0},u=i._zod.run({
value:o,issues:[]},a);if(u instanceof Promise&&(u=await u),u.issues.length){let c=new(n?.Err??e)(u.issues.map(s=>Y(s,a,J())));throw Tt(c,n?.callee??r),c}return u.value};return r},Vt=Be(ee),Ke=e=>(r,i,o)=>{
let t=o?{...o,async:!1}:{async:!1},n=r._zod.run({value:i,issues:[]},t);if(n instanceof Promise)throw new Q;return n.issues.length?eu(e,n.issues,t):{success:!0,data:n.value}},Gd=Ke(ee);function eu(e,r,i){
let o;return{success:!1,get error(){return o||(o=new e(r.map(t=>Y(t,i,J()))),r=void 0,i=void 0),o},set error(t){o=t,r=void 0,i=void 0}}}var Ge=e=>async(r,i,o)=>{let t=o?{...o,async:!0}:{async:!0},n=r.
_zod.run({value:i,issues:[]},t);return n instanceof Promise&&(n=await n),n.issues.length?eu(e,n.issues,t):{success:!0,data:n.value}},Wd=Ge(ee),Xd=Symbol.for("zod.compile.invalid"),qd=Symbol.for("zod.c\
ompile.fallback"),Rt=((e,r,i)=>{let o=e._zod.bag.validator;if(o!==void 0){if(o(r)!==Xd)return!0;if(o.definite===!0&&i===void 0)return!1}return Hd(e,r,i)});function Hd(e,r,i){let o=i?{...i,async:!1,abortEarly:!0}:
{async:!1,abortEarly:!0},t=e._zod.bag.fallbackRun,n;if(t?(o[qd]=!0,n=t({value:r,issues:[]},o)):n=e._zod.run({value:r,issues:[]},o),n instanceof Promise)throw new Q;return n.issues.length===0}var Ft=async(e,r,i)=>{
let o=i?{...i,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0},t=e._zod.run({value:r,issues:[]},o);return t instanceof Promise&&(t=await t),t.issues.length===0},Mt=e=>{let r=Je(e),i=(o,t,n,a)=>{let u=n?
{...n,direction:"backward"}:{direction:"backward"};return r(o,t,u,Ct(i,a))};return i},Yd=Mt(ee),Jt=e=>{let r=Je(e),i=(o,t,n,a)=>r(o,t,n,Ct(i,a));return i},Qd=Jt(ee),Bt=e=>{let r=Be(e),i=async(o,t,n,a)=>{
let u=n?{...n,direction:"backward"}:{direction:"backward"};return await r(o,t,u,Ct(i,a))};return i},ef=Bt(ee),Kt=e=>{let r=Be(e),i=async(o,t,n,a)=>await r(o,t,n,Ct(i,a));return i},tf=Kt(ee),Gt=e=>(r,i,o)=>{
let t=o?{...o,direction:"backward"}:{direction:"backward"};return Ke(e)(r,i,t)},rf=Gt(ee),Wt=e=>(r,i,o)=>Ke(e)(r,i,o),nf=Wt(ee),Xt=e=>async(r,i,o)=>{let t=o?{...o,direction:"backward"}:{direction:"bac\
kward"};return Ge(e)(r,i,t)},of=Xt(ee),qt=e=>async(r,i,o)=>Ge(e)(r,i,o),af=qt(ee);var _e={};ut(_e,{anyString:()=>Fn,base64:()=>Tn,base64url:()=>Zn,bigint:()=>Jn,boolean:()=>Bn,browserEmail:()=>pf,cidrv4:()=>On,cidrv6:()=>An,creditCard:()=>Ht,cuid:()=>_n,cuid2:()=>yn,currencyCode:()=>hf,
date:()=>Ln,datetime:()=>Rn,domain:()=>$f,duration:()=>zn,e164:()=>Cn,email:()=>Dn,emoji:()=>Pn,extendedDuration:()=>uf,guid:()=>Sn,hex:()=>yf,hostname:()=>vf,html5Email:()=>df,httpProtocol:()=>En,iban:()=>Yt,
idnEmail:()=>mf,integer:()=>$t,ipv4:()=>jn,ipv6:()=>Nn,ksuid:()=>xn,lowercase:()=>Wn,mac:()=>Un,md5_base64:()=>kf,md5_base64url:()=>xf,md5_hex:()=>bf,nanoid:()=>In,nanoidOfLength:()=>wn,null:()=>Kn,number:()=>fe,
rfc5322Email:()=>ff,sha1_base64:()=>wf,sha1_base64url:()=>zf,sha1_hex:()=>If,sha256_base64:()=>Df,sha256_base64url:()=>Pf,sha256_hex:()=>Sf,sha384_base64:()=>Nf,sha384_base64url:()=>Uf,sha384_hex:()=>jf,
sha512_base64:()=>Af,sha512_base64url:()=>Tf,sha512_hex:()=>Of,string:()=>Mn,time:()=>Vn,ulid:()=>bn,undefined:()=>Gn,unicodeEmail:()=>tu,uppercase:()=>Xn,uuid:()=>je,uuid4:()=>cf,uuid6:()=>sf,uuid7:()=>lf,
xid:()=>kn});var _n=/^[cC][0-9a-z]{6,}$/,yn=/^[0-9a-z]+$/,bn=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,kn=/^[0-9a-vA-V]{20}$/,xn=/^[A-Za-z0-9]{27}$/,In=/^[a-zA-Z0-9_-]{21}$/;function wn(e){return new RegExp(`^[\
a-zA-Z0-9_-]{${e}}$`)}var zn=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,uf=/^[-+]?P(?!$)(?:(?:[-+]?\d+Y)|(?:[-+]?\d+[.,]\d+Y$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:(?:[-+]?\d+W)|(?:[-+]?\d+[.,]\d+W$))?(?:(?:[-+]?\d+D)|(?:[-+]?\d+[.,]\d+D$))?(?:T(?=[\d+-])(?:(?:[-+]?\d+H)|(?:[-+]?\d+[.,]\d+H$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:[-+]?\d+(?:[.,]\d+)?S)?)??$/,
Sn=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,je=e=>e?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,
cf=je(4),sf=je(6),lf=je(7),Dn=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,df=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,
ff=/^(([^<>()\[\]\\.,;:\s@"]+(\.[^<>()\[\]\\.,;:\s@"]+)*)|(".+"))@((\[[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}])|(([a-zA-Z\-0-9]+\.)+[a-zA-Z]{2,}))$/,tu=/^[^\s@"]{1,64}@[^\s@]{1,255}$/u,mf=tu,pf=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,
gf="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function Pn(){return new RegExp(gf,"u")}var jn=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
Nn=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,
Un=e=>{let r=ie(e??":");return new RegExp(`^(?:[0-9A-F]{2}${r}){5}[0-9A-F]{2}$|^(?:[0-9a-f]{2}${r}){5}[0-9a-f]{2}$`)},On=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,
An=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
Tn=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,Zn=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,vf=/^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$/,
$f=/^(?=.{1,253}$)([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z]{2,63}$/,En=/^https?$/,Cn=/^\+[1-9]\d{6,14}$/,Ht=/^\d(?:[ -]?\d){11,18}$/,hf=/^(?:AED|AFN|ALL|AMD|AOA|ARS|AUD|AWG|AZN|BAM|BBD|BDT|BHD|BIF|BMD|BND|BOB|BOV|BRL|BSD|BTN|BWP|BYN|BZD|CAD|CDF|CHE|CHF|CHW|CLF|CLP|CNY|COP|COU|CRC|CUP|CVE|CZK|DJF|DKK|DOP|DZD|EGP|ERN|ETB|EUR|FJD|FKP|GBP|GEL|GHS|GIP|GMD|GNF|GTQ|GYD|HKD|HNL|HTG|HUF|IDR|ILS|INR|IQD|IRR|ISK|JMD|JOD|JPY|KES|KGS|KHR|KMF|KPW|KRW|KWD|KYD|KZT|LAK|LBP|LKR|LRD|LSL|LYD|MAD|MDL|MGA|MKD|MMK|MNT|MOP|MRU|MUR|MVR|MWK|MXN|MXV|MYR|MZN|NAD|NGN|NIO|NOK|NPR|NZD|OMR|PAB|PEN|PGK|PHP|PKR|PLN|PYG|QAR|RON|RSD|RUB|RWF|SAR|SBD|SCR|SDG|SEK|SGD|SHP|SLE|SOS|SRD|SSP|STN|SVC|SYP|SZL|THB|TJS|TMT|TND|TOP|TRY|TTD|TWD|TZS|UAH|UGX|USD|USN|UYI|UYU|UYW|UZS|VED|VES|VND|VUV|WST|XAD|XAF|XAG|XAU|XBA|XBB|XBC|XBD|XCD|XCG|XDR|XOF|XPD|XPF|XPT|XSU|XTS|XUA|XXX|YER|ZAR|ZMW|ZWG)$/,
Yt=/^[A-Z]{2}(?!00|01|99)\d{2}[A-Z0-9]{11,30}$/,ru="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11\
)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";function _f(e){return new RegExp(`^${e}$`)}var Ln=_f(ru);function hn(e){let r="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof e.precision=="number"?
e.precision===-1?`${r}`:e.precision===0?`${r}:[0-5]\\d`:`${r}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${r}:[0-5]\\d(?:\\.\\d+)?`:`${r}(?::[0-5]\\d(?:\\.\\d+)?)?`}function Vn(e){return new RegExp(`^${hn(
e)}$`)}function Rn(e){let r=["Z"];e.offset&&r.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");let i=`${hn({precision:e.precision,seconds:!0})}(?:${r.join("|")})`,o=e.local?`${i}|${hn({precision:e.precision})}`:
i;return new RegExp(`^${ru}T(?:${o})$`)}var Fn=/^[\s\S]{0,}$/,Mn=e=>{let r=e?`[\\s\\S]{${e?.minimum??0},${e?.maximum??""}}`:"[\\s\\S]*";return new RegExp(`^${r}$`)},Jn=/^-?\d+n?$/,$t=/^-?\d+$/,fe=/^-?\d+(?:\.\d+)?$/,
Bn=/^(?:true|false)$/i,Kn=/^null$/i;var Gn=/^undefined$/i;var Wn=/^[^A-Z]*$/,Xn=/^[^a-z]*$/,yf=/^[0-9a-fA-F]*$/;function ht(e,r){return new RegExp(`^[A-Za-z0-9+/]{${e}}${r}$`)}function _t(e){return new RegExp(`^[A-Za-z0-9_-]{${e}}$`)}var bf=/^[0-9a-fA-F]{32}$/,
kf=ht(22,"=="),xf=_t(22),If=/^[0-9a-fA-F]{40}$/,wf=ht(27,"="),zf=_t(27),Sf=/^[0-9a-fA-F]{64}$/,Df=ht(43,"="),Pf=_t(43),jf=/^[0-9a-fA-F]{96}$/,Nf=ht(64,""),Uf=_t(64),Of=/^[0-9a-fA-F]{128}$/,Af=ht(86,"=\
="),Tf=_t(86);var Z=g("$ZodCheck",(e,r)=>{var i;e._zod??(e._zod={}),e._zod.def=r,(i=e._zod).onattach??(i.onattach=[])}),qn=e=>{let r=e.value;return!At(r)&&r.size!==void 0},Hn=e=>{let r=e.value;return!At(r)&&r.length!==
void 0},Qt={number:"number",bigint:"bigint",object:"date"},tr=g("$ZodCheckLessThan",(e,r)=>{Z.init(e,r);let i=Qt[typeof r.value];e._zod.check=o=>{(r.inclusive?o.value<=r.value:o.value<r.value)||o.issues.
push({origin:Qt[typeof o.value]??i,code:"too_big",maximum:typeof r.value=="object"?r.value.getTime():r.value,input:o.value,inclusive:r.inclusive,inst:e,continue:!r.abort})}}),rr=g("$ZodCheckGreaterTha\
n",(e,r)=>{Z.init(e,r);let i=Qt[typeof r.value];e._zod.check=o=>{(r.inclusive?o.value>=r.value:o.value>r.value)||o.issues.push({origin:Qt[typeof o.value]??i,code:"too_small",minimum:typeof r.value=="o\
bject"?r.value.getTime():r.value,input:o.value,inclusive:r.inclusive,inst:e,continue:!r.abort})}}),Yn=g("$ZodCheckMultipleOf",(e,r)=>{Z.init(e,r),e._zod.check=i=>{if(typeof i.value!=typeof r.value)throw new Error(
"Cannot mix number and bigint in multiple_of check.");(typeof i.value=="bigint"?r.value!==BigInt(0)&&i.value%r.value===BigInt(0):ct(i.value,r.value)===0)||i.issues.push({origin:typeof i.value,code:"no\
t_multiple_of",divisor:r.value,input:i.value,inst:e,continue:!r.abort})}}),Qn=g("$ZodCheckNumberFormat",(e,r)=>{Z.init(e,r),r.format=r.format||"float64";let i=r.format?.includes("int"),o=i?"int":"numb\
er",[t,n]=dt[r.format];e._zod.check=a=>{let u=a.value;if(i){if(!Number.isInteger(u)){a.issues.push({expected:o,format:r.format,code:"invalid_type",continue:!1,input:u,inst:e});return}if(!Number.isSafeInteger(
u)){u>0?a.issues.push({input:u,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:o,inclusive:!0,continue:!r.abort}):a.issues.push({input:u,
code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:o,inclusive:!0,continue:!r.abort});return}}u<t&&a.issues.push({origin:"number",input:u,
code:"too_small",minimum:t,inclusive:!0,inst:e,continue:!r.abort}),u>n&&a.issues.push({origin:"number",input:u,code:"too_big",maximum:n,inclusive:!0,inst:e,continue:!r.abort})}}),ei=g("$ZodCheckBigInt\
Format",(e,r)=>{Z.init(e,r);let[i,o]=ft[r.format];e._zod.check=t=>{let n=t.value;n<i&&t.issues.push({origin:"bigint",input:n,code:"too_small",minimum:i,inclusive:!0,inst:e,continue:!r.abort}),n>o&&t.issues.
push({origin:"bigint",input:n,code:"too_big",maximum:o,inclusive:!0,inst:e,continue:!r.abort})}}),ti=g("$ZodCheckMaxSize",(e,r)=>{var i;Z.init(e,r),(i=e._zod.def).when??(i.when=qn),e._zod.check=o=>{let t=o.
value;t.size<=r.maximum||o.issues.push({origin:pt(t),code:"too_big",maximum:r.maximum,inclusive:!0,input:t,inst:e,continue:!r.abort})}}),ri=g("$ZodCheckMinSize",(e,r)=>{var i;Z.init(e,r),(i=e._zod.def).
when??(i.when=qn),e._zod.check=o=>{let t=o.value;t.size>=r.minimum||o.issues.push({origin:pt(t),code:"too_small",minimum:r.minimum,inclusive:!0,input:t,inst:e,continue:!r.abort})}}),ni=g("$ZodCheckSiz\
eEquals",(e,r)=>{var i;Z.init(e,r),(i=e._zod.def).when??(i.when=qn),e._zod.check=o=>{let t=o.value,n=t.size;if(n===r.size)return;let a=n>r.size;o.issues.push({origin:pt(t),...a?{code:"too_big",maximum:r.
size}:{code:"too_small",minimum:r.size},inclusive:!0,exact:!0,input:o.value,inst:e,continue:!r.abort})}}),ii=g("$ZodCheckMaxLength",(e,r)=>{var i;Z.init(e,r),(i=e._zod.def).when??(i.when=Hn),e._zod.check=
o=>{let t=o.value,n=t.length;if((typeof t=="string"&&n>r.maximum?Pe(t):n)<=r.maximum)return;let u=gt(t);o.issues.push({origin:u,code:"too_big",maximum:r.maximum,inclusive:!0,input:t,inst:e,continue:!r.
abort})}}),oi=g("$ZodCheckMinLength",(e,r)=>{var i;Z.init(e,r),(i=e._zod.def).when??(i.when=Hn),e._zod.check=o=>{let t=o.value,n=t.length;if((typeof t=="string"&&n>=r.minimum&&n<r.minimum*2?Pe(t):n)>=
r.minimum)return;let u=gt(t);o.issues.push({origin:u,code:"too_small",minimum:r.minimum,inclusive:!0,input:t,inst:e,continue:!r.abort})}}),ai=g("$ZodCheckLengthEquals",(e,r)=>{var i;Z.init(e,r),(i=e._zod.
def).when??(i.when=Hn),e._zod.check=o=>{let t=o.value,n=t.length,a=typeof t=="string"&&n>=r.length&&n<=r.length*2?Pe(t):n;if(a===r.length)return;let u=gt(t),c=a>r.length;o.issues.push({origin:u,...c?{
code:"too_big",maximum:r.length}:{code:"too_small",minimum:r.length},inclusive:!0,exact:!0,input:o.value,inst:e,continue:!r.abort})}}),We=g("$ZodCheckStringFormat",(e,r)=>{var i,o;Z.init(e,r),r.pattern?
(i=e._zod).check??(i.check=t=>{r.pattern.lastIndex=0,!r.pattern.test(t.value)&&t.issues.push({origin:"string",code:"invalid_format",format:r.format,input:t.value,...r.pattern?{pattern:r.pattern.toString()}:
{},inst:e,continue:!r.abort})}):(o=e._zod).check??(o.check=()=>{})}),ui=g("$ZodCheckRegex",(e,r)=>{We.init(e,r),e._zod.check=i=>{r.pattern.lastIndex=0,!r.pattern.test(i.value)&&i.issues.push({origin:"\
string",code:"invalid_format",format:"regex",input:i.value,pattern:r.pattern.toString(),inst:e,continue:!r.abort})}}),ci=g("$ZodCheckLowerCase",(e,r)=>{r.pattern??(r.pattern=Wn),We.init(e,r)}),si=g("$\
ZodCheckUpperCase",(e,r)=>{r.pattern??(r.pattern=Xn),We.init(e,r)}),li=g("$ZodCheckIncludes",(e,r)=>{Z.init(e,r);let i=ie(r.includes),o=new RegExp(typeof r.position=="number"?`^.{${r.position},}${i}`:
i);r.pattern=o,e._zod.check=t=>{t.value.includes(r.includes,r.position)||t.issues.push({origin:"string",code:"invalid_format",format:"includes",includes:r.includes,input:t.value,inst:e,continue:!r.abort})}}),
di=g("$ZodCheckStartsWith",(e,r)=>{Z.init(e,r);let i=new RegExp(`^${ie(r.prefix)}.*`);r.pattern??(r.pattern=i),e._zod.check=o=>{o.value.startsWith(r.prefix)||o.issues.push({origin:"string",code:"inval\
id_format",format:"starts_with",prefix:r.prefix,input:o.value,inst:e,continue:!r.abort})}}),fi=g("$ZodCheckEndsWith",(e,r)=>{Z.init(e,r);let i=new RegExp(`.*${ie(r.suffix)}$`);r.pattern??(r.pattern=i),
e._zod.check=o=>{o.value.endsWith(r.suffix)||o.issues.push({origin:"string",code:"invalid_format",format:"ends_with",suffix:r.suffix,input:o.value,inst:e,continue:!r.abort})}});function er(e,r,i){e.issues.
length&&r.issues.push(...H(i,e.issues))}var mi=g("$ZodCheckProperty",(e,r)=>{Z.init(e,r),e._zod.check=i=>{let o=r.schema._zod.run({value:i.value[r.property],issues:[]},{});if(o instanceof Promise)return o.
then(t=>er(t,i,r.property));er(o,i,r.property)}}),pi=g("$ZodCheckProperties",(e,r)=>{Z.init(e,r),vt(e,Symbol.iterator,function*(){yield e});let i;e._zod.check=o=>{if(o.value==null){o.issues.push({expected:"\
object",code:"invalid_type",input:o.value,inst:e});return}i??(i=Reflect.ownKeys(r.shape).map(a=>[a,r.shape[a]]));let t=o.value,n;for(let[a,u]of i){let c=u._zod.run({value:t[a],issues:[]},{});c instanceof
Promise?(n??(n=[]),n.push(c.then(s=>er(s,o,a)))):er(c,o,a)}if(n)return Promise.all(n).then(()=>{})}}),gi=g("$ZodCheckMimeType",(e,r)=>{Z.init(e,r);let i=new Set(r.mime);e._zod.check=o=>{i.has(o.value.
type)||o.issues.push({code:"invalid_value",values:r.mime,input:o.value.type,inst:e,continue:!r.abort})}}),vi=g("$ZodCheckOverwrite",(e,r)=>{Z.init(e,r),e._zod.check=i=>{i.value=r.tx(i.value)}});var Ne=class{constructor(r=[],i={}){this.content=[],this.indent=0,this.args=r,this.closed=i}indented(r){this.indent+=1;try{r(this)}finally{this.indent-=1}}write(r){if(typeof r=="function"){r(this,{execution:"\
sync"}),r(this,{execution:"async"});return}let o=r.split(`
`).filter(a=>a),t=Math.min(...o.map(a=>a.length-a.trimStart().length)),n=o.map(a=>a.slice(t)).map(a=>" ".repeat(this.indent*2)+a);for(let a of n)this.content.push(a)}compile(){let r=Function,i=this?.content??
[""];return new r(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${i.join(`
`)}
};`)(...Object.values(this.closed))}};var $i={major:4,minor:6,patch:7};var D=g("$ZodType",(e,r)=>{var i;e??(e={}),e._zod.def=r,e._zod.bag=e._zod.bag||{},e._zod.version=$i;let o=e._zod.def.checks,t=e._zod.traits.has("$ZodCheck")?[e,...o??[]]:o?.length?[...o]:[];for(let n of t)
for(let a of n._zod.onattach)a(e);if(t.length===0)(i=e._zod).deferred??(i.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{let n=(u,c,s)=>{if(u.memo)return u;let l=G(u),d;for(let m of c){
if(m._zod.def.when){if(sn(u)||!m._zod.def.when(u))continue}else if(l)continue;let p=u.issues.length,v=m._zod.check(u);if(v instanceof Promise&&s?.async===!1)throw new Q;if(d||v instanceof Promise)d=(d??
Promise.resolve()).then(async()=>{await v,u.issues.length!==p&&(mt(u.issues,p,e),l||(l=G(u,p)))});else{if(u.issues.length===p)continue;mt(u.issues,p,e),l||(l=G(u,p))}}return d?d.then(()=>u):u},a=(u,c,s)=>{
if(G(u))return u.aborted=!0,u;let l=n(c,t,s);if(l instanceof Promise){if(s.async===!1)throw new Q;return l.then(d=>e._zod.parse(d,s))}return e._zod.parse(l,s)};e._zod.run=(u,c)=>{if(c.skipChecks)return e.
_zod.parse(u,c);if(c.direction==="backward"){let l=e._zod.parse({value:u.value,issues:[]},{...c,skipChecks:!0});return l instanceof Promise?l.then(d=>a(d,u,c)):a(l,u,c)}let s=e._zod.parse(u,c);if(s instanceof
Promise){if(c.async===!1)throw new Q;return s.then(l=>n(l,t,c))}return n(s,t,c)}}},{get"~standard"(){return vt(this,"~standard",ur(this))},set"~standard"(e){$e(this,"~standard",e)}}),_u=(e,r)=>e.issues.
length?{issues:e.issues.map(i=>Y(i,r,J()))}:{value:e.value};async function Zf(e,r){let i={async:!0};return _u(await e._zod.run({value:r,issues:[]},i),i)}function ur(e){return{validate:r=>{let i={async:!1};
try{let o=e._zod.run({value:r,issues:[]},i);if(!(o instanceof Promise))return _u(o,i)}catch{}return Zf(e,r)},vendor:"zod",version:1}}var Ue=g("$ZodString",(e,r)=>{D.init(e,r),e._zod.pattern=r.pattern??
Fn,e._zod.parse=(i,o)=>{if(r.coerce)try{i.value=String(i.value)}catch{}return typeof i.value=="string"||i.issues.push({expected:"string",code:"invalid_type",input:i.value,inst:e}),i}}),A=g("$ZodString\
Format",(e,r)=>{We.init(e,r),Ue.init(e,r)}),_i=g("$ZodGUID",(e,r)=>{r.pattern??(r.pattern=Sn),A.init(e,r)}),yi=g("$ZodUUID",(e,r)=>{if(r.version){let o={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[r.version];
if(o===void 0)throw new Error(`Invalid UUID version: "${r.version}"`);r.pattern??(r.pattern=je(o))}else r.pattern??(r.pattern=je());A.init(e,r)}),bi=g("$ZodEmail",(e,r)=>{r.pattern??(r.pattern=Dn),A.init(
e,r)}),ki=1,yt=2;function xi(e){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function cr(e,r){return!("normalize"in r)&&!("hostname"in r)&&
!("protocol"in r)?xi(e)||yt:yu(e,r)}function yu(e,r){if(!r.normalize&&r.protocol?.source===En.source&&!/^https?:\/\//i.test(e))return ki;try{if(typeof URL<"u"){let i=URL;if(typeof i.parse=="function")
return i.parse(e)??yt}return new URL(e)}catch{return yt}}var Ef=/[\t\n\r]/g;function bt(e){return e.replace(Ef,"")}function sr(e,r){return r.lastIndex=0,r.test(e.hostname)}function lr(e,r){return r.lastIndex=
0,r.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}var Ii=g("$ZodURL",(e,r)=>{A.init(e,r),e._zod.check=i=>{try{let o=i.value.trim(),t=cr(o,r);if(t===ki){i.issues.push({code:"invalid_\
format",format:"url",note:"Invalid URL format",input:i.value,inst:e,continue:!r.abort});return}if(t===yt){i.issues.push({code:"invalid_format",format:"url",input:i.value,inst:e,continue:!r.abort});return}
if(t===!0){i.value=bt(o);return}r.hostname&&!sr(t,r.hostname)&&i.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:r.hostname.source,input:i.value,inst:e,continue:!r.abort}),
r.protocol&&!lr(t,r.protocol)&&i.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:r.protocol.source,input:i.value,inst:e,continue:!r.abort}),i.value=r.normalize?t.href:bt(
o);return}catch{i.issues.push({code:"invalid_format",format:"url",input:i.value,inst:e,continue:!r.abort})}}}),wi=g("$ZodEmoji",(e,r)=>{r.pattern??(r.pattern=Pn()),A.init(e,r)}),zi=g("$ZodNanoID",(e,r)=>{
if(r.length!==void 0&&(!Number.isInteger(r.length)||r.length<1))throw new Error(`Invalid nanoid length: ${r.length}`);r.pattern??(r.pattern=r.length===void 0?In:wn(r.length)),A.init(e,r)}),Si=g("$ZodC\
UID",(e,r)=>{r.pattern??(r.pattern=_n),A.init(e,r)}),Di=g("$ZodCUID2",(e,r)=>{r.pattern??(r.pattern=yn),A.init(e,r)}),Pi=g("$ZodULID",(e,r)=>{r.pattern??(r.pattern=bn),A.init(e,r)}),ji=g("$ZodXID",(e,r)=>{
r.pattern??(r.pattern=kn),A.init(e,r)}),Ni=g("$ZodKSUID",(e,r)=>{r.pattern??(r.pattern=xn),A.init(e,r)}),Ui=g("$ZodISODateTime",(e,r)=>{r.pattern??(r.pattern=Rn(r)),A.init(e,r)}),Oi=g("$ZodISODate",(e,r)=>{
r.pattern??(r.pattern=Ln),A.init(e,r)}),Ai=g("$ZodISOTime",(e,r)=>{r.pattern??(r.pattern=Vn(r)),A.init(e,r)}),Ti=g("$ZodISODuration",(e,r)=>{r.pattern??(r.pattern=zn),A.init(e,r)}),Zi=g("$ZodIPv4",(e,r)=>{
r.pattern??(r.pattern=jn),A.init(e,r)}),Cf=/^[0-9a-fA-F:.]+$/;function kt(e){return Cf.test(e)?xi(`http://[${e}]`):!1}var Ei=g("$ZodIPv6",(e,r)=>{r.pattern??(r.pattern=Nn),A.init(e,r),e._zod.check=i=>{
kt(i.value)||i.issues.push({code:"invalid_format",format:"ipv6",input:i.value,inst:e,continue:!r.abort})}}),bu=g("$ZodMAC",(e,r)=>{r.pattern??(r.pattern=Un(r.delimiter)),A.init(e,r)}),Ci=g("$ZodCIDRv4",
(e,r)=>{r.pattern??(r.pattern=On),A.init(e,r)});function dr(e){let r=e.split("/");if(r.length!==2)return!1;let[i,o]=r;if(!o)return!1;let t=Number(o);return`${t}`!==o||t<0||t>128?!1:kt(i)}var Li=g("$Zo\
dCIDRv6",(e,r)=>{r.pattern??(r.pattern=An),A.init(e,r),e._zod.check=i=>{dr(i.value)||i.issues.push({code:"invalid_format",format:"cidrv6",input:i.value,inst:e,continue:!r.abort})}});function xt(e){if(e===
"")return!0;if(/\s/.test(e)||e.length%4!==0)return!1;try{return atob(e),!0}catch{return!1}}var fr=/^[0-9a-zA-Z+/]*={0,2}$/,Vi=g("$ZodBase64",(e,r)=>{r.pattern??(r.pattern=fr),A.init(e,r),e._zod.check=
i=>{xt(i.value)||i.issues.push({code:"invalid_format",format:"base64",input:i.value,inst:e,continue:!r.abort})}}),It=/^[A-Za-z0-9_-]*$/;function mr(e){if(!It.test(e))return!1;let r=e.replace(/[-_]/g,o=>o===
"-"?"+":"/"),i=r.padEnd(Math.ceil(r.length/4)*4,"=");return xt(i)}var Ri=g("$ZodBase64URL",(e,r)=>{r.pattern??(r.pattern=It),A.init(e,r),e._zod.check=i=>{mr(i.value)||i.issues.push({code:"invalid_form\
at",format:"base64url",input:i.value,inst:e,continue:!r.abort})}}),Fi=g("$ZodE164",(e,r)=>{r.pattern??(r.pattern=Cn),A.init(e,r)}),Lf=/[- ]/g;function Vf(e){let r=e.length,i=1,o=0;for(;r;){let t=e.charCodeAt(
--r)-48;i^=1,o+=i?[0,2,4,6,8,1,3,5,7,9][t]:t}return o%10===0}function pr(e){return Ht.test(e)?Vf(e.replace(Lf,"")):!1}var ku=g("$ZodCreditCard",(e,r)=>{r.pattern??(r.pattern=Ht),A.init(e,r),e._zod.check=
i=>{pr(i.value)||i.issues.push({code:"invalid_format",format:"credit_card",input:i.value,inst:e,continue:!r.abort})}});function Rf(e){let r=0,i=e.length;for(let o=4;o<i;o++){let t=e.charCodeAt(o);r=(t>=
65?r*100+(t-55):r*10+(t-48))%97}for(let o=0;o<4;o++){let t=e.charCodeAt(o);r=(t>=65?r*100+(t-55):r*10+(t-48))%97}return r===1}function gr(e){return Yt.test(e)?Rf(e):!1}var xu=g("$ZodIBAN",(e,r)=>{r.pattern??
(r.pattern=Yt),A.init(e,r),e._zod.check=i=>{gr(i.value)||i.issues.push({code:"invalid_format",format:"iban",input:i.value,inst:e,continue:!r.abort})}});function vr(e,r=null){try{let i=e.split(".");if(i.
length!==3)return!1;let[o]=i;if(!o)return!1;let t=JSON.parse(atob(o));return!("typ"in t&&t?.typ!=="JWT"||!t.alg||r&&(!("alg"in t)||t.alg!==r))}catch{return!1}}var Mi=g("$ZodJWT",(e,r)=>{A.init(e,r),e.
_zod.check=i=>{vr(i.value,r.alg)||i.issues.push({code:"invalid_format",format:"jwt",input:i.value,inst:e,continue:!r.abort})}}),Iu=g("$ZodCustomStringFormat",(e,r)=>{A.init(e,r),e._zod.check=i=>{r.fn(
i.value)||i.issues.push({code:"invalid_format",format:r.format,input:i.value,inst:e,continue:!r.abort})}}),$r=g("$ZodNumber",(e,r)=>{D.init(e,r),e._zod.pattern=fe,e._zod.parse=(i,o)=>{if(r.coerce)try{
i.value=Number(i.value)}catch{}let t=i.value;if(typeof t=="number"&&!Number.isNaN(t)&&Number.isFinite(t))return i;let n=typeof t=="number"?Number.isNaN(t)?"NaN":Number.isFinite(t)?void 0:String(t):void 0;
return i.issues.push({expected:"number",code:"invalid_type",input:t,inst:e,...n?{received:n}:{}}),i}}),Ji=g("$ZodNumberFormat",(e,r)=>{Qn.init(e,r),$r.init(e,r)}),wt=g("$ZodBoolean",(e,r)=>{D.init(e,r),
e._zod.pattern=Bn,e._zod.parse=(i,o)=>{if(r.coerce)try{i.value=!!i.value}catch{}let t=i.value;return typeof t=="boolean"||i.issues.push({expected:"boolean",code:"invalid_type",input:t,inst:e}),i}}),hr=g(
"$ZodBigInt",(e,r)=>{D.init(e,r),e._zod.pattern=Jn,e._zod.parse=(i,o)=>{if(r.coerce)try{i.value=BigInt(i.value)}catch{}return typeof i.value=="bigint"||i.issues.push({expected:"bigint",code:"invalid_t\
ype",input:i.value,inst:e}),i}}),wu=g("$ZodBigIntFormat",(e,r)=>{ei.init(e,r),hr.init(e,r)}),zu=g("$ZodSymbol",(e,r)=>{D.init(e,r),e._zod.parse=(i,o)=>{let t=i.value;return typeof t=="symbol"||i.issues.
push({expected:"symbol",code:"invalid_type",input:t,inst:e}),i}}),Su=g("$ZodUndefined",(e,r)=>{D.init(e,r),e._zod.pattern=Gn,e._zod.values=new Set([void 0]),e._zod.parse=(i,o)=>{let t=i.value;return typeof t>
"u"||i.issues.push({expected:"undefined",code:"invalid_type",input:t,inst:e}),i}}),Du=g("$ZodNull",(e,r)=>{D.init(e,r),e._zod.pattern=Kn,e._zod.values=new Set([null]),e._zod.parse=(i,o)=>{let t=i.value;
return t===null||i.issues.push({expected:"null",code:"invalid_type",input:t,inst:e}),i}}),Pu=g("$ZodAny",(e,r)=>{D.init(e,r),e._zod.parse=i=>i}),Bi=g("$ZodUnknown",(e,r)=>{D.init(e,r),e._zod.parse=i=>i}),
Ki=g("$ZodNever",(e,r)=>{D.init(e,r),e._zod.parse=(i,o)=>(i.issues.push({expected:"never",code:"invalid_type",input:i.value,inst:e}),i)}),ju=g("$ZodVoid",(e,r)=>{D.init(e,r),e._zod.parse=(i,o)=>{let t=i.
value;return typeof t>"u"||i.issues.push({expected:"void",code:"invalid_type",input:t,inst:e}),i}}),Gi=g("$ZodDate",(e,r)=>{D.init(e,r),e._zod.parse=(i,o)=>{if(r.coerce)try{i.value=new Date(i.value)}catch{}
let t=i.value,n=t instanceof Date;return n&&!Number.isNaN(t.getTime())||i.issues.push({expected:"date",code:"invalid_type",input:t,...n?{received:"Invalid Date"}:{},inst:e}),i}});function Wi(e,r){let i=Fe(
e._zod.def.checks);if(!i.length)return;let o=Math.min(...i.map(n=>n[0])),t=e._zod.parse;e._zod.parse=(n,a)=>{let u=r(n.value);if(u>o&&!a?.skipChecks&&a?.direction!=="backward"){for(let[c,s]of Fe(e._zod.
def.checks))if(u>c&&s._zod.def.when(n)){let l=n.issues.length;return s._zod.check(n),n.issues[l].continue=!1,mt(n.issues,l,e),n}}return t(n,a)}}var Ff=e=>Array.isArray(e)?e.length:-1,Mf=e=>e instanceof
Map?e.size:-1,Jf=e=>e instanceof Set?e.size:-1;function iu(e,r,i){e.issues.length&&r.issues.push(...H(i,e.issues)),r.value[i]=e.value}var Xi=g("$ZodArray",(e,r)=>{D.init(e,r);let i=M.memoizer;i?.attach(
e),e._zod.parse=(o,t)=>{let n=o.value;if(!Array.isArray(n))return o.issues.push({expected:"array",code:"invalid_type",input:n,inst:e}),o;o.value=i?i.alloc(e,o,Array(n.length),t):Array(n.length);let a=[],
u=t?.abortEarly;for(let c=0;c<n.length;c++){let s=n[c],l=r.element._zod.run({value:s,issues:[]},t);if(l instanceof Promise)a.push(l.then(d=>iu(d,o,c)));else if(iu(l,o,c),u&&l.issues.length!==0&&G(l))break}
return a.length?Promise.all(a).then(()=>o):o},Wi(e,Ff)});function ar(e,r,i,o,t,n){let a=i in o,u=n==="optional";if(!(!a&&u&&t==="optional")){if(e.issues.length){if(t!==void 0&&u&&!a)return;r.issues.push(
...H(i,e.issues))}if(!a&&t===void 0){e.issues.length||r.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[i]});return}e.value===void 0?(a||t==="defaulted"&&!u)&&(r.value[i]=void 0):
r.value[i]=e.value}}var Bf=[];function Nu(e){let r=Object.keys(e.shape),i=Object.getOwnPropertySymbols(e.shape),o=i.length?i:Bf,t=o.length?[...r,...o]:r;for(let a of t)if(!e.shape?.[a]?._zod?.traits?.
has("$ZodType"))throw new Error(`Invalid element at key "${String(a)}": expected a Zod schema`);let n=cn(e.shape);return{...e,allKeys:t,symbolKeys:o,keySet:new Set(r),numKeys:r.length,optionalKeys:new Set(
n)}}function Uu(e,r,i,o,t,n,a){let u=[],c=t.keySet,s=t.catchall._zod,l=s.def.type,d=s.optin,m=s.optout,p=0;for(let v in r){if(a&&i.issues.length!==p){if(G(i,p))break;p=i.issues.length}if(c.has(v))continue;
if(v==="__proto__"){l==="never"&&u.push(v);continue}if(l==="never"){u.push(v);continue}let y=s.run({value:r[v],issues:[]},o);y instanceof Promise?e.push(y.then(k=>ar(k,i,v,r,d,m))):ar(y,i,v,r,d,m)}return u.
length&&i.issues.push({code:"unrecognized_keys",keys:u,input:r,inst:n,continue:!0}),e.length?Promise.all(e).then(()=>i):i}var Ou=g("$ZodObject",(e,r)=>{D.init(e,r);let i=Object.getOwnPropertyDescriptor(
r,"shape"),o=i?.get?i.get.raw:r.shape??{};if(o){let s=()=>{let l={...o};return Object.defineProperty(r,"shape",{value:l}),s.raw=l,l};s.raw=o,Object.defineProperty(r,"shape",{get:s})}let t=Ve(()=>Nu(r));
j(e,"propValues",s=>{let l=s.def.shape,d={};for(let m in l){let p=l[m]._zod;if(p.values){Object.prototype.hasOwnProperty.call(d,m)||X(d,m,new Set);for(let v of p.values)d[m].add(v);p.optin!==void 0&&d[m].
add(void 0)}}return d});let n=De,a=r.catchall,u,c=M.memoizer;c?.attach(e),e._zod.parse=(s,l)=>{u??(u=t.value);let d=s.value;if(!n(d))return s.issues.push({expected:"object",code:"invalid_type",input:d,
inst:e}),s;s.value=c?c.alloc(e,s,{},l):{};let m=[],p=u.shape,v=l?.abortEarly,y=s.issues.length;for(let k of u.allKeys){if(v&&s.issues.length!==y){if(G(s,y))break;y=s.issues.length}if(k==="__proto__")continue;
let I=p[k],x=I._zod.optin,S=I._zod.optout,P=I._zod.run({value:d[k],issues:[]},l);P instanceof Promise?m.push(P.then(U=>ar(U,s,k,d,x,S))):ar(P,s,k,d,x,S)}return a?Uu(m,d,s,l,t.value,e,v===!0):m.length?
Promise.all(m).then(()=>s):s}}),qi=g("$ZodObjectJIT",(e,r)=>{Ou.init(e,r);let i=e._zod.parse,o=Ve(()=>Nu(r)),t=M.memoizer,n=p=>{let v=o.value,y=v.symbolKeys,k=new Ne(["payload","ctx"],{shape:p,inst:e,
memo:t,syms:y}),I=U=>`shape[${U}]._zod.run({ value: input[${U}], issues: [] }, ctx)`,x=(U,N)=>`
          let ${U}_ab = false;
          for (let i = 0; i < ${U}.issues.length; i++) {
            const iss = ${U}.issues[i];
            iss.path = iss.path ? [${N}, ...iss.path] : [${N}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${U}_ab = true;
          }
          if (${U}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;k.write("const input = payload.value;");let S=Object.create(null),P=0;for(let U of v.allKeys)S[U]=`key_${P++}`;k.write(t?"const newResult = memo.alloc(inst, payload, {}, ctx);":"const new\
Result = {};");for(let U of v.allKeys){if(U==="__proto__")continue;let N=S[U],L=typeof U=="symbol"?`syms[${y.indexOf(U)}]`:K(U),ue=`${L} in input`,at=p[U],ze=at?._zod?.optin,Fa=ze!==void 0,rd=at?._zod?.
optout==="optional";if(k.write(`const ${N} = ${I(L)};`),Fa&&rd){let nd=ze==="optional"?`${N}_present`:`${N}.value !== undefined || ${N}_present`;k.write(`
        const ${N}_present = ${ue};
        if (!${N}.issues.length || ${N}_present) {
          if (${N}.issues.length) {${x(N,L)}
          }

          if (${nd}) {
            newResult[${L}] = ${N}.value;
          }
        }

      `)}else Fa?(k.write(`
        if (${N}.issues.length) {${x(N,L)}
        }
      `),ze==="defaulted"?k.write(`newResult[${L}] = ${N}.value;`):k.write(`
        if (${N}.value !== undefined || ${ue}) {
          newResult[${L}] = ${N}.value;
        }
      `)):k.write(`
        const ${N}_present = ${ue};
        if (${N}.issues.length) {${x(N,L)}
        }
        if (!${N}_present && !${N}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${L}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${N}_present) {
          newResult[${L}] = ${N}.value;
        }

      `)}return k.write("payload.value = newResult;"),k.write("return payload;"),k.compile()},a,u=De,c=!M.jitless,l=c&&an.value,d=r.catchall,m;e._zod.parse=(p,v)=>{m??(m=o.value);let y=p.value;return u(
y)?c&&l&&v?.async===!1&&v.jitless!==!0?(a||(a=n(r.shape)),p=a(p,v),d?Uu([],y,p,v,m,e,v?.abortEarly===!0):p):i(p,v):(p.issues.push({expected:"object",code:"invalid_type",input:y,inst:e}),p)}});function ou(e,r,i,o){
for(let n of e)if(n.issues.length===0)return r.value=n.value,r;let t=e.filter(n=>!G(n));return t.length===1?(r.value=t[0].value,t[0]):(r.issues.push({code:"invalid_union",input:r.value,inst:i,errors:e.
map(n=>n.issues.map(a=>Y(a,o,J())))}),r)}var zt=g("$ZodUnion",(e,r)=>{D.init(e,r),j(e,"optin",o=>o.def.options.some(t=>t._zod.optin==="defaulted")?"defaulted":o.def.options.some(t=>t._zod.optin!==void 0)?
"optional":void 0),j(e,"optout",o=>o.def.options.some(t=>t._zod.optout==="optional")?"optional":void 0),j(e,"values",o=>{if(o.def.options.every(t=>t._zod.values))return new Set(o.def.options.flatMap(t=>Array.
from(t._zod.values)))}),j(e,"pattern",o=>{if(o.def.options.every(t=>t._zod.pattern)){let t=o.def.options.map(n=>n._zod.pattern);return new RegExp(`^(${t.map(n=>le(n.source)).join("|")})$`)}});let i=r.
options.length===1?r.options[0]._zod.run:null;e._zod.parse=(o,t)=>{if(i)return i(o,t);let n=!1,a=[];for(let u of r.options){let c=u._zod.run({value:o.value,issues:[]},t);if(c instanceof Promise)a.push(
c),n=!0;else{if(c.issues.length===0)return c;a.push(c)}}return n?Promise.all(a).then(u=>ou(u,o,e,t)):ou(a,o,e,t)}});function au(e,r,i,o){let t=[];for(let n=0;n<e.length;n++)e[n].issues.length===0&&t.push(
n);return t.length===1?(r.value=e[t[0]].value,r):(t.length===0?r.issues.push({code:"invalid_union",input:r.value,inst:i,errors:e.map(n=>n.issues.map(a=>Y(a,o,J())))}):r.issues.push({code:"invalid_unio\
n",input:r.value,inst:i,errors:[],inclusive:!1,matches:t}),r)}var Au=g("$ZodXor",(e,r)=>{zt.init(e,r),r.inclusive=!1;let i=r.options.length===1?r.options[0]._zod.run:null;e._zod.parse=(o,t)=>{if(i)return i(
o,t);let n=!1,a=[];for(let u of r.options){let c=u._zod.run({value:o.value,issues:[]},t);c instanceof Promise?(a.push(c),n=!0):a.push(c)}return n?Promise.all(a).then(u=>au(u,o,e,t)):au(a,o,e,t)}});function Kf(e,r){
let i=e._zod,o=i.bag.optionsMap;o||(o=Tu(i.def),i.bag.optionsMap=o);let t=o.get(r);if(t===null)throw new Error(`Ambiguous discriminator value "${String(r)}"`);return t}function Tu(e){let r=new Map;for(let i of e.
options){let o=i._zod.propValues?.[e.discriminator];if(!o||o.size===0)throw new Error(`Invalid discriminated union option at index "${e.options.indexOf(i)}"`);for(let t of o)if(r.has(t)){if(t!==void 0)
throw new Error(`Duplicate discriminator value "${String(t)}"`);r.set(t,null)}else r.set(t,i)}return r}var Zu=g("$ZodDiscriminatedUnion",(e,r)=>{r.inclusive=!1,zt.init(e,r);let i=e._zod.parse;j(e,"pro\
pValues",t=>{let n={},a=0;for(let u of t.def.options){let c=u._zod.propValues;if(!c||Object.keys(c).length===0)throw new Error(`Invalid discriminated union option at index "${t.def.options.indexOf(u)}\
"`);c[t.def.discriminator]?.has(void 0)&&a++;for(let[s,l]of Object.entries(c)){Object.prototype.hasOwnProperty.call(n,s)||X(n,s,new Set);for(let d of l)n[s].add(d)}}return!t.def.unionFallback&&a>1&&n[t.
def.discriminator]?.delete(void 0),n}),r.options.forEach((t,n)=>{let a=Re(t._zod.def);if(a&&!Object.prototype.hasOwnProperty.call(a,r.discriminator))throw new Error(`Invalid discriminated union option\
 at index "${n}"`)});let o=Ve(()=>Tu(r));e._zod.parse=(t,n)=>{let a=t.value;if(!De(a))return t.issues.push({code:"invalid_type",expected:"object",input:a,inst:e}),t;let u=a?.[r.discriminator],c=o.value.
get(u);return c&&(u!==void 0||n.direction!=="backward")?c._zod.run(t,n):r.unionFallback||n.direction==="backward"?i(t,n):(t.issues.push({code:"invalid_union",errors:[],note:"No matching discriminator",
discriminator:r.discriminator,options:Array.from(o.value.keys()).filter(s=>o.value.get(s)!==null),input:a,path:[r.discriminator],inst:e}),t)}}),Hi=g("$ZodIntersection",(e,r)=>{D.init(e,r),e._zod.parse=
(i,o)=>{let t=i.value,n=r.left._zod.run({value:t,issues:[]},o),a=r.right._zod.run({value:t,issues:[]},o);return n instanceof Promise||a instanceof Promise?Promise.all([n,a]).then(([c,s])=>uu(i,c,s)):uu(
i,n,a)}});function Xe(e,r){if(e===r)return{valid:!0,data:e};if(e instanceof Date&&r instanceof Date&&+e==+r)return{valid:!0,data:e};if(ce(e)&&ce(r)){let i=Object.keys(r),o=Object.keys(e).filter(n=>i.indexOf(
n)!==-1),t={...e,...r};Object.prototype.hasOwnProperty.call(t,"__proto__")&&delete t.__proto__;for(let n of o){if(n==="__proto__")continue;let a=Xe(e[n],r[n]);if(!a.valid)return{valid:!1,mergeErrorPath:[
n,...a.mergeErrorPath]};t[n]=a.data}return{valid:!0,data:t}}if(Array.isArray(e)&&Array.isArray(r)){if(e.length!==r.length)return{valid:!1,mergeErrorPath:[]};let i=[];for(let o=0;o<e.length;o++){let t=e[o],
n=r[o],a=Xe(t,n);if(!a.valid)return{valid:!1,mergeErrorPath:[o,...a.mergeErrorPath]};i.push(a.data)}return{valid:!0,data:i}}return{valid:!1,mergeErrorPath:[]}}function uu(e,r,i){let o=new Map,t,n=new Map,
a=(s,l)=>{let d;if(s.code==="unrecognized_keys"&&!s.path?.length)t??(t=s),d=s.keys;else if(s.code==="invalid_key"&&s.origin==="record"&&s.path?.length===1){let m=String(s.path[0]);n.has(m)||n.set(m,s),
d=[m]}else return!1;for(let m of d)o.has(m)||o.set(m,{}),o.get(m)[l]=!0;return!0};for(let s of r.issues)a(s,"l")||e.issues.push(s);for(let s of i.issues)a(s,"r")||e.issues.push(s);let u=[...o].filter(
([,s])=>s.l&&s.r).map(([s])=>s);if(u.length){let s=t?u.filter(l=>t.keys.includes(l)):[];s.length&&e.issues.push({...t,keys:s});for(let l of u)!s.includes(l)&&n.has(l)&&e.issues.push(n.get(l))}let c=Xe(
r.value,i.value);if(!c.valid){if(G(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(c.mergeErrorPath)}`)}return e.value=c.data,e}var Yi=g("$ZodTuple",(e,r)=>{D.init(e,
r);let i=r.items,o=M.memoizer;o?.attach(e),e._zod.parse=(t,n)=>{let a=t.value;if(!Array.isArray(a))return t.issues.push({input:a,inst:e,expected:"tuple",code:"invalid_type"}),t;t.value=o?o.alloc(e,t,[],
n):[];let u=[],c=cu(i,"optin"),s=cu(i,"optout");if(!r.rest){if(a.length<c)return t.issues.push({code:"too_small",minimum:c,inclusive:!0,input:a,inst:e,origin:"array"}),t;a.length>i.length&&t.issues.push(
{code:"too_big",maximum:i.length,inclusive:!0,input:a,inst:e,origin:"array"})}let l=new Array(i.length),d=r.rest?n?.abortEarly:void 0,m=!1;for(let p=0;p<i.length;p++){let v=i[p]._zod.run({value:a[p],issues:[]},
n);v instanceof Promise?u.push(v.then(y=>{l[p]=y})):(l[p]=v,d&&!m&&v.issues.length&&(m=G(v)))}if(r.rest&&!m){let p=i.length-1,v=a.slice(i.length),y=t.issues.length;for(let k of v){if(d&&t.issues.length!==
y){if(G(t,y))break;y=t.issues.length}p++;let I=r.rest._zod.run({value:k,issues:[]},n);I instanceof Promise?u.push(I.then(x=>su(x,t,p))):su(I,t,p)}}return u.length?Promise.all(u).then(()=>lu(l,t,i,a,s)):
lu(l,t,i,a,s)}});function cu(e,r){for(let i=e.length-1;i>=0;i--)if(!(r==="optin"?e[i]._zod.optin!==void 0:e[i]._zod.optout==="optional"))return i+1;return 0}function su(e,r,i){e.issues.length&&r.issues.
push(...H(i,e.issues)),r.value[i]=e.value}function lu(e,r,i,o,t){for(let n=0;n<i.length;n++){let a=e[n],u=n<o.length;if(!u&&n>=t&&i[n]._zod.optin==="optional"){r.value.length=n;break}if(a.issues.length){
if(!u&&n>=t){r.value.length=n;break}r.issues.push(...H(n,a.issues))}r.value[n]=a.value}for(let n=r.value.length-1;n>=o.length&&(i[n]._zod.optout==="optional"&&r.value[n]===void 0);n--)r.value.length=n;
return r}var Qi=g("$ZodRecord",(e,r)=>{D.init(e,r);let i=M.memoizer;i?.attach(e),e._zod.parse=(o,t)=>{let n=o.value;if(!ce(n))return o.issues.push({expected:"record",code:"invalid_type",input:n,inst:e}),
o;let a=[],u=r.keyType._zod.values;if(u&&!r.partial){o.value=i?i.alloc(e,o,{},t):{};let c=new Set;for(let l of u)if(typeof l=="string"||typeof l=="number"||typeof l=="symbol"){if(c.add(typeof l=="numb\
er"?l.toString():l),l==="__proto__")continue;let d=r.keyType._zod.run({value:l,issues:[]},t);if(d instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(d.issues.
length){o.issues.push({code:"invalid_key",origin:"record",issues:d.issues.map(v=>Y(v,t,J())),input:l,path:[l],inst:e});continue}let m=d.value;if(m==="__proto__")continue;let p=r.valueType._zod.run({value:n[l],
issues:[]},t);p instanceof Promise?a.push(p.then(v=>{v.issues.length&&o.issues.push(...H(l,v.issues)),o.value[m]=v.value})):(p.issues.length&&o.issues.push(...H(l,p.issues)),o.value[m]=p.value)}let s;
for(let l in n)if(!c.has(l))if(r.mode==="loose"){if(l==="__proto__")continue;o.value[l]=n[l]}else s=s??[],s.push(l);s&&s.length>0&&o.issues.push({code:"unrecognized_keys",input:n,inst:e,keys:s,continue:!0})}else{
o.value=i?i.alloc(e,o,{},t):{};let c;for(let s of Reflect.ownKeys(n)){if(s==="__proto__"||!Object.prototype.propertyIsEnumerable.call(n,s))continue;let l=r.keyType._zod.run({value:s,issues:[]},t);if(l instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof s=="string"&&fe.test(s)&&l.issues.length){let v=r.keyType._zod.run({value:Number(s),issues:[]},t);if(v instanceof
Promise)throw new Error("Async schemas not supported in object keys currently");v.issues.length===0&&(l=v)}if(l.issues.length){r.mode==="loose"?o.value[s]=n[s]:u?(c=c??[],c.push(s)):o.issues.push({code:"\
invalid_key",origin:"record",issues:l.issues.map(v=>Y(v,t,J())),input:s,path:[s],inst:e});continue}let m=l.value;if(m==="__proto__")continue;let p=r.valueType._zod.run({value:n[s],issues:[]},t);p instanceof
Promise?a.push(p.then(v=>{v.issues.length&&o.issues.push(...H(s,v.issues)),o.value[m]=v.value})):(p.issues.length&&o.issues.push(...H(s,p.issues)),o.value[m]=p.value)}c&&c.length>0&&o.issues.push({code:"\
unrecognized_keys",input:n,inst:e,keys:c,continue:!0})}return a.length?Promise.all(a).then(()=>o):o}}),Eu=g("$ZodMap",(e,r)=>{D.init(e,r);let i=M.memoizer;i?.attach(e),e._zod.parse=(o,t)=>{let n=o.value;
if(!(n instanceof Map))return o.issues.push({expected:"map",code:"invalid_type",input:n,inst:e}),o;let a=[];o.value=i?i.alloc(e,o,new Map,t):new Map;let u=t?.abortEarly,c=o.issues.length;for(let[s,l]of n){
if(u&&o.issues.length!==c){if(G(o,c))break;c=o.issues.length}let d=r.keyType._zod.run({value:s,issues:[]},t),m=r.valueType._zod.run({value:l,issues:[]},t);d instanceof Promise||m instanceof Promise?a.
push(Promise.all([d,m]).then(([p,v])=>{du(p,v,o,s,n,e,t)})):du(d,m,o,s,n,e,t)}return a.length?Promise.all(a).then(()=>o):o},Wi(e,Mf)});function du(e,r,i,o,t,n,a){e.issues.length&&(lt.has(typeof o)?i.issues.
push(...H(o,e.issues)):i.issues.push({code:"invalid_key",origin:"map",input:t,inst:n,issues:e.issues.map(u=>Y(u,a,J()))})),r.issues.length&&(lt.has(typeof o)?i.issues.push(...H(o,r.issues)):i.issues.push(
{origin:"map",code:"invalid_element",input:t,inst:n,key:o,issues:r.issues.map(u=>Y(u,a,J()))})),i.value.set(e.value,r.value)}var Cu=g("$ZodSet",(e,r)=>{D.init(e,r);let i=M.memoizer;i?.attach(e),e._zod.
parse=(o,t)=>{let n=o.value;if(!(n instanceof Set))return o.issues.push({input:n,inst:e,expected:"set",code:"invalid_type"}),o;let a=[];o.value=i?i.alloc(e,o,new Set,t):new Set;let u=t?.abortEarly,c=o.
issues.length;for(let s of n){if(u&&o.issues.length!==c){if(G(o,c))break;c=o.issues.length}let l=r.valueType._zod.run({value:s,issues:[]},t);l instanceof Promise?a.push(l.then(d=>fu(d,o))):fu(l,o)}return a.
length?Promise.all(a).then(()=>o):o},Wi(e,Jf)});function fu(e,r){e.issues.length&&r.issues.push(...e.issues),r.value.add(e.value)}var eo=g("$ZodEnum",(e,r)=>{D.init(e,r);let i=Ce(r.entries),o=new Set(
i);e._zod.values=o,j(e,"pattern",t=>{let n=Ce(t.def.entries).filter(a=>lt.has(typeof a));return new RegExp(n.length?`^(${n.map(a=>ie(a.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(t,n)=>{
let a=t.value;return o.has(a)||t.issues.push({code:"invalid_value",values:i,input:a,inst:e}),t}}),Lu=g("$ZodLiteral",(e,r)=>{D.init(e,r);let i=new Set(r.values);e._zod.values=i,j(e,"pattern",o=>{let t=o.
def.values;return new RegExp(t.length?`^(${t.map(n=>typeof n=="string"?ie(n):n?ie(n.toString()):String(n)).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(o,t)=>{let n=o.value;return i.has(n)||o.issues.push(
{code:"invalid_value",values:r.values,input:n,inst:e}),o}}),Vu=g("$ZodFile",(e,r)=>{D.init(e,r),e._zod.parse=(i,o)=>{let t=i.value;return t instanceof File||i.issues.push({expected:"file",code:"invali\
d_type",input:t,inst:e}),i}}),to=g("$ZodTransform",(e,r)=>{D.init(e,r),e._zod.optin="optional",M.memoizer?.guard(e),e._zod.parse=(i,o)=>{if(o.direction==="backward")throw new he(e.constructor.name);let t=r.
transform(i.value,i);if(o.async)return(t instanceof Promise?t:Promise.resolve(t)).then(a=>(i.value=a,i));if(t instanceof Promise)throw new Q;return i.value=t,i}});function mu(e,r){return e.value=r.issues.
length?void 0:r.value,e}var _r=g("$ZodOptional",(e,r)=>{D.init(e,r),j(e,"optin",i=>i.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",j(e,"values",i=>{let o=i.def.
innerType._zod.values;return o?new Set([...o,void 0]):void 0}),j(e,"pattern",i=>{let o=i.def.innerType._zod.pattern;return o?new RegExp(`^(${le(o.source)})?$`):void 0}),e._zod.parse=(i,o)=>{if(i.value===
void 0){if(r.innerType._zod.optin!=="defaulted")return i;let t=r.innerType._zod.run({value:i.value,issues:[]},o);return t instanceof Promise?t.then(n=>mu(i,n)):mu(i,t)}return r.innerType._zod.run(i,o)}}),
ro=g("$ZodExactOptional",(e,r)=>{_r.init(e,r),j(e,"values",i=>i.def.innerType._zod.values),j(e,"pattern",i=>i.def.innerType._zod.pattern),e._zod.parse=(i,o)=>r.innerType._zod.run(i,o)}),no=g("$ZodNull\
able",(e,r)=>{D.init(e,r),j(e,"optin",i=>i.def.innerType._zod.optin),j(e,"optout",i=>i.def.innerType._zod.optout),j(e,"pattern",i=>{let o=i.def.innerType._zod.pattern;return o?new RegExp(`^(${le(o.source)}\
|null)$`):void 0}),j(e,"values",i=>i.def.innerType._zod.values?new Set([...i.def.innerType._zod.values,null]):void 0),e._zod.parse=(i,o)=>i.value===null?i:r.innerType._zod.run(i,o)}),io=g("$ZodDefault",
(e,r)=>{D.init(e,r),e._zod.optin="defaulted",j(e,"values",i=>i.def.innerType._zod.values),e._zod.parse=(i,o)=>{if(o.direction==="backward")return r.innerType._zod.run(i,o);if(i.value===void 0)return i.
value=r.defaultValue,i;let t=r.innerType._zod.run(i,o);return t instanceof Promise?t.then(n=>pu(n,r)):pu(t,r)}});function pu(e,r){return e.value===void 0&&(e.value=r.defaultValue),e}var oo=g("$ZodPref\
ault",(e,r)=>{D.init(e,r),e._zod.optin="defaulted",j(e,"values",i=>i.def.innerType._zod.values),e._zod.parse=(i,o)=>(o.direction==="backward"||i.value===void 0&&(i.value=r.defaultValue),r.innerType._zod.
run(i,o))}),ao=g("$ZodNonOptional",(e,r)=>{D.init(e,r),j(e,"values",i=>{let o=i.def.innerType._zod.values;return o?new Set([...o].filter(t=>t!==void 0)):void 0}),e._zod.parse=(i,o)=>{let t=r.innerType.
_zod.run(i,o);return t instanceof Promise?t.then(n=>gu(n,e)):gu(t,e)}});function gu(e,r){return!e.issues.length&&e.value===void 0&&e.issues.push({code:"invalid_type",expected:"nonoptional",input:e.value,
inst:r}),e}var Ru=g("$ZodSuccess",(e,r)=>{D.init(e,r),e._zod.parse=(i,o)=>{if(o.direction==="backward")throw new he("ZodSuccess");let t=r.innerType._zod.run(i,o);return t instanceof Promise?t.then(n=>(i.
value=n.issues.length===0,i)):(i.value=t.issues.length===0,i)}});function vu(e,r,i,o){return r.issues.length?(e.value=i.catchValue({...r,value:e.value,error:{issues:r.issues.map(t=>Y(t,o,J()))},input:e.
value}),e):(e.value=r.value,r.memo&&(e.memo=!0),e)}var uo=g("$ZodCatch",(e,r)=>{D.init(e,r),j(e,"optin",i=>i.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),j(e,"optout",i=>i.def.innerType.
_zod.optout),j(e,"values",i=>i.def.innerType._zod.values),e._zod.parse=(i,o)=>{if(o.direction==="backward")return r.innerType._zod.run(i,o);let t=r.innerType._zod.run({value:i.value,issues:[]},o);return t instanceof
Promise?t.then(n=>vu(i,n,r,o)):vu(i,t,r,o)}}),Fu=g("$ZodNaN",(e,r)=>{D.init(e,r),e._zod.parse=(i,o)=>((typeof i.value!="number"||!Number.isNaN(i.value))&&i.issues.push({input:i.value,inst:e,expected:"\
nan",code:"invalid_type"}),i)}),yr=g("$ZodPipe",(e,r)=>{D.init(e,r),j(e,"values",i=>i.def.in._zod.values),j(e,"optin",i=>i.def.in._zod.optin),j(e,"optout",i=>i.def.out._zod.optout),j(e,"propValues",i=>i.
def.in._zod.propValues),e._zod.parse=(i,o)=>{if(o.direction==="backward"){let n=r.out._zod.run(i,o);return n instanceof Promise?n.then(a=>nr(a,r.in,o)):nr(n,r.in,o)}let t=r.in._zod.run(i,o);return t instanceof
Promise?t.then(n=>nr(n,r.out,o)):nr(t,r.out,o)}});function nr(e,r,i){return e.issues.some(o=>o.code!=="unrecognized_keys")?(e.aborted=!0,e):r._zod.run({value:e.value,issues:e.issues},i)}var br=g("$Zod\
Codec",(e,r)=>{D.init(e,r),j(e,"values",i=>i.def.in._zod.values),j(e,"optin",i=>i.def.in._zod.optin),j(e,"optout",i=>i.def.out._zod.optout),j(e,"propValues",i=>i.def.in._zod.propValues),e._zod.parse=(i,o)=>{
if((o.direction||"forward")==="forward"){let n=r.in._zod.run(i,o);return n instanceof Promise?n.then(a=>ir(a,r,o)):ir(n,r,o)}else{let n=r.out._zod.run(i,o);return n instanceof Promise?n.then(a=>ir(a,r,
o)):ir(n,r,o)}}});function ir(e,r,i){if(e.issues.length)return e.aborted=!0,e;if((i.direction||"forward")==="forward"){let t=r.transform(e.value,e);return t instanceof Promise?t.then(n=>or(e,n,r.out,i)):
or(e,t,r.out,i)}else{let t=r.reverseTransform(e.value,e);return t instanceof Promise?t.then(n=>or(e,n,r.in,i)):or(e,t,r.in,i)}}function or(e,r,i,o){return e.issues.length?(e.aborted=!0,e):i._zod.run({
value:r,issues:e.issues},o)}var co=g("$ZodPreprocess",(e,r)=>{yr.init(e,r)}),so=g("$ZodReadonly",(e,r)=>{D.init(e,r),j(e,"propValues",i=>i.def.innerType._zod.propValues),j(e,"values",i=>i.def.innerType.
_zod.values),j(e,"optin",i=>i.def.innerType?._zod?.optin),j(e,"optout",i=>i.def.innerType?._zod?.optout),e._zod.parse=(i,o)=>{if(o.direction==="backward")return r.innerType._zod.run(i,o);let t=r.innerType.
_zod.run(i,o);return t instanceof Promise?t.then($u):$u(t)}});function $u(e){return e.memo||(e.value=Object.freeze(e.value)),e}function Gf(e){let r=e._zod.def,i=r.pattern,o=!!r.format?.includes("int"),
t,n;for(let u of r.checks??[]){let c=u._zod.def;c.pattern&&(i=c.pattern),o||(o=!!c.format?.includes("int"));let s=c.minimum??c.length,l=c.maximum??c.length;s!==void 0&&(t===void 0||s>t)&&(t=s),l!==void 0&&
(n===void 0||l<n)&&(n=l)}if(i)return i.source;if(t!==void 0&&n!==void 0&&t>n)return"(?!)";if(t!==void 0||n!==void 0)return Mn({minimum:t,maximum:n}).source;let a=e._zod.pattern;return(o&&a===fe?$t:a)?.
source}function hi(e){let r=e._zod.def,i=e._zod.pattern?.source,o=r.innerType??e._zod.innerType;if(o){let t=o._zod.pattern?.source,n=hi(o);return i&&t&&n&&n!==t?i.replace(le(t),()=>le(n)):i}if(r.options){
let t=r.options.map(hi);if(t.every(Boolean))return`^(${t.map(n=>le(n)).join("|")})$`}return Gf(e)}var Mu=g("$ZodTemplateLiteral",(e,r)=>{D.init(e,r);let i=[];for(let o of r.parts)if(typeof o=="object"&&
o!==null){let t=hi(o);if(!t)throw new Error(`Invalid template literal part, no pattern found: ${[...o._zod.traits].shift()}`);i.push(le(t))}else if(o===null||un.has(typeof o))i.push(ie(`${o}`));else throw new Error(
`Invalid template literal part: ${o}`);e._zod.pattern=new RegExp(`^${i.join("")}$`),e._zod.parse=(o,t)=>typeof o.value!="string"?(o.issues.push({input:o.value,inst:e,expected:"string",code:"invalid_ty\
pe"}),o):(e._zod.pattern.lastIndex=0,e._zod.pattern.test(o.value)||o.issues.push({input:o.value,inst:e,code:"invalid_format",format:r.format??"template_literal",pattern:e._zod.pattern.source}),o)}),Ju=g(
"$ZodFunction",(e,r)=>(D.init(e,r),Object.defineProperty(e,"_def",{value:r}),e._zod.def=r,e.implement=i=>{if(typeof i!="function")throw new Error("implement() must be called with a function");return Object.
defineProperty(function(...o){let t=e._def.input?Lt(e._def.input,o):o,n=Reflect.apply(i,this,t);return e._def.output?Lt(e._def.output,n):n},"_zod",{value:e._zod,enumerable:!1})},e.implementAsync=i=>{if(typeof i!=
"function")throw new Error("implementAsync() must be called with a function");return Object.defineProperty(async function(...o){let t=e._def.input?await Vt(e._def.input,o):o,n=await Reflect.apply(i,this,
t);return e._def.output?await Vt(e._def.output,n):n},"_zod",{value:e._zod,enumerable:!1})},e._zod.parse=(i,o)=>typeof i.value!="function"?(i.issues.push({code:"invalid_type",expected:"function",input:i.
value,inst:e}),i):(e._def.output&&e._def.output._zod.def.type==="promise"?i.value=e.implementAsync(i.value):i.value=e.implement(i.value),i),e.input=(...i)=>{let o=e.constructor;return Array.isArray(i[0])?
new o({type:"function",input:new Yi({type:"tuple",items:i[0],rest:i[1]}),output:e._def.output}):new o({type:"function",input:i[0],output:e._def.output})},e.output=i=>{let o=e.constructor;return new o(
{type:"function",input:e._def.input,output:i})},e)),Bu=g("$ZodPromise",(e,r)=>{D.init(e,r),e._zod.parse=(i,o)=>Promise.resolve(i.value).then(t=>r.innerType._zod.run({value:t,issues:[]},o))}),Ku=g("$Zo\
dLazy",(e,r)=>{D.init(e,r),nn(e._zod,"innerType",()=>{let i=r;return i._cachedInner||(i._cachedInner=r.getter()),i._cachedInner}),j(e,"pattern",i=>i.innerType?._zod?.pattern),j(e,"propValues",i=>i.innerType?.
_zod?.propValues),j(e,"optin",i=>i.innerType?._zod?.optin??void 0),j(e,"optout",i=>i.innerType?._zod?.optout??void 0),e._zod.parse=(i,o)=>e._zod.innerType._zod.run(i,o)}),lo=g("$ZodCustom",(e,r)=>{Z.init(
e,r),D.init(e,r),e._zod.parse=(i,o)=>i,e._zod.check=i=>{let o=i.value,t=r.fn(o);if(t instanceof Promise)return t.then(n=>hu(n,i,o,e));hu(t,i,o,e)}});function hu(e,r,i,o){if(!e){let t={code:"custom",input:i,
inst:o,path:[...o._zod.def.path??[]],continue:!o._zod.def.abort};o._zod.def.params&&(t.params=o._zod.def.params),r.issues.push(Me(t))}}var wr=class extends Error{constructor(){super("Cannot parse a reference cycle that closes through a transform"),this.name="ZodCyclicError"}},mo="~memo",Gu=[];function Wu(e){return e!==null&&typeof e==
"object"}function fo(e){return e.map(r=>r.path?{...r,path:r.path.slice()}:{...r})}var Xu=new WeakMap,qe=0,Ir=1,St=2;function Dt(e,r,i){let o=Xu.get(e);if(o!==void 0)return o?St:qe;if(r.has(e))return St;
r.add(e);let t=qe,n=l=>{if(t!==St&&l?._zod){let d=Dt(l,r,i);d>t&&(t=d)}},a=(l,d)=>{let m=qe;for(let p of Reflect.ownKeys(l)){let v=Object.getOwnPropertyDescriptor(l,p);if(d&&!v.enumerable)continue;let y=v.
get?Ir:v.value?._zod?Dt(v.value,r,i):qe;y>m&&(m=y)}return m},u=l=>{l>t&&(t=l)},c=e._zod.def,s=c.type;switch(s){case"object":{let l=Re(c);u(l?a(l,!0):Ir),n(c.catchall);break}case"array":n(c.element);break;case"\
tuple":for(let l of c.items)n(l);n(c.rest);break;case"record":case"map":n(c.keyType),n(c.valueType);break;case"set":n(c.valueType);break;case"union":for(let l of c.options)n(l);break;case"intersection":
n(c.left),n(c.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"readonly":case"nonoptional":case"promise":case"success":n(c.innerType);break;case"pipe":n(c.in),n(
c.out);break;case"function":n(c.input),n(c.output);break;case"lazy":{let l=c._cachedInner??(i?e._zod.innerType:void 0);u(l?Dt(l,r,!1):Ir);break}case"template_literal":case"string":case"number":case"in\
t":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unknown":case"date":case"nan":case"enum":case"literal":case"file":case"transform":case"custo\
m":break;default:for(let l in c){let d=Object.getOwnPropertyDescriptor(c,l);if(!d||d.get)continue;let m=d.value;if(!(!m||typeof m!="object")){if(m._zod)n(m);else if(Array.isArray(m))for(let p of m)n(p)}}}
return r.delete(e),Xf(e,t)}function Xf(e,r){return r!==Ir&&Xu.set(e,r===St),r}function zr(e){return Dt(e,new Set,!0)!==qe}function qf(e,r){let i=e.buckets.get(r);return i||(i=new WeakMap,e.buckets.set(
r,i)),i}var kr,xr=[],Hf={alloc(e,r,i){let o=kr;if(!o)return i;kr=void 0;let t={value:i,issues:null};return o.set(r.value,t),xr.push(t),i},guard(e){var r;(r=e._zod).deferred??(r.deferred=[]),e._zod.deferred.
push(()=>{let i=e._zod.parse,o=(t,n)=>{if(n.direction!=="backward"&&Sr(n,t.value))throw new wr;return i(t,n)};e._zod.parse=o,e._zod.run===i&&(e._zod.run=o)})},attach(e){var r;let i,o=!1,t,n;(r=e._zod).
deferred??(r.deferred=[]),e._zod.deferred.push(()=>{let a=e._zod.parse,u=(c,s)=>{if(i===void 0){let I=Dt(e,new Set,!1);if(I===qe)return e._zod.parse=a,e._zod.run===u&&(e._zod.run=a),a(c,s);I===St||o?i=
!0:o=!0}let l=c.value;if(!Wu(l))return a(c,s);let d=s[mo];d||(d={buckets:new WeakMap,backEdges:void 0},s[mo]=d);let m;t===s?m=n:(m=qf(d,e),t=s,n=m);let p=m.get(l);if(p)return c.value=p.value,p.issues?
p.issues.length&&c.issues.push(...fo(p.issues)):(c.memo=!0,d.backEdges??(d.backEdges=new WeakSet),d.backEdges.add(p.value)),c;kr=m;let v=xr.length,y=a(c,s);kr=void 0;let k=xr.length>v?xr.pop():void 0;
return y instanceof Promise?y.then(I=>(k&&(k.issues=I.issues.length?fo(I.issues):Gu),I)):(k&&(k.issues=y.issues.length?fo(y.issues):Gu),y)};e._zod.parse=u,e._zod.run===a&&(e._zod.run=u)})}};function po(){
return Hf}function Sr(e,r){let i=e[mo]?.backEdges;return i!==void 0&&Wu(r)&&i.has(r)}var Nr={};ut(Nr,{ar:()=>qu,az:()=>Hu,be:()=>Qu,bg:()=>ec,bn:()=>tc,ca:()=>rc,ckb:()=>nc,cs:()=>ic,da:()=>oc,de:()=>ac,el:()=>uc,en:()=>Dr,eo:()=>cc,es:()=>sc,fa:()=>lc,fi:()=>dc,fr:()=>fc,frCA:()=>mc,
gu:()=>pc,he:()=>gc,hi:()=>vc,hr:()=>$c,hu:()=>hc,hy:()=>yc,id:()=>bc,is:()=>kc,it:()=>xc,ja:()=>Ic,ka:()=>wc,kh:()=>zc,km:()=>Pr,kn:()=>Sc,ko:()=>Dc,lt:()=>jc,mk:()=>Nc,ms:()=>Uc,ne:()=>Oc,nl:()=>Ac,
nn:()=>Tc,no:()=>Zc,ota:()=>Ec,pl:()=>Lc,ps:()=>Cc,pt:()=>Vc,ptBR:()=>Rc,ro:()=>Fc,ru:()=>Jc,sk:()=>Bc,sl:()=>Kc,sv:()=>Gc,ta:()=>Wc,tg:()=>Xc,th:()=>qc,tk:()=>Hc,tr:()=>Yc,ua:()=>Qc,uk:()=>jr,ur:()=>es,
uz:()=>ts,vi:()=>rs,yo:()=>os,zhCN:()=>ns,zhTW:()=>is});var Yf=()=>{let e={string:{unit:"حرف",verb:"أن يحوي"},file:{unit:"بايت",verb:"أن يحوي"},array:{unit:"عنصر",verb:"أن يحوي"},set:{unit:"عنصر",verb:"أن يحوي"},map:{
unit:"عنصر",verb:"أن يحوي"}};function r(t){return e[t]??null}let i={regex:"مدخل",email:"بريد إلكتروني",url:"رابط",emoji:"إيموجي",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"\
UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"تاريخ ووقت بمعيار ISO",date:"تاريخ بمعيار ISO",time:"وقت بمعيار IS\
O",duration:"مدة بمعيار ISO",ipv4:"عنوان IPv4",ipv6:"عنوان IPv6",mac:"عنوان MAC",cidrv4:"مدى عناوين بصيغة IPv4",cidrv6:"مدى عناوين بصيغة IPv6",base64:"\
نَص بترميز base64-encoded",base64url:"نَص بترميز base64url-encoded",json_string:"نَص على هيئة JSON",e164:"رقم هاتف بمعيار E.164",credit_card:"رقم بطاقة الائتما\
ن",currency_code:"رمز العملة",iban:"IBAN",jwt:"JWT",template_literal:"مدخل"},o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??
a;return/^[A-Z]/.test(t.expected)?`مدخلات غير مقبولة: يفترض إدخال instanceof ${t.expected}، ولكن تم إدخال ${u}`:`مدخلات غير مقبولة: يفترض إدخال ${n}\
، ولكن تم إدخال ${u}`}case"invalid_value":return t.values.length===1?`مدخلات غير مقبولة: يفترض إدخال ${$(t.values[0])}`:`اختيار غير مقبول: يتوقع انتقاء أحد هذه الخ\
يارات: ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?` أكبر من اللازم: يفترض أن تكون ${t.origin??"القيمة"} ${n} ${t.maximum.toString()}\
 ${a.unit??"عنصر"}`:`أكبر من اللازم: يفترض أن تكون ${t.origin??"القيمة"} ${n} ${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?
`أصغر من اللازم: يفترض لـ ${t.origin} أن يكون ${n} ${t.minimum.toString()} ${a.unit}`:`أصغر من اللازم: يفترض لـ ${t.origin} أن يكون ${n} ${t.minimum.toString()}`}case"\
invalid_format":{let n=t;return n.format==="starts_with"?`نَص غير مقبول: يجب أن يبدأ بـ "${t.prefix}"`:n.format==="ends_with"?`نَص غير مقبول: يجب أن ينتهي بـ "${n.
suffix}"`:n.format==="includes"?`نَص غير مقبول: يجب أن يتضمَّن "${n.includes}"`:n.format==="regex"?`نَص غير مقبول: يجب أن يطابق النمط ${n.pattern}`:`${i[n.
format]??t.format} غير مقبول`}case"not_multiple_of":return`رقم غير مقبول: يجب أن يكون من مضاعفات ${t.divisor}`;case"unrecognized_keys":return`معرف${t.keys.length>
1?"ات":""} غريب${t.keys.length>1?"ة":""}: ${f(t.keys,"، ")}`;case"invalid_key":return`معرف غير مقبول في ${t.origin}`;case"invalid_union":return"مدخل غير مقبول";case"i\
nvalid_element":return`مدخل غير مقبول في ${t.origin}`;default:return"مدخل غير مقبول"}}};function qu(){return{localeError:Yf()}}var Qf=()=>{let e={string:{unit:"simvol",verb:"olmalıdır"},file:{unit:"bayt",verb:"olmalıdır"},array:{unit:"element",verb:"olmalıdır"},set:{unit:"element",verb:"olmalıdır"},map:{unit:"element",
verb:"olmalıdır"}};function r(t){return e[t]??null}let i={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cu\
id",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"\
IPv4 range",cidrv6:"IPv6 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",credit_card:"kredit kartı nömrəsi",currency_code:"v\
alyuta kodu",iban:"IBAN",jwt:"JWT",template_literal:"input"},o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?
`Yanlış dəyər: gözlənilən instanceof ${t.expected}, daxil olan ${u}`:`Yanlış dəyər: gözlənilən ${n}, daxil olan ${u}`}case"invalid_value":return t.values.length===1?`Yanlış dəyər: gözlən\
ilən ${$(t.values[0])}`:`Yanlış seçim: aşağıdakılardan biri olmalıdır: ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Çox böyük: gözlənilən ${t.origin??
"dəyər"} ${n}${t.maximum.toString()} ${a.unit??"element"}`:`Çox böyük: gözlənilən ${t.origin??"dəyər"} ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);
return a?`Çox kiçik: gözlənilən ${t.origin} ${n}${t.minimum.toString()} ${a.unit}`:`Çox kiçik: gözlənilən ${t.origin} ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format===
"starts_with"?`Yanlış mətn: "${n.prefix}" ilə başlamalıdır`:n.format==="ends_with"?`Yanlış mətn: "${n.suffix}" ilə bitməlidir`:n.format==="includes"?`Yanlış mətn: "${n.includes}" daxil \
olmalıdır`:n.format==="regex"?`Yanlış mətn: ${n.pattern} şablonuna uyğun olmalıdır`:`Yanlış ${i[n.format]??t.format}`}case"not_multiple_of":return`Yanlış ədəd: ${t.divisor} ilə bölünə b\
ilən olmalıdır`;case"unrecognized_keys":return`Tanınmayan açar${t.keys.length>1?"lar":""}: ${f(t.keys,", ")}`;case"invalid_key":return`${t.origin} daxilində yanlış açar`;case"invalid_union":return"\
Yanlış dəyər";case"invalid_element":return`${t.origin} daxilində yanlış dəyər`;default:return"Yanlış dəyər"}}};function Hu(){return{localeError:Qf()}}function Yu(e,r,i,o){let t=Math.abs(e),n=t%10,a=t%100;return a>=11&&a<=19?o:n===1?r:n>=2&&n<=4?i:o}var em=()=>{let e={string:{unit:{one:"сімвал",few:"сімвалы",many:"сімвалаў"},verb:"\
мець"},array:{unit:{one:"элемент",few:"элементы",many:"элементаў"},verb:"мець"},set:{unit:{one:"элемент",few:"элементы",many:"элементаў"},verb:"\
мець"},map:{unit:{one:"элемент",few:"элементы",many:"элементаў"},verb:"мець"},file:{unit:{one:"байт",few:"байты",many:"байтаў"},verb:"мець"}};function r(t){
return e[t]??null}let i={regex:"увод",email:"email адрас",url:"URL",emoji:"эмодзі",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO дата і час",date:"ISO дата",time:"ISO час",duration:"ISO працягласць",ipv4:"IPv4 адрас",ipv6:"IPv6 адрас",mac:"MAC адрас",
cidrv4:"IPv4 дыяпазон",cidrv6:"IPv6 дыяпазон",base64:"радок у фармаце base64",base64url:"радок у фармаце base64url",json_string:"JSON радок",e164:"нумар \
E.164",credit_card:"нумар крэдытнай карты",currency_code:"код валюты",iban:"IBAN",jwt:"JWT",template_literal:"увод"},o={nan:"NaN",number:"лік",array:"масіў"};return t=>{
switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Няправільны ўвод: чакаўся instanceof ${t.expected}, атр\
ымана ${u}`:`Няправільны ўвод: чакаўся ${n}, атрымана ${u}`}case"invalid_value":return t.values.length===1?`Няправільны ўвод: чакалася ${$(t.values[0])}`:
`Няправільны варыянт: чакаўся адзін з ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);if(a){let u=Number(t.maximum),c=Yu(u,a.unit.one,a.unit.
few,a.unit.many);return`Занадта вялікі: чакалася, што ${t.origin??"значэнне"} павінна ${a.verb} ${n}${t.maximum.toString()} ${c}`}return`Занадта вялікі: чакалася\
, што ${t.origin??"значэнне"} павінна быць ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);if(a){let u=Number(t.minimum),c=Yu(u,a.unit.one,
a.unit.few,a.unit.many);return`Занадта малы: чакалася, што ${t.origin} павінна ${a.verb} ${n}${t.minimum.toString()} ${c}`}return`Занадта малы: чакалася, што ${t.
origin} павінна быць ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Няправільны радок: павінен пачынацца з "${n.
prefix}"`:n.format==="ends_with"?`Няправільны радок: павінен заканчвацца на "${n.suffix}"`:n.format==="includes"?`Няправільны радок: павінен змяшчаць "${n.
includes}"`:n.format==="regex"?`Няправільны радок: павінен адпавядаць шаблону ${n.pattern}`:`Няправільны ${i[n.format]??t.format}`}case"not_multiple_\
of":return`Няправільны лік: павінен быць кратным ${t.divisor}`;case"unrecognized_keys":return`Нераспазнаны ${t.keys.length>1?"ключы":"ключ"}: ${f(t.
keys,", ")}`;case"invalid_key":return`Няправільны ключ у ${t.origin}`;case"invalid_union":return"Няправільны ўвод";case"invalid_element":return`Няправільнае значэнне ў ${t.
origin}`;default:return"Няправільны ўвод"}}};function Qu(){return{localeError:em()}}var tm=()=>{let e={string:{unit:"символа",verb:"да съдържа"},file:{unit:"байта",verb:"да съдържа"},array:{unit:"елемента",verb:"да съдържа"},set:{unit:"е\
лемента",verb:"да съдържа"},map:{unit:"елемента",verb:"да съдържа"}};function r(t){return e[t]??null}let i={regex:"вход",email:"имейл адрес",url:"URL",emoji:"\
емоджи",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO време",date:"ISO дата",time:"\
ISO време",duration:"ISO продължителност",ipv4:"IPv4 адрес",ipv6:"IPv6 адрес",mac:"MAC адрес",cidrv4:"IPv4 диапазон",cidrv6:"IPv6 диапазон",base64:"b\
ase64-кодиран низ",base64url:"base64url-кодиран низ",json_string:"JSON низ",e164:"E.164 номер",credit_card:"номер на кредитна карта",currency_code:"код \
на валута",iban:"IBAN",jwt:"JWT",template_literal:"вход"},o={nan:"NaN",number:"число",array:"масив"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,
a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Невалиден вход: очакван instanceof ${t.expected}, получен ${u}`:`Невалиден вход: очакван ${n}, по\
лучен ${u}`}case"invalid_value":return t.values.length===1?`Невалиден вход: очакван ${$(t.values[0])}`:`Невалидна опция: очаквано едно от ${f(t.values,
"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Твърде голямо: очаква се ${t.origin??"стойност"} да съдържа ${n}${t.maximum.toString()} ${a.
unit??"елемента"}`:`Твърде голямо: очаква се ${t.origin??"стойност"} да бъде ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);
return a?`Твърде малко: очаква се ${t.origin} да съдържа ${n}${t.minimum.toString()} ${a.unit}`:`Твърде малко: очаква се ${t.origin} да бъде ${n}${t.
minimum.toString()}`}case"invalid_format":{let n=t;if(n.format==="starts_with")return`Невалиден низ: трябва да започва с "${n.prefix}"`;if(n.format==="ends_with")return`Нев\
алиден низ: трябва да завършва с "${n.suffix}"`;if(n.format==="includes")return`Невалиден низ: трябва да включва "${n.includes}"`;if(n.format==="re\
gex")return`Невалиден низ: трябва да съвпада с ${n.pattern}`;let a="Невалиден";return n.format==="emoji"&&(a="Невалидно"),n.format==="datetime"&&(a="Невал\
идно"),n.format==="date"&&(a="Невалидна"),n.format==="time"&&(a="Невалидно"),n.format==="duration"&&(a="Невалидна"),`${a} ${i[n.format]??t.format}`}case"not_multiple_of":
return`Невалидно число: трябва да бъде кратно на ${t.divisor}`;case"unrecognized_keys":return`Неразпознат${t.keys.length>1?"и":""} ключ${t.keys.length>
1?"ове":""}: ${f(t.keys,", ")}`;case"invalid_key":return`Невалиден ключ в ${t.origin}`;case"invalid_union":return"Невалиден вход";case"invalid_element":return`Невалидна с\
тойност в ${t.origin}`;default:return"Невалиден вход"}}};function ec(){return{localeError:tm()}}var rm=()=>{let e={string:{unit:"অক্ষর",verb:"থাকতে হবে"},file:{unit:"বাইট",verb:"থাকতে হবে"},array:{unit:"আইটেম",verb:"থাকতে হবে"},
set:{unit:"আইটেম",verb:"থাকতে হবে"},map:{unit:"এন্ট্রি",verb:"থাকতে হবে"}};function r(t){return e[t]??null}let i={regex:"ইনপুট",email:"\
ইমেইল ঠিকানা",url:"URL",emoji:"ইমোজি",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSU\
ID",datetime:"ISO তারিখ ও সময়",date:"ISO তারিখ",time:"ISO সময়",duration:"ISO সময়কাল",ipv4:"IPv4 ঠিকানা",ipv6:"IPv6 ঠিকানা",
mac:"MAC ঠিকানা",cidrv4:"IPv4 রেঞ্জ",cidrv6:"IPv6 রেঞ্জ",base64:"base64-এনকোডেড স্ট্রিং",base64url:"base64url-এনকোডেড স্ট্রিং",
json_string:"JSON স্ট্রিং",e164:"E.164 নম্বর",credit_card:"ক্রেডিট কার্ড নম্বর",currency_code:"মুদ্রা কোড",iban:"IBAN",jwt:"\
JWT",template_literal:"ইনপুট"},o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return`অবৈধ ইনপুট: প্রত্যাশিত ${n}\
, প্রাপ্ত ${u}`}case"invalid_value":return t.values.length===1?`অবৈধ ইনপুট: প্রত্যাশিত ${$(t.values[0])}`:`অবৈধ অপশন: ${f(t.values,"\
 | ")} এর মধ্যে একটি প্রত্যাশিত`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`অনেক বড়: ${t.origin??"মান"} ${n}${t.maximum.
toString()} ${a.unit??"এলিমেন্ট"} হতে হবে`:`অনেক বড়: ${t.origin??"মান"} ${n}${t.maximum.toString()} হতে হবে`}case"too_small":{let n=t.inclusive?
">=":">",a=r(t.origin);return a?`অনেক ছোট: ${t.origin} ${n}${t.minimum.toString()} ${a.unit} হতে হবে`:`অনেক ছোট: ${t.origin} ${n}${t.minimum.toString()} হতে হবে`}case"\
invalid_format":{let n=t;return n.format==="starts_with"?`অবৈধ স্ট্রিং: "${n.prefix}" দিয়ে শুরু হতে হবে`:n.format==="ends_with"?`অবৈধ স্ট্রিং: "${n.
suffix}" দিয়ে শেষ হতে হবে`:n.format==="includes"?`অবৈধ স্ট্রিং: "${n.includes}" অন্তর্ভুক্ত থাকতে হবে`:n.format===
"regex"?`অবৈধ স্ট্রিং: ${n.pattern} প্যাটার্ন মিলতে হবে`:`অবৈধ ${i[n.format]??t.format}`}case"not_multiple_of":return`অবৈধ নম্বর: ${t.
divisor} এর গুণিতক হতে হবে`;case"unrecognized_keys":return`অচেনা কী${t.keys.length>1?"গুলো":""}: ${f(t.keys,", ")}`;case"invalid_key":return`${t.origin}\
 এ অবৈধ কী`;case"invalid_union":return t.options&&Array.isArray(t.options)&&t.options.length>0?`অবৈধ ডিসক্রিমিনেটর মান। প্রত্যাশিত ${t.
options.map(a=>`'${a}'`).join(" | ")}`:"অবৈধ ইনপুট";case"invalid_element":return`${t.origin} এ অবৈধ মান`;default:return"অবৈধ ইনপুট"}}};function tc(){
return{localeError:rm()}}var nm=()=>{let e={string:{unit:"caràcters",verb:"contenir"},file:{unit:"bytes",verb:"contenir"},array:{unit:"elements",verb:"contenir"},set:{unit:"elements",verb:"contenir"},map:{unit:"elements",verb:"\
contenir"}};function r(t){return e[t]??null}let i={regex:"entrada",email:"adreça electrònica",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cu\
id",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"data i hora ISO",date:"data ISO",time:"hora ISO",duration:"durada ISO",ipv4:"adreça IPv4",ipv6:"adreça IPv6",mac:"adreça MAC",cidrv4:"\
rang IPv4",cidrv6:"rang IPv6",base64:"cadena codificada en base64",base64url:"cadena codificada en base64url",json_string:"cadena JSON",e164:"número E.164",credit_card:"número de targeta de crèdit",
currency_code:"codi de moneda",iban:"IBAN",jwt:"JWT",template_literal:"entrada"},o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.
test(t.expected)?`Tipus invàlid: s'esperava instanceof ${t.expected}, s'ha rebut ${u}`:`Tipus invàlid: s'esperava ${n}, s'ha rebut ${u}`}case"invalid_value":return t.values.length===1?`Valor invàlid\
: s'esperava ${$(t.values[0])}`:`Opció invàlida: s'esperava una de ${f(t.values," o ")}`;case"too_big":{let n=t.inclusive?"com a màxim":"menys de",a=r(t.origin);return a?`Massa gran: s'esperava que\
 ${t.origin??"el valor"} contingués ${n} ${t.maximum.toString()} ${a.unit??"elements"}`:`Massa gran: s'esperava que ${t.origin??"el valor"} fos ${n} ${t.maximum.toString()}`}case"too_small":{let n=t.
inclusive?"com a mínim":"més de",a=r(t.origin);return a?`Massa petit: s'esperava que ${t.origin} contingués ${n} ${t.minimum.toString()} ${a.unit}`:`Massa petit: s'esperava que ${t.origin} fos ${n}\
 ${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Format invàlid: ha de començar amb "${n.prefix}"`:n.format==="ends_with"?`Format invàlid: ha d'acabar amb "${n.
suffix}"`:n.format==="includes"?`Format invàlid: ha d'incloure "${n.includes}"`:n.format==="regex"?`Format invàlid: ha de coincidir amb el patró ${n.pattern}`:`Format invàlid per a ${i[n.format]??
t.format}`}case"not_multiple_of":return`Número invàlid: ha de ser múltiple de ${t.divisor}`;case"unrecognized_keys":return`Clau${t.keys.length>1?"s":""} no reconeguda${t.keys.length>1?"s":""}: ${f(
t.keys,", ")}`;case"invalid_key":return`Clau invàlida a ${t.origin}`;case"invalid_union":return"Entrada invàlida";case"invalid_element":return`Element invàlid a ${t.origin}`;default:return"Entrada \
invàlida"}}};function rc(){return{localeError:nm()}}var im=()=>{let e={string:{unit:"پیت",verb:"بێت"},file:{unit:"بایت",verb:"بێت"},array:{unit:"دانە",verb:"بێت"},set:{unit:"دانە",verb:"بێت"},map:{unit:"دانە",verb:"بێت"}};
function r(t){return e[t]??null}let i={regex:"regex",email:"ئیمەیڵ",url:"بەستەر (URL)",emoji:"ئیمۆجی",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cu\
id",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ڕێکەوت و کات",date:"ڕێکەوت",time:"کات",duration:"ماوە",ipv4:"ناونیشانی IPv4",ipv6:"ناونیشانی IPv6",
mac:"ناونیشانی MAC",cidrv4:"مەودای IPv4",cidrv6:"مەودای IPv6",base64:"دەقی base64",base64url:"دەقی base64url",json_string:"دەقی JSON",e164:"ژمارەی E.164",credit_card:"\
ژمارەی کارتی کرێدیت",currency_code:"کۆدی دراو",iban:"IBAN",jwt:"JWT",template_literal:"تێکردە"},o={nan:"NaN",string:"نووسین",number:"ژمارە",boolean:"boolean",
array:"array",object:"object",date:"ڕێکەوت",integer:"ژمارە",float:"ژمارە",null:"null",undefined:"undefined",function:"function",symbol:"symbol",unknown:"unknown",promise:"promise",void:"\
void",never:"never",map:"map",set:"set"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a,c=["ا","و","ۆ","وو","ە","ی","ێ"].some(l=>u.endsWith(
l))?"یە":"ە",s=/^[a-zA-Z]+$/.test(u);return a==="null"||a==="undefined"?"داواکراوە":`چاوەڕوانکراوە ${n} بێت، بەڵام ${u}${s?"":c}`}case"invalid_value":return t.values.
length===1?`بەهاکە نادرووستە: چاوەڕوانکراوە ${$(t.values[0])} بێت`:`هەڵبژاردەی نادروست: چاوەڕوانکراوە یەکێک بێت لە ${f(t.values,"\
|")}`;case"too_big":{let n=r(t.origin);return n?`پێویستە بە لایەنی زۆرەوە ${t.maximum.toString()} ${n.unit} ${n.verb}`:`پێویستە بە لایەنی زۆرەوە ${t.maximum.toString()}\
 بێت`}case"too_small":{let n=r(t.origin);return n?`پێویستە بە لایەنی کەمەوە ${t.minimum.toString()} ${n.unit} ${n.verb}`:`پێویستە بە لایەنی کەمەوە ${t.minimum.
toString()} بێت`}case"invalid_format":{let n=t;return n.format==="starts_with"?`دەقی نادروست: پێویستە دەستپێبکات بە "${n.prefix}"`:n.format==="ends_with"?`دەقی نادروست\
: پێویستە کۆتاییبێت بە "${n.suffix}"`:n.format==="includes"?`دەقی نادروست: پێویستە "${n.includes}" لەخۆبگرێت`:n.format==="regex"?`دەقی نادروست: پێویستە لەگ\
ەڵ پاتێرنی ${n.pattern} بگونجێت`:`بەهای ${i[n.format]??t.format} نادروستە`}case"not_multiple_of":return`ژمارەی نادروست: دەبێت چەند هێندە بێت بۆ ${t.
divisor}`;case"unrecognized_keys":return`کلیلی نەناسراو: ${f(t.keys,", ")}`;case"invalid_key":return`کلیلی نادروست لە ${t.origin}`;case"invalid_union":return t.options&&Array.
isArray(t.options)&&t.options.length>0?`بەهای نەناسراو هەیە. بەهای چاوەڕوانکراو: ${t.options.map(a=>`'${a}'`).join(" | ")}`:"یەکگرتنی نادروست";case"inv\
alid_element":return`${t.origin} بەهاکە نادروستە`;default:return"تێکردەی نادروست"}}};function nc(){return{localeError:im()}}var om=()=>{let e={string:{unit:"znaků",verb:"mít"},file:{unit:"bajtů",verb:"mít"},array:{unit:"prvků",verb:"mít"},set:{unit:"prvků",verb:"mít"},map:{unit:"prvků",verb:"mít"}};function r(t){
return e[t]??null}let i={regex:"regulární výraz",email:"e-mailová adresa",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",
ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"datum a čas ve formátu ISO",date:"datum ve formátu ISO",time:"čas ve formátu ISO",duration:"doba trvání ISO",ipv4:"IPv4 adresa",ipv6:"IPv6 adresa",
mac:"MAC adresa",cidrv4:"rozsah IPv4",cidrv6:"rozsah IPv6",base64:"řetězec zakódovaný ve formátu base64",base64url:"řetězec zakódovaný ve formátu base64url",json_string:"řetězec ve formátu J\
SON",e164:"číslo E.164",credit_card:"číslo kreditní karty",currency_code:"kód měny",iban:"IBAN",jwt:"JWT",template_literal:"vstup"},o={nan:"NaN",number:"číslo",string:"řetězec",function:"fu\
nkce",array:"pole"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Neplatný vstup: očekáváno instanceof ${t.expected}\
, obdrženo ${u}`:`Neplatný vstup: očekáváno ${n}, obdrženo ${u}`}case"invalid_value":return t.values.length===1?`Neplatný vstup: očekáváno ${$(t.values[0])}`:`Neplatná možnost: očekávána jed\
na z hodnot ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Hodnota je příliš velká: ${t.origin??"hodnota"} musí mít ${n}${t.maximum.toString()} ${a.unit??"\
prvků"}`:`Hodnota je příliš velká: ${t.origin??"hodnota"} musí být ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Hodnota je příliš malá: ${t.
origin??"hodnota"} musí mít ${n}${t.minimum.toString()} ${a.unit??"prvků"}`:`Hodnota je příliš malá: ${t.origin??"hodnota"} musí být ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;
return n.format==="starts_with"?`Neplatný řetězec: musí začínat na "${n.prefix}"`:n.format==="ends_with"?`Neplatný řetězec: musí končit na "${n.suffix}"`:n.format==="includes"?`Neplatný řet\
ězec: musí obsahovat "${n.includes}"`:n.format==="regex"?`Neplatný řetězec: musí odpovídat vzoru ${n.pattern}`:`Neplatný formát ${i[n.format]??t.format}`}case"not_multiple_of":return`Neplatné\
 číslo: musí být násobkem ${t.divisor}`;case"unrecognized_keys":return`Neznámé klíče: ${f(t.keys,", ")}`;case"invalid_key":return`Neplatný klíč v ${t.origin}`;case"invalid_union":return"Ne\
platný vstup";case"invalid_element":return`Neplatná hodnota v ${t.origin}`;default:return"Neplatný vstup"}}};function ic(){return{localeError:om()}}var am=()=>{let e={string:{unit:"tegn",verb:"havde"},file:{unit:"bytes",verb:"havde"},array:{unit:"elementer",verb:"indeholdt"},set:{unit:"elementer",verb:"indeholdt"},map:{unit:"elementer",verb:"inde\
holdt"}};function r(t){return e[t]??null}let i={regex:"input",email:"e-mailadresse",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"c\
uid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO dato- og klokkeslæt",date:"ISO-dato",time:"ISO-klokkeslæt",duration:"ISO-varighed",ipv4:"IPv4-adresse",ipv6:"IPv6-adresse",mac:"MAC-adresse",cidrv4:"\
IPv4-spektrum",cidrv6:"IPv6-spektrum",base64:"base64-kodet streng",base64url:"base64url-kodet streng",json_string:"JSON-streng",e164:"E.164-nummer",credit_card:"kreditkortnummer",currency_code:"valuta\
kode",iban:"IBAN",jwt:"JWT",template_literal:"input"},o={nan:"NaN",string:"streng",number:"tal",boolean:"boolean",array:"liste",object:"objekt",set:"sæt",file:"fil"};return t=>{switch(t.code){case"in\
valid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Ugyldigt input: forventede instanceof ${t.expected}, fik ${u}`:`Ugyldigt input: forventede ${n}, fi\
k ${u}`}case"invalid_value":return t.values.length===1?`Ugyldig værdi: forventede ${$(t.values[0])}`:`Ugyldigt valg: forventede en af følgende ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<\
=":"<",a=r(t.origin),u=o[t.origin]??t.origin;return a?`For stor: forventede ${u??"value"} ${a.verb} ${n} ${t.maximum.toString()} ${a.unit??"elementer"}`:`For stor: forventede ${u??"value"} havde ${n} ${t.
maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin),u=o[t.origin]??t.origin;return a?`For lille: forventede ${u} ${a.verb} ${n} ${t.minimum.toString()} ${a.unit}`:`For lille\
: forventede ${u} havde ${n} ${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Ugyldig streng: skal starte med "${n.prefix}"`:n.format==="ends_with"?`Ugyldig stre\
ng: skal ende med "${n.suffix}"`:n.format==="includes"?`Ugyldig streng: skal indeholde "${n.includes}"`:n.format==="regex"?`Ugyldig streng: skal matche mønsteret ${n.pattern}`:`Ugyldig ${i[n.format]??
t.format}`}case"not_multiple_of":return`Ugyldigt tal: skal være deleligt med ${t.divisor}`;case"unrecognized_keys":return`${t.keys.length>1?"Ukendte nøgler":"Ukendt nøgle"}: ${f(t.keys,", ")}`;case"\
invalid_key":return`Ugyldig nøgle i ${t.origin}`;case"invalid_union":return"Ugyldigt input: matcher ingen af de tilladte typer";case"invalid_element":return`Ugyldig værdi i ${t.origin}`;default:return"\
Ugyldigt input"}}};function oc(){return{localeError:am()}}var um=()=>{let e={string:{unit:"Zeichen",verb:"zu haben"},file:{unit:"Bytes",verb:"zu haben"},array:{unit:"Elemente",verb:"zu haben"},set:{unit:"Elemente",verb:"zu haben"},map:{unit:"Elemente",verb:"\
zu haben"}};function r(t){return e[t]??null}let i={regex:"Eingabe",email:"E-Mail-Adresse",url:"URL",emoji:"Emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"\
cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO-Datum und -Uhrzeit",date:"ISO-Datum",time:"ISO-Uhrzeit",duration:"ISO-Dauer",ipv4:"IPv4-Adresse",ipv6:"IPv6-Adresse",mac:"MAC-Adresse",cidrv4:"\
IPv4-Bereich",cidrv6:"IPv6-Bereich",base64:"Base64-codierter String",base64url:"Base64-URL-codierter String",json_string:"JSON-String",e164:"E.164-Nummer",credit_card:"Kreditkartennummer",currency_code:"\
Währungscode",iban:"IBAN",jwt:"JWT",template_literal:"Eingabe"},o={nan:"NaN",number:"Zahl",array:"Array"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??
a;return/^[A-Z]/.test(t.expected)?`Ungültige Eingabe: erwartet instanceof ${t.expected}, erhalten ${u}`:`Ungültige Eingabe: erwartet ${n}, erhalten ${u}`}case"invalid_value":return t.values.length===
1?`Ungültige Eingabe: erwartet ${$(t.values[0])}`:`Ungültige Option: erwartet eine von ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Zu groß: erwartet, dass ${t.
origin??"Wert"} ${n}${t.maximum.toString()} ${a.unit??"Elemente"} hat`:`Zu groß: erwartet, dass ${t.origin??"Wert"} ${n}${t.maximum.toString()} ist`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.
origin);return a?`Zu klein: erwartet, dass ${t.origin} ${n}${t.minimum.toString()} ${a.unit} hat`:`Zu klein: erwartet, dass ${t.origin} ${n}${t.minimum.toString()} ist`}case"invalid_format":{let n=t;return n.
format==="starts_with"?`Ungültiger String: muss mit "${n.prefix}" beginnen`:n.format==="ends_with"?`Ungültiger String: muss mit "${n.suffix}" enden`:n.format==="includes"?`Ungültiger String: muss "${n.
includes}" enthalten`:n.format==="regex"?`Ungültiger String: muss dem Muster ${n.pattern} entsprechen`:`Ungültig: ${i[n.format]??t.format}`}case"not_multiple_of":return`Ungültige Zahl: muss ein Viel\
faches von ${t.divisor} sein`;case"unrecognized_keys":return`${t.keys.length>1?"Unbekannte Schlüssel":"Unbekannter Schlüssel"}: ${f(t.keys,", ")}`;case"invalid_key":return`Ungültiger Schlüssel in ${t.
origin}`;case"invalid_union":return"Ungültige Eingabe";case"invalid_element":return`Ungültiger Wert in ${t.origin}`;default:return"Ungültige Eingabe"}}};function ac(){return{localeError:um()}}var cm=()=>{let e={string:{unit:"χαρακτήρες",verb:"να έχει"},file:{unit:"bytes",verb:"να έχει"},array:{unit:"στοιχεία",verb:"να έχει"},set:{unit:"στοιχεία",
verb:"να έχει"},map:{unit:"καταχωρήσεις",verb:"να έχει"}};function r(t){return e[t]??null}let i={regex:"είσοδος",email:"διεύθυνση email",url:"URL",emoji:"emoji",
uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO ημερομηνία και ώρα",date:"ISO ημερομ\
ηνία",time:"ISO ώρα",duration:"ISO διάρκεια",ipv4:"διεύθυνση IPv4",ipv6:"διεύθυνση IPv6",mac:"διεύθυνση MAC",cidrv4:"εύρος IPv4",cidrv6:"εύρος IPv6",
base64:"συμβολοσειρά κωδικοποιημένη σε base64",base64url:"συμβολοσειρά κωδικοποιημένη σε base64url",json_string:"συμβολοσειρά JSON",
e164:"αριθμός E.164",credit_card:"αριθμός πιστωτικής κάρτας",currency_code:"κωδικός νομίσματος",iban:"IBAN",jwt:"JWT",template_literal:"είσοδος"},
o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return typeof t.expected=="string"&&/^[A-Z]/.test(t.expected)?`Μη έγκυρη είσοδος: ανα\
μενόταν instanceof ${t.expected}, λήφθηκε ${u}`:`Μη έγκυρη είσοδος: αναμενόταν ${n}, λήφθηκε ${u}`}case"invalid_value":return t.values.length===1?`Μη έγκυ\
ρη είσοδος: αναμενόταν ${$(t.values[0])}`:`Μη έγκυρη επιλογή: αναμενόταν ένα από ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);
return a?`Πολύ μεγάλο: αναμενόταν ${t.origin??"τιμή"} να έχει ${n}${t.maximum.toString()} ${a.unit??"στοιχεία"}`:`Πολύ μεγάλο: αναμενόταν ${t.
origin??"τιμή"} να είναι ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Πολύ μικρό: αναμενόταν ${t.origin} να έχει ${n}${t.
minimum.toString()} ${a.unit}`:`Πολύ μικρό: αναμενόταν ${t.origin} να είναι ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Μη έγκ\
υρη συμβολοσειρά: πρέπει να ξεκινά με "${n.prefix}"`:n.format==="ends_with"?`Μη έγκυρη συμβολοσειρά: πρέπει να τελειώνει με "${n.suffix}\
"`:n.format==="includes"?`Μη έγκυρη συμβολοσειρά: πρέπει να περιέχει "${n.includes}"`:n.format==="regex"?`Μη έγκυρη συμβολοσειρά: πρέπει να ταιριάζει με το μοτίβο ${n.
pattern}`:`Μη έγκυρο: ${i[n.format]??t.format}`}case"not_multiple_of":return`Μη έγκυρος αριθμός: πρέπει να είναι πολλαπλάσιο του ${t.divisor}`;case"u\
nrecognized_keys":return`Άγνωστ${t.keys.length>1?"α":"ο"} κλειδ${t.keys.length>1?"ιά":"ί"}: ${f(t.keys,", ")}`;case"invalid_key":return`Μη έγκυρο κλειδί στο ${t.origin}`;case"\
invalid_union":return"Μη έγκυρη είσοδος";case"invalid_element":return`Μη έγκυρη τιμή στο ${t.origin}`;default:return"Μη έγκυρη είσοδος"}}};function uc(){return{
localeError:cm()}}var sm=()=>{let e={string:{unit:"characters",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};
function r(n){return e[n]??null}let i={regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6\
 range",base64:"base64-encoded string",base64url:"base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"credit card number",iban:"IBAN",jwt:"\
JWT",template_literal:"input"},o={nan:"NaN"};function t(n,a){return n==="number"&&typeof a=="number"&&!Number.isFinite(a)?String(a):o[n]??n}return n=>{switch(n.code){case"invalid_type":{let a=t(n.expected),
u=h(n.input),c=t(u,n.input);return`Invalid input: expected ${a}, received ${c}`}case"invalid_value":return n.values.length===1?`Invalid input: expected ${$(n.values[0])}`:`Invalid option: expected one\
 of ${f(n.values,"|")}`;case"too_big":{let a=n.exact?"exactly ":n.inclusive?"<=":"<",u=r(n.origin);return u?`Too big: expected ${n.origin??"value"} to have ${a}${n.maximum.toString()} ${u.unit??"eleme\
nts"}`:`Too big: expected ${n.origin??"value"} to be ${a}${n.maximum.toString()}`}case"too_small":{let a=n.exact?"exactly ":n.inclusive?">=":">",u=r(n.origin);return u?`Too small: expected ${n.origin}\
 to have ${a}${n.minimum.toString()} ${u.unit}`:`Too small: expected ${n.origin} to be ${a}${n.minimum.toString()}`}case"invalid_format":{let a=n;return a.format==="starts_with"?`Invalid string: must \
start with "${a.prefix}"`:a.format==="ends_with"?`Invalid string: must end with "${a.suffix}"`:a.format==="includes"?`Invalid string: must include "${a.includes}"`:a.format==="regex"?`Invalid string: \
must match pattern ${a.pattern}`:`Invalid ${i[a.format]??n.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${n.divisor}`;case"unrecognized_keys":return`Unrecognized key${n.
keys.length>1?"s":""}: ${f(n.keys,", ")}`;case"invalid_key":return`Invalid key in ${n.origin}`;case"invalid_union":return n.options&&Array.isArray(n.options)&&n.options.length>0?`Invalid discriminator\
 value. Expected ${n.options.map(u=>`'${u}'`).join(" | ")}`:n.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${n.origin}`;default:
return"Invalid input"}}};function Dr(){return{localeError:sm()}}var lm=()=>{let e={string:{unit:"karaktrojn",verb:"havi"},file:{unit:"bajtojn",verb:"havi"},array:{unit:"elementojn",verb:"havi"},set:{unit:"elementojn",verb:"havi"},map:{unit:"elementojn",verb:"havi"}};
function r(t){return e[t]??null}let i={regex:"enigo",email:"retadreso",url:"URL",emoji:"emoĝio",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO-datotempo",date:"ISO-dato",time:"ISO-tempo",duration:"ISO-daŭro",ipv4:"IPv4-adreso",ipv6:"IPv6-adreso",mac:"MAC-adreso",cidrv4:"IPv4-rango",cidrv6:"IPv6-ra\
ngo",base64:"64-ume kodita karaktraro",base64url:"URL-64-ume kodita karaktraro",json_string:"JSON-karaktraro",e164:"E.164-nombro",credit_card:"kreditkarta numero",currency_code:"valuta kodo",iban:"IBA\
N",jwt:"JWT",template_literal:"enigo"},o={nan:"NaN",number:"nombro",array:"tabelo",null:"senvalora"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??
a;return/^[A-Z]/.test(t.expected)?`Nevalida enigo: atendiĝis instanceof ${t.expected}, riceviĝis ${u}`:`Nevalida enigo: atendiĝis ${n}, riceviĝis ${u}`}case"invalid_value":return t.values.length===
1?`Nevalida enigo: atendiĝis ${$(t.values[0])}`:`Nevalida opcio: atendiĝis unu el ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Tro granda: atendiĝis ke ${t.
origin??"valoro"} havu ${n}${t.maximum.toString()} ${a.unit??"elementojn"}`:`Tro granda: atendiĝis ke ${t.origin??"valoro"} havu ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":"\
>",a=r(t.origin);return a?`Tro malgranda: atendiĝis ke ${t.origin} havu ${n}${t.minimum.toString()} ${a.unit}`:`Tro malgranda: atendiĝis ke ${t.origin} estu ${n}${t.minimum.toString()}`}case"invalid\
_format":{let n=t;return n.format==="starts_with"?`Nevalida karaktraro: devas komenciĝi per "${n.prefix}"`:n.format==="ends_with"?`Nevalida karaktraro: devas finiĝi per "${n.suffix}"`:n.format==="in\
cludes"?`Nevalida karaktraro: devas inkluzivi "${n.includes}"`:n.format==="regex"?`Nevalida karaktraro: devas kongrui kun la modelo ${n.pattern}`:`Nevalida ${i[n.format]??t.format}`}case"not_multiple_\
of":return`Nevalida nombro: devas esti oblo de ${t.divisor}`;case"unrecognized_keys":return`Nekonata${t.keys.length>1?"j":""} ŝlosilo${t.keys.length>1?"j":""}: ${f(t.keys,", ")}`;case"invalid_key":return`\
Nevalida ŝlosilo en ${t.origin}`;case"invalid_union":return"Nevalida enigo";case"invalid_element":return`Nevalida valoro en ${t.origin}`;default:return"Nevalida enigo"}}};function cc(){return{localeError:lm()}}var dm=()=>{let e={string:{unit:"caracteres",verb:"tener"},file:{unit:"bytes",verb:"tener"},array:{unit:"elementos",verb:"tener"},set:{unit:"elementos",verb:"tener"}};function r(t){return e[t]??null}let i={
regex:"entrada",email:"dirección de correo electrónico",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",
ksuid:"KSUID",datetime:"fecha y hora ISO",date:"fecha ISO",time:"hora ISO",duration:"duración ISO",ipv4:"dirección IPv4",ipv6:"dirección IPv6",mac:"dirección MAC",cidrv4:"rango IPv4",cidrv6:"rango\
 IPv6",base64:"cadena codificada en base64",base64url:"URL codificada en base64",json_string:"cadena JSON",e164:"número E.164",credit_card:"número de tarjeta de crédito",currency_code:"código de mo\
neda",iban:"IBAN",jwt:"JWT",template_literal:"entrada"},o={nan:"NaN",string:"texto",number:"número",boolean:"booleano",array:"arreglo",object:"objeto",set:"conjunto",file:"archivo",date:"fecha",bigint:"\
número grande",symbol:"símbolo",undefined:"indefinido",null:"nulo",function:"función",map:"mapa",record:"registro",tuple:"tupla",enum:"enumeración",union:"unión",literal:"literal",promise:"promes\
a",void:"vacío",never:"nunca",unknown:"desconocido",any:"cualquiera"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?
`Entrada inválida: se esperaba instanceof ${t.expected}, recibido ${u}`:`Entrada inválida: se esperaba ${n}, recibido ${u}`}case"invalid_value":return t.values.length===1?`Entrada inválida: se esper\
aba ${$(t.values[0])}`:`Opción inválida: se esperaba una de ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin),u=o[t.origin]??t.origin;return a?`Demasiado grande: se esperab\
a que ${u??"valor"} tuviera ${n}${t.maximum.toString()} ${a.unit??"elementos"}`:`Demasiado grande: se esperaba que ${u??"valor"} fuera ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?"\
>=":">",a=r(t.origin),u=o[t.origin]??t.origin;return a?`Demasiado pequeño: se esperaba que ${u} tuviera ${n}${t.minimum.toString()} ${a.unit}`:`Demasiado pequeño: se esperaba que ${u} fuera ${n}${t.
minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Cadena inválida: debe comenzar con "${n.prefix}"`:n.format==="ends_with"?`Cadena inválida: debe terminar en "${n.suffix}\
"`:n.format==="includes"?`Cadena inválida: debe incluir "${n.includes}"`:n.format==="regex"?`Cadena inválida: debe coincidir con el patrón ${n.pattern}`:`Inválido ${i[n.format]??t.format}`}case"no\
t_multiple_of":return`Número inválido: debe ser múltiplo de ${t.divisor}`;case"unrecognized_keys":return`Llave${t.keys.length>1?"s":""} desconocida${t.keys.length>1?"s":""}: ${f(t.keys,", ")}`;case"\
invalid_key":return`Llave inválida en ${o[t.origin]??t.origin}`;case"invalid_union":return"Entrada inválida";case"invalid_element":return`Valor inválido en ${o[t.origin]??t.origin}`;default:return"\
Entrada inválida"}}};function sc(){return{localeError:dm()}}var fm=()=>{let e={string:{unit:"کاراکتر",verb:"داشته باشد"},file:{unit:"بایت",verb:"داشته باشد"},array:{unit:"آیتم",verb:"داشته باشد"},set:{unit:"آیتم",verb:"\
داشته باشد"},map:{unit:"آیتم",verb:"داشته باشد"}};function r(t){return e[t]??null}let i={regex:"ورودی",email:"آدرس ایمیل",url:"URL",emoji:"ایموجی",uuid:"UUID",
uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"تاریخ و زمان ایزو",date:"تاریخ ایزو",time:"زم\
ان ایزو",duration:"مدت زمان ایزو",ipv4:"IPv4 آدرس",ipv6:"IPv6 آدرس",mac:"MAC آدرس",cidrv4:"IPv4 دامنه",cidrv6:"IPv6 دامنه",base64:"base64-encoded رشته",base64url:"\
base64url-encoded رشته",json_string:"JSON رشته",e164:"E.164 عدد",credit_card:"شماره کارت اعتباری",currency_code:"کد ارز",iban:"IBAN",jwt:"JWT",template_literal:"ورودی"},
o={nan:"NaN",number:"عدد",array:"آرایه"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`ورودی نامعتبر: می\
‌بایست instanceof ${t.expected} می‌بود، ${u} دریافت شد`:`ورودی نامعتبر: می‌بایست ${n} می‌بود، ${u} دریافت شد`}case"invalid_value":return t.values.
length===1?`ورودی نامعتبر: می‌بایست ${$(t.values[0])} می‌بود`:`گزینه نامعتبر: می‌بایست یکی از ${f(t.values,"|")} می‌بود`;case"too_big":{let n=t.
inclusive?"<=":"<",a=r(t.origin);return a?`خیلی بزرگ: ${t.origin??"مقدار"} باید ${n}${t.maximum.toString()} ${a.unit??"عنصر"} باشد`:`خیلی بزرگ: ${t.origin??"مقدار"}\
 باید ${n}${t.maximum.toString()} باشد`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`خیلی کوچک: ${t.origin} باید ${n}${t.minimum.toString()} ${a.unit} باشد`:
`خیلی کوچک: ${t.origin} باید ${n}${t.minimum.toString()} باشد`}case"invalid_format":{let n=t;return n.format==="starts_with"?`رشته نامعتبر: باید با "${n.prefix}" شروع \
شود`:n.format==="ends_with"?`رشته نامعتبر: باید با "${n.suffix}" تمام شود`:n.format==="includes"?`رشته نامعتبر: باید شامل "${n.includes}" باشد`:n.format===
"regex"?`رشته نامعتبر: باید با الگوی ${n.pattern} مطابقت داشته باشد`:`${i[n.format]??t.format} نامعتبر`}case"not_multiple_of":return`عدد نامعتبر: باید مضرب ${t.
divisor} باشد`;case"unrecognized_keys":return`کلید${t.keys.length>1?"های":""} ناشناس: ${f(t.keys,", ")}`;case"invalid_key":return`کلید ناشناس در ${t.origin}`;case"invalid_\
union":return"ورودی نامعتبر";case"invalid_element":return`مقدار نامعتبر در ${t.origin}`;default:return"ورودی نامعتبر"}}};function lc(){return{localeError:fm()}}var mm=()=>{let e={string:{unit:"merkkiä",subject:"merkkijonon"},file:{unit:"tavua",subject:"tiedoston"},array:{unit:"alkiota",subject:"listan"},set:{unit:"alkiota",subject:"joukon"},map:{unit:"alkio\
ta",subject:"kuvauksen"},number:{unit:"",subject:"luvun"},bigint:{unit:"",subject:"suuren kokonaisluvun"},int:{unit:"",subject:"kokonaisluvun"},date:{unit:"",subject:"päivämäärän"}};function r(t){
return e[t]??null}let i={regex:"säännöllinen lauseke",email:"sähköpostiosoite",url:"URL-osoite",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"\
cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO-aikaleima",date:"ISO-päivämäärä",time:"ISO-aika",duration:"ISO-kesto",ipv4:"IPv4-osoite",ipv6:"IPv6-osoite",mac:"MAC-osoite",cidrv4:"IPv4-\
alue",cidrv6:"IPv6-alue",base64:"base64-koodattu merkkijono",base64url:"base64url-koodattu merkkijono",json_string:"JSON-merkkijono",e164:"E.164-luku",credit_card:"luottokortin numero",currency_code:"\
valuuttakoodi",iban:"IBAN",jwt:"JWT",template_literal:"templaattimerkkijono"},o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.
test(t.expected)?`Virheellinen tyyppi: odotettiin instanceof ${t.expected}, oli ${u}`:`Virheellinen tyyppi: odotettiin ${n}, oli ${u}`}case"invalid_value":return t.values.length===1?`Virheellinen syöt\
e: täytyy olla ${$(t.values[0])}`:`Virheellinen valinta: täytyy olla yksi seuraavista: ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Liian suuri: ${a.subject}\
 täytyy olla ${n}${t.maximum.toString()} ${a.unit}`.trim():`Liian suuri: arvon täytyy olla ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Liian pien\
i: ${a.subject} täytyy olla ${n}${t.minimum.toString()} ${a.unit}`.trim():`Liian pieni: arvon täytyy olla ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`\
Virheellinen syöte: täytyy alkaa "${n.prefix}"`:n.format==="ends_with"?`Virheellinen syöte: täytyy loppua "${n.suffix}"`:n.format==="includes"?`Virheellinen syöte: täytyy sisältää "${n.includes}\
"`:n.format==="regex"?`Virheellinen syöte: täytyy vastata säännöllistä lauseketta ${n.pattern}`:`Virheellinen ${i[n.format]??t.format}`}case"not_multiple_of":return`Virheellinen luku: täytyy oll\
a luvun ${t.divisor} monikerta`;case"unrecognized_keys":return`${t.keys.length>1?"Tuntemattomat avaimet":"Tuntematon avain"}: ${f(t.keys,", ")}`;case"invalid_key":return"Virheellinen avain tietueessa";case"\
invalid_union":return"Virheellinen unioni";case"invalid_element":return"Virheellinen arvo joukossa";default:return"Virheellinen syöte"}}};function dc(){return{localeError:mm()}}var pm=()=>{let e={string:{unit:"caractères",verb:"avoir"},file:{unit:"octets",verb:"avoir"},array:{unit:"éléments",verb:"avoir"},set:{unit:"éléments",verb:"avoir"}};function r(t){return e[t]??null}
let i={regex:"expression régulière",email:"adresse e-mail",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"\
XID",ksuid:"KSUID",datetime:"date et heure ISO",date:"date ISO",time:"heure ISO",duration:"durée ISO",ipv4:"adresse IPv4",ipv6:"adresse IPv6",mac:"adresse MAC",cidrv4:"plage IPv4",cidrv6:"plage IPv6",
base64:"chaîne de caractères encodée en base64",base64url:"chaîne de caractères encodée en base64url",json_string:"chaîne de caractères JSON",e164:"numéro au format E.164",credit_card:"numéro\
 de carte de crédit",currency_code:"code de devise",iban:"IBAN",jwt:"JWT",template_literal:"entrée"},o={string:"chaîne de caractères",number:"nombre",int:"entier",boolean:"booléen",bigint:"grand \
entier",symbol:"symbole",undefined:"indéfini",null:"null",never:"jamais",void:"vide",date:"date",array:"tableau",object:"objet",tuple:"tuple",record:"record",map:"map",set:"ensemble",file:"fichier",nonoptional:"\
non optionnel",nan:"NaN",function:"fonction"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Entrée invalide : in\
stance de ${t.expected} attendu, ${u} reçu`:`Entrée invalide : ${n} attendu, ${u} reçu`}case"invalid_value":return t.values.length===1?`Entrée invalide : ${$(t.values[0])} attendu`:`Option invalid\
e : une valeur parmi ${f(t.values,"|")} attendue`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Trop grand : ${o[t.origin]??"valeur"} doit ${a.verb} ${n}${t.maximum.toString()} ${a.
unit??"élément(s)"}`:`Trop grand : ${o[t.origin]??"valeur"} doit être ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Trop petit : ${o[t.origin]??"v\
aleur"} doit ${a.verb} ${n}${t.minimum.toString()} ${a.unit}`:`Trop petit : ${o[t.origin]??"valeur"} doit être ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_wit\
h"?`Chaîne de caractères invalide : doit commencer par "${n.prefix}"`:n.format==="ends_with"?`Chaîne de caractères invalide : doit se terminer par "${n.suffix}"`:n.format==="includes"?`Chaîne de c\
aractères invalide : doit inclure "${n.includes}"`:n.format==="regex"?`Chaîne de caractères invalide : doit correspondre au motif ${n.pattern}`:`${i[n.format]??t.format} invalide`}case"not_multiple\
_of":return`Nombre invalide : doit être un multiple de ${t.divisor}`;case"unrecognized_keys":return`Clé${t.keys.length>1?"s":""} non reconnue${t.keys.length>1?"s":""} : ${f(t.keys,", ")}`;case"inval\
id_key":return`Clé invalide dans ${t.origin}`;case"invalid_union":return"Entrée invalide";case"invalid_element":return`Valeur invalide dans ${t.origin}`;default:return"Entrée invalide"}}};function fc(){
return{localeError:pm()}}var gm=()=>{let e={string:{unit:"caractères",verb:"avoir"},file:{unit:"octets",verb:"avoir"},array:{unit:"éléments",verb:"avoir"},set:{unit:"éléments",verb:"avoir"},map:{unit:"éléments",verb:"a\
voir"}};function r(t){return e[t]??null}let i={regex:"entrée",email:"adresse courriel",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"\
cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"date-heure ISO",date:"date ISO",time:"heure ISO",duration:"durée ISO",ipv4:"adresse IPv4",ipv6:"adresse IPv6",mac:"adresse MAC",cidrv4:"plage IPv4",
cidrv6:"plage IPv6",base64:"chaîne encodée en base64",base64url:"chaîne encodée en base64url",json_string:"chaîne JSON",e164:"numéro E.164",credit_card:"numéro de carte de crédit",currency_code:"\
code de devise",iban:"IBAN",jwt:"JWT",template_literal:"entrée"},o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(
t.expected)?`Entrée invalide : attendu instanceof ${t.expected}, reçu ${u}`:`Entrée invalide : attendu ${n}, reçu ${u}`}case"invalid_value":return t.values.length===1?`Entrée invalide : attendu ${$(
t.values[0])}`:`Option invalide : attendu l'une des valeurs suivantes ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"≤":"<",a=r(t.origin);return a?`Trop grand : attendu que ${t.origin??"la va\
leur"} ait ${n}${t.maximum.toString()} ${a.unit}`:`Trop grand : attendu que ${t.origin??"la valeur"} soit ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?"≥":">",a=r(t.origin);return a?
`Trop petit : attendu que ${t.origin} ait ${n}${t.minimum.toString()} ${a.unit}`:`Trop petit : attendu que ${t.origin} soit ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format===
"starts_with"?`Chaîne invalide : doit commencer par "${n.prefix}"`:n.format==="ends_with"?`Chaîne invalide : doit se terminer par "${n.suffix}"`:n.format==="includes"?`Chaîne invalide : doit inclure\
 "${n.includes}"`:n.format==="regex"?`Chaîne invalide : doit correspondre au motif ${n.pattern}`:`${i[n.format]??t.format} invalide`}case"not_multiple_of":return`Nombre invalide : doit être un multip\
le de ${t.divisor}`;case"unrecognized_keys":return`Clé${t.keys.length>1?"s":""} non reconnue${t.keys.length>1?"s":""} : ${f(t.keys,", ")}`;case"invalid_key":return`Clé invalide dans ${t.origin}`;case"\
invalid_union":return"Entrée invalide";case"invalid_element":return`Valeur invalide dans ${t.origin}`;default:return"Entrée invalide"}}};function mc(){return{localeError:gm()}}var vm=()=>{let e={string:{unit:"અક્ષર",verb:"હોવા જોઈએ"},file:{unit:"બાયટ",verb:"હોવા જોઈએ"},array:{unit:"આઇટમ",verb:"હોવા જોઈએ"},
set:{unit:"આઇટમ",verb:"હોવા જોઈએ"},map:{unit:"એન્ટ્રી",verb:"હોવા જોઈએ"}};function r(t){return e[t]??null}let i={regex:"ઇનપુટ",email:"ઈમ\
ેઇલ એડ્રેસ",url:"URL",emoji:"ઇમોજી",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"\
ISO તારીખ અને સમય",date:"ISO તારીખ",time:"ISO સમય",duration:"ISO અવધિ",ipv4:"IPv4 એડ્રેસ",ipv6:"IPv6 એડ્રેસ",mac:"MAC એડ્રેસ",
cidrv4:"IPv4 શ્રેણી",cidrv6:"IPv6 શ્રેણી",base64:"base64-એન્કોડેડ સ્ટ્રિંગ",base64url:"base64url-એન્કોડેડ સ્ટ્રિંગ",
json_string:"JSON સ્ટ્રિંગ",e164:"E.164 નંબર",credit_card:"ક્રેડિટ કાર્ડ નંબર",currency_code:"ચલણ કોડ",iban:"IBAN",jwt:"JWT",template_literal:"\
ઇનપુટ"},o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return`અમાન્ય ઇનપુટ: અપેક્ષિત ${n}\
, પ્રાપ્ત ${u}`}case"invalid_value":return t.values.length===1?`અમાન્ય ઇનપુટ: અપેક્ષિત ${$(t.values[0])}`:`અમાન્ય વિકલ્પ: ${f(
t.values," | ")} માધ્યમથી એક અપેક્ષિત`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`ખૂબ મોટું: ${t.origin??"મૂલ્ય"} ${n}${t.
maximum.toString()} ${a.unit??"એલિમેન્ટ"} હોવા જોઈએ`:`ખૂબ મોટું: ${t.origin??"મૂલ્ય"} ${n}${t.maximum.toString()} હોવું જોઈએ`}case"\
too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`ખૂબ નાનું: ${t.origin} ${n}${t.minimum.toString()} ${a.unit} હોવા જોઈએ`:`ખૂબ નાનું: ${t.origin}\
 ${n}${t.minimum.toString()} હોવું જોઈએ`}case"invalid_format":{let n=t;return n.format==="starts_with"?`અમાન્ય સ્ટ્રિંગ: "${n.prefix}" થી શરૂ થવું જોઈએ`:
n.format==="ends_with"?`અમાન્ય સ્ટ્રિંગ: "${n.suffix}" પર સમાપ્ત થવું જોઈએ`:n.format==="includes"?`અમાન્ય સ્ટ્રિંગ: "${n.
includes}" શામેલ હોવું જોઈએ`:n.format==="regex"?`અમાન્ય સ્ટ્રિંગ: પેટર્ન ${n.pattern} સાથે મેળ ખાવું જોઈએ`:
`અમાન્ય ${i[n.format]??t.format}`}case"not_multiple_of":return`અમાન્ય નંબર: ${t.divisor} નો ગુણાંક હોવો જોઈએ`;case"unrecognized_keys":return`\
ઓળખી શકાતા નહીં તે કી${t.keys.length>1?"ઓ":""}: ${f(t.keys,", ")}`;case"invalid_key":return`${t.origin} માં અમાન્ય કી`;case"invalid_union":return t.
options&&Array.isArray(t.options)&&t.options.length>0?`અમાન્ય ડિસ્ક્રિમિનેટર મૂલ્ય. અપેક્ષિત ${t.options.map(a=>`'${a}'`).join(" | ")}`:
"અમાન્ય ઇનપુટ";case"invalid_element":return`${t.origin} માં અમાન્ય મૂલ્ય`;default:return"અમાન્ય ઇનપુટ"}}};function pc(){return{localeError:vm()}}var $m=()=>{let e={string:{label:"מחרוזת",gender:"f"},number:{label:"מספר",gender:"m"},boolean:{label:"ערך בוליאני",gender:"m"},bigint:{label:"BigInt",gender:"m"},date:{label:"תארי\
ך",gender:"m"},array:{label:"מערך",gender:"m"},object:{label:"אובייקט",gender:"m"},null:{label:"ערך ריק (null)",gender:"m"},undefined:{label:"ערך לא מוגדר (undefined)",gender:"\
m"},symbol:{label:"סימבול (Symbol)",gender:"m"},function:{label:"פונקציה",gender:"f"},map:{label:"מפה (Map)",gender:"f"},set:{label:"קבוצה (Set)",gender:"f"},file:{label:"קובץ",
gender:"m"},promise:{label:"Promise",gender:"m"},NaN:{label:"NaN",gender:"m"},unknown:{label:"ערך לא ידוע",gender:"m"},value:{label:"ערך",gender:"m"}},r={string:{unit:"תווים",shortLabel:"\
קצר",longLabel:"ארוך"},file:{unit:"בייטים",shortLabel:"קטן",longLabel:"גדול"},array:{unit:"פריטים",shortLabel:"קטן",longLabel:"גדול"},set:{unit:"פריטים",shortLabel:"\
קטן",longLabel:"גדול"},number:{unit:"",shortLabel:"קטן",longLabel:"גדול"}},i=s=>s?e[s]:void 0,o=s=>{let l=i(s);return l?l.label:s??e.unknown.label},t=s=>`ה${o(s)}`,n=s=>(i(s)?.gender??"\
m")==="f"?"צריכה להיות":"צריך להיות",a=s=>s?r[s]??null:null,u={regex:{label:"קלט",gender:"m"},email:{label:"כתובת אימייל",gender:"f"},url:{label:"כתובת רשת",gender:"\
f"},emoji:{label:"אימוג'י",gender:"m"},uuid:{label:"UUID",gender:"m"},uuidv4:{label:"UUIDv4",gender:"m"},uuidv6:{label:"UUIDv6",gender:"m"},nanoid:{label:"nanoid",gender:"m"},guid:{label:"GUID",
gender:"m"},cuid:{label:"cuid",gender:"m"},cuid2:{label:"cuid2",gender:"m"},ulid:{label:"ULID",gender:"m"},xid:{label:"XID",gender:"m"},ksuid:{label:"KSUID",gender:"m"},datetime:{label:"תאריך וזמן ISO",
gender:"m"},date:{label:"תאריך ISO",gender:"m"},time:{label:"זמן ISO",gender:"m"},duration:{label:"משך זמן ISO",gender:"m"},ipv4:{label:"כתובת IPv4",gender:"f"},ipv6:{label:"כתובת I\
Pv6",gender:"f"},mac:{label:"כתובת MAC",gender:"f"},cidrv4:{label:"טווח IPv4",gender:"m"},cidrv6:{label:"טווח IPv6",gender:"m"},base64:{label:"מחרוזת בבסיס 64",gender:"f"},base64url:{
label:"מחרוזת בבסיס 64 לכתובות רשת",gender:"f"},json_string:{label:"מחרוזת JSON",gender:"f"},e164:{label:"מספר E.164",gender:"m"},credit_card:{label:"מספר כרטיס אשראי",
gender:"m"},currency_code:{label:"קוד מטבע",gender:"m"},iban:{label:"IBAN",gender:"m"},jwt:{label:"JWT",gender:"m"},template_literal:{label:"קלט",gender:"m"},ends_with:{label:"קלט",gender:"\
m"},includes:{label:"קלט",gender:"m"},lowercase:{label:"קלט",gender:"m"},starts_with:{label:"קלט",gender:"m"},uppercase:{label:"קלט",gender:"m"}},c={nan:"NaN"};return s=>{switch(s.code){case"\
invalid_type":{let l=s.expected,d=c[l??""]??o(l),m=h(s.input),p=c[m]??e[m]?.label??m;return/^[A-Z]/.test(s.expected)?`קלט לא תקין: צריך להיות instanceof ${s.expected}, התקבל ${p}`:
`קלט לא תקין: צריך להיות ${d}, התקבל ${p}`}case"invalid_value":{if(s.values.length===1)return`ערך לא תקין: הערך חייב להיות ${$(s.values[0])}`;let l=s.values.
map(p=>$(p));if(s.values.length===2)return`ערך לא תקין: האפשרויות המתאימות הן ${l[0]} או ${l[1]}`;let d=l[l.length-1];return`ערך לא תקין: האפשרויות המתאימות הן ${l.
slice(0,-1).join(", ")} או ${d}`}case"too_big":{let l=a(s.origin),d=t(s.origin??"value");if(s.origin==="string")return`${l?.longLabel??"ארוך"} מדי: ${d} צריכה להכיל ${s.maximum.toString()}\
 ${l?.unit??""} ${s.inclusive?"או פחות":"לכל היותר"}`.trim();if(s.origin==="number"){let v=s.inclusive?`קטן או שווה ל-${s.maximum}`:`קטן מ-${s.maximum}`;return`גדול מדי: ${d}\
 צריך להיות ${v}`}if(s.origin==="array"||s.origin==="set"){let v=s.origin==="set"?"צריכה":"צריך",y=s.inclusive?`${s.maximum} ${l?.unit??""} או פחות`:`פחות מ-${s.maximum} ${l?.
unit??""}`;return`גדול מדי: ${d} ${v} להכיל ${y}`.trim()}let m=s.inclusive?"<=":"<",p=n(s.origin??"value");return l?.unit?`${l.longLabel} מדי: ${d} ${p} ${m}${s.maximum.toString()} ${l.
unit}`:`${l?.longLabel??"גדול"} מדי: ${d} ${p} ${m}${s.maximum.toString()}`}case"too_small":{let l=a(s.origin),d=t(s.origin??"value");if(s.origin==="string")return`${l?.shortLabel??"קצר"} מד\
י: ${d} צריכה להכיל ${s.minimum.toString()} ${l?.unit??""} ${s.inclusive?"או יותר":"לפחות"}`.trim();if(s.origin==="number"){let v=s.inclusive?`גדול או שווה ל-${s.minimum}`:
`גדול מ-${s.minimum}`;return`קטן מדי: ${d} צריך להיות ${v}`}if(s.origin==="array"||s.origin==="set"){let v=s.origin==="set"?"צריכה":"צריך";if(s.minimum===1&&s.inclusive){let k=(s.
origin==="set","לפחות פריט אחד");return`קטן מדי: ${d} ${v} להכיל ${k}`}let y=s.inclusive?`${s.minimum} ${l?.unit??""} או יותר`:`יותר מ-${s.minimum} ${l?.unit??""}`;return`\
קטן מדי: ${d} ${v} להכיל ${y}`.trim()}let m=s.inclusive?">=":">",p=n(s.origin??"value");return l?.unit?`${l.shortLabel} מדי: ${d} ${p} ${m}${s.minimum.toString()} ${l.unit}`:`${l?.shortLabel??
"קטן"} מדי: ${d} ${p} ${m}${s.minimum.toString()}`}case"invalid_format":{let l=s;if(l.format==="starts_with")return`המחרוזת חייבת להתחיל ב "${l.prefix}"`;if(l.format==="ends_w\
ith")return`המחרוזת חייבת להסתיים ב "${l.suffix}"`;if(l.format==="includes")return`המחרוזת חייבת לכלול "${l.includes}"`;if(l.format==="regex")return`המחרוזת חייבת \
להתאים לתבנית ${l.pattern}`;let d=u[l.format],m=d?.label??l.format,v=(d?.gender??"m")==="f"?"תקינה":"תקין";return`${m} לא ${v}`}case"not_multiple_of":return`מספר לא תקין: חייב ל\
היות מכפלה של ${s.divisor}`;case"unrecognized_keys":return`מפתח${s.keys.length>1?"ות":""} לא מזוה${s.keys.length>1?"ים":"ה"}: ${f(s.keys,", ")}`;case"invalid_key":return"שדה \
לא תקין באובייקט";case"invalid_union":return"קלט לא תקין";case"invalid_element":return`ערך לא תקין ב${t(s.origin??"array")}`;default:return"קלט לא תקין"}}};function gc(){
return{localeError:$m()}}var hm=()=>{let e={string:{unit:"अक्षर",verb:"रखने के लिए"},file:{unit:"बाइट्स",verb:"रखने के लिए"},array:{unit:"तत्व",verb:"रखने के ल\
िए"},set:{unit:"तत्व",verb:"रखने के लिए"},map:{unit:"प्रविष्टियाँ",verb:"रखने के लिए"}};function r(t){return e[t]??null}let i={regex:"\
इनपुट",email:"ईमेल पता",url:"URL",emoji:"इमोजी",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",
ksuid:"KSUID",datetime:"ISO तिथि और समय",date:"ISO तिथि",time:"ISO समय",duration:"ISO अवधि",ipv4:"IPv4 पता",ipv6:"IPv6 पता",mac:"MAC पता",cidrv4:"\
IPv4 श्रेणी",cidrv6:"IPv6 श्रेणी",base64:"Base64-एन्कोडेड स्ट्रिंग",base64url:"Base64URL-एन्कोडेड स्ट्रिंग",json_string:"\
JSON स्ट्रिंग",e164:"E.164 संख्या",credit_card:"क्रेडिट कार्ड संख्या",currency_code:"मुद्रा कोड",iban:"IBAN",jwt:"JWT",
template_literal:"इनपुट"},o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return`अमान्य इनपुट: अपेक्षित ${n}\
, प्राप्त ${u}`}case"invalid_value":return t.values.length===1?`अमान्य इनपुट: अपेक्षित ${$(t.values[0])}`:`अमान्य विकल्प: अपेक्षित मानों में से एक ${f(
t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`बहुत बड़ा: अपेक्षित था कि ${t.origin??"मान"} में ${n}${t.maximum} ${a.
unit} हों`:`बहुत बड़ा: अपेक्षित था कि ${t.origin??"मान"} ${n}${t.maximum} हो`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?
`बहुत छोटा: अपेक्षित था कि ${t.origin} में ${n}${t.minimum} ${a.unit} हों`:`बहुत छोटा: अपेक्षित था कि ${t.origin}\
 ${n}${t.minimum} हो`}case"invalid_format":{let n=t;return n.format==="starts_with"?`अमान्य स्ट्रिंग: "${n.prefix}" से शुरू होना चाहिए`:n.
format==="ends_with"?`अमान्य स्ट्रिंग: "${n.suffix}" पर समाप्त होना चाहिए`:n.format==="includes"?`अमान्य स्ट्रिंग: इसमें "${n.
includes}" शामिल होना चाहिए`:n.format==="regex"?`अमान्य स्ट्रिंग: पैटर्न ${n.pattern} से मेल खाना चाहिए`:
`अमान्य ${i[n.format]??t.format}`}case"not_multiple_of":return`अमान्य संख्या: यह ${t.divisor} का गुणज होना चाहिए`;case"unrecognize\
d_keys":return`अपरिचित कुंजी${t.keys.length>1?"याँ":""}: ${f(t.keys,", ")}`;case"invalid_key":return`अमान्य कुंजी: ${t.origin} में`;case"inval\
id_union":return t.options&&Array.isArray(t.options)&&t.options.length>0?`अमान्य डिस्क्रिमिनेटर मान: अपेक्षित ${t.options.map(a=>`'${a}'`).
join(" | ")}`:"अमान्य इनपुट";case"invalid_element":return`अमान्य मान: ${t.origin} में`;default:return"अमान्य इनपुट"}}};function vc(){
return{localeError:hm()}}var _m=()=>{let e={string:{unit:"znakova",verb:"imati"},file:{unit:"bajtova",verb:"imati"},array:{unit:"stavki",verb:"imati"},set:{unit:"stavki",verb:"imati"}};function r(t){return e[t]??null}let i={regex:"\
unos",email:"email adresa",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO d\
atum i vrijeme",date:"ISO datum",time:"ISO vrijeme",duration:"ISO trajanje",ipv4:"IPv4 adresa",ipv6:"IPv6 adresa",mac:"MAC adresa",cidrv4:"IPv4 raspon",cidrv6:"IPv6 raspon",base64:"base64 kodirani tek\
st",base64url:"base64url kodirani tekst",json_string:"JSON tekst",e164:"E.164 broj",credit_card:"broj kreditne kartice",currency_code:"kod valute",iban:"IBAN",jwt:"JWT",template_literal:"unos"},o={nan:"\
NaN",string:"tekst",number:"broj",boolean:"boolean",array:"niz",object:"objekt",set:"skup",file:"datoteka",date:"datum",bigint:"bigint",symbol:"simbol",undefined:"undefined",null:"null",function:"funk\
cija",map:"mapa"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Neispravan unos: očekuje se instanceof ${t.expected}\
, a primljeno je ${u}`:`Neispravan unos: očekuje se ${n}, a primljeno je ${u}`}case"invalid_value":return t.values.length===1?`Neispravna vrijednost: očekivano ${$(t.values[0])}`:`Neispravna opcija:\
 očekivano jedno od ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin),u=o[t.origin]??t.origin;return a?`Preveliko: očekivano da ${u??"vrijednost"} ima ${n}${t.maximum.toString()}\
 ${a.unit??"elemenata"}`:`Preveliko: očekivano da ${u??"vrijednost"} bude ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin),u=o[t.origin]??t.origin;return a?`Prem\
alo: očekivano da ${u} ima ${n}${t.minimum.toString()} ${a.unit}`:`Premalo: očekivano da ${u} bude ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Neispra\
van tekst: mora započinjati s "${n.prefix}"`:n.format==="ends_with"?`Neispravan tekst: mora završavati s "${n.suffix}"`:n.format==="includes"?`Neispravan tekst: mora sadržavati "${n.includes}"`:n.format===
"regex"?`Neispravan tekst: mora odgovarati uzorku ${n.pattern}`:`Neispravna ${i[n.format]??t.format}`}case"not_multiple_of":return`Neispravan broj: mora biti višekratnik od ${t.divisor}`;case"unrecog\
nized_keys":return`Neprepoznat${t.keys.length>1?"i ključevi":" ključ"}: ${f(t.keys,", ")}`;case"invalid_key":return`Neispravan ključ u ${o[t.origin]??t.origin}`;case"invalid_union":return"Neisprava\
n unos";case"invalid_element":return`Neispravna vrijednost u ${o[t.origin]??t.origin}`;default:return"Neispravan unos"}}};function $c(){return{localeError:_m()}}var ym=()=>{let e={string:{unit:"karakter",verb:"legyen"},file:{unit:"byte",verb:"legyen"},array:{unit:"elem",verb:"legyen"},set:{unit:"elem",verb:"legyen"},map:{unit:"elem",verb:"legyen"}};function r(t){
return e[t]??null}let i={regex:"bemenet",email:"email cím",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"X\
ID",ksuid:"KSUID",datetime:"ISO időbélyeg",date:"ISO dátum",time:"ISO idő",duration:"ISO időintervallum",ipv4:"IPv4 cím",ipv6:"IPv6 cím",mac:"MAC cím",cidrv4:"IPv4 tartomány",cidrv6:"IPv6 tar\
tomány",base64:"base64-kódolt string",base64url:"base64url-kódolt string",json_string:"JSON string",e164:"E.164 szám",credit_card:"hitelkártyaszám",currency_code:"pénznemkód",iban:"IBAN",jwt:"\
JWT",template_literal:"bemenet"},o={nan:"NaN",number:"szám",array:"tömb"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?
`Érvénytelen bemenet: a várt érték instanceof ${t.expected}, a kapott érték ${u}`:`Érvénytelen bemenet: a várt érték ${n}, a kapott érték ${u}`}case"invalid_value":return t.values.length===
1?`Érvénytelen bemenet: a várt érték ${$(t.values[0])}`:`Érvénytelen opció: valamelyik érték várt ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Túl n\
agy: ${t.origin??"érték"} mérete túl nagy ${n}${t.maximum.toString()} ${a.unit??"elem"}`:`Túl nagy: a bemeneti érték ${t.origin??"érték"} túl nagy: ${n}${t.maximum.toString()}`}case"too_smal\
l":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Túl kicsi: a bemeneti érték ${t.origin} mérete túl kicsi ${n}${t.minimum.toString()} ${a.unit}`:`Túl kicsi: a bemeneti érték ${t.origin} \
túl kicsi ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Érvénytelen string: "${n.prefix}" értékkel kell kezdődnie`:n.format==="ends_with"?`Érvénytel\
en string: "${n.suffix}" értékkel kell végződnie`:n.format==="includes"?`Érvénytelen string: "${n.includes}" értéket kell tartalmaznia`:n.format==="regex"?`Érvénytelen string: ${n.pattern} m\
intának kell megfelelnie`:`Érvénytelen ${i[n.format]??t.format}`}case"not_multiple_of":return`Érvénytelen szám: ${t.divisor} többszörösének kell lennie`;case"unrecognized_keys":return`Ismere\
tlen kulcs${t.keys.length>1?"s":""}: ${f(t.keys,", ")}`;case"invalid_key":return`Érvénytelen kulcs ${t.origin}`;case"invalid_union":return"Érvénytelen bemenet";case"invalid_element":return`Érvényt\
elen érték: ${t.origin}`;default:return"Érvénytelen bemenet"}}};function hc(){return{localeError:ym()}}function _c(e,r,i){return Math.abs(e)===1?r:i}function He(e){if(!e)return"";let r=["ա","ե","ը","ի","ո","ու","օ"],i=e[e.length-1];return e+(r.includes(i)?"ն":"ը")}var bm=()=>{let e={string:{unit:{
one:"նշան",many:"նշաններ"},verb:"ունենալ"},file:{unit:{one:"բայթ",many:"բայթեր"},verb:"ունենալ"},array:{unit:{one:"տարր",many:"տարրեր"},verb:"ունենալ"},
set:{unit:{one:"տարր",many:"տարրեր"},verb:"ունենալ"},map:{unit:{one:"տարր",many:"տարրեր"},verb:"ունենալ"}};function r(t){return e[t]??null}let i={regex:"մուտք",email:"\
էլ. հասցե",url:"URL",emoji:"էմոջի",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO ամսաթ\
իվ և ժամ",date:"ISO ամսաթիվ",time:"ISO ժամ",duration:"ISO տևողություն",ipv4:"IPv4 հասցե",ipv6:"IPv6 հասցե",mac:"MAC հասցե",cidrv4:"IPv4 միջակայք",cidrv6:"\
IPv6 միջակայք",base64:"base64 ձևաչափով տող",base64url:"base64url ձևաչափով տող",json_string:"JSON տող",e164:"E.164 համար",credit_card:"կրեդիտ քարտի համար",
currency_code:"արժույթի կոդ",iban:"IBAN",jwt:"JWT",template_literal:"մուտք"},o={nan:"NaN",number:"թիվ",array:"զանգված"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.
expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Սխալ մուտքագրում․ սպասվում էր instanceof ${t.expected}, ստացվել է ${u}`:`Սխալ մուտքագրո\
ւմ․ սպասվում էր ${n}, ստացվել է ${u}`}case"invalid_value":return t.values.length===1?`Սխալ մուտքագրում․ սպասվում էր ${$(t.values[1])}`:`Սխալ տարբերակ․ \
սպասվում էր հետևյալներից մեկը՝ ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);if(a){let u=Number(t.maximum),c=_c(u,a.unit.one,a.unit.many);return`\
Չափազանց մեծ արժեք․ սպասվում է, որ ${He(t.origin??"արժեք")} կունենա ${n}${t.maximum.toString()} ${c}`}return`Չափազանց մեծ արժեք․ սպասվում է, որ ${He(
t.origin??"արժեք")} լինի ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);if(a){let u=Number(t.minimum),c=_c(u,a.unit.one,a.unit.many);return`Չափազանց փո\
քր արժեք․ սպասվում է, որ ${He(t.origin)} կունենա ${n}${t.minimum.toString()} ${c}`}return`Չափազանց փոքր արժեք․ սպասվում է, որ ${He(t.origin)} լ\
ինի ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Սխալ տող․ պետք է սկսվի "${n.prefix}"-ով`:n.format==="ends_with"?`Սխալ տող․ պետք \
է ավարտվի "${n.suffix}"-ով`:n.format==="includes"?`Սխալ տող․ պետք է պարունակի "${n.includes}"`:n.format==="regex"?`Սխալ տող․ պետք է համապատասխանի ${n.
pattern} ձևաչափին`:`Սխալ ${i[n.format]??t.format}`}case"not_multiple_of":return`Սխալ թիվ․ պետք է բազմապատիկ լինի ${t.divisor}-ի`;case"unrecognized_keys":return`\
Չճանաչված բանալի${t.keys.length>1?"ներ":""}. ${f(t.keys,", ")}`;case"invalid_key":return`Սխալ բանալի ${He(t.origin)}-ում`;case"invalid_union":return"Սխալ մուտքագրում";case"\
invalid_element":return`Սխալ արժեք ${He(t.origin)}-ում`;default:return"Սխալ մուտքագրում"}}};function yc(){return{localeError:bm()}}var km=()=>{let e={string:{unit:"karakter",verb:"memiliki"},file:{unit:"byte",verb:"memiliki"},array:{unit:"item",verb:"memiliki"},set:{unit:"item",verb:"memiliki"},map:{unit:"item",verb:"memiliki"}};
function r(t){return e[t]??null}let i={regex:"input",email:"alamat email",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"tanggal dan waktu format ISO",date:"tanggal format ISO",time:"jam format ISO",duration:"durasi format ISO",ipv4:"alamat IPv4",ipv6:"alamat IPv6",mac:"alamat MAC",
cidrv4:"rentang alamat IPv4",cidrv6:"rentang alamat IPv6",base64:"string dengan enkode base64",base64url:"string dengan enkode base64url",json_string:"string JSON",e164:"angka E.164",credit_card:"nomo\
r kartu kredit",currency_code:"kode mata uang",iban:"IBAN",jwt:"JWT",template_literal:"input"},o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),
u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Input tidak valid: diharapkan instanceof ${t.expected}, diterima ${u}`:`Input tidak valid: diharapkan ${n}, diterima ${u}`}case"invalid_value":return t.values.
length===1?`Input tidak valid: diharapkan ${$(t.values[0])}`:`Pilihan tidak valid: diharapkan salah satu dari ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Terl\
alu besar: diharapkan ${t.origin??"value"} memiliki ${n}${t.maximum.toString()} ${a.unit??"elemen"}`:`Terlalu besar: diharapkan ${t.origin??"value"} menjadi ${n}${t.maximum.toString()}`}case"too_small":{
let n=t.inclusive?">=":">",a=r(t.origin);return a?`Terlalu kecil: diharapkan ${t.origin} memiliki ${n}${t.minimum.toString()} ${a.unit}`:`Terlalu kecil: diharapkan ${t.origin} menjadi ${n}${t.minimum.
toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`String tidak valid: harus dimulai dengan "${n.prefix}"`:n.format==="ends_with"?`String tidak valid: harus berakhir dengan "${n.
suffix}"`:n.format==="includes"?`String tidak valid: harus menyertakan "${n.includes}"`:n.format==="regex"?`String tidak valid: harus sesuai pola ${n.pattern}`:`${i[n.format]??t.format} tidak valid`}case"\
not_multiple_of":return`Angka tidak valid: harus kelipatan dari ${t.divisor}`;case"unrecognized_keys":return`Kunci tidak dikenali ${t.keys.length>1?"s":""}: ${f(t.keys,", ")}`;case"invalid_key":return`\
Kunci tidak valid di ${t.origin}`;case"invalid_union":return"Input tidak valid";case"invalid_element":return`Nilai tidak valid di ${t.origin}`;default:return"Input tidak valid"}}};function bc(){return{
localeError:km()}}var xm=()=>{let e={string:{unit:"stafi",verb:"að hafa"},file:{unit:"bæti",verb:"að hafa"},array:{unit:"hluti",verb:"að hafa"},set:{unit:"hluti",verb:"að hafa"},map:{unit:"hluti",verb:"að hafa"}};
function r(t){return e[t]??null}let i={regex:"gildi",email:"netfang",url:"vefslóð",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO dagsetning og tími",date:"ISO dagsetning",time:"ISO tími",duration:"ISO tímalengd",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4\
 range",cidrv6:"IPv6 range",base64:"base64-encoded strengur",base64url:"base64url-encoded strengur",json_string:"JSON strengur",e164:"E.164 tölugildi",credit_card:"kreditkortanúmer",currency_code:"g\
jaldmiðilskóði",iban:"IBAN",jwt:"JWT",template_literal:"gildi"},o={nan:"NaN",number:"númer",array:"fylki"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),
u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Rangt gildi: Þú slóst inn ${u} þar sem á að vera instanceof ${t.expected}`:`Rangt gildi: Þú slóst inn ${u} þar sem á að vera ${n}`}case"invalid_v\
alue":return t.values.length===1?`Rangt gildi: gert ráð fyrir ${$(t.values[0])}`:`Ógilt val: má vera eitt af eftirfarandi ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);
return a?`Of stórt: gert er ráð fyrir að ${t.origin??"gildi"} hafi ${n}${t.maximum.toString()} ${a.unit??"hluti"}`:`Of stórt: gert er ráð fyrir að ${t.origin??"gildi"} sé ${n}${t.maximum.toString()}`}case"\
too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Of lítið: gert er ráð fyrir að ${t.origin} hafi ${n}${t.minimum.toString()} ${a.unit}`:`Of lítið: gert er ráð fyrir að ${t.origin}\
 sé ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Ógildur strengur: verður að byrja á "${n.prefix}"`:n.format==="ends_with"?`Ógildur strengur: verður\
 að enda á "${n.suffix}"`:n.format==="includes"?`Ógildur strengur: verður að innihalda "${n.includes}"`:n.format==="regex"?`Ógildur strengur: verður að fylgja mynstri ${n.pattern}`:`Rangt ${i[n.
format]??t.format}`}case"not_multiple_of":return`Röng tala: verður að vera margfeldi af ${t.divisor}`;case"unrecognized_keys":return`Óþekkt ${t.keys.length>1?"ir lyklar":"ur lykill"}: ${f(t.keys,
", ")}`;case"invalid_key":return`Rangur lykill í ${t.origin}`;case"invalid_union":return"Rangt gildi";case"invalid_element":return`Rangt gildi í ${t.origin}`;default:return"Rangt gildi"}}};function kc(){
return{localeError:xm()}}var Im=()=>{let e={string:{unit:"caratteri",verb:"avere"},file:{unit:"byte",verb:"avere"},array:{unit:"elementi",verb:"avere"},set:{unit:"elementi",verb:"avere"},map:{unit:"elementi",verb:"avere"}};function r(t){
return e[t]??null}let i={regex:"input",email:"indirizzo email",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"\
XID",ksuid:"KSUID",datetime:"data e ora ISO",date:"data ISO",time:"ora ISO",duration:"durata ISO",ipv4:"indirizzo IPv4",ipv6:"indirizzo IPv6",mac:"indirizzo MAC",cidrv4:"intervallo IPv4",cidrv6:"inter\
vallo IPv6",base64:"stringa codificata in base64",base64url:"URL codificata in base64",json_string:"stringa JSON",e164:"numero E.164",credit_card:"numero di carta di credito",currency_code:"codice val\
uta",iban:"IBAN",jwt:"JWT",template_literal:"input"},o={nan:"NaN",number:"numero",array:"vettore"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;
return/^[A-Z]/.test(t.expected)?`Input non valido: atteso instanceof ${t.expected}, ricevuto ${u}`:`Input non valido: atteso ${n}, ricevuto ${u}`}case"invalid_value":return t.values.length===1?`Input \
non valido: atteso ${$(t.values[0])}`:`Opzione non valida: atteso uno tra ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Troppo grande: ${t.origin??"valore"} dev\
e avere ${n}${t.maximum.toString()} ${a.unit??"elementi"}`:`Troppo grande: ${t.origin??"valore"} deve essere ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?
`Troppo piccolo: ${t.origin} deve avere ${n}${t.minimum.toString()} ${a.unit}`:`Troppo piccolo: ${t.origin} deve essere ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="st\
arts_with"?`Stringa non valida: deve iniziare con "${n.prefix}"`:n.format==="ends_with"?`Stringa non valida: deve terminare con "${n.suffix}"`:n.format==="includes"?`Stringa non valida: deve includere\
 "${n.includes}"`:n.format==="regex"?`Stringa non valida: deve corrispondere al pattern ${n.pattern}`:`Input non valido: ${i[n.format]??t.format}`}case"not_multiple_of":return`Numero non valido: deve \
essere un multiplo di ${t.divisor}`;case"unrecognized_keys":return`Chiav${t.keys.length>1?"i":"e"} non riconosciut${t.keys.length>1?"e":"a"}: ${f(t.keys,", ")}`;case"invalid_key":return`Chiave non val\
ida in ${t.origin}`;case"invalid_union":return"Input non valido";case"invalid_element":return`Valore non valido in ${t.origin}`;default:return"Input non valido"}}};function xc(){return{localeError:Im()}}var wm=()=>{let e={string:{unit:"文字",verb:"である"},file:{unit:"バイト",verb:"である"},array:{unit:"要素",verb:"である"},set:{unit:"要素",verb:"である"},map:{unit:"要素",verb:"\
である"}};function r(t){return e[t]??null}let i={regex:"入力値",email:"メールアドレス",url:"URL",emoji:"絵文字",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",
cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO日時",date:"ISO日付",time:"ISO時刻",duration:"ISO期間",ipv4:"IPv4アドレス",ipv6:"IPv6アドレス",mac:"MACアドレス",
cidrv4:"IPv4範囲",cidrv6:"IPv6範囲",base64:"base64エンコード文字列",base64url:"base64urlエンコード文字列",json_string:"JSON文字列",e164:"E.164番号",credit_card:"クレジットカード番号",
currency_code:"通貨コード",iban:"IBAN",jwt:"JWT",template_literal:"入力値"},o={nan:"NaN",number:"数値",array:"配列"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,
a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`無効な入力: instanceof ${t.expected}が期待されましたが、${u}が入力されました`:`無効な入力: ${n}が期待されましたが、${u}\
が入力されました`}case"invalid_value":return t.values.length===1?`無効な入力: ${$(t.values[0])}が期待されました`:`無効な選択: ${f(t.values,"、")}のいずれかである必要があります`;case"\
too_big":{let n=t.inclusive?"以下である":"より小さい",a=r(t.origin);return a?`大きすぎる値: ${t.origin??"値"}は${t.maximum.toString()}${a.unit??"要素"}${n}必要があります`:`大\
きすぎる値: ${t.origin??"値"}は${t.maximum.toString()}${n}必要があります`}case"too_small":{let n=t.inclusive?"以上である":"より大きい",a=r(t.origin);return a?`小さすぎる値: ${t.
origin}は${t.minimum.toString()}${a.unit}${n}必要があります`:`小さすぎる値: ${t.origin}は${t.minimum.toString()}${n}必要があります`}case"invalid_format":{let n=t;return n.format===
"starts_with"?`無効な文字列: "${n.prefix}"で始まる必要があります`:n.format==="ends_with"?`無効な文字列: "${n.suffix}"で終わる必要があります`:n.format==="includes"?`無効\
な文字列: "${n.includes}"を含む必要があります`:n.format==="regex"?`無効な文字列: パターン${n.pattern}に一致する必要があります`:`無効な${i[n.format]??t.format}`}case"\
not_multiple_of":return`無効な数値: ${t.divisor}の倍数である必要があります`;case"unrecognized_keys":return`認識されていないキー${t.keys.length>1?"群":""}: ${f(t.keys,"、")}`;case"\
invalid_key":return`${t.origin}内の無効なキー`;case"invalid_union":return"無効な入力";case"invalid_element":return`${t.origin}内の無効な値`;default:return"無効な入力"}}};function Ic(){
return{localeError:wm()}}var zm=()=>{let e={string:{unit:"სიმბოლო",verb:"უნდა შეიცავდეს"},file:{unit:"ბაიტი",verb:"უნდა შეიცავდეს"},array:{unit:"ელემ\
ენტი",verb:"უნდა შეიცავდეს"},set:{unit:"ელემენტი",verb:"უნდა შეიცავდეს"},map:{unit:"ელემენტი",verb:"უნდა შეი\
ცავდეს"}};function r(t){return e[t]??null}let i={regex:"შეყვანა",email:"ელ-ფოსტის მისამართი",url:"URL",emoji:"ემოჯი",uuid:"UUID",uuidv4:"\
UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"თარიღი-დრო",date:"თარიღი",time:"დრო",duration:"\
ხანგრძლივობა",ipv4:"IPv4 მისამართი",ipv6:"IPv6 მისამართი",mac:"MAC მისამართი",cidrv4:"IPv4 დიაპაზონი",cidrv6:"\
IPv6 დიაპაზონი",base64:"base64-კოდირებული ველი",base64url:"base64url-კოდირებული ველი",json_string:"JSON ველი",e164:"E.\
164 ნომერი",credit_card:"საკრედიტო ბარათის ნომერი",currency_code:"ვალუტის კოდი",iban:"IBAN",jwt:"JWT",template_literal:"შე\
ყვანა"},o={nan:"NaN",number:"რიცხვი",string:"ველი",boolean:"ბულეანი",function:"ფუნქცია",array:"მასივი"};return t=>{switch(t.code){case"\
invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`არასწორი შეყვანა: მოსალოდნელი instanceof ${t.
expected}, მიღებული ${u}`:`არასწორი შეყვანა: მოსალოდნელი ${n}, მიღებული ${u}`}case"invalid_value":return t.values.length===
1?`არასწორი შეყვანა: მოსალოდნელი ${$(t.values[0])}`:`არასწორი ვარიანტი: მოსალოდნელია ერთ-ერთი ${f(
t.values,"|")}-დან`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`ზედმეტად დიდი: მოსალოდნელი ${t.origin??"მნიშვნელობა"}\
 ${a.verb} ${n}${t.maximum.toString()} ${a.unit}`:`ზედმეტად დიდი: მოსალოდნელი ${t.origin??"მნიშვნელობა"} იყოს ${n}${t.maximum.
toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`ზედმეტად პატარა: მოსალოდნელი ${t.origin} ${a.verb} ${n}${t.minimum.toString()}\
 ${a.unit}`:`ზედმეტად პატარა: მოსალოდნელი ${t.origin} იყოს ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="start\
s_with"?`არასწორი ველი: უნდა იწყებოდეს "${n.prefix}"-ით`:n.format==="ends_with"?`არასწორი ველი: უნდა მთავრდებოდეს "${n.
suffix}"-ით`:n.format==="includes"?`არასწორი ველი: უნდა შეიცავდეს "${n.includes}"-ს`:n.format==="regex"?`არასწორი ველი: უნდა შეესაბამებოდეს შაბლ\
ონს ${n.pattern}`:`არასწორი ${i[n.format]??t.format}`}case"not_multiple_of":return`არასწორი რიცხვი: უნდა იყოს ${t.divisor}-ის ჯერადი`;case"\
unrecognized_keys":return`უცნობი გასაღებ${t.keys.length>1?"ები":"ი"}: ${f(t.keys,", ")}`;case"invalid_key":return`არასწორი გასაღები ${t.
origin}-ში`;case"invalid_union":return"არასწორი შეყვანა";case"invalid_element":return`არასწორი მნიშვნელობა ${t.origin}-ში`;default:
return"არასწორი შეყვანა"}}};function wc(){return{localeError:zm()}}var Sm=()=>{let e={string:{unit:"តួអក្សរ",verb:"គួរមាន"},file:{unit:"បៃ",verb:"គួរមាន"},array:{unit:"ធាតុ",verb:"គួរមាន"},set:{unit:"ធាតុ",
verb:"គួរមាន"},map:{unit:"ធាតុ",verb:"គួរមាន"}};function r(t){return e[t]??null}let i={regex:"ទិន្នន័យបញ្ចូល",email:"អាសយដ្ឋានអ៊ីមែល",
url:"URL",emoji:"សញ្ញាអារម្មណ៍",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"\
កាលបរិច្ឆេទ និងម៉ោង ISO",date:"កាលបរិច្ឆេទ ISO",time:"ម៉ោង ISO",duration:"រយៈពេល ISO",ipv4:"អាសយដ្ឋាន IPv4",
ipv6:"អាសយដ្ឋាន IPv6",mac:"អាសយដ្ឋាន MAC",cidrv4:"ដែនអាសយដ្ឋាន IPv4",cidrv6:"ដែនអាសយដ្ឋាន IPv6",base64:"ខ្សែអក្សរអ៊ិ\
កូដ base64",base64url:"ខ្សែអក្សរអ៊ិកូដ base64url",json_string:"ខ្សែអក្សរ JSON",e164:"លេខ E.164",credit_card:"លេខប័ណ្ណឥណទាន",
currency_code:"កូដរូបិយប័ណ្ណ",iban:"IBAN",jwt:"JWT",template_literal:"ទិន្នន័យបញ្ចូល"},o={nan:"NaN",number:"លេខ",array:"អារេ (Array)",
null:"គ្មានតម្លៃ (null)"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`ទិន្នន័យបញ្ចូលមិនត្រ\
ឹមត្រូវ៖ ត្រូវការ instanceof ${t.expected} ប៉ុន្តែទទួលបាន ${u}`:`ទិន្នន័យបញ្ចូលមិនត្រឹមត្រូវ៖ ត្រូវការ ${n}\
 ប៉ុន្តែទទួលបាន ${u}`}case"invalid_value":return t.values.length===1?`ទិន្នន័យបញ្ចូលមិនត្រឹមត្រូវ៖ ត្រូវការ ${$(
t.values[0])}`:`ជម្រើសមិនត្រឹមត្រូវ៖ ត្រូវជាមួយក្នុងចំណោម ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",
a=r(t.origin);return a?`ធំពេក៖ ត្រូវការ ${t.origin??"តម្លៃ"} ${n} ${t.maximum.toString()} ${a.unit??"ធាតុ"}`:`ធំពេក៖ ត្រូវការ ${t.
origin??"តម្លៃ"} ${n} ${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`តូចពេក៖ ត្រូវការ ${t.origin} ${n} ${t.minimum.
toString()} ${a.unit}`:`តូចពេក៖ ត្រូវការ ${t.origin} ${n} ${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`ខ្សែអក្សរមិនត្រឹមត្រូវ៖ \
ត្រូវចាប់ផ្តើមដោយ "${n.prefix}"`:n.format==="ends_with"?`ខ្សែអក្សរមិនត្រឹមត្រូវ៖ ត្រូវបញ្ចប់ដោយ "${n.
suffix}"`:n.format==="includes"?`ខ្សែអក្សរមិនត្រឹមត្រូវ៖ ត្រូវមាន "${n.includes}"`:n.format==="regex"?`ខ្សែអក្សរមិនត្រឹមត្រូវ៖ ត្រូវតែផ្គូ\
ផ្គងនឹងទម្រង់ដែលបានកំណត់ ${n.pattern}`:`មិនត្រឹមត្រូវ៖ ${i[n.format]??t.format}`}case"not_multiple_of":return`លេខមិនត្រឹមត្រ\
ូវ៖ ត្រូវតែជាពហុគុណនៃ ${t.divisor}`;case"unrecognized_keys":return`រកឃើញសោមិនស្គាល់៖ ${f(t.keys,", ")}`;case"invalid_key":return`\
សោមិនត្រឹមត្រូវនៅក្នុង ${t.origin}`;case"invalid_union":return"ទិន្នន័យមិនត្រឹមត្រូវ";case"invalid_element":return`\
ទិន្នន័យមិនត្រឹមត្រូវនៅក្នុង ${t.origin}`;default:return"ទិន្នន័យមិនត្រឹមត្រូវ"}}};function Pr(){return{
localeError:Sm()}}function zc(){return Pr()}var Dm=()=>{let e={string:{unit:"ಅಕ್ಷರಗಳು",verb:"ಹೊಂದಲು"},file:{unit:"ಬೈಟ್‌ಗಳು",verb:"ಹೊಂದಲು"},array:{unit:"ವಸ್ತುಗಳು",verb:"ಹೊಂದ\
ಲು"},set:{unit:"ವಸ್ತುಗಳು",verb:"ಹೊಂದಲು"},map:{unit:"entries",verb:"ಹೊಂದಲು"}};function r(t){return e[t]??null}let i={regex:"ಇನ್ಪುಟ್",email:"ema\
il ವಿಳಾಸ",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO ದಿನಾಂಕದ \
ಸಮಯ",date:"ISO ದಿನಾಂಕ",time:"ISO ಸಮಯ",duration:"ISO ಅವಧಿ",ipv4:"IPv4 ವಿಳಾಸ",ipv6:"IPv6 ವಿಳಾಸ",mac:"MAC ವಿಳಾಸ",cidrv4:"IPv4 ವ್ಯಾಪ್ತಿಯ",
cidrv6:"IPv6 ವ್ಯಾಪ್ತಿಯ",base64:"base64-encodedಸ್ಟ್ರಿಂಗ್",base64url:"base64url-encodedಸ್ಟ್ರಿಂಗ್",json_string:"JSONಸ್ಟ್ರಿಂಗ್",e164:"\
E.164 ಸಂಖ್ಯೆ",credit_card:"ಕ್ರೆಡಿಟ್ ಕಾರ್ಡ್ ಸಂಖ್ಯೆ",currency_code:"ಕರೆನ್ಸಿ ಕೋಡ್",iban:"IBAN",jwt:"JWT",template_literal:"ಇನ್ಪುಟ\
್"},o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return`ಅಮಾನ್ಯ ಇನ್‌ಪುಟ್: ನಿರೀಕ್ಷಿಸಲಾಗಿದೆ ${n}\
, ಸ್ವೀಕರಿಸಿದನು ${u}`}case"invalid_value":return t.values.length===1?`ಅಮಾನ್ಯ ಇನ್‌ಪುಟ್: ನಿರೀಕ್ಷಿಸಲಾಗಿದೆ ${$(t.values[0])}`:
`ಅಮಾನ್ಯ ಆಯ್ಕೆ: ಇವುಗಳಲ್ಲಿ ಒಂದನ್ನು ನಿರೀಕ್ಷಿಸಲಾಗಿದೆ ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.
origin);return a?`ತುಂಬಾ ದೊಡ್ಡದು: ನಿರೀಕ್ಷಿಸಲಾಗಿದೆ ${t.origin??"value"} ಹೊಂದಲು ${n}${t.maximum.toString()} ${a.unit??"ಅಂಶಗಳು"}`:
`ತುಂಬಾ ದೊಡ್ಡದು: ನಿರೀಕ್ಷಿಸಲಾಗಿದೆ ${t.origin??"value"} ಎಂದು ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);
return a?`ತುಂಬಾ ಚಿಕ್ಕದು: ನಿರೀಕ್ಷಿಸಲಾಗಿದೆ ${t.origin} ಹೊಂದಲು ${n}${t.minimum.toString()} ${a.unit}`:`ತುಂಬಾ ಚಿಕ್ಕದು: ನಿರೀಕ್ಷಿಸಲಾಗಿದೆ ${t.
origin} ಎಂದು ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`ಅಮಾನ್ಯವಾದ ಸ್ಟ್ರಿಂಗ್: ಇದರೊಂದಿಗೆ ಪ್ರಾರಂಭಿಸಬೇಕು "${n.
prefix}"`:n.format==="ends_with"?`ಅಮಾನ್ಯವಾದ ಸ್ಟ್ರಿಂಗ್: ಇದರೊಂದಿಗೆ ಕೊನೆಗೊಳ್ಳಬೇಕು "${n.suffix}"`:n.format==="includes"?`ಅಮಾ\
ನ್ಯ ಸ್ಟ್ರಿಂಗ್: ಒಳಗೊಂಡಿರಬೇಕು "${n.includes}"`:n.format==="regex"?`ಅಮಾನ್ಯವಾದ ಸ್ಟ್ರಿಂಗ್: ಮಾದರಿಗೆ ಹೊಂದಿಕೆಯಾಗಬೇಕು ${n.
pattern}`:`ಅಮಾನ್ಯ ${i[n.format]??t.format}`}case"not_multiple_of":return`ಅಮಾನ್ಯ ಸಂಖ್ಯೆ: ಬಹುಸಂಖ್ಯೆಯಾಗಿರಬೇಕು ${t.divisor}`;case"un\
recognized_keys":return`ಗುರುತಿಸಲಾಗದ ಕೀ ${t.keys.length>1?"s":""}: ${f(t.keys,", ")}`;case"invalid_key":return`ಅಮಾನ್ಯವಾದ ಕೀ ಇನ್ ${t.origin}`;case"i\
nvalid_union":return t.options&&Array.isArray(t.options)&&t.options.length>0?`ಅಮಾನ್ಯ ತಾರತಮ್ಯ ಮೌಲ್ಯ. ನಿರೀಕ್ಷಿಸಲಾಗಿದೆ ${t.options.map(a=>`\
'${a}'`).join(" | ")}`:"ಅಮಾನ್ಯ ಇನ್‌ಪುಟ್";case"invalid_element":return`ರಲ್ಲಿ ಅಮಾನ್ಯ ಮೌಲ್ಯ ${t.origin}`;default:return"ಅಮಾನ್ಯ ಇನ್‌ಪುಟ್"}}};
function Sc(){return{localeError:Dm()}}var Pm=()=>{let e={string:{unit:"문자",verb:"to have"},file:{unit:"바이트",verb:"to have"},array:{unit:"개",verb:"to have"},set:{unit:"개",verb:"to have"},map:{unit:"개",verb:"to have"}};function r(t){
return e[t]??null}let i={regex:"입력",email:"이메일 주소",url:"URL",emoji:"이모지",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULI\
D",xid:"XID",ksuid:"KSUID",datetime:"ISO 날짜시간",date:"ISO 날짜",time:"ISO 시간",duration:"ISO 기간",ipv4:"IPv4 주소",ipv6:"IPv6 주소",mac:"MAC 주소",cidrv4:"IPv4 범위",cidrv6:"IPv\
6 범위",base64:"base64 인코딩 문자열",base64url:"base64url 인코딩 문자열",json_string:"JSON 문자열",e164:"E.164 번호",credit_card:"신용카드 번호",currency_code:"통화 코드",
iban:"IBAN",jwt:"JWT",template_literal:"입력"},o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`잘못된\
 입력: 예상 타입은 instanceof ${t.expected}, 받은 타입은 ${u}입니다`:`잘못된 입력: 예상 타입은 ${n}, 받은 타입은 ${u}입니다`}case"invalid_value":return t.values.length===
1?`잘못된 입력: 값은 ${$(t.values[0])} 이어야 합니다`:`잘못된 옵션: ${f(t.values,"또는 ")} 중 하나여야 합니다`;case"too_big":{let n=t.inclusive?"이하":"미만",a=n==="미만"?
"이어야 합니다":"여야 합니다",u=r(t.origin),c=u?.unit??"요소";return u?`${t.origin??"값"}이 너무 큽니다: ${t.maximum.toString()}${c} ${n}${a}`:`${t.origin??"값"}이 너무 큽니다: ${t.
maximum.toString()} ${n}${a}`}case"too_small":{let n=t.inclusive?"이상":"초과",a=n==="이상"?"이어야 합니다":"여야 합니다",u=r(t.origin),c=u?.unit??"요소";return u?`${t.origin??"값"}\
이 너무 작습니다: ${t.minimum.toString()}${c} ${n}${a}`:`${t.origin??"값"}이 너무 작습니다: ${t.minimum.toString()} ${n}${a}`}case"invalid_format":{let n=t;return n.format==="starts_wit\
h"?`잘못된 문자열: "${n.prefix}"(으)로 시작해야 합니다`:n.format==="ends_with"?`잘못된 문자열: "${n.suffix}"(으)로 끝나야 합니다`:n.format==="includes"?`잘못된 문자열: "${n.
includes}"을(를) 포함해야 합니다`:n.format==="regex"?`잘못된 문자열: 정규식 ${n.pattern} 패턴과 일치해야 합니다`:`잘못된 ${i[n.format]??t.format}`}case"not_multiple_of":
return`잘못된 숫자: ${t.divisor}의 배수여야 합니다`;case"unrecognized_keys":return`인식할 수 없는 키: ${f(t.keys,", ")}`;case"invalid_key":return`잘못된 키: ${t.origin}`;case"i\
nvalid_union":return"잘못된 입력";case"invalid_element":return`잘못된 값: ${t.origin}`;default:return"잘못된 입력"}}};function Dc(){return{localeError:Pm()}}var Pt=e=>e.charAt(0).toUpperCase()+e.slice(1);function Pc(e){let r=Math.abs(e),i=r%10,o=r%100;return o>=11&&o<=19||i===0?"many":i===1?"one":"few"}var jm=()=>{let e={string:{unit:{one:"simbolis",few:"\
simboliai",many:"simbolių"},verb:{smaller:{inclusive:"turi būti ne ilgesnė kaip",notInclusive:"turi būti trumpesnė kaip"},bigger:{inclusive:"turi būti ne trumpesnė kaip",notInclusive:"turi būti\
 ilgesnė kaip"}}},file:{unit:{one:"baitas",few:"baitai",many:"baitų"},verb:{smaller:{inclusive:"turi būti ne didesnis kaip",notInclusive:"turi būti mažesnis kaip"},bigger:{inclusive:"turi būti ne\
 mažesnis kaip",notInclusive:"turi būti didesnis kaip"}}},array:{unit:{one:"elementą",few:"elementus",many:"elementų"},verb:{smaller:{inclusive:"turi turėti ne daugiau kaip",notInclusive:"turi tu\
rėti mažiau kaip"},bigger:{inclusive:"turi turėti ne mažiau kaip",notInclusive:"turi turėti daugiau kaip"}}},set:{unit:{one:"elementą",few:"elementus",many:"elementų"},verb:{smaller:{inclusive:"\
turi turėti ne daugiau kaip",notInclusive:"turi turėti mažiau kaip"},bigger:{inclusive:"turi turėti ne mažiau kaip",notInclusive:"turi turėti daugiau kaip"}}}};function r(t,n,a,u){let c=e[t]??null;
return c===null?c:{unit:c.unit[n],verb:c.verb[u][a?"inclusive":"notInclusive"]}}let i={regex:"įvestis",email:"el. pašto adresas",url:"URL",emoji:"jaustukas",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv\
6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO data ir laikas",date:"ISO data",time:"ISO laikas",duration:"ISO trukmė",ipv4:"IPv4 adresas",
ipv6:"IPv6 adresas",mac:"MAC adresas",cidrv4:"IPv4 tinklo prefiksas (CIDR)",cidrv6:"IPv6 tinklo prefiksas (CIDR)",base64:"base64 užkoduota eilutė",base64url:"base64url užkoduota eilutė",json_string:"\
JSON eilutė",e164:"E.164 numeris",credit_card:"kredito kortelės numeris",currency_code:"valiutos kodas",iban:"IBAN",jwt:"JWT",template_literal:"įvestis"},o={nan:"NaN",number:"skaičius",bigint:"sve\
ikasis skaičius",string:"eilutė",boolean:"loginė reikšmė",undefined:"neapibrėžta reikšmė",function:"funkcija",symbol:"simbolis",array:"masyvas",object:"objektas",null:"nulinė reikšmė"};return t=>{
switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Gautas tipas ${u}, o tikėtasi - instanceof ${t.expected}`:`Gautas tipas ${u}\
, o tikėtasi - ${n}`}case"invalid_value":return t.values.length===1?`Privalo būti ${$(t.values[0])}`:`Privalo būti vienas iš ${f(t.values,"|")} pasirinkimų`;case"too_big":{let n=o[t.origin]??t.origin,
a=r(t.origin,Pc(Number(t.maximum)),t.inclusive??!1,"smaller");if(a?.verb)return`${Pt(n??t.origin??"reikšmė")} ${a.verb} ${t.maximum.toString()} ${a.unit??"elementų"}`;let u=t.inclusive?"ne didesnis\
 kaip":"mažesnis kaip";return`${Pt(n??t.origin??"reikšmė")} turi būti ${u} ${t.maximum.toString()} ${a?.unit}`}case"too_small":{let n=o[t.origin]??t.origin,a=r(t.origin,Pc(Number(t.minimum)),t.inclusive??
!1,"bigger");if(a?.verb)return`${Pt(n??t.origin??"reikšmė")} ${a.verb} ${t.minimum.toString()} ${a.unit??"elementų"}`;let u=t.inclusive?"ne mažesnis kaip":"didesnis kaip";return`${Pt(n??t.origin??
"reikšmė")} turi būti ${u} ${t.minimum.toString()} ${a?.unit}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Eilutė privalo prasidėti "${n.prefix}"`:n.format==="ends_with"?`Eilut\
ė privalo pasibaigti "${n.suffix}"`:n.format==="includes"?`Eilutė privalo įtraukti "${n.includes}"`:n.format==="regex"?`Eilutė privalo atitikti ${n.pattern}`:`Neteisingas ${i[n.format]??t.format}`}case"\
not_multiple_of":return`Skaičius privalo būti ${t.divisor} kartotinis.`;case"unrecognized_keys":return`Neatpažint${t.keys.length>1?"i":"as"} rakt${t.keys.length>1?"ai":"as"}: ${f(t.keys,", ")}`;case"\
invalid_key":return"Rastas klaidingas raktas";case"invalid_union":return"Klaidinga įvestis";case"invalid_element":{let n=o[t.origin]??t.origin;return`${Pt(n??t.origin??"reikšmė")} turi klaidingą įv\
estį`}default:return"Klaidinga įvestis"}}};function jc(){return{localeError:jm()}}var Nm=()=>{let e={string:{unit:"знаци",verb:"да имаат"},file:{unit:"бајти",verb:"да имаат"},array:{unit:"ставки",verb:"да имаат"},set:{unit:"ставки",verb:"д\
а имаат"},map:{unit:"ставки",verb:"да имаат"}};function r(t){return e[t]??null}let i={regex:"внес",email:"адреса на е-пошта",url:"URL",emoji:"емоџи",uuid:"UUI\
D",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO датум и време",date:"ISO датум",time:"ISO вре\
ме",duration:"ISO времетраење",ipv4:"IPv4 адреса",ipv6:"IPv6 адреса",mac:"MAC адреса",cidrv4:"IPv4 опсег",cidrv6:"IPv6 опсег",base64:"base64-енкодирана низа",
base64url:"base64url-енкодирана низа",json_string:"JSON низа",e164:"E.164 број",credit_card:"број на кредитна картичка",currency_code:"код на валута",
iban:"IBAN",jwt:"JWT",template_literal:"внес"},o={nan:"NaN",number:"број",array:"низа"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;
return/^[A-Z]/.test(t.expected)?`Грешен внес: се очекува instanceof ${t.expected}, примено ${u}`:`Грешен внес: се очекува ${n}, примено ${u}`}case"i\
nvalid_value":return t.values.length===1?`Invalid input: expected ${$(t.values[0])}`:`Грешана опција: се очекува една ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":
"<",a=r(t.origin);return a?`Премногу голем: се очекува ${t.origin??"вредноста"} да има ${n}${t.maximum.toString()} ${a.unit??"елементи"}`:`Премногу голем: с\
е очекува ${t.origin??"вредноста"} да биде ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Премногу мал: се очекува ${t.
origin} да има ${n}${t.minimum.toString()} ${a.unit}`:`Премногу мал: се очекува ${t.origin} да биде ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format===
"starts_with"?`Неважечка низа: мора да започнува со "${n.prefix}"`:n.format==="ends_with"?`Неважечка низа: мора да завршува со "${n.suffix}"`:
n.format==="includes"?`Неважечка низа: мора да вклучува "${n.includes}"`:n.format==="regex"?`Неважечка низа: мора да одгоара на патернот ${n.
pattern}`:`Invalid ${i[n.format]??t.format}`}case"not_multiple_of":return`Грешен број: мора да биде делив со ${t.divisor}`;case"unrecognized_keys":return`${t.keys.length>1?"\
Непрепознаени клучеви":"Непрепознаен клуч"}: ${f(t.keys,", ")}`;case"invalid_key":return`Грешен клуч во ${t.origin}`;case"invalid_union":return"Грешен в\
нес";case"invalid_element":return`Грешна вредност во ${t.origin}`;default:return"Грешен внес"}}};function Nc(){return{localeError:Nm()}}var Um=()=>{let e={string:{unit:"aksara",verb:"mempunyai"},file:{unit:"bait",verb:"mempunyai"},array:{unit:"elemen",verb:"mempunyai"},set:{unit:"elemen",verb:"mempunyai"},map:{unit:"elemen",verb:"memp\
unyai"}};function r(t){return e[t]??null}let i={regex:"input",email:"alamat e-mel",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cu\
id2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"tarikh masa ISO",date:"tarikh ISO",time:"masa ISO",duration:"tempoh ISO",ipv4:"alamat IPv4",ipv6:"alamat IPv6",mac:"alamat MAC",cidrv4:"julat IPv4",cidrv6:"\
julat IPv6",base64:"string dikodkan base64",base64url:"string dikodkan base64url",json_string:"string JSON",e164:"nombor E.164",credit_card:"nombor kad kredit",currency_code:"kod mata wang",iban:"IBAN",
jwt:"JWT",template_literal:"input"},o={nan:"NaN",number:"nombor"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`\
Input tidak sah: dijangka instanceof ${t.expected}, diterima ${u}`:`Input tidak sah: dijangka ${n}, diterima ${u}`}case"invalid_value":return t.values.length===1?`Input tidak sah: dijangka ${$(t.values[0])}`:
`Pilihan tidak sah: dijangka salah satu daripada ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Terlalu besar: dijangka ${t.origin??"nilai"} ${a.verb} ${n}${t.maximum.
toString()} ${a.unit??"elemen"}`:`Terlalu besar: dijangka ${t.origin??"nilai"} adalah ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Terlalu kecil: di\
jangka ${t.origin} ${a.verb} ${n}${t.minimum.toString()} ${a.unit}`:`Terlalu kecil: dijangka ${t.origin} adalah ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_wit\
h"?`String tidak sah: mesti bermula dengan "${n.prefix}"`:n.format==="ends_with"?`String tidak sah: mesti berakhir dengan "${n.suffix}"`:n.format==="includes"?`String tidak sah: mesti mengandungi "${n.
includes}"`:n.format==="regex"?`String tidak sah: mesti sepadan dengan corak ${n.pattern}`:`${i[n.format]??t.format} tidak sah`}case"not_multiple_of":return`Nombor tidak sah: perlu gandaan ${t.divisor}`;case"\
unrecognized_keys":return`Kunci tidak dikenali: ${f(t.keys,", ")}`;case"invalid_key":return`Kunci tidak sah dalam ${t.origin}`;case"invalid_union":return"Input tidak sah";case"invalid_element":return`\
Nilai tidak sah dalam ${t.origin}`;default:return"Input tidak sah"}}};function Uc(){return{localeError:Um()}}var Om=()=>{let e={string:{unit:"अक्षर",verb:"हुनुपर्छ"},file:{unit:"बाइट",verb:"हुनुपर्छ"},array:{unit:"तत्व",verb:"हुनुपर्छ"},
set:{unit:"तत्व",verb:"हुनुपर्छ"},map:{unit:"प्रविष्टि",verb:"हुनुपर्छ"}};function r(t){return e[t]??null}let i={regex:"इनपुट",email:"\
इमेल ठेगाना",url:"URL",emoji:"इमोजी",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",
datetime:"ISO मिति र समय",date:"ISO मिति",time:"ISO समय",duration:"ISO अवधि",ipv4:"IPv4 ठेगाना",ipv6:"IPv6 ठेगाना",mac:"MAC ठेगाना",
cidrv4:"IPv4 दायरा",cidrv6:"IPv6 दायरा",base64:"base64-इन्कोड गरिएको स्ट्रिङ",base64url:"base64url-इन्कोड गरिएको स्ट्रिङ",
json_string:"JSON स्ट्रिङ",e164:"E.164 नम्बर",credit_card:"क्रेडिट कार्ड नम्बर",currency_code:"मुद्रा कोड",iban:"IBAN",jwt:"\
JWT",template_literal:"इनपुट"},o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return`अमान्य इनपुट: अपेक्षित ${n}\
, प्राप्त ${u}`}case"invalid_value":return t.values.length===1?`अमान्य इनपुट: अपेक्षित ${$(t.values[0])}`:`अमान्य विकल्प: अपेक्षित मानहरू मध्ये एक ${f(
t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`धेरै ठूलो: ${t.origin??"मान"} मा ${n}${t.maximum.toString()} ${a.unit} ${a.verb}`:`धेरै ठूलो\
: ${t.origin??"मान"} ${n}${t.maximum.toString()} हुनुपर्छ`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`धेरै सानो: ${t.origin} मा ${n}${t.
minimum.toString()} ${a.unit} ${a.verb}`:`धेरै सानो: ${t.origin} ${n}${t.minimum.toString()} हुनुपर्छ`}case"invalid_format":{let n=t;return n.format==="starts_with"?`अम\
ान्य स्ट्रिङ: "${n.prefix}" बाट सुरु हुनुपर्छ`:n.format==="ends_with"?`अमान्य स्ट्रिङ: "${n.suffix}" मा समाप्त हुनुपर्छ`:
n.format==="includes"?`अमान्य स्ट्रिङ: "${n.includes}" समावेश हुनुपर्छ`:n.format==="regex"?`अमान्य स्ट्रिङ: ढाँचा ${n.
pattern} सँग मेल खानुपर्छ`:`अमान्य ${i[n.format]??t.format}`}case"not_multiple_of":return`अमान्य संख्या: ${t.divisor} को गुणज हुनुपर्छ`;case"\
unrecognized_keys":return`अपरिचित कुञ्जी${t.keys.length>1?"हरू":""}: ${f(t.keys,", ")}`;case"invalid_key":return`अमान्य कुञ्जी: ${t.origin} मा`;case"\
invalid_union":return t.options&&Array.isArray(t.options)&&t.options.length>0?`अमान्य डिस्क्रिमिनेटर मान: अपेक्षित ${t.options.map(a=>`'${a}\
'`).join(" | ")}`:"अमान्य इनपुट";case"invalid_element":return`अमान्य मान: ${t.origin} मा`;default:return"अमान्य इनपुट"}}};function Oc(){
return{localeError:Om()}}var Am=()=>{let e={string:{unit:"tekens",verb:"heeft"},file:{unit:"bytes",verb:"heeft"},array:{unit:"elementen",verb:"heeft"},set:{unit:"elementen",verb:"heeft"},map:{unit:"elementen",verb:"heeft"}};function r(t){
return e[t]??null}let i={regex:"invoer",email:"emailadres",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XI\
D",ksuid:"KSUID",datetime:"ISO datum en tijd",date:"ISO datum",time:"ISO tijd",duration:"ISO duur",ipv4:"IPv4-adres",ipv6:"IPv6-adres",mac:"MAC-adres",cidrv4:"IPv4-bereik",cidrv6:"IPv6-bereik",base64:"\
base64-gecodeerde tekst",base64url:"base64 URL-gecodeerde tekst",json_string:"JSON string",e164:"E.164-nummer",credit_card:"creditcardnummer",currency_code:"valutacode",iban:"IBAN",jwt:"JWT",template_literal:"\
invoer"},o={nan:"NaN",number:"getal"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Ongeldige invoer: verwacht i\
nstanceof ${t.expected}, ontving ${u}`:`Ongeldige invoer: verwacht ${n}, ontving ${u}`}case"invalid_value":return t.values.length===1?`Ongeldige invoer: verwacht ${$(t.values[0])}`:`Ongeldige optie: v\
erwacht één van ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin),u=t.origin==="date"?"laat":t.origin==="string"?"lang":"groot";return a?`Te ${u}: verwacht dat ${t.origin??
"waarde"} ${n}${t.maximum.toString()} ${a.unit??"elementen"} ${a.verb}`:`Te ${u}: verwacht dat ${t.origin??"waarde"} ${n}${t.maximum.toString()} is`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin),
u=t.origin==="date"?"vroeg":t.origin==="string"?"kort":"klein";return a?`Te ${u}: verwacht dat ${t.origin} ${n}${t.minimum.toString()} ${a.unit} ${a.verb}`:`Te ${u}: verwacht dat ${t.origin} ${n}${t.minimum.
toString()} is`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Ongeldige tekst: moet met "${n.prefix}" beginnen`:n.format==="ends_with"?`Ongeldige tekst: moet op "${n.suffix}" eindigen`:
n.format==="includes"?`Ongeldige tekst: moet "${n.includes}" bevatten`:n.format==="regex"?`Ongeldige tekst: moet overeenkomen met patroon ${n.pattern}`:`Ongeldig: ${i[n.format]??t.format}`}case"not_mu\
ltiple_of":return`Ongeldig getal: moet een veelvoud van ${t.divisor} zijn`;case"unrecognized_keys":return`Onbekende key${t.keys.length>1?"s":""}: ${f(t.keys,", ")}`;case"invalid_key":return`Ongeldige \
key in ${t.origin}`;case"invalid_union":return"Ongeldige invoer";case"invalid_element":return`Ongeldige waarde in ${t.origin}`;default:return"Ongeldige invoer"}}};function Ac(){return{localeError:Am()}}var Tm=()=>{let e={string:{unit:"teikn",verb:"å ha"},file:{unit:"bytes",verb:"å ha"},array:{unit:"element",verb:"å innehalde"},set:{unit:"element",verb:"å innehalde"},map:{unit:"element",verb:"å i\
nnehalde"}};function r(t){return e[t]??null}let i={regex:"input",email:"e-postadresse",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"\
cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO dato- og klokkeslett",date:"ISO-dato",time:"ISO-klokkeslett",duration:"ISO-varigheit",ipv4:"IPv4-adresse",ipv6:"IPv6-adresse",mac:"MAC-adresse",
cidrv4:"IPv4-spekter",cidrv6:"IPv6-spekter",base64:"base64-enkoda streng",base64url:"base64url-enkoda streng",json_string:"JSON-streng",e164:"E.164-nummer",credit_card:"kredittkortnummer",currency_code:"\
valutakode",iban:"IBAN",jwt:"JWT",template_literal:"input"},o={nan:"NaN",number:"tal",array:"liste"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??
a;return/^[A-Z]/.test(t.expected)?`Ugyldig input: forventa instanceof ${t.expected}, fekk ${u}`:`Ugyldig input: forventa ${n}, fekk ${u}`}case"invalid_value":return t.values.length===1?`Ugyldig verdi:\
 forventa ${$(t.values[0])}`:`Ugyldig val: forventa eitt av ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`For stor(t): forventa ${t.origin??"value"} til å ha ${n}${t.
maximum.toString()} ${a.unit??"element"}`:`For stor(t): forventa ${t.origin??"value"} til å ha ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`For lit\
e(n): forventa ${t.origin} til å ha ${n}${t.minimum.toString()} ${a.unit}`:`For lite(n): forventa ${t.origin} til å ha ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="s\
tarts_with"?`Ugyldig streng: må starte med "${n.prefix}"`:n.format==="ends_with"?`Ugyldig streng: må slutte med "${n.suffix}"`:n.format==="includes"?`Ugyldig streng: må innehalde "${n.includes}"`:n.
format==="regex"?`Ugyldig streng: må matche mønsteret ${n.pattern}`:`Ugyldig ${i[n.format]??t.format}`}case"not_multiple_of":return`Ugyldig tal: må vere eit multiplum av ${t.divisor}`;case"unrecogn\
ized_keys":return`${t.keys.length>1?"Ukjende nøklar":"Ukjend nøkkel"}: ${f(t.keys,", ")}`;case"invalid_key":return`Ugyldig nøkkel i ${t.origin}`;case"invalid_union":return"Ugyldig input";case"inval\
id_element":return`Ugyldig verdi i ${t.origin}`;default:return"Ugyldig input"}}};function Tc(){return{localeError:Tm()}}var Zm=()=>{let e={string:{unit:"tegn",verb:"å ha"},file:{unit:"bytes",verb:"å ha"},array:{unit:"elementer",verb:"å inneholde"},set:{unit:"elementer",verb:"å inneholde"},map:{unit:"elementer",verb:"\
å inneholde"}};function r(t){return e[t]??null}let i={regex:"input",email:"e-postadresse",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"\
cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO dato- og klokkeslett",date:"ISO-dato",time:"ISO-klokkeslett",duration:"ISO-varighet",ipv4:"IPv4-adresse",ipv6:"IPv6-adresse",mac:"MAC-adresse",
cidrv4:"IPv4-spekter",cidrv6:"IPv6-spekter",base64:"base64-enkodet streng",base64url:"base64url-enkodet streng",json_string:"JSON-streng",e164:"E.164-nummer",credit_card:"kredittkortnummer",currency_code:"\
valutakode",iban:"IBAN",jwt:"JWT",template_literal:"input"},o={nan:"NaN",number:"tall",array:"liste"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??
a;return/^[A-Z]/.test(t.expected)?`Ugyldig input: forventet instanceof ${t.expected}, fikk ${u}`:`Ugyldig input: forventet ${n}, fikk ${u}`}case"invalid_value":return t.values.length===1?`Ugyldig verd\
i: forventet ${$(t.values[0])}`:`Ugyldig valg: forventet en av ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`For stor(t): forventet ${t.origin??"value"} til å h\
a ${n}${t.maximum.toString()} ${a.unit??"elementer"}`:`For stor(t): forventet ${t.origin??"value"} til å ha ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?
`For lite(n): forventet ${t.origin} til å ha ${n}${t.minimum.toString()} ${a.unit}`:`For lite(n): forventet ${t.origin} til å ha ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format===
"starts_with"?`Ugyldig streng: må starte med "${n.prefix}"`:n.format==="ends_with"?`Ugyldig streng: må ende med "${n.suffix}"`:n.format==="includes"?`Ugyldig streng: må inneholde "${n.includes}"`:n.
format==="regex"?`Ugyldig streng: må matche mønsteret ${n.pattern}`:`Ugyldig ${i[n.format]??t.format}`}case"not_multiple_of":return`Ugyldig tall: må være et multiplum av ${t.divisor}`;case"unrecog\
nized_keys":return`${t.keys.length>1?"Ukjente nøkler":"Ukjent nøkkel"}: ${f(t.keys,", ")}`;case"invalid_key":return`Ugyldig nøkkel i ${t.origin}`;case"invalid_union":return"Ugyldig input";case"inva\
lid_element":return`Ugyldig verdi i ${t.origin}`;default:return"Ugyldig input"}}};function Zc(){return{localeError:Zm()}}var Em=()=>{let e={string:{unit:"harf",verb:"olmalıdır"},file:{unit:"bayt",verb:"olmalıdır"},array:{unit:"unsur",verb:"olmalıdır"},set:{unit:"unsur",verb:"olmalıdır"},map:{unit:"unsur",verb:"o\
lmalıdır"}};function r(t){return e[t]??null}let i={regex:"giren",email:"epostagâh",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"\
cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO hengâmı",date:"ISO tarihi",time:"ISO zamanı",duration:"ISO müddeti",ipv4:"IPv4 nişânı",ipv6:"IPv6 nişânı",mac:"MAC nişânı",cidrv4:"\
IPv4 menzili",cidrv6:"IPv6 menzili",base64:"base64-şifreli metin",base64url:"base64url-şifreli metin",json_string:"JSON metin",e164:"E.164 sayısı",credit_card:"i'tibâr kartı numarası",currency_code:"\
para birimi kodu",iban:"IBAN",jwt:"JWT",template_literal:"giren"},o={nan:"NaN",number:"numara",array:"saf",null:"gayb"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(
t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Fâsit giren: umulan instanceof ${t.expected}, alınan ${u}`:`Fâsit giren: umulan ${n}, alınan ${u}`}case"invalid_value":return t.values.length===
1?`Fâsit giren: umulan ${$(t.values[0])}`:`Fâsit tercih: mûteberler ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Fazla büyük: ${t.origin??"value"}, ${n}${t.
maximum.toString()} ${a.unit??"elements"} sahip olmalıydı.`:`Fazla büyük: ${t.origin??"value"}, ${n}${t.maximum.toString()} olmalıydı.`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);
return a?`Fazla küçük: ${t.origin}, ${n}${t.minimum.toString()} ${a.unit} sahip olmalıydı.`:`Fazla küçük: ${t.origin}, ${n}${t.minimum.toString()} olmalıydı.`}case"invalid_format":{let n=t;return n.
format==="starts_with"?`Fâsit metin: "${n.prefix}" ile başlamalı.`:n.format==="ends_with"?`Fâsit metin: "${n.suffix}" ile bitmeli.`:n.format==="includes"?`Fâsit metin: "${n.includes}" ihtivâ etme\
li.`:n.format==="regex"?`Fâsit metin: ${n.pattern} nakşına uymalı.`:`Fâsit ${i[n.format]??t.format}`}case"not_multiple_of":return`Fâsit sayı: ${t.divisor} katı olmalıydı.`;case"unrecognized_\
keys":return`Tanınmayan anahtar ${t.keys.length>1?"s":""}: ${f(t.keys,", ")}`;case"invalid_key":return`${t.origin} için tanınmayan anahtar var.`;case"invalid_union":return"Giren tanınamadı.";case"\
invalid_element":return`${t.origin} için tanınmayan kıymet var.`;default:return"Kıymet tanınamadı."}}};function Ec(){return{localeError:Em()}}var Cm=()=>{let e={string:{unit:"توکي",verb:"ولري"},file:{unit:"بایټس",verb:"ولري"},array:{unit:"توکي",verb:"ولري"},set:{unit:"توکي",verb:"ولري"},map:{unit:"توکي",
verb:"ولري"}};function r(t){return e[t]??null}let i={regex:"ورودي",email:"بریښنالیک",url:"یو آر ال",emoji:"ایموجي",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nan\
oid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"نیټه او وخت",date:"نېټه",time:"وخت",duration:"موده",ipv4:"د IPv4 پته",ipv6:"د IPv6 پته",
mac:"د MAC پته",cidrv4:"د IPv4 ساحه",cidrv6:"د IPv6 ساحه",base64:"base64-encoded متن",base64url:"base64url-encoded متن",json_string:"JSON متن",e164:"د E.164 شمېره",credit_card:"\
د کریډیټ کارت شمیره",currency_code:"د اسعارو کوډ",iban:"IBAN",jwt:"JWT",template_literal:"ورودي"},o={nan:"NaN",number:"عدد",array:"ارې"};return t=>{switch(t.code){case"\
invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`ناسم ورودي: باید instanceof ${t.expected} وای, مګر ${u} ترلاسه شو`:`نا\
سم ورودي: باید ${n} وای, مګر ${u} ترلاسه شو`}case"invalid_value":return t.values.length===1?`ناسم ورودي: باید ${$(t.values[0])} وای`:`ناسم انتخاب: باید یو له ${f(
t.values,"|")} څخه وای`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`ډیر لوی: ${t.origin??"ارزښت"} باید ${n}${t.maximum.toString()} ${a.unit??"عنصرونه"}\
 ولري`:`ډیر لوی: ${t.origin??"ارزښت"} باید ${n}${t.maximum.toString()} وي`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`ډیر کوچنی: ${t.origin} باید ${n}${t.
minimum.toString()} ${a.unit} ولري`:`ډیر کوچنی: ${t.origin} باید ${n}${t.minimum.toString()} وي`}case"invalid_format":{let n=t;return n.format==="starts_with"?`ناسم متن: باید د "${n.
prefix}" سره پیل شي`:n.format==="ends_with"?`ناسم متن: باید د "${n.suffix}" سره پای ته ورسيږي`:n.format==="includes"?`ناسم متن: باید "${n.includes}" ولري`:
n.format==="regex"?`ناسم متن: باید د ${n.pattern} سره مطابقت ولري`:`${i[n.format]??t.format} ناسم دی`}case"not_multiple_of":return`ناسم عدد: باید د ${t.divisor}\
 مضرب وي`;case"unrecognized_keys":return`ناسم ${t.keys.length>1?"کلیډونه":"کلیډ"}: ${f(t.keys,", ")}`;case"invalid_key":return`ناسم کلیډ په ${t.origin} کې`;case"invali\
d_union":return"ناسمه ورودي";case"invalid_element":return`ناسم عنصر په ${t.origin} کې`;default:return"ناسمه ورودي"}}};function Cc(){return{localeError:Cm()}}var Lm=()=>{let e={string:{unit:"znaków",verb:"mieć"},file:{unit:"bajtów",verb:"mieć"},array:{unit:"elementów",verb:"mieć"},set:{unit:"elementów",verb:"mieć"},map:{unit:"elementów",verb:"mieć"}};
function r(t){return e[t]??null}let i={regex:"wyrażenie",email:"adres email",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",
ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"data i godzina w formacie ISO",date:"data w formacie ISO",time:"godzina w formacie ISO",duration:"czas trwania ISO",ipv4:"adres IPv4",ipv6:"adres IPv6",mac:"\
adres MAC",cidrv4:"zakres IPv4",cidrv6:"zakres IPv6",base64:"ciąg znaków zakodowany w formacie base64",base64url:"ciąg znaków zakodowany w formacie base64url",json_string:"ciąg znaków w formacie J\
SON",e164:"liczba E.164",credit_card:"numer karty kredytowej",currency_code:"kod waluty",iban:"IBAN",jwt:"JWT",template_literal:"wejście"},o={nan:"NaN",number:"liczba",array:"tablica"};return t=>{switch(t.
code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Nieprawidłowe dane wejściowe: oczekiwano instanceof ${t.expected}, otrzymano ${u}`:`\
Nieprawidłowe dane wejściowe: oczekiwano ${n}, otrzymano ${u}`}case"invalid_value":return t.values.length===1?`Nieprawidłowe dane wejściowe: oczekiwano ${$(t.values[0])}`:`Nieprawidłowa opcja: ocz\
ekiwano jednej z wartości ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Za duża wartość: oczekiwano, że ${t.origin??"wartość"} będzie mieć ${n}${t.maximum.
toString()} ${a.unit??"elementów"}`:`Zbyt duż(y/a/e): oczekiwano, że ${t.origin??"wartość"} będzie wynosić ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);
return a?`Za mała wartość: oczekiwano, że ${t.origin??"wartość"} będzie mieć ${n}${t.minimum.toString()} ${a.unit??"elementów"}`:`Zbyt mał(y/a/e): oczekiwano, że ${t.origin??"wartość"} bę\
dzie wynosić ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Nieprawidłowy ciąg znaków: musi zaczynać się od "${n.prefix}"`:n.format==="ends_with"?`Ni\
eprawidłowy ciąg znaków: musi kończyć się na "${n.suffix}"`:n.format==="includes"?`Nieprawidłowy ciąg znaków: musi zawierać "${n.includes}"`:n.format==="regex"?`Nieprawidłowy ciąg znaków: mu\
si odpowiadać wzorcowi ${n.pattern}`:`Nieprawidłow(y/a/e) ${i[n.format]??t.format}`}case"not_multiple_of":return`Nieprawidłowa liczba: musi być wielokrotnością ${t.divisor}`;case"unrecognized_ke\
ys":return`Nierozpoznane klucze${t.keys.length>1?"s":""}: ${f(t.keys,", ")}`;case"invalid_key":return`Nieprawidłowy klucz w ${t.origin}`;case"invalid_union":return"Nieprawidłowe dane wejściowe";case"\
invalid_element":return`Nieprawidłowa wartość w ${t.origin}`;default:return"Nieprawidłowe dane wejściowe"}}};function Lc(){return{localeError:Lm()}}var Vm=()=>{let e={string:{unit:"caracteres"},file:{unit:"bytes"},array:{unit:"elementos"},set:{unit:"elementos"},map:{unit:"entradas"}};function r(a){return e[a]??null}let i={regex:"a entrada",email:"\
o endereço de e-mail",url:"o URL",emoji:"o emoji",uuid:"o UUID",uuidv4:"o UUIDv4",uuidv6:"o UUIDv6",nanoid:"o nanoid",guid:"o GUID",cuid:"o cuid",cuid2:"o cuid2",ulid:"o ULID",xid:"o XID",ksuid:"o KS\
UID",datetime:"a data e hora ISO",date:"a data ISO",time:"a hora ISO",duration:"a duração ISO",ipv4:"o endereço IPv4",ipv6:"o endereço IPv6",mac:"o endereço MAC",cidrv4:"o intervalo de endereços \
IPv4",cidrv6:"o intervalo de endereços IPv6",base64:"o texto codificado em base64",base64url:"o texto codificado em base64url",json_string:"o texto JSON",e164:"o número E.164",credit_card:"o número \
de cartão de crédito",currency_code:"o código de moeda",iban:"o IBAN",jwt:"o JWT",template_literal:"a entrada"},o={masculine:{definite:"o",indefinite:"um"},feminine:{definite:"a",indefinite:"uma"}},
t={string:{name:"texto",articles:o.masculine},number:{name:"número",articles:o.masculine},int:{name:"número inteiro",articles:o.masculine},boolean:{name:"valor booleano",articles:o.masculine},bigint:{
name:"número bigint",articles:o.masculine},symbol:{name:"símbolo",articles:o.masculine},undefined:{name:'valor "undefined"',articles:o.masculine},null:{name:'valor "nulo"',articles:o.masculine},never:{
name:'valor "never"',articles:o.masculine},void:{name:'valor "void"',articles:o.masculine},date:{name:"data",articles:o.feminine},array:{name:"vetor",articles:o.masculine},object:{name:"objeto",articles:o.
masculine},tuple:{name:"tuplo",articles:o.masculine},record:{name:"registo",articles:o.masculine},map:{name:"mapa",articles:o.masculine},set:{name:"conjunto",articles:o.masculine},file:{name:"ficheiro",
articles:o.masculine},nonoptional:{name:"valor não opcional",articles:o.masculine},nan:{name:'valor "NaN"',articles:o.masculine},function:{name:"função",articles:o.feminine}};function n(a,u){let c=t[a]??
{name:`valor "${a}"`,articles:o.masculine};return`${c.articles[u]} ${c.name}`}return a=>{switch(a.code){case"invalid_type":{let u=n(a.expected,"indefinite"),c=h(a.input),s=n(c,"indefinite");return`Ent\
rada inválida: esperava ${u}, recebeu ${s}`}case"invalid_value":return a.values.length===1?`Entrada inválida: esperava ${$(a.values[0])}`:`Opção inválida: esperava uma das seguintes opções: ${f(
a.values,"|")}`;case"too_big":{let u=a.inclusive?"<=":"<",c=r(a.origin);return c?`Demasiado grande: esperava que ${n(a.origin,"definite")} tivesse ${u} ${a.maximum.toString()} ${c.unit??"elementos"}`:
`Demasiado grande: esperava que ${n(a.origin,"definite")} fosse ${u} ${a.maximum.toString()}`}case"too_small":{let u=a.inclusive?">=":">",c=r(a.origin);return c?`Demasiado pequeno: esperava que ${n(a.
origin,"definite")} tivesse ${u} ${a.minimum.toString()} ${c.unit??"elementos"}`:`Demasiado pequeno: esperava que ${n(a.origin,"definite")} fosse ${u} ${a.minimum.toString()}`}case"invalid_format":{let u=a;
return u.format==="starts_with"?`Texto inválido: deve começar por "${u.prefix}"`:u.format==="ends_with"?`Texto inválido: deve terminar em "${u.suffix}"`:u.format==="includes"?`Texto inválido: deve \
incluir "${u.includes}"`:u.format==="regex"?`Texto inválido: deve corresponder ao padrão ${u.pattern}`:`Formato d${i[u.format]??a.format} inválido`}case"not_multiple_of":return`Número inválido: dev\
e ser múltiplo de ${a.divisor}`;case"unrecognized_keys":{let u=a.keys.length>1?"s":"";return`Chave${u} inválida${u}: ${f(a.keys,", ")}`}case"invalid_key":return`Entrada inválida n${n(a.origin,"defi\
nite")}`;case"invalid_union":return a.options&&Array.isArray(a.options)&&a.options.length>0?`Valor de discriminação inválido. Esperava ${a.options.map(c=>`'${c}'`).join(" | ")}`:"Entrada inválida";case"\
invalid_element":return`Entrada inválida n${n(a.origin,"definite")}`;default:return"Entrada inválida"}}};function Vc(){return{localeError:Vm()}}var Rm=()=>{let e={string:{unit:"caracteres"},file:{unit:"bytes"},array:{unit:"elementos"},set:{unit:"elementos"},map:{unit:"entradas"}};function r(a){return e[a]??null}let i={regex:"a entrada",email:"\
o endereço de e-mail",url:"o URL",emoji:"o emoji",uuid:"o UUID",uuidv4:"o UUIDv4",uuidv6:"o UUIDv6",nanoid:"o nanoid",guid:"o GUID",cuid:"o cuid",cuid2:"o cuid2",ulid:"o ULID",xid:"o XID",ksuid:"o KS\
UID",datetime:"a data e hora ISO",date:"a data ISO",time:"a hora ISO",duration:"a duração ISO",ipv4:"o endereço IPv4",ipv6:"o endereço IPv6",mac:"o endereço MAC",cidrv4:"a faixa de endereços IPv4",
cidrv6:"a faixa de endereços IPv6",base64:"o texto codificado em base64",base64url:"o texto codificado em base64url",json_string:"o texto JSON",e164:"o número E.164",credit_card:"o número de cartão \
de crédito",currency_code:"o código de moeda",iban:"o IBAN",jwt:"o JWT",template_literal:"a entrada"},o={masculine:{definite:"o",indefinite:"um"},feminine:{definite:"a",indefinite:"uma"}},t={string:{
name:"texto",articles:o.masculine},number:{name:"número",articles:o.masculine},int:{name:"número inteiro",articles:o.masculine},boolean:{name:"valor booleano",articles:o.masculine},bigint:{name:"núm\
ero bigint",articles:o.masculine},symbol:{name:"símbolo",articles:o.masculine},undefined:{name:'valor "undefined"',articles:o.masculine},null:{name:'valor "nulo"',articles:o.masculine},never:{name:'v\
alor "never"',articles:o.masculine},void:{name:'valor "void"',articles:o.masculine},date:{name:"data",articles:o.feminine},array:{name:"vetor",articles:o.masculine},object:{name:"objeto",articles:o.masculine},
tuple:{name:"tupla",articles:o.feminine},record:{name:"registro",articles:o.masculine},map:{name:"mapa",articles:o.masculine},set:{name:"conjunto",articles:o.masculine},file:{name:"arquivo",articles:o.
masculine},nonoptional:{name:"valor não opcional",articles:o.masculine},nan:{name:'valor "NaN"',articles:o.masculine},function:{name:"função",articles:o.feminine}};function n(a,u){let c=t[a]??{name:`\
valor "${a}"`,articles:o.masculine};return`${c.articles[u]} ${c.name}`}return a=>{switch(a.code){case"invalid_type":{let u=n(a.expected,"indefinite"),c=h(a.input),s=n(c,"indefinite");return`Entrada in\
válida: esperava ${u}, recebeu ${s}`}case"invalid_value":return a.values.length===1?`Entrada inválida: esperava ${$(a.values[0])}`:`Opção inválida: esperava uma das seguintes opções: ${f(a.values,
"|")}`;case"too_big":{let u=a.inclusive?"<=":"<",c=r(a.origin);return c?`Grande demais: esperava que ${n(a.origin,"definite")} tivesse ${u} ${a.maximum.toString()} ${c.unit??"elementos"}`:`Grande dema\
is: esperava que ${n(a.origin,"definite")} fosse ${u} ${a.maximum.toString()}`}case"too_small":{let u=a.inclusive?">=":">",c=r(a.origin);return c?`Pequeno demais: esperava que ${n(a.origin,"definite")}\
 tivesse ${u} ${a.minimum.toString()} ${c.unit??"elementos"}`:`Pequeno demais: esperava que ${n(a.origin,"definite")} fosse ${u} ${a.minimum.toString()}`}case"invalid_format":{let u=a;return u.format===
"starts_with"?`Texto inválido: deve começar com "${u.prefix}"`:u.format==="ends_with"?`Texto inválido: deve terminar com "${u.suffix}"`:u.format==="includes"?`Texto inválido: deve incluir "${u.includes}\
"`:u.format==="regex"?`Texto inválido: deve corresponder ao padrão ${u.pattern}`:`Formato d${i[u.format]??a.format} inválido`}case"not_multiple_of":return`Número inválido: deve ser múltiplo de ${a.
divisor}`;case"unrecognized_keys":{let u=a.keys.length>1?"s":"";return`Chave${u} inválida${u}: ${f(a.keys,", ")}`}case"invalid_key":return`Entrada inválida n${n(a.origin,"definite")}`;case"invalid_u\
nion":return a.options&&Array.isArray(a.options)&&a.options.length>0?`Valor de discriminação inválido. Esperava ${a.options.map(c=>`'${c}'`).join(" | ")}`:"Entrada inválida";case"invalid_element":
return`Entrada inválida n${n(a.origin,"definite")}`;default:return"Entrada inválida"}}};function Rc(){return{localeError:Rm()}}var Fm=()=>{let e={string:{unit:"caractere",verb:"să aibă"},file:{unit:"octeți",verb:"să aibă"},array:{unit:"elemente",verb:"să aibă"},set:{unit:"elemente",verb:"să aibă"},map:{unit:"intrări",
verb:"să aibă"}};function r(t){return e[t]??null}let i={regex:"intrare",email:"adresă de email",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"\
cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"dată și oră ISO",date:"dată ISO",time:"oră ISO",duration:"durată ISO",ipv4:"adresă IPv4",ipv6:"adresă IPv6",mac:"adresă MAC",
cidrv4:"interval IPv4",cidrv6:"interval IPv6",base64:"șir codat base64",base64url:"șir codat base64url",json_string:"șir JSON",e164:"număr E.164",credit_card:"număr de card de credit",currency_code:"\
cod valutar",iban:"IBAN",jwt:"JWT",template_literal:"intrare"},o={nan:"NaN",string:"șir",number:"număr",boolean:"boolean",function:"funcție",array:"matrice",object:"obiect",undefined:"nedefinit",symbol:"\
simbol",bigint:"număr mare",void:"void",never:"never",map:"hartă",set:"set"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return`Intrare inval\
idă: așteptat ${n}, primit ${u}`}case"invalid_value":return t.values.length===1?`Intrare invalidă: așteptat ${$(t.values[0])}`:`Opțiune invalidă: așteptat una dintre ${f(t.values,"|")}`;case"to\
o_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Prea mare: așteptat ca ${t.origin??"valoarea"} ${a.verb} ${n}${t.maximum.toString()} ${a.unit??"elemente"}`:`Prea mare: așteptat ca ${t.origin??
"valoarea"} să fie ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Prea mic: așteptat ca ${t.origin} ${a.verb} ${n}${t.minimum.toString()} ${a.unit}`:
`Prea mic: așteptat ca ${t.origin} să fie ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Șir invalid: trebuie să înceapă cu "${n.prefix}"`:n.format===
"ends_with"?`Șir invalid: trebuie să se termine cu "${n.suffix}"`:n.format==="includes"?`Șir invalid: trebuie să includă "${n.includes}"`:n.format==="regex"?`Șir invalid: trebuie să se potriveasc\
ă cu modelul ${n.pattern}`:`Format invalid: ${i[n.format]??t.format}`}case"not_multiple_of":return`Număr invalid: trebuie să fie multiplu de ${t.divisor}`;case"unrecognized_keys":return`Chei nerecu\
noscute: ${f(t.keys,", ")}`;case"invalid_key":return`Cheie invalidă în ${t.origin}`;case"invalid_union":return"Intrare invalidă";case"invalid_element":return`Valoare invalidă în ${t.origin}`;default:
return"Intrare invalidă"}}};function Fc(){return{localeError:Fm()}}function Mc(e,r,i,o){let t=Math.abs(e),n=t%10,a=t%100;return a>=11&&a<=19?o:n===1?r:n>=2&&n<=4?i:o}var Mm=()=>{let e={string:{unit:{one:"символ",few:"символа",many:"символов"},verb:"\
иметь"},file:{unit:{one:"байт",few:"байта",many:"байт"},verb:"иметь"},array:{unit:{one:"элемент",few:"элемента",many:"элементов"},verb:"иметь"},set:{
unit:{one:"элемент",few:"элемента",many:"элементов"},verb:"иметь"},map:{unit:{one:"элемент",few:"элемента",many:"элементов"},verb:"иметь"}};function r(t){
return e[t]??null}let i={regex:"ввод",email:"email адрес",url:"URL",emoji:"эмодзи",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO дата и время",date:"ISO дата",time:"ISO время",duration:"ISO длительность",ipv4:"IPv4 адрес",ipv6:"IPv6 адрес",mac:"\
MAC адрес",cidrv4:"IPv4 диапазон",cidrv6:"IPv6 диапазон",base64:"строка в формате base64",base64url:"строка в формате base64url",json_string:"JSON стро\
ка",e164:"номер E.164",credit_card:"номер кредитной карты",currency_code:"код валюты",iban:"IBAN",jwt:"JWT",template_literal:"ввод"},o={nan:"NaN",number:"число",
array:"массив"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Неверный ввод: ожидалось instanceof ${t.
expected}, получено ${u}`:`Неверный ввод: ожидалось ${n}, получено ${u}`}case"invalid_value":return t.values.length===1?`Неверный ввод: ожидалось ${$(
t.values[0])}`:`Неверный вариант: ожидалось одно из ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);if(a){let u=Number(t.maximum),c=Mc(u,a.unit.
one,a.unit.few,a.unit.many);return`Слишком большое значение: ожидалось, что ${t.origin??"значение"} будет иметь ${n}${t.maximum.toString()} ${c}`}return`\
Слишком большое значение: ожидалось, что ${t.origin??"значение"} будет ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);
if(a){let u=Number(t.minimum),c=Mc(u,a.unit.one,a.unit.few,a.unit.many);return`Слишком маленькое значение: ожидалось, что ${t.origin} будет иметь ${n}${t.
minimum.toString()} ${c}`}return`Слишком маленькое значение: ожидалось, что ${t.origin} будет ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.
format==="starts_with"?`Неверная строка: должна начинаться с "${n.prefix}"`:n.format==="ends_with"?`Неверная строка: должна заканчиваться на "${n.
suffix}"`:n.format==="includes"?`Неверная строка: должна содержать "${n.includes}"`:n.format==="regex"?`Неверная строка: должна соответствовать шаблону ${n.
pattern}`:`Неверный ${i[n.format]??t.format}`}case"not_multiple_of":return`Неверное число: должно быть кратным ${t.divisor}`;case"unrecognized_keys":return`Нерасп\
ознанн${t.keys.length>1?"ые":"ый"} ключ${t.keys.length>1?"и":""}: ${f(t.keys,", ")}`;case"invalid_key":return`Неверный ключ в ${t.origin}`;case"invalid_union":return"Неверн\
ые входные данные";case"invalid_element":return`Неверное значение в ${t.origin}`;default:return"Неверные входные данные"}}};function Jc(){return{localeError:Mm()}}var Jm=()=>{let e={string:{unit:"znakov",verb:"mať"},file:{unit:"bajtov",verb:"mať"},array:{unit:"prvkov",verb:"mať"},set:{unit:"prvkov",verb:"mať"},map:{unit:"položiek",verb:"mať"}};function r(t){
return e[t]??null}let i={regex:"regulárny výraz",email:"e-mailová adresa",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"dátum a čas vo formáte ISO",date:"dátum vo formáte ISO",time:"čas vo formáte ISO",duration:"doba trvania ISO",ipv4:"IPv4 adresa",ipv6:"IPv6 adresa",mac:"\
MAC adresa",cidrv4:"rozsah IPv4",cidrv6:"rozsah IPv6",base64:"reťazec zakódovaný vo formáte base64",base64url:"reťazec zakódovaný vo formáte base64url",json_string:"reťazec vo formáte JSON",
e164:"číslo E.164",credit_card:"číslo kreditnej karty",currency_code:"kód meny",iban:"IBAN",jwt:"JWT",template_literal:"vstup"},o={nan:"NaN",number:"číslo",string:"reťazec",function:"funkcia",
array:"pole"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Neplatný vstup: očakávané instanceof ${t.expected}\
, obdržané ${u}`:`Neplatný vstup: očakávané ${n}, obdržané ${u}`}case"invalid_value":return t.values.length===1?`Neplatný vstup: očakávané ${$(t.values[0])}`:`Neplatný vstup: očakávaná jed\
na z hodnôt ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Hodnota je príliš veľká: ${t.origin??"hodnota"} musí mať ${n}${t.maximum.toString()} ${a.unit??
"prvkov"}`:`Hodnota je príliš veľká: ${t.origin??"hodnota"} musí byť ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Hodnota je príliš malá: ${t.
origin??"hodnota"} musí mať ${n}${t.minimum.toString()} ${a.unit??"prvkov"}`:`Hodnota je príliš malá: ${t.origin??"hodnota"} musí byť ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;
return n.format==="starts_with"?`Neplatný reťazec: musí začínať na "${n.prefix}"`:n.format==="ends_with"?`Neplatný reťazec: musí končiť na "${n.suffix}"`:n.format==="includes"?`Neplatný reť\
azec: musí obsahovať "${n.includes}"`:n.format==="regex"?`Neplatný reťazec: musí zodpovedať vzoru ${n.pattern}`:`Neplatný formát ${i[n.format]??t.format}`}case"not_multiple_of":return`Neplatné\
 číslo: musí byť násobkom ${t.divisor}`;case"unrecognized_keys":return`Neznáme klúče: ${f(t.keys,", ")}`;case"invalid_key":return`Neplatný klúč v ${t.origin}`;case"invalid_union":return"Nep\
latný vstup";case"invalid_element":return`Neplatná hodnota v ${t.origin}`;default:return"Neplatný vstup"}}};function Bc(){return{localeError:Jm()}}var Bm=()=>{let e={string:{unit:"znakov",verb:"imeti"},file:{unit:"bajtov",verb:"imeti"},array:{unit:"elementov",verb:"imeti"},set:{unit:"elementov",verb:"imeti"},map:{unit:"elementov",verb:"imeti"}};
function r(t){return e[t]??null}let i={regex:"vnos",email:"e-poštni naslov",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO datum in čas",date:"ISO datum",time:"ISO čas",duration:"ISO trajanje",ipv4:"IPv4 naslov",ipv6:"IPv6 naslov",mac:"MAC naslov",cidrv4:"obseg IPv4",cidrv6:"o\
bseg IPv6",base64:"base64 kodiran niz",base64url:"base64url kodiran niz",json_string:"JSON niz",e164:"E.164 številka",credit_card:"številka kreditne kartice",currency_code:"koda valute",iban:"IBAN",
jwt:"JWT",template_literal:"vnos"},o={nan:"NaN",number:"število",array:"tabela"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(
t.expected)?`Neveljaven vnos: pričakovano instanceof ${t.expected}, prejeto ${u}`:`Neveljaven vnos: pričakovano ${n}, prejeto ${u}`}case"invalid_value":return t.values.length===1?`Neveljaven vnos: p\
ričakovano ${$(t.values[0])}`:`Neveljavna možnost: pričakovano eno izmed ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Preveliko: pričakovano, da bo ${t.origin??
"vrednost"} imelo ${n}${t.maximum.toString()} ${a.unit??"elementov"}`:`Preveliko: pričakovano, da bo ${t.origin??"vrednost"} ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(
t.origin);return a?`Premajhno: pričakovano, da bo ${t.origin} imelo ${n}${t.minimum.toString()} ${a.unit}`:`Premajhno: pričakovano, da bo ${t.origin} ${n}${t.minimum.toString()}`}case"invalid_format":{
let n=t;return n.format==="starts_with"?`Neveljaven niz: mora se začeti z "${n.prefix}"`:n.format==="ends_with"?`Neveljaven niz: mora se končati z "${n.suffix}"`:n.format==="includes"?`Neveljaven ni\
z: mora vsebovati "${n.includes}"`:n.format==="regex"?`Neveljaven niz: mora ustrezati vzorcu ${n.pattern}`:`Neveljaven ${i[n.format]??t.format}`}case"not_multiple_of":return`Neveljavno število: mora b\
iti večkratnik ${t.divisor}`;case"unrecognized_keys":return`Neprepoznan${t.keys.length>1?"i ključi":" ključ"}: ${f(t.keys,", ")}`;case"invalid_key":return`Neveljaven ključ v ${t.origin}`;case"inva\
lid_union":return"Neveljaven vnos";case"invalid_element":return`Neveljavna vrednost v ${t.origin}`;default:return"Neveljaven vnos"}}};function Kc(){return{localeError:Bm()}}var Km=()=>{let e={string:{unit:"tecken",verb:"att ha"},file:{unit:"bytes",verb:"att ha"},array:{unit:"objekt",verb:"att innehålla"},set:{unit:"objekt",verb:"att innehålla"},map:{unit:"objekt",verb:"\
att innehålla"}};function r(t){return e[t]??null}let i={regex:"reguljärt uttryck",email:"e-postadress",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",
cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO-datum och tid",date:"ISO-datum",time:"ISO-tid",duration:"ISO-varaktighet",ipv4:"IPv4-adress",ipv6:"IPv6-adress",mac:"MAC-adr\
ess",cidrv4:"IPv4-spektrum",cidrv6:"IPv6-spektrum",base64:"base64-kodad sträng",base64url:"base64url-kodad sträng",json_string:"JSON-sträng",e164:"E.164-nummer",credit_card:"kreditkortsnummer",currency_code:"\
valutakod",iban:"IBAN",jwt:"JWT",template_literal:"mall-literal"},o={nan:"NaN",number:"antal",array:"lista"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),
u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Ogiltig inmatning: förväntat instanceof ${t.expected}, fick ${u}`:`Ogiltig inmatning: förväntat ${n}, fick ${u}`}case"invalid_value":return t.values.length===
1?`Ogiltig inmatning: förväntat ${$(t.values[0])}`:`Ogiltigt val: förväntade en av ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`För stor(t): förväntade ${t.
origin??"värdet"} att ha ${n}${t.maximum.toString()} ${a.unit??"element"}`:`För stor(t): förväntat ${t.origin??"värdet"} att ha ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":
">",a=r(t.origin);return a?`För lite(t): förväntade ${t.origin??"värdet"} att ha ${n}${t.minimum.toString()} ${a.unit}`:`För lite(t): förväntade ${t.origin??"värdet"} att ha ${n}${t.minimum.toString()}`}case"\
invalid_format":{let n=t;return n.format==="starts_with"?`Ogiltig sträng: måste börja med "${n.prefix}"`:n.format==="ends_with"?`Ogiltig sträng: måste sluta med "${n.suffix}"`:n.format==="include\
s"?`Ogiltig sträng: måste innehålla "${n.includes}"`:n.format==="regex"?`Ogiltig sträng: måste matcha mönstret "${n.pattern}"`:`Ogiltig(t) ${i[n.format]??t.format}`}case"not_multiple_of":return`\
Ogiltigt tal: måste vara en multipel av ${t.divisor}`;case"unrecognized_keys":return`${t.keys.length>1?"Okända nycklar":"Okänd nyckel"}: ${f(t.keys,", ")}`;case"invalid_key":return`Ogiltig nyckel i\
 ${t.origin??"värdet"}`;case"invalid_union":return"Ogiltig input";case"invalid_element":return`Ogiltigt värde i ${t.origin??"värdet"}`;default:return"Ogiltig input"}}};function Gc(){return{localeError:Km()}}var Gm=()=>{let e={string:{unit:"எழுத்துக்கள்",verb:"கொண்டிருக்க வேண்டும்"},file:{unit:"பைட்டுகள்",verb:"கொண்டிருக்க வேண\
்டும்"},array:{unit:"உறுப்புகள்",verb:"கொண்டிருக்க வேண்டும்"},set:{unit:"உறுப்புகள்",verb:"கொண்டிருக்க வேண்டும்"},
map:{unit:"உறுப்புகள்",verb:"கொண்டிருக்க வேண்டும்"}};function r(t){return e[t]??null}let i={regex:"உள்ளீடு",email:"மின்னஞ்சல் மு\
கவரி",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO தேதி நேரம்",
date:"ISO தேதி",time:"ISO நேரம்",duration:"ISO கால அளவு",ipv4:"IPv4 முகவரி",ipv6:"IPv6 முகவரி",mac:"MAC முகவரி",cidrv4:"IPv4 வரம்பு",
cidrv6:"IPv6 வரம்பு",base64:"base64-encoded சரம்",base64url:"base64url-encoded சரம்",json_string:"JSON சரம்",e164:"E.164 எண்",credit_card:"கடன் அட்டை எண்",
currency_code:"நாணயக் குறியீடு",iban:"IBAN",jwt:"JWT",template_literal:"input"},o={nan:"NaN",number:"எண்",array:"அணி",null:"வெறுமை"};return t=>{switch(t.
code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`தவறான உள்ளீடு: எதிர்பார்க்கப்பட்டது instanceof ${t.
expected}, பெறப்பட்டது ${u}`:`தவறான உள்ளீடு: எதிர்பார்க்கப்பட்டது ${n}, பெறப்பட்டது ${u}`}case"\
invalid_value":return t.values.length===1?`தவறான உள்ளீடு: எதிர்பார்க்கப்பட்டது ${$(t.values[0])}`:`தவறான விருப்பம்: எதிர்பார்க்கப்பட்டது\
 ${f(t.values,"|")} இல் ஒன்று`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`மிக பெரியது: எதிர்பார்க்கப்பட்டது ${t.
origin??"மதிப்பு"} ${n}${t.maximum.toString()} ${a.unit??"உறுப்புகள்"} ஆக இருக்க வேண்டும்`:`மிக பெரியது: எதிர்பார்க்கப்பட்டது ${t.
origin??"மதிப்பு"} ${n}${t.maximum.toString()} ஆக இருக்க வேண்டும்`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`மிகச் சிறியது: எதிர\
்பார்க்கப்பட்டது ${t.origin} ${n}${t.minimum.toString()} ${a.unit} ஆக இருக்க வேண்டும்`:`மிகச் சிறியது: எதிர்பார்க்கப்பட்டது ${t.
origin} ${n}${t.minimum.toString()} ஆக இருக்க வேண்டும்`}case"invalid_format":{let n=t;return n.format==="starts_with"?`தவறான சரம்: "${n.prefix}" இல் த\
ொடங்க வேண்டும்`:n.format==="ends_with"?`தவறான சரம்: "${n.suffix}" இல் முடிவடைய வேண்டும்`:n.format==="includes"?`தவறான \
சரம்: "${n.includes}" ஐ உள்ளடக்க வேண்டும்`:n.format==="regex"?`தவறான சரம்: ${n.pattern} முறைபாட்டுடன் பொருந்த வேண்டும்`:
`தவறான ${i[n.format]??t.format}`}case"not_multiple_of":return`தவறான எண்: ${t.divisor} இன் பலமாக இருக்க வேண்டும்`;case"unrecognized\
_keys":return`அடையாளம் தெரியாத விசை${t.keys.length>1?"கள்":""}: ${f(t.keys,", ")}`;case"invalid_key":return`${t.origin} இல் தவறான விசை`;case"\
invalid_union":return"தவறான உள்ளீடு";case"invalid_element":return`${t.origin} இல் தவறான மதிப்பு`;default:return"தவறான உள்ளீடு"}}};
function Wc(){return{localeError:Gm()}}var Wm=()=>{let e={string:{unit:"аломат",verb:"дошта бошад"},file:{unit:"байт",verb:"дошта бошад"},array:{unit:"унсур",verb:"дошта бошад"},set:{unit:"унсур",
verb:"дошта бошад"},map:{unit:"сабт",verb:"дошта бошад"}};function r(t){return e[t]??null}let i={regex:"вуруд",email:"суроғаи email",url:"URL",emoji:"эмоҷи",uuid:"\
UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"санаву вақти ISO",date:"санаи ISO",time:"вақти\
 ISO",duration:"давомнокии ISO",ipv4:"суроғаи IPv4",ipv6:"суроғаи IPv6",mac:"суроғаи MAC",cidrv4:"маҳдудаи IPv4",cidrv6:"маҳдудаи IPv6",base64:"сатри дар\
 формати base64",base64url:"сатри дар формати base64url",json_string:"сатри JSON",e164:"рақами E.164",credit_card:"рақами корти кредитӣ",currency_code:"\
рамзи асъор",iban:"IBAN",jwt:"JWT",template_literal:"вуруд"},o={nan:"NaN",number:"рақам",string:"сатр",array:"массив",object:"объект",date:"сана"};return t=>{switch(t.
code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return`Вуруди нодуруст: ${n} интизор мерафт, ${u} гирифта шуд`}case"invalid_value":
return t.values.length===1?`Вуруди нодуруст: ${$(t.values[0])} интизор мерафт`:`Интихоби нодуруст: яке аз ${f(t.values,"|")} интизор мерафт`;case"\
too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Хеле калон: ${t.origin??"қимат"} бояд ${n}${t.maximum.toString()} ${a.unit} ${a.verb}`:`Хеле калон: ${t.origin??
"қимат"} бояд ${n}${t.maximum.toString()} бошад`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Хеле хурд: ${t.origin} бояд ${n}${t.minimum.toString()} ${a.
unit} ${a.verb}`:`Хеле хурд: ${t.origin} бояд ${n}${t.minimum.toString()} бошад`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Сатри нодуруст: бояд бо "${n.
prefix}" оғоз шавад`:n.format==="ends_with"?`Сатри нодуруст: бояд бо "${n.suffix}" анҷом ёбад`:n.format==="includes"?`Сатри нодуруст: бояд "${n.includes}\
"-ро дар бар гирад`:n.format==="regex"?`Сатри нодуруст: бояд ба намунаи ${n.pattern} мувофиқат кунад`:`${i[n.format]??t.format}-и нодуруст`}case"\
not_multiple_of":return`Рақами нодуруст: бояд ба ${t.divisor} бе бақия тақсим шавад`;case"unrecognized_keys":return`Калид${t.keys.length>1?"ҳои":"и"} ном\
аълум: ${f(t.keys,", ")}`;case"invalid_key":return`Калиди нодуруст дар ${t.origin}`;case"invalid_union":return t.options&&Array.isArray(t.options)&&t.options.length>0?`Қимати нод\
урусти дискриминатор: ${t.options.map(a=>`'${a}'`).join(" | ")} интизор мерафт`:"Вуруди нодуруст";case"invalid_element":return`Қимати нодуруст дар ${t.
origin}`;default:return"Вуруди нодуруст"}}};function Xc(){return{localeError:Wm()}}var Xm=()=>{let e={string:{unit:"ตัวอักษร",verb:"ควรมี"},file:{unit:"ไบต์",verb:"ควรมี"},array:{unit:"รายการ",verb:"ควรมี"},set:{unit:"\
รายการ",verb:"ควรมี"},map:{unit:"รายการ",verb:"ควรมี"}};function r(t){return e[t]??null}let i={regex:"ข้อมูลที่ป้อน",email:"ที่อยู\
่อีเมล",url:"URL",emoji:"อิโมจิ",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"\
วันที่เวลาแบบ ISO",date:"วันที่แบบ ISO",time:"เวลาแบบ ISO",duration:"ช่วงเวลาแบบ ISO",ipv4:"ที่อยู่ IPv4",
ipv6:"ที่อยู่ IPv6",mac:"ที่อยู่ MAC",cidrv4:"ช่วง IP แบบ IPv4",cidrv6:"ช่วง IP แบบ IPv6",base64:"ข้อความแบบ Base64",base64url:"\
ข้อความแบบ Base64 สำหรับ URL",json_string:"ข้อความแบบ JSON",e164:"เบอร์โทรศัพท์ระหว่างประเทศ (E.164)",
credit_card:"หมายเลขบัตรเครดิต",currency_code:"รหัสสกุลเงิน",iban:"IBAN",jwt:"โทเคน JWT",template_literal:"ข้อมูลที่ป้อน"},
o={nan:"NaN",number:"ตัวเลข",array:"อาร์เรย์ (Array)",null:"ไม่มีค่า (null)"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,
a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`ประเภทข้อมูลไม่ถูกต้อง: ควรเป็น instanceof ${t.expected} แต่ได้รับ ${u}`:
`ประเภทข้อมูลไม่ถูกต้อง: ควรเป็น ${n} แต่ได้รับ ${u}`}case"invalid_value":return t.values.length===1?`ค่าไม่ถูกต้อง: ควรเป็น\
 ${$(t.values[0])}`:`ตัวเลือกไม่ถูกต้อง: ควรเป็นหนึ่งใน ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"ไม่เกิน":"น้\
อยกว่า",a=r(t.origin);return a?`เกินกำหนด: ${t.origin??"ค่า"} ควรมี${n} ${t.maximum.toString()} ${a.unit??"รายการ"}`:`เกินกำหนด: ${t.
origin??"ค่า"} ควรมี${n} ${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?"อย่างน้อย":"มากกว่า",a=r(t.origin);return a?`น้อยกว่ากำหนด: ${t.
origin} ควรมี${n} ${t.minimum.toString()} ${a.unit}`:`น้อยกว่ากำหนด: ${t.origin} ควรมี${n} ${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.
format==="starts_with"?`รูปแบบไม่ถูกต้อง: ข้อความต้องขึ้นต้นด้วย "${n.prefix}"`:n.format==="ends_with"?`รูปแบบไม่ถูกต้อง: ข้\
อความต้องลงท้ายด้วย "${n.suffix}"`:n.format==="includes"?`รูปแบบไม่ถูกต้อง: ข้อความต้องมี "${n.includes}\
" อยู่ในข้อความ`:n.format==="regex"?`รูปแบบไม่ถูกต้อง: ต้องตรงกับรูปแบบที่กำหนด ${n.pattern}`:
`รูปแบบไม่ถูกต้อง: ${i[n.format]??t.format}`}case"not_multiple_of":return`ตัวเลขไม่ถูกต้อง: ต้องเป็นจำนวนที่หารด้วย ${t.
divisor} ได้ลงตัว`;case"unrecognized_keys":return`พบคีย์ที่ไม่รู้จัก: ${f(t.keys,", ")}`;case"invalid_key":return`คีย์ไม่ถูกต้องใน ${t.
origin}`;case"invalid_union":return"ข้อมูลไม่ถูกต้อง: ไม่ตรงกับรูปแบบยูเนียนที่กำหนดไว้";case"invalid_\
element":return`ข้อมูลไม่ถูกต้องใน ${t.origin}`;default:return"ข้อมูลไม่ถูกต้อง"}}};function qc(){return{localeError:Xm()}}var qm=()=>{let e={string:{unit:"simwol",verb:"bolmaly"},file:{unit:"baýt",verb:"bolmaly"},array:{unit:"elementler",verb:"bolmaly"},set:{unit:"elementler",verb:"bolmaly"},map:{unit:"elementler",verb:"\
bolmaly"}};function r(t){return e[t]??null}let i={regex:"giriş",email:"e-poçta salgysy",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"\
cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO sene we wagt",date:"ISO sene",time:"ISO wagt",duration:"ISO wagt aralygy",ipv4:"IPv4 salgysy",ipv6:"IPv6 salgysy",mac:"MAC salgysy",cidrv4:"IPv\
4 aralygy",cidrv6:"IPv6 aralygy",base64:"base64 bilen şifrlenen setir",base64url:"base64url bilen şifrlenen setir",json_string:"JSON setiri",e164:"E.164 nomeri",credit_card:"kredit kartynyň nomeri",
currency_code:"walýuta kody",iban:"IBAN",jwt:"JWT",template_literal:"şablon"},o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return`\
Nädogry baha: garaşylan ${n} ýerine ${u} alyndy`}case"invalid_value":return t.values.length===1?`Nädogry baha: ${$(t.values[0])} bolmaly`:`Nädogry saýlaw: aşakdakylardan biri bolmaly: ${f(t.values,
"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Has uly: garaşylýan ${t.origin??"baha"} ${n} ${t.maximum.toString()} ${a.unit??"element"}`:`Has uly: garaşylýan ${t.origin??
"baha"} ${n} ${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Has kiçi: garaşylýan ${t.origin} ${n} ${t.minimum.toString()} ${a.unit}`:`Has kiçi: garaşyl\
ýan ${t.origin} ${n} ${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Nädogry setir: "${n.prefix}" bilen başlamaly`:n.format==="ends_with"?`Nädogry setir: "${n.
suffix}" bilen gutarmaly`:n.format==="includes"?`Nädogry setir: "${n.includes}" saklamaly`:n.format==="regex"?`Nädogry setir: ${n.pattern} nusga laýyk bolmaly`:`Nädogry ${i[n.format]??t.format}`}case"\
not_multiple_of":return`Nädogry san: ${t.divisor} bilen galyndysyz bölünmeli`;case"unrecognized_keys":return`Tanalmaýan açar${t.keys.length>1?"lar":""}: ${f(t.keys,", ")}`;case"invalid_key":return`${t.
origin} içinde nädogry açar`;case"invalid_union":return"Nädogry baha";case"invalid_element":return`${t.origin} içinde nädogry baha`;default:return"Nädogry baha"}}};function Hc(){return{localeError:qm()}}var Hm=()=>{let e={string:{unit:"karakter",verb:"olmalı"},file:{unit:"bayt",verb:"olmalı"},array:{unit:"öğe",verb:"olmalı"},set:{unit:"öğe",verb:"olmalı"},map:{unit:"öğe",verb:"olmalı"}};function r(t){
return e[t]??null}let i={regex:"girdi",email:"e-posta adresi",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"\
XID",ksuid:"KSUID",datetime:"ISO tarih ve saat",date:"ISO tarih",time:"ISO saat",duration:"ISO süre",ipv4:"IPv4 adresi",ipv6:"IPv6 adresi",mac:"MAC adresi",cidrv4:"IPv4 aralığı",cidrv6:"IPv6 aralı\
ğı",base64:"base64 ile şifrelenmiş metin",base64url:"base64url ile şifrelenmiş metin",json_string:"JSON dizesi",e164:"E.164 sayısı",credit_card:"kredi kartı numarası",currency_code:"para bir\
imi kodu",iban:"IBAN",jwt:"JWT",template_literal:"Şablon dizesi"},o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(
t.expected)?`Geçersiz değer: beklenen instanceof ${t.expected}, alınan ${u}`:`Geçersiz değer: beklenen ${n}, alınan ${u}`}case"invalid_value":return t.values.length===1?`Geçersiz değer: beklenen\
 ${$(t.values[0])}`:`Geçersiz seçenek: aşağıdakilerden biri olmalı: ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Çok büyük: beklenen ${t.origin??"değe\
r"} ${n}${t.maximum.toString()} ${a.unit??"öğe"}`:`Çok büyük: beklenen ${t.origin??"değer"} ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Çok k\
üçük: beklenen ${t.origin} ${n}${t.minimum.toString()} ${a.unit}`:`Çok küçük: beklenen ${t.origin} ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Ge\
çersiz metin: "${n.prefix}" ile başlamalı`:n.format==="ends_with"?`Geçersiz metin: "${n.suffix}" ile bitmeli`:n.format==="includes"?`Geçersiz metin: "${n.includes}" içermeli`:n.format==="regex"?
`Geçersiz metin: ${n.pattern} desenine uymalı`:`Geçersiz ${i[n.format]??t.format}`}case"not_multiple_of":return`Geçersiz sayı: ${t.divisor} ile tam bölünebilmeli`;case"unrecognized_keys":return`\
Tanınmayan anahtar${t.keys.length>1?"lar":""}: ${f(t.keys,", ")}`;case"invalid_key":return`${t.origin} içinde geçersiz anahtar`;case"invalid_union":return"Geçersiz değer";case"invalid_element":return`${t.
origin} içinde geçersiz değer`;default:return"Geçersiz değer"}}};function Yc(){return{localeError:Hm()}}var Ym=()=>{let e={string:{unit:"символів",verb:"матиме"},file:{unit:"байтів",verb:"матиме"},array:{unit:"елементів",verb:"матиме"},set:{unit:"елементів",
verb:"матиме"},map:{unit:"елементів",verb:"матиме"}};function r(t){return e[t]??null}let i={regex:"вхідні дані",email:"адреса електронної пошти",url:"\
URL",emoji:"емодзі",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"дата та час ISO",date:"\
дата ISO",time:"час ISO",duration:"тривалість ISO",ipv4:"адреса IPv4",ipv6:"адреса IPv6",mac:"адреса MAC",cidrv4:"діапазон IPv4",cidrv6:"діапазон IPv6",
base64:"рядок у кодуванні base64",base64url:"рядок у кодуванні base64url",json_string:"рядок JSON",e164:"номер E.164",credit_card:"номер кредитної картки",
currency_code:"код валюти",iban:"IBAN",jwt:"JWT",template_literal:"вхідні дані"},o={nan:"NaN",number:"число",array:"масив"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.
expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Неправильні вхідні дані: очікується instanceof ${t.expected}, отримано ${u}`:`Непра\
вильні вхідні дані: очікується ${n}, отримано ${u}`}case"invalid_value":return t.values.length===1?`Неправильні вхідні дані: очікується ${$(
t.values[0])}`:`Неправильна опція: очікується одне з ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Занадто велике: очікується, що\
 ${t.origin??"значення"} ${a.verb} ${n}${t.maximum.toString()} ${a.unit??"елементів"}`:`Занадто велике: очікується, що ${t.origin??"значення"} буде ${n}${t.
maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Занадто мале: очікується, що ${t.origin} ${a.verb} ${n}${t.minimum.toString()} ${a.unit}`:
`Занадто мале: очікується, що ${t.origin} буде ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Неправильний рядок: повинен почина\
тися з "${n.prefix}"`:n.format==="ends_with"?`Неправильний рядок: повинен закінчуватися на "${n.suffix}"`:n.format==="includes"?`Неправильний рядок: повинен\
 містити "${n.includes}"`:n.format==="regex"?`Неправильний рядок: повинен відповідати шаблону ${n.pattern}`:`Неправильний ${i[n.format]??t.
format}`}case"not_multiple_of":return`Неправильне число: повинно бути кратним ${t.divisor}`;case"unrecognized_keys":return`Нерозпізнаний ключ${t.keys.
length>1?"і":""}: ${f(t.keys,", ")}`;case"invalid_key":return`Неправильний ключ у ${t.origin}`;case"invalid_union":return"Неправильні вхідні дані";case"invalid_e\
lement":return`Неправильне значення у ${t.origin}`;default:return"Неправильні вхідні дані"}}};function jr(){return{localeError:Ym()}}function Qc(){return jr()}var Qm=()=>{let e={string:{unit:"حروف",verb:"ہونا"},file:{unit:"بائٹس",verb:"ہونا"},array:{unit:"آئٹمز",verb:"ہونا"},set:{unit:"آئٹمز",verb:"ہونا"},map:{unit:"آئٹمز",
verb:"ہونا"}};function r(t){return e[t]??null}let i={regex:"ان پٹ",email:"ای میل ایڈریس",url:"یو آر ایل",emoji:"ایموجی",uuid:"یو یو آئی ڈی",uuidv4:"یو یو آئی ڈ\
ی وی 4",uuidv6:"یو یو آئی ڈی وی 6",nanoid:"نینو آئی ڈی",guid:"جی یو آئی ڈی",cuid:"سی یو آئی ڈی",cuid2:"سی یو آئی ڈی 2",ulid:"یو ایل آئی ڈی",
xid:"ایکس آئی ڈی",ksuid:"کے ایس یو آئی ڈی",datetime:"آئی ایس او ڈیٹ ٹائم",date:"آئی ایس او تاریخ",time:"آئی ایس او وقت",duration:"آئی ایس او\
 مدت",ipv4:"آئی پی وی 4 ایڈریس",ipv6:"آئی پی وی 6 ایڈریس",mac:"ایم اے سی ایڈریس",cidrv4:"آئی پی وی 4 رینج",cidrv6:"آئی پی وی 6 رینج",base64:"\
بیس 64 ان کوڈڈ سٹرنگ",base64url:"بیس 64 یو آر ایل ان کوڈڈ سٹرنگ",json_string:"جے ایس او این سٹرنگ",e164:"ای 164 نمبر",credit_card:"کریڈٹ کارڈ نم\
بر",currency_code:"کرنسی کوڈ",iban:"IBAN",jwt:"جے ڈبلیو ٹی",template_literal:"ان پٹ"},o={nan:"NaN",number:"نمبر",array:"آرے",null:"نل"};return t=>{switch(t.code){case"i\
nvalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`غلط ان پٹ: instanceof ${t.expected} متوقع تھا، ${u} موصول ہوا`:`غلط ان پٹ:\
 ${n} متوقع تھا، ${u} موصول ہوا`}case"invalid_value":return t.values.length===1?`غلط ان پٹ: ${$(t.values[0])} متوقع تھا`:`غلط آپشن: ${f(t.values,"|")} میں سے ایک\
 متوقع تھا`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`بہت بڑا: ${t.origin??"ویلیو"} کے ${n}${t.maximum.toString()} ${a.unit??"عناصر"} ہونے متوقع تھے`:
`بہت بڑا: ${t.origin??"ویلیو"} کا ${n}${t.maximum.toString()} ہونا متوقع تھا`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`بہت چھوٹا: ${t.origin}\
 کے ${n}${t.minimum.toString()} ${a.unit} ہونے متوقع تھے`:`بہت چھوٹا: ${t.origin} کا ${n}${t.minimum.toString()} ہونا متوقع تھا`}case"invalid_format":{let n=t;return n.
format==="starts_with"?`غلط سٹرنگ: "${n.prefix}" سے شروع ہونا چاہیے`:n.format==="ends_with"?`غلط سٹرنگ: "${n.suffix}" پر ختم ہونا چاہیے`:n.format==="includ\
es"?`غلط سٹرنگ: "${n.includes}" شامل ہونا چاہیے`:n.format==="regex"?`غلط سٹرنگ: پیٹرن ${n.pattern} سے میچ ہونا چاہیے`:`غلط ${i[n.format]??t.format}`}case"\
not_multiple_of":return`غلط نمبر: ${t.divisor} کا مضاعف ہونا چاہیے`;case"unrecognized_keys":return`غیر تسلیم شدہ کی${t.keys.length>1?"ز":""}: ${f(t.keys,"، ")}`;case"\
invalid_key":return`${t.origin} میں غلط کی`;case"invalid_union":return"غلط ان پٹ";case"invalid_element":return`${t.origin} میں غلط ویلیو`;default:return"غلط ان پٹ"}}};
function es(){return{localeError:Qm()}}var ep=()=>{let e={string:{unit:"belgi",verb:"bo‘lishi kerak"},file:{unit:"bayt",verb:"bo‘lishi kerak"},array:{unit:"element",verb:"bo‘lishi kerak"},set:{unit:"element",verb:"bo‘lishi kerak"},
map:{unit:"yozuv",verb:"bo‘lishi kerak"}};function r(t){return e[t]??null}let i={regex:"kirish",email:"elektron pochta manzili",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"\
nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"ISO sana va vaqti",date:"ISO sana",time:"ISO vaqt",duration:"ISO davomiylik",ipv4:"IPv4 manzil",ipv6:"IPv6 m\
anzil",mac:"MAC manzil",cidrv4:"IPv4 diapazon",cidrv6:"IPv6 diapazon",base64:"base64 kodlangan satr",base64url:"base64url kodlangan satr",json_string:"JSON satr",e164:"E.164 raqam",credit_card:"kredit\
 karta raqami",currency_code:"valyuta kodi",iban:"IBAN",jwt:"JWT",template_literal:"kirish"},o={nan:"NaN",number:"raqam",array:"massiv"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??
t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Noto‘g‘ri kirish: kutilgan instanceof ${t.expected}, qabul qilingan ${u}`:`Noto‘g‘ri kirish: kutilgan ${n}, qabul qilingan ${u}`}case"\
invalid_value":return t.values.length===1?`Noto‘g‘ri kirish: kutilgan ${$(t.values[0])}`:`Noto‘g‘ri variant: quyidagilardan biri kutilgan ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"\
<=":"<",a=r(t.origin);return a?`Juda katta: kutilgan ${t.origin??"qiymat"} ${n}${t.maximum.toString()} ${a.unit} ${a.verb}`:`Juda katta: kutilgan ${t.origin??"qiymat"} ${n}${t.maximum.toString()}`}case"\
too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Juda kichik: kutilgan ${t.origin} ${n}${t.minimum.toString()} ${a.unit} ${a.verb}`:`Juda kichik: kutilgan ${t.origin} ${n}${t.minimum.toString()}`}case"\
invalid_format":{let n=t;return n.format==="starts_with"?`Noto‘g‘ri satr: "${n.prefix}" bilan boshlanishi kerak`:n.format==="ends_with"?`Noto‘g‘ri satr: "${n.suffix}" bilan tugashi kerak`:n.format===
"includes"?`Noto‘g‘ri satr: "${n.includes}" ni o‘z ichiga olishi kerak`:n.format==="regex"?`Noto‘g‘ri satr: ${n.pattern} shabloniga mos kelishi kerak`:`Noto‘g‘ri ${i[n.format]??t.format}`}case"\
not_multiple_of":return`Noto‘g‘ri raqam: ${t.divisor} ning karralisi bo‘lishi kerak`;case"unrecognized_keys":return`Noma’lum kalit${t.keys.length>1?"lar":""}: ${f(t.keys,", ")}`;case"invalid_k\
ey":return`${t.origin} dagi kalit noto‘g‘ri`;case"invalid_union":return"Noto‘g‘ri kirish";case"invalid_element":return`${t.origin} da noto‘g‘ri qiymat`;default:return"Noto‘g‘ri kirish"}}};
function ts(){return{localeError:ep()}}var tp=()=>{let e={string:{unit:"ký tự",verb:"có"},file:{unit:"byte",verb:"có"},array:{unit:"phần tử",verb:"có"},set:{unit:"phần tử",verb:"có"},map:{unit:"phần tử",verb:"có"}};function r(t){
return e[t]??null}let i={regex:"đầu vào",email:"địa chỉ email",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"ngày giờ ISO",date:"ngày ISO",time:"giờ ISO",duration:"khoảng thời gian ISO",ipv4:"địa chỉ IPv4",ipv6:"địa chỉ IPv6",mac:"địa chỉ MAC",
cidrv4:"dải IPv4",cidrv6:"dải IPv6",base64:"chuỗi mã hóa base64",base64url:"chuỗi mã hóa base64url",json_string:"chuỗi JSON",e164:"số E.164",credit_card:"số thẻ tín dụng",currency_code:"\
mã tiền tệ",iban:"IBAN",jwt:"JWT",template_literal:"đầu vào"},o={nan:"NaN",number:"số",array:"mảng"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),
u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Đầu vào không hợp lệ: mong đợi instanceof ${t.expected}, nhận được ${u}`:`Đầu vào không hợp lệ: mong đợi ${n}, nhận được ${u}`}case"\
invalid_value":return t.values.length===1?`Đầu vào không hợp lệ: mong đợi ${$(t.values[0])}`:`Tùy chọn không hợp lệ: mong đợi một trong các giá trị ${f(t.values,"|")}`;case"\
too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Quá lớn: mong đợi ${t.origin??"giá trị"} ${a.verb} ${n}${t.maximum.toString()} ${a.unit??"phần tử"}`:`Quá lớn: mong đợi ${t.
origin??"giá trị"} ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Quá nhỏ: mong đợi ${t.origin} ${a.verb} ${n}${t.minimum.toString()} ${a.unit}`:
`Quá nhỏ: mong đợi ${t.origin} ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Chuỗi không hợp lệ: phải bắt đầu bằng "${n.prefix}"`:n.
format==="ends_with"?`Chuỗi không hợp lệ: phải kết thúc bằng "${n.suffix}"`:n.format==="includes"?`Chuỗi không hợp lệ: phải bao gồm "${n.includes}"`:n.format==="regex"?`Chuỗi \
không hợp lệ: phải khớp với mẫu ${n.pattern}`:`${i[n.format]??t.format} không hợp lệ`}case"not_multiple_of":return`Số không hợp lệ: phải là bội số của ${t.divisor}`;case"\
unrecognized_keys":return`Khóa không được nhận dạng: ${f(t.keys,", ")}`;case"invalid_key":return`Khóa không hợp lệ trong ${t.origin}`;case"invalid_union":return"Đầu vào không hợp lệ";case"\
invalid_element":return`Giá trị không hợp lệ trong ${t.origin}`;default:return"Đầu vào không hợp lệ"}}};function rs(){return{localeError:tp()}}var rp=()=>{let e={string:{unit:"字符",verb:"包含"},file:{unit:"字节",verb:"包含"},array:{unit:"项",verb:"包含"},set:{unit:"项",verb:"包含"},map:{unit:"项",verb:"包含"}};function r(t){
return e[t]??null}let i={regex:"输入",email:"电子邮件",url:"URL",emoji:"表情符号",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",
xid:"XID",ksuid:"KSUID",datetime:"ISO日期时间",date:"ISO日期",time:"ISO时间",duration:"ISO时长",ipv4:"IPv4地址",ipv6:"IPv6地址",mac:"MAC地址",cidrv4:"IPv4网段",cidrv6:"IPv6网段",base64:"\
base64编码字符串",base64url:"base64url编码字符串",json_string:"JSON字符串",e164:"E.164号码",credit_card:"信用卡号",currency_code:"货币代码",iban:"IBAN",jwt:"JWT",template_literal:"\
输入"},o={nan:"NaN",number:"数字",array:"数组",null:"空值(null)"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?
`无效输入：期望 instanceof ${t.expected}，实际接收 ${u}`:`无效输入：期望 ${n}，实际接收 ${u}`}case"invalid_value":return t.values.length===1?`无效输入：期望 ${$(t.values[0])}`:
`无效选项：期望以下之一 ${f(t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`数值过大：期望 ${t.origin??"值"} ${n}${t.maximum.toString()} ${a.unit??
"个元素"}`:`数值过大：期望 ${t.origin??"值"} ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`数值过小：期望 ${t.origin} ${n}${t.minimum.
toString()} ${a.unit}`:`数值过小：期望 ${t.origin} ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`无效字符串：必须以 "${n.prefix}" 开头`:
n.format==="ends_with"?`无效字符串：必须以 "${n.suffix}" 结尾`:n.format==="includes"?`无效字符串：必须包含 "${n.includes}"`:n.format==="regex"?`无效字符串：必须满足正则表达式 ${n.
pattern}`:`无效${i[n.format]??t.format}`}case"not_multiple_of":return`无效数字：必须是 ${t.divisor} 的倍数`;case"unrecognized_keys":return`出现未知的键(key): ${f(t.keys,", ")}`;case"\
invalid_key":return`${t.origin} 中的键(key)无效`;case"invalid_union":return"无效输入";case"invalid_element":return`${t.origin} 中包含无效值(value)`;default:return"无效输入"}}};function ns(){
return{localeError:rp()}}var np=()=>{let e={string:{unit:"字元",verb:"擁有"},file:{unit:"位元組",verb:"擁有"},array:{unit:"項目",verb:"擁有"},set:{unit:"項目",verb:"擁有"},map:{unit:"項目",verb:"擁有"}};function r(t){
return e[t]??null}let i={regex:"輸入",email:"郵件地址",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"\
XID",ksuid:"KSUID",datetime:"ISO 日期時間",date:"ISO 日期",time:"ISO 時間",duration:"ISO 期間",ipv4:"IPv4 位址",ipv6:"IPv6 位址",mac:"MAC 位址",cidrv4:"IPv4 範圍",cidrv6:"IPv6 範圍",
base64:"base64 編碼字串",base64url:"base64url 編碼字串",json_string:"JSON 字串",e164:"E.164 數值",credit_card:"信用卡號",currency_code:"貨幣代碼",iban:"IBAN",jwt:"JWT",template_literal:"\
輸入"},o={nan:"NaN"};return t=>{switch(t.code){case"invalid_type":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`無效的輸入值：預期為 instanceof ${t.
expected}，但收到 ${u}`:`無效的輸入值：預期為 ${n}，但收到 ${u}`}case"invalid_value":return t.values.length===1?`無效的輸入值：預期為 ${$(t.values[0])}`:`無效的選項：預期為以下其中之一 ${f(
t.values,"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`數值過大：預期 ${t.origin??"值"} 應為 ${n}${t.maximum.toString()} ${a.unit??"個元素"}`:`數值過大：預期 ${t.
origin??"值"} 應為 ${n}${t.maximum.toString()}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`數值過小：預期 ${t.origin} 應為 ${n}${t.minimum.toString()} ${a.unit}`:`\
數值過小：預期 ${t.origin} 應為 ${n}${t.minimum.toString()}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`無效的字串：必須以 "${n.prefix}" 開頭`:n.format==="ends_\
with"?`無效的字串：必須以 "${n.suffix}" 結尾`:n.format==="includes"?`無效的字串：必須包含 "${n.includes}"`:n.format==="regex"?`無效的字串：必須符合格式 ${n.pattern}`:`\
無效的 ${i[n.format]??t.format}`}case"not_multiple_of":return`無效的數字：必須為 ${t.divisor} 的倍數`;case"unrecognized_keys":return`無法識別的鍵值${t.keys.length>1?"們":""}：${f(
t.keys,"、")}`;case"invalid_key":return`${t.origin} 中有無效的鍵值`;case"invalid_union":return"無效的輸入值";case"invalid_element":return`${t.origin} 中有無效的值`;default:return"無\
效的輸入值"}}};function is(){return{localeError:np()}}var ip=()=>{let e={string:{unit:"àmi",verb:"ní"},file:{unit:"bytes",verb:"ní"},array:{unit:"nkan",verb:"ní"},set:{unit:"nkan",verb:"ní"},map:{unit:"nkan",verb:"ní"}};function r(t){return e[t]??null}
let i={regex:"ẹ̀rọ ìbáwọlé",email:"àdírẹ́sì ìmẹ́lì",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"\
ULID",xid:"XID",ksuid:"KSUID",datetime:"àkókò ISO",date:"ọjọ́ ISO",time:"àkókò ISO",duration:"àkókò tó pé ISO",ipv4:"àdírẹ́sì IPv4",ipv6:"àdírẹ́sì IPv6",mac:"àdírẹ́sì MAC",
cidrv4:"àgbègbè IPv4",cidrv6:"àgbègbè IPv6",base64:"ọ̀rọ̀ tí a kọ́ ní base64",base64url:"ọ̀rọ̀ base64url",json_string:"ọ̀rọ̀ JSON",e164:"nọ́mbà E.164",credit_card:"nọm\
ba kaadi gbese",currency_code:"koodu owó",iban:"IBAN",jwt:"JWT",template_literal:"ẹ̀rọ ìbáwọlé"},o={nan:"NaN",number:"nọ́mbà",array:"akopọ"};return t=>{switch(t.code){case"invalid_typ\
e":{let n=o[t.expected]??t.expected,a=h(t.input),u=o[a]??a;return/^[A-Z]/.test(t.expected)?`Ìbáwọlé aṣìṣe: a ní láti fi instanceof ${t.expected}, àmọ̀ a rí ${u}`:`Ìbáwọlé aṣìṣe: a ní \
láti fi ${n}, àmọ̀ a rí ${u}`}case"invalid_value":return t.values.length===1?`Ìbáwọlé aṣìṣe: a ní láti fi ${$(t.values[0])}`:`Àṣàyàn aṣìṣe: yan ọ̀kan lára ${f(t.values,
"|")}`;case"too_big":{let n=t.inclusive?"<=":"<",a=r(t.origin);return a?`Tó pọ̀ jù: a ní láti jẹ́ pé ${t.origin??"iye"} ${a.verb} ${n}${t.maximum} ${a.unit}`:`Tó pọ̀ jù: a ní láti jẹ́ ${n}${t.
maximum}`}case"too_small":{let n=t.inclusive?">=":">",a=r(t.origin);return a?`Kéré ju: a ní láti jẹ́ pé ${t.origin} ${a.verb} ${n}${t.minimum} ${a.unit}`:`Kéré ju: a ní láti jẹ́ ${n}${t.
minimum}`}case"invalid_format":{let n=t;return n.format==="starts_with"?`Ọ̀rọ̀ aṣìṣe: gbọ́dọ̀ bẹ̀rẹ̀ pẹ̀lú "${n.prefix}"`:n.format==="ends_with"?`Ọ̀rọ̀ aṣìṣe: gbọ́dọ̀ parí p\
ẹ̀lú "${n.suffix}"`:n.format==="includes"?`Ọ̀rọ̀ aṣìṣe: gbọ́dọ̀ ní "${n.includes}"`:n.format==="regex"?`Ọ̀rọ̀ aṣìṣe: gbọ́dọ̀ bá àpẹẹrẹ mu ${n.pattern}`:`\
Aṣìṣe: ${i[n.format]??t.format}`}case"not_multiple_of":return`Nọ́mbà aṣìṣe: gbọ́dọ̀ jẹ́ èyà pípín ti ${t.divisor}`;case"unrecognized_keys":return`Bọtìnì àìmọ̀: ${f(
t.keys,", ")}`;case"invalid_key":return`Bọtìnì aṣìṣe nínú ${t.origin}`;case"invalid_union":return"Ìbáwọlé aṣìṣe";case"invalid_element":return`Iye aṣìṣe nínú ${t.origin}`;default:
return"Ìbáwọlé aṣìṣe"}}};function os(){return{localeError:ip()}}var as,op=Symbol("ZodOutput"),ap=Symbol("ZodInput"),Ur=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(r,...i){let o=i[0];return this._map.set(r,o),o&&typeof o=="object"&&"id"in o&&this.
_idmap.set(o.id,r),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(r){let i=this._map.get(r);return i&&typeof i=="object"&&"id"in i&&this._idmap.delete(i.id),this._map.delete(
r),this}get(r){let i=r._zod.parent;if(i){let o={...this.get(i)??{}};delete o.id;let t={...o,...this._map.get(r)};return Object.keys(t).length?t:void 0}return this._map.get(r)}has(r){return this._map.has(
r)}};function us(){return new Ur}(as=globalThis).__zod_globalRegistry??(as.__zod_globalRegistry=us());var te=globalThis.__zod_globalRegistry;var re=Symbol.for("zod.compile.invalid"),cs=Symbol.for("zod.compile.fallback"),me=class extends Error{constructor(r="z.compile does not support async refinements, transforms, or checks"){super(r),this.
name="ZodCompileAsyncError"}},O=class extends Error{constructor(r,i=!0){super(`z.compile does not support ${r}; this schema must use the runtime parser`),this.name="ZodCompileUnsupportedError",this.islandable=
i}};function cp(e,r){try{return Or(e,{assertOnly:!0})}catch{return r}}function sp(e,r){try{let i=Or(e),o=ms(e,i);return o._zod.bag.validator=cp(e,i),o}catch(i){if(r?.strict)throw i;return e}}function ms(e,r){
if(zr(e))throw new O("a schema whose subtree contains a reference cycle");let i=q(e),o=e._zod.run,t=o.__originalRun??o,n=(a,u)=>{if(u?.async||u?.direction==="backward"||u?.skipChecks||u?.[cs]||u&&Sr(u,
a.value))return t(a,u);let c=r(a.value);return c!==re?(a.value=c,a):(u&&(u[cs]=!0),t(a,u))};return n.__originalRun=t,i._zod.bag.fallbackRun=t,i._zod.bag.validator=r,i._zod.run=n,o.__originalRun||lp(i,
e,r),i}function lp(e,r,i){let o=e,t=r;if(typeof t.safeParse=="function"){let n=t.safeParse;o.safeParse=(a,u)=>{let c=i(a);return c!==re?{success:!0,data:c}:n(a,u)}}if(typeof t.parse=="function"){let n=t.
parse;o.parse=(a,u)=>{let c=i(a);return c!==re?c:n(a,u)}}}function Or(e,r){let i=!0;try{i=zr(e)}catch{}if(i)throw new O("a schema whose subtree contains a reference cycle");let o={constants:new Map,constantCounter:0,
varCounter:0,definite:!0},t=new Ne(["input"]),n=E(t,o,e,"input",!r?.assertOnly);t.write(n===null?"return true;":`return ${n};`);let a=["INVALID",...o.constants.keys()],u=[re,...o.constants.values()],c=t.
content.join(`
`),s=r?.debug?a.length>0?`// Constants: ${a.join(", ")}
${c}`:c:"",l=Function,d=`return (input) => {
${c}
}`,m;try{m=new l(...a,d)(...u)}catch(p){throw new O(`this schema (generated code failed to evaluate: ${p.message})`)}return r?.debug&&(m.code=s),m.definite=o.definite,m}function z(e,r){for(let[o,t]of e.
constants)if(t===r)return o;let i=`c${e.constantCounter++}`;return e.constants.set(i,r),i}function Ae(e,r){return e.definite=!1,z(e,r)}function w(e){return`v${e.varCounter++}`}function dp(e,r){let i=e.
_zod.run({value:r,issues:[]},{});if(i&&typeof i.then=="function")return re;let o=i;return o.issues.length===0?o.value:re}function B(e,r,i,o,t=!0){let n=e.content.length,a=r.constants.size,u=r.constantCounter,
c=r.varCounter;try{return E(e,r,i,o,t)}catch(s){if(!(s instanceof O)||!s.islandable)throw s;if(e.content.length=n,r.constants.size>a){let l=Array.from(r.constants.keys()).slice(a);for(let d of l)r.constants.
delete(d)}return r.constantCounter=u,r.varCounter=c,fp(e,r,i,o)}}function fp(e,r,i,o){r.definite=!1;let t=z(r,i),n=z(r,dp),a=w(r);return e.write(`const ${a} = ${n}(${t}, ${o});`),e.write(`if (${a} ===\
 INVALID) return INVALID;`),a}var mp=new Set(["max_size","min_size","size_equals","max_length","min_length","length_equals"]);function pp(e,r,i,o){let t=i._zod.def.checks;if(!t||t.length===0)return o;
let n=o;for(let a of t){let u=a._zod.def;if(u.when&&!mp.has(u.check))throw new O('check with a custom "when" condition');switch(u.check){case"greater_than":gp(e,r,u,n);break;case"less_than":vp(e,r,u,n);
break;case"multiple_of":$p(e,r,u,n);break;case"number_format":gs(e,u,n);break;case"min_length":{let c=ye(u.minimum,"min_length"),s=go(e,r,n,`${n}.length >= ${c} && ${n}.length < ${u.minimum*2}`);e.write(
`if (${s} < ${c}) return INVALID;`);break}case"max_length":{let c=ye(u.maximum,"max_length"),s=go(e,r,n,`${n}.length > ${c}`);e.write(`if (${s} > ${c}) return INVALID;`);break}case"length_equals":{let c=ye(
u.length,"length_equals"),s=go(e,r,n,`${n}.length >= ${c} && ${n}.length <= ${u.length*2}`);e.write(`if (${s} !== ${c}) return INVALID;`);break}case"min_size":e.write(`if (${n}.size < ${ye(u.minimum,"\
min_size")}) return INVALID;`);break;case"max_size":e.write(`if (${n}.size > ${ye(u.maximum,"max_size")}) return INVALID;`);break;case"size_equals":e.write(`if (${n}.size !== ${ye(u.size,"size_equals")}\
) return INVALID;`);break;case"string_format":n=vs(e,r,u,n);break;case"custom":n=xp(e,r,a,n);break;case"bigint_format":hp(e,u,n);break;case"mime_type":_p(e,r,u,n);break;case"property":bp(e,r,u,n);break;case"\
properties":yp(e,r,u,n);break;case"overwrite":{let c=w(r);kp(e,r,a,n,c),n=c;break}default:throw new O(`check type ${u.check}`)}}return n}function go(e,r,i,o){let t=z(r,Pe),n=w(r);return e.write(`const\
 ${n} = typeof ${i} === "string" && ${o} ? ${t}(${i}) : ${i}.length;`),n}function ye(e,r){if(typeof e!="number"||!Number.isFinite(e))throw new O(`${r} bound of type ${typeof e}`);return`${e}`}function ps(e,r){
if(typeof r=="bigint")return`${r}n`;if(typeof r=="number"){if(Number.isNaN(r))throw new O("comparison check with NaN bound");return`${r}`}if(r instanceof Date){if(Number.isNaN(r.getTime()))throw new O(
"comparison check with Invalid Date bound");return z(e,r)}throw new O(`comparison check bound of type ${typeof r}`)}function gp(e,r,i,o){let t=i.inclusive?"<":"<=";e.write(`if (${o} ${t} ${ps(r,i.value)}\
) return INVALID;`)}function vp(e,r,i,o){let t=i.inclusive?">":">=";e.write(`if (${o} ${t} ${ps(r,i.value)}) return INVALID;`)}function $p(e,r,i,o){if(typeof i.value=="bigint"){if(i.value===BigInt(0))
throw new O("multiple_of check with a zero divisor");e.write(`if (${o} % ${i.value}n !== 0n) return INVALID;`)}else{let t=z(r,ct);e.write(`if (${t}(${o}, ${ye(i.value,"multiple_of")}) !== 0) return IN\
VALID;`)}}function gs(e,r,i){let o=r.format;switch(o){case"safeint":e.write(`if (!Number.isSafeInteger(${i})) return INVALID;`);break;case"int32":e.write(`if (!Number.isInteger(${i}) || ${i} < -214748\
3648 || ${i} > 2147483647) return INVALID;`);break;case"uint32":e.write(`if (!Number.isInteger(${i}) || ${i} < 0 || ${i} > 4294967295) return INVALID;`);break;case"float32":e.write(`if (!Number.isFini\
te(${i}) || ${i} < -3.4028234663852886e38 || ${i} > 3.4028234663852886e38) return INVALID;`);break;case"float64":e.write(`if (!Number.isFinite(${i})) return INVALID;`);break;default:throw new O(`numbe\
r format ${o}`)}}function hp(e,r,i){let o=r.format;if(o)switch(o){case"int64":e.write(`if (${i} < -9223372036854775808n || ${i} > 9223372036854775807n) return INVALID;`);break;case"uint64":e.write(`if\
 (${i} < 0n || ${i} > 18446744073709551615n) return INVALID;`);break;default:throw new O(`bigint format ${o}`)}}function _p(e,r,i,o){let t=i.mime;if(t&&t.length>0){let n=z(r,new Set(t));e.write(`if (!${n}\
.has(${o}.type)) return INVALID;`)}}function yp(e,r,i,o){if(i.when)throw new O('check with a custom "when" condition');e.write(`if (${o} == null) return INVALID;`);let t=i.shape;for(let n of Reflect.ownKeys(
t)){let a=typeof n=="symbol"?z(r,n):K(n),u=w(r);e.write(`const ${u} = ${o}[${a}];`),B(e,r,t[n],u,!1)}}function bp(e,r,i,o){let t=`${o}[${JSON.stringify(i.property)}]`;E(e,r,i.schema,t)}function kp(e,r,i,o,t){
let n=i._zod.def.tx;if(!n)throw new O("overwrite check without a transform function");if(Te(n))throw new me("z.compile: async overwrite transforms are not supported");let a=z(r,n);e.write(`const ${t} \
= ${a}(${o});`)}function vo(){throw new Q}function ho(e){this.issues.push(e)}function xp(e,r,i,o){let t=i._zod.def;if(t.fn){if(Te(t.fn))throw new me("z.compile: async .refine() predicates are not supp\
orted");let n=Ae(r,t.fn),a=z(r,vo),u=w(r);return e.write(`const ${u} = ${n}(${o});`),e.write(`if (${u} instanceof Promise) ${a}();`),e.write(`if (!${u}) return INVALID;`),o}if(i._zod.check){if(Te(i._zod.
check))throw new me("z.compile: async .superRefine() / check functions are not supported");let n=i._zod.check,u=Ae(r,s=>{let l={value:s,issues:[],addIssue:ho};return n(l)instanceof Promise&&vo(),l.issues.
length===0?l.value:re}),c=w(r);return e.write(`const ${c} = ${u}(${o});`),e.write(`if (${c} === INVALID) return INVALID;`),c}throw new O("custom check without a predicate or check function")}var Ip=new Set(
["cidrv4","cuid","cuid2","date","datetime","duration","e164","email","emoji","ends_with","guid","includes","ipv4","ksuid","lowercase","mac","nanoid","regex","starts_with","time","ulid","uppercase","uu\
id","xid"]);function vs(e,r,i,o,t=!0){let n=i.format;if(n==="base64"){let s=z(r,xt);return e.write(`if (!${s}(${o})) return INVALID;`),o}if(n==="base64url"){let s=z(r,mr);return e.write(`if (!${s}(${o}\
)) return INVALID;`),o}if(n==="jwt"){let s=z(r,vr),l=z(r,i.alg??null);return e.write(`if (!${s}(${o}, ${l})) return INVALID;`),o}if(n==="ipv6"){let s=z(r,kt);return e.write(`if (!${s}(${o})) return IN\
VALID;`),o}if(n==="cidrv6"){let s=z(r,dr);return e.write(`if (!${s}(${o})) return INVALID;`),o}if(n==="credit_card"){let s=z(r,pr);return e.write(`if (!${s}(${o})) return INVALID;`),o}if(n==="iban"){let s=z(
r,gr);return e.write(`if (!${s}(${o})) return INVALID;`),o}let a=i;if(n==="url"||n==="httpurl"||a.normalize||a.hostname!==void 0||a.protocol!==void 0){let s=z(r,cr),l=z(r,i),d=w(r),m=w(r);if(e.write(`\
const ${d} = ${o}.trim();`),e.write(`const ${m} = ${s}(${d}, ${l});`),e.write(`if (typeof ${m} === "number") return INVALID;`),a.hostname!==void 0){let y=z(r,sr);e.write(`if (!${y}(${m}, ${l}.hostname\
)) return INVALID;`)}if(a.protocol!==void 0){let y=z(r,lr);e.write(`if (!${y}(${m}, ${l}.protocol)) return INVALID;`)}if(!t)return null;let p=w(r),v=a.normalize?`${m}.href`:`${z(r,bt)}(${d})`;return e.
write(`const ${p} = ${v};`),p}let u=i.fn;if(u){if(Te(u))throw new O(`async string format ${n}`);let s=z(r,u);return e.write(`if (!${s}(${o})) return INVALID;`),o}if(Ip.has(n)&&i.pattern){let s=z(r,i.pattern);
return e.write(`${s}.lastIndex = 0;`),e.write(`if (!${s}.test(${o})) return INVALID;`),o}let c=i.format;switch(c){case"regex":throw new O("regex format without a pattern");case"lowercase":e.write(`if \
(${o} !== ${o}.toLowerCase()) return INVALID;`);break;case"uppercase":e.write(`if (${o} !== ${o}.toUpperCase()) return INVALID;`);break;case"includes":e.write(`if (!${o}.includes(${K(i.includes)})) re\
turn INVALID;`);break;case"starts_with":{let s=i.prefix;e.write(`if (${o}.slice(0, ${s.length}) !== ${K(s)}) return INVALID;`);break}case"ends_with":{let s=i.suffix;e.write(`if (${o}.slice(-${s.length}\
) !== ${K(s)}) return INVALID;`);break}default:throw new O(`string format ${c}`)}return o}function E(e,r,i,o,t=!0){let n=i._zod.def,a=n.type;if(n.coerce)throw new O(`coercion (z.coerce.${a}())`);let u=t||
!!n.checks?.length,c;switch(a){case"string":c=wp(e,r,i,o,u);break;case"number":c=zp(e,i,o);break;case"boolean":c=Sp(e,o);break;case"bigint":c=Dp(e,i,o);break;case"symbol":c=Pp(e,o);break;case"undefine\
d":c=jp(e,o);break;case"null":c=Np(e,o);break;case"any":case"unknown":c=o;break;case"never":e.write("return INVALID;"),c=o;break;case"void":c=Up(e,o);break;case"nan":c=Op(e,o);break;case"date":c=Ap(e,
o);break;case"object":c=Tp(e,r,i,o,u);break;case"optional":c=Zp(e,r,i,o,u);break;case"nullable":c=Lp(e,r,i,o,u);break;case"array":c=Vp(e,r,i,o,u);break;case"literal":c=Rp(e,r,i,o);break;case"enum":c=Fp(
e,r,i,o);break;case"readonly":{let s=ls(e,r,i,o),l=w(r);e.write(`const ${l} = Object.freeze(${s});`),c=l;break}case"success":ls(e,r,i,o),c="true";break;case"default":case"prefault":c=Mp(e,r,i,o);break;case"\
nonoptional":c=Jp(e,r,i,o);break;case"tuple":c=Bp(e,r,i,o);break;case"union":c=Kp(e,r,i,o);break;case"intersection":c=Xp(e,r,i,o);break;case"record":c=qp(e,r,i,o);break;case"map":c=Yp(e,r,i,o);break;case"\
set":c=Qp(e,r,i,o);break;case"file":c=eg(e,o);break;case"template_literal":c=tg(e,r,i,o);break;case"lazy":c=rg(e,r,i,o);break;case"pipe":c=ng(e,r,i,o);break;case"custom":c=ig(e,r,i,o);break;case"trans\
form":c=ug(e,r,i,o);break;case"catch":c=ag(e,r,i,o);break;default:throw new O(`schema type ${a}`)}return c===null?null:pp(e,r,i,c)}function wp(e,r,i,o,t=!0){e.write(`if (typeof ${o} !== "string") retu\
rn INVALID;`);let n=i._zod.def;return n.format===void 0?o:vs(e,r,n,o,t)}function zp(e,r,i){e.write(`if (typeof ${i} !== "number" || !Number.isFinite(${i})) return INVALID;`);let o=r._zod.def;return o.
check==="number_format"&&o.format&&gs(e,{format:o.format},i),i}function Sp(e,r){return e.write(`if (typeof ${r} !== "boolean") return INVALID;`),r}function Dp(e,r,i){e.write(`if (typeof ${i} !== "bigi\
nt") return INVALID;`);let o=r._zod.def;if(o.format)switch(o.format){case"int64":e.write(`if (${i} < -9223372036854775808n || ${i} > 9223372036854775807n) return INVALID;`);break;case"uint64":e.write(
`if (${i} < 0n || ${i} > 18446744073709551615n) return INVALID;`);break}return i}function Pp(e,r){return e.write(`if (typeof ${r} !== "symbol") return INVALID;`),r}function jp(e,r){return e.write(`if \
(${r} !== undefined) return INVALID;`),r}function Np(e,r){return e.write(`if (${r} !== null) return INVALID;`),r}function Up(e,r){return e.write(`if (${r} !== undefined) return INVALID;`),r}function Op(e,r){
return e.write(`if (typeof ${r} !== "number" || !Number.isNaN(${r})) return INVALID;`),r}function Ap(e,r){return e.write(`if (!(${r} instanceof Date) || Number.isNaN(${r}.getTime())) return INVALID;`),
r}function Tp(e,r,i,o,t=!0){let n=i._zod.def;e.write(`if (typeof ${o} !== "object" || ${o} === null || Array.isArray(${o})) return INVALID;`);let a=n.shape,u=Object.keys(a),c=Object.getOwnPropertySymbols(
a),s=c.length?[...u,...c]:u,l=x=>typeof x=="symbol"?z(r,x):K(x),d=x=>typeof x=="symbol"?`[${l(x)}]`:K(x),m=a;if(u.includes("__proto__"))throw new O('object shape key "__proto__"');let p=new Map;for(let x of s){
let S=m[x],P=l(x),U=w(r);if(e.write(`const ${U} = ${o}[${P}];`),S._zod.optin!==void 0){let N=w(r);e.write(`let ${N} = (() => {`),e.indented(L=>{let ue=B(L,r,S,U);L.write(`return ${ue};`)}),e.write("})\
();"),S._zod.optout==="optional"?(e.write(`if (${N} === INVALID) {`),e.indented(L=>{L.write(`if (${P} in ${o}) return INVALID;`),L.write(`${N} = undefined;`)}),e.write("}")):e.write(`if (${N} === INVA\
LID) return INVALID;`),p.set(x,N)}else{Cp(S)&&e.write(`if (!(${P} in ${o})) return INVALID;`);let N=B(e,r,S,U,t);N!==null&&p.set(x,N)}}let v=n.catchall,y="none";if(v){let x=v._zod.def.type;if(x==="nev\
er"){let S=u.map(P=>`k !== ${K(P)}`).join(" && ")||"true";e.write(`for (const k in ${o}) {`),e.indented(P=>{P.write(`if (${S}) return INVALID;`)}),e.write("}")}else(x==="unknown"||x==="any")&&!v._zod.
def.checks?.length?y="passthrough":y="schema"}let k=w(r),I=s.some(x=>ss(m[x])||$o(m[x]));if(!t){if(y==="schema"){let x=u.length>0?z(r,new Set(u)):null;e.write(`for (const k in ${o}) {`),e.indented(S=>{
S.write('if (k === "__proto__") continue;'),x&&S.write(`if (${x}.has(k)) continue;`);let P=w(r);S.write(`const ${P} = ${o}[k];`),B(S,r,v,P,!1)}),e.write("}")}return null}if(I){e.write(`const ${k} = {}\
;`);for(let x of s){let S=l(x),P=p.get(x);$o(m[x])?e.write(`if (${S} in ${o}) ${k}[${S}] = ${P};`):ss(m[x])?e.write(`if (${P} !== undefined || ${S} in ${o}) ${k}[${S}] = ${P};`):e.write(`${k}[${S}] = ${P}\
;`)}}else{let x=s.map(S=>`${d(S)}: ${p.get(S)}`).join(", ");e.write(`const ${k} = { ${x} };`)}if(y!=="none"){let x=u.length>0?z(r,new Set(u)):null;e.write(`for (const k in ${o}) {`),e.indented(S=>{if(S.
write('if (k === "__proto__") continue;'),x&&S.write(`if (${x}.has(k)) continue;`),y==="passthrough")S.write(`${k}[k] = ${o}[k];`);else{let P=w(r);S.write(`const ${P} = ${o}[k];`);let U=B(S,r,v,P);S.write(
`${k}[k] = ${U};`)}}),e.write("}")}return k}function Zp(e,r,i,o,t=!0){let n=i._zod.def;if(Ep(i))return E(e,r,n.innerType,o,t);if(n.innerType._zod.optin==="defaulted"){let u=w(r),c=w(r);return e.write(
`let ${u};`),e.write(`if (${o} === undefined) {`),e.indented(s=>{s.write(`const ${c} = (() => {`),s.indented(l=>{let d=E(l,r,n.innerType,o);l.write(`return ${d};`)}),s.write("})();"),s.write(`if (${c}\
 !== INVALID) ${u} = ${c};`)}),e.write("} else {"),e.indented(s=>{let l=E(s,r,n.innerType,o);s.write(`${u} = ${l};`)}),e.write("}"),u}let a=t?w(r):null;return a&&e.write(`let ${a};`),e.write(`if (${o}\
 !== undefined) {`),e.indented(u=>{let c=E(u,r,n.innerType,o,t);a&&c!==null&&u.write(`${a} = ${c};`)}),e.write("}"),a}function Ep(e){return e._zod.traits?.has("$ZodExactOptional")===!0}function Cp(e){
return e._zod.optin===void 0&&Oe(e)}function Oe(e){if(e._zod.def.coerce)return!0;let r=e._zod.def;switch(r.type){case"any":case"unknown":case"undefined":case"void":case"default":case"prefault":case"tr\
ansform":case"custom":case"lazy":return!0;case"string":case"number":case"boolean":case"bigint":case"symbol":case"null":case"never":case"nan":case"date":case"object":case"array":case"tuple":case"record":case"\
map":case"set":case"file":case"template_literal":return!1;case"nonoptional":return r.innerType?Oe(r.innerType):!1;case"literal":return!!r.values?.includes(void 0);case"enum":return!!e._zod.values?.has(
void 0);case"optional":case"nullable":case"readonly":case"success":return r.innerType?Oe(r.innerType):!0;case"catch":return!0;case"union":return r.options?r.options.some(Oe):!0;case"intersection":return!r.
left||!r.right?!0:Oe(r.left)&&Oe(r.right);case"pipe":return r.in?Oe(r.in):!0;default:return!0}}function $o(e){return e._zod.optin==="optional"&&e._zod.optout==="optional"}function ss(e){return(e._zod.
optin!=="defaulted"||e._zod.optout==="optional")&&Ye(e)}function Ye(e){let r=e._zod.def;switch(r.type){case"string":case"number":case"boolean":case"bigint":case"symbol":case"null":case"nan":case"date":case"\
object":case"array":case"tuple":case"record":case"map":case"set":case"file":case"template_literal":case"never":case"success":return!1;case"literal":return!!r.values?.includes(void 0);case"enum":return!!e.
_zod.values?.has(void 0);case"optional":return!0;case"nullable":case"readonly":case"nonoptional":return r.innerType?Ye(r.innerType):!0;case"union":return r.options?r.options.some(Ye):!0;case"intersect\
ion":return!r.left||!r.right||Ye(r.left)||Ye(r.right);case"pipe":return r.out?Ye(r.out):!0;default:return!0}}function Lp(e,r,i,o,t=!0){let n=i._zod.def,a=t?w(r):null;return a&&e.write(`let ${a} = null\
;`),e.write(`if (${o} !== null) {`),e.indented(u=>{let c=E(u,r,n.innerType,o,t);a&&c!==null&&u.write(`${a} = ${c};`)}),e.write("}"),a}function _o(e,r,i){for(let[o,t]of Fe(r._zod.def.checks))e.write(`i\
f (${i} > ${ye(o,t._zod.def.check)}) return INVALID;`)}function Vp(e,r,i,o,t=!0){let n=i._zod.def;e.write(`if (!Array.isArray(${o})) return INVALID;`),_o(e,i,`${o}.length`);let a=t?w(r):null,u=w(r),c=w(
r);return a&&e.write(`const ${a} = new Array(${o}.length);`),e.write(`for (let ${u} = 0; ${u} < ${o}.length; ${u}++) {`),e.indented(s=>{s.write(`const ${c} = ${o}[${u}];`);let l=B(s,r,n.element,c,t);a&&
l!==null&&s.write(`${a}[${u}] = ${l};`)}),e.write("}"),a}function Rp(e,r,i,o){let n=i._zod.def.values;if(n.length!==1){let u=z(r,new Set(n));return e.write(`if (!${u}.has(${o})) return INVALID;`),o}let a=n[0];
if(typeof a=="number"&&Number.isNaN(a)){let u=z(r,new Set(n));return e.write(`if (!${u}.has(${o})) return INVALID;`),o}if(typeof a=="string")e.write(`if (${o} !== ${K(a)}) return INVALID;`);else if(typeof a==
"number"||typeof a=="boolean")e.write(`if (${o} !== ${a}) return INVALID;`);else if(a===null)e.write(`if (${o} !== null) return INVALID;`);else if(a===void 0)e.write(`if (${o} !== undefined) return IN\
VALID;`);else if(typeof a=="bigint")e.write(`if (${o} !== ${a}n) return INVALID;`);else throw new O(`literal type ${typeof a}`);return o}function Fp(e,r,i,o){let t=i._zod.values;if(!t)throw new O("enu\
m schema without enumerated values");let n=z(r,t);return e.write(`if (!${n}.has(${o})) return INVALID;`),o}function ls(e,r,i,o){let t=i._zod.def;return E(e,r,t.innerType,o)}function Mp(e,r,i,o){let t=i.
_zod.def,a=Object.getOwnPropertyDescriptor(i._zod.def,"defaultValue")?()=>i._zod.def.defaultValue:void 0;if(i._zod.def.type==="prefault"){if(!a)return E(e,r,t.innerType,o);let c=z(r,a),s=w(r);return e.
write(`let ${s} = ${o};`),e.write(`if (${o} === undefined) ${s} = ${c}();`),E(e,r,t.innerType,s)}let u=w(r);if(a){let c=z(r,a),s=z(r,st);e.write(`let ${u};`),e.write(`if (${o} === undefined) {`),e.indented(
l=>{l.write(`${u} = ${s}(${c}());`)}),e.write("} else {"),e.indented(l=>{let d=E(l,r,t.innerType,o);l.write(`${u} = ${d} === undefined ? ${s}(${c}()) : ${d};`)}),e.write("}")}else e.write(`let ${u};`),
e.write(`if (${o} !== undefined) {`),e.indented(c=>{let s=E(c,r,t.innerType,o);c.write(`${u} = ${s};`)}),e.write("}");return u}function Jp(e,r,i,o){let t=i._zod.def,n=E(e,r,t.innerType,o),a=w(r);return e.
write(`const ${a} = ${n};`),e.write(`if (${a} === undefined) return INVALID;`),a}function Bp(e,r,i,o){let t=i._zod.def,n=t.items,a=t.rest;e.write(`if (!Array.isArray(${o})) return INVALID;`);let u=ds(
n,"optin"),c=ds(n,"optout");a?e.write(`if (${o}.length < ${u}) return INVALID;`):e.write(`if (${o}.length < ${u} || ${o}.length > ${n.length}) return INVALID;`);let s=w(r);e.write(`const ${s} = [];`);
for(let l=0;l<n.length;l++){let d=n[l];if(l>=c)e.write(`if (${s}.length === ${l}) {`),e.indented(m=>{m.write(`if (${l} < ${o}.length) {`),m.indented(p=>{let v=w(r);p.write(`const ${v} = ${o}[${l}];`);
let y=B(p,r,d,v);p.write(`${s}[${l}] = ${y};`)}),m.write("} else {"),m.indented(p=>{if($o(d)){p.write(`${s}.length = ${l};`);return}let v=w(r),y=w(r);p.write(`const ${v} = undefined;`),p.write(`const ${y}\
 = (() => {`),p.indented(k=>{let I=B(k,r,d,v);k.write(`return ${I};`)}),p.write("})();"),p.write(`if (${y} === INVALID || ${y} === undefined) ${s}.length = ${l};`),p.write(`else ${s}[${l}] = ${y};`)}),
m.write("}")}),e.write("}");else{let m=w(r);e.write(`const ${m} = ${o}[${l}];`);let p=B(e,r,d,m);e.write(`${s}[${l}] = ${p};`)}}if(a){let l=w(r),d=w(r);e.write(`for (let ${l} = ${n.length}; ${l} < ${o}\
.length; ${l}++) {`),e.indented(m=>{m.write(`const ${d} = ${o}[${l}];`);let p=B(m,r,a,d);m.write(`${s}[${l}] = ${p};`)}),e.write("}")}return s}function ds(e,r){for(let i=e.length-1;i>=0;i--)if(!(r==="\
optin"?e[i]._zod.optin!==void 0:e[i]._zod.optout==="optional"))return i+1;return 0}function Kp(e,r,i,o){let t=i._zod.def,n=t.options;if(t.discriminator)return Gp(e,r,t,o);if(t.inclusive===!1)throw new O(
"exclusive unions (z.xor)");if(n.length===0)return e.write("return INVALID;"),o;if(n.length===1)return E(e,r,n[0],o);if(n.every(c=>c._zod.def.type==="literal"&&!c._zod.def.checks?.length)){let c=new Set(
n.flatMap(l=>l._zod.def.values)),s=z(r,c);return e.write(`if (!${s}.has(${o})) return INVALID;`),o}let u=w(r);e.write(`let ${u};`);for(let c=0;c<n.length;c++){let s=n[c];c===0?e.write(`${u} = (() => {`):
e.write(`if (${u} === INVALID) ${u} = (() => {`),e.indented(l=>{let d=E(l,r,s,o);l.write(`return ${d};`)}),e.write("})();")}return e.write(`if (${u} === INVALID) return INVALID;`),u}function Gp(e,r,i,o){
if(i.unionFallback)throw new O("discriminated union with unionFallback");if(i.options.length===0)return e.write("return INVALID;"),o;let t=w(r),n=w(r);e.write(`const ${t} = ${o}?.[${K(i.discriminator)}\
];`),e.write(`let ${n};`);let a=!0,u=new Set;for(let c of i.options){let s=c._zod.propValues?.[i.discriminator];if(!s||s.size===0)throw new O("discriminated union option without static discriminator v\
alues");for(let m of s){if(u.has(m))throw new O(`duplicate discriminator value ${String(m)}`);u.add(m)}let l=Array.from(s,m=>Wp(r,t,m)),d=a?"if":"else if";e.write(`${d} (${l.join(" || ")}) {`),e.indented(
m=>{let p=E(m,r,c,o);m.write(`${n} = ${p};`)}),e.write("}"),a=!1}return e.write("else { return INVALID; }"),n}function Wp(e,r,i){if(typeof i=="string")return`${r} === ${K(i)}`;if(typeof i=="number")return Number.
isNaN(i)?`Number.isNaN(${r})`:`${r} === ${i}`;if(typeof i=="boolean")return`${r} === ${i}`;if(i===null)return`${r} === null`;if(i===void 0)return`${r} === undefined`;if(typeof i=="bigint")return`${r} \
=== ${i}n`;if(typeof i=="symbol"){let o=z(e,i);return`${r} === ${o}`}throw new O(`literal discriminator value ${String(i)}`)}function Xp(e,r,i,o){let t=i._zod.def;r.definite=!1;let n=B(e,r,t.left,o),a=B(
e,r,t.right,o),u=z(r,Xe),c=w(r);return e.write(`const ${c} = ${u}(${n}, ${a});`),e.write(`if (!${c}.valid) return INVALID;`),`${c}.data`}function qp(e,r,i,o){let t=i._zod.def,n=z(r,ce);e.write(`if (!${n}\
(${o})) return INVALID;`);let a=w(r),u=w(r),c=w(r);e.write(`const ${a} = {};`);let s=t,l=s.partial?void 0:t.keyType._zod.values;if(l){let p=[];for(let y of l){if(!(typeof y=="string"||typeof y=="numbe\
r"||typeof y=="symbol"))throw new O(`record key value ${String(y)}`);let k=typeof y=="number"?y.toString():y;if(k==="__proto__")throw new O('record key "__proto__"');p.push(k);let I=z(r,y),x=E(e,r,t.keyType,
I),S=w(r);e.write(`const ${S} = ${o}[${Hp(r,k)}];`);let P=B(e,r,t.valueType,S);e.write(`${a}[${x}] = ${P};`)}let v=z(r,new Set(p));return e.write(`for (const ${u} in ${o}) {`),e.indented(y=>{y.write(`\
if (${v}.has(${u})) continue;`),s.mode==="loose"?y.write(`if (${u} !== "__proto__") ${a}[${u}] = ${o}[${u}];`):y.write("return INVALID;")}),e.write("}"),a}let d=t.keyType._zod.def;if(!(d.type==="strin\
g"&&d.format===void 0&&!d.coerce&&(d.checks?.length??0)===0)){let p=t.mode==="loose",v=Or(t.keyType);v.definite===!1&&(r.definite=!1);let y=z(r,v),k=z(r,fe),I=w(r);return fs(e,r,o,u,x=>{x.write(`let ${I}\
 = ${y}(${u});`),x.write(`if (${I} === INVALID && typeof ${u} === "string" && ${k}.test(${u})) ${I} = ${y}(Number(${u}));`),p?x.write(`if (${I} === INVALID) { ${a}[${u}] = ${o}[${u}]; continue; }`):x.
write(`if (${I} === INVALID) return INVALID;`),x.write(`if (${I} === "__proto__") continue;`);let S=w(r);x.write(`const ${S} = ${o}[${u}];`);let P=B(x,r,t.valueType,S);x.write(`${a}[${I}] = ${P};`)}),
a}return fs(e,r,o,u,p=>{p.write(`const ${c} = ${o}[${u}];`);let v=B(p,r,t.valueType,c);p.write(`${a}[${u}] = ${v};`)},"return INVALID;"),a}function fs(e,r,i,o,t,n){let a=z(r,Object.prototype.propertyIsEnumerable),
u=w(r),c=w(r),s=w(r);e.write(`const ${u} = Object.getOwnPropertySymbols(${i});`),e.write(`const ${c} = Object.getOwnPropertyNames(${i});`),e.write(`for (let ${s} = 0; ${s} < ${c}.length; ${s}++) {`),e.
indented(l=>{l.write(`const ${o} = ${c}[${s}];`),l.write(`if (${o} === "__proto__" || !${a}.call(${i}, ${o})) continue;`),t(l)}),e.write("}"),e.write(`for (let ${s} = 0; ${s} < ${u}.length; ${s}++) {`),
e.indented(l=>{l.write(`const ${o} = ${u}[${s}];`),l.write(`if (!${a}.call(${i}, ${o})) continue;`),n?l.write(n):t(l)}),e.write("}")}function Hp(e,r){return typeof r=="string"?K(r):z(e,r)}function Yp(e,r,i,o){
let t=i._zod.def;e.write(`if (!(${o} instanceof Map)) return INVALID;`),_o(e,i,`${o}.size`);let n=w(r),a=w(r),u=w(r);return e.write(`const ${n} = new Map();`),e.write(`for (const [${a}, ${u}] of ${o})\
 {`),e.indented(c=>{let s=E(c,r,t.keyType,a),l=E(c,r,t.valueType,u);c.write(`${n}.set(${s}, ${l});`)}),e.write("}"),n}function Qp(e,r,i,o){let t=i._zod.def;e.write(`if (!(${o} instanceof Set)) return \
INVALID;`),_o(e,i,`${o}.size`);let n=w(r),a=w(r);return e.write(`const ${n} = new Set();`),e.write(`for (const ${a} of ${o}) {`),e.indented(u=>{let c=E(u,r,t.valueType,a);u.write(`${n}.add(${c});`)}),
e.write("}"),n}function eg(e,r){return e.write(`if (!(${r} instanceof File)) return INVALID;`),r}function tg(e,r,i,o){e.write(`if (typeof ${o} !== "string") return INVALID;`);let t=i._zod.pattern;if(t){
let n=z(r,t);e.write(`${n}.lastIndex = 0;`),e.write(`if (!${n}.test(${o})) return INVALID;`)}return o}function rg(e,r,i,o){let t=i._zod.def,n=Ae(r,t.getter),a=z(r,{parser:null});e.write(`if (!${a}.par\
ser) {`),e.indented(c=>{c.write(`const inner = ${n}();`),c.write(`${a}.parser = function(input) {`),c.indented(s=>{s.write("const result = inner._zod.run({ value: input, issues: [] }, {});"),s.write("\
return result.issues.length === 0 ? result.value : INVALID;")}),c.write("};")}),e.write("}");let u=w(r);return e.write(`const ${u} = ${a}.parser(${o});`),e.write(`if (${u} === INVALID) return INVALID;`),
u}function ng(e,r,i,o){let t=i._zod.def,n=E(e,r,t.in,o);if(t.transform){if(Te(t.transform))throw new me("z.compile: async transforms in pipes are not supported");let a=t.transform,c=Ae(r,l=>{let d={value:l,
issues:[],addIssue:ho},m=a(l,d);return m instanceof Promise?re:d.issues.length===0?m:re}),s=w(r);return e.write(`const ${s} = ${c}(${n});`),e.write(`if (${s} === INVALID) return INVALID;`),E(e,r,t.out,
s)}else return E(e,r,t.out,n)}function Te(e){return typeof e=="function"&&(e.constructor.name==="AsyncFunction"||e[Symbol.toStringTag]==="AsyncFunction")}function ig(e,r,i,o){let t=i._zod.def;if(t.fn){
if(Te(t.fn))throw new me("z.compile: async custom predicates are not supported");let n=Ae(r,t.fn),a=z(r,vo),u=w(r);e.write(`const ${u} = ${n}(${o});`),e.write(`if (${u} instanceof Promise) ${a}();`),e.
write(`if (!${u}) return INVALID;`)}else throw new O("custom schema without a predicate function");return o}function og(e,r,i){let o=e._zod.run({value:i,issues:[]},{});if(o&&typeof o.then=="function")
return re;let t=o;return t.issues.length===0?t.value:r()}function ag(e,r,i,o){let t=i._zod.def;if(!t.catchValue[Et])throw new O("catch with a callback (only a constant catch value compiles)",!1);let n=w(
r);e.write(`let ${n} = (() => {`),e.indented(s=>{let l=B(s,r,t.innerType,o);s.write(`return ${l};`)}),e.write("})();");let a=z(r,t.innerType),u=Ae(r,t.catchValue),c=z(r,og);return e.write(`if (${n} ==\
= INVALID) {`),e.indented(s=>{s.write(`${n} = ${c}(${a}, ${u}, ${o});`),s.write(`if (${n} === INVALID) return INVALID;`)}),e.write("}"),n}function ug(e,r,i,o){let t=i._zod.def;if(t.transform){if(Te(t.
transform))throw new me("z.compile: async transforms are not supported");let n=t.transform,u=Ae(r,s=>{let l={value:s,issues:[],addIssue:ho},d=n(s,l);return d instanceof Promise?re:l.issues.length===0?
d:re}),c=w(r);return e.write(`const ${c} = ${u}(${o});`),e.write(`if (${c} === INVALID) return INVALID;`),c}return o}function Ar(e){return e.checks&&(e.checks=[...e.checks]),e}function yo(e,r){return new e(Ar({type:"string",...b(r)}))}function bo(e,r){return new e(Ar({type:"string",coerce:!0,...b(r)}))}function ko(e,r){
return new e({type:"string",format:"email",check:"string_format",abort:!1,...b(r)})}function xo(e,r){return new e({type:"string",format:"guid",check:"string_format",abort:!1,...b(r)})}function Io(e,r){
return new e({type:"string",format:"uuid",check:"string_format",abort:!1,...b(r)})}function wo(e,r){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...b(r)})}function zo(e,r){
return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...b(r)})}function So(e,r){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...b(
r)})}function Do(e,r){return new e({type:"string",format:"url",check:"string_format",abort:!1,...b(r)})}function Po(e,r){return new e({type:"string",format:"emoji",check:"string_format",abort:!1,...b(
r)})}function jo(e,r){return new e({type:"string",format:"nanoid",check:"string_format",abort:!1,...b(r)})}function No(e,r){return new e({type:"string",format:"cuid",check:"string_format",abort:!1,...b(
r)})}function Uo(e,r){return new e({type:"string",format:"cuid2",check:"string_format",abort:!1,...b(r)})}function Oo(e,r){return new e({type:"string",format:"ulid",check:"string_format",abort:!1,...b(
r)})}function Ao(e,r){return new e({type:"string",format:"xid",check:"string_format",abort:!1,...b(r)})}function To(e,r){return new e({type:"string",format:"ksuid",check:"string_format",abort:!1,...b(
r)})}function Zo(e,r){return new e({type:"string",format:"ipv4",check:"string_format",abort:!1,...b(r)})}function Eo(e,r){return new e({type:"string",format:"ipv6",check:"string_format",abort:!1,...b(
r)})}function $s(e,r){return new e({type:"string",format:"mac",check:"string_format",abort:!1,...b(r)})}function Co(e,r){return new e({type:"string",format:"cidrv4",check:"string_format",abort:!1,...b(
r)})}function Lo(e,r){return new e({type:"string",format:"cidrv6",check:"string_format",abort:!1,...b(r)})}function Vo(e,r){return new e({type:"string",format:"base64",check:"string_format",abort:!1,...b(
r)})}function Ro(e,r){return new e({type:"string",format:"base64url",check:"string_format",abort:!1,...b(r)})}function Fo(e,r){return new e({type:"string",format:"e164",check:"string_format",abort:!1,
...b(r)})}function hs(e,r){return new e({type:"string",format:"credit_card",check:"string_format",abort:!1,...b(r)})}function _s(e,r){return new e({type:"string",format:"iban",check:"string_format",abort:!1,
...b(r)})}function Mo(e,r){return new e({type:"string",format:"jwt",check:"string_format",abort:!1,...b(r)})}var cg={Any:null,Minute:-1,Second:0,Millisecond:3,Microsecond:6};function Jo(e,r){return new e(
{type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...b(r)})}function Bo(e,r){return new e({type:"string",format:"date",check:"string_format",...b(r)})}function Ko(e,r){
return new e({type:"string",format:"time",check:"string_format",precision:null,...b(r)})}function Go(e,r){return new e({type:"string",format:"duration",check:"string_format",...b(r)})}function Wo(e,r){
return new e(Ar({type:"number",checks:[],...b(r)}))}function Xo(e,r){return new e(Ar({type:"number",coerce:!0,checks:[],...b(r)}))}function qo(e,r){return new e({type:"number",check:"number_format",abort:!1,
format:"safeint",...b(r)})}function ys(e,r){return new e({type:"number",check:"number_format",abort:!1,format:"float32",...b(r)})}function bs(e,r){return new e({type:"number",check:"number_format",abort:!1,
format:"float64",...b(r)})}function ks(e,r){return new e({type:"number",check:"number_format",abort:!1,format:"int32",...b(r)})}function xs(e,r){return new e({type:"number",check:"number_format",abort:!1,
format:"uint32",...b(r)})}function Ho(e,r){return new e({type:"boolean",...b(r)})}function Yo(e,r){return new e({type:"boolean",coerce:!0,...b(r)})}function Is(e,r){return new e({type:"bigint",...b(r)})}
function Qo(e,r){return new e({type:"bigint",coerce:!0,...b(r)})}function ws(e,r){return new e({type:"bigint",check:"bigint_format",abort:!1,format:"int64",...b(r)})}function zs(e,r){return new e({type:"\
bigint",check:"bigint_format",abort:!1,format:"uint64",...b(r)})}function Ss(e,r){return new e({type:"symbol",...b(r)})}function Ds(e,r){return new e({type:"undefined",...b(r)})}function Ps(e,r){return new e(
{type:"null",...b(r)})}function js(e){return new e({type:"any"})}function ea(e){return new e({type:"unknown"})}function ta(e,r){return new e({type:"never",...b(r)})}function Ns(e,r){return new e({type:"\
void",...b(r)})}function Us(e,r){return new e({type:"date",...b(r)})}function ra(e,r){return new e({type:"date",coerce:!0,...b(r)})}function Os(e,r){return new e({type:"nan",...b(r)})}function be(e,r){
return new tr({check:"less_than",...b(r),value:e,inclusive:!1})}function oe(e,r){return new tr({check:"less_than",...b(r),value:e,inclusive:!0})}function ke(e,r){return new rr({check:"greater_than",...b(r),value:e,inclusive:!1})}function ae(e,r){return new rr({check:"greater_than",...b(r),value:e,inclusive:!0})}function As(e){return ke(0,e)}function Ts(e){return be(0,e)}function Zs(e){return oe(0,e)}function Es(e){return ae(0,e)}function Qe(e,r){return new Yn({check:"multiple_of",...b(r),value:e})}function na(e,r){
return new ti({check:"max_size",...b(r),maximum:e})}function ia(e,r){return new ri({check:"min_size",...b(r),minimum:e})}function oa(e,r){return new ni({check:"size_equals",...b(r),size:e})}function jt(e,r){
return new ii({check:"max_length",...b(r),maximum:e})}function Ze(e,r){return new oi({check:"min_length",...b(r),minimum:e})}function Nt(e,r){return new ai({check:"length_equals",...b(r),length:e})}function Tr(e,r){
return new ui({check:"string_format",format:"regex",...b(r),pattern:e})}function Zr(e){return new ci({check:"string_format",format:"lowercase",...b(e)})}function Er(e){return new si({check:"string_for\
mat",format:"uppercase",...b(e)})}function Cr(e,r){return new li({check:"string_format",format:"includes",...b(r),includes:e})}function Lr(e,r){return new di({check:"string_format",format:"starts_with",
...b(r),prefix:e})}function Vr(e,r){return new fi({check:"string_format",format:"ends_with",...b(r),suffix:e})}function Cs(e,r,i){return new mi({check:"property",property:e,schema:r,...b(i)})}function aa(e,r){
return new pi({check:"properties",shape:e,...b(r)})}function ua(e,r){return new gi({check:"mime_type",mime:e,...b(r)})}function pe(e){return new vi({check:"overwrite",tx:e})}function Rr(e){return pe(r=>r.
normalize(e))}function Fr(){return pe(e=>e.trim())}function Mr(){return pe(e=>e.toLowerCase())}function Jr(){return pe(e=>e.toUpperCase())}function Br(){return pe(e=>on(e))}function ca(e,r,i){return new e(
{type:"array",element:r,...b(i)})}function sg(e,r,i){return new e({type:"union",options:r,...b(i)})}function lg(e,r,i){return new e({type:"union",options:r,inclusive:!1,...b(i)})}function dg(e,r,i,o){
return new e({type:"union",options:i,discriminator:r,...b(o)})}function fg(e,r,i){return new e({type:"intersection",left:r,right:i})}function mg(e,r,i,o){let t=i instanceof D,n=t?o:i,a=t?i:null;return new e(
{type:"tuple",items:r,rest:a,...b(n)})}function pg(e,r,i,o){return new e({type:"record",keyType:r,valueType:i,...b(o)})}function gg(e,r,i,o){return new e({type:"map",keyType:r,valueType:i,...b(o)})}function vg(e,r,i){
return new e({type:"set",valueType:r,...b(i)})}function $g(e,r,i){let o=Array.isArray(r)?Object.fromEntries(r.map(t=>[t,t])):r;return new e({type:"enum",entries:o,...b(i)})}function hg(e,r,i){return new e(
{type:"enum",entries:r,...b(i)})}function _g(e,r,i){return new e({type:"literal",values:Array.isArray(r)?r:[r],...b(i)})}function Ls(e,r){return new e({type:"file",...b(r)})}function yg(e,r){return new e(
{type:"transform",transform:r})}function bg(e,r){return new e({type:"optional",innerType:r})}function kg(e,r){return new e({type:"nullable",innerType:r})}function xg(e,r,i){return new e({type:"default",
innerType:r,get defaultValue(){return typeof i=="function"?i():st(i)}})}function Ig(e,r,i){return new e({type:"nonoptional",innerType:r,...b(i)})}function wg(e,r){return new e({type:"success",innerType:r})}
function zg(e,r,i){return new e({type:"catch",innerType:r,catchValue:typeof i=="function"?i:dn(i)})}function Sg(e,r,i){return new e({type:"pipe",in:r,out:i})}function Dg(e,r){return new e({type:"reado\
nly",innerType:r})}function Pg(e,r,i){return new e({type:"template_literal",parts:r,...b(i)})}function jg(e,r){return new e({type:"lazy",getter:r})}function Ng(e,r){return new e({type:"promise",innerType:r})}
function Vs(e,r,i){let o=b(i);return o.abort??(o.abort=!0),new e({type:"custom",check:"custom",fn:r,...o})}function sa(e,r,i){return new e({type:"custom",check:"custom",fn:r,...b(i)})}function la(e,r){
let i=Rs(o=>(o.addIssue=t=>{if(typeof t=="string")o.issues.push(Me(t,o.value,i._zod.def));else{let n=t;n.fatal&&(n.continue=!1),n.code??(n.code="custom"),"input"in n||(n.input=o.value),n.inst??(n.inst=
i),n.continue??(n.continue=!i._zod.def.abort),o.issues.push(Me(n))}},e(o.value,o)),r);return i}function Rs(e,r){let i=new Z({check:"custom",...b(r)});return i._zod.check=e,i}function Fs(e){let r=new Z(
{check:"describe"});return r._zod.onattach=[i=>{let o=te.get(i)??{};te.add(i,{...o,description:e})}],r._zod.check=()=>{},r}function Ms(e){let r=new Z({check:"meta"});return r._zod.onattach=[i=>{let o=te.
get(i)??{};te.add(i,{...o,...e})}],r._zod.check=()=>{},r}function Js(e,r){let i=b(r),o=i.truthy??["true","1","yes","on","y","enabled"],t=i.falsy??["false","0","no","off","n","disabled"];i.case!=="sens\
itive"&&(o=o.map(p=>typeof p=="string"?p.toLowerCase():p),t=t.map(p=>typeof p=="string"?p.toLowerCase():p));let n=new Set(o),a=new Set(t),u=e.Codec??br,c=e.Boolean??wt,s=e.String??Ue,l=new s({type:"st\
ring",error:i.error}),d=new c({type:"boolean",error:i.error}),m=new u({type:"pipe",in:l,out:d,transform:((p,v)=>{let y=p;return i.case!=="sensitive"&&(y=y.toLowerCase()),n.has(y)?!0:a.has(y)?!1:(v.issues.
push({code:"invalid_value",expected:"stringbool",values:[...n,...a],input:v.value,inst:m,continue:!1}),{})}),reverseTransform:((p,v)=>p===!0?o[0]||"true":t[0]||"false"),error:i.error});return m._zod.bag.
truthy=o,m._zod.bag.falsy=t,m._zod.bag.case=i.case??"insensitive",m}function Bs(e,r,i,o={}){let t=b(o),n={check:"string_format",type:"string",format:r,fn:typeof i=="function"?i:u=>i.test(u),...t};return i instanceof
RegExp&&(n.pattern=i),new e(n)}function Ut(e,...r){for(let i of r)for(let o of Reflect.ownKeys(i))Object.prototype.propertyIsEnumerable.call(i,o)&&X(e,o,i[o]);return e}function xe(e){let r=e?.target??"draft-2020-12";return r==="dra\
ft-4"&&(r="draft-04"),r==="draft-7"&&(r="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??te,target:r,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.
io??"output",counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}
function R(e,r,i,o,t){let n=typeof r.unrepresentable=="function"?r.unrepresentable({zodSchema:e,path:o.path,message:t}):r.unrepresentable;if(n==="any")return!1;if(n===void 0||n==="throw")throw new Error(
t);return Object.assign(i,n),!0}function T(e,r,i={path:[],schemaPath:[]}){var o;let t=e._zod.def,n=r.seen.get(e);if(n)return n.count++,i.schemaPath.includes(e)&&(n.cycle=i.path),n.schema;let a={schema:{},
count:1,cycle:void 0,path:i.path};r.seen.set(e,a),r.sharedDefsExtractedFor=void 0,r.sharedEmitDoneFor=void 0;let u=e._zod.toJSONSchema?.();if(u)a.schema=u;else{let l={...i,schemaPath:[...i.schemaPath,
e],path:i.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(r,a.schema,l);else{let m=a.schema,p=r.processors[t.type];if(!p)throw new Error(`[toJSONSchema]: Non-representable type encountered:\
 ${t.type}`);p(e,r,m,l)}let d=e._zod.parent;d&&(a.ref||(a.ref=d),T(d,r,l),r.seen.get(d).isParent=!0)}let c=r.metadataRegistry.get(e);return c&&Ut(a.schema,c),r.io==="input"&&W(e)&&(delete a.schema.examples,
delete a.schema.default),r.io==="input"&&"_prefault"in a.schema&&((o=a.schema).default??(o.default=a.schema._prefault)),delete a.schema._prefault,r.seen.get(e).schema}function Ks(e){return e.replace(/~/g,"~0").replace(/\//g,"~1")}function Ie(e,r){let i=e.seen.get(r);if(!i)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===
e.external)return;let o=new Map;for(let a of e.seen.entries()){let u=e.metadataRegistry.get(a[0])?.id;if(u){let c=o.get(u);if(c&&c!==a[0])throw new Error(`Duplicate schema id "${u}" detected during JS\
ON Schema conversion. Two different schemas cannot share the same id when converted together.`);o.set(u,a[0])}}let t=a=>{let u=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){let d=e.external.
registry.get(a[0])?.id,m=e.external.uri??(v=>v);if(d)return{ref:m(d)};let p=a[1].defId??a[1].schema.id??`schema${e.counter++}`;return a[1].defId=p,{defId:p,ref:`${m("__shared")}#/${u}/${Ks(p)}`}}let c="\
#",s=`${c}/${u}/`;if(a[1]===i&&!a[1].schema.id)return{ref:c};let l=a[1].schema.id??`__schema${e.counter++}`;return{defId:l,ref:s+Ks(l)}},n=a=>{if(a[1].schema.$ref)return;let u=a[1],{ref:c,defId:s}=t(a);
u.def={...u.schema},s&&(u.defId=s);let l=u.schema;for(let d in l)delete l[d];l.$ref=c};if(e.cycles==="throw")for(let a of e.seen.entries()){let u=a[1];if(u.cycle)throw new Error(`Cycle detected: #/${u.
cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let a of e.seen.entries()){let u=a[1];if(r===a[0]){n(a);continue}if(e.external){let s=e.external.registry.get(a[0])?.
id;if(r!==a[0]&&s){n(a);continue}}if(e.metadataRegistry.get(a[0])?.id){n(a);continue}if(u.cycle){n(a);continue}u.count>1&&e.reused==="ref"&&n(a)}e.external&&(e.sharedDefsExtractedFor=e.external)}function Xs(e){
let r=e.anyOf;if(!Array.isArray(r)||r.length===0||e.type!==void 0)return;let i=[];for(let o of r){if(!o||typeof o!="object")return;Xs(o);let t=Object.keys(o);if(t.length!==1||t[0]!=="type")return;let n=o.
type;for(let a of Array.isArray(n)?n:[n]){if(typeof a!="string")return;i.includes(a)||i.push(a)}}delete e.anyOf,e.type=i.length===1?i[0]:i}var qs=new Set(["type","properties","required","additionalPro\
perties"]),Gs=["oneOf","anyOf"];function Ws(e){let r=e.additionalProperties;return r===void 0||r===!1||typeof r!="object"||r===null?null:Object.keys(r).length?r:null}function da(e){let r=[];for(let n of e){
if(typeof n!="object"||n.type!=="object")return null;for(let a in n)if(!qs.has(a))return null;r.push(n)}let i={},o=new Set;for(let n of r){for(let a in n.properties){if(Object.prototype.hasOwnProperty.
call(i,a))continue;let u=[];for(let s of r){let l=s.properties?.[a]??Ws(s);l!=null&&(u.some(d=>JSON.stringify(d)===JSON.stringify(l))||u.push(l))}let c=u.length===1?u[0]:da(u)??{allOf:u};X(i,a,c)}for(let a of n.
required??[])o.add(a)}let t={type:"object",properties:i};if(o.size&&(t.required=[...o]),r.every(n=>n.additionalProperties===!1))t.additionalProperties=!1;else{let n=[];for(let a of r){let u=Ws(a);u&&!n.
some(c=>JSON.stringify(c)===JSON.stringify(u))&&n.push(u)}n.length===1?t.additionalProperties=n[0]:n.length>1&&(t.additionalProperties={allOf:n})}return t}function Ug(e){let r=e.allOf;if(!Array.isArray(
r)||r.length<2)return;for(let t of qs)if(t in e)return;let i=r.filter(t=>Gs.some(n=>Array.isArray(t[n]))),o=null;if(!i.length)o=da(r);else{let t=i[0],n=Gs.find(c=>Array.isArray(t[c]));if(Object.keys(t).
length!==1)return;let a=r.filter(c=>c!==t),u=t[n].map(c=>da([...a,c]));if(u.some(c=>!c))return;o={[n]:u}}o&&(delete e.allOf,Ut(e,o))}function we(e,r){let i=e.seen.get(r);if(!i)throw new Error("Unproce\
ssed schema. This is a bug in Zod.");let o=u=>{let c=e.seen.get(u);if(c.ref===null)return;let s=c.def??c.schema,l={...s},d=c.ref;if(c.ref=null,d){o(d);let p=e.seen.get(d),v=p.schema;if(v.$ref&&(e.target===
"draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(s.allOf=s.allOf??[],s.allOf.push(v)):Ut(s,v),Ut(s,l),u._zod.parent===d)for(let k in s)k==="$ref"||k==="allOf"||k in l||delete s[k];if(v.$ref&&
p.def)for(let k in s)k==="$ref"||k==="allOf"||k in p.def&&JSON.stringify(s[k])===JSON.stringify(p.def[k])&&delete s[k]}let m=u._zod.parent;if(m&&m!==d){o(m);let p=e.seen.get(m);if(p?.schema.$ref&&(s.$ref=
p.schema.$ref,p.def))for(let v in s)v==="$ref"||v==="allOf"||v in p.def&&JSON.stringify(s[v])===JSON.stringify(p.def[v])&&delete s[v]}e.override({zodSchema:u,jsonSchema:s,path:c.path??[]})};if(!e.external||
e.sharedEmitDoneFor!==e.external){for(let u of[...e.seen.entries()].reverse())o(u[0]);if(e.target!=="openapi-3.0")for(let u of e.seen.entries())Xs(u[1].def??u[1].schema);for(let u of e.deferred)u();if(e.
intersections.length){let u=new Map;for(let c of e.seen.values())for(let s of[c.schema,c.def]){let l=s?.allOf;if(!Array.isArray(l))continue;let d=u.get(l);d?d.push(s):u.set(l,[s])}for(let c of e.intersections)
for(let s of u.get(c)??[])Ug(s)}}let t={};if(e.target==="draft-2020-12"?t.$schema="https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?t.$schema="http://json-schema.org/draft-07/schema\
#":e.target==="draft-04"?t.$schema="http://json-schema.org/draft-04/schema#":e.target,e.external?.uri){let u=e.external.registry.get(r)?.id;if(!u)throw new Error("Schema is missing an `id` property");
t.$id=e.external.uri(u)}Ut(t,i.defId?i.schema:i.def??i.schema);let n=e.metadataRegistry.get(r)?.id;n!==void 0&&t.id===n&&delete t.id;let a=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.
external)for(let u of e.seen.entries()){let c=u[1];c.def&&c.defId&&(c.def.id===c.defId&&delete c.def.id,X(a,c.defId,c.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(a).length>
0&&(e.target==="draft-2020-12"?t.$defs=a:t.definitions=a);try{let u=JSON.parse(JSON.stringify(t));return Object.defineProperty(u,"~standard",{value:{...r["~standard"],jsonSchema:{input:et(r,"input",e.
processors),output:et(r,"output",e.processors)}},enumerable:!1,writable:!1}),u}catch{throw new Error("Error converting schema to JSON.")}}function W(e,r){let i=r??{seen:new Set};if(i.seen.has(e))return!1;
i.seen.add(e);let o=e._zod.def;if(o.type==="transform")return!0;if(o.type==="array")return W(o.element,i);if(o.type==="set")return W(o.valueType,i);if(o.type==="lazy")return W(o.getter(),i);if(o.type===
"promise"||o.type==="optional"||o.type==="nonoptional"||o.type==="nullable"||o.type==="readonly"||o.type==="default"||o.type==="prefault"||o.type==="catch")return W(o.innerType,i);if(o.type==="interse\
ction")return W(o.left,i)||W(o.right,i);if(o.type==="record"||o.type==="map")return W(o.keyType,i)||W(o.valueType,i);if(o.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:W(o.in,i)||W(o.out,i);if(o.
type==="object"){for(let t in o.shape)if(W(o.shape[t],i))return!0;return!1}if(o.type==="union"){for(let t of o.options)if(W(t,i))return!0;return!1}if(o.type==="tuple"){for(let t of o.items)if(W(t,i))return!0;
return!!(o.rest&&W(o.rest,i))}return!1}var fa=(e,r={})=>i=>{let o=xe({...i,processors:r});return T(e,o),Ie(o,e),we(o,e)},et=(e,r,i={})=>o=>{let{libraryOptions:t,target:n}=o??{},a=xe({...t??{},target:n,
io:r,processors:i});return T(e,a),Ie(a,e),we(a,e)};var tt=(e,r,i)=>{(e[r]===void 0||i>e[r])&&(e[r]=i)},rt=(e,r,i)=>{(e[r]===void 0||i<e[r])&&(e[r]=i)},Hs=(e,r)=>{tt(e,"minimum",r),rt(e,"maximum",r)},tl=(e,r)=>{e.multipleOf??(e.multipleOf=[]),e.multipleOf.
includes(r)||e.multipleOf.push(r)},rl=(e,r)=>{e.patterns??(e.patterns=new Set),e.patterns.add(r)},nl=(e,r)=>{e.mime=e.mime?e.mime.filter(i=>r.includes(i)):[...r]},il=(e,r)=>{e.format=r,r.includes("int")&&
(e.isInt=!0)},Ys=(e,r)=>tt(e,"minimum",r.minimum),Qs=(e,r)=>rt(e,"maximum",r.maximum),el=e=>(r,i)=>{il(r,i.format);let[o,t]=e[i.format];tt(r,"minimum",o),rt(r,"maximum",t)},Og={greater_than:(e,r)=>tt(
e,r.inclusive?"minimum":"exclusiveMinimum",r.value),less_than:(e,r)=>rt(e,r.inclusive?"maximum":"exclusiveMaximum",r.value),multiple_of:(e,r)=>tl(e,r.value),number_format:el(dt),bigint_format:el(ft),min_length:Ys,
max_length:Qs,length_equals:(e,r)=>Hs(e,r.length),min_size:Ys,max_size:Qs,size_equals:(e,r)=>Hs(e,r.size),string_format:(e,r)=>{il(e,r.format),r.pattern&&rl(e,r.pattern),(r.format==="base64"||r.format===
"base64url")&&(e.contentEncoding=r.format),(r.local||r.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,r)=>nl(e,r.mime)};function F(e){let r={},i=e._zod.def,o=e._zod.traits.has("$ZodCheck")?[e,...i.checks??
[]]:i.checks??[];for(let n of o)Og[n._zod.def.check]?.(r,n._zod.def);let t=e._zod.bag;t.minimum!==void 0&&tt(r,"minimum",t.minimum),t.exclusiveMinimum!==void 0&&tt(r,"exclusiveMinimum",t.exclusiveMinimum),
t.maximum!==void 0&&rt(r,"maximum",t.maximum),t.exclusiveMaximum!==void 0&&rt(r,"exclusiveMaximum",t.exclusiveMaximum),t.multipleOf!==void 0&&tl(r,t.multipleOf),t.format!==void 0&&(r.format??(r.format=
t.format),t.format.includes("int")&&(r.isInt=!0)),t.mime&&nl(r,t.mime);for(let n of t.patterns??[])rl(r,n);return r}var Ag={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},
Tg=new Map([[fr,Tn],[It,Zn]]),ol=e=>Tg.get(e)??e,ga=(e,r,i,o)=>{let t=i;t.type="string";let{minimum:n,maximum:a,format:u,patterns:c,contentEncoding:s,laxFormat:l}=F(e);if(typeof n=="number"&&(t.minLength=
n),typeof a=="number"&&(t.maxLength=a),u&&(t.format=Ag[u]??u,t.format===""&&delete t.format,(u==="time"||l)&&delete t.format),s&&(t.contentEncoding=s),c&&c.size>0){let d=[...c].map(ol);d.length===1?t.
pattern=d[0].source:d.length>1&&(t.allOf=[...d.map(m=>({...r.target==="draft-07"||r.target==="draft-04"||r.target==="openapi-3.0"?{type:"string"}:{},pattern:m.source}))])}},va=(e,r,i,o)=>{let t=i,{minimum:n,
maximum:a,multipleOf:u,exclusiveMaximum:c,exclusiveMinimum:s,isInt:l}=F(e);t.type=l?"integer":"number";let d=typeof s=="number"&&s>=(n??Number.NEGATIVE_INFINITY),m=typeof c=="number"&&c<=(a??Number.POSITIVE_INFINITY),
p=r.target==="draft-04"||r.target==="openapi-3.0";if(d?p?(t.minimum=s,t.exclusiveMinimum=!0):t.exclusiveMinimum=s:typeof n=="number"&&(t.minimum=n),m?p?(t.maximum=c,t.exclusiveMaximum=!0):t.exclusiveMaximum=
c:typeof a=="number"&&(t.maximum=a),u){let v=new Set;for(let I of u)Number.isFinite(I)&&I!==0?v.add(Math.abs(I)):R(e,r,t,o,`A multipleOf divisor of ${I} cannot be represented in JSON Schema`);let[y,...k]=v;
y!==void 0&&(t.multipleOf=y),k.length&&(t.allOf=[...t.allOf??[],...k.map(I=>({multipleOf:I}))])}},$a=(e,r,i,o)=>{i.type="boolean"},ha=(e,r,i,o)=>{R(e,r,i,o,"BigInt cannot be represented in JSON Schema")},
al=(e,r,i,o)=>{R(e,r,i,o,"Symbols cannot be represented in JSON Schema")},ul=(e,r,i,o)=>{r.target==="openapi-3.0"?(i.type="string",i.nullable=!0,i.enum=[null]):i.type="null"},cl=(e,r,i,o)=>{R(e,r,i,o,
"Undefined cannot be represented in JSON Schema")},sl=(e,r,i,o)=>{R(e,r,i,o,"Void cannot be represented in JSON Schema")},_a=(e,r,i,o)=>{i.not={}},ll=(e,r,i,o)=>{},ya=(e,r,i,o)=>{},ba=(e,r,i,o)=>{R(e,
r,i,o,"Date cannot be represented in JSON Schema")},ka=(e,r,i,o)=>{let t=e._zod.def,n=Ce(t.entries);if(n.length===0){i.not={};return}n.every(a=>typeof a=="number")&&(i.type="number"),n.every(a=>typeof a==
"string")&&(i.type="string"),i.enum=n},dl=(e,r,i,o)=>{let t=e._zod.def;if(t.values.length===0){i.not={};return}let n=[];for(let a of t.values)if(a===void 0){if(R(e,r,i,o,"Literal `undefined` cannot be\
 represented in JSON Schema"))return}else if(typeof a=="bigint"){if(R(e,r,i,o,"BigInt literals cannot be represented in JSON Schema"))return;n.push(Number(a))}else n.push(a);if(n.length!==0)if(n.length===
1){let a=n[0];i.type=a===null?"null":typeof a,r.target==="draft-04"||r.target==="openapi-3.0"?i.enum=[a]:i.const=a}else n.every(a=>typeof a=="number")&&(i.type="number"),n.every(a=>typeof a=="string")&&
(i.type="string"),n.every(a=>typeof a=="boolean")&&(i.type="boolean"),n.every(a=>a===null)&&(i.type="null"),i.enum=n},fl=(e,r,i,o)=>{R(e,r,i,o,"NaN cannot be represented in JSON Schema")},ml=(e,r,i,o)=>{
let t=i,n=e._zod.pattern;if(!n)throw new Error("Pattern not found in template literal");t.type="string",t.pattern=n.source},pl=(e,r,i,o)=>{let t=i;t.type="string",t.format="binary",t.contentEncoding="\
binary";let{minimum:n,maximum:a,mime:u}=F(e);n!==void 0&&(t.minLength=n),a!==void 0&&(t.maxLength=a),u&&(u.length===0?t.not={}:u.length===1?t.contentMediaType=u[0]:t.anyOf=u.map(c=>({contentMediaType:c})))},
gl=(e,r,i,o)=>{i.type="boolean"},xa=(e,r,i,o)=>{R(e,r,i,o,"Custom types cannot be represented in JSON Schema")},vl=(e,r,i,o)=>{R(e,r,i,o,"Function types cannot be represented in JSON Schema")},Ia=(e,r,i,o)=>{
R(e,r,i,o,"Transforms cannot be represented in JSON Schema")},$l=(e,r,i,o)=>{R(e,r,i,o,"Map cannot be represented in JSON Schema")},hl=(e,r,i,o)=>{R(e,r,i,o,"Set cannot be represented in JSON Schema")},
wa=(e,r,i,o)=>{let t=i,n=e._zod.def,{minimum:a,maximum:u}=F(e);typeof a=="number"&&(t.minItems=a),typeof u=="number"&&(t.maxItems=u),t.type="array",t.items=T(n.element,r,{...o,path:[...o.path,"items"]})};
function Ot(e){let r=e._zod.def;return r.type==="pipe"&&r.in._zod.traits.has("$ZodTransform")?Ot(r.out):r.type==="catch"?Ot(r.innerType):e._zod.optin}var za=(e,r,i,o)=>{let t=i,n=e._zod.def,a=n.shape;
if(Object.getOwnPropertySymbols(a).length&&R(e,r,t,o,"Symbol keys cannot be represented in JSON Schema"))return;t.type="object",t.properties={};for(let s in a)X(t.properties,s,T(a[s],r,{...o,path:[...o.
path,"properties",s]}));let c=[];for(let s of Object.keys(a)){let l=n.shape[s];(r.io==="input"?Ot(l)===void 0:l._zod.optout===void 0)&&c.push(s)}c.length>0&&(t.required=c),n.catchall?._zod.def.type===
"never"?t.additionalProperties=!1:n.catchall?n.catchall&&(t.additionalProperties=T(n.catchall,r,{...o,path:[...o.path,"additionalProperties"]})):r.io==="output"&&(t.additionalProperties=!1)},Sa=(e,r,i,o)=>{
let t=e._zod.def,n=t.inclusive===!1,a=t.options.map((u,c)=>T(u,r,{...o,path:[...o.path,n?"oneOf":"anyOf",c]}));n?i.oneOf=a:i.anyOf=a},Da=(e,r,i,o)=>{let t=e._zod.def,n=T(t.left,r,{...o,path:[...o.path,
"allOf",0]}),a=T(t.right,r,{...o,path:[...o.path,"allOf",1]}),u=s=>"allOf"in s&&Object.keys(s).length===1,c=[...u(n)?n.allOf:[n],...u(a)?a.allOf:[a]];i.allOf=c,r.intersections.push(c)},_l=(e,r,i,o)=>{
let t=i,n=e._zod.def;t.type="array";let a=r.target==="draft-2020-12"?"prefixItems":"items",u=r.target==="draft-2020-12"||r.target==="openapi-3.0"?"items":"additionalItems",c=n.items.map((y,k)=>T(y,r,{
...o,path:[...o.path,a,k]})),s=n.rest?T(n.rest,r,{...o,path:[...o.path,u,...r.target==="openapi-3.0"?[n.items.length]:[]]}):null,l=n.items.length;for(;l>0;){let y=n.items[l-1];if(!(r.io==="input"?Ot(y)!==
void 0:y._zod.optout==="optional"))break;l--}let d=n.items.length,m=!n.rest;r.target==="draft-2020-12"?(t.prefixItems=c,m?t.items=!1:s&&(t.items=s),l>0&&(t.minItems=l),m&&(t.maxItems=d)):r.target==="o\
penapi-3.0"?(t.items={anyOf:c},s&&t.items.anyOf.push(s),l>0&&(t.minItems=l),m&&(t.maxItems=d)):(t.items=c,m?t.additionalItems=!1:s&&(t.additionalItems=s),l>0&&(t.minItems=l),m&&(t.maxItems=d));let{minimum:p,
maximum:v}=F(e);typeof p=="number"&&(t.minItems=p),typeof v=="number"&&(t.maxItems=v)};function ma(e,r,i){if(r.$ref){if(i.has(r))return r;i.add(r);let v=e.get(r)?.def;if(!v)return r;let y=ma(e,v,i);return y===
v?r:y}for(let v of["anyOf","oneOf"]){let y=r[v];if(!Array.isArray(y))continue;let k=y.map(I=>ma(e,I,i));k.some((I,x)=>I!==y[x])&&(r={...r,[v]:k})}let o=Array.isArray(r.type)?r.type:[r.type],t=!o.includes(
"string")&&o.some(v=>v==="number"||v==="integer"),n=r.enum??(r.const!==void 0?[r.const]:void 0);if(!t&&!n?.some(v=>typeof v=="number"))return r;let{minimum:a,maximum:u,exclusiveMinimum:c,exclusiveMaximum:s,
multipleOf:l,format:d,id:m,...p}=r;return p.enum?p.enum=p.enum.map(v=>typeof v=="number"?String(v):v):typeof p.const=="number"&&(p.const=String(p.const)),t&&(p.type="string",n||(p.pattern=(o.includes(
"number")?fe:$t).source)),p}var pa=new WeakMap;function Zg(e){let r=new Map;for(let o of e.seen.values())o.def&&!r.has(o.schema)&&r.set(o.schema,o);let i=new Map;for(let o of pa.get(e)??[]){let t=e.seen.
get(o),n=(t?.def??t?.schema)?.propertyNames;if(!n||n===!0||i.has(n))continue;let a=ma(r,n,new Set);a!==n&&i.set(n,a)}if(i.size)for(let o of e.seen.values())for(let t of[o.schema,o.def]){let n=t&&i.get(
t.propertyNames);n&&(t.propertyNames=n)}}var Pa=(e,r,i,o)=>{let t=i,n=e._zod.def;t.type="object";let a=n.keyType,u=F(a).patterns;if(n.mode==="loose"&&u&&u.size>0){let l=T(n.valueType,r,{...o,path:[...o.
path,"patternProperties","*"]});t.patternProperties={};for(let d of u)X(t.patternProperties,ol(d).source,l)}else{if(r.target==="draft-07"||r.target==="draft-2020-12"){t.propertyNames=T(n.keyType,r,{...o,
path:[...o.path,"propertyNames"]});let l=pa.get(r);l||(l=[],pa.set(r,l),r.deferred.push(()=>Zg(r))),l.push(e)}t.additionalProperties=T(n.valueType,r,{...o,path:[...o.path,"additionalProperties"]})}let c=a.
_zod.values,s=r.io==="input"&&Ot(n.valueType)!==void 0;if(c&&!n.partial&&!s){let l=[...c].filter(d=>typeof d=="string"||typeof d=="number");l.length>0&&(t.required=l.map(String))}},ja=(e,r,i,o)=>{let t=e.
_zod.def,n=T(t.innerType,r,o),a=r.seen.get(e);r.target==="openapi-3.0"?(a.ref=t.innerType,i.nullable=!0):i.anyOf=[n,{type:"null"}]},Na=(e,r,i,o)=>{let t=e._zod.def;T(t.innerType,r,o);let n=r.seen.get(
e);n.ref=t.innerType},Ua=Symbol();function yl(e,r,i,o,t){let n=!1,a=JSON.stringify(e,(u,c)=>typeof c!="bigint"?c:(n=!0,null));return n?(R(r,i,o,t,"BigInt defaults cannot be represented in JSON Schema"),
Ua):JSON.parse(a)}var Oa=(e,r,i,o)=>{let t=e._zod.def;T(t.innerType,r,o);let n=r.seen.get(e);n.ref=t.innerType;let a=yl(t.defaultValue,e,r,i,o);a!==Ua&&(i.default=a)},Aa=(e,r,i,o)=>{let t=e._zod.def;T(
t.innerType,r,o);let n=r.seen.get(e);if(n.ref=t.innerType,r.io!=="input")return;let a=yl(t.defaultValue,e,r,i,o);a!==Ua&&(i._prefault=a)},Ta=(e,r,i,o)=>{let t=e._zod.def;T(t.innerType,r,o);let n=r.seen.
get(e);n.ref=t.innerType;let a;try{a=t.catchValue(void 0)}catch{R(e,r,i,o,"Dynamic catch values are not supported in JSON Schema");return}i.default=a},Za=(e,r,i,o)=>{let t=e._zod.def,n=t.in._zod.traits.
has("$ZodTransform"),a=r.io==="input"?n?t.out:t.in:t.out;T(a,r,o);let u=r.seen.get(e);u.ref=a},Ea=(e,r,i,o)=>{let t=e._zod.def;T(t.innerType,r,o);let n=r.seen.get(e);n.ref=t.innerType,i.readOnly=!0},bl=(e,r,i,o)=>{
let t=e._zod.def;T(t.innerType,r,o);let n=r.seen.get(e);n.ref=t.innerType},Gr=(e,r,i,o)=>{let t=e._zod.def;T(t.innerType,r,o);let n=r.seen.get(e);n.ref=t.innerType},kl=(e,r,i,o)=>{let t=e._zod.innerType;
T(t,r,o);let n=r.seen.get(e);n.ref=t},Kr={string:ga,number:va,boolean:$a,bigint:ha,symbol:al,null:ul,undefined:cl,void:sl,never:_a,any:ll,unknown:ya,date:ba,enum:ka,literal:dl,nan:fl,template_literal:ml,
file:pl,success:gl,custom:xa,function:vl,transform:Ia,map:$l,set:hl,array:wa,object:za,union:Sa,intersection:Da,tuple:_l,record:Pa,nullable:ja,nonoptional:Na,default:Oa,prefault:Aa,catch:Ta,pipe:Za,readonly:Ea,
promise:bl,optional:Gr,lazy:kl};function Ca(e,r){if("_idmap"in e){let o=e,t=xe({...r,processors:Kr}),n={};for(let c of o._idmap.entries()){let[s,l]=c;T(l,t)}let a={},u={registry:o,uri:r?.uri,defs:n};t.
external=u;for(let c of o._idmap.entries()){let[s,l]=c;Ie(t,l),X(a,s,we(t,l))}if(Object.keys(n).length>0){let c=t.target==="draft-2020-12"?"$defs":"definitions";a.__shared={[c]:n}}return{schemas:a}}let i=xe(
{...r,processors:Kr});return T(e,i),Ie(i,e),we(i,e)}var Wr=class{get metadataRegistry(){return this.ctx.metadataRegistry}get target(){return this.ctx.target}get unrepresentable(){return this.ctx.unrepresentable}get override(){return this.ctx.override}get io(){
return this.ctx.io}get counter(){return this.ctx.counter}set counter(r){this.ctx.counter=r}get seen(){return this.ctx.seen}constructor(r){let i=r?.target??"draft-2020-12";i==="draft-4"&&(i="draft-04"),
i==="draft-7"&&(i="draft-07"),this.ctx=xe({processors:Kr,target:i,...r?.metadata&&{metadata:r.metadata},...r?.unrepresentable&&{unrepresentable:r.unrepresentable},...r?.override&&{override:r.override},
...r?.io&&{io:r.io}})}process(r,i={path:[],schemaPath:[]}){return T(r,this.ctx,i)}emit(r,i){i&&(i.cycles&&(this.ctx.cycles=i.cycles),i.reused&&(this.ctx.reused=i.reused),i.external&&(this.ctx.external=
i.external)),this.ctx.sharedDefsExtractedFor=void 0,this.ctx.sharedEmitDoneFor=void 0,Ie(this.ctx,r);let o=we(this.ctx,r),{"~standard":t,...n}=o;return n}};var xl={};var Il=new WeakSet([Object.prototype,Error.prototype]);function Xr(e,r,i){Object.defineProperty(e,r,{configurable:!0,enumerable:!1,get(){let o=i(this);return Object.defineProperty(this,r,{value:o,configurable:!0,
writable:!0}),o},set(o){Object.defineProperty(this,r,{value:o,configurable:!0,writable:!0})}})}var wl=(e,r)=>{gn.init(e,r),e.name="ZodError";let i=Object.getPrototypeOf(e);Il.has(i)||(Il.add(i),Xr(i,"\
format",o=>t=>$n(o,t)),Xr(i,"flatten",o=>t=>vn(o,t)),Xr(i,"addIssue",o=>t=>{o.issues.push(t),o.message=JSON.stringify(o.issues,Le,2)}),Xr(i,"addIssues",o=>t=>{o.issues.push(...t),o.message=JSON.stringify(
o.issues,Le,2)}),Object.defineProperty(i,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))},oy=g("ZodError",wl),ne=g("ZodError",wl,void 0,{Parent:Error});var zl=Je(ne),Sl=Be(ne),Dl=Ke(ne),Pl=Ge(ne),jl=Mt(ne),Nl=Jt(ne),Ul=Bt(ne),Ol=Kt(ne),Al=Gt(ne),Tl=Wt(ne),Zl=Xt(ne),El=qt(ne);function Vg(){M.localeError||J(Dr())}function Hr(){M.memoizer||J({memoizer:po()})}var C=g("ZodType",(e,r)=>(Vg(),D.init(e,r),e.def=r,e.type=r.type,e),{check(...e){let r=this.def;return this.clone(_.mergeDefs(
r,{checks:[...r.checks??[],...e.map(i=>typeof i=="function"?{_zod:{check:i,def:{check:"custom"},onattach:[]}}:i)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,r){return q(this,e,r)},brand(){
return this},register(e,r){return e.add(this,r),this},refine(e,r){return this.check(Av(e,r))},superRefine(e,r){return this.check(Tv(e,r))},overwrite(e){return this.check(pe(e))},optional(){return Rl(this)},
exactOptional(){return bv(this)},nullable(){return Fl(this)},nullish(){return Rl(Fl(this))},nonoptional(e){return Sv(this,e)},array(){return pv(this)},or(e){return vv([this,e])},and(e){return hv(this,
e)},transform(e){return Ml(this,Xl(e))},default(e){return Iv(this,e)},prefault(e){return zv(this,e)},catch(e){return Pv(this,e)},pipe(e){return Ml(this,e)},readonly(){return Uv(this)},describe(e){let r=this.
clone();return te.add(r,{description:e}),r},meta(...e){if(e.length===0)return te.get(this);let r=this.clone();return te.add(r,e[0]),r},isOptional(){return this.safeParse(void 0).success},isNullable(){
return this.safeParse(null).success},apply(e,...r){return r.length===0?e(this):e(this,...r)},get"~standard"(){return _.hide(this,"~standard",{...ur(this),jsonSchema:{input:et(this,"input"),output:et(this,
"output")}})},set"~standard"(e){_.own(this,"~standard",e)},parse:function e(r,i){return zl(this,r,i,{callee:e})},parseAsync:async function e(r,i){return await Sl(this,r,i,{callee:e})},safeParse(e,r){return Dl(
this,e,r)},async safeParseAsync(e,r){return Pl(this,e,r)},get spa(){return this?.safeParseAsync},set spa(e){_.own(this,"spa",e)},validate(e,r){return Rt(this,e,r)},validateAsync(e,r){return Ft(this,e,
r)},encode:function e(r,i){return jl(this,r,i,{callee:e})},decode:function e(r,i){return Nl(this,r,i,{callee:e})},encodeAsync:async function e(r,i){return await Ul(this,r,i,{callee:e})},decodeAsync:async function e(r,i){
return await Ol(this,r,i,{callee:e})},safeEncode(e,r){return Al(this,e,r)},safeDecode(e,r){return Tl(this,e,r)},async safeEncodeAsync(e,r){return Zl(this,e,r)},async safeDecodeAsync(e,r){return El(this,
e,r)},toJSONSchema(e){return fa(this,{})(e)},get description(){return te.get(this)?.description},get _def(){return this._zod.def}}),Jl=g("_ZodString",(e,r)=>{Ue.init(e,r),C.init(e,r),e._zod.processJSONSchema=
(i,o,t)=>ga(e,i,o,t)},_.derived({format:e=>F(e).format??null,minLength:e=>F(e).minimum??null,maxLength:e=>F(e).maximum??null},{regex(...e){return this.check(Tr(...e))},includes(...e){return this.check(
Cr(...e))},startsWith(...e){return this.check(Lr(...e))},endsWith(...e){return this.check(Vr(...e))},min(...e){return this.check(Ze(...e))},max(...e){return this.check(jt(...e))},length(...e){return this.
check(Nt(...e))},nonempty(...e){return this.check(Ze(1,...e))},lowercase(e){return this.check(Zr(e))},uppercase(e){return this.check(Er(e))},trim(){return this.check(Fr())},normalize(...e){return this.
check(Rr(...e))},toLowerCase(){return this.check(Mr())},toUpperCase(){return this.check(Jr())},slugify(){return this.check(Br())}})),Va=g("ZodString",(e,r)=>{Ue.init(e,r),Jl.init(e,r)},{email(e){return this.
check(ko(Kg,e))},url(e){return this.check(Do(Wg,e))},jwt(e){return this.check(Mo(sv,e))},emoji(e){return this.check(Po(Xg,e))},guid(e){return this.check(xo(Gg,e))},uuid(e){return this.check(Io(qr,e))},
uuidv4(e){return this.check(wo(qr,e))},uuidv6(e){return this.check(zo(qr,e))},uuidv7(e){return this.check(So(qr,e))},nanoid(e){return this.check(jo(qg,e))},cuid(e){return this.check(No(Hg,e))},cuid2(e){
return this.check(Uo(Yg,e))},ulid(e){return this.check(Oo(Qg,e))},base64(e){return this.check(Vo(av,e))},base64url(e){return this.check(Ro(uv,e))},xid(e){return this.check(Ao(ev,e))},ksuid(e){return this.
check(To(tv,e))},ipv4(e){return this.check(Zo(rv,e))},ipv6(e){return this.check(Eo(nv,e))},cidrv4(e){return this.check(Co(iv,e))},cidrv6(e){return this.check(Lo(ov,e))},e164(e){return this.check(Fo(cv,
e))},datetime(e){return this.check(Jo(Fg,e))},date(e){return this.check(Bo(Mg,e))},time(e){return this.check(Ko(Jg,e))},duration(e){return this.check(Go(Bg,e))}});function Rg(e){return yo(Va,e)}var V=g(
"ZodStringFormat",(e,r)=>{A.init(e,r),Jl.init(e,r)}),Fg=g("ZodISODateTime",(e,r)=>{Ui.init(e,r),V.init(e,r)}),Mg=g("ZodISODate",(e,r)=>{Oi.init(e,r),V.init(e,r)}),Jg=g("ZodISOTime",(e,r)=>{Ai.init(e,r),
V.init(e,r)}),Bg=g("ZodISODuration",(e,r)=>{Ti.init(e,r),V.init(e,r)}),Kg=g("ZodEmail",(e,r)=>{bi.init(e,r),V.init(e,r)});var Gg=g("ZodGUID",(e,r)=>{_i.init(e,r),V.init(e,r)});var qr=g("ZodUUID",(e,r)=>{yi.init(e,r),V.init(e,r)});var Wg=g("ZodURL",(e,r)=>{Ii.init(e,r),V.init(e,r)});var Xg=g("ZodEmoji",(e,r)=>{wi.init(e,r),V.init(e,r)});var qg=g("ZodNanoID",(e,r)=>{zi.init(e,r),V.init(e,r)});var Hg=g("ZodCUID",(e,r)=>{Si.init(e,r),V.init(e,r)});var Yg=g("ZodCUID2",(e,r)=>{Di.init(e,r),V.init(e,r)});var Qg=g("ZodULID",(e,r)=>{Pi.init(e,r),V.init(e,r)});var ev=g("ZodXID",(e,r)=>{ji.init(e,r),V.init(e,r)});var tv=g("ZodKSUID",(e,r)=>{Ni.init(e,r),V.init(e,r)});var rv=g("ZodIPv4",(e,r)=>{Zi.init(e,r),V.init(e,r)});var nv=g("ZodIPv6",(e,r)=>{Ei.init(e,r),V.init(e,r)});var iv=g("ZodCIDRv4",(e,r)=>{Ci.init(e,r),V.init(e,r)});var ov=g("ZodCIDRv6",(e,r)=>{Li.init(e,r),V.init(e,r)});var av=g("ZodBase64",(e,r)=>{Vi.init(e,r),V.init(e,r)});var uv=g("ZodBase64URL",(e,r)=>{Ri.init(e,r),V.init(e,r)});var cv=g("ZodE164",(e,r)=>{Fi.init(e,r),V.init(e,r)});var sv=g("ZodJWT",(e,r)=>{Mi.init(e,r),V.init(e,r)});var Yr=g("ZodNumber",(e,r)=>{$r.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>va(e,i,o,t),e.isFinite=!0},_.derived({minValue:e=>{let{minimum:r,exclusiveMinimum:i}=F(e);return Math.max(r??Number.
NEGATIVE_INFINITY,i??Number.NEGATIVE_INFINITY)},maxValue:e=>{let{maximum:r,exclusiveMaximum:i}=F(e);return Math.min(r??Number.POSITIVE_INFINITY,i??Number.POSITIVE_INFINITY)},isInt:e=>{let{isInt:r,multipleOf:i}=F(
e);return!!r||!!i?.some(Number.isSafeInteger)},format:e=>F(e).format??null},{gt(e,r){return this.check(ke(e,r))},gte(e,r){return this.check(ae(e,r))},min(e,r){return this.check(ae(e,r))},lt(e,r){return this.
check(be(e,r))},lte(e,r){return this.check(oe(e,r))},max(e,r){return this.check(oe(e,r))},int(e){return this.check(Cl(e))},safe(e){return this.check(Cl(e))},positive(e){return this.check(ke(0,e))},nonnegative(e){
return this.check(ae(0,e))},negative(e){return this.check(be(0,e))},nonpositive(e){return this.check(oe(0,e))},multipleOf(e,r){return this.check(Qe(e,r))},step(e,r){return this.check(Qe(e,r))},finite(){
return this}}));function my(e){return Wo(Yr,e)}var lv=g("ZodNumberFormat",(e,r)=>{Ji.init(e,r),Yr.init(e,r)});function Cl(e){return qo(lv,e)}var Ra=g("ZodBoolean",(e,r)=>{wt.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>$a(e,i,o,t)});function py(e){return Ho(Ra,e)}var Bl=g("ZodBigInt",(e,r)=>{hr.init(e,r),C.init(e,r),e._zod.processJSONSchema=
(i,o,t)=>ha(e,i,o,t)},_.derived({minValue:e=>F(e).minimum??null,maxValue:e=>F(e).maximum??null,format:e=>F(e).format??null},{gte(e,r){return this.check(ae(e,r))},min(e,r){return this.check(ae(e,r))},gt(e,r){
return this.check(ke(e,r))},lt(e,r){return this.check(be(e,r))},lte(e,r){return this.check(oe(e,r))},max(e,r){return this.check(oe(e,r))},positive(e){return this.check(ke(BigInt(0),e))},negative(e){return this.
check(be(BigInt(0),e))},nonpositive(e){return this.check(oe(BigInt(0),e))},nonnegative(e){return this.check(ae(BigInt(0),e))},multipleOf(e,r){return this.check(Qe(e,r))}}));var dv=g("ZodUnknown",(e,r)=>{Bi.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>ya(e,i,o,t)});function Ll(){return ea(dv)}var fv=g("ZodNever",(e,r)=>{Ki.init(e,r),C.init(e,r),e._zod.processJSONSchema=
(i,o,t)=>_a(e,i,o,t)});function Kl(e){return ta(fv,e)}var Gl=g("ZodDate",(e,r)=>{Gi.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>ba(e,i,o,t),e.min=(i,o)=>e.check(ae(i,o)),e.max=(i,o)=>e.check(oe(i,o))},_.derived({minDate:e=>{let{minimum:r}=F(e);
return r?new Date(r):null},maxDate:e=>{let{maximum:r}=F(e);return r?new Date(r):null}},{}));var mv=g("ZodArray",(e,r)=>{Hr(),Xi.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>wa(e,i,o,t),e.element=r.element},{min(e,r){return this.check(Ze(e,r))},nonempty(e){return this.check(Ze(1,e))},
max(e,r){return this.check(jt(e,r))},length(e,r){return this.check(Nt(e,r))},unwrap(){return this.element}});function pv(e,r){return ca(mv,e,r)}var Wl=g("ZodObject",(e,r)=>{Hr(),qi.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>za(e,i,o,t),_.installLazyProp(e,"shape",i=>i._zod.def.shape,!1)},{keyof(){return _v(Object.keys(this._zod.def.
shape))},catchall(e){return this.clone(_.mergeDefs(this._zod.def,{catchall:e}))},passthrough(){return this.clone(_.mergeDefs(this._zod.def,{catchall:Ll()}))},loose(){return this.clone(_.mergeDefs(this.
_zod.def,{catchall:Ll()}))},strict(){return this.clone(_.mergeDefs(this._zod.def,{catchall:Kl()}))},strip(){return this.clone(_.mergeDefs(this._zod.def,{catchall:void 0}))},extend(e){return _.extend(this,
e)},safeExtend(e){return _.safeExtend(this,e)},merge(e){return _.merge(this,e)},pick(e){return _.pick(this,e)},omit(e){return _.omit(this,e)},partial(...e){return _.partial(ql,this,e[0])},exactPartial(...e){
return _.partial(Hl,this,e[0],"exactPartial")},required(...e){return _.required(Yl,this,e[0])}});function gy(e,r){let i={type:"object",shape:e??{},..._.normalizeParams(r)};return new Wl(i)}function vy(e,r){
return new Wl({type:"object",shape:e,catchall:Kl(),..._.normalizeParams(r)})}var gv=g("ZodUnion",(e,r)=>{zt.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>Sa(e,i,o,t),e.options=r.options});function vv(e,r){return new gv({type:"union",options:e,..._.normalizeParams(r)})}var $v=g("ZodIntersection",(e,r)=>{Hi.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>Da(e,i,o,t)});function hv(e,r){return new $v({type:"intersection",left:e,right:r})}var Vl=g("ZodRecord",(e,r)=>{Hr(),Qi.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>Pa(e,i,o,t),e.keyType=r.keyType,e.valueType=r.valueType});function $y(e,r,i){return!r||!r._zod?new Vl({type:"\
record",keyType:Rg(),valueType:e,..._.normalizeParams(r)}):new Vl({type:"record",keyType:e,valueType:r,..._.normalizeParams(i)})}var La=g("ZodEnum",(e,r)=>{eo.init(e,r),C.init(e,r),e._zod.processJSONSchema=(o,t,n)=>ka(e,o,t,n),e.enum=r.entries,e.options=[...e._zod.values];let i=new Set(Object.keys(r.entries));e.extract=(o,t)=>{
let n={};for(let a of o)if(i.has(a))n[a]=r.entries[a];else throw new Error(`Key ${a} not found in enum`);return new La({...r,checks:[],..._.normalizeParams(t),entries:n})},e.exclude=(o,t)=>{let n={...r.
entries};for(let a of o)if(i.has(a))delete n[a];else throw new Error(`Key ${a} not found in enum`);return new La({...r,checks:[],..._.normalizeParams(t),entries:n})}});function _v(e,r){let i=Array.isArray(
e)?Object.fromEntries(e.map(o=>[o,o])):e;return new La({type:"enum",entries:i,..._.normalizeParams(r)})}var yv=g("ZodTransform",(e,r)=>{Hr(),to.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>Ia(e,i,o,t),e._zod.parse=(i,o)=>{if(o.direction==="backward")throw new he(e.constructor.name);i.addIssue=
n=>{if(typeof n=="string")i.issues.push(_.issue(n,i.value,r));else{let a=n;a.fatal&&(a.continue=!1),a.code??(a.code="custom"),"input"in a||(a.input=i.value),a.inst??(a.inst=e),i.issues.push(_.issue(a))}};
let t=r.transform(i.value,i);return t instanceof Promise?t.then(n=>(i.value=n,i)):(i.value=t,i)}});function Xl(e){return new yv({type:"transform",transform:e})}var ql=g("ZodOptional",(e,r)=>{_r.init(e,
r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>Gr(e,i,o,t),e.unwrap=()=>e._zod.def.innerType});function Rl(e){return new ql({type:"optional",innerType:e})}var Hl=g("ZodExactOptional",(e,r)=>{ro.init(
e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>Gr(e,i,o,t),e.unwrap=()=>e._zod.def.innerType});function bv(e){return new Hl({type:"optional",innerType:e})}var kv=g("ZodNullable",(e,r)=>{no.init(e,
r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>ja(e,i,o,t),e.unwrap=()=>e._zod.def.innerType});function Fl(e){return new kv({type:"nullable",innerType:e})}var xv=g("ZodDefault",(e,r)=>{io.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>Oa(e,i,o,t),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});function Iv(e,r){return new xv({type:"\
default",innerType:e,get defaultValue(){return typeof r=="function"?r():_.shallowClone(r)}})}var wv=g("ZodPrefault",(e,r)=>{oo.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>Aa(e,i,o,t),e.unwrap=
()=>e._zod.def.innerType});function zv(e,r){return new wv({type:"prefault",innerType:e,get defaultValue(){return typeof r=="function"?r():_.shallowClone(r)}})}var Yl=g("ZodNonOptional",(e,r)=>{ao.init(
e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>Na(e,i,o,t),e.unwrap=()=>e._zod.def.innerType});function Sv(e,r){return new Yl({type:"nonoptional",innerType:e,..._.normalizeParams(r)})}var Dv=g("ZodCatch",(e,r)=>{uo.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>Ta(e,i,o,t),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});function Pv(e,r){return new Dv({type:"catc\
h",innerType:e,catchValue:typeof r=="function"?r:_.constantCatch(r)})}var Ql=g("ZodPipe",(e,r)=>{yr.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>Za(e,i,o,t),e.in=r.in,e.out=r.out});function Ml(e,r){return new Ql({type:"pipe",in:e,out:r})}var jv=g("ZodPreprocess",(e,r)=>{Ql.init(e,r),co.init(e,r)}),Nv=g("ZodReadonly",(e,r)=>{so.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>Ea(e,i,o,t),e.unwrap=()=>e._zod.def.innerType});function Uv(e){
return new Nv({type:"readonly",innerType:e})}var Ov=g("ZodCustom",(e,r)=>{lo.init(e,r),C.init(e,r),e._zod.processJSONSchema=(i,o,t)=>xa(e,i,o,t)});function Av(e,r={}){return sa(Ov,e,r)}function Tv(e,r){return la(e,r)}function hy(e,r){return new jv({type:"pipe",in:Xl(e),out:r})}var ed={};ut(ed,{bigint:()=>Vv,boolean:()=>Lv,date:()=>Rv,number:()=>Cv,string:()=>Ev});function Ev(e){return bo(Va,e)}function Cv(e){return Xo(Yr,e)}function Lv(e){return Yo(Ra,e)}function Vv(e){return Qo(Bl,e)}function Rv(e){return ra(Gl,e)}import{readFileSync as Fv}from"node:fs";function Dy(e){return new TextDecoder().decode(Fv(e))}function it(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function jy(e){return Array.isArray(e)&&e.every(r=>typeof r=="string")}function Mv(e,r){return r.split("/").slice(1).map(o=>o.replaceAll(
"~1","/").replaceAll("~0","~")).reduce((o,t)=>typeof o=="object"&&o!==null&&Object.hasOwn(o,t)?o[t]:void 0,e)}function Jv(e){try{return decodeURIComponent(e)}catch{return e}}function Bv(e){let r=it(e)?
[e.$defs,e.definitions].filter(it).flatMap(Object.values).filter(it):[],i=new Map;for(let o of r)i.set(o.$id,o),typeof o.$anchor=="string"&&i.set(`#${o.$anchor}`,o);return o=>i.get(o)??(/^#(\/|$)/.test(
o)?Mv(e,Jv(o)):void 0)}var Kv=400;function Ny(e){let r=[],i=new Set([e].filter(it)),o=Bv(e);for(let t of i){let n=typeof t.$ref=="string"?o(t.$ref):void 0,a=it(t.properties)?t.properties:{};r.push(t.description,
Object.keys(a),t.enum);for(let u of[Object.values(a),t.items,t.anyOf,t.oneOf,t.allOf,n].flat())it(u)&&i.size<Kv&&i.add(u)}return r.flat().filter(t=>typeof t=="string").join(`
`)}export{Ca as a,nt as b,oy as c,Rg as d,my as e,Cl as f,py as g,Ll as h,pv as i,gy as j,vy as k,$y as l,_v as m,hy as n,ed as o,it as p,jy as q,Bv as r,Ny as s,Dy as t,qv as u};
