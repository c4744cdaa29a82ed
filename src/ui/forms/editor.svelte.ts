import { createContext } from 'svelte';
import type { IdKind } from '../../fx/context';
import type { Field } from '../../fx/fields';
import type { Build } from '../../game/build';
import type { CardFace } from '../../game/card-face';
import type { Draft } from '../../game/draft';
import { isEntryName, retypeName } from '../../game/edits/change-name';
import { addEntry, freeIdIn } from '../../game/edits/entries';
import { spelledOut } from '../../game/edits/implied';
import { asText, getAt, isWithin, pathOf, setAt, type Edit, type Keys } from '../../game/edits/keys';
import type { Selected } from '../../game/edits/own-presets';
import { blankEntry } from '../../game/edits/patterns';
import { buildFor, facesOf } from '../../game/edits/wording';
import type { Section } from '../../game/format/sections';
import { labelsOf } from '../../game/labels';
import type { Problem } from '../../game/problems';
import type { Session } from '../game/session.svelte';
import { Checker } from './checker.svelte';
import { belongsTo, indexProblems } from './problem-index';
import { Renaming } from './renaming.svelte';

const NONE: Problem[] = [];

/** What every widget is given. */
export interface WidgetProps {
  at: Keys;
  field: Field;
  /** For the control that the field's label names. */
  id?: string;
}

/** A request for something new, and what to do with its id in the same undo step. */
export interface Creation {
  kind: IdKind;
  use: (draft: Draft, id: string) => Draft;
}

/** A session as forms see it. Widgets read and write by keys, and hold no copy of what they show. */
export class Editor {
  readonly checker = new Checker();
  /** The path of the field that a link has asked for. Whatever hides it opens. */
  target = $state<string>();
  creating = $state.raw<Creation>();
  /** What is being saved as one of the game's own presets. */
  selected = $state.raw<Selected>();
  readonly renaming = new Renaming(this);

  readonly draft: Draft = $derived.by(() => spelledOut(this.session.draft));
  readonly labels = $derived(labelsOf(this.draft));
  private readonly index = $derived(indexProblems(this.checker.problems));

  constructor(readonly session: Session) {}

  get(at: Keys): unknown {
    return getAt(this.draft, at) ?? undefined;
  }

  /** `undefined` empties the field. */
  set(at: Keys, field: Pick<Field, 'label'>, value: unknown): void {
    this.edit(`change ${field.label}`, (draft) => setAt(draft, at, value));
  }

  /** As `set`, but a run of keystrokes is one undo step. An entry's new name goes wherever the old one stood. */
  type(at: Keys, field: Pick<Field, 'label'>, value: unknown): void {
    if (isEntryName(at)) return this.renaming.type(at, `change ${field.label}`, asText(value), retypeName);
    this.session.edit(`change ${field.label}`, (draft) => setAt(draft, at, value), { mergeKey: pathOf(at) });
  }

  edit(label: string, change: Edit): boolean {
    return this.session.edit(label, change);
  }

  /** Gives the new entry's id, which is made from `name`; undefined if the edit is refused. */
  add(section: Section, label: string, entry = blankEntry(section, label), name = label): string | undefined {
    const id = freeIdIn(this.draft, section, name);
    const isAdded = this.edit(`add the ${section.noun} ${label}`, (draft) =>
      addEntry(draft, section, id, entry),
    );
    return isAdded ? id : undefined;
  }

  /** A context in which to put the part at `at` into English, or to compile it. */
  contextAt(at: Keys): Build {
    return buildFor(this.draft, this.labels, at);
  }

  /** The faces of a few cards, marked too where only a check of the whole game finds an ability that never works. */
  facesOf(ids: readonly string[]): Map<string, CardFace> {
    const faces = facesOf(this.draft, this.labels, ids);
    for (const [id, face] of faces)
      face.untrue ??= this.problemsUnder(['cards', id]).find(
        ({ code }) => code === 'silent_ability',
      )?.message;
    return faces;
  }

  aimsAt(at: Keys): boolean {
    return this.target !== undefined && isWithin(this.target, pathOf(at));
  }

  problemsUnder(at: Keys): Problem[] {
    return this.index.get(pathOf(at)) ?? NONE;
  }

  problemsAt(at: Keys): Problem[] {
    return this.problemsUnder(at).filter((problem) => belongsTo(problem, pathOf(at)));
  }
}

export const [getEditor, setEditor] = createContext<Editor>();
