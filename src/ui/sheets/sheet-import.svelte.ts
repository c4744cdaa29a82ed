import { SvelteMap } from 'svelte/reactivity';
import { planImport, type DuplicateAnswer, type Plan } from '../../files/sheets/plan';
import { readCards, type Corrections } from '../../files/sheets/reading';
import type { Choice } from '../../files/sheets/refresh';
import { isRepeatable, type Role } from '../../files/sheets/roles';
import { readSheetFile, type SheetFile, type TextFormat } from '../../files/sheets/sheet-file';
import { findStartingDeck, ownDeckOf, zoneForSheet } from '../../files/sheets/starts';
import type { Draft } from '../../game/draft';
import { messageOf } from '../../sim/errors';
import { contentOf, nameOf, type FileOrText } from '../library/sources';

/** One sheet on its way into a game: the guesses, the designer's corrections, and what would come of them. */
export class SheetImport {
  source = $state.raw<FileOrText>();
  file = $state.raw<SheetFile>();
  failure = $state<{ name: string; message: string }>();
  busy = $state(false);
  chosenZone = $state<string>();
  readonly duplicates = new SvelteMap<string, DuplicateAnswer>();
  readonly renames = new SvelteMap<string, boolean>();
  /** By a row's `place`: whether the designer says that it is in each player's starting deck. */
  readonly deckTicks = new SvelteMap<string, boolean>();
  private readonly ticks = new SvelteMap<string, boolean>();
  corrections = $state.raw<Corrections[]>([]);
  private chosenFormat: TextFormat = {};
  private readonly getGame: () => Draft;

  constructor(
    getGame: () => Draft,
    readonly isNewGame = false,
  ) {
    this.getGame = getGame;
  }

  get game(): Draft {
    return this.getGame();
  }

  readonly reading = $derived(this.file && readCards(this.file, this.game, this.corrections));

  readonly zone = $derived(this.chosenZone ?? (this.reading ? zoneForSheet(this.game, this.reading) : ''));

  /** Where a starting deck would go, if the other cards start elsewhere. */
  readonly deckZone = $derived.by(() => {
    const zone = ownDeckOf(this.game);
    return this.zone && this.zone !== zone ? zone : undefined;
  });

  readonly foundDeck = $derived(this.reading && findStartingDeck(this.game, this.reading));

  readonly startingCards = $derived(
    (this.deckZone ? (this.reading?.cards ?? []) : []).filter(
      (card) => this.deckTicks.get(card.place) ?? this.foundDeck?.cards.includes(card),
    ),
  );

  readonly plan = $derived.by(() => {
    const { game, reading, zone, duplicates, renames, ticks, isNewGame: keepsNamesakes } = this;
    const zones = new SvelteMap(this.startingCards.map(({ place }) => [place, this.deckZone!]));
    return reading && planImport(game, reading, { zone, zones, duplicates, renames, ticks, keepsNamesakes });
  });

  readonly unanswered = $derived(this.plan?.renames.filter(({ row }) => !this.renames.has(row.place)) ?? []);

  async open(source: FileOrText, format: TextFormat = {}): Promise<void> {
    this.close();
    this.busy = true;
    try {
      const read = await readSheetFile(await contentOf(source), format);
      if (!read.ok) throw new Error(read.message);
      [this.source, this.file, this.chosenFormat] = [source, read, format];
    } catch (error) {
      this.failure = { name: nameOf(source), message: messageOf(error) };
    } finally {
      this.busy = false;
    }
  }

  close(): void {
    this.source = this.file = this.failure = undefined;
    this.corrections = [];
    this.duplicates.clear();
    this.renames.clear();
    this.ticks.clear();
    this.deckTicks.clear();
  }

  tick(choices: Choice[], isTicked: boolean): void {
    for (const { key } of choices) this.ticks.set(key, isTicked);
  }

  reread(format: TextFormat): Promise<void> {
    return this.open(this.source!, { ...this.chosenFormat, ...format });
  }

  correct(worksheet: number, change: Corrections): void {
    const corrections = [...this.corrections];
    corrections[worksheet] = { ...corrections[worksheet], ...change };
    this.corrections = corrections;
  }

  /** A role that only one column can have is taken from the column that had it. */
  setRole(worksheet: number, column: number, role: Role): void {
    const roles = this.reading!.worksheets[worksheet].roles.map((old, index) =>
      index === column ? role : old === role && !isRepeatable(role) ? 'ignore' : old,
    );
    this.correct(worksheet, { roles });
  }

  setRow(worksheet: number, row: number, isCard: boolean): void {
    this.correct(worksheet, { rows: new SvelteMap(this.corrections[worksheet]?.rows).set(row, isCard) });
  }
}

/** More would hold up the page. The step for texts reads the rest a few at a time. */
const BUILT_AT_ONCE = 150;

/** The game after an import, with its new cards built from their texts. */
export async function builtDraft(plan: Plan): Promise<Draft> {
  const { buildImported } = await import('../../assist/sheet-texts');
  return buildImported(plan, { most: BUILT_AT_ONCE });
}
