import { extractPictures } from '../../files/pictures';
import { refuseOversizedGame } from '../../files/refusal';
import type { Draft } from '../../game/draft';
import { summarizeDraft } from '../../game/summary';
import { messageOf } from '../../sim/errors';
import type { GameRow } from '../../store/database';
import { createGame, freeLabel, listGames } from '../../store/games';
import { addImages } from '../../store/images';
import { askForPersistence, noteExported } from '../backup/safekeeping.svelte';
import { replaceWithUndo } from '../game/actions';
import { navigate } from '../router.svelte';
import { gameHref } from '../routes';
import { startFromSheet } from '../sheets/waiting';
import { showToast } from '../widgets/toasts.svelte';
import { contentOf, kindOf, linkIdIn, nameOf, type FileOrText } from './sources';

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

export class Importer {
  failures = $state.raw<ImportFailure[]>([]);
  /** What the last backup added. */
  restored = $state('');
  /** The question that the import is waiting on. */
  clash = $state.raw<Clash | null>(null);

  #queue: Promise<unknown> = Promise.resolve();

  /** Imports run one after another, so that only one question is open at a time. */
  add(sources: FileOrText[]): Promise<unknown> {
    return (this.#queue = this.#queue.then(() => this.#importAll(sources)));
  }

  async #importAll(sources: FileOrText[]): Promise<void> {
    this.failures = [];
    this.restored = '';
    for (const source of sources) {
      try {
        await this.#import(source, sources.length === 1);
      } catch (error) {
        this.failures = [...this.failures, { name: nameOf(source), message: messageOf(error) }];
      }
    }
  }

  async #import(source: FileOrText, isAlone: boolean): Promise<void> {
    const linkId = linkIdIn(source);
    if (linkId) return navigate(gameHref(linkId));
    const kind = await kindOf(source);
    if (kind === 'sheet') {
      if (!isAlone) throw new Error('A card sheet is imported by itself, so that you can check its columns.');
      return startFromSheet(source);
    }
    if (kind === 'backup') {
      this.restored = await (await import('../backup/actions')).restoreBackup(source);
      return;
    }
    const { parseGameFile } = await import('../../files/game-json');
    const read = parseGameFile(await contentOf(source, refuseOversizedGame));
    if (!read.ok) throw new Error(read.message);
    const { draft, pictures } = extractPictures(read.draft);
    await addImages(pictures);
    const id = await this.#store(draft);
    if (!id) return;
    askForPersistence();
    if (source instanceof File) noteExported(id);
    if (isAlone) navigate(gameHref(id));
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
    await replaceWithUndo(existing, draft);
    return existing.id;
  }

  async #create(draft: Draft): Promise<string> {
    const { id, summary } = await createGame(draft);
    showToast(`Imported “${summary.label}”.`);
    return id;
  }
}
