import type { Bot } from '../sim/bot';

export const randomBot: Bot = {
  choose: (seat) => seat.actionAt(seat.random.below(seat.countActions())),
};
