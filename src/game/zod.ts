import * as z from 'zod';

// Left to itself zod probes for eval, which a strict content security policy reports.
z.config({ jitless: true });

export { z };
