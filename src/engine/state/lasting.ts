import { overflow } from './halt';
import {
  INSTALLER,
  LASTING_END,
  LASTING_SIZE,
  ORIGIN,
  STORED_AMOUNT,
  SUBJECT,
  UNTIL,
  USES,
  WATCH,
} from './fields';
import type { Table } from './table';

export const UNLIMITED = -1;

export interface Installation {
  watch: number;
  until: number;
  path: string;
}

export const hasLasting = ({ memory, layout }: Table): boolean => memory[LASTING_END] > layout.lastingStart;

export function install(
  table: Table,
  what: Installation,
  subject: number,
  uses: number,
  amount: number,
): void {
  const { memory } = table;
  const entry = memory[LASTING_END];
  if (entry >= table.layout.stackStart)
    throw overflow(what.path, 'too many lasting effects are installed at once');
  memory[entry + WATCH] = what.watch;
  memory[entry + INSTALLER] = table.actor;
  memory[entry + ORIGIN] = table.source;
  memory[entry + SUBJECT] = subject;
  memory[entry + UNTIL] = what.until;
  memory[entry + USES] = uses;
  memory[entry + STORED_AMOUNT] = amount;
  memory[LASTING_END] += LASTING_SIZE;
}

/** Those after it move down, so that the order of installation holds. */
export function removeLasting(memory: Int32Array, entry: number): void {
  const end = (memory[LASTING_END] -= LASTING_SIZE);
  for (let word = entry; word < end; word++) memory[word] = memory[word + LASTING_SIZE];
}

export function endLastingAbout({ memory, layout }: Table, card: number): void {
  for (let entry = memory[LASTING_END] - LASTING_SIZE; entry >= layout.lastingStart; entry -= LASTING_SIZE) {
    if (memory[entry + SUBJECT] === card) removeLasting(memory, entry);
  }
}

export function expireLasting({ memory, layout }: Table, expiry: number, installers: number): void {
  for (let entry = memory[LASTING_END] - LASTING_SIZE; entry >= layout.lastingStart; entry -= LASTING_SIZE) {
    if (memory[entry + UNTIL] === expiry && installers & (1 << memory[entry + INSTALLER]))
      removeLasting(memory, entry);
  }
}
