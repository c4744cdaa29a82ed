const PAUSE_MS = 200;

/** A text as it stood at the last pause in typing. Make one while a component is set up. */
export class Settled {
  value = $state('');

  constructor(typed: () => string) {
    this.value = typed();
    $effect(() => {
      const text = typed();
      const timer = setTimeout(() => (this.value = text), PAUSE_MS);
      return () => clearTimeout(timer);
    });
  }
}
