import { evaluateOnEmptyTable } from '../../fx/empty-table';
import { listOf } from '../../fx/english';
import type { Expr } from '../../fx/expr';
import { sortedJson } from '../../fx/json';
import type { CardFace } from '../../game/card-face';
import type { Back } from '../../game/card-style';
import { usualOptions } from '../../game/checks/copies';
import type { CompiledGame } from '../../game/compile';
import type { Definition } from '../../game/definition';
import type { Draft } from '../../game/draft';
import { backsOf } from './backs';

/** The copies of a design that start in one place. */
export interface Lot {
  face: CardFace;
  back: Back;
  count: number;
  /** How the count comes about, in words. */
  reason: string;
  /** With no zone, they are set aside. */
  zone?: string;
  deck?: string;
  /** Those among whom the count is shared. Empty in a shared zone. */
  seats: number[];
  /** Only effects can create it, so one copy may be too few. */
  startsNowhere?: boolean;
}

/** Works out formulas before play, with the default options. */
export function valuesAtStart(definition: Definition, players: number): (formula: Expr) => number {
  const options = usualOptions(definition.options);
  return (formula) => Math.floor(Number(evaluateOnEmptyTable(formula, players, options))) || 0;
}

type Start = Omit<Lot, 'face' | 'back'>;

/** By design. A deck that no seat gets by default is there once, and so is a card that only effects create. */
function startsOf(definition: Definition, players: number): Map<string, Start[]> {
  const valueOf = valuesAtStart(definition, players);
  const zones = new Map(definition.zones.map((zone) => [zone.id, zone]));
  const everyone = Array.from({ length: players }, (_, seat) => seat);
  const start = (copies: Expr, where: string, seats: number[]): Start => {
    const each = Math.max(0, valueOf(copies));
    const times = seats.length > 1 ? ` × ${seats.length} players` : '';
    return { count: each * Math.max(1, seats.length), reason: `${each} in ${where}${times}`, seats };
  };

  const starts = new Map<string, Start[]>();
  for (const { id, zone, copies } of definition.cards) {
    const home = zones.get(zone ?? '');
    starts.set(
      id,
      home ? [{ ...start(copies, home.label, home.scope === 'player' ? everyone : []), zone }] : [],
    );
  }
  const order = definition.players.decks;
  for (const { id, label, zone, cards } of definition.decks) {
    const seats = everyone.filter((seat) => order[seat % order.length] === id);
    const where = seats.length > 0 ? `the deck ${label}` : `the spare deck ${label}`;
    for (const { design, copies } of cards)
      starts
        .get(design)!
        .push({ ...start(copies, where, seats), deck: id, zone: seats.length > 0 ? zone : undefined });
  }
  for (const list of starts.values())
    if (list.length === 0)
      list.push({ count: 1, reason: '1, as it starts nowhere', seats: [], startsNowhere: true });
  return starts;
}

/** A draft with errors has only its faces to go by. */
function asWritten({ copies }: CardFace): Start[] {
  const count = /^\d{1,4}$/.test(copies) ? Number(copies) : 1;
  return [{ count, reason: `${count}, while the game has errors`, seats: [] }];
}

/** The cards that a table of `players` needs, in the file's order. */
export function lotsOf(draft: Draft, { definition, faces }: CompiledGame, players: number): Lot[] {
  const backs = backsOf(draft);
  const starts = definition && startsOf(definition, players);
  return faces.flatMap((face) =>
    (starts?.get(face.id) ?? asWritten(face)).map((start) => ({ ...start, face, back: backs.of(start) })),
  );
}

export function oneOfEach(lots: Lot[]): Lot[] {
  const first = lots.filter(({ face }, index) => face !== lots[index - 1]?.face);
  return first.map(({ face, back }) => ({ face, back, count: 1, reason: 'one of each', seats: [] }));
}

/** What brings a printed set up to date: new and changed cards, and added copies. A back counts if it is printed. */
export function lotsSince(needed: Lot[], printed: Lot[], withBacks: boolean): Lot[] {
  const lookOf = ({ face: { id, copies, ...look }, back }: Lot): string =>
    sortedJson([look, withBacks && back]);
  const inBox = new Map<string, number>();
  for (const lot of printed) inBox.set(lookOf(lot), (inBox.get(lookOf(lot)) ?? 0) + lot.count);
  return needed.map((lot) => {
    const kept = Math.min(lot.count, inBox.get(lookOf(lot)) ?? 0);
    if (kept === 0) return lot;
    inBox.set(lookOf(lot), inBox.get(lookOf(lot))! - kept);
    return { ...lot, count: lot.count - kept, reason: `${lot.reason}, less ${kept} already printed` };
  });
}

export const totalOf = (lots: Lot[]): number => lots.reduce((sum, { count }) => sum + count, 0);

/** The notes of a version that was marked as printed, which stay with it in backups. */
export const printedNote = (players: number): string => `Printed for a table of ${players}.`;

export function playersPrinted(notes: string): number | undefined {
  return Number(/Printed for a table of (\d+)/.exec(notes)?.[1]) || undefined;
}

const MOST_LISTED = 15;

/** Where the printed cards start at a table of `players`: a zone's label, and its cards in words. */
export function startingCards(definition: Definition, players: number): { term: string; text: string }[] {
  const count = valuesAtStart(definition, players);
  return definition.zones.flatMap(({ id, label, scope }) => {
    const cards = definition.cards.filter(({ zone, copies }) => zone === id && count(copies) > 0);
    if (cards.length === 0) return [];
    const list =
      cards.length > MOST_LISTED
        ? `${cards.reduce((sum, { copies }) => sum + count(copies), 0)} cards of ${cards.length} designs`
        : listOf(
            cards.map((card) => `${count(card.copies)} ${card.label}`),
            'and',
          );
    return { term: label, text: `${list}${scope === 'player' ? ' for each player' : ''}.` };
  });
}
