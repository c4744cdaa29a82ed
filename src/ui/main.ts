import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/source-serif-4/wght.css';
import { mount } from 'svelte';
import { readJournal } from '../store/journal';
import './styles/tokens.css';
import './styles/base.css';
import './styles/classes.css';
import { workOffline } from './offline/update.svelte';
import App from './shell/App.svelte';
import { ignoreDoubleClicks } from './widgets/double-clicks';

ignoreDoubleClicks();
mount(App, { target: document.body });

// Where the browser refuses, the app still works online.
if (import.meta.env.PROD) addEventListener('load', () => void workOffline().catch(() => undefined));

if (readJournal().length > 0) {
  // A failing database announces itself, and the journal stays for the next try.
  import('../store/recovery').then(({ recoverEdits }) => recoverEdits()).catch(() => undefined);
}
