import { SvelteMap } from 'svelte/reactivity';
import { suggestByRules } from '../../assist/built-in/suggest';
import type { Reply } from '../../assist/model/adapters';
import { readAnswer } from '../../assist/model/answer';
import { askModel, type Endpoint } from '../../assist/model/client';
import { AssistFailure } from '../../assist/model/failure';
import { buildPrompt } from '../../assist/model/prompt';
import type { Request, Suggestion, Task } from '../../assist/suggestion';
import type { Draft } from '../../game/draft';
import { messageOf } from '../../sim/errors';
import { countAsStudy } from '../../workers/activity';
import type { Source } from './settings.svelte';

export interface Result {
  suggestion: Suggestion;
  madeFor: Draft;
  source: Source;
  /** As in "Proposed by …". */
  author: string;
}

export const asFailure = (error: unknown): AssistFailure =>
  error instanceof AssistFailure ? error : new AssistFailure('No proposal could be made', messageOf(error));

/** One task for one game: what was asked, the call under way, and the result under review. */
export class Job {
  description = $state('');
  redo = $state(false);
  pasted = $state('');
  result = $state.raw<Result>();
  failure = $state.raw<AssistFailure>();
  /** What the call under way is doing. */
  waiting = $state<string>();
  /** The designer's ticks, by an item's path. */
  readonly choices = new SvelteMap<string, boolean>();
  private brief = '';
  private abort = new AbortController();
  private copied: { draft: Draft; request: Request } | undefined;

  constructor(readonly task: Task) {}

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

  async ask(draft: Draft, endpoint: Endpoint): Promise<void> {
    this.clear();
    const {
      request,
      abort: { signal },
    } = this;
    this.waiting = `Waiting for ${endpoint.model}…`;
    const onRetry = (waitMs: number): void => {
      this.waiting = `The endpoint is busy. Asking once more after ${Math.ceil(waitMs / 1000)} s…`;
    };
    const onProgress = ({ text }: Reply): void => {
      if (!signal.aborted) this.waiting = `${endpoint.model} is ${text ? 'answering' : 'thinking'}…`;
    };
    try {
      const prompt = buildPrompt(draft, request);
      const reply = await countAsStudy(askModel(endpoint, prompt, { signal, onRetry, onProgress }));
      if (!signal.aborted)
        this.settle(() => readAnswer(reply, draft, request), draft, 'model', endpoint.model);
    } catch (error) {
      if (!signal.aborted) this.failure = asFailure(error);
    } finally {
      if (!signal.aborted) this.waiting = undefined;
    }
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
    this.abort.abort();
    this.abort = new AbortController();
    this.result = this.failure = this.waiting = undefined;
    this.choices.clear();
  }

  private settle(suggest: () => Suggestion, madeFor: Draft, source: Source, author: string): void {
    try {
      this.result = { suggestion: suggest(), madeFor, source, author };
    } catch (error) {
      this.failure = asFailure(error);
    }
  }
}
