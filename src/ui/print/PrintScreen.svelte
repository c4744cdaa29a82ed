<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { printWarnings } from '../../files/cards/warnings';
  import { fileStem } from '../../files/file-stem';
  import { cardPictures, pixelsOf, PRINTERS, type PrinterId } from '../../files/print/card-pictures';
  import { totalOf } from '../../files/print/copies';
  import { rulesPages, rulesText } from '../../files/print/rules';
  import { PAPERS, sheetsOf, type SheetSettings } from '../../files/print/sheets';
  import { tabletopSimulator } from '../../files/print/tabletop-simulator';
  import { virtualTabletop } from '../../files/print/virtual-tabletop';
  import { listOf } from '../../fx/english';
  import { sizeOf } from '../../files/cards/draw';
  import { CARD_SIZES } from '../../game/format/card-style';
  import { LIMITS } from '../../game/limits';
  import { screenMeasure } from '../card/measure';
  import { remembered } from '../game/remembered.svelte';
  import type { TabProps } from '../game/tabs';
  import Field from '../lab/Field.svelte';
  import SelectField from '../lab/SelectField.svelte';
  import { manualHref } from '../routes';
  import { studioHref } from '../studio/links';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { counted } from '../widgets/words';
  import CardChoice from './CardChoice.svelte';
  import { PrintJob } from './job.svelte';
  import Pages from './Pages.svelte';
  import { painterFor } from './paint';
  import { PrintRun } from './print-run.svelte';
  import Warnings from './Warnings.svelte';

  const FORMATS = {
    pdf: { label: 'PDF to print and cut', ending: '.pdf', type: 'application/pdf' },
    pictures: { label: 'Pictures for a print shop', ending: '-pictures.zip', type: 'application/zip' },
    vtt: { label: 'VirtualTabletop', ending: '.vtt', type: 'application/octet-stream' },
    tts: { label: 'Tabletop Simulator or Screentop', ending: '-sheets.zip', type: 'application/zip' },
  };
  const BACKS = {
    none: { label: 'None' },
    long: { label: 'Two-sided, flip on long edge' },
    short: { label: 'Two-sided, flip on short edge' },
  };
  const BLEEDS = [0, 1, 2, 3].map((id) => ({ id, label: id === 0 ? 'None' : `${id} mm` }));

  interface Settings extends SheetSettings {
    format: keyof typeof FORMATS;
    withRules: boolean;
    printer: PrinterId;
    folder: string;
  }

  let { game, compiled, session }: TabProps = $props();

  const settings = $derived(
    remembered<Settings>(game.id, 'print', {
      format: 'pdf',
      paper: /-(US|CA|MX|PH|CL|CO)$/.test(navigator.language) ? 'letter' : 'a4',
      bleed: 0,
      backs: 'none',
      savesInk: false,
      withRules: true,
      printer: 'eighth',
      folder: '',
    }),
  );
  const isPdf = $derived(settings.format === 'pdf');
  const run = new PrintRun(() => ({
    draft: game.draft,
    compiled,
    withBacks: !isPdf || settings.backs !== 'none',
  }));
  const job = new PrintJob();
  $effect(() => () => job.cancel());

  const total = $derived(totalOf(run.lots));
  const isTooMany = $derived(total > LIMITS.physicalCards);
  const faces = $derived([...new Set(run.lots.flatMap(({ face, count }) => (count > 0 ? face : [])))]);
  const sizes = $derived([...new Set(faces.map(sizeOf))]);
  const sheets = $derived(isTooMany ? [] : sheetsOf(run.lots, settings));
  const rules = $derived(settings.withRules ? rulesText(game.draft, compiled, run.players) : []);
  const warnings = $derived(
    faces.flatMap((face) =>
      printWarnings(face, screenMeasure()).map((text) => ({
        text,
        name: face.label,
        href: studioHref(game.id, 'cards', 'edit', face.id),
      })),
    ),
  );
  const unforeseen = $derived(
    job.warnings.filter((warning) => !warnings.some(({ name, text }) => warning === `${name}: ${text}`)),
  );
  const nowhere = $derived(run.lots.filter(({ startsNowhere, count }) => startsNowhere && count > 0));

  const choicesOf = <Id extends string>(table: Record<Id, { label: string }>): { id: Id; label: string }[] =>
    (Object.keys(table) as Id[]).map((id) => ({ id, label: table[id].label }));
  const measures = (of: (size: (typeof sizes)[number]) => { width: number; height: number }): string =>
    listOf(
      sizes.map((size) => `${of(size).width} × ${of(size).height}`),
      'and',
    );

  async function bytesOf(format: Settings['format']): Promise<Uint8Array> {
    const { label: title } = game.summary;
    const tabletop = { title, definition: compiled.definition, players: run.players, lots: run.lots };
    if (format === 'pictures') return cardPictures(run.lots, settings.printer, painterFor(job));
    if (format === 'vtt') return virtualTabletop(tabletop, painterFor(job));
    if (format === 'tts') return tabletopSimulator(tabletop, settings.folder, painterFor(job));
    const contents = { ...settings, title, sheets, rules };
    const { makePdf } = await import('./pdf-file').catch(() => {
      throw new Error(
        'The PDF maker could not be loaded. It needs a connection the first time: reload, and try again.',
      );
    });
    return makePdf(contents, job);
  }

  function download(): Promise<void> {
    const { ending, type } = FORMATS[settings.format];
    const name = fileStem(game.summary.label) + ending;
    return job.run(async () => ({ name, type, bytes: await bytesOf(settings.format) }));
  }
