import type { Where } from '../../engine/actions';
import type { CardState, GameState } from '../../engine/contract';
import { capitalize, listOf } from '../../fx/english';
import { printedValues } from '../../game/attribute-values';
import type { CardFace } from '../../game/card-face';
import type { Counter } from '../card/Card.svelte';
import type { TableGame } from './table-game';

const EXHAUSTED = 'exhausted';
const FACE_UP = 'face_up';

/** A card as it stands in a game. */
export interface CardLook {
  face: CardFace | null;
  counters: Counter[];
  /** Its marks, in words. */
  notes: string[];
  /** What everyone has been told of it: a line for each attribute. */
  clues: string[];
  exhausted: boolean;
}

/** A copy keeps its name, and takes the rest from its model. */
function faceOf(game: TableGame, { design, copyOf, attributes = {} }: CardState): CardFace | null {
  const own = design === null ? undefined : game.faces.get(design);
  if (!own) return null;
  const face = copyOf === undefined ? own : { ...(game.faces.get(copyOf) ?? own), label: own.label };
  const { costAttribute = 'cost' } = face;
  const changed = Object.entries(attributes).filter(([id]) => id !== costAttribute);
  if (changed.length === 0 && attributes[costAttribute] === undefined) return face;
  const stats = new Map(face.stats.map((stat) => [stat.id, stat]));
  for (const [id, value] of changed)
    stats.set(id, {
      id,
      label: stats.get(id)?.label ?? capitalize(game.context.label('attribute', id)),
      value: `${value}`,
    });
  return { ...face, cost: attributes[costAttribute]?.toString() ?? face.cost, stats: [...stats.values()] };
}

function nameOfCard(game: TableGame, seen: GameState, cardId: number | null): string {
  const card = seen.zones.flatMap(({ cards }) => cards).find(({ id }) => id !== null && id === cardId);
  return card?.design ? game.label('cards', card.design) : 'a hidden card';
}

/** Names the values that are left, or those that are not, whichever are fewer. */
function wordClue(game: TableGame, attribute: string, values: (string | number)[]): string {
  const ruledOut = printedValues(game.definition.cards, attribute).filter((value) => !values.includes(value));
  const isPositive = values.length > 0 && values.length <= ruledOut.length;
  return `${isPositive ? '' : 'Not '}${listOf((isPositive ? values : ruledOut).map(String), 'or')}`;
}

export function cardLook(
  game: TableGame,
  seen: GameState,
  card: CardState,
  where?: Where,
  playerName = (player: number): string => `Player ${player + 1}`,
): CardLook {
  const { tags = [], lostTags = [], trackers = {}, copyOf, attachedTo, target, controller, told = {} } = card;
  // In a hidden row a face speaks for itself, and the note goes on a card that is only remembered.
  const isHiddenRow = game.zones.some(
    ({ id, row, visibility }) => id === where?.zone && row && visibility === 'nobody',
  );
  const isRemembered = isHiddenRow && card.design !== null && !tags.includes(FACE_UP);
  const shown = isRemembered ? [...tags, 'face_down'] : tags.filter((tag) => !isHiddenRow || tag !== FACE_UP);
  const mark = (tag: string): string => capitalize(game.context.label('tag', tag));
  const notes = [...shown.map(mark), ...lostTags.map((tag) => `Not ${mark(tag)}`)];
  if (copyOf !== undefined) notes.push(`As ${game.label('cards', copyOf)}`);
  // A meld is drawn as a group, which says it already.
  const isMelded = game.zones.some(({ id, in_play }) => id === where?.zone && !in_play);
  if (attachedTo !== undefined && !isMelded)
    notes.push(attachedTo === null ? 'Attached' : `On ${nameOfCard(game, seen, attachedTo)}`);
  if (target)
    notes.push(`→ ${'player' in target ? playerName(target.player) : nameOfCard(game, seen, target.card)}`);
  if (controller !== undefined) notes.push(`By ${playerName(controller)}`);
  const clues = Object.entries(told).map(([attribute, values]) => wordClue(game, attribute, values));
  const counters = game.trackers.flatMap(({ id, label }) => {
    const value = Object.hasOwn(trackers, id) ? trackers[id] : null;
    return value ? [{ label, value }] : [];
  });
  return { face: faceOf(game, card), counters, notes, clues, exhausted: tags.includes(EXHAUSTED) };
}
