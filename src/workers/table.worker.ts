import { expose, proxy } from 'comlink';
import { createTableBots } from './table-api';

expose((...args: Parameters<typeof createTableBots>) => proxy(createTableBots(...args)));
