import { capitalize } from '../../fx/english';
import { percent, plural, range } from '../figures';
import { botLabel, labelIn, type GameNames, type Named } from '../names';
import type { ProbeReport, Sentence, WinCount } from '../report';
import { seatLabel } from '../terms';

export type Standing = WinCount & { label: string };

/** The rows of a probe's three tables of wins. Copies of one bot are numbered; a lone deck is left out. */
export function standingsOf(
  { seats, bots, decks }: ProbeReport,
  names: GameNames,
): Record<'seats' | 'bots' | 'decks', Standing[]> {
  const numberOf = (index: number): string => {
    const copies = bots.filter(({ name }) => name === bots[index].name);
    return copies.length > 1 ? ` ${copies.indexOf(bots[index]) + 1}` : '';
  };
  return {
    seats: seats.map((seat, index) => ({ ...seat, label: seatLabel(index) })),
    bots: bots.map((bot, index) => ({ ...bot, label: botLabel(names, bot.name) + numberOf(index) })),
    decks: (decks.length > 1 ? decks : []).map((deck) => ({ ...deck, label: labelIn(names.decks, deck.id) })),
  };
}

/** Most frequent first. */
export const endingsOf = ({ endings }: ProbeReport, names: GameNames): (Named & { games: number })[] =>
  Object.entries(endings)
    .map(([id, games]) => ({ id, label: labelIn(names.endings, id), games }))
    .sort((a, b) => b.games - a.games);

/** Names a leader only if its interval is clear of the last one's. */
function compare(about: string, rows: Standing[], level: string): Sentence {
  const ranked = rows.toSorted((a, b) => b.win_rate - a.win_rate);
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]];
  const text =
    best.interval[0] > worst.interval[1]
      ? `${best.label} wins ${percent(best.win_rate)} of games, against ${percent(worst.win_rate)} for ${worst.label}.`
      : `${level}: win rates run from ${range([worst.win_rate, best.win_rate])}.`;
  return { about, tone: 'note', text };
}

function describeWins(report: ProbeReport, names: GameNames): Sentence[] {
  const { seats, bots, decks } = standingsOf(report, names);
  if (names.sides === 'cooperative' || seats.length === 1) {
    const who = seats.length === 1 ? 'The player wins' : 'The players win';
    const text = `${who} ${percent(seats[0].win_rate)} of games (${range(seats[0].interval)}).`;
    const cause = endingsOf(report, names).find(({ id }) => names.losses?.includes(id));
    const loss =
      cause && `The commonest loss is “${cause.label}”, in ${percent(cause.games / report.games)} of games.`;
    return [text, loss].flatMap((line) => (line ? { about: 'wins', tone: 'note' as const, text: line } : []));
  }
  const named = seats.map((seat) => ({ ...seat, label: `the ${seat.label.toLowerCase()}` }));
  return [
    new Set(report.bots.map(({ name }) => name)).size > 1 && compare('bots', bots, 'No bot is clearly ahead'),
    compare('seats', named, 'No seat is clearly ahead'),
    decks.length > 0 && compare('decks', decks, 'No deck is clearly ahead'),
  ].flatMap((sentence) => (sentence ? [{ ...sentence, text: capitalize(sentence.text) }] : []));
}

/** A probe's answer in plain sentences. It has no targets, so only unfinished games are bad news. */
export function probeFindings(report: ProbeReport, names: GameNames): Sentence[] {
  const { games, ties, unfinished, length, stops } = report;
  if (games === 0) return [];
  const findings = describeWins(report, names);
  const note = (about: string, text: string): number => findings.push({ about, tone: 'note', text });
  if (unfinished > 0) {
    const text = `${plural(unfinished, 'game')} (${percent(unfinished / games)}) did not finish. ${stops[0]?.detail ?? ''}`;
    findings.unshift({ about: 'unfinished', tone: 'bad', text: text.trim() });
  }
  if (ties > 0) note('ties', `${percent(ties / games)} of games are ties.`);
  const spread = length ? `; eight in ten take ${range([length.p10, length.p90], String)}` : '';
  note(
    'length',
    `A game lasts ${report.mean_turns.toFixed(1)} turns on average, counting every player’s${spread}.`,
  );
  return findings;
}
