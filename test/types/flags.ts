// A flag's name and type come from its declaration, so a misspelt one does not compile.
import type { CallOf } from '../../src/cli/call.js';
import { splitArgs } from '../../src/cli/flags.js';
import type { Game } from '../../src/core/game.js';
import { type Flags, flagOf } from '../../src/core/options.js';
import type { Level } from '../../src/core/players.js';
import type { game as mines } from '../../src/games/mines/game.js';
import type { generate } from '../../src/games/mines/generate.js';

declare const arena: CallOf<'arena'>;
declare const play: CallOf<'play'>;
declare const analyze: CallOf<'analyze'>;
declare const undeclared: Flags;

// A command reads its own flags and the common ones.
arena.flags.jobs satisfies number | undefined;
// @ts-expect-error: the name is misspelt
arena.flags.jbos;
play.flags['turn-time'] satisfies number | undefined;
// @ts-expect-error: the name is misspelt
play.flags['turn-tme'];
play.flags.seed satisfies number | undefined;
// @ts-expect-error: the flag is another command's
play.flags.jobs;
splitArgs([]).flags.version;
// @ts-expect-error: the name is misspelt
splitArgs([]).flags.verison;

// A value has the type that its declaration gives.
play.flags.program satisfies readonly string[] | undefined;
analyze.flags.level satisfies Level | undefined;
// @ts-expect-error: there is no such choice
analyze.flags.level === 'hrad';

// Flags whose declarations are not known are read through a declaration, and never by a name.
flagOf(undeclared, play.specs[0]);
// @ts-expect-error: nothing could check this name
undeclared.jobs;

// A game is handed the flags that it declares.
declare const configured: Parameters<typeof mines.configure>[0];
configured.time satisfies number | 'off' | undefined;
// @ts-expect-error: the name is misspelt
configured.tiem;
((flags) => ({ width: flags.width ?? 9 })) satisfies typeof mines.menuValues;
// @ts-expect-error: the name is misspelt
((flags) => ({ width: flags.widht ?? 9 })) satisfies typeof mines.menuValues;
declare const generating: Parameters<typeof generate.run>[1];
generating.count satisfies number | undefined;
// @ts-expect-error: the name is misspelt
generating.cuont;
({ win: 'clear' }) satisfies typeof mines.arenaFlags;
// @ts-expect-error: the name is misspelt
({ wni: 'clear' }) satisfies typeof mines.arenaFlags;

// A game that leaves its declarations out of its type can read no flag by name.
((flags) => ({ sticks: String(flagOf(flags, play.specs[0])) })) satisfies Game['menuValues'];
// @ts-expect-error: nothing could check this name
((flags) => ({ sticks: String(flags.stiks) })) satisfies Game['menuValues'];
