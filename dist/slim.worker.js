import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{j as o}from"./chunk-PJ4PC7IN.js";import"./chunk-UNIR7X4G.js";import"./chunk-AE2OTGM4.js";import"./chunk-BWI4QXWY.js";import{a as t}from"./chunk-2IW3UQ7O.js";import"./chunk-NBFK5XGQ.js";
import"./chunk-I7SH3TZR.js";var i={slim:o};t(i);
