import type { JsonObject } from '../../fx/json';
import type { Draft } from '../../game/draft';
import { freeId } from '../../game/edits/entries';
import type { Change, Suggestion } from '../suggestion';
import { castRoles, type AttributeRole, type Cast, type Role, type Roles } from './roles';
import { survey, type Survey } from './survey';

type Missing = [kind: 'zone' | 'tracker', lack: string, fields: JsonObject & { label: string }];

const zone = (lack: string, label: string, fields: JsonObject): Missing => [
  'zone',
  lack,
  { label, scope: 'player', ...fields },
];
const tracker = (lack: string, label: string, fields: JsonObject = {}): Missing => [
  'tracker',
  lack,
  { label, scope: 'player', start: 0, reset: 'never', ...fields },
];

/** What to make when nothing plays a role. */
const MISSING: Record<Exclude<Role, AttributeRole>, Missing> = {
  hand: zone('zone that only its owner sees', 'Hand', { visibility: 'owner' }),
  deck: zone('face-down pile to draw from', 'Deck', { visibility: 'nobody', shuffled: true }),
  discard: zone('discard pile', 'Discard', { visibility: 'all' }),
  play: zone('zone for cards in play', 'In play', { visibility: 'all', in_play: true }),
  market: zone('shared, face-up zone to take cards from', 'Market', { scope: 'shared', visibility: 'all' }),
  trash: zone('out-of-game zone', 'Scrap heap', { scope: 'shared', visibility: 'nobody', out_of_game: true }),
  trick: zone('zone for the trick', 'Trick', { visibility: 'all' }),
  passing: zone('zone to hold hands as they pass', 'Passing', { visibility: 'nobody' }),
  aside: zone('zone for cards that a player is looking at', 'Looked at', { visibility: 'owner' }),
  life: tracker('tracker that an attack could lower', 'Life', { start: 20 }),
  score: tracker('tracker for points', 'Points'),
  currency: tracker('tracker to pay from', 'Coins', { reset: 'turn' }),
  attack: tracker('pool to attack with', 'Combat', { reset: 'turn' }),
  actions: tracker('count of actions', 'Actions', { start: 1, reset: 'turn' }),
  buys: tracker('count of buys', 'Buys', { start: 1, reset: 'turn' }),
  damage: tracker('tracker on cards to hold wounds', 'Damage', { scope: 'card' }),
};

const isAttribute = (role: Role): role is AttributeRole => !(role in MISSING);

/** A game as the rules read it, and the suggestion that they are building for it. */
export class Workshop {
  readonly survey: Survey;
  readonly roles: Roles;
  readonly suggestion: Suggestion = { changes: [], notes: [] };
  private readonly made = new Map<string, Cast>();

  constructor(
    readonly draft: Draft,
    brief?: string,
  ) {
    this.survey = survey(draft, brief);
    this.roles = castRoles(this.survey);
  }

  /** What plays the role. If nothing does, it is proposed. */
  need(role: Role): Cast {
    const cast = this.roles[role];
    if (cast) return cast;
    if (isAttribute(role))
      return { id: role, reason: `No card has such a number yet: give your cards “${role}”.` };
    const [kind, lack, fields] = MISSING[role];
    return this.make(kind, fields, `You have no ${lack}.`);
  }

  /** Proposes a zone or a tracker, once however often it is asked for. */
  make(kind: Missing[0], fields: Missing[2], reason: string): Cast {
    const id = freeId(fields.label, kind, (taken) => this.survey.labels[kind].has(taken));
    const key = `${kind} ${id}`;
    const cast = this.made.get(key) ?? { id, reason: `${reason} ${fields.label} is proposed for it.` };
    if (!this.made.has(key)) this.add({ kind, id, fields, reason });
    this.made.set(key, cast);
    return cast;
  }

  add(change: Change): void {
    this.suggestion.changes.push(change);
  }

  note(text: string): void {
    this.suggestion.notes.push(text);
  }
}
