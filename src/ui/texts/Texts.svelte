<script lang="ts">
  import type { CardReading } from '../../assist/card-text';
  import { labelOf } from '../../fx/context';
  import { entriesOf } from '../../fx/json';
  import type { Draft } from '../../game/draft';
  import { asList, asObject, asText, removeAt, type Edit } from '../../game/edits/keys';
  import type { Problem } from '../../game/problems';
  import { acceptText, ownAbilities } from '../../game/text-checks';
  import '../forms/forms.css';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import Paged from '../widgets/Paged.svelte';
  import RemoveButton from '../widgets/RemoveButton.svelte';
  import { counted } from '../widgets/words';
  import { cardText } from './card-text.svelte';
  import CardRows from './CardRows.svelte';
  import Marked from './Marked.svelte';
  import MeaningView from './MeaningView.svelte';
  import QuestionItem from './QuestionItem.svelte';

  /** A game's unbuilt texts: those that were read, and what to teach for the rest. It changes the game only through `onedit`. */
  interface Props {
    draft: Draft;
    problems: readonly Problem[];
    onedit: (label: string, edit: Edit) => void;
    /** Where a card can be built with forms. */
    hrefOf: (card: string) => string;
    /** Shows only what can be taught, or only the cards that are left. */
    only?: 'lessons' | 'cards';
  }

  let { draft, problems, onedit, hrefOf, only }: Props = $props();

  /** The page stays responsive while a large sheet is read. */
  const SLICE_MS = 40;

  const api = $derived(cardText());
  let read = $state.raw<{ draft: Draft; cards: CardReading[] }>();
  let progress = $state('');

  $effect(() => {
    const [game, reader] = [draft, api];
    if (!reader) return;
    const [ids, cards] = [reader.unbuiltCards(game), [] as CardReading[]];
    let timer = setTimeout(function slice() {
      const end = performance.now() + SLICE_MS;
      while (cards.length < ids.length && performance.now() < end)
        cards.push(reader.readCard(game, ids[cards.length]));
      progress = cards.length < ids.length ? `Reading ${cards.length} of ${ids.length}…` : '';
      if (progress) timer = setTimeout(slice);
      else read = { draft: game, cards };
    });
    return () => clearTimeout(timer);
  });

  const whole = $derived(read?.cards.filter(({ reading }) => reading.status === 'whole') ?? []);
  const unread = $derived(read?.cards.filter(({ reading }) => reading.status !== 'whole') ?? []);
  const questions = $derived(api && read ? api.questionsAbout(read.draft, unread) : []);
  const withText = $derived(
    entriesOf(draft.cards).filter(([, card]) => asText(asObject(card).text).trim()).length,
  );
  const cardOf = (id: string) => asObject(asObject(draft.cards)[id]);
  const silent = $derived(
    entriesOf(draft.cards).flatMap(([id, card]) => {
      const why = problems.find(({ code, subject }) => code === 'silent_ability' && subject === id)?.message;
      return why ? { id, label: labelOf(id, card), text: asText(asObject(card).text), why } : [];
    }),
  );
  const standing = $derived.by(() => {
    const left = read?.cards.length ?? 0;
    const parts = [
      `${withText - left} of ${counted(withText, 'text')} built`,
      whole.length > 0 && `${whole.length} ready to build`,
      unread.length > 0 && `${unread.length} not read`,
    ];
    const texts =
      left === 0 ? 'Every card’s text is built or declared flavour' : parts.filter(Boolean).join(', ');
    return silent.length > 0
      ? `${texts}. Nothing triggers an ability of ${counted(silent.length, 'card')}.`
      : `${texts}.`;
  });
  const lessons = $derived(asList(draft.taught).map(asObject));
  const hasAbilities = (id: string): boolean => ownAbilities(cardOf(id)).length > 0;

  /** The cards that a lesson makes readable follow in the same step. */
  function teach(label: string, lesson: Edit): void {
    const ids = unread.map(({ id }) => id);
    onedit(label, (game) => {
      const taught = lesson(game);
      const unbuilt = new Set(api!.unbuiltCards(taught));
      return api!.buildTexts(
        taught,
        ids.filter((id) => unbuilt.has(id)),
      ).draft;
    });
  }
