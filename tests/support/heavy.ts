// What the tests that play many games need, as one module for `bundled`.
export * from './conformance';
export * from './games';
export * from './legality';
export * from './mutants';
export * from './oracle';
export * from './playthroughs';
export * from './random-game';
export * from './shortcuts';
