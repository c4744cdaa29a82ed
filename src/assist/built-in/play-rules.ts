import type { JsonObject } from '../../fx/json';
import { asIds, asObject } from '../../game/edits/keys';
import { use } from '../../game/edits/presets';
import { listed } from '../../lab/figures';
import type { Reasoned, Values } from './fill';
import { fromBrief, type Plan } from './plan';
import { idsIn, mentionsIn, type SurveyedCard } from './survey';
import { placeOf, plain } from './words';
import type { Workshop } from './workshop';

const ONE_SHOT = /\b(spell|event|instant|sorcery|tactic|trick)\b/;
const PLAYING = /\b(play|plays|playing|cast|summon|deploy|lay)\b/i;

const anyOf = (conditions: JsonObject[]): JsonObject =>
  conditions.length === 1 ? conditions[0] : use('any', { conditions });
const doesSomething = ({ abilities }: SurveyedCard): boolean =>
  abilities.some(({ kind, effects }) => kind === 'played' && effects.length > 0);

/** Following suit. The first card is told apart by a tag that the rules read and nothing gives, or else by its place. */
function trickSlots({ survey, roles }: Workshop): Values | undefined {
  const { trick, suit, hand } = roles;
  if (!trick) return undefined;
  const { game, cards, all, says, label } = survey;
  const given = [...cards.flatMap(({ tags }) => tags), ...idsIn(all, ['add_tag'], 'tags'), 'exhausted'];
  const led = mentionsIn({ phases: game.phases, triggers: game.triggers }, 'tag', 'tags').find(
    (tag) => !given.includes(tag),
  );
  const isShared = game.zones[trick.id].scope === 'shared';
  const slots: Values = { to: [trick.id, trick.reason] };
  if (led) {
    const first = isShared
      ? use('compare', { a: use('count_cards', { cards: { zones: [trick.id] } }), op: '==', b: 1 })
      : use('zone_empty', { zones: [trick.id], owner: 'others' });
    const tagging = use('if', { condition: first, then: [use('add_tag', { tags: [led], until: 'never' })] });
    slots.then = [
      [tagging],
      `The rules look for a card tagged ${label('tag', led)}, and nothing else gives that tag.`,
    ];
  }
  const follows = says(/\bfollow/i);
  if (follows && suit && hand && (led || isShared)) {
    const lead = led ? { owner: 'all', filter: { tags: [led] } } : { count: 1, pick: 'bottom' };
    const matches = use('matches_card', { cards: { zones: [trick.id], ...lead }, attribute: suit.id });
    const cannot = use('zone_empty', { zones: [hand.id], filter: { condition: matches } });
    slots.filter = [{ condition: anyOf([matches, cannot]) }, fromBrief(follows)];
  }
  return slots;
}

/** Matching the top of a pile, by the attributes that the brief names. */
function matchingSlots({ survey, roles: { discard, suit } }: Workshop): Values | undefined {
  const { game, labels, says } = survey;
  const sentence = says(/\b(play|lay|discard)\b.*\b(match|same (suit|colou?r|rank|number))/i);
  if (!sentence || !discard || game.zones[discard.id].scope !== 'shared') return undefined;
  const american = (text: string): string => text.replace(/colour/gi, 'color');
  const named = [...labels.attribute.keys()].filter(
    (name) => placeOf(american(name), american(sentence)) >= 0,
  );
  const attributes = named.length > 0 ? named : [suit?.id];
  const cards = { zones: [discard.id], count: 1 };
  const wild = [...labels.tag]
    .filter(([id, label]) => /\b(wild|joker)\b/.test(plain(`${id} ${label}`)))
    .map(([id]) => id);
  const conditions = [
    ...attributes.map((attribute) => use('matches_card', attribute ? { cards, attribute } : { cards })),
    ...(wild.length > 0 ? [use('has_tag', { tags: wild })] : []),
  ];
  return {
    to: [discard.id, `${discard.reason} Its top card is the one to match.`],
    filter: [{ condition: anyOf(conditions) }, fromBrief(sentence)],
  };
}

/** The open phase that is named after any of `names`, in a game that has several. */
export function phaseNamed({ survey }: Workshop, ...names: string[]): Values {
  const open = survey.game.phases.filter(({ automatic }) => !automatic);
  const phase = open.find(({ id, label = '' }) => names.some((name) => placeOf(name, `${id} ${label}`) >= 0));
  if (!phase || open.length < 2) return {};
  return { phase_types: [[phase.id], `The phase ${survey.label('phase', phase.id)} is named for it.`] };
}

