// Where people keep credentials. What is not named here can be read in the sandbox.

import { homedir } from 'node:os';
import { join } from 'node:path';
import { agentDir } from '@planloom/storage/internal';
import type { AgentName } from '../agents/command.js';

type Env = NodeJS.ProcessEnv;

const IN_HOME =
  `.ssh .gnupg .password-store .netrc .git-credentials .cache/git .git-credential-cache .local/share/keyrings
  .aws .azure .kube .docker .oci .terraform.d .vault-token .gemini
  .pypirc .cargo/credentials .cargo/credentials.toml .gem/credentials .m2/settings.xml .gradle/gradle.properties
  .pgpass .pg_service.conf .postgresql .my.cnf`.split(/\s+/);
const IN_CONFIG =
  'gcloud gh hub glab-cli tea doctl rclone containers git/credentials pypoetry/auth.toml pnpm/auth.ini'.split(' ');
/** Each names a file or a socket. */
const NAMED_BY =
  'SSH_AUTH_SOCK KUBECONFIG GOOGLE_APPLICATION_CREDENTIALS AWS_SHARED_CREDENTIALS_FILE PGPASSFILE PGSSLKEY GNUPGHOME DOCKER_CONFIG GH_CONFIG_DIR'.split(
    ' ',
  );
const SECRET_VARIABLE =
  /TOKEN$|_TOKEN_|SECRET|PASSW(OR)?D|CREDENTIAL|_(API|ACCESS|PRIVATE)_?KEY|_AUTH$|ASKPASS$|^(SSH|DBUS)_|^PLANLOOM_STORE$/i;
const MODEL_VARIABLE =
  /^(ANTHROPIC|CLAUDE|OPENAI|AZURE_OPENAI|CODEX|OPENCODE|OPENROUTER|GEMINI|GOOGLE_GENERATIVE_AI|GROQ|MISTRAL|DEEPSEEK|XAI|ZAI|CEREBRAS)_|^AWS_BEARER_TOKEN_BEDROCK$/;

const homeIn = (env: Env): string => env.HOME || homedir();
const configIn = (env: Env): string => env.XDG_CONFIG_HOME || join(homeIn(env), '.config');

export function credentialPaths(env: Env): string[] {
  return [
    ...IN_HOME.map((name) => join(homeIn(env), name)),
    ...IN_CONFIG.map((name) => join(configIn(env), name)),
    ...NAMED_BY.flatMap((name) => env[name] || []),
  ];
}

/** Settings that commands need, in which a credential may stand. */
export function settingsPaths(env: Env): string[] {
  const inHome = ['.gitconfig', '.npmrc', '.yarnrc', '.yarnrc.yml', '.bunfig.toml'].map((name) =>
    join(homeIn(env), name),
  );
  return [...inHome, ...['git/config', 'pip/pip.conf'].map((name) => join(configIn(env), name))];
}

export function withoutSecrets(settings: string): string {
  return settings
    .replace(/^.*(_auth\w*|AuthToken|AuthIdent|\btoken|password|extraheader)"?\s*[=: ].*$/gim, '')
    .replace(/(https?:\/\/)[^\s/"]*@/g, '$1');
}

/** Where each agent keeps its login and its state. */
export function agentStates(env: Env): Record<AgentName, string[]> {
  const home = homeIn(env);
  const bases = [
    env.XDG_DATA_HOME || join(home, '.local/share'),
    env.XDG_STATE_HOME || join(home, '.local/state'),
    configIn(env),
  ];
  return {
    claude: env.CLAUDE_CONFIG_DIR ? [env.CLAUDE_CONFIG_DIR] : [join(home, '.claude'), join(home, '.claude.json')],
    codex: [env.CODEX_HOME || join(home, '.codex')],
    opencode: bases.map((base) => join(base, 'opencode')),
    pi: [agentDir({ cwd: home, env })],
  };
}

export function withoutCredentials(env: Env, keepsModelLogin: boolean): Env {
  const isKept = (name: string): boolean =>
    MODEL_VARIABLE.test(name) ? keepsModelLogin : !SECRET_VARIABLE.test(name) && !NAMED_BY.includes(name);
  return Object.fromEntries(Object.entries(env).filter(([name]) => isKept(name)));
}
