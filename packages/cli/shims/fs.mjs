// One shared copy of `node:fs`. Otherwise the bundle copies all its properties for each file that imports it.
export default process.getBuiltinModule('node:fs');
