import type { Attachment } from 'svelte/attachments';

const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5];

function fit(box: HTMLElement): void {
  for (const scale of SCALES) {
    box.style.setProperty('--fit', String(scale));
    if (box.scrollHeight <= box.clientHeight + 1) return;
  }
}

const waiting = new Set<HTMLElement>();

/** Measures all new cards in one layout; only the few that overflow cost more. */
function fitWaiting(): void {
  const boxes = [...waiting];
  waiting.clear();
  for (const box of boxes) box.style.removeProperty('--fit');
  boxes.filter((box) => box.scrollHeight > box.clientHeight + 1).forEach(fit);
}

/** Lowers the box's `--fit` from 1 until nothing overflows, and again whenever `_content` changes. */
export function shrinkToFit(_content: unknown): Attachment<HTMLElement> {
  return (box) => {
    if (waiting.size === 0) queueMicrotask(fitWaiting);
    waiting.add(box);
  };
}
