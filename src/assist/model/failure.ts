/** Why no proposal came, in words for the designer. */
export class AssistFailure extends Error {
  constructor(
    readonly title: string,
    advice: string,
    /** The endpoint's or the model's own words. */
    readonly quote = '',
    /** Set when asking again may help: the wait that the endpoint asked for, or else null. */
    readonly retryAfterMs?: number | null,
  ) {
    super(advice);
  }
}

const LONGEST_QUOTE = 400;

export const excerpt = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).trim()}…` : text.trim();

export const cutOff = (): AssistFailure =>
  new AssistFailure(
    'The answer was cut off',
    'The model ran out of room before it had finished. Ask for less at once, or use a model with a longer context and output.',
  );
