import { listOf } from '../fx/english';
import { own } from '../fx/json';
import { describeValue } from '../fx/value';
import type { Draft } from './draft';
import { entriesIn } from './edits/entries';
import { spelledOut } from './edits/implied';
import { asIds, asObject, asText, isWithin, pathOf } from './edits/keys';
import { buildFor } from './edits/wording';
import { GAME_FIELDS, SECTIONS } from './format/sections';
import { labelsOf } from './labels';
import type { Problem } from './problems';
import { DESCRIBERS, SEEN_BY, describeEffects, summariesOf } from './rules-summary-lines';
import { playerRange, summarizeDraft } from './summary';

/** Plain text, and the dotted path of the field that it comes from. */
export interface RuleLine {
  term?: string;
  text: string;
  path: string;
}

export interface RuleSection {
  title: string;
  /** Whether the order of its lines is part of the rules. */
  ordered?: boolean;
  lines: RuleLine[];
}

/** One thing that rules must settle before they can be played by a machine. */
export interface ChecklistItem {
  title: string;
  answer: string;
  /** What is still unspecified. */
  gaps: RuleLine[];
}

export interface RulesSummary {
  sections: RuleSection[];
  checklist: ChecklistItem[];
}

const SIDES: Record<string, string> = { teams: 'in teams', cooperative: 'together against the game' };

const count = (items: number, noun: string): string => `${items} ${noun}${items === 1 ? '' : 's'}`;

function playersLine(draft: Draft): RuleLine {
  const { min, max } = playerRange(draft.players);
  const sides = own(SIDES, asText(asObject(draft.players).sides)) ?? (max > 1 && 'each for themselves');
  const range = min === max ? count(min, 'player') : `${min} to ${max} players`;
  return { text: `For ${range}${sides ? `, ${sides}` : ''}.`, path: 'players' };
}

function sectionsOf(draft: Draft): RuleSection[] {
  const labels = labelsOf(draft);
  const context = buildFor(draft, labels);
  const linesOf = (name: keyof typeof DESCRIBERS): RuleLine[] =>
    entriesIn(draft, SECTIONS[name])
      .filter(({ value }) => value.enabled !== false)
      .map(({ label, keys, value }) => {
        const phases = asIds(value.phase_types).map((id) => context.label('phase', id));
        const text = DESCRIBERS[name](value, buildFor(draft, labels, keys), draft);
        const term = phases.length > 0 ? `${label} (in ${listOf(phases, 'or')})` : label;
        return { term, text, path: pathOf(keys) };
      })
      .filter(({ text }) => text !== '');
  const script = (path: string, term: string): RuleLine[] => {
    const text = describeEffects(draft[path], context);
    return text ? [{ term, text, path }] : [];
  };
  const isScored = asObject(draft.scoring).score != null;
  const scoring = [...summariesOf({ scoring: draft.scoring }, context)]
    .filter(([path]) => isScored || path !== 'scoring.score')
    .map(([path, text]) => ({ path, text }));
  return [
    { title: 'Players', lines: [playersLine(draft), ...linesOf('options')] },
    { title: 'Zones', lines: linesOf('zones') },
    { title: 'Trackers', lines: linesOf('trackers') },
    {
      title: 'Setup',
      lines: [
        ...linesOf('decks'),
        ...script('setup', 'At the start'),
        ...script('round_setup', 'Before each round'),
      ],
    },
    { title: 'A turn', ordered: true, lines: linesOf('phases') },
    { title: 'What a player can do', lines: linesOf('verbs') },
    { title: 'Card types and keywords', lines: [...linesOf('card_types'), ...linesOf('keywords')] },
    { title: 'Combinations, from the lowest', ordered: true, lines: linesOf('combinations') },
    { title: 'Standing rules', lines: linesOf('triggers') },
    { title: 'How it ends', ordered: true, lines: linesOf('endings') },
    { title: 'Scoring', lines: scoring },
  ].filter(({ lines }) => lines.length > 0);
}

