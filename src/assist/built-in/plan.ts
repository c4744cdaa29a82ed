import type { Values } from './fill';
import { quoted } from './words';

/** A verb that a rule finds the game to need. Slots that it leaves out are filled by role. */
export interface Plan {
  id: string;
  label: string;
  preset: string;
  reason: string;
  slots?: Values;
  bindings?: Values;
}

export const fromBrief = (sentence: string): string => `The brief says ${quoted(sentence)}.`;
