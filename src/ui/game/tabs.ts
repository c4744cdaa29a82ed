import type { Component } from 'svelte';
import type { CompiledGame } from '../../game/compile';
import type { OpenGame } from './open-game';

/** Plain values, not proxies, so they can be stored or sent to a worker as they are. */
export interface TabProps {
  game: OpenGame;
  compiled: CompiledGame;
  /** The segments of the address after the tab's own. */
  path: string[];
}

export interface Tab {
  /** Its segment in the address. */
  id: string;
  label: string;
  load: () => Promise<{ default: Component<TabProps> }>;
}

export const TABS: Tab[] = [
  { id: '', label: 'Overview', load: () => import('../overview/OverviewScreen.svelte') },
  { id: 'verify', label: 'Verify', load: () => import('../verify/VerifyScreen.svelte') },
  { id: 'probe', label: 'Probe', load: () => import('../probe/ProbeScreen.svelte') },
];
