import { resolve } from 'node:path';

/** The folder of real images. */
export const TEST_DATA = resolve(process.env.STILLROOM_TEST_DATA ?? '../shared/data');
