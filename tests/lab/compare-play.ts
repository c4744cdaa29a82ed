export { diff } from '../../src/lab/diff/diff';
export { experiment } from '../../src/lab/experiment/experiment';
export { checkGoals } from '../../src/lab/goals/goals';
export { probe } from '../../src/lab/probe/probe';
export { sweep } from '../../src/lab/sweep/sweep';
