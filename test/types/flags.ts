// A flag's name and type come from its declaration, so a misspelt one does not compile.
import type { CallOf } from '../../src/cli/call.js';
import { splitArgs } from '../../src/cli/flags.js';
import { type Flags, flagOf } from '../../src/core/options.js';
import type { Level } from '../../src/core/players.js';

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
