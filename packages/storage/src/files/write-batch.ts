import { idTaken } from '@planloom/core/internal';
import type { Batch } from '../local/todo-backend.js';
import { createFile, removeFile, replaceFile, syncFolder } from './durable.js';
import { saveMark, todoFile, todoText } from './todo-files.js';

/** Writes a batch into a list's folder, one file at a time. The caller holds the lock. */
export function writeBatch(folder: string, { mark, writes, onProgress }: Batch): void {
  // Raised before several new todos, the mark would make those of a run that is cut short look deleted.
  const marksLast = [...writes.values()].filter(({ isNew }) => isNew).length > 1;
  if (mark !== undefined && !marksLast) saveMark(folder, mark);
  let done = 0;
  for (const [id, { isNew, todo }] of writes) {
    if (!todo) removeFile(todoFile(folder, id));
    else if (!isNew) replaceFile(todoFile(folder, id), todoText(todo));
    else if (!createFile(todoFile(folder, id), todoText(todo))) throw idTaken(id);
    onProgress?.(++done);
  }
  if ([...writes.values()].some(({ isNew }) => isNew)) syncFolder(folder);
  if (mark !== undefined && marksLast) saveMark(folder, mark);
}
