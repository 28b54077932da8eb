/** A length of time in its largest sensible unit: `45s`, `29m`, `3h`, `2d`. */
export function duration(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  if (seconds < 60) return `${seconds}s`;
  if (seconds < 2 * 3600 - 30) return `${Math.round(seconds / 60)}m`;
  return seconds < 2 * 86_400 ? `${Math.round(seconds / 3600)}h` : `${Math.round(seconds / 86_400)}d`;
}

export function ago(time: string, now: Date): string {
  const elapsed = now.getTime() - Date.parse(time);
  if (Number.isNaN(elapsed)) return time;
  return elapsed < 60_000 ? 'just now' : `${duration(elapsed)} ago`;
}
