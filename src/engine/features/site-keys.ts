import type { Rules } from '../play/rules';
import { choiceSites, verbSites, type Site } from '../play/sites';
import { FIRST_CHOICE } from '../state/recent';
import { keyOf } from './list';

/** A verb or a `choose` step, as keys. */
export interface SiteKeys {
  site: Site;
  own: number;
  /** Shared with the sites that do the same. */
  kind: number;
  /** What is picked: a kind of offer, or of choice. */
  what: string;
  options: number[];
}

function keysOf(site: Site): SiteKeys {
  const { key, kind, step, verb } = site;
  const options = step?.what === 'option' ? step.options.map(({ id }) => keyOf('option', id)) : [];
  return { site, own: keyOf(key), kind: keyOf(kind), what: step?.what ?? verb?.offer.kind ?? '', options };
}

/** Numbered as in recent.ts: verbs by their index, and choices by their op's. */
export function siteKeysOf(rules: Rules): (SiteKeys | undefined)[] {
  const { definition, choiceAt } = rules.program;
  const verbs = verbSites(definition);
  const choices = choiceSites(rules);
  return Array.from({ length: FIRST_CHOICE + choiceAt.length }, (_, number) => {
    const step = choiceAt[number - FIRST_CHOICE]?.step;
    const site = step ? choices.get(step) : verbs.at(number);
    return site && keysOf(site);
  });
}
