/** Controls that create or delete something. Give any other such control `data-once`. */
const ONCE = '[data-once], .adder, button[type=submit], [role=menuitem]';

/**
 * Makes a double click on such a control count as one click. The second is dropped wherever it lands,
 * since the first may have closed a dialog or moved another row under the pointer.
 */
export function ignoreDoubleClicks(): void {
  let isSpent = false;
  addEventListener(
    'click',
    (event) => {
      if (event.detail === 1) isSpent = event.target instanceof Element && !!event.target.closest(ONCE);
      if (event.detail < 2 || !isSpent) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    { capture: true },
  );
}
