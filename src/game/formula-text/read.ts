import type { FxKind } from '../../fx/catalog';
import { suggest, type IdKind } from '../../fx/context';
import { withArticle } from '../../fx/english';
import { PLAYER_ENGLISH } from '../../fx/expr';
import { itemOf, KIND_OF_ID, NOUNS, type Field, type Fields } from '../../fx/fields';
import { isObject, own, withoutUndefined, type JsonObject } from '../../fx/json';
import { EVENT_SLOTS } from '../../fx/selections';
import type { Preset } from '../../fx/slots';
import { asObject } from '../edits/keys';
import { formula, paramsIn, presetIdOf } from '../edits/presets';
import { VARIABLE_ENGLISH } from '../../fx/wording/numbers';
import { stemOf } from '../labels';
import { isPickingParameter, partsOf, readFilter, readSelection, readSpread } from './read-cards';
import {
  CARDS,
  CONDITION,
  HELD_AS,
  NUMBER,
  TOTALS,
  holdsWords,
  idNamed,
  nameOfPreset,
  numbersNamed,
  pickNamed,
  presetNamed,
  scopeInside,
  slotsInOrder,
  type Scope,
} from './scope';
import {
  FormulaError,
  PRECEDENCE,
  alone,
  isMarked,
  parseSyntax,
  refuse,
  shown,
  type Arguments,
  type Name,
  type Syntax,
} from './syntax';

type Node<Kind> = Extract<Syntax, { kind: Kind }>;

/** An effect can give a tag that no card has, and an ability needs no id of its own. */
const OPEN_KINDS: readonly IdKind[] = ['tag', 'ability'];
const COMBINED: Readonly<Record<string, string>> = { sum: '+', min: 'min', max: 'max' };

const namesOf = ({ labels }: Scope, ...kinds: IdKind[]): string[] =>
  kinds.flatMap((kind) => [...labels[kind].values()]);

/** `a + b + c` is one list, and not a sum within a sum. */
const chain = (node: Syntax, op: string): Syntax[] =>
  node.kind === 'operation' && node.op === op ? [...chain(node.left, op), node.right] : [node];

/** Turns typed text into the presets that the forms would make. The field that it fills says what a name is. */
export class FormulaReader {
  read(node: Syntax, field: Field, scope: Scope): unknown {
    if (node.kind === 'literal' && node.value === null) return undefined;
    const isPart = ['cards', 'card_filter'].includes(field.type) && isPickingParameter(node, scope);
    if (scope.inOwnPreset && isMarked(node, '@') && !isPart) return node.text;
    const [kind, item] = [KIND_OF_ID[field.type], itemOf(field)];
    if (kind) return this.id(node, kind, scope);
    if (item) return (node.kind === 'list' ? node.items : [node]).map((part) => this.read(part, item, scope));
    switch (field.type) {
      case 'uses':
        return node.kind === 'name' && node.text === 'unlimited'
          ? node.text
          : this.formula(node, 'number', scope);
      case 'count':
        return this.formula(node, 'number', scope);
      case 'condition':
        return this.formula(node, 'condition', scope);
      case 'cards':
        return isMarked(node, '$') ? node.text : readSelection(partsOf(node), scope, this);
      case 'card_filter':
        return readFilter(node.kind === 'object' ? node : alone(node), scope, this);
      case 'event':
        return this.settings(
          node.kind === 'object' ? node : alone(node),
          EVENT_SLOTS,
          'An event',
          () => scope,
        );
      default:
        return this.plain(node, field);
    }
  }

  /** Reads one part. The first mistake ends a formula, but a longer text may read on. */
  protected at(_key: string, read: () => unknown): unknown {
    return read();
  }

