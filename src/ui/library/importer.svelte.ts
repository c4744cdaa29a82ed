import { refuse, refuseOversized } from '../../files/refusal';
import type { GameFileResult } from '../../files/game-json';
import type { Draft } from '../../game/draft';
import { summarizeDraft } from '../../game/summary';
import type { GameRow } from '../../store/database';
import { createGame, freeLabel, listGames, replaceGame } from '../../store/games';
import { navigate } from '../router.svelte';
import { gameHref } from '../routes';
import { messageOf, showToast } from '../widgets/toasts.svelte';

/** A file, or pasted text. */
type Source = File | string;

export type ClashAnswer = 'keep both' | 'replace' | 'cancel';

export interface Clash {
  existing: GameRow;
  /** What the new game is called if both are kept. */
  otherLabel: string;
  answer: (answer: ClashAnswer) => void;
}

export interface ImportFailure {
  name: string;
  message: string;
}

async function read(source: Source): Promise<GameFileResult> {
  const { parseGameFile } = await import('../../files/game-json');
  if (typeof source === 'string') return parseGameFile(source);
  const oversized = refuseOversized(source.size);
  if (oversized) return oversized;
  const bytes = await source.arrayBuffer().catch(() => null);
  return bytes ? parseGameFile(new Uint8Array(bytes)) : refuse('It cannot be read. Is it a folder?');
}

export class Importer {
  failures = $state.raw<ImportFailure[]>([]);
  /** The question that the import is waiting on. */
  clash = $state.raw<Clash | null>(null);

  #queue: Promise<unknown> = Promise.resolve();

  /** Imports run one after another, so that only one question is open at a time. */
  add(sources: Source[]): Promise<unknown> {
    return (this.#queue = this.#queue.then(() => this.#importAll(sources)));
  }

  async #importAll(sources: Source[]): Promise<void> {
    this.failures = [];
    for (const source of sources) {
      try {
        const result = await read(source);
        if (!result.ok) throw new Error(result.message);
        const id = await this.#store(result.draft);
        if (id && sources.length === 1) navigate(gameHref(id));
      } catch (error) {
        const name = typeof source === 'string' ? 'The pasted text' : `“${source.name}”`;
        this.failures = [...this.failures, { name, message: messageOf(error) }];
      }
    }
  }

  async #store(draft: Draft): Promise<string | null> {
    const { label } = summarizeDraft(draft);
    const existing = (await listGames()).find(({ summary }) => summary.label === label);
    if (!existing) return this.#create(draft);

    const otherLabel = await freeLabel(label);
    const choice = await new Promise<ClashAnswer>(
      (answer) => (this.clash = { existing, otherLabel, answer }),
    );
    this.clash = null;
    if (choice === 'cancel') return null;
    if (choice === 'keep both') return this.#create({ ...draft, label: otherLabel });
    showToast(`Replaced “${label}”.`, { undo: await replaceGame(existing, draft, 'Before import') });
    return existing.id;
  }

  async #create(draft: Draft): Promise<string> {
    const { id, summary } = await createGame(draft);
    showToast(`Imported “${summary.label}”.`);
    return id;
  }
}
