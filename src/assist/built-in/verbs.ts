import { createBuild } from '../../game/build';
import { VERB_PRESETS, type VerbPreset } from '../../game/catalog';
import { readSlot } from '../../fx/read-slots';
import { own } from '../../fx/json';
import { freeId } from '../../game/edits/entries';
import { asObject } from '../../game/edits/keys';
import { use } from '../../game/edits/presets';
import { listed } from '../../lab/figures';
import { readText } from '../card-text';
import { RAW_PRESET } from '../typed-values';
import { proposeNeeds } from './card-text';
import { fillPreset, reasonsOf, valuesOf, type Values } from './fill';
import type { Plan } from './plan';
import { playSlots } from './play-rules';
import { partingSlots, planVerbs, saleSlots } from './verb-rules';
import { quoted } from './words';
import type { Workshop } from './workshop';

/** Presets that do one job between them. */
const KIN = [
  ['end_turn', 'end_phase'],
  ['play_card', 'play_all'],
];
const areKin = (a: string, b = ''): boolean =>
  a === b || KIN.some((kin) => kin.includes(a) && kin.includes(b));

/** What a preset needs to know about this game, beyond its zones and trackers. */
const PARTICULARS: Record<string, (shop: Workshop) => Values> = {
  play_card: playSlots,
  sell_set: saleSlots,
  scrap_this: partingSlots,
};

function addVerb(shop: Workshop, { id, label, preset, reason, slots = {}, bindings = {} }: Plan): void {
  const values = fillPreset(shop, VERB_PRESETS.get(preset) as VerbPreset, slots);
  const fields = { label, ...use(preset, valuesOf(values)), ...valuesOf(bindings) };
  shop.add({ kind: 'verb', id, fields, reason, reasons: reasonsOf({ ...values, ...bindings }) });
}

/** The verbs that the game lacks. One that the designer has made, even if it is switched off, is left to them. */
export function suggestVerbs(shop: Workshop): void {
  const verbs = shop.survey.game.action_definitions ?? {};
  const existing = Object.entries(verbs);
  const covered = new Set<string>();
  const taken = new Set(shop.survey.labels.verb.keys());
  for (const plan of planVerbs(shop)) {
    const alike = existing.filter(
      ([id, verb]) => id === plan.id || areKin(plan.preset, verb.authored?.preset),
    );
    for (const [id] of alike) covered.add(shop.survey.label('verb', id));
    if (alike.length > 0) continue;
    const id = freeId(plan.id, 'verb', (candidate) => taken.has(candidate));
    taken.add(id);
    addVerb(shop, { ...plan, id });
  }
  if (covered.size > 0)
    shop.note(
      `You have ${listed([...covered])} already. Use Suggest setup on a verb to fill its slots afresh.`,
    );
  else if (shop.suggestion.changes.length === 0)
    shop.note(
      'No rule found a verb for this game. Add its zones and cards first, or say in the brief what a player does on a turn.',
    );
}

/** The designer's own values that still make sense. */
function soundValues(shop: Workshop, preset: VerbPreset, params: unknown): Values {
  const { labels } = shop.survey;
  const sound = Object.entries(asObject(params)).filter(([name, value]) => {
    const [slot, build] = [own(preset.slots, name), createBuild(labels)];
    if (!slot || value === null) return false;
    readSlot(slot, value, '', build);
    const isAbsent = slot.type === 'attribute' && !labels.attribute.has(String(value));
    return (
      build.errorCount() === 0 && !isAbsent && !(slot.required && Array.isArray(value) && value.length === 0)
    );
  });
  return Object.fromEntries(sound.map(([name, value]) => [name, [value, 'Yours, kept as it is.']]));
}

/** A custom verb can be filled only from words: a description, its notes or its name. */
function describedEffects(shop: Workshop, ...texts: string[]): Values {
  for (const text of texts) {
    const reading = readText(shop.draft, text);
    const { abilities = [], needs = [] } = reading.status === 'whole' ? reading.meaning : {};
    if (abilities.length === 1 && !abilities[0].kind && proposeNeeds(shop, needs))
      return { effects: [abilities[0].effects, `Read from ${quoted(text)}.`] };
  }
  shop.note('To have its effects filled in, say what it does in plain phrases such as “Draw 2 cards”.');
  return {};
}

/** Fills the slots of one verb that are empty, or that name something which the game lacks. */
export function suggestSlots(shop: Workshop, id: string, description: string): void {
  const verb = own(shop.survey.game.action_definitions ?? {}, id);
  const preset = VERB_PRESETS.get(verb?.authored?.preset ?? '');
  if (!verb || !preset || preset.id === RAW_PRESET)
    return shop.note(
      'Suggestions fill the slots of a preset, and this verb has none to fill. Choose a preset for it first.',
    );
  const yours = soundValues(shop, preset, verb.authored?.params);
  const needsEffects = preset.slots.effects?.required && (!yours.effects || description.trim() !== '');
  const described = needsEffects
    ? describedEffects(shop, description, verb.notes ?? '', verb.label ?? '')
    : {};
  if (needsEffects && !described.effects) return;
  const values = fillPreset(shop, preset, { ...own(PARTICULARS, preset.id)?.(shop), ...yours, ...described });
  const reason = 'Its slots are filled from your zones, trackers and cards.';
  shop.add({
    kind: 'verb',
    id,
    fields: use(preset.id, valuesOf(values)),
    reason,
    reasons: reasonsOf(values),
  });
}
