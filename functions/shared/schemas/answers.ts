// Response schemas, for OpenAPI and MCP. The compiler checks each against its type in types.ts.
import * as z from 'zod/mini';
import { MAX_THROWS, OUTCOMES, type Roll, TOTALS } from '../../../lib/game/rules.js';
import type { Game, Progress, Standing, Stats } from '../../../lib/model/types.js';

export const ANSWER_NAMES = z.registry<{ id: string }>();

/** A named schema that is built only when it is used, so that it adds nothing to a cold start. */
export function answer<Shape>(id: string, build: () => z.ZodMiniType<Shape>): z.ZodMiniType<Shape> {
  const schema = z.lazy(build);
  ANSWER_NAMES.add(schema, { id });
  return schema;
}

export const between = (low: number, high: number): z.ZodMiniInt =>
  z.int().check(z.gte(low), z.lte(high));
export const tally = (): z.ZodMiniInt => z.int().check(z.gte(0));
export const fraction = (): z.ZodMiniNumber<number> => z.number().check(z.gte(0), z.lte(1));
export const textOrNull = (): z.ZodMiniType<string | null> => z.nullable(z.string());
export const instant = (): z.ZodMiniString<string> =>
  z.string().check(z.meta({ format: 'date-time' }));
export const hex32 = (): z.ZodMiniString<string> => z.string().check(z.regex(/^[0-9a-f]{64}$/));

/** An array of two rather than a tuple, which older JSON Schema drafts spell differently. */
export const roll = (): z.ZodMiniType<Roll> =>
  z.array(between(1, 6)).check(z.length(2)) as unknown as z.ZodMiniType<Roll>;

export function byTotal(value: z.ZodMiniType<number>): z.ZodMiniType<Record<string, number>> {
  return z.object(Object.fromEntries(TOTALS.map((total) => [total, value])));
}

export const gameAnswer = answer<Game>('Game', () =>
  z.object({
    id: z.string(),
    room: z.string(),
    player: textOrNull(),
    displayName: textOrNull(),
    playedAt: instant(),
    outcome: z.enum(OUTCOMES),
    goal: z.nullable(between(4, 10)),
    rolls: z.array(roll()).check(z.minLength(1), z.maxLength(MAX_THROWS)),
    score: z.array(between(0, 12)).check(z.length(MAX_THROWS)),
    text: z.string(),
    proof: z.optional(z.object({ hash: hex32(), serverSeed: hex32(), clientSeed: z.string() })),
  }),
);

export const statsAnswer = answer<Stats>('Stats', () =>
  z.object({
    games: tally(),
    wins: tally(),
    losses: tally(),
    undecided: tally(),
    winRate: z.nullable(fraction()),
    currentStreak: tally(),
    bestStreak: tally(),
    totals: byTotal(tally()),
  }),
);

export const standingAnswer = answer<Standing>('Standing', () =>
  z.object({
    rank: tally(),
    player: z.string(),
    displayName: textOrNull(),
    games: tally(),
    wins: tally(),
    winRate: fraction(),
  }),
);

export const progressAnswer = answer<Progress>('Progress', () =>
  z.object({ games: tally(), done: z.boolean() }),
);
