// Compiling `main.cjs` is a quarter of a short command's time (`npm run bench` measures it), so the build leaves its
// bytecode beside it. Any other Node than the one that built it finds no such file, and compiles the source as usual.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const filename = join(__dirname, 'main.cjs');
const stored = join(__dirname, `main.${process.version}-${process.platform}-${process.arch}.bin`);
const source = readFileSync(filename);

// V8 matches bytecode to its source by length alone, so the file starts with a copy of the source to compare.
function storedBytecode() {
  const file = existsSync(stored) ? readFileSync(stored) : undefined;
  return file?.subarray(0, source.length).equals(source) ? file.subarray(source.length) : undefined;
}

exports.compileMain = () =>
  new Script(`(function (require, module, __filename, __dirname) {${source}\n})`, {
    filename,
    cachedData: storedBytecode(),
  });

exports.storeBytecode = (script) => writeFileSync(stored, Buffer.concat([source, script.createCachedData()]));
