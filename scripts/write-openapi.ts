// npm run openapi
import { writeFileSync } from 'node:fs';
import { openApiDocument } from '#contract/openapi/document';

const file = new URL('../contract/openapi.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(openApiDocument(), null, 2)}\n`);
