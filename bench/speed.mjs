// How quickly the full screen starts and answers, in a real pseudo-terminal.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { BIN, KEYS, Window } from '../harness/terminal.mjs';
import { firstFrame, metered, quantile, times, warmUp } from './tools.mjs';

/** The Node whose start is measured: the one that RECREIO_NODE names, or this one. */
const NODE = process.env.RECREIO_NODE ?? process.execPath;

/** The milliseconds of processor that a process has used, on all its threads. This needs Linux. */
function processorMs(pid) {
	const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
	return (Number(fields[11]) + Number(fields[12])) * 10;
}

/** Presses a key, and gives the time until the answer and its bytes. */
function press(window, key) {
	return new Promise((resolve) => {
		const start = performance.now();
		const listener = window.child.onData((data) => {
			listener.dispose();
			resolve({ ms: performance.now() - start, bytes: Buffer.byteLength(data) });
		});
		window.type(key);
	});
}

/** Takes the cursor round and round a rectangle of so many steps across and down, and gives what each press took. */
async function laps(window, across, down, count) {
	const lap = ['left', 'up', 'right', 'down'].flatMap((key, at) => Array(at % 2 ? down : across).fill(KEYS[key]));
	const presses = [];
	for (let at = 0; at < count; at++) {
		await sleep(4);
		presses.push(await press(window, lap[at % lap.length]));
	}
	return presses;
}

/** The share of a core, in percent, that a window takes while nobody presses a key. */
async function idling(window, ms) {
	const before = processorMs(window.child.pid);
	await sleep(ms);
	return `${((100 * (processorMs(window.child.pid) - before)) / ms).toFixed(2)}% of a core`;
}

/** Boards in mid-game: the command, and the keys that lead there and leave the cursor in the lower right corner. */
const CORNER = KEYS.end + KEYS.down.repeat(20);
const BOARDS = {
	mines: [['mines', '--level', 'max'], ` ${CORNER}`],
	naval: [['naval', '--fleet', 'classic'], `a\r${'i '.repeat(20)}${CORNER}`],
	skyliners: [['skyliners', '--players', 'human,easy,easy,easy'], `${'i '.repeat(8)}${CORNER}`],
	'skyliners in 3D': [['skyliners', '--players', 'human,easy,easy,easy'], `${'i '.repeat(8)}t${CORNER}`],
};

export const benchmarks = {
	async 'first frame, against node -e 0 (medians, taking turns)'({ scaled }) {
		const commands = [[], ['mines'], ['naval'], ['skyliners']];
		const runs = [...commands, null].map(() => []);
		const options = { command: [NODE, BIN] };
		for (const args of commands) await warmUp(args, options);
		for (let round = 0; round < scaled(200); round++) {
			for (const [at, args] of commands.entries()) runs[at].push(await firstFrame(args, options));
			runs.at(-1).push(await firstFrame(['-e', '0'], { command: [NODE] }));
		}
		const medians = runs.map((ms) => quantile(ms, 0.5));
		return commands.map(
			(args, at) =>
				`${args[0] ?? 'menu'}: ${medians[at].toFixed(1)} ms, ${(medians[at] / medians.at(-1)).toFixed(2)} times ${medians.at(-1).toFixed(1)}`,
		);
	},

	async 'keys, idling and memory on the 40×20 field'({ scaled, seed }) {
		const meter = metered();
		const window = new Window(['mines', '--level', 'max', '--seed', seed], { command: [NODE, ...meter.node] });
		await window.shows('ESC');
		await press(window, ' ');
		await sleep(1000);
		const presses = await laps(window, 19, 9, scaled(2000));
		const idle = await idling(window, 20_000);
		await window.type('i').shows(/safe/);
		await window.type(KEYS.escape).exited;
		const bytes = presses.map((each) => each.bytes);
		return [
			`key to frame: ${times(presses.map((each) => each.ms))}`,
			`bytes for a cursor move: median ${quantile(bytes, 0.5)}, most ${quantile(bytes, 1)}`,
			`idle with the countdown running: ${idle}`,
			`peak memory, a hint included: ${meter.megabytes()} MB`,
		];
	},

	async 'keys and idling on each board, in a small window and a large one'({ scaled, seed }) {
		const results = [];
		for (const [name, [args, keys]] of Object.entries(BOARDS)) {
			for (const [columns, rows] of [
				[80, 24],
				[160, 50],
			].slice(Number(name.endsWith('3D')))) {
				const window = new Window([...args, '--seed', seed], { columns, rows, command: [NODE, BIN] });
				await window.shows('ESC');
				window.type(keys);
				await window.settled();
				const presses = await laps(window, 4, 4, scaled(1000));
				results.push(
					`${name}, ${columns}×${rows}: ${times(presses.map(({ ms }) => ms))}; idle ${await idling(window, 10_000)}`,
				);
				await window.close();
			}
		}
		return results;
	},
};
