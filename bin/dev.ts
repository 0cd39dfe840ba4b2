// `npm run dev` runs this from source, and again after every edit.
import { bundlePage } from '../infra/build/bundle-page.js';
import { source } from '../infra/bundle-folder.js';
import { serve } from './serve.js';

// Not under dist, which a build or `npm test` replaces.
const folder = source('node_modules/.cache/passline-page');
bundlePage(folder);
await serve({ env: true }, folder);
