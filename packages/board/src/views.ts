import type { HistoryEntry, Todo } from '@planloom/core';
import { notesOf, planProgress } from '@planloom/core';
import { byId, groupBy, reachableFrom, requireTodo } from '@planloom/core/internal';
import { todoGraph } from '@planloom/format';
import { byPhase, diffDetails, entryDeed } from '@planloom/format/internal';
import type { PlanStore, TodoSnapshot, TodoStore } from '@planloom/storage';
import { attemptLogs } from '@planloom/storage/internal/run-logs';
import { getTodo, readLog } from '@planloom/tools';
import { holderPlan, planOfHolder, rootSession } from '@planloom/tools/internal';
import type { Activity, Detail, Graph, HistoryRow, SessionPlan } from './messages.js';
import type { BoardOptions } from './serve.js';

const MOST_NODES = 80;
const CHART_ENTRIES = 5000;
const MOST_SESSIONS = 40;

function rowOf(entry: HistoryEntry, id?: string): HistoryRow {
  const { seq, at, by, changes } = entry;
  const diff = id ? changes.find((each) => each.id === id) : changes.length === 1 ? changes[0] : undefined;
  const title = (diff ? [diff] : changes.toSorted(byId).slice(0, 3)).map((each) => each.title).join('; ');
  return {
    seq,
    at,
    by,
    deed: entryDeed(entry),
    id: diff?.id,
    title,
    details: diff ? diffDetails(entry, diff, id ? 400 : 140) : [],
  };
}

export async function detailOf({ todos, plans, location }: BoardOptions['project'], id: string): Promise<Detail> {
  const todo = await getTodo(todos, id);
  return {
    todo,
    notes: notesOf(todo),
    plan: byPhase((await planOfHolder(plans, todo)) ?? []),
    history: (await readLog(todos, { id, limit: 100 })).entries.map((entry) => rowOf(entry, id)),
    logs: attemptLogs(location).flatMap(({ todo, name, at, bytes }) => (todo === id ? [{ name, at, bytes }] : [])),
  };
}

/** The counts are worked out backwards from today's, so edits by hand shift the past and not the present. */
export async function activityOf(store: TodoStore, shown: number): Promise<Activity> {
  const { todos, now } = await store.read({ kind: 'all' });
  const { entries } = await readLog(store, { limit: Math.max(shown + 1, CHART_ENTRIES) });
  const counts = { open: 0, finished: 0 };
  const count = (part: Partial<Todo> | undefined, by: number): void => {
    if (part?.status) counts[part.status === 'completed' ? 'finished' : 'open'] += by;
  };
  for (const todo of todos) count(todo, 1);
  const series = [{ at: now.getTime(), ...counts }];
  for (const { at, changes } of entries) {
    series.push({ at: Date.parse(at), ...counts });
    for (const { before, after } of changes) {
      count(after, -1);
      count(before, 1);
    }
  }
  const every = Math.ceil(series.length / 300);
  return {
    rows: entries.slice(0, shown).map((entry) => rowOf(entry)),
    hasMore: entries.length > shown,
    series: series.filter((_, at) => at % every === 0).reverse(),
  };
}

/** The whole graph if it is small, or else the todos nearest to `id` or to the start of the longest chain. */
export function graphOf(list: TodoSnapshot, id: string | undefined): Graph {
  const { nodes, chain } = todoGraph(list);
  if (id === undefined && nodes.length <= MOST_NODES) return { nodes, chain };
  const around = id === undefined ? (chain[0] ?? nodes[0]?.id ?? '') : requireTodo(list, id).id;
  const links = nodes.flatMap((node) =>
    [...node.dependencies, ...(node.parent ? [node.parent] : [])].flatMap((other) => [
      [node.id, other],
      [other, node.id],
    ]),
  );
  const neighbours = groupBy(links, ([from]) => from);
  const near = new Set(
    [...reachableFrom([around], (from) => neighbours.get(from)?.map(([, to]) => to as string)).keys()].slice(
      0,
      MOST_NODES,
    ),
  );
  return { nodes: nodes.filter((node) => near.has(node.id)), chain: chain.filter((each) => near.has(each)), around };
}

export async function plansOf(store: PlanStore): Promise<SessionPlan[]> {
  const found: SessionPlan[] = [];
  for (const { name, updatedAt } of (await store.sessions()).slice(0, MOST_SESSIONS)) {
    const items = (await holderPlan(store, name))?.items ?? [];
    const { completed, total } = planProgress(items);
    if (total > 0)
      found.push({ name, updatedAt, completed, total, phases: byPhase(items), isSubagent: rootSession(name) !== name });
  }
  return [...groupBy(found, ({ name }) => rootSession(name)).values()].flatMap((family) =>
    family.sort((a, b) => Number(a.isSubagent) - Number(b.isSubagent)),
  );
}
