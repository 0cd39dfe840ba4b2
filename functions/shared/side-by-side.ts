/** `Promise.all`, but failing only once all have ended, as Lambda freezes work left running. */
export async function sideBySide<Result>(works: Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(works);
  return Promise.all(works);
}
