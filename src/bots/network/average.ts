import type { Weights } from '../../game/network-file';

/** A weighted mean of a network's weights over time. Self-play circles round an equilibrium, and the mean lies nearer. */
export class AverageWeights {
  private rows = new Float32Array(0);
  private total = 0;

  /** Rows are only ever added at the end, and a new one starts from its present value. */
  add({ rows }: Weights, weight: number): void {
    const share = weight / (this.total += weight);
    const before = this.rows;
    this.rows = rows.slice();
    for (let at = 0; at < before.length; at++) this.rows[at] = before[at] + share * (rows[at] - before[at]);
  }

  /** `latest`, with the mean in place of each row that has one. */
  of(latest: Weights): Weights {
    const rows = latest.rows.slice();
    rows.set(this.rows);
    return { keys: latest.keys, rows };
  }
}
