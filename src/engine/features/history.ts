import type { Rules } from '../play/rules';
import { RECENT_COUNT, RECENT_SIZE } from '../state/fields';
import { detailIn, FIRST_CHOICE, playerIn, recentAction, siteIn } from '../state/recent';
import { keyAt, keyOf, type FeatureList } from './list';
import type { Relations } from './relations';
import type { SiteKeys } from './site-keys';
import type { Viewpoint } from './viewpoint';

const LATEST = keyOf('latest action');
const EARLIER = keyOf('earlier action');
const BY_SEAT = Array.from({ length: 8 }, (_, seat) => keyOf('by seat', seat));
const NOT_FOLLOWED = keyOf('not followed');
/** What is left of an action's weight after each later one. */
const FADING = 0.85;

/** What the players have lately done in the open. */
export class HistoryFeatures {
  private readonly rules: Rules;
  private readonly sites: (SiteKeys | undefined)[];
  private readonly relations: Relations;
  /** By verb: taking a free gain says nothing about a player's hand or mind. */
  private readonly isRoutine: boolean[];

  /** `sites` are numbered as in recent.ts. */
  constructor(rules: Rules, sites: (SiteKeys | undefined)[], relations: Relations) {
    rules.program.hasLearner = true;
    this.rules = rules;
    this.sites = sites;
    this.relations = relations;
    this.isRoutine = rules.verbs.map((verb) =>
      rules.phases.some(({ freeGains }) => freeGains.includes(verb)),
    );
  }

  describe(out: FeatureList, memory: Int32Array, view: Viewpoint): void {
    const count = Math.min(RECENT_SIZE, memory[RECENT_COUNT]);
    let weight = 0.7;
    let laterDesign = -1;
    let laterSeat = 0;
    for (let age = 0; age < count; age++, weight *= FADING) {
      const word = recentAction(memory, age);
      const site = siteIn(word);
      const keys = this.sites[site];
      if (keys === undefined || this.isRoutine[site] === true) continue;
      const seat = view.seatOf(playerIn(word));
      const detail = detailIn(word);
      const isCard = site < FIRST_CHOICE && this.rules.verbs[site].cards !== null;
      const subject = isCard
        ? 0
        : keys.what === 'player'
          ? view.seatOf(detail - 1) + 1
          : Math.min(40, detail);
      const key = keyAt(keys.own + BY_SEAT[seat], keys.what === 'zone' ? 0 : subject);
      if (age === 0) out.add(key + LATEST, 1);
      else if (seat !== 0 || !isCard) out.add(key + EARLIER, weight);
      const design = isCard ? detail - 1 : -1;
      if (design >= 0 && age === 0) out.addCard(key + LATEST, design, 0.7);
      // Answering a card with one of another suit may show a void.
      if (design >= 0 && laterDesign >= 0 && laterSeat !== seat && laterSeat !== 0)
        this.relations.describeSuitLeft(out, NOT_FOLLOWED + BY_SEAT[laterSeat], design, laterDesign);
      laterDesign = design;
      laterSeat = seat;
    }
  }
}
