/* What a sentence of card text can be: when an ability works, what it does, a keyword, or what the card is worth. */
import { own, withoutUndefined, type JsonObject } from '../../../fx/json';
import { asList, asObject } from '../../../game/edits/keys';
import { paramsIn } from '../../../game/edits/presets';
import { mentionsIn } from '../../built-in/survey';
import { literal, type Grammar, type Parts } from '../grammar';
import type { Lexicon } from '../lexicon';
import type { Need } from '../needs';
import { isStanding } from '../references';
import type { Effects } from '../dependents';
import { addActivations, addHeadings } from './activations';
import { addTimings, type Opening } from './timings';

export interface Said {
  opening?: Opening;
  effects?: Effects;
  /** How the effects hang on the sentence before. */
  link?: 'done' | 'they_did' | 'not_done' | 'unable' | 'otherwise' | 'instead';
  condition?: unknown;
  /** Its options are on the lines that follow. */
  opensChoice?: boolean;
  /** Whole abilities, from an example that was taught. */
  abilities?: JsonObject[];
  keywords?: JsonObject;
  attributes?: JsonObject;
  needs?: Need[];
}

function addKeywords({ survey }: Lexicon, grammar: Grammar): void {
  const isPlain = { test: ({ word }: { word: string }) => !'()'.includes(word) };
  grammar.add('reminder', [{ either: [[{ symbol: 'reminder', as: 'before' }], []] }, isPlain], () => true);
  grammar.add('reminder', '[<reminder>] \\( <reminder> \\)', () => true);
  grammar.add(
    'keywords',
    '[<before:keywords> (,|and)] <keyword_name> [<a:integer> [<b:integer>]] [\\( <reminder> \\)]',
    ({ before, keyword_name: id, a, b }) => {
      const names = Object.keys(own(survey.game.keywords, String(id))?.parameters ?? {});
      const given = [a, b].filter((value) => value !== undefined);
      const values = Object.fromEntries(given.map((value, index) => [names[index], value]));
      return given.length <= names.length ? { ...asObject(before), [String(id)]: values } : undefined;
    },
  );
  grammar.add('sentence', '<keywords>', (parts) => parts);
}

function addWorth(lexicon: Lexicon, grammar: Grammar): void {
  const { make, survey } = lexicon;
  const counted = mentionsIn({ scoring: survey.game.scoring }, 'attribute');
  const scored = counted.find((id) =>
    /point|vp|victory|score|prestige|glory|honou?r/i.test(id + survey.label('attribute', id)),
  );
  const attribute = scored ?? 'points';
  const total = make('sum_attribute', { attribute, cards: { zones: lexicon.ownZones() } });
  const needs: Need[] = scored
    ? []
    : [
        {
          says: 'the points on a player’s cards to the score',
          keys: ['scoring', 'score'],
          value: total,
          isTerm: true,
        },
      ];
  grammar.add(
    'points',
    [
      {
        either: [
          'VP',
          'victory points',
          'points',
          ...(scored ? [survey.label('attribute', scored)] : []),
        ].map(literal),
      },
    ],
    () => true,
  );
  grammar.add(
    'worth',
    '(<integer>|<integer:signed>) <points> [<per>] [if <condition>]',
    ({ integer, per, condition }, { tokens }) => {
      // At the end of the game, a card that is given no place is any that the player owns.
      const { zones } = asObject(paramsIn(paramsIn(per).a ?? per).cards);
      const isPlaced = tokens.some(({ word }) => ['in', 'control', 'on'].includes(word));
      if (!isPlaced && zones && asList(zones).join() !== lexicon.ownZones().join()) return undefined;
      const value =
        per === undefined
          ? integer
          : integer === 1
            ? per
            : make('arithmetic', { a: integer, op: '*', b: per });
      return condition === undefined ? value : make('if_then_else', { condition, then: value });
    },
  );
  // Where the deck is made again from the discards, "in your deck" often means all that you own.
  if (survey.game.zones[lexicon.role('deck')]?.recycle)
    grammar.add(
      'worth',
      '<integer> <points> (for each|for every|per) [<n:integer>] <kind> in your deck',
      ({ integer, n = 1, kind }) => {
        const each = make('count_per_n', { zones: lexicon.ownZones(), n, filter: kind });
        return integer === 1 ? each : make('arithmetic', { a: integer, op: '*', b: each });
      },
    );
  const END = '(at [the] (end of [the] game|game end)|end of [the] game|game end|endgame)';
  const worth = ({ worth: value }: Parts): Said => ({ attributes: { [attribute]: value }, needs });
  grammar.add('sentence', '[[this [card] be] worth] <worth>', (parts, { tokens }) =>
    tokens[0].word === '+' && (scored || lexicon.has('score')) ? undefined : worth(parts),
  );
  grammar.add(
    'sentence',
    `${END} [,|:] [[this [card] be] worth|score|gain] <worth> | [[this [card] be] worth|score|gain] <worth> ${END}`,
    worth,
  );
  grammar.add('sentence', '<attribute_name> : <number>', ({ attribute_name, number }) => ({
    attributes: { [String(attribute_name)]: number },
  }));
}

export function addSentences(lexicon: Lexicon, grammar: Grammar): void {
  addTimings(lexicon, grammar);
  addActivations(lexicon, grammar);
  addHeadings(lexicon, grammar);
  addKeywords(lexicon, grammar);
  addWorth(lexicon, grammar);
  grammar.add(
    'body',
    '[(then|also|next|finally|afterward|in addition) [,]] <effects> | <effects:gains>',
    (parts) => parts,
  );
  grammar.add('body', '<a:gains> (or|/) <b:gains>', ({ a, b }) => ({
    effects: [lexicon.make('choose_one', { options: [{ effects: a }, { effects: b }] })],
  }));
  grammar.add('body', '(choose|pick|select) (1 [of the following]|between) [:|-|—] | choose :', () => ({
    opensChoice: true,
  }));
  grammar.add('sentence', '[<opening>] <body>', ({ opening, body }) =>
    withoutUndefined({ opening, ...asObject(body) }),
  );
  grammar.add('sentence', '<opening>', (parts, { tokens }) =>
    tokens.at(-1)!.word === ':' ? parts : undefined,
  );
  grammar.add('sentence', 'if they! do [,] they! <effects:their_orders>', ({ effects }) => ({
    link: 'they_did',
    effects,
  }));
  grammar.add(
    'sentence',
    '<effects:closed_effect> <opening:timing>',
    (parts, { tokens }) =>
      asObject(parts.opening).kind !== 'activated' &&
      !tokens.some(({ word }) => word === 'this' || word === 'next') &&
      !isStanding(lexicon, asList(parts.effects)[0])
        ? parts
        : undefined,
    { cost: 1 },
  );
  const links = {
    done: '(if|when) you (do|did) [so]',
    not_done: 'if you (do|did) not',
    unable: 'if you cannot',
    otherwise: '(otherwise|else|if not)',
  };
  for (const [link, words] of Object.entries(links))
    grammar.add('sentence', `${words} [,|:] <effects>`, ({ effects }) => ({ link, effects }));
  grammar.add('sentence', 'no (effect|ability|text) | none | vanilla | n / a | - | —', () => ({
    abilities: [],
  }));
  grammar.add('replacement', '<closed_effect>');
  grammar.add('replacement', '<same_gain>', undefined, { cost: 1 });
  grammar.add(
    'sentence',
    'if <condition> [,] (<effects:replacement> instead|instead <effects:replacement>) | <effects:replacement> instead if <condition>',
    (parts) => ({ link: 'instead', ...parts }),
  );
}
