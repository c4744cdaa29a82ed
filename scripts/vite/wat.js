import { readFile } from 'node:fs/promises';
import loadWabt from 'wabt';

/** Importing a `.wat` file gives its assembled bytes, so that no binary is kept in the repository. */
export function wat() {
  return {
    name: 'wat',
    async load(id) {
      if (!id.endsWith('.wat')) return null;
      const wabt = await loadWabt();
      const module = wabt.parseWat(id, await readFile(id, 'utf8'), { simd: true, relaxed_simd: false });
      module.validate();
      const { buffer } = module.toBinary({});
      module.destroy();
      return { code: `export default new Uint8Array([${buffer.join()}]);`, moduleType: 'js' };
    },
  };
}
