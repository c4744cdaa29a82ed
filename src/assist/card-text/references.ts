/* Settles what "it", "that player" and "the rest" refer to, and puts each choice before the effect that needs it. */
import { isObject, own, withoutUndefined, type JsonObject } from '../../fx/json';
import type { Preset, Slots } from '../../fx/slots';
import { asIds, asList, asObject, asText } from '../../game/edits/keys';
import { paramsIn, presetIdOf } from '../../game/edits/presets';
import type { Lexicon } from './lexicon';
import { EARLIER, GROUP, IT, PEEKED, SHOWN, isPick, pickedAmong } from './pronouns';

/** A lasting effect that does not say how long it lasts. */
export function isStanding(lexicon: Lexicon, use: unknown): boolean {
  const until = lexicon.presetOf(presetIdOf(use))?.slots.until;
  return until?.choices?.turn !== undefined && until.default === undefined && !paramsIn(use).until;
}

export class Unresolved extends Error {}

/** What an ability's words can refer to from the start. */
export interface Setting {
  /** The card that has the text. */
  card: { id: string; tags: string[] };
  ability: JsonObject;
}

/** Something that later words can refer to: the result of an effect, or a card or player that was named. */
interface Antecedent {
  kind: string;
  preset: string;
  params: JsonObject;
  /** Until it is referred to, an effect's result needs no name. */
  name?: string;
  usualName?: string;
  /** Taken from a group: the condition that the cards left in the group meet. */
  leaves?: JsonObject;
}

const USUAL_NAMES: Record<string, string> = { draw: 'drawn', reveal: 'seen', gain: 'gained', lose: 'lost' };
const SHARE_NAMES = ['chosen', 'picked', 'selected', 'preferred'];

/** What kind of thing the steps of a preset name with its `as` slot. */
function resultKind(template: unknown): string | undefined {
  if (isObject(template) && template.as === '@{as}') {
    const isNumber = ['adjust', 'remember'].includes(asText(template.do)) || template.what === 'option';
    return isNumber ? 'number' : asText(template.what) || 'cards';
  }
  return Object.values(typeof template === 'object' ? (template ?? {}) : {})
    .map(resultKind)
    .find(Boolean);
}

export function need<T>(value: T | undefined | false): T {
  if (value === undefined || value === false) throw new Unresolved();
  return value;
}

