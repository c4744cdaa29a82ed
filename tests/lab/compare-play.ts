export { diff } from '../../src/lab/diff';
export { experiment } from '../../src/lab/experiment';
export { checkGoals } from '../../src/lab/goals';
export { probe } from '../../src/lab/probe';
export { sweep } from '../../src/lab/sweep';
