import type { Draft } from '../../game/draft';
import { authoredOnly } from '../../game/edits/authored';
import { spelledOut, withoutImplied } from '../../game/edits/implied';
import { pathOf, setAt, type Keys } from '../../game/edits/keys';
import type { Retyped, Retyping } from '../../game/edits/retyping';
import type { Editor } from './editor.svelte';

/** A run of keystrokes in one name or id, with no other edit between them. */
interface Run {
  path: string;
  label: string;
  /** The draft before the first keystroke, as it is stored and as forms show it. */
  stored: Draft;
  shown: Draft;
  retyping: Retyping;
}

/** Stores each keystroke of a new name or id, together with all that follows from it. */
export class Renaming {
  private latest = $state.raw<{ run: Run; outcome: Retyped; result: Draft }>();

  constructor(private readonly editor: Editor) {}

  private runAt(at: Keys): Run | undefined {
    const { latest } = this;
    return latest?.run.path === pathOf(at) && latest.result === this.editor.session.draft
      ? latest.run
      : undefined;
  }

  /** What the typing in this field led to, until the next edit or undo. */
  outcomeAt(at: Keys): Retyped | undefined {
    return this.runAt(at) && this.latest?.outcome;
  }

  type(at: Keys, label: string, text: string, begin: (draft: Draft, at: Keys) => Retyping): void {
    let run = this.runAt(at);
    if (!run) {
      const stored = authoredOnly(this.editor.session.draft);
      const shown = spelledOut(stored);
      run = { path: pathOf(at), label, stored, shown, retyping: begin(shown, at) };
    }
    this.store(run, run.retyping(text), run.path);
  }

  /** Takes one of the outcome's alternatives, as an undo step of its own. */
  choose(outcome: Retyped): void {
    if (this.latest) this.store(this.latest.run, outcome, '');
  }

  private store(run: Run, outcome: Retyped, mergeKey: string): void {
    const { session } = this.editor;
    const draft = withoutImplied(run.stored, run.shown, outcome.draft);
    // The first edit of an included game renames the game.
    session.edit(run.label, ({ label }) => setAt(draft, ['label'], label), { mergeKey });
    this.latest = { run, outcome, result: session.draft };
  }
}
