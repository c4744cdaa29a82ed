import { mixSeed } from '../engine/chance';
import { NOBODY, scratch } from '../engine/match';
import type { Position } from '../sim/arena';

const secretChoiceIn = (position: Position): object | null => position.secretChoice?.() ?? null;

export const isSimultaneous = (position: Position): boolean => secretChoiceIn(position) !== null;

/**
 * A simultaneous pick is made by one player after another. An imagined position has those before the decider
 * pick at random, so those after do too: if they could answer the pick, each seat would face a different game.
 */
export class SecretPicks {
  private choice: object | null = null;
  private keeper = NOBODY;
  private tieSeed = 0;
  private readonly actions = scratch();

  /** Notes the decision of `root`. Every line from it gets the same picks by the others. */
  begin(root: Position, tieSeed: number): void {
    this.choice = secretChoiceIn(root);
    this.keeper = root.decider();
    this.tieSeed = tieSeed;
  }

  /** Makes the pending pick if it is another player's part in the same simultaneous pick. */
  tryPick(position: Position): boolean {
    const { choice, actions } = this;
    if (choice === null || position.decider() === this.keeper || secretChoiceIn(position) !== choice)
      return false;
    const count = position.listActions(actions);
    position.apply(actions[(mixSeed(mixSeed(this.tieSeed, position.decider()), count) >>> 0) % count]);
    return true;
  }
}
