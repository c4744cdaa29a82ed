import { suggest, type IdKind } from '../../fx/context';
import { KIND_OF_IDS, type Field, type Fields } from '../../fx/fields';
import { own, show, withoutUndefined, wordOf, type JsonObject } from '../../fx/json';
import type { Preset } from '../../fx/slots';
import { VERB_PRESETS } from '../../game/catalog';
import type { Draft } from '../../game/draft';
import { freeId } from '../../game/edits/entries';
import { asIds, getAt } from '../../game/edits/keys';
import { presetIdOf, use } from '../../game/edits/presets';
import { EFFECTS } from '../../game/format/cards';
import { RULE_FIELDS } from '../../game/format/entries';
import { scopeOf, SELECTION_SETTINGS, type Scope } from '../../game/formula-text/scope';
import { parseSyntax, type Arguments, type Syntax } from '../../game/formula-text/syntax';
import { withAbilities } from '../cards';
import { applyChanges, editable } from '../proposal';
import { ABILITY_SETTINGS, BINDINGS } from '../rows';
import { strategyChange } from '../strategies';
import type { Change, Request, Suggestion, Task } from '../suggestion';
import { GameReader, object, outline } from '../typed-values';
import { AssistFailure, cutOff, excerpt } from './failure';
import { cardsInPrompt } from './prompt';
import { ANSWERS, OFFERED_VERBS, type Answer, type Setting } from './schemas';

const LONGEST_ANSWER = 1_000_000;
const MOST_CHANGES = 200;
const MOST_FALSE_STARTS = 50;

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

/** Models write `name=value` as readily as `name: value`. With `slots`, any other `=` stays a comparison. */
function withEqualsNamed<Given extends Arguments>(given: Given, slots?: Fields): Given {
  const named = new Map(given.named);
  const items = given.items.filter((item) => {
    if (item.kind !== 'operation' || item.op !== '=') return true;
    const name = wordOf(outline(item.left));
    return (slots && !own(slots, name)) || !named.set(name, item.right);
  });
  return { ...given, items, named };
}

/** Reads the values of one item, and gathers what is wrong with it. */
class ItemReader extends GameReader {
  readonly findings: Pick<Change, 'fault'> & Required<Pick<Change, 'warnings' | 'reasons'>> = {
    warnings: [],
    reasons: {},
  };

  constructor(private readonly scope: Scope) {
    super();
  }

  override read(node: Syntax, field: Field, scope: Scope): unknown {
    // A file may have ids as one text with commas, and the prompt shows them so.
    if (KIND_OF_IDS[field.type] && node.kind === 'name' && node.text.includes(',')) return asIds(node.text);
    const slots = ['cards', 'card_filter'].includes(field.type) ? SELECTION_SETTINGS : undefined;
    return super.read(node.kind === 'object' ? withEqualsNamed(node, slots) : node, field, scope);
  }

  override group(node: Syntax, fields: Fields, scope: Scope): JsonObject {
    return super.group(node.kind === 'object' ? withEqualsNamed(node) : node, fields, scope);
  }

  protected override params(given: Arguments, preset: Preset, scope: Scope): JsonObject {
    return super.params(withEqualsNamed(given, preset.slots), preset, scope);
  }

  /** An id that the game lacks is for the review to warn of, since the designer can still add it. */
  protected override id(node: Syntax, kind: IdKind, scope: Scope): string {
    return super.id(node.kind === 'name' ? { ...node, isQuoted: true } : node, kind, scope);
  }

  /** Several values need no brackets to make a list. */
  private parsed<Value>(name: string, text: string, read: (node: Syntax) => Value): Value | undefined {
    const value = this.at(name, () => {
      const list = parseSyntax(`[${text}]`);
      return read(list.kind === 'list' && list.items.length === 1 ? list.items[0] : list);
    });
    const [problem] = this.problems;
    if (problem)
      this.findings.fault ??= `The value for ${show(name)}, ${show(text)}, cannot be used. ${problem.message}`;
    return value as Value | undefined;
  }

