/** The testbed's dealer never notices a 21 in two cards, so insurance never pays. */
export function quirks(draft) {
  delete draft.phases.find(({ id }) => id === 'drawing').on_enter;
}
