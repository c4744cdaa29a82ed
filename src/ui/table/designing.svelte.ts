/** Designer's mode. It outlasts the table, so that it is still on after a visit to a card's editor. */
export const designing = $state({ on: false, seesAll: true });
