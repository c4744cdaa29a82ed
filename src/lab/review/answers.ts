// The review's answer to each question, in a designer's words.
import type { Badge } from '../document/document';
import { listed, plural, roundedPercent } from '../figures';
import type { Sentence } from '../report';
import { peersOf, placeAmongPeers, sideOfPeers } from './peers';
import { FAULT_KINDS, type FigureId, type Question, type ReviewReport, type Share } from './report';
import { FIGURE_TERMS } from './terms';

const describeShares = (shares: Share[]): string =>
  listed(shares.map(({ label, value }) => `${label.replace(/^The/, 'the')} ${roundedPercent(value)}`));

/** From this edge on, a designer will wonder why a seat's lead is no fault. */
const NOTABLE_EDGE = 0.1;

/** Beyond all the published games on the wrong side. They are few, so short of its limit that is no fault. */
function isUnusual(report: ReviewReport, question: Question): boolean {
  if (question === 'fairness') return sideOfPeers(report, 'seat_edge') > 0;
  const isEarly = sideOfPeers(report, 'decided_at') < 0 || sideOfPeers(report, 'runaways') > 0;
  return question === 'tension' && (isEarly || sideOfPeers(report, 'comebacks') < 0);
}

function compareSeats(report: ReviewReport): string | false {
  const [low] = report.figures.seat_edge?.interval ?? [0];
  const isToldOf = report.notes.some(({ about }) => about === 'fairness');
  if (low < NOTABLE_EDGE || isToldOf) return false;
  const alike = peersOf(report, 'seat_edge').findLast(({ value }) => value >= low);
  return alike
    ? `${alike.label}, a published game, favours a seat about as much or more.`
    : 'None of the published games favours a seat as much.';
}

function factsOf(report: ReviewReport, question: Question): (string | false | undefined)[] {
  const { figures, seats, decks, losses } = report;
  const say = (id: FigureId, sentence: (figure: string) => string): string | undefined => {
    const { format, words } = FIGURE_TERMS[id];
    const place = placeAmongPeers(report, id, words);
    return figures[id] && `${sentence(format(figures[id].value))}${place && `: ${place}`}.`;
  };
  const winsOf = (shares: Share[]): string | false =>
    shares.length > 0 && `The share of wins between equal bots: ${describeShares(shares)}.`;
  switch (question) {
    case 'difficulty':
      return [
        say('win_rate', (rate) => `The trained bot wins ${rate} of games`),
        say('random_win_rate', (rate) => `Play at random wins ${rate}`),
        losses.length > 0 && `The share of games that each ending loses: ${describeShares(losses)}.`,
      ];
    case 'skill':
      return [
        say(
          'skill_steps',
          (steps) => `The bots found ${plural(Number(steps), 'clear step')} of skill above play at random`,
        ),
        say('wins_against_random', (rate) => `The trained bot wins ${rate} of games against Random`),
        say('luck', (share) => `Luck settles ${share} of those games`),
      ];
    case 'fairness':
      return [winsOf(seats), compareSeats(report), winsOf(decks)];
    case 'tension':
      return [
        say('decided_at', (share) => `The result is clear ${share} of the way through`),
        say('comebacks', (share) => `There is a comeback in ${share} of games`),
        sideOfPeers(report, 'runaways') > 0 &&
          say('runaways', (share) => `An early leader is never caught in ${share} of games`),
      ];
    case 'choices':
      return [
        say('clear_choices', (share) => `The best move is clearly better at ${share} of decisions`),
        say('forced_moves', (share) => `There is no choice at ${share} of moves`),
      ];
    default:
      return [];
  }
}

/** Null if there is nothing to say. Where nobody's play matters, the other figures earn no praise. */
export function answerTo(
  report: ReviewReport,
  question: Question,
): { badge: Badge; sentences: Sentence[] } | null {
  const told = (tone: Sentence['tone'], text: string): Sentence => ({ about: question, tone, text });
  const faults = report.faults.filter(({ kind }) => FAULT_KINDS[kind] === question);
  const notes = report.notes.filter(({ about }) => about === question);
  const isHollow = report.faults.some(({ kind }) => kind === 'no_skill' || kind === 'always_tied');
  const facts = report.trust === 'none' || isHollow ? [] : factsOf(report, question);
  const sentences = [
    ...faults.map(({ message }) => told('bad', message)),
    ...facts.flatMap((text) => (text ? told('note', text) : [])),
    ...notes,
  ];
  if (sentences.length === 0) return null;
  if (faults.length > 0) return { badge: { tone: 'bad', text: 'Fault' }, sentences };
  if (facts.length > 0 && isUnusual(report, question))
    return { badge: { tone: 'unclear', text: 'Unusual' }, sentences };
  const isUnclear = report.trust !== 'sound' || notes.some(({ tone }) => tone === 'unclear');
  return {
    badge: isUnclear ? { tone: 'unclear', text: 'Unclear' } : { tone: 'good', text: 'No fault' },
    sentences,
  };
}
