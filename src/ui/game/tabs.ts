import type { Component } from 'svelte';
import type { CompiledGame } from '../../game/compile';
import { LAB_PAGES, LAB_TAB } from '../lab/pages';
import { gameHref } from '../routes';
import type { OpenGame } from './open-game';
import type { Session } from './session.svelte';

/** Plain values, not proxies, so they can be stored or sent to a worker as they are. */
export interface TabProps {
  game: OpenGame;
  /** Worked out when first read after an edit, which is slow for a large game. */
  compiled: CompiledGame;
  /** For edits, undo and versions. Unlike the rest, it is not plain data. */
  session: Session;
  /** The segments of the address after the screen's own. */
  path: string[];
}

export interface Screen {
  /** Its part of the address, after the game's. It does not depend on the tab that holds the screen. */
  id: string;
  label: string;
  /** What it is for, in a few words. Shown where a tab offers several screens. */
  purpose?: string;
  /** Reached from another screen, and not from the tab. */
  hidden?: boolean;
  load: () => Promise<{ default: Component<TabProps> }>;
}

export interface Tab {
  label: string;
  /** The tab opens on the first. */
  screens: Screen[];
}

const alone = (screen: Screen): Tab => ({ label: screen.label, screens: [screen] });

/** In the order of a designer's loop. */
export const TABS: Tab[] = [
  alone({ id: '', label: 'Overview', load: () => import('../overview/OverviewScreen.svelte') }),
  {
    label: 'Design',
    screens: [
      { id: 'design', label: 'Design', load: () => import('../studio/StudioScreen.svelte') },
      {
        id: 'sheet',
        label: 'Import sheet',
        hidden: true,
        load: () => import('../sheets/SheetScreen.svelte'),
      },
    ],
  },
  alone({ id: 'play', label: 'Play', load: () => import('../table/PlayScreen.svelte') }),
  {
    label: 'Test',
    screens: [
      {
        id: 'verify',
        label: 'Verify',
        purpose: 'Is the game any good?',
        load: () => import('../verify/VerifyScreen.svelte'),
      },
      {
        id: 'probe',
        label: 'Probe',
        purpose: 'Who wins, and how?',
        load: () => import('../probe/ProbeScreen.svelte'),
      },
      {
        id: 'bots',
        label: 'Bots',
        purpose: 'Train the players',
        load: () => import('../bots/BotsScreen.svelte'),
      },
    ],
  },
  { label: 'Improve', screens: LAB_PAGES.map((page) => ({ ...page, id: `${LAB_TAB}/${page.id}` })) },
  {
    label: 'Share',
    screens: [
      {
        id: 'share',
        label: 'Link and files',
        purpose: 'Send the game to somebody',
        load: () => import('../share/ShareScreen.svelte'),
      },
      {
        id: 'print',
        label: 'Print',
        purpose: 'Paper cards and virtual tables',
        load: () => import('../print/PrintScreen.svelte'),
      },
    ],
  },
];

/** `segments` follow the game's own in the address. The `path` that is found is what follows the screen's. */
export function findScreen(segments: string[]): { tab: Tab; screen: Screen; path: string[] } | undefined {
  const whole = segments.join('/') === LAB_TAB ? [LAB_TAB, LAB_PAGES[0].id] : segments;
  for (const tab of TABS)
    for (const screen of tab.screens) {
      const own = screen.id.split('/');
      if (own.every((segment, index) => segment === whole[index]))
        return { tab, screen, path: whole.slice(own.length) };
    }
  return undefined;
}

export const screenHref = (gameId: string, { id }: Screen): string => gameHref(gameId, ...id.split('/'));
