import { isNumeric } from './cells';
import { groupBy } from './grid';
import { nameKey } from './ids';
import type { Corrections, Worksheet } from './reading';
import { quoted, someOf, type Remarks } from './remarks';
import { isSetAside, meaningOf } from './vocabulary';

const REASONS = {
  aside: 'whose name suggests that it is no part of the game',
  unnamed: 'where no heading says “Name”, and the columns are not those of cards',
  repeated: 'which lists the same cards again, with no copies',
};

/** Over numbers, "Cards" heads a count and no names. */
const hasNameHeading = ({ table, roles, cards }: Worksheet): boolean =>
  meaningOf(table.headings[roles.indexOf('name')] ?? '') === 'name' &&
  !cards.every(({ label }) => isNumeric(label));

/** Any table has things and counts. Cards also have a text or a cost, or the columns of other cards. */
function resemblesCards({ roles, table }: Worksheet, named: Worksheet[]): boolean {
  const known = new Set(named.flatMap((sheet) => sheet.table.headings.map(nameKey)));
  const shared = table.headings.filter((heading) => known.has(nameKey(heading)));
  return (
    roles.includes('copies') &&
    (roles.includes('text') || roles.includes('attribute:cost') || shared.length >= table.headings.length / 2)
  );
}

function reasonToLeave(sheet: Worksheet, candidates: Worksheet[]): keyof typeof REASONS | undefined {
  if (!candidates.includes(sheet)) return 'aside';
  const named = candidates.filter(hasNameHeading);
  if (named.length > 0 && !named.includes(sheet) && !resemblesCards(sheet, named)) return 'unnamed';
  const earlier = candidates.slice(0, candidates.indexOf(sheet)).flatMap(({ cards }) => cards);
  const names = new Set(earlier.map(({ label }) => nameKey(label)));
  const isRepeat = sheet.cards.length > 1 && sheet.cards.every(({ label }) => names.has(nameKey(label)));
  return isRepeat && !sheet.roles.includes('copies') ? 'repeated' : undefined;
}

const namesOf = (list: Worksheet[]): string => someOf(list.map(({ table }) => quoted(table.name)));

/** Workbooks also hold rules, sums, cards that were cut and lists to look things up in. */
export function chooseWorksheets(
  worksheets: Worksheet[],
  corrections: Corrections[],
  { warnings }: Remarks,
): void {
  const current = worksheets.filter(({ table }) => !isSetAside(table.name));
  const candidates = current.length > 0 ? current : worksheets;
  const reasonOf = (sheet: Worksheet): string => reasonToLeave(sheet, candidates) ?? '';
  worksheets.forEach((sheet, index) => (sheet.included = corrections[index]?.included ?? !reasonOf(sheet)));

  const guessed = worksheets.filter((_sheet, index) => corrections[index]?.included === undefined);
  const dropped = guessed.filter(({ included }) => !included);
  for (const [reason, group] of groupBy(dropped, reasonOf))
    warnings.push(`Left out ${namesOf(group)}, ${REASONS[reason as keyof typeof REASONS]}.`);
  const uncounted = guessed.filter(({ included, roles }) => included && !roles.includes('copies'));
  if (uncounted.length > 0 && worksheets.length > 1) {
    warnings.push(
      `Read ${namesOf(uncounted)} as cards, one for each row. Check that nothing else is listed there.`,
    );
  }
}
