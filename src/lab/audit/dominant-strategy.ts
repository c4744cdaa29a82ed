import type { BotSpec } from '../../bots/registry';
import { sumOf } from '../math';
import { roundedPercent } from '../figures';
import { Z_95 } from '../statistics';
import { shareFigure, type Evidence } from './evidence';
import type { AuditPlaytest } from './audit-playtest';
import type { Figure, Finding } from './report';
import type { Item } from './stock';

/** A plan is narrow if it takes no more than this share of the cards to be had. */
const NARROW = 0.4;
/** As shares of a fair win rate: the plan must surely win the first, and doing without it surely under the second. */
const HOLDS_ITS_OWN = 0.75;
const HOPELESS = 0.6;
const MATCH = { games: 300, work: 60e6 };

/** One strategy beats all others if a player needs nothing but the cards of one tag, and is lost without them. */
export async function findDominantStrategy(
  playtest: AuditPlaytest,
  bot: BotSpec,
  { definition, stock, sides }: Evidence,
): Promise<Finding[]> {
  const wares = stock.filter(({ source }) => source.role === 'get');
  const tagsOf = ({ source }: Item): string[] => definition.cards[source.design].tags;
  const plans = [...new Set(wares.flatMap(tagsOf))]
    .map((tag) => ({ tag, cards: wares.filter((item) => tagsOf(item).includes(tag)) }))
    .filter(({ cards }) => cards.length > 1 && cards.length <= NARROW * wares.length);
  const takesOf = ({ cards }: { cards: Item[] }): number =>
    sumOf(cards, ({ demand, affordable }) => demand * affordable);
  const favourite = plans.sort((a, b) => takesOf(b) - takesOf(a)).at(0);
  if (!favourite || sides < 2) return [];
  const { tag, cards } = favourite;
  const barredFrom = async (label: string, barred: Item[]): Promise<Figure> => {
    const bar = barred.map(({ id }) => ({ card: id }));
    const games = await playtest.branch({ games: undefined }).play({ id: label, bot, bar }, bot, MATCH);
    return shareFigure(
      label,
      sumOf(games, ({ wins, side }) => wins[side]),
      games.length,
      Z_95,
    );
  };
  const others = wares.filter((item) => !cards.includes(item));
  const only = await barredFrom(`Wins of a player who takes only ${tag} cards`, others);
  if (only.interval[0] < HOLDS_ITS_OWN / sides) return [];
  const without = await barredFrom('Wins of a player who takes anything else', cards);
  if (without.interval[1] > HOPELESS / sides) return [];
  return [
    {
      kind: 'dominant_strategy',
      subject: tag,
      label: `Taking only ${tag} cards`,
      message: `One plan beats all others. Against a bot that may take anything, a player who takes only ${tag} cards wins ${roundedPercent(only.value)} of games, and one who takes any but those wins ${roundedPercent(without.value)}.`,
      severity: 0.7,
      path: cards.toSorted((a, b) => b.demand - a.demand)[0].path,
      evidence: [only, without],
      examples: [],
    },
  ];
}
