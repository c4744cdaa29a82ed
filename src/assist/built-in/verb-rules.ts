import { use } from '../../game/edits/presets';
import type { Values } from './fill';
import { fromBrief, type Plan } from './plan';
import { allowance, phaseNamed, playVerbs } from './play-rules';
import { idsIn, mentionsIn } from './survey';
import { NUMBER, numberOf, plain } from './words';
import type { Workshop } from './workshop';

type Rule = (shop: Workshop) => Plan[];

const PARTING = /\b(scrap|sacrifice|trash|banish|exile)\b/;
const HAND_LIMIT = new RegExp(
  `\\b(?:hold|hand (?:limit|size)(?: of| is)?)(?: at most| up to| only)? (${NUMBER})\\b`,
  'i',
);
const NUMBER_LIST = /\d{1,6}(?:(?:, ?| ?\/ ?|,? or |,? and )\d{1,6}){2,}/;
const RISING_REWARDS = [1, 3, 6, 10, 15];

function handLimit({ survey, roles: { hand } }: Workshop): Values {
  const sentence = survey.says(HAND_LIMIT) ?? '';
  const limit = numberOf(HAND_LIMIT.exec(sentence)?.[1] ?? '0');
  if (!hand || limit < 2) return {};
  const held = use('count_cards', { cards: { zones: [hand.id] } });
  return { requires: [use('compare', { a: held, op: '<', b: limit }), fromBrief(sentence)] };
}

/** A verb that only a word in the brief can call for. */
const briefed =
  (pattern: RegExp, plan: Omit<Plan, 'reason'>, isPossible: (shop: Workshop) => unknown = () => true): Rule =>
  (shop) => {
    const sentence = shop.survey.says(pattern);
    return sentence && isPossible(shop) ? [{ ...plan, reason: fromBrief(sentence) }] : [];
  };

const acquire: Rule = (shop) => {
  const { survey, roles } = shop;
  const { market, cost, currency, buys } = roles;
  const sentence = survey.says(/\b(buy|buying|purchase)\b/i);
  if (market ? !cost || !(currency ?? sentence) : !sentence) {
    const reason = `${market?.reason} Nothing prices its cards.`;
    return market ? [{ id: 'take', label: 'Take', preset: 'take', reason, bindings: handLimit(shop) }] : [];
  }
  const bindings = phaseNamed(shop, 'buy', 'market', 'purchase');
  if (buys) bindings.play_costs = allowance(buys.id, survey.label('tracker', buys.id));
  const reason = sentence
    ? fromBrief(sentence)
    : 'There are cards with a cost in a shared zone, and a tracker to pay from.';
  const keeps = !roles.discard && (roles.play ?? roles.hand);
  const slots: Values = keeps
    ? { to: [keeps.id, 'There is no discard pile for bought cards to go to.'] }
    : {};
  return [{ id: 'buy', label: 'Buy', preset: 'buy', reason, slots, bindings }];
};

export function saleSlots({ survey, roles: { suit, discard, trash } }: Workshop): Values {
  const sentence = survey.says(NUMBER_LIST) ?? '';
  const stated = NUMBER_LIST.exec(sentence)?.[0].match(/\d+/g)?.map(Number);
  const table = stated ?? RISING_REWARDS;
  const reward = use('lookup_table', { value: use('result', { name: 'sold' }), table });
  return {
    ...(!discard && trash && { to: [trash.id, trash.reason] }),
    ...(suit && { kind: [suit.id, suit.reason] }),
    max: [table.length, 'A larger set would earn no more.'],
    reward: [
      reward,
      stated ? fromBrief(sentence) : 'A guess: rewards that rise make larger sets worth the wait.',
    ],
  };
}

const sell: Rule = (shop) =>
  briefed(/\b(sell|meld|cash in|(score|trade in|turn in) (a |your )?sets?)\b/i, {
    id: 'sell',
    label: 'Sell a set',
    preset: 'sell_set',
    slots: saleSlots(shop),
  })(shop);

