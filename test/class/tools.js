// What the tests of a class share.
import { test } from 'vitest';
import { findProgram } from '../../harness/find-program.mjs';

/** The program that each language of a starter needs. */
const TOOLS = { c: 'cc', java: 'javac', python: 'python3', javascript: 'node' };

export const LANGUAGES = Object.keys(TOOLS);

/** Vitest's `test`, left out unless this computer can run some languages. */
export const testIn = (...languages) => test.skipIf(languages.some((language) => !findProgram(TOOLS[language])));

/** A move's time where no test is about time. It only guards against a hang. */
export const PATIENT = ['--move-ms', 60_000];

/** A player for every game that starts at once: a shell script that makes its first legal move, and first runs some commands. */
export const scripted = (first = '', more = {}) => ({
	'recreio.json': JSON.stringify({ run: 'sh player.sh', ...more }),
	'player.sh': `${first}
while read -r name value; do
	[ "$name" = status ] && status=$value
	[ "$name" = LEGAL ] || continue
	read -r move
	[ "$status" = placing ] && move=auto
	echo "$move"
done`,
});

/** A player's line in some results. */
export const standingOf = ({ standings }, name) => standings.find((each) => each.name === name);
