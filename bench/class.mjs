// A class's league, from a folder of submissions to its report. It needs `cc`, a JDK, `python3` and Chromium.
import { execFileSync } from 'node:child_process';
import { readdirSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { openPage } from '../harness/chromium.mjs';
import { classOf, folderOf, rosterOf, starter } from '../harness/class.mjs';
import { newFolder } from '../harness/terminal.mjs';
import { quantile, recreio } from './tools.mjs';

const STUDENTS = 40;
const GAMES = 2000;

/** How many processes are working in some folder or under it, as every build and player of a roster does. */
function processesIn(folder) {
	const isThere = (pid) => {
		try {
			return readlinkSync(`/proc/${pid}/cwd`).startsWith(folder);
		} catch {
			return false;
		}
	};
	return execFileSync('ps', ['-A', '-o', 'pid='], { encoding: 'utf8' }).trim().split(/\s+/).filter(isThere).length;
}

/** The leagues that have been played, by their games. */
const leagues = new Map();

/** The class's league of so many games: its report, its results, its wall time, and Recreio's own memory. */
function league(games, seed) {
	if (!leagues.has(games)) {
		const [roster, report] = [rosterOf(classOf(STUDENTS)), newFolder()];
		const played = recreio([
			'naval',
			'arena',
			'--roster',
			roster,
			'--games',
			games,
			'--seed',
			seed,
			'--report',
			report,
			'--json',
		]);
		leagues.set(games, { ...played, ...JSON.parse(played.stdout), report, left: processesIn(roster) });
	}
	return leagues.get(games);
}

/** The milliseconds from asking for a report's first page, in a new profile, until its standings have been painted. */
async function openingMs(report) {
	const page = await openPage('', { site: pathToFileURL(join(report, 'index.html')).href, unwatched: true });
	const ms = await page.evaluate(async () => {
		const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
		do await frame();
		while (!document.querySelector('.report-standings'));
		return performance.now();
	});
	await page.context().close();
	return ms;
}

/** A player in C that plays at random, and differently in each game. */
function randomPlayer() {
	const [name, text] = starter('c');
	const random = text
		.replace('score_move(move) > score_move(best)', 'rand() % (i + 1) == 0')
		.replace('int count;', 'int count; srand(getpid());');
	return { [name]: `#include <unistd.h>\n${random}` };
}

export const benchmarks = {
	'40 students, a fifth of them broken, and 2,000 games (target: under 10 minutes and 200 MB, no process left)'({
		seed,
		scaled,
	}) {
		const { games, ms, megabytes, left, standings } = league(scaled(GAMES), seed);
		const [broken, forfeiting] = [({ broken }) => broken, ({ forfeits }) => forfeits > 0].map(
			(test) => standings.filter(test).length,
		);
		return `${games} games: ${(ms / 1000).toFixed(0)} s, ${megabytes} MB, ${left} processes left; ${forfeiting} forfeited, of whom ${broken} could not play`;
	},

	async 'the report of those games (target: under 20 MB, and its first page in under 1 s)'({ seed, scaled }) {
		const { report } = league(scaled(GAMES), seed);
		const files = readdirSync(report, { recursive: true }).map((name) => statSync(join(report, name)));
		const megabytes = (bytesOf) => (files.reduce((total, stats) => total + bytesOf(stats), 0) / 1e6).toFixed(1);
		const times = [];
		for (let run = 0; run < 9; run++) times.push(await openingMs(report));
		return [
			`${megabytes(({ size }) => size)} MB, or ${megabytes(({ blocks }) => 512 * blocks)} MB of the disk`,
			`first page: median ${quantile(times, 0.5).toFixed(0)} ms, worst ${quantile(times, 1).toFixed(0)}, of ${times.length}`,
		];
	},

	'ten times the games (target: memory within 1.5 times)'({ seed, scaled }) {
		const [short, long] = [GAMES, 10 * GAMES].map((games) => league(scaled(games), seed));
		return `${long.games} games: ${(long.ms / 1000).toFixed(0)} s, ${long.megabytes} MB, ${(long.megabytes / short.megabytes).toFixed(2)} times; ${long.left} processes left`;
	},

	'20 leagues of equal players (target: a winner claimed in at most 2)'({ seed, scaled }) {
		const sizes = Array.from({ length: scaled(20) }, (_, at) => [2, 3, 5, 8][at % 4]);
		const ranks = sizes.map((size, at) => {
			const roster = newFolder();
			for (let copy = 1; copy <= size; copy++) folderOf(randomPlayer(), join(roster, `Copy ${copy}`));
			const { standings } = JSON.parse(recreio(['naval', 'arena', '--roster', roster, '--seed', seed + at, '--json']).stdout);
			return standings.map(({ rank }) => rank);
		});
		const count = (test) => ranks.filter(test).length;
		return `of ${sizes.length} leagues of 2 to 8 copies: a winner in ${count((each) => each[1] > 1)}, more than one rank in ${count((each) => each.at(-1) > 1)}`;
	},
};
