import { isPlanloomError, type JournalEntry, PlanloomError, parseJournalEntry, startEntry } from '@planloom/core';
import { checkName } from '@planloom/core/internal';
import type { Finding, History, PlanStore, SessionInfo } from '@planloom/storage';
import type { Database } from './database.js';
import { milliseconds, NOW, type Query } from './query.js';

const LONGEST_PAGE = 64;

function historyOf(query: Query, list: string, session: string): History {
  return async function* (onDamage) {
    let before = String(Number.MAX_SAFE_INTEGER);
    // Most callers want the newest entry alone, so pages start at one row.
    for (let page = 1; ; page = Math.min(page * 4, LONGEST_PAGE)) {
      const rows = await query<{ seq: string; body: string }>(
        'select seq, body from planloom_entries where list = $1 and session = $2 and seq < $3 order by seq desc limit $4',
        [list, checkName(session, 'session name'), before, page],
      );
      for (const { seq, body } of rows) {
        before = seq;
        let entry: JournalEntry;
        try {
          entry = parseJournalEntry(JSON.parse(body));
        } catch (error) {
          if (isPlanloomError(error, 'newer_format')) throw error;
          onDamage?.(
            `Entry ${seq} of session ${session} in planloom_entries cannot be read: ${(error as Error).message}`,
          );
          continue;
        }
        yield entry;
      }
      if (rows.length < page) return;
    }
  };
}

async function newest(history: History): Promise<JournalEntry> {
  const refuse = (warning: string): never => {
    throw new PlanloomError('damaged', warning);
  };
  for await (const entry of history(refuse)) return entry;
  return startEntry();
}

export function postgresPlanStore(database: Database, list: string): PlanStore {
  const topic = `plans/${list}`;
  const history = (session: string): History => historyOf(database.read, list, session);
  const sessions = async (): Promise<SessionInfo[]> => {
    const rows = await database.read<{ session: string; at: string }>(
      `select session, ${milliseconds('updated_at')} as at from planloom_sessions where list = $1 order by updated_at desc`,
      [list],
    );
    return rows.map((row) => ({ name: row.session, updatedAt: new Date(Number(row.at)).toISOString() }));
  };

  return {
    last: (session) => newest(history(session)),
    history,
    append: (session, next, wait) =>
      database.transact(
        topic,
        async (read, write) => {
          // This locks the session's row. It is rolled back unless an entry follows.
          const [row] = await read<{ now: string }>(
            `insert into planloom_sessions values ($1, $2, clock_timestamp())
           on conflict (list, session) do update set updated_at = clock_timestamp() returning ${NOW} as now`,
            [list, checkName(session, 'session name')],
          );
          const lockedHistory = historyOf(read, list, session);
          const last = await newest(lockedHistory);
          const entry = await next(last, lockedHistory, new Date(Number(row?.now)));
          if (entry)
            await write('insert into planloom_entries values ($1, $2, $3, $4)', [
              list,
              session,
              entry.seq,
              JSON.stringify(entry),
            ]);
          return entry ?? last;
        },
        wait,
      ),
    sessions,
    watch: (listener) => database.watch(topic, listener),
    async examine() {
      const findings: Finding[] = [];
      const report = (message: string): void => {
        findings.push({
          kind: 'damaged_journal',
          message,
          remedy: 'Mend or delete the row in SQL.',
          fixable: false,
          fixed: false,
        });
      };
      for (const { name } of await sessions()) for await (const _ of history(name)(report));
      return findings;
    },
  };
}
