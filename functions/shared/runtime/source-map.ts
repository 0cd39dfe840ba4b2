import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { pathToFileURL } from 'node:url';

let map: SourceMap | undefined;

/**
 * Turns the places in a minified bundle's stack into those in the source. Node can do this, but
 * would read the map at every cold start.
 */
export function withSourcePlaces(stack: string): string {
  const bundle = `${import.meta.dirname}/index.mjs`;
  return stack.replace(/(file:\S+):(\d+):(\d+)/g, (place, url, line, column) => {
    if (url !== pathToFileURL(bundle).href) return place;
    map ??= new SourceMap(JSON.parse(readFileSync(`${bundle}.map`, 'utf8')));
    const entry = map.findEntry(line - 1, column - 1);
    if (!('originalSource' in entry)) return place;
    return `${entry.originalSource.replace(/^(\.\.\/)+/, '')}:${entry.originalLine + 1}`;
  });
}
