import { probe } from '../../src/lab/probe/probe';
import { subjectFrom } from '../lab/games';

export async function scoreAgainst(draft, bot, opponent, games) {
  const { bots, ties, unfinished } = await probe(subjectFrom(draft), { bots: [bot, opponent], games });
  return (bots[0].wins + (ties + unfinished) / 2) / games;
}
