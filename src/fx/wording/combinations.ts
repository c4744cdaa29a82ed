/* The English of the operators about combinations. */
import type { Context } from '../context';
import { withArticle } from '../english';
import { own, wordOf, type JsonObject } from '../json';
import { MEASURE_ENGLISH } from '../combination-operators';
import { fieldsOf, fillCards, fillZones, wordIds } from './nouns';

const kindOf = ({ combinations }: JsonObject, context: Context, any = 'combination'): string =>
  combinations === undefined ? any : wordIds('combination', combinations, context);

export function wordAll(cards: unknown, context: Context): string {
  const { text, all = text } = fillCards(cards, context);
  return all;
}

function wordMelds(melds: unknown, context: Context): string {
  const { zones, owner } = fieldsOf(melds);
  if (zones === undefined) return `the meld of ${fillCards(melds, context).text}`;
  return `a meld in ${fillZones(zones, context, 'or', owner === 'all' ? "anyone's" : undefined).placed}`;
}

export function wordIsCombination(
  argument: JsonObject,
  _it: string,
  holds: boolean,
  context: Context,
): string {
  const { cards, beating, across } = argument;
  const higher = beating ? ` that beats ${wordAll(beating, context)}${across ? '' : ' in kind'}` : '';
  return `${wordAll(cards, context)} ${holds ? 'make' : 'do not make'} ${withArticle(kindOf(argument, context))}${higher}`;
}

export function wordExtendsMeld(argument: JsonObject, it: string, holds: boolean, context: Context): string {
  const kind = argument.combinations ? ` as ${withArticle(kindOf(argument, context))}` : '';
  return `${it} ${holds ? 'extends' : 'does not extend'} ${wordMelds(argument.melds, context)}${kind}`;
}

export function wordBestCombination(argument: JsonObject, context: Context): string {
  const measure = own(MEASURE_ENGLISH, wordOf(argument.measure)) ?? '?';
  return `the ${measure} of the best ${kindOf(argument, context)} among ${wordAll(argument.cards, context)}`;
}

export function wordCombinationPoints(argument: JsonObject, context: Context): string {
  const among = argument.from_top ? 'made by the last of' : 'among';
  return `the points for each ${kindOf(argument, context)} ${among} ${wordAll(argument.cards, context)}`;
}

export function wordDeadwood(argument: JsonObject, context: Context): string {
  const { cards, attribute, without, melds } = argument;
  const measure = attribute ? `total ${wordIds('attribute', attribute, context)}` : 'number';
  const apart = without ? `, apart from ${fillCards(without, context).text},` : '';
  const added = melds ? ` and cannot be added to ${wordMelds(melds, context)}` : '';
  return `the least ${measure} of ${wordAll(cards, context)}${apart} that are in no ${kindOf(argument, context, 'meld')}${added}`;
}

export function wordMeldNumber(argument: JsonObject, context: Context): string {
  return `the number of its ${kindOf(argument, context, 'meld')} in the best split of ${wordAll(argument.cards, context)}`;
}
