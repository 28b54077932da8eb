/** A clock whose time passes only when nothing else can happen. */
export function virtualTime() {
  let now = Date.UTC(2030, 0, 1);
  let timers = [];
  return {
    now: () => now,
    /** Resolves to whether the time passed, as against being cut short. */
    sleep: ({ ms }, signal) =>
      new Promise((resolve) => {
        const timer = { at: now + ms, resolve };
        timers.splice(timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
        signal?.addEventListener('abort', () => {
          timers = timers.filter((other) => other !== timer);
          resolve(false);
        });
      }),
    /** Fires timers until `isDone` holds. Returns false if none is left before that. */
    async runUntil(isDone) {
      for (;;) {
        // All that is pending is a chain of promises, and none is as long as this.
        for (let turn = 0; turn < 8; turn++) await undefined;
        if (isDone()) return true;
        const next = timers.shift();
        if (!next) return false;
        now = next.at;
        next.resolve(true);
      }
    },
  };
}