</script>

<div class="stack">
  <h2>Print and export</h2>
  <div class="panel stack"><CardChoice {run} {game} {session} /></div>
  <div class="panel stack">
    <div class="fields align-end">
      <SelectField label="Make" choices={choicesOf(FORMATS)} bind:value={settings.format} />
      {#if isPdf}
        <SelectField label="Paper" choices={choicesOf(PAPERS)} bind:value={settings.paper} />
        <SelectField label="Backs" choices={choicesOf(BACKS)} bind:value={settings.backs} />
        <SelectField label="Bleed" choices={BLEEDS} bind:value={settings.bleed} />
        <label><input type="checkbox" bind:checked={settings.withRules} /> Rules</label>
        <label><input type="checkbox" bind:checked={settings.savesInk} /> Save ink</label>
      {:else if settings.format === 'pictures'}
        <SelectField label="Bleed" choices={choicesOf(PRINTERS)} bind:value={settings.printer} />
      {:else if settings.format === 'tts'}
        <Field label="Folder or web address for the pictures">
          {#snippet children(labelled)}<input
              {...labelled}
              size="36"
              bind:value={settings.folder}
            />{/snippet}
        </Field>
      {/if}
      <div class="row pushed">
        {#if job.progress === undefined}
          <Button
            variant="primary"
            icon={Download}
            data-once
            disabled={isTooMany || (total === 0 && !(isPdf && settings.withRules))}
            onclick={download}
          >
            Download
          </Button>
        {:else}
          <progress aria-label="Making the file" value={job.progress}></progress>
          <Button onclick={() => job.cancel()}>Cancel</Button>
        {/if}
      </div>
    </div>
    <p class="muted" role="status">
      {#if total === 0}
        {run.earlier ? 'No card has changed since that version.' : 'There are no cards to print.'}
      {:else if isTooMany}
        These are {counted(total, 'card')}; the limit is {LIMITS.physicalCards.toLocaleString('en')}.
      {:else if isPdf}
        {counted(total, 'card')} on {counted(sheets.length, 'page')}. Print at 100%, not “fit to page”, and
        they measure {measures((size) => CARD_SIZES[size])} mm.
      {:else if settings.format === 'pictures'}
        {counted(faces.length, 'design')} and their backs at 300 dpi, {measures((size) =>
          pixelsOf(size, settings.printer),
        )}
        pixels, with a list of the copies. Check your printer’s current template before you order.
      {:else if settings.format === 'vtt'}
        {counted(total, 'card')} where they start, with a holder for each zone and a counter for each tracker. The
        players deal, and keep the rules, themselves.
      {:else}
        {counted(total, 'card')} as a saved object and its sheets. Tabletop Simulator finds the sheets only if you
        say where you will unzip or host them; Screentop needs just the sheets.
      {/if}
      <a href={manualHref('cards', 'printing-and-exporting')}>More in the manual</a>
    </p>
  </div>
  <Warnings title="About the last file made" warnings={unforeseen.map((text) => ({ text }))} />
  <Warnings title="Some cards will not print whole" {warnings} />
  {#if !compiled.definition}
    <Notice tone="warn" title="This game has errors">
      <p>Until they are mended the copies ignore formulas, decks and players.</p>
    </Notice>
  {:else if nowhere.length > 0}
    <Notice title="Some cards start nowhere, and are printed once">
      <p>
        If effects create them, you may need more: {nowhere
          .slice(0, 20)
          .map(({ face }) => face.label)
          .join(', ')}{nowhere.length > 20 ? '…' : '.'}
      </p>
    </Notice>
  {/if}
  {#if isPdf}<Pages pages={[...sheets, ...rulesPages(rules, settings.paper, screenMeasure())]} />{/if}
</div>

<style>
  label {
    line-height: var(--control);
  }
</style>
