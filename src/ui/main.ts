import { mount } from 'svelte';
import './styles/tokens.css';
import './styles/base.css';
import App from './shell/App.svelte';

mount(App, { target: document.body });
