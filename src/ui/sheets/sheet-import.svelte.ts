import { SvelteMap } from 'svelte/reactivity';
import { planImport, usualZone, type DuplicateAnswer } from '../../files/sheets/plan';
import { readCards, type Corrections } from '../../files/sheets/reading';
import type { Choice } from '../../files/sheets/refresh';
import { isRepeatable, kindOf, type Role } from '../../files/sheets/roles';
import { readSheetFile, type SheetFile, type TextFormat } from '../../files/sheets/sheet-file';
import type { Draft } from '../../game/draft';
import { messageOf } from '../../sim/errors';
import { contentOf, nameOf, type Source } from '../library/sources';

/** One sheet on its way into a game: the guesses, the designer's corrections, and what would come of them. */
export class SheetImport {
  source = $state.raw<Source>();
  file = $state.raw<SheetFile>();
  failure = $state<{ name: string; message: string }>();
  busy = $state(false);
  chosenZone = $state<string>();
  readonly duplicates = new SvelteMap<string, DuplicateAnswer>();
  readonly renames = new SvelteMap<string, boolean>();
  private readonly ticks = new SvelteMap<string, boolean>();
  private corrections = $state.raw<Corrections[]>([]);
  private chosenFormat: TextFormat = {};
  private readonly getGame: () => Draft;

  constructor(
    getGame: () => Draft,
    private readonly isNewGame = false,
  ) {
    this.getGame = getGame;
  }

  get game(): Draft {
    return this.getGame();
  }

  readonly reading = $derived(this.file && readCards(this.file, this.game, this.corrections));

  /** Cards that a sheet counts only by deck start nowhere else. */
  readonly zone = $derived.by(() => {
    const roles = this.reading?.worksheets.flatMap((sheet) => (sheet.included ? sheet.roles : [])) ?? [];
    const onlyDecks = !roles.includes('copies') && roles.some((role) => kindOf(role) === 'deck');
    return this.chosenZone ?? (onlyDecks ? '' : usualZone(this.game));
  });

  readonly plan = $derived.by(() => {
    const { game, reading, zone, duplicates, renames, ticks, isNewGame } = this;
    return reading && planImport(game, reading, { zone, duplicates, renames, ticks, isNewGame });
  });

  readonly unanswered = $derived(this.plan?.renames.filter(({ row }) => !this.renames.has(row.place)) ?? []);

  async open(source: Source, format: TextFormat = {}): Promise<void> {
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
