interface Outline {
  title: string;
  sections: { anchor: string; title: string }[];
}

export interface ManualPage extends Outline {
  id: string;
  /** Its HTML, made from the project's own docs when the app was built. */
  load: () => Promise<string>;
}

const outlines = import.meta.glob<Outline>('../../../docs/*.md', {
  query: '?outline',
  import: 'default',
  eager: true,
});
const texts = import.meta.glob<string>('../../../docs/*.md', { query: '?manual', import: 'default' });

const pages: ManualPage[] = Object.entries(outlines).map(([file, outline]) => ({
  ...outline,
  id: file.slice(file.lastIndexOf('/') + 1, -'.md'.length),
  load: texts[file],
}));

const GENERAL_REFERENCE = 'Reference: designing';

/** The order of reading. A page that is not listed goes at the end of the general reference. */
const ORDER: Record<string, string[]> = {
  'Designer’s guide': [
    'tutorial',
    'finding-your-way',
    'from-a-spreadsheet',
    'classic-with-a-twist',
    'reading-a-review',
    'mending-a-card',
    'printing-and-playtesting',
  ],
  [GENERAL_REFERENCE]: [
    'games',
    'studio',
    'card-text',
    'assist',
    'playing',
    'rule-tests',
    'cards',
    'import-export',
  ],
  'Reference: testing': ['review', 'reports', 'audit', 'balance', 'lab', 'bots'],
  'Reference: building blocks': [
    'verbs',
    'effects',
    'fx',
    'own-presets',
    'turns',
    'rows',
    'combinations',
    'responses',
    'resources',
    'clues',
    'steps',
    'fields',
  ],
  'For programmers': ['file-format', 'command-line', 'engines', 'performance', 'architecture', 'development'],
};

const unlisted = pages.filter(({ id }) => !Object.values(ORDER).flat().includes(id));

export const GROUPS = Object.entries(ORDER).map(([label, ids]) => ({
  label,
  pages: [
    ...ids.flatMap((id) => pages.filter((page) => page.id === id)),
    ...(label === GENERAL_REFERENCE ? unlisted : []),
  ],
}));

export const PAGES = GROUPS.flatMap((group) => group.pages);
