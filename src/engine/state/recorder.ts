import type { Tracker } from '../../game/definition';

/** Hears what happens, to write a history or to count. Cards and places are handles. Bots and probes play without one. */
export interface Recorder {
  began?(what: 'round' | 'turn' | 'phase'): void;
  moved?(card: number, from: number): void;
  created?(card: number): void;
  shuffled?(place: number): void;
  /** With `inSecret`, nobody else learns that a card was shown. */
  revealed?(card: number, to: number, inSecret?: boolean): void;
  /** Everyone learns whether the card's attribute is that of `design`. */
  told?(card: number, attribute: string, design: number, matches: boolean): void;
  adjusted?(tracker: Tracker, player: number, card: number, change: number, value: number): void;
  marked?(card: number): void;
  eliminated?(player: number): void;
  /** The steps at `path` are set going, for the card, verb or rule with the id `owner`. */
  ran?(owner: string, path: string): void;
}
