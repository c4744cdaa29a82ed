import { capitalize } from '../fx/english';
import { entriesOf, own, sameJson, type JsonObject } from '../fx/json';
import { readSlot } from '../fx/read-slots';
import type { Slot, Slots } from '../fx/slots';
import { createBuild } from '../game/build';
import { VERB_PRESETS } from '../game/catalog';
import type { Draft } from '../game/draft';
import { asIds, asList, asObject, asText } from '../game/edits/keys';
import { labelsOf } from '../game/labels';
import { makeNotation } from './notation';
import type { Change, ChangeKind } from './suggestion';

/** One value of a proposal, in English. */
export interface Row {
  label: string;
  value: string;
  /** What it replaces. */
  was?: string;
  reason?: string;
}

const UNSET = 'not set';
const choice = (label: string, choices: Record<string, string>): Slot => ({ type: 'choice', label, choices });
const SCOPE = choice('Belongs to', { player: 'each player', shared: 'everyone', card: 'each card' });

const ZONE_FIELDS: Slots = {
  scope: SCOPE,
  visibility: choice('Seen by', {
    all: 'everyone',
    owner: 'its owner',
    nobody: 'nobody',
    top: 'top card only',
  }),
  in_play: { type: 'flag', label: 'In play' },
  out_of_game: { type: 'flag', label: 'Out of the game' },
  shuffled: { type: 'flag', label: 'Shuffled at the start' },
};

const TRACKER_FIELDS: Slots = {
  scope: SCOPE,
  start: { type: 'count', label: 'Starts at' },
  reset: choice('Resets', { never: 'never', turn: 'after each turn', round: 'after each round' }),
};

/** What a suggestion may set on a verb, beside its preset's slots. */
export const BINDINGS: Slots = {
  phase_types: { type: 'phase', label: 'Phases' },
  requires: { type: 'condition', label: 'Requires' },
  play_costs: { type: 'costs', label: 'Costs' },
  uses_per_turn: { type: 'count', label: 'Uses each turn' },
};

/** What a suggestion may set on an ability, beside its kind, label and effects. */
export const ABILITY_FIELDS: Slots = {
  on: { type: 'event', label: 'when' },
  self: { type: 'flag', label: 'about this card only:' },
  zones: { type: 'zones', label: 'while in' },
  if: { type: 'condition', label: 'if' },
  requires: { type: 'condition', label: 'if' },
  costs: { type: 'costs', label: 'paying' },
  uses_per_turn: { type: 'count', label: 'uses each turn:' },
};

export const RULE_FIELDS: Slots = {
  verb: { type: 'verb', label: '' },
  choice: { type: 'design', label: 'when asked by' },
  card: { type: 'design', label: '' },
  ability: { type: 'ability', label: 'ability' },
  option: { type: 'literal', label: 'pick' },
  player: { type: 'player', label: 'at' },
  max_owned: { type: 'count', label: 'until you own' },
  when: { type: 'condition', label: 'if' },
};

const EFFECTS: Slot = { type: 'effects', label: '' };
const ABILITY_KINDS = {
  played: 'When played',
  activated: 'Activated',
  triggered: 'Triggered',
  passive: 'Passive',
};

/** Gives the rows of a change to `draft`, whose labels it uses. */
export function describer(draft: Draft): (change: Change, before: unknown, after: unknown) => Row[] {
  const build = createBuild(labelsOf(draft));

  function english(slot: Slot, value: unknown): string {
    if ((value ?? slot.default) === undefined) return UNSET;
    if (slot.type === 'phase' && Array.isArray(value))
      return (
        asIds(value)
          .map((id) => build.label('phase', id))
          .join(', ') || 'all'
      );
    const { text, many } = readSlot(slot, value, '', build);
    return text === '' || text.includes('?')
      ? makeNotation(value)
      : slot.type === 'card_filter'
        ? (many ?? text)
        : text;
  }

  function fieldRows(slots: Slots, after: JsonObject, before?: JsonObject, reasons = {}): Row[] {
    return Object.entries(slots).flatMap(([name, slot]) => {
      const value = english(slot, own(after, name));
      const was = before && english(slot, own(before, name));
      const reason = own<string>(reasons, name);
      if (value === UNSET && (was ?? UNSET) === UNSET) return [];
      return { label: slot.label, value, was: was === value ? undefined : was, reason };
    });
  }

  const clauses = (slots: Slots, entry: JsonObject): string[] =>
    fieldRows(slots, entry).map(({ label, value }) => `${label} ${value}`.trim());

  function verbRows({ reasons }: Change, after: JsonObject, before?: JsonObject): Row[] {
    const [now, old] = [after, before].map((verb) => asObject(verb?.authored));
    const [preset, oldPreset] = [now, old].map((authored) => VERB_PRESETS.get(asText(authored.preset)));
    const same = preset === oldPreset;
    const relabelled = before && !sameJson(before.label, after.label);
    return [
      ...(relabelled
        ? [{ label: 'Name', value: asText(after.label), was: asText(before.label) || UNSET }]
        : []),
      {
        label: 'Preset',
        value: preset?.label ?? asText(now.preset),
        was: before && !same ? (oldPreset?.label ?? 'custom steps') : undefined,
      },
      ...fieldRows(
        preset?.slots ?? {},
        asObject(now.params),
        before && same ? asObject(old.params) : undefined,
        reasons,
      ),
      ...fieldRows(BINDINGS, after, before, reasons),
      ...(after.enabled === false ? [{ label: 'Enabled', value: 'no' }] : []),
    ];
  }

  function abilityRow(entry: unknown): Row {
    const ability = asObject(entry);
    const kind = own(ABILITY_KINDS, asText(ability.kind)) ?? ABILITY_KINDS.played;
    const lead = clauses(ABILITY_FIELDS, ability).join(', ');
    const effects = english(EFFECTS, ability.effects ?? []);
    const label = ability.label ? `${asText(ability.label)} (${kind.toLowerCase()})` : kind;
    return { label, value: capitalize(lead ? `${lead}: ${effects}` : effects) };
  }

  function cardRows(_: Change, after: JsonObject, before?: JsonObject): Row[] {
    const abilities = asList(after.abilities);
    const keywords = entriesOf(after.keywords).map(([id, given]) =>
      [build.label('keyword', id), ...Object.values(asObject(given)).map(makeNotation)].join(' '),
    );
    const gone = asList(before?.abilities).filter(
      (old) => !abilities.some((ability) => sameJson(ability, old)),
    );
    return [
      ...(after.text ? [{ label: 'Its text', value: asText(after.text) }] : []),
      ...(keywords.length > 0 ? [{ label: 'Keywords', value: keywords.join(', ') }] : []),
      ...abilities.map(abilityRow),
      ...gone.map(abilityRow).map(({ label, value }) => ({ label, value: 'removed', was: value })),
    ];
  }

  const strategyRows = ({ reasons = {} }: Change, { rules }: JsonObject): Row[] =>
    asList(rules).map((rule, index) => ({
      label: `Rule ${index + 1}`,
      value: capitalize(clauses(RULE_FIELDS, asObject(rule)).join(' · ')),
      reason: reasons[index],
    }));

  const describers: Record<ChangeKind, typeof verbRows> = {
    zone: (_, after) => fieldRows(ZONE_FIELDS, after),
    tracker: (_, after) => fieldRows(TRACKER_FIELDS, after),
    verb: verbRows,
    card: cardRows,
    strategy: strategyRows,
  };
  return (change, before, after) =>
    describers[change.kind](change, asObject(after), before === undefined ? undefined : asObject(before));
}
