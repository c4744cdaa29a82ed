import { test as base, expect } from '@playwright/test';

export { expect };

/** Any uncaught error or breach of the content security policy, in any page, fails the test. */
export const test = base.extend<{ pageFaults: string[] }>({
  pageFaults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on('weberror', (fault) => faults.push(`Uncaught: ${fault.error().stack ?? fault.error()}`));
      await context.exposeFunction('reportViolation', (text: string) => faults.push(text));
      await context.addInitScript(() => {
        addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
          window.reportViolation(`Policy: ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`),
        );
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
