import { evaluateOnEmptyTable } from '../../fx/empty-table';
import { listOf } from '../../fx/english';
import type { Expr } from '../../fx/expr';
import { sortedJson } from '../../fx/json';
import type { CardFace } from '../../game/card-face';
import { usualOptions } from '../../game/checks/copies';
import type { CompiledGame } from '../../game/compile';
import type { Definition } from '../../game/definition';

function counter(definition: Definition, players: number): (copies: Expr) => number {
  const options = usualOptions(definition.options);
  return (copies) => Math.max(0, Math.floor(Number(evaluateOnEmptyTable(copies, players, options))) || 0);
}

/**
 * How many of each design a table of `players` needs: those that are laid out, and each seat's deck.
 * A deck that no seat gets by default is there once, and so is a card that only effects create.
 */
function copiesToPrint(definition: Definition, players: number): Map<string, number> {
  const count = counter(definition, players);
  const perPlayer = new Set(definition.zones.filter(({ scope }) => scope === 'player').map(({ id }) => id));
  const totals = new Map(
    definition.cards.map(({ id, copies, zone = '' }) => [
      id,
      count(copies) * (perPlayer.has(zone) ? players : 1),
    ]),
  );

  const order = definition.players.decks;
  const seats = Array.from({ length: players }, (_, seat) => order[seat % order.length]);
  const inDecks = new Set<string>();
  for (const deck of definition.decks) {
    const times = Math.max(1, seats.filter((id) => id === deck.id).length);
    for (const { design, copies } of deck.cards) {
      totals.set(design, totals.get(design)! + count(copies) * times);
      inDecks.add(design);
    }
  }
  for (const { id, zone } of definition.cards) if (zone === undefined && !inDecks.has(id)) totals.set(id, 1);
  return totals;
}

/** A draft with errors has only its faces to go by. */
export function copiesOf({ definition, faces }: CompiledGame, players: number): Map<string, number> {
  if (definition) return copiesToPrint(definition, players);
  return new Map(faces.map(({ id, copies }) => [id, /^\d{1,4}$/.test(copies) ? Number(copies) : 1]));
}

const lookOf = ({ id, copies, ...printed }: CardFace): string => sortedJson(printed);

/** What must be printed to bring a set of `earlier` up to date: new and changed cards, and added copies. */
export function copiesSince(now: CompiledGame, earlier: CompiledGame, players: number): Map<string, number> {
  const [needed, had] = [copiesOf(now, players), copiesOf(earlier, players)];
  const inBox = new Map<string, number>();
  for (const face of earlier.faces)
    inBox.set(lookOf(face), (inBox.get(lookOf(face)) ?? 0) + (had.get(face.id) ?? 0));
  return new Map(
    now.faces.map((face) => {
      const [wanted, spare] = [needed.get(face.id) ?? 0, inBox.get(lookOf(face)) ?? 0];
      inBox.set(lookOf(face), Math.max(0, spare - wanted));
      return [face.id, Math.max(0, wanted - spare)];
    }),
  );
}

const MOST_LISTED = 15;

/** Where the printed cards start at a table of `players`: a zone's label, and its cards in words. */
export function startingCards(definition: Definition, players: number): { term: string; text: string }[] {
  const count = counter(definition, players);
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
