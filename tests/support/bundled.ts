import { bundle } from '../../scripts/bundle.js';

/**
 * Imports a module as the build would make it. The test runner wraps every import in a getter, which
 * makes the kernel many times slower, so tests that play thousands of games load it this way.
 */
export async function bundled(file) {
  const { url, remove } = await bundle(file);
  try {
    return await import(/* @vite-ignore */ url);
  } finally {
    remove();
  }
}
