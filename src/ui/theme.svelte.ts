export const THEME_CHOICES = ['system', 'light', 'dark'] as const;
export type ThemeChoice = (typeof THEME_CHOICES)[number];

const STORAGE_KEY = 'verb-forge:theme';
const systemDark = matchMedia('(prefers-color-scheme: dark)');

function storedChoice(): ThemeChoice {
  try {
    return THEME_CHOICES.find((name) => name === localStorage.getItem(STORAGE_KEY)) ?? 'system';
  } catch {
    return 'system';
  }
}

let choice = $state(storedChoice());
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
    try {
      localStorage.setItem(STORAGE_KEY, next);
    } catch {
      // With storage blocked, the choice lasts until the tab closes.
    }
  },
};
