/** Calls made while the task is running are all served by one further run. */
export function oneAtATime(task: () => Promise<unknown>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let isWanted = false;
  async function run() {
    try {
      while (isWanted) {
        isWanted = false;
        await task();
      }
    } finally {
      running = undefined;
    }
  }
  return () => {
    isWanted = true;
    // Started later, so that an effect which calls this does not depend on what the task reads.
    running ??= Promise.resolve().then(run);
    return running;
  };
}
