import { config } from 'zod';

// The first schema to be built would probe for `eval`, which the content security policy reports.
config({ jitless: true });
