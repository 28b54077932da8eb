export type Queue = <T>(work: () => Promise<T>) => Promise<T>;

/** Runs work one piece at a time, in the order that it arrives. A failure does not hold up what follows. */
export function createQueue(): Queue {
  let tail: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = tail.then(work);
    tail = result.catch(() => {});
    return result;
  };
}