export class Resolver {
  /** The nearest is last. */
  private earlier: Antecedent[] = [];
  /** The choices that the effect being read needs, where it can have any. */
  private choices?: JsonObject[];
  private filters = 0;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly setting: Setting,
  ) {}

  /** The ability with its references settled. It throws `Unresolved` if one has nothing to refer to. */
  ability(): JsonObject {
    const { on, requires, if: condition, costs, effects, ...rest } = structuredClone(this.setting.ability);
    return withoutUndefined({
      ...rest,
      on: on && this.event(on),
      requires: this.formula(requires),
      if: this.formula(condition),
      costs: costs && this.slot('costs', 'costs', costs),
      effects: this.effects(effects, rest.kind === 'passive'),
    });
  }

  private effects(effects: unknown, mayStand = false): JsonObject[] {
    const outer = this.choices;
    const resolved = asList(effects).flatMap((effect) => {
      need(mayStand || !isStanding(this.lexicon, effect));
      const choices: JsonObject[] = (this.choices = []);
      // "Choose one" of some cards on show is a choice and nothing more.
      const isShare = presetIdOf(effect) === 'choose_cards' && paramsIn(effect).cards === SHOWN;
      if (isShare) this.chosen(paramsIn(effect));
      const rest = isShare ? [] : [this.use(asObject(effect))];
      // A player is chosen around what follows, which does not happen if nobody can be.
      return choices.reduceRight((after, choice) => {
        if (presetIdOf(choice) !== 'choose_player') return [choice, ...after];
        return [this.lexicon.make('choose_player', { ...paramsIn(choice), then: after })];
      }, rest);
    });
    this.choices = outer;
    return resolved;
  }

  private use(use: JsonObject): JsonObject {
    const id = presetIdOf(use);
    const preset: (Preset & { steps_template?: unknown }) | undefined = this.lexicon.presetOf(id);
    if (!preset) return use;
    const params = { ...paramsIn(use) };
    const isNested = (name: string): boolean => ['effects', 'branches'].includes(preset.slots[name]?.type);
    this.fill(params, preset.slots, (name) => !isNested(name));
    const kind = resultKind(preset.steps_template);
    // Cards that already have a name gain no other.
    if (
      preset.steps_template &&
      id !== 'choose_cards' &&
      (typeof params.cards === 'string' || asObject(params.cards).cards)
    ) {
      if (params.cards === '$source')
        this.earlier.push({ kind: 'cards', preset: id, params, name: 'source' });
    } else if (kind)
      this.earlier.push({
        kind,
        preset: id,
        params,
        usualName: asText(params.as ?? preset.slots.as.default),
      });
    this.fill(params, preset.slots, isNested);
    return { ...use, authored: { preset: id, params } };
  }

  private fill(params: JsonObject, slots: Slots, which: (name: string) => boolean): void {
    for (const [name, { type }] of Object.entries(slots)) {
      if (params[name] === undefined || !which(name)) continue;
      params[name] = this.slot(name, type, params[name]);
      if (params[name] === undefined) delete params[name];
    }
  }

  private slot(name: string, type: string, value: unknown): unknown {
    if (['count', 'counts'].includes(type)) return this.formula(value);
    if (['condition', 'conditions'].includes(type)) return this.withoutChoices(() => this.formula(value));
    if (type === 'cards' || type === 'card_name') return this.cards(value, name === 'of');
    if (type === 'card_filter') return this.filter(value);
    if (type === 'player') return this.player(value);
    if (type === 'tracker' && value === EARLIER) return this.gained();
    if (type === 'event') return this.event(value);
    if (type === 'result')
      return asText(value).startsWith(EARLIER) ? this.refer(asText(value), ['cards', 'number']) : value;
    if (type === 'effects') return this.effects(value);
    if (type === 'costs')
      return asList(value).map((cost) => ({
        ...asObject(cost),
        amount: this.formula(asObject(cost).amount),
      }));
    if (type !== 'branches') return value;
    return asList(value).map((branch) => {
      const before = [...this.earlier];
      const { if: condition, effects, ...rest } = asObject(branch);
      const resolved = withoutUndefined({
        ...rest,
        if: this.slot('if', 'condition', condition),
        effects: this.effects(effects),
      });
      this.earlier = before;
      return resolved;
    });
  }

  /** What "2 more" is more of: the tracker that the player has just gained, if there is no other. */
  private gained(): unknown {
    const effects = this.earlier.filter(({ kind }) => kind !== 'player');
    const { tracker } = effects.at(-1)?.params ?? {};
    const isAlike = ({ preset, params }: Antecedent): boolean =>
      preset === 'gain' && params.tracker === tracker && !params.owner;
    return need(effects.every(isAlike) && tracker);
  }

  private withoutChoices<T>(read: () => T): T {
    const { choices } = this;
    this.choices = undefined;
    const value = read();
    this.choices = choices;
    return value;
  }

  private formula(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.formula(item));
    if (!isObject(value)) return value;
    if (!value.ifThisIs) return this.use(value);
    // Only while a card is being played is it sure to be among those played this turn.
    const { tags, designs, ...rest } = asObject(value.ifThisIs);
    const { card, ability } = this.setting;
    need(Object.keys(rest).length === 0 && (ability.kind ?? 'played') === 'played');
    const isOne =
      (!tags || asIds(tags).some((tag) => card.tags.includes(tag))) &&
      (!designs || asIds(designs).includes(card.id));
    return this.formula(isOne ? value.then : value.else);
  }

  private filter(filter: unknown): unknown {
    if (!isObject(filter)) return filter;
    this.filters++;
    const condition = this.slot('condition', 'condition', filter.condition);
    this.filters--;
    return withoutUndefined({ ...filter, condition });
  }

  private event(event: unknown): JsonObject {
    const { by, filter, ...rest } = asObject(event);
    return withoutUndefined({ ...rest, by: by && this.player(pickedAmong(by)), filter: this.filter(filter) });
  }

  private player(player: unknown): unknown {
    if (isPick(player)) {
      const choice = this.lexicon.make('choose_player', { players: pickedAmong(player) });
      need(this.choices).push(choice);
      this.earlier.push({ kind: 'player', preset: 'choose_player', params: {}, name: 'target' });
      return '$target';
    }
    if (player !== EARLIER) {
      const isOne =
        ['left', 'right'].includes(asText(player)) || (player === 'opponents' && this.lexicon.hasOneRival);
      if (isOne) this.earlier.push({ kind: 'player', preset: '', params: { player } });
      return player;
    }
    const found = this.earlier.findLast(({ kind }) => kind === 'player');
    if (!found) return need(this.setting.ability.kind === 'triggered' && 'event_player');
    return found.params.player ?? `$${this.nameOf(found)}`;
  }

  private cards(cards: unknown, isSubject = false): unknown {
    if (typeof cards === 'string')
      return cards.startsWith(EARLIER) ? this.namedCards(cards, isSubject) : cards;
    const { choose, rest, part, ...selection } = asObject(cards);
    if (rest) return this.remainder(GROUP, true);
    if (part) return this.part(asObject(part));
    if (choose) return this.chosen(asObject(choose));
    const slots = { owner: 'player', cards: 'card_name', filter: 'card_filter', count: 'count' };
    const entries = Object.entries(selection).map(([key, part]) => [
      key,
      this.slot(key, own(slots, key) ?? '', part),
    ]);
    return Object.fromEntries(entries);
  }

  /** A group without the cards that have been taken from it. */
  private remainder(group: string, mustBePart = false): unknown {
    const found = this.group(group);
    const conditions = this.earlier.slice(this.earlier.indexOf(found)).flatMap(({ leaves }) => leaves ?? []);
    const cards = `$${this.nameOf(found)}`;
    if (conditions.length === 0) return need(!mustBePart && cards);
    const condition = conditions.length > 1 ? this.lexicon.make('all', { conditions }) : conditions[0];
    return { cards, filter: { condition } };
  }

  /** Those of the cards just shown that have some tags. */
  private part(filter: JsonObject): JsonObject {
    const { make } = this.lexicon;
    const cards = need(this.remainder(SHOWN));
    need(typeof cards === 'string');
    this.earlier.push({
      kind: 'part',
      preset: '',
      params: {},
      leaves: make('not', { condition: make('has_tag', filter) }),
    });
    return { cards, filter };
  }

  private chosen({ cards, min, max }: JsonObject): string {
    const { make } = this.lexicon;
    const isShare = [GROUP, SHOWN, PEEKED].includes(asText(cards)) || asObject(cards).cards === GROUP;
    const among = typeof cards === 'string' && isShare ? this.remainder(cards) : this.cards(cards);
    const name = SHARE_NAMES.find(
      (free) => !this.earlier.some((other) => (other.name ?? other.usualName) === free),
    );
    const most = max === 'all' ? make('count_cards', { cards: among }) : max;
    const choice = make('choose_cards', { cards: among, min, max: most, as: need(name) });
    need(this.choices).push(choice);
    const leaves = isShare ? make('not', { condition: make('is_among', { cards: `$${name}` }) }) : undefined;
    this.earlier.push({ kind: 'cards', preset: 'choose_cards', params: paramsIn(choice), name, leaves });
    return `$${name}`;
  }

  private group(word: string): Antecedent {
    const found = need(
      this.earlier.findLast(({ kind, leaves, name }) => kind === 'cards' && !leaves && name !== 'source'),
    );
    const { zones, owner } = asObject(found.params.cards);
    need(word === GROUP || found.preset === 'reveal');
    need(word !== PEEKED || (!owner && asIds(zones)[0] === this.lexicon.role('deck')));
    return found;
  }

  private namedCards(word: string, isSubject: boolean): string | undefined {
    if (word === IT && isSubject && this.filters > 0) return undefined;
    if (word === PEEKED) return `$${this.nameOf(this.group(word))}`;
    if (![IT, GROUP].includes(word)) return `$${this.refer(word, ['cards'])}`;
    const found = this.earlier.findLast(({ kind }) => kind === 'cards');
    const { on, self } = this.setting.ability;
    if (!found && word === IT && self) return '$source';
    if (!found && word === IT && ['play', 'move', 'action'].includes(asText(asObject(on).event)))
      return '$event';
    if (!found) return need(word === IT && isSubject) && undefined;
    const { count, max, any_number, cards } = found.params;
    const isWhole =
      isObject(cards) &&
      cards.count === undefined &&
      !['choose_cards', 'for_each_card'].includes(found.preset);
    const isSeveral =
      any_number ||
      isWhole ||
      (count ?? max ?? (found.preset === 'choose_cards' ? 1 : asObject(cards).count) ?? 1) !== 1;
    need(word === GROUP || !isSeveral);
    return `$${this.nameOf(found)}`;
  }

  /** The result that a word such as "discarded" means: that of the nearest effect with that verb. */
  private refer(reference: string, kinds: string[]): string {
    const word = reference.slice(EARLIER.length);
    const candidates = this.earlier.filter(({ kind, name }) => kinds.includes(kind) && name !== 'source');
    if (!word) return this.nameOf(need(candidates.at(-1)));
    const matching = candidates.findLast(({ name, usualName, preset, params }) => {
      const verbs = [asText(params.word), preset.split('_')[0]].filter(Boolean);
      const isChoice = ['chosen', 'target'].includes(word) && preset.startsWith('choose');
      return (
        isChoice || word === (name ?? usualName) || verbs.some((verb) => word.startsWith(verb.slice(0, 4)))
      );
    });
    if (matching) return this.nameOf(matching, word === 'chosen' ? undefined : word);
    const isAnothersVerb = /^(discard|trash|play|gain|draw|reveal|destroy)/.test(word);
    const unnamed = candidates.filter(({ name, usualName, preset }) => {
      const isPlain =
        ['move_cards', 'mill'].includes(preset) || (!isAnothersVerb && !['gain', 'lose'].includes(preset));
      return !name && isPlain && (!usualName || preset.startsWith('choose_') || preset === 'remember');
    });
    return this.nameOf(need(unnamed.length === 1 && unnamed[0]), word);
  }

  private nameOf(found: Antecedent, wanted?: string): string {
    if (found.name) return found.name;
    found.name = wanted ?? (found.usualName || (own(USUAL_NAMES, found.preset) ?? 'moved'));
    if (found.name !== found.usualName) found.params.as = found.name;
    return found.name;
  }
}
