import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{a as i}from"./chunk-LIK2IBAO.js";import"./chunk-NBFK5XGQ.js";import"./chunk-PUPHPAGQ.js";import"./chunk-I7SH3TZR.js";import{appendFileSync as p,existsSync as E,mkdirSync as T}from"node:fs";import{dirname as y}from"node:path";import{DatabaseSync as m}from"node:sqlite";import{workerData as d}from"node:worker_threads";var l=2e3,{path:n,currency:o,maxBytes:f}=d,S=`
  CREATE TABLE IF NOT EXISTS totals (currency TEXT, key TEXT, sum REAL NOT NULL, PRIMARY KEY (currency, key));
  CREATE TABLE IF NOT EXISTS sessions (currency TEXT, id TEXT, record TEXT NOT NULL, UNIQUE (currency, id));`;function c(r){if(!E(n))return;let e=new m(n,{timeout:l});try{return e.exec(S),r(e)}finally{
e.close()}}function O(r){let e=r.prepare("SELECT (page_count - freelist_count) * page_size AS bytes FROM pragma_page_count, pragma_freelist_count, pragma_page_size"),t=r.prepare("DELETE FROM sessions \
WHERE rowid = (SELECT min(rowid) FROM sessions)");for(;Number(e.get().bytes)>f;)if(t.run().changes===0)return}var R={record(r){let e="SELECT record FROM sessions WHERE currency = ? AND id = ?";return c(
t=>t.prepare(e).get(o,r)?.record)},totals(){let r=c(e=>e.prepare("SELECT key, sum FROM totals WHERE currency = ?").all(o))??[];return Object.fromEntries(r.map(({key:e,sum:t})=>[e,t]))},save(r,e){T(y(n),
{recursive:!0,mode:448}),E(n)||p(n,"",{mode:384}),c(t=>{t.exec("BEGIN IMMEDIATE");let a=t.prepare("INSERT INTO totals VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET sum = sum + excluded.sum");for(let s in r)
a.run(o,s,r[s]);for(let[s,u]of e)t.prepare("REPLACE INTO sessions VALUES (?, ?, ?)").run(o,s,u);O(t),t.exec("COMMIT")})}};i(R);
