import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';

it('loads no package and nothing of Node, so no AWS code either', () => {
  const { metafile } = buildSync({
    entryPoints: ['dist/lib/index.js'],
    bundle: true,
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs).filter((path) => !path.startsWith('dist/lib/'))).toEqual([]);
});
