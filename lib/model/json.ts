/** The object or array in some JSON text, or undefined. A parser's error would quote the text. */
export function jsonObjectIn<Shape = Record<string, unknown>>(text: string): Shape | undefined {
  try {
    const value = JSON.parse(text);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}
