import { asList, asObject, asText, getAt } from '../../game/edits/keys';
import type { Provider } from './providers';

/** What a request must know of a model. */
export interface ModelFacts {
  id: string;
  /** For its thinking and its answer together. */
  mostTokens: number;
  takesEffort: boolean;
}

/** Within the limit of nearly every model; and what is asked of one that is known to allow more. */
const TOKENS = { safe: 16_000, ample: 64_000 };

const isSupported = (capability: unknown): boolean | undefined =>
  typeof capability === 'boolean' ? capability : (asObject(capability).supported as boolean | undefined);

/** `listed` is the model's entry in the provider's list, if it has one. */
export function factsOf(id: string, provider: Provider, listed?: unknown): ModelFacts {
  const { max_tokens, top_provider, capabilities, supported_parameters } = asObject(listed);
  const limit = max_tokens ?? asObject(top_provider).max_completion_tokens;
  const isThinker = provider.thinkers?.test(id) ?? false;
  return {
    id,
    mostTokens:
      typeof limit === 'number' && limit > 0
        ? Math.min(limit, TOKENS.ample)
        : isThinker
          ? TOKENS.ample
          : TOKENS.safe,
    takesEffort:
      isThinker ||
      isSupported(getAt(capabilities, ['effort', 'medium'])) === true ||
      asList(supported_parameters).includes('reasoning_effort'),
  };
}

/** Whether a listed model is worth offering: it follows a schema, and is not on its way out. */
export function isUsable(listed: unknown): boolean {
  const { capabilities, supported_parameters: parameters, lifecycle } = asObject(listed);
  return (
    isSupported(asObject(capabilities).structured_outputs) !== false &&
    (!Array.isArray(parameters) || parameters.includes('structured_outputs')) &&
    !['deprecated', 'retired'].includes(asText(lifecycle))
  );
}
