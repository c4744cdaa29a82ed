import { strToU8, zipSync } from 'fflate';
import { planImport } from '../../src/files/sheets/plan';
import { readCards } from '../../src/files/sheets/reading';
import { readSheetFile } from '../../src/files/sheets/sheet-file';

export async function read(input, game = {}, corrections = []) {
  const file = await readSheetFile(input);
  if (!file.ok) throw new Error(file.message);
  return readCards(file, game, corrections);
}

export const listed = ({ cards }) => cards.map(({ label, copies }) => `${copies} ${label}`).join(', ');

export const plan = async (game, sheet, answers = {}, corrections = []) =>
  planImport(game, await read(sheet, game, corrections), { zone: 'deck', ...answers });

const cellXml = (value, place) =>
  typeof value === 'number'
    ? `<c r="${place}"><v>${value}</v></c>`
    : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;

const rowXml = (cells, index) =>
  `<row r="${index + 1}">${cells.map((value, column) => (value === null ? '' : cellXml(value, 'ABCDEFGH'[column] + (index + 1)))).join('')}</row>`;

/** Each worksheet is its rows, and `extra` is XML to follow them. */
export function workbook(worksheets, extra = '') {
  const names = Object.keys(worksheets);
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': `<Relationships><Relationship Id="w" Type="${relations}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_name, at) => `<Relationship Id="r${at}" Type="${relations}/worksheet" Target="worksheets/sheet${at}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${worksheets[name].map(rowXml).join('')}${extra}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
}
