import { suggest } from '../../fx/context';
import type { Fields } from '../../fx/fields';
import { isObject, own, show, withoutUndefined, type JsonObject } from '../../fx/json';
import { VERB_PRESETS } from '../../game/catalog';
import type { Draft } from '../../game/draft';
import { freeId } from '../../game/edits/entries';
import { asIds, asObject, asText, getAt } from '../../game/edits/keys';
import { RULE_FIELDS } from '../../game/format/entries';
import { withAbilities } from '../cards';
import { NotationError, parseNotation } from '../notation';
import { editable } from '../proposal';
import { ABILITY_SETTINGS, BINDINGS } from '../rows';
import { strategyChange } from '../strategies';
import { use, type Change, type Request, type Suggestion, type Task } from '../suggestion';
import { AssistFailure, cutOff, excerpt } from './failure';
import { cardsInPrompt } from './prompt';
import { ANSWERS, OFFERED_VERBS, type Answer, type Setting } from './schemas';

const LONGEST_ANSWER = 1_000_000;
const MOST_CHANGES = 200;
const MOST_FALSE_STARTS = 50;
const LISTS = ['effects', 'branches', 'costs', 'counts', 'conditions'];

/** Where the object that opens at `start` closes; -1 if it never does. */
function endOfObject(text: string, start: number): number {
  let depth = 0;
  let isQuoted = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (isQuoted && character === '\\') at++;
    else if (character === '"') isQuoted = !isQuoted;
    else if (!isQuoted && character === '{') depth++;
    else if (!isQuoted && character === '}' && --depth === 0) return at + 1;
  }
  return -1;
}

/** Chat models write null for what they leave out, and a comma after the last entry. */
function parseLoosely(json: string): unknown {
  const tidy = json.replace(/("(?:[^"\\]|\\.)*")|,(?=\s*[\]}])/g, '$1');
  return JSON.parse(tidy, (_, value: unknown) => value ?? undefined);
}

