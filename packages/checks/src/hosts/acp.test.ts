import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import * as v1 from '@agentclientprotocol/sdk';
import * as v2 from '@agentclientprotocol/sdk/experimental/v2';
import { PLAN_STATUSES } from '@planloom/core';
import { fromAcpUpdate, toAcpUpdate } from '@planloom/format';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ROOT } from '../support/paths.js';
import { cli } from '../testing/cli.js';

/** Runs `work` as the official client of the example agent. `plans` fills with what it receives. */
function withExample({ options }, work) {
  const child = spawn(process.execPath, [join(ROOT, 'packages/tools/examples/acp-agent.mjs')], {
    ...options,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => child.kill());
  const plans = [];
  return v1
    .client()
    .onNotification(v1.methods.client.session.update, ({ params }) => void plans.push(fromAcpUpdate(params.update)))
    .connectWith(v1.ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout)), async (agent) => {
      await agent.request(v1.methods.agent.initialize, { protocolVersion: v1.PROTOCOL_VERSION });
      return work(agent, (plan) => vi.waitFor(() => expect(plans.at(-1)).toEqual(plan), 20_000));
    });
}

it('gives the official client the exact plan on write, rewind, switch and resume', async () => {
  const project = cli();
  const place = { cwd: project.cwd, mcpServers: [] };
  const [sessionId, plan] = await withExample(project, async (agent, shows) => {
    const { sessionId } = await agent.request(v1.methods.agent.session.new, place);
    const planloom = (...args) => project.json(['plan', ...args, '--session', sessionId]);
    await agent.request(v1.methods.agent.session.prompt, { sessionId, prompt: [{ type: 'text', text: 'Go' }] });
    const plan = planloom();
    expect(plan.map(({ status }) => status).sort()).toEqual(PLAN_STATUSES.toSorted());
    await shows(plan);
    planloom('branch', 'spike');
    planloom('rewind');
    await shows([]);
    planloom('switch', 'main');
    await shows(plan);
    return [sessionId, plan];
  });
  await withExample(project, async (agent, shows) => {
    await agent.request(v1.methods.agent.session.load, { sessionId, ...place });
    await shows(plan);
  });
});

it('gets all five statuses through the protocol 2 client', async () => {
  const plan = PLAN_STATUSES.map((status) => ({
    id: status,
    content: 'Do',
    status,
    priority: 'low',
    phase: 'One',
    blocker: 'Why',
  }));
  const [up, down] = [new TransformStream(), new TransformStream()];
  const received = [];
  const agent = v2
    .agent()
    .onRequest(v2.methods.agent.initialize, () => ({
      protocolVersion: v2.PROTOCOL_VERSION,
      info: { name: 'agent', version: '1' },
    }))
    .connect(v2.ndJsonStream(down.writable, up.readable));
  await v2
    .client()
    .onNotification(v2.methods.client.session.update, ({ params }) => void received.push(params.update))
    .connectWith(v2.ndJsonStream(up.writable, down.readable), async (peer) => {
      await peer.request(v2.methods.agent.initialize, {
        protocolVersion: v2.PROTOCOL_VERSION,
        info: { name: 'client', version: '1' },
      });
      await agent.client.notify(v2.methods.client.session.update, {
        sessionId: 's',
        update: toAcpUpdate(plan, 'acp-v2'),
      });
      await vi.waitFor(() => expect(received.map(fromAcpUpdate)).toEqual([plan]), 10_000);
    });
});
