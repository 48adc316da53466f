let lastTurn: Promise<void> = Promise.resolve();

/**
 * Resolves in a later turn of the event loop, and never two callers in the same one. With a timer each, the slices of
 * several long jobs would all fall due together and hold the loop for their sum.
 */
export function nextTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => new Promise<void>((resolve) => setTimeout(resolve, 0)));
  return lastTurn;
}
