// Claude Code, Codex and opencode, each in a scratch home with telemetry and updates off, on a scripted model.
import { join } from 'node:path';
import { installTool } from '../support/outside-tools.js';
import { writeFile } from '../support/paths.js';
import type { ToolCall } from '../support/scripted-model.js';

export interface CodingAgent {
  version: string;
  /** Installs it, and returns the folder with its program. */
  install(): string;
  /** Writes its settings, and returns its environment. */
  configure(home: string, modelUrl: string): NodeJS.ProcessEnv;
  /** A setting of the user's that setup must keep. */
  keeps: { file: string; text: string };
  call(name: string, args: object): ToolCall;
  prompt(text: string): string[];
  /** Absent where the host gives a server no session id. */
  resume?(text: string): string[];
}

const PLATFORM = `${process.platform}-${process.arch}`;
const on = (...names: string[]): NodeJS.ProcessEnv => Object.fromEntries(names.map((name) => [name, '1']));

const claude: CodingAgent = {
  version: '2.1.358',
  install: () =>
    join(installTool(`@anthropic-ai/claude-code@${claude.version}`), `@anthropic-ai/claude-code-${PLATFORM}`),
  configure(home, modelUrl) {
    writeFile(join(home, '.claude/settings.json'), {
      permissions: { allow: ['mcp__planloom'] },
      includeCoAuthoredBy: false,
    });
    return {
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: 'made-up',
      ...on('CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC', 'CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL'),
      ...on('DISABLE_TELEMETRY', 'DISABLE_ERROR_REPORTING', 'DISABLE_AUTOUPDATER'),
    };
  },
  keeps: { file: '.claude/settings.json', text: 'includeCoAuthoredBy' },
  call: (name, args) => ({ name: `mcp__planloom__${name}`, args }),
  prompt: (text) => ['claude', '--print', text],
  resume: (text) => ['claude', '--continue', '--print', text],
};

const codex: CodingAgent = {
  version: '0.177.3',
  install: () => join(installTool(`@openai/codex@${codex.version}`), '.bin'),
  configure(home, modelUrl) {
    const settings = [
      'model = "scripted"',
      'model_provider = "loopback"',
      'check_for_update_on_startup = false',
      'analytics.enabled = false',
      'feedback.enabled = false',
      'features = { apps = false, plugins = false }',
      `model_providers.loopback = { name = "loopback", base_url = "${modelUrl}/v1", wire_api = "responses" }`,
      '[mcp_servers.planloom_other]\ncommand = "true"\nenabled = false',
    ];
    writeFile(join(home, '.codex/config.toml'), `${settings.join('\n')}\n`);
    return {};
  },
  keeps: { file: '.codex/config.toml', text: 'planloom_other' },
  call: (name, args) => ({ name, namespace: 'mcp__planloom', args }),
  prompt: (text) => ['codex', 'exec', '--skip-git-repo-check', text],
  resume: (text) => ['codex', 'exec', '--skip-git-repo-check', 'resume', '--last', text],
};

const opencode: CodingAgent = {
  version: '1.19.5',
  install: () => join(installTool(`opencode-ai@${opencode.version}`), `opencode-${PLATFORM}/bin`),
  configure(home, modelUrl) {
    const loopback = {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: `${modelUrl}/v1`, apiKey: 'made-up' },
      models: { scripted: {} },
    };
    writeFile(join(home, '.config/opencode/opencode.json'), {
      model: 'loopback/scripted',
      autoupdate: false,
      share: 'disabled',
      provider: { loopback },
    });
    return { ...on('OPENCODE_PURE', 'OPENCODE_DISABLE_MODELS_FETCH'), npm_config_offline: 'true' };
  },
  keeps: { file: '.config/opencode/opencode.json', text: 'autoupdate' },
  call: (name, args) => ({ name: `planloom_${name}`, args }),
  prompt: (text) => ['opencode', 'run', text],
};

export const CODING_AGENTS: Record<string, CodingAgent> = { claude, codex, opencode };
