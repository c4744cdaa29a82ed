import type { Expr } from '../../fx/expr';
import { own, show } from '../../fx/json';
import { passesAsPrinted } from '../attribute-values';
import type { Build } from '../build';
import type { Design, GameRules } from '../definition';
import { inFormula } from '../format/visit';
import { undiscounted } from '../resources';
import { allSteps } from '../steps';
import { allScripts } from '../walk-steps';

/** The zones whose cards come to `targets` unsorted, by refills and the game's own deals and draws. */
function zonesFeeding(rules: GameRules, targets: string[]): Set<string> {
  const scripts = allScripts({ ...rules, cards: [] });
  const feeds = [
    ...rules.zones.flatMap(({ id, refill, recycle }) =>
      [refill, recycle].flatMap((source) => (source ? { from: source.from, to: id } : [])),
    ),
    ...allSteps(scripts.flatMap(({ steps }) => steps)).flatMap((step) =>
      // Cards that a move names are dealt with further, and may not stay.
      step.do === 'move' && !step.as && typeof step.cards === 'object' && step.cards.where === undefined
        ? (step.cards.zones ?? []).map((from) => ({ from, to: step.to }))
        : [],
    ),
  ];
  const feeding = new Set(targets);
  for (const zone of feeding) for (const { from, to } of feeds) if (to === zone) feeding.add(from);
  return feeding;
}

function designsIn({ cards, decks }: GameRules, zones: Set<string>): Design[] {
  const dealt = new Set(
    decks.flatMap((deck) => (zones.has(deck.zone) ? deck.cards.map(({ design }) => design) : [])),
  );
  return cards.filter(({ id, zone }) => dealt.has(id) || (zone !== undefined && zones.has(zone)));
}

/** The attribute of the card on offer, where the amount is worked out from that one alone. */
function priceAttribute(amount: Expr): string | undefined {
  const reads = inFormula(undiscounted(amount)).operations.filter(
    (operation) => operation.name === 'attribute',
  );
  return reads.length === 1 && reads[0].argument.of === undefined ? reads[0].argument.name : undefined;
}

/** Warns on each card that a verb will put on sale without a number for its price. */
export function checkPrices(build: Build, rules: GameRules): void {
  const warned = new Set<string>();
  for (const { offer, label } of rules.verbs) {
    if (offer.kind !== 'affordable_card_in_zone') continue;
    const names = offer.price.flatMap(({ amount }) => priceAttribute(amount) ?? []);
    const onSale = designsIn(rules, zonesFeeding(rules, [offer.zone ?? []].flat()));
    for (const design of onSale.filter((card) => passesAsPrinted(card, offer.where))) {
      // With several currencies, a card need only name those that it costs.
      const isPriced = names.some((name) => own(design.attributes, name) !== undefined);
      for (const name of isPriced ? names : names.slice(0, 1)) {
        const path = `cards.${design.id}.attributes.${name}`;
        const value = own(design.attributes, name);
        const attribute = show(build.label('attribute', name));
        const mistake = isPriced
          ? typeof value === 'string' &&
            `${attribute} is this card’s price for ${show(label)}, and ${show(value)} is not a number.`
          : build.labels.attribute.has(name) &&
            `This card has no ${attribute}, so ${show(label)} offers it for nothing. Enter 0 if it is free.`;
        if (mistake && !warned.has(path)) build.warn(path, mistake);
        warned.add(path);
      }
    }
  }
}
