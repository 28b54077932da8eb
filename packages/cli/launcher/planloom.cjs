#!/usr/bin/env node
require('./bytecode.cjs').compileMain().runInThisContext()(require, {}, __filename, __dirname);
