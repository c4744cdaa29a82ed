import { measureSuite, probing, rateOf, type Games } from './suite';

const clock = (): number => performance.now() / 1000;

onmessage = async ({ data }: MessageEvent<{ games: Games; bigMoneyOnly: boolean }>) => {
  const bigMoney = probing(data.games.dominion, 'big_money', 2000);
  postMessage(data.bigMoneyOnly ? await rateOf(bigMoney, clock, 1.5) : await measureSuite(data.games, clock));
};
