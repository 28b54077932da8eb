import fs from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import type { JsonObject } from '@planloom/core';
import { PlanloomError, parseInput, todoInputSchema, todoPatchSchema } from '@planloom/core';
import { isJsonObject, jsonObject, ordinal } from '@planloom/core/internal';
import { attemptLogs } from '@planloom/storage/internal/run-logs';
import type { Caller } from '@planloom/tools';
import { addTodo, deleteTodos, editTodos, errorDetails, listTodos, undo } from '@planloom/tools';
import { readTodoId } from '@planloom/tools/internal';
import { type Context, Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { LiveList } from './live-list.js';
import type { BoardOptions } from './serve.js';
import { activityOf, detailOf, graphOf, plansOf } from './views.js';

const HEARTBEAT_MS = 15_000;

async function bodyOf(context: Context): Promise<JsonObject> {
  return parseInput(jsonObject, await context.req.json().catch(() => undefined), 'body');
}

/** Every change goes through the operations that the CLI uses, which also check what they are given. */
export function api({ project, owner }: BoardOptions, live: LiveList): Hono {
  const { todos, plans, location } = project;
  const caller = ({ force }: JsonObject): Caller => ({ owner, plans, force: force === true });
  const idIn = (context: Context): string => readTodoId(context.req.param('id'), 'id');
  const app = new Hono();

  app.get('/events', (context) =>
    streamSSE(context, async (stream) => {
      const stop = live.follow((update) => void stream.writeSSE({ data: JSON.stringify(update) }));
      const beat = setInterval(() => stream.write(':\n\n'), HEARTBEAT_MS).unref();
      await new Promise<void>((resolve) => stream.onAbort(resolve));
      clearInterval(beat);
      stop();
    }),
  );
  app.get('/search', async (context) =>
    context.json((await listTodos(todos, { search: context.req.query('words') })).todos.map(({ id }) => id)),
  );
  app.get('/graph', async (context) =>
    context.json(graphOf(await todos.read({ kind: 'all' }), context.req.query('id') || undefined)),
  );
  app.get('/activity', async (context) =>
    context.json(await activityOf(todos, Math.min(Number(context.req.query('shown')) || 50, 5000))),
  );
  app.get('/plans', async (context) => context.json(await plansOf(plans)));
  app.get('/todos/:id', async (context) => context.json(await detailOf(project, idIn(context))));
  app.get('/logs/:name', (context) => {
    // The name only picks from the runner's own logs. It is never made into a path.
    const log = attemptLogs(location).find(({ name }) => name === context.req.param('name'));
    if (!log) throw new PlanloomError('not_found', 'That log is gone');
    return context.json(stripVTControlCharacters(fs.readFileSync(log.path, 'utf8')));
  });

  app.post('/todos', async (context) =>
    context.json(await addTodo(todos, parseInput(todoInputSchema, await bodyOf(context)), caller({}))),
  );
  app.post('/todos/:id', async (context) => {
    const body = await bodyOf(context);
    const seen = isJsonObject(body.seen) ? body.seen : {};
    return context.json(
      await editTodos(todos, [idIn(context)], parseInput(todoPatchSchema, body.patch), { ...caller(body), seen }),
    );
  });
  app.post('/todos/:id/delete', async (context) =>
    context.json(await deleteTodos(todos, [idIn(context)], caller(await bodyOf(context)))),
  );
  app.post('/undo/:seq', async (context) => {
    const seq = Number(parseInput(ordinal, context.req.param('seq'), 'seq'));
    return context.json((await undo(todos, caller(await bodyOf(context)), seq)).undone.seq);
  });

  return app.onError((error, context) => {
    const details = errorDetails(error);
    const current = details.code === 'conflict' && isJsonObject(error.cause) ? error.cause : undefined;
    return context.json(
      { ...details, current },
      details.code === 'not_found' ? 404 : details.code === 'internal' ? 500 : 409,
    );
  });
}
