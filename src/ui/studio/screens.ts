import type { GAME_FIELDS } from '../../game/format/sections';

export type PartKey = keyof typeof GAME_FIELDS;

export interface StudioScreen {
  /** Its segment in the address. */
  id: string;
  label: string;
  /** Begins a new group in the list of screens. */
  group?: string;
  /** The top-level keys of the game that it edits. Unless `Studio` has a view for it, it shows their forms. */
  parts?: PartKey[];
}

/** The first also has the keys that no screen lists. */
export const SCREENS: StudioScreen[] = [
  { id: 'game', label: 'Basics', group: 'Table', parts: ['label', 'players', 'options'] },
  { id: 'zones', label: 'Zones', parts: ['zones'] },
  { id: 'trackers', label: 'Trackers', parts: ['trackers'] },
  { id: 'cards', label: 'Cards', group: 'Components', parts: ['cards'] },
  { id: 'types', label: 'Types & keywords', parts: ['card_types', 'keywords', 'tags', 'card_attributes'] },
  { id: 'decks', label: 'Decks', parts: ['decks'] },
  { id: 'combinations', label: 'Combinations', parts: ['combinations'] },
  { id: 'look', label: 'Look & backs', parts: ['card_style'] },
  { id: 'setup', label: 'Setup', group: 'Play', parts: ['setup', 'round_setup'] },
  { id: 'phases', label: 'Phases', parts: ['phases'] },
  { id: 'verbs', label: 'Verbs', parts: ['action_definitions'] },
  { id: 'triggers', label: 'Triggers', parts: ['triggers'] },
  { id: 'presets', label: 'Own presets', parts: ['own_presets'] },
  { id: 'endings', label: 'Endings & scoring', parts: ['endings', 'scoring', 'limits'] },
  { id: 'bots', label: 'Bot settings', parts: ['bots'] },
  { id: 'rules', label: 'Rules summary', group: 'Whole game' },
  { id: 'tests', label: 'Rule tests', parts: ['rule_tests'] },
  { id: 'versions', label: 'Versions' },
];
