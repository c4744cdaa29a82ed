import { parseRoute, type Route } from './routes';

let hash = $state(location.hash);
const route = $derived(parseRoute(hash));

addEventListener('hashchange', () => (hash = location.hash));

export const router = {
  get route(): Route {
    return route;
  },
};

export function navigate(href: string): void {
  location.hash = href;
  hash = location.hash;
}

/** Leaves no entry for Back to return to. */
export function replaceRoute(href: string): void {
  history.replaceState(history.state, '', href);
  hash = location.hash;
}
