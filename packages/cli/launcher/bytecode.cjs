// Compiling `main.cjs` is a quarter of a short command's time, so the build leaves its bytecode beside it.
// Any other Node than the one that built it finds no such file, and compiles the source as usual.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const filename = join(__dirname, 'main.cjs');

exports.bytecodeFile = join(__dirname, `main.${process.version}-${process.platform}-${process.arch}.bin`);

exports.compileMain = (cachedData) =>
  new Script(`(function (require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`, {
    filename,
    cachedData,
  });
