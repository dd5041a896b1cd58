// An outside player for the tests. Its first argument says how it behaves; a second names a file for all that it reads.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [way, diary] = process.argv.slice(2);
const first = ({ status, legal }) => (status === 'placing' ? 'auto' : legal[0]);
let asked = 0;

const WAYS = {
	first,
	last: ({ status, legal }) => (status === 'placing' ? 'auto' : legal.at(-1)),
	tiring: (state) => (state.playingOn ? process.exit(0) : WAYS.last(state)),
	// Refused twice at every turn, and never a third time.
	clumsy: (state) => ['hint', 'undo', first(state)][asked++ % 3],
	resigning: () => 'resign',
	flagging: ({ legal }) => `flag ${legal[0]}`,
	dithering: ({ legal }) => (asked++ % 2 === 0 ? legal[0] : 'back'),
	// Answers once, and then thinks for ever, beside a child.
	stuck: (state) => (asked++ === 0 ? first(state) : new Promise(() => {})),
	crashing() {
		console.error('out of \x1b[31mideas');
		process.exit(3);
	},
};

if (way === 'stuck') spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)', diary]);
if (diary) appendFileSync(diary, '');

for await (const line of createInterface({ input: process.stdin })) {
	if (diary) appendFileSync(diary, `${line}\n`);
	const state = JSON.parse(line);
	if (state.legal) console.log(await WAYS[way](state));
}
if (diary) appendFileSync(diary, '"closed"\n');
