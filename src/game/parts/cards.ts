import { byKey, show, withoutUndefined } from '../../fx/json';
import { eachEntry, named, placeAt, type Build } from '../build';
import { faceOf, type CardFace } from '../card-face';
import type { Ability, Deck, Design } from '../definition';
import { CARD_FIELDS, DECK_FIELDS } from '../format/cards';
import type { GameSource } from '../format/sections';
import { taggingAttributes, tagsByAttribute } from '../labels';
import { LIMITS } from '../limits';
import { compileBundle, defineKeyword } from './bundles';
import { TEXT_FAULTS, textFault } from '../text-checks';
import { compileFields } from './fields';

function checkAbilities(build: Build, abilities: Ability[], path: string): void {
  const seen = new Map<string, Ability>();
  for (const ability of abilities) {
    const earlier = seen.get(ability.id);
    if (earlier && !earlier.script.path.startsWith(`${path}.`)) {
      build.error(
        `${path}.abilities`,
        `This card already has an ability ${show(earlier.label)} from its type or a keyword.`,
      );
    }
    seen.set(ability.id, ability);
  }
  const activated = abilities.filter(({ kind }) => kind === 'activated').length;
  if (activated > LIMITS.activatedAbilities) {
    build.error(
      `${path}.abilities`,
      `This card has ${activated} activated abilities; the limit is ${LIMITS.activatedAbilities}.`,
    );
  }
}

/** Designs sorted by id, and their faces in the file's order. */
export function compileCards(build: Build, source: GameSource): { designs: Design[]; faces: CardFace[] } {
  const types = new Map(
    Object.entries(source.card_types).map(([id, type]) => [
      id,
      compileBundle(build, type, `card_types.${id}`, id),
    ]),
  );
  const keywords = new Map(
    Object.entries(source.keywords).map(([id, keyword]) => [id, defineKeyword(build, keyword, id)]),
  );
  const faces: CardFace[] = [];
  const tagging = taggingAttributes(source);

  const designs = eachEntry('cards', source.cards, (card, id, path): Design => {
    const {
      keywords: _keywords,
      tags: _tags,
      attributes: _attributes,
      abilities: _abilities,
      ...plain
    } = card;
    const { values, texts } = compileFields(CARD_FIELDS, plain, placeAt(build, path));
    const type = types.get(card.type ?? '');
    const uses = Object.entries(card.keywords)
      .sort(byKey)
      .flatMap(([keyword, given]) => {
        build.refer('keyword', keyword, `${path}.keywords.${keyword}`);
        return keywords.get(keyword)?.(given, `${path}.keywords.${keyword}`) ?? [];
      });
    const itself = compileBundle(build, card, path);
    const bundles = [type ?? [], uses, itself].flat();
    const attributes = [...new Map(bundles.flatMap((bundle) => bundle.attributes))];
    const exprs = Object.fromEntries(attributes.toSorted(byKey).map(([name, { expr }]) => [name, expr]));
    const wordTags = tagsByAttribute(exprs, tagging).map(([tag]) => tag);
    const abilities = bundles.flatMap((bundle) => bundle.abilities.map(({ ability }) => ability));
    checkAbilities(build, abilities, path);
    const printed = card.zone === undefined ? '' : String(texts.copies).replace(/^\((.*)\)$/, '$1');
    const fault = textFault(card);
    if (fault) build.warn(`${path}.text`, TEXT_FAULTS[fault], { code: fault, subject: id });
    const face = faceOf(
      { id, card, type, keywords: uses, itself, attributes, wordTags, copies: printed },
      source,
      build,
    );
    faces.push(fault ? { ...face, untrue: TEXT_FAULTS[fault] } : face);
    return withoutUndefined({
      ...named(id, card),
      ...values,
      type: undefined,
      copies: card.zone === undefined ? 0 : values.copies,
      tags: [...new Set([...bundles.flatMap(({ tags }) => tags), ...wordTags])].sort(),
      attributes: exprs,
      abilities,
    });
  });
  return { designs, faces };
}

export function compileDecks(build: Build, source: GameSource): Deck[] {
  return eachEntry('decks', source.decks, (deck, id, path) => {
    const { values } = compileFields(DECK_FIELDS, deck, placeAt(build, path));
    const cards = Object.entries(values.cards).sort(byKey);
    return { ...named(id, deck), ...values, cards: cards.map(([design, copies]) => ({ design, copies })) };
  });
}