const draw: Rule = (shop) => {
  const { survey, roles } = shop;
  const { deck, hand, market, trick } = roles;
  const isAutomatic =
    idsIn(survey.byTurns, ['draw', 'deal'], 'to').length > 0 || (hand && survey.game.zones[hand.id].refill);
  const offered = survey.says(/\b(or|else|otherwise|may|either),? draw\b|\bdraw\b[^.]*, or\b/i);
  if (!deck || !hand || isAutomatic || (!offered && (market || trick || survey.game.round_setup.length > 0)))
    return [];
  const reason = offered
    ? fromBrief(offered)
    : `Nothing else brings cards from ${survey.label('zone', deck.id)} during a turn.`;
  return [
    {
      id: 'draw',
      label: 'Draw',
      preset: 'draw',
      reason,
      bindings: { ...handLimit(shop), ...phaseNamed(shop, 'draw') },
    },
  ];
};

const attack: Rule = (shop) => {
  const { attack: pool, life, defense, play, power } = shop.roles;
  if (!pool || !life) return [];
  const bindings = phaseNamed(shop, 'attack', 'combat');
  const reason = `${life.reason} ${shop.survey.label('tracker', pool.id)} is there to lower it.`;
  const plans: Plan[] = [
    { id: 'attack_opponent', label: 'Attack', preset: 'spend_pool_at_player', reason, bindings },
  ];
  if (!defense || !play || power) return plans;
  const why = `Some cards have “${shop.survey.label('attribute', defense.id)}”, so they can be attacked in play.`;
  return [
    ...plans,
    { id: 'attack_card', label: 'Attack a card', preset: 'spend_pool_at_card', reason: why, bindings },
  ];
};

const fight: Rule = (shop) => {
  const { survey, roles } = shop;
  const { power, life, damage, play } = roles;
  if (!power || !play) return [];
  const fighters = survey.cards.filter(({ attributes }) => power.id in attributes);
  const tags = [...new Set(fighters.map(({ type }) => type))];
  const isMixed = fighters.length < survey.cards.length && !tags.includes(undefined);
  const having = `have “${survey.label('attribute', power.id)}”`;
  const only: Values = isMixed ? { filter: [{ tags }, `Only these ${having}.`] } : {};
  const bindings = phaseNamed(shop, 'attack', 'combat', 'battle');
  const plans: Plan[] = [];
  if (damage) {
    const slots = isMixed ? { ...only, target_filter: only.filter } : {};
    plans.push({
      id: 'fight',
      label: 'Fight',
      preset: 'fight',
      reason: `Cards ${having}, and can be wounded.`,
      slots,
      bindings,
    });
  }
  if (life)
    plans.push({
      id: 'strike',
      label: 'Strike',
      preset: 'strike_player',
      reason: `Cards ${having}. ${life.reason}`,
      slots: only,
      bindings,
    });
  if (plans.length > 0 && !survey.all.some(({ preset }) => preset === 'ready'))
    shop.note(
      'Attacking exhausts a card, and nothing readies it again. Add a Ready effect to the start of the turn.',
    );
  return plans;
};

function activatedAbilities({ survey }: Workshop): { parting: string[]; others: number } {
  const activated = survey.cards.flatMap(({ abilities }) =>
    abilities.filter(({ kind }) => kind === 'activated'),
  );
  const parting = activated.flatMap(({ id, label = '' }) =>
    id && PARTING.test(plain(`${id} ${label}`)) ? id : [],
  );
  return { parting: [...new Set(parting)], others: activated.length - parting.length };
}

export function partingSlots(shop: Workshop): Values {
  const { parting } = activatedAbilities(shop);
  return parting.length > 0 ? { abilities: [parting, 'Cards have activated abilities of this name.'] } : {};
}

const abilities: Rule = (shop) => {
  const { parting, others } = activatedAbilities(shop);
  const reason = 'Cards have an ability that is paid for with the card itself.';
  const scrap = { id: 'scrap', label: 'Scrap', preset: 'scrap_this', reason, slots: partingSlots(shop) };
  const activate = {
    id: 'activate',
    label: 'Activate',
    preset: 'activate',
    reason: 'Cards have activated abilities.',
  };
  return [...(others > 0 ? [activate] : []), ...(parting.length > 0 ? [scrap] : [])];
};

