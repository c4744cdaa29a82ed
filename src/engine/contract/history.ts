import { own, sameJson } from '../../fx/json';
import type { Tracker } from '../../game/definition';
import type { KernelMatch } from '../play/kernel-match';
import { cardIn, designIdOf, spaceIn, whereIs } from '../play/describe';
import { pendingChoice } from '../state/choice';
import {
  ATTACHED,
  FRAME,
  KNOWN,
  NOBODY,
  PHASE,
  PLACE,
  ROUND,
  SOURCE,
  TURN,
  TURN_PLAYER,
} from '../state/fields';
import { KNOWERS, raiserKnowers } from '../state/knowledge';
import { positionOf } from '../state/lists';
import { targetOf } from '../state/marks';
import type { Recorder } from '../state/recorder';
import type { Table } from '../state/table';
import { isRefusal, isTellingQuestion } from './questions';
import { describeMarks, idOf, listPlayers } from './snapshot';
import { HIDDEN_CARD, type GameEvent } from './state';

type ActionEvent = Extract<GameEvent, { type: 'action' }>;

/** Writes the events of one step. */
export class HistoryWriter implements Recorder {
  readonly events: GameEvent[] = [];
  /** The action's own event, and its card: whoever sees that card in the course of the action knows the action. */
  private action: { event: GameEvent; design: string; place: number; knowers: number } | null = null;
  /** The pick's own event, and the card that asked for it: whoever sees that card in its course learns of the pick. */
  private question: { event: ActionEvent; card: number; knowers: number } | null = null;

  constructor(private readonly table: Table) {}

  private seenBy(knowers: number): { seenBy?: number[] } {
    return knowers === this.table.layout.everyone ? {} : { seenBy: listPlayers(this.table, knowers) };
  }

  private only(players: number): { only?: number[] } {
    return players === this.table.layout.everyone ? {} : { only: listPlayers(this.table, players) };
  }

  /** Tells the pick to those who know the card that asked for it, and to nobody else but the chooser. */
  private tellQuestion(card: number): void {
    const { table, question } = this;
    if (question?.card !== card) return;
    const { event } = question;
    const knowers = (question.knowers |= table.memory[card + KNOWN] & KNOWERS);
    delete event.only;
    delete event.raiserSeenBy;
    Object.assign(event, this.only(knowers | (1 << event.player)));
    if (knowers !== table.layout.everyone) event.raiserSeenBy = listPlayers(table, knowers);
  }

  private about(card: number): { card: string; id: number; seenBy?: number[] } {
    const { table } = this;
    return {
      card: designIdOf(table, card),
      id: idOf(table, card),
      ...this.seenBy(table.memory[card + KNOWN] & KNOWERS),
    };
  }

  /** Call before applying it. */
  acting(match: KernelMatch, action: number): void {
    const { table } = this;
    const player = match.decider();
    const { position: _position, ...described } = match.describe(action);
    const choice = match.isChoosing() ? pendingChoice(table) : null;
    const card = cardIn(table, match.rules, action);
    const place = table.memory[card + PLACE];
    const { everyone, viewersOf } = table.layout;
    // Knowing a card in somebody's hand is not knowing that they picked it.
    const knowers =
      card !== 0 ? viewersOf[place] | (1 << player) : choice?.step.secret ? 1 << player : everyone;
    const label =
      choice?.step.what === 'option'
        ? choice.step.options.find(({ id }) => id === described.option)?.label
        : choice?.step.what === 'number' && choice.step.row !== undefined
          ? `space ${described.number}`
          : undefined;
    const event: ActionEvent = {
      type: 'action',
      player,
      action: described,
      ...(choice && { raisedBy: choice.routine.raiser.label }),
      ...(label !== undefined && { label }),
      ...this.seenBy(knowers),
    };
    this.events.push(event);
    this.action = card !== 0 && described.card ? { event, design: described.card, place, knowers } : null;
    const frame = table.memory[FRAME];
    const raiserSeenBy = raiserKnowers(table, frame);
    this.question = null;
    if (raiserSeenBy !== everyone) {
      this.question = { event, card: table.memory[frame + SOURCE], knowers: raiserSeenBy };
      this.tellQuestion(this.question.card);
    }
    if (choice !== null && isRefusal(choice.step, described) && isTellingQuestion(table)) {
      this.question = null;
      Object.assign(event, this.only(1 << player));
    }
  }

