/* Gives a sheet's factions colours, so that its cards can be told apart at a glance. */
import { own, type JsonObject } from '../../fx/json';
import { isNothing, listIn } from './cells';
import { findEntry, objectAt } from './ids';
import type { Cell, SheetCard } from './reading';
import { fold } from './vocabulary';

const FACTION =
  /\b(factions?|fraktion|faccion|fazione|faccao|colou?r|farbe|couleur|suit|class|klasse|classe|element|tribe|family|house|clan|guild|school)\b/;

/** Each colour, with the names that ask for it. The others are handed out in this order. */
const COLOURS: [string, RegExp][] = [
  ['#2b6cb0', /\b(blue|blau|bleu|azul|water|ice|sea)\b/],
  ['#c0392b', /\b(red|rot|rouge|rojo|fire|blood)\b/],
  ['#2e8b57', /\b(green|grun|vert|verde|nature|forest)\b/],
  ['#b8860b', /\b(yellow|gelb|jaune|amarillo|gold|sun)\b/],
  ['#7b4fb5', /\b(purple|violet|lila|arcane)\b/],
  ['#d2691e', /\b(orange|naranja)\b/],
  ['#16858c', /\b(teal|cyan|air|wind)\b/],
  ['#bb4f8a', /\b(pink|rosa|magenta)\b/],
  ['#7a5230', /\b(brown|braun|earth)\b/],
  ['#33363d', /\b(black|schwarz|noir|negro|dark|shadow)\b/],
  ['#d9d2bd', /\b(white|weiss|blanc|blanco|light)\b/],
];
const NEUTRAL: [string, RegExp] = ['#767b84', /\b(neutral|neutre|gr[ae]y|colou?rless|unaligned|generic)\b/];

const isFaction = ({ role, heading }: Cell): boolean => role === 'tags' && FACTION.test(fold(heading));

/** Colours, in place, the factions that `game` has gained since `before`; or the card types, in a sheet with none. */
export function colourFactions(game: JsonObject, before: JsonObject, rows: SheetCard[]): void {
  const cells = rows.flatMap((row) => row.cells).filter(({ text }) => !isNothing(text));
  const column = cells.find(isFaction) ?? cells.find(({ role }) => role === 'type');
  const section = column?.role === 'type' ? 'card_types' : 'tags';
  const entries = objectAt(game, section);
  const inColumn = cells.filter(({ heading }) => heading === column?.heading);
  const names = [...new Set(inColumn.flatMap(({ text }) => (section === 'tags' ? listIn(text) : text)))];
  const fresh = names.flatMap((name) => {
    const id = findEntry(entries, name);
    const [asked] = [...COLOURS, NEUTRAL].find(([, words]) => words.test(fold(name))) ?? [];
    return id && !own(objectAt(before, section), id) ? { entry: objectAt(entries, id), asked } : [];
  });
  for (const { entry, asked } of fresh) if (asked) entry.color = asked;
  const taken = new Set(Object.keys(entries).map((id) => objectAt(entries, id).color));
  const free = COLOURS.map(([colour]) => colour).filter((colour) => !taken.has(colour));
  for (const { entry } of fresh) if (!entry.color && free.length > 0) entry.color = free.shift();
}
