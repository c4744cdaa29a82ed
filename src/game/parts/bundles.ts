import { idMistake, suggest } from '../../fx/context';
import type { Expr } from '../../fx/expr';
import { own, show } from '../../fx/json';
import type { Filled } from '../../fx/slots';
import { compileFx, forgiving, placeAt, type Build, type Compiled } from '../build';
import type { BundleSource, GameSource } from '../format/sections';
import { ON_A_CARD, compileAbilities, type DescribedAbility } from './abilities';

/** What a card, a card type or a keyword contributes to a design. */
export interface Bundle {
  tags: string[];
  attributes: [name: string, value: Compiled][];
  abilities: DescribedAbility[];
  color?: string;
}

export interface KeywordUse extends Bundle {
  /** As printed: "Poison 2". */
  label: string;
}

function readsItself(expr: Expr | undefined, name: string): boolean {
  if (typeof expr !== 'object' || expr === null) return false;
  if (Array.isArray(expr)) return expr.some((part) => readsItself(part, name));
  const read = expr.attribute as { name?: string; of?: unknown } | undefined;
  if (read) return read.name === name && (read.of ?? '$source') === '$source';
  // Only plain operators take lists; inside the others the card under test is another one.
  return Object.values(expr).some((part) => Array.isArray(part) && readsItself(part, name));
}

function compileAttribute(build: Build, input: unknown, name: string, path: string): Compiled {
  if (typeof input === 'string' || typeof input === 'boolean') return { expr: input, text: String(input) };
  const value = compileFx(input, 'number', placeAt(build, path, ON_A_CARD));
  if (readsItself(value.expr, name)) {
    const label = show(build.label('attribute', name));
    build.error(path, `The formula for ${label} reads ${label} itself.`);
  }
  return value;
}

/** A type or keyword passes its `id`, which becomes a tag. */
export function compileBundle(build: Build, source: BundleSource, path: string, id?: string): Bundle {
  source.tags.forEach((tag, index) => {
    const mistake = tag === 'exhausted' ? 'Only an effect can make a card "exhausted".' : idMistake(tag);
    if (mistake) build.error(`${path}.tags.${index}`, mistake);
  });
  return {
    tags: [id ?? [], source.tags].flat(),
    attributes: Object.entries(source.attributes).map(([name, input]) => [
      name,
      compileAttribute(build, input, name, `${path}.attributes.${name}`),
    ]),
    abilities: compileAbilities(build, source.abilities, `${path}.abilities`, id && `${id}_`),
    color: source.color,
  };
}

export type KeywordExpander = (given: Record<string, unknown>, path: string) => KeywordUse;

/** Checks a keyword once with its defaults, and then expands it once for each set of arguments. */
export function defineKeyword(
  build: Build,
  keyword: GameSource['keywords'][string],
  id: string,
): KeywordExpander {
  const home = `keywords.${id}`;
  const read = (input: unknown, path: string): Filled => {
    const { expr, text } = compileFx(input, 'number', placeAt(build, path, ON_A_CARD));
    return { value: expr, text };
  };
  const expand = (context: Build, parameters: Map<string, Filled>): KeywordUse => ({
    ...compileBundle({ ...context, parameters }, keyword, home, id),
    label: [build.label('keyword', id), ...[...parameters.values()].map(({ text }) => text)].join(' '),
  });
  const keyOf = (parameters: Map<string, Filled>): string => JSON.stringify([...parameters.values()]);

  const before = build.errorCount();
  const defaults = new Map(
    Object.entries(keyword.parameters).map(([name, parameter]) => [
      name,
      read(parameter.default, `${home}.parameters.${name}.default`),
    ]),
  );
  const usual = expand(build, defaults);
  const sound = build.errorCount() === before;
  const expansions = new Map([[keyOf(defaults), usual]]);

  return (given, path) => {
    for (const name of Object.keys(given)) {
      if (!defaults.has(name))
        build.error(
          `${path}.${name}`,
          `This keyword has no parameter ${show(name)}.${suggest(name, defaults.keys())}`,
        );
    }
    const parameters = new Map(
      [...defaults].map(([name, filled]) => [
        name,
        own(given, name) === undefined ? filled : read(given[name], `${path}.${name}`),
      ]),
    );
    if (!sound) return usual;
    const key = keyOf(parameters);
    const atUse = forgiving(build, (_inside, message) => build.error(path, message));
    const use =
      expansions.get(key) ?? expand({ ...atUse, warn: () => undefined, ignoreStored: true }, parameters);
    expansions.set(key, use);
    return use;
  };
}
