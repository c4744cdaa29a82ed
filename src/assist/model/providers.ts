export interface Provider {
  label: string;
  api: 'anthropic' | 'openai';
  /** Where it usually is. Nothing is called until the designer asks. */
  address: string;
  needsKey: boolean;
  /** Steps to set it up. `ORIGIN` stands for this page's origin. */
  help: string[];
  /** What else a failure to connect can mean. */
  unreachable: string;
  /** Its own fields in a request. */
  extras?: Record<string, unknown>;
  lengthField?: string;
  /** Its list of models says what each one takes, and is read before a model is asked. */
  describesModels?: boolean;
  /** The names of its models that think, where its list does not say. */
  thinkers?: RegExp;
  /** It drops what does not fit the model's context, and reports no error. */
  cutsPrompts?: boolean;
}

const NEEDS_CORS = 'it does not allow calls from this page (CORS)';

const LIST = {
  anthropic: {
    label: 'Anthropic',
    api: 'anthropic',
    address: 'https://api.anthropic.com/v1',
    needsKey: true,
    describesModels: true,
    help: [
      'Make an API key in Anthropic’s console, inside a workspace with a spending limit. A chat subscription does not include one.',
      'List the models, and choose one. Those that are deprecated, or cannot follow a schema, are left out.',
      'Some organisations bar calls from browsers. If yours does, use Copy and paste.',
    ],
    unreachable: 'a firewall or an extension blocks it',
  },
  openai: {
    label: 'OpenAI',
    api: 'openai',
    address: 'https://api.openai.com/v1',
    needsKey: true,
    lengthField: 'max_completion_tokens',
    thinkers: /^(o[3-9]|gpt-[5-9])(?!.*-(chat|pro))/,
    help: [
      'Make an API key on OpenAI’s platform, in a project with a spending limit. A chat subscription does not include one.',
      'Choose a model that supports structured outputs.',
    ],
    unreachable: 'the key is wrong: OpenAI hides some of its errors from browsers',
  },
  openrouter: {
    label: 'OpenRouter',
    api: 'openai',
    address: 'https://openrouter.ai/api/v1',
    needsKey: true,
    describesModels: true,
    extras: { provider: { require_parameters: true } },
    help: [
      'Make a key in your OpenRouter account, and give it a credit limit.',
      'List the models, and choose one. Only those with structured outputs are listed, and calls go only to upstream providers that have them.',
    ],
    unreachable: 'a firewall or an extension blocks it',
  },
  ollama: {
    label: 'Ollama',
    api: 'openai',
    address: 'http://localhost:11434/v1',
    needsKey: false,
    cutsPrompts: true,
    extras: { stream_options: { include_usage: true } },
    help: [
      'Pull a model, and start Ollama with OLLAMA_CONTEXT_LENGTH=32768. Its usual context is too short for a game.',
      'Unless this page is on localhost, also set OLLAMA_ORIGINS=ORIGIN',
    ],
    unreachable: 'OLLAMA_ORIGINS does not list this page (CORS)',
  },
  lm_studio: {
    label: 'LM Studio',
    api: 'openai',
    address: 'http://localhost:1234/v1',
    needsKey: false,
    help: [
      'Load a model of 7B parameters or more, with a context of 32,768 tokens.',
      'Start its server with CORS switched on: lms server start --cors',
    ],
    unreachable: 'CORS is switched off in its server settings',
  },
  llama_cpp: {
    label: 'llama.cpp',
    api: 'openai',
    address: 'http://localhost:8080/v1',
    needsKey: false,
    help: [
      'Start the server with a model and a long context: llama-server -m MODEL.gguf -c 32768',
      'If you started it with --api-key, enter that key. If you use --cors-origins, include ORIGIN',
    ],
    unreachable: NEEDS_CORS,
  },
  other: {
    label: 'Another OpenAI-compatible endpoint',
    api: 'openai',
    address: '',
    needsKey: false,
    help: [
      'Enter the address that comes before /chat/completions. It usually ends in /v1.',
      'It must take a json_schema response format, and allow calls from ORIGIN (CORS).',
    ],
    unreachable: NEEDS_CORS,
  },
} satisfies Record<string, Provider>;

export type ProviderId = keyof typeof LIST;
export const PROVIDERS: Record<ProviderId, Provider> = LIST;

export const isLocal = ({ hostname }: URL): boolean => hostname === 'localhost' || hostname === '127.0.0.1';

/** Safari, like every browser on an iPhone or iPad, lets no https page call a plain-http address, even a local one. */
export const isBlockedBySafari = (address: string, page: string, userAgent: string): boolean =>
  address.startsWith('http:') && page.startsWith('https:') && /AppleWebKit(?!.*Chrom)/.test(userAgent);

/** An address in its one spelling, which keys are filed under; or why it cannot be called. */
export function parseAddress(
  text: string,
): { address: string; mistake?: undefined } | { address?: undefined; mistake: string } {
  if (!/^https?:\/\//i.test(text.trim()) || !URL.canParse(text.trim()))
    return { mistake: 'Enter a full address, starting with https:// or http://localhost.' };
  const url = new URL(text.trim());
  if (url.protocol === 'http:' && !isLocal(url))
    return {
      mistake: 'Plain http is allowed only for localhost and 127.0.0.1. Any other address needs https.',
    };
  if (url.username || url.password || url.search || url.hash)
    return {
      mistake: 'The address cannot hold a name, a password, “?” or “#”. A key goes in its own field.',
    };
  return { address: url.origin + url.pathname.replace(/(\/chat\/completions|\/messages)?\/*$/, '') };
}
