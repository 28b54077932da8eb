// Stands in for the `require-addon` package in the bundle: the build puts the lock's binaries in `dist/locks`.
const { join } = require('node:path');

module.exports = () => require(join(__dirname, 'locks', `${process.platform}-${process.arch}.node`));
