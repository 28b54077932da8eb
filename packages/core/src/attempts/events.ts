import type { AttemptEvent, NoteEvent } from '../todos/note-event.js';
import { notesOf } from '../todos/own-fields.js';
import type { Note, Todo } from '../todos/todo.js';
import { eventInWording } from './released-wording.js';

export function eventOf(note: Note): NoteEvent | undefined {
  return note.event ?? eventInWording(note);
}

/** Oldest first. */
export function eventsOf(todo: Todo): NoteEvent[] {
  return notesOf(todo).flatMap((note) => eventOf(note) ?? []);
}

export function isSuccess(event: NoteEvent | undefined): event is AttemptEvent & { outcome: 'landed' | 'verified' } {
  return event?.type === 'attempt' && (event.outcome === 'landed' || event.outcome === 'verified');
}

/** The last attempt that completed the todo, if a runner ever did. */
export function lastSuccessOf(todo: Todo): AttemptEvent | undefined {
  return eventsOf(todo).findLast(isSuccess);
}
