/* Effects that hang on others: "you may", "if you do", and paying first. */
import type { JsonObject } from '../../fx/json';
import { asList, asObject } from '../../game/edits/keys';
import { paramsIn, presetIdOf } from '../../game/edits/presets';
import type { Lexicon } from './lexicon';
import { EARLIER } from './pronouns';

export type Effects = JsonObject[];

export const withParams = (lexicon: Lexicon, effect: unknown, more: JsonObject): JsonObject =>
  lexicon.make(presetIdOf(effect), { ...paramsIn(effect), ...more });

/** An effect that has its own way to be declined uses that. */
export function optionally(lexicon: Lexicon, effects: Effects, chooser?: unknown): Effects {
  const [first] = effects;
  const { optional, any_number, count = 1 } = paramsIn(first);
  const canDecline = effects.length === 1 && !chooser && lexicon.presetOf(presetIdOf(first))?.slots.optional;
  if (canDecline && (optional || any_number)) return effects;
  if (canDecline && count === 1) return [withParams(lexicon, first, { optional: true })];
  return [lexicon.make('may', { effects, chooser })];
}

/** `then` happens only if the last of `effects` was done. Undefined where that cannot be told. */
export function ifDone(lexicon: Lexicon, effects: Effects, then: Effects): Effects | undefined {
  const { make } = lexicon;
  const last = effects.at(-1);
  const [id, params] = [presetIdOf(last), paramsIn(last)];
  const slots = lexicon.presetOf(id)?.slots ?? {};
  const inner = (params.effects ?? params.then) as Effects;
  const replaced = (more: JsonObject): Effects => [...effects.slice(0, -1), withParams(lexicon, last, more)];
  if (id === 'may') return replaced({ effects: ifDone(lexicon, inner, then) ?? [...inner, ...then] });
  if (id === 'if' && !params.else) {
    const within = ifDone(lexicon, inner, then);
    return within && replaced({ then: within });
  }
  if (params.cards === '$source' || (id === 'exhaust' && !params.cards)) return [...effects, ...then];
  const least = params.optional || params.any_number ? 1 : (params.count ?? 1);
  if (slots.any_number && slots.then && least === 1)
    return replaced({ then: [...asList(params.then), ...then] });
  if (!slots.as || ['gain', 'lose', 'choose_player'].includes(id)) return undefined;
  return [
    ...effects,
    make('if', {
      condition: make('compare', { a: make('result', { name: EARLIER }), op: '>=', b: least }),
      then,
    }),
  ];
}

export function ifNotDone(lexicon: Lexicon, effects: Effects, then: Effects): Effects | undefined {
  const { make } = lexicon;
  const last = effects.at(-1);
  const offer = presetIdOf(last) === 'if' && !paramsIn(last).else ? asList(paramsIn(last).then).at(-1) : last;
  const isAccepted = presetIdOf(offer) === 'may';
  if (
    !isAccepted &&
    (offer !== last || paramsIn(last).then || !lexicon.presetOf(presetIdOf(last))?.slots.any_number)
  )
    return undefined;
  const a = make('result', { name: isAccepted ? 'accepted' : EARLIER });
  return [...effects, make('if', { condition: make('compare', { a, op: '==', b: 0 }), then })];
}

/** That the costs can be paid, and the effects that pay them. */
export function payment({ make }: Lexicon, costs: unknown): { condition: JsonObject; paying: Effects } {
  const each = asList(costs).map(asObject);
  const conditions = each.map(({ tracker, amount }) =>
    make('compare', { a: make('tracker_value', { tracker }), op: '>=', b: amount }),
  );
  return {
    condition: conditions.length > 1 ? make('all', { conditions }) : conditions[0],
    paying: each.map((cost) => make('lose', cost)),
  };
}
