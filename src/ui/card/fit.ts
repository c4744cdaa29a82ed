import type { Attachment } from 'svelte/attachments';

const SCALES = [0.94, 0.88, 0.82, 0.76, 0.7, 0.64, 0.58, 0.52, 0.46];

const overflows = (box: HTMLElement): boolean => box.scrollHeight > box.clientHeight + 1;

const waiting = new Set<HTMLElement>();

/** All new cards take each step together, so a gallery costs a few layouts, not a few per card. */
function fitWaiting(): void {
  let boxes = [...waiting];
  waiting.clear();
  for (const box of boxes) box.style.removeProperty('--fit');
  for (const scale of SCALES) {
    boxes = boxes.filter(overflows);
    for (const box of boxes) box.style.setProperty('--fit', String(scale));
  }
}

function request(box: HTMLElement): void {
  if (waiting.size === 0) queueMicrotask(fitWaiting);
  waiting.add(box);
}

const mounted = new Set<HTMLElement>();

document.fonts.addEventListener('loadingdone', () => mounted.forEach(request));

/** Lowers the box's `--fit` from 1 until nothing overflows, and again when `_content` or a font changes. */
export function shrinkToFit(_content: unknown): Attachment<HTMLElement> {
  return (box) => {
    mounted.add(box);
    request(box);
    return () => mounted.delete(box);
  };
}