  began(what: 'round' | 'turn' | 'phase'): void {
    const { memory, program } = this.table;
    this.action = this.question = null;
    if (what === 'round') this.events.push({ type: 'round', round: memory[ROUND] });
    else if (what === 'turn')
      this.events.push({ type: 'turn', turn: memory[TURN], player: memory[TURN_PLAYER] });
    else this.events.push({ type: 'phase', phase: program.definition.phases[memory[PHASE]].id });
  }

  moved(card: number, from: number): void {
    const { table, action } = this;
    this.events.push({
      type: 'move',
      ...this.about(card),
      from: whereIs(table, from),
      to: whereIs(table, table.memory[card + PLACE]),
      ...spaceIn(table, card),
    });
    this.tellQuestion(card);
    if (action?.place !== from || action.design !== designIdOf(table, card)) return;
    delete action.event.seenBy;
    Object.assign(action.event, this.seenBy(action.knowers | (table.memory[card + KNOWN] & KNOWERS)));
    this.action = null;
  }

  created(card: number): void {
    this.events.push({
      type: 'create',
      ...this.about(card),
      to: whereIs(this.table, this.table.memory[card + PLACE]),
    });
  }

  shuffled(place: number): void {
    this.events.push({ type: 'shuffle', ...whereIs(this.table, place) });
  }

  revealed(card: number, to: number, inSecret = false): void {
    const { table } = this;
    // A hidden card that lets a player look at others does not give itself away by that.
    const onlookers = inSecret ? 0 : raiserKnowers(table, table.memory[FRAME]);
    this.tellQuestion(card);
    this.events.push({
      type: 'reveal',
      ...this.about(card),
      in: whereIs(table, table.memory[card + PLACE]),
      to: listPlayers(table, to),
      ...this.only(to | onlookers),
    });
  }

  told(card: number, attribute: string, design: number, matches: boolean): void {
    const { table, events } = this;
    const where = whereIs(table, table.memory[card + PLACE]);
    const printed = own(table.program.definition.cards[design].attributes, attribute);
    const value = typeof printed === 'string' || typeof printed === 'number' ? printed : null;
    let event = events.at(-1);
    if (
      event?.type !== 'tell' ||
      !sameJson([event.in, event.attribute, event.value], [where, attribute, value])
    )
      events.push((event = { type: 'tell', in: where, attribute, value, have: [], lack: [] }));
    event[matches ? 'have' : 'lack'].push(positionOf(table.memory, card));
  }

  adjusted({ id, visibility }: Tracker, owner: number, card: number, change: number, value: number): void {
    const { table } = this;
    let viewers =
      visibility === 'all'
        ? table.layout.everyone
        : visibility === 'owner' && owner !== NOBODY
          ? 1 << owner
          : 0;
    if (card !== 0) viewers &= table.memory[card + KNOWN];
    this.events.push({
      type: 'adjust',
      tracker: id,
      ...(owner !== NOBODY && { owner }),
      ...(card !== 0 && this.about(card)),
      change,
      value,
      ...this.only(viewers),
    });
  }

  marked(card: number): void {
    const { table } = this;
    const { tags = [], copyOf } = describeMarks(table, card);
    this.events.push({
      type: 'mark',
      ...this.about(card),
      in: whereIs(table, table.memory[card + PLACE]),
      tags,
      ...(copyOf !== undefined && { copyOf }),
      ...((table.memory[card + table.layout.marks] & ATTACHED) !== 0 && { attached: true }),
      ...(targetOf(table, card) !== 0 && { targets: true }),
    });
  }

  eliminated(player: number): void {
    this.events.push({ type: 'eliminated', player });
  }
}

function mask(event: GameEvent): GameEvent {
  if (event.type !== 'action') return { ...event, card: null, id: null } as GameEvent;
  const { label: _label, action, ...rest } = event;
  const { type, card, zone, owner, space } = action;
  const about = card === undefined ? {} : { card: null, zone, ...(owner !== undefined && { owner }) };
  return { ...rest, action: { type, ...about, ...(space !== undefined && { space }) } };
}

/** The history as one player knows it. */
export function maskHistory(history: readonly GameEvent[], viewer: number): GameEvent[] {
  return history.flatMap((whole) => {
    if (whole.only && !whole.only.includes(viewer)) return [];
    const hidesRaiser = whole.type === 'action' && whole.raiserSeenBy?.includes(viewer) === false;
    const event = hidesRaiser ? { ...whole, raisedBy: HIDDEN_CARD.label } : whole;
    if (!event.seenBy || event.seenBy.includes(viewer)) return [event];
    return event.type === 'mark' ? [] : [mask(event)];
  });
}
