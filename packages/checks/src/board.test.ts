import { request } from 'node:http';
import { join } from 'node:path';
import { findProgram } from '@planloom/tools/internal';
import axe from 'axe-core';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { scratch } from '#scratch';
import { bareRepository } from './support/git-remote.js';
import { writeFile } from './support/paths.js';
import { startPostgres } from './support/postgres-server.js';
import { cli } from './testing/cli.js';
import { withoutPostgres } from './testing/postgres.js';

const executablePath = process.env.CHROMIUM ?? findProgram('chromium', process.env);
const HOSTILE =
  '<img src=x onerror="document.title=1"><script>document.title=1</script> ![i](http://127.0.0.1:1/i) [l](javascript:alert(1)) **bold**';

async function served(lines = [], env = {}) {
  const project = cli(env);
  for (const line of lines) project.json(Array.isArray(line) ? line : line.split(' '));
  const server = project.start(['board', '--json', '--owner', 'ada']);
  await vi.waitFor(() => expect(server.stdout, server.stderr).toContain('\n'), 20_000);
  return { ...project, server, url: new URL(JSON.parse(server.stdout).url) };
}

it('lets in only its own page, with the secret, and within a limit', async () => {
  const { url } = await served(['add One']);
  const status = (path, headers = {}, body = undefined) =>
    new Promise((resolve, reject) =>
      request(new URL(path, url), { headers, method: body ? 'POST' : 'GET' }, (reply) =>
        resolve(reply.resume().statusCode),
      )
        .on('error', reject)
        .end(body),
    );
  const path = `/api/todos/1${url.search}`;
  expect([await status(path), await status('/api/todos/1'), await status('/api/events?key=x')]).toEqual([
    200, 401, 401,
  ]);
  expect([
    await status(path, { host: 'example.com' }),
    await status(path, { origin: 'http://example.com' }, '{}'),
  ]).toEqual([403, 403]);
  expect([
    await status(`/api/logs/..%2F..%2Fx${url.search}`),
    await status(path, {}, '{'),
    await status(path, { 'content-length': 3e6 }, '{'),
  ]).toEqual([404, 409, 413]);
  expect((await fetch(url)).headers.get('content-security-policy')).toContain("default-src 'none'");
});

