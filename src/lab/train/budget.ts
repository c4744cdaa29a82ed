/** What a run may spend: so much work, or so many games. Neither depends on the clock. */
export class Budget {
  played = 0;
  private spent = 0;
  private readonly work: number;
  private readonly games: number;

  constructor(limit: { work: number } | { games: number }) {
    this.work = 'work' in limit ? limit.work : Infinity;
    this.games = 'games' in limit ? limit.games : Infinity;
  }

  spend(games: number, work: number): void {
    this.played += games;
    this.spent += work;
  }

  get used(): number {
    return Math.max(this.spent / this.work, this.played / this.games);
  }

  get gamesLeft(): number {
    return this.games - this.played;
  }

  workIn(share: number): number {
    return this.work * share;
  }

  gamesIn(share: number): number {
    return Math.floor(this.games * share);
  }

  /** Under a budget of work, the games planned are an estimate. */
  progress(): { played: number; planned: number } {
    const { played, games, used } = this;
    return {
      played,
      planned: games < Infinity ? games : Math.max(1, played, Math.round(played / used) || 0),
    };
  }
}
