#!/usr/bin/env node
const { existsSync, readFileSync } = require('node:fs');
const { bytecodeFile, compileMain } = require('./bytecode.cjs');

const main = compileMain(existsSync(bytecodeFile) ? readFileSync(bytecodeFile) : undefined).runInThisContext();
main(require, {}, __filename, __dirname);
