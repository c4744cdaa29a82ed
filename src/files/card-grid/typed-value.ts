import { cleanCell, numberIn } from '../sheets/cells';

/** What typed text stands for: a number as a sheet's cell would give it ("3.0", "+2", "8 "), a flag, or else the text. */
export function typedValue(text: string): string | number | boolean {
  const cell = cleanCell(text);
  if (/^(true|false)$/i.test(cell)) return cell.toLowerCase() === 'true';
  return (
    numberIn(cell.replace(/^([+-]?)\.(?=\d)/, '$10.')) ??
    (String(Number(cell)) === cell && Number.isFinite(Number(cell)) ? Number(cell) : text.trim())
  );
}