export const allowance = (id: string, label: string): Reasoned => [
  [{ tracker: id, amount: 1 }],
  `${label} starts afresh each turn, so each use takes one.`,
];

/** Cards that use up an action, and the others, are played by different verbs. */
function byAllowance(shop: Workshop, play: Plan): Plan[] | undefined {
  const { survey, roles } = shop;
  const [tag] = [...survey.labels.tag].find((names) => names.map(plain).includes('action')) ?? [];
  if (!roles.actions) return undefined;
  const costs = { play_costs: allowance(roles.actions.id, survey.label('tracker', roles.actions.id)) };
  if (!tag) return [{ ...play, bindings: costs }];
  const others = survey.cards.filter((card) => doesSomething(card) && !card.tags.includes(tag));
  const types = [...new Set(others.flatMap(({ type, tags }) => type ?? tags.slice(0, 1)))];
  const forTags = (tags: string[], bindings: Values): Plan => {
    const kinds = listed(tags.map((id) => survey.label('tag', id)));
    const filter: Reasoned = [{ tags }, `${kinds} cards do something when played.`];
    return {
      ...play,
      id: `play_${tags[0]}`,
      label: `Play ${kinds}`,
      slots: { ...play.slots, filter },
      bindings,
    };
  };
  const actions = forTags([tag], { ...costs, ...phaseNamed(shop, 'action') });
  if (types.length === 0) return [actions];
  const free = forTags(types, phaseNamed(shop, ...types, 'buy'));
  const label = free.label.replace('Play', 'Play every');
  const reason = 'These cost nothing to play, so one click can play them all.';
  return [actions, { ...free, id: `${free.id}s`, label, preset: 'play_all', reason }, free];
}

/** Where nothing clears the play area, one-shot cards must go straight to the discard pile. */
function byPermanence({ survey, roles: { play: area, discard } }: Workshop, play: Plan): Plan[] | undefined {
  const { game, byTurns, label } = survey;
  const cleared = byTurns.flatMap(({ preset, params }) =>
    preset === 'move_cards' ? asIds(asObject(params.cards).zones) : [],
  );
  const tags = Object.keys(game.card_types).filter((id) => ONE_SHOT.test(plain(`${id} ${label('tag', id)}`)));
  if (!area || !discard || cleared.includes(area.id) || tags.length === 0) return undefined;
  const reason = `${listed(tags.map((id) => label('tag', id)))} cards act once, and nothing clears ${label('zone', area.id)}.`;
  const slots: Values = { ...play.slots, filter: [{ tags }, reason], to: [discard.id, discard.reason] };
  return [
    {
      ...play,
      slots: { ...play.slots, filter: [{ without_tags: tags }, 'The others have a verb of their own.'] },
    },
    { ...play, id: 'cast', label: 'Cast', reason, slots },
  ];
}

/** What playing takes in this game: where the card goes, which may be played, and what it costs. */
export function playSlots(shop: Workshop): Values {
  const { play, discard, currency, cost, market } = shop.roles;
  const slots = trickSlots(shop) ?? matchingSlots(shop) ?? {};
  if (!slots.to && !play && discard)
    slots.to = [discard.id, 'No zone is in play, so a played card is discarded.'];
  if (currency && cost && !market) {
    slots.currency = [currency.id, `${currency.reason} There is no market to spend it in.`];
    slots.cost = [cost.id, cost.reason];
  }
  return slots;
}

export function playVerbs(shop: Workshop): Plan[] {
  const { survey, roles } = shop;
  const sentence = survey.says(PLAYING);
  const active = survey.cards.some(doesSomething);
  const awaited = Object.values(survey.game.triggers).some(({ on }) => asObject(on).event === 'play');
  if (!sentence && !active && !awaited && !roles.play) return [];
  const reason = active
    ? 'Cards have abilities that work when they are played.'
    : sentence
      ? fromBrief(sentence)
      : 'The rules expect cards in play.';
  const play: Plan = { id: 'play', label: 'Play', preset: 'play_card', reason, slots: playSlots(shop) };
  return byAllowance(shop, play) ?? byPermanence(shop, play) ?? [play];
}