function checklistOf(draft: Draft, problems: readonly Problem[]): ChecklistItem[] {
  const [zones, trackers, phases, endings] = (['zones', 'trackers', 'phases', 'endings'] as const).map(
    (name) => entriesIn(draft, SECTIONS[name]),
  );
  const verbs = entriesIn(draft, SECTIONS.verbs).filter(({ value }) => value.enabled !== false);
  const { designs } = summarizeDraft(draft);
  const aboutSight = ({ path }: Problem): boolean => path.endsWith('.visibility');
  const asLine = ({ path, message }: Problem): RuleLine => ({ path, text: message });
  const gapsIn = (...sections: string[]): RuleLine[] =>
    problems
      .filter(
        (problem) => !aboutSight(problem) && sections.some((section) => isWithin(problem.path, section)),
      )
      .map(asLine);
  /** Unless a problem says so already. */
  const lack = (missing: boolean, path: string, text: string): RuleLine[] =>
    missing && !problems.some((problem) => problem.path === path) ? [{ path, text }] : [];
  const hidden = [...zones, ...trackers].flatMap(({ label, value: { visibility } }) => {
    const seen = visibility !== 'all' && own(SEEN_BY, asText(visibility));
    return seen ? `${label} (${seen})` : [];
  });
  const caps = Object.entries(GAME_FIELDS.limits.fields).map(
    ([key, field]) =>
      `${describeValue(asObject(draft.limits)[key] ?? field.default)} ${field.label.toLowerCase()}`,
  );
  return [
    {
      title: 'What a position consists of',
      answer: `The turn, its phase and who must decide; where the cards of ${count(designs, 'design')} lie among ${count(zones.length, 'zone')}; ${count(trackers.length, 'tracker')}; the random seed; and the history.`,
      gaps: [
        ...lack(zones.length === 0, 'zones', 'There are no zones for cards to be in.'),
        ...lack(designs === 0, 'cards', 'There are no cards.'),
        ...gapsIn('players', 'options', 'zones', 'trackers', 'decks', 'setup', 'round_setup'),
      ],
    },
    {
      title: 'Every ending, in order of priority',
      answer: endings.map(({ id, label }, index) => `${index + 1}. ${label} (reason “${id}”).`).join(' '),
      gaps: [
        ...lack(endings.length === 0, 'endings', 'Nothing ends the game.'),
        ...gapsIn('endings', 'scoring'),
      ],
    },
    {
      title: 'Every action, and when it is allowed',
      answer: `${count(verbs.length, 'verb')} over ${count(phases.length, 'phase')}${verbs.length > 0 ? ': ' : ''}${listOf(
        verbs.map(({ label }) => label),
        'and',
      )}.`,
      gaps: [
        ...lack(
          verbs.length === 0 && phases.some(({ value }) => !value.automatic),
          'action_definitions',
          'No verb is enabled.',
        ),
        ...gapsIn(
          'action_definitions',
          'phases',
          'triggers',
          'cards',
          'card_types',
          'keywords',
          'combinations',
        ),
      ],
    },
    {
      title: 'What happens when a player can do nothing',
      answer: 'They pass automatically: the phase ends, and after the last phase so does the turn.',
      gaps: [],
    },
    {
      title: 'What is hidden, and from whom',
      answer:
        hidden.length > 0
          ? `${listOf(hidden, 'and')}. Nobody sees the random seed.`
          : 'Only the random seed.',
      gaps: problems.filter(aboutSight).map(asLine),
    },
    {
      title: 'Caps that keep every game finite',
      answer: `At most ${listOf(caps, 'and')}. A game that reaches a cap stops as unfinished.`,
      gaps: gapsIn('limits'),
    },
  ];
}

/** A game's rules in plain English. It works on any draft; `problems` are those of its compilation. */
export function summarizeRules(draft: Draft, problems: readonly Problem[]): RulesSummary {
  const shown = spelledOut(draft);
  return { sections: sectionsOf(shown), checklist: checklistOf(shown, problems) };
}
