export type FunctionName = 'api' | 'chat' | 'mcp';

/** `expiry` serves no path. */
export type BundleName = FunctionName | 'expiry';

/** The functions that serve the paths under their own name. `api` serves all others. */
export const PREFIXED_FUNCTIONS = ['chat', 'mcp'] as const;
