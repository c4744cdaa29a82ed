import { count } from '../lab/figures';
import { Pace } from '../lab/pace';
import type { Progress } from '../lab/report';

const TERMINAL_PROGRESS_MS = 100;
const LOGGED_PROGRESS_MS = 2000;

/** Labels come from users' files, and must not be able to steer the terminal. */
export const printable = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD');

/** Resolves once the text has left the process, so that an exit cannot cut a pipe short. */
export function print(stream: NodeJS.WriteStream, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    stream.write(text.endsWith('\n') ? text : `${text}\n`, (error?: NodeJS.ErrnoException | null) => {
      // A reader such as `head` may stop listening.
      if (error && error.code !== 'EPIPE') reject(error);
      else resolve();
    });
  });
}

export interface ProgressLine {
  update(progress: Progress): void;
  clear(): void;
}

/** One line that rewrites itself in a terminal; a line now and then in a log. */
export function createProgressLine(): ProgressLine {
  const { stderr } = process;
  const pace = new Pace();
  let next = 0;
  return {
    update(progress) {
      const timeLeft = pace.timeLeft(progress, performance.now());
      if (performance.now() < next) return;
      next = performance.now() + (stderr.isTTY ? TERMINAL_PROGRESS_MS : LOGGED_PROGRESS_MS);
      const text = `Played ${count(progress.played)} of ${count(progress.planned)} games${timeLeft ? `, ${timeLeft}` : ''}`;
      stderr.write(stderr.isTTY ? `\r${text}\x1b[K` : `${text}\n`);
    },
    clear() {
      if (stderr.isTTY) stderr.write('\r\x1b[K');
    },
  };
}
