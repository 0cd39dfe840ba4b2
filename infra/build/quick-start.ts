import type { BuildOptions } from 'esbuild';

/** How a function is bundled, so that it loads no more of the SDK and of Node than it uses. */
export const QUICK_START: BuildOptions = {
  // esbuild can tree-shake the SDK's ES modules, but not its CommonJS ones.
  mainFields: ['module', 'main'],
  alias: { '@aws-sdk/credential-provider-node': './functions/shared/aws/lambda-credentials.ts' },
  // The SDK would load this only for a streaming call.
  external: ['@smithy/core/event-streams'],
  // As a literal, a Unicode pattern is checked while the file is parsed, even if it is never used.
  supported: { 'regexp-sticky-and-unicode-flags': false },
  // Importing one of Node's own modules makes Node load all that it exports, and importing
  // CommonJS has Node scan it for exports. So this is CommonJS inside an ES module.
  format: 'cjs',
  // The SDK probes the global `crypto` at its start. Node's module loads Web Crypto only on use.
  banner: {
    js: `const require = process.getBuiltinModule, folder = import.meta.dirname, module = {};
const crypto = require('node:crypto');`,
  },
  footer: { js: 'const exported = module.exports.handler;\nexport { exported as handler };' },
  define: { 'import.meta.dirname': 'folder' },
};
