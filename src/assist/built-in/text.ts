import { capitalize } from '../../fx/english';
import type { JsonObject } from '../../fx/json';
import { use } from '../suggestion';
import type { TrackerRole, ZoneRole } from './roles';
import { numberOf, plain } from './words';
import type { Workshop } from './workshop';

const SYNONYMS: [RegExp, TrackerRole][] = [
  [/^(coin|gold|money)$/, 'currency'],
  [/^(life|health|hp)$/, 'life'],
  [/^(point|vp|victory point)$/, 'score'],
  [/^(attack|combat|damage)$/, 'attack'],
  [/^action$/, 'actions'],
  [/^buy$/, 'buys'],
];
const PLACES: [RegExp, ZoneRole][] = [
  [/^hand$/, 'hand'],
  [/^(deck|library)$/, 'deck'],
  [/^(discard( pile)?|graveyard)$/, 'discard'],
  [/^(market|supply|shop|trade row)$/, 'market'],
  [/^play$/, 'play'],
];

/** The words of one sentence, as parts of the game. What they need is proposed only if the whole is read. */
export class Text {
  readonly guesses: string[] = [];

  constructor(
    readonly shop: Workshop,
    private readonly isTrial: boolean,
  ) {}

  part(role: ZoneRole | TrackerRole): string {
    return this.isTrial ? role : this.shop.need(role).id;
  }

  /** With `isNew`, an unknown word becomes a tracker. */
  tracker(name = '', isNew = false): string | undefined {
    const { survey } = this.shop;
    const [, role] = SYNONYMS.find(([pattern]) => pattern.test(plain(name))) ?? [];
    const byUnit = Object.entries(survey.game.trackers).find(
      ([, { unit }]) => unit && plain(unit) === plain(name),
    );
    const known = survey.find('tracker', name) ?? byUnit?.[0];
    if (known && survey.game.trackers[known]?.scope !== 'card') return known;
    if (role) return this.part(role);
    const isOther = (['attribute', 'design', 'tag', 'tracker'] as const).some((kind) =>
      survey.find(kind, name),
    );
    if (!isNew || isOther || /\s|^cards?$/i.test(name)) return undefined;
    const fields = { label: capitalize(name.toLowerCase()), scope: 'player', start: 0, reset: 'never' };
    return this.isTrial
      ? name
      : this.shop.make('tracker', fields, `Cards give “${name}”, and no tracker has that name.`).id;
  }

  zones(names = 'hand'): string[] | undefined {
    const ids = names.split(/,? or |,? and\/or /i).map((name) => {
      const bare = plain(name).replace(/^(your|the|their) /, '');
      const [, role] = PLACES.find(([pattern]) => pattern.test(bare)) ?? [];
      return this.shop.survey.find('zone', bare) ?? (role && this.part(role));
    });
    return ids.every((id) => id !== undefined) ? ids : undefined;
  }

  /** `{}` for any card. */
  filter(kind = 'card'): { filter?: JsonObject } | undefined {
    const { find } = this.shop.survey;
    const [tag, design] = [find('tag', kind), find('design', kind)];
    if (plain(kind) === 'card') return {};
    return tag ? { filter: { tags: [tag] } } : design ? { filter: { designs: [design] } } : undefined;
  }

  /** "An opponent" is a choice once there can be several. */
  rivals(who = '', effect: (players: string) => JsonObject): JsonObject {
    const isAll = /^(each|every|all)\b|s$/i.test(who) || (this.shop.survey.game.players.max ?? 2) <= 2;
    return isAll ? effect('opponents') : use('choose_player', { then: [effect('$target')] });
  }

  drawing = (n?: string): JsonObject => ({
    count: numberOf(n),
    from: this.part('deck'),
    to: this.part('hand'),
  });
}
