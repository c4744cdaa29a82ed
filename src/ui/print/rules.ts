import { listOf } from '../../fx/english';
import { evaluateOnEmptyTable } from '../../fx/empty-table';
import type { Expr } from '../../fx/expr';
import { usualOptions } from '../../game/checks/copies';
import type { CompiledGame } from '../../game/compile';
import type { Definition, Tracker, Zone } from '../../game/definition';

export interface RulesSection {
  title: string;
  /** A term, which may be empty, and what the rules say of it. */
  lines: [term: string, text: string][];
}

const SEEN: Record<Zone['visibility'], string> = {
  all: 'face up',
  owner: 'seen only by its owner',
  nobody: 'face down',
  top: 'with the top card face up',
};
const HELD: Record<Tracker['scope'], string> = {
  player: 'Each player’s',
  shared: 'Shared',
  card: 'On each card',
};
const MOST_LISTED = 12;

const sentence = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

/** The rules in the engine's own words, for a table of `players`. */
export function rulesOf(
  definition: Definition,
  { summaries, verbs }: CompiledGame,
  players: number,
): RulesSection[] {
  const options = usualOptions(definition.options);
  const number = (expr: Expr): number => Math.floor(Number(evaluateOnEmptyTable(expr, players, options)));
  const labelIn = (list: { id: string; label: string }[], id: string): string =>
    list.find((each) => each.id === id)?.label ?? id;
  const zoneName = (id: string): string => labelIn(definition.zones, id);

  function cardList(cards: { design: string; copies: Expr }[]): string {
    const present = cards.filter(({ copies }) => number(copies) > 0);
    if (present.length > MOST_LISTED) {
      return `${present.reduce((sum, { copies }) => sum + number(copies), 0)} cards of ${present.length} designs`;
    }
    return listOf(
      present.map(
        ({ design, copies }) => `${number(copies)}\u00A0×\u00A0${labelIn(definition.cards, design)}`,
      ),
      'and',
    );
  }

  function zoneText({ id, scope, visibility, shuffled, piles, refill, recycle }: Zone): string {
    const cards = cardList(
      definition.cards
        .filter(({ zone }) => zone === id)
        .map(({ id: design, copies }) => ({ design, copies })),
    );
    return sentence(
      `${scope === 'shared' ? 'Shared' : 'One for each player'}, ${SEEN[visibility]}${piles ? ', in one pile for each design' : ''}.`,
      cards && `Starts with ${cards}.`,
      shuffled && 'Shuffle it.',
      refill && `Keep it filled to ${number(refill.target)} from ${zoneName(refill.from)}.`,
      recycle &&
        `When it runs out, shuffle ${zoneName(recycle.from)} into it${recycle.keep > 0 ? `, but for the top ${recycle.keep}` : ''}.`,
    );
  }

  const trackerText = ({ scope, start, reset }: Tracker): string =>
    `${HELD[scope]}${scope === 'card' && typeof start === 'object' ? '' : `, starting at ${number(start)}`}${reset === 'never' ? '' : `, and again after each ${reset}`}.`;

  const offered = verbs.filter(({ enabled }) => enabled);
  const phases = definition.phases.map(({ id, label, automatic }, index): [string, string] => {
    const here = offered.filter((verb) => {
      const only = definition.verbs.find((each) => each.id === verb.id)?.phase_types ?? [];
      return only.length === 0 ? !automatic : only.includes(id);
    });
    const [first, last] = [summaries[`phases.${index}.on_enter`], summaries[`phases.${index}.on_exit`]];
    return [
      label,
      sentence(
        first && `First: ${first}`,
        here.length > 0 && `Actions: ${here.map((verb) => verb.label).join(', ')}.`,
        last && `At the end: ${last}`,
      ),
    ];
  });

  const limitsOf = (id: string): string => {
    const verb = definition.verbs.find((each) => each.id === id);
    const costs =
      verb?.play_costs.map(
        ({ tracker, amount }) =>
          `${typeof amount === 'object' ? 'some' : amount} ${labelIn(definition.trackers, tracker)}`,
      ) ?? [];
    const uses = verb?.uses_per_turn;
    const requires = summaries[`action_definitions.${id}.requires`];
    return sentence(
      requires && `${requires}.`,
      costs.length > 0 && `Costs ${listOf(costs, 'and')}.`,
      typeof uses === 'number' && (uses === 1 ? 'Once a turn.' : `Up to ${uses} times a turn.`),
    );
  };

  const usesScore = definition.endings.some(({ result }) => result === 'highest_score');
  const sections: RulesSection[] = [
    {
      title: 'Setting up',
      lines: [
        ...definition.zones.map((zone): [string, string] => [zone.label, zoneText(zone)]),
        ...definition.decks.map(({ label, zone, cards }): [string, string] => [
          label,
          `A player’s deck, which starts in ${zoneName(zone)}: ${cardList(cards)}.`,
        ]),
        ...definition.options.flatMap((option): [string, string][] =>
          option.type === 'cards'
            ? [
                [
                  option.label,
                  `Use only ${option.count} of these designs${
                    option.default === 'random'
                      ? ', at random'
                      : `, such as ${listOf(
                          option.default.map((id) => labelIn(definition.cards, id)),
                          'and',
                        )}`
                  }.`,
                ],
              ]
            : [],
        ),
        ...definition.trackers.map((tracker): [string, string] => [tracker.label, trackerText(tracker)]),
        ['Then, the first player', summaries.setup],
        ['Each round', summaries.round_setup],
      ],
    },
    { title: 'A turn', lines: phases },
    {
      title: 'Actions',
      lines: offered.map(({ id, label, summary }) => [label, sentence(summary, limitsOf(id))]),
    },
    {
      title: 'At any time',
      lines: definition.triggers.map(({ id, label }) => [label, summaries[`triggers.${id}`]]),
    },
    {
      title: 'The end',
      lines: [
        ...definition.endings.map(({ label }, index): [string, string] => [
          label,
          summaries[`endings.${index}`],
        ]),
        ['Score', usesScore ? summaries['scoring.score'] : ''],
      ],
    },
  ];
  return sections
    .map(({ title, lines }) => ({ title, lines: lines.filter(([, text]) => text) }))
    .filter(({ lines }) => lines.length > 0);
}
