import type { Action, Blocks, ReportDocument, Section } from '../document/document';
import { actions, paragraph, sentences } from '../document/parts';
import type { Sentence } from '../report';
import type { Doubt, Trust } from './trust';

const EDIT_LABELS = new Map([
  ['endings', 'Edit the endings'],
  ['setup', 'Edit the setup'],
  ['scoring', 'Edit the scoring'],
  ['cards', 'Edit the card'],
  ['decks', 'Edit the deck'],
  ['action_definitions', 'Edit the verb'],
]);

export const doubtSentences = (doubts: Doubt[]): Sentence[] =>
  doubts.map(({ about, text }) => ({ about, tone: 'unclear', text }));

/** What to do about some doubts or faults, with nothing said twice. */
export function stepsFor(causes: Pick<Doubt, 'next' | 'path'>[]): { advice: string[]; edits: Action[] } {
  const paths = new Set(causes.flatMap(({ path }) => path || []));
  const labelOf = (path: string): string => EDIT_LABELS.get(path.split('.')[0]) ?? 'Edit the rule';
  return {
    advice: [...new Set(causes.map(({ next }) => next))],
    edits: [...paths].map((path) => ({ do: 'edit', path, label: labelOf(path) })),
  };
}

/**
 * Puts a study's doubts above it. With no trust, they take the place of its answer, which is its first
 * section. `stillTrue` is the part of that which needs no bot.
 */
export function withDoubts(
  document: ReportDocument,
  { trust }: { trust?: Trust },
  stillTrue: Blocks = [],
): ReportDocument {
  // The empty place keeps the other sections still when doubts come in.
  if (!trust || trust.level === 'sound') return { ...document, sections: [null, ...document.sections] };
  const { advice, edits } = stepsFor(trust.doubts);
  const [answer, ...figures] = document.sections;
  const isWithheld = trust.level === 'none';
  const title = isWithheld ? 'The bots could not judge this game' : 'Read this with care';
  const doubts: Section = {
    title,
    blocks: [
      sentences(doubtSentences(trust.doubts)),
      ...advice.map(paragraph),
      actions(edits),
      ...(isWithheld ? stillTrue : []),
    ],
  };
  return {
    ...document,
    summary: isWithheld ? `${title}.` : document.summary,
    sections: [doubts, !isWithheld && answer, ...figures],
  };
}
