import fs from 'node:fs';
import { join, sep } from 'node:path';
import { isJsonObject, isTodoId, parseTodo, quote, type Todo } from '@planloom/core';
import type { TodoBackend } from '../local/todo-backend.js';
import { createFile, removeFile, replaceFile, syncFolder } from './durable.js';
import { damaged, unlessMissing } from './fs-errors.js';
import { readText } from './read-text.js';

export const MARK_FILE = '.high-water-mark';

/** The id that a file's name stands for, if it is a todo's. */
export function idOfFile(name: string): string | undefined {
  const id = name.slice(0, -'.json'.length);
  return name.endsWith('.json') && isTodoId(id) ? id : undefined;
}

function parseFile(id: string, text: string): Todo {
  const value: unknown = JSON.parse(text);
  if (isJsonObject(value)) value.id ??= id;
  const todo = parseTodo(value);
  if (todo.id !== id) throw new Error(`its id is ${quote(todo.id)}, not "${id}"`);
  return todo;
}

/** pi-todo's layout: `<id>.json` for each todo, and the mark beside them. */
export function todoFiles(folder: string): TodoBackend {
  const markFile = join(folder, MARK_FILE);
  const fileOf = (id: string): string => `${folder}${sep}${id}.json`;
  const serialize = (todo: Todo): string => JSON.stringify(todo, null, 2);

  return {
    ids: () => (unlessMissing(() => fs.readdirSync(folder)) ?? []).map(idOfFile).filter((id) => id !== undefined),
    load(id) {
      try {
        const text = readText(fileOf(id));
        return text === undefined ? undefined : parseFile(id, text);
      } catch (error) {
        throw damaged(fileOf(id), error);
      }
    },
    mark() {
      try {
        const text = (readText(markFile) ?? '0').trim();
        if (!/^\d{1,15}$/.test(text)) throw new Error(`expected a number, got ${quote(text)}`);
        return Number(text);
      } catch (error) {
        throw damaged(markFile, error);
      }
    },
    saveMark: (mark) => replaceFile(markFile, String(mark)),
    add(todos, onProgress) {
      for (const [index, todo] of todos.entries()) {
        if (!createFile(fileOf(todo.id), serialize(todo))) return todo.id;
        onProgress?.(index + 1);
      }
      syncFolder(folder);
      return undefined;
    },
    put: (todo) => replaceFile(fileOf(todo.id), serialize(todo)),
    delete: (id) => removeFile(fileOf(id)),
  };
}