  /** Each argument with the slot that it fills. */
  private bind({ items, named }: Arguments, slots: Fields, owner: string): [string, Syntax][] {
    const free = slotsInOrder(slots).filter((name) => !named.has(name));
    items.forEach((item, index) => {
      const name =
        item.kind === 'operation' && item.op === '=' && item.left.kind === 'name' ? item.left.text : '';
      const takesTest = ['condition', 'card_filter'].includes(own(slots, free[index] ?? '')?.type ?? '');
      if (own(slots, name) && !takesTest) refuse(`Name a setting with a colon: “${name}: …”.`);
    });
    if (items.length > free.length)
      refuse(`${owner} is given too many values. It takes: ${slotsInOrder(slots).join(', ') || 'none'}.`);
    for (const name of named.keys())
      if (!own(slots, name)) refuse(`${owner} has no setting “${name}”.${suggest(name, Object.keys(slots))}`);
    return [...items.map((item, index): [string, Syntax] => [free[index], item]), ...named];
  }

  settings(given: Arguments, slots: Fields, owner: string, scopeOf: (slot: string) => Scope): JsonObject {
    const values = this.bind(given, slots, owner).map(([name, node]) => [
      name,
      this.at(name, () => this.read(node, slots[name], scopeOf(name))),
    ]);
    return withoutUndefined(Object.fromEntries(values) as JsonObject);
  }

  protected params(given: Arguments, preset: Preset, scope: Scope): JsonObject {
    const owner = `“${nameOfPreset(scope, preset)}”`;
    return this.settings(given, preset.slots, owner, (slot) => scopeInside(scope, preset.id, slot));
  }

  private plain(node: Syntax, { type, label, choices }: Field): unknown {
    if (node.kind === 'literal') return node.value;
    if (node.kind !== 'name') refuse(`“${label}” takes one word or number, and not ${shown(node)}.`);
    const words = type === 'player' ? PLAYER_ENGLISH : choices;
    if (!words || node.text.startsWith('$') || own(words, node.text)) return node.text;
    const word = type === 'player' && stemOf(node.text) === 'you' ? 'player' : stemOf(node.text);
    if (own(words, word)) return word;
    return refuse(`“${label}” cannot be ${shown(node)}. Choose from: ${Object.keys(words).join(', ')}.`);
  }

  /** In quotation marks, a name may be one that the game lacks. */
  protected id(node: Syntax, kind: IdKind, scope: Scope): string {
    if (node.kind !== 'name')
      refuse(`The name of ${withArticle(NOUNS[kind])} is needed, and not ${shown(node)}.`);
    const id = idNamed(scope, kind, node.text);
    if (id !== undefined) return id;
    if (node.isQuoted || node.text.startsWith('$') || OPEN_KINDS.includes(kind)) return node.text;
    return refuse(`There is no ${NOUNS[kind]} ${shown(node)}.${suggest(node.text, namesOf(scope, kind))}`);
  }

  protected call(node: Node<'call'>, kind: FxKind, scope: Scope): unknown {
    const name = stemOf(node.name);
    const [first, ...rest] = node.items;
    if (name === 'worded' && rest[0]?.kind === 'name')
      return { ...asObject(this.formula(first, kind, scope)), text: rest[0].text };
    if (['and', 'or', 'all', 'any'].includes(name) && node.named.size === 0 && rest.length > 0)
      return formula(['and', 'all'].includes(name) ? 'all' : 'any', {
        conditions: this.each(node.items, CONDITION, scope),
      });
    if (own(COMBINED, name) && !this.goesOverCards(node, scope))
      return formula('combine', { op: COMBINED[name], values: this.each(node.items, NUMBER, scope) });
    const total = own(TOTALS, own({ max: 'highest', min: 'lowest' }, name) ?? name);
    if (total === TOTALS.count) return formula(total, { cards: readSpread(node, scope, this) });
    if (total) {
      if (!first) refuse(`“${name}” needs an attribute, as in ${name}(cost).`);
      const attribute = this.id(first, 'attribute', scope);
      return formula(total, { attribute, cards: readSpread({ ...node, items: rest }, scope, this) });
    }
    const { formula: catalog } = scope.labels.catalogs;
    const preset = presetNamed(scope, catalog, node.name);
    const known = (): string[] => [...catalog.values()].map((other) => nameOfPreset(scope, other));
    if (!preset) refuse(`There is no function “${node.name}”.${suggest(name, ['min', 'max', ...known()])}`);
    return formula(preset.id, this.params(node, preset, scope));
  }