/** The JSON objects in a text that may have prose, a code fence or a model's thinking around them. */
function objectsIn(reply: string): unknown[] {
  const text = reply.slice(reply.lastIndexOf('</think>') + 1);
  const opening = /\{\s*"/g;
  const found: unknown[] = [];
  let mistake = '';
  for (
    let tries = 0, match = opening.exec(text);
    match && tries < MOST_FALSE_STARTS;
    tries++, match = opening.exec(text)
  ) {
    const end = endOfObject(text, match.index);
    if (end < 0) throw cutOff();
    opening.lastIndex = end;
    try {
      found.push(parseLoosely(text.slice(match.index, end)));
    } catch (error) {
      mistake = (error as Error).message;
    }
  }
  if (found.length > 0) return found;
  if (mistake)
    throw new AssistFailure(
      'The answer’s JSON is broken',
      'Ask again, or try a more capable model.',
      mistake,
    );
  throw new AssistFailure(
    'The answer holds no JSON',
    'The model wrote prose instead of a proposal. Ask again, or try a more capable model.',
    excerpt(reply),
  );
}

function answerIn<Kind extends Task['kind']>(reply: string, kind: Kind): Answer<Kind> {
  if (reply.length > LONGEST_ANSWER)
    throw new AssistFailure('The answer is too long', 'No proposal needs over a million characters.');
  const results = objectsIn(reply).map((object) => ANSWERS[kind].safeParse(object));
  const { data, error } = results.findLast(({ success }) => success) ?? results[results.length - 1];
  if (data) return data as Answer<Kind>;
  const [{ path, message }] = error.issues;
  const advice = 'It does not follow the schema in the prompt. Ask again, or try a more capable model.';
  throw new AssistFailure(
    'The answer has the wrong shape',
    advice,
    excerpt(`${path.join('.') || 'The top level'}: ${message}`),
  );
}

/** Gathers what is wrong with one item while its values are read. */
class ItemReader {
  readonly warnings: string[] = [];
  readonly reasons: Record<string, string> = {};
  fault: string | undefined;

  value(name: string, text: string, type = ''): unknown {
    try {
      const value = parseNotation(text);
      return LISTS.includes(type) ? [value].flat() : value;
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      // Words need no quotation marks where only words can be meant.
      if (type === 'text') return text;
      this.fault ??= `The value for ${show(name)}, ${show(text)}, cannot be used. ${error.message}`;
      return undefined;
    }
  }

  knows(slots: Fields, name: string): boolean {
    if (!own(slots, name))
      this.warnings.push(
        `There is no setting ${show(name)}, so it is left out.${suggest(name, Object.keys(slots))}`,
      );
    return own(slots, name) !== undefined;
  }

  settings(slots: Fields, settings: Setting[]): JsonObject {
    const values: JsonObject = {};
    for (const { name, value, reason } of settings) {
      if (!this.knows(slots, name) || value.trim() === '') continue;
      values[name] = this.value(name, value, slots[name].type) ?? undefined;
      this.reasons[name] = reason;
    }
    return withoutUndefined(values);
  }

  get findings(): Pick<Change, 'warnings' | 'reasons' | 'fault'> {
    return { warnings: this.warnings, reasons: this.reasons, fault: this.fault };
  }
}

function partChanges({
  new_zones,
  new_trackers,
}: Pick<Answer<'game'>, 'new_zones' | 'new_trackers'>): Change[] {
  return [
    ...new_zones.map(({ id, reason, ...fields }): Change => ({ kind: 'zone', id, reason, fields })),
    ...new_trackers.map(({ id, reason, ...fields }): Change => ({ kind: 'tracker', id, reason, fields })),
  ];
}

function verbChange({ id, label, preset, reason, slots, bindings }: Answer<'game'>['verbs'][number]): Change {
  const reader = new ItemReader();
  const known = OFFERED_VERBS.find((offered) => offered.id === preset);
  if (!known)
    reader.fault = VERB_PRESETS.has(preset)
      ? 'Raw steps are not allowed, only presets.'
      : `There is no verb preset ${show(preset)}.${suggest(preset, VERB_PRESETS.keys())}`;
  const params = known ? reader.settings(known.slots, slots) : {};
  const bound = reader.settings(BINDINGS, bindings);
  if (bound.phase_types !== undefined) bound.phase_types = asIds(bound.phase_types);
  return {
    kind: 'verb',
    id,
    reason,
    fields: { ...(label && { label }), ...use(preset, params), ...bound },
    ...reader.findings,
  };
}

function cardChange(
  draft: Draft,
  asked: Set<string>,
  { id, abilities, approximations }: Answer<'cards'>['cards'][number],
): Change {
  const reader = new ItemReader();
  if (!asked.has(id)) reader.fault = `The model was not asked about a card ${show(id)}.${suggest(id, asked)}`;
  const ids = new Set<string>();
  const read = abilities.map(({ kind, label, settings, effects }) => {
    const fields = reader.settings(ABILITY_SETTINGS, settings);
    if (fields.zones !== undefined) fields.zones = asIds(fields.zones);
    const name = freeId(label || kind, 'ability', (taken) => ids.has(taken));
    ids.add(name);
    return {
      id: name,
      ...(label && { label }),
      kind,
      ...fields,
      effects: reader.value('effects', effects || '[]', 'effects') ?? [],
    };
  });
  return {
    kind: 'card',
    id,
    reason: '',
    fields: withAbilities(draft, id, read),
    approximations,
    ...reader.findings,
  };
}

function draftedStrategy(draft: Draft, description: string, { label, rules }: Answer<'strategy'>): Change {
  const reader = new ItemReader();
  const read = rules.map(({ rule, reason }, index) => {
    const value = reader.value(`rule ${index + 1}`, rule.trim().startsWith('{') ? rule : `{${rule}}`);
    const fields = Object.entries(isObject(value) ? value : {}).filter(([name]) =>
      reader.knows(RULE_FIELDS, name),
    );
    return { rule: Object.fromEntries(fields), reason };
  });
  return { ...reader.findings, ...strategyChange(draft, label || 'Drafted strategy', description, read) };
}

function readChanges(reply: string, draft: Draft, { task, description }: Request): Suggestion {
  if (task.kind === 'strategy') {
    const answer = answerIn(reply, 'strategy');
    return {
      changes: answer.rules.length > 0 ? [draftedStrategy(draft, description, answer)] : [],
      notes: answer.notes,
    };
  }
  if (task.kind === 'game') {
    const answer = answerIn(reply, 'game');
    return { changes: [...partChanges(answer), ...answer.verbs.map(verbChange)], notes: answer.notes };
  }
  if (task.kind === 'verb') {
    const answer = answerIn(reply, 'verb');
    const preset = asText(asObject(getAt(draft, ['action_definitions', task.id, 'authored'])).preset);
    return {
      changes: [
        ...partChanges(answer),
        verbChange({ ...answer, id: task.id, label: '', reason: '', preset }),
      ],
      notes: answer.notes,
    };
  }
  const answer = answerIn(reply, 'cards');
  const asked = cardsInPrompt(draft, task.redo);
  const ids = new Set(asked.map(({ id }) => id));
  const cards = answer.cards.filter(({ id, abilities }) => abilities.length > 0 || !ids.has(id));
  const skipped = asked
    .filter(({ id }) => !cards.some((card) => card.id === id))
    .map(({ id, label }) => {
      const why = answer.cards.find((card) => card.id === id)?.approximations.join(' ');
      return `${label}: ${why || 'the model gave it no abilities.'}`;
    });
  return {
    changes: [...partChanges(answer), ...cards.map((card) => cardChange(draft, ids, card))],
    notes: [...answer.notes, ...skipped],
  };
}

/** Reads a model's reply to the prompt for `request` and `draft`. Throws an `AssistFailure` if it holds no answer. */
export function readAnswer(reply: string, draft: Draft, request: Request): Suggestion {
  const suggestion = readChanges(reply, editable(draft), request);
  if (suggestion.changes.length <= MOST_CHANGES) return suggestion;
  throw new AssistFailure(
    'The answer is too long',
    `It has more than ${MOST_CHANGES} items, which is too many to review.`,
  );
}
