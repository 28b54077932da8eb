import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileTodoStore } from '@planloom/storage';
import { addTodo } from '@planloom/tools';
import { findProgram } from '@planloom/tools/internal';
import { chromium } from 'playwright-core';
import { BIN, temporaryFolder } from '../support/paths.js';
import { sampleTodos } from '../support/sample-list.js';
import { figure } from './statistics.js';
import { benchEnv, PLANLOOM } from './trackers.js';

/** Rows for the table of targets, from a board of 10,000 todos in Chromium. */
export async function boardTargets(): Promise<string[][]> {
  const folder = temporaryFolder('board');
  PLANLOOM.seed(folder, sampleTodos(10_000));
  const browser = await chromium.launch({ executablePath: findProgram('chromium', process.env) });
  const page = await browser.newPage();
  let began = performance.now();
  const server = spawn(process.execPath, [BIN, 'board', '--json'], { cwd: folder, env: benchEnv(folder) });
  try {
    await page.goto(JSON.parse((await once(server.stdout, 'data'))[0]).url);
    await page.waitForSelector('.card');
    const usable = performance.now() - began;
    await addTodo(fileTodoStore(join(folder, 'todos/bench')), {
      subject: 'Fresh',
      description: '',
      status: 'in_progress',
    });
    began = performance.now();
    await page.waitForSelector('.card.in_progress');
    const row = (work: string, time: number, most: number): string[] => [
      work,
      `≤ ${most} s`,
      `${figure(time)} ms`,
      time <= most * 1000 ? 'yes' : 'no',
    ];
    return [
      row('`board` at 10,000, from the command to its cards', usable, 2),
      row('A change shows on that board', performance.now() - began, 1),
    ];
  } finally {
    server.kill();
    await browser.close();
  }
}
