import { expect, test } from '@jest/globals';
import { build } from 'esbuild';

test('the client commands import nothing of the server', async () => {
  const { metafile } = await build({
    entryPoints: ['bin/stillroom-client.ts'],
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    metafile: true,
    write: false,
  });
  const imported = Object.values(metafile.inputs).flatMap(({ imports }) =>
    imports.map(({ path }) => path),
  );
  expect(imported).toContain('cli/mcp/serve-mcp.ts');
  expect(
    imported.filter((path) => /^(local\/|lambdas\/aws\/|sharp|@aws-sdk\/)/.test(path)),
  ).toEqual([]);
});
