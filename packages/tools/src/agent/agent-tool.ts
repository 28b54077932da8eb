import { fitsBytes, isJsonObject, type JsonObject, LIMITS, PlanloomError, quote } from '@planloom/core';
import type { TodoStore } from '@planloom/storage';
import { coerce } from '../arguments/coerce.js';
import { jsonSchemaOf, type RecordField } from '../arguments/field.js';
import type { PlanAccess } from '../plans/plan-access.js';
import type { LeaseKeeper } from '../todos/lease-keeper.js';
import type { Caller } from '../todos/write-todos.js';

/** What a host gives a tool for one call. A tool opens only the system that it works on. */
export interface ToolContext {
  plan(): PlanAccess | Promise<PlanAccess>;
  todos(): TodoStore | Promise<TodoStore>;
  owner: string;
  /** Present in a host that keeps running. */
  leases?: LeaseKeeper;
  /** A call that is cancelled before it gets to write changes nothing. */
  signal?: AbortSignal;
}

/** `text` is for the model and `details` for programs. */
export interface ToolReply {
  text: string;
  details: JsonObject;
}

export interface AgentTool {
  name: string;
  title: string;
  description: string;
  system: 'plan' | 'todos';
  inputSchema: JsonObject;
  /** What a call may do: nothing, add to the data (as every plan change adds to its journal), or lose some of it. */
  effect: 'reads' | 'adds' | 'overwrites';
  /** Whether repeating a call changes nothing more. */
  idempotent: boolean;
  /** Turns arguments as models send them into ones that fit `inputSchema`, or throws. */
  prepare(args: unknown): JsonObject;
  /** Prepares the arguments and runs. A refusal is thrown as a `PlanloomError`. */
  run(args: unknown, context: ToolContext): Promise<ToolReply>;
}

interface Definition<Args> extends Omit<AgentTool, 'inputSchema' | 'prepare' | 'run'> {
  arguments: Omit<RecordField, 'kind'>;
  /** Checks the arguments once they are coerced. */
  check(args: JsonObject): Args;
  execute(args: Args, context: ToolContext): Promise<ToolReply>;
}

function checkSize(args: unknown): void {
  try {
    if (fitsBytes(JSON.stringify(args), LIMITS.argumentBytes)) return;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new PlanloomError(
      'limit_exceeded',
      `arguments: too deeply nested, expected at most ${LIMITS.metadataDepth} levels`,
    );
  }
  throw new PlanloomError(
    'limit_exceeded',
    `arguments: too large, expected at most ${LIMITS.argumentBytes / 2 ** 20} MiB`,
  );
}

export function defineTool<Args extends object>({
  arguments: fields,
  check,
  execute,
  ...about
}: Definition<Args>): AgentTool {
  const record: RecordField = { kind: 'record', ...fields };
  const prepare = (given: unknown): Args => {
    checkSize(given ?? {});
    const args = coerce(record, given ?? {});
    if (!isJsonObject(args))
      throw new PlanloomError('invalid_input', `arguments: expected an object, got ${quote(args)}`);
    return check(args);
  };
  return {
    ...about,
    inputSchema: jsonSchemaOf(record),
    prepare: (given) => prepare(given) as JsonObject,
    run: async (given, context) => execute(prepare(given), context),
  };
}

/** A host acts on a todo under the name that it claimed it with. */
export function callerFor(id: string, { leases, owner }: ToolContext): Caller {
  return { owner: leases?.ownerOf(id) ?? owner };
}
