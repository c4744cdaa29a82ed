import { createEngine } from '../../src/engine/contract';
import { editState, whyNot } from '../../src/engine/tools';
import { definitionFrom } from './games';

const compiled = new Map();

/** `hand` is seat 0's, `hand:1` is seat 1's; a shared zone or tracker has no seat. */
function parse(name) {
  const [id, seat = '0'] = name.split(':');
  return { id, seat: Number(seat) };
}

const includes = (action, wanted) => Object.entries(wanted).every(([key, value]) => action[key] === value);

/**
 * A game to arrange and play through the contract:
 *
 *   const game = scenario('dominion').set({ hand: ['militia'], 'hand:1': ['moat', 'gold'], coins: 2 });
 *   game.play('play_action', 'militia').pick('moat');
 *   expect(game.cards('hand:1')).toEqual(['moat', 'gold']);
 *
 * `game` is a shipped game's id, `starters/ID`, or a draft.
 */
export function scenario(game, { seed = 1, ...setup } = {}) {
  if (!compiled.has(game)) compiled.set(game, definitionFrom(game));
  return new Scenario(compiled.get(game), setup, seed);
}

class Scenario {
  constructor(definition, setup, seed) {
    this.definition = definition;
    this.engine = createEngine(definition);
    this.state = this.engine.init(setup, seed);
  }

  zone(name, state = this.state) {
    const { id, seat } = parse(name);
    const zone = state.zones.find(({ zone, owner }) => zone === id && (owner ?? seat) === seat);
    if (!zone) throw new Error(`There is no zone ${name}.`);
    return zone;
  }

  /**
   * Gives each named zone exactly these cards, top first, and each named tracker this value. Cards come
   * from shared zones if they can. Those pushed out go to `spare`: by default a zone that is out of the
   * game, or else a hidden shared one.
   */
  set(arrangement, spare = this.spareZone()) {
    const edits = [];
    const zones = Object.entries(arrangement).filter(([, value]) => Array.isArray(value));
    const arranged = zones.map(([name]) => this.zone(name));
    const taken = new Set();
    for (const [name, designs] of zones) {
      const { zone, owner } = this.zone(name);
      const ids = designs.map((design) => this.takeCopy(design, name, arranged, taken));
      edits.push(...ids.reverse().map((cardId) => ({ edit: 'card', cardId, to: { zone, owner } })));
    }
    const ousted = arranged.flatMap(({ cards }) => cards).filter(({ id }) => !taken.has(id));
    if (ousted.length > 0) {
      const { zone, owner } = this.zone(spare);
      edits.unshift(...ousted.map(({ id }) => ({ edit: 'card', cardId: id, to: { zone, owner } })));
    }
    for (const [name, value] of Object.entries(arrangement)) {
      const { id, seat } = parse(name);
      if (typeof value === 'number') edits.push({ edit: 'tracker', tracker: id, player: seat, value });
    }
    return this.edit(...edits);
  }

  /** Any edits of src/engine/contract/tools.ts. */
  edit(...edits) {
    this.state = editState(this.definition, this.state, edits);
    return this;
  }

  spareZone() {
    const shared = this.definition.zones.filter(({ scope }) => scope === 'shared');
    return (
      (shared.find((zone) => zone.out_of_game) ?? shared.find((zone) => zone.visibility === 'nobody'))?.id ??
      'spare'
    );
  }

  takeCopy(design, name, arranged, taken) {
    const target = this.zone(name);
    const isSeen = ({ zone }) => this.definition.zones.find(({ id }) => id === zone).visibility !== 'nobody';
    const reluctance = (zone) =>
      zone === target
        ? 0
        : arranged.includes(zone)
          ? 1
          : (zone.owner === undefined ? 2 : zone.owner === target.owner ? 4 : 6) + Number(isSeen(zone));
    const card = this.state.zones
      .toSorted((a, b) => reluctance(a) - reluctance(b))
      .flatMap(({ cards }) => cards)
      .find((candidate) => candidate.design === design && !taken.has(candidate.id));
    if (!card) throw new Error(`The game has no copy of ${design} left for ${name}.`);
    taken.add(card.id);
    return card.id;
  }

  /** Takes the first legal action with this verb and card; `rest` may give any other field of it. */
  play(type, card, rest = {}) {
    const wanted = { type, ...(typeof card === 'string' ? { card } : card), ...rest };
    const legal = [...this.state.legalActions, ...this.state.concessions];
    const action = legal.find((candidate) => includes(candidate, wanted));
    if (!action) throw new Error(`${JSON.stringify(wanted)} is not among ${JSON.stringify(legal)}.`);
    this.state = this.engine.step(this.state, action).state;
    return this;
  }

  /** Picks, one after another: a card's or option's id, a number, or fields such as `{ player: 1 }`. */
  pick(...picks) {
    for (const pick of picks) {
      const isOption = this.state.pending?.what === 'option';
      const key = typeof pick === 'number' ? 'number' : isOption ? 'option' : 'card';
      this.play('choose', typeof pick === 'object' ? pick : { [key]: pick });
    }
    return this;
  }

  decline() {
    return this.pick({ decline: true });
  }

  /** What the verb, or by default the pending choice, is offered on. */
  offered(type = 'choose') {
    return this.state.legalActions
      .filter((action) => action.type === type)
      .map((action) =>
        action.decline
          ? 'decline'
          : (action.card ?? action.option ?? action.number ?? action.player ?? action.zone ?? type),
      );
  }

  /** Designs, top first; with a `viewer`, null for those that they cannot see. */
  cards(name, viewer) {
    const state = viewer === undefined ? this.state : this.engine.getObservation(this.state, viewer);
    return this.zone(name, state).cards.map(({ design }) => design);
  }

  /** The topmost such card, with its id, marks and trackers. */
  card(name, design) {
    return this.zone(name).cards.find((card) => card.design === design);
  }

  value(name) {
    const { id, seat } = parse(name);
    const value = this.state.trackers[id];
    return Array.isArray(value) ? value[seat] : value;
  }

  whyNot(verb, cardId, ability) {
    return whyNot(this.definition, this.state, { verb, cardId, ability });
  }

  get result() {
    return this.engine.getResult(this.state);
  }

  get log() {
    return this.engine.replayLog(this.state);
  }
}
