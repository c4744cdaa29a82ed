import type { Screen } from '../game/tabs';
import { gameHref } from '../routes';

export const LAB_TAB = 'lab';

/** The screens of the Improve tab. The first is the default. One that wraps `LabScreen` gives it `under={LAB_TAB}`, and has its kind as id. */
export const LAB_PAGES: Screen[] = [
  { id: 'audit', label: 'Audit', purpose: 'What is wrong?', load: () => import('../audit/AuditPage.svelte') },
  {
    id: 'diff',
    label: 'Compare',
    purpose: 'Did my change help?',
    load: () => import('../diff/DiffPage.svelte'),
  },
  { id: 'sweep', label: 'Sweep', purpose: 'Try one number', load: () => import('../sweep/SweepPage.svelte') },
  {
    id: 'balance',
    label: 'Balance',
    purpose: 'Find the right numbers',
    load: () => import('../balance/BalancePage.svelte'),
  },
  {
    id: 'experiments',
    label: 'Experiments',
    purpose: 'The changes I tried',
    load: () => import('../experiments/ExperimentsPage.svelte'),
  },
  { id: 'goals', label: 'Goals', purpose: 'My own targets', load: () => import('../goals/GoalsPage.svelte') },
];

export const labHref = (gameId: string, page: string, ...path: string[]): string =>
  gameHref(gameId, LAB_TAB, page, ...path);
