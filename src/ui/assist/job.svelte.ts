import { SvelteMap } from 'svelte/reactivity';
import { suggestByRules } from '../../assist/built-in/suggest';
import type { Reply } from '../../assist/model/adapters';
import { readAnswer } from '../../assist/model/answer';
import { askModel, type Endpoint } from '../../assist/model/client';
import { buildPrompt } from '../../assist/model/prompt';
import type { Request, Suggestion, Task } from '../../assist/suggestion';
import type { Draft } from '../../game/draft';
import { countAsStudy } from '../../workers/activity';
import { asFailure, ModelCaller } from './model-caller.svelte';
import type { Suggester } from './settings.svelte';

export interface Result {
  suggestion: Suggestion;
  madeFor: Draft;
  source: Suggester;
  /** As in "Proposed by …". */
  author: string;
}

/** One task for one game: what was asked, the call under way, and the result under review. */
export class AssistJob extends ModelCaller {
  description = $state('');
  redo = $state(false);
  pasted = $state('');
  result = $state.raw<Result>();
  /** The designer's ticks, by an item's path. */
  readonly choices = new SvelteMap<string, boolean>();
  private brief = '';
  private copied: { draft: Draft; request: Request } | undefined;

  constructor(readonly task: Task) {
    super();
  }

  get request(): Request {
    const { task, description, redo } = this;
    return { task: task.kind === 'cards' ? { ...task, redo } : task, description };
  }

  /** A model is at work, or its answer awaits review. */
  get isPending(): boolean {
    return this.waiting !== undefined || (this.result !== undefined && this.result.source !== 'built_in');
  }

  get lacksDescription(): boolean {
    return this.task.kind === 'strategy' && this.description.trim() === '';
  }

  /** Follows the game's brief until the designer types another. */
  offerBrief(brief: string): void {
    if (this.description === this.brief) this.description = brief;
    this.brief = brief;
  }

  useRules(draft: Draft): void {
    this.clear();
    this.settle(() => suggestByRules(draft, this.request), draft, 'built_in', 'the built-in rules');
  }

  ask(draft: Draft, endpoint: Endpoint): Promise<void> {
    this.clear();
    const { request } = this;
    return this.run(async (signal) => {
      this.waiting = `Waiting for ${endpoint.model}…`;
      const onRetry = (waitMs: number): void => {
        this.waiting = `The endpoint is busy. Asking once more after ${Math.ceil(waitMs / 1000)} s…`;
      };
      const onProgress = ({ text }: Reply): void => {
        if (!signal.aborted) this.waiting = `${endpoint.model} is ${text ? 'answering' : 'thinking'}…`;
      };
      const prompt = buildPrompt(draft, request);
      const reply = await countAsStudy(askModel(endpoint, prompt, { signal, onRetry, onProgress }));
      if (!signal.aborted)
        this.settle(() => readAnswer(reply, draft, request), draft, 'model', endpoint.model);
    });
  }

  /** The answer that is pasted later is about the game as it is now. */
  noteCopied(draft: Draft): void {
    this.copied = { draft, request: this.request };
  }

  readPasted(now: Draft): void {
    this.clear();
    const { draft, request } = this.copied ?? { draft: now, request: this.request };
    this.settle(() => readAnswer(this.pasted, draft, request), draft, 'paste', 'the pasted answer');
  }

  /** Cancels any call, and drops any result. */
  clear(): void {
    this.cancel();
    this.result = undefined;
    this.choices.clear();
  }

  private settle(suggest: () => Suggestion, madeFor: Draft, source: Suggester, author: string): void {
    try {
      this.result = { suggestion: suggest(), madeFor, source, author };
    } catch (error) {
      this.failure = asFailure(error);
    }
  }
}
