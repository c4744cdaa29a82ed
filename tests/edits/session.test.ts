import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { authoredOnly } from '../../src/game/edits/authored';
import { changeId } from '../../src/game/edits/change-id';
import { addEntry, deleteEntries, entriesIn, freeIdIn } from '../../src/game/edits/entries';
import { HISTORY_LIMITS } from '../../src/game/edits/history';
import { insertAt, moveAt, setAt } from '../../src/game/edits/keys';
import { SECTIONS } from '../../src/game/format/sections';
import { createGame, getGame, replaceGame } from '../../src/store/games';
import { listReports, saveReport } from '../../src/store/reports';
import { HAUL } from '../lab/haul';
import { stubLocalStorage } from '../support/local-storage';

vi.stubGlobal('addEventListener', () => undefined);
vi.stubGlobal('location', { hash: '' });
const { openSession } = await import('../../src/ui/game/session.svelte');
const { sessions } = await import('../../src/ui/game/sessions');

beforeEach(() => {
  stubLocalStorage();
  // The pause before a save never ends by itself, so each test says what the database has.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
});
afterEach(() => vi.useRealTimers());

/** The page's memory is lost. The database and the journal stay. */
function reload({ id }) {
  sessions.clear();
  return openSession(id);
}

const textOf = (draft) => JSON.stringify(authoredOnly(draft));
const { cards, trackers } = SECTIONS;

function onEntry(section, n, change) {
  return (draft) => {
    const entries = entriesIn(draft, section);
    return entries.length > 0 ? change(draft, entries[n % entries.length]) : draft;
  };
}

const EDITS = {
  add: (n) => (draft) => addEntry(draft, cards, freeIdIn(draft, cards, `Card ${n}`), { label: `Card ${n}` }),
  remove: (n) => onEntry(cards, n, (draft, entry) => deleteEntries(draft, cards, [entry])),
  reorder: (n) => onEntry(cards, n, (draft, { keys }) => moveAt(draft, keys, 1)),
  price: (n) => onEntry(cards, n, (draft, { keys }) => setAt(draft, [...keys, 'attributes', 'cost'], n)),
  rename: (n) =>
    onEntry(trackers, n, (draft, entry) =>
      changeId(draft, trackers, entry, freeIdIn(draft, trackers, 'gold')),
    ),
  list: (n) => (draft) => insertAt(draft, ['approximations'], `Note ${n}`, 0),
  train: (n) => (draft) => setAt(draft, ['bots', 'strategies', 'trained'], { notes: `${n} `.repeat(500) }),
};

const number = fc.nat(9);
const command = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(fc.constant('edit'), fc.constantFrom(...Object.keys(EDITS)), number) },
  { weight: 2, arbitrary: fc.tuple(fc.constantFrom('type', 'restore', 'import'), number) },
  { weight: 6, arbitrary: fc.tuple(fc.constantFrom('undo', 'undo', 'redo')) },
  { weight: 2, arbitrary: fc.tuple(fc.constantFrom('save', 'freeze')) },
  { weight: 4, arbitrary: fc.tuple(fc.constantFrom('reload', 'reloadInMidSave'), fc.boolean()) },
);

