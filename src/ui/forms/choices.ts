import { readCardName } from '../../fx/card-slots';
import { labelFromId, labelOf, looseContext, type IdKind } from '../../fx/context';
import { capitalize } from '../../fx/english';
import { PLAYER_ENGLISH } from '../../fx/expr';
import { NOUNS, type Field, type FieldType } from '../../fx/fields';
import { parameterIn } from '../../fx/parameters';
import type { NameKind } from '../../fx/place';
import { POSITION_ENGLISH } from '../../fx/slots';
import { asObject, type Keys } from '../../game/edits/keys';
import { namesAt } from '../../game/edits/names';
import type { Editor } from './editor.svelte';
import type { Choice } from './Select.svelte';

/** No id can be this. */
export const NEW = '+';

/** Any card can bring these in, so one that none has yet is not a mistake. */
const OPEN_KINDS: readonly IdKind[] = ['tag', 'attribute', 'ability'];

const listed = (english: Readonly<Record<string, string>>): Choice[] =>
  Object.entries(english).map(([value, label]) => ({ value, label: capitalize(label) }));

function named(editor: Editor, at: Keys, kind: NameKind, english: (name: string) => string): Choice[] {
  return [...namesAt(editor.draft, at)]
    .filter(([, held]) => held === kind)
    .map(([name]) => ({ value: `$${name}`, label: capitalize(english(name)) }));
}

const cardEnglish = (name: string): string =>
  name === 'event'
    ? 'the event’s card'
    : name === 'card'
      ? 'the card under test'
      : readCardName(`$${name}`, '', looseContext()).text;

export const cardNameChoices = (editor: Editor, at: Keys): Choice[] =>
  named(editor, at, 'cards', cardEnglish);

export const isMissing = (editor: Editor, kind: IdKind, id: string): boolean =>
  !OPEN_KINDS.includes(kind) && !/^[$@]/.test(id) && !editor.labels[kind].has(id);

export function labelOfId(editor: Editor, kind: IdKind, id: string): string {
  if (parameterIn(id)) return `‹${labelFromId(id.slice(1))}›`;
  const label =
    editor.labels[kind].get(id) ?? editor.labels.deleted[kind].get(id) ?? labelFromId(id.replace(/^\$/, ''));
  if (isMissing(editor, kind, id)) return `${label} (missing)`;
  return kind === 'attribute' ? capitalize(label) : label;
}

/** All that the game has of a kind, and a way to make another. */
export function idChoices(editor: Editor, kind: IdKind, at: Keys): Choice[] {
  const choices = [...editor.labels[kind].keys()].map((id) => ({
    value: id,
    label: labelOfId(editor, kind, id),
  }));
  const inSteps = at.includes('params') || at.includes('steps');
  if (kind === 'zone' && inSteps) {
    choices.push(...named(editor, at, 'zone', (name) => `the zone “${name}”`));
    if (['to', 'destination'].includes(String(at.at(-1))))
      choices.push({ value: '$home', label: 'Where it started' });
  }
  if (kind === 'ability' && at.includes('steps'))
    choices.push({ value: '$ability', label: 'The one picked' });
  return kind === 'verb' ? choices : [...choices, { value: NEW, label: `New ${NOUNS[kind]}…` }];
}

type Lister = (editor: Editor, at: Keys, field: Field) => Choice[];

/** The fields that are a plain choice, and where each finds its alternatives. */
export const CHOICES_OF: Partial<Record<FieldType, Lister>> = {
  choice: (_editor, _at, { choices }) => listed(choices ?? {}),
  position: () => listed(POSITION_ENGLISH),
  card_name: cardNameChoices,
  player: (editor, at) => [
    ...listed({ ...PLAYER_ENGLISH, event_player: 'the event’s player', card_owner: 'the card’s owner' }),
    ...named(editor, at, 'player', (name) =>
      name === 'caller' ? 'whoever began this' : `the player “${name}”`,
    ),
    ...named(editor, at, 'cards', (name) => `the owner of ${cardEnglish(name)}`),
  ],
  result: (editor, at) =>
    [...namesAt(editor.draft, at).keys()].map((name) => ({ value: name, label: labelFromId(name) })),
  parameter: (editor, [section, keyword]) =>
    Object.entries(asObject(editor.get([section, keyword, 'parameters']))).map(([id, parameter]) => ({
      value: id,
      label: labelOf(id, parameter),
    })),
  raiser: ({ labels }) => [
    ...[...labels.verb].map(([value, label]) => ({ value, label, group: 'Verbs' })),
    ...[...labels.design].map(([value, label]) => ({ value, label, group: 'Cards' })),
  ],
};

/** Adds the empty choice where the field allows one, and the current value if nothing else stands for it. */
export function completed(choices: Choice[], field: Field, value: string, labelOfValue = value): Choice[] {
  const mayBeEmpty = !field.required && field.default === undefined;
  const empty = mayBeEmpty ? (field.empty ?? '—') : value === '' ? 'Choose…' : undefined;
  const stray = value !== '' && !choices.some((choice) => choice.value === value);
  return [
    ...(empty === undefined ? [] : [{ value: '', label: empty }]),
    ...(stray ? [{ value, label: labelOfValue }] : []),
    ...choices,
  ];
}
