/** The version in package.json, which is not at hand in a bundle. A test keeps the two equal. */
export const VERSION = '3.0.0';