/** The model keeps every draft whole, and knows nothing of patches or storage. */
async function play(commands) {
  let session = await openSession((await createGame(HAUL)).id);
  let [past, now, future] = [[], authoredOnly(HAUL), []];
  const versions = [];
  const become = (draft) => {
    if (textOf(draft) !== textOf(now)) [past, now, future] = [[...past, now], draft, []];
  };
  const actions = {
    edit(kind, n) {
      session.edit(kind, EDITS[kind](n));
      become(EDITS[kind](n)(now));
    },
    type(n) {
      vi.setSystemTime(Date.now() + 10_000);
      const word = `${now.brief ?? ''}${n}`;
      for (const brief of ['-', '--', word])
        session.edit('type', (draft) => ({ ...draft, brief }), { mergeKey: 'brief' });
      become({ ...now, brief: word });
    },
    undo() {
      session.undo();
      if (past.length > 0) [past, now, future] = [past.slice(0, -1), past.at(-1), [...future, now]];
    },
    redo() {
      session.redo();
      if (future.length > 0) [past, now, future] = [[...past, now], future.at(-1), future.slice(0, -1)];
    },
    save: () => session.flush(),
    freeze: async () => versions.push({ id: (await session.saveVersion('Frozen')).id, draft: now }),
    async restore(n) {
      const version = versions[n % versions.length];
      if (!version) return;
      await session.restoreVersion(version.id);
      become(version.draft);
    },
    async import(n) {
      const draft = { ...HAUL, notes: `${now.notes ?? ''}${n}` };
      await session.flush();
      await replaceGame(await getGame(session.id), draft, 'Before import');
      session = await reload(session);
      become(draft);
    },
    async reload(isSaved) {
      if (isSaved) await session.flush();
      session = await reload(session);
    },
    /** The page dies once a save is in the database, but before it has heard so. */
    async reloadInMidSave(undoesMeanwhile) {
      const saving = session.flush();
      if (undoesMeanwhile) actions.undo();
      const journal = [...localStorage.items];
      // Whatever came after that save reaches the journal alone.
      session.autosave.latest = session.autosave.saving ?? session.autosave.saved;
      await saving;
      for (const [key, text] of journal) localStorage.setItem(key, text);
      session = await reload(session);
    },
  };
  for (const [name, ...given] of commands) {
    await actions[name](...given);
    expect(textOf(session.draft)).toBe(textOf(now));
    expect([session.history.past.length, session.history.future.length]).toEqual([
      past.length,
      future.length,
    ]);
  }
  session = await reload(session);
  while (past.length > 0) {
    actions.undo();
    expect(textOf(session.draft)).toBe(textOf(now));
  }
  expect(textOf(session.draft)).toBe(textOf(HAUL));
  await session.flush();
}

test('any sequence of edits, undos, redos and reloads ends in the expected draft', () =>
  fc.assert(fc.asyncProperty(fc.array(command, { maxLength: 40, size: 'max' }), play), {
    seed: 17,
    numRuns: 60,
  }));

test('the history keeps to its limits, and always has the latest step', async () => {
  let session = await openSession((await createGame(HAUL)).id);
  const note = (notes) => session.edit('note', (draft) => ({ ...draft, notes }));
  for (let step = 0; step < HISTORY_LIMITS.steps + 5; step++) note(`${step}`);
  session = await reload(session);
  expect(session.history.past).toHaveLength(HISTORY_LIMITS.steps);
  const long = 'x'.repeat(HISTORY_LIMITS.characters + 1);
  note(long);
  note('Short');
  await session.flush();
  session = await reload(session);
  expect(session.history.past).toHaveLength(1);
  session.undo();
  expect(session.draft.notes === long).toBe(true);
});

test('the copy of an included game has its reports and its first step, even after an instant reload', async () => {
  const hashes = { rules: 'r', bots: 'b', presentation: 'p' };
  const id = await saveReport({ gameId: 'jaipur', kind: 'probe', hashes, summary: {}, draft: {}, body: {} });
  const original = await openSession('jaipur');
  const { brief } = original.draft;
  original.edit('change Brief', (draft) => ({ ...draft, brief: 'Mine' }));
  const copy = await reload(original);
  expect((await listReports(copy.id, 'probe')).map((row) => row.id)).toEqual([id]);
  expect(await listReports('jaipur', 'probe')).toHaveLength(1);
  copy.undo();
  expect(copy.draft).toMatchObject({ brief, label: 'Jaipur copy' });
});

test('two calls at once save one version', async () => {
  const session = await openSession((await createGame(HAUL)).id);
  const [first, second] = await Promise.all([session.saveVersion('One'), session.saveVersion('One')]);
  expect(second.id).toBe(first.id);
});
