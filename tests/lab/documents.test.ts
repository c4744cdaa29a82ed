import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REPORT_FORMATS } from '../../src/files/reports/formats';
import { actions, fold, paragraph, sentences, topic } from '../../src/lab/document/parts';
import { placeLabels } from '../../src/lab/document/point-labels';
import { table } from '../../src/lab/document/table';
import { percent } from '../../src/lab/figures';
import { namesOf } from '../../src/lab/names';
import { probeDocument } from '../../src/lab/probe/document';
import { probe } from '../../src/lab/probe/probe';
import { verifyDocument } from '../../src/lab/verify/document';
import { subjectFrom } from './games';

const written = (document, game = 'Game') =>
  Object.fromEntries(Object.entries(REPORT_FORMATS).map(([id, { write }]) => [id, write(document, game)]));

const documentOf = (...blocks) => ({
  title: 'Study',
  summary: '',
  basis: '',
  sections: [null, { title: 'Answer', blocks }],
});

test('a report that the release stored gives every kind of file', () => {
  const { contents } = JSON.parse(readFileSync('tests/files/stored/v1/backup.json', 'utf8')).tables;
  const { report, names, settings } = contents.find(({ body }) => body).body;
  const { txt, html, csv } = written(verifyDocument(report, names, settings));
  for (const file of [txt, html]) expect(file).toContain(report.headline.text);
  for (const file of [txt, html, csv]) {
    expect(file).toContain('Baseline beats Random');
    expect(file).not.toMatch(/NaN|undefined|\[object/);
  }
});

test('a finding keeps its evidence, its peers and its next step off the page too', () => {
  const gauge = { scale: [0, 1], value: 0.4, peers: [{ label: 'Hearts', value: 0.55 }] };
  const evidence = table(
    'Evidence',
    ['Figure', { label: 'Share', format: percent }],
    [['Decided', { value: 0.4, interval: [0.3, 0.5], gauge }]],
  );
  const fix = { do: 'try', label: 'Try it', change: [{ path: 'cards.net.attributes.cost', value: 5 }] };
  const { txt, html, csv } = written(
    documentOf(topic('Net', false, actions([fix]), fold('How this was measured', evidence))),
  );
  for (const file of [txt, html]) {
    expect(file).toContain('30.0% to 50.0%');
    expect(file).toContain('(Hearts 55.0%)');
    expect(file).toContain('Try it: cards.net.attributes.cost=5');
  }
  expect(csv).toBe('\uFEFFFigure,Share,From,To\r\nDecided,0.4,0.3,0.5\r\n');
});

test('a designer’s text stays text in every part of the HTML', () => {
  const text = '"><b onclick=x>';
  const rows = table(text, [{ label: text, explanation: text }], [[{ value: text, tag: text, note: text }]]);
  const series = [0, 1].map((x) => ({ label: text, points: [{ x, y: x, label: text }] }));
  const document = documentOf(
    topic(text, paragraph([{ label: text, explanation: text }]), fold(text, rows)),
    sentences([{ about: '', tone: 'bad', text }]),
    actions([{ do: 'edit', label: text, path: text }]),
    { kind: 'list', label: text, items: [{ text, tag: text, badge: { tone: 'note', text } }] },
    { kind: 'chart', mark: 'dots', title: text, caption: text, xLabel: text, format: percent, series },
  );
  const { html } = written(document, text);
  expect(html).toContain('&#60;b onclick');
  expect(html).not.toMatch(/<b |<script/);
});

test('Probe’s CSV keeps the released tables and columns', async () => {
  const subject = subjectFrom('kuhn-poker');
  const settings = { bots: ['random', 'baseline'], games: 20, detail: true };
  const { csv } = written(
    probeDocument(await probe(subject, settings), namesOf(subject.definition), settings),
  );
  const heads = csv
    .slice(1)
    .split('\r\n\r\n')
    .map((block) => block.split('\r\n', 2).join(': '));
  expect(heads.slice(0, 5)).toEqual([
    'Wins by seat: Seat,Wins,Win rate,From,To',
    'Wins by bot: Bot,Wins,Win rate,From,To',
    'Endings: Ending,Games,Share',
    'Length: Turns,Games,Share',
    'Verbs: Verb,Per game,Of actions,When offered,In games',
  ]);
});

test('of three labels at one spot, two take a side each and the third is left out', () => {
  const points = ['A', 'B', 'C'].map((label) => ({ label, left: 100, top: 50 }));
  expect(placeLabels(points, [0, 200], 0).map(({ anchor }) => anchor)).toEqual(['start', 'end']);
});
