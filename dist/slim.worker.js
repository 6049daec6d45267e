import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import{j as o}from"./chunk-WHDSHEKL.js";import"./chunk-DHSYV74F.js";import"./chunk-AE2OTGM4.js";import"./chunk-BWI4QXWY.js";import{a as t}from"./chunk-2IW3UQ7O.js";import"./chunk-NBFK5XGQ.js";
import"./chunk-JJ4C2NLJ.js";var i={slim:o};t(i);