  private each(nodes: Syntax[], field: Field, scope: Scope): unknown[] {
    return nodes.map((node) => this.read(node, field, scope));
  }

  /** `max(rank, hand)` is about cards, and `max(rank, 3)` about two numbers. */
  private goesOverCards({ name, items: [first, second], named }: Node<'call'>, scope: Scope): boolean {
    if (!first || named.size > 0) return true;
    if (first.kind !== 'name') return false;
    if (idNamed(scope, 'attribute', first.text) === undefined && !first.text.startsWith('@')) return false;
    if (!second || stemOf(name) === 'sum') return true;
    return (
      second.kind === 'name' &&
      numbersNamed(scope, second.text).length === 0 &&
      !!pickNamed(scope, second.text, true)
    );
  }

  private formula(node: Syntax, kind: FxKind, scope: Scope): unknown {
    const value = this.anyFormula(node, kind, scope);
    const gives = isObject(value)
      ? scope.labels.catalogs.formula.get(presetIdOf(value))?.gives
      : typeof value === 'boolean'
        ? 'condition'
        : 'number';
    if (gives === kind) return value;
    return refuse(
      kind === 'number'
        ? `${shown(node)} is true or false, but a number is needed. Try if(…, 1, 0).`
        : `${shown(node)} is a number, but a condition is needed. Compare it, as in “… > 0”.`,
    );
  }

  private anyFormula(node: Syntax, kind: FxKind, scope: Scope): unknown {
    switch (node.kind) {
      case 'literal':
        return node.value;
      case 'name':
        return this.named(node, kind, scope);
      case 'member':
        return this.member(node, scope);
      case 'call':
        return this.call(node, kind, scope);
      case 'operation':
        return this.operation(node, scope);
      default:
        return refuse(`A ${kind} is needed, and not ${shown(node)}.`);
    }
  }

  private named({ text }: Name, kind: FxKind, scope: Scope): unknown {
    if (/^[$@]/.test(text))
      return formula(text[0] === '$' ? 'result' : 'keyword_parameter', { name: text.slice(1) });
    const pick = pickNamed(scope, text, kind === 'number');
    if (kind === 'condition' && pick)
      return formula(pick.slot === 'tags' ? 'has_tag' : 'is_card', { [pick.slot]: [pick.id] });
    const meanings = numbersNamed(scope, text);
    if (meanings.length === 1) return formula(meanings[0].preset, { [meanings[0].slot]: meanings[0].id });
    if (meanings.length > 1)
      refuse(
        `“${text}” is both ${meanings.map(({ slot }) => withArticle(slot)).join(' and ')}. Write ${meanings.map(({ preset }) => `${preset}(${text})`).join(' or ')}.`,
      );
    if (pick) refuse(`“${text}” is not a number. To count such cards, write count(${text}).`);
    const known =
      kind === 'number'
        ? [...namesOf(scope, 'tracker', 'attribute', 'option'), ...Object.keys(VARIABLE_ENGLISH)]
        : namesOf(scope, 'tag', 'zone', 'design');
    return refuse(`Nothing that fits here is called “${text}”.${suggest(text, known)}`);
  }

