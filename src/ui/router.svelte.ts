import { parseRoute, type Route } from './routes';

let hash = $state(location.hash);
let hasMoved = false;
const route = $derived(parseRoute(hash));

function follow(): void {
  hasMoved = true;
  hash = location.hash;
}

addEventListener('hashchange', follow);

export const router = {
  get route(): Route {
    return route;
  },
  /** False on the screen that the page was loaded with. */
  get hasMoved(): boolean {
    return hasMoved;
  },
};

export function navigate(href: string): void {
  location.hash = href;
  follow();
}

/** Leaves no entry for Back to return to. */
export function replaceRoute(href: string): void {
  history.replaceState(history.state, '', href);
  follow();
}
