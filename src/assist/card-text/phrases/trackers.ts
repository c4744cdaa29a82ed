/* Phrases for gaining, losing and dealing damage. */
import { own, type JsonObject } from '../../../fx/json';
import { asList } from '../../../game/edits/keys';
import type { Grammar, Parts } from '../grammar';
import type { Lexicon } from '../lexicon';
import { EARLIER, isPick, pickOf, pickedAmong } from '../pronouns';
import { addList } from './nouns';
import { addAmount, times } from './numbers';

import { LOOSE, pairs, sayer, type Say } from './saying';

function sayTrackers(lexicon: Lexicon, grammar: Grammar, say: Say): void {
  const { make } = lexicon;
  addList(grammar, 'either_amount', 'tracker_amount', 'or');
  grammar.add('plus_amount', '[+] <tracker_amount>');
  addList(grammar, 'plus_amounts', 'plus_amount', 'and');
  const verbs = {
    gain: '(gain|get|add|take|earn|score|receive|collect|produce|generate|give you|grant)',
    lose: '(lose)',
  };
  for (const [preset, verb] of Object.entries(verbs)) {
    const each = (amounts: unknown): JsonObject[] => pairs(amounts).map((params) => make(preset, params));
    say(
      `${verb} <amounts:${preset === 'gain' ? 'plus_amounts' : 'amounts'}>`,
      ({ amounts }, { tokens }) =>
        // To "take 2 life" might be to lose it.
        !(
          tokens[0].stem === 'take' && pairs(amounts).some(({ tracker }) => tracker === lexicon.role('life'))
        ) && each(amounts),
    );
    say(
      `${verb} <amounts> <times:per>`,
      ({ amounts, times }) => asList(amounts).length > 1 && make('repeat', { times, effects: each(amounts) }),
    );
    say(
      `${verb} [either] <amounts:either_amount>`,
      ({ amounts }) =>
        asList(amounts).length > 1 &&
        make('choose_one', { options: each(amounts).map((effect) => ({ effects: [effect] })) }),
    );
  }
  // The tracker is the one that was last gained.
  say(
    '(gain|get|deal|add) (<amount:integer> (more|extra)|(another|a (additional|extra)) <amount:integer>)',
    ({ amount }, { tokens }) =>
      make('gain', { tracker: tokens[0].stem === 'deal' ? lexicon.role('attack') : EARLIER, amount }),
  );
  grammar.add('same_gain', '(gain|get|deal|heal) <amount:integer>', ({ amount }, { tokens: [{ stem }] }) => [
    make('gain', {
      tracker: own({ deal: lexicon.role('attack'), heal: lexicon.role('life') }, stem) ?? EARLIER,
      amount,
    }),
  ]);
  say(
    '(gain|get) <tracker_amount> \\( [or] <other:integer> [instead] if <condition> \\)',
    ({ tracker_amount, other, condition }) => {
      const [usual] = pairs([tracker_amount]);
      return (
        typeof usual.amount === 'number' &&
        make('if', {
          condition,
          then: [make('gain', { ...usual, amount: other })],
          else: [make('gain', usual)],
        })
      );
    },
  );
  say('(gain|get) <tracker_amount> [,] plus <integer> [more] <per>', ({ tracker_amount, integer, per }) => {
    const [first] = pairs([tracker_amount]);
    return [make('gain', first), make('gain', { ...first, amount: times(lexicon, integer, per) })];
  });
  // What lasts for a turn anyway needs no words for that.
  say(
    '[gain|get|add] [+] <tracker_amount> (this turn|to your pool)',
    ({ tracker_amount }, { tokens }) => {
      const [params] = pairs([tracker_amount]);
      return (
        lexicon.isPool(params.tracker) &&
        (tokens[0].word === '+' || /^(gain|get|add)$/.test(tokens[0].stem)) &&
        make('gain', params)
      );
    },
    { cost: 2 },
  );
  grammar.add(
    'gains',
    '<tracker> [:] <amount:integer>',
    (parts) => (lexicon.isPool(parts.tracker) ? [make('gain', parts)] : undefined),
    { cost: 2 },
  );
  // With no verb at all, an amount is gained.
  grammar.add('gains', '[<before:gains> (,|[,] and|+)] <tracker_amount>', ({ before, tracker_amount }) => [
    ...asList(before),
    make('gain', pairs([tracker_amount])[0]),
  ]);
  grammar.add(
    'gains',
    '<before:gains> <after:gains>',
    ({ before, after }, { tokens }) =>
      asList(after).length === 1 &&
      tokens.at(-1)!.isIcon &&
      new Set([...asList(before), ...asList(after)].map((gain) => JSON.stringify(gain))).size >
        asList(before).length
        ? [...asList(before), ...asList(after)]
        : undefined,
    LOOSE,
  );
  say('get <signed_tracker_amount>', ({ signed_tracker_amount: pair }) => make('gain', pairs([pair])[0]));
  say('(<tracker> [:] +|(increase|raise) [your] <tracker> by) <amount:integer>', (parts) =>
    make('gain', parts),
  );
  say('(<tracker> [:] -|(decrease|reduce|lower) [your] <tracker> by) <amount:integer>', (parts) =>
    make('lose', parts),
  );
  say('(decrease|reduce|lower) <owner:whose> <tracker> by <amount:integer>', (parts) => make('lose', parts));
  say('lose all [[of] your] <tracker>', ({ tracker }) => make('set_tracker', { tracker, value: 0 }));
  say('double your <tracker>', ({ tracker }) =>
    make('gain', { tracker, amount: make('tracker_value', { tracker }) }),
  );
  say(
    '(steal|take) <integer> <tracker> from <player:other_player> | steal <integer> <tracker>',
    ({ integer, tracker, player = lexicon.hasOneRival ? 'opponents' : pickOf('opponents') }) => {
      const owner = isPick(player) ? EARLIER : player;
      const amount = make('combine', {
        op: 'min',
        values: [integer, make('tracker_value', { tracker, owner })],
      });
      const then = [make('gain', { tracker, amount }), make('lose', { tracker, amount, owner })];
      if (isPick(player)) return make('choose_player', { players: pickedAmong(player), then });
      return lexicon.isOne(player) && then;
    },
  );
}

