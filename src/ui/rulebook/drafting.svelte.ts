import type { Reply } from '../../assist/model/adapters';
import { askModel, type Endpoint } from '../../assist/model/client';
import type { Prompt } from '../../assist/model/prompt';
import type { Examination } from '../../assist/rulebook/examine';
import { MOST_REPAIRS, firstPrompt, repairPrompt } from '../../assist/rulebook/prompt';
import { statementsIn, withStatements, type Statement } from '../../assist/rulebook/statements';
import { sameJson } from '../../fx/json';
import { countAsStudy } from '../../workers/activity';
import { CheckThread } from '../../workers/check-thread';
import { ModelCaller } from '../assist/model-caller.svelte';

export interface Attempt {
  statements: Statement[];
  examination: Examination;
  /** Since the first answer, or the designer's last request for a change. */
  repairs: number;
  /** The last reply left the game as it was. */
  isUnchanged: boolean;
}

/** A game on its way from a rulebook. Nothing here is stored. */
class Drafting extends ModelCaller {
  rules = $state('');
  pasted = $state('');
  /** What the designer wants changed. */
  remark = $state('');
  /** Each reply gives one, so that a repair that made things worse can be taken back. */
  attempts = $state.raw<Attempt[]>([]);

  readonly attempt: Attempt | undefined = $derived(this.attempts.at(-1));
  readonly canRepair: boolean = $derived(
    this.attempt !== undefined &&
      this.attempt.examination.problems.length > 0 &&
      this.attempt.repairs < MOST_REPAIRS,
  );

  get prompt(): Prompt {
    const { attempt, rules, remark } = this;
    return attempt
      ? repairPrompt(rules, attempt.statements, attempt.examination, remark)
      : firstPrompt(rules);
  }

  /** Asks, and sends the problems back until none is left, a repair changes nothing, or the repairs are used up. */
  ask(endpoint: Endpoint): Promise<void> {
    return this.run(async (signal) => {
      do {
        const { attempt } = this;
        const task =
          attempt && !this.remark.trim() ? `repair ${attempt.repairs + 1} of ${MOST_REPAIRS}` : 'the game';
        const onProgress = ({ text }: Pick<Reply, 'text'>): void => {
          if (!signal.aborted)
            this.waiting = `${endpoint.model} is ${text ? 'writing' : 'thinking about'} ${task}…`;
        };
        onProgress({ text: '' });
        await this.take(await countAsStudy(askModel(endpoint, this.prompt, { signal, onProgress })), signal);
      } while (this.canRepair && !this.attempt?.isUnchanged);
    });
  }

  readPasted(): Promise<void> {
    return this.run(async (signal) => {
      await this.take(this.pasted, signal);
      this.pasted = '';
    });
  }

  takeBack(): void {
    this.cancel();
    this.attempts = this.attempts.slice(0, -1);
  }

  /** The rules stay, to be edited. */
  discard(): void {
    this.cancel();
    [this.attempts, this.pasted, this.remark] = [[], '', ''];
  }

  private async take(reply: string, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const { attempt: before } = this;
    const statements = withStatements(before?.statements ?? [], statementsIn(reply));
    this.waiting = 'Checking the game, and playing it…';
    const thread = new CheckThread();
    signal.addEventListener('abort', () => thread.stop());
    const examination = await thread
      .call<Examination>((api) => api.examine(statements))
      .finally(() => thread.stop());
    const repairs = before && !this.remark.trim() ? before.repairs + 1 : 0;
    const isUnchanged = sameJson(before?.statements, statements);
    this.attempts = [...this.attempts, { statements, examination, repairs, isUnchanged }];
    this.remark = '';
  }
}

/** It outlasts its screen, so a model can work while the designer looks at something else. */
export const drafting = new Drafting();

addEventListener('beforeunload', (event) => {
  if (drafting.attempt || drafting.rules.trim() || drafting.pasted.trim()) event.preventDefault();
});
