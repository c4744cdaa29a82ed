import type { Component } from 'svelte';
import CardsScreen from './cards/CardsScreen.svelte';
import BotsScreen from './screens/BotsScreen.svelte';
import CardLookScreen from './screens/CardLookScreen.svelte';
import DecksScreen from './screens/DecksScreen.svelte';
import EndingsScreen from './screens/EndingsScreen.svelte';
import GameScreen from './screens/GameScreen.svelte';
import PhasesScreen from './screens/PhasesScreen.svelte';
import RulesScreen from './screens/RulesScreen.svelte';
import SetupScreen from './screens/SetupScreen.svelte';
import TrackersScreen from './screens/TrackersScreen.svelte';
import TriggersScreen from './screens/TriggersScreen.svelte';
import TypesScreen from './screens/TypesScreen.svelte';
import VersionsScreen from './screens/VersionsScreen.svelte';
import ZonesScreen from './screens/ZonesScreen.svelte';
import VerbsScreen from './verbs/VerbsScreen.svelte';

export interface StudioScreen {
  /** Its segment in the address. */
  id: string;
  label: string;
  /** Begins a new group in the list of screens. */
  group?: string;
  /** `path` is the segments after its own. */
  view: Component<{ path: string[] }> | Component;
}

export const SCREENS: StudioScreen[] = [
  { id: 'game', label: 'Basics', group: 'Table', view: GameScreen },
  { id: 'zones', label: 'Zones', view: ZonesScreen },
  { id: 'trackers', label: 'Trackers', view: TrackersScreen },
  { id: 'cards', label: 'Cards', group: 'Components', view: CardsScreen },
  { id: 'types', label: 'Types & keywords', view: TypesScreen },
  { id: 'decks', label: 'Decks', view: DecksScreen },
  { id: 'look', label: 'Look & backs', view: CardLookScreen },
  { id: 'setup', label: 'Setup', group: 'Play', view: SetupScreen },
  { id: 'phases', label: 'Phases', view: PhasesScreen },
  { id: 'verbs', label: 'Verbs', view: VerbsScreen },
  { id: 'triggers', label: 'Triggers', view: TriggersScreen },
  { id: 'endings', label: 'Endings & scoring', view: EndingsScreen },
  { id: 'bots', label: 'Bots', view: BotsScreen },
  { id: 'rules', label: 'Rules summary', group: 'Review', view: RulesScreen },
  { id: 'versions', label: 'Versions', view: VersionsScreen },
];
