/* What a game calls its parts, and which of them play the roles that card text takes for granted. */
import type { IdKind } from '../../fx/context';
import { sameJson, type JsonObject } from '../../fx/json';
import { ownIdOf, type Preset, type Slot } from '../../fx/slots';
import { zoneName } from '../../fx/wording/nouns';
import type { Draft } from '../../game/draft';
import { spelledOut } from '../../game/edits/implied';
import { use } from '../../game/edits/presets';
import { playerRange } from '../../game/summary';
import { roleOfSlot } from '../built-in/fill';
import type { Role, TrackerRole, ZoneRole } from '../built-in/roles';
import { usesIn, type Survey, type Use } from '../built-in/survey';
import { Workshop } from '../built-in/workshop';
import { keysOf } from '../suggestion';
import type { Grammar, Terminal } from './grammar';
import type { Need } from './needs';
import { stemsOf, tokenize } from './tokens';

/** Words for one thing. A game that has it under one of them is understood under any. */
const TRACKER_WORDS: Partial<Record<TrackerRole, string[]>> = {
  currency: ['coins', 'gold', 'money', 'credits', 'cash', 'gold pieces', 'gold coins', '$'],
  life: ['life', 'health', 'HP', 'life points', 'hit points', 'health points'],
  score: ['points', 'VP', 'victory points'],
  attack: ['combat', 'attack'],
  actions: ['actions'],
  buys: ['buys'],
};
const ZONE_WORDS: Partial<Record<ZoneRole, string[]>> = {
  hand: ['hand'],
  deck: ['deck', 'library', 'draw pile', 'draw deck'],
  discard: ['discard pile', 'discard', 'graveyard'],
  market: ['market', 'supply', 'shop', 'trade row', 'center row', 'centre row', 'market row'],
  play: ['play', 'play area', 'battlefield', 'field', 'tableau'],
  trash: ['trash', 'trash pile', 'scrap heap', 'exile'],
};
/** What can be made for a card without deciding anything else about the game. */
const PROVIDED: Role[] = ['trash', 'discard', 'aside', 'currency', 'life', 'score', 'attack', 'damage'];
const PLAIN_KINDS: IdKind[] = ['tag', 'attribute', 'option', 'phase', 'verb', 'ending', 'ability', 'keyword'];

export const keyOf = (name: string): string => stemsOf(tokenize(name));

export class Lexicon {
  readonly survey: Survey;
  /** Every use of a preset in the game. */
  readonly uses: Use[];
  /** The parts that the game lacks, by their kind and the id that they would have. */
  readonly missing = new Map<string, Need>();
  /** An opponent need not be chosen. */
  readonly hasOneRival: boolean;
  /** Ids by the stems of their names, for each symbol. */
  private readonly names = new Map<string, Map<string, { label: string; ids: unknown[] }>>();
  private readonly habits = new Map<string, unknown>();
  /** The names that the game itself uses, without the synonyms. */
  private readonly labels: Set<string>;
  private readonly shop: Workshop;

  constructor(
    readonly draft: Draft,
    private readonly grammar: Grammar,
  ) {
    this.shop = new Workshop(spelledOut(draft));
    this.survey = this.shop.survey;
    this.uses = usesIn(this.survey.game);
    this.hasOneRival = playerRange(draft.players).max <= 2;
    for (const role of PROVIDED) this.shop.need(role);
    for (const change of this.shop.suggestion.changes) {
      const says = `the ${change.kind} ${String(change.fields.label)}`;
      this.missing.set(`${change.kind} ${change.id}`, { says, keys: keysOf(change), value: change.fields });
    }
    this.learnNames();
    this.labels = new Set(
      [...this.names.values()].flatMap((known) => [...known.values()].map(({ label }) => label)),
    );
    this.learnSynonyms();
    for (const symbol of this.names.keys()) this.addRules(symbol);
  }

  /** Whether the game has something in the role already. */
  has(role: Role): boolean {
    return this.shop.roles[role] !== undefined;
  }

  /** Where nothing plays the role or can be made to, an id that will not compile. */
  role(role: Role): string {
    return this.has(role) || PROVIDED.includes(role) ? this.shop.need(role).id : `no_${role}`;
  }

  isShared = (zone: unknown): boolean => this.survey.labels.traits.zone.get(String(zone))?.scope === 'shared';

  isOutOfPlay = (zone: unknown): boolean =>
    (['hand', 'deck', 'discard', 'market'] as const).some((role) => this.role(role) === zone);

  /** Whether what is gained of a tracker is gone when the turn ends. */
  isPool = (tracker: unknown): boolean => this.survey.game.trackers[String(tracker)]?.reset === 'turn';

  /** Whether a word for players never means more than one. */
  isOne(players: unknown): boolean {
    return (
      players !== 'all' && (this.hasOneRival || !['others', 'opponents', 'team'].includes(String(players)))
    );
  }

  /** Each player's zones that count as cards they own. */
  ownZones(): string[] {
    const zones = Object.entries(this.survey.game.zones);
    return zones.flatMap(([id, { scope, out_of_game }]) => (scope === 'shared' || out_of_game ? [] : id));
  }

  /** The verb by which cards are bought; where there is none, an id that will not compile. */
  buyingVerb(): string {
    const verbs = Object.entries(this.survey.game.action_definitions ?? {});
    return verbs.find(([, verb]) => verb.authored?.preset === 'buy')?.[0] ?? 'no_verb';
  }

  presetOf(id: string): Preset | undefined {
    const { effect, formula } = this.survey.labels.catalogs;
    return effect.get(id) ?? formula.get(id);
  }

  /** The ids that a name stands for. */
  lookUp(symbol: string, stems: string): unknown[] {
    return this.names.get(symbol)?.get(stems)?.ids ?? [];
  }

