import { listOf } from '../../fx/english';
import { own } from '../../fx/json';
import type { Ability, Deck, Design } from '../definition';
import {
  changeAt,
  compareEntries,
  compareFields,
  compareLists,
  differs,
  instead,
  quoted,
  reworded,
  ruleChange,
  type Change,
  type Pair,
  type ChangedPart,
} from './compare';
import { listLeaves, spaced, type Version } from './version';
import { WITNESS } from './witness';

const pathOf = ({ script }: Ability): string => script.path.replace(/\.effects$/, '');

/** All of a card's `played` abilities run as one, under the first one's path. A passive one never runs. */
function witnessOf(card: Design, ability: Ability): string {
  const played = card.abilities.find(({ kind, script }) => kind === 'played' && script.steps.length > 0);
  if (ability.kind === 'passive' || ability.script.steps.length === 0) return WITNESS.card(card.id);
  return WITNESS.script(card.id, (ability.kind === 'played' && played ? played : ability).script.path);
}

function nameOf(card: Design, ability: Ability): string {
  return ability.kind === 'played'
    ? `${card.label}, when played`
    : `${card.label}’s ability “${ability.label}”`;
}

const textOf = ({ faces }: Version, id: string): string =>
  faces.find((face) => face.id === id)?.text.join(' ') ?? '';

function compareAbility(pair: Pair, [old, card]: Design[], was: Ability, now: Ability): Change[] {
  const subject = nameOf(card, now);
  const witnesses = [witnessOf(old, was), witnessOf(card, now)];
  const [from, to] = [pathOf(was), pathOf(now)];
  const keywords = `cards.${card.id}.keywords`;
  // A keyword's effects read the same whatever number the card gives it.
  const argument = to.startsWith('keywords.') && listLeaves(pair.before, pair.after, keywords);
  if (argument) return [ruleChange(keywords, `${card.label}: ${argument}.`, witnesses)];
  const changes: Change[] = [];
  if (differs(was.script, now.script)) {
    changes.push(
      ruleChange(now.script.path, reworded(pair, subject, was.script.path, now.script.path), witnesses),
    );
  }
  if (differs({ ...was, script: null }, { ...now, script: null })) {
    const fields = Object.keys({ ...was, ...now }).filter((key) => !['id', 'label', 'script'].includes(key));
    const parts = fields.flatMap((key) => {
      const leaves = listLeaves(pair.before, pair.after, `${from}.${key}`, `${to}.${key}`);
      return leaves ? `${spaced(key)}: ${leaves}` : [];
    });
    changes.push(ruleChange(to, `${subject}, ${parts.join('; ') || 'works at other times'}.`, witnesses));
  }
  return changes;
}

function compareAttributes(pair: Pair, old: Design, card: Design): Change[] {
  return Object.keys({ ...old.attributes, ...card.attributes }).flatMap((name) => {
    const [was, now] = [own(old.attributes, name), own(card.attributes, name)];
    if (!differs(was, now)) return [];
    const path = `cards.${card.id}.attributes.${name}`;
    const values = instead(pair, path, was, now);
    const summary =
      name === 'cost' ? `${card.label} costs ${values}.` : `${card.label}: ${spaced(name)} is ${values}.`;
    return ruleChange(path, summary, [WITNESS.card(card.id)]);
  });
}

function compareCard(pair: Pair, [old, card]: Design[], place: ChangedPart<Design>): Change[] {
  const { path } = place;
  const met = [WITNESS.card(card.id)];
  const tags = (from: Design, to: Design): string[] =>
    to.tags.filter((tag) => !from.tags.includes(tag)).map(spaced);
  const retagged = [
    tags(old, card).length > 0 && `is now ${listOf(tags(old, card), 'and')}`,
    tags(card, old).length > 0 && `is no longer ${listOf(tags(card, old), 'or')}`,
  ].filter((part) => part !== false);
  const whole = (design: Design, version: Version, verb: string) => (ability: Ability) => [
    ruleChange(
      `${path}.abilities`,
      `${card.label} ${verb} ${ability.kind === 'played' ? 'an effect when played' : `the ability “${ability.label}”`}: ${quoted(version.summaries[ability.script.path])}`,
      [witnessOf(design, ability)],
    ),
  ];
  const changes = [
    ...compareAttributes(pair, old, card),
    ...compareFields(pair, place, [old, card], { copies: 'the number of copies', zone: 'the starting zone' }),
    ...(retagged.length > 0
      ? [ruleChange(`${path}.tags`, `${card.label} ${retagged.join(' and ')}.`, met)]
      : []),
    ...compareLists(old.abilities, card.abilities, {
      added: whole(card, pair.after, 'gains'),
      removed: whole(old, pair.before, 'loses'),
      changed: (was, now) => compareAbility(pair, [old, card], was, now),
    }),
  ];
  if (changes.length > 0) return changes;
  return [ruleChange(`${path}.abilities`, `${card.label}’s abilities are in another order.`, met)];
}

export const compareCards = (pair: Pair): Change[] =>
  compareEntries(pair, {
    section: 'cards',
    noun: 'card',
    entries: ({ cards }) => cards,
    witnesses: ({ id }) => [WITNESS.present(id)],
    added: ({ id, label }, place) =>
      changeAt(place, `${label} is a new card. ${textOf(pair.after, id)}`.trim()),
    changed: (both, place) => compareCard(pair, both, { ...place, subject: both[1].label }),
  });

export function compareDecks(pair: Pair): Change[] {
  const designs = [...pair.after.definition.cards, ...pair.before.definition.cards];
  return compareEntries(pair, {
    section: 'decks',
    noun: 'deck',
    entries: ({ decks }) => decks,
    witnesses: ({ id }) => [WITNESS.deck(id)],
    changed([old, deck], place) {
      const copiesIn = ({ cards }: Deck, id: string): unknown =>
        cards.find(({ design }) => design === id)?.copies ?? 0;
      const counts = [...new Set([...old.cards, ...deck.cards].map(({ design }) => design))].flatMap((id) => {
        const [was, now] = [copiesIn(old, id), copiesIn(deck, id)];
        const path = `decks.${deck.id}.cards.${id}`;
        const label = designs.find((design) => design.id === id)?.label ?? id;
        return differs(was, now)
          ? ruleChange(
              path,
              `${place.subject}: ${label} × ${instead(pair, path, was, now)}.`,
              place.witnesses(),
            )
          : [];
      });
      return [...counts, ...compareFields(pair, place, [old, deck], { zone: 'the starting zone' })];
    },
  });
}
