import type { Endpoint } from '../../assist/model/client';
import { parseAddress, PROVIDERS, type ProviderId } from '../../assist/model/providers';
import { z } from '../../game/zod';
import { readLocalObject, writeLocal } from '../../store/local';

/** In localStorage, which no backup, export or link reads. */
const STORAGE_KEY = 'verb-forge:assist';

export const SOURCES = ['built_in', 'model', 'paste'] as const;
export type Suggester = (typeof SOURCES)[number];
export const TIMEOUT = { min: 1, max: 1800, usual: 180 };

const texts = z.record(z.string(), z.string()).catch({});
const storedSchema = z.object({
  source: z.enum(SOURCES).catch('built_in'),
  provider: z.enum(Object.keys(PROVIDERS) as ProviderId[]).catch('anthropic'),
  timeoutSeconds: z.number().catch(TIMEOUT.usual),
  /** By provider. */
  addresses: texts,
  models: texts,
  /** By address, and only those that the designer asked to have remembered. */
  keys: texts,
});
type Stored = z.output<typeof storedSchema>;

const load = (): Stored => storedSchema.parse(readLocalObject(STORAGE_KEY));

/** The source of suggestions and the designer's endpoint. A key belongs to the address that it was entered for. */
class Settings {
  private stored = $state.raw(load());
  private unremembered = $state.raw<Record<string, string>>({});
  /** The browser refused to store the last change, which lasts until the tab closes. */
  unsaved = $state(false);

  readonly source = $derived(this.stored.source);
  readonly provider = $derived(this.stored.provider);
  readonly addressText = $derived(this.stored.addresses[this.provider] ?? PROVIDERS[this.provider].address);
  readonly place = $derived(parseAddress(this.addressText));
  readonly model = $derived(this.stored.models[this.provider] ?? '');
  readonly timeoutSeconds = $derived(this.stored.timeoutSeconds);
  private readonly address = $derived(this.place.address ?? '');
  readonly remembersKey = $derived(this.address in this.stored.keys);
  readonly key = $derived(this.stored.keys[this.address] ?? this.unremembered[this.address] ?? '');
  readonly rememberedAddresses = $derived(
    Object.keys(this.stored.keys).filter((address) => this.stored.keys[address]),
  );

  readonly endpoint: Endpoint = $derived({
    provider: this.provider,
    address: this.addressText,
    key: this.key,
    model: this.model,
    timeoutSeconds: Math.round(Math.min(TIMEOUT.max, Math.max(TIMEOUT.min, this.timeoutSeconds))),
  });

  readonly canList = $derived(
    this.address !== '' && (this.key.trim() !== '' || !PROVIDERS[this.provider].needsKey),
  );
  readonly canAsk = $derived(this.canList && this.model.trim() !== '');

  constructor() {
    // Or else this tab's next change would bring back a key that another has forgotten.
    addEventListener('storage', ({ key }) => {
      if (key === STORAGE_KEY || key === null)
        this.stored = { ...load(), source: this.source, provider: this.provider };
    });
  }

  set(change: Partial<Stored>): void {
    this.stored = { ...this.stored, ...change };
    this.unsaved = !writeLocal(STORAGE_KEY, JSON.stringify(this.stored));
  }

  setForProvider(field: 'addresses' | 'models', value: string): void {
    this.set({ [field]: { ...this.stored[field], [this.provider]: value } });
  }

  setKey(key: string, remember = this.remembersKey): void {
    const { address } = this;
    if (!address) return;
    const others = Object.entries(this.stored.keys).filter(([other]) => other !== address);
    this.unremembered = { ...this.unremembered, [address]: remember ? '' : key };
    this.set({ keys: Object.fromEntries(remember ? [...others, [address, key]] : others) });
  }

  forgetKeys(): void {
    this.unremembered = {};
    this.set({ keys: {} });
  }
}

export const settings = new Settings();
