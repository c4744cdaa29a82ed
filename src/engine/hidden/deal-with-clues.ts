/* Dealing a pool again so that every card fits what has been told of it. */
import type { Random } from '../chance';
import { fitsClues, hasClues } from '../state/clues';
import type { Table } from '../state/table';

const MOST_DRAWS = 200;

/** Each takes any of its options, and a draw in which two clash is thrown away: so all deals are equally likely. */
function drawEvenly(options: number[][], random: Random): number[] | null {
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const taken: number[] = [];
    for (const own of options) {
      const pick = own[random.below(own.length)];
      if (taken.includes(pick)) break;
      taken.push(pick);
    }
    if (taken.length === options.length) return taken;
  }
  return null;
}

/** Where so few deals fit that drawing fails: a matching by augmenting paths, which finds one if any exists. */
function findMatching(options: number[][], random: Random): number[] {
  const holders = new Map<number, number>();
  const place = (card: number, tried: Set<number>): boolean =>
    options[card].some((pick) => {
      if (tried.has(pick)) return false;
      const holder = holders.get(pick);
      if (holder !== undefined && !place(holder, tried.add(pick))) return false;
      holders.set(pick, card);
      return true;
    });
  for (const own of options) random.shuffle(own, 0, own.length);
  options.forEach((_, card) => place(card, new Set()));
  const taken: number[] = [];
  for (const [pick, card] of holders) taken[card] = pick;
  return taken;
}

/** `designs` are the cards' own, in an order that holds no trace of the truth. Gives them in the order to deal. */
export function fitToClues(
  table: Table,
  cards: readonly number[],
  designs: number[],
  random: Random,
): number[] {
  const clued = cards.filter((card) => hasClues(table, card));
  if (clued.length === 0) return designs;
  const options = clued.map((card) =>
    [...designs.keys()].filter((at) => fitsClues(table, card, designs[at])),
  );
  const taken = drawEvenly(options, random) ?? findMatching(options, random);
  const rest = designs.filter((_, at) => !taken.includes(at));
  table.workLeft -= clued.length * designs.length;
  return cards.map((card) =>
    clued.includes(card) ? designs[taken[clued.indexOf(card)]] : (rest.pop() as number),
  );
}
