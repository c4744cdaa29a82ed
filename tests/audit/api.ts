export { createEngine } from '../../src/engine/contract';
export { audit } from '../../src/lab/audit/audit';
export { createExecutor } from '../../src/lab/executor';
export { train } from '../../src/lab/train/train';
