import { mixSeed, Random, seedFromText } from '../chance';
import type { Program } from '../state/program';
import { CARDS_END, LASTING_END, SEED, STACK_END } from '../state/fields';
import { AT_BOTTOM, createCard, finishMoves } from '../state/moves';
import { Table } from '../state/table';
import { shufflePlace } from '../state/shuffles';

/** The designs that `random` cards options leave out of the game with this seed. */
function drawLeftOut({ definition, setup }: Program, seed: number): Set<number> {
  const leftOut = definition.options.flatMap((option) => {
    if (option.type !== 'cards' || setup.options[option.id] !== 'random') return [];
    const tagged = definition.cards.flatMap(({ tags }, design) =>
      tags.includes(option.tag) ? [design] : [],
    );
    new Random(mixSeed(seed, seedFromText(option.id))).shuffle(tagged, 0, tagged.length);
    return tagged.slice(option.count);
  });
  return new Set(leftOut);
}

function layOut(table: Table, seed: number): void {
  const { memory, layout, program } = table;
  memory.fill(0);
  memory[CARDS_END] = layout.cardsStart;
  memory[LASTING_END] = layout.lastingStart;
  memory[STACK_END] = layout.stackStart;
  table.readAs(0, 0);
  const leftOut = drawLeftOut(program, seed);
  for (const { design, zone, seat, copies } of program.survey.lots) {
    if (leftOut.has(design)) continue;
    const place = layout.placeOf(program.indexOf('zones', zone), seat);
    for (let copy = 0; copy < copies; copy++) createCard(table, design, place, AT_BOTTOM, 'cards');
  }
  finishMoves(table);
  for (const counter of program.trackers) counter.restartAll(table);
}

/** Lays out cards and trackers, and makes the first shuffles. */
export class Opening {
  private readonly shuffled: number[];
  private readonly varies: boolean;
  private template: Table | null = null;

  constructor(private readonly program: Program) {
    const { layout, definition, setup } = program;
    this.shuffled = layout.places.filter((place) => definition.zones[layout.zoneOf[place]].shuffled);
    this.varies = Object.values(setup.options).includes('random');
  }

  deal(table: Table, seed: number): void {
    if (this.varies || this.template === null || !this.program.isQuick) {
      const template = this.template ?? new Table(this.program);
      template.reset();
      layOut(template, seed);
      this.template = template;
    }
    table.copyFrom(this.template);
    table.reset();
    table.memory[SEED] = seed;
    table.readAs(0, 0);
    for (const place of this.shuffled) shufflePlace(table, place);
    // Laying out is not a move in the game, and nothing hears of it.
    table.queued = 0;
  }
}
