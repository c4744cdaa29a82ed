import { PAGES, type ManualPage } from './pages';

/** A paragraph, list item, table row or heading, and the heading that it is under. */
export interface Passage {
  page: ManualPage;
  anchor: string;
  heading: string;
  text: string;
}

const LEAD_IN = 50;
const EXCERPT = 200;

function passagesOf(page: ManualPage, html: string): Passage[] {
  // A template's content is inert: it loads no pictures.
  const template = Object.assign(document.createElement('template'), { innerHTML: html });
  let place = { anchor: '', heading: page.title };
  return [...template.content.querySelectorAll<HTMLElement>('[data-anchor], p, li, tbody tr')].map(
    (block) => {
      const parts = block.tagName === 'TR' ? [...block.children] : [block];
      const text = parts.flatMap(({ textContent }) => textContent || []).join(' · ');
      if (block.dataset.anchor) place = { anchor: block.dataset.anchor, heading: text };
      return { page, ...place, text };
    },
  );
}

export async function loadPassages(): Promise<Passage[]> {
  return (await Promise.all(PAGES.map(async (page) => passagesOf(page, await page.load())))).flat();
}

const plain = (text: string): string => text.toLowerCase().replaceAll('ƒ', 'f').replaceAll('_', ' ');

/**
 * The best passage of each section that holds every word. A heading with the query leads, and then a passage
 * that begins with it, which is likely to define it. The rest are in the manual's order, so the guide comes first.
 */
export function search(passages: Passage[], query: string): Passage[] {
  const phrase = plain(query).trim();
  const words = phrase.split(/\s+/);
  const rank = ({ text, heading }: Passage): number =>
    text === heading ? 2 * Number(plain(text).includes(phrase)) : Number(plain(text).startsWith(phrase));
  const found = passages.filter(({ text }) => words.every((word) => plain(text).includes(word)));
  const best = new Map<string, Passage>();
  for (const passage of found.sort((a, b) => rank(b) - rank(a))) {
    const section = `${passage.page.id}/${passage.anchor}`;
    if (!best.has(section)) best.set(section, { ...passage, text: excerpt(passage.text, words[0]) });
  }
  return [...best.values()];
}

function excerpt(text: string, word: string): string {
  const start = text.lastIndexOf(' ', plain(text).indexOf(word) - LEAD_IN) + 1;
  const end = text.indexOf(' ', start + EXCERPT);
  return `${start > 0 ? '…' : ''}${end < 0 ? text.slice(start) : `${text.slice(start, end)}…`}`;
}
