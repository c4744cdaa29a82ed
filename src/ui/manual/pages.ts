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

/** The order of reading. A page that is not listed goes at the end of the first group. */
const ORDER: Record<string, string[]> = {
  'Making games': [
    'tutorial',
    'games',
    'studio',
    'card-text',
    'playing',
    'reports',
    'audit',
    'lab',
    'bots',
    'assist',
  ],
  Reference: ['verbs', 'effects', 'fx', 'own-presets', 'file-format', 'fields', 'steps'],
  'For programmers': ['command-line', 'engines', 'performance', 'architecture', 'development'],
};

const unlisted = pages.filter(({ id }) => !Object.values(ORDER).flat().includes(id));

export const GROUPS = Object.entries(ORDER).map(([label, ids], at) => ({
  label,
  pages: [...ids.flatMap((id) => pages.filter((page) => page.id === id)), ...(at === 0 ? unlisted : [])],
}));

export const PAGES = GROUPS.flatMap((group) => group.pages);
