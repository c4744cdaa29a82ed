import type { Component } from 'svelte';
import type { CompiledGame } from '../../game/compile';
import type { OpenGame } from './open-game';
import type { Session } from './session.svelte';

/** Plain values, not proxies, so they can be stored or sent to a worker as they are. */
export interface TabProps {
  game: OpenGame;
  /** Worked out when first read after an edit, which is slow for a large game. */
  compiled: CompiledGame;
  /** For edits, undo and versions. Unlike the rest, it is not plain data. */
  session: Session;
  /** The segments of the address after the tab's own. */
  path: string[];
}

export interface Tab {
  /** Its segment in the address. */
  id: string;
  label: string;
  /** Reached from another screen, and not from the bar. */
  hidden?: boolean;
  load: () => Promise<{ default: Component<TabProps> }>;
}

export const TABS: Tab[] = [
  { id: '', label: 'Overview', load: () => import('../overview/OverviewScreen.svelte') },
  { id: 'design', label: 'Design', load: () => import('../studio/StudioScreen.svelte') },
  { id: 'play', label: 'Play', load: () => import('../table/PlayScreen.svelte') },
  { id: 'verify', label: 'Verify', load: () => import('../verify/VerifyScreen.svelte') },
  { id: 'probe', label: 'Probe', load: () => import('../probe/ProbeScreen.svelte') },
  { id: 'lab', label: 'Lab', load: () => import('../lab/LabTab.svelte') },
  { id: 'bots', label: 'Bots', load: () => import('../bots/BotsScreen.svelte') },
  { id: 'share', label: 'Share', load: () => import('../share/ShareScreen.svelte') },
  { id: 'print', label: 'Print', load: () => import('../print/PrintScreen.svelte') },
  { id: 'sheet', label: 'Import sheet', hidden: true, load: () => import('../sheets/SheetScreen.svelte') },
];
