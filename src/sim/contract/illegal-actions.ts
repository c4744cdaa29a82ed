import { show, type GuardedEngine } from './guarded-engine';
import { EngineFault, isMarkedIllegal, isRecord, type ContractState } from './engine';
import { toJson } from './state-checks';

const UNKNOWN_ACTION = { type: 'no_such_action' };
const REMEMBERED_ACTIONS = 50;
const TRIED_AT_EACH_STATE = 3;

const THROWS = 'throws';
const MARKS = 'marks it illegal';
const PASSES = 'plays on';

const fault = (message: string): EngineFault => new EngineFault('illegal_action_policy', message);

function policyFor({ engine }: GuardedEngine, text: string, action: unknown): string | null {
  let stepped: ReturnType<typeof engine.step>;
  try {
    stepped = engine.step(JSON.parse(text) as ContractState, action);
  } catch {
    return THROWS;
  }
  if (!isRecord(stepped) || !isRecord(stepped.state)) return null;
  if (toJson(stepped.state) !== text) return PASSES;
  return isMarkedIllegal(stepped) ? MARKS : null;
}

/** Tries an unknown action at each state, and a few that were legal at other times. */
export function createPolicyCheck(guarded: GuardedEngine): (text: string, legal: readonly unknown[]) => void {
  const met = new Set<string>();
  let first: { policy: string; action: unknown } | undefined;
  const note = (policy: string, action: unknown): void => {
    first ??= { policy, action };
    if (policy === first.policy) return;
    throw fault(`Given ${show(first.action)} step ${first.policy}, but given ${show(action)} it ${policy}.`);
  };
  return (text, legal) => {
    const policy = policyFor(guarded, text, UNKNOWN_ACTION);
    if (!policy)
      throw fault('Given an illegal action, step neither throws, nor marks it illegal, nor passes.');
    note(policy, UNKNOWN_ACTION);
    const now = new Set(legal.map(toJson));
    for (const stale of [...met].filter((action) => !now.has(action)).slice(-TRIED_AT_EACH_STATE)) {
      const action: unknown = JSON.parse(stale);
      const answer = policyFor(guarded, text, action);
      // An engine may accept more than it lists, such as a second spelling of a listed action.
      if (answer === THROWS || answer === MARKS) note(answer, action);
    }
    for (const action of now) if (met.size < REMEMBERED_ACTIONS) met.add(action);
  };
}
