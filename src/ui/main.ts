import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/source-serif-4/wght.css';
import { mount } from 'svelte';
import './styles/tokens.css';
import './styles/base.css';
import App from './shell/App.svelte';

mount(App, { target: document.body });
