import { lookOf } from './look';

/** The set is served in many small files, so that a game loads little more than the icons that it uses. */
const FILES = 256;

export const ICON_FOLDER = 'icons';
export const ICON_NAMES_FILE = `${ICON_FOLDER}/names.json`;
export const ICON_CREDIT =
  'Icons by Lorc, Delapouite and the other authors of game-icons.net, under CC BY 3.0 (creativecommons.org/licenses/by/3.0), recoloured.';

/** The file that holds this icon's path, among others by name. */
export const iconFile = (name: string): string => `${ICON_FOLDER}/${lookOf(name) % FILES}.json`;
