import { randomHex } from '../../lib/game/hex.js';

export const target = {
  url: process.env.PASSLINE_URL?.trim(),
  apiKey: process.env.PASSLINE_API_KEY?.trim(),
  /** Enough tries to wait out the lowest rate limit. */
  patience: 10,
};

/** The service cannot be asked this: one that is public by mistake would say yes. */
export const isMeantToBePublic = process.env.PASSLINE_ACCESS?.trim().toLowerCase() === 'public';

const run = randomHex(6);

/** A room that belongs to this run alone. */
export const scratchRoom = (name) => `deploy-check-${run}-${name}`;