  /** `left.coins` and `$chosen.rank`. */
  private member({ of, name }: Node<'member'>, scope: Scope): unknown {
    const isPlayer =
      of.kind === 'name' && (stemOf(of.text) === 'you' || !!own(PLAYER_ENGLISH, of.text.toLowerCase()));
    const [tracker, attribute] = (['tracker', 'attribute'] as const).map((kind) =>
      idNamed(scope, kind, name.text),
    );
    const player = (): unknown => this.read(of, { type: 'player', label: 'Whose' }, scope);
    if (attribute !== undefined && !isPlayer)
      return formula('card_attribute', { attribute, of: this.read(of, CARDS, scope) });
    if (tracker !== undefined)
      return scope.labels.traits.tracker.get(tracker)?.scope === 'card'
        ? formula('tracker_value', { tracker, of: this.read(of, CARDS, scope) })
        : formula('tracker_value', { tracker, owner: player() });
    const [fact] = numbersNamed(scope, name.text);
    if (fact?.preset === 'player_fact') return formula(fact.preset, { fact: fact.id, of: player() });
    return refuse(
      `There is no tracker${isPlayer ? '' : ' or attribute'} ${shown(name)}.${suggest(name.text, namesOf(scope, 'tracker', 'attribute'))}`,
    );
  }

  private operation(node: Node<'operation'>, scope: Scope): unknown {
    const { op, left, right } = node;
    const parts = chain(node, op);
    if (op === 'and' || op === 'or')
      return formula(op === 'and' ? 'all' : 'any', { conditions: this.each(parts, CONDITION, scope) });
    if ((op === '+' || op === '*') && parts.length > 2)
      return formula('combine', { op, values: this.each(parts, NUMBER, scope) });
    const a = this.read(left, NUMBER, scope);
    const { attribute, of } = presetIdOf(a) === 'card_attribute' ? paramsIn(a) : ({} as JsonObject);
    if ((op === '=' || op === '<>') && holdsWords(scope, attribute)) {
      const same = this.sameWord({ attribute, of }, right, scope);
      return op === '=' ? same : formula('not', { condition: same });
    }
    const preset = PRECEDENCE[op] === PRECEDENCE['='] ? 'compare' : 'arithmetic';
    return formula(preset, { a, op: HELD_AS[op] ?? op, b: this.read(right, NUMBER, scope) });
  }

  /** An attribute such as a suit is compared with a word, another card's, or a tracker that stands for one. */
  private sameWord(card: JsonObject, other: Syntax, scope: Scope): JsonObject {
    if (other.kind === 'literal' || isMarked(other, '@'))
      return formula('attribute_is', { ...card, value: this.plain(other, NUMBER) });
    if (other.kind === 'name' && idNamed(scope, 'tracker', other.text) === undefined) {
      const words = scope.labels.words.get(String(card.attribute))!.map(({ label }) => label);
      const value =
        words.find((word) => word === other.text) ??
        words.find((word) => stemOf(word) === stemOf(other.text));
      if (value === undefined) refuse(`No card has ${shown(other)} there.${suggest(other.text, words)}`);
      return formula('attribute_is', { ...card, value });
    }
    const value = this.read(other, NUMBER, scope);
    const { attribute, of = '$card', tracker, owner } = paramsIn(value);
    if (presetIdOf(value) === 'card_attribute' && attribute === card.attribute)
      return formula('matches_card', { cards: of, ...card });
    if (presetIdOf(value) === 'tracker_value' && !owner)
      return formula('has_named_suit', { tracker, ...card });
    return refuse(`A word on a card cannot be compared with ${shown(other)}.`);
  }
}

export type ParsedFormula = { value: unknown; mistake?: undefined } | { mistake: string };

/** The ƒx value that a text stands for. An empty text empties the field, and a leading "=" is allowed. */
export function readFormulaText(text: string, field: Field, scope: Scope): ParsedFormula {
  const typed = text.replace(/^\s*=/, '').trim();
  try {
    const numeric = field.type === 'attribute_value' ? NUMBER : field;
    return { value: typed ? new FormulaReader().read(parseSyntax(typed), numeric, scope) : undefined };
  } catch (error) {
    if (error instanceof FormulaError) return { mistake: error.message };
    throw error;
  }
}
