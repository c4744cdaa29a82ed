import type { Draft } from '../draft';

/** What typing one text into a name or an id leads to. */
export interface Retyped {
  draft: Draft;
  /** Why the text cannot be taken. The draft is then as it was before the typing began. */
  refusal?: string;
  /** What else changed, in sentences. */
  note?: string;
  /** Other things that the designer may have meant. */
  alternatives?: Alternative[];
}

export interface Alternative {
  label: string;
  choose: () => Retyped;
}

/**
 * Made from the draft as it was before the first keystroke, and called again after each one. Half a
 * name could be another thing's, so no keystroke builds on the one before.
 */
export type Retyping = (text: string) => Retyped;
