import { createContext } from 'svelte';
import type { REPORT_FORMATS } from '../../files/reports/formats';
import { numberFieldAt, withValue } from '../../game/changes/numbers';
import type { Draft } from '../../game/draft';
import type { Action, ProposedChange, ReportDocument } from '../../lab/document/document';
import { propose, type Pair } from '../experiments/proposals.svelte';
import type { OpenGame } from '../game/open-game';
import { sessions } from '../game/sessions';
import { labHref } from '../lab/pages';
import { formOf } from '../lab/play-form.svelte';
import { gameHref, manualHref } from '../routes';
import { fieldHref } from '../studio/links';
import { sweepFormOf } from '../sweep/sweep-form';
import { downloadText, fileStem } from '../widgets/download';
import { attempt } from '../widgets/toasts.svelte';

/** The game that a report is about: as it now is, and as it was measured. */
export interface ReportSubject {
  game: OpenGame;
  measured: Draft;
}

export const [getSubject, setSubject] = createContext<() => ReportSubject>();

export function exportDocument(
  document: ReportDocument,
  extension: keyof typeof REPORT_FORMATS,
  { summary }: OpenGame,
): Promise<boolean> {
  return attempt(async () => {
    const { type, write } = (await import('../../files/reports/formats')).REPORT_FORMATS[extension];
    downloadText(
      `${fileStem(`${summary.label} ${document.title}`)}.${extension}`,
      write(document, summary.label),
      type,
    );
  });
}

/** An action with an address is a link. */
export function hrefOf(action: Action, gameId: string): string | undefined {
  if (action.do === 'edit') return fieldHref(gameId, action.path);
  if (action.do === 'read') return manualHref(action.page);
  if (action.do === 'sweep') return labHref(gameId, 'sweep');
  if (action.do === 'run')
    return action.study === 'probe' ? gameHref(gameId, 'probe') : labHref(gameId, action.study);
}

function versionsOf(change: ProposedChange, before: Draft): Pair {
  if (!Array.isArray(change)) return change;
  // This throws for a number that has moved or gone since the report.
  for (const { path } of change) numberFieldAt(before, path);
  return { before, after: change.reduce((draft, { path, value }) => withValue(draft, path, value), before) };
}

/** Does what following the action's link, if it has one, leaves undone. A failure is shown. */
export function perform(action: Action, { game, measured }: ReportSubject): Promise<boolean> {
  return attempt(async () => {
    switch (action.do) {
      case 'replay':
        return (await import('../replay/open')).openReplay(game.id, action.draft ?? measured, action.game);
      case 'try':
        return propose(game.id, versionsOf(action.change, game.draft), action.hints);
      case 'accept': {
        const session = sessions.get(game.id);
        return session && (await import('../balance/accept')).accept(session, action);
      }
      case 'sweep':
        return (
          action.path && Object.assign(sweepFormOf(game.id), { path: action.path, given: action.range ?? {} })
        );
      case 'run':
        return action.players && Object.assign(formOf(game.id), { players: action.players });
      case 'export': {
        const { table } = action;
        return exportDocument(
          { title: table.title, summary: '', basis: '', sections: [], csvTables: [table] },
          'csv',
          game,
        );
      }
    }
  });
}
