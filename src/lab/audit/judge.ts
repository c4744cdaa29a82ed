import { effectFigure, type Evidence, type Verdict } from './evidence';
import { judgeEndings, judgeSeats } from './judge-play';
import { judgeStrength } from './judge-strong';
import { judgeVerbs } from './judge-verbs';
import { judgeReach, judgeWeakness } from './judge-weak';
import { isShunned, marketsOf } from './market';
import type { AuditReport } from './report';
import type { Item } from './stock';

function judgeCards(evidence: Evidence, deadVerbs: Set<string>): Verdict[] {
  return marketsOf(evidence).flatMap((market) => {
    // When nothing can be paid for, the verb is the finding, and not each of its cards.
    const isClosed = market.items.every(({ price }) => price !== null && deadVerbs.has(price.verb));
    if (isClosed) return [];
    const reach = market.items.map((item) => judgeReach(evidence, market, item));
    const open = market.items.filter(({ isKept }, at) => isKept && reach[at] === null);
    const strengths = open
      .filter((item) => !isShunned(item))
      .map((item) => judgeStrength(evidence, market, item));
    // Beside a card that crowds out the rest, they would all look weak.
    const strong = strengths.flatMap(({ findings = [] }) => findings.map(({ subject }) => subject));
    const isCrowdedOut = (item: Item): boolean =>
      open.some((other) => strong.includes(other.id) && market.crowdsOut(other, item));
    const weaknesses = open
      .filter((item) => !isCrowdedOut(item))
      .map((item) => judgeWeakness(evidence, market, item));
    return [...reach.filter((verdict) => verdict !== null), ...strengths, ...weaknesses];
  });
}

/** All that can be said so far, and the trials that would settle more. */
export function judge(evidence: Evidence, isCounted: boolean): Required<Verdict> {
  const verbs = isCounted ? judgeVerbs(evidence) : [];
  const deadVerbs = new Set(verbs.flatMap(({ findings = [] }) => findings.map(({ subject }) => subject)));
  const verdicts = [
    judgeEndings(evidence),
    judgeSeats(evidence),
    ...verbs,
    ...judgeCards(evidence, deadVerbs),
  ];
  return {
    findings: verdicts.flatMap(({ findings = [] }) => findings).sort((a, b) => b.severity - a.severity),
    doubts: verdicts.flatMap(({ doubts = [] }) => doubts),
    questions: verdicts.flatMap(({ questions = [] }) => questions),
  };
}

export function listWorths(evidence: Evidence): AuditReport['cards'] {
  const cards = marketsOf(evidence).flatMap((market) =>
    market.items.flatMap((item) => {
      const worth = market.worthOf(item);
      if (worth.error === Infinity) return [];
      const { id, label, price } = item;
      return { id, label, price: price?.amount ?? null, worth: effectFigure('Worth', worth, evidence.z) };
    }),
  );
  return cards.sort((a, b) => b.worth.value - a.worth.value);
}
