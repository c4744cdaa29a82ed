import { SvelteMap } from 'svelte/reactivity';
import { getImage } from '../../store/images';
import { iconPath } from './icons';

/** Gives undefined at first, and tells whoever read it once there is an answer. Many cards share each. */
function whenLoaded(load: (key: string) => Promise<string | undefined>): (key: string) => string | undefined {
  const answers = new SvelteMap<string, string>();
  const asked: Record<string, boolean> = Object.create(null);
  return (key) => {
    if (!asked[key]) {
      asked[key] = true;
      void load(key)
        .catch(() => undefined)
        .then((answer) => (answer ? answers.set(key, answer) : delete asked[key]));
    }
    return answers.get(key);
  };
}

export const loadedIcon = whenLoaded(iconPath);

export const pictureAddress = whenLoaded(async (hash) => {
  const blob = await getImage(hash);
  return blob && URL.createObjectURL(blob);
});
