import { entriesOf, isObject, withoutUndefined, type JsonObject } from '../../fx/json';
import { asList, asObject } from '../../game/edits/keys';
import { labelOf, objectAt } from './ids';
import { quoted, someOf } from './remarks';
import { FEEDS, kindOf, MEMORY, rememberedRoles, targetOf, type FeedId, type Role } from './roles';

/** Columns feed one ability of their own, so that the abilities built by hand are never touched. */
const isFed = (ability: unknown): ability is JsonObject => isObject(ability) && ability.id === MEMORY;

function feedOf(role: Role): { preset: string; slot: string; fixed: JsonObject } {
  const feed: { preset: string; slot: string; owner?: string } = FEEDS[role.split(':')[1] as FeedId];
  return { ...feed, fixed: withoutUndefined({ tracker: targetOf(role) || undefined, owner: feed.owner }) };
}

function findEffect(abilities: JsonObject[], role: Role): JsonObject | undefined {
  const { preset, fixed } = feedOf(role);
  return abilities
    .flatMap((ability) => asList(ability.effects))
    .filter(isObject)
    .find((effect) => {
      const authored = objectAt(effect, 'authored');
      const { tracker, owner } = objectAt(authored, 'params');
      return authored.preset === preset && tracker === fixed.tracker && (!tracker || owner === fixed.owner);
    });
}

const fedEffect = (card: JsonObject, role: Role): JsonObject | undefined =>
  findEffect(asList(card.abilities).filter(isFed), role);

/** Whether playing the card does the same from a column and from an ability built by hand. */
export function isFedTwice(card: JsonObject, role: Role): boolean {
  const byHand = asList(card.abilities)
    .filter(isObject)
    .filter(({ id, kind = 'played' }) => id !== MEMORY && kind === 'played');
  return Boolean(fedEffect(card, role) && findEffect(byHand, role));
}

/** A warning for each column whose effect some cards also have in their own abilities. */
export function doubtDoubledFeeds(game: JsonObject): string[] {
  return [...rememberedRoles(game)].flatMap(([heading, role]) => {
    const labels = entriesOf(kindOf(role) === 'effect' ? game.cards : {}).flatMap(([id, card]) =>
      isFedTwice(asObject(card), role) ? quoted(labelOf(id, card)) : [],
    );
    return labels.length > 0
      ? `The column ${quoted(heading)} and the text both give this effect to ${someOf(labels)}, so it happens twice. If the text only repeats the column, leave the column out.`
      : [];
  });
}

const paramsOf = (effect: JsonObject): JsonObject => objectAt(objectAt(effect, 'authored'), 'params');

export function fedAmount(card: JsonObject, role: Role): unknown {
  const effect = fedEffect(card, role);
  return effect && (paramsOf(effect)[feedOf(role).slot] ?? 1);
}

/** Changes the card in place. An amount of 0 removes the effect. */
export function feedEffect(card: JsonObject, role: Role, amount: number): void {
  const { preset, slot, fixed } = feedOf(role);
  const old = fedEffect(card, role);
  if (!old && amount === 0) return;
  const abilities = asList(card.abilities);
  const ability: JsonObject = abilities.find(isFed) ?? { id: MEMORY };
  const fresh = { authored: { preset, params: { ...(old && paramsOf(old)), ...fixed, [slot]: amount } } };
  const before = asList(ability.effects);
  const effects = old
    ? before.flatMap((effect) => (effect !== old ? [effect] : amount === 0 ? [] : [fresh]))
    : [...before, fresh];
  ability.effects = effects;
  const all = abilities.includes(ability) ? abilities : [ability, ...abilities];
  card.abilities = all.filter((each) => each !== ability || effects.length > 0);
}

export const hasAbilities = (card: JsonObject): boolean =>
  asList(card.abilities).length > 0 || Object.keys(objectAt(card, 'keywords')).length > 0;
