import { idMistake, labelOf } from '../fx/context';
import { sameJson } from '../fx/json';
import { compileGame, type CompiledGame } from '../game/compile';
import type { Draft } from '../game/draft';
import { authoredOnly } from '../game/edits/authored';
import { spelledOut } from '../game/edits/implied';
import { asList, asObject, getAt, isWithin, pathOf, setAt } from '../game/edits/keys';
import type { Problem } from '../game/problems';
import { withTextChecked } from '../game/text-checks';
import { describer, type ProposalRow } from './rows';
import { keysOf, type Change, type Suggestion } from './suggestion';

/** Marks the approximations that accepting wrote, so that reading a card again replaces them. */
const FROM_TEXT = 'From its text: ';

export interface Item {
  /** Where it writes. No two items share one. */
  path: string;
  change: Change;
  label: string;
  isNew: boolean;
  rows: ProposalRow[];
  warnings: string[];
  /** Why it cannot be accepted. */
  fault?: string;
  accepted: boolean;
}

export interface Proposal {
  items: Item[];
  notes: string[];
  /** Labels of the entries that are already as suggested. */
  unchanged: string[];
  /** The game has changed since the suggestion was asked for. */
  stale: boolean;
  /** The game with the accepted items. */
  compiled: CompiledGame;
  /** Its errors and new warnings that belong to no accepted item. */
  problems: Problem[];
}

/** Forms and suggestions both see a game with its implied verbs, and without compiled halves. */
export const editable = (draft: Draft): Draft => spelledOut(authoredOnly(draft));

function entryAfter(draft: Draft, change: Change): unknown {
  const { steps, offer, ...rest } = asObject(getAt(draft, keysOf(change)));
  const kept = 'authored' in change.fields ? rest : { ...rest, steps, offer };
  const entries = Object.entries({ ...kept, ...change.fields });
  const entry = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  if (change.kind !== 'card' || !entry.text) return entry;
  // A card that falls short of its text stays marked.
  return change.approximations?.length ? { ...entry, text_check: {} } : withTextChecked(entry);
}

function withApproximations(draft: Draft, cards: Change[]): Draft {
  const paths = new Set<unknown>(cards.map((card) => pathOf(keysOf(card))));
  const before = asList(draft.approximations);
  const others = before.filter((entry) => {
    const { path, message } = asObject(entry);
    return !paths.has(path) || !String(message).startsWith(FROM_TEXT);
  });
  const added = cards.flatMap((card) =>
    (card.approximations ?? []).map((text) => ({ path: pathOf(keysOf(card)), message: FROM_TEXT + text })),
  );
  if (added.length === 0 && others.length === before.length) return draft;
  return { ...draft, approximations: [...others, ...added] };
}

export function applyChanges(draft: Draft, changes: Change[]): Draft {
  const changed = changes.reduce(
    (game, change) => setAt(game, keysOf(change), entryAfter(game, change)),
    draft,
  );
  return withApproximations(
    changed,
    changes.filter(({ kind }) => kind === 'card'),
  );
}

function faultOf(change: Change, base: Draft, draft: Draft): string | undefined {
  const exists = (game: Draft): boolean => getAt(game, keysOf(change)) !== undefined;
  if (change.fault) return change.fault;
  if (exists(base) && !exists(draft)) return 'It has been deleted or renamed since this was suggested.';
  if (change.kind === 'card' && !exists(draft)) return `This game has no card "${change.id}".`;
  if ((change.kind === 'zone' || change.kind === 'tracker') && exists(draft))
    return `The game has this ${change.kind} already, and it is left as it is.`;
  return idMistake(change.id);
}

const problemsAt = ({ problems }: CompiledGame, path: string): Problem[] =>
  problems.filter((problem) => isWithin(problem.path, path));

/** The first change of each entry that would alter it, and a note on each of the others. */
function sift(draft: Draft, { changes, notes }: Suggestion): Suggestion & { unchanged: string[] } {
  const sifted = { changes: [] as Change[], notes: [...notes], unchanged: [] as string[] };
  const seen = new Set<string>();
  for (const change of changes) {
    const path = pathOf(keysOf(change));
    const before = getAt(draft, keysOf(change));
    const isSound = !change.fault && !change.warnings?.length;
    if (seen.has(path))
      sifted.notes.push(`The ${change.kind} "${change.id}" came twice. Only the first is shown.`);
    else if (isSound && sameJson(before, entryAfter(draft, change)))
      sifted.unchanged.push(labelOf(change.id, before));
    else sifted.changes.push(change);
    seen.add(path);
  }
  return sifted;
}

/**
 * Checks a suggestion that was made for `madeFor` against the game as it is now. The function that it gives
 * lays out the proposal for the designer's choices by path; an item without one is accepted if it is sound.
 */
export function review(
  suggestion: Suggestion,
  madeFor: Draft,
  now: Draft,
): (choices?: ReadonlyMap<string, boolean>) => Proposal {
  const [base, draft] = [editable(madeFor), editable(now)];
  const { changes, notes, unchanged } = sift(draft, suggestion);
  const usable = changes.filter((change) => !faultOf(change, base, draft));
  const whole = applyChanges(draft, usable);
  const withAll = compileGame(whole);
  const rowsOf = describer(whole);
  const known = new Set(compileGame(draft).problems.map(({ path, message }) => path + message));

  const drafts = changes.map((change) => {
    const keys = keysOf(change);
    const [path, before, after] = [pathOf(keys), getAt(draft, keys), entryAfter(draft, change)];
    const fault = faultOf(change, base, draft);
    const overwrites = !fault && !sameJson(getAt(base, keys), before);
    const warnings = [...(change.warnings ?? [])];
    if (overwrites)
      warnings.push('You have edited this since it was suggested. Accepting replaces that edit.');
    const broken = problemsAt(withAll, path).some(({ severity }) => severity === 'error');
    const item = {
      path,
      change,
      fault,
      warnings,
      label: labelOf(change.id, after),
      isNew: before === undefined,
    };
    return { ...item, rows: rowsOf(change, before, after), accepted: !overwrites && !broken };
  });

  return (choices = new Map()) => {
    const chosen = drafts.map((item) => ({
      ...item,
      accepted: !item.fault && (choices.get(item.path) ?? item.accepted),
    }));
    const accepted = chosen.filter((item) => item.accepted);
    const compiled =
      accepted.length === usable.length
        ? withAll
        : compileGame(
            applyChanges(
              draft,
              accepted.map(({ change }) => change),
            ),
          );
    const items = chosen.map((item) => {
      const found = item.fault ? [] : problemsAt(item.accepted ? compiled : withAll, item.path);
      return { ...item, warnings: [...new Set([...item.warnings, ...found.map(({ message }) => message)])] };
    });
    const problems = compiled.problems.filter(
      ({ severity, path, message }) =>
        (severity === 'error' || !known.has(path + message)) &&
        !accepted.some((item) => isWithin(path, item.path)),
    );
    return { items, notes, unchanged, stale: !sameJson(base, draft), compiled, problems };
  };
}

export const acceptedChanges = ({ items }: Proposal): Change[] =>
  items.filter(({ accepted }) => accepted).map(({ change }) => change);
