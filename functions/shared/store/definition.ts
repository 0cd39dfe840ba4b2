// The table's keys and indexes, for the stack and the embedded store alike. All keys are strings.

export const PARTITION_KEY = 'pk';

/** `playedAt#id`: orders the games in both indexes. */
export const POSITION = 'position';

/** When DynamoDB may delete an item, in seconds since 1970. */
export const EXPIRY = 'expiresAt';

export const BY_ROOM = { name: 'byRoom', partitionKey: 'room' } as const;
export const BY_PLAYER = { name: 'byPlayer', partitionKey: 'roomPlayer' } as const;
export const INDEXES = [BY_ROOM, BY_PLAYER] as const;
