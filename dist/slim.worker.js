import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{j as o}from"./chunk-QYQAH6SR.js";import"./chunk-VWC6WAVQ.js";import"./chunk-AE2OTGM4.js";import"./chunk-IF4AJSUX.js";import"./chunk-BWI4QXWY.js";import{a as t}from"./chunk-LIK2IBAO.js";
import"./chunk-NBFK5XGQ.js";import"./chunk-PUPHPAGQ.js";import"./chunk-I7SH3TZR.js";var i={slim:o};t(i);