</script>

<div class="stack" aria-busy={read?.draft !== draft}>
  <div role="status">
    {#if !read || progress}
      <p class="muted">{progress || 'Reading the cards’ texts…'}</p>
    {:else if withText === 0}
      <p class="muted">
        No card has a text of its own. Type one in a card’s editor or in the grid, or import a sheet.
      </p>
    {:else}
      <Notice tone={read.cards.length + silent.length === 0 ? 'good' : 'warn'} title={standing} />
    {/if}
  </div>

  {#if whole.length > 0}
    <section class="panel stack" aria-label="Ready to build">
      <div class="row spread">
        <h3>Ready to build</h3>
        <Button
          variant="primary"
          disabled={read?.draft !== draft}
          onclick={() =>
            onedit(`build ${counted(whole.length, 'card')}`, (game) =>
              api!.buildCards(game, api!.wholeMeanings(whole)),
            )}
        >
          Build {counted(whole.length, 'card')}
        </Button>
      </div>
      <CardRows rows={whole} {hrefOf}>
        {#snippet row({ text, reading })}
          <bdi class="muted">{text}</bdi>
          {#if reading.status === 'whole'}<MeaningView meaning={reading.meaning} />{/if}
        {/snippet}
      </CardRows>
    </section>
  {/if}

  {#if only !== 'cards' && api && read && questions.length > 0}
    <section class="panel stack" aria-label="Teach it once">
      <h3>
        Teach it once <span class="hint">Every card of the same shape follows, on later imports too</span>
      </h3>
      {const { draft } = $derived(read)}
      <Paged class="ruled-list" items={questions} keyOf={({ shape }) => shape}>
        {#snippet item(question)}<QuestionItem {api} {draft} {question} onteach={teach} />{/snippet}
      </Paged>
    </section>
  {/if}

  {#if only !== 'lessons' && unread.length > 0}
    <section class="panel stack" aria-label="Still to build">
      <h3>
        Still to build <span class="hint">
          These cards stay marked until they are built or declared flavour
        </span>
      </h3>
      <CardRows rows={unread} {hrefOf}>
        {#snippet row({ id, label, text, reading })}
          {const marks = $derived(
            reading.status === 'unread' ? reading.unread.flatMap((each) => each.marks) : [],
          )}
          <bdi><Marked {text} {marks} /></bdi>
          <div class="row actions">
            <Button small href={hrefOf(id)}>Build it with forms</Button>
            <Button
              small
              onclick={() => onedit(`accept the text of ${label}`, (game) => acceptText(game, id))}
            >
              {hasAbilities(id) ? 'Its abilities do this' : 'It is flavour'}
            </Button>
          </div>
        {/snippet}
      </CardRows>
    </section>
  {/if}

  {#if only !== 'lessons' && silent.length > 0}
    <section class="panel stack" aria-label="Never triggered">
      <h3>
        Never triggered <span class="hint">Change the card, or the rule that keeps it from working</span>
      </h3>
      <CardRows rows={silent} {hrefOf}>
        {#snippet row({ text, why })}
          <bdi class="muted">{text}</bdi>
          <span>{why}</span>
        {/snippet}
      </CardRows>
    </section>
  {/if}

  {#if only !== 'cards' && lessons.length > 0}
    <section class="panel stack" aria-label="Taught">
      <h3>Taught <span class="hint">Forgetting a lesson leaves built cards as they are</span></h3>
      <ul class="plain-list">
        {#each lessons as { text, means, abilities, attributes }, index (index)}
          <li class="row spread">
            <span>
              <bdi>“{asText(text)}”</bdi>
              <span class="muted">
                {means
                  ? `means “${asText(means)}”`
                  : (abilities ?? attributes)
                    ? 'follows an example'
                    : 'is flavour'}
              </span>
            </span>
            <RemoveButton
              small
              label={`Forget “${asText(text)}”`}
              onclick={() => onedit(`forget “${asText(text)}”`, (game) => removeAt(game, ['taught', index]))}
            />
          </li>
        {/each}
      </ul>
    </section>
  {/if}
</div>

<style>
  .actions {
    align-content: start;
  }
</style>
