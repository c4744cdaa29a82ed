let last = Promise.resolve();

/** A frame is drawn between turns, unless the tab is hidden and draws none. */
const afterNextFrame = (): Promise<void> =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });

/** Resolves in a task of its own, after those who asked earlier, so that heavy drawing never piles up. */
export const nextTurn = (): Promise<void> => (last = last.then(afterNextFrame));
