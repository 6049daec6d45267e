import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{b as t}from"./chunk-M7IBCODL.js";import{j as r}from"./chunk-UZ2YFJJC.js";var p=[...r,"read","write","edit","grep","glob","str_replace_editor","apply_patch","todo_write","ask_user_question","exit_plan_mode",t],_=["report","structured_output"];export{p as a,_ as b};