  /** A use of a preset, without what is its default, and with this game's parts where a default names others. */
  make = (id: string, params: JsonObject = {}): JsonObject => {
    const kept = Object.entries(this.presetOf(id)?.slots ?? {}).flatMap(([name, slot]) => {
      const value = params[name] ?? this.habit(id, name, slot) ?? this.standIn(id, name, slot);
      const usual =
        slot.default ?? (slot.type === 'flag' ? false : slot.type === 'card_filter' ? {} : undefined);
      return value === undefined || sameJson([value].flat(), [usual].flat()) ? [] : [[name, value]];
    });
    return use(id, Object.fromEntries(kept));
  };

  /** What a preset's wording never says, such as where trashed cards go, is as the game's other uses have it. */
  private habit(preset: string, name: string, { type }: Slot): unknown {
    const key = `${preset} ${name}`;
    if (!this.habits.has(key)) {
      const { summary = `{${name}}` } = this.presetOf(preset) ?? {};
      const isUnsaid = ['word', 'zone', 'zones'].includes(type) && !summary.includes(`{${name}`);
      const values = this.uses.flatMap((use) =>
        isUnsaid && use.preset === preset ? [use.params[name]] : [],
      );
      this.habits.set(key, values.every((value) => sameJson(value, values[0])) ? values[0] : undefined);
    }
    return this.habits.get(key);
  }

  private standIn(preset: string, name: string, slot: Slot): unknown {
    const role = !ownIdOf(preset) && roleOfSlot(preset, name, slot);
    const kind = slot.type === 'zones' ? 'zone' : (slot.type as IdKind);
    if (!role || this.survey.labels[kind].has(String(slot.default))) return undefined;
    if (slot.default === undefined && !slot.required) return undefined;
    const { markets } = this.shop.roles;
    if (slot.type !== 'zones') return this.has(role) || kind !== 'attribute' ? this.role(role) : undefined;
    return role === 'market' && markets.length > 0 ? markets.map(({ id }) => id) : [this.role(role)];
  }

  private learn(symbol: string, label: string, id: unknown): void {
    const known = this.names.get(symbol) ?? new Map();
    const { ids = [] } = known.get(keyOf(label)) ?? {};
    if (!keyOf(label) || ids.some((other: unknown) => sameJson(other, id))) return;
    this.names.set(symbol, known.set(keyOf(label), { label, ids: [...ids, id] }));
  }

  private learnNames(): void {
    const { labels, game, cards } = this.survey;
    for (const kind of [...PLAIN_KINDS, 'zone', 'tracker', 'design'] as const) {
      const symbol = `${kind}_name`;
      for (const [id, label] of labels[kind])
        this.learn(symbol, kind === 'zone' ? zoneName(label) : label, id);
      for (const [id] of labels[kind])
        if (this.lookUp(symbol, keyOf(id)).length === 0) this.learn(symbol, id, id);
    }
    for (const [id, { unit }] of Object.entries(game.trackers)) this.learn('tracker_name', unit ?? '', id);
    for (const { params } of this.uses)
      for (const tag of [params.tag, params.tags].flat())
        if (typeof tag === 'string') this.learn('tag_name', this.survey.label('tag', tag), tag);
    for (const [attribute, value] of cards.flatMap(({ attributes }) => Object.entries(attributes)))
      if (typeof value === 'string' && /^\p{L}[\p{L} ]{0,24}$/u.test(value))
        this.learn('value_name', value, { attribute, value });
  }

  private learnSynonyms(): void {
    const isFree = (word: string, ...kinds: string[]): boolean =>
      kinds.every((kind) => this.lookUp(`${kind}_name`, keyOf(word)).length === 0);
    for (const [role, words] of Object.entries(ZONE_WORDS) as [ZoneRole, string[]][])
      for (const word of words)
        if (isFree(word, 'zone') && !this.role(role).startsWith('no_'))
          this.learn('zone_name', word, this.role(role));
    for (const [role, words] of Object.entries(TRACKER_WORDS) as [TrackerRole, string[]][]) {
      const named = new Set(words.flatMap((word) => this.lookUp('tracker_name', keyOf(word))));
      const isMade = named.size === 0 && !this.has(role) && PROVIDED.includes(role);
      const [id] = isMade ? [this.role(role)] : named.size === 1 ? named : [];
      for (const word of words) {
        const isUnused = isFree(
          word,
          'tracker',
          'design',
          ...(isMade && role !== 'score' ? ['attribute'] : []),
        );
        const meant = word === '$' && this.has('currency') ? this.role('currency') : id;
        if (meant && isUnused) this.learn(isMade ? 'new_tracker_name' : 'tracker_name', word, meant);
      }
    }
  }

  /** One rule for all the names of each length, so that thousands of cards cost no more than a few. */
  private addRules(symbol: string): void {
    const byLength = new Map<number, [stems: string[], label: string][]>();
    for (const [key, { label }] of this.names.get(symbol) ?? []) {
      const stems = key.split(' ');
      byLength
        .set(stems.length, byLength.get(stems.length) ?? [])
        .get(stems.length)!
        .push([stems, label]);
    }
    for (const [length, names] of byLength) {
      const terminals = Array.from({ length }, (_, place): Terminal => {
        const stems = new Set(names.map(([words]) => words[place]));
        return {
          test: ({ stem }) => stems.has(stem),
          offers: place === 0 ? names.map(([, label]) => label) : [],
          names: place === 0 ? names.flatMap(([, label]) => (this.labels.has(label) ? label : [])) : [],
        };
      });
      // A name that two things have gives two readings.
      for (const which of [0, 1])
        this.grammar.add(symbol, terminals, (_, { tokens }) => this.lookUp(symbol, stemsOf(tokens))[which]);
    }
  }
}
