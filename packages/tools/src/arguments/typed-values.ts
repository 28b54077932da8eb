// The spellings that models may use, for people who type a single value.
import {
  PLAN_STATUSES,
  type PlanItemInput,
  type PlanStatus,
  PRIORITIES,
  type Priority,
  parseInput,
  planWriteSchema,
  TODO_STATUSES,
  type TodoStatus,
  todoIdSchema,
} from '@planloom/core';
import * as z from 'zod/mini';
import { coerce } from './coerce.js';
import { type Field, PLAN_ITEMS, PLAN_STATUS, PRIORITY, TODO_ID, TODO_STATUS } from './field.js';

/** Reads a value, or throws `invalid_input` naming it as `label`. */
export type ValueReader<T> = (value: unknown, label: string) => T;

function reader<T>(field: Field, schema: z.ZodMiniType<T>): ValueReader<T> {
  return (value, label) => parseInput(schema, coerce(field, value, label), label);
}

export const readTodoId: ValueReader<string> = reader(TODO_ID, todoIdSchema);
export const readTodoStatus: ValueReader<TodoStatus> = reader(TODO_STATUS, z.enum(TODO_STATUSES));
export const readPlanStatus: ValueReader<PlanStatus> = reader(PLAN_STATUS, z.enum(PLAN_STATUSES));
export const readPriority: ValueReader<Priority> = reader(PRIORITY, z.enum(PRIORITIES));
export const readPlanItems: ValueReader<PlanItemInput[]> = reader(PLAN_ITEMS, planWriteSchema);
