import { idMistake } from '../../fx/context';
import { firstFew } from '../../fx/english';
import { entriesOf } from '../../fx/json';
import type { Draft } from '../draft';
import { abilityIds } from '../labels';
import { answerIds, followInLab, isAnswerId, keepTrainingCurrent } from './change-id';
import { asList, asObject, asText, getAt, setAt, type Keys } from './keys';
import { updateChosen } from './lab-references';
import { findUses, renameReferences } from './references';
import type { Retyped, Retyping } from './retyping';
import { groupByOwner } from './wording';

/* The ids of things inside an entry: abilities, the choices of an option, and the options of a choice. */

const BUNDLES = ['card_types', 'keywords', 'cards'];

function idsOfAbilities(draft: Draft, [section, id]: Keys): string[] {
  const abilities = asList(getAt(draft, [section, id, 'abilities'])).map(asObject);
  return abilityIds(abilities, section === 'cards' ? '' : `${id}_`);
}

/** The place and the id of every ability, whether or not its id is written. */
const allAbilities = (draft: Draft): { keys: Keys; id: string }[] =>
  BUNDLES.flatMap((section) =>
    entriesOf(draft[section]).flatMap(([holder]) =>
      idsOfAbilities(draft, [section, holder]).map((id, index) => ({
        keys: [section, holder, 'abilities', index],
        id,
      })),
    ),
  );

/** The card itself, or the cards of a type or keyword. */
function cardsWith(draft: Draft, [section, id]: Keys): string[] {
  if (section === 'cards') return [String(id)];
  const has = (card: unknown): boolean =>
    section === 'keywords' ? getAt(card, ['keywords', id]) !== undefined : getAt(card, ['type']) === id;
  return entriesOf(draft.cards).flatMap(([design, card]) => (has(card) ? design : []));
}

/** Its neighbours with no id of their own are numbered by kind, and must keep their numbers. */
function withAbilityId(draft: Draft, keys: Keys, id: string | undefined): Draft {
  const changed = setAt(draft, [...keys, 'id'], id);
  const after = idsOfAbilities(changed, keys);
  return idsOfAbilities(draft, keys).reduce(
    (result, kept, index) =>
      index === keys[3] || kept === after[index]
        ? result
        : setAt(result, [...keys.with(3, index), 'id'], kept),
    changed,
  );
}

/** The verbs and other rules that pick abilities by this id, in words. Empty if none does. */
function pickersOf(draft: Draft, id: string): string {
  const owners = groupByOwner(draft, findUses(draft, 'ability', new Set([id]))).map(({ owner }) => owner);
  return firstFew(owners);
}

/** Many cards can share an ability's id, by which a verb picks them all, so a new id goes to all of them. */
function retypeAbilityId(draft: Draft, keys: Keys): Retyping {
  const from = idsOfAbilities(draft, keys)[Number(keys[3])];
  const abilities = allAbilities(draft);
  const sharing = abilities.filter(({ id }) => id === from);
  const pickers = pickersOf(draft, from);

  function alone(to: string): Retyped {
    const joined = to && pickersOf(draft, to);
    const notes = [
      pickers && `This ability is no longer picked by ${pickers}.`,
      joined && `It is picked by ${joined}.`,
    ];
    const note = notes.filter(Boolean).join(' ');
    const renamed = withAbilityId(draft, keys, to || undefined);
    const now = idsOfAbilities(renamed, keys)[Number(keys[3])];
    const followed = followInLab(draft, renamed, {
      kind: 'ability',
      from,
      to: now,
      cards: cardsWith(draft, keys),
    });
    return { draft: note ? followed : keepTrainingCurrent(draft, followed), note };
  }

  function everywhere(to: string): Retyped {
    const renamed = sharing.reduce((result, ability) => withAbilityId(result, ability.keys, to), draft);
    const mentioned = renameReferences(renamed, 'ability', from, to);
    const followed = followInLab(draft, mentioned, { kind: 'ability', from, to });
    const others = sharing.length - 1;
    const also =
      others === 0 ? '' : `, and on ${others} other ${others === 1 ? 'ability' : 'abilities'} that had it`;
    return {
      draft: keepTrainingCurrent(draft, followed),
      note: pickers && `The id changed in ${pickers} too${also}.`,
      alternatives: pickers ? [{ label: 'Change only this ability', choose: () => alone(to) }] : [],
    };
  }

  return (to) => {
    if (to === from) return { draft: setAt(draft, [...keys, 'id'], to) };
    if (to === '' && getAt(draft, [...keys, 'id']) === undefined) return { draft };
    if (to === '' || abilities.some(({ id }) => id === to) || pickersOf(draft, to)) return alone(to);
    return pickers || sharing.length === 1 ? everywhere(to) : alone(to);
  };
}

/** A choice of a setup option, which its default and stored setups name. */
function retypeChoiceId(draft: Draft, at: Keys): Retyping {
  const from = getAt(draft, at);
  const usual = [...at.slice(0, 2), 'default'];
  return (to) => {
    if (to === '') return { draft, refusal: 'A choice needs an id.' };
    const swap = (id: unknown): unknown => (id === from ? to : id);
    const renamed = setAt(setAt(draft, at, to), usual, swap(getAt(draft, usual)));
    return { draft: keepTrainingCurrent(draft, updateChosen(renamed, String(at[1]), swap)) };
  };
}

/** An option in a choice that an effect raises, which strategies pick by its id. */
function retypeAnswerId(draft: Draft, at: Keys): Retyping {
  const from = asText(getAt(draft, at));
  const isShared = from === '' || answerIds(draft).filter((id) => id === from).length > 1;
  const [top, owner] = at;
  return (to) => {
    const renamed = setAt(draft, at, to || undefined);
    if (to === '') return { draft: renamed };
    if (!isShared)
      return { draft: keepTrainingCurrent(draft, followInLab(draft, renamed, { kind: 'answer', from, to })) };
    const old = from || `option_${Number(at.at(-2)) + 1}`;
    const rules = entriesOf(getAt(draft, ['bots', 'strategies'])).flatMap(([id, strategy]) =>
      asList(asObject(strategy).rules).flatMap((rule, index) => {
        const { choice, option } = asObject(rule);
        const picks = option === old && choice === owner && (top === 'cards' || top === 'action_definitions');
        return picks ? [['bots', 'strategies', id, 'rules', index, 'option']] : [];
      }),
    );
    return { draft: rules.reduce((result, keys) => setAt(result, keys, to), renamed) };
  };
}

export const isInnerId = (at: Keys): boolean => at.at(-1) === 'id' && at.length > 4;

/** For the field `id` of an item in a list. */
export function retypeInnerId(draft: Draft, at: Keys): Retyping {
  const item = at.slice(0, -1);
  const retyping = isAnswerId(at)
    ? retypeAnswerId(draft, at)
    : at[0] === 'options'
      ? retypeChoiceId(draft, at)
      : retypeAbilityId(draft, item);
  const neighbours = asList(getAt(draft, item.slice(0, -1))).filter((_, index) => index !== item.at(-1));
  return (text) => {
    const to = text.trim();
    const isTaken = neighbours.some((other) => asObject(other).id === to);
    const refusal = isTaken ? `“${to}” is taken.` : to && idMistake(to);
    return refusal ? { draft, refusal } : retyping(to);
  };
}
