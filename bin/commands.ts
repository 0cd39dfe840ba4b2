// Every command and its options. Each one's code is loaded when it runs, so that a game in the
// terminal does not wait for the AWS SDK.
import { Command, Option } from 'commander';
import { PLATFORMS } from '../lib/model/names.js';
import { PERIODS } from '../lib/model/periods.js';
import { VERSION } from '../lib/model/version.js';
import { UsageError, valueOption } from './arguments.js';

const url = valueOption('--url <url>', 'the service (or PASSLINE_URL); by default the local one');
const room = valueOption('--room <name>', 'which room (default: lobby)');
const player = valueOption('--player <name>', 'whose games');

const allRooms = new Option('--all-rooms', 'in every room').conflicts('room');
const yes = new Option('-y, --yes', 'do not ask first');

export const program = new Command('passline')
  .description('The pass-line dice game. A key for the service comes from PASSLINE_API_KEY.')
  .version(VERSION, '-v, --version')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError() {} })
  .exitOverride();

/** A `usage` of two words, such as "rooms key <room>", makes a subcommand of the first word. */
function command(usage: string, description: string, ...options: Option[]): Command {
  const parent = program.commands.find((other) => usage.startsWith(`${other.name()} `));
  const added = (parent ?? program)
    .command(usage.slice(parent ? parent.name().length + 1 : 0))
    .description(description);
  for (const option of options) added.addOption(option);
  return added;
}

command(
  'play',
  'Play here and store nothing or, given a URL, play on that service',
  url,
  room,
  player,
)
  .addOption(valueOption('-n, --count <n>', 'games to play (default: 1)'))
  .option('--verifiable', "prove each game's dice fair (needs a URL)")
  .action(async (options) => (await import('./play.js')).play(options));

command('history', 'List stored games, newest first', url, room, player)
  .addOption(valueOption('-n, --count <n>', 'games to list (default: 20)').conflicts('all'))
  .option('--all', 'follow every page')
  .addOption(valueOption('--since <date>', 'from this ISO 8601 date or time on'))
  .addOption(valueOption('--until <date>', 'before this one'))
  .addOption(valueOption('--format <format>', 'table (default), text, csv or json'))
  .action(async (options) => (await import('./history.js')).history(options));

command('stats', "Show a room's or a player's record", url, room, player).action(async (options) =>
  (await import('./records.js')).stats(options),
);

command(
  'top [words...]',
  'Show a board, such as "last week", "year" or "2026-12-19 2026-12-22"; by default this week\'s',
  url,
  room,
)
  .addOption(valueOption('--period <period>', `one of ${PERIODS.join(', ')} (default: week)`))
  .addOption(valueOption('--date <date>', 'any date in that period (default: now)'))
  .addOption(
    valueOption('--player <name>', 'whose place to show in that period, wherever they stand'),
  )
  .addOption(valueOption('--limit <n>', "how many of a period's players to list (default: 10)"))
  .addOption(valueOption('--format <format>', 'text (default) or json'))
  .action(async (words, options) => (await import('./top.js')).top(words, options));

command(
  'players [name]',
  "Find a room's players by any part of their id or name",
  url,
  room,
  allRooms,
).action(async (name, options) => (await import('./records.js')).players(name, options));

// The subcommands share this --url, so it can come before or after their names.
const rooms = command(
  'rooms',
  'List the rooms, the latest played first; or run one with a command below',
  url,
);

command('rooms key <room>', 'Print a new key that opens one room')
  .addOption(valueOption('--can <right>', 'read or play').makeOptionMandatory())
  .addOption(valueOption('--days <n>', 'how long it works (default: for ever)'))
  .action(async (name, _, self) =>
    (await import('./rooms.js')).createKey(name, self.optsWithGlobals()),
  );

command('rooms revoke <room>', "Revoke all of a room's keys and links").action(
  async (name, _, self) => (await import('./rooms.js')).revokeKeys(name, self.optsWithGlobals()),
);

command('rooms recount <room>', "Have a room's stats and boards counted afresh").action(
  async (name, _, self) => (await import('./rooms.js')).recount(name, self.optsWithGlobals()),
);

command(
  'rooms move <from> <to>',
  "Move a room's games into another, and revoke its keys",
  yes,
).action(async (from, to, _, self) =>
  (await import('./erase.js')).moveRoom(from, to, self.optsWithGlobals()),
);

command('rooms delete <room>', "Delete a room's games, counts and keys", yes).action(
  async (name, _, self) => (await import('./erase.js')).deleteRoom(name, self.optsWithGlobals()),
);

// Set last, or the commands above would inherit it and accept a stray argument.
rooms.allowExcessArguments().action(async (options) => {
  if (rooms.args.length === 0) return (await import('./rooms.js')).listRooms(options);
  const names = rooms.commands.map((known) => known.name()).join(', ');
  throw new UsageError(
    `"${rooms.args[0]}" is none of ${names}. By itself, "rooms" lists the rooms.`,
  );
});

command('forget <player>', "Delete a player's games, for good", url, room, allRooms, yes).action(
  async (name, options) => (await import('./erase.js')).forget(name, options),
);

command('export', 'Write every game as JSON Lines', url)
  .addOption(valueOption('--room <name>', 'only this room (default: all that the key opens)'))
  .addOption(valueOption('--player <id>', "only this player's games"))
  .addOption(valueOption('-o, --output <file>', 'made once the export is whole (default: stdout)'))
  .option('--replace', 'replace that file if it exists')
  .action(async (options) => (await import('./export.js')).exportGames(options));

command(
  'import <file>',
  'Store the games of a JSON or JSON Lines file, or of stdin if it is "-"',
  url,
).action(async (file, options) => (await import('./import.js')).importGames(file, options));

command('verify <id>', "Re-derive a verifiable game's dice on this machine", url)
  .addOption(
    valueOption('--hash <hash>', 'as you saw it; with --client-seed, proves the game fair'),
  )
  .addOption(valueOption('--client-seed <seed>', 'as you sent it'))
  .action(async (id, options) => (await import('./verify.js')).verify(id.trim(), options));

command('setup <platform>', `Connect a deployment to one of ${PLATFORMS.join(', ')}`, url)
  .option('--replace', "take over a Telegram bot that has another address's webhook")
  .option('--dry-run', 'show what would be sent to the platform, and send it nothing')
  .addOption(valueOption('--language <code>', "the menus' language; by default, the service's"))
  .addOption(valueOption('--stage <name>', 'the deployment behind a proxy of your own'))
  .action(async (name, options) => (await import('./setup/setup.js')).setup(name.trim(), options));

command(
  'serve',
  "Run the whole service on this machine. It reads PORT, HOST, DATA_DIR, API_KEY, ACCESS, PUBLIC_URL, TIME_ZONE, KEEP_DAYS, CHAT_LANGUAGE and the chat platforms' secrets",
)
  // Not --env-file, which Node acts on even after the name of the program.
  .option('--env [file]', 'also read them from a file: by default .env, if there is one')
  .action(async (options) => (await import('./serve.js')).serve(options));
