/**
 * A selection being tried, and the candidates that it can still take. Cards that its condition cannot tell
 * apart form a group, so that a search asks how many of a group to take and never which.
 */
export class Multiset {
  groups = 0;
  /** By group: its cards, and how many of them are still free. */
  readonly members: number[][] = [];
  readonly left: number[] = [];
  /** The group of each of the `size` cards taken. */
  readonly taken: number[] = [];
  size = 0;
  /** The groups in the order that they are tried, and each group's place in it. */
  readonly order: number[] = [];
  readonly placeOf: number[] = [];
  /** It is to be completed by exactly `need` cards, of the groups at place `from` or later. */
  from = 0;
  need = 0;

  /** `group` may be `groups`, to begin a new one. */
  offer(group: number, card: number): void {
    if (group === this.groups) {
      this.members[group] ??= [];
      this.left[this.groups++] = 0;
    }
    this.members[group][this.left[group]++] = card;
  }

  /** Returns the card. */
  take(group: number): number {
    this.taken[this.size++] = group;
    return this.members[group][--this.left[group]];
  }

  putBack(): void {
    this.left[this.taken[--this.size]]++;
  }

  /** How many cards of the group can go towards completing it. */
  available(group: number): number {
    return this.placeOf[group] >= this.from ? this.left[group] : 0;
  }
}
