import { build, type Metafile, type Plugin } from 'esbuild';

const embeddedStore: Plugin = {
  name: 'embedded-store',
  setup({ onResolve }) {
    // LevelDB's native code cannot be bundled, so it is the package's one dependency.
    onResolve({ filter: /^\.\/binding$/ }, () => ({
      path: 'classic-level/binding.js',
      external: true,
    }));
  },
};

/** Builds `passline` with its packages inside, so that a user runs the versions that were tested. */
export async function bundleCommand(outdir: string): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: ['bin/passline.ts'],
    outdir,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    // Each command loads only its own code.
    splitting: true,
    mainFields: ['module', 'main'],
    // The CommonJS packages need `require`, which an ES module lacks.
    banner: {
      js: "import nodeModule from 'node:module'; const require = nodeModule.createRequire(import.meta.url);",
    },
    plugins: [embeddedStore],
    metafile: true,
  });
  return metafile;
}
