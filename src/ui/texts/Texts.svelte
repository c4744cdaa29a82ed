<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { CardReading } from '../../assist/card-text';
  import { entriesOf } from '../../fx/json';
  import type { Draft } from '../../game/draft';
  import { asList, asObject, asText, removeAt, type Edit } from '../../game/edits/keys';
  import { acceptText, ownAbilities } from '../../game/text-checks';
  import Button from '../widgets/Button.svelte';
  import Notice from '../widgets/Notice.svelte';
  import { counted } from '../widgets/words';
  import { cardText } from './card-text.svelte';
  import Marked from './Marked.svelte';
  import MeaningView from './MeaningView.svelte';
  import QuestionItem from './QuestionItem.svelte';

  /** A game's unbuilt texts: those that were read, and what to teach for the rest. It changes the game only through `onedit`. */
  interface Props {
    draft: Draft;
    onedit: (label: string, edit: Edit) => void;
    /** Where a card can be built with forms. */
    hrefOf?: (card: string) => string;
  }

  let { draft, onedit, hrefOf }: Props = $props();

  const PAGE = 20;
  /** The page stays responsive while a large sheet is read. */
  const SLICE_MS = 40;

  const api = $derived(cardText());
  let read = $state.raw<{ draft: Draft; cards: CardReading[] }>();
  let progress = $state('');
  let shown = $state({ questions: PAGE, whole: PAGE, unread: PAGE });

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
  const lessons = $derived(asList(draft.taught).map(asObject));
  const hasAbilities = (id: string): boolean => ownAbilities(asObject(asObject(draft.cards)[id])).length > 0;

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

{#snippet more(list: keyof typeof shown, total: number)}
  {#if total > shown[list]}
    <div><Button small onclick={() => (shown[list] += 5 * PAGE)}>Show more of the {total}</Button></div>
  {/if}
{/snippet}

{#snippet name({ id, label }: CardReading)}
  {#if hrefOf}<a href={hrefOf(id)}><bdi>{label}</bdi></a>{:else}<strong><bdi>{label}</bdi></strong>{/if}
{/snippet}

<div class="stack" aria-busy={read?.draft !== draft}>
  <div role="status">
    {#if !read || progress}
      <p class="muted">{progress || 'Reading the cards’ texts…'}</p>
    {:else if withText === 0}
      <p class="muted">
        No card has a text of its own. Type one in a card’s editor or in the grid, or import a sheet.
      </p>
    {:else}
      <Notice
        tone={read.cards.length === 0 ? 'good' : 'warn'}
        title={read.cards.length === 0
          ? 'Every card’s text is built or declared flavour.'
          : `${withText - read.cards.length} of ${counted(withText, 'text')} built, ${whole.length} ready to build, ${unread.length} not read.`}
      />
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
      <ul class="plain-list cards">
        {#each whole.slice(0, shown.whole) as card (card.id)}
          <li>
            {@render name(card)}
            <bdi class="text muted">{card.text}</bdi>
            {#if card.reading.status === 'whole'}<MeaningView meaning={card.reading.meaning} />{/if}
          </li>
        {/each}
      </ul>
      {@render more('whole', whole.length)}
    </section>
  {/if}

  {#if api && read && questions.length > 0}
    <section class="panel stack" aria-label="Teach it once">
      <h3>
        Teach it once <span class="hint">Every card of the same shape follows, on later imports too</span>
      </h3>
      <ul class="plain-list">
        {#each questions.slice(0, shown.questions) as question (question.shape)}
          <QuestionItem {api} draft={read.draft} {question} onteach={teach} />
        {/each}
      </ul>
      {@render more('questions', questions.length)}
    </section>
  {/if}

  {#if unread.length > 0}
    <section class="panel stack" aria-label="Still to build">
      <h3>
        Still to build <span class="hint">
          These cards stay marked until they are built or declared flavour
        </span>
      </h3>
      <ul class="plain-list cards">
        {#each unread.slice(0, shown.unread) as card (card.id)}
          {const marks = $derived(
            card.reading.status === 'unread' ? card.reading.unread.flatMap((each) => each.marks) : [],
          )}
          <li>
            {@render name(card)}
            <bdi class="text"><Marked text={card.text} {marks} /></bdi>
            <div>
              <Button
                small
                onclick={() =>
                  onedit(`accept the text of ${card.label}`, (game) => acceptText(game, card.id))}
              >
                {hasAbilities(card.id) ? 'Its abilities do this' : 'It is flavour'}
              </Button>
            </div>
          </li>
        {/each}
      </ul>
      {@render more('unread', unread.length)}
    </section>
  {/if}

  {#if lessons.length > 0}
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
            <Button
              small
              variant="quiet"
              icon={X}
              aria-label={`Forget “${asText(text)}”`}
              onclick={() => onedit(`forget “${asText(text)}”`, (game) => removeAt(game, ['taught', index]))}
            />
          </li>
        {/each}
      </ul>
    </section>
  {/if}
</div>

<style>
  .cards li {
    display: grid;
    grid-template-columns: minmax(6rem, 1fr) 3fr 3fr;
    gap: var(--space-1) var(--space-4);
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }

  .text {
    min-width: 0;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  @media (width < 44rem) {
    .cards li {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
