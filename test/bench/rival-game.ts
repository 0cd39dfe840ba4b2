// The game and the item that the rivals store, made with none of the service's own machinery.
import { createHash, randomBytes } from 'node:crypto';
import { DiceGame } from '../../lib/game/dice-game.js';

export function playFor({ body }) {
  const { player } = JSON.parse(body);
  const id = `g${randomBytes(12).toString('hex')}`;
  const game = {
    id,
    room: 'lobby',
    player,
    playedAt: new Date().toISOString(),
    ...new DiceGame().play(),
  };
  const fields = {
    ...game,
    pk: `game#${id}`,
    position: `${game.playedAt}#${id}`,
    roomPlayer: createHash('sha256').update(player).digest('hex').slice(0, 24),
    rolls: game.rolls.map((roll) => roll.join('+')).join(' '),
    format: 1,
  };
  return { game, fields };
}

function attribute(value) {
  if (Array.isArray(value)) return { L: value.map(attribute) };
  return typeof value === 'string' ? { S: value } : { N: String(value ?? 0) };
}

export const putOf = (fields) => ({
  TableName: process.env.TABLE_NAME,
  Item: Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, attribute(value)])),
  ConditionExpression: 'attribute_not_exists(pk)',
});
