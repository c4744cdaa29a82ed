import { ICON_NAMES_FILE, iconFile } from '../../files/cards/icon-files';
import { own } from '../../fx/json';

const files = new Map<string, Promise<unknown>>();

/** A file that failed is asked for again next time. */
function load<Content>(file: string): Promise<Content> {
  if (!files.has(file)) {
    const loading = fetch(file)
      .then((response) => response.json())
      .catch(() => {
        files.delete(file);
        throw new Error(
          'The icons could not be loaded. They need a connection the first time they are used.',
        );
      });
    files.set(file, loading);
  }
  return files.get(file) as Promise<Content>;
}

export const iconNames = (): Promise<string[]> => load(ICON_NAMES_FILE);

/** Undefined if the set has no icon of that name. */
export const iconPath = async (name: string): Promise<string | undefined> =>
  own(await load<Record<string, string>>(iconFile(name)), name);