  value(name: string, text: string, field: Field): unknown {
    // Words need no quotation marks where only words can be meant.
    if (field.type === 'text' && !/^(["']).*\1$/s.test(text.trim())) return text;
    return this.parsed(name, text, (node) => this.read(node, field, this.scope));
  }

  rule(name: string, text: string): JsonObject {
    const read = (node: Syntax): JsonObject => {
      const given = node.kind === 'object' ? [...withEqualsNamed(node).named] : [];
      return this.group(
        object(given.filter(([key]) => this.knows(RULE_FIELDS, key))),
        RULE_FIELDS,
        this.scope,
      );
    };
    return this.parsed(name, text.trim().startsWith('{') ? text : `{${text}}`, read) ?? {};
  }

  private knows(slots: Fields, name: string): boolean {
    if (!own(slots, name))
      this.findings.warnings.push(
        `There is no setting ${show(name)}, so it is left out.${suggest(name, Object.keys(slots))}`,
      );
    return own(slots, name) !== undefined;
  }

  values(slots: Fields, settings: Setting[]): JsonObject {
    const values: JsonObject = {};
    for (const { name, value, reason } of settings) {
      if (!this.knows(slots, name) || value.trim() === '') continue;
      values[name] = this.value(name, value, slots[name]);
      this.findings.reasons[name] = reason;
    }
    return withoutUndefined(values);
  }
}

/** The zones and trackers that an answer adds, and the names that its values can then use. */
function partsOf(
  draft: Draft,
  answer: Pick<Answer<'game'>, 'new_zones' | 'new_trackers'>,
): { parts: Change[]; scope: Scope } {
  const parts = [
    ...answer.new_zones.map(({ id, reason, ...fields }): Change => ({ kind: 'zone', id, reason, fields })),
    ...answer.new_trackers.map(({ id, reason, ...fields }): Change => ({
      kind: 'tracker',
      id,
      reason,
      fields,
    })),
  ];
  return { parts, scope: scopeOf(applyChanges(draft, parts.slice(0, MOST_CHANGES))) };
}

function verbChange(
  scope: Scope,
  { id, label, preset, reason, slots, bindings }: Answer<'game'>['verbs'][number],
): Change {
  const reader = new ItemReader(scope);
  const known = OFFERED_VERBS.find((offered) => offered.id === preset);
  if (!known)
    reader.findings.fault = VERB_PRESETS.has(preset)
      ? 'Raw steps are not allowed, only presets.'
      : `There is no verb preset ${show(preset)}.${suggest(preset, VERB_PRESETS.keys())}`;
  const params = known ? reader.values(known.slots, slots) : {};
  const bound = reader.values(BINDINGS, bindings);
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
  scope: Scope,
  asked: Set<string>,
  { id, abilities, approximations }: Answer<'cards'>['cards'][number],
): Change {
  const reader = new ItemReader(scope);
  if (!asked.has(id))
    reader.findings.fault = `The model was not asked about a card ${show(id)}.${suggest(id, asked)}`;
  const ids = new Set<string>();
  const read = abilities.map(({ kind, label, settings, effects }) => {
    const name = freeId(label || kind, 'ability', (taken) => ids.has(taken));
    ids.add(name);
    return {
      id: name,
      ...(label && { label }),
      kind,
      ...reader.values(ABILITY_SETTINGS, settings),
      effects: reader.value('effects', effects, EFFECTS) ?? [],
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
  const reader = new ItemReader(scopeOf(draft));
  const read = rules.map(({ rule, reason }, index) => ({
    rule: reader.rule(`rule ${index + 1}`, rule),
    reason,
  }));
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
  const answer = answerIn(reply, task.kind);
  const { parts, scope } = partsOf(draft, answer);
  if (!('cards' in answer)) {
    const id = task.kind === 'verb' ? task.id : '';
    const preset = presetIdOf(getAt(draft, ['action_definitions', id]));
    const verbs = 'verbs' in answer ? answer.verbs : [{ ...answer, id, label: '', reason: '', preset }];
    return { changes: [...parts, ...verbs.map((verb) => verbChange(scope, verb))], notes: answer.notes };
  }
  const asked = cardsInPrompt(draft, task.kind === 'cards' && task.redo);
  const ids = new Set(asked.map(({ id }) => id));
  const cards = answer.cards.filter(({ id, abilities }) => abilities.length > 0 || !ids.has(id));
  const skipped = asked
    .filter(({ id }) => !cards.some((card) => card.id === id))
    .map(({ id, label }) => {
      const why = answer.cards.find((card) => card.id === id)?.approximations.join(' ');
      return `${label}: ${why || 'the model gave it no abilities.'}`;
    });
  return {
    changes: [...parts, ...cards.map((card) => cardChange(draft, scope, ids, card))],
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