/** A pool that nothing else would spend goes towards winning. */
const convert: Rule = ({ survey, roles }) => {
  const { score, pools, currency, attack: pool, life, market, cost, actions, buys } = roles;
  const spent = [cost && currency, life && pool, actions, buys, score].map((role) => role?.id);
  const spare = pools.find((id) => !spent.includes(id));
  if (
    !score ||
    !spare ||
    (market && cost && !currency) ||
    idsIn(survey.all, ['tracker_value'], 'tracker').includes(spare)
  )
    return [];
  const [from, to] = [spare, score.id].map((id) => survey.label('tracker', id));
  const slots: Values = { from: [spare, `Nothing else spends ${from}.`], to: [score.id, score.reason] };
  return [
    {
      id: 'convert',
      label: `Gain ${to}`,
      preset: 'convert',
      reason: `Nothing else spends ${from}. The rate is a guess.`,
      slots,
    },
  ];
};

const cardsNever =
  (preset: string) =>
  ({ survey }: Workshop): boolean =>
    !survey.all.some((effect) => effect.preset === preset);

const RULES: Rule[] = [
  playVerbs,
  draw,
  acquire,
  briefed(
    /\b(swap|exchange)\b/i,
    { id: 'exchange', label: 'Exchange', preset: 'exchange' },
    ({ roles }) => roles.market,
  ),
  sell,
  attack,
  fight,
  abilities,
  convert,
  briefed(
    /\b(or|may|can) discard\b/i,
    { id: 'discard', label: 'Discard', preset: 'discard' },
    cardsNever('discard'),
  ),
  briefed(
    /\b(trash|scrap|banish|exile) (a|one|any) card/i,
    { id: 'trash', label: 'Trash', preset: 'trash' },
    cardsNever('trash'),
  ),
  briefed(/\b(or|may|can|else) pass\b/i, { id: 'pass', label: 'Pass', preset: 'pass' }),
  briefed(/\b(concede|resign|surrender)\b/i, { id: 'concede', label: 'Concede', preset: 'concede' }),
];

const FLOW = ['pass', 'concede'];
/** With no price, these could be done for ever in one turn. */
const FREE = ['draw', 'take', 'exchange', 'trash', 'discard'];

/** A game with nothing to build up within a turn takes one action at a time. */
function takesOneAction({ survey, roles }: Workshop, plans: Plan[]): boolean {
  const combines = plans.some(({ preset }) =>
    ['fight', 'strike_player', 'activate', 'scrap_this'].includes(preset),
  );
  const several = survey.says(/\b(any number of|as many|play (all|your hand))\b/i);
  return roles.pools.length === 0 && !combines && !several;
}

/** Every verb that the game seems to need, and a way for its turns to end. */
export function planVerbs(shop: Workshop): Plan[] {
  const plans = RULES.flatMap((rule) => rule(shop));
  const open = shop.survey.game.phases.filter(({ automatic }) => !automatic).length;
  if (open === 0) return [];
  const byPhase = open > 1 || mentionsIn(shop.survey.game, 'verb').includes('end_phase');
  const end = { preset: byPhase ? 'end_phase' : 'end_turn', label: open > 1 ? 'End phase' : 'End turn' };
  if (takesOneAction(shop, plans)) {
    const why = `Nothing builds up within a turn, so one action ends the ${open > 1 ? 'phase' : 'turn'}.`;
    const drawsFirst = shop.survey.says(/\bdraw\b[^.]*\b(then|and) (play|discard)\b/i);
    return plans.map((plan) => {
      if (FLOW.includes(plan.preset)) return plan;
      if (plan.preset === 'draw' && drawsFirst && open === 1)
        return { ...plan, bindings: { ...plan.bindings, uses_per_turn: [1, fromBrief(drawsFirst)] } };
      const [before = [], reason = ''] = plan.slots?.then ?? [];
      return {
        ...plan,
        slots: { ...plan.slots, then: [[before, use(end.preset)].flat(), `${reason} ${why}`.trim()] },
      };
    });
  }
  const once: Values = { uses_per_turn: [1, 'It costs nothing, so it needs a limit.'] };
  const limited = plans.map((plan) =>
    FREE.includes(plan.preset) ? { ...plan, bindings: { ...plan.bindings, ...once } } : plan,
  );
  return [
    ...limited,
    {
      ...end,
      id: end.preset,
      reason: 'A turn holds several actions, so players must say when they are done.',
    },
  ];
}
