import { labelFromId } from '../../fx/context';
import { own, type JsonObject } from '../../fx/json';
import type { Slot } from '../../fx/slots';
import type { VerbPreset } from '../../game/catalog';
import type { Role } from './roles';
import type { Workshop } from './workshop';

/** A value, and why. */
export type Reasoned = [value: unknown, reason: string];
export type Values = Record<string, Reasoned>;

/** A preset's default says what its slot is for. */
const ROLE_OF_DEFAULT: Record<string, Role> = {
  hand: 'hand',
  deck: 'deck',
  discard: 'discard',
  play: 'play',
  market: 'market',
  trick: 'trick',
  scrap_heap: 'trash',
  coins: 'currency',
  combat: 'attack',
  life: 'life',
  damage: 'damage',
  cost: 'cost',
  defense: 'defense',
  power: 'power',
};

/** The slots that need a part of the game, and have no default to say which. */
const ROLE_OF_SLOT: Record<string, Role> = {
  'trash.from': 'hand',
  'trash.destination': 'trash',
  'pass_hands.via': 'passing',
  'convert.from': 'currency',
  'convert.to': 'score',
  'sell_set.tracker': 'score',
  'add_counter.tracker': 'damage',
  'custom_on_zone.zones': 'market',
};

export function roleOfSlot(preset: string, name: string, slot: Slot): Role | undefined {
  const namesPart = ['zone', 'zones', 'tracker', 'attribute'].includes(slot.type);
  return (
    own(ROLE_OF_SLOT, `${preset}.${name}`) ??
    (namesPart ? own(ROLE_OF_DEFAULT, String(slot.default)) : undefined)
  );
}

function fillSlot(shop: Workshop, role: Role, { type }: Slot): Reasoned {
  const { markets } = shop.roles;
  const casts = role === 'market' && type === 'zones' && markets.length > 0 ? markets : [shop.need(role)];
  const ids = casts.map(({ id }) => id);
  return [type === 'zones' ? ids : ids[0], casts.map(({ reason }) => reason).join(' ')];
}

/** A zone that plays no usual role is made for the verb, unless its default is there. */
function proposeZone(shop: Workshop, name: string, slot: Slot): Reasoned | undefined {
  const usual = typeof slot.default === 'string' ? slot.default : undefined;
  const isLacking = usual === undefined ? slot.required : !shop.survey.labels.zone.has(usual);
  if (slot.type !== 'zone' || !isLacking) return undefined;
  const label = labelFromId(usual ?? (name === 'to' ? 'table' : name));
  const fields = { label, scope: slot.scope ?? 'player', ...(name === 'row' && { row: { spaces: 3 } }) };
  const { id, reason } = shop.make('zone', fields, `“${slot.label}” needs a zone of its own.`);
  return [id, reason];
}

/** Fills each slot that names a zone, a tracker or an attribute, unless `given` has it. */
export function fillPreset(shop: Workshop, preset: VerbPreset, given: Values): Values {
  const values = Object.entries(preset.slots).flatMap(([name, slot]): [string, Reasoned][] => {
    const role = roleOfSlot(preset.id, name, slot);
    const value = own(given, name) ?? (role ? fillSlot(shop, role, slot) : proposeZone(shop, name, slot));
    if (value) return [[name, value]];
    return slot.default === undefined
      ? []
      : [[name, [undefined, 'The preset’s default: nothing in the game says otherwise.']]];
  });
  return Object.fromEntries(values);
}

export const valuesOf = (values: Values): JsonObject =>
  Object.fromEntries(
    Object.entries(values).flatMap(([name, [value]]) => (value === undefined ? [] : [[name, value]])),
  );

export const reasonsOf = (values: Values): Record<string, string> =>
  Object.fromEntries(Object.entries(values).map(([name, [, reason]]) => [name, reason]));
