import fs from 'node:fs';
import { dirname } from 'node:path';
import { type JsonObject, PlanloomError } from '@planloom/core';
import { isJsonObject } from '@planloom/core/internal';
import { applyEdits, type JSONPath, modify, type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import type { Step } from './step.js';

/** A host's JSON settings, edited in place so that comments and layout stay. */
export interface SettingsFile {
  value(): JsonObject;
  /** `undefined` removes the property or array item; index -1 appends. */
  set(path: JSONPath, value: unknown): void;
  /** The write, if anything changed. */
  steps(): Step[];
}

export function openSettings(path: string): SettingsFile {
  const unusable = (reason: string): PlanloomError =>
    new PlanloomError('host_failed', `Cannot edit ${path}: ${reason}`, {
      hint: 'Nothing was changed. Mend the file, and run setup again.',
    });
  const attempt = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw unusable((error as Error).message);
    }
  };

  const stored = fs.existsSync(path)
    ? attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(fs.readFileSync(path)))
    : '';
  let text = stored.trim() === '' ? '{}\n' : stored;
  const value = (): JsonObject => {
    const errors: ParseError[] = [];
    const parsed: unknown = parse(text, errors, { allowTrailingComma: true });
    const [first] = errors;
    if (first)
      throw unusable(`${printParseErrorCode(first.error)} on line ${text.slice(0, first.offset).split('\n').length}`);
    if (!isJsonObject(parsed)) throw unusable('it does not hold an object');
    return parsed;
  };
  const before = JSON.stringify(value());

  return {
    value,
    set(at, next) {
      const indent = /^[ \t]+/m.exec(text)?.[0] ?? '  ';
      const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length };
      text = attempt(() => applyEdits(text, modify(text, at, next, { formattingOptions })));
    },
    steps: () => (JSON.stringify(value()) === before ? [] : [{ kind: 'write', path, text }]),
  };
}

/** Replaces the file in one step, through a link if it is one, and with its mode kept: it may hold keys. */
export function saveSettings(path: string, text: string): void {
  const exists = fs.existsSync(path);
  const target = exists ? fs.realpathSync(path) : path;
  const temporary = `${target}.${process.pid}.tmp`;
  fs.mkdirSync(dirname(target), { recursive: true });
  fs.writeFileSync(temporary, text, { mode: exists ? fs.statSync(target).mode : 0o666, flush: true });
  fs.renameSync(temporary, target);
}