function sayDamage(lexicon: Lexicon, grammar: Grammar, say: Say): void {
  const { make } = lexicon;
  const tracker = lexicon.role('life');
  grammar.add('damage', '[point of] (damage|dmg)', () => tracker);
  addAmount(lexicon, grammar, 'harm', 'damage');
  const harm = ({ harm: pair }: Parts, owner?: unknown): JsonObject =>
    make('lose', { tracker, amount: asList(pair)[0], owner });
  const DEAL = '[this [card]] (deal|inflict|do)';
  // Where attacks are made from a pool, damage with no target goes into it.
  const pooled = ({ harm: pair }: Parts): JsonObject =>
    make('gain', { tracker: lexicon.role('attack'), amount: asList(pair)[0] });
  grammar.add(
    'blow',
    `${DEAL} <harm> | (hit|attack|strike) for <integer> [<damage>]`,
    ({ harm: pair, integer }) => pair ?? [integer],
  );
  say('<harm:blow>', (parts) =>
    lexicon.has('attack')
      ? pooled(parts)
      : harm(parts, lexicon.hasOneRival ? 'opponents' : pickOf('opponents')),
  );
  if (lexicon.has('attack')) {
    say('(gain|add|+) <harm>', pooled, LOOSE);
    grammar.add(
      'gains',
      '[<before:gains> (,|[,] and|+)] <harm>',
      (parts) => [...asList(parts.before), pooled(parts)],
      LOOSE,
    );
  }
  say('(hit|attack|strike|damage) <anyone> for <integer> [<damage>]', ({ anyone, integer }) =>
    harm({ harm: [integer] }, anyone),
  );
  say(`[${DEAL}] <harm> (to|on|against) <anyone>`, (parts) => harm(parts, parts.anyone));
  say(`${DEAL} <harm> to <anyone> <per>`, ({ harm: pair, anyone, per }) =>
    harm({ harm: [make('arithmetic', { a: asList(pair)[0], op: '*', b: per })] }, anyone),
  );
  say(`${DEAL} <harm> to <cards:in_play>`, ({ harm: pair, cards }) =>
    make('add_counter', { tracker: lexicon.role('damage'), amount: asList(pair)[0], cards }),
  );
  say('(take|suffer|receive) <harm>', (parts) => harm(parts));
  say(
    '(heal|restore|recover|regain) [(you|yourself) [for]|for] (<amount:integer> [damage]|<tracker_amount>)',
    ({ amount, tracker_amount }, { tokens }) => {
      const params = tracker_amount ? pairs([tracker_amount])[0] : { tracker, amount };
      return (
        (tokens[0].stem === 'heal' ? params.tracker === tracker : Boolean(tracker_amount)) &&
        make('gain', params)
      );
    },
  );
  say('(lose|be (out of|eliminated from)) the game | be eliminated', () => make('eliminate'));
  say('be (out of|eliminated from) the round', () => make('eliminate', { until: 'round' }));
}

export function addTrackerPhrases(lexicon: Lexicon, grammar: Grammar): void {
  const say = sayer(grammar);
  sayTrackers(lexicon, grammar, say);
  sayDamage(lexicon, grammar, say);
}
