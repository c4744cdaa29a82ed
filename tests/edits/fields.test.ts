import { expect, test } from 'vitest';
import { looseContext } from '../../src/fx/context';
import { exportGame } from '../../src/game/canonical';
import { compileGame } from '../../src/game/compile';
import { authoredOnly } from '../../src/game/edits/authored';
import { editSpelledOut, spelledOut } from '../../src/game/edits/implied';
import { setAt } from '../../src/game/edits/keys';
import { mapReferences } from '../../src/game/edits/references';
import { buildFor, facesOf } from '../../src/game/edits/wording';
import { blockOf } from '../../src/game/format/blocks';
import { labelsOf } from '../../src/game/labels';
import { summarizeRules } from '../../src/game/rules-summary';
import { fillSteps } from '../../src/game/step-wording';
import { STEP_BLOCKS, allSteps } from '../../src/game/steps';
import { allScripts } from '../../src/game/walk-steps';
import { SHIPPED, draftOf } from '../support/games';

test('the form of a step that ends the game asks for the winner', () => {
  const step = { do: 'flow', action: 'end_game', ending: 'won', player: 'left' };
  expect(blockOf(STEP_BLOCKS, step).fields.player.when(step)).toBe(true);
  expect(fillSteps([step], looseContext()).text).toBe('end the game (Won) for the player on your left');
});

test.each(SHIPPED)('%s loses nothing to an edit, and reads the same in the forms', (name) => {
  const draft = draftOf(name);
  const exported = exportGame(draft);
  const edited = editSpelledOut(authoredOnly(JSON.parse(exported)), (shown) => setAt(shown, ['extra'], 1));
  expect(exportGame(setAt(edited, ['extra'], undefined))).toBe(exported);

  const { faces, definition, problems } = compileGame(draft);
  const labels = labelsOf(spelledOut(draft));
  expect([...facesOf(draft, labels, Object.keys(draft.cards)).values()]).toEqual(faces);
  const { sections, checklist } = summarizeRules(draft, problems);
  expect(JSON.stringify(sections)).not.toMatch(/ \?|undefined|\[object/);
  expect(checklist.flatMap(({ gaps }) => gaps)).toEqual([]);
  for (const step of allScripts(definition).flatMap(({ steps }) => allSteps(steps)))
    expect(fillSteps([step], buildFor(draft, labels)).text).not.toMatch(/\?|undefined|\[object/);
});

test('ids are found in free JSON Logic and raw steps, which may hold ƒx values', () => {
  const count = { authored: { preset: 'tracker_value', params: { tracker: 'gold' } } };
  const where = { '>': [{ attribute: { name: 'cost' } }, { var: 'options.level' }] };
  const draft = {
    zones: { hand: {}, bin: {} },
    trackers: { gold: {} },
    options: { level: { type: 'number' } },
    cards: { coin: { zone: 'hand', attributes: { cost: 1 } } },
    setup: [{ steps: [{ do: 'move', cards: { zones: ['hand'], where, count }, to: 'bin' }] }],
  };
  const found = [];
  mapReferences(draft, (kind, id, keys) => (keys[0] === 'setup' && found.push(`${kind} ${id}`), id));
  expect(found.sort()).toEqual(['attribute cost', 'option level', 'tracker gold', 'zone bin', 'zone hand']);
  expect(compileGame(draft).definition.setup.steps[0].cards.count).toEqual({ tracker: { id: 'gold' } });
});
