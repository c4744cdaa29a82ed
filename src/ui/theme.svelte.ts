import { readLocal, writeLocal } from '../store/local';

export const THEME_CHOICES = ['system', 'light', 'dark'] as const;
export type ThemeChoice = (typeof THEME_CHOICES)[number];

const STORAGE_KEY = 'verb-forge:theme';
const systemDark = matchMedia('(prefers-color-scheme: dark)');

let choice = $state<ThemeChoice>(THEME_CHOICES.find((name) => name === readLocal(STORAGE_KEY)) ?? 'system');
let dark = $state(false);

/** Sets the tokens at once, so that whatever reacts to `dark` reads the new colours. */
function apply(): void {
  dark = choice === 'system' ? systemDark.matches : choice === 'dark';
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
}

apply();
systemDark.addEventListener('change', apply);

export const theme = {
  get dark(): boolean {
    return dark;
  },
  get choice(): ThemeChoice {
    return choice;
  },
  choose(next: ThemeChoice): void {
    choice = next;
    apply();
    writeLocal(STORAGE_KEY, next);
  },
};
