import type { Tab } from '../game/tabs';
import { gameHref } from '../routes';

export const LAB_TAB = 'lab';

/** The Lab's pages. The first is the default. One that wraps `LabScreen` gives it `under={LAB_TAB}`, and has its kind as id. */
export const LAB_PAGES: Tab[] = [
  { id: 'audit', label: 'Audit', load: () => import('../audit/AuditPage.svelte') },
  { id: 'diff', label: 'Compare', load: () => import('../diff/DiffPage.svelte') },
  { id: 'sweep', label: 'Sweep', load: () => import('../sweep/SweepPage.svelte') },
  { id: 'experiments', label: 'Experiments', load: () => import('../experiments/ExperimentsPage.svelte') },
  { id: 'goals', label: 'Goals', load: () => import('../goals/GoalsPage.svelte') },
];

export const labHref = (gameId: string, page: string, ...path: string[]): string =>
  gameHref(gameId, LAB_TAB, page, ...path);