describe.skipIf(!executablePath && !process.env.CI)('in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser?.close());

  async function opened(lines, env, options) {
    const project = await served(lines, env);
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    const traffic = [];
    page
      .on('request', (each) => traffic.push(new URL(each.url()).origin))
      .on('pageerror', (error) => traffic.push(error.message));
    await page.goto(project.url.href);
    const button = (name) => page.getByRole('button', { name, exact: true });
    const card = (column, id) => page.getByRole('region', { name: column, exact: true }).locator(`[data-id="${id}"]`);
    const sees = (text) => page.getByText(text).first().waitFor();
    return { ...project, page, traffic, button, card, sees };
  }

  it.each(['files', 'git', ...(withoutPostgres ? [] : ['postgres'])])(
    'answers a question in place, and keeps half-typed text, on %s',
    async (kind) => {
      const database = kind === 'postgres' ? await startPostgres() : undefined;
      onTestFinished(() => database?.remove());
      const PLANLOOM_STORE = kind === 'git' ? `git+${bareRepository(scratch())}` : (database?.url() ?? '');
      const { page, json, card, button } = await opened(['add Pay', 'block 1 Which currency?'], { PLANLOOM_STORE });
      await page.getByLabel('Answer to #1').pressSequentially('Eur');
      await expect.poll(() => page.title()).toMatch(/^\(1\)/);
      json(['add', 'Other']);
      await card('Ready', 2).waitFor();
      await page.keyboard.type('os');
      await button('Answer').click();
      await card('Ready', 1).waitFor();
      expect(json(['log'])[0]).toMatchObject({
        by: 'ada',
        changes: [{ after: { notes: [{ text: expect.stringContaining('Answer: Euros') }] } }],
      });
    },
  );

  it('adds, filters and moves by keyboard and by dragging, and says why a move is refused', async () => {
    const { page, json, card, button } = await opened([
      'add Whole',
      'add Part --parent 1',
      'claim 2 --owner bot --session s',
    ]);
    json(['plan', 'write', '--session', 's'], '[{"content":"Sanding","status":"in_progress"}]');
    await card('In progress', 2).getByText('Sanding').waitFor();
    await page.keyboard.press('n');
    await page.getByLabel('Subject').fill('Fresh');
    await page.keyboard.press('Enter');
    await card('Ready', 3).getByRole('link').press('m');
    await button('Finished').press('Enter');
    await card('Finished', 3).locator('a:focus').waitFor();

    await card('In progress', 2).dragTo(page.getByRole('region', { name: 'Finished' }));
    await card('In progress', 2).getByText('is claimed by "bot"').waitFor();
    for (const [label, value] of [
      ['Holder', 'bot'],
      ['Parent', '1'],
    ]) {
      await page.getByLabel(label).selectOption(value);
      await expect.poll(() => page.locator('.card').count()).toBe(1);
      await page.getByLabel(label).selectOption('');
    }
    await button('Override the claim').click();
    await card('Ready', 1).waitFor();
    await page.getByLabel('Search').fill('fresh');
    await expect.poll(() => page.locator('.card').count()).toBe(1);
  });

  it("refuses to save over a newer edit, shows the runner's log, undoes, and recovers its connection", async () => {
    const { page, json, url, button, sees, cwd } = await opened(['add Login -d First']);
    writeFile(join(cwd, '.pi/agent/runs/list/logs/1-a.log'), 'The agent said so');
    await page.goto(`${url}#/todo/1`);
    await page.getByText('Attempt,').click();
    await sees('The agent said so');
    await button('Edit').click();
    await page.getByLabel('Description').fill('Mine');
    json(['edit', '1', '-d', 'Newer words', '-p', 'high']);
    await button('Save').click();
    await page.getByRole('alert').getByText('Newer words').waitFor();
    expect([await page.getByLabel('Description').inputValue(), json(['show', '1']).description]).toEqual([
      'Mine',
      'Newer words',
    ]);
    await button('Save mine over theirs').click();
    await button('Undo entry 3').waitFor();
    expect(json(['show', '1'])).toMatchObject({ description: 'Mine', priority: 'high' });
    await button('Delete').click();
    await button('Undo entry 4').click();
    await sees('undid 4');

    await page.route('**/api/events*', (route) => route.abort());
    await page.reload();
    await sees('The connection is lost');
    await page.unrouteAll();
    await sees('undid 4');
  });

  it('does not answer a question that came while the form was open, and pans the graph without opening a todo', async () => {
    const { page, json, url, button, sees } = await opened(['add One', 'block 1 First?']);
    await page.goto(`${url}#/todo/1`);
    await button('Edit').click();
    await page.getByLabel('Waits for').fill('');
    json(['block', '1', 'Second?']);
    await sees('Second?');
    await button('Save').click();
    await sees('blocker: Second?');
    expect(json(['show', '1']).blocker).toBe('Second?');

    await page.goto(`${url}#/graph`);
    const place = () => page.locator('.node rect').boundingBox();
    const { x, y } = await place();
    await page.mouse.move(x + 9, y + 9);
    await page.mouse.down();
    await page.mouse.move(x + 109, y + 9, { steps: 5 });
    await page.mouse.up();
    await button('Zoom in').press('ArrowLeft');
    await expect.poll(async () => Math.round((await place()).x - x)).toBe(160);
  });

  it.each([
    ['light', 1280],
    ['dark', 375],
  ])('keeps hostile text as text in every view, and passes axe, in %s at %i px', async (colorScheme, width) => {
    const lines = [
      ['add', HOSTILE, '-d', HOSTILE],
      'add Next --dep 1',
      'add Part --parent 2 -p high',
      ['note', '1', HOSTILE],
      ['block', '1', HOSTILE],
    ];
    const { page, json, url, traffic, sees } = await opened(
      lines,
      {},
      { colorScheme, viewport: { width, height: 800 } },
    );
    json(['plan', 'write'], JSON.stringify([{ content: HOSTILE, phase: HOSTILE }]));
    for (const [view, text] of [
      ['', 'Waiting for you'],
      ['todo/1', 'Needed by'],
      ['graph', 'Thick arrows'],
      ['activity', 'finished'],
      ['plans', '0/1 done'],
    ]) {
      await page.goto(`${url}#/${view}`);
      await sees(text);
      await page.evaluate(axe.source);
      expect(
        (await page.evaluate('axe.run()')).violations.map(({ id, nodes }) => `${view} ${id} ${nodes[0].html}`),
      ).toEqual([]);
      expect(await page.locator('main :is(img, script, [href^=javascript])').count()).toBe(0);
      expect(await page.evaluate('document.documentElement.scrollWidth'), view).toBeLessThanOrEqual(width);
    }
    expect([...new Set(traffic)]).toEqual([url.origin]);
  });
});
