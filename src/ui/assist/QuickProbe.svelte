<script lang="ts">
  import type { Definition } from '../../game/definition';
  import { percent, range } from '../../lab/figures';
  import { namesOf } from '../../lab/names';
  import { endingsOf, probeFindings } from '../../lab/probe/findings';
  import type { ProbeReport, Sentence } from '../../lab/report';
  import { messageOf } from '../../sim/errors';
  import { studyInBrowser } from '../../workers/browser-thread';
  import Sentences from '../report/Sentences.svelte';
  import { counted } from '../widgets/words';

  const GAMES = 100;
  /** A slow game gets fewer games, not a longer wait. */
  const ENOUGH_MS = 4000;
  const TICKING_PAUSE_MS = 250;

  /** With `strategy`, that one plays against Baseline. */
  let { definition, strategy }: { definition: Definition; strategy?: string } = $props();

  let report = $state.raw<ProbeReport>();
  let failure = $state('');

  $effect(() => {
    const bots = Array.from(
      { length: definition.players.default },
      (_, seat) => (seat === 0 && strategy) || 'baseline',
    );
    const study = { kind: 'probe' as const, definition, settings: { bots, games: GAMES } };
    const abort = new AbortController();
    const deadline = performance.now() + ENOUGH_MS;
    let isCurrent = true;
    const onUpdate = ({ games }: ProbeReport): void => {
      if (games > 0 && performance.now() > deadline) abort.abort();
    };
    const timer = setTimeout(() => {
      studyInBrowser(study, { signal: abort.signal, onUpdate }).then(
        (done) => isCurrent && (report = done),
        (error: unknown) => isCurrent && (failure = messageOf(error)),
      );
    }, TICKING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      abort.abort();
      report = undefined;
      failure = '';
    };
  });

  function sentencesOf(done: ProbeReport): Sentence[] {
    const names = namesOf(definition);
    const [{ win_rate, interval }] = done.bots;
    const text = `It wins ${percent(win_rate)} of its games (${range(interval)}).`;
    const findings = probeFindings(done, names).map((finding) =>
      finding.about === 'bots' ? { ...finding, text } : finding,
    );
    if (done.unfinished === done.games) return findings.slice(0, 1);
    if (done.unfinished > 0) return findings;
    const endings = endingsOf(done, names).map(({ label, games }) => `${label} (${games})`);
    return [
      { about: 'endings', tone: 'good', text: `Every game reached an ending: ${endings.join(', ')}.` },
      ...findings,
    ];
  }
</script>

<section class="stack" aria-label="Quick probe" aria-live="polite">
  <h4>
    Quick probe of the ticked changes
    {#if report}
      <span class="muted">
        · {counted(report.games, 'game')}
        {strategy ? 'against Baseline' : 'between Baseline bots'}
      </span>
    {/if}
  </h4>
  {#if report}
    <Sentences sentences={sentencesOf(report)} />
  {:else}
    <p class="muted">{failure ? `The probe failed: ${failure}` : 'Playing…'}</p>
  {/if}
</section>

<style>
  section {
    gap: var(--space-2);
    /* So that the ticks below stay put while it plays again. */
    min-height: 10rem;
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-lg);
    background: var(--sunken);
  }

  span {
    font-weight: 400;
  }
</style>
