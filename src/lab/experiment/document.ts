import type { Experiment } from '../../game/records';
import { figureTable } from '../compare/figure-table';
import type { Blocks, ReportDocument } from '../document/document';
import { aside, columns, fold, paragraph, sentences, topic } from '../document/parts';
import { stateOf, thresholdSentences } from './wording';

export function experimentBlocks(experiment: Experiment): Blocks {
  const { changes, result } = experiment;
  const items = changes.map(({ summary, path }) => ({ text: summary, path }));
  return [
    columns([
      [topic('The change', { kind: 'list', label: 'Changes', items })],
      [topic('Locked thresholds', sentences(thresholdSentences(experiment)))],
    ]),
    result && fold('Figures before and after', figureTable('Figure', result.figures)),
  ];
}

/** `outcome` says what a run has just shown. */
export function experimentsDocument(experiments: Experiment[], outcome?: string): ReportDocument {
  const sections = experiments.map((experiment) => {
    const { id, hypothesis, notes } = experiment;
    const [proposal, figures] = experimentBlocks(experiment);
    return {
      title: `Experiment ${id} (${stateOf(experiment)}): ${hypothesis}`,
      blocks: [proposal, notes ? aside(notes) : null, ...(outcome ? [figures, paragraph(outcome)] : [])],
    };
  });
  const basis =
    experiments.length === 0 ? 'This game has no experiments yet. Start one with --hypothesis.' : '';
  return { title: 'Experiments', summary: outcome ?? '', basis, sections };
}
