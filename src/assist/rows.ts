import { capitalize } from '../fx/english';
import type { Field, Fields, FieldType } from '../fx/fields';
import { entriesOf, own, sameJson, type JsonObject } from '../fx/json';
import { readSlot } from '../fx/read-slots';
import type { SlotType } from '../fx/slots';
import { createBuild } from '../game/build';
import { VERB_PRESETS } from '../game/catalog';
import type { Draft } from '../game/draft';
import { asIds, asList, asObject, asText } from '../game/edits/keys';
import { ABILITY_FIELDS, ABILITY_KIND_ENGLISH, EFFECTS } from '../game/format/cards';
import { RULE_FIELDS, TRACKER_FIELDS, VERB_BINDINGS, ZONE_FIELDS } from '../game/format/entries';
import { labelsOf } from '../game/labels';
import type { Change, ChangeKind } from './suggestion';
import { writeValue } from './typed-values';

/** One value of a proposal, in English. */
export interface ProposalRow {
  label: string;
  value: string;
  /** What it replaces. */
  was?: string;
  reason?: string;
}

const UNSET = 'not set';

/** The fields that change rules, without their defaults: a row is about what a suggestion says. */
function settingsOf(fields: Fields, isSetting: (field: Field) => unknown = () => true): Fields {
  const settings = Object.entries(fields).filter(([, field]) => !field.presentation && isSetting(field));
  return Object.fromEntries(settings.map(([key, field]) => [key, { ...field, default: undefined }]));
}

/** What a suggestion may set on a verb, beside its preset's slots. The hints for bots follow the preset. */
export const BINDINGS = settingsOf(VERB_BINDINGS, ({ shown }) => shown);
/** What it may set on an ability, beside its kind, label and effects: the fields that depend on the kind. */
export const ABILITY_SETTINGS = settingsOf(ABILITY_FIELDS, ({ when }) => when);

/** The fields of sections that read like a preset's slot. */
const SLOT_TYPE_OF: Partial<Record<FieldType, SlotType>> = {
  whole: 'count',
  uses: 'count',
  raiser: 'design',
};

/** Gives the rows of a change to `draft`, whose labels it uses. */
export function describer(draft: Draft): (change: Change, before: unknown, after: unknown) => ProposalRow[] {
  const build = createBuild(labelsOf(draft));

  function english(slot: Field, value: unknown): string {
    if ((value ?? slot.default) === undefined) return UNSET;
    if (slot.type === 'phases')
      return (
        asIds(value)
          .map((id) => build.label('phase', id))
          .join(', ') || 'all'
      );
    if (slot.fields) return clauses(slot.fields, asObject(value)).join(', ');
    const type = SLOT_TYPE_OF[slot.type] ?? (slot.type as SlotType);
    const { text, many } = readSlot({ ...slot, type }, value, '', build);
    return text === '' || text.includes('?')
      ? writeValue(value)
      : slot.type === 'card_filter'
        ? (many ?? text)
        : text;
  }

  function fieldRows(slots: Fields, after: JsonObject, before?: JsonObject, reasons = {}): ProposalRow[] {
    return Object.entries(slots).flatMap(([name, slot]) => {
      const value = english(slot, own(after, name));
      const was = before && english(slot, own(before, name));
      const reason = own<string>(reasons, name);
      if (value === UNSET && (was ?? UNSET) === UNSET) return [];
      return { label: slot.label, value, was: was === value ? undefined : was, reason };
    });
  }

  /** A verb or a card needs no word before its name. */
  const clauses = (slots: Fields, entry: JsonObject): string[] =>
    fieldRows(slots, entry).map(({ label, value }) =>
      [RULE_FIELDS.verb.label, RULE_FIELDS.card.label].includes(label as never)
        ? value
        : `${label.toLowerCase()} ${value}`,
    );

  function verbRows({ reasons }: Change, after: JsonObject, before?: JsonObject): ProposalRow[] {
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

  function abilityRow(entry: unknown): ProposalRow {
    const ability = asObject(entry);
    const kind = own(ABILITY_KIND_ENGLISH, asText(ability.kind)) ?? ABILITY_KIND_ENGLISH.played;
    const lead = clauses(ABILITY_SETTINGS, ability).join(', ');
    const effects = english(EFFECTS, ability.effects ?? []);
    const label = ability.label ? `${asText(ability.label)} (${kind.toLowerCase()})` : kind;
    return { label, value: capitalize(lead ? `${lead}: ${effects}` : effects) };
  }

  function cardRows(_: Change, after: JsonObject, before?: JsonObject): ProposalRow[] {
    const abilities = asList(after.abilities);
    const keywords = entriesOf(after.keywords).map(([id, given]) =>
      [build.label('keyword', id), ...Object.values(asObject(given)).map(writeValue)].join(' '),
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

  const strategyRows = ({ reasons = {} }: Change, { rules }: JsonObject): ProposalRow[] =>
    asList(rules).map((rule, index) => ({
      label: `Rule ${index + 1}`,
      value: capitalize(clauses(RULE_FIELDS, asObject(rule)).join(' · ')),
      reason: reasons[index],
    }));

  const describers: Record<ChangeKind, typeof verbRows> = {
    zone: (_, after) => fieldRows(settingsOf(ZONE_FIELDS), after),
    tracker: (_, after) => fieldRows(settingsOf(TRACKER_FIELDS), after),
    verb: verbRows,
    card: cardRows,
    strategy: strategyRows,
  };
  return (change, before, after) =>
    describers[change.kind](change, asObject(after), before === undefined ? undefined : asObject(before));
}
