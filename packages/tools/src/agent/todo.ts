import {
  actionableItems,
  type Plan,
  type PlanChange,
  type PlanItem,
  type PlanItemInput,
  type PlanItemPatch,
  parseInput,
  planProgress,
  planUpdateSchema,
  planWriteSchema,
  updatePlan,
  writePlan,
} from '@planloom/core';
import { actionableReply, planNotes, planReply, planTitle, progressReply } from '@planloom/format';
import * as z from 'zod/mini';
import { coerce } from '../arguments/coerce.js';
import { PLAN_ITEMS } from '../arguments/field.js';
import { type AgentTool, defineTool, type ToolReply } from './agent-tool.js';
import { unlessCancelled } from './cancellation.js';

const ACTIONS = ['write', 'update', 'read', 'progress', 'actionable'] as const;
const actionSchema = z.enum(ACTIONS);

type Args =
  | { action: 'write'; todos: PlanItemInput[] }
  | { action: 'update'; todos: PlanItemPatch[] }
  | { action: 'read' | 'progress' | 'actionable' };

function checklistReply(todos: PlanItem[], notes?: string[]): ToolReply {
  return { text: planReply(todos, notes), details: { title: planTitle(todos), todos } };
}

export const todoTool: AgentTool = defineTool<Args>({
  name: 'todo',
  title: 'Session plan',
  description: [
    'Your checklist for this conversation; it survives compaction. Use it for work of 3+ steps.',
    'write: replace the whole plan, finished items included; only content is required, [] clears.',
    'update: send just id and the changed fields, e.g. {id, status} as you start or finish a step.',
    'read, progress, actionable (what can be done now): views.',
    'One item is in_progress at a time. Mark blocked, with a blocker, or abandoned rather than dropping an item.',
  ].join('\n'),
  system: 'plan',
  effect: 'adds',
  idempotent: false,
  arguments: {
    fields: {
      action: { kind: 'word', values: ACTIONS },
      todos: { ...PLAN_ITEMS, description: 'For write and update', deferred: true },
    },
    required: ['action'],
  },
  check(args) {
    const action = parseInput(actionSchema, args.action, 'action');
    if (action !== 'write' && action !== 'update') return { action };
    const todos = args.todos === undefined ? undefined : coerce(PLAN_ITEMS, args.todos, 'todos');
    return action === 'write'
      ? { action, todos: parseInput(planWriteSchema, todos, 'todos') }
      : { action, todos: parseInput(planUpdateSchema, todos, 'todos') };
  },
  async execute(args, context) {
    const plan = await context.plan();
    if (args.action === 'write' || args.action === 'update') {
      const decide = (now: Plan): PlanChange =>
        args.action === 'write' ? writePlan(now, args.todos) : updatePlan(now, args.todos);
      const change = await plan.change(args.action, unlessCancelled(context, decide));
      return checklistReply(change.plan.todos, planNotes(change));
    }

    const { todos } = await plan.read();
    if (args.action === 'read') return checklistReply(todos);
    const [title, progress] = [planTitle(todos), planProgress(todos)];
    if (args.action === 'progress') return { text: progressReply(progress), details: { title, ...progress } };
    const actionable = actionableItems(todos);
    return { text: actionableReply(actionable, todos), details: { title, actionable, todos, progress } };
  },
});
