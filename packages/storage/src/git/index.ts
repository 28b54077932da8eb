// How the git store and the runner call git. For Planloom's own packages: nothing here is promised.

export { gitComplaint, gitEnvironment, outsideAnyRepository, withoutCredentials } from './git-environment.js';
export type { PushFailure, RemoteRef } from './remote-ref.js';
export { fetchRef, pushRef } from './remote-ref.js';
export type { GitResult, GitRun } from './run-git.js';
export { isAncestor, runGit } from './run-git.js';
