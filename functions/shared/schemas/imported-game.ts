// The checks on a game to be imported. Both the service and `passline import` run them.
import * as z from 'zod/mini';
import { DiceGame } from '../../../lib/game/dice-game.js';
import { MAX_THROWS, OUTCOMES } from '../../../lib/game/rules.js';
import { scoreLine } from '../../../lib/game/score-line.js';
import { firstDifference, verifyGame } from '../../../lib/game/verify.js';
import { GAME_ID } from '../../../lib/model/names.js';
import type { Game } from '../../../lib/model/types.js';
import { hex32, roll } from './answers.js';
import * as field from './fields.js';

/** A game as the API gives it. It is built only when it is used, to spare a cold start. */
export const importedGame: z.ZodMiniType<Game> = z.lazy(() =>
  z.strictObject({
    id: z.string().check(z.regex(GAME_ID, 'must be "g" and 24 hex digits')),
    room: field.room,
    player: z.nullable(field.player),
    displayName: z.nullable(field.displayName),
    playedAt: field.instantField('When it was played'),
    outcome: z.enum(OUTCOMES),
    goal: z.nullable(z.int()),
    rolls: z.array(roll()).check(z.maxLength(MAX_THROWS)),
    score: z.array(z.int()).check(z.length(MAX_THROWS)),
    text: z.string(),
    proof: z.optional(
      z.strictObject({ hash: hex32(), serverSeed: hex32(), clientSeed: field.clientSeed }),
    ),
  }),
);

/** Why a game is impossible, if it is, in words that follow "The game": "breaks the rules: …". */
export async function errorIn(game: Game): Promise<string | undefined> {
  const faces = game.rolls.flat();
  const lawful = new DiceGame(() => faces.shift() ?? 1).play();
  if (lawful.rolls.length > game.rolls.length)
    return 'breaks the rules: its rolls stop before it is decided.';
  const difference = firstDifference(game, lawful);
  if (difference) return `breaks the rules: its ${difference}.`;
  if (game.text !== scoreLine(lawful))
    return 'breaks the rules: its text does not match its score.';

  const reason = game.proof && (await verifyGame(game)).reason;
  return reason && `contradicts its proof. ${reason}`;
}
