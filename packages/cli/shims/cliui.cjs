// Stands in for `cliui`, with which yargs lays out help on every run. We print our own, and save loading its tables.
module.exports = () => ({ div() {}, span() {}, toString: () => '' });
